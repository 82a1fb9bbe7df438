/* What an overlay's marks mean, as widgets. */
#pragma once

#include "editor/board/overlay.h"

/* A bit for each entry that belongs in one line for a level. The plan may be NULL. */
guint gw_legend_pick (const GwOverlay *overlay, const GwPlan *plan);

/* Such entries in a row. */
GtkWidget *gw_legend_new_strip (const GwOverlay *overlay, guint picked);

/* The entries under the overlay's title. */
GtkWidget *gw_legend_new_list (const GwOverlay *overlay);

/* The lists of all overlays, in columns. */
GtkWidget *gw_legend_new_chart (void);
