#include "editor/forms/library-window.h"

typedef struct {
  GwWindow *owner;
} GwLibraryWindowPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GwLibraryWindow, gw_library_window, ADW_TYPE_WINDOW)

static GwWindow *
owner_of (gpointer self)
{
  return ((GwLibraryWindowPrivate *) gw_library_window_get_instance_private (self))->owner;
}

GwEditor *
gw_library_window_get_editor (gpointer self)
{
  return gw_window_get_editor (owner_of (self));
}

static void
on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwEditor *editor = gw_library_window_get_editor (widget);
  gw_editor_finish_typing (editor);
  if (g_str_equal (action, "settings.undo"))
    gw_workspace_undo (gw_editor_get_workspace (editor));
  else if (g_str_equal (action, "settings.redo"))
    gw_workspace_redo (gw_editor_get_workspace (editor));
  else
    gtk_widget_activate_action (GTK_WIDGET (owner_of (widget)), "win.save", NULL);
}

static void
on_editor_changed (GwLibraryWindow *self)
{
  GwEditor *editor = gw_library_window_get_editor (self);
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  if (workspace == NULL)
    return;
  /* A step that is about a level could not be seen from here. */
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "settings.undo",
                                 gw_workspace_step_is_of_settings (workspace, FALSE));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "settings.redo",
                                 gw_workspace_step_is_of_settings (workspace, TRUE));
  GW_LIBRARY_WINDOW_GET_CLASS (self)->refresh (self, editor);
}

static gboolean
gw_library_window_close_request (GtkWindow *window)
{
  gtk_widget_activate_action (GTK_WIDGET (owner_of (window)), "win.remind-of-typed", NULL);
  return GTK_WINDOW_CLASS (gw_library_window_parent_class)->close_request (window);
}

static void
gw_library_window_class_init (GwLibraryWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GTK_WINDOW_CLASS (class)->close_request = gw_library_window_close_request;
  gtk_widget_class_install_action (widget_class, "settings.undo", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "settings.redo", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "settings.save", NULL, on_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "settings.undo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "settings.redo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "settings.save", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
gw_library_window_init (GwLibraryWindow *self)
{
}

gpointer
gw_library_window_get (GwWindow *owner, GType type)
{
  GwLibraryWindow *self = g_object_get_qdata (G_OBJECT (owner), g_type_qname (type));
  if (self != NULL)
    return self;
  self = g_object_new (type, "transient-for", owner, "modal", TRUE, "hide-on-close", TRUE, "destroy-with-parent", TRUE,
                       NULL);
  ((GwLibraryWindowPrivate *) gw_library_window_get_instance_private (self))->owner = owner;
  g_object_set_qdata (G_OBJECT (owner), g_type_qname (type), self);
  g_signal_connect_object (gw_window_get_editor (owner), "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
  on_editor_changed (self);
  return self;
}

GtkWindow *
gw_library_window_or_owner (GwWindow *owner, GType type)
{
  GtkWidget *self = g_object_get_qdata (G_OBJECT (owner), g_type_qname (type));
  return self != NULL && gtk_widget_get_visible (self) ? GTK_WINDOW (self) : GTK_WINDOW (owner);
}
