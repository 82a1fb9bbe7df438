/* What is wrong with the rules of a library's obstacles, whatever level they are in. */
#pragma once

#include "format/values/reader.h"

/* `listed` has each kind's entry in the file, or NULL. */
void gw_check_kind_rules (GwReader *reader, GwJson *const listed[GW_MAX_KINDS], const GwCatalog *catalog);
