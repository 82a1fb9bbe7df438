#include "editor/model/painting/mirrored-marks.h"

#include "editor/model/painting/blocks.h"
#include "editor/model/painting/conveyor-edits.h"

void
gw_mirrored_paint (const GwStroke *stroke, GwLevel *level, GwBrush brush, int cell)
{
  for (int i = 0; i < stroke->mirrors.count; i++) {
    GwTransform mirror = stroke->mirrors.each[i];
    gw_brush_paint (gw_brush_transform (brush, mirror), level, stroke->catalog, gw_transform_cell (mirror, cell));
  }
}

void
gw_mirrored_erase (const GwStroke *stroke, GwLevel *level, int cell)
{
  for (int i = 0; i < stroke->mirrors.count; i++) {
    int mirrored = gw_transform_cell (stroke->mirrors.each[i], cell);
    GwCells cells = gw_cells_of (mirrored);
    if (stroke->hand.stamp != NULL)
      gw_blocks_clear_cells (level, stroke->catalog, &cells);
    else if (gw_brush_is_like (stroke->hand.brush, gw_layer_brush (GW_LAYER_TERRAIN, GW_FLOOR)))
      /* What was on top before the press, so that a stroke takes one layer however often it passes. */
      gw_brush_erase (gw_brush_pick (stroke->base->level, mirrored), level, stroke->catalog, mirrored);
    else
      gw_brush_erase (stroke->hand.brush, level, stroke->catalog, mirrored);
  }
}

void
gw_mirrored_set_edge (const GwStroke *stroke, GwLevel *level, int cell, GwDirection side, gboolean present)
{
  for (int i = 0; i < stroke->mirrors.count && gw_level_contains (level, cell); i++) {
    GwTransform mirror = stroke->mirrors.each[i];
    gw_brush_set_edge (gw_brush_transform (stroke->hand.brush, mirror), level, gw_transform_cell (mirror, cell),
                       gw_transform_direction (mirror, side), present);
  }
}

void
gw_mirrored_place_block (const GwStroke *stroke, GwLevel *level)
{
  GwArea area = gw_stroke_block (stroke);
  GwBrush brush = gw_brush_with_size (stroke->hand.brush, area.width, area.height);
  for (int i = 0; i < stroke->mirrors.count && area.width > 0; i++) {
    GwTransform mirror = stroke->mirrors.each[i];
    GwArea image = gw_transform_area (mirror, area);
    gw_brush_place (gw_brush_transform (brush, mirror), level, stroke->catalog, gw_cell (image.column, image.row));
  }
}

/* A mirror image that would run into the conveyor itself is left out. */
void
gw_mirrored_draw_conveyor (const GwStroke *stroke, GwLevel *level, const GArray *cells)
{
  GwCells taken = GW_NO_CELLS;
  g_autofree int *image = g_new (int, cells->len);
  for (int i = stroke->mirrors.count - 1; i >= 0; i--) {
    GwCells covered = GW_NO_CELLS;
    for (guint step = 0; step < cells->len; step++) {
      image[step] = gw_transform_cell (stroke->mirrors.each[i], g_array_index (cells, int, step));
      gw_cells_add (&covered, image[step]);
    }
    if (gw_cells_any (covered & taken))
      continue;
    gw_conveyor_draw (level, image, (int) cells->len);
    const GwConveyor *drawn = cells->len > 1 ? gw_conveyor_at (level, image[0]) : NULL;
    taken |= covered | (drawn != NULL ? gw_path_cells (&drawn->path) : GW_NO_CELLS);
  }
}

void
gw_mirrored_link_portal (const GwStroke *stroke, GwLevel *level)
{
  int entrance = gw_point_cell (gw_stroke_first (stroke), level);
  int way_out = gw_point_cell (gw_stroke_last (stroke), level);
  if (entrance == way_out || entrance == GW_NO_CELL || way_out == GW_NO_CELL)
    return;
  for (int i = 0; i < stroke->mirrors.count; i++) {
    int from = gw_transform_cell (stroke->mirrors.each[i], entrance);
    int to = gw_transform_cell (stroke->mirrors.each[i], way_out);
    /* The mirror image of a portal straight across the axis would lead back into it. */
    gboolean returns = from == way_out && to == entrance;
    if (!returns && gw_level_is_floor (level, from) && gw_level_is_floor (level, to))
      gw_level_set_portal (level, from, to);
  }
}

GwArea
gw_mirrored_stamp_area (const GwStamp *stamp, GwPoint point)
{
  GwArea at = gw_area_between (point, point);
  const GwLevel *level = stamp->level;
  return (GwArea){ at.column - level->width / 2, at.row - level->height / 2, level->width, level->height };
}

static void
put_stamp (const GwStroke *stroke, GwLevel *level, GwArea place, const GwCells *cells)
{
  GwCells own = GW_NO_CELLS;
  gw_cells_foreach (cell, *cells)
    gw_cells_add (&own, gw_cell (gw_cell_column (cell) - place.column, gw_cell_row (cell) - place.row));
  for (int i = 0; i < stroke->mirrors.count; i++)
    gw_stamp_put (stroke->hand.stamp, level, stroke->catalog, &own,
                  gw_transform_then (gw_transform_shift (place.column, place.row), stroke->mirrors.each[i]));
}

/* The last place at or before 0 in a row of places that are `length` apart. */
static int
first_place (int start, int length)
{
  int rest = start % length;
  return rest > 0 ? rest - length : rest;
}

void
gw_mirrored_tile (const GwStroke *stroke, GwLevel *level, GwArea origin, const GwCells *cells, gboolean whole)
{
  GwArea place = gw_level_area (stroke->hand.stamp->level);
  for (place.row = first_place (origin.row, place.height); place.row < level->height; place.row += place.height) {
    for (place.column = first_place (origin.column, place.width); place.column < level->width;
         place.column += place.width) {
      GwCells covered = gw_area_cells (gw_area_clip (place, level));
      GwCells wanted = covered & *cells;
      if (gw_cells_any (wanted))
        put_stamp (stroke, level, place, whole ? &covered : &wanted);
    }
  }
}
