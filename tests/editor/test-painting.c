#include "editor/model/analysis/overlay-cells.h"
#include "editor/model/forms/objectives.h"
#include "editor/model/state/board-edits.h"
#include "fixture.h"

static const GwLevel *
level_of (Fixture *fixture)
{
  return gw_editor_get_level (fixture->editor);
}

static void
test_stroke_is_one_step (Fixture *fixture, gconstpointer data)
{
  g_autofree char *before = g_strdup (fixture_text (fixture));
  fixture_paint (fixture, GW_LAYER_UNDER, "J2", "A7 G7");
  fixture_assert_token (fixture, GW_LAYER_UNDER, "D7", "J2");
  g_assert_nonnull (strstr (fixture_text (fixture), "0.10"));
  gw_editor_undo (fixture->editor);
  g_assert_cmpstr (fixture_text (fixture), ==, before);
}

static void
test_idle_stroke (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_TERRAIN, ".", "A1 C1");
  g_assert_false (gw_level_file_is_modified (gw_editor_get_file (fixture->editor)));
}

static void
test_wall_clears_the_cell (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_UNDER, "J1", "C3");
  fixture_paint (fixture, GW_LAYER_OVER, "C1", "C3");
  fixture_stroke (fixture, NULL, (GwBrush){ .kind = GW_BRUSH_PORTAL }, "A7 C3");
  fixture_stroke (fixture, NULL, (GwBrush){ .kind = GW_BRUSH_FENCE }, "C3 D3");
  g_assert_cmpint (gw_level_portal_to (level_of (fixture), fixture_cell ("A7")), ==, fixture_cell ("C3"));
  g_assert_cmpint (level_of (fixture)->n_portals, ==, 1);
  g_assert_true (gw_edges_has (&level_of (fixture)->fences, fixture_cell ("C3"), fixture_cell ("D3")));

  fixture_paint (fixture, GW_LAYER_TERRAIN, "#", "C3");
  fixture_assert_token (fixture, GW_LAYER_UNDER, "C3", ".");
  fixture_assert_token (fixture, GW_LAYER_OVER, "C3", ".");
  g_assert_cmpint (level_of (fixture)->n_portals, ==, 0);
  g_assert_false (gw_cells_any (level_of (fixture)->fences.right));
}

static void
test_special_keeps_color (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_PIECES, "r", "B2");
  fixture_paint (fixture, GW_LAYER_PIECES, ".*", "B2 C2");
  fixture_assert_token (fixture, GW_LAYER_PIECES, "B2", "r*");
  fixture_assert_token (fixture, GW_LAYER_PIECES, "C2", ".*");
}

static void
test_current (Fixture *fixture, gconstpointer data)
{
  fixture_stroke (fixture, NULL, (GwBrush){ .kind = GW_BRUSH_CURRENT }, "A4 C4 C2");
  fixture_assert_token (fixture, GW_LAYER_GRAVITY, "B4", ">");
  fixture_assert_token (fixture, GW_LAYER_GRAVITY, "C4", "^");
  fixture_assert_token (fixture, GW_LAYER_GRAVITY, "C2", "^");
}

static void
test_implied_spawners_and_exits (Fixture *fixture, gconstpointer data)
{
  fixture_stroke (fixture, &gw_eraser_tool, (GwBrush){ .kind = GW_BRUSH_SPAWNER }, "A1 B1");
  fixture_stroke (fixture, &gw_brush_tool, (GwBrush){ .kind = GW_BRUSH_EXIT }, "D4");
  const GwPlan *plan = gw_editor_get_analysis (fixture->editor)->plan;
  g_assert_cmpint (gw_cells_count (plan->spawner_cells), ==, 5);
  g_assert_cmpint (gw_cells_first (plan->spawner_cells), ==, fixture_cell ("C1"));
  g_assert_cmpint (gw_cells_count (plan->exits), ==, 8);
}

static void
test_suggested_objective (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_UNDER, "J1", "D4");
  g_autoptr (GwLevel) level = gw_level_copy (level_of (fixture));
  const GwCatalog *catalog = gw_editor_get_catalog (fixture->editor);
  gw_objectives_add (level, catalog);
  gw_objectives_add (level, catalog);
  gw_objectives_remove (level, 0);
  g_assert_cmpint (level->objectives[0].type, ==, GW_CLEAR);
  g_assert_cmpstr (gw_target_word (catalog, level->objectives[0].target), ==, "jelly");
  g_assert_cmpstr (gw_target_word (catalog, level->objectives[1].target), ==, "yellow");
}

static void
test_flow_insight (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_TERRAIN, "#", "A3");
  fixture_paint (fixture, GW_LAYER_PIECES, "$", "G6");
  fixture_paint (fixture, GW_LAYER_UNDER, "J1", "D4");
  fixture_stroke (fixture, NULL, (GwBrush){ .kind = GW_BRUSH_PORTAL }, "G7 A6");
  const GwPlan *plan = gw_editor_get_analysis (fixture->editor)->plan;
  GwCells cells;
  gw_overlay_cells_slide_targets (plan, &plan->drawn, &cells);
  fixture_assert_cells (&cells, "A4");
  gw_overlay_cells_feed (plan, &plan->drawn, fixture_cell ("A5"), &cells);
  fixture_assert_cells (&cells, "B1 B2 B3 A4");
  gw_overlay_cells_drain (plan, fixture_cell ("G6"), &cells);
  fixture_assert_cells (&cells, "A6 A7 G7");
  gw_overlay_cells_item_routes (plan, &plan->drawn, &cells);
  fixture_assert_cells (&cells, "A6 G6 A7 G7");
  gw_overlay_cells_counting (plan, &plan->drawn, &(GwObjective){ GW_CLEAR, gw_target_find (&plan->catalog, "jelly") },
                             &cells);
  fixture_assert_cells (&cells, "D4");
}

static void
test_reach_insight (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_TERRAIN, "#", "A6 B6 B7");
  fixture_paint (fixture, GW_LAYER_PIECES, "S1", "D4");
  fixture_paint (fixture, GW_LAYER_PIECES, "V1", "G1");
  const GwAnalysis *analysis = gw_editor_get_analysis (fixture->editor);
  GwOutOfReach out = gw_overlay_cells_out_of_reach (analysis->plan, analysis->reach);
  fixture_assert_cells (&out.blast_only, "D4 A7");
  fixture_assert_cells (&out.unreached, "");

  int venom = gw_catalog_find_name (gw_editor_get_catalog (fixture->editor), "venom");
  g_autoptr (GwLevel) level = gw_level_copy (level_of (fixture));
  level->options.specials = 0;
  gw_options_given (&level->options, specials) = true;
  level->spread[venom].cap = 3;
  gw_level_file_apply (gw_editor_get_file (fixture->editor), level, NULL);
  analysis = gw_editor_get_analysis (fixture->editor);
  out = gw_overlay_cells_out_of_reach (analysis->plan, analysis->reach);
  fixture_assert_cells (&out.unreached, "D4 A7");
  GwCells cells;
  gw_overlay_cells_spread (analysis->plan, analysis->reach, &analysis->plan->drawn, venom, &cells);
  fixture_assert_cells (&cells, "E1 F1 G1 F2 G2 G3");
}

static GwBrush
random_brush (Fixture *fixture, GRand *random)
{
  static const char *const tokens[GW_N_LAYERS][8] = {
    [GW_LAYER_TERRAIN] = { ".", ".", ".", ".", ".", ".", "_", "#" },
    [GW_LAYER_PIECES] = { "r", "-", ".*", "@", "$", "I3", "V1", "L2" },
    [GW_LAYER_UNDER] = { "J1", "J2", "J3", "J1", "J2", "Ru1:2x1", ".", "." },
    [GW_LAYER_OVER] = { "C1", "C2", "N1", "N3", "Cu1:2x2:rg:7", "Ne2:1x2", ".", "." },
    [GW_LAYER_MARKS] = { "Tm1", "Tm42", "Tm99", "Tm5", "Tm1", "Tm9", ".", "." },
    [GW_LAYER_BURIED] = { "Tr1", "Tr1:2x3", "Tr1:s2", "Tr1:3x1:s2", "Tr1", "Tr1", ".", "." },
    [GW_LAYER_EDGES] = { "Gt1", "Gt2", "Gt3", "Gt1", "Gt2", "Gt3", ".", "." },
    /* No brush has this layer, so its turn goes to more of `pieces`. */
    [GW_LAYER_EDGES_BELOW] = { "Cb40", "Cb3:2x3", "Ck1", "Ck2", "Cm1:<", "Cm1:#2.3", "-", "b" },
    [GW_LAYER_GRAVITY] = { "v", "v", "v", "v", "v", "<", ">", "^" },
  };
  if (g_rand_int_range (random, 0, 3) == 0)
    return (GwBrush){ .kind = g_rand_int_range (random, GW_BRUSH_CURRENT, GW_BRUSH_CONVEYOR + 1) };
  GwLayer layer = g_rand_int_range (random, 0, GW_N_LAYERS);
  return fixture_brush (fixture, layer == GW_LAYER_EDGES_BELOW ? GW_LAYER_PIECES : layer,
                        tokens[layer][g_rand_int_range (random, 0, 8)]);
}

static int
below (GRand *random, int limit)
{
  return g_rand_int_range (random, 0, limit);
}

static GwPoint
random_point (GwEditor *editor, GRand *random)
{
  const GwLevel *level = gw_editor_get_level (editor);
  double x = g_rand_double_range (random, -1, level->width + 1);
  return (GwPoint){ x, g_rand_double_range (random, -1, level->height + 1) };
}

static GwArea
random_area (GwEditor *editor, GRand *random)
{
  GwPoint corner = random_point (editor, random);
  return gw_area_between (corner, random_point (editor, random));
}

static void
random_stroke (GwEditor *editor, GRand *random)
{
  int n_tools = 1;
  while (gw_tools[n_tools] != NULL)
    n_tools++;
  gw_editor_set_symmetry (editor, below (random, GW_SYMMETRY_BOTH + 1));
  gw_editor_set_tool (editor, gw_tools[below (random, n_tools)]);
  if (below (random, 8) == 0)
    gw_editor_begin_line (editor, random_point (editor, random));
  else
    gw_editor_begin_stroke (editor, NULL, random_point (editor, random));
  gw_editor_extend_stroke (editor, random_point (editor, random));
  (below (random, 20) == 0 ? gw_editor_cancel_stroke : gw_editor_end_stroke) (editor);
}

static void
random_paste (GwEditor *editor, GRand *random)
{
  gw_editor_select (editor, random_area (editor, random));
  g_autofree char *text = gw_board_copy (editor);
  g_autoptr (GError) error = NULL;
  if (below (random, 2) == 0)
    gw_board_clear (editor);
  if (text != NULL)
    gw_board_paste (editor, text, &error);
  g_assert_no_error (error);
  gw_editor_turn (editor, below (random, 4));
  random_stroke (editor, random);
}

static void
random_field (GwEditor *editor, GRand *random)
{
  g_autoptr (GwLevel) level = gw_level_copy (gw_editor_get_level (editor));
  level->budget.amount = 1 + below (random, 60);
  gw_level_set_name (level, below (random, 2) ? "“Ünïcode” \\ \"\n" : NULL);
  int cell = gw_point_cell (random_point (editor, random), level);
  if (gw_level_is_floor (level, cell) && level->n_spawn_rules < 3)
    gw_key_append (gw_keys_find (gw_level_key.keys, "spawn_rules"), level,
                   &(GwSpawnRule){ .what = GW_THING_RAINBOW, .cells = gw_cells_of (cell), .every = 3 });
  if (level->n_objectives > 2)
    gw_objectives_remove (level, below (random, level->n_objectives));
  else
    gw_objectives_add (level, gw_editor_get_catalog (editor));
  gw_level_file_apply (gw_editor_get_file (editor), level, NULL);
}

static void
random_edit (Fixture *fixture, GRand *random)
{
  GwEditor *editor = fixture->editor;
  GwDirection side = below (random, GW_N_DIRECTIONS);
  int length = side % 2 ? gw_editor_get_level (editor)->width : gw_editor_get_level (editor)->height;
  switch (below (random, 14)) {
  case 0:
    gw_board_resize (editor, side, 1 + below (random, 8) - length);
    break;
  case 1:
    gw_board_turn (editor, below (random, 4));
    break;
  case 2:
    gw_editor_select (editor, random_area (editor, random));
    gw_editor_turn (editor, below (random, 4));
    gw_editor_shift_selection (editor, (int) side - 1, below (random, 3) - 1);
    break;
  case 3:
    random_paste (editor, random);
    break;
  case 4:
    random_field (editor, random);
    break;
  default:
    gw_editor_set_brush (editor, random_brush (fixture, random));
    random_stroke (editor, random);
  }
}

static void
test_random_edits (Fixture *fixture, gconstpointer data)
{
  fixture_add_mechanics (fixture);
  GwLevelFile *file = gw_editor_get_file (fixture->editor);
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autofree char *first = fixture_read (fixture, "one.json");
  for (int i = 0; i < 3200; i++) {
    random_edit (fixture, random);
    const GPtrArray *findings = gw_editor_get_analysis (fixture->editor)->document->findings;
    g_assert_cmpstr (findings->len > 0 ? ((GwFinding *) findings->pdata[0])->message : NULL, ==, NULL);
  }
  g_assert_true (gw_level_file_save (file, NULL));
  g_autofree char *last = fixture_read (fixture, "one.json");

  int steps = 0;
  for (; gw_level_file_can_undo (file); steps++)
    gw_editor_undo (fixture->editor);
  g_assert_cmpint (steps, >=, 2000);
  g_assert_true (gw_level_file_save (file, NULL));
  g_autofree char *restored = fixture_read (fixture, "one.json");
  g_assert_cmpstr (restored, ==, first);
  while (gw_level_file_can_redo (file))
    gw_editor_redo (fixture->editor);
  g_assert_cmpstr (fixture_text (fixture), ==, last);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/painting/stroke-is-one-step", test_stroke_is_one_step);
  fixture_add_test ("/painting/idle-stroke-changes-nothing", test_idle_stroke);
  fixture_add_test ("/painting/wall-clears-the-cell", test_wall_clears_the_cell);
  fixture_add_test ("/painting/special-keeps-color", test_special_keeps_color);
  fixture_add_test ("/painting/gravity-follows-the-stroke", test_current);
  fixture_add_test ("/painting/implied-spawners-and-exits", test_implied_spawners_and_exits);
  fixture_add_test ("/painting/suggested-objective", test_suggested_objective);
  fixture_add_test ("/painting/overlays-follow-the-flow", test_flow_insight);
  fixture_add_test ("/painting/overlays-follow-the-reach", test_reach_insight);
  fixture_add_test ("/painting/random-edits-leave-no-conflict-and-undo", test_random_edits);
  return g_test_run ();
}
