/* The board under its bar of overlays, or else why there is no board. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_CANVAS (gw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (GwCanvas, gw_canvas, GW, CANVAS, GwPanel)
