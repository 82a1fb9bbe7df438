/* The column of sections in which all but the board is set. inspector.ui lists them. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_INSPECTOR (gw_inspector_get_type ())
G_DECLARE_FINAL_TYPE (GwInspector, gw_inspector, GW, INSPECTOR, GwPanel)
