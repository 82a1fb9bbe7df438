/* What an edit has taken out of a level. It compares the level before and after, so no edit has to report for itself.
 */
#pragma once

#include "editor/model/painting/brush.h"

/* "Removed: 1 portal, 1 queue", or NULL. What the brush, which may be NULL, is there to replace is left out. A portal
 * or spawner without an origin is new, and does not make up for one that is gone. */
char *gw_losses_phrase (const GwLevel *before, const GwLevel *after, const GwCatalog *catalog, const GwBrush *brush);
