/* Whether the won game that is stored with a level still wins it. */
#include <glib/gi18n-lib.h>

#include "check/checks.h"
#include "engine/attempt.h"

static char *
why_stale (const GwPlan *plan, const GwPlaythrough *proof)
{
  if (!gw_attempt_is_possible (plan->level, proof->seeds))
    return g_strdup (_ ("the proof starts from a seed that the level’s “seed” and “randomness” give no player"));

  g_autofree GwGame *game = g_new0 (GwGame, 1);
  char name[GW_MOVE_NAME_SIZE];
  int legal = gw_attempt_repeat (game, plan, proof);
  if (legal == GW_UNSET)
    return g_strdup (_ ("the proof’s seed no longer deals an opening"));
  if (legal < proof->n_moves && game->status == GW_PLAYING)
    return g_strdup_printf (_ ("move %d of the proof, %s, is no longer legal"), legal + 1,
                            gw_move_name (proof->moves[legal].move, name));
  return g_strdup (_ ("the proof’s moves no longer win the level"));
}

GW_EXPLANATION (PROOF_STALE) = {
  .title = N_ ("The stored proof no longer wins"),
  .meaning = N_ ("The level’s “proof” is a game that was once won. Played again, it has an illegal move, does not "
                 "win, or starts from a seed that no player can get."),
  .why = N_ ("It no longer shows that the level can be won, so “never-won” is reported again if the bots fail."),
  .example = N_ ("A cell was painted after the proof was stored, and the opening is now another."),
  .mend = N_ ("Win the level again and store that game, in the editor or with “gemwright play --save-proof”; or "
              "remove “proof”."),
};

void
gw_check_proof (const GwCheck *check)
{
  const GwPlaythrough *proof = check->plan->level->proof;
  if (proof == NULL || gw_attempt_proves (check->plan, proof))
    return;
  g_autofree char *why = why_stale (check->plan, proof);
  gw_finding_set_help (gw_document_report (check->document, check->findings, GW_CODE_PROOF_STALE, "/proof", "%s", why),
                       _ ("win the level again and store that game, or remove “proof”"));
}
