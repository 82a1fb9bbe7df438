/* The editor's names for what is on a board, for tooltips and screen readers. The caller frees each result. */
#pragma once

#include "editor/model/painting/brush.h"

/* "Wall", "Red", "Jelly". An obstacle's hits are left out. */
char *gw_phrase_brush (const GwCatalog *catalog, GwBrush brush);

/* What the number in a token of this kind stands for. */
const char *gw_phrase_number_title (const GwObstacle *kind);

/* With a capital. */
char *gw_phrase_title (const char *name);

/* A target as a label: "Red", "Jelly". */
char *gw_phrase_target_title (const GwCatalog *catalog, int target);

/* "Curtain, 3 × 2, red, count 20": with an obstacle's hits and parameters. */
char *gw_phrase_placed (const GwCatalog *catalog, GwBrush brush);

/* "Gate, 2 hits, on the left", from the name of what lies on that side of a cell. */
char *gw_phrase_on_side (const char *name, GwDirection side);

/* "C4: Red · Chain, 2 hits". */
char *gw_phrase_cell_contents (const GwLevel *level, const GwCatalog *catalog, int cell);

/* These know a special by the title that its set gives it. The level may be NULL. */
char *gw_phrase_special_title (const GwCatalog *catalog, const GwSpecialRow *row);
char *gw_phrase_target_in (const GwLevel *level, const GwCatalog *catalog, int target);
char *gw_phrase_brush_in (const GwLevel *level, const GwCatalog *catalog, GwBrush brush);
