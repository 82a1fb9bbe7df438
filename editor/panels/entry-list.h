/* A list in the library file, each entry of which unfolds into a form. */
#pragma once

#include "editor/panels/panel.h"

#define GW_TYPE_ENTRY_LIST (gw_entry_list_get_type ())
G_DECLARE_FINAL_TYPE (GwEntryList, gw_entry_list, GW, ENTRY_LIST, GwPanel)

GtkWidget *gw_obstacle_list_new (void);
GtkWidget *gw_ignore_list_new (void);
