/* Habits that all the editor's controls share. */
#pragma once

#include <gtk/gtk.h>

/* Gives a control without a label its tooltip and its accessible name. */
void gw_field_set_name (gpointer widget, const char *name);

/* The first widget of a type at or under another, or NULL. */
gpointer gw_find_widget (GtkWidget *under, GType type);

void gw_widget_set_tooltip (gpointer widget, const char *text);

/* A name from a file as a menu's label: not too long, and with underscores that stay underscores. */
char *gw_field_menu_label (const char *name);

/* The wheel scrolls the panel, and does not change a value that happens to pass under the pointer. */
void gw_field_ignore_wheel (gpointer widget);

/* A list cannot show that nothing is chosen, so a value that could not be read, -1, gets an entry at the end. */
void gw_field_show_choice_or (GtkDropDown *choices, guint n_choices, int chosen, const char *otherwise);

static inline void
gw_field_show_choice (GtkDropDown *choices, guint n_choices, int chosen)
{
  gw_field_show_choice_or (choices, n_choices, chosen, NULL);
}

/* Only the accessible name, for a control that has a label beside it. */
void gw_field_set_label (gpointer widget, const char *name);

/* For a template with drop-downs: they go by the names that it gives them, and not by their choices. */
void gw_lists_keep_labels (gpointer under);

/* Left-aligned, wrapping, and plain text. `style` is a style class, or NULL. */
GtkWidget *gw_label_new (const char *text, const char *style);

/* A flat button with an icon and a name. */
GtkWidget *gw_icon_button_new (const char *icon, const char *name);

void gw_widget_set_style (gpointer widget, const char *style, gboolean on);

/* Scrolls to a widget once it has its place, and leaves the focus where it is. */
void gw_scroll_to (GtkWidget *widget);

void gw_box_clear (GtkBox *box);

/* For a name from a file: if it is too long, it ends in an ellipsis and is whole in a tooltip. */
void gw_label_shorten (GtkLabel *label);

/* While `folded`, a button or a split button shows an icon in place of its label. */
void gw_button_fold (gpointer button, gboolean folded, const char *icon);
void gw_button_set_label (gpointer button, const char *label); /* whether it is folded or not */

/* In pixels, in the widget's font. */
int gw_text_width (gpointer widget, const char *text);
