/* Lays out its children like the words of a paragraph, whose later lines are indented. */
#pragma once

#include <gtk/gtk.h>

#define GW_TYPE_WRAP_BOX (gw_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (GwWrapBox, gw_wrap_box, GW, WRAP_BOX, GtkWidget)

void gw_wrap_box_append (GwWrapBox *self, GtkWidget *child);
