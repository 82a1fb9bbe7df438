#include "editor/app/welcome.h"

#include "editor/app/recent.h"
#include "editor/widgets/short-path.h"

enum {
  MOST_ROWS = 4
};

struct _GwWelcome {
  GwPanel parent_instance;
  GtkWidget *recent_group;
  GtkListBox *recent;
};

G_DEFINE_FINAL_TYPE (GwWelcome, gw_welcome, GW_TYPE_PANEL)

static void
add_row (const char *uri, const char *title, gpointer data)
{
  GwWelcome *self = data;
  if (gtk_list_box_get_row_at_index (self->recent, MOST_ROWS - 1) != NULL)
    return;
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *path = gw_short_path (file);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1, "subtitle-lines", 1,
                                    "activatable", TRUE, NULL);
  g_object_set (row, "title", title, "subtitle", path, "tooltip-text", path, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", uri);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "app.open-uri");
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic", "accessible-role",
                                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_list_box_append (self->recent, GTK_WIDGET (row));
}

static void
gw_welcome_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwWelcome *self = GW_WELCOME (panel);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->recent, 0)) != NULL;)
    gtk_list_box_remove (self->recent, GTK_WIDGET (row));
  gw_recent_foreach (gw_window_get_preferences (GW_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))), add_row, self);
  gtk_widget_set_visible (self->recent_group, gtk_list_box_get_row_at_index (self->recent, 0) != NULL);
}

static void
gw_welcome_class_init (GwWelcomeClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GW_PANEL_CLASS (class)->refresh = gw_welcome_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_LIBRARY;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("app/welcome"));
  gtk_widget_class_bind_template_child (widget_class, GwWelcome, recent_group);
  gtk_widget_class_bind_template_child (widget_class, GwWelcome, recent);
}

static void
gw_welcome_init (GwWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
