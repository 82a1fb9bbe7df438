/* Reading and writing lose nothing, whatever is edited in between. */
#include "keys/transform.h"
#include "support/levels.h"
#include "support/property.h"

static GwDocument *
read_clean (Sample *sample, const char *text)
{
  GwDocument *document = gw_document_parse (text, sample->settings);
  if (document->findings->len > 0)
    g_error ("%s\n%s", text, ((GwFinding *) document->findings->pdata[0])->message);
  return document;
}

static void
assert_canonical (const GwDocument *document)
{
  g_autofree char *again = gw_document_write (document, document->level);
  g_assert_cmpstr (document->text, ==, again);
}

static void
survives_writing (Sample *sample)
{
  g_autoptr (GwDocument) document = read_clean (sample, sample->text);
  levels_assert_same (sample->level, document->level);
  assert_canonical (document);

  g_autofree char *one_line = gw_json_format_inline (document->root);
  g_autoptr (GwDocument) squeezed = read_clean (sample, one_line);
  g_autofree char *restored = gw_document_write (squeezed, squeezed->level);
  g_assert_cmpstr (sample->text, ==, restored);

  g_autofree char *library_text = gw_settings_write (sample->settings, NULL, NULL);
  g_autoptr (GwSettings) library = gw_settings_parse (GW_LIBRARY_FILE, library_text);
  g_autofree char *library_again = gw_settings_write (library, NULL, NULL);
  g_assert_cmpstr (library_text, ==, library_again);
  levels_assert_same_catalog (&sample->settings->catalog, &library->catalog);
  g_assert_cmpint (sample->settings->n_sets, ==, library->n_sets);
  for (int n = 0; n < library->n_sets; n++)
    g_assert_false (gw_special_sets_differ (&sample->settings->sets[n], &library->sets[n]));
  /* Those of other games do not have their keys in the writer's order. */
  g_assert_true (sample->style != SAMPLE_ANY || gw_json_equal (sample->settings->root, library->root));
}

static void
test_round_trip (void)
{
  property_run (survives_writing, 200, SAMPLE_SPECIALS);
  property_run (survives_writing, 200, SAMPLE_MECHANICS);
  property_run (survives_writing, 100, SAMPLE_CRAMPED_MECHANICS);
  property_run (survives_writing, 500, SAMPLE_OTHER);
  property_run (survives_writing, 500, SAMPLE_ANY);
}

static void
survives_turning (Sample *sample)
{
  const GwCatalog *catalog = &sample->settings->catalog;
  g_autoptr (GwLevel) level = gw_level_copy (sample->level);
  GwTurn turn = sample_between (sample, GW_FLIP_HORIZONTAL, GW_TURN_LEFT);
  for (int n = 0; n < 4; n++) {
    gw_level_turn (level, turn);
    g_autofree char *text = gw_level_write (level, catalog);
    g_autoptr (GwDocument) document = read_clean (sample, text);
    for (int target = 0; target < GW_TARGET_OBSTACLE + catalog->n_kinds; target++)
      g_assert_cmpint (gw_level_count_things (document->level, catalog, target), ==,
                       gw_level_count_things (sample->level, catalog, target));
  }
  levels_assert_same (sample->level, level);
}

static void
test_turning (void)
{
  property_run (survives_turning, 60, SAMPLE_SPECIALS);
  property_run (survives_turning, 200, SAMPLE_MECHANICS);
}

/* Each edit changes one part of a level to what another level has there, and leaves it valid. */

static void
edit_labels (Sample *sample, GwLevel *level, const GwLevel *other)
{
  gw_level_set_name (level, other->name);
  gw_level_set_notes (level, other->notes);
  level->role = other->role;
  level->locked = other->locked;
  level->seed = other->seed;
  level->randomness = other->randomness;
}

static void
edit_goal (Sample *sample, GwLevel *level, const GwLevel *other)
{
  level->budget = other->budget;
  level->ends = other->ends;
  level->stars = other->stars;
  level->expected = other->expected;
}

static void
edit_objectives (Sample *sample, GwLevel *level, const GwLevel *other)
{
  int n = sample_between (sample, 0, level->n_objectives - 1);
  int origin = level->objectives[n].origin;
  if (level->n_objectives > 1 && sample_chance (sample, 50)) {
    level->objectives[n] = level->objectives[--level->n_objectives];
  } else if (level->n_objectives < GW_MAX_OBJECTIVES && sample_chance (sample, 50)) {
    level->objectives[level->n_objectives++] = level->objectives[n];
    level->objectives[n] = other->objectives[0];
  } else {
    level->objectives[n] = other->objectives[0];
    level->objectives[n].origin = origin;
  }
}

static void
edit_drops (Sample *sample, GwLevel *level, const GwLevel *other)
{
  memcpy (level->drops.weight, other->drops.weight, GW_N_COLORS * sizeof (double));
  level->drops.weight[sample_between (sample, 0, GW_N_COLORS - 1)] = g_rand_double_range (sample->random, 0.001, 100);
}

static void
edit_options (Sample *sample, GwLevel *level, const GwLevel *other)
{
  level->options = other->options;
  level->auto_spawn = other->auto_spawn;
  level->items = other->items;
}

static int
any_cell (Sample *sample, const GwLevel *level)
{
  int column = sample_between (sample, 0, level->width - 1);
  return gw_cell (column, sample_between (sample, 0, level->height - 1));
}

static void
edit_cells (Sample *sample, GwLevel *level, const GwLevel *other)
{
  int cell = any_cell (sample, level);
  int model = any_cell (sample, other);
  if (!gw_level_is_floor (level, cell) || !gw_level_is_floor (other, model))
    return;
  for (int layer = 0; layer < GW_N_LAYERS; layer++)
    level->layers[layer][cell] = other->layers[layer][model];
}

static void
edit_flow (Sample *sample, GwLevel *level, const GwLevel *other)
{
  int cell = level->n_portals > 0 ? level->portals[0].from : any_cell (sample, level);
  int to = any_cell (sample, level);
  if (!gw_level_is_floor (level, cell))
    return;
  gw_level_set_portal (level, cell, gw_level_is_floor (level, to) && to != cell ? to : GW_NO_CELL);
  int below = gw_cell_step (cell, GW_DOWN);
  if (gw_level_is_floor (level, below))
    gw_edges_set (&level->fences, cell, below, !gw_edges_has (&level->fences, cell, below));
  level->has_exits = !level->has_exits;
  level->exits = level->has_exits ? gw_cells_of (cell) : GW_NO_CELLS;
}

static void
edit_spawners (Sample *sample, GwLevel *level, const GwLevel *other)
{
  int cell = level->n_spawners > 0 && sample_chance (sample, 70) ? level->spawners[0].cell : any_cell (sample, level);
  if (other->n_spawners == 0 || !gw_level_is_floor (level, cell)) {
    gw_level_remove_spawner (level, cell);
    return;
  }
  const GwSpawner *model = &other->spawners[0];
  GwSpawner *spawner = gw_level_ensure_spawner (level, cell);
  gw_spawner_set_queue (spawner, model->queue, model->queue_length);
  spawner->has_drops = model->has_drops;
  spawner->drops = model->drops;
  spawner->repeat = model->repeat;
  spawner->items = model->items;
  spawner->special = model->special;
  spawner->special_rate = model->special_rate;
}

static void
edit_at_random (Sample *sample, GwLevel *level)
{
  static void (*const edits[]) (Sample *, GwLevel *, const GwLevel *)
      = { edit_labels, edit_goal, edit_objectives, edit_drops, edit_options, edit_cells, edit_flow, edit_spawners };
  g_autoptr (GwLevel) other = sample_make_level (sample, SAMPLE_ANY);
  for (int count = sample_between (sample, 1, 4); count > 0; count--)
    edits[sample_between (sample, 0, G_N_ELEMENTS (edits) - 1)](sample, level, other);

  /* The edits may have brought a spreader. */
  guint64 used = gw_level_obstacles (level);
  for (int kind = 0; kind < sample->settings->catalog.n_kinds; kind++)
    if (used >> kind & 1 && sample->settings->catalog.kinds[kind].class == GW_SPREADER
        && level->spread[kind].cap == GW_UNSET)
      level->spread[kind].cap = GW_N_CELLS;
}

static void
edits_survive (Sample *sample)
{
  g_autoptr (GwDocument) document = read_clean (sample, sample->text);
  for (int round = 0; round < 5; round++) {
    g_autoptr (GwLevel) edited = gw_level_copy (document->level);
    edit_at_random (sample, edited);
    g_autofree char *text = gw_document_write (document, edited);
    property_remark ("after an edit:\n%s", text);
    if (!g_str_equal (text, document->text))
      coverage_note ("the text changed");

    gw_document_free (document);
    document = read_clean (sample, text);
    levels_assert_same (edited, document->level);
    assert_canonical (document);
  }
}

static void
test_edits (void)
{
  property_run (edits_survive, 300, SAMPLE_ANY);
  coverage_require ("the text changed", NULL);
}

static void
list_values (GwJson *node, GPtrArray *values)
{
  g_ptr_array_add (values, node);
  for (guint n = 0; n < gw_json_length (node); n++)
    list_values (gw_json_child (node, n), values);
}

/* Puts something strange in the tree, and returns where. */
static char *
spoil (Sample *sample, GwJson *root)
{
  static const char *const oddities[] = {
    "\"nonsense\"", "-7", "9007199254740993", "1e400", "[[0.10, null]]", "{\"odd\": {\"b\": 1.50, \"a\": \"\\u0000\"}}",
  };
  g_autoptr (GPtrArray) values = g_ptr_array_new ();
  list_values (root, values);
  GwJson *node = values->pdata[sample_between (sample, 0, (int) values->len - 1)];
  g_autofree char *place = gw_json_pointer (node);
  gboolean add_key = node == root || (node->type == GW_JSON_OBJECT && sample_chance (sample, 70));
  char *pointer = g_strconcat (place, add_key ? "/studio_key" : "", NULL);

  g_autoptr (GPtrArray) findings = gw_findings_new ();
  const char *oddity = oddities[sample_between (sample, 0, G_N_ELEMENTS (oddities) - 1)];
  gw_json_set (root, pointer, gw_json_parse (oddity, findings, NULL));
  return pointer;
}

static void
oddities_survive (Sample *sample)
{
  g_autoptr (GwDocument) clean = read_clean (sample, sample->text);
  for (int round = 0; round < 10; round++) {
    g_autoptr (GwJson) root = gw_json_copy (clean->root);
    g_autofree char *pointer = spoil (sample, root);
    g_autofree char *text = gw_json_format_inline (root);
    g_autoptr (GwDocument) document = gw_document_parse (text, sample->settings);
    /* Writing mends the format of a file that needs a later one than the first. */
    if (document->level == NULL || g_str_equal (pointer, "/locked")
        || (g_str_equal (pointer, "/format") && sample_is_varied (sample)))
      continue;

    g_autoptr (GwLevel) edited = gw_level_copy (document->level);
    edited->locked = !edited->locked;
    g_autofree char *written = gw_document_write (document, edited);
    property_remark ("%s spoiled, then written:\n%s", pointer, written);
    g_autoptr (GwDocument) again = gw_document_parse (written, sample->settings);
    levels_assert_same (edited, again->level);
    g_assert_cmpuint (document->findings->len, ==, again->findings->len);

    /* Nothing else may have changed: neither the odd value nor what it made unusable. */
    gw_json_set (root, "/locked", NULL);
    gw_json_set (again->root, "/locked", NULL);
    g_autoptr (GPtrArray) before = g_ptr_array_new ();
    list_values (root, before);
    for (guint n = 0; n < before->len; n++) {
      const GwJson *value = before->pdata[n];
      g_autofree char *place = gw_json_pointer (value);
      const GwJson *kept = gw_json_find (again->root, place);
      /* The format follows from what the file has, and that may be what was spoiled. */
      if (g_str_equal (place, "/format") && sample_is_varied (sample))
        continue;
      if (kept == NULL || kept->type != value->type || g_strcmp0 (kept->text, value->text) != 0)
        g_error ("%s did not survive", place);
    }
    for (guint n = 0; n < document->findings->len; n++)
      coverage_note (gw_code_words[((GwFinding *) document->findings->pdata[n])->code]);
  }
}

static void
test_oddities (void)
{
  property_run (oddities_survive, 60, SAMPLE_SPECIALS);
  property_run (oddities_survive, 60, SAMPLE_MECHANICS);
  property_run (oddities_survive, 250, SAMPLE_ANY);
  coverage_require ("key-unknown", "field-invalid", "field-missing", "reference-unknown", "board-ragged", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/writing/changes-no-byte", test_round_trip);
  g_test_add_func ("/writing/edits-survive", test_edits);
  g_test_add_func ("/writing/unknown-and-invalid-values-survive", test_oddities);
  g_test_add_func ("/writing/turning", test_turning);
  return g_test_run ();
}
