/* What an overlay's marks mean, as widgets. */
#pragma once

#include "editor/board/overlay.h"

/* The entries in a row. */
GtkWidget *gw_legend_new_strip (const GwOverlay *overlay);

/* The entries under the overlay's title. */
GtkWidget *gw_legend_new_list (const GwOverlay *overlay);

/* The lists of all overlays, in columns. */
GtkWidget *gw_legend_new_chart (void);
