/* The tools, and all that can be painted, grouped by layer. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_PALETTE (gw_palette_get_type ())
G_DECLARE_FINAL_TYPE (GwPalette, gw_palette, GW, PALETTE, GwPanel)

/* If a widget, which may be NULL, is part of a swatch whose thing can have art: its subject. Else GW_NO_TARGET. */
int gw_palette_subject_of (GtkWidget *widget);
