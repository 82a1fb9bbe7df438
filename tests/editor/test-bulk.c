/* Choosing many levels, and changing them as one step. */
#include <math.h>

#include "editor/model/files/export.h"
#include "editor/model/files/level-filter.h"
#include "editor/model/files/level-phrases.h"
#include "editor/model/files/send.h"
#include "editor/model/files/stand-ins.h"
#include "editor/model/forms/field-tables.h"
#include "editor/model/forms/shared-objectives.h"
#include "editor/model/state/fitting.h"
#include "finding/phrase.h"
#include "fixture.h"
#include "games/named-format.h"
#include "resolved/resolved.h"

#define ROW "\". . . . . .\""
#define RED_20 "'objectives': [{'type': 'collect', 'target': 'red', 'count': 20}]"
#define COLORS "'drops': {'red': 1, 'yellow': 2, 'green': 1, 'blue': 1}"
#define BOARD(layers) "'board': {'terrain': [" ROW "," ROW "," ROW "," ROW "," ROW "," ROW "]" layers "}"
#define LAYER(name, row) ", '" name "': [" ROW "," ROW ",'" row "'," ROW "," ROW "," ROW "]"
#define PLAIN "'budget': {'moves': 20}, " RED_20 ", " COLORS ", " BOARD ("")

/* Single quotes stand for double ones. */
static void
write_level (Fixture *fixture, const char *id, const char *keys)
{
  g_autofree char *name = g_strconcat (id, ".json", NULL);
  g_autofree char *text = g_strdup_printf ("{'format': 1, 'id': '%s', 'seed': 1, %s}", id, keys);
  fixture_write (fixture, name, g_strdelimit (text, "'", '"'));
}

static GwLevelFile *
file_of (Fixture *fixture, const char *id)
{
  g_autofree char *name = g_strconcat (id, ".json", NULL);
  return fixture_level (fixture, name);
}

static const GwLevel *
level_of (Fixture *fixture, const char *id)
{
  return gw_level_file_get_level (file_of (fixture, id));
}

static GPtrArray *
files_of (Fixture *fixture, const char *ids)
{
  g_auto (GStrv) each = g_strsplit (ids, " ", -1);
  GPtrArray *files = g_ptr_array_new ();
  for (int i = 0; each[i] != NULL; i++)
    g_ptr_array_add (files, file_of (fixture, each[i]));
  return files;
}

static void
choose (Fixture *fixture, const char *ids)
{
  g_autoptr (GPtrArray) files = files_of (fixture, ids);
  gw_editor_choose (fixture->editor, files, files->pdata[0]);
}

static void
keep_report (GwEditor *editor, const GwBulk *bulk)
{
  if (bulk->finished)
    g_object_set_data_full (G_OBJECT (editor), "report", g_strdup (bulk->report ? bulk->report : ""), g_free);
}

/* Waits for it. */
static void
assert_report (Fixture *fixture, const char *expected)
{
  while (g_object_get_data (G_OBJECT (fixture->editor), "report") == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_autofree char *report = g_object_steal_data (G_OBJECT (fixture->editor), "report");
  g_assert_cmpstr (report, ==, expected);
}

/* The chapters are A, with a to d, and B, with one and two. */
static void
open_library (Fixture *fixture, const char *a, const char *b, const char *c, const char *d)
{
  write_level (fixture, "a", a);
  write_level (fixture, "b", b);
  write_level (fixture, "c", c);
  write_level (fixture, "d", d);
  fixture_write (fixture, "gemwright.json",
                 "{\"format\": 1, \"simulation\": {\"games\": 200}, \"chapters\": [{\"name\": \"A\", \"levels\": "
                 "[\"a\", \"b\", \"c\", \"d\"]}, {\"name\": \"B\", \"levels\": [\"one\", \"two\"]}]}");
  fixture_open (fixture, "a.json");
  g_signal_connect (fixture->editor, "bulk", G_CALLBACK (keep_report), NULL);
}

/* Chapters are parted by "|", and a chosen level has a star. */
static void
assert_library (Fixture *fixture, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  for (int i = 0, chapter = 0; i < (int) gw_workspace_get_n_levels (fixture_workspace (fixture)); i++) {
    GwLevelFile *file = gw_workspace_get_level (fixture_workspace (fixture), i);
    for (; chapter < gw_level_file_get_entry (file)->chapter; chapter++)
      g_string_append (text, " |");
    g_string_append_printf (text, " %s%s", gw_level_file_get_entry (file)->id,
                            gw_editor_is_chosen (fixture->editor, file) ? "*" : "");
  }
  g_assert_cmpstr (text->str + 1, ==, expected);
}

static void
assert_one_undo (Fixture *fixture)
{
  g_assert_true (gw_workspace_is_modified (fixture_workspace (fixture)));
  gw_workspace_undo (fixture_workspace (fixture));
  g_assert_false (gw_workspace_is_modified (fixture_workspace (fixture)));
  g_assert_false (gw_workspace_can_undo (fixture_workspace (fixture)));
}

static void
test_choosing (Fixture *fixture, gconstpointer data)
{
  static const struct {
    const char *id;
    gboolean toggles, extends;
    const char *expected;
  } picks[] = {
    { "c", FALSE, TRUE, "a* b* c* d | one two" },   { "b", FALSE, TRUE, "a* b* c d | one two" },
    { "d", TRUE, FALSE, "a* b* c d* | one two" },   { "two", TRUE, TRUE, "a* b* c d* | one two*" },
    { "two", TRUE, FALSE, "a* b* c d* | one two" }, { "c", FALSE, FALSE, "a b c* d | one two" },
    { "c", TRUE, FALSE, "a b c* d | one two" },     { "a", FALSE, TRUE, "a* b* c* d | one two" },
  };

  open_library (fixture, PLAIN, PLAIN, PLAIN, PLAIN);
  g_autoptr (GPtrArray) listed = files_of (fixture, "a b c d two");
  for (gsize i = 0; i < G_N_ELEMENTS (picks); i++) {
    gw_editor_pick_level (fixture->editor, listed, file_of (fixture, picks[i].id), picks[i].toggles, picks[i].extends);
    assert_library (fixture, picks[i].expected);
  }
  gw_workspace_delete_level (fixture_workspace (fixture), file_of (fixture, "a"));
  assert_library (fixture, "b* c* d | one two");
  g_assert_cmpuint (gw_editor_count_chosen (fixture->editor), ==, 2);
  gw_editor_show (fixture->editor, gw_editor_get_file (fixture->editor));
  assert_library (fixture, "b* c d | one two");
}

static void
test_ordering (Fixture *fixture, gconstpointer data)
{
  open_library (fixture, PLAIN, PLAIN, PLAIN, PLAIN);
  GwWorkspace *workspace = fixture_workspace (fixture);
  g_autoptr (GPtrArray) files = files_of (fixture, "a c one");
  g_assert_true (gw_workspace_move_levels (workspace, files, 0, file_of (fixture, "c")));
  assert_library (fixture, "b a* c one d | two");
  assert_one_undo (fixture);
  g_assert_true (gw_workspace_nudge_levels (workspace, files, TRUE));
  assert_library (fixture, "b d | two a* c one");
  assert_one_undo (fixture);
  g_ptr_array_unref (gw_workspace_duplicate_levels (workspace, files));
  assert_library (fixture, "a* b c a-2 c-2 d | one one-2 two");
  assert_one_undo (fixture);
  g_assert_true (gw_workspace_split_chapter (workspace, file_of (fixture, "c"), "Between"));
  assert_library (fixture, "a* b | c d | one two");
  assert_one_undo (fixture);
  gw_workspace_delete_levels (workspace, files);
  assert_library (fixture, "b* d | two");
  assert_one_undo (fixture);
  gw_workspace_redo (workspace);
  assert_library (fixture, "b* d | two");
}

static void
test_what_is_left_alone (Fixture *fixture, gconstpointer data)
{
  open_library (fixture, PLAIN, "'locked': true, " PLAIN,
                "'budget': {'seconds': 60}, " RED_20 ", " COLORS ", " BOARD (""), "'seed': 2, " PLAIN);
  choose (fixture, "a b c d one");
  gw_bulk_start (fixture->editor, NULL, gw_job_add_moves (-25));
  assert_report (
      fixture,
      "2 levels changed. Left alone: 1 that is locked, 1 that cannot be edited, 1 that this does not apply to");
  g_assert_cmpint (level_of (fixture, "one")->budget.amount, ==, 1);
  g_assert_cmpuint (gw_workspace_count_modified_levels (fixture_workspace (fixture)), ==, 2);
  assert_one_undo (fixture);

  choose (fixture, "one two");
  gw_bulk_start (fixture->editor, NULL, gw_job_rate (GW_NORMAL));
  assert_report (fixture, "No level changed");
  g_assert_false (gw_workspace_is_modified (fixture_workspace (fixture)));
}

static void
test_undo_keeps_later_edits (Fixture *fixture, gconstpointer data)
{
  open_library (fixture, PLAIN, PLAIN, PLAIN, PLAIN);
  choose (fixture, "one two");
  gw_bulk_start (fixture->editor, NULL, gw_job_rate (GW_HARD));
  assert_report (fixture, "2 levels changed");
  g_assert_true (gw_workspace_step_concerns (fixture_workspace (fixture), FALSE, file_of (fixture, "one")));
  g_assert_false (gw_workspace_step_concerns (fixture_workspace (fixture), FALSE, file_of (fixture, "a")));
  fixture_paint (fixture, GW_LAYER_UNDER, "J1", "B2");
  g_assert_null (gw_workspace_undo (fixture_workspace (fixture)));
  g_assert_false (gw_level_file_is_modified (file_of (fixture, "two")));
  g_assert_cmpint (level_of (fixture, "one")->expected, ==, GW_NORMAL);
  fixture_assert_token (fixture, GW_LAYER_UNDER, "B2", "J1");
  gw_workspace_redo (fixture_workspace (fixture));
  g_assert_cmpint (level_of (fixture, "one")->expected, ==, GW_HARD);
  fixture_assert_token (fixture, GW_LAYER_UNDER, "B2", "J1");
}

static gboolean
dawdle (GwLevel *level, const GwDocument *document, GwLevelFile *file, gpointer data)
{
  g_usleep (G_USEC_PER_SEC * (g_str_equal (level->id, "b") ? 0.75 : 0));
  level->draft = true;
  return TRUE;
}

static void
stop (GwEditor *editor, GwBulk *bulk)
{
  bulk->stopped = TRUE;
}

static void
test_long_edits (Fixture *fixture, gconstpointer data)
{
  open_library (fixture, PLAIN, PLAIN, PLAIN, PLAIN);
  choose (fixture, "a b c d");
  gw_bulk_start (fixture->editor, NULL, (GwBulkJob){ dawdle });
  g_assert_false (level_of (fixture, "d")->draft);
  assert_report (fixture, "4 levels changed");
  assert_one_undo (fixture);

  g_signal_connect (fixture->editor, "bulk", G_CALLBACK (stop), NULL);
  gw_bulk_start (fixture->editor, NULL, (GwBulkJob){ dawdle });
  assert_report (fixture, "Stopped. No level changed");
  g_assert_false (gw_workspace_is_modified (fixture_workspace (fixture)));
  g_assert_false (gw_workspace_can_redo (fixture_workspace (fixture)));
}

static void
assert_value (Fixture *fixture, const char *id, const char *pointer, const char *expected)
{
  const GwJson *value = gw_json_find (gw_level_file_get_analysis (file_of (fixture, id))->document->root, pointer);
  g_autofree char *text = value != NULL ? g_strdelimit (gw_json_format_inline (value), "\"", '\'') : g_strdup ("");
  g_autoptr (GRegex) spaces = g_regex_new (" +", 0, 0, NULL);
  g_autofree char *tidy = g_regex_replace_literal (spaces, text, -1, 0, " ", 0, NULL);
  g_assert_cmpstr (tidy, ==, expected);
}

static void
test_replacing (Fixture *fixture, gconstpointer data)
{
  open_library (fixture,
                "'budget': {'moves': 20}, 'objectives': [{'type': 'collect', 'target': 'ice', 'count': 2}, {'type': "
                "'collect', 'target': 'stone', 'count': 1}], " COLORS ", " BOARD (LAYER ("pieces", "I5 I1 S2 r* y .")),
                "'spawners': [{'cell': 'A1', 'queue': 'r K1 y'}], " PLAIN,
                "'budget': {'moves': 20}, " RED_20 ", " COLORS ", " BOARD (LAYER ("pieces", "K2 . . . . .")), PLAIN);
  choose (fixture, "a b c d");
  gw_bulk_start (fixture->editor, NULL, gw_job_replace ("ice", "stone", TRUE));
  assert_report (fixture, "1 level changed");
  assert_value (fixture, "a", "/board/pieces/2", "'S3 S1 S2 r* y .'");
  g_assert_cmpint (level_of (fixture, "a")->n_objectives, ==, 1);
  assert_value (fixture, "a", "/objectives/0/count", "3");
  assert_one_undo (fixture);

  gw_bulk_start (fixture->editor, NULL, gw_job_replace ("crate", "venom", TRUE));
  assert_report (fixture, "1 level changed. Left alone: 1 that this does not apply to");
  g_assert_true (gw_level_file_get_entry (file_of (fixture, "c"))->sound);
  assert_one_undo (fixture);

  gw_bulk_start (fixture->editor, NULL, gw_job_replace ("red", "yellow", TRUE));
  assert_report (fixture, "4 levels changed");
  assert_value (fixture, "a", "/board/pieces/2", "'I5 I1 S2 y* r .'");
  assert_value (fixture, "b", "/spawners/0/queue", "'y K1 r'");
  assert_value (fixture, "b", "/objectives/0/target", "'yellow'");
  assert_value (fixture, "b", "/drops/red", "2");
  assert_one_undo (fixture);

  gw_bulk_start (fixture->editor, NULL, gw_job_replace ("red", "yellow", FALSE));
  assert_report (fixture, "4 levels changed");
  assert_value (fixture, "b", "/drops/red", "");
  assert_value (fixture, "b", "/drops/yellow", "3");
}

static const GwField *
field_of (GwFieldSet set, const char *key)
{
  const GwField *field = gw_fields (set);
  while (g_strcmp0 (field->key, key) != 0)
    field++;
  return field;
}

static const GwFieldSource shared = { GW_SCOPE_CHOSEN, NULL, gw_defaults_for_level, "" };

/* `expected` is the value, "", "mixed" or "hidden". */
static void
assert_shared (Fixture *fixture, GwFieldSet set, const char *key, const char *expected)
{
  g_auto (GwFieldValues) state = gw_field_source_read (&shared, fixture->editor);
  const GwField *field = field_of (set, key);
  g_autofree char *text = gw_field_format (field, gw_field_value (field, &state));
  g_assert_cmpstr (!gw_field_applies (field, &state)   ? "hidden"
                   : gw_field_is_mixed (field, &state) ? "mixed"
                                                       : text,
                   ==, expected);
}

static void
write_shared (Fixture *fixture, GwFieldSet set, const char *key, const char *json, const char *report)
{
  g_assert_true (gw_field_write (field_of (set, key), &shared, fixture->editor, gw_json_literal (json), FALSE, NULL));
  assert_report (fixture, report);
}

static void
test_shared_fields (Fixture *fixture, gconstpointer data)
{
  open_library (fixture, "'options': {'diagonal': false}, " PLAIN, "'stars': {'by': 'score', 'at': [5, 6]}, " PLAIN,
                "'locked': true, " PLAIN, "'budget': {'seconds': 60}, " RED_20 ", " COLORS ", " BOARD (""));
  choose (fixture, "a b c");
  assert_shared (fixture, GW_FIELDS_BALANCE, "/budget/moves", "20");
  assert_shared (fixture, GW_FIELDS_BALANCE, "/budget/seconds", "hidden");
  assert_shared (fixture, GW_FIELDS_ABOUT, "/id", "hidden");
  assert_shared (fixture, GW_FIELDS_ABOUT, "/role", "");
  assert_shared (fixture, GW_FIELDS_OPTIONS, "/options/diagonal", "mixed");
  assert_shared (fixture, GW_FIELDS_OPTIONS, "/options/line_direction", "");
  assert_shared (fixture, GW_FIELDS_STARS, "/stars", "mixed");

  write_shared (fixture, GW_FIELDS_ABOUT, "/role", "\"exam\"", "2 levels changed. Left alone: 1 that is locked");
  assert_shared (fixture, GW_FIELDS_ABOUT, "/role", "mixed");
  assert_one_undo (fixture);

  write_shared (fixture, GW_FIELDS_ABOUT, "/locked", "false", "1 level changed");
  write_shared (fixture, GW_FIELDS_STARS, "/stars", "{\"by\": \"score\", \"at\": [1, 6]}", "2 levels changed");
  assert_shared (fixture, GW_FIELDS_STARS, "/stars/at/0", "mixed");
  assert_shared (fixture, GW_FIELDS_STARS, "/stars/at/1", "6");

  choose (fixture, "a b c d");
  assert_shared (fixture, GW_FIELDS_BALANCE, "/budget/moves", "mixed");
  write_shared (fixture, GW_FIELDS_BALANCE, "/budget/moves", "31",
                "3 levels changed. Left alone: 1 that this does not apply to");
  g_assert_cmpint (level_of (fixture, "c")->budget.amount, ==, 31);
  g_assert_cmpint (level_of (fixture, "d")->budget.amount, ==, 60);
}

/* Those of a to d, parted by "|". */
static void
assert_objectives (Fixture *fixture, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  for (char id[] = "a"; *id <= 'd'; (*id)++)
    for (int i = 0; i < level_of (fixture, id)->n_objectives; i++) {
      g_autofree char *words = gw_phrase_level_objective (NULL, gw_editor_get_catalog (fixture->editor),
                                                          &level_of (fixture, id)->objectives[i]);
      g_string_append_printf (text, "%s%s", i > 0 ? ", " : *id > 'a' ? " | " : "", words);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_shared_objectives (Fixture *fixture, gconstpointer data)
{
  open_library (fixture, PLAIN,
                "'budget': {'moves': 9}, 'objectives': [{'type': 'clear', 'target': 'jelly'}, {'type': 'collect', "
                "'target': 'red', 'count': 4}], " COLORS ", " BOARD (LAYER ("under", ". J1 . . . .")),
                "'budget': {'moves': 9}, 'objectives': [{'type': 'score', 'count': 900}], " COLORS
                ", " BOARD (LAYER ("under", ". J1 . . . .")),
                PLAIN);
  GwEditor *editor = fixture->editor;
  choose (fixture, "a b c");
  g_autoptr (GArray) list = gw_shared_objectives_list (editor), offers = gw_shared_objectives_offer (editor);
  g_assert_cmpuint (list->len, ==, 3);
  const GwSharedObjective *red = &g_array_index (list, GwSharedObjective, 0), *jelly = red + 1;
  g_assert_true (red->n_levels == 2 && red->is_mixed && jelly->n_levels == 1 && !jelly->is_mixed);
  guint colors = 0;
  for (guint i = 0; i < offers->len; i++)
    colors += g_array_index (offers, GwObjective, i).target >= 0
              && g_array_index (offers, GwObjective, i).target < GW_N_COLORS;
  g_assert_cmpuint (colors, ==, 4);

  gw_bulk_start (editor, NULL, gw_job_count_objective (editor, &red->objective, "-5"));
  assert_report (fixture, "1 level changed. Left alone: 1 that this does not apply to");
  assert_one_undo (fixture);
  gw_bulk_start (editor, NULL, gw_job_count_objective (editor, &red->objective, "+5"));
  assert_report (fixture, "2 levels changed");
  gw_bulk_start (editor, NULL, gw_job_add_objective (editor, &jelly->objective));
  assert_report (fixture, "1 level changed. Left alone: 1 that this does not apply to");
  assert_objectives (
      fixture, "collect 25 red | clear all jelly, collect 9 red | score 900 points, clear all jelly | collect 20 red");
  gw_bulk_start (editor, NULL, gw_job_remove_objective (editor, &red->objective));
  assert_report (fixture, "1 level changed. Left alone: 1 that this does not apply to");
  gw_bulk_start (editor, NULL, gw_job_add_objective (editor, &(GwObjective){ GW_COLLECT, GW_BLUE }));
  assert_report (fixture, "3 levels changed");
  assert_objectives (fixture, "collect 25 red, collect 20 blue | clear all jelly, collect 20 blue | "
                              "score 900 points, clear all jelly, collect 20 blue | collect 20 red");
}

#define VARIANT(of, name, moves)                                                                                       \
  "'variant': {'of': '" of "', 'name': '" name "'}, 'budget': {'moves': " moves "}, " RED_20 ", " COLORS ", " BOARD ("")

static void
test_deleting_spares_the_locked (Fixture *fixture, gconstpointer data)
{
  write_level (fixture, "a.b", "'locked': true, " VARIANT ("a", "b", "30"));
  write_level (fixture, "b.b", VARIANT ("b", "b", "30"));
  open_library (fixture, PLAIN, "'locked': true, " PLAIN, PLAIN, PLAIN);
  g_autoptr (GPtrArray) files = files_of (fixture, "a a.b b b.b c");
  g_assert_cmpuint (gw_bulk_spare_locked (fixture_workspace (fixture), files), ==, 3);
  gw_workspace_delete_levels (fixture_workspace (fixture), files);
  assert_library (fixture, "a* a.b b d | one two");
}

static void
assert_exported_moves (Fixture *fixture, const char *variant, const char *expected)
{
  g_autofree char *path = fixture_path (fixture, ".levels");
  g_assert_true (gw_export_library (fixture_workspace (fixture), variant, path, NULL));
  g_autofree char *text = fixture_read (fixture, ".levels");
  char error[GW_CODEC_ERROR_SIZE];
  GwResolved *resolved = gw_resolved_read (text, error);
  const GwLevel *first = resolved->levels[0]->level, *second = resolved->levels[1]->level;
  g_autofree char *found
      = g_strdup_printf ("%s %d, %s %d", first->id, first->budget.amount, second->id, second->budget.amount);
  g_assert_cmpstr (found, ==, expected);
  gw_resolved_free (resolved);
}

static void
test_exporting_variants (Fixture *fixture, gconstpointer data)
{
  write_level (fixture, "a.b", VARIANT ("a", "b", "31"));
  write_level (fixture, "a.c", "'draft': true, " VARIANT ("a", "c", "32"));
  write_level (fixture, "b.b", VARIANT ("b", "b", "33"));
  write_level (fixture, "b.x", VARIANT ("b", "x", "0"));
  open_library (fixture, PLAIN, PLAIN, PLAIN, PLAIN);
  g_auto (GStrv) names = gw_variant_names (fixture_workspace (fixture));
  g_assert_cmpstrv (names, ((const char *[]){ "b", "x", NULL }));
  assert_exported_moves (fixture, "b", "a 31, b 33");
  assert_exported_moves (fixture, NULL, "a 20, b 20");
  GwLevelFile *faulty = NULL;
  g_autofree char *errors = gw_export_tell_errors (fixture_workspace (fixture), "x", &faulty);
  g_assert_true (errors != NULL && faulty == file_of (fixture, "b.x"));
}

static void
assert_sent_moves (Fixture *fixture, const char *moves)
{
  g_autofree char *text = fixture_read (fixture, ".game/a.json");
  g_assert_nonnull (strstr (text, moves));
  fixture_assert_file (fixture, ".game/a.b.json", NULL);
}

static void
test_variants_in_a_games_format (Fixture *fixture, gconstpointer data)
{
  write_level (fixture, "a", PLAIN);
  write_level (fixture, "one", PLAIN);
  write_level (fixture, "two", PLAIN);
  write_level (fixture, "a.b", VARIANT ("a", "b", "31"));
  fixture_write (fixture, "moves.lua",
                 "return { name = 'Moves', syntax = 'json', file = '%s.json',"
                 " write = function(level) return { moves = level.budget.moves } end,"
                 " read = function(data) local level = gw.level(6, 6); level.budget = { moves = data.moves };"
                 " level.drops = { red = 1, yellow = 2, green = 1, blue = 1 }; level:goal('collect', 'red', 20); "
                 "return level end }");
  fixture_write (fixture, "gemwright.json", "{\"format\": 2, \"game_format\": \"moves.lua\"}");
  gw_allow_script (NULL);
  fixture_open (fixture, "a.json");
  g_autofree char *game = fixture_path (fixture, ".game");
  g_mkdir_with_parents (game, 0700);
  GwWorkspace *workspace = fixture_workspace (fixture);
  const GwShelf *shelf = gw_level_file_get_entry (file_of (fixture, "a"))->shelf;

  g_assert_true (gw_send_level (file_of (fixture, "a.b"), game, NULL));
  assert_sent_moves (fixture, "31");
  g_assert_true (gw_export_game_files (workspace, shelf, NULL, game, NULL));
  assert_sent_moves (fixture, "20");
  g_assert_true (gw_export_game_files (workspace, shelf, "b", game, NULL));
  assert_sent_moves (fixture, "31");
}

static void
test_drafts_are_told_and_finished (Fixture *fixture, gconstpointer data)
{
  open_library (fixture, PLAIN, "'draft': true, " PLAIN, "'draft': true, " PLAIN, PLAIN);
  g_autofree char *tag = gw_level_phrase_tag (file_of (fixture, "b"));
  g_autofree char *before = gw_export_tell_done (fixture_workspace (fixture), NULL, "Done");
  g_assert_cmpstr (tag, ==, "Draft");
  g_assert_cmpstr (before, ==, "Done. 2 drafts were left out");
  choose (fixture, "a b c");
  gw_bulk_start (fixture->editor, NULL, gw_job_finish_drafts ());
  assert_report (fixture, "2 levels changed");
  g_autofree char *after = gw_export_tell_done (fixture_workspace (fixture), NULL, "Done");
  g_assert_cmpstr (after, ==, "Done");
}

static void
test_copying_a_library (Fixture *fixture, gconstpointer data)
{
  g_autofree char *folder = fixture_path (fixture, ".other");
  g_mkdir_with_parents (folder, 0700);
  fixture_write (fixture, ".other/gemwright.json", "{\"chapters\": [{\"levels\": [\"y\", \"one\", \"x\"]}]}");
  static const char *const levels[][2] = { { "x", "'remark': 1, " PLAIN },
                                           { "x.b", VARIANT ("x", "b", "9") },
                                           { "y", PLAIN },
                                           { "one", PLAIN },
                                           { "one.b", VARIANT ("one", "b", "9") } };
  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++) {
    g_autofree char *name = g_strdup_printf (".other/%zu.json", i);
    g_autofree char *text = g_strdup_printf ("{'format': 2, 'id': '%s', 'seed': 1, %s}", levels[i][0], levels[i][1]);
    fixture_write (fixture, name, g_strdelimit (text, "'", '"'));
  }
  g_autoptr (GwWorkspace) other = gw_workspace_open (folder, NULL);
  g_ptr_array_unref (gw_workspace_copy_levels_of (fixture_workspace (fixture), NULL, other));
  assert_library (fixture, "one* two | y x x.b");
  g_autofree char *original = fixture_read (fixture, ".other/0.json");
  g_assert_cmpstr (gw_level_file_get_text (file_of (fixture, "x")), ==, original);
  assert_one_undo (fixture);
}

static void
write_library (Fixture *fixture, const char *id, const char *keys)
{
  g_autofree char *folder = fixture_path (fixture, id), *settings = g_strconcat (id, "/gemwright.json", NULL);
  g_autofree char *name = g_strconcat (id, "/level.json", NULL);
  g_autofree char *text = g_strdup_printf ("{'format': 1, 'id': '%s', 'seed': 1, %s}", id + (*id == '.'), keys);
  g_mkdir_with_parents (folder, 0700);
  fixture_write (fixture, settings, "{\"format\": 1}");
  fixture_write (fixture, name, g_strdelimit (text, "'", '"'));
}

static void
test_several_libraries (Fixture *fixture, gconstpointer data)
{
  write_library (fixture, "north", PLAIN);
  write_library (fixture, "south", "'draft': true, " PLAIN);
  write_library (fixture, ".other", PLAIN);
  fixture_open (fixture, "north/level.json");
  GwWorkspace *workspace = fixture_workspace (fixture);
  GwShelf *north = gw_level_file_get_entry (fixture_level (fixture, "north/level.json"))->shelf;
  g_autofree char *folder = fixture_path (fixture, ".other");
  g_autoptr (GwWorkspace) other = gw_workspace_open (folder, NULL);
  g_ptr_array_unref (gw_workspace_copy_levels_of (workspace, gw_editor_get_file (fixture->editor), other));
  g_assert_nonnull (fixture_level (fixture, "north/other.json"));
  g_assert_true (gw_level_file_get_entry (fixture_level (fixture, "north/other.json"))->shelf == north);

  g_autofree char *of_one = gw_export_tell_done (workspace, north, NULL),
                  *of_all = gw_export_tell_done (workspace, NULL, NULL);
  g_assert_cmpstr (of_one, ==, "Exported 2 levels");
  g_assert_cmpstr (of_all, ==, "Exported 4 levels. 1 draft was left out");
}

static void
test_sending (Fixture *fixture, gconstpointer data)
{
  open_library (fixture, PLAIN, PLAIN, "'budget': {'moves': 0}, " RED_20 ", " COLORS ", " BOARD (""), PLAIN);
  g_autofree char *game = fixture_path (fixture, ".game");
  g_mkdir_with_parents (game, 0700);
  choose (fixture, "a b c");
  gw_bulk_start (fixture->editor, NULL, gw_job_send (game, file_of (fixture, "a")));
  assert_report (fixture, "2 levels sent to the game. Left alone: 1 that has errors");
  g_autofree char *first = fixture_read (fixture, ".game/a.json"), *second = fixture_read (fixture, ".game/b.json");
  g_assert_cmpstr (first, !=, second);
  fixture_assert_file (fixture, ".game/current.json", first);
  fixture_assert_file (fixture, ".game/c.json", NULL);
}

static void
ignore_answer (gpointer data, GwFittedLevel *level)
{
}

static GwFitting *
fit (Fixture *fixture, const char *ids, int curve, gboolean stops)
{
  g_autoptr (GPtrArray) files = files_of (fixture, ids);
  GwFitting *fitting = gw_fitting_start (fixture->editor, files, curve, FALSE, ignore_answer, NULL);
  if (stops)
    gw_fitting_stop (fitting);
  while (gw_fitting_is_running (fitting))
    g_main_context_iteration (NULL, TRUE);
  return fitting;
}

static double
measure (Fixture *fixture, const char *id)
{
  const GwEntry *entry = gw_level_file_get_entry (file_of (fixture, id));
  GwBatchOptions options = gw_shelf_batch_options (entry->shelf, &GW_RUN_OPTIONS_INIT);
  g_autoptr (GwFigures) figures = gw_batch_run (gw_level_file_get_analysis (file_of (fixture, id))->plan, &options);
  return figures->pass_rate;
}

#define LONG                                                                                                           \
  "'budget': {'moves': 30}, 'objectives': [{'type': 'collect', 'target': 'red', 'count': 25}], "                       \
  "'drops': {'red': 1, 'yellow': 1, 'green': 1, 'blue': 1, 'purple': 1}, " BOARD ("")

static void
test_fitting_drawn_aims (Fixture *fixture, gconstpointer data)
{
  open_library (fixture, "'expected': 'easy', " LONG, LONG, "'locked': true, " LONG, LONG);
  gw_bulk_aim (fixture->editor, (double[]){ 0.35, 0.6, 0.5, NAN, NAN, NAN }, NULL);
  assert_report (fixture, "2 levels changed. Left alone: 1 that is locked");
  g_assert_cmpint (level_of (fixture, "a")->expected, ==, GW_HARD);
  g_assert_cmpint (level_of (fixture, "b")->expected, ==, GW_NORMAL);

  GwFitting *fitting = fit (fixture, "a b c d", GW_FIT_OWN_AIMS, FALSE);
  const GwFitState states[] = { GW_FIT_PROPOSED, GW_FIT_PROPOSED, GW_FIT_LOCKED, GW_FIT_NO_AIM };
  for (guint i = 0; i < G_N_ELEMENTS (states); i++)
    g_assert_cmpint (gw_fitting_get (fitting, i)->state, ==, states[i]);
  g_assert_cmpfloat (gw_fitting_get (fitting, 0)->pass_rate, ==, measure (fixture, "a"));
  gw_fitting_get (fitting, 1)->wanted = FALSE;
  gw_fitting_apply (fitting);
  assert_report (fixture, "1 level fitted");
  g_assert_cmpfloat_with_epsilon (measure (fixture, "a"), 0.35, 0.051);
  g_assert_cmpint (level_of (fixture, "a")->stars.n_thresholds, ==, 0);
  g_assert_cmpint (level_of (fixture, "b")->budget.amount, ==, 30);
}

static void
test_fitting_a_suggested_curve (Fixture *fixture, gconstpointer data)
{
  open_library (fixture, LONG, LONG, "'role': 'exam', " LONG, "'role': 'breather', " LONG);
  gw_fitting_free (fit (fixture, "a b c d", GW_FIT_SUGGESTED_CURVE, TRUE));
  gw_fitting_apply (fit (fixture, "c d", GW_FIT_SUGGESTED_CURVE, FALSE));
  assert_report (fixture, "2 levels fitted");
  g_assert_cmpint (level_of (fixture, "c")->expected, ==, GW_HARD);
  g_assert_cmpint (level_of (fixture, "d")->expected, ==, GW_EASY);
  g_assert_cmpfloat_with_epsilon (measure (fixture, "d"), level_of (fixture, "d")->expected_pass_rate, 0.051);
  assert_one_undo (fixture);

  GwFitting *fitting = fit (fixture, "c", GW_FIT_RATING + GW_HARD, FALSE);
  choose (fixture, "c");
  fixture_paint (fixture, GW_LAYER_UNDER, "J1", "B2");
  gw_fitting_apply (fitting);
  assert_report (fixture, "0 levels fitted. Left alone: 1 that this does not apply to");
}

static void
test_debuts_without_chapters (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_UNDER, "J1", "B2");
  fixture_paint (fixture, GW_LAYER_PIECES, "I1", "C3");
  g_assert_cmpint (gw_mechanics_count (gw_level_file_get_entry (file_of (fixture, "one"))->debuts), ==, 2);
  g_assert_null (
      gw_findings_find (gw_level_file_get_entry (file_of (fixture, "one"))->findings, GW_CODE_DEBUT_CROWDED));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/bulk/choosing", test_choosing);
  fixture_add_test ("/bulk/ordering", test_ordering);
  fixture_add_test ("/bulk/what-is-left-alone", test_what_is_left_alone);
  fixture_add_test ("/bulk/undo-keeps-later-edits", test_undo_keeps_later_edits);
  fixture_add_test ("/bulk/long-edits", test_long_edits);
  fixture_add_test ("/bulk/replacing", test_replacing);
  fixture_add_test ("/bulk/shared-fields", test_shared_fields);
  fixture_add_test ("/bulk/shared-objectives", test_shared_objectives);
  fixture_add_test ("/bulk/deleting-spares-the-locked", test_deleting_spares_the_locked);
  fixture_add_test ("/bulk/exporting-variants", test_exporting_variants);
  fixture_add_test ("/bulk/variants-in-a-games-format", test_variants_in_a_games_format);
  fixture_add_test ("/bulk/drafts-are-told-and-finished", test_drafts_are_told_and_finished);
  fixture_add_test ("/bulk/copying-a-library", test_copying_a_library);
  fixture_add_test ("/bulk/several-libraries", test_several_libraries);
  fixture_add_test ("/bulk/sending", test_sending);
  fixture_add_test ("/bulk/fitting-drawn-aims", test_fitting_drawn_aims);
  fixture_add_test ("/bulk/fitting-a-suggested-curve", test_fitting_a_suggested_curve);
  fixture_add_test ("/bulk/debuts-without-chapters", test_debuts_without_chapters);
  return g_test_run ();
}
