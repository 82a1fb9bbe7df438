/* Geometry on a level: flipping, turning and resizing the board, and moving or copying a part of it. Whatever stands on
 * a cell, points somewhere or names a cell goes along, by the type of its key. */
#pragma once

#include "keys/tables.h"

typedef enum {
  GW_FLIP_HORIZONTAL,
  GW_FLIP_VERTICAL,
  GW_TURN_RIGHT,
  GW_TURN_LEFT
} GwTurn;

/* A rectangle of cells, which may reach past the board. */
typedef struct {
  int column, row, width, height;
} GwArea;

/* Takes column x and row y to column xx·x + xy·y + dx and row yx·x + yy·y + dy. */
typedef struct {
  int xx, xy, yx, yy, dx, dy;
  bool keeps_gravity; /* things fall the way they did, however the cells turn */
} GwTransform;

GwTransform gw_transform_shift (int columns, int rows);

/* The turned area keeps its top left corner. */
GwTransform gw_transform_turn (GwTurn turn, GwArea area);
GwTransform gw_transform_then (GwTransform first, GwTransform second);

/* GW_NO_CELL if it leaves the 16×16 grid. */
int gw_transform_cell (GwTransform transform, int cell);
GwArea gw_transform_area (GwTransform transform, GwArea area);
GwDirection gw_transform_direction (GwTransform transform, GwDirection direction);
GwThing gw_transform_value (GwTransform transform, GwLayer layer, GwThing value);

static inline GwArea
gw_level_area (const GwLevel *level)
{
  return (GwArea){ 0, 0, level->width, level->height };
}

/* Those that lie on the grid. */
static inline GwCells
gw_area_cells (GwArea area)
{
  GwCells rows = GW_NO_CELLS, columns = GW_NO_CELLS;
  for (int i = 0; i < GW_SIDE; i++) {
    if (i >= area.row && i < area.row + area.height)
      rows |= gw_cells_row (i);
    if (i >= area.column && i < area.column + area.width)
      columns |= gw_cells_column (i);
  }
  return rows & columns;
}

/* Gives the board a new size and moves all of it. What falls off is lost, and what is uncovered is plain floor. */
void gw_level_transform (GwLevel *level, GwTransform transform, int width, int height);
void gw_level_turn (GwLevel *level, GwTurn turn);

/* Adds rows or columns on one side, or takes them away if `by` is negative, as far as 1 to GW_SIDE allow. New cells
 * continue the gravity beside them. */
void gw_level_resize (GwLevel *level, GwDirection side, int by);

/* Makes cells plain floor, without the edges, portals, spawners and exits that touch them. A spawn rule goes with the
 * last of its cells. */
void gw_level_clear_cells (GwLevel *level, const GwCells *cells);

/* Takes cells out of every path. Here and in all other transforms, each stretch of two cells or more that is left of a
 * path becomes an entry of its own. */
void gw_level_cut_paths (GwLevel *level, const GwCells *cells);

/* Whether it is a ring, whose last cell lies beside its first. */
bool gw_path_is_closed (const GwPath *path);

/* Both replace all that is where the cells land. A portal with one end among the cells is stretched by a move, and left
 * out of a copy. Exits are copied only into a level that lists its own. `source` is another level. */
void gw_level_move_cells (GwLevel *level, const GwCells *cells, GwTransform transform);
void gw_level_copy_cells (GwLevel *level, const GwLevel *source, const GwCells *cells, GwTransform transform);
