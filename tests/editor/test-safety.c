/* The ways of losing work: crashes, changes from outside, and saves that fail. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "editor/model/files/export.h"
#include "editor/model/files/recovery.h"
#include "editor/model/files/typed-text.h"
#include "fixture.h"

#define CHAPTERS(name) "{\"format\": 1, \"chapters\": [{\"name\": \"" name "\", \"levels\": [\"one\", \"two\"]}]}"

static void
edit (Fixture *fixture, const char *name)
{
  gw_editor_show (fixture->editor, fixture_level (fixture, name));
  fixture_paint (fixture, GW_LAYER_PIECES, "I2", "C3");
}

/* Changes a file as another program would, and returns its new text. */
static char *
replace_in (Fixture *fixture, const char *name, const char *old, const char *new)
{
  g_autofree char *before = fixture_read (fixture, name);
  GString *text = g_string_new (before);
  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  fixture_write (fixture, name, text->str);
  return g_string_free (text, FALSE);
}

static char *
change_outside (Fixture *fixture, const char *name)
{
  return replace_in (fixture, name, "\"seed\": 1", "\"seed\": 2");
}

static guint
count_conflicts (Fixture *fixture)
{
  g_autoptr (GPtrArray) conflicts = gw_workspace_list_conflicts (fixture_workspace (fixture));
  return conflicts->len;
}

static void
resolve (Fixture *fixture, const char *name, gboolean keep_mine)
{
  g_autofree char *path = fixture_path (fixture, name);
  gw_workspace_resolve (fixture_workspace (fixture), path, keep_mine);
}

static GwShelf *
shelf_of (Fixture *fixture)
{
  return gw_workspace_get_library (fixture_workspace (fixture))->shelves->pdata[0];
}

static void
save (Fixture *fixture)
{
  g_autoptr (GError) error = NULL;
  gw_workspace_save (fixture_workspace (fixture), &error);
  g_assert_no_error (error);
}

/* With no events, as in a sandbox. */
static void
test_pull (Fixture *fixture, gconstpointer data)
{
  g_autofree char *plain = fixture_read (fixture, "one.json");
  fixture_write (fixture, "gone.json", plain);
  g_free (replace_in (fixture, "gone.json", "one", "gone"));
  fixture_open (fixture, "gone.json");
  GwWorkspace *workspace = fixture_workspace (fixture);
  edit (fixture, "two.json");
  g_autofree char *mine = g_strdup (fixture_text (fixture));
  gw_editor_show (fixture->editor, fixture_level (fixture, "gone.json"));
  gw_workspace_watch (workspace, FALSE);

  g_autofree char *clean = change_outside (fixture, "one.json"), *gone = fixture_path (fixture, "gone.json");
  g_free (change_outside (fixture, "two.json"));
  g_assert_no_errno (g_remove (gone));
  fixture_write (fixture, "new.json", plain);
  g_free (replace_in (fixture, "new.json", "one", "new"));
  fixture_write (fixture, GW_LIBRARY_FILE, "{\"format\": 1, \"name\": \"Pulled\"}");
  while (fixture_level (fixture, "new.json") == NULL || fixture_level (fixture, "gone.json") != NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpstr (gw_level_file_get_text (fixture_level (fixture, "one.json")), ==, clean);
  g_assert_cmpstr (gw_level_file_get_text (fixture_level (fixture, "two.json")), ==, mine);
  g_assert_cmpuint (count_conflicts (fixture), ==, 1);
  g_assert_cmpuint (gw_workspace_count_modified_levels (workspace), ==, 1);
  g_assert_cmpstr (gw_workspace_get_title (workspace), ==, "Pulled");
  g_assert_cmpint (gw_workspace_get_position (workspace, gw_editor_get_file (fixture->editor)), >=, 0);
}

static void
test_keep_mine (Fixture *fixture, gconstpointer data)
{
  edit (fixture, "one.json");
  g_autofree char *theirs = change_outside (fixture, "one.json");
  g_assert_false (gw_workspace_save (fixture_workspace (fixture), NULL));
  fixture_assert_file (fixture, "one.json", theirs);
  resolve (fixture, "one.json", TRUE);
  save (fixture);
  fixture_assert_file (fixture, "one.json", fixture_text (fixture));
  fixture_assert_file (fixture, GW_TRASH_FOLDER "/one.json", theirs);
}

static void
test_use_theirs (Fixture *fixture, gconstpointer data)
{
  edit (fixture, "one.json");
  g_autofree char *mine = g_strdup (fixture_text (fixture)), *theirs = change_outside (fixture, "one.json");
  gw_level_file_sync (fixture_level (fixture, "one.json"));
  resolve (fixture, "one.json", FALSE);
  g_assert_cmpstr (fixture_text (fixture), ==, theirs);
  g_assert_false (gw_workspace_is_modified (fixture_workspace (fixture)));
  gw_editor_undo (fixture->editor);
  g_assert_cmpstr (fixture_text (fixture), ==, mine);
}

static void
test_library_file_conflict (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, GW_LIBRARY_FILE, CHAPTERS ("Old"));
  fixture_open (fixture, "one.json");
  gw_workspace_rename_chapter (fixture_workspace (fixture), shelf_of (fixture), 0, "Mine");
  fixture_write (fixture, GW_LIBRARY_FILE, CHAPTERS ("Theirs"));
  g_assert_false (gw_workspace_save (fixture_workspace (fixture), NULL));
  fixture_assert_file (fixture, GW_LIBRARY_FILE, CHAPTERS ("Theirs"));
  resolve (fixture, GW_LIBRARY_FILE, FALSE);
  g_assert_cmpstr (shelf_of (fixture)->settings->text, ==, CHAPTERS ("Theirs"));
  gw_workspace_undo (fixture_workspace (fixture));
  g_assert_nonnull (strstr (shelf_of (fixture)->settings->text, "Mine"));
}

static void
test_broken_library_file (Fixture *fixture, gconstpointer data)
{
  const char *broken = "{\"chapters\": [\n<<<<<<< HEAD\n";
  fixture_write (fixture, GW_LIBRARY_FILE, broken);
  fixture_open (fixture, "one.json");
  g_assert_false (gw_workspace_add_chapter (fixture_workspace (fixture), shelf_of (fixture), "A"));
  g_assert_false (gw_workspace_nudge_level (fixture_workspace (fixture), fixture_level (fixture, "one.json"), TRUE));
  gw_workspace_delete_level (fixture_workspace (fixture), fixture_level (fixture, "two.json"));
  save (fixture);
  fixture_assert_file (fixture, GW_LIBRARY_FILE, broken);
}

static void
test_broken_by_a_merge (Fixture *fixture, gconstpointer data)
{
  edit (fixture, "one.json");
  save (fixture);
  g_autofree char *broken = replace_in (fixture, "one.json", "\"seed\"", "<<<<<<< HEAD");
  gw_level_file_sync (fixture_level (fixture, "one.json"));
  g_assert_nonnull (fixture_finding (fixture, GW_CODE_JSON_SYNTAX));
  gw_editor_undo (fixture->editor);
  save (fixture);
  fixture_assert_file (fixture, "one.json", broken);
}

/* A limit on the size of files fails a write halfway, as a full disk does. */
static void
test_full_disk (Fixture *fixture, gconstpointer data)
{
  g_autofree char *old = fixture_read (fixture, "one.json");
  g_autoptr (GError) error = NULL;
  struct rlimit limit;
  edit (fixture, "one.json");
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, limit.rlim_max }));
  gboolean saved = gw_workspace_save (fixture_workspace (fixture), &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));

  g_assert_false (saved);
  g_assert_nonnull (strstr (error->message, "one.json"));
  g_assert_nonnull (strstr (error->message, g_strerror (EFBIG)));
  fixture_assert_file (fixture, "one.json", old);
  save (fixture);
  fixture_assert_file (fixture, "one.json", fixture_text (fixture));
}

static void
test_read_only_folder (Fixture *fixture, gconstpointer data)
{
  enum {
    NOBODY = 65534
  };

  g_autofree char *old = fixture_read (fixture, "one.json"), *path = fixture_path (fixture, "one.json");
  g_autoptr (GError) error = NULL;
  edit (fixture, "one.json");
  g_assert_no_errno (g_chmod (path, 0666));
  g_assert_no_errno (g_chmod (fixture->folder, 0555));
  /* Newer GLib keeps a test's files in a folder that only its owner may enter. */
  const char *around = g_getenv ("G_TEST_TMPDIR");
  if (around != NULL)
    g_assert_no_errno (g_chmod (around, 0711));
  /* No folder is read-only to root. */
  gboolean root = geteuid () == 0;
  if (root && seteuid (NOBODY) != 0) {
    g_test_skip ("there is no user but root");
    return;
  }
  gboolean saved = gw_workspace_save (fixture_workspace (fixture), &error);
  if (root)
    g_assert_no_errno (seteuid (0));
  g_assert_no_errno (g_chmod (fixture->folder, 0700));

  g_assert_false (saved);
  g_assert_nonnull (strstr (error->message, g_strerror (EACCES)));
  fixture_assert_file (fixture, "one.json", old);
  g_assert_true (gw_workspace_is_modified (fixture_workspace (fixture)));
}

static void
test_unknown_keys (Fixture *fixture, gconstpointer data)
{
  g_free (replace_in (fixture, "one.json", "\"seed\"", "\"music\": \"waltz\", \"seed\""));
  fixture_write (fixture, GW_LIBRARY_FILE, CHAPTERS ("A"));
  g_free (replace_in (fixture, GW_LIBRARY_FILE, "\"levels\"", "\"sky\": \"dusk\", \"levels\""));
  fixture_open (fixture, "one.json");
  edit (fixture, "one.json");
  gw_workspace_duplicate_level (fixture_workspace (fixture), fixture_level (fixture, "one.json"), NULL);
  save (fixture);
  g_autofree char *level = fixture_read (fixture, "one.json"), *copy = fixture_read (fixture, "one-2.json");
  g_autofree char *library = fixture_read (fixture, GW_LIBRARY_FILE);
  g_assert_nonnull (strstr (level, "\"music\": \"waltz\""));
  g_assert_nonnull (strstr (copy, "\"music\": \"waltz\""));
  g_assert_nonnull (strstr (library, "\"sky\": \"dusk\""));
  g_assert_nonnull (strstr (library, "one-2"));
}

static void
test_mending (Fixture *fixture, gconstpointer data)
{
  g_free (replace_in (fixture, "one.json", ". . .", ". ?? ."));
  fixture_open (fixture, "one.json");
  const GwEntry *entry = gw_level_file_get_entry (fixture_level (fixture, "one.json"));
  g_assert_cmpint (gw_findings_count (entry->findings, GW_SEVERITY_ERROR), ==, 1);
  fixture_paint (fixture, GW_LAYER_TERRAIN, "_", "B1");
  save (fixture);
  fixture_open (fixture, "one.json");
  entry = gw_level_file_get_entry (fixture_level (fixture, "one.json"));
  g_assert_cmpint (gw_findings_count (entry->findings, GW_SEVERITY_ERROR), ==, 0);
}

static void
test_deleted_level (Fixture *fixture, gconstpointer data)
{
  g_autofree char *old = fixture_read (fixture, "one.json");
  gw_workspace_delete_level (fixture_workspace (fixture), fixture_level (fixture, "one.json"));
  g_assert_true (gw_editor_get_file (fixture->editor) == fixture_level (fixture, "two.json"));
  fixture_assert_file (fixture, "one.json", old);
  save (fixture);
  fixture_assert_file (fixture, "one.json", NULL);
  fixture_assert_file (fixture, GW_TRASH_FOLDER "/one.json", old);
  gw_workspace_undo (fixture_workspace (fixture));
  fixture_assert_file (fixture, "one.json", old);
  g_assert_nonnull (fixture_level (fixture, "one.json"));
}

static guint
count_recoverable (void)
{
  g_auto (GStrv) roots = gw_recovery_list ();
  return g_strv_length (roots);
}

static void
test_recovery (Fixture *fixture, gconstpointer data)
{
  GwRecovery *recovery = gw_recovery_new (fixture_workspace (fixture), NULL, NULL);
  edit (fixture, "one.json");
  g_autofree char *mine = g_strdup (fixture_text (fixture));
  gw_workspace_add_chapter (fixture_workspace (fixture), shelf_of (fixture), "Meadow");
  gw_workspace_duplicate_level (fixture_workspace (fixture), fixture_level (fixture, "two.json"), "Three");
  gw_workspace_delete_level (fixture_workspace (fixture), fixture_level (fixture, "two.json"));
  g_autofree char *settings = g_strdup (shelf_of (fixture)->settings->text);
  gw_recovery_finish (recovery, FALSE);
  g_assert_cmpuint (count_recoverable (), ==, 1);

  fixture_open (fixture, "one.json");
  recovery = gw_recovery_new (fixture_workspace (fixture), NULL, NULL);
  g_assert_cmpstr (fixture_text (fixture), ==, mine);
  g_assert_cmpstr (shelf_of (fixture)->settings->text, ==, settings);
  g_assert_nonnull (fixture_level (fixture, "three.json"));
  g_assert_null (fixture_level (fixture, "two.json"));
  g_assert_cmpuint (count_conflicts (fixture), ==, 0);
  save (fixture);
  gw_recovery_finish (recovery, FALSE);
  g_assert_cmpuint (count_recoverable (), ==, 0);
}

static void
test_recovery_after_a_pull (Fixture *fixture, gconstpointer data)
{
  GwRecovery *recovery = gw_recovery_new (fixture_workspace (fixture), NULL, NULL);
  edit (fixture, "one.json");
  gw_recovery_finish (recovery, FALSE);
  g_free (change_outside (fixture, "one.json"));
  fixture_open (fixture, "one.json");
  recovery = gw_recovery_new (fixture_workspace (fixture), NULL, NULL);
  fixture_assert_token (fixture, GW_LAYER_PIECES, "C3", "I2");
  g_assert_cmpuint (count_conflicts (fixture), ==, 1);
  gw_recovery_finish (recovery, TRUE);
  g_assert_cmpuint (count_recoverable (), ==, 0);
}

static void
move_outside (Fixture *fixture, const char *from, const char *to)
{
  g_autofree char *old = fixture_path (fixture, from), *new = fixture_path (fixture, to),
                  *folder = g_path_get_dirname (new);
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_no_errno (g_rename (old, new));
}

static void
assert_edits_are_in (Fixture *fixture, const char *name, guint conflicts)
{
  g_assert_true (gw_editor_get_file (fixture->editor) == fixture_level (fixture, name));
  fixture_assert_token (fixture, GW_LAYER_PIECES, "C3", "I2");
  g_assert_cmpuint (gw_workspace_get_n_levels (fixture_workspace (fixture)), ==, 2);
  g_assert_cmpuint (count_conflicts (fixture), ==, conflicts);
  g_assert_null (fixture_finding (fixture, GW_CODE_ID_DUPLICATE));
}

static void
test_moved_file (Fixture *fixture, gconstpointer data)
{
  edit (fixture, "one.json");
  gw_workspace_watch (fixture_workspace (fixture), TRUE);
  move_outside (fixture, "one.json", "world/first.json");
  while (fixture_level (fixture, "one.json") != NULL)
    g_main_context_iteration (NULL, TRUE);
  assert_edits_are_in (fixture, "world/first.json", 0);

  /* Moved back, and saved before any poll. */
  move_outside (fixture, "world/first.json", "one.json");
  save (fixture);
  assert_edits_are_in (fixture, "one.json", 0);
  fixture_assert_file (fixture, "one.json", fixture_text (fixture));
  fixture_assert_file (fixture, "world/first.json", NULL);
  g_assert_true (gw_level_file_can_undo (gw_editor_get_file (fixture->editor)));

  /* Moved and changed. */
  fixture_paint (fixture, GW_LAYER_PIECES, "I1", "A1");
  move_outside (fixture, "one.json", "uno.json");
  g_free (change_outside (fixture, "uno.json"));
  g_assert_false (gw_workspace_save (fixture_workspace (fixture), NULL));
  assert_edits_are_in (fixture, "uno.json", 1);
}

static void
test_recovery_after_a_move (Fixture *fixture, gconstpointer data)
{
  GwRecovery *recovery = gw_recovery_new (fixture_workspace (fixture), NULL, NULL);
  edit (fixture, "one.json");
  gw_recovery_finish (recovery, FALSE);
  move_outside (fixture, "one.json", "first.json");
  fixture_open (fixture, "first.json");
  recovery = gw_recovery_new (fixture_workspace (fixture), NULL, NULL);
  assert_edits_are_in (fixture, "first.json", 0);
  gw_recovery_finish (recovery, TRUE);
}

static void
test_recovery_through_a_link (Fixture *fixture, gconstpointer data)
{
  GwRecovery *recovery = gw_recovery_new (fixture_workspace (fixture), NULL, NULL);
  edit (fixture, "one.json");
  gw_typed_text_keep (fixture_workspace (fixture),
                      &(GwTypedText){ shelf_of (fixture), fixture_level (fixture, "two.json"), "/properties",
                                      GW_NO_CELL, "Properties", "{\"boss\": True" });
  gw_typed_text_keep (fixture_workspace (fixture),
                      &(GwTypedText){ shelf_of (fixture), NULL, "/name", GW_NO_CELL, "Name", "Mea" });
  gw_recovery_finish (recovery, FALSE);

  Fixture linked = { g_strconcat (fixture->folder, "-link", NULL), fixture->editor };
  g_assert_no_errno (symlink (fixture->folder, linked.folder));
  for (int round = 0; round < 2; round++) {
    Fixture *way = round == 0 ? &linked : fixture;
    fixture_open (way, "one.json");
    recovery = gw_recovery_new (fixture_workspace (way), NULL, NULL);
    assert_edits_are_in (way, "one.json", 0);
    g_autoptr (GPtrArray) typed = gw_typed_text_list (fixture_workspace (way));
    g_assert_cmpuint (typed->len, ==, 2);
    g_assert_cmpstr (gw_typed_text_latest (fixture_workspace (way), fixture_level (way, "two.json"))->text, ==,
                     "{\"boss\": True");
    gw_recovery_finish (recovery, round == 1);
    g_assert_cmpuint (count_recoverable (), ==, 1 - round);
  }
  g_assert_no_errno (g_remove (linked.folder));
  g_free (linked.folder);
}

static void
test_export_guard (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, GW_LIBRARY_FILE, CHAPTERS ("A"));
  g_autofree char *text = fixture_read (fixture, "one.json"), *level = fixture_path (fixture, "one.json");
  Fixture outside = { g_dir_make_tmp ("gemwright-outside-XXXXXX", NULL) };
  g_autofree char *soft = fixture_path (&outside, "soft.json"), *hard = fixture_path (&outside, "hard.json");
  g_autofree char *portal = fixture_path (&outside, "one.json"), *settings = fixture_path (&outside, "settings.json");
  g_autofree char *library_file = fixture_path (fixture, GW_LIBRARY_FILE);
  g_assert_no_errno (symlink (level, soft));
  g_assert_no_errno (link (level, hard));
  g_assert_no_errno (symlink (library_file, settings));
  /* A portal shows a file under its name, but on a device of its own. */
  fixture_write (&outside, "one.json", text);

  const char *const paths[] = { level, soft, hard, portal, settings };
  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    g_assert_false (gw_export_library (fixture_workspace (fixture), NULL, paths[i], NULL));
  fixture_assert_file (fixture, "one.json", text);
  fixture_write (&outside, "one.json", "an earlier export");
  g_assert_true (gw_export_library (fixture_workspace (fixture), NULL, portal, NULL));
  fixture_remove_tree (outside.folder);
  g_free (outside.folder);
}

int
main (int argc, char **argv)
{
  /* G_TEST_OPTION_ISOLATE_DIRS would do this, but leaks. */
  g_autofree char *state = g_dir_make_tmp ("gemwright-state-XXXXXX", NULL);
  g_setenv ("XDG_STATE_HOME", state, TRUE);
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/safety/pull-reloads-clean-files-and-spares-others", test_pull);
  fixture_add_test ("/safety/keeping-mine-keeps-a-copy-of-theirs", test_keep_mine);
  fixture_add_test ("/safety/using-theirs-can-be-undone", test_use_theirs);
  fixture_add_test ("/safety/library-file-conflict", test_library_file_conflict);
  fixture_add_test ("/safety/broken-library-file-is-left-alone", test_broken_library_file);
  fixture_add_test ("/safety/file-broken-by-a-merge-is-left-alone", test_broken_by_a_merge);
  fixture_add_test ("/safety/full-disk", test_full_disk);
  fixture_add_test ("/safety/read-only-folder", test_read_only_folder);
  fixture_add_test ("/safety/unknown-keys-stay", test_unknown_keys);
  fixture_add_test ("/safety/level-with-errors-is-mended", test_mending);
  fixture_add_test ("/safety/deleted-level-comes-back", test_deleted_level);
  fixture_add_test ("/safety/recovery", test_recovery);
  fixture_add_test ("/safety/recovery-after-a-pull", test_recovery_after_a_pull);
  fixture_add_test ("/safety/edits-follow-a-moved-file", test_moved_file);
  fixture_add_test ("/safety/recovery-after-a-move", test_recovery_after_a_move);
  fixture_add_test ("/safety/recovery-through-a-link", test_recovery_through_a_link);
  fixture_add_test ("/safety/export-spares-the-library", test_export_guard);
  int status = g_test_run ();
  fixture_remove_tree (state);
  return status;
}
