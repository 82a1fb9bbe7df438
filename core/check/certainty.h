/* When more games would change no finding of check/balance.c. */
#pragma once

#include "sim/outcome.h"

/* Standard errors. A level on the very edge of a threshold is misjudged about once in 1,000 runs, over all looks. */
#define GW_CERTAIN 3.5

/* A GwEnough, for a batch that would else play `options->games`. Its data are the level's GwSettings. */
gboolean gw_findings_are_certain (const GwPlan *plan, const GwFigures *figures, const GwOutcome *outcomes,
                                  int all_games, gconstpointer settings);

/* A GwEnough for a batch that only asks whether the level can be won. */
gboolean gw_winning_is_settled (const GwPlan *plan, const GwFigures *figures, const GwOutcome *outcomes, int all_games,
                                gconstpointer unused);
