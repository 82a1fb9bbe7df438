/* A rectangle taken from a board, with all its layers and fittings, to paint with or to pass on as text. */
#pragma once

#include "editor/model/painting/point.h"
#include "format/level/document.h"

typedef struct {
  GwLevel *level;    /* only its board means anything */
  GwCatalog catalog; /* that its obstacles belong to */
  gboolean has_gravity;
} GwStamp;

/* Whether gravity has been painted on any of the cells. If not, it goes on pointing down when they are turned. */
gboolean gw_cells_have_gravity (const GwLevel *level, const GwCells *cells);

/* NULL if the area misses the board. It widens to take large obstacles whole. A token that could not be read is left
 * out. */
GwStamp *gw_stamp_capture (const GwLevel *level, const GwCatalog *catalog, GwArea area);
void gw_stamp_free (GwStamp *stamp);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwStamp, gw_stamp_free)

void gw_stamp_turn (GwStamp *stamp, GwTurn turn);

/* Puts some of the stamp's own cells on a level. */
void gw_stamp_put (const GwStamp *stamp, GwLevel *level, const GwCatalog *catalog, const GwCells *cells,
                   GwTransform transform);

/* The text is a level file with only the keys that describe the board, so a whole level file can be read too. */
char *gw_stamp_to_text (const GwStamp *stamp);
GwStamp *gw_stamp_from_text (const char *text, GwSettings *settings, GError **error);
