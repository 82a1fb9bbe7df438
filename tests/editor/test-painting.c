#include "editor/model/objectives.h"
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
  g_assert_true (gw_level_has_fence (level_of (fixture), fixture_cell ("C3"), fixture_cell ("D3")));

  fixture_paint (fixture, GW_LAYER_TERRAIN, "#", "C3");
  fixture_assert_token (fixture, GW_LAYER_UNDER, "C3", ".");
  fixture_assert_token (fixture, GW_LAYER_OVER, "C3", ".");
  g_assert_cmpint (level_of (fixture)->n_portals, ==, 0);
  g_assert_false (gw_cells_any (level_of (fixture)->fence_right));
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

static GwBrush
random_brush (Fixture *fixture, GRand *random)
{
  static const char *const tokens[GW_N_LAYERS][8] = {
    { ".", ".", ".", ".", ".", ".", "_", "#" },       { "r", "-", ".*", "@", "$", "I3", "V1", "L2" },
    { "J1", "J2", "J3", "J1", "J2", "J3", ".", "." }, { "C1", "C2", "C3", "N1", "N2", "N3", ".", "." },
    { "v", "v", "v", "v", "v", "<", ">", "^" },
  };
  if (g_rand_int_range (random, 0, 3) == 0)
    return (GwBrush){ .kind = g_rand_int_range (random, GW_BRUSH_CURRENT, GW_BRUSH_EXIT + 1) };
  GwLayer layer = g_rand_int_range (random, 0, GW_N_LAYERS);
  return fixture_brush (fixture, layer, tokens[layer][g_rand_int_range (random, 0, 8)]);
}

static GwPoint
random_point (GRand *random)
{
  return (GwPoint){ g_rand_double_range (random, -1, 8), g_rand_double_range (random, -1, 8) };
}

static void
test_random_strokes (Fixture *fixture, gconstpointer data)
{
  GwLevelFile *file = gw_editor_get_file (fixture->editor);
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autofree char *first = g_strdup (fixture_text (fixture));
  int n_tools = 0;
  while (gw_tools[n_tools] != NULL)
    n_tools++;

  for (int i = 0; i < 400; i++) {
    gw_editor_set_brush (fixture->editor, random_brush (fixture, random));
    gw_editor_begin_stroke (fixture->editor, gw_tools[g_rand_int_range (random, 0, n_tools)], random_point (random));
    gw_editor_extend_stroke (fixture->editor, random_point (random));
    gw_editor_end_stroke (fixture->editor);

    const GPtrArray *findings = gw_editor_get_analysis (fixture->editor)->document->findings;
    g_assert_cmpstr (findings->len > 0 ? ((GwFinding *) findings->pdata[0])->message : NULL, ==, NULL);
  }

  g_autofree char *last = g_strdup (fixture_text (fixture));
  g_assert_cmpstr (last, !=, first);
  while (gw_level_file_can_undo (file))
    gw_editor_undo (fixture->editor);
  g_assert_cmpstr (fixture_text (fixture), ==, first);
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
  fixture_add_test ("/painting/random-strokes-leave-no-conflict-and-undo", test_random_strokes);
  return g_test_run ();
}
