/* Tells duplicates. */
#pragma once

#include "keys/tables.h"

/* Equal for levels that differ only by mirroring, by recoloring, by the order of their lists, or in keys that are
 * labels or slight. Nothing stores it, so it may change from one version to the next. */
uint64_t gw_level_fingerprint (const GwLevel *level);
