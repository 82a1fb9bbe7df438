/* The results of simulations, in the cache that both programs share. A result is found again only by the same code, for
 * the same text of a level, the same settings and the same batch. All do nothing unless the options ask for the cache.
 */
#pragma once

#include "sim/batch.h"

/* NULL if there are none. They have no heat. */
GwFigures *gw_recall_figures (const char *level, const GwSettings *settings, const GwBatchOptions *options);
void gw_remember_figures (const char *level, const GwSettings *settings, const GwBatchOptions *options,
                          const GwFigures *figures);

/* The same for the findings that followed from those figures, in the present language. */
GPtrArray *gw_recall_findings (const char *level, const GwSettings *settings, const GwBatchOptions *options);
void gw_remember_findings (const char *level, const GwSettings *settings, const GwBatchOptions *options,
                           const GPtrArray *findings);
