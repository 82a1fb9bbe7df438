/* Preloaded into the editor by harness.py, to take faults of newer GTK and libadwaita out of the tests' way. */
#include <gtk/gtk.h>

/* GTK measures from the inside of the parent's padding, and then adds up as if from the outside. A widget's reported
 * place is thus short by the padding of all its ancestors, and a click there misses. */
static gboolean
get_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GtkWidget *widget = GTK_WIDGET (accessible), *parent = gtk_widget_get_parent (widget);
  graphene_rect_t own, around;
  if (parent == NULL)
    parent = widget;
  if (!gtk_widget_compute_bounds (widget, parent, &own) || !gtk_widget_compute_bounds (parent, parent, &around))
    return FALSE;
  *x = (int) (own.origin.x - around.origin.x);
  *y = (int) (own.origin.y - around.origin.y);
  *width = (int) own.size.width;
  *height = (int) own.size.height;
  return TRUE;
}

/* Libadwaita's own shortcuts dialog connects to that deprecated signal, and GTK's own file chooser now and then
 * removes a row twice while a path is typed into it. The editor has no tree store. */
static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  return strstr (message, "GtkWindow::keys-changed is deprecated") == NULL
         && strstr (message, "gtk_tree_store_remove") == NULL;
}

/* Before any subclass of GtkWidget has copied the interface. */
__attribute__ ((constructor)) static void
mend (void)
{
  GtkAccessibleInterface *accessible = g_type_interface_peek (g_type_class_ref (GTK_TYPE_WIDGET), GTK_TYPE_ACCESSIBLE);
  accessible->get_bounds = get_bounds;
  g_test_log_set_fatal_handler (is_fatal, NULL);
  g_unsetenv ("LD_PRELOAD");
}
