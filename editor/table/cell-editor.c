#include "editor/table/cell-editor.h"

#include <glib/gi18n.h>

#include "editor/model/table/column-edits.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/typed-field.h"
#include "editor/widgets/window.h"

enum {
  NARROWEST = 72
};

struct _GwCellEditor {
  GtkBox parent_instance;
  GtkWidget *entry, *menu, *refusal;
  GSimpleAction *choose;
  GwEditor *editor;
  const char *column; /* its id */
  GwLevelFile *file;
  char *old;
  gboolean is_open;
};

G_DEFINE_FINAL_TYPE (GwCellEditor, gw_cell_editor, GTK_TYPE_BOX)

static gboolean
write_cell (GwCellEditor *self, const char *text, GError **error)
{
  GwWorkspace *workspace = gw_editor_get_workspace (self->editor);
  const GwTableColumn *column = gw_columns_find (gw_columns_of (workspace), self->column);
  return column == NULL || gw_workspace_get_position (workspace, self->file) < 0
         || gw_column_edit (column, self->editor, self->file, text, error);
}

static void
close_editor (GwCellEditor *self, int columns, int rows)
{
  self->is_open = FALSE;
  g_signal_emit_by_name (self, "closed", columns, rows);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

/* With Enter, an unchanged text counts too, since other levels may be chosen. */
static void
take_text (GwCellEditor *self, int columns, int rows)
{
  g_autoptr (GError) error = NULL;
  self->is_open = FALSE;
  self->is_open = !write_cell (self, gtk_editable_get_text (GTK_EDITABLE (self->entry)), &error);
  if (!self->is_open) {
    close_editor (self, columns, rows);
    return;
  }
  gw_refusal_label_set (self->refusal, error->message);
  gtk_widget_add_css_class (self->entry, "error");
}

void
gw_cell_editor_finish (GwCellEditor *self)
{
  if (!self->is_open || !gtk_widget_get_visible (self->entry))
    return;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  close_editor (self, 0, 0);
  if (g_str_equal (text, self->old) || write_cell (self, text, &error) || window == NULL)
    return;
  /* Translators: what was typed into a cell of the table, and what could be. */
  g_autofree char *notice = g_strdup_printf (_ ("“%s” was not taken: %s"), text, error->message);
  gw_window_show_toast (GW_WINDOW (window), notice);
}

static gboolean
on_key (GwCellEditor *self, guint key)
{
  gboolean untouched = g_strcmp0 (gtk_editable_get_text (GTK_EDITABLE (self->entry)), self->old) == 0;
  if (key == GDK_KEY_Escape)
    close_editor (self, 0, 0);
  else if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
    (untouched ? close_editor : take_text) (self, key == GDK_KEY_Tab ? 1 : -1, 0);
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    (untouched ? close_editor : take_text) (self, 0, key == GDK_KEY_Down ? 1 : -1);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
on_activate (GwCellEditor *self)
{
  take_text (self, 0, 1);
}

static void
on_typed (GwCellEditor *self)
{
  gw_refusal_label_set (self->refusal, NULL);
  gtk_widget_remove_css_class (self->entry, "error");
}

static gboolean
finish_if_left (gpointer self)
{
  GtkRoot *window = gtk_widget_get_root (self);
  GtkWidget *focus = window != NULL ? gtk_root_get_focus (window) : NULL;
  if (focus == NULL || !gtk_widget_is_ancestor (focus, self))
    gw_cell_editor_finish (self);
  return G_SOURCE_REMOVE;
}

/* GTK is still moving the focus. */
static void
on_left (GwCellEditor *self)
{
  g_idle_add_full (G_PRIORITY_HIGH, finish_if_left, g_object_ref (self), g_object_unref);
}

/* A menu closes before it activates its item. */
static void
on_chosen (GwCellEditor *self, GVariant *choice)
{
  write_cell (self, g_variant_get_string (choice, NULL), NULL);
}

static gboolean
close_menu (gpointer data)
{
  GwCellEditor *self = data;
  if (self->is_open && gtk_widget_get_visible (self->menu))
    close_editor (self, 0, 0);
  return G_SOURCE_REMOVE;
}

static void
on_menu_closed (GwCellEditor *self)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, close_menu, g_object_ref (self), g_object_unref);
}

static void
add_choice (GMenu *menu, const char *title, const char *text)
{
  g_autofree char *label = gw_field_menu_label (title);
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);
  g_menu_item_set_action_and_target (item, "cell.choose", "s", text);
  g_menu_append_item (menu, item);
}

static void
offer_choices (GwCellEditor *self, const GwTableColumn *column)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  for (char **choice = column->choices; *choice != NULL; choice++)
    add_choice (menu, *choice, *choice);
  if (column->none != NULL)
    add_choice (menu, column->none, "");
  g_simple_action_set_state (self->choose, g_variant_new_string (self->old));
  gtk_menu_button_set_label (GTK_MENU_BUTTON (self->menu), self->old);
  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (self->menu), G_MENU_MODEL (menu));
  GtkPopover *popover = gtk_menu_button_get_popover (GTK_MENU_BUTTON (self->menu));
  gtk_popover_set_has_arrow (popover, FALSE);
  g_signal_connect_object (popover, "closed", G_CALLBACK (on_menu_closed), self, G_CONNECT_SWAPPED);
}

/* The button has its place only after a frame. */
static gboolean
pop_up (GtkWidget *menu, GdkFrameClock *clock, gpointer unused)
{
  if (gtk_widget_get_width (menu) == 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_grab_focus (menu);
  gtk_menu_button_popup (GTK_MENU_BUTTON (menu));
  return G_SOURCE_REMOVE;
}

/* The reason for a refusal goes where there is room for it. */
static void
cover (GwCellEditor *self, GtkWidget *control, GtkWidget *cell)
{
  GtkWidget *overlay = gtk_widget_get_parent (GTK_WIDGET (self));
  graphene_rect_t box;
  if (!gtk_widget_compute_bounds (cell, overlay, &box))
    return;
  int room = gtk_widget_get_width (overlay), width = CLAMP ((int) box.size.width, NARROWEST, room);
  int left = CLAMP ((int) box.origin.x, 0, room - width), top = MAX ((int) box.origin.y, 0);
  int bottom = MAX (gtk_widget_get_height (overlay) - top - (int) box.size.height, 0);
  gboolean low = top > bottom, right = left > room / 2;
  gtk_widget_set_size_request (control, width, (int) box.size.height);
  gtk_widget_set_halign (control, right ? GTK_ALIGN_END : GTK_ALIGN_START);
  g_object_set (self, "halign", right ? GTK_ALIGN_END : GTK_ALIGN_START, "valign",
                low ? GTK_ALIGN_END : GTK_ALIGN_START, "margin-start", right ? 0 : left, "margin-end",
                right ? room - left - width : 0, "margin-top", low ? 0 : top, "margin-bottom", low ? bottom : 0, NULL);
  gtk_box_reorder_child_after (GTK_BOX (self), self->refusal, low ? NULL : self->menu);
}

void
gw_cell_editor_open (GwCellEditor *self, GwEditor *editor, const GwTableColumn *column, GwLevelFile *file,
                     GtkWidget *cell, const char *typed)
{
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  if (g_set_object (&self->editor, editor))
    g_signal_connect_object (editor, "finish-typing", G_CALLBACK (gw_cell_editor_finish), self, G_CONNECT_SWAPPED);
  self->column = column->id;
  self->file = file;
  g_free (self->old);
  self->old = gw_column_typed (column, workspace, file);
  gboolean offers = column->choices != NULL && (typed == NULL || *typed == '\0');
  if (offers && column->flags & GW_COLUMN_FLAG) {
    write_cell (self, column->choices[!(gw_column_value (column, workspace, file) > 0)], NULL);
    return;
  }

  GtkWidget *control = offers ? self->menu : self->entry;
  /* Translators: a cell of the table, such as "Budget of Thin Ice". */
  g_autofree char *name = g_strdup_printf (_ ("%1$s of %2$s"), column->title, gw_level_file_get_title (file));
  gw_field_set_label (control, name);
  gtk_widget_set_visible (self->entry, control == self->entry);
  gtk_widget_set_visible (self->menu, control == self->menu);
  on_typed (self);
  cover (self, control, cell);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  self->is_open = TRUE;
  if (offers) {
    offer_choices (self, column);
    gtk_widget_add_tick_callback (self->menu, pop_up, NULL, NULL);
    return;
  }
  gtk_editable_set_alignment (GTK_EDITABLE (self->entry), column->flags & GW_COLUMN_RIGHT ? 1 : 0);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), typed != NULL ? typed : self->old);
  gtk_widget_grab_focus (self->entry);
  gtk_editable_select_region (GTK_EDITABLE (self->entry), typed != NULL ? -1 : 0, -1);
}

static void
gw_cell_editor_finalize (GObject *object)
{
  GwCellEditor *self = GW_CELL_EDITOR (object);
  g_clear_object (&self->editor);
  g_object_unref (self->choose);
  g_free (self->old);
  G_OBJECT_CLASS (gw_cell_editor_parent_class)->finalize (object);
}

static void
gw_cell_editor_class_init (GwCellEditorClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gw_cell_editor_finalize;
  g_signal_new ("closed", GW_TYPE_CELL_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT,
                G_TYPE_INT);
}

static void
gw_cell_editor_init (GwCellEditor *self)
{
  GtkEventController *keys = gtk_event_controller_key_new (), *focus = gtk_event_controller_focus_new ();
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  self->choose = g_simple_action_new_stateful ("choose", G_VARIANT_TYPE_STRING, g_variant_new_string (""));
  self->entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 1, "max-width-chars", 1, NULL);
  self->menu = gtk_menu_button_new ();
  self->refusal = gw_refusal_label_new ();
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL);
  g_object_set (self->refusal, "max-width-chars", 36, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "cell-editor");
  gtk_box_append (GTK_BOX (self), self->entry);
  gtk_box_append (GTK_BOX (self), self->menu);
  gtk_box_append (GTK_BOX (self), self->refusal);

  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->choose));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "cell", G_ACTION_GROUP (actions));
  g_signal_connect_swapped (self->choose, "activate", G_CALLBACK (on_chosen), self);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (on_activate), self);
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (on_typed), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_left), self);
  gtk_widget_add_controller (self->entry, keys);
  gtk_widget_add_controller (self->entry, focus);
}
