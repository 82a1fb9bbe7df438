#include "editor/library/selection-bar.h"

#include <glib/gi18n.h>

#include "editor/library/menus.h"
#include "editor/widgets/controls.h"

struct _GwSelectionBar {
  GwPanel parent_instance;
  GtkBox *box;
  GtkLabel *count;
  GPtrArray *listed; /* or NULL */
};

G_DEFINE_FINAL_TYPE (GwSelectionBar, gw_selection_bar, GW_TYPE_PANEL)

static void
gw_selection_bar_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwSelectionBar *self = GW_SELECTION_BAR (panel);
  guint count = gw_editor_count_chosen (editor);
  g_autofree char *text = g_strdup_printf (ngettext ("%u level selected", "%u levels selected", count), count);
  g_autoptr (GPtrArray) shown = self->listed != NULL ? gw_editor_list_chosen_among (editor, self->listed) : NULL;
  guint hidden = shown != NULL ? count - shown->len : 0;
  /* Translators: "20 levels selected, 5 hidden", by a filter. */
  g_autofree char *warning
      = g_strdup_printf (ngettext ("%1$s, %2$u hidden", "%1$s, %2$u hidden", hidden), text, hidden);
  gtk_label_set_text (self->count, hidden > 0 ? warning : text);
  gw_widget_set_style (self->count, "warning", hidden > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->box), count > 1);
}

void
gw_selection_bar_set_listed (GwSelectionBar *self, GPtrArray *files)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  g_clear_pointer (&self->listed, g_ptr_array_unref);
  self->listed = files != NULL ? g_ptr_array_ref (files) : NULL;
  if (editor != NULL)
    gw_selection_bar_refresh (GW_PANEL (self), editor, GW_CHANGE_CHOSEN);
}

/* A click leaves the keys with the levels. */
static void
add_control (GwSelectionBar *self, GtkWidget *control)
{
  gtk_widget_set_focus_on_click (gw_find_widget (control, GTK_TYPE_BUTTON), FALSE);
  gtk_box_append (self->box, control);
}

static void
add_button (GwSelectionBar *self, GtkWidget *button, const char *action)
{
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  add_control (self, button);
}

static void
add_labeled (GwSelectionBar *self, const char *label, const char *tooltip, const char *action)
{
  add_button (self, g_object_new (GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip, NULL), action);
}

/* It takes the menu, which may be NULL. */
static GtkMenuButton *
add_menu (GwSelectionBar *self, const char *label, GMenuModel *menu)
{
  g_autoptr (GMenuModel) owned = menu;
  GtkWidget *button
      = g_object_new (GTK_TYPE_MENU_BUTTON, "label", label, "menu-model", menu, "direction", GTK_ARROW_UP, NULL);
  gw_field_set_label (button, label);
  add_control (self, button);
  return GTK_MENU_BUTTON (button);
}

static void
offer_chapters (GtkMenuButton *button, gpointer self)
{
  const GwEntry *entry = gw_level_file_get_entry (gw_editor_get_file (gw_panel_get_editor (self)));
  g_autoptr (GMenuModel) menu = gw_destination_menu_new (NULL, entry->shelf, -1);
  gtk_menu_button_set_menu_model (button, menu);
}

static void
gw_selection_bar_finalize (GObject *object)
{
  g_clear_pointer (&GW_SELECTION_BAR (object)->listed, g_ptr_array_unref);
  G_OBJECT_CLASS (gw_selection_bar_parent_class)->finalize (object);
}

static void
gw_selection_bar_class_init (GwSelectionBarClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gw_selection_bar_finalize;
  GW_PANEL_CLASS (class)->refresh = gw_selection_bar_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CHOSEN;
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (class), GDK_KEY_Escape, 0, "win.unselect-levels", NULL);
}

static void
gw_selection_bar_init (GwSelectionBar *self)
{
  self->box = g_object_new (GTK_TYPE_BOX, "spacing", 6, "visible", FALSE, "accessible-role",
                            GTK_ACCESSIBLE_ROLE_TOOLBAR, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->box), "selection-bar");
  gw_field_set_label (self->box, _ ("Actions on the Selected Levels"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));

  add_button (self, gw_icon_button_new ("window-close-symbolic", _ ("Select Only One Level")), "win.unselect-levels");
  self->count = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                              "css-classes", (const char *[]){ "heading", NULL }, NULL);
  gtk_box_append (self->box, GTK_WIDGET (self->count));
  add_menu (self, _ ("Rate"), gw_rating_menu_new (NULL));
  add_labeled (self, _ ("Tune…"), _ ("Bring Each Level to Its Aim, a Curve or a Rating"), "win.tune-levels");
  add_menu (self, _ ("Moves"), gw_moves_menu_new (NULL));
  add_labeled (self, _ ("Replace…"), _ ("Replace One Obstacle or Color by Another"), "win.replace-in-levels");
  add_labeled (self, _ ("Fields"), _ ("Edit Their Shared Fields in the Inspector"), "win.edit-shared");
  gtk_menu_button_set_create_popup_func (add_menu (self, C_ ("levels", "Move To"), NULL), offer_chapters, self, NULL);
  add_button (self, gw_icon_button_new ("edit-copy-symbolic", _ ("Duplicate the Selected Levels")),
              "win.duplicate-level");
  add_button (self, gw_icon_button_new ("document-send-symbolic", _ ("Send the Selected Levels to the Game")),
              "win.send");
  add_button (self, gw_icon_button_new ("user-trash-symbolic", _ ("Delete the Selected Levels")), "win.delete-level");
}
