/* Checks the whole library, with progress and a way to stop, and sums up what was found. A small library is checked
 * unasked. A check goes on while another view is on show. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_CHECK_BAR (gw_check_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwCheckBar, gw_check_bar, GW, CHECK_BAR, GwPanel)
