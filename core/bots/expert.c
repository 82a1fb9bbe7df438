/* The expert bot: it plays the likeliest moves out in its head, on drops that it makes up. */
#include "bots/player.h"
#include "engine/ruleset.h"
#include "foresight/evaluation.h"

enum {
  MOST_CANDIDATES = 8,
  FIRST_TRIES = 2,
  MOVES_AHEAD = 2,
  /* After this many in one game it plays as the greedy bot does, which bounds the time of any game. */
  MOST_IMAGINED_BEATS = 100000,
  ENDLESS_BUDGET = 1000000,

  WORTH_OF_A_WIN = 3000, /* in the unit of foresight/worth.h */
};

static gint64
imagine (GwBot *bot, const GwGame *game, GwMove move, uint32_t seed)
{
  GwGame *imagined = &bot->imagined;
  gw_game_copy (imagined, game);
  gw_game_reseed (imagined, seed);
  imagined->blind = true;
  /* It plays for the soonest win whatever the budget, so that one batch answers every budget. */
  imagined->budget = ENDLESS_BUDGET;

  bool met = gw_game_objectives_met (game), won = false;
  int next_worth = 0, moves_left = MOVES_AHEAD;
  while (moves_left-- > 0) {
    gw_game_play (imagined, move, NULL);
    won = !met && imagined->status != GW_RUNAWAY && gw_game_objectives_met (imagined);
    if (won || imagined->status != GW_PLAYING)
      break;
    move = gw_choose_greedily (bot, imagined, seed + moves_left, &next_worth);
  }
  bot->imagined_beats += imagined->beats - game->beats;

  if (won)
    return gw_evaluate (&bot->appraisal, imagined) + WORTH_OF_A_WIN + (gint64) moves_left * GW_WORTH_MOVE;
  if (imagined->status != GW_PLAYING)
    return gw_evaluate (&bot->appraisal, imagined) - GW_COST_OF_A_LOSS;
  return gw_evaluate (&bot->appraisal, imagined) + next_worth / 4 + (met ? imagined->score - game->score : 0);
}

typedef struct {
  GwMove move;
  int looks;
  gint64 total;
} Candidate;

/* Brings the best `wanted` to the front. */
static void
keep_best (Candidate *candidates, int count, int wanted)
{
  for (int place = 0; place < wanted; place++)
    for (int i = place + 1; i < count; i++)
      if (candidates[i].total > candidates[place].total) {
        Candidate better = candidates[i];
        candidates[i] = candidates[place];
        candidates[place] = better;
      }
}

GwMove
gw_choose_expertly (GwBot *bot, const GwGame *game)
{
  GwMove moves[GW_MAX_MOVES];
  int worths[GW_MAX_MOVES];
  if (bot->imagined_beats > MOST_IMAGINED_BEATS)
    return gw_choose_greedily (bot, game, gw_bot_draw (bot), worths);

  Candidate candidates[GW_MAX_MOVES];
  candidates[0] = (Candidate){ 0 };
  int count = game->plan->rules->rate_moves (game, &bot->appraisal, moves, worths);
  for (int i = 0; i < count; i++)
    candidates[i] = (Candidate){ moves[i], worths[i] / 4, worths[i] };

  /* Each round tries the survivors on the same made-up drops, and then halves them. */
  int left = MIN (count, MOST_CANDIDATES);
  keep_best (candidates, count, left);
  for (int i = 0; i < left; i++)
    candidates[i].total = 0;
  for (int tries = FIRST_TRIES; left > 1; tries += FIRST_TRIES) {
    for (int try = 0; try < tries; try++) {
      uint32_t seed = gw_bot_draw (bot);
      for (int i = 0; i < left; i++)
        candidates[i].total += imagine (bot, game, candidates[i].move, seed) + candidates[i].looks;
    }
    keep_best (candidates, left, (left + 1) / 2);
    left = (left + 1) / 2;
  }
  return candidates[0].move;
}
