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

/* "C4: Red · Chain, 2 hits". */
char *gw_phrase_cell_contents (const GwLevel *level, const GwCatalog *catalog, int cell);
