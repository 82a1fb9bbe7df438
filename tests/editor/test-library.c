/* Ordering, finding and checking the levels of a library. */
#include "editor/model/analysis/library-check.h"
#include "editor/model/files/level-filter.h"
#include "fixture.h"

static GwShelf *
shelf_of (Fixture *fixture)
{
  return gw_workspace_get_library (fixture_workspace (fixture))->shelves->pdata[0];
}

static void
assert_ids (GPtrArray *taken, const char *expected)
{
  g_autoptr (GPtrArray) files = taken;
  g_autoptr (GString) ids = g_string_new (NULL);
  for (guint i = 0; i < files->len; i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? " " : "", gw_level_file_get_entry (files->pdata[i])->id);
  g_assert_cmpstr (ids->str, ==, expected);
}

/* "A:one A:two B:three", with each level's text too if that is asked for. */
static char *
spell_library (Fixture *fixture, gboolean texts)
{
  GString *order = g_string_new (texts ? shelf_of (fixture)->settings->text : NULL);
  for (guint i = 0; i < gw_workspace_get_n_levels (fixture_workspace (fixture)); i++) {
    const GwEntry *entry = gw_level_file_get_entry (gw_workspace_get_level (fixture_workspace (fixture), i));
    g_string_append_printf (order, "%s%s:%s%s", i > 0 ? " " : "", gw_chapter_title (entry->shelf, entry->chapter),
                            entry->id, texts ? entry->text : "");
  }
  return g_string_free (order, FALSE);
}

static void
assert_order (Fixture *fixture, const char *expected)
{
  g_autofree char *order = spell_library (fixture, FALSE);
  g_assert_cmpstr (order, ==, expected);
}

static void
test_ordering (Fixture *fixture, gconstpointer data)
{
  GwWorkspace *workspace = fixture_workspace (fixture);
  GwLevelFile *one = fixture_level (fixture, "one.json"), *two = fixture_level (fixture, "two.json");
  gw_workspace_add_chapter (workspace, shelf_of (fixture), "A");
  gw_workspace_add_chapter (workspace, shelf_of (fixture), "B");
  GwLevelFile *copy = gw_workspace_duplicate_level (workspace, one, NULL);
  assert_order (fixture, "A:one A:one-2 A:two");
  gw_workspace_move_level (workspace, two, 0, one);
  gw_workspace_nudge_level (workspace, copy, TRUE);
  assert_order (fixture, "A:two A:one B:one-2");
  gw_workspace_nudge_level (workspace, one, TRUE);
  assert_order (fixture, "A:two B:one B:one-2");
  gw_workspace_move_chapter (workspace, shelf_of (fixture), 1, 0);
  gw_workspace_delete_level (workspace, one);
  gw_workspace_rename_chapter (workspace, shelf_of (fixture), 0, "C");
  gw_workspace_restore_level (workspace, one);
  assert_order (fixture, "C:one-2 C:one A:two");
  gw_workspace_remove_chapter (workspace, shelf_of (fixture), 0);
  g_assert_true (gw_workspace_save (workspace, NULL));
  fixture_open (fixture, "one.json");
  assert_order (fixture, "A:one-2 A:one A:two");
}

static void
edit_at_random (Fixture *fixture, GRand *random)
{
  GwWorkspace *workspace = fixture_workspace (fixture);
  GwShelf *shelf = shelf_of (fixture);
  int n_levels = (int) gw_workspace_get_n_levels (workspace),
      n_chapters = MAX ((int) shelf->settings->chapters->len, 1);
  GwLevelFile *file = gw_workspace_get_level (workspace, g_rand_int_range (random, 0, n_levels));
  GwLevelFile *other = gw_workspace_get_level (workspace, g_rand_int_range (random, 0, n_levels));
  int chapter = g_rand_int_range (random, 0, n_chapters), choice = g_rand_int_range (random, 0, 9);
  g_autofree char *name = g_strdup_printf ("Name %d", g_rand_int_range (random, 0, 5));
  if (choice == 0 || (choice == 1 && n_levels == 1))
    gw_workspace_duplicate_level (workspace, file, NULL);
  else if (choice == 1)
    gw_workspace_delete_level (workspace, file);
  else if (choice == 2)
    gw_workspace_rename_level (workspace, file, name);
  else if (choice == 3)
    gw_workspace_move_level (workspace, file, gw_level_file_get_entry (other)->chapter, other);
  else if (choice == 4)
    gw_workspace_nudge_level (workspace, file, g_rand_boolean (random));
  else if (choice == 5)
    gw_workspace_add_chapter (workspace, shelf, name);
  else if (choice == 6)
    gw_workspace_rename_chapter (workspace, shelf, chapter, name);
  else if (choice == 7)
    gw_workspace_move_chapter (workspace, shelf, chapter, g_rand_int_range (random, 0, n_chapters));
  else
    gw_workspace_remove_chapter (workspace, shelf, chapter);
}

static void
test_undoing_everything (Fixture *fixture, gconstpointer data)
{
  GwWorkspace *workspace = fixture_workspace (fixture);
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autofree char *one = fixture_read (fixture, "one.json"), *two = fixture_read (fixture, "two.json");
  g_autofree char *first = spell_library (fixture, TRUE);
  for (int i = 1; i <= 400; i++) {
    edit_at_random (fixture, random);
    if (i % 100 == 0)
      g_assert_true (gw_workspace_save (workspace, NULL));
  }
  g_autofree char *last = spell_library (fixture, TRUE);

  int steps = 0;
  for (; gw_workspace_can_undo (workspace); steps++)
    gw_workspace_undo (workspace);
  g_assert_cmpint (steps, >, 200);
  g_autofree char *undone = spell_library (fixture, TRUE);
  g_assert_cmpstr (undone, ==, first);
  g_assert_true (gw_workspace_save (workspace, NULL));
  fixture_assert_file (fixture, "one.json", one);
  fixture_assert_file (fixture, "two.json", two);
  fixture_assert_file (fixture, GW_LIBRARY_FILE, NULL);

  while (gw_workspace_can_redo (workspace))
    gw_workspace_redo (workspace);
  g_assert_true (gw_workspace_save (workspace, NULL));
  g_autofree char *name = g_path_get_basename (gw_level_file_get_entry (gw_workspace_get_level (workspace, 0))->path);
  fixture_open (fixture, name);
  g_autofree char *redone = spell_library (fixture, TRUE);
  g_assert_cmpstr (redone, ==, last);
}

static void
test_undoing_a_name (Fixture *fixture, gconstpointer data)
{
  GwLevelFile *one = fixture_level (fixture, "one.json");
  gw_workspace_rename_level (fixture_workspace (fixture), one, "Thin ice");
  gw_workspace_undo (fixture_workspace (fixture));
  g_assert_false (gw_level_file_can_undo (one));
  gw_workspace_redo (fixture_workspace (fixture));
  fixture_paint (fixture, GW_LAYER_PIECES, "I2", "C3");
  gw_workspace_undo (fixture_workspace (fixture));
  g_assert_cmpstr (gw_level_file_get_title (one), ==, "one");
  fixture_assert_token (fixture, GW_LAYER_PIECES, "C3", "I2");
}

static GPtrArray *
find (Fixture *fixture, const char *search, GwShow show, GwRating rating)
{
  return gw_level_filter_apply (&(GwLevelFilter){ search, show, rating }, fixture_workspace (fixture));
}

static void
test_finding (Fixture *fixture, gconstpointer data)
{
  GwLevelFile *two = fixture_level (fixture, "two.json");
  assert_ids (find (fixture, "ice", GW_SHOW_ALL, GW_NO_RATING), "");
  fixture_paint (fixture, GW_LAYER_PIECES, "I2", "C3");
  assert_ids (find (fixture, "ice", GW_SHOW_ALL, GW_NO_RATING), "one");
  assert_ids (find (fixture, "", GW_SHOW_UNSAVED, GW_NO_RATING), "one");
  gw_workspace_rename_level (fixture_workspace (fixture), two, "Ice Crème");
  assert_ids (find (fixture, " CREME  tw", GW_SHOW_ALL, GW_NORMAL), "two");
  assert_ids (find (fixture, "", GW_SHOW_ALL, GW_HARD), "");
  g_autoptr (GPtrArray) both = find (fixture, "ice", GW_SHOW_ALL, GW_NO_RATING);
  g_assert_cmpuint (both->len, ==, 2);
  g_assert_true (gw_level_filter_best ("ice", both) == two);
  assert_ids (find (fixture, "", GW_SHOW_ERRORS, GW_NO_RATING), "");
  fixture_paint (fixture, GW_LAYER_TERRAIN, "#", "A2 G2");
  fixture_paint (fixture, GW_LAYER_TERRAIN, "#", "A1 G1 G3 A3 A4 G4 G5 A5 A6 G6 G7 B7");
  assert_ids (find (fixture, "", GW_SHOW_ERRORS, GW_NO_RATING), "one");
}

static void
on_progress (gpointer left, guint done, guint total, gboolean finished)
{
  if (finished)
    *(int *) left = (int) (total - done);
}

/* Returns how many levels it left unchecked. */
static int
check (Fixture *fixture, gboolean cancel)
{
  int left = -1;
  GwLibraryCheck *library_check = gw_library_check_start (fixture_workspace (fixture), NULL, on_progress, &left);
  if (cancel)
    gw_library_check_cancel (library_check);
  while (left < 0)
    g_main_context_iteration (NULL, TRUE);
  gw_library_check_free (library_check);
  return left;
}

static void
test_checking (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, GW_LIBRARY_FILE, "{\"format\": 1, \"simulation\": {\"games\": 100}}");
  fixture_open (fixture, "one.json");
  assert_ids (gw_level_filter_review (fixture_workspace (fixture)), "");
  g_autoptr (GwLevel) level = gw_level_copy (gw_editor_get_level (fixture->editor));
  level->expected = GW_HARD;
  gw_level_file_apply (fixture_level (fixture, "one.json"), level, NULL);
  g_assert_cmpint (check (fixture, FALSE), ==, 0);
  assert_ids (find (fixture, "", GW_SHOW_OFF_BAND, GW_HARD), "one");
  assert_ids (gw_level_filter_review (fixture_workspace (fixture)), "one two");

  fixture_paint (fixture, GW_LAYER_PIECES, "I2", "C3");
  g_assert_null (gw_level_file_get_entry (fixture_level (fixture, "one.json"))->figures);
  g_assert_false (gw_library_check_wants (fixture_level (fixture, "two.json")));
}

static void
test_canceling (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, GW_LIBRARY_FILE, "{\"format\": 1, \"simulation\": {\"games\": 1000000}}");
  fixture_open (fixture, "one.json");
  g_assert_cmpint (check (fixture, TRUE), ==, 2);
}

static void
test_large_library (Fixture *fixture, gconstpointer data)
{
  g_autofree char *plain = fixture_read (fixture, "one.json");
  for (int i = 0; i < 210; i++) {
    g_autofree char *id = g_strdup_printf ("id%d", i), *name = g_strdup_printf ("file%d.json", i);
    g_autoptr (GString) text = g_string_new (plain);
    g_string_replace (text, "one", id, 1);
    fixture_write (fixture, name, text->str);
  }
  fixture_write (fixture, GW_LIBRARY_FILE,
                 "{\"format\": 1, \"chapters\": [{\"name\": \"A\", \"levels\": [\"id99\"]}]}");
  fixture_open (fixture, "file7.json");
  GwLevelFile *listed = fixture_level (fixture, "file99.json");
  g_assert_false (gw_level_file_is_read (listed));
  fixture_paint (fixture, GW_LAYER_PIECES, "I2", "C3");
  while (gw_workspace_is_reading (fixture_workspace (fixture))
         || gw_workspace_get_position (fixture_workspace (fixture), listed) != 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (gw_level_file_is_read (listed));
  fixture_assert_token (fixture, GW_LAYER_PIECES, "C3", "I2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/library/ordering", test_ordering);
  fixture_add_test ("/library/undoing-everything", test_undoing_everything);
  fixture_add_test ("/library/undoing-a-name-keeps-later-edits", test_undoing_a_name);
  fixture_add_test ("/library/finding", test_finding);
  fixture_add_test ("/library/checking", test_checking);
  fixture_add_test ("/library/canceling", test_canceling);
  fixture_add_test ("/library/large-library-is-read-when-idle", test_large_library);
  return g_test_run ();
}
