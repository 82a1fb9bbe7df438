#include "editor/model/painting/selection.h"

#include "editor/model/painting/blocks.h"
#include "editor/model/painting/counts.h"

void
gw_selection_set (GwSelection *selection, GwArea area)
{
  g_clear_pointer (&selection->base, gw_document_free);
  selection->area = area;
}

void
gw_selection_mark (GwSelection *selection, GwLevelFile *file, GwArea area)
{
  const GwDocument *document = gw_level_file_get_analysis (file)->document;
  gw_selection_set (selection, gw_blocks_enclose (document->level, &document->settings->catalog,
                                                  gw_area_clip (area, document->level)));
}

void
gw_selection_follow (GwSelection *selection, GwLevelFile *file)
{
  const GwLevel *level = file != NULL ? gw_level_file_get_level (file) : NULL;
  gboolean stale = selection->base != NULL
                       ? selection->revision != 0 && selection->revision != gw_level_file_get_revision (file)
                       : level == NULL || gw_area_clip (selection->area, level).width == 0;
  if (stale)
    gw_selection_set (selection, (GwArea){ 0 });
  else if (selection->base == NULL)
    gw_selection_mark (selection, file, selection->area);
}

static void
move (GwSelection *selection, GwLevelFile *file, GwTransform transform, const char *step)
{
  if (selection->area.width == 0)
    return;
  if (selection->base == NULL) {
    selection->base = gw_level_file_parse (file);
    selection->lifted = gw_area_cells (gw_area_clip (selection->area, selection->base->level));
    selection->transform = gw_transform_shift (0, 0);
    selection->transform.keeps_gravity = !gw_cells_have_gravity (selection->base->level, &selection->lifted);
  }
  selection->transform = gw_transform_then (selection->transform, transform);
  selection->area = gw_transform_area (transform, selection->area);

  g_autoptr (GwLevel) level = gw_level_copy (selection->base->level);
  gw_blocks_move_cells (level, &selection->base->settings->catalog, &selection->lifted, selection->transform);
  gw_counts_follow_board (level, selection->base->level, &selection->base->settings->catalog);
  selection->revision = 0;
  gw_level_file_apply_over (file, selection->base, level, step);
  selection->revision = gw_level_file_get_revision (file);
}

/* One cell at least stays on the board, by which it can be dragged back. */
static void
move_to (GwSelection *selection, GwLevelFile *file, int column, int row, const char *step)
{
  const GwLevel *level = gw_level_file_get_level (file);
  GwArea area = selection->area;
  int columns = CLAMP (column, 1 - area.width, level->width - 1) - area.column;
  int rows = CLAMP (row, 1 - area.height, level->height - 1) - area.row;
  if (columns != 0 || rows != 0)
    move (selection, file, gw_transform_shift (columns, rows), step);
}

void
gw_selection_shift (GwSelection *selection, GwLevelFile *file, int columns, int rows)
{
  move_to (selection, file, selection->area.column + columns, selection->area.row + rows, NULL);
}

static int
center_within (int start, int old_length, int length, int room)
{
  start += (old_length - length) / 2;
  return length != old_length && length <= room ? CLAMP (start, 0, room - length) : start;
}

void
gw_selection_turn (GwSelection *selection, GwLevelFile *file, GwTurn turn)
{
  const GwLevel *level = gw_level_file_get_level (file);
  GwArea area = selection->area;
  GwTransform transform = gw_transform_turn (turn, area);
  GwArea turned = gw_transform_area (transform, area);
  int columns = center_within (area.column, area.width, turned.width, level->width) - area.column;
  int rows = center_within (area.row, area.height, turned.height, level->height) - area.row;
  move (selection, file, gw_transform_then (transform, gw_transform_shift (columns, rows)), NULL);
}

void
gw_selection_press (GwSelection *selection, GwLevelFile *file, GwPoint point, gboolean moves)
{
  if (moves && selection->area.width == 0)
    gw_selection_set (selection, gw_level_area (gw_level_file_get_level (file)));
  selection->drag = moves || gw_area_contains (selection->area, point) ? GW_DRAG_MOVES : GW_DRAG_MARKS;
  selection->pressed = point;
  selection->area_at_press = selection->area;
  gw_level_file_end_step (file);
  gw_selection_drag (selection, file, point);
}

void
gw_selection_drag (GwSelection *selection, GwLevelFile *file, GwPoint point)
{
  GwArea from = gw_area_between (selection->pressed, selection->pressed);
  GwArea to = gw_area_between (point, point);
  if (selection->drag == GW_DRAG_MARKS)
    gw_selection_mark (selection, file, gw_area_between (selection->pressed, point));
  else if (selection->drag == GW_DRAG_MOVES)
    move_to (selection, file, selection->area_at_press.column + to.column - from.column,
             selection->area_at_press.row + to.row - from.row, "move");
}

void
gw_selection_release (GwSelection *selection, GwLevelFile *file)
{
  if (selection->drag != GW_DRAG_NONE)
    gw_level_file_end_step (file);
  selection->drag = GW_DRAG_NONE;
}
