/* The board at fractional scales: test-seams RENDERER, where that is a value of GSK_RENDERER. */
#include "editor/board/scene.h"
#include "editor/canvas/board-view.h"
#include "editor/widgets/controls.h"
#include "window-rig.h"

enum {
  SIDE = 7,
  ROUNDING = 3
};

/* Both floors are dark, and what lies behind the board is light. */
static gboolean
is_lighter_than_floor (guint32 pixel)
{
  guint32 lightest = MAX (gw_scene_floor_color (gw_cell (0, 0)), gw_scene_floor_color (gw_cell (1, 0)));
  return (pixel >> 16 & 255) > (lightest >> 24) + ROUNDING;
}

/* Counts the light pixels around the lines between the cells, where a plain level has nothing but floor. */
static int
count_seam_pixels (GwBoardView *board, float scale)
{
  GwBoardLayout layout = gw_board_view_get_layout (board);
  g_autoptr (GdkTexture) texture = rig_render (board, scale);
  gsize width = gdk_texture_get_width (texture);
  g_autofree guint32 *pixels = g_new (guint32, width * gdk_texture_get_height (texture));
  gdk_texture_download (texture, (guchar *) pixels, width * sizeof *pixels);
  int left = (int) (layout.left * scale), top = (int) (layout.top * scale), light = 0;
  float cell = layout.cell_size * scale;
  g_assert_true (is_lighter_than_floor (pixels[0]));
  for (int line = 1; line < SIDE; line++)
    for (int across = (int) (line * cell) - 2; across <= (int) (line * cell) + 2; across++)
      for (int along = (int) (cell / 2); along < (int) ((SIDE - 0.5) * cell); along++)
        light += is_lighter_than_floor (pixels[(top + along) * width + left + across])
                 + is_lighter_than_floor (pixels[(top + across) * width + left + along]);
  return light;
}

static void
test_no_seams (Fixture *fixture, gconstpointer data)
{
  GwWindow *window = rig_open_window (fixture, "one.json", 1201, 651);
  g_assert_cmpint (GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (GTK_NATIVE (window))), ==,
                   g_str_equal (g_getenv ("GSK_RENDERER"), "cairo"));
  gw_editor_set_overlays (fixture->editor, 0);
  /* Whether an edge falls between two pixels depends on the size of a cell. */
  for (int step = 0; step < 3; step++) {
    gw_editor_set_zoom (fixture->editor, 1 - 0.03 * step);
    rig_settle (window);
    for (int percent = 100; percent < 200; percent += 25)
      g_assert_cmpint (count_seam_pixels (gw_find_widget (GTK_WIDGET (window), GW_TYPE_BOARD_VIEW), percent / 100.0F),
                       ==, 0);
  }
  rig_close_window (window, fixture);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("GSK_RENDERER", argv[1], TRUE);
  if (g_str_equal (argv[1], "gl")) {
    g_unsetenv ("GDK_DEBUG");
    g_unsetenv ("GDK_DISABLE");
  }
  g_autoptr (GApplication) application = rig_start_application ();
  fixture_add_test ("/board/no-seams", test_no_seams);
  return g_test_run ();
}
