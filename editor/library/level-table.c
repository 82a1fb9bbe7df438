#include "editor/library/level-table.h"

#include <glib/gi18n.h>

#include "editor/library/menus.h"
#include "editor/library/table-columns.h"
#include "editor/widgets/controls.h"

struct _GwLevelTable {
  GwPanel parent_instance;
  GtkColumnView *view;
  GtkMultiSelection *selection;
  GListStore *store;
  GHashTable *cells; /* a set of the bound GtkListItem */
  gboolean filling, choosing;
};

G_DEFINE_FINAL_TYPE (GwLevelTable, gw_level_table, GW_TYPE_PANEL)

typedef struct {
  GwLevelTable *table;
  const GwTableColumn *column;
} Sorting;

static GwWorkspace *
workspace_of (GwLevelTable *self)
{
  return gw_editor_get_workspace (gw_panel_get_editor (GW_PANEL (self)));
}

static void
fill_cell (gpointer cell, gpointer unused, gpointer table)
{
  GtkWidget *label = gtk_list_item_get_child (cell);
  GwLevelFile *file = gtk_list_item_get_item (cell);
  const GwTableColumn *column = g_object_get_data (G_OBJECT (label), "column");
  g_autofree char *text = column->text (workspace_of (table), file);
  if (g_strcmp0 (text, gtk_inscription_get_text (GTK_INSCRIPTION (label))) == 0)
    return;
  gtk_inscription_set_text (GTK_INSCRIPTION (label), text);
  const char *style = column->style != NULL ? column->style (file) : NULL;
  if (column->style != NULL && (style == NULL || !gtk_widget_has_css_class (label, style)))
    gtk_widget_set_css_classes (label, (const char *[]){ style, NULL });
}

static gboolean
on_cell_tooltip (GtkWidget *label, int x, int y, gboolean by_keys, GtkTooltip *tooltip)
{
  const char *text = gtk_inscription_get_text (GTK_INSCRIPTION (label));
  gtk_tooltip_set_text (tooltip, text);
  return gw_text_width (label, text) > gtk_widget_get_width (label);
}

static void
on_setup (const GwTableColumn *column, GtkListItem *cell)
{
  /* Unlike a label, an inscription takes new text without asking for a new size. */
  GtkWidget *label
      = g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", column->characters, "xalign", column->numeric ? 1.0 : 0.0,
                      "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "has-tooltip", TRUE, NULL);
  g_signal_connect (label, "query-tooltip", G_CALLBACK (on_cell_tooltip), NULL);
  g_object_set_data (G_OBJECT (label), "column", (gpointer) column);
  gtk_list_item_set_child (cell, label);
}

static void
on_bind (GwLevelTable *self, GtkListItem *cell)
{
  g_hash_table_add (self->cells, cell);
  g_object_set_data (G_OBJECT (gtk_list_item_get_child (cell)), "level", gtk_list_item_get_item (cell));
  fill_cell (cell, NULL, self);
}

static void
on_unbind (GwLevelTable *self, GtkListItem *cell)
{
  g_hash_table_remove (self->cells, cell);
}

static int
compare (gconstpointer one, gconstpointer other, gpointer data)
{
  const Sorting *sorting = data;
  return gtk_ordering_from_cmpfunc (gw_table_column_compare (sorting->column, workspace_of (sorting->table),
                                                             (GwLevelFile *) one, (GwLevelFile *) other));
}

static void
add_column (GwLevelTable *self, const GwTableColumn *column)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), (gpointer) column);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (on_unbind), self);
  g_autoptr (GtkColumnViewColumn) added = gtk_column_view_column_new (_ (column->title), factory);
  g_autoptr (GtkSorter) sorter
      = GTK_SORTER (gtk_custom_sorter_new (compare, g_memdup2 (&(Sorting){ self, column }, sizeof (Sorting)), g_free));
  g_object_set (added, "sorter", sorter, "expand", column->expands, "resizable", TRUE, NULL);
  gtk_column_view_append_column (self->view, added);
}

static GwLevelFile *
level_in_row (GwLevelTable *self, guint position)
{
  g_autoptr (GwLevelFile) file = g_list_model_get_item (G_LIST_MODEL (self->selection), position);
  return file;
}

static void
select_shown (GwLevelTable *self, GwEditor *editor, gboolean reveal)
{
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->selection)), found = GTK_INVALID_LIST_POSITION;
  g_autoptr (GtkBitset) chosen = gtk_bitset_new_empty (), all = gtk_bitset_new_range (0, count);
  for (guint i = 0; i < count; i++) {
    if (gw_editor_is_chosen (editor, level_in_row (self, i)))
      gtk_bitset_add (chosen, i);
    if (level_in_row (self, i) == gw_editor_get_file (editor))
      found = i;
  }
  self->filling = TRUE;
  gtk_selection_model_set_selection (GTK_SELECTION_MODEL (self->selection), chosen, all);
  self->filling = FALSE;
  if (reveal && !self->choosing && found != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (gw_find_widget (GTK_WIDGET (self), GTK_TYPE_LIST_VIEW), "list.scroll-to-item", "u",
                                found);
}

static gboolean
holds_at (GListModel *model, guint position, gpointer file)
{
  g_autoptr (GwLevelFile) held = g_list_model_get_item (model, position);
  return held == file;
}

void
gw_level_table_set_files (GwLevelTable *self, const GPtrArray *files)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (editor == NULL)
    return;
  /* Only the stretch that differs is replaced, which keeps the place and the focus. */
  GListModel *model = G_LIST_MODEL (self->store);
  gboolean was_empty = g_list_model_get_n_items (model) == 0;
  guint start = 0, old_end = g_list_model_get_n_items (model), end = files->len;
  while (start < MIN (end, old_end) && holds_at (model, start, files->pdata[start]))
    start++;
  for (; start < MIN (end, old_end) && holds_at (model, old_end - 1, files->pdata[end - 1]); end--)
    old_end--;
  self->filling = TRUE;
  if (start < MAX (end, old_end))
    g_list_store_splice (self->store, start, old_end - start, end > start ? files->pdata + start : NULL, end - start);
  gtk_sorter_changed (gtk_column_view_get_sorter (self->view), GTK_SORTER_CHANGE_DIFFERENT);
  self->filling = FALSE;
  g_hash_table_foreach (self->cells, fill_cell, self);
  select_shown (self, editor, was_empty);
}

static void
gw_level_table_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  select_shown (GW_LEVEL_TABLE (panel), editor, (changes & GW_CHANGE_LEVEL) != 0);
}

static void
on_selected (GwLevelTable *self)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (editor == NULL || self->filling)
    return;
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->selection)); i++)
    if (gtk_selection_model_is_selected (GTK_SELECTION_MODEL (self->selection), i))
      g_ptr_array_add (files, level_in_row (self, i));
  self->choosing = TRUE;
  gw_editor_choose (editor, files, NULL);
  self->choosing = FALSE;
}

static void
on_activated (GwLevelTable *self, guint position)
{
  gw_editor_show (gw_panel_get_editor (GW_PANEL (self)), level_in_row (self, position));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.edit-level", NULL);
}

static void
on_right_click (GwLevelTable *self, int presses, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  if (picked == NULL || gtk_widget_get_ancestor (gtk_widget_get_parent (picked), GTK_TYPE_LIST_VIEW) == NULL)
    return;
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  gw_editor_lead_with (editor, g_object_get_data (gw_find_widget (picked, GTK_TYPE_INSCRIPTION), "level"));
  gw_level_menu_pop_up (editor, GTK_WIDGET (self), GTK_WIDGET (self), x, y);
}

static gboolean
on_key (GwLevelTable *self, guint key, guint code, GdkModifierType modifiers)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (GTK_SELECTION_MODEL (self->selection));
  if (gtk_bitset_is_empty (selected))
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Escape && gtk_bitset_get_size (selected) > 1)
    return gtk_selection_model_unselect_all (GTK_SELECTION_MODEL (self->selection));
  if (key == GDK_KEY_Delete)
    return gtk_widget_activate_action (GTK_WIDGET (self), "win.delete-level", NULL);
  if (key != GDK_KEY_Menu && !(key == GDK_KEY_F10 && (modifiers & GDK_SHIFT_MASK)))
    return GDK_EVENT_PROPAGATE;
  GtkWidget *row = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  gw_level_menu_pop_up (gw_panel_get_editor (GW_PANEL (self)), GTK_WIDGET (self), row, 0, gtk_widget_get_height (row));
  return GDK_EVENT_STOP;
}

static void
gw_level_table_unmap (GtkWidget *widget)
{
  GW_LEVEL_TABLE (widget)->filling = TRUE;
  g_list_store_remove_all (GW_LEVEL_TABLE (widget)->store);
  GTK_WIDGET_CLASS (gw_level_table_parent_class)->unmap (widget);
}

static void
gw_level_table_finalize (GObject *object)
{
  g_hash_table_unref (GW_LEVEL_TABLE (object)->cells);
  G_OBJECT_CLASS (gw_level_table_parent_class)->finalize (object);
}

static void
gw_level_table_class_init (GwLevelTableClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = gw_level_table_finalize;
  widget_class->unmap = gw_level_table_unmap;
  GW_PANEL_CLASS (class)->refresh = gw_level_table_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CHOSEN;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("library/level-table"));
  gtk_widget_class_bind_template_child (widget_class, GwLevelTable, view);
  gtk_widget_class_bind_template_child (widget_class, GwLevelTable, selection);
  gtk_widget_class_bind_template_child (widget_class, GwLevelTable, store);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_right_click);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
gw_level_table_init (GwLevelTable *self)
{
  self->cells = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_field_set_label (gw_find_widget (GTK_WIDGET (self->view), GTK_TYPE_LIST_VIEW), _ ("Levels"));
  for (const GwTableColumn *column = gw_table_columns; column->title != NULL; column++)
    add_column (self, column);
  gtk_sort_list_model_set_sorter (GTK_SORT_LIST_MODEL (gtk_multi_selection_get_model (self->selection)),
                                  gtk_column_view_get_sorter (self->view));
}
