/* The level's conveyors, which are added by painting. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *gw_conveyor_list_new (void);
