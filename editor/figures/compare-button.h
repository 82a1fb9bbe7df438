/* "1% when saved, 61% now". It opens the list of the unsaved changes, and lights their cells. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_COMPARE_BUTTON (gw_compare_button_get_type ())
G_DECLARE_FINAL_TYPE (GwCompareButton, gw_compare_button, GW, COMPARE_BUTTON, GwPanel)

/* Whether the level on show has unsaved edits, and a saved version. */
gboolean gw_compare_is_possible (GwEditor *editor);

void gw_compare_button_open (GwCompareButton *self);
