/* When more games would change no finding of check/balance.c. */
#pragma once

#include "sim/outcome.h"

/* Standard errors. Over all looks, they misjudge a level on the very edge of a threshold in a few runs of 1,000. */
#define GW_CERTAIN 3.2

/* A GwEnough, for a batch whose findings are all that is wanted. Its data are the level's GwSettings. */
gboolean gw_findings_are_certain (const GwPlan *plan, const GwFigures *figures, const GwOutcome *outcomes,
                                  int all_games, gconstpointer data);

/* A GwEnough for a batch that only asks whether the level can be won. */
gboolean gw_winning_is_settled (const GwPlan *plan, const GwFigures *figures, const GwOutcome *outcomes, int all_games,
                                gconstpointer unused);
