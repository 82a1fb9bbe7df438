/* Opens what `gemwright simulate --why` says of the level on show. Choosing a part lights its cells. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_WHY_BUTTON (gw_why_button_get_type ())
G_DECLARE_FINAL_TYPE (GwWhyButton, gw_why_button, GW, WHY_BUTTON, GwPanel)
