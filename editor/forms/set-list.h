/* A drop-down of a library's sets of specials, in the order of gw_special_sets_list. */
#pragma once

#include <gtk/gtk.h>

#include "format/library/settings.h"

GtkWidget *gw_set_list_new (void);

/* `chosen` is NULL for a set that the library lacks. */
void gw_set_list_show (GtkDropDown *list, const GwSettings *settings, const GwSpecialSet *chosen);
