/* Asks what to import and where to, and shows what would become of it before anything is written. */
#pragma once

#include "editor/widgets/window.h"

void gw_import_window_present (GwWindow *parent);
