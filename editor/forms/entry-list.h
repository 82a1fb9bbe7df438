/* A list in a file, each entry of which unfolds into a form. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_ENTRY_LIST (gw_entry_list_get_type ())
G_DECLARE_FINAL_TYPE (GwEntryList, gw_entry_list, GW, ENTRY_LIST, GwPanel)

GtkWidget *gw_obstacle_list_new (void);
GtkWidget *gw_ignore_list_new (void);
GtkWidget *gw_item_list_new (void);
GtkWidget *gw_collectible_list_new (void);
GtkWidget *gw_chain_list_new (void);
GtkWidget *gw_tutorial_list_new (void);
