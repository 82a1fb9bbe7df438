/* The ways in which one level can be made easier or harder, each as steps that go further and further. They keep its
 * symmetry, its objectives, some of each obstacle, and its pinned cells. */
#pragma once

#include "design/steps.h"

/* An array of series, each a GArray of GwMendStep that is not empty. The figures must have `matches_at`. Some series
 * may do nothing, or the opposite: only playing tells. */
GPtrArray *gw_series_list (const GwLevel *level, const GwCatalog *catalog, const GwFigures *figures, gboolean easier);

static inline GwMendStepKind
gw_series_kind (const GArray *series)
{
  return g_array_index (series, GwMendStep, 0).kind;
}
