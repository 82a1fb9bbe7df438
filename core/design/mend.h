/* Small edits that bring a level to a pass rate in the budget that it has. */
#pragma once

#include "format/level/document.h"
#include "sim/tune.h"

/* As gw_tune with only a band for a goal, but each proposal is of edits, and the least visible leads. There are at most
 * `most`. A level that is in the band already gets one that changes nothing. The search plays other games than the
 * figures are from. */
GwTuning *gw_mend (const GwDocument *document, GwBand band, int most, const GwBatchOptions *options);

enum {
  GW_USUAL_MENDS = 4
};
