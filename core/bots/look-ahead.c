/* Looking ahead: a bot plays the likeliest moves out in its head.
 *
 * It first plays each of them once in fog, with nothing new to match. That shows all that follows from the pieces in
 * sight, free of chance. Only the best few are then tried on drops that it makes up. */
#include "bots/player.h"
#include "engine/ruleset.h"
#include "foresight/evaluation.h"

enum {
  MOVES_AHEAD = 2,
  FIRST_TRIES = 3,
  FOG_COUNTS_AS_TRIES = 4,
  /* After this many in one game it no longer looks ahead, which bounds the time of any game. */
  MOST_IMAGINED_BEATS = 60000,
  ENDLESS_BUDGET = 1000000,

  /* In the unit of foresight/worth.h. */
  WORTH_OF_A_WIN = 3000,
  CLEAR_LEAD = 500,  /* a move that is so far behind in fog is not tried again */
  WORTH_OF_FOG = 35, /* for each cell, which would have brought a new piece */
};

static gint64
imagine (GwBot *bot, const GwGame *game, GwMove move, uint32_t seed, bool foggy)
{
  GwGame *imagined = &bot->imagined;
  gw_game_copy (imagined, game);
  gw_game_reseed (imagined, seed);
  imagined->blind = true;
  imagined->foggy = foggy;
  /* It plays for the soonest win whatever the budget, so that one batch answers every budget. */
  imagined->budget = ENDLESS_BUDGET;

  bool met = gw_game_objectives_met (game), won = false;
  int moves_left = MOVES_AHEAD;
  while (true) {
    gw_game_play (imagined, move, NULL);
    won = !met && imagined->status != GW_RUNAWAY && gw_game_objectives_met (imagined);
    if (--moves_left == 0 || won || imagined->n_legal == 0)
      break;
    move = gw_choose_greedily (bot, imagined, seed);
  }
  bot->imagined_beats += imagined->beats - game->beats;

  gint64 worth = game->plan->rules->evaluate (&bot->appraisal, imagined);
  if (won)
    return worth + WORTH_OF_A_WIN + (gint64) moves_left * GW_WORTH_MOVE;
  if (imagined->status != GW_PLAYING)
    return worth - GW_COST_OF_A_LOSS;
  return worth + (foggy ? (imagined->cleared - game->cleared) * WORTH_OF_FOG : 0)
         + (met ? imagined->score - game->score : 0);
}

typedef struct {
  GwMove move;
  int looks;
  gint64 total;
} Candidate;

/* Brings the best `wanted` to the front, and returns how many those are. */
static int
keep_best (Candidate *candidates, int count, int wanted)
{
  wanted = MIN (wanted, count);
  for (int place = 0; place < wanted; place++)
    for (int i = place + 1; i < count; i++)
      if (candidates[i].total > candidates[place].total) {
        Candidate better = candidates[i];
        candidates[i] = candidates[place];
        candidates[place] = better;
      }
  return wanted;
}

GwMove
gw_choose_with_foresight (GwBot *bot, const GwGame *game, int in_fog, int finalists)
{
  GwMove moves[GW_MAX_MOVES];
  int worths[GW_MAX_MOVES];
  if (bot->imagined_beats > MOST_IMAGINED_BEATS)
    return gw_choose_greedily (bot, game, gw_bot_draw (bot));

  Candidate candidates[GW_MAX_MOVES];
  candidates[0] = (Candidate){ 0 };
  int left = game->plan->rules->rate_moves (game, &bot->appraisal, moves, worths);
  for (int i = 0; i < left; i++)
    candidates[i] = (Candidate){ moves[i], worths[i] * 2 / 5, worths[i] };

  left = keep_best (candidates, left, in_fog);
  uint32_t seed = gw_bot_draw (bot);
  for (int i = 0; i < left && left > 1; i++)
    candidates[i].total
        = FOG_COUNTS_AS_TRIES * (imagine (bot, game, candidates[i].move, seed, true) + candidates[i].looks);
  left = keep_best (candidates, left, finalists);
  while (left > 1 && candidates[0].total - candidates[left - 1].total > FOG_COUNTS_AS_TRIES * CLEAR_LEAD)
    left--;

  /* Each round tries the survivors on the same made-up drops, and then halves them. */
  for (int tries = FIRST_TRIES; left > 1; tries++) {
    for (int try = 0; try < tries; try++) {
      seed = gw_bot_draw (bot);
      for (int i = 0; i < left; i++)
        candidates[i].total += imagine (bot, game, candidates[i].move, seed, false) + candidates[i].looks;
    }
    left = keep_best (candidates, left, (left + 1) / 2);
  }
  return candidates[0].move;
}
