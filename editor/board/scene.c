#include "editor/board/scene.h"

#include <math.h>

#include "editor/board/glyphs.h"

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

graphene_point_t
gw_scene_place (int cell, GwDirection side, double distance)
{
  static const graphene_point_t steps[] = { { 0, 1 }, { -1, 0 }, { 0, -1 }, { 1, 0 } };
  return GRAPHENE_POINT_INIT (gw_cell_column (cell) + 0.5 + steps[side].x * distance,
                              gw_cell_row (cell) + 0.5 + steps[side].y * distance);
}

static int
cell_pixels (const GwScene *scene)
{
  return scene->cell_size * scene->scale;
}

/* On whole pixels, which keeps it sharp. */
static void
draw_image (const GwScene *scene, GwImage *image, graphene_point_t center)
{
  GdkRectangle box = image->box;
  box.x += (int) floor ((center.x - 0.5) * cell_pixels (scene) + 0.501);
  box.y += (int) floor ((center.y - 0.5) * cell_pixels (scene) + 0.501);
  float unit = 1.0F / scene->scale;
  if (scene->raster != NULL)
    gw_raster_add (scene->raster, box, image, 0);
  else
    gtk_snapshot_append_texture (scene->snapshot, image->texture,
                                 &GRAPHENE_RECT_INIT (box.x * unit, box.y * unit, box.width * unit, box.height * unit));
}

static GwImage *
sprite_image (const GwScene *scene, const GwSprite *sprite, GwDirection direction)
{
  return gw_art_sprite (sprite, scene->folder, cell_pixels (scene), direction);
}

void
gw_scene_draw_sprite (const GwScene *scene, const GwSprite *sprite, int cell, GwDirection direction)
{
  draw_image (scene, sprite_image (scene, sprite, direction), gw_scene_place (cell, GW_DOWN, 0));
}

void
gw_scene_draw_glyph_at (const GwScene *scene, GwGlyph glyph, double x, double y)
{
  draw_image (scene, gw_art_glyph (&glyph, cell_pixels (scene)), GRAPHENE_POINT_INIT (x, y));
}

void
gw_scene_draw_glyph (const GwScene *scene, GwGlyph glyph, int cell)
{
  gw_scene_draw_glyph_at (scene, glyph, gw_cell_column (cell) + 0.5, gw_cell_row (cell) + 0.5);
}

void
gw_scene_draw_glyph_on_side (const GwScene *scene, GwGlyph glyph, int cell, GwDirection side, double distance)
{
  glyph.direction = side;
  draw_image (scene, gw_art_glyph (&glyph, cell_pixels (scene)), gw_scene_place (cell, side, distance));
}

void
gw_scene_draw_trail (const GwScene *scene, GwGlyph glyph, graphene_point_t from, graphene_point_t to)
{
  GwImage *image = gw_art_glyph (&glyph, cell_pixels (scene));
  int steps = MAX ((int) (graphene_point_distance (&from, &to, NULL, NULL) * 4), 1);
  for (int i = 0; i <= steps; i++) {
    graphene_point_t place;
    graphene_point_interpolate (&from, &to, (double) i / steps, &place);
    draw_image (scene, image, place);
  }
}

void
gw_scene_draw_contour (const GwScene *scene, GwGlyph glyph, const GwCells *cells)
{
  gw_cells_foreach (cell, *cells) {
    for (int side = 0; side < GW_N_DIRECTIONS; side++) {
      int neighbor = gw_cell_step (cell, side);
      if (neighbor == GW_NO_CELL || !gw_cells_has (cells, neighbor))
        gw_scene_draw_glyph_on_side (scene, glyph, cell, side, 0);
    }
  }
}

void
gw_scene_fill_cell (const GwScene *scene, int cell, guint32 color)
{
  int side = cell_pixels (scene);
  if (scene->raster != NULL) {
    gw_raster_add (scene->raster, (GdkRectangle){ gw_cell_column (cell) * side, gw_cell_row (cell) * side, side, side },
                   NULL, color);
    return;
  }
  GdkRGBA rgba = gw_rgba (color);
  graphene_rect_t rect = gw_scene_cell_rect (scene, cell);
  gtk_snapshot_append_color (scene->snapshot, &rgba, &rect);
}

static int
part_at (const GwScene *scene, GwLayer layer, GwThing value, int cell)
{
  const GwLevel *level = scene->plan != NULL ? scene->plan->level : scene->level;
  if (!gw_thing_is_large (scene->catalog, value) || !gw_level_contains (level, cell))
    return GW_SHRUNK;
  int corner = gw_find_corner (scene->catalog, level->layers[layer], cell);
  return corner != GW_NO_CELL && gw_thing_kind (level->layers[layer][cell]) == gw_thing_kind (value) ? cell - corner
                                                                                                     : GW_SHRUNK;
}

static void
place_sprite (gconstpointer scene, const GwSprite *sprite, double x, double y)
{
  draw_image (scene, sprite_image (scene, sprite, GW_DOWN), GRAPHENE_POINT_INIT (x + 0.5, y + 0.5));
}

static GwPlacer
placer_of (const GwScene *scene)
{
  return (GwPlacer){ place_sprite, scene };
}

void
gw_scene_draw_thing (const GwScene *scene, GwLayer layer, GwThing thing, int part, double x, double y)
{
  gw_place_thing (placer_of (scene), scene->level, scene->catalog, layer, thing, part, x, y);
}

void
gw_scene_draw_small (const GwScene *scene, GwThing thing, graphene_point_t center, double size)
{
  GwSprites sprites = gw_sprites_for_value (scene->level, scene->catalog, GW_LAYER_PIECES, thing);
  center = GRAPHENE_POINT_INIT (center.x + (1 - size) / 2, center.y + (1 - size) / 2);
  for (int i = 0; i < sprites.count; i++)
    draw_image (
        scene, gw_art_sprite (&sprites.sprites[i], scene->folder, MAX ((int) (size * cell_pixels (scene)), 1), GW_DOWN),
        center);
}

void
gw_scene_draw_value (const GwScene *scene, GwLayer layer, GwThing value, int cell)
{
  gw_scene_draw_thing (scene, layer, value, part_at (scene, layer, value, cell), gw_cell_column (cell),
                       gw_cell_row (cell));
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

/* A cell's square, widened by `variant` thousandths. Those of all the cells on the rim give the outline of any shape.
 */
static void
paint_slab (cairo_t *cr, const GwGlyph *glyph)
{
  double reach = glyph->variant / 1000.0;
  gw_cairo_rounded_rect (cr, -0.5 - reach, -0.5 - reach, 1 + 2 * reach, 1 + 2 * reach, reach + 0.05);
  cairo_fill (cr);
}

guint32
gw_scene_floor_color (int cell)
{
  return (gw_cell_column (cell) + gw_cell_row (cell)) % 2 ? 0x3d437cff : 0x33386bff;
}

void
gw_scene_draw_floor (const GwScene *scene, int cell)
{
  GwSprite tile = gw_sprite_for_floor (scene->catalog, cell);
  if (*tile.art != '\0')
    gw_scene_draw_sprite (scene, &tile, cell, GW_DOWN);
  else
    gw_scene_fill_cell (scene, cell, gw_scene_floor_color (cell));
}

/* A studio's tiles may let its background through, so they get no slabs below them, and only a shadow line around. */
static void
draw_own_floor (const GwScene *scene, const GwCells *solid)
{
  GwImage *tiles[2];
  for (int i = 0; i < 2; i++) {
    GwSprite tile = gw_sprite_for_floor (scene->catalog, i);
    tiles[i] = sprite_image (scene, &tile, GW_DOWN);
  }
  gw_cells_foreach (cell, *solid)
    draw_image (scene, tiles[(gw_cell_column (cell) + gw_cell_row (cell)) % 2], gw_scene_place (cell, GW_DOWN, 0));
  gw_scene_draw_contour (scene, (GwGlyph){ gw_paint_edge, 0x00000050 }, solid);
}

static void
draw_stock_floor (const GwScene *scene, const GwCells *cells)
{
  GwCells solid = *cells;
  GwCells above_gap = solid & ~gw_cells_up (solid);
  GwCells rim = above_gap | (solid & ~(gw_cells_down (solid) & gw_cells_left (solid) & gw_cells_right (solid)));

  int frame = (int) (GW_SCENE_FRAME * 1000);
  gw_cells_foreach (cell, above_gap)
    gw_scene_draw_glyph_on_side (scene, (GwGlyph){ paint_slab, 0x5a5cb4ff, frame }, cell, GW_DOWN, 0.06);
  gw_cells_foreach (cell, rim)
    gw_scene_draw_glyph (scene, (GwGlyph){ paint_slab, 0x8c94e6ff, frame }, cell);
  gw_cells_foreach (cell, rim)
    gw_scene_draw_glyph (scene, (GwGlyph){ paint_slab, 0x1f2145ff, frame / 2 }, cell);
  gw_cells_foreach (cell, solid)
    gw_scene_fill_cell (scene, cell, gw_scene_floor_color (cell));
}

void
gw_scene_draw_ground (const GwScene *scene)
{
  GwCells solid = GW_NO_CELLS;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (is_solid (scene->level, cell))
      gw_cells_add (&solid, cell);
  if (*gw_sprite_for_floor (scene->catalog, 1).art != '\0')
    draw_own_floor (scene, &solid);
  else
    draw_stock_floor (scene, &solid);
  for (int i = 0; i < scene->level->n_conveyors; i++)
    gw_scene_draw_belt (scene, i);
}

void
gw_scene_draw_belt (const GwScene *scene, int conveyor)
{
  gw_place_belt (placer_of (scene), scene->level, conveyor);
}

void
gw_scene_draw_belt_marks (const GwScene *scene)
{
  for (int i = 0; i < scene->level->n_conveyors; i++)
    gw_place_belt_marks (placer_of (scene), scene->level, i);
}

void
gw_scene_draw_buried_outlines (const GwScene *scene, const GwThing *values)
{
  gw_place_buried_outlines (placer_of (scene), scene->catalog, values);
}

void
gw_scene_draw_layer (const GwScene *scene, GwLayer layer, const GwThing *values)
{
  const GwLevel *level = scene->level;
  GwCells left = GW_NO_CELLS;
  /* What a file has put on a hole or wall is shown, so that it can be found and erased. */
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (gw_level_contains (level, cell)
        && (gw_level_is_floor (level, cell) || level->layers[layer][cell] != gw_layer_default (layer)))
      gw_cells_add (&left, cell);

  /* A generator takes up its cell, like a wall. */
  gw_cells_foreach (cell, gw_level_generators (level)) {
    if (layer == GW_LAYER_TERRAIN)
      gw_scene_draw_spawner (scene, cell);
    if (layer == GW_LAYER_PIECES && !gw_thing_is_obstacle (values[cell]))
      gw_cells_remove (&left, cell);
  }
  GwCells placed = GW_NO_CELLS;
  gw_cells_foreach (cell, left)
    if (gw_thing_is_large (scene->catalog, values[cell]) || (gw_layer_home (layer) == GW_LAYER_EDGES && values[cell]))
      gw_cells_add (&placed, cell);
  if (gw_cells_any (placed))
    gw_place_layer (placer_of (scene), scene->level, scene->catalog, layer, values, &placed);
  left &= ~placed;

  /* Value by value, since finding a value's pictures takes longer than drawing them. */
  while (gw_cells_any (left)) {
    GwThing value = values[gw_cells_first (left)];
    GwCells alike = GW_NO_CELLS;
    gw_cells_foreach (cell, left)
      if (values[cell] == value)
        gw_cells_add (&alike, cell);
    left &= ~alike;

    GwSprites sprites = gw_sprites_for_value (scene->level, scene->catalog, layer, value);
    for (int i = 0; i < sprites.count; i++) {
      GwImage *image = sprite_image (scene, &sprites.sprites[i], GW_DOWN);
      gw_cells_foreach (cell, alike)
        draw_image (scene, image, gw_scene_place (cell, GW_DOWN, 0));
    }
  }
}

void
gw_scene_draw_things (const GwScene *scene, const GwThing *pieces)
{
  const GwLevel *level = scene->level;
  for (int i = 0; i < GW_N_DRAWN_LAYERS; i++) {
    GwLayer layer = gw_layers_bottom_up[i];
    if (layer == GW_LAYER_PIECES)
      gw_scene_draw_buried_outlines (scene, level->layers[GW_LAYER_BURIED]);
    gw_scene_draw_layer (scene, layer, layer == GW_LAYER_PIECES && pieces != NULL ? pieces : level->layers[layer]);
  }
}

void
gw_scene_draw_fence (const GwScene *scene, int cell, GwDirection side)
{
  gw_scene_draw_glyph_on_side (scene, (GwGlyph){ gw_paint_fence, 0xfac26bff }, cell, side, 0.5);
}

void
gw_scene_draw_fences (const GwScene *scene)
{
  gw_cells_foreach (cell, scene->level->fences.right)
    gw_scene_draw_fence (scene, cell, GW_RIGHT);
  gw_cells_foreach (cell, scene->level->fences.below)
    gw_scene_draw_fence (scene, cell, GW_DOWN);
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
gw_scene_draw_portal (const GwScene *scene, int index)
{
  draw_portal_end (scene, "portal-in", index, scene->level->portals[index].from);
  draw_portal_end (scene, "portal-out", index, scene->level->portals[index].to);
}

void
gw_scene_draw_portals (const GwScene *scene)
{
  for (int i = 0; i < scene->level->n_portals; i++)
    gw_scene_draw_portal (scene, i);
}

/* They stand on the cell's edge, partly outside it, which leaves the piece in view. */
static void
draw_on_edge (const GwScene *scene, const char *name, int cell, double outward)
{
  GwSprite sprite = gw_sprite_named (name);
  GwDirection gravity = gw_scene_gravity (scene, cell);
  draw_image (scene, sprite_image (scene, &sprite, gravity), gw_scene_place (cell, gravity, outward));
}

/* With a small picture of what the rule drops. */
static void
draw_ruled_spawner (const GwScene *scene, const GwSpawnRule *rule, int cell)
{
  graphene_point_t place = gw_scene_place (cell, gw_scene_gravity (scene, cell), -0.5);
  draw_on_edge (scene, "spawner-ruled", cell, -0.18);
  gw_scene_draw_small (scene, rule->what ? rule->what : GW_THING_ANY, place, 0.34);
  if (rule->mark)
    gw_scene_draw_small (scene, rule->mark, place, 0.34);
}

void
gw_scene_draw_spawner (const GwScene *scene, int cell)
{
  const GwSpawner *listed = gw_level_find_spawner (scene->level, cell);
  GwSprite generator = gw_sprite_named (listed != NULL && listed->every > 0 ? "generator-timed" : "generator");
  if (gw_level_has (scene->level, GW_HAS_GENERATORS))
    gw_scene_draw_sprite (scene, &generator, cell, GW_DOWN);
  else if (gw_spawn_rule_at (scene->level, cell) != NULL)
    draw_ruled_spawner (scene, gw_spawn_rule_at (scene->level, cell), cell);
  else
    draw_on_edge (scene, "spawner", cell, -0.18);
}

void
gw_scene_draw_exit (const GwScene *scene, int cell)
{
  draw_on_edge (scene, "exit", cell, 0.2);
}

void
gw_scene_draw_spawners (const GwScene *scene, const GwPlan *plan)
{
  gw_cells_foreach (cell, plan->spawner_cells)
    gw_scene_draw_spawner (scene, cell);
}

void
gw_scene_draw_exits (const GwScene *scene, const GwPlan *plan)
{
  gw_cells_foreach (cell, plan->exits)
    gw_scene_draw_exit (scene, cell);
}
