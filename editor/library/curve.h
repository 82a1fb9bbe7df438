/* The library's difficulty curve, with its legend. A click on a level opens it, and a drag chooses levels or, with the
 * pencil, draws their aims. A long library scrolls. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_CURVE (gw_curve_get_type ())
G_DECLARE_FINAL_TYPE (GwCurve, gw_curve, GW, CURVE, GwPanel)

/* Lights the levels that a search has found. NULL lights none. */
void gw_curve_set_matches (GwCurve *self, const GPtrArray *files);
