#include "editor/panels/inspector.h"

struct _GwInspector {
  GwPanel parent_instance;
  GtkWidget *sections;
};

G_DEFINE_FINAL_TYPE (GwInspector, gw_inspector, GW_TYPE_PANEL)

static void
gw_inspector_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  gtk_widget_set_visible (GW_INSPECTOR (panel)->sections, gw_editor_get_level (editor) != NULL);
}

static void
gw_inspector_class_init (GwInspectorClass *class)
{
  GW_PANEL_CLASS (class)->refresh = gw_inspector_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT;
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (class), GW_UI ("panels/inspector"));
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (class), GwInspector, sections);
}

static void
gw_inspector_init (GwInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
