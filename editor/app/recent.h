/* The libraries that were open last. */
#pragma once

#include "editor/widgets/window.h"

/* Once a window has its library: shows the level that was on show last time, and keeps the list up to date. */
void gw_recent_follow (GwWindow *window);

/* Calls `func` for each that still exists, the latest first. The action app.open-uri takes the URI. */
typedef void (*GwRecentFunc) (const char *uri, const char *title, gpointer data);
void gw_recent_foreach (GSettings *preferences, GwRecentFunc func, gpointer data);

/* A menu of them and of the starter library, which follows the preferences. */
GMenuModel *gw_recent_menu_new (GSettings *preferences);
