/* The editor's window: its layout, its title and its actions. */
#pragma once

#include "editor/widgets/window.h"

#define GW_TYPE_MAIN_WINDOW (gw_main_window_get_type ())
G_DECLARE_FINAL_TYPE (GwMainWindow, gw_main_window, GW, MAIN_WINDOW, GwWindow)

GwWindow *gw_main_window_new (GtkApplication *application);

/* Makes every panel's type known to GtkBuilder. */
void gw_panels_register (void);
