/* What a window shows until it has a library. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_WELCOME (gw_welcome_get_type ())
G_DECLARE_FINAL_TYPE (GwWelcome, gw_welcome, GW, WELCOME, GwPanel)
