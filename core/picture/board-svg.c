#include "picture/board-svg.h"

#include "finding/phrase.h"
#include "picture/placing.h"
#include "picture/studio-art.h"

enum {
  CELL = GW_SPRITE_SIZE,
  MARGIN = 36 /* for the letters and numbers */
};

struct GwSpriteSheet {
  GHashTable *numbers; /* of images, counting from 1: by folder and sprite, and by contents */
  int n_images;
  GString *images;
};

typedef struct {
  GwSpriteSheet *sheet;
  GString *out;
  const char *folder;
  const GwPlan *plan;
} Drawing;

GwSpriteSheet *
gw_sprite_sheet_new (void)
{
  GwSpriteSheet *sheet = g_new0 (GwSpriteSheet, 1);
  sheet->numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  sheet->images = g_string_new (NULL);
  return sheet;
}

void
gw_sprite_sheet_free (GwSpriteSheet *sheet)
{
  g_hash_table_unref (sheet->numbers);
  g_string_free (sheet->images, TRUE);
  g_free (sheet);
}

/* As an image, a studio's SVG can run no script, fetch nothing and clash with no id of the page. One file may draw many
 * sprites, and is held once. */
static int
add_image (GwSpriteSheet *sheet, GBytes *picture, const char *attributes)
{
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, picture),
                  *key = g_strconcat (digest, attributes, NULL);
  int number = GPOINTER_TO_INT (g_hash_table_lookup (sheet->numbers, key));
  if (number > 0)
    return number;
  g_autofree char *uri = gw_picture_uri (picture);
  number = ++sheet->n_images;
  g_hash_table_insert (sheet->numbers, g_steal_pointer (&key), GINT_TO_POINTER (number));
  g_string_append_printf (sheet->images, "<image id=\"s%d\" %s href=\"%s\"/>\n", number, attributes, uri);
  return number;
}

static int
number_of (const Drawing *drawing, const GwSprite *sprite)
{
  g_autofree char *look = gw_sprite_key (sprite);
  g_autofree char *key = g_strjoin (" ", look, sprite->art[0] ? drawing->folder : NULL, NULL);
  int number = GPOINTER_TO_INT (g_hash_table_lookup (drawing->sheet->numbers, key));
  if (number > 0)
    return number;

  g_autoptr (GBytes) picture = gw_sprite_picture (sprite, drawing->folder);
  g_autofree char *attributes
      = g_strdup_printf ("width=\"%d\" height=\"%d\"%s", MAX (sprite->columns, 1) * CELL, MAX (sprite->rows, 1) * CELL,
                         sprite->columns != sprite->rows ? " preserveAspectRatio=\"none\"" : "");
  number = add_image (drawing->sheet, picture, attributes);
  g_hash_table_insert (drawing->sheet->numbers, g_steal_pointer (&key), GINT_TO_POINTER (number));
  return number;
}

static void
place_sprite (gconstpointer data, const GwSprite *sprite, double column, double row)
{
  const Drawing *drawing = data;
  int x = (int) (column * CELL), y = (int) (row * CELL), number = number_of (drawing, sprite);
  if (sprite->cropped) {
    g_string_append_printf (
        drawing->out, "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"><use href=\"#s%d\" x=\"%d\" y=\"%d\"/></svg>",
        x, y, CELL, CELL, number, -gw_cell_column (sprite->part) * CELL, -gw_cell_row (sprite->part) * CELL);
    return;
  }
  if (sprite->inset) {
    int offset = (int) (gw_inset_offset (sprite->inset) * CELL), side = (int) (GW_INSET_SCALE * CELL);
    g_string_append_printf (drawing->out, "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" viewBox=\"%d %d %d %d\">",
                            x + offset, y + offset, side, side, x, y, CELL, CELL);
  }
  g_string_append_printf (drawing->out, "<use href=\"#s%d\" x=\"%d\" y=\"%d\"", number, x, y);
  if (sprite->turn != GW_DOWN)
    g_string_append_printf (drawing->out, " transform=\"rotate(%d %d %d)\"", 90 * sprite->turn, x + CELL / 2,
                            y + CELL / 2);
  g_string_append (drawing->out, sprite->inset ? "/></svg>" : "/>");
}

static GwDirection
gravity_at (const Drawing *drawing, int cell)
{
  return (GwDirection) (drawing->plan->level->layers[GW_LAYER_GRAVITY][cell] & 3);
}

static void
draw_marker (const Drawing *drawing, const char *name, const char *tint, int cell)
{
  GwSprite sprite = gw_sprite_named (name);
  g_strlcpy (sprite.tint, tint, sizeof sprite.tint);
  if (!gw_level_is_floor (drawing->plan->level, cell))
    return;
  sprite.turn = gravity_at (drawing, cell);
  place_sprite (drawing, &sprite, gw_cell_column (cell), gw_cell_row (cell));
}

/* With a small picture of what the rule drops. */
static void
draw_ruled_spawner (const Drawing *drawing, const GwSpawnRule *rule, int cell)
{
  GwDirection gravity = gravity_at (drawing, cell);
  GwPlacer placer = { place_sprite, drawing };
  draw_marker (drawing, "spawner-ruled", "", cell);
  g_string_append_printf (drawing->out, "<g transform=\"translate(%d %d) scale(.35)\">",
                          gw_cell_column (cell) * CELL + CELL / 2 + 20 * ((gravity == GW_LEFT) - (gravity == GW_RIGHT)),
                          gw_cell_row (cell) * CELL + CELL / 2 + 20 * ((gravity == GW_UP) - (gravity == GW_DOWN)));
  gw_place_thing (placer, drawing->plan->level, &drawing->plan->catalog, GW_LAYER_PIECES,
                  rule->what ? rule->what : GW_THING_ANY, GW_SHRUNK, -0.5, -0.5);
  gw_place_thing (placer, drawing->plan->level, &drawing->plan->catalog, GW_LAYER_MARKS, rule->mark, GW_SHRUNK, -0.5,
                  -0.5);
  g_string_append (drawing->out, "</g>");
}

/* One path, with the same shape at the top left corner of each cell. */
static void
draw_path (const Drawing *drawing, const GwCells *cells, const char *shape, const char *attributes)
{
  if (!gw_cells_any (*cells))
    return;
  g_string_append_printf (drawing->out, "<path %s d=\"", attributes);
  gw_cells_foreach (cell, *cells)
    g_string_append_printf (drawing->out, "M%d %d%s", gw_cell_column (cell) * CELL, gw_cell_row (cell) * CELL, shape);
  g_string_append (drawing->out, "\"/>");
}

static int
extent (int cells)
{
  return cells * CELL + MARGIN + 6;
}

/* It covers the picture, whatever its shape. The letters and numbers get a pale band to stand on. */
static gboolean
draw_background (const Drawing *drawing)
{
  const char *art = gw_look (&drawing->plan->catalog, GW_LOOK_BACKGROUND, 0)->art;
  if (*art == '\0' || drawing->folder == NULL)
    return FALSE;
  g_autofree char *key = g_strjoin (" ", "background", art, drawing->folder, NULL);
  int number = GPOINTER_TO_INT (g_hash_table_lookup (drawing->sheet->numbers, key));
  if (number == 0) {
    g_autoptr (GBytes) picture = gw_studio_art_read (art, drawing->folder);
    if (picture == NULL)
      return FALSE;
    number = add_image (drawing->sheet, picture, "width=\"64\" height=\"64\" preserveAspectRatio=\"xMidYMid slice\"");
    g_hash_table_insert (drawing->sheet->numbers, g_steal_pointer (&key), GINT_TO_POINTER (number));
  }
  int width = extent (drawing->plan->level->width), height = extent (drawing->plan->level->height);
  g_string_append_printf (drawing->out,
                          "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
                          "preserveAspectRatio=\"xMidYMid slice\"><use href=\"#s%d\"/></svg>"
                          "<path fill=\"#fff\" opacity=\".7\" d=\"M%d %dh%dv32H-4v%dh-32z\"/>",
                          -MARGIN, -MARGIN, width, height, CELL, CELL, number, -MARGIN, -MARGIN, width, height - 32);
  return TRUE;
}

static void
draw_floor (const Drawing *drawing)
{
  static const char *const shades[] = { "fill=\"#8892b0\" opacity=\".2\"", "fill=\"#8892b0\" opacity=\".3\"" };
  GwCells squares[2] = { GW_NO_CELLS, GW_NO_CELLS };
  gboolean has_background = draw_background (drawing);
  gw_cells_foreach (cell, drawing->plan->flow.floor) {
    GwSprite tile = gw_sprite_for_floor (&drawing->plan->catalog, cell);
    if (*tile.art || has_background)
      place_sprite (drawing, &tile, gw_cell_column (cell), gw_cell_row (cell));
    else
      gw_cells_add (&squares[(gw_cell_column (cell) + gw_cell_row (cell)) % 2], cell);
  }
  for (int i = 0; i < 2; i++)
    draw_path (drawing, &squares[i], "h64v64h-64z", shades[i]);

  g_string_append_printf (drawing->out, "<g fill=\"%s\" opacity=\".6\" font-size=\"22\" text-anchor=\"middle\">",
                          has_background ? "#000" : "currentColor");
  for (int column = 0; column < drawing->plan->level->width; column++)
    g_string_append_printf (drawing->out, "<text x=\"%d\" y=\"-12\">%c</text>", column * CELL + CELL / 2, 'A' + column);
  for (int row = 0; row < drawing->plan->level->height; row++)
    g_string_append_printf (drawing->out, "<text x=\"-20\" y=\"%d\">%d</text>", row * CELL + CELL / 2 + 8, row + 1);
  g_string_append (drawing->out, "</g>");
}

static void
draw_flow (const Drawing *drawing)
{
  static const char *const chevrons[]
      = { [GW_LEFT] = "m37 22l-10 10 10 10", [GW_UP] = "m22 37l10-10 10 10", [GW_RIGHT] = "m27 22l10 10-10 10" };
  static const char *const tints[]
      = { "#3584e4", "#ff7800", "#c061cb", "#2ec27e", "#f6d32d", "#ed333b", "#33c7de", "#cdab8f" };
  const GwPlan *plan = drawing->plan;
  const GwLevel *level = plan->level;

  for (GwDirection direction = GW_LEFT; direction < GW_N_DIRECTIONS; direction++) {
    GwCells turned = GW_NO_CELLS;
    gw_cells_foreach (cell, plan->flow.floor)
      if (gravity_at (drawing, cell) == direction)
        gw_cells_add (&turned, cell);
    draw_path (drawing, &turned, chevrons[direction],
               "fill=\"none\" stroke=\"currentColor\" stroke-width=\"4\" opacity=\".6\"");
  }
  /* Open column heads spawn as a matter of course; only what the level says itself is marked. */
  for (int i = 0; i < level->n_spawners; i++)
    draw_marker (drawing,
                 !gw_level_has (level, GW_HAS_GENERATORS) ? "spawner"
                 : level->spawners[i].every > 0           ? "generator-timed"
                                                          : "generator",
                 "", level->spawners[i].cell);
  gw_cells_foreach (cell, plan->spawner_cells)
    if (gw_spawn_rule_at (level, cell) != NULL)
      draw_ruled_spawner (drawing, gw_spawn_rule_at (level, cell), cell);
  for (int i = 0; i < level->n_conveyors; i++)
    gw_place_belt_marks ((GwPlacer){ place_sprite, drawing }, level, i);
  gw_cells_foreach (cell, plan->has_items ? plan->exits : GW_NO_CELLS)
    draw_marker (drawing, "exit", "", cell);
  for (int i = 0; i < level->n_portals; i++) {
    draw_marker (drawing, "portal-in", tints[i % G_N_ELEMENTS (tints)], level->portals[i].from);
    draw_marker (drawing, "portal-out", tints[i % G_N_ELEMENTS (tints)], level->portals[i].to);
  }
  draw_path (drawing, &level->fences.right, "m64 0v64",
             "stroke=\"#b5835a\" stroke-width=\"9\" stroke-linecap=\"round\"");
  draw_path (drawing, &level->fences.below, "m0 64h64",
             "stroke=\"#b5835a\" stroke-width=\"9\" stroke-linecap=\"round\"");
}

static void
draw_board (GwSpriteSheet *sheet, GString *out, const GwPlan *plan, const char *folder, const GwCells *marked)
{
  const GwLevel *level = plan->level;
  Drawing drawing = { sheet, out, folder, plan };
  GwPlacer placer = { place_sprite, &drawing };

  draw_floor (&drawing);
  for (int i = 0; i < level->n_conveyors; i++)
    gw_place_belt (placer, level, i);
  for (int i = 0; i < GW_N_DRAWN_LAYERS; i++) {
    GwLayer layer = gw_layers_bottom_up[i];
    GwCells cells = GW_NO_CELLS;
    for (int cell = 0; cell < GW_N_CELLS; cell++)
      if (gw_level_contains (level, cell)
          && (gw_level_is_floor (level, cell) || level->layers[layer][cell] != gw_layer_default (layer)))
        gw_cells_add (&cells, cell);
    if (layer == GW_LAYER_PIECES)
      gw_place_buried_outlines (placer, &plan->catalog, level->layers[GW_LAYER_BURIED]);
    gw_place_layer (placer, level, &plan->catalog, layer, level->layers[layer], &cells);
  }
  draw_path (&drawing, marked, "m6 6h52v52h-52z",
             "fill=\"none\" stroke=\"#ed333b\" stroke-width=\"5\" stroke-linejoin=\"round\"");
  draw_flow (&drawing);
}

void
gw_sprite_sheet_draw_board (GwSpriteSheet *sheet, GString *out, const GwPlan *plan, const char *folder,
                            const GwCells *marked)
{
  g_string_append_printf (out, "<svg class=\"board\" viewBox=\"%d %d %d %d\">", -MARGIN, -MARGIN,
                          extent (plan->level->width), extent (plan->level->height));
  draw_board (sheet, out, plan, folder, marked);
  g_string_append (out, "</svg>");
}

char *
gw_picture_of_board (const GwPlan *plan, const char *folder)
{
  const GwLevel *level = plan->level;
  g_autoptr (GwSpriteSheet) sheet = gw_sprite_sheet_new ();
  g_autoptr (GString) board = g_string_new (NULL);
  GwCells none = GW_NO_CELLS;
  draw_board (sheet, board, plan, folder, &none);

  /* XML has no way to write most control characters, or these two. */
  g_autofree char *line = gw_phrase_one_line (level->name ? level->name : level->id);
  g_autoptr (GString) title = g_string_new (line);
  g_string_replace (title, "\xef\xbf\xbe", " ", 0);
  g_string_replace (title, "\xef\xbf\xbf", " ", 0);
  g_autofree char *escaped = g_markup_escape_text (title->str, -1);

  int width = extent (level->width), height = extent (level->height);
  return g_strdup_printf (
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"%d %d %d %d\" "
      "color=\"#77767b\" font-family=\"sans-serif\">\n<title>%s</title>\n<defs>\n%s</defs>\n%s\n</svg>\n",
      width, height, -MARGIN, -MARGIN, width, height, escaped, sheet->images->str, board->str);
}

void
gw_sprite_sheet_draw_icon (GwSpriteSheet *sheet, GString *out, const GwSprites *sprites, const char *folder)
{
  g_string_append_printf (out, "<svg class=\"icon\" aria-hidden=\"true\" viewBox=\"0 0 %d %d\">", CELL, CELL);
  for (int i = 0; i < sprites->count; i++)
    place_sprite (&(Drawing){ sheet, out, folder }, &sprites->sprites[i], 0, 0);
  g_string_append (out, "</svg>");
}

void
gw_sprite_sheet_write (const GwSpriteSheet *sheet, GString *out)
{
  g_string_append_printf (out, "<svg width=\"0\" height=\"0\" aria-hidden=\"true\"><defs>\n%s</defs></svg>\n",
                          sheet->images->str);
}
