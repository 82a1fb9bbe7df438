#include <glib/gstdio.h>

#include "fixture.h"

static void
test_saves_only_changes (Fixture *fixture, gconstpointer data)
{
  g_autofree char *other = fixture_read (fixture, "two.json");
  fixture_paint (fixture, GW_LAYER_PIECES, "I2", "C3");
  g_assert_true (gw_workspace_save (fixture_workspace (fixture), NULL));
  g_assert_false (gw_workspace_is_modified (fixture_workspace (fixture)));
  fixture_assert_file (fixture, "one.json", fixture_text (fixture));
  fixture_assert_file (fixture, "two.json", other);
}

static void
test_history_per_level (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_PIECES, "I2", "C3");
  gw_editor_show (fixture->editor, gw_workspace_get_level (fixture_workspace (fixture), 1));
  fixture_paint (fixture, GW_LAYER_PIECES, "K1", "C3");
  gw_editor_show (fixture->editor, gw_workspace_get_level (fixture_workspace (fixture), 0));
  fixture_assert_token (fixture, GW_LAYER_PIECES, "C3", "I2");
  gw_editor_undo (fixture->editor);
  fixture_assert_token (fixture, GW_LAYER_PIECES, "C3", ".");
  g_assert_cmpuint (gw_workspace_count_modified_levels (fixture_workspace (fixture)), ==, 1);
}

static void
test_failed_save (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_PIECES, "I2", "C3");
  gw_editor_show (fixture->editor, gw_workspace_get_level (fixture_workspace (fixture), 1));
  fixture_paint (fixture, GW_LAYER_PIECES, "K1", "C3");

  /* A folder in the file's place stops even a user who may write anywhere. */
  g_autofree char *path = fixture_path (fixture, "one.json");
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_mkdir (path, 0700));
  g_autoptr (GError) error = NULL;
  g_assert_false (gw_workspace_save (fixture_workspace (fixture), &error));
  g_assert_nonnull (strstr (error->message, "one.json"));
  g_assert_cmpuint (gw_workspace_count_modified_levels (fixture_workspace (fixture)), ==, 1);
  fixture_assert_file (fixture, "two.json", fixture_text (fixture));
}

static void
test_unparsable (Fixture *fixture, gconstpointer data)
{
  const char *broken = "{\"board\": {\"terrain\": [\". .\"\n<<<<<<< HEAD\n";
  fixture_write (fixture, "broken.json", broken);
  fixture_open (fixture, "broken.json");
  g_assert_nonnull (fixture_finding (fixture, GW_CODE_JSON_SYNTAX));
  fixture_paint (fixture, GW_LAYER_TERRAIN, "#", "A1");
  gw_level_file_set_text (gw_editor_get_file (fixture->editor), "{}", NULL);
  g_assert_true (gw_workspace_save (fixture_workspace (fixture), NULL));
  fixture_assert_file (fixture, "broken.json", broken);
}

static void
test_new_level (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, GW_LIBRARY_FILE,
                 "{\"format\": 1, \"chapters\": [{\"name\": \"A\", \"levels\": [\"one\"]},"
                 " {\"name\": \"B\", \"levels\": [\"two\"]}]}");
  fixture_open (fixture, "one.json");
  GwLevelFile *file = gw_workspace_new_level (fixture_workspace (fixture), gw_editor_get_file (fixture->editor), "Two",
                                              (GwTemplate){ GW_SHAPE_DIAMOND, 9, 9 });
  g_assert_cmpstr (gw_level_file_get_entry (file)->id, ==, "two-2");
  g_assert_true (gw_workspace_save (fixture_workspace (fixture), NULL));

  fixture_open (fixture, "two-2.json");
  g_assert_cmpint (gw_workspace_get_position (fixture_workspace (fixture), gw_editor_get_file (fixture->editor)), ==,
                   1);
  g_assert_cmpuint (gw_level_file_get_entry (gw_editor_get_file (fixture->editor))->findings->len, ==, 0);
}

static void
test_new_level_spares_a_newcomer (Fixture *fixture, gconstpointer data)
{
  gw_workspace_new_level (fixture_workspace (fixture), NULL, "Three", (GwTemplate){ GW_SHAPE_SQUARE, 7, 7 });
  fixture_write (fixture, "three.json", "theirs");
  g_assert_false (gw_workspace_save (fixture_workspace (fixture), NULL));
  fixture_assert_file (fixture, "three.json", "theirs");
}

static void
test_empty_folder (Fixture *fixture, gconstpointer data)
{
  g_autofree char *folder = fixture_path (fixture, "empty");
  g_assert_no_errno (g_mkdir (folder, 0700));
  g_autoptr (GwWorkspace) workspace = gw_workspace_open (folder, NULL);
  g_assert_cmpuint (gw_workspace_get_n_levels (workspace), ==, 0);
  GwLevelFile *file = gw_workspace_new_level (workspace, NULL, "Gemwright", (GwTemplate){ GW_SHAPE_SQUARE, 7, 7 });
  g_assert_true (g_str_has_suffix (gw_level_file_get_entry (file)->path, "/empty/gemwright-2.json"));
}

static void
test_open_a_file (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = fixture_path (fixture, "two.json");
  g_autoptr (GwWorkspace) alone = gw_workspace_open (path, NULL);
  g_assert_cmpuint (gw_workspace_get_n_levels (alone), ==, 1);
  fixture_write (fixture, GW_LIBRARY_FILE, "{\"format\": 1, \"name\": \"Meadow\"}");
  g_autoptr (GwWorkspace) whole = gw_workspace_open (path, NULL);
  g_assert_cmpuint (gw_workspace_get_n_levels (whole), ==, 2);
  g_assert_cmpstr (gw_workspace_get_title (whole), ==, "Meadow");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/workspace/saves-only-changes", test_saves_only_changes);
  fixture_add_test ("/workspace/history-per-level", test_history_per_level);
  fixture_add_test ("/workspace/failed-save", test_failed_save);
  fixture_add_test ("/workspace/unparsable-file-is-left-alone", test_unparsable);
  fixture_add_test ("/workspace/new-level-joins-the-chapter", test_new_level);
  fixture_add_test ("/workspace/new-level-spares-a-newcomer", test_new_level_spares_a_newcomer);
  fixture_add_test ("/workspace/empty-folder", test_empty_folder);
  fixture_add_test ("/workspace/open-a-file", test_open_a_file);
  return g_test_run ();
}
