/* What is in the designer's hand, and the strokes that are made with it. */
#include "editor/model/files/renaming.h"
#include "editor/model/state/editor-private.h"

static const GwArea nothing = { 0 };

static gboolean
has_board (GwEditor *self)
{
  const GwLevel *level = gw_editor_get_level (self);
  return level != NULL && level->width > 0;
}

/* Until the designer picks something, a click only selects. */
void
gw_editor_empty_hand (GwEditor *self)
{
  self->tool = &gw_select_tool;
  self->hand.brush = gw_layer_brush (GW_LAYER_TERRAIN, GW_FLOOR);
  g_clear_pointer (&self->hand.stamp, gw_stamp_free);
  gw_selection_set (&self->selection, nothing);
}

static gboolean
fits_catalog (const GwHand *hand, const GwCatalog *catalog)
{
  for (GwLayer layer = GW_LAYER_PIECES; hand->stamp != NULL && layer < GW_LAYER_GRAVITY; layer++)
    gw_cells_foreach (cell, gw_area_cells (gw_level_area (hand->stamp->level)))
      if (!gw_brush_is_valid (gw_layer_brush (layer, hand->stamp->level->layers[layer][cell]), catalog))
        return FALSE;
  if (hand->stamp != NULL) {
    uint64_t kinds = gw_level_obstacles (hand->stamp->level);
    for (int kind = 0; kind < GW_MAX_KINDS; kind++) {
      const GwObstacle *was = &hand->stamp->catalog.kinds[kind];
      const GwObstacle *now = &catalog->kinds[kind];
      if (kinds >> kind & 1
          && (kind >= catalog->n_kinds || !g_str_equal (was->name, now->name) || was->layer != now->layer
              || was->large != now->large || was->most_hits > now->most_hits))
        return FALSE;
    }
  }
  return gw_brush_is_valid (hand->brush, catalog);
}

/* What stands for an obstacle under another catalog: itself, unless its kind now starts otherwise or cannot have its
 * values. GW_NOTHING if the kind is gone. */
static GwThing
carry_over (GwThing thing, const GwCatalog *before, const GwCatalog *after)
{
  int was = gw_thing_kind (thing), kind = gw_catalog_find_name (after, before->kinds[was].name);
  if (kind == GW_NO_KIND && gw_renamed_kind (before, after) == was)
    kind = was;
  if (kind == GW_NO_KIND || after->kinds[kind].sort != before->kinds[was].sort)
    return GW_NOTHING;
  GwBrush fresh = gw_kind_brush (after, kind);
  gboolean stays = fresh.value == gw_kind_brush (before, was).value
                   && gw_brush_is_valid (gw_layer_brush (fresh.layer, thing), after);
  return stays ? thing : fresh.value;
}

static void
carry_hand_over (GwEditor *self, const GwCatalog *before, const GwCatalog *after)
{
  GwThing last_used[GW_MAX_KINDS] = { GW_NOTHING };
  for (int kind = 0; kind < before->n_kinds; kind++) {
    GwThing last = self->last_used[kind] != GW_NOTHING ? carry_over (self->last_used[kind], before, after) : GW_NOTHING;
    if (last != GW_NOTHING)
      last_used[gw_thing_kind (last)] = last;
  }
  memcpy (self->last_used, last_used, sizeof last_used);
  if (!gw_brush_is_obstacle (self->hand.brush))
    return;
  GwThing thing = carry_over (self->hand.brush.value, before, after);
  if (thing != GW_NOTHING)
    self->hand.brush = gw_layer_brush (after->kinds[gw_thing_kind (thing)].layer, thing);
  else
    gw_editor_empty_hand (self);
}

static guint
follow_settings (GwEditor *self)
{
  GwSettings *settings = self->file != NULL ? gw_level_file_get_entry (self->file)->shelf->settings : NULL;
  if (settings == NULL || settings == self->settings)
    return 0;
  g_autoptr (GwSettings) old = self->settings;
  self->settings = gw_settings_ref (settings);
  if (old == NULL)
    return 0;
  carry_hand_over (self, &old->catalog, &settings->catalog);
  return GW_CHANGE_BRUSH | GW_CHANGE_CURSOR;
}

guint
gw_editor_check_hand (GwEditor *self)
{
  guint changes = follow_settings (self);
  int width = self->selection.area.width;
  gw_selection_follow (&self->selection, self->file);
  const GwCatalog *catalog = gw_editor_get_catalog (self);
  const GwLevel *level = gw_editor_get_level (self);
  if (catalog == NULL
      || (fits_catalog (&self->hand, catalog) && (level == NULL || gw_brush_suits (self->hand.brush, level, catalog))))
    return changes | (self->selection.area.width != width ? GW_CHANGE_CURSOR : 0);
  gw_editor_end_stroke (self);
  gw_editor_empty_hand (self);
  return GW_CHANGE_BRUSH | GW_CHANGE_CURSOR;
}

const GwTool *
gw_editor_get_tool (GwEditor *self)
{
  return self->tool;
}

void
gw_editor_set_tool (GwEditor *self, const GwTool *tool)
{
  gw_editor_end_stroke (self);
  self->tool = tool;
  if (tool->apply != NULL)
    gw_selection_set (&self->selection, nothing);
  gw_editor_emit (self, GW_CHANGE_BRUSH | GW_CHANGE_CURSOR);
}

static void
note_brush (GwEditor *self, GwBrush brush)
{
  if (!gw_brush_is_obstacle (brush))
    return;
  self->last_used[gw_thing_kind (brush.value)] = brush.value;
  if (gw_brush_is_like (self->hand.brush, brush))
    self->hand.brush.value = brush.value;
}

void
gw_editor_remember_brush (GwEditor *self, GwBrush brush)
{
  note_brush (self, brush);
  gw_editor_emit (self, GW_CHANGE_BRUSH);
}

GwBrush
gw_editor_recall_brush (GwEditor *self, GwBrush brush)
{
  GwThing last = gw_brush_is_obstacle (brush) ? self->last_used[gw_thing_kind (brush.value)] : GW_NOTHING;
  GwBrush recalled = gw_layer_brush (brush.layer, last);
  return last != GW_NOTHING && gw_brush_is_valid (recalled, gw_editor_get_catalog (self)) ? recalled : brush;
}

static void
take_up (GwEditor *self, GwBrush brush, GwStamp *stamp)
{
  gw_editor_end_stroke (self);
  g_clear_pointer (&self->hand.stamp, gw_stamp_free);
  self->hand.brush = brush;
  self->hand.stamp = stamp;
  note_brush (self, brush);
  gw_editor_set_tool (self, self->tool->paints ? self->tool : &gw_brush_tool);
}

GwBrush
gw_editor_get_brush (GwEditor *self)
{
  return self->hand.brush;
}

void
gw_editor_set_brush (GwEditor *self, GwBrush brush)
{
  take_up (self, brush, NULL);
}

const GwStamp *
gw_editor_get_stamp (GwEditor *self)
{
  return self->hand.stamp;
}

void
gw_editor_set_stamp (GwEditor *self, GwStamp *stamp)
{
  take_up (self, self->hand.brush, stamp);
}

GwSymmetry
gw_editor_get_symmetry (GwEditor *self)
{
  return self->hand.symmetry;
}

void
gw_editor_set_symmetry (GwEditor *self, GwSymmetry symmetry)
{
  self->hand.symmetry = symmetry;
  gw_editor_emit (self, GW_CHANGE_BRUSH);
}

GwArea
gw_editor_get_selection (GwEditor *self)
{
  return self->selection.area;
}

void
gw_editor_select (GwEditor *self, GwArea area)
{
  gw_editor_end_stroke (self);
  if (has_board (self))
    gw_selection_mark (&self->selection, self->file, area);
  gw_editor_set_tool (self, self->selection.area.width > 0 && self->tool->apply != NULL ? &gw_select_tool : self->tool);
}

void
gw_editor_shift_selection (GwEditor *self, int columns, int rows)
{
  gw_editor_end_stroke (self);
  if (self->selection.area.width > 0)
    gw_selection_shift (&self->selection, self->file, columns, rows);
  gw_editor_emit (self, GW_CHANGE_CURSOR);
}

void
gw_editor_turn (GwEditor *self, GwTurn turn)
{
  gw_editor_end_stroke (self);
  if (self->selection.area.width > 0)
    gw_selection_turn (&self->selection, self->file, turn);
  else if (self->hand.stamp != NULL)
    gw_stamp_turn (self->hand.stamp, turn);
  else
    self->hand.brush = gw_brush_transform (self->hand.brush, gw_transform_turn (turn, (GwArea){ 0, 0, 1, 1 }));
  note_brush (self, self->hand.brush);
  gw_editor_emit (self, GW_CHANGE_BRUSH | GW_CHANGE_CURSOR);
}

/* Where a line to `point` starts, or `point` itself if there is to be no line. A fence starts from the very edge. */
static GwPoint
line_start (GwEditor *self, GwPoint point)
{
  if (self->cursor == GW_NO_CELL || (self->tool != &gw_brush_tool && self->tool != &gw_eraser_tool))
    return point;
  gboolean ended_there = gw_point_cell (self->last_point, gw_editor_get_level (self)) == self->cursor;
  return ended_there ? self->last_point : gw_cell_center (self->cursor);
}

GwLevel *
gw_editor_preview (GwEditor *self, GwPoint point, gboolean line)
{
  if (!has_board (self) || self->tool->apply == NULL)
    return NULL;
  return gw_stroke_preview (gw_editor_get_analysis (self)->document, self->tool, self->hand,
                            line ? line_start (self, point) : point, point);
}

static void
follow_with_cursor (GwEditor *self, GwPoint point)
{
  int cell = gw_point_cell (point, gw_editor_get_level (self));
  self->last_point = point;
  if (cell != GW_NO_CELL && (self->stroke == NULL || self->stroke->tool != &gw_resize_tool))
    gw_editor_set_cursor (self, cell);
}

void
gw_editor_begin_stroke (GwEditor *self, const GwTool *tool, GwPoint point)
{
  gw_editor_end_stroke (self);
  if (!has_board (self))
    return;
  if (tool == NULL)
    tool = self->tool;
  if (tool->apply != NULL) {
    gw_selection_set (&self->selection, nothing);
    gw_workspace_set_hurried (self->workspace, TRUE);
    self->stroke = gw_stroke_new (self->file, tool, self->hand, point);
    gw_stroke_apply (self->stroke);
  } else {
    gw_selection_press (&self->selection, self->file, point, tool == &gw_move_tool);
  }
  follow_with_cursor (self, point);
  gw_editor_emit (self, GW_CHANGE_CURSOR);
}

void
gw_editor_begin_line (GwEditor *self, GwPoint point)
{
  if (!has_board (self))
    return;
  GwPoint start = line_start (self, point);
  if (start.x == point.x && start.y == point.y) {
    gw_editor_begin_stroke (self, NULL, point);
    return;
  }
  gw_editor_end_stroke (self);
  gw_workspace_set_hurried (self->workspace, TRUE);
  self->stroke = gw_stroke_new (self->file, self->tool, self->hand, start);
  self->stroke->straight = TRUE;
  gw_editor_extend_stroke (self, point);
}

void
gw_editor_extend_stroke (GwEditor *self, GwPoint point)
{
  if (!gw_editor_is_stroking (self))
    return;
  GwArea selected = self->selection.area;
  if (self->stroke != NULL)
    gw_stroke_extend (self->stroke, point);
  else
    gw_selection_drag (&self->selection, self->file, point);
  follow_with_cursor (self, point);
  if (memcmp (&selected, &self->selection.area, sizeof selected) != 0)
    gw_editor_emit (self, GW_CHANGE_CURSOR);
}

void
gw_editor_end_stroke (GwEditor *self)
{
  gboolean was_stroking = gw_editor_is_stroking (self);
  GwArea block = self->stroke != NULL ? gw_stroke_block (self->stroke) : nothing;
  g_clear_pointer (&self->stroke, gw_stroke_finish);
  gw_selection_release (&self->selection, self->file);
  if (!was_stroking)
    return;
  gw_workspace_set_hurried (self->workspace, FALSE);
  /* The size that has been dragged stays in hand. */
  if (block.width > 0)
    note_brush (self, gw_brush_with_size (self->hand.brush, block.width, block.height));
  gw_editor_emit (self, GW_CHANGE_CURSOR | (block.width > 0 ? GW_CHANGE_BRUSH : 0));
  g_autofree char *losses = g_steal_pointer (&self->stroke_losses);
  gw_editor_give_notice (self, losses);
}

void
gw_editor_cancel_stroke (GwEditor *self)
{
  GwBrush brush = self->hand.brush;
  if (self->stroke != NULL)
    gw_stroke_take_back (self->stroke);
  else if (self->selection.drag == GW_DRAG_MOVES)
    gw_selection_drag (&self->selection, self->file, self->selection.pressed);
  else if (self->selection.drag == GW_DRAG_MARKS)
    gw_selection_set (&self->selection, nothing);
  gw_editor_end_stroke (self);
  note_brush (self, brush);
  gw_editor_emit (self, GW_CHANGE_BRUSH | GW_CHANGE_CURSOR);
}

gboolean
gw_editor_is_stroking (GwEditor *self)
{
  return self->stroke != NULL || self->selection.drag != GW_DRAG_NONE;
}
