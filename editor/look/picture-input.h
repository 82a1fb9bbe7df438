/* The ways by which picture files come in: dropped on a widget, or chosen. */
#pragma once

#include <gtk/gtk.h>

#include "editor/model/forms/look-import.h"

/* Gives them to the slot, as gw_look_import does, and says what came of it in the window that `where` is in. That
 * window's action "look.show", if it has one, is told the subject that got the last. */
void gw_pictures_take (GtkWidget *where, const GSList *files, GwLookSlot slot);

/* Opens a file chooser for them. */
void gw_pictures_choose (GtkWidget *where, GwLookSlot slot);

void gw_pictures_accept_drops (GtkWidget *widget, GwLookSlot slot);

/* Whether any of these files is a picture by its name. */
gboolean gw_pictures_are_among (const GSList *files);

/* A slot as it looks now, on the library's floor. */
GtkWidget *gw_look_image_new (int size);
void gw_look_image_show (GtkWidget *image, const GwShelf *shelf, GwLookSlot slot);
