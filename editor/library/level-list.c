#include "editor/library/level-list.h"

#include "editor/library/level-grid.h"
#include "editor/model/files/level-filter.h"
#include "editor/widgets/window.h"

struct _GwLevelList {
  GwPanel parent_instance;
  GtkEditable *search;
  GwLevelGrid *grid;
  GtkWidget *nothing_found;
  gboolean fold_again; /* it was unfolded only for a search */
};

G_DEFINE_FINAL_TYPE (GwLevelList, gw_level_list, GW_TYPE_PANEL)

static void
gw_level_list_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwLevelList *self = GW_LEVEL_LIST (panel);
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  if (workspace == NULL)
    return;
  GwLevelFilter filter = { gtk_editable_get_text (self->search), GW_SHOW_ALL, GW_NO_RATING };
  gboolean open = gw_level_filter_is_open (&filter);
  g_autoptr (GPtrArray) files = gw_level_filter_apply (&filter, workspace);
  gw_level_grid_set_files (self->grid, workspace, files, open ? GW_GROUP_ALL_CHAPTERS : GW_GROUP_FILLED_CHAPTERS);
  gtk_widget_set_visible (self->nothing_found, files->len == 0 && !open);
}

static void
on_search_changed (GwLevelList *self)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (editor == NULL || gw_editor_get_workspace (editor) == NULL)
    return;
  gw_level_list_refresh (GW_PANEL (self), editor, GW_CHANGE_LIBRARY);
  gw_editor_narrow_chosen (editor, gw_level_grid_get_files (self->grid));
}

static GtkRevealer *
revealer_of (GwLevelList *self)
{
  return GTK_REVEALER (gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_REVEALER));
}

void
gw_level_list_start_search (GwLevelList *self)
{
  self->fold_again |= !gtk_revealer_get_reveal_child (revealer_of (self));
  gtk_revealer_set_reveal_child (revealer_of (self), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_select_region (self->search, 0, -1);
}

static void
end_search (GwLevelList *self, GwLevelFile *chosen)
{
  GwWindow *window = GW_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  gtk_editable_set_text (self->search, "");
  gw_window_edit_level (window, chosen != NULL ? chosen : gw_editor_get_file (gw_window_get_editor (window)));
  if (self->fold_again)
    gtk_revealer_set_reveal_child (revealer_of (self), FALSE);
  self->fold_again = FALSE;
}

static void
on_search_activated (GwLevelList *self)
{
  /* The entry tells of its text only after a pause. */
  on_search_changed (self);
  const char *search = gtk_editable_get_text (self->search);
  GwLevelFile *best = gw_level_filter_best (search, gw_level_grid_get_files (self->grid));
  if (best != NULL)
    end_search (self, *search != '\0' ? best : NULL);
}

static void
on_search_stopped (GwLevelList *self)
{
  end_search (self, NULL);
}

static void
gw_level_list_class_init (GwLevelListClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GW_PANEL_CLASS (class)->refresh = gw_level_list_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_LIBRARY;
  g_type_ensure (GW_TYPE_LEVEL_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("library/level-list"));
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, search);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, grid);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, nothing_found);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
}

static void
gw_level_list_init (GwLevelList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
