/* Prints how long the editor takes: editor-bench [CASE...]. editor.py gives it a display. */
#include <glib/gstdio.h>

#include "editor-rig.h"
#include "editor/app/application.h"

static const struct {
  const char *name;
  void (*run) (Rig *rig);
} cases[] = {
  { "answers", bench_answers },
  { "library", bench_library },
  { "look", bench_look },
  { "strokes", bench_strokes },
};

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *inside = g_build_filename (path, name, NULL);
    remove_tree (inside);
  }
  g_remove (path);
}

int
main (int argc, char **argv)
{
  g_autoptr (GwApplication) application = gw_application_new ();
  g_application_set_flags (G_APPLICATION (application), G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_OPEN);
  if (!g_application_register (G_APPLICATION (application), NULL, NULL))
    return 1;

  g_print ("Milliseconds: median, 95th percentile, worst\n");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    if (argc > 1 && !g_strv_contains ((const char *const *) argv + 1, cases[i].name))
      continue;
    g_autofree char *folder = g_dir_make_tmp ("gemwright-bench-XXXXXX", NULL);
    Rig rig = { .application = GTK_APPLICATION (application), .folder = folder };
    cases[i].run (&rig);
    if (rig.window != NULL)
      gtk_window_destroy (GTK_WINDOW (rig.window));
    remove_tree (folder);
  }
  return 0;
}
