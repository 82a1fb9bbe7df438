/* Tuning many levels, to their own aims or to a curve: each proposal with its before and after, to take or leave. */
#pragma once

#include "editor/model/state/fitting.h"
#include "editor/widgets/window.h"

/* `files` are in the library's order. */
void gw_fit_dialog_present (GwWindow *parent, const GPtrArray *files, GwFitCurve curve);
