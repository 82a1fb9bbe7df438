#include "editor/widgets/panel.h"

typedef struct {
  GwEditor *editor;
  int refreshing;
  guint put_off; /* changes that wait for the end of a stroke */
} GwPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GwPanel, gw_panel, ADW_TYPE_BIN)

static void
on_changed (GwPanel *self, guint changes)
{
  GwPanelPrivate *private = gw_panel_get_instance_private (self);
  GwPanelClass *class = GW_PANEL_GET_CLASS (self);
  gboolean measuring = gw_live_get_state (gw_editor_get_live (private->editor)) == GW_LIVE_MEASURING;
  gboolean cannot_wait = changes & GW_CHANGE_LEVEL || (changes & class->watches & GW_CHANGE_FIGURES && !measuring);
  if (class->is_patient && !cannot_wait && gw_editor_is_stroking (private->editor)) {
    private->put_off |= changes;
    return;
  }
  changes |= private->put_off;
  private->put_off = 0;
  if (!(changes & class->watches))
    return;
  private->refreshing++;
  class->refresh (self, private->editor, changes);
  private->refreshing--;
}

static void
gw_panel_map (GtkWidget *widget)
{
  GwPanelPrivate *private = gw_panel_get_instance_private (GW_PANEL (widget));
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  /* A dialog works for the window that it belongs to. */
  while (g_object_class_find_property (G_OBJECT_GET_CLASS (window), "editor") == NULL)
    window = gtk_window_get_transient_for (window);
  g_object_get (window, "editor", &private->editor, NULL);
  g_signal_connect_swapped (private->editor, "changed", G_CALLBACK (on_changed), widget);
  GTK_WIDGET_CLASS (gw_panel_parent_class)->map (widget);
  on_changed (GW_PANEL (widget), GW_CHANGE_ALL);
}

static void
gw_panel_unmap (GtkWidget *widget)
{
  GwPanelPrivate *private = gw_panel_get_instance_private (GW_PANEL (widget));
  g_signal_handlers_disconnect_by_func (private->editor, on_changed, widget);
  g_clear_object (&private->editor);
  GTK_WIDGET_CLASS (gw_panel_parent_class)->unmap (widget);
}

static void
gw_panel_class_init (GwPanelClass *class)
{
  GTK_WIDGET_CLASS (class)->map = gw_panel_map;
  GTK_WIDGET_CLASS (class)->unmap = gw_panel_unmap;
}

static void
gw_panel_init (GwPanel *self)
{
}

GwEditor *
gw_panel_get_editor (GwPanel *self)
{
  return ((GwPanelPrivate *) gw_panel_get_instance_private (self))->editor;
}

const char *
gw_panel_get_folder (GwPanel *self)
{
  GwEditor *editor = gw_panel_get_editor (self);
  GwLevelFile *file = editor != NULL ? gw_editor_get_file (editor) : NULL;
  if (file != NULL)
    return gw_level_file_get_entry (file)->shelf->folder;
  GwWorkspace *workspace = editor != NULL ? gw_editor_get_workspace (editor) : NULL;
  return workspace != NULL ? gw_workspace_get_folder (workspace) : NULL;
}

gboolean
gw_panel_is_refreshing (GwPanel *self)
{
  return ((GwPanelPrivate *) gw_panel_get_instance_private (self))->refreshing > 0;
}

GwLevel *
gw_panel_edit (GwPanel *self)
{
  GwEditor *editor = gw_panel_get_editor (self);
  if (editor == NULL || gw_panel_is_refreshing (self) || gw_editor_get_level (editor) == NULL)
    return NULL;
  return gw_level_copy (gw_editor_get_level (editor));
}

void
gw_panel_apply (GwPanel *self, const GwLevel *level, const char *step)
{
  GwEditor *editor = gw_panel_get_editor (self);
  gw_editor_end_stroke (editor);
  gw_level_file_apply (gw_editor_get_file (editor), level, step);
}
