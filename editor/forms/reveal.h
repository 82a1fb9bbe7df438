/* Finding the control that edits a value, so that a problem can lead to its field. */
#pragma once

#include <gtk/gtk.h>

/* Says that a control edits what is at a JSON pointer, or that an expander or a page of a stack holds one that does.
 * A widget may claim several. */
void gw_claim (gpointer widget, const char *pointer);
void gw_drop_claims (gpointer widget);

/* Opens whatever hides the control under `root` that comes nearest to the pointer, focuses it, scrolls to it, and
 * returns it. NULL if there is none. */
GtkWidget *gw_reveal (GtkWidget *root, const char *pointer);

/* For after controls were made anew: gives the focus to the one for the pointer or for what holds it, and shows the
 * focus only if it was shown. */
void gw_reveal_nearest (GtkWidget *root, const char *pointer);
