/* The tools, symmetry, selections, stamps and the board's geometry, on the fixture's 7×7 level. */
#include "editor/model/state/board-edits.h"
#include "fixture.h"

static const GwBrush fence = { .kind = GW_BRUSH_FENCE };
static const GwBrush portal = { .kind = GW_BRUSH_PORTAL };
static const GwBrush current = { .kind = GW_BRUSH_CURRENT };
static const GwBrush spawner = { .kind = GW_BRUSH_SPAWNER };
static const GwBrush way_out = { .kind = GW_BRUSH_EXIT };

static const GwLevel *
level_of (Fixture *fixture)
{
  return gw_editor_get_level (fixture->editor);
}

static void
assert_where (Fixture *fixture, GwLayer layer, const char *token, const char *expected)
{
  GwThing value = fixture_brush (fixture, layer, token).value;
  GwCells cells = GW_NO_CELLS;
  gw_cells_foreach (cell, gw_area_cells (gw_level_area (level_of (fixture))))
    if (level_of (fixture)->layers[layer][cell] == value)
      gw_cells_add (&cells, cell);
  fixture_assert_cells (&cells, expected);
}

/* A key of the file, without its quotes and spaces. */
static void
assert_key (Fixture *fixture, const char *key, const char *expected)
{
  const GwJson *value = gw_json_member (gw_editor_get_analysis (fixture->editor)->document->root, key);
  g_autofree char *text = value != NULL ? gw_json_format_inline (value) : g_strdup ("");
  g_autoptr (GString) bare = g_string_new (text);
  g_string_replace (bare, "\"", "", 0);
  g_string_replace (bare, " ", "", 0);
  g_assert_cmpstr (bare->str, ==, expected);
}

static void
drag (Fixture *fixture, const GwTool *tool, GwPoint from, GwPoint to)
{
  gw_editor_begin_stroke (fixture->editor, tool, from);
  gw_editor_extend_stroke (fixture->editor, to);
  gw_editor_end_stroke (fixture->editor);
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

/* One of everything that turns, within A1 to C2. */
static void
paint_corner (Fixture *fixture)
{
  fixture_paint (fixture, GW_LAYER_PIECES, "r-", "A1");
  fixture_paint (fixture, GW_LAYER_GRAVITY, ">", "B1");
  fixture_stroke (fixture, NULL, fence, "B2 C2");
  fixture_stroke (fixture, NULL, portal, "A2 C1");
  fixture_stroke (fixture, NULL, spawner, "B2");
}

static void
test_line (Fixture *fixture, gconstpointer data)
{
  fixture_stroke (fixture, &gw_line_tool, fixture_brush (fixture, GW_LAYER_UNDER, "J1"), "A1 G1 D4");
  assert_where (fixture, GW_LAYER_UNDER, "J1", "A1 B2 C3 D4");
  gw_editor_begin_line (fixture->editor, at ("G4"));
  gw_editor_end_stroke (fixture->editor);
  assert_where (fixture, GW_LAYER_UNDER, "J1", "A1 B2 C3 D4 E4 F4 G4");

  gw_editor_set_brush (fixture->editor, fence);
  drag (fixture, &gw_line_tool, (GwPoint){ 1.2, 5.1 }, (GwPoint){ 3.4, 5.7 });
  assert_key (fixture, "fences", "[B5-B6,C5-C6,D5-D6]");
}

static void
test_rectangle (Fixture *fixture, gconstpointer data)
{
  fixture_stroke (fixture, &gw_rectangle_tool, fixture_brush (fixture, GW_LAYER_PIECES, "I2"), "C3 G7 B2");
  assert_where (fixture, GW_LAYER_PIECES, "I2", "B2 C2 B3 C3");
  fixture_stroke (fixture, &gw_rectangle_tool, current, "G5 E6");
  assert_where (fixture, GW_LAYER_GRAVITY, "<", "E5 F5 G5 E6 F6 G6");
  fixture_stroke (fixture, &gw_rectangle_tool, fence, "A7 B7");
  assert_key (fixture, "fences", "[A6-A7,B6-B7,B7-C7]");
}

static void
test_fill (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_TERRAIN, "#", "C1 C2");
  fixture_paint (fixture, GW_LAYER_UNDER, "J2", "A3");
  fixture_paint (fixture, GW_LAYER_PIECES, "I1", "B1");
  fixture_stroke (fixture, NULL, fence, "B2 B3");
  fixture_stroke (fixture, &gw_fill_tool, fixture_brush (fixture, GW_LAYER_UNDER, "J1"), "A1");
  assert_where (fixture, GW_LAYER_UNDER, "J1", "A1 B1 A2 B2");
}

static void
test_spreader_cap (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_PIECES, "V1", "A1");
  assert_key (fixture, "spread", "{venom:{cap:11}}");
  fixture_paint (fixture, GW_LAYER_PIECES, "V1", "B1");
  assert_key (fixture, "spread", "{venom:{cap:11}}");
  fixture_stroke (fixture, &gw_rectangle_tool, fixture_brush (fixture, GW_LAYER_PIECES, "V1"), "A1 G2");
  assert_key (fixture, "spread", "{venom:{cap:22}}");
}

static void
test_symmetry (Fixture *fixture, gconstpointer data)
{
  gw_editor_set_symmetry (fixture->editor, GW_SYMMETRY_BOTH);
  fixture_paint (fixture, GW_LAYER_TERRAIN, "_", "A1");
  assert_where (fixture, GW_LAYER_TERRAIN, "_", "A1 G1 A7 G7");
  fixture_stroke (fixture, NULL, fence, "B2 C2");
  assert_key (fixture, "fences", "[B2-C2,E2-F2,B6-C6,E6-F6]");

  gw_editor_set_symmetry (fixture->editor, GW_SYMMETRY_LEFT_RIGHT);
  fixture_stroke (fixture, NULL, current, "B4 D4");
  assert_where (fixture, GW_LAYER_GRAVITY, ">", "B4 C4 D4");
  assert_where (fixture, GW_LAYER_GRAVITY, "<", "E4 F4");
  fixture_stroke (fixture, NULL, portal, "A6 B1");
  fixture_stroke (fixture, NULL, portal, "C5 E5");
  assert_key (fixture, "portals", "[{from:G6,to:F1},{from:A6,to:B1},{from:C5,to:E5}]");

  gw_editor_set_symmetry (fixture->editor, GW_SYMMETRY_TOP_BOTTOM);
  fixture_paint (fixture, GW_LAYER_GRAVITY, "v", "D1");
  assert_where (fixture, GW_LAYER_GRAVITY, "^", "D7");
  fixture_stroke (fixture, &gw_eraser_tool, fixture_brush (fixture, GW_LAYER_TERRAIN, "_"), "A1");
  assert_where (fixture, GW_LAYER_TERRAIN, "_", "G1 G7");
}

static void
test_cancel_and_preview (Fixture *fixture, gconstpointer data)
{
  gw_editor_set_brush (fixture->editor, fixture_brush (fixture, GW_LAYER_UNDER, "J1"));
  gw_editor_set_symmetry (fixture->editor, GW_SYMMETRY_BOTH);
  g_autoptr (GwLevel) promised = gw_editor_preview (fixture->editor, at ("B2"), FALSE);
  gw_editor_begin_stroke (fixture->editor, NULL, at ("B2"));
  assert_where (fixture, GW_LAYER_UNDER, "J1", "B2 F2 B6 F6");
  g_assert_cmpmem (promised->layers, sizeof promised->layers, level_of (fixture)->layers, sizeof promised->layers);
  gw_editor_cancel_stroke (fixture->editor);
  g_assert_false (gw_level_file_is_modified (gw_editor_get_file (fixture->editor)));
  g_assert_false (gw_level_file_can_undo (gw_editor_get_file (fixture->editor)));
}

static void
test_move (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_PIECES, "I1", "A1 B1");
  fixture_paint (fixture, GW_LAYER_PIECES, "K1", "D4");
  fixture_stroke (fixture, NULL, portal, "G7 A1");
  fixture_stroke (fixture, NULL, fence, "B1 B2");
  g_autofree char *before = g_strdup (fixture_text (fixture));

  drag (fixture, &gw_select_tool, at ("B1"), (GwPoint){ -2, -1 });
  drag (fixture, &gw_select_tool, at ("A1"), at ("D4"));
  assert_where (fixture, GW_LAYER_PIECES, "K1", "");
  gw_editor_shift_selection (fixture->editor, 9, 0);
  assert_where (fixture, GW_LAYER_PIECES, "I1", "G4");
  gw_editor_shift_selection (fixture->editor, -1, 1);
  assert_where (fixture, GW_LAYER_PIECES, "I1", "F5 G5");
  assert_where (fixture, GW_LAYER_PIECES, "K1", "D4");
  assert_key (fixture, "portals", "[{from:G7,to:F5}]");
  assert_key (fixture, "fences", "[G5-G6]");

  for (int i = 0; i < 3; i++)
    gw_editor_undo (fixture->editor);
  g_assert_cmpstr (fixture_text (fixture), ==, before);
  g_assert_cmpint (gw_editor_get_selection (fixture->editor).width, ==, 0);
  drag (fixture, &gw_move_tool, at ("C3"), at ("D3"));
  assert_where (fixture, GW_LAYER_PIECES, "I1", "B1 C1");
}

static void
test_turn_selection (Fixture *fixture, gconstpointer data)
{
  paint_corner (fixture);
  g_autofree char *before = g_strdup (fixture_text (fixture));
  select_cells (fixture, "A1", "C2");
  gw_editor_turn (fixture->editor, GW_TURN_RIGHT);
  assert_where (fixture, GW_LAYER_PIECES, "r|", "B1");
  assert_where (fixture, GW_LAYER_GRAVITY, "<", "A1 B1 A2 A3 B3");
  assert_key (fixture, "fences", "[A2-A3]");
  assert_key (fixture, "portals", "[{from:A1,to:B3}]");
  assert_key (fixture, "spawners", "[{cell:A2}]");
  for (int i = 0; i < 3; i++)
    gw_editor_turn (fixture->editor, GW_TURN_RIGHT);
  g_assert_cmpstr (fixture_text (fixture), ==, before);

  /* Cells without painted gravity go on falling down. */
  fixture_paint (fixture, GW_LAYER_UNDER, "J1", "E5");
  select_cells (fixture, "E5", "G7");
  gw_editor_turn (fixture->editor, GW_FLIP_VERTICAL);
  assert_where (fixture, GW_LAYER_UNDER, "J1", "E7");
  assert_where (fixture, GW_LAYER_GRAVITY, "^", "");
}

static void
test_stamp (Fixture *fixture, gconstpointer data)
{
  paint_corner (fixture);
  gw_board_pick (fixture->editor, (GwArea){ 0, 0, 3, 2 });
  gw_editor_turn (fixture->editor, GW_FLIP_HORIZONTAL);
  drag (fixture, NULL, at ("B5"), at ("E5"));
  assert_where (fixture, GW_LAYER_PIECES, "r-", "A1 C4 F4");
  assert_where (fixture, GW_LAYER_GRAVITY, "<", "B4 E4");
  assert_key (fixture, "fences", "[B2-C2,A5-B5,D5-E5]");
  assert_key (fixture, "portals", "[{from:A2,to:C1},{from:C5,to:A4},{from:F5,to:D4}]");

  fixture_paint (fixture, GW_LAYER_UNDER, "J1", "F1");
  gw_board_pick (fixture->editor, (GwArea){ 5, 0, 2, 1 });
  drag (fixture, &gw_rectangle_tool, at ("B7"), at ("F7"));
  assert_where (fixture, GW_LAYER_UNDER, "J1", "F1 B7 D7 F7");
}

static void
test_clipboard (Fixture *fixture, gconstpointer data)
{
  paint_corner (fixture);
  fixture_paint (fixture, GW_LAYER_PIECES, "V1", "C2");
  fixture_stroke (fixture, NULL, way_out, "B1");
  select_cells (fixture, "A1", "C2");
  g_autofree char *text = gw_board_copy (fixture->editor);
  gw_board_clear (fixture->editor);
  assert_where (fixture, GW_LAYER_PIECES, "r-", "");
  assert_key (fixture, "portals", "");

  fixture_open (fixture, "two.json");
  g_assert_true (gw_board_paste (fixture->editor, text, NULL));
  drag (fixture, NULL, at ("E4"), at ("E4"));
  assert_where (fixture, GW_LAYER_PIECES, "r-", "D3");
  assert_key (fixture, "portals", "[{from:D4,to:F3}]");
  assert_key (fixture, "fences", "[E4-F4]");
  assert_key (fixture, "spawners", "[{cell:E4}]");
  assert_key (fixture, "exits", "[E3,A7,B7,C7,D7,E7,F7,G7]");
  assert_key (fixture, "spread", "{venom:{cap:11}}");

  g_assert_true (gw_board_paste (fixture->editor, fixture_text (fixture), NULL));
  g_assert_cmpint (gw_editor_get_stamp (fixture->editor)->level->width, ==, 7);
}

static void
test_bad_clipboard (Fixture *fixture, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "", "holds no cells" },
    { "Dear diary", "holds no cells" },
    { "[1]", "holds no cells" },
    { "{\"board\": {}}", "Cannot paste" },
    { "{\"board\": {\"terrain\": [\". .\"], \"under\": [\"Hn2 .\"]}}", "Hn2" },
    { "{\"board\": {\"terrain\": [\". .\"], \"under\": [\".\"]}}", "Cannot paste" },
    { "{\"board\": {\"terrain\": [\". #\"]}, \"exits\": [\"B1\"]}", "B1 is a wall" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_test_message ("%s", cases[i][0]);
    g_assert_false (gw_board_paste (fixture->editor, cases[i][0], &error));
    g_assert_nonnull (strstr (error->message, cases[i][1]));
  }
  g_assert_null (gw_editor_get_stamp (fixture->editor));
}

static void
test_turn_board (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, "one.json",
                 "{\"format\": 1, \"board\": {\"terrain\": [\". . .\", \". . _\"]}, \"exits\": [\"A2\"],"
                 " \"portals\": [{\"from\": \"B2\", \"to\": \"C1\", \"hue\": 3}],"
                 " \"spawners\": [{\"cell\": \"A1\", \"queue\": \"r- b\", \"sound\": \"pop\"}]}");
  fixture_open (fixture, "one.json");
  gw_board_turn (fixture->editor, GW_TURN_LEFT);
  g_assert_cmpint (level_of (fixture)->height, ==, 3);
  assert_where (fixture, GW_LAYER_TERRAIN, "_", "B1");
  fixture_assert_token (fixture, GW_LAYER_GRAVITY, "A1", ">");
  assert_key (fixture, "exits", "[B3]");
  assert_key (fixture, "portals", "[{from:B2,to:A1,hue:3}]");
  assert_key (fixture, "spawners", "[{cell:A3,queue:r|b,sound:pop}]");
}

static void
test_resize (Fixture *fixture, gconstpointer data)
{
  paint_corner (fixture);
  drag (fixture, &gw_resize_tool, (GwPoint){ 3.5, -0.7 }, (GwPoint){ 4, -2.6 });
  g_assert_cmpint (level_of (fixture)->height, ==, 9);
  assert_where (fixture, GW_LAYER_GRAVITY, ">", "B1 B2 B3");
  assert_key (fixture, "portals", "[{from:A4,to:C3}]");

  gw_board_resize (fixture->editor, GW_LEFT, -1);
  assert_key (fixture, "portals", "");
  assert_key (fixture, "fences", "[A4-B4]");
  gw_board_resize (fixture->editor, GW_RIGHT, -99);
  g_assert_cmpint (level_of (fixture)->width, ==, 1);
  assert_key (fixture, "fences", "");
  gw_board_resize (fixture->editor, GW_DOWN, 99);
  g_assert_cmpint (level_of (fixture)->height, ==, GW_SIDE);
  assert_key (fixture, "spawners", "[{cell:A4}]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/tools/line", test_line);
  fixture_add_test ("/tools/rectangle", test_rectangle);
  fixture_add_test ("/tools/fill", test_fill);
  fixture_add_test ("/tools/spreader-gets-a-cap", test_spreader_cap);
  fixture_add_test ("/tools/symmetry", test_symmetry);
  fixture_add_test ("/tools/cancel-and-preview", test_cancel_and_preview);
  fixture_add_test ("/tools/move", test_move);
  fixture_add_test ("/tools/turn-selection", test_turn_selection);
  fixture_add_test ("/tools/stamp", test_stamp);
  fixture_add_test ("/tools/clipboard", test_clipboard);
  fixture_add_test ("/tools/bad-clipboard", test_bad_clipboard);
  fixture_add_test ("/tools/turn-board", test_turn_board);
  fixture_add_test ("/tools/resize", test_resize);
  return g_test_run ();
}
