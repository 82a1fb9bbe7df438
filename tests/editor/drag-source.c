/* Stands in for a file manager: a small window from which the files named on the command line can be dragged:
 * drag-source FILE... copy|move. It prints a line when a drag ends, which says whether it was told to delete the file.
 */
#include <gtk/gtk.h>

static void
on_drag_end (GtkDragSource *source, GdkDrag *drag, gboolean delete)
{
  g_print ("%s\n", delete ? "delete" : "keep");
}

int
main (int argc, char **argv)
{
  gtk_init ();
  GSList *files = NULL;
  for (int i = argc - 2; i > 0; i--)
    files = g_slist_prepend (files, g_file_new_for_commandline_arg (argv[i]));
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, files);
  g_slist_free_full (files, g_object_unref);
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "title", "Drag Source", "decorated", FALSE, "default-width", 100,
                                    "default-height", 100, NULL);
  GtkEventController *source
      = g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, "actions",
                      g_str_equal (argv[argc - 1], "move") ? GDK_ACTION_MOVE : GDK_ACTION_COPY, NULL);
  g_signal_connect (source, "drag-end", G_CALLBACK (on_drag_end), NULL);
  gtk_widget_add_controller (window, source);
  gtk_window_present (GTK_WINDOW (window));
  while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
    g_main_context_iteration (NULL, TRUE);
  return 0;
}
