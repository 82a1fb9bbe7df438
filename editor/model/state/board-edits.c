#include "editor/model/state/board-edits.h"

#include "editor/model/painting/blocks.h"
#include "editor/model/painting/counts.h"

/* Short enough to read out. */
enum {
  SEEDS = 100000
};

const GwLevel *
gw_editor_get_board (GwEditor *editor)
{
  const GwLevel *level = editor != NULL ? gw_editor_get_level (editor) : NULL;
  return level != NULL && level->width > 0 ? level : NULL;
}

static GwLevel *
begin_edit (GwEditor *editor)
{
  return gw_editor_get_board (editor) != NULL ? gw_editor_begin_edit (editor) : NULL;
}

static void
apply (GwEditor *editor, GwLevel *level)
{
  gw_counts_follow_board (level, gw_editor_get_level (editor), gw_editor_get_catalog (editor));
  gw_level_file_apply (gw_editor_get_file (editor), level, NULL);
}

void
gw_board_turn (GwEditor *editor, GwTurn turn)
{
  g_autoptr (GwLevel) level = begin_edit (editor);
  if (level == NULL)
    return;
  gw_level_turn (level, turn);
  gw_editor_select (editor, (GwArea){ 0 });
  apply (editor, level);
}

void
gw_board_resize (GwEditor *editor, GwDirection side, int by)
{
  g_autoptr (GwLevel) level = begin_edit (editor);
  if (level == NULL)
    return;
  gw_blocks_resize (level, gw_editor_get_catalog (editor), side, by);
  gw_editor_select (editor, (GwArea){ 0 });
  apply (editor, level);
}

void
gw_board_roll (GwEditor *editor)
{
  g_autoptr (GwLevel) level = begin_edit (editor);
  if (level == NULL)
    return;
  level->seed = (level->seed % SEEDS + g_random_int_range (1, SEEDS)) % SEEDS;
  apply (editor, level);
}

static GwStamp *
capture (GwEditor *editor, GwArea area)
{
  const GwLevel *level = gw_editor_get_board (editor);
  return level != NULL ? gw_stamp_capture (level, gw_editor_get_catalog (editor), area) : NULL;
}

void
gw_board_pick (GwEditor *editor, GwArea area)
{
  const GwLevel *level = gw_editor_get_board (editor);
  area = level != NULL ? gw_area_clip (area, level) : (GwArea){ 0 };
  if (area.width * area.height > 1) {
    gw_editor_set_stamp (editor, capture (editor, area));
  } else if (area.width == 1) {
    gw_editor_set_cursor (editor, gw_cell (area.column, area.row));
    gw_editor_set_brush (editor, gw_brush_pick (level, gw_cell (area.column, area.row)));
  }
}

GwArea
gw_board_get_target (GwEditor *editor)
{
  int cursor = gw_editor_get_cursor (editor);
  if (gw_editor_get_selection (editor).width > 0 || cursor == GW_NO_CELL)
    return gw_editor_get_selection (editor);
  return (GwArea){ gw_cell_column (cursor), gw_cell_row (cursor), 1, 1 };
}

char *
gw_board_copy (GwEditor *editor)
{
  g_autoptr (GwStamp) stamp = capture (editor, gw_board_get_target (editor));
  return stamp != NULL ? gw_stamp_to_text (stamp) : NULL;
}

void
gw_board_clear (GwEditor *editor)
{
  g_autoptr (GwLevel) level = begin_edit (editor);
  if (level == NULL)
    return;
  GwCells cells = gw_area_cells (gw_area_clip (gw_board_get_target (editor), level));
  gw_blocks_clear_cells (level, gw_editor_get_catalog (editor), &cells);
  apply (editor, level);
}

gboolean
gw_board_paste (GwEditor *editor, const char *text, GError **error)
{
  if (gw_editor_get_board (editor) == NULL)
    return TRUE;
  GwStamp *stamp = gw_stamp_from_text (text, gw_editor_get_analysis (editor)->document->settings, error);
  if (stamp == NULL)
    return FALSE;
  gw_editor_set_stamp (editor, stamp);
  gw_editor_set_tool (editor, &gw_brush_tool);
  return TRUE;
}
