/* Rules as sentences, what their pickers offer, the trial board, and adding from the gallery. */
#include "editor/model/analysis/problem-words.h"
#include "editor/model/files/usage.h"
#include "editor/model/forms/field-tables.h"
#include "editor/model/obstacles/adding.h"
#include "editor/model/obstacles/choices.h"
#include "editor/model/obstacles/rule-edits.h"
#include "editor/model/obstacles/sentence.h"
#include "editor/model/obstacles/trial.h"
#include "fixture.h"

#define FIRST "/obstacles/0"
#define POPS "\"rules\": [{\"on\": \"broken\", \"do\": [{\"effect\": \"hit\", \"area\": \"around\"}]}]"

static void
open_with (Fixture *fixture, const char *keys)
{
  g_autofree char *text = g_strdup_printf (
      "{\"format\": 2, \"obstacles\": [{\"name\": \"box\", \"symbol\": \"Bx\", \"layer\": \"pieces\","
      " \"hit_by\": [\"beside\", \"blast\"], %s}, {\"name\": \"tag\", \"symbol\": \"Tg\", \"layer\": \"marks\","
      " \"hit_by\": []}]}",
      keys);
  fixture_write (fixture, GW_LIBRARY_FILE, text);
  fixture_open (fixture, "one.json");
}

static GwSettings *
settings_of (Fixture *fixture)
{
  return gw_values_shelf (fixture->editor)->settings;
}

/* Of the first rule. */
static GwClause
clause_of (Fixture *fixture, GwClauseSort sort, int index)
{
  const GwCatalog *catalog = &settings_of (fixture)->catalog;
  int kind = gw_rules_find_kind (fixture->editor, FIRST);
  g_assert_nonnull (gw_rules_find (catalog, kind, 0));
  return (GwClause){ catalog, kind, *gw_rules_find (catalog, kind, 0), sort, index };
}

/* Takes the choices. */
static gboolean
choose_from (Fixture *fixture, GArray *offered, const char *title, GError **error)
{
  g_autoptr (GArray) choices = offered;
  for (guint i = 0; i < choices->len; i++)
    if (g_str_equal (g_array_index (choices, GwChoice, i).title, title))
      return gw_rules_store (fixture->editor, FIRST, &g_array_index (choices, GwChoice, i).result.rule, error) >= 0;
  g_error ("“%s” is not offered", title);
}

/* A NULL slot is the clause's menu. */
static void
choose (Fixture *fixture, GwClauseSort sort, int index, const char *slot, const char *title)
{
  GwClause clause = clause_of (fixture, sort, index);
  g_assert_true (choose_from (
      fixture, slot != NULL ? gw_choices_for_slot (&clause, slot) : gw_choices_for_clause (&clause), title, NULL));
}

static void
add (Fixture *fixture, GwClauseSort sort, const char *title)
{
  GwClause clause = clause_of (fixture, GW_CLAUSE_TRIGGER, 0);
  g_assert_true (choose_from (fixture, gw_choices_for_adding (&clause, sort), title, NULL));
}

static void
assert_reads (Fixture *fixture, const char *expected)
{
  GwClause clause = clause_of (fixture, GW_CLAUSE_TRIGGER, 0);
  g_autofree char *text = gw_sentence_text (clause.catalog, clause.kind, &clause.rule);
  g_assert_cmpstr (text, ==, expected);
}

static void
assert_json (Fixture *fixture, const char *pointer, const char *expected)
{
  g_autoptr (GwJson) wanted = expected != NULL ? gw_json_literal (expected) : NULL;
  const GwJson *found = gw_values_find (fixture->editor, GW_SCOPE_LIBRARY, pointer);
  g_autofree char *one = found != NULL ? gw_json_format_inline (found) : NULL;
  g_autofree char *other = wanted != NULL ? gw_json_format_inline (wanted) : NULL;
  g_assert_cmpstr (one, ==, other);
}

static void
test_building (Fixture *fixture, gconstpointer data)
{
  open_with (fixture, POPS);
  assert_reads (fixture, "When broken, blast the 3×3 around it");
  choose (fixture, GW_CLAUSE_EFFECT, 0, "reach", "The 5×5");
  choose (fixture, GW_CLAUSE_EFFECT, 0, "effect", "Put");
  choose (fixture, GW_CLAUSE_EFFECT, 0, "what", "Ice");
  choose (fixture, GW_CLAUSE_EFFECT, 0, NULL, "Only a Few, at Random");
  add (fixture, GW_CLAUSE_CONDITION, "By Chance");
  add (fixture, GW_CLAUSE_EFFECT, "Change the Budget");
  assert_reads (fixture, "When broken, if a chance of 50% comes up, then put Ice on the 5×5 around it "
                         "picking 1 at random, and change the budget by +1");

  choose (fixture, GW_CLAUSE_EFFECT, 0, "area", "Its Row");
  choose (fixture, GW_CLAUSE_EFFECT, 1, NULL, "Move Up");
  choose (fixture, GW_CLAUSE_CONDITION, 0, NULL, "Remove");
  assert_json (fixture, FIRST "/rules/0",
               "{\"on\": \"broken\", \"do\": [{\"effect\": \"budget\"},"
               " {\"effect\": \"put\", \"what\": \"ice\", \"area\": \"row\", \"pick\": 1}]}");

  add (fixture, GW_CLAUSE_TRIGGER, "After Each Move");
  gw_rules_move (fixture->editor, FIRST, 1, 0);
  assert_reads (fixture, "After each move, blast 1 cell to each side");
  gw_rules_remove (fixture->editor, FIRST, 0);
  gw_rules_remove (fixture->editor, FIRST, 0);
  assert_json (fixture, FIRST "/rules", NULL);
  while (gw_workspace_can_undo (fixture_workspace (fixture)))
    gw_workspace_undo (fixture_workspace (fixture));
  assert_reads (fixture, "When broken, blast the 3×3 around it");
}

static void
test_numbers (Fixture *fixture, gconstpointer data)
{
  open_with (fixture, "\"stages\": [{}, {\"name\": \"shut\"}], " POPS);
  add (fixture, GW_CLAUSE_CONDITION, "Its Stage");
  GwClause clause = clause_of (fixture, GW_CLAUSE_CONDITION, 0);
  int least = 0, most = 0;
  g_assert_cmpint (gw_clause_get_number (&clause, "exactly", &least, &most), ==, 1);
  g_assert_cmpint (10 * least + most, ==, 12);
  gw_clause_set_number (&clause, "exactly", 2);
  gw_rules_store (fixture->editor, FIRST, &clause.rule, NULL);
  assert_reads (fixture, "When broken, if its stage is exactly 2 · shut, then blast the 3×3 around it");
  choose (fixture, GW_CLAUSE_CONDITION, 0, "range", "At Most");
  assert_json (fixture, FIRST "/rules/0/if", "[{\"test\": \"stage\", \"most\": 2}]");
}

typedef struct {
  Fixture *fixture;
  GHashTable *seen; /* "sort/word:text" for what was said, and "sort/word/slot" for the pickers */
} Walk;

/* Follows every choice that leads to a new wording or a new picker. Each must leave a library without an error. */
static void
explore (Walk *walk, const GwClause *clause)
{
  g_autoptr (GArray) parts = gw_sentence_parts (clause);
  g_autoptr (GPtrArray) lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  gboolean is_new = FALSE;
  int head = (int) gw_key_get (gw_clause_keys (clause), gw_clause_record (clause));
  for (guint i = 0; i < parts->len; i++) {
    const GwSentencePart *part = &g_array_index (parts, GwSentencePart, i);
    g_assert_null (strpbrk (part->text, "[]{}|"));
    is_new |= g_hash_table_add (walk->seen, g_strdup_printf ("%d/%d:%s", clause->sort, head, part->text));
    if (part->slot != NULL)
      is_new |= g_hash_table_add (walk->seen, g_strdup_printf ("%d/%d/%s", clause->sort, head, part->slot));
  }
  if (!is_new)
    return;

  g_autoptr (GError) error = NULL;
  GwEditor *editor = walk->fixture->editor;
  guint before = gw_workspace_get_step_time (fixture_workspace (walk->fixture), FALSE, NULL);
  gw_rules_store (editor, FIRST, &clause->rule, &error);
  g_assert_no_error (error);
  g_assert_cmpint (gw_findings_count (settings_of (walk->fixture)->findings, GW_SEVERITY_ERROR), ==, 0);
  g_assert_null (gw_findings_find (settings_of (walk->fixture)->findings, GW_CODE_KEY_UNKNOWN));
  if (gw_workspace_get_step_time (fixture_workspace (walk->fixture), FALSE, NULL) != before)
    gw_workspace_undo (fixture_workspace (walk->fixture));

  for (guint i = 0; i < parts->len; i++)
    if (g_array_index (parts, GwSentencePart, i).slot != NULL)
      g_ptr_array_add (lists, gw_choices_for_slot (clause, g_array_index (parts, GwSentencePart, i).slot));
  g_ptr_array_add (lists, gw_choices_for_clause (clause));
  for (guint list = 0; list < lists->len; list++)
    for (guint i = 0; i < ((GArray *) lists->pdata[list])->len; i++)
      explore (walk, &g_array_index ((GArray *) lists->pdata[list], GwChoice, i).result);
}

static void
test_every_key_has_a_picker (Fixture *fixture, gconstpointer data)
{
  open_with (fixture, POPS);
  g_autoptr (GwSettings) kept = gw_settings_ref (settings_of (fixture));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GwClause rule = clause_of (fixture, GW_CLAUSE_TRIGGER, 0);
  rule.rule.effects[0].deed = GW_DO_RECOLOR;
  for (GwClauseSort sort = GW_CLAUSE_TRIGGER; sort <= GW_CLAUSE_EFFECT; sort++) {
    g_autoptr (GArray) choices = gw_choices_for_adding (&rule, sort);
    explore (&(Walk){ fixture, seen }, &rule);
    for (guint i = 0; i < choices->len; i++)
      explore (&(Walk){ fixture, seen }, &g_array_index (choices, GwChoice, i).result);

    const GwKey *keys = gw_clause_keys (&(GwClause){ .sort = sort });
    gw_keys_foreach (key, keys) {
      gboolean found = key->type == GW_KEY_LIST;
      for (int head = 0; keys->words[head] != NULL; head++) {
        g_autofree char *name = g_strdup_printf ("%d/%d/%s", sort, head, key->name);
        found |= g_hash_table_contains (seen, name);
      }
      if (!found)
        g_test_fail_printf ("no picker sets “%s”; word it in editor/model/obstacles/sentence.c", key->name);
    }
  }
}

static void
test_refusals (Fixture *fixture, gconstpointer data)
{
  open_with (fixture, "\"permanent\": true, " POPS);
  g_autoptr (GError) error = NULL;
  GwClause clause = clause_of (fixture, GW_CLAUSE_TRIGGER, 0);
  g_assert_false (choose_from (fixture, gw_choices_for_slot (&clause, "on"), "When the Board Is Dealt", &error));
  g_assert_nonnull (strstr (error->message, "while the board is dealt"));
  g_assert_false (gw_workspace_is_modified (fixture_workspace (fixture)));

  choose (fixture, GW_CLAUSE_TRIGGER, 0, "on", "When Hit");
  g_assert_cmpstr (gw_findings_find (settings_of (fixture)->findings, GW_CODE_RULE_LOOP)->pointer, ==,
                   FIRST "/rules/0/do/0/effect");
  choose (fixture, GW_CLAUSE_EFFECT, 0, "area", "Beside It");
  g_assert_cmpuint (settings_of (fixture)->findings->len, ==, 0);
}

static void
test_mending_keeps_the_rest (Fixture *fixture, gconstpointer data)
{
  open_with (fixture, "\"rules\": [{\"on\": \"hit\", \"do\": [{\"effect\": \"put\", \"what\": \"gone\", \"todo\": 1},"
                      " {\"effect\": \"put\", \"what\": \"lost\"}]}]");
  choose (fixture, GW_CLAUSE_EFFECT, 0, "what", "Tag");
  assert_json (fixture, FIRST "/rules/0/do/0", "{\"effect\": \"put\", \"what\": \"tag\", \"todo\": 1}");
}

static void
write_field (Fixture *fixture, GwFieldSet set, const char *base, const char *key, const char *json)
{
  const GwField *field = gw_fields (set);
  while (g_strcmp0 (field->key, key) != 0)
    field++;
  GwFieldSource source = { GW_SCOPE_LIBRARY, gw_fields (set),
                           set == GW_FIELDS_STAGE ? gw_defaults_for_stage : gw_defaults_for_obstacle, (char *) base };
  g_autoptr (GError) error = NULL;
  gw_field_write (field, &source, fixture->editor, json != NULL ? gw_json_literal (json) : NULL, FALSE, &error);
  g_assert_no_error (error);
}

static void
test_renaming (Fixture *fixture, gconstpointer data)
{
  open_with (
      fixture,
      "\"rules\": [{\"on\": \"collected\", \"of\": \"tag\", \"do\": [{\"effect\": \"put\", \"what\": \"tag\"}]}]");
  g_assert_true (gw_usage_is_needed (settings_of (fixture), "/obstacles/1"));
  g_assert_false (gw_usage_is_needed (settings_of (fixture), FIRST));
  write_field (fixture, GW_FIELDS_OBSTACLE, "/obstacles/1", "/name", "\"Label\"");
  assert_reads (fixture, "When the player collects Label, put Label on its own cell");
  gw_workspace_undo (fixture_workspace (fixture));
  assert_reads (fixture, "When the player collects Tag, put Tag on its own cell");
}

static void
test_empty_is_not_absent (Fixture *fixture, gconstpointer data)
{
  open_with (fixture, "\"stages\": [{}]");
  write_field (fixture, GW_FIELDS_OBSTACLE, FIRST, "/layer", "\"over\"");
  for (int stated = TRUE; stated >= FALSE; stated--) {
    write_field (fixture, GW_FIELDS_OBSTACLE, FIRST, "/blocks", stated ? "[]" : NULL);
    write_field (fixture, GW_FIELDS_STAGE, FIRST "/stages/0", "/hit_by", stated ? "[]" : NULL);
    const GwObstacle *box = &settings_of (fixture)->catalog.kinds[gw_rules_find_kind (fixture->editor, FIRST)];
    g_assert_cmpuint (gw_kind_blocks (box), ==, stated ? 0 : GW_BLOCKS_AS_COVER);
    g_assert_cmpuint (gw_kind_causes (box), ==, stated ? 0 : GW_BY_MATCH | GW_BY_BLAST);
    g_assert_cmpint (box->n_stages, ==, 1);
  }
}

static void
test_trial_has_what_rules_name (Fixture *fixture, gconstpointer data)
{
  open_with (fixture,
             "\"rules\": [{\"on\": \"collected\", \"of\": \"tag\", \"if\": [{\"test\": \"needed\", \"what\": \"ice\"}],"
             " \"do\": [{\"effect\": \"break\", \"area\": \"board\", \"of\": \"jelly\"}]}]");
  const GwCatalog *catalog = &settings_of (fixture)->catalog;
  for (const char *const *tried = (const char *const[]){ "box", "tag", NULL }; *tried != NULL; tried++) {
    g_autoptr (GwLevel) level = gw_trial_level (settings_of (fixture), gw_catalog_find_name (catalog, *tried), "{}");
    g_assert_cmpint (gw_level_count_target (level, gw_target_find (catalog, "box")), >, 0);
    g_assert_cmpint (gw_level_count_target (level, gw_target_find (catalog, "tag")), >, 0);
    g_assert_cmpint (gw_level_count_target (level, gw_target_find (catalog, "jelly")), >, 0);
    g_assert_cmpint (level->objectives[0].target, ==, gw_target_find (catalog, "ice"));
  }
}

static void
test_every_kind_of_the_gallery_can_be_tried (void)
{
  const GPtrArray *entries = gw_gallery_entries ();
  for (guint i = 0; i < entries->len; i++) {
    const GwGalleryEntry *entry = entries->pdata[i];
    const GwCatalog *catalog = &entry->settings->catalog;
    for (int kind = entry->first_kind; kind < catalog->n_kinds; kind++)
      for (int plain = FALSE; plain <= TRUE && catalog->kinds[kind].sort == GW_SORT_OBSTACLE; plain++) {
        g_autoptr (GwLevel) level = gw_trial_level (entry->settings, kind, plain ? NULL : entry->examples[0]);
        g_autoptr (GwPlay) play = gw_play_new (level, catalog);
        g_assert_true (gw_level_possible_obstacles (level, catalog) >> kind & 1);
        g_assert_nonnull (play);
        g_assert_false (gw_play_is_over (play));
        g_assert_cmpint (*level->id == '\0', ==, plain);
      }
  }
}

static void
test_gallery_is_one_step (Fixture *fixture, gconstpointer data)
{
  fixture_open (fixture, "one.json");
  GwWorkspace *workspace = fixture_workspace (fixture);
  GwLevelFile *example = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GwGalleryCopy) copy
      = gw_obstacles_add_from_gallery (fixture->editor, gw_gallery_find ("key"), &example, &error);
  g_assert_no_error (error);
  g_assert_cmpint (gw_thing_kind (gw_editor_get_brush (fixture->editor).value), ==,
                   gw_rules_find_kind (fixture->editor, FIRST));
  g_assert_cmpint (gw_findings_count (settings_of (fixture)->findings, GW_SEVERITY_WARNING), ==, 0);
  gw_editor_show (fixture->editor, example);
  g_assert_true (gw_editor_get_analysis (fixture->editor)->sound);
  fixture_assert_file (fixture, GW_LIBRARY_FILE, NULL);

  gw_workspace_undo (workspace);
  g_assert_false (gw_workspace_is_modified (workspace));
  g_assert_cmpuint (gw_workspace_get_n_levels (workspace), ==, 2);
  gw_workspace_redo (workspace);
  g_assert_true (gw_workspace_save (workspace, NULL));

  write_field (fixture, GW_FIELDS_OBSTACLE, FIRST, "/most_hits", "2");
  g_assert_null (gw_obstacles_add_from_gallery (fixture->editor, gw_gallery_find ("key"), NULL, &error));
  g_assert_nonnull (strstr (error->message, "plays differently"));
}

static void
add_blank (Fixture *fixture)
{
  g_assert_cmpint (gw_obstacles_add_blank (fixture->editor, NULL), >=, 0);
}

static void
paint_with_hand (Fixture *fixture, const char *cell)
{
  fixture_stroke (fixture, gw_editor_get_tool (fixture->editor), gw_editor_get_brush (fixture->editor), cell);
}

static void
test_blanks_look_different (Fixture *fixture, gconstpointer data)
{
  fixture_open (fixture, "one.json");
  g_autoptr (GHashTable) colors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (int i = 0; i < 8; i++) {
    add_blank (fixture);
    const GwCatalog *catalog = &settings_of (fixture)->catalog;
    g_assert_true (g_hash_table_add (colors, g_strdup (catalog->kinds[catalog->n_kinds - 1].color)));
  }
}

static void
test_first_name_brings_a_symbol (Fixture *fixture, gconstpointer data)
{
  fixture_open (fixture, "one.json");
  add_blank (fixture);
  paint_with_hand (fixture, "A1");
  write_field (fixture, GW_FIELDS_OBSTACLE, FIRST, "/name", "\"Piggy\"");
  fixture_assert_token (fixture, GW_LAYER_PIECES, "A1", "Pi1");
  gw_workspace_undo (fixture_workspace (fixture));
  fixture_assert_token (fixture, GW_LAYER_PIECES, "A1", "Oa1");
  gw_workspace_redo (fixture_workspace (fixture));
  write_field (fixture, GW_FIELDS_OBSTACLE, FIRST, "/name", "\"bank\"");
  paint_with_hand (fixture, "B1");
  fixture_assert_token (fixture, GW_LAYER_PIECES, "B1", "Pi1");

  add_blank (fixture);
  write_field (fixture, GW_FIELDS_OBSTACLE, "/obstacles/1", "/name", "\"pit\"");
  assert_json (fixture, "/obstacles/1/symbol", "\"Pt\"");
  add_blank (fixture);
  write_field (fixture, GW_FIELDS_OBSTACLE, "/obstacles/2", "/symbol", "\"Ox\"");
  write_field (fixture, GW_FIELDS_OBSTACLE, "/obstacles/2", "/name", "\"bull\"");
  assert_json (fixture, "/obstacles/2/symbol", "\"Ox\"");
}

static void
test_causes_follow_the_layer (Fixture *fixture, gconstpointer data)
{
  fixture_open (fixture, "one.json");
  add_blank (fixture);
  write_field (fixture, GW_FIELDS_OBSTACLE, FIRST, "/layer", "\"marks\"");
  assert_json (fixture, FIRST "/hit_by", "[]");
  write_field (fixture, GW_FIELDS_OBSTACLE, FIRST, "/layer", "\"under\"");
  assert_json (fixture, FIRST "/hit_by", "[\"match\", \"blast\"]");
  write_field (fixture, GW_FIELDS_OBSTACLE, FIRST, "/hit_by", "[\"bomb\"]");
  write_field (fixture, GW_FIELDS_OBSTACLE, FIRST, "/layer", "\"over\"");
  assert_json (fixture, FIRST "/hit_by", "[\"bomb\"]");
}

static void
test_hand_follows_its_obstacle (Fixture *fixture, gconstpointer data)
{
  open_with (fixture, "\"most_hits\": 3");
  gw_editor_set_brush (fixture->editor, fixture_brush (fixture, GW_LAYER_PIECES, "Bx3"));
  write_field (fixture, GW_FIELDS_OBSTACLE, FIRST, "/name", "\"bin\"");
  paint_with_hand (fixture, "A1");
  fixture_assert_token (fixture, GW_LAYER_PIECES, "A1", "Bx3");

  add_blank (fixture);
  write_field (fixture, GW_FIELDS_OBSTACLE, "/obstacles/2", "/parameters", "[\"count\"]");
  write_field (fixture, GW_FIELDS_OBSTACLE, "/obstacles/2", "/count", "8");
  write_field (fixture, GW_FIELDS_OBSTACLE, "/obstacles/2", "/layer", "\"under\"");
  gw_values_set (fixture->editor, GW_SCOPE_LIBRARY, "/obstacles/1", NULL);
  GwBrush brush = gw_editor_get_brush (fixture->editor), wanted = fixture_brush (fixture, GW_LAYER_UNDER, "Oa1:8");
  g_assert_cmpint (brush.layer, ==, GW_LAYER_UNDER);
  g_assert_cmpuint (brush.value, ==, wanted.value);
  g_assert_cmpuint (gw_editor_recall_brush (fixture->editor, wanted).value, ==, wanted.value);

  /* The next kind takes its number, and must not take its place in the hand. */
  gw_editor_set_brush (fixture->editor, fixture_brush (fixture, GW_LAYER_PIECES, "Bx1"));
  gw_values_set (fixture->editor, GW_SCOPE_LIBRARY, "/obstacles/1/layer", gw_json_new_string ("pieces"));
  gw_values_set (fixture->editor, GW_SCOPE_LIBRARY, FIRST, NULL);
  g_assert_true (gw_editor_get_tool (fixture->editor) == &gw_select_tool);
}

static void
test_maker_of_a_spreader_brings_a_cap (Fixture *fixture, gconstpointer data)
{
  open_with (fixture, "\"rules\": [{\"on\": \"move\","
                      " \"do\": [{\"effect\": \"put\", \"what\": \"lava\", \"area\": \"beside\"}]}]");
  fixture_paint (fixture, GW_LAYER_PIECES, "Bx1", "D7");
  int lava = gw_catalog_find_name (&settings_of (fixture)->catalog, "lava");
  g_assert_cmpint (gw_editor_get_level (fixture->editor)->spread[lava].cap, >, 0);
  g_assert_null (fixture_finding (fixture, GW_CODE_SPREAD_UNCAPPED));
}

static void
test_counting_a_kind (Fixture *fixture, gconstpointer data)
{
  open_with (fixture, POPS);
  add (fixture, GW_CLAUSE_CONDITION, "The Number of Cells");
  choose (fixture, GW_CLAUSE_CONDITION, 0, NULL, "Only Cells With a Sort of Thing");
  choose (fixture, GW_CLAUSE_CONDITION, 0, "of", "Jelly");
  assert_json (fixture, FIRST "/rules/0/if/0/with", "\"plain\"");
  choose (fixture, GW_CLAUSE_CONDITION, 0, "of", "Lava");
  assert_json (fixture, FIRST "/rules/0/if/0",
               "{\"test\": \"cells\", \"area\": \"beside\", \"of\": \"lava\", \"least\": 1}");
}

static void
test_trial_has_every_stage (Fixture *fixture, gconstpointer data)
{
  open_with (fixture, "\"most_hits\": 5, \"stages\": [{\"hit_colors\": [\"cyan\"]}, {\"at_hits\": 3}]");
  int box = gw_rules_find_kind (fixture->editor, FIRST);
  g_autoptr (GwLevel) level = gw_trial_level (settings_of (fixture), box, NULL);
  int whole = 0;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    whole += level->layers[GW_LAYER_PIECES][cell] == gw_obstacle (box, 5);
  g_assert_cmpint (whole, >, 0);
  g_assert_cmpfloat (level->drops.weight[GW_CYAN], >, 0);
}

static void
test_names_in_a_mend_stay_names (Fixture *fixture, gconstpointer data)
{
  open_with (fixture, "\"rules\": [{\"on\": \"hit\", \"do\": [{\"effect\": \"put\", \"what\": \"bomp\"}]}]");
  const GwFinding *finding = gw_findings_find (settings_of (fixture)->findings, GW_CODE_REFERENCE_UNKNOWN);
  g_autofree char *help = gw_problem_in_editor_words (finding, finding->help);
  g_assert_cmpstr (help, ==, "did you mean “bomb”?");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/rules/building", test_building);
  fixture_add_test ("/rules/numbers", test_numbers);
  fixture_add_test ("/rules/every-key-has-a-picker", test_every_key_has_a_picker);
  fixture_add_test ("/rules/refusals", test_refusals);
  fixture_add_test ("/rules/mending-keeps-the-rest", test_mending_keeps_the_rest);
  fixture_add_test ("/rules/renaming", test_renaming);
  fixture_add_test ("/obstacle/empty-is-not-absent", test_empty_is_not_absent);
  fixture_add_test ("/rules/counting-a-kind", test_counting_a_kind);
  fixture_add_test ("/rules/names-in-a-mend-stay-names", test_names_in_a_mend_stay_names);
  fixture_add_test ("/blank/colors", test_blanks_look_different);
  fixture_add_test ("/blank/symbol", test_first_name_brings_a_symbol);
  fixture_add_test ("/blank/causes", test_causes_follow_the_layer);
  fixture_add_test ("/hand/follows-its-obstacle", test_hand_follows_its_obstacle);
  fixture_add_test ("/hand/maker-of-a-spreader", test_maker_of_a_spreader_brings_a_cap);
  fixture_add_test ("/trial/has-every-stage", test_trial_has_every_stage);
  fixture_add_test ("/trial/has-what-rules-name", test_trial_has_what_rules_name);
  g_test_add_func ("/trial/gallery", test_every_kind_of_the_gallery_can_be_tried);
  fixture_add_test ("/gallery/one-step", test_gallery_is_one_step);
  return g_test_run ();
}
