#include "editor/library/level-table.h"

#include <glib/gi18n.h>

#include "editor/library/menus.h"
#include "editor/model/analysis/library-check.h"
#include "editor/table/cell-editor.h"
#include "editor/table/column-chooser.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/preferences.h"

enum {
  LULL_MS = 300
};

struct _GwLevelTable {
  GwPanel parent_instance;
  GtkColumnView *view;
  GtkMultiSelection *selection;
  GListStore *store;
  GwCellEditor *cell_editor;
  GtkMenuButton *chooser;
  GHashTable *cells; /* a set of the bound GtkListItem */
  gboolean filling, choosing;

  GSettings *preferences;
  GPtrArray *columns;          /* all of the library's, shown or not */
  const GwTableColumn *cursor; /* the one that keys edit, in the row of the level on show; or NULL */
  GwLevelFile *above, *below;  /* of the row that is being edited, which the edit may sort elsewhere */

  GwLibraryCheck *check;
  guint check_source;
};

G_DEFINE_FINAL_TYPE (GwLevelTable, gw_level_table, GW_TYPE_PANEL)

typedef struct {
  GwLevelTable *table;
  const GwTableColumn *column;
} Sorting;

static GwEditor *
editor_of (GwLevelTable *self)
{
  return gw_panel_get_editor (GW_PANEL (self));
}

static GwWorkspace *
workspace_of (GwLevelTable *self)
{
  return gw_editor_get_workspace (editor_of (self));
}

static GtkWidget *
rows_of (GwLevelTable *self)
{
  return gw_find_widget (GTK_WIDGET (self->view), GTK_TYPE_LIST_VIEW);
}

/* Of a cell's label, or of one of the view's columns. */
static const GwTableColumn *
column_of (gpointer object)
{
  return g_object_get_data (object, "column");
}

static gboolean
is_cursor (GwLevelTable *self, GtkListItem *cell)
{
  return column_of (gtk_list_item_get_child (cell)) == self->cursor
         && gtk_list_item_get_item (cell) == gw_editor_get_file (editor_of (self));
}

static void
mark_cursor (gpointer cell, gpointer unused, gpointer table)
{
  GtkWidget *frame = gtk_widget_get_parent (gtk_list_item_get_child (cell));
  if (frame != NULL)
    gw_widget_set_style (frame, "cursor", is_cursor (table, cell));
}

static void
fill_cell (gpointer cell, gpointer unused, gpointer table)
{
  GtkWidget *label = gtk_list_item_get_child (cell);
  GwLevelFile *file = gtk_list_item_get_item (cell);
  g_autofree char *text = gw_column_text (column_of (label), workspace_of (table), file);
  const char *style = gw_column_style (column_of (label), workspace_of (table), file);
  if (g_strcmp0 (text, gtk_inscription_get_text (GTK_INSCRIPTION (label))) != 0)
    gtk_inscription_set_text (GTK_INSCRIPTION (label), text);
  if (style != g_object_get_data (G_OBJECT (label), "style"))
    gtk_widget_set_css_classes (label, (const char *[]){ style, NULL });
  g_object_set_data (G_OBJECT (label), "style", (gpointer) style);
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
  GtkWidget *label = g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", column->characters, "xalign",
                                   column->flags & GW_COLUMN_RIGHT ? 1.0 : 0.0, "text-overflow",
                                   GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "has-tooltip", TRUE, NULL);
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
  mark_cursor (cell, NULL, self);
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
  return gtk_ordering_from_cmpfunc (
      gw_column_compare (sorting->column, workspace_of (sorting->table), (GwLevelFile *) one, (GwLevelFile *) other));
}

static void
insert_column (GwLevelTable *self, guint position, const GwTableColumn *column)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), (gpointer) column);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (on_unbind), self);
  g_autoptr (GtkColumnViewColumn) added = gtk_column_view_column_new (column->title, factory);
  g_autoptr (GtkSorter) sorter
      = GTK_SORTER (gtk_custom_sorter_new (compare, g_memdup2 (&(Sorting){ self, column }, sizeof (Sorting)), g_free));
  g_object_set (added, "sorter", sorter, "expand", (column->flags & GW_COLUMN_EXPANDS) != 0, "resizable", TRUE, NULL);
  g_object_set_data (G_OBJECT (added), "column", (gpointer) column);
  gtk_column_view_insert_column (self->view, position, added);
}

/* One of the view's columns, or NULL. */
static gpointer
column_at (GwLevelTable *self, guint position)
{
  g_autoptr (GObject) column = g_list_model_get_item (gtk_column_view_get_columns (self->view), position);
  return column;
}

/* Those that stay keep their width and their sorting. The table has no rows meanwhile, since rows that are there would
 * get a new cell at their end. */
static void
show_columns (GwLevelTable *self)
{
  g_autoptr (GPtrArray) old = self->columns;
  g_autoptr (GtkSelectionModel) rows = g_object_ref (GTK_SELECTION_MODEL (self->selection));
  self->columns = g_ptr_array_ref (gw_columns_of (workspace_of (self)));
  self->cursor = NULL;
  self->filling = TRUE;
  gtk_column_view_set_model (self->view, NULL);
  while (old != self->columns && column_at (self, 0) != NULL)
    gtk_column_view_remove_column (self->view, column_at (self, 0));
  for (guint i = 0, position = 0; i < self->columns->len; i++) {
    const GwTableColumn *column = self->columns->pdata[i];
    gboolean is_there = column_at (self, position) != NULL && column_of (column_at (self, position)) == column;
    gboolean is_wanted = gw_column_is_shown (column, self->preferences);
    if (is_wanted && !is_there)
      insert_column (self, position, column);
    else if (is_there && !is_wanted)
      gtk_column_view_remove_column (self->view, column_at (self, position));
    position += is_wanted;
  }
  gtk_column_view_set_model (self->view, rows);
  self->filling = FALSE;
}

static void
offer_columns (GtkMenuButton *button, gpointer data)
{
  GwLevelTable *self = data;
  gtk_menu_button_set_popover (button, gw_column_chooser_new (self->columns, self->preferences));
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

static void
on_columns_chosen (GwLevelTable *self)
{
  if (editor_of (self) == NULL)
    return;
  show_columns (self);
  select_shown (self, editor_of (self), TRUE);
}

/* The rows can be scrolled to only once they have their height. */
static gboolean
reveal_shown (GtkWidget *table, GdkFrameClock *clock, gpointer unused)
{
  GwLevelTable *self = GW_LEVEL_TABLE (table);
  if (editor_of (self) != NULL && gtk_widget_get_height (rows_of (self)) == 0)
    return G_SOURCE_CONTINUE;
  if (editor_of (self) != NULL)
    select_shown (self, editor_of (self), TRUE);
  return G_SOURCE_REMOVE;
}

static gboolean
holds_at (GListModel *model, guint position, gpointer file)
{
  g_autoptr (GwLevelFile) held = g_list_model_get_item (model, position);
  return held == file;
}

static void
on_progress (gpointer data, guint done, guint total, gboolean finished)
{
  if (finished)
    g_clear_pointer (&GW_LEVEL_TABLE (data)->check, gw_library_check_free);
}

/* What has been edited here gets its figures back by itself. */
static gboolean
on_lull (gpointer data)
{
  GwLevelTable *self = data;
  if (self->check != NULL)
    return G_SOURCE_CONTINUE;
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->selection)); i++) {
    GwLevelFile *file = level_in_row (self, i);
    if ((gw_level_file_can_undo (file) || gw_level_file_can_redo (file)) && gw_library_check_wants (file))
      g_ptr_array_add (files, file);
  }
  if (files->len > 0)
    self->check = gw_library_check_start (workspace_of (self), files, on_progress, self);
  self->check_source = 0;
  return G_SOURCE_REMOVE;
}

void
gw_level_table_set_files (GwLevelTable *self, const GPtrArray *files)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (editor == NULL)
    return;
  if (self->check_source == 0)
    self->check_source = g_timeout_add (LULL_MS, on_lull, self);
  /* Only the stretch that differs is replaced, which keeps the place and the focus. */
  GListModel *model = G_LIST_MODEL (self->store);
  gboolean was_empty = g_list_model_get_n_items (model) == 0;
  gboolean starts_anew = was_empty || self->columns != gw_columns_of (workspace_of (self));
  if (starts_anew)
    show_columns (self);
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
  select_shown (self, editor, FALSE);
  if (starts_anew)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_shown, NULL, NULL);
}

static void
gw_level_table_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  select_shown (GW_LEVEL_TABLE (panel), editor, (changes & GW_CHANGE_LEVEL) != 0);
  g_hash_table_foreach (GW_LEVEL_TABLE (panel)->cells, mark_cursor, panel);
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

/* The frame around the cursor's label, or NULL if there is none or its row is far out of sight. */
static GtkWidget *
find_cursor (GwLevelTable *self)
{
  GHashTableIter iterator;
  g_hash_table_iter_init (&iterator, self->cells);
  for (gpointer cell; g_hash_table_iter_next (&iterator, &cell, NULL);)
    if (is_cursor (self, cell))
      return gtk_widget_get_parent (gtk_list_item_get_child (cell));
  return NULL;
}

static void
set_cursor (GwLevelTable *self, const GwTableColumn *column)
{
  self->cursor = column != NULL && column->write != NULL ? column : NULL;
  g_hash_table_foreach (self->cells, mark_cursor, self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (rows_of (self)), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  self->cursor != NULL ? self->cursor->title : "", -1);
}

/* To the next column that can be edited. */
static void
move_cursor (GwLevelTable *self, int step)
{
  int position = 0;
  for (int i = 0; column_at (self, i) != NULL; i++)
    position = column_of (column_at (self, i)) == self->cursor ? i + step : position;
  step = self->cursor != NULL ? step : 1;
  while (column_at (self, position) != NULL && column_of (column_at (self, position))->write == NULL)
    position += step;
  if (column_at (self, position) != NULL)
    set_cursor (self, column_of (column_at (self, position)));

  GtkAdjustment *scroll = gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (self->view));
  graphene_rect_t box;
  if (find_cursor (self) != NULL && gtk_widget_compute_bounds (find_cursor (self), GTK_WIDGET (self->view), &box))
    gtk_adjustment_clamp_page (scroll, gtk_adjustment_get_value (scroll) + box.origin.x,
                               gtk_adjustment_get_value (scroll) + box.origin.x + box.size.width);
}

static gboolean
edit_cursor (GwLevelTable *self, const char *typed)
{
  GwLevelFile *file = gw_editor_get_file (editor_of (self));
  GtkWidget *cell = find_cursor (self);
  if (cell == NULL)
    return FALSE;
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->selection)); i++)
    if (level_in_row (self, i) == file) {
      self->above = level_in_row (self, i - 1);
      self->below = level_in_row (self, i + 1);
    }
  gw_cell_editor_open (self->cell_editor, editor_of (self), self->cursor, file, cell, typed);
  return TRUE;
}

static void
on_cell_edited (GwLevelTable *self, int columns, int rows)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GwLevelFile *next = rows > 0 ? self->below : rows < 0 ? self->above : NULL;
  if (editor_of (self) == NULL || (focus != NULL && !gtk_widget_is_ancestor (focus, GTK_WIDGET (self->cell_editor))))
    return;
  if (next != NULL && gw_editor_count_chosen (editor_of (self)) == 1)
    gw_editor_show (editor_of (self), next);
  if (columns != 0)
    move_cursor (self, columns);
  if (find_cursor (self) == NULL || !gtk_widget_grab_focus (gtk_widget_get_parent (find_cursor (self))))
    gtk_widget_child_focus (rows_of (self), GTK_DIR_TAB_FORWARD);
}

static gboolean
has_focus_in_rows (GwLevelTable *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  return focus != NULL && gtk_widget_is_ancestor (focus, rows_of (self));
}

gboolean
gw_level_table_rename (GwLevelTable *self)
{
  if (editor_of (self) == NULL || !has_focus_in_rows (self))
    return FALSE;
  if (self->cursor == NULL)
    set_cursor (self, gw_columns_find (self->columns, "name"));
  return edit_cursor (self, NULL);
}

/* A level's name leads to the level, and typing there searches. */
static gboolean
is_on_value (GwLevelTable *self)
{
  return self->cursor != NULL && !g_str_equal (self->cursor->id, "name");
}

static gboolean
on_row_key (GwLevelTable *self, guint key, guint code, GdkModifierType modifiers)
{
  char typed[8] = "";
  gunichar letter = gdk_keyval_to_unicode (key);
  if (!has_focus_in_rows (self) || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Left || key == GDK_KEY_Right) {
    move_cursor (self, key == GDK_KEY_Left ? -1 : 1);
    return GDK_EVENT_STOP;
  }
  if (!is_on_value (self))
    return GDK_EVENT_PROPAGATE;
  g_unichar_to_utf8 (letter, typed);
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    return edit_cursor (self, NULL);
  /* In a cell, these empty it, and do not delete the level. */
  if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    return self->cursor->flags & GW_COLUMN_FLAG || edit_cursor (self, "");
  return g_unichar_isgraph (letter) && edit_cursor (self, typed);
}

/* The label of the cell at a point, or NULL. */
static gpointer
label_at (GwLevelTable *self, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  return picked != NULL && gtk_widget_is_ancestor (picked, rows_of (self))
             ? gw_find_widget (picked, GTK_TYPE_INSCRIPTION)
             : NULL;
}

static void
on_press (GwLevelTable *self, int presses, double x, double y)
{
  gpointer label = label_at (self, x, y);
  if (label == NULL)
    return;
  gw_cell_editor_finish (self->cell_editor);
  set_cursor (self, column_of (label));
}

static void
on_activated (GwLevelTable *self, guint position)
{
  gw_editor_show (gw_panel_get_editor (GW_PANEL (self)), level_in_row (self, position));
  if (!is_on_value (self) || !edit_cursor (self, NULL))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.edit-level", NULL);
}

static void
on_right_click (GwLevelTable *self, int presses, double x, double y)
{
  gpointer label = label_at (self, x, y);
  if (label == NULL)
    return;
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  gw_editor_lead_with (editor, g_object_get_data (label, "level"));
  gw_level_menu_pop_up (editor, GTK_WIDGET (self), GTK_WIDGET (self), x, y);
}

static gboolean
on_key (GwLevelTable *self, guint key, guint code, GdkModifierType modifiers)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (GTK_SELECTION_MODEL (self->selection));
  if (gtk_bitset_is_empty (selected) || gtk_widget_get_visible (GTK_WIDGET (self->cell_editor)))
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
  GwLevelTable *self = GW_LEVEL_TABLE (widget);
  gw_cell_editor_finish (self->cell_editor);
  g_clear_handle_id (&self->check_source, g_source_remove);
  g_clear_pointer (&self->check, gw_library_check_free);
  self->filling = TRUE;
  g_list_store_remove_all (self->store);
  GTK_WIDGET_CLASS (gw_level_table_parent_class)->unmap (widget);
}

static void
gw_level_table_finalize (GObject *object)
{
  g_hash_table_unref (GW_LEVEL_TABLE (object)->cells);
  g_clear_pointer (&GW_LEVEL_TABLE (object)->columns, g_ptr_array_unref);
  g_object_unref (GW_LEVEL_TABLE (object)->preferences);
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
  g_type_ensure (GW_TYPE_CELL_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("library/level-table"));
  gtk_widget_class_bind_template_child (widget_class, GwLevelTable, view);
  gtk_widget_class_bind_template_child (widget_class, GwLevelTable, selection);
  gtk_widget_class_bind_template_child (widget_class, GwLevelTable, store);
  gtk_widget_class_bind_template_child (widget_class, GwLevelTable, cell_editor);
  gtk_widget_class_bind_template_child (widget_class, GwLevelTable, chooser);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_press);
  gtk_widget_class_bind_template_callback (widget_class, on_row_key);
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
  gw_field_set_label (rows_of (self), _ ("Levels"));
  self->preferences = gw_preferences_new ();
  g_signal_connect_object (self->preferences, "changed::" GW_COLUMNS_PREFERENCE, G_CALLBACK (on_columns_chosen), self,
                           G_CONNECT_SWAPPED);
  gtk_menu_button_set_create_popup_func (self->chooser, offer_columns, self, NULL);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), "value-changed",
                           G_CALLBACK (gw_cell_editor_finish), self->cell_editor, G_CONNECT_SWAPPED);
  gtk_sort_list_model_set_sorter (GTK_SORT_LIST_MODEL (gtk_multi_selection_get_model (self->selection)),
                                  gtk_column_view_get_sorter (self->view));
}
