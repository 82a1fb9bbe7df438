/* What the two directions of a conversion share. */
#pragma once

#include "games/conversion.h"

/* A copy of `own` in which each kind has the symbol of its namesake in `other`, or else one that no token can have. It
 * borrows all that `own` has on the heap, and is freed with g_free. */
GwCatalog *gw_catalog_spelled_like (const GwCatalog *own, const GwCatalog *other);

/* The tree of a level, with every option that is in force and without defaults. */
GwJson *gw_level_to_tree (const GwLevel *level, const GwCatalog *catalog);

/* What a script's `read` gave, in the format's own library. The level is NULL if it has no board. */
GwDocument *gw_script_level_parse (const GwGameFormat *format, const GwJson *level, uint32_t seed);

/* Calls the script's `write`. `kept` is the level's `source_cells`, or NULL for the level that was just read. */
GwJson *gw_script_write (GwLua *lua, const GwLevel *level, const GwCatalog *spelled, const GwJson *properties,
                         const GwJson *kept, const char *name, GError **error);

/* These two change what Gemwright's rules forbid. `notes` may be NULL. The second says whether it changed the level. */
void gw_mend_caps (GwLevel *level, const GwCatalog *catalog);
gboolean gw_mend_opening (GwLevel *level, const GwCatalog *catalog, GPtrArray *notes);

/* Adds a finding for each way in which `returned`, the level as the format gave it back, plays differently. */
void gw_compare_with_game (const GwGameFormat *format, const GwDocument *document, const GwCatalog *spelled,
                           const GwLevel *returned, GPtrArray *findings);

/* The same for a level that came back not at all: only the things that the format's library lacks. */
void gw_report_unknown_kinds (const GwGameFormat *format, const GwDocument *document, const GwCatalog *spelled,
                              GPtrArray *findings);

/* The cells that a value names, as "B2", "B2-C2" or "A1 B1 C1". */
GwCells gw_cells_named_in (const GwJson *value);
GwJson *gw_cells_to_json (GwCells cells);
