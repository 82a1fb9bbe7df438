#include "editor/widgets/controls.h"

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

void
gw_field_show_choice_or (GtkDropDown *choices, guint n_choices, int chosen, const char *otherwise)
{
  GtkStringList *list = GTK_STRING_LIST (gtk_drop_down_get_model (choices));
  gboolean has_unknown = g_list_model_get_n_items (G_LIST_MODEL (list)) > n_choices;
  if (chosen < 0 && !has_unknown)
    gtk_string_list_append (list, otherwise != NULL ? otherwise : _ ("Unknown"));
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

void
gw_lists_keep_labels (gpointer under)
{
  if (GTK_IS_DROP_DOWN (under))
    gtk_accessible_reset_relation (under, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  for (GtkWidget *child = gtk_widget_get_first_child (under); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gw_lists_keep_labels (child);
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

static gboolean
on_shortened_tooltip (GtkLabel *label, int x, int y, gboolean by_keys, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

void
gw_label_shorten (GtkLabel *label)
{
  g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, "has-tooltip", TRUE, NULL);
  g_signal_connect (label, "query-tooltip", G_CALLBACK (on_shortened_tooltip), NULL);
}

void
gw_button_fold (gpointer button, gboolean folded, const char *icon)
{
  char *label = NULL;
  if (folded) {
    gw_field_set_label (button, gtk_widget_get_tooltip_text (button));
    g_object_get (button, "label", &label, NULL);
    g_object_set_data_full (button, "unfolded-label", label, g_free);
    g_object_set (button, "icon-name", icon, NULL);
  } else {
    g_object_set (button, "label", g_object_get_data (button, "unfolded-label"), NULL);
    g_object_set_data (button, "unfolded-label", NULL);
  }
}

void
gw_button_set_label (gpointer button, const char *label)
{
  if (g_object_get_data (button, "unfolded-label") != NULL)
    g_object_set_data_full (button, "unfolded-label", g_strdup (label), g_free);
  else
    g_object_set (button, "label", label, NULL);
}

int
gw_text_width (gpointer widget, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  int width = 0;
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

/* A control that has just been unfolded has no place until a frame has been laid out. */
static gboolean
scroll_when_placed (GtkWidget *control, GdkFrameClock *clock, gpointer first_frame)
{
  if (GPOINTER_TO_INT (first_frame) + 1 >= (int) gdk_frame_clock_get_frame_counter (clock))
    return G_SOURCE_CONTINUE;
  GtkWidget *viewport = gtk_widget_get_ancestor (control, GTK_TYPE_VIEWPORT);
  graphene_rect_t place;
  if (viewport != NULL && gtk_widget_compute_bounds (control, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &place))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)), place.origin.y - 40,
                               place.origin.y + place.size.height + 80);
  return G_SOURCE_REMOVE;
}

void
gw_scroll_to (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  if (clock != NULL)
    gtk_widget_add_tick_callback (widget, scroll_when_placed,
                                  GINT_TO_POINTER (gdk_frame_clock_get_frame_counter (clock)), NULL);
}
