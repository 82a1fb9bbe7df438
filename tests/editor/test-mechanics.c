/* Painting and turning marks, edges, rectangles, conveyors and spawn rules, on the fixture's 7×7 level. */
#include "editor/model/forms/defaults.h"
#include "editor/model/forms/objectives.h"
#include "editor/model/forms/quick-fixes.h"
#include "editor/model/forms/thing-values.h"
#include "editor/model/forms/values.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/model/state/board-edits.h"
#include "fixture.h"

static const GwBrush conveyor = { .kind = GW_BRUSH_CONVEYOR };
static const GwBrush fence = { .kind = GW_BRUSH_FENCE };

static void
on_notice (GwEditor *editor, const char *text)
{
  g_object_set_data_full (G_OBJECT (editor), "notice", g_strdup (text), g_free);
}

static void
begin (Fixture *fixture)
{
  fixture_add_mechanics (fixture);
  g_signal_connect (fixture->editor, "notice", G_CALLBACK (on_notice), NULL);
}

/* The latest since the last call, or NULL. */
static void
assert_notice (Fixture *fixture, const char *expected)
{
  g_autofree char *notice = g_object_steal_data (G_OBJECT (fixture->editor), "notice");
  g_assert_cmpstr (notice, ==, expected);
}

static const GwLevel *
level_of (Fixture *fixture)
{
  return gw_editor_get_level (fixture->editor);
}

static void
set (Fixture *fixture, const char *pointer, const char *json)
{
  gw_values_set (fixture->editor, GW_SCOPE_LEVEL, pointer, gw_json_literal (json));
}

static void
assert_value (Fixture *fixture, const char *pointer, const char *expected)
{
  const GwJson *value = gw_values_find (fixture->editor, GW_SCOPE_LEVEL, pointer);
  g_autofree char *text = value != NULL ? gw_json_format_inline (value) : NULL;
  g_assert_cmpstr (text, ==, expected);
}

/* All that a layer holds, as "A1=Gt2 B3=Cb1:2x2", where a large thing is named by its corner. */
static void
assert_layer (Fixture *fixture, GwLayer layer, const char *expected)
{
  const GwLevel *level = level_of (fixture);
  const GwCatalog *catalog = gw_editor_get_catalog (fixture->editor);
  char name[GW_CELL_NAME_SIZE], token[GW_TOKEN_SIZE];
  g_autoptr (GString) found = g_string_new (NULL);
  GwCells corners, strays;
  gw_level_find_blocks (level, catalog, layer, &corners, &strays);
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    GwThing thing = level->layers[layer][cell];
    if (thing != gw_layer_default (layer) && (!gw_thing_is_large (catalog, thing) || gw_cells_has (&corners, cell)))
      g_string_append_printf (found, "%s%s=%s", found->len > 0 ? " " : "", gw_cell_name (cell, name),
                              gw_token_format (catalog, layer, thing, token));
  }
  g_assert_cmpstr (found->str, ==, expected);
  g_assert_true (gw_editor_get_analysis (fixture->editor)->document->board_ok);
}

/* As "A1 B1 | C3 C4". */
static void
assert_paths (Fixture *fixture, const char *expected)
{
  const GwLevel *level = level_of (fixture);
  char name[GW_CELL_NAME_SIZE];
  g_autoptr (GString) found = g_string_new (NULL);
  for (int i = 0; i < level->n_conveyors; i++)
    for (int place = 0; place < level->conveyors[i].path.length; place++)
      g_string_append_printf (found, "%s%s",
                              place > 0 ? " "
                              : i > 0   ? " | "
                                        : "",
                              gw_cell_name (level->conveyors[i].path.cells[place], name));
  g_assert_cmpstr (found->str, ==, expected);
  g_assert_true (gw_editor_get_analysis (fixture->editor)->document->board_ok);
}

static GwPoint
at (const char *cell)
{
  return gw_cell_center (fixture_cell (cell));
}

static void
select_cells (Fixture *fixture, const char *one, const char *other)
{
  gw_editor_select (fixture->editor, gw_area_between (at (one), at (other)));
}

static void
click (Fixture *fixture, const char *cell)
{
  gw_editor_begin_stroke (fixture->editor, NULL, at (cell));
  gw_editor_end_stroke (fixture->editor);
}

static void
test_marks (Fixture *fixture, gconstpointer data)
{
  begin (fixture);
  fixture_paint (fixture, GW_LAYER_PIECES, "I1", "B1");
  fixture_paint (fixture, GW_LAYER_PIECES, "-", "C1");
  fixture_paint (fixture, GW_LAYER_MARKS, "Tm42", "A1 D1");
  assert_layer (fixture, GW_LAYER_MARKS, "A1=Tm42 C1=Tm42 D1=Tm42");
  assert_layer (fixture, GW_LAYER_PIECES, "B1=I1");

  fixture_paint (fixture, GW_LAYER_PIECES, "r*", "A1");
  assert_notice (fixture, NULL);
  fixture_paint (fixture, GW_LAYER_PIECES, "@", "C1");
  assert_notice (fixture, "Removed: 1 × timer");
  fixture_paint (fixture, GW_LAYER_PIECES, "Ck1", "D1");
  assert_layer (fixture, GW_LAYER_MARKS, "A1=Tm42");
}

static void
test_edges (Fixture *fixture, gconstpointer data)
{
  begin (fixture);
  fixture_stroke (fixture, NULL, fence, "A1 B1");
  fixture_paint (fixture, GW_LAYER_EDGES, "Gt2", "A1 B1 B2");
  assert_notice (fixture, "Removed: 1 fence");
  assert_layer (fixture, GW_LAYER_EDGES, "A1=Gt2");
  assert_layer (fixture, GW_LAYER_EDGES_BELOW, "B1=Gt2");
  g_autofree char *contents
      = gw_phrase_cell_contents (level_of (fixture), gw_editor_get_catalog (fixture->editor), fixture_cell ("B1"));
  g_assert_cmpstr (contents, ==, "B1: Random Piece · Gate, 2 hits, below · Gate, 2 hits, on the left");

  gw_board_turn (fixture->editor, GW_FLIP_HORIZONTAL);
  assert_layer (fixture, GW_LAYER_EDGES, "F1=Gt2");
  assert_layer (fixture, GW_LAYER_EDGES_BELOW, "F1=Gt2");
  gw_board_turn (fixture->editor, GW_TURN_RIGHT);
  assert_layer (fixture, GW_LAYER_EDGES, "F6=Gt2");
  assert_layer (fixture, GW_LAYER_EDGES_BELOW, "G6=Gt2");
  assert_notice (fixture, NULL);
  gw_board_resize (fixture->editor, GW_DOWN, -1);
  assert_layer (fixture, GW_LAYER_EDGES_BELOW, "");
  assert_notice (fixture, "Removed: 1 × gate");

  fixture_stroke (fixture, &gw_eraser_tool, fence, "F6 G6");
  assert_layer (fixture, GW_LAYER_EDGES, "F6=Gt2");
  fixture_stroke (fixture, &gw_eraser_tool, fixture_brush (fixture, GW_LAYER_EDGES, "Gt1"), "F6 G6");
  assert_layer (fixture, GW_LAYER_EDGES, "");

  gw_editor_set_symmetry (fixture->editor, GW_SYMMETRY_LEFT_RIGHT);
  fixture_stroke (fixture, &gw_rectangle_tool, fixture_brush (fixture, GW_LAYER_EDGES, "Gt3"), "A1 B1");
  assert_layer (fixture, GW_LAYER_EDGES, "B1=Gt3 E1=Gt3");
  assert_layer (fixture, GW_LAYER_EDGES_BELOW, "A1=Gt3 B1=Gt3 F1=Gt3 G1=Gt3");
}

static void
test_rectangles (Fixture *fixture, gconstpointer data)
{
  begin (fixture);
  g_autofree char *blank = g_strdup (fixture_text (fixture));
  fixture_paint (fixture, GW_LAYER_OVER, "Cu1:r:20", "C2 E5 A1");
  assert_layer (fixture, GW_LAYER_OVER, "A1=Cu1:3x2:r:20");
  gw_editor_undo (fixture->editor);
  g_assert_cmpstr (fixture_text (fixture), ==, blank);
  gw_editor_redo (fixture->editor);

  /* A click repeats the size, and keeps it on the board. */
  click (fixture, "G7");
  assert_layer (fixture, GW_LAYER_OVER, "A1=Cu1:3x2:r:20 E6=Cu1:3x2:r:20");
  fixture_paint (fixture, GW_LAYER_OVER, "C1", "F7");
  assert_layer (fixture, GW_LAYER_OVER, "A1=Cu1:3x2:r:20 F7=C1");
  assert_notice (fixture, "Removed: 1 × curtain");

  /* It says what it blocks, and so needs no piece beneath it. */
  fixture_paint (fixture, GW_LAYER_PIECES, "-", "A1");
  fixture_paint (fixture, GW_LAYER_PIECES, "Cb50", "B2 B4");
  fixture_paint (fixture, GW_LAYER_BURIED, "Tr1", "B4 D5");
  assert_layer (fixture, GW_LAYER_OVER, "A1=Cu1:3x2:r:20 F7=C1");
  assert_layer (fixture, GW_LAYER_PIECES, "A1=- B2=Cb50:1x3");

  /* The selection grows from layer to layer. */
  select_cells (fixture, "D5", "D5");
  gw_editor_turn (fixture->editor, GW_TURN_RIGHT);
  assert_layer (fixture, GW_LAYER_OVER, "D1=Cu1:2x3:r:20 F7=C1");
  assert_layer (fixture, GW_LAYER_PIECES, "E1=- B2=Cb50:3x1");
  assert_layer (fixture, GW_LAYER_BURIED, "A2=Tr1:2x3");

  fixture_paint (fixture, GW_LAYER_TERRAIN, "#", "B2");
  assert_notice (fixture, "Removed: 1 × cabinet, 1 × treasure");
  fixture_paint (fixture, GW_LAYER_BURIED, "Tr1", "A1 C3");
  assert_layer (fixture, GW_LAYER_BURIED, "");

  gw_editor_set_symmetry (fixture->editor, GW_SYMMETRY_LEFT_RIGHT);
  fixture_paint (fixture, GW_LAYER_UNDER, "Ru1", "A5 B7");
  assert_layer (fixture, GW_LAYER_UNDER, "A5=Ru1:2x3 F5=Ru1:2x3");
}

static void
test_erasing_from_the_top (Fixture *fixture, gconstpointer data)
{
  static const GwLayer layers[] = { GW_LAYER_OVER, GW_LAYER_MARKS, GW_LAYER_PIECES, GW_LAYER_UNDER, GW_LAYER_BURIED };
  static const char *const tokens[] = { "Cu1", "Tm3", "r", "J1", "Tr1" };
  begin (fixture);
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    fixture_paint (fixture, layers[i], tokens[i], "A1 B1");
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++) {
    g_assert_cmpint (gw_brush_pick (level_of (fixture), 0).layer, ==, layers[i]);
    fixture_stroke (fixture, &gw_eraser_tool, gw_layer_brush (GW_LAYER_TERRAIN, GW_FLOOR), "A1 B1 A1");
    assert_layer (fixture, layers[i], "");
  }
}

static void
test_parameters_stay_in_hand (Fixture *fixture, gconstpointer data)
{
  GwEditor *editor = fixture->editor;
  begin (fixture);
  GwBrush placed = fixture_brush (fixture, GW_LAYER_PIECES, "Cm1:<:#2.3");
  GwBrush fresh = gw_kind_brush (gw_editor_get_catalog (editor), gw_thing_kind (placed.value));
  gw_editor_set_symmetry (editor, GW_SYMMETRY_LEFT_RIGHT);
  fixture_stroke (fixture, &gw_brush_tool, placed, "A1");
  assert_layer (fixture, GW_LAYER_PIECES, "A1=Cm1:<:#2.3 G1=Cm1:>:#2.3");

  gw_board_pick (editor, (GwArea){ 6, 0, 1, 1 });
  gw_editor_turn (editor, GW_TURN_RIGHT);
  gw_editor_set_brush (editor, fence);
  g_assert_cmpuint (gw_editor_recall_brush (editor, fresh).value, ==,
                    fixture_brush (fixture, GW_LAYER_PIECES, "Cm1:v:#2.3").value);
  g_assert_cmpuint (
      gw_brush_with_hits (fixture_brush (fixture, GW_LAYER_PIECES, "Cb1:2x3"), gw_editor_get_catalog (editor), 120)
          .value,
      ==, fixture_brush (fixture, GW_LAYER_PIECES, "Cb99:2x3").value);

  /* What the library no longer allows is forgotten, and the obstacle stays in hand. */
  gw_editor_set_brush (editor, placed);
  gw_values_set (editor, GW_SCOPE_LIBRARY, "/obstacles/2/parameters", gw_json_literal ("[\"direction\"]"));
  g_assert_cmpuint (gw_editor_get_brush (editor).value, ==, fresh.value);
  g_assert_cmpuint (gw_editor_recall_brush (editor, fresh).value, ==, fresh.value);
}

static void
test_drawing_conveyors (Fixture *fixture, gconstpointer data)
{
  static const struct {
    const char *drag, *paths;
  } drags[] = {
    { "A1", "" },
    { "A1 D1 C1", "A1 B1 C1" },
    { "C1 C2", "A1 B1 C1 C2" },
    { "B1 A1", "C2 C1 B1 A1" },
    { "B1 A1 A2 C2 C1", "C2 C1 B1 A1 A2 B2" },
    { "C2 B2", "B2 A2 A1 B1 C1 C2" },
    { "B1 C1 D1", "C2 B2 A2 A1 B1 C1 D1" },
    { "C4 C2", "C4 C3 C2 B2 A2 A1 B1 C1 D1" },
    { "B3 B1", "C4 C3 C2 | B3 B2 B1 | A2 A1 | C1 D1" },
    { "C3 E3", "C4 C3 D3 E3 | B3 B2 B1 | A2 A1 | C1 D1" },
  };

  begin (fixture);
  for (gsize i = 0; i < G_N_ELEMENTS (drags); i++) {
    fixture_stroke (fixture, &gw_brush_tool, conveyor, drags[i].drag);
    assert_paths (fixture, drags[i].paths);
  }
  assert_notice (fixture, NULL);
  fixture_stroke (fixture, &gw_eraser_tool, conveyor, "B2");
  assert_paths (fixture, "C4 C3 D3 E3 | A2 A1 | C1 D1");
  assert_notice (fixture, "Removed: 1 conveyor");
}

static void
test_conveyor_tools (Fixture *fixture, gconstpointer data)
{
  begin (fixture);
  fixture_stroke (fixture, &gw_line_tool, conveyor, "A1 C3");
  assert_paths (fixture, "A1 B1 B2 C2 C3");
  gw_editor_undo (fixture->editor);
  fixture_paint (fixture, GW_LAYER_TERRAIN, "_", "B7");
  gw_editor_set_symmetry (fixture->editor, GW_SYMMETRY_LEFT_RIGHT);
  fixture_stroke (fixture, &gw_rectangle_tool, conveyor, "B2 A1");
  fixture_stroke (fixture, &gw_brush_tool, conveyor, "A7 E7");
  assert_paths (fixture, "B2 A2 A1 B1 | F2 G2 G1 F1 | A7 C7 D7 E7");
}

static void
test_cutting_conveyors (Fixture *fixture, gconstpointer data)
{
  GwEditor *editor = fixture->editor;
  begin (fixture);
  set (fixture, "/conveyors",
       "[{\"path\": \"B1 C1 C2 C3 B3 A3 A2 A1\", \"falls\": false}, {\"path\": \"A5 B5 C5 D5 E5\"}]");
  gw_board_resize (editor, GW_LEFT, -1);
  assert_paths (fixture, "A1 B1 B2 B3 A3 | A5 B5 C5 D5");
  assert_notice (fixture, "Removed: 4 cells of conveyors");
  gw_editor_undo (editor);

  fixture_paint (fixture, GW_LAYER_TERRAIN, "#", "C2");
  assert_notice (fixture, "Removed: 1 cell of a conveyor");
  fixture_paint (fixture, GW_LAYER_TERRAIN, "#", "A2");
  assert_paths (fixture, "C3 B3 A3 | A1 B1 C1 | A5 B5 C5 D5 E5");
  g_assert_false (level_of (fixture)->conveyors[1].falls);

  select_cells (fixture, "D5", "E5");
  gw_editor_shift_selection (editor, 0, 1);
  assert_paths (fixture, "C3 B3 A3 | A1 B1 C1 | A5 B5 C5 | D6 E6");
  gw_editor_shift_selection (editor, 0, -1);
  gw_board_turn (editor, GW_FLIP_VERTICAL);
  assert_paths (fixture, "C5 B5 A5 | A7 B7 C7 | A3 B3 C3 D3 E3");
}

static void
test_stamps (Fixture *fixture, gconstpointer data)
{
  begin (fixture);
  fixture_stroke (fixture, &gw_brush_tool, conveyor, "A1 E1");
  fixture_paint (fixture, GW_LAYER_BURIED, "Tr1:s2", "A1 C1");
  fixture_paint (fixture, GW_LAYER_MARKS, "Tm77", "C1");
  fixture_paint (fixture, GW_LAYER_EDGES, "Gt3", "A1 B1");
  set (fixture, "/spawn_rules", "[{\"what\": \"@\", \"cells\": [\"A1\"], \"every\": 3}]");
  select_cells (fixture, "B1", "B1");
  g_autofree char *text = gw_board_copy (fixture->editor);
  g_assert_true (gw_board_paste (fixture->editor, text, NULL));
  gw_editor_turn (fixture->editor, GW_TURN_RIGHT);
  click (fixture, "G5");
  assert_paths (fixture, "A1 B1 C1 D1 E1 | G4 G5 G6");
  assert_layer (fixture, GW_LAYER_BURIED, "A1=Tr1:3x1:s2 G4=Tr1:1x3:s2");
  assert_layer (fixture, GW_LAYER_MARKS, "C1=Tm77 G6=Tm77");
  assert_layer (fixture, GW_LAYER_EDGES_BELOW, "G4=Gt3");
  g_assert_cmpint (level_of (fixture)->n_spawn_rules, ==, 1);
}

static void
test_spawn_rules (Fixture *fixture, gconstpointer data)
{
  begin (fixture);
  set (fixture, "/spawn_rules",
       "[{\"what\": \"Cm1:<\", \"cells\": [\"A1\", \"B1\"], \"every\": 3}, {\"what\": \"r-\", \"mark\": \"Tm40\"}]");
  gw_board_turn (fixture->editor, GW_TURN_RIGHT);
  assert_value (fixture, "/spawn_rules/0/cells", "[\"G1\", \"G2\"]");
  assert_value (fixture, "/spawn_rules/0/what", "\"Cm1:^\"");
  assert_value (fixture, "/spawn_rules/1/what", "\"r|\"");
  assert_value (fixture, "/spawn_rules/1/mark", "\"Tm40\"");
  gw_editor_undo (fixture->editor);

  /* The heads of its columns, wherever they come to be. */
  gw_board_resize (fixture->editor, GW_UP, 2);
  assert_value (fixture, "/spawn_rules/0/cells", "[\"A1\", \"B1\"]");
  gw_board_resize (fixture->editor, GW_UP, -3);
  assert_value (fixture, "/spawn_rules/0/cells", "[\"A1\", \"B1\"]");

  gw_board_resize (fixture->editor, GW_LEFT, -1);
  assert_value (fixture, "/spawn_rules/0/cells", "[\"A1\"]");
  assert_notice (fixture, "Removed: 1 spawner of a spawn rule");
  /* Without cells it would be every spawner's. */
  fixture_paint (fixture, GW_LAYER_TERRAIN, "#", "A1");
  assert_notice (fixture, "Removed: 1 spawn rule");
  assert_value (fixture, "/spawn_rules/0/what", "\"r-\"");
}

static void
test_traits (Fixture *fixture, gconstpointer data)
{
  const GwSlot over = { GW_SLOT_CELL, GW_LAYER_OVER }, piece = { GW_SLOT_CELL, GW_LAYER_PIECES };
  GwEditor *editor = fixture->editor;
  begin (fixture);
  fixture_paint (fixture, GW_LAYER_OVER, "C1", "A2");
  fixture_paint (fixture, GW_LAYER_TERRAIN, "#", "G3");
  fixture_paint (fixture, GW_LAYER_OVER, "Cu1", "C2 D3");
  gw_trait_write (editor, over, GW_TRAIT_COLORS, 1 << GW_RED | 1 << GW_BLUE, NULL);
  gw_trait_write (editor, over, GW_TRAIT_COUNT, 999, NULL);
  assert_layer (fixture, GW_LAYER_OVER, "A2=C1 C2=Cu1:2x2:rb:999");
  g_assert_false (gw_trait_read (editor, over, GW_TRAIT_DIRECTION).applies);

  /* It grows between the chain and the wall, and shrinks around the selected cell. */
  g_assert_cmpint (gw_trait_read (editor, over, GW_TRAIT_WIDTH).most, ==, 5);
  gw_trait_write (editor, over, GW_TRAIT_WIDTH, 5, NULL);
  assert_layer (fixture, GW_LAYER_OVER, "A2=C1 B2=Cu1:5x2:rb:999");
  gw_trait_write (editor, over, GW_TRAIT_WIDTH, 2, NULL);
  gw_trait_write (editor, over, GW_TRAIT_HEIGHT, 1, NULL);
  click (fixture, "A7");
  assert_layer (fixture, GW_LAYER_OVER, "A2=C1 C3=Cu1:2x1:rb:999 A7=Cu1:2x1:rb:999");

  fixture_paint (fixture, GW_LAYER_PIECES, "Ck1", "E5");
  gw_trait_write (editor, piece, GW_TRAIT_HITS, 2, NULL);
  gw_trait_write (editor, piece, GW_TRAIT_CELL_HITS, 1, NULL);
  assert_layer (fixture, GW_LAYER_PIECES, "E5=Ck1");
  fixture_assert_token (fixture, GW_LAYER_PIECES, "F6", "Ck2");

  set (fixture, "/spawn_rules", "[{\"mark\": \"Tm9\"}]");
  gw_trait_write (editor, (GwSlot){ GW_SLOT_SPAWN_RULE, GW_LAYER_MARKS, 0 }, GW_TRAIT_HITS, 60, NULL);
  assert_value (fixture, "/spawn_rules/0/mark", "\"Tm60\"");
}

static gboolean
set_in_cell (Fixture *fixture, const char *pointer, const char *token)
{
  g_autoptr (GwJson) values = gw_values_copy (fixture->editor, GW_SCOPE_CELL);
  gw_values_put (values, pointer, gw_json_new_string (token));
  return gw_values_commit (fixture->editor, GW_SCOPE_CELL, values, NULL, NULL, NULL);
}

static void
test_cell_tokens (Fixture *fixture, gconstpointer data)
{
  begin (fixture);
  fixture_paint (fixture, GW_LAYER_PIECES, "Cb5", "F6 G7");
  g_assert_true (set_in_cell (fixture, "/pieces", "Cb70"));
  assert_layer (fixture, GW_LAYER_PIECES, "F6=Cb70:2x2");
  g_assert_false (set_in_cell (fixture, "/marks", "Tm3"));
  g_assert_false (set_in_cell (fixture, "/pieces", "Ck1"));
  g_assert_true (set_in_cell (fixture, "/pieces", "r"));
  g_assert_true (set_in_cell (fixture, "/edges_left", "Gt2"));
  assert_layer (fixture, GW_LAYER_PIECES, "G7=r");
  assert_layer (fixture, GW_LAYER_EDGES, "F7=Gt2");
}

static void
test_cover_objective (Fixture *fixture, gconstpointer data)
{
  GwEditor *editor = fixture->editor;
  begin (fixture);
  g_assert_false (gw_objective_is_offered (level_of (fixture), gw_editor_get_catalog (editor), GW_COVER));
  gw_values_set (editor, GW_SCOPE_LIBRARY, "/obstacles/3/rules",
                 gw_json_literal (
                     "[{\"on\": \"cleared\", \"do\": [{\"effect\": \"put\", \"what\": \"rug\", \"area\": \"row\"}]}]"));
  g_assert_true (gw_objective_is_offered (level_of (fixture), gw_editor_get_catalog (editor), GW_COVER));
  fixture_paint (fixture, GW_LAYER_UNDER, "Ru1", "D4");
  g_autoptr (GwLevel) level = gw_editor_begin_edit (editor);
  gw_objectives_add (level, gw_editor_get_catalog (editor));
  gw_level_file_apply (gw_editor_get_file (editor), level, NULL);
  assert_value (fixture, "/objectives/1", "{ \"type\": \"cover\", \"target\": \"rug\" }");
}

static void
test_quick_fixes (Fixture *fixture, gconstpointer data)
{
  static const struct {
    const char *pointer, *value;
    GwCode code;
    const char *label;
  } faults[] = {
    { "/conveyors", "[{\"path\": \"A1 B1\"}, {\"path\": \"B1 B2\"}]", GW_CODE_CELL_CONFLICT, "Remove Conveyor" },
    { "/conveyors", "[{\"path\": \"G1 H1\"}]", GW_CODE_REFERENCE_UNKNOWN, "Remove Conveyor" },
    { "/spawn_rules", "[{\"what\": \"Ck1\"}]", GW_CODE_FIELD_INVALID, "Remove Spawn Rule" },
    { "/spawn_rules", "[{\"what\": \"%%%%\"}]", GW_CODE_TOKEN_UNKNOWN, "Remove Spawn Rule" },
  };

  begin (fixture);
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    set (fixture, faults[i].pointer, faults[i].value);
    g_autoptr (GPtrArray) fixes
        = gw_quick_fixes_find (fixture->editor, GW_SCOPE_LEVEL, fixture_finding (fixture, faults[i].code));
    g_assert_cmpuint (fixes->len, ==, 1);
    g_assert_cmpstr (((GwQuickFix *) fixes->pdata[0])->label, ==, faults[i].label);
    gw_quick_fix_apply (fixes->pdata[0], fixture->editor);
    g_assert_null (fixture_finding (fixture, faults[i].code));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/mechanics/marks-ride-on-pieces", test_marks);
  fixture_add_test ("/mechanics/edges", test_edges);
  fixture_add_test ("/mechanics/rectangles-stay-whole", test_rectangles);
  fixture_add_test ("/mechanics/erasing-from-the-top", test_erasing_from_the_top);
  fixture_add_test ("/mechanics/parameters-stay-in-hand", test_parameters_stay_in_hand);
  fixture_add_test ("/mechanics/drawing-conveyors", test_drawing_conveyors);
  fixture_add_test ("/mechanics/conveyors-with-other-tools", test_conveyor_tools);
  fixture_add_test ("/mechanics/a-cut-conveyor-keeps-what-it-can", test_cutting_conveyors);
  fixture_add_test ("/mechanics/stamps", test_stamps);
  fixture_add_test ("/mechanics/spawn-rules-follow-their-cells", test_spawn_rules);
  fixture_add_test ("/mechanics/parameters-of-the-selected-obstacle", test_traits);
  fixture_add_test ("/mechanics/tokens-of-the-selected-cell", test_cell_tokens);
  fixture_add_test ("/mechanics/cover-objective", test_cover_objective);
  fixture_add_test ("/mechanics/quick-fixes", test_quick_fixes);
  return g_test_run ();
}
