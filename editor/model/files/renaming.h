/* Lets levels follow an obstacle, item, collectible, chain, special or set of specials whose name or symbol changes. */
#pragma once

#include "format/level/document.h"

/* The one kind that differs between two catalogs in name or symbol, or GW_NO_KIND. */
int gw_renamed_kind (const GwCatalog *before, const GwCatalog *after);

/* Whether one thing that levels name is called otherwise in the second. */
gboolean gw_settings_rename (const GwSettings *before, const GwSettings *after);

/* The text of a level that was read under the old name, in the new one; NULL if it does not use that name. */
char *gw_rename_in_level (const GwDocument *document, GwSettings *settings);

#define GW_BLANK_NAME "obstacle"

/* Whether a kind still has the name that it was made with. */
gboolean gw_kind_is_unnamed (const GwObstacle *kind);
