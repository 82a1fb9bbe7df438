/* Which pictures go where on a board, and which cells the overlays mark. */
#include "editor/model/analysis/overlay-cells.h"
#include "fixture.h"
#include "picture/placing.h"

static const char library[]
    = "{'format': 2, 'obstacles': ["
      "{'name': 'cabinet', 'symbol': 'Cb', 'layer': 'pieces', 'most_hits': 99, 'hit_by': ['beside'], 'parameters': "
      "['size']},"
      "{'name': 'cake', 'symbol': 'Ck', 'layer': 'pieces', 'most_hits': 2, 'hit_by': ['beside'], 'large': true, "
      "'hits_by_cell': true,"
      " 'stages': [{'name': 'whole', 'art': 'whole.svg'}, {'name': 'half', 'at_hits': 1, 'art': 'half.svg'}]},"
      "{'name': 'carpet', 'symbol': 'Cp', 'layer': 'under', 'hit_by': [], 'permanent': true},"
      "{'name': 'curtain', 'symbol': 'Cu', 'layer': 'over', 'hit_by': ['beside'], 'blocks': ['falling', 'matching'],"
      " 'parameters': ['size', 'colors', 'count'], 'art': 'curtain.svg'},"
      "{'name': 'glass', 'symbol': 'Gl', 'layer': 'over', 'hit_by': ['match'], 'blocks': ['swapping']},"
      "{'name': 'tag', 'symbol': 'Tg', 'layer': 'marks', 'hit_by': []},"
      "{'name': 'gate', 'symbol': 'Gt', 'layer': 'edges', 'hit_by': ['match']}]}";

typedef struct {
  GwLevel *level;
  const GwCatalog *catalog;
} Board;

static Board
new_board (Fixture *fixture)
{
  g_autofree char *text = g_strdelimit (g_strdup (library), "'", '"');
  fixture_write (fixture, "gemwright.json", text);
  fixture_open (fixture, "one.json");
  const GwPlan *plan = gw_editor_get_analysis (fixture->editor)->plan;
  return (Board){ gw_level_copy (plan->level), gw_editor_get_catalog (fixture->editor) };
}

static void
put (Fixture *fixture, Board board, GwLayer layer, const char *token, const char *cells)
{
  g_auto (GStrv) names = g_strsplit (cells, " ", -1);
  for (int i = 0; names[i] != NULL; i++)
    board.level->layers[layer][fixture_cell (names[i])] = fixture_brush (fixture, gw_layer_home (layer), token).value;
}

static void
add_conveyor (Board board, const char *cells)
{
  g_auto (GStrv) names = g_strsplit (cells, " ", -1);
  board.level->n_conveyors = 1;
  board.level->conveyors = g_new0 (GwConveyor, 1);
  for (GwPath *path = &board.level->conveyors->path; names[path->length] != NULL; path->length++)
    path->cells[path->length] = fixture_cell (names[path->length]);
}

/* Takes the level. */
static const GwAnalysis *
analyze (Fixture *fixture, Board board)
{
  gw_level_file_apply (gw_editor_get_file (fixture->editor), board.level, NULL);
  gw_level_free (board.level);
  return gw_editor_get_analysis (fixture->editor);
}

static void
note_sprite (gconstpointer data, const GwSprite *sprite, double x, double y)
{
  GString *notes = (GString *) data;
  g_string_append_printf (notes, "%s@%g,%g", sprite->art[0] ? sprite->art : sprite->name, x, y);
  if (sprite->columns > 0)
    g_string_append_printf (notes, sprite->cropped ? " %dx%d/%x" : " %dx%d", sprite->columns, sprite->rows,
                            sprite->part);
  if (sprite->badges.hits > 0)
    g_string_append_printf (notes, " =%d", sprite->badges.hits - 1);
  g_string_append_printf (notes, "%s; ", (const char *[]){ "", " left", " up", " right" }[sprite->turn]);
}

static void
assert_layer (Board board, GwLayer layer, const char *expected)
{
  g_autoptr (GString) notes = g_string_new (NULL);
  GwCells cells = GW_NO_CELLS;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (gw_thing_is_obstacle (board.level->layers[layer][cell]))
      gw_cells_add (&cells, cell);
  gw_place_layer ((GwPlacer){ note_sprite, notes }, board.level, board.catalog, layer, board.level->layers[layer],
                  &cells);
  g_assert_cmpstr (notes->str, ==, expected);
}

static void
test_rectangles (Fixture *fixture, gconstpointer data)
{
  Board board = new_board (fixture);
  /* The fourth cell is a stray. */
  put (fixture, board, GW_LAYER_PIECES, "Cb42:3x1", "A1 B1 C1 D1");
  put (fixture, board, GW_LAYER_PIECES, "Ck2", "A3 B3 A4");
  put (fixture, board, GW_LAYER_PIECES, "Ck1", "B4");
  assert_layer (board, GW_LAYER_PIECES,
                "custom-pieces-wide@0,0 3x1; badges@0,0 3x1 =42; custom-pieces-wide@3,0; badges@3,0 =42; "
                "whole.svg@0,2 2x2/0; whole.svg@1,2 2x2/1; whole.svg@0,3 2x2/10; half.svg@1,3 2x2/11; ");
  put (fixture, board, GW_LAYER_EDGES, "Gt1", "B2");
  put (fixture, board, GW_LAYER_EDGES_BELOW, "Gt1", "B2");
  assert_layer (board, GW_LAYER_EDGES, "custom-edges@1.5,1 right; ");
  assert_layer (board, GW_LAYER_EDGES_BELOW, "custom-edges@1,1.5; ");
  gw_level_free (board.level);
}

static void
test_belts (Fixture *fixture, gconstpointer data)
{
  Board board = new_board (fixture);
  add_conveyor (board, "A1 B1 B2");
  g_autoptr (GString) notes = g_string_new (NULL);
  gw_place_belt ((GwPlacer){ note_sprite, notes }, board.level, 0);
  gw_place_belt_marks ((GwPlacer){ note_sprite, notes }, board.level, 0);
  g_assert_cmpstr (notes->str, ==,
                   "belt@0,0 right; belt-left@1,0 right; belt@1,1; "
                   "belt-jump@-0.45,0 right; belt-arrow@0.5,0 right; belt-arrow@1,0.5; belt-jump@1,1.45; ");
  gw_level_free (board.level);
}

static void
test_fitted_art (Fixture *fixture, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "<svg width='10' height='20' color='red'/>", "<svg viewBox=\"0 0 10 20\"" },
    { "<svg viewBox='0 0 9 9' preserveAspectRatio='xMidYMid'/>", "<svg viewBox='0 0 9 9'" },
    { "<svg width=\"100%\" height=\"100%\"/>", "<svg viewBox=\"0 0 192 128\"" },
  };
  Board board = new_board (fixture);
  GwThing curtain = fixture_brush (fixture, GW_LAYER_OVER, "Cu1:3x2:b:20").value;
  GwSprites sprites = gw_sprites_for_part (NULL, board.catalog, GW_LAYER_OVER, curtain, GW_WHOLE);
  g_assert_cmpint (sprites.sprites[1].badges.count, ==, 20 + 1);
  g_assert_cmpint (sprites.sprites[1].badges.colors, ==, 1 << GW_BLUE);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    fixture_write (fixture, "curtain.svg", cases[i][0]);
    g_autoptr (GBytes) picture = gw_sprite_picture (&sprites.sprites[0], fixture->folder);
    g_autofree char *svg = g_strndup (g_bytes_get_data (picture, NULL), g_bytes_get_size (picture));
    g_autofree char *expected
        = g_strdup_printf ("%s width=\"192\" height=\"128\" preserveAspectRatio=\"none\" color=\"%s\"/>", cases[i][1],
                           gw_color_tint (GW_BLUE));
    g_assert_cmpstr (svg, ==, expected);
  }
  gw_level_free (board.level);
}

static void
test_what_a_stock_picture_tells (Fixture *fixture, gconstpointer data)
{
  Board board = new_board (fixture);
  g_autofree GwCatalog *catalog = g_memdup2 (board.catalog, sizeof *catalog);
  GwThing gate = fixture_brush (fixture, GW_LAYER_EDGES, "Gt1").value;
  catalog->kinds[gw_thing_kind (gate)].hit_colors = 1 << GW_GREEN;
  catalog->kinds[gw_thing_kind (gate)].countdown = TRUE;
  GwSprites sprites = gw_sprites_for_value (NULL, catalog, GW_LAYER_EDGES, gw_thing_with_hits (gate, 0));
  g_assert_cmpint (sprites.sprites[1].badges.hits, ==, 0 + 1);
  g_assert_cmpstr (sprites.sprites[0].tint, ==, gw_color_tint (GW_GREEN));
  gw_level_free (board.level);
}

static void
test_cascade (Fixture *fixture, gconstpointer data)
{
  Board board = new_board (fixture);
  put (fixture, board, GW_LAYER_EDGES_BELOW, "Gt1", "B2");
  put (fixture, board, GW_LAYER_EDGES, "Gt1", "B3 B2");
  put (fixture, board, GW_LAYER_OVER, "Gl1", "D2");
  put (fixture, board, GW_LAYER_OVER, "Cu1", "F2");
  put (fixture, board, GW_LAYER_PIECES, "-", "F2");
  const GwPlan *plan = analyze (fixture, board)->plan;
  GwCells cells;
  gw_overlay_cells_gated (plan, &plan->drawn, &cells);
  fixture_assert_cells (&cells, "B2");
  gw_overlay_cells_slide_targets (plan, &plan->drawn, &cells);
  fixture_assert_cells (&cells, "B3 F3");
  gw_overlay_cells_feed (plan, &plan->drawn, fixture_cell ("B3"), &cells);
  fixture_assert_cells (&cells, "A1 A2");
}

static void
test_objectives (Fixture *fixture, gconstpointer data)
{
  Board board = new_board (fixture);
  put (fixture, board, GW_LAYER_EDGES, "Gt1", "B2");
  put (fixture, board, GW_LAYER_MARKS, "Tg1", "E1");
  put (fixture, board, GW_LAYER_UNDER, "Cp1", "A1 G7");
  put (fixture, board, GW_LAYER_PIECES, "$", "C4");
  add_conveyor (board, "C5 D5");
  const GwAnalysis *analysis = analyze (fixture, board);
  const GwPlan *plan = analysis->plan;
  GwCells cells;
  gw_overlay_cells_counting (plan, &plan->drawn, &(GwObjective){ GW_CLEAR, gw_target_find (&plan->catalog, "gate") },
                             &cells);
  fixture_assert_cells (&cells, "B2 C2");
  gw_overlay_cells_counting (plan, &plan->drawn, &(GwObjective){ GW_COLLECT, gw_target_find (&plan->catalog, "tag") },
                             &cells);
  fixture_assert_cells (&cells, "E1");
  gw_overlay_cells_counting (plan, &plan->drawn, &(GwObjective){ GW_COVER, gw_target_find (&plan->catalog, "carpet") },
                             &cells);
  cells = plan->flow.floor & ~cells;
  fixture_assert_cells (&cells, "A1 G7");
  gw_overlay_cells_item_routes (plan, &plan->drawn, &cells);
  fixture_assert_cells (&cells, "C4 C5 D5");

  /* Nothing hits the carpet or the tag, and neither is a fault. */
  GwOutOfReach out = gw_overlay_cells_out_of_reach (plan, analysis->reach);
  fixture_assert_cells (&out.unreached, "");
}

static void
assert_sprites (GwSprites sprites, const char *expected)
{
  g_autoptr (GString) notes = g_string_new (NULL);
  for (int i = 0; i < sprites.count; i++)
    note_sprite (notes, &sprites.sprites[i], sprites.sprites[i].inset, 0);
  g_string_replace (notes, "@0,0", "", 0);
  g_assert_cmpstr (notes->str, ==, expected);
}

static void
test_specials (Fixture *fixture, gconstpointer data)
{
  g_autofree char *text
      = g_strdup ("{'format': 2, 'options': {'special_set': 'mine'}, 'special_sets': [{'name': 'mine',"
                  " 'specials': [{'name': 'line', 'colored': false, 'do': [], 'art': 'rocket.svg'},"
                  "{'name': 'homing', 'colored': false, 'do': []}, {'name': 'rainbow', 'do': []},"
                  "{'name': 'roller', 'do': []}]}]}");
  fixture_write (fixture, "gemwright.json", g_strdelimit (text, "'", '"'));
  fixture_open (fixture, "one.json");
  const GwLevel *level = gw_editor_get_level (fixture->editor);
  const GwCatalog *catalog = gw_editor_get_catalog (fixture->editor);
  static const char *const looks[][2] = { { "r-", "rocket.svg; " },
                                          { "n|", "rocket.svg right; " },
                                          { "r+", "power-homing; " },
                                          { "n*", "piece-any; special-bomb; " },
                                          { "b@", "piece-blue; special-rainbow; " },
                                          { "g:roller", "piece-green; special-own; " } };
  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    assert_sprites (gw_sprites_for_value (level, catalog, GW_LAYER_PIECES,
                                          fixture_brush (fixture, GW_LAYER_PIECES, looks[i][0]).value),
                    looks[i][1]);
  assert_sprites (gw_sprites_for_value (level, catalog, GW_LAYER_PIECES, gw_colorless (GW_BOMB) | GW_FLAG_LIT),
                  "lit; power-bomb@2,0; ");
  assert_sprites (gw_sprites_for_objective (level, catalog, &(GwObjective){ GW_COMBINE, .pair = { "line", "" } }),
                  "rocket.svg@1,0; power-own@3,0; ");
  assert_sprites (gw_sprites_for_value (NULL, catalog, GW_LAYER_PIECES, GW_THING_RAINBOW), "rainbow; ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/pictures/rectangles", test_rectangles);
  fixture_add_test ("/pictures/specials", test_specials);
  fixture_add_test ("/pictures/belts", test_belts);
  fixture_add_test ("/pictures/fitted-art", test_fitted_art);
  fixture_add_test ("/pictures/what-a-stock-picture-tells", test_what_a_stock_picture_tells);
  fixture_add_test ("/overlays/cascade", test_cascade);
  fixture_add_test ("/overlays/objectives", test_objectives);
  return g_test_run ();
}
