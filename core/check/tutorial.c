/* Whether a tutorial's moves are legal on every deal: by proof where no chance bears on them, else by trying. */
#include <glib/gi18n-lib.h>

#include "check/checks.h"
#include "engine/deal.h"
#include "engine/ruleset.h"
#include "finding/refusal.h"
#include "foresight/chance.h"

static gboolean
is_legal_whatever_is_dealt (const GwPlan *plan, GwMove move)
{
  GwGame game;
  gw_deal_lay_out (&game, plan, 0);
  /* Colors are dealt later. A draw before that decided what stands where; only a generator does not care. */
  if (gw_game_count_draws (&game) > 0 && !(move.kind == GW_MOVE_TAP && gw_level_has (plan->level, GW_HAS_GENERATORS)))
    return FALSE;

  /* An item stands in for each piece that is left to chance: it can be moved, and matches nothing. */
  gw_cells_foreach (cell, plan->flow.floor) {
    GwBrief *thing = &game.board.things[cell];
    if (gw_thing_is_piece (*thing) && gw_thing_color (*thing) == GW_ANY_COLOR)
      *thing = GW_THING_ITEM | (*thing & GW_FLAG_HELD);
  }
  return gw_move_fits (move, &plan->moves) && plan->rules->find_moves (&game) && plan->rules->is_legal (&game, move);
}

/* How many of the first steps are certain, given that they were legal in one game. */
static int
count_proved (const GwPlan *plan, uint32_t seed)
{
  const GwLevel *level = plan->level;
  if (level->randomness == GW_FIXED)
    return level->n_steps;

  GwGame game;
  gw_game_start (&game, plan, seed);
  guint64 fixed_draws = level->randomness == GW_FIXED_OPENING ? gw_game_count_draws (&game) : 0;
  int proved = 0;
  /* Every tilt is legal until the board is full, and then the game is over. */
  if (gw_level_moves (level)->tilts)
    return level->n_steps;
  for (; proved < level->n_steps && gw_game_count_draws (&game) == fixed_draws; proved++)
    gw_game_play (&game, level->steps[proved].move, NULL);
  return proved > 0 ? proved : is_legal_whatever_is_dealt (plan, level->steps[0].move);
}

static char *
step_pointer (const GwTutorialStep *step)
{
  return g_strdup_printf ("/tutorial/%d/move", step->origin - 1);
}

static void
mark_move (GwFinding *finding, GwMove move)
{
  if (gw_move_has_cells (move))
    finding->cells = gw_cells_of (move.from) | gw_cells_of (move.to);
}

GW_EXPLANATION (TUTORIAL_ILLEGAL) = {
  .title = N_ ("A forced move is illegal"),
  .meaning = N_ ("On at least one deal, a move of the tutorial cannot be made when its turn comes."),
  .why = N_ ("The game would point the player at a move and then refuse it."),
  .example = N_ ("The pieces that the move should match are left to be dealt."),
  .mend = N_ ("Fix those pieces, or set “randomness” to “fixed” and choose a move that is legal on that deal."),
  .snippet = "\"tutorial\": [{ \"move\": \"C3-C4\", \"text\": \"tutorial.first-swap\" }]",
};

static void
report_illegal (const GwCheck *check, const GwGame *game, const guint32 *game_seed)
{
  const GwTutorialStep *step = &check->plan->level->steps[game->moves];
  char name[GW_MOVE_NAME_SIZE];
  g_autofree char *pointer = step_pointer (step), *reason = gw_phrase_refusal (game, step->move);
  GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_TUTORIAL_ILLEGAL, pointer,
                                           game_seed ? _ ("forced move %d, %s, is illegal on some deals: %s")
                                                     : _ ("forced move %d, %s, is illegal: %s"),
                                           game->moves + 1, gw_move_name (step->move, name), reason);
  if (game_seed)
    gw_finding_set_help (
        finding, _ ("set “randomness” to “fixed”, or fix the pieces that it needs; “play --game %u” shows such a deal"),
        *game_seed);
  else
    gw_finding_set_help (finding, _ ("force another move, or fix the pieces that it needs"));
  mark_move (finding, step->move);
}

GW_EXPLANATION (TUTORIAL_UNPROVED) = {
  .title = N_ ("A forced move depends on chance"),
  .meaning = N_ ("The move was legal on every deal that was tried, but something is drawn before it that could spoil "
                 "it."),
  .why = N_ ("A rare cascade can carry off the pieces that the tutorial needs next."),
  .example = N_ ("The second move needs pieces that lie beside those which the first move brings in at random."),
  .mend = N_ ("Set “randomness” to “fixed”, or fix the opening and queue what the earlier moves bring in."),
};

void
gw_check_tutorial (const GwCheck *check, uint32_t seed)
{
  const GwPlan *plan = check->plan;
  GwGame game;
  if (plan->level->n_steps == 0)
    return;
  gw_game_start (&game, plan, seed);
  if (!gw_game_play_tutorial (&game)) {
    report_illegal (check, &game, NULL);
    return;
  }

  int proved = count_proved (plan, seed);
  if (proved == plan->level->n_steps)
    return;
  for (int index = 0; index < GW_TUTORIAL_TRIALS; index++) {
    guint32 game_seed = gw_batch_game_seed (seed, index);
    gw_batch_deal (&game, plan, seed, game_seed);
    if (!gw_game_play_tutorial (&game)) {
      report_illegal (check, &game, &game_seed);
      return;
    }
  }

  const GwTutorialStep *step = &plan->level->steps[proved];
  char name[GW_MOVE_NAME_SIZE];
  g_autofree char *pointer = step_pointer (step);
  GwFinding *finding
      = gw_document_report (check->document, check->findings, GW_CODE_TUTORIAL_UNPROVED, pointer,
                            _ ("forced move %d, %s, was legal on every deal tried, but chance has a say in it"),
                            proved + 1, gw_move_name (step->move, name));
  gw_finding_set_help (finding,
                       _ ("set “randomness” to “fixed”, or fix the opening and queue what the earlier moves bring in"));
  mark_move (finding, step->move);
}
