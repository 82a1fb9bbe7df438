/* The library's own background behind a widget. */
#pragma once

#include "editor/board/art.h"

/* Covers the widget with it, and does nothing if the library has none that can be used. Returns whether it did. */
gboolean gw_backdrop_append (GtkWidget *widget, GtkSnapshot *snapshot, const GwCatalog *catalog, const char *folder);

/* A box with the background of the level on show behind its children. It must be inside a panel. */
#define GW_TYPE_BACKDROP (gw_backdrop_get_type ())
G_DECLARE_FINAL_TYPE (GwBackdrop, gw_backdrop, GW, BACKDROP, GtkBox)
