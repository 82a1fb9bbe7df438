/* The stages of a library's obstacle. */
#pragma once

#include "editor/model/forms/values.h"

/* Adds a stage to the obstacle at a pointer, which begins one hit after the last if a hit is left for that. Pictures
 * for numbers of hits become the first stages, so that each still shows when it did. Returns the place of the first
 * new stage; or -1 with the reason. */
int gw_stages_add (GwEditor *editor, const char *obstacle, GError **error);

/* Whether hits, a rule or the brush may lead to a stage. */
gboolean gw_stage_may_begin (const GwCatalog *catalog, int kind, int stage);
