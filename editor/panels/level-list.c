#include "editor/panels/level-list.h"

#include <glib/gi18n.h>

#include "editor/panels/level-row.h"

struct _GwLevelList {
  GwPanel parent_instance;
  GtkEditable *search;
  GtkListView *list;
  GtkSingleSelection *selection;
  GListStore *items; /* levels, and a GtkStringObject before each chapter */
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (GwLevelList, gw_level_list, GW_TYPE_PANEL)

/* NULL in a library without chapters. */
static const char *
chapter_name (const GwEntry *entry)
{
  const GArray *chapters = entry->shelf->settings->chapters;
  if (chapters->len == 0)
    return NULL;
  if (entry->chapter < 0)
    return _("In No Chapter");
  const char *name = g_array_index (chapters, GwChapter, entry->chapter).name;
  return name != NULL ? name : _("Unnamed Chapter");
}

static gboolean
matches (GwLevelFile *file, const char *search)
{
  const char *id = gw_level_file_get_entry (file)->id;
  return *search == '\0' || g_str_match_string (search, gw_level_file_get_title (file), TRUE)
         || (id != NULL && g_str_match_string (search, id, FALSE));
}

static void
fill (GwLevelList *self, GwWorkspace *workspace)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  const char *heading = NULL;
  for (guint i = 0; workspace != NULL && i < gw_workspace_get_n_levels (workspace); i++) {
    GwLevelFile *file = gw_workspace_get_level (workspace, i);
    if (!matches (file, gtk_editable_get_text (self->search)))
      continue;
    const char *chapter = chapter_name (gw_level_file_get_entry (file));
    if (chapter != NULL && chapter != heading)
      g_ptr_array_add (items, gtk_string_object_new (chapter));
    heading = chapter;
    g_ptr_array_add (items, g_object_ref (file));
  }
  self->filling = TRUE;
  g_list_store_splice (self->items, 0, g_list_model_get_n_items (G_LIST_MODEL (self->items)), items->pdata, items->len);
  self->filling = FALSE;
}

static void
scroll_to_selected (gpointer data)
{
  g_autoptr (GwLevelList) self = data;
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  guint position = gtk_single_selection_get_selected (self->selection);
  /* The first level of all is shown with its heading. */
  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position > 1 ? position : 0);
}

static void
select_shown (GwLevelList *self, GwEditor *editor)
{
  GwLevelFile *file = gw_editor_get_file (editor);
  guint position;
  if (file == NULL || !g_list_store_find (self->items, file, &position))
    position = GTK_INVALID_LIST_POSITION;
  self->filling = TRUE;
  gtk_single_selection_set_selected (self->selection, position);
  self->filling = FALSE;
  /* A list that has just been filled has no heights to scroll by yet. */
  g_idle_add_once (scroll_to_selected, g_object_ref (self));
}

static void
gw_level_list_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwLevelList *self = GW_LEVEL_LIST (panel);
  if (changes & GW_CHANGE_LIBRARY)
    fill (self, gw_editor_get_workspace (editor));
  select_shown (self, editor);
}

static void
on_search_changed (GwLevelList *self)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (editor != NULL)
    gw_level_list_refresh (GW_PANEL (self), editor, GW_CHANGE_LIBRARY);
}

static void
on_selected (GwLevelList *self)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  gpointer item = gtk_single_selection_get_selected_item (self->selection);
  if (editor != NULL && !self->filling && GW_IS_LEVEL_FILE (item))
    gw_editor_show (editor, item);
}

static void
on_bind (GwLevelList *self, GtkListItem *row)
{
  gpointer item = gtk_list_item_get_item (row);
  gboolean is_level = GW_IS_LEVEL_FILE (item);
  gtk_list_item_set_selectable (row, is_level);
  gtk_list_item_set_activatable (row, is_level);
  if (is_level) {
    if (!GW_IS_LEVEL_ROW (gtk_list_item_get_child (row)))
      gtk_list_item_set_child (row, g_object_new (GW_TYPE_LEVEL_ROW, NULL));
    gw_level_row_set_file (GW_LEVEL_ROW (gtk_list_item_get_child (row)), item);
  } else {
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", gtk_string_object_get_string (item), "xalign", 0.0,
                                     "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class (label, "group-title");
    gtk_list_item_set_child (row, label);
  }
}

static void
gw_level_list_class_init (GwLevelListClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GW_PANEL_CLASS (class)->refresh = gw_level_list_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_LIBRARY | GW_CHANGE_LEVEL;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("panels/level-list"));
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, search);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, list);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, selection);
  gtk_widget_class_bind_template_child (widget_class, GwLevelList, items);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
}

static void
gw_level_list_init (GwLevelList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
