/* Rules as sentences, what their pickers offer, the trial board, and adding from the gallery. */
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
    if (part->slot == NULL)
      continue;
    is_new |= g_hash_table_add (walk->seen, g_strdup_printf ("%d/%d/%s", clause->sort, head, part->slot));
    g_ptr_array_add (lists, gw_choices_for_slot (clause, part->slot));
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
    g_assert_cmpuint (gw_kind_causes (box), ==, stated ? 0 : GW_BY_BESIDE | GW_BY_BLAST);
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
  fixture_add_test ("/trial/has-what-rules-name", test_trial_has_what_rules_name);
  g_test_add_func ("/trial/gallery", test_every_kind_of_the_gallery_can_be_tried);
  fixture_add_test ("/gallery/one-step", test_gallery_is_one_step);
  return g_test_run ();
}
