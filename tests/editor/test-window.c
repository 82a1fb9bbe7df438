/* What a designer meets first in the window. */
#include "editor/board/overlay.h"
#include "editor/widgets/controls.h"
#include "window-rig.h"

static void
test_first_click (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_TERRAIN, "_", "A1");
  g_assert_true (gw_workspace_save (fixture_workspace (fixture), NULL));
  GwWindow *window = rig_open_window (fixture, "one.json", 1280, 720);
  const char *const cells[] = { "A1", "C3", "C3" };
  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++) {
    gw_editor_begin_stroke (fixture->editor, NULL, gw_cell_center (fixture_cell (cells[i])));
    gw_editor_end_stroke (fixture->editor);
    g_assert_cmpint (gw_editor_get_cursor (fixture->editor), ==, fixture_cell (cells[i]));
  }
  g_assert_false (gw_workspace_is_modified (fixture_workspace (fixture)));

  gw_editor_set_brush (fixture->editor, fixture_brush (fixture, GW_LAYER_UNDER, "J1"));
  gw_editor_begin_stroke (fixture->editor, NULL, gw_cell_center (fixture_cell ("C3")));
  gw_editor_end_stroke (fixture->editor);
  fixture_assert_token (fixture, GW_LAYER_UNDER, "C3", "J1");
  rig_close_window (window, fixture);
}

static void
test_play_overlays (Fixture *fixture, gconstpointer data)
{
  GwWindow *window = rig_open_window (fixture, "one.json", 1280, 720);
  guint cascade = gw_overlay_bit (&gw_cascade_overlay);
  g_assert_cmpuint (gw_editor_get_overlays (fixture->editor), ==, cascade);
  rig_activate (window, "win.play");
  g_assert_cmpuint (gw_editor_get_overlays (fixture->editor), ==, 0);
  rig_activate (window, "win.overlay-heat");
  g_assert_cmpuint (gw_editor_get_overlays (fixture->editor), ==, gw_overlay_bit (&gw_heat_overlay));
  rig_activate (window, "win.stop-playing");
  g_assert_cmpuint (gw_editor_get_overlays (fixture->editor), ==, cascade);
  rig_close_window (window, fixture);
}

static gboolean
shows_toast (GwWindow *window)
{
  GtkWidget *overlay = gw_find_widget (GTK_WIDGET (window), ADW_TYPE_TOAST_OVERLAY);
  rig_settle (window);
  return gtk_widget_get_first_child (overlay) != gtk_widget_get_last_child (overlay);
}

static void
test_undo_toasts (Fixture *fixture, gconstpointer data)
{
  GwWindow *window = rig_open_window (fixture, "one.json", 1280, 720);
  rig_activate (window, "win.show-library");
  rig_activate (window, "win.delete-level");
  g_assert_true (shows_toast (window));
  rig_activate (window, "win.undo");
  g_assert_nonnull (fixture_level (fixture, "one.json"));
  g_assert_false (shows_toast (window));

  rig_activate (window, "win.edit-level");
  fixture_paint (fixture, GW_LAYER_UNDER, "J1", "A1");
  gw_window_show_undo_toast (window, "Painted");
  g_assert_true (shows_toast (window));
  rig_activate (window, "win.undo");
  g_assert_false (shows_toast (window));

  /* Its button would undo the later stroke. */
  fixture_paint (fixture, GW_LAYER_UNDER, "J1", "A1");
  gw_window_show_undo_toast (window, "Painted");
  fixture_paint (fixture, GW_LAYER_UNDER, "J1", "A2");
  g_assert_false (shows_toast (window));
  rig_close_window (window, fixture);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_autoptr (GApplication) application = rig_start_application ();
  fixture_add_test ("/window/first-click-only-selects", test_first_click);
  fixture_add_test ("/window/play-has-its-own-overlays", test_play_overlays);
  fixture_add_test ("/window/undo-takes-its-toast", test_undo_toasts);
  return g_test_run ();
}
