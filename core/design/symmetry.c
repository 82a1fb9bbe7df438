#include "design/symmetry.h"

#include <glib.h>

static int
image_of (const GwBoardSymmetry *symmetry, GwMirroring mirroring, int cell)
{
  int column = gw_cell_column (cell), row = gw_cell_row (cell);
  return gw_cell (mirroring == GW_MIRROR_UPRIGHT ? column : symmetry->left + symmetry->right - column,
                  mirroring == GW_MIRROR_SIDEWAYS ? row : symmetry->top + symmetry->bottom - row);
}

/* Colors and directions are seldom mirrored, and a wall may face a hole, even where all else is. */
static GwThing
look_of (const GwLevel *level, GwLayer layer, int cell)
{
  GwThing thing = level->layers[layer][cell];
  if (layer == GW_LAYER_TERRAIN)
    return thing == GW_FLOOR;
  if (gw_thing_is_piece (thing))
    return GW_THING_ANY | (thing & GW_FLAG_SPECIAL);
  return gw_thing_is_obstacle (thing) ? gw_obstacle (gw_thing_kind (thing), 1) | (GwThing) gw_thing_hits (thing) << 32
                                      : thing;
}

static void
narrow (GwBoardSymmetry *symmetry, const GwLevel *level, GwLayer layer)
{
  gw_cells_foreach (cell, gw_symmetry_box (symmetry))
    for (GwMirroring mirroring = GW_MIRROR_SIDEWAYS; mirroring <= GW_HALF_TURN; mirroring *= 2)
      if (look_of (level, layer, cell) != look_of (level, layer, image_of (symmetry, mirroring, cell)))
        symmetry->mirrorings &= ~mirroring;
}

GwBoardSymmetry
gw_symmetry_of (const GwLevel *level, GwLayer layer)
{
  GwBoardSymmetry symmetry = { GW_SIDE - 1, GW_SIDE - 1, 0, 0, GW_MIRROR_SIDEWAYS | GW_MIRROR_UPRIGHT | GW_HALF_TURN };
  gw_cells_foreach (cell, gw_cells_rectangle (0, level->width, level->height))
    if (level->layers[GW_LAYER_TERRAIN][cell] == GW_FLOOR) {
      symmetry.left = MIN (symmetry.left, gw_cell_column (cell));
      symmetry.right = MAX (symmetry.right, gw_cell_column (cell));
      symmetry.top = MIN (symmetry.top, gw_cell_row (cell));
      symmetry.bottom = MAX (symmetry.bottom, gw_cell_row (cell));
    }
  if (symmetry.left > symmetry.right)
    return (GwBoardSymmetry){ 0 };

  narrow (&symmetry, level, GW_LAYER_TERRAIN);
  if (layer == GW_LAYER_TERRAIN)
    return symmetry;
  gboolean blank = gw_layer_is_blank (level->layers[layer], layer);
  for (GwLayer other = GW_LAYER_PIECES; other < GW_LAYER_EDGES; other++)
    if (blank || other == layer)
      narrow (&symmetry, level, other);
  return symmetry;
}

void
gw_symmetry_complete (const GwBoardSymmetry *symmetry, GwCells *cells)
{
  for (GwMirroring mirroring = GW_MIRROR_SIDEWAYS; mirroring <= GW_HALF_TURN; mirroring *= 2)
    if (symmetry->mirrorings & mirroring)
      gw_cells_foreach (cell, *cells & gw_symmetry_box (symmetry))
        gw_cells_add (cells, image_of (symmetry, mirroring, cell));
}

void
gw_level_cells_with (const GwLevel *level, GwLayer layer, GwThing value, GwCells *cells)
{
  *cells = GW_NO_CELLS;
  gw_cells_foreach (cell, gw_cells_rectangle (0, level->width, level->height))
    if (level->layers[layer][cell] == value)
      gw_cells_add (cells, cell);
}
