#include "editor/panels/fields.h"

#include <glib/gi18n.h>

#include "finding/phrase.h"

void
gw_field_set_name (gpointer widget, const char *name)
{
  gw_widget_set_tooltip (widget, name);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* GTK would ask the display where the pointer is, even if nothing changed. */
void
gw_widget_set_tooltip (gpointer widget, const char *text)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}

gpointer
gw_find_widget (GtkWidget *under, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (under, type) ? under : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (under); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = gw_find_widget (child, type);
  return found;
}

char *
gw_field_menu_label (const char *name)
{
  g_autofree char *excerpt = gw_phrase_excerpt (name);
  GString *label = g_string_new (excerpt);
  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

void
gw_field_ignore_wheel (gpointer widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);
    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller), GTK_PHASE_NONE);
  }
}

static void
on_number_typed (GtkSpinButton *spin)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (spin));
  double lowest;
  double highest;
  gint64 number;
  gtk_spin_button_get_range (spin, &lowest, &highest);
  /* Taking "07" would rewrite it under the caret. */
  gboolean plain = g_ascii_isdigit (text[0]) && (text[0] != '0' || text[1] == '\0');
  if (plain && g_ascii_string_to_signed (text, 10, (gint64) lowest, (gint64) highest, &number, NULL))
    gtk_adjustment_set_value (gtk_spin_button_get_adjustment (spin), (double) number);
}

void
gw_field_prepare_number (GtkSpinButton *spin)
{
  gw_field_ignore_wheel (spin);
  gtk_spin_button_set_numeric (spin, TRUE);
  gtk_spin_button_set_update_policy (spin, GTK_UPDATE_IF_VALID);
  g_signal_connect (spin, "changed", G_CALLBACK (on_number_typed), NULL);
}

void
gw_field_show_text (gpointer editable, const char *text)
{
  if (text == NULL)
    text = "";
  if (!g_str_equal (gtk_editable_get_text (editable), text))
    gtk_editable_set_text (editable, text);
}

void
gw_field_show_number (GtkSpinButton *spin, int number)
{
  if (gtk_spin_button_get_value_as_int (spin) != number)
    gtk_spin_button_set_value (spin, number);
}

void
gw_field_show_choice (GtkDropDown *choices, guint n_choices, int chosen)
{
  GtkStringList *list = GTK_STRING_LIST (gtk_drop_down_get_model (choices));
  gboolean has_unknown = g_list_model_get_n_items (G_LIST_MODEL (list)) > n_choices;
  if (chosen < 0 && !has_unknown)
    gtk_string_list_append (list, _ ("Unknown"));
  gtk_drop_down_set_selected (choices, chosen >= 0 ? (guint) chosen : n_choices);
  if (chosen >= 0 && has_unknown)
    gtk_string_list_remove (list, n_choices);
}

void
gw_box_clear (GtkBox *box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL;)
    gtk_box_remove (box, child);
}

void
gw_field_set_label (gpointer widget, const char *name)
{
  /* A drop-down is otherwise named after its choice. */
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

GtkWidget *
gw_label_new (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, NULL);
  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  return label;
}

GtkWidget *
gw_icon_button_new (const char *icon, const char *name)
{
  GtkWidget *button
      = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  gw_field_set_name (button, name);
  return button;
}

void
gw_widget_set_style (gpointer widget, const char *style, gboolean on)
{
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, style);
}
