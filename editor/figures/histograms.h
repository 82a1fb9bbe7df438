/* How long the games of an endless level last, and what they score. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_HISTOGRAMS (gw_histograms_get_type ())
G_DECLARE_FINAL_TYPE (GwHistograms, gw_histograms, GW, HISTOGRAMS, GwPanel)
