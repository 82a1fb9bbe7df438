/* The whole library at a glance: its curve, its levels as cards or as a table, and the review queue. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_LIBRARY_VIEW (gw_library_view_get_type ())
G_DECLARE_FINAL_TYPE (GwLibraryView, gw_library_view, GW, LIBRARY_VIEW, GwPanel)

void gw_library_view_start_search (GwLibraryView *self);
