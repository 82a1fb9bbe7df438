/* Editing sets of specials, and painting with a level's own. */
#include "editor/model/forms/field-tables.h"
#include "editor/model/forms/special-sets.h"
#include "editor/model/obstacles/adding.h"
#include "editor/model/obstacles/choices.h"
#include "editor/model/obstacles/sentence.h"
#include "editor/model/obstacles/trial.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/model/specials/set-edits.h"
#include "fixture.h"
#include "keys/tables.h"

static GwSettings *
settings_of (Fixture *fixture)
{
  return gw_values_shelf (fixture->editor)->settings;
}

static const GwSpecialSet *
set_of (Fixture *fixture, const char *name)
{
  const GwSpecialSet *set = gw_settings_find_special_set (settings_of (fixture), name);
  g_assert_nonnull (set);
  return set;
}

static int
place_of (const GwSpecialSet *set, const char *name)
{
  g_assert_nonnull (gw_special_set_find (set, name));
  return (int) (gw_special_set_find (set, name) - set->specials);
}

static void
assert_value (Fixture *fixture, GwScope scope, const char *pointer, const char *expected)
{
  const GwJson *value = gw_values_find (fixture->editor, scope, pointer);
  g_autofree char *text = value != NULL ? gw_json_format_inline (value) : NULL;
  g_assert_cmpstr (text != NULL ? g_strdelimit (text, "\"", '\'') : NULL, ==, expected);
}

static void
use_from_gallery (Fixture *fixture, const char *name)
{
  g_autoptr (GwGalleryCopy) copy = gw_obstacles_add_from_gallery (fixture->editor, gw_gallery_find (name), NULL, NULL);
  g_assert_nonnull (copy);
  gw_values_set (fixture->editor, GW_SCOPE_LEVEL, "/options/special_set", gw_json_new_string (name));
}

/* As the first field of a form does. */
static gboolean
type_name (Fixture *fixture, GwFieldSet fields, const char *entry, const char *name)
{
  g_autoptr (GwJson) seed = gw_sets_to_json (&gw_classic_specials);
  GwFieldSource source
      = { GW_SCOPE_LIBRARY, gw_fields (fields), NULL, (char *) entry, seed, fields == GW_FIELDS_SPECIAL_SET ? 0 : 2 };
  return gw_field_write (source.fields, &source, fixture->editor, gw_json_new_string (name), FALSE, NULL);
}

static void
test_built_in_set_is_copied (Fixture *fixture, gconstpointer data)
{
  fixture_open (fixture, "one.json");
  GwSetPart bomb = { place_of (&gw_classic_specials, "bomb"), GW_ALONE };
  GwClause clause = gw_sets_clause (&settings_of (fixture)->catalog, &gw_classic_specials, bomb);
  g_assert_true (gw_sets_set_effects (fixture->editor, &gw_classic_specials, bomb, &clause.special.does, NULL));
  g_assert_cmpint (settings_of (fixture)->n_sets, ==, 0);

  clause.special.does.effects[0].area.reach = 2;
  g_assert_true (gw_sets_set_effects (fixture->editor, &gw_classic_specials, bomb, &clause.special.does, NULL));
  assert_value (fixture, GW_SCOPE_LIBRARY, "/special_sets/0/specials/1/do/0/reach", "2");
  g_assert_cmpint (gw_editor_get_level (fixture->editor)->specials.specials[1].does.effects[0].area.reach, ==, 2);
  gw_workspace_undo (fixture_workspace (fixture));
  g_assert_true (set_of (fixture, "") == &gw_classic_specials);

  g_assert_true (gw_sets_add_copy (fixture->editor, &gw_classic_specials, NULL));
  g_assert_false (gw_special_sets_differ (set_of (fixture, "classic-specials-2"), &gw_classic_specials));
}

static void
test_names_are_followed (Fixture *fixture, gconstpointer data)
{
  fixture_open (fixture, "one.json");
  use_from_gallery (fixture, "double-bombs");
  gw_sets_make_usual (fixture->editor, set_of (fixture, "double-bombs"));
  fixture_paint (fixture, GW_LAYER_PIECES, "r:roller", "B2");
  g_assert_true (type_name (fixture, GW_FIELDS_SPECIAL_SET, "/special_sets/0", "mine"));
  assert_value (fixture, GW_SCOPE_LIBRARY, "/options/special_set", "'mine'");
  assert_value (fixture, GW_SCOPE_LEVEL, "/options/special_set", "'mine'");

  const GwSpecialSet *set = set_of (fixture, "mine");
  g_autofree char *roller = gw_sets_pointer (settings_of (fixture), set, "specials", place_of (set, "roller"));
  g_assert_false (type_name (fixture, GW_FIELDS_OWN_SPECIAL, roller, "jelly"));
  g_assert_true (type_name (fixture, GW_FIELDS_OWN_SPECIAL, roller, "Big Wheel"));
  fixture_assert_token (fixture, GW_LAYER_PIECES, "B2", "r:big-wheel");
  g_assert_cmpint (settings_of (fixture)->findings->len, ==, 0);
  gw_workspace_undo (fixture_workspace (fixture));
  gw_workspace_undo (fixture_workspace (fixture));
  fixture_assert_token (fixture, GW_LAYER_PIECES, "B2", "r:roller");
  assert_value (fixture, GW_SCOPE_LEVEL, "/options/special_set", "'double-bombs'");

  gw_sets_remove (fixture->editor, set_of (fixture, "double-bombs"));
  assert_value (fixture, GW_SCOPE_LIBRARY, "/options", NULL);
  g_assert_true (type_name (fixture, GW_FIELDS_SPECIAL_SET, "/special_sets/0", "ours"));
  assert_value (fixture, GW_SCOPE_LIBRARY, "/options/special_set", "'ours'");
}

static void
test_specials_and_pairs_come_and_go (Fixture *fixture, gconstpointer data)
{
  fixture_open (fixture, "one.json");
  GwEditor *editor = fixture->editor;
  g_assert_true (gw_sets_add_special (editor, set_of (fixture, ""), NULL, NULL));
  g_assert_true (gw_sets_move_special (editor, set_of (fixture, ""), 4, 3, NULL));
  GwSetPart pair = { place_of (set_of (fixture, ""), "special"), place_of (set_of (fixture, ""), "homing") };
  g_assert_cmpint (pair.first, ==, 3);
  g_assert_cmpint (gw_sets_find_combination (set_of (fixture, ""), pair), ==, -1);
  g_assert_cmpstr (set_of (fixture, "")->combinations[gw_sets_find_played (set_of (fixture, ""), pair)].first, ==,
                   "homing");

  GwBlastEffects does = { 1, { { GW_BLAST_FLY, { GW_IN_ITSELF, 1 }, 1, 0, 2, "line" } } };
  g_assert_true (gw_sets_set_effects (editor, set_of (fixture, ""), pair, &does, NULL));
  g_assert_true (gw_sets_reverse_combination (editor, set_of (fixture, ""), 7, NULL));
  g_assert_true (gw_sets_remove_special (editor, set_of (fixture, ""), place_of (set_of (fixture, ""), "line"), NULL));
  assert_value (fixture, GW_SCOPE_LIBRARY, "/special_sets/0/combinations/5",
                "{ 'first': 'homing', 'second': 'special', 'do': [{ 'effect': 'fly', 'flights': 2 }] }");
  g_assert_true (gw_sets_remove_combination (editor, set_of (fixture, ""), 5, NULL));
  g_assert_cmpint (set_of (fixture, "")->n_combinations, ==, 5);

  g_autoptr (GError) error = NULL;
  g_assert_false (gw_sets_set_effects (editor, set_of (fixture, ""), pair, &does, &error));
  g_assert_nonnull (strstr (error->message, "no special called “line”"));

  g_assert_true (gw_sets_remove_special (editor, set_of (fixture, ""), 0, NULL));
  g_assert_true (gw_sets_add_special (editor, set_of (fixture, ""), "rainbow", NULL));
  g_assert_cmpint (place_of (set_of (fixture, ""), "rainbow"), ==, 0);
}

/* Takes the choices. */
static void
assert_playable (GArray *offered)
{
  g_autoptr (GArray) choices = offered;
  for (guint i = 0; i < choices->len; i++) {
    const GwClause *result = &g_array_index (choices, GwChoice, i).result;
    for (int effect = 0; effect < result->special.does.count; effect++)
      g_assert_cmpint (gw_blast_fault (result->set, &result->special.does.effects[effect], result->combined), ==,
                       GW_BLAST_OK);
  }
}

static void
check_part (GwSettings *settings, GwSetPart part)
{
  const GwSpecialSet *set = settings->sets;
  GwClause clause = gw_sets_clause (&settings->catalog, set, part);
  assert_playable (gw_choices_for_adding (&clause, GW_CLAUSE_BLAST));
  for (clause.index = 0; clause.index < clause.special.does.count; clause.index++) {
    g_autoptr (GArray) parts = gw_sentence_parts (&clause);
    assert_playable (gw_choices_for_clause (&clause));
    for (guint i = 0; i < parts->len; i++)
      if (g_array_index (parts, GwSentencePart, i).slot != NULL)
        assert_playable (gw_choices_for_slot (&clause, g_array_index (parts, GwSentencePart, i).slot));
  }
  g_autoptr (GwLevel) level = gw_trial_special_level (settings, set, GW_RULES_SWAP, set->specials[part.first].name,
                                                      part.second == GW_ALONE      ? NULL
                                                      : part.second == GW_WITH_ANY ? ""
                                                                                   : set->specials[part.second].name);
  g_autoptr (GwPlay) play = gw_play_new (level, &settings->catalog);
  g_assert_nonnull (play);
}

static void
test_gallery_sets_can_be_edited_and_tried (void)
{
  static const char *const names[] = { "classic-specials", "double-bombs", "power-ups" };
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    GwSettings *settings = gw_gallery_find (names[i])->settings;
    for (GwSetPart part = { 0 }; part.first < settings->sets->n_specials; part.first++)
      for (part.second = GW_ALONE; part.second <= part.first; part.second++)
        check_part (settings, part);
  }
}

static void
assert_painted (GwClause *clause, const char *pattern, const char *expected)
{
  unsigned long long places = 0;
  g_assert_true (gw_pattern_parse (pattern, &places));
  gw_clause_set_places (clause, places);
  g_assert_cmphex (gw_clause_get_places (clause), ==, places);
  g_autofree char *sentence = gw_sentence_of_blasts (clause);
  g_assert_cmpstr (sentence, ==, expected);
}

static void
test_painted_areas (void)
{
  GwClause clause = gw_sets_clause (&gw_gallery_find ("power-ups")->settings->catalog, &gw_classic_specials,
                                    (GwSetPart){ place_of (&gw_classic_specials, "line"), GW_ALONE });
  assert_painted (&clause, "xxxxxxx/xxxxxxx/xxxxxxx", "blast its row 3 cells wide");
  assert_painted (&clause, "x.x/.x./x.x", "blast a pattern of 5 cells");
  assert_painted (&clause, "xxx/xxx/xxx", "blast the 3×3 around it");
  assert_painted (&clause, "x/x/x/x/x/x/x", "blast its column");
}

static void
test_painting_goes_by_the_set (Fixture *fixture, gconstpointer data)
{
  fixture_add_mechanics (fixture);
  fixture_paint (fixture, GW_LAYER_PIECES, "r*", "A1");
  fixture_paint (fixture, GW_LAYER_MARKS, "Tm1", "A1");
  g_assert_null (fixture_finding (fixture, GW_CODE_CELL_CONFLICT));
  use_from_gallery (fixture, "power-ups");
  g_assert_nonnull (strstr (fixture_finding (fixture, GW_CODE_CELL_CONFLICT)->message, "no color"));

  /* It takes no color from the piece, and sheds the mark. */
  fixture_paint (fixture, GW_LAYER_PIECES, "r", "A1");
  fixture_paint (fixture, GW_LAYER_PIECES, ".-", "A1");
  fixture_paint (fixture, GW_LAYER_MARKS, "Tm1", "A1");
  fixture_assert_token (fixture, GW_LAYER_PIECES, "A1", ".-");
  fixture_assert_token (fixture, GW_LAYER_MARKS, "A1", ".");
  g_autofree char *contents
      = gw_phrase_cell_contents (gw_editor_get_level (fixture->editor), gw_editor_get_catalog (fixture->editor), 0);
  g_assert_cmpstr (contents, ==, "A1: Rocket, Row");
}

static void
test_new_library_is_of_a_kind (Fixture *fixture, gconstpointer data)
{
  g_autofree char *folder = fixture_path (fixture, "new");
  g_mkdir_with_parents (folder, 0777);
  g_autoptr (GwWorkspace) workspace = gw_workspace_open (folder, NULL);
  gw_editor_set_workspace (fixture->editor, workspace);
  g_assert_true (gw_library_is_new (fixture->editor));
  g_assert_true (gw_library_start_game (fixture->editor, GW_GAME_TAP, NULL));
  g_assert_false (gw_library_is_new (fixture->editor));
  g_assert_cmpint (settings_of (fixture)->new_rules, ==, GW_RULES_TAP);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/specials/built-in-set-is-copied", test_built_in_set_is_copied);
  fixture_add_test ("/specials/names-are-followed", test_names_are_followed);
  fixture_add_test ("/specials/specials-and-pairs-come-and-go", test_specials_and_pairs_come_and_go);
  g_test_add_func ("/specials/gallery-sets-can-be-edited-and-tried", test_gallery_sets_can_be_edited_and_tried);
  g_test_add_func ("/specials/painted-areas", test_painted_areas);
  fixture_add_test ("/specials/painting-goes-by-the-set", test_painting_goes_by_the_set);
  fixture_add_test ("/specials/new-library-is-of-a-kind", test_new_library_is_of_a_kind);
  return g_test_run ();
}
