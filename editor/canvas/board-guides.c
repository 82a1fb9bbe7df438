#include "editor/canvas/board-guides.h"

#include <adwaita.h>
#include <math.h>

#include "editor/canvas/board-picture.h"
#include "editor/model/painting/conveyor-edits.h"
#include "editor/model/painting/mirrored-marks.h"

#define ACCENT 0x62a0eaffU
#define POINTING 0xffffffd8U
#define MIRRORED 0xffffff78U
#define AXIS 0xff8fe0a0U

enum {
  GRIP_LENGTH = 36,
  GRIP_WIDTH = 5,
  GRIP_SLACK = 7
};

/* Beyond the labels on the two sides that have them. */
static graphene_rect_t
grip_rect (const GwLevel *level, int cell_size, GwDirection side)
{
  float width = level->width * cell_size;
  float height = level->height * cell_size;
  float gap = roundf (GW_FRAME_CELLS * cell_size) + (side == GW_LEFT || side == GW_UP ? 21 : 7);
  if (side == GW_LEFT || side == GW_RIGHT)
    return GRAPHENE_RECT_INIT (side == GW_LEFT ? -gap - GRIP_WIDTH : width + gap, floorf ((height - GRIP_LENGTH) / 2),
                               GRIP_WIDTH, GRIP_LENGTH);
  return GRAPHENE_RECT_INIT (floorf ((width - GRIP_LENGTH) / 2), side == GW_UP ? -gap - GRIP_WIDTH : height + gap,
                             GRIP_LENGTH, GRIP_WIDTH);
}

gboolean
gw_guides_is_on_grip (const GwLevel *level, int cell_size, GwPoint point)
{
  graphene_rect_t grip = grip_rect (level, cell_size, gw_point_board_side (point, level));
  graphene_rect_inset (&grip, -GRIP_SLACK, -GRIP_SLACK);
  return graphene_rect_contains_point (&grip, &GRAPHENE_POINT_INIT (point.x * cell_size, point.y * cell_size));
}

static void
draw_border (const GwScene *scene, graphene_rect_t rect, float radius, float width, guint32 color)
{
  GskRoundedRect outline;
  GdkRGBA rgba = gw_rgba (color);
  gsk_rounded_rect_init_from_rect (&outline, &rect, radius);
  gtk_snapshot_append_border (scene->snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ rgba, rgba, rgba, rgba });
}

static void
draw_color (const GwScene *scene, graphene_rect_t rect, guint32 color)
{
  GdkRGBA rgba = gw_rgba (color);
  gtk_snapshot_append_color (scene->snapshot, &rgba, &rect);
}

void
gw_guides_draw_grips (const GwScene *scene, GwPointer pointer)
{
  gboolean on_grip = pointer.present && gw_guides_is_on_grip (scene->level, scene->cell_size, pointer.point);
  for (GwDirection side = GW_DOWN; side < GW_N_DIRECTIONS; side++) {
    gboolean lit = on_grip && gw_point_board_side (pointer.point, scene->level) == side;
    draw_border (scene, grip_rect (scene->level, scene->cell_size, side), GRIP_WIDTH / 2.0F, GRIP_WIDTH / 2.0F,
                 lit ? ACCENT : 0x8085bf90);
  }
}

static gboolean
cell_differs (const GwLevel *one, const GwLevel *other, int cell)
{
  for (int layer = 0; layer < GW_N_LAYERS; layer++)
    if (gw_layer_home (layer) != GW_LAYER_EDGES && one->layers[layer][cell] != other->layers[layer][cell])
      return TRUE;
  return FALSE;
}

typedef struct {
  const GwScene *scene;
  int cell;
} GhostCell;

static void
draw_if_in_cell (gconstpointer data, const GwSprite *sprite, double x, double y)
{
  const GhostCell *ghost = data;
  if (gw_cell ((int) x, (int) y) == ghost->cell)
    gw_scene_draw_sprite (ghost->scene, sprite, ghost->cell, GW_DOWN);
}

static void
draw_ghost_cell (const GwScene *ghost, const GwLevel *before, int cell)
{
  const GwLevel *level = ghost->level;
  GwThing terrain = level->layers[GW_LAYER_TERRAIN][cell];
  guint32 backdrop = adw_style_manager_get_dark (adw_style_manager_get_default ()) ? 0x16141fff : 0xefe9ffff;
  if (terrain == GW_HOLE)
    gw_scene_fill_cell (ghost, cell, backdrop);
  else
    gw_scene_draw_floor (ghost, cell);
  gw_scene_draw_value (ghost, GW_LAYER_TERRAIN, terrain, cell);
  if (!gw_level_is_floor (level, cell))
    return;
  const GwConveyor *conveyor = gw_conveyor_at (level, cell);
  if (conveyor != NULL)
    gw_place_belt ((GwPlacer){ draw_if_in_cell, &(GhostCell){ ghost, cell } }, level,
                   (int) (conveyor - level->conveyors));
  for (int i = 0; i < GW_N_DRAWN_LAYERS; i++) {
    GwLayer layer = gw_layers_bottom_up[i];
    if (layer != GW_LAYER_TERRAIN && gw_layer_home (layer) != GW_LAYER_EDGES)
      gw_scene_draw_value (ghost, layer, level->layers[layer][cell], cell);
  }
  if (level->layers[GW_LAYER_GRAVITY][cell] != before->layers[GW_LAYER_GRAVITY][cell])
    gw_board_draw_gravity (ghost, cell);
}

static void
draw_changes (const GwScene *ghost, const GwPlan *before)
{
  const GwLevel *level = ghost->level;
  const GwLevel *old = before->level;
  GwCells changed = gw_level_conveyed (level) ^ gw_level_conveyed (old);
  gw_cells_foreach (cell, gw_area_cells (gw_level_area (level)))
    if (cell_differs (level, old, cell))
      gw_cells_add (&changed, cell);
  gw_cells_foreach (cell, changed)
    draw_ghost_cell (ghost, old, cell);
  if (gw_cells_any (changed))
    gw_scene_draw_buried_outlines (ghost, level->layers[GW_LAYER_BURIED]);
  gw_home_layers_foreach (layer, GW_LAYER_EDGES) {
    gw_cells_foreach (cell, gw_area_cells (gw_level_area (level)))
      if (level->layers[layer][cell] != old->layers[layer][cell]
          || gw_cells_any ((gw_cells_of (cell) | gw_layer_far_side (layer, gw_cells_of (cell))) & changed))
        gw_scene_draw_value (ghost, layer, level->layers[layer][cell], cell);
  }
  if (gw_cells_any (changed & gw_level_conveyed (level)))
    gw_scene_draw_belt_marks (ghost);
  gw_cells_foreach (cell, level->fences.right & ~old->fences.right)
    gw_scene_draw_fence (ghost, cell, GW_RIGHT);
  gw_cells_foreach (cell, level->fences.below & ~old->fences.below)
    gw_scene_draw_fence (ghost, cell, GW_DOWN);
  for (int i = 0; i < level->n_portals; i++)
    if (gw_level_portal_to (old, level->portals[i].from) != level->portals[i].to)
      gw_scene_draw_portal (ghost, i);
  for (int i = 0; i < level->n_spawners; i++)
    if (!gw_cells_has (&before->spawner_cells, level->spawners[i].cell))
      gw_scene_draw_spawner (ghost, level->spawners[i].cell);
  gw_cells_foreach (cell, level->exits & ~before->exits)
    gw_scene_draw_exit (ghost, cell);
}

void
gw_guides_draw_ghost (const GwScene *scene, GwEditor *editor, GwPointer pointer)
{
  int cell = gw_point_cell (pointer.point, scene->level);
  if (!pointer.present || pointer.capturing || cell == GW_NO_CELL || gw_editor_is_stroking (editor))
    return;
  GwOverlayFacts facts = gw_overlay_facts_of (editor);
  gw_overlays_draw_hover (gw_editor_get_overlays (editor), scene, &facts, cell);

  g_autoptr (GwLevel) preview = gw_editor_preview (editor, pointer.point, pointer.line);
  if (preview == NULL)
    return;
  GwScene ghost = *scene;
  ghost.level = preview;
  draw_changes (&ghost, facts.plan);

  /* A click alone links nothing, but it is where the entrance will be. */
  GwSprite entrance = gw_sprite_named ("portal-in");
  g_strlcpy (entrance.tint, gw_portal_color (scene->level->n_portals), sizeof entrance.tint);
  if (gw_editor_get_brush (editor).kind == GW_BRUSH_PORTAL && gw_editor_get_stamp (editor) == NULL
      && gw_editor_get_tool (editor)->paints && gw_level_is_floor (scene->level, cell))
    gw_scene_draw_sprite (scene, &entrance, cell, gw_scene_gravity (scene, cell));
}

static graphene_rect_t
area_rect (const GwScene *scene, GwArea area)
{
  int size = scene->cell_size;
  return GRAPHENE_RECT_INIT (area.column * size, area.row * size, area.width * size, area.height * size);
}

static void
outline_area (const GwScene *scene, GwArea area, float width, guint32 color)
{
  if (area.width > 0)
    draw_border (scene, area_rect (scene, area), scene->cell_size / 8.0F, width, color);
}

static void
mark_area (const GwScene *scene, GwArea area, guint32 color)
{
  if (area.width == 0)
    return;
  graphene_rect_t rect = area_rect (scene, area);
  draw_color (scene, rect, (color & ~0xffU) | 0x38);
  draw_border (scene, *graphene_rect_inset (&rect, -1, -1), 3, 4, 0x14122dc0);
  draw_border (scene, *graphene_rect_inset (&rect, 1, 1), 2, 2, color);
}

static void
draw_axes (const GwScene *scene, GwSymmetry symmetry)
{
  graphene_size_t size = area_rect (scene, gw_level_area (scene->level)).size;
  if (symmetry & GW_SYMMETRY_LEFT_RIGHT)
    draw_color (scene, GRAPHENE_RECT_INIT (floorf (size.width / 2) - 1, -6, 2, size.height + 12), AXIS);
  if (symmetry & GW_SYMMETRY_TOP_BOTTOM)
    draw_color (scene, GRAPHENE_RECT_INIT (-6, floorf (size.height / 2) - 1, size.width + 12, 2), AXIS);
}

static void
outline_pointer (const GwScene *scene, GwEditor *editor, GwPoint point)
{
  const GwTool *tool = gw_editor_get_tool (editor);
  const GwStamp *stamp = gw_editor_get_stamp (editor);
  gboolean stamps
      = stamp != NULL && (tool == &gw_brush_tool || tool == &gw_line_tool) && !gw_editor_is_stroking (editor);
  GwArea area = stamps ? gw_mirrored_stamp_area (stamp, point) : gw_area_between (point, point);
  GwMirrors mirrors
      = gw_symmetry_mirrors (tool->apply != NULL ? gw_editor_get_symmetry (editor) : GW_SYMMETRY_NONE, scene->level);
  for (int i = 0; i < mirrors.count; i++)
    outline_area (scene, gw_area_clip (gw_transform_area (mirrors.each[i], area), scene->level), 2,
                  i == mirrors.count - 1 ? POINTING : MIRRORED);
}

void
gw_guides_draw_outlines (const GwScene *scene, GwEditor *editor, GwPointer pointer, gboolean has_focus)
{
  draw_axes (scene, gw_editor_get_symmetry (editor));
  mark_area (scene, gw_editor_get_selection (editor), ACCENT);
  if (pointer.capturing)
    mark_area (scene, gw_area_clip (gw_area_between (pointer.anchor, pointer.point), scene->level), 0xffffffff);
  else if (pointer.present && gw_point_cell (pointer.point, scene->level) != GW_NO_CELL)
    outline_pointer (scene, editor, pointer.point);

  int cursor = gw_editor_get_cursor (editor);
  if (cursor != GW_NO_CELL && (has_focus || gw_editor_get_selection (editor).width == 0))
    outline_area (scene, (GwArea){ gw_cell_column (cursor), gw_cell_row (cursor), 1, 1 }, has_focus ? 3 : 2, ACCENT);
}
