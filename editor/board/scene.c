#include "editor/board/scene.h"

graphene_rect_t
gw_scene_cell_rect (const GwScene *scene, int cell)
{
  int size = scene->cell_size;
  return GRAPHENE_RECT_INIT (gw_cell_column (cell) * size, gw_cell_row (cell) * size, size, size);
}

cairo_t *
gw_scene_begin_cairo (const GwScene *scene)
{
  int size = scene->cell_size;
  graphene_rect_t bounds
      = GRAPHENE_RECT_INIT (-size, -size, (scene->level->width + 2) * size, (scene->level->height + 2) * size);
  cairo_t *cr = gtk_snapshot_append_cairo (scene->snapshot, &bounds);
  cairo_scale (cr, size, size);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  return cr;
}

void
gw_cairo_enter_cell (cairo_t *cr, int cell, GwDirection direction)
{
  cairo_translate (cr, gw_cell_column (cell) + 0.5, gw_cell_row (cell) + 0.5);
  cairo_rotate (cr, direction * G_PI_2);
}

void
gw_cairo_rounded_rect (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
gw_scene_draw_sprite (const GwScene *scene, const GwSprite *sprite, int cell, GwDirection direction)
{
  GdkTexture *texture = gw_art_texture (sprite, scene->folder, scene->cell_size * scene->scale);
  graphene_rect_t rect = gw_scene_cell_rect (scene, cell);
  if (direction == GW_DOWN) {
    gtk_snapshot_append_texture (scene->snapshot, texture, &rect);
    return;
  }
  graphene_point_t center;
  graphene_rect_get_center (&rect, &center);
  graphene_rect_offset (&rect, -center.x, -center.y);
  gtk_snapshot_save (scene->snapshot);
  gtk_snapshot_translate (scene->snapshot, &center);
  gtk_snapshot_rotate (scene->snapshot, 90.0F * direction);
  gtk_snapshot_append_texture (scene->snapshot, texture, &rect);
  gtk_snapshot_restore (scene->snapshot);
}

void
gw_scene_draw_value (const GwScene *scene, GwLayer layer, GwThing value, int cell)
{
  GwSprites sprites = gw_sprites_for_value (scene->catalog, layer, value);
  for (int i = 0; i < sprites.count; i++)
    gw_scene_draw_sprite (scene, &sprites.sprites[i], cell, GW_DOWN);
}

GwDirection
gw_scene_gravity (const GwScene *scene, int cell)
{
  GwThing value = scene->level->layers[GW_LAYER_GRAVITY][cell];
  return gw_thing_is_unread (value) ? GW_DOWN : value;
}

static gboolean
is_solid (const GwLevel *level, int cell)
{
  return gw_level_contains (level, cell) && level->layers[GW_LAYER_TERRAIN][cell] != GW_HOLE;
}

/* Filling every cell's widened square at once gives the outline of any shape. */
static void
fill_outline (cairo_t *cr, const GwLevel *level, double reach)
{
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    gboolean inner = is_solid (level, cell);
    for (int direction = 0; inner && direction < GW_N_DIRECTIONS; direction++)
      inner = is_solid (level, gw_cell_step (cell, direction));
    if (inner)
      cairo_rectangle (cr, gw_cell_column (cell), gw_cell_row (cell), 1, 1);
    else if (is_solid (level, cell))
      gw_cairo_rounded_rect (cr, gw_cell_column (cell) - reach, gw_cell_row (cell) - reach, 1 + 2 * reach,
                             1 + 2 * reach, reach + 0.05);
  }
  cairo_fill (cr);
}

void
gw_scene_draw_ground (const GwScene *scene)
{
  static const GdkRGBA tiles[] = { { 0.200F, 0.220F, 0.420F, 1 }, { 0.239F, 0.263F, 0.486F, 1 } };
  cairo_t *cr = gw_scene_begin_cairo (scene);
  cairo_translate (cr, 0, 0.07);
  cairo_set_source_rgba (cr, 0.05, 0.03, 0.2, 0.25);
  fill_outline (cr, scene->level, GW_SCENE_FRAME);
  cairo_translate (cr, 0, -0.07);
  cairo_set_source_rgb (cr, 0.55, 0.58, 0.90);
  fill_outline (cr, scene->level, GW_SCENE_FRAME);
  cairo_set_source_rgb (cr, 0.12, 0.13, 0.27);
  fill_outline (cr, scene->level, GW_SCENE_FRAME / 2);
  cairo_destroy (cr);

  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    graphene_rect_t rect = gw_scene_cell_rect (scene, cell);
    if (is_solid (scene->level, cell))
      gtk_snapshot_append_color (scene->snapshot, &tiles[(gw_cell_column (cell) + gw_cell_row (cell)) % 2], &rect);
  }
}

void
gw_scene_draw_things (const GwScene *scene, const GwThing *pieces)
{
  static const GwLayer upward[] = { GW_LAYER_TERRAIN, GW_LAYER_UNDER, GW_LAYER_PIECES, GW_LAYER_OVER };
  const GwLevel *level = scene->level;
  for (gsize i = 0; i < G_N_ELEMENTS (upward); i++) {
    GwLayer layer = upward[i];
    const GwThing *values = layer == GW_LAYER_PIECES && pieces != NULL ? pieces : level->layers[layer];
    for (int cell = 0; cell < GW_N_CELLS; cell++) {
      /* What a file has put on a hole or wall is shown, so that it can be found and erased. */
      gboolean shown = gw_level_is_floor (level, cell) || level->layers[layer][cell] != gw_layer_default (layer);
      if (gw_level_contains (level, cell) && shown)
        gw_scene_draw_value (scene, layer, values[cell], cell);
    }
  }
}

void
gw_scene_draw_fences (const GwScene *scene)
{
  if (!gw_cells_any (scene->level->fence_right | scene->level->fence_below))
    return;
  cairo_t *cr = gw_scene_begin_cairo (scene);
  gw_cells_foreach (cell, scene->level->fence_right) {
    cairo_move_to (cr, gw_cell_column (cell) + 1, gw_cell_row (cell));
    cairo_rel_line_to (cr, 0, 1);
  }
  gw_cells_foreach (cell, scene->level->fence_below) {
    cairo_move_to (cr, gw_cell_column (cell), gw_cell_row (cell) + 1);
    cairo_rel_line_to (cr, 1, 0);
  }
  cairo_set_source_rgb (cr, 0.25, 0.13, 0.03);
  cairo_set_line_width (cr, 0.17);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 0.98, 0.76, 0.42);
  cairo_set_line_width (cr, 0.10);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

const char *
gw_portal_color (int index)
{
  static const char *const colors[] = { "#35d6f0", "#ff9a3c", "#d98cff", "#b5ec4a", "#ff7aa8", "#ffe55c" };
  return colors[index % G_N_ELEMENTS (colors)];
}

static void
draw_portal_end (const GwScene *scene, const char *name, int index, int cell)
{
  if (!gw_level_contains (scene->level, cell))
    return;
  GwSprite sprite = gw_sprite_named (name);
  g_strlcpy (sprite.tint, gw_portal_color (index), sizeof sprite.tint);
  gw_scene_draw_sprite (scene, &sprite, cell, gw_scene_gravity (scene, cell));
}

void
gw_scene_draw_portals (const GwScene *scene)
{
  for (int i = 0; i < scene->level->n_portals; i++) {
    draw_portal_end (scene, "portal-in", i, scene->level->portals[i].from);
    draw_portal_end (scene, "portal-out", i, scene->level->portals[i].to);
  }
}

/* They stand on the cell's edge, partly outside it, which leaves the piece in view. */
static void
draw_on_edge (const GwScene *scene, const char *name, const GwCells *cells, float outward)
{
  static const graphene_point_t steps[] = { { 0, 1 }, { -1, 0 }, { 0, -1 }, { 1, 0 } };
  GwSprite sprite = gw_sprite_named (name);
  float distance = (float) (int) (outward * scene->cell_size);
  gw_cells_foreach (cell, *cells) {
    GwDirection gravity = gw_scene_gravity (scene, cell);
    gtk_snapshot_save (scene->snapshot);
    gtk_snapshot_translate (scene->snapshot,
                            &GRAPHENE_POINT_INIT (steps[gravity].x * distance, steps[gravity].y * distance));
    gw_scene_draw_sprite (scene, &sprite, cell, gravity);
    gtk_snapshot_restore (scene->snapshot);
  }
}

void
gw_scene_draw_spawners (const GwScene *scene, const GwPlan *plan)
{
  draw_on_edge (scene, "spawner", &plan->spawner_cells, -0.18F);
}

void
gw_scene_draw_exits (const GwScene *scene, const GwPlan *plan)
{
  draw_on_edge (scene, "exit", &plan->exits, 0.2F);
}
