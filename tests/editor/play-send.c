/* Send to Game without its widgets. A hidden folder of the library stands in for the game's. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "editor/model/files/send.h"
#include "fixture.h"
#include "play-cases.h"
#include "resolved/resolved.h"

static char *
send_to (Fixture *fixture, const char *name)
{
  g_autofree char *folder = fixture_path (fixture, name);
  g_autoptr (GError) error = NULL;
  return gw_send_level (gw_editor_get_file (fixture->editor), folder, &error) ? NULL : g_strdup (error->message);
}

static void
assert_refused (Fixture *fixture, const char *name, const char *words)
{
  g_autofree char *reason = send_to (fixture, name);
  g_assert_nonnull (reason);
  g_assert_nonnull (strstr (reason, words));
}

static void
make_folder (Fixture *fixture, const char *name)
{
  g_autofree char *path = fixture_path (fixture, name);
  g_assert_cmpint (g_mkdir (path, 0700), ==, 0);
}

static void
remove_file (Fixture *fixture, const char *name)
{
  g_autofree char *path = fixture_path (fixture, name);
  g_assert_cmpint (g_remove (path), ==, 0);
}

static void
test_send (Fixture *fixture, gconstpointer data)
{
  make_folder (fixture, ".game");
  g_assert_null (send_to (fixture, ".game"));
  fixture_paint (fixture, GW_LAYER_TERRAIN, "#", "C7");
  g_assert_null (send_to (fixture, ".game"));
  g_autofree char *own = fixture_read (fixture, ".game/one.json"),
                  *current = fixture_read (fixture, ".game/current.json");
  g_assert_cmpstr (own, ==, current);
  char error[GW_CODEC_ERROR_SIZE];
  GwResolved *resolved = gw_resolved_read (current, error);
  g_assert_cmpint (resolved->levels[0]->level->layers[GW_LAYER_TERRAIN][fixture_cell ("C7")], ==, GW_WALL);
  gw_resolved_free (resolved);

  /* As a draft its errors are only warnings, and still no game can use it. */
  fixture_paint (fixture, GW_LAYER_PIECES, "r", "A1 C1");
  for (int draft = 0; draft < 2; draft++) {
    g_autoptr (GwLevel) level = gw_level_copy (gw_editor_get_level (fixture->editor));
    level->draft = draft;
    gw_level_file_apply (gw_editor_get_file (fixture->editor), level, NULL);
    const GwFinding *finding = gw_editor_get_analysis (fixture->editor)->findings->pdata[0];
    assert_refused (fixture, ".game", finding->message);
  }
  g_autofree char *kept = fixture_read (fixture, ".game/current.json");
  g_assert_cmpstr (kept, ==, current);
  remove_file (fixture, ".game/one.json");
  remove_file (fixture, ".game/current.json");
}

static void
test_unfit_folders (Fixture *fixture, gconstpointer data)
{
  g_autofree char *link = fixture_path (fixture, ".link"), *before = fixture_read (fixture, "one.json");
  g_assert_cmpint (symlink (fixture->folder, link), ==, 0);
  make_folder (fixture, "out");
  make_folder (fixture, ".other");
  fixture_write (fixture, ".other/one.json", before);
  assert_refused (fixture, ".missing", "does not exist");
  assert_refused (fixture, ".", "part of the library");
  assert_refused (fixture, ".link", "part of the library");
  assert_refused (fixture, "out", "part of the library");
  assert_refused (fixture, ".other", "left alone");
  remove_file (fixture, ".other/one.json");

  fixture_write (fixture, "gemwright.json", "{\"format\": 1, \"exclude\": [\"out\"]}");
  fixture_open (fixture, "one.json");
  g_assert_null (send_to (fixture, "out"));
  remove_file (fixture, "out/one.json");
  remove_file (fixture, "out/current.json");
}

void
add_send_tests (void)
{
  fixture_add_test ("/send/level", test_send);
  fixture_add_test ("/send/unfit-folders", test_unfit_folders);
}
