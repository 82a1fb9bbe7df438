/* The library's difficulty curve, with its legend. A click on a level opens it. A long library scrolls. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_CURVE (gw_curve_get_type ())
G_DECLARE_FINAL_TYPE (GwCurve, gw_curve, GW, CURVE, GwPanel)
