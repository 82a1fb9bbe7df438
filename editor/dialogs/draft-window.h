/* A brief, and a sheet of drafts to pick from. */
#pragma once

#include "editor/widgets/window.h"

/* With `fills`, the drafts complete the level on show, and one of them takes its place. */
void gw_draft_window_present (GwWindow *owner, gboolean fills);
