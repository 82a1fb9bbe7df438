/* The unsaved work that the editor of the release in $RELEASE left behind comes back whole. */
#include "../editor/fixture.h"
#include "editor/model/files/recovery.h"

/* Where the library was when the release wrote its recovery files. */
#define OLD_ROOT "/tmp/levels"

/* Copies the files of one of the release's folders, as if its library had been in the fixture's folder. */
static void
copy_files (Fixture *fixture, const char *name, const char *to)
{
  g_autofree char *from = g_build_filename (g_getenv ("RELEASE"), "recovery", name, NULL);
  g_autoptr (GDir) dir = g_dir_open (from, 0, NULL);
  g_assert_cmpint (g_mkdir_with_parents (to, 0700), ==, 0);
  for (const char *file; (file = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *source = g_build_filename (from, file, NULL), *target = g_build_filename (to, file, NULL);
    g_autofree char *text = NULL;
    g_assert_true (g_file_get_contents (source, &text, NULL, NULL));
    g_autoptr (GString) moved = g_string_new (text);
    g_string_replace (moved, OLD_ROOT, fixture->folder, 0);
    g_assert_true (g_file_set_contents (target, moved->str, -1, NULL));
  }
}

static void
assert_saved (Fixture *fixture)
{
  g_autofree char *folder = g_build_filename (g_getenv ("RELEASE"), "recovery", "saved", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL), *text = NULL;
    g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
    fixture_assert_file (fixture, name, text);
  }
  fixture_assert_file (fixture, "two.json", NULL);
}

/* The release painted one.json, added a chapter, copied two.json and deleted it. */
static void
test_recovery (Fixture *fixture, gconstpointer data)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, fixture->folder, -1);
  g_autofree char *state = g_strdup_printf ("%s/gemwright/recovery/%.24s", g_get_user_state_dir (), digest);
  copy_files (fixture, "library", fixture->folder);
  copy_files (fixture, "state", state);
  g_auto (GStrv) roots = gw_recovery_list ();
  g_assert_cmpstrv (roots, ((const char *[]){ fixture->folder, NULL }));

  fixture_open (fixture, "one.json");
  GwRecovery *recovery = gw_recovery_new (fixture_workspace (fixture), NULL, NULL);
  g_assert_true (gw_workspace_save (fixture_workspace (fixture), NULL));
  gw_recovery_finish (recovery, TRUE);
  assert_saved (fixture);
}

int
main (int argc, char **argv)
{
  g_autofree char *state = g_dir_make_tmp ("gemwright-state-XXXXXX", NULL);
  g_setenv ("XDG_STATE_HOME", state, TRUE);
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/release/unsaved-work-comes-back", test_recovery);
  int status = g_test_run ();
  fixture_remove_tree (state);
  return status;
}
