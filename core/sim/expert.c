/* The expert bot: it plays the likeliest moves out in its head, on drops that it makes up. */
#include "engine/ruleset.h"
#include "engine/scan.h"
#include "engine/worth.h"
#include "sim/player.h"

enum {
  MOST_CANDIDATES = 8,
  FIRST_TRIES = 2,
  MOVES_AHEAD = 2,
  /* After this many in one game it plays as the greedy bot does, which bounds the time of any game. */
  MOST_IMAGINED_BEATS = 100000,
  ENDLESS_BUDGET = 1000000,

  /* In the unit of engine/worth.h. */
  WORK_OF_A_HIT = 90,
  WORK_OF_REMOTENESS = 8,
  WORK_OF_A_PIECE_OF_SCORE = 20,
  MOST_FOR_A_SPECIAL = 600,
  WORTH_OF_A_WIN = 3000,
  WORTH_OF_A_MOVE = 600,
  COST_OF_A_LOSS = 20000,
  STEPS_FOR_AN_ITEM_TO_COME = 12,
};

static gint64
work_for_obstacle (const GwBot *bot, GwGame *game, int kind, int remaining)
{
  const GwPlan *plan = game->plan;
  const GwObstacle *obstacle = &plan->catalog.kinds[kind];
  const GwThing *layer = gw_board_layer (&game->board, obstacle->layer);
  int cells = game->census.obstacles[kind];
  gint64 work = 0;

  gw_cells_foreach (cell, gw_scan_obstacle (layer, plan->level->height, kind)) {
    int hits
        = gw_thing_hits (layer[cell]) + (obstacle->layer != GW_LAYER_OVER ? gw_thing_hits (game->board.over[cell]) : 0);
    if (obstacle->layer == GW_LAYER_UNDER && gw_thing_is_obstacle (game->board.things[cell]))
      hits += gw_thing_hits (game->board.things[cell]);
    work += hits * (WORK_OF_A_HIT + WORK_OF_REMOTENESS * bot->appraisal.remoteness[cell]);
  }
  if (cells >= remaining)
    return work * remaining / MAX (cells, 1);

  /* More have to drop in, or to grow: a move for each, and only from one that is left. */
  if (obstacle->class != GW_SPREADER)
    return work + (gint64) (remaining - cells) * 2 * WORK_OF_A_HIT;
  return work + (gint64) (remaining - cells) * (WORTH_OF_A_MOVE + WORK_OF_A_HIT) + (cells == 0 ? COST_OF_A_LOSS : 0);
}

static gint64
work_for_items (const GwBot *bot, const GwGame *game, int remaining)
{
  gint64 steps = 0;
  gw_cells_foreach (cell, gw_scan_flag (game->board.things, game->plan->level->height, GW_FLAG_ITEM))
    steps += 1 + bot->appraisal.exit_distance[cell];
  if (game->census.items > remaining)
    steps = steps * remaining / game->census.items;
  else
    steps += (gint64) (remaining - game->census.items) * STEPS_FOR_AN_ITEM_TO_COME;
  return steps * GW_WORTH_ITEM_STEP;
}

static gint64
work_for (const GwBot *bot, GwGame *game, int index)
{
  const GwLevel *level = game->plan->level;
  const GwObjective *objective = &level->objectives[index];
  gint64 remaining = gw_game_remaining (game, index);

  if (remaining == 0)
    return 0;
  if (objective->type == GW_SCORE)
    return remaining * WORK_OF_A_PIECE_OF_SCORE / MAX (level->options.scoring.piece, 1);
  if (objective->type == GW_TRANSPORT)
    return work_for_items (bot, game, (int) remaining);
  if (objective->target >= GW_TARGET_OBSTACLE)
    return work_for_obstacle (bot, game, objective->target - GW_TARGET_OBSTACLE, (int) remaining);
  return remaining * (objective->target >= GW_TARGET_SPECIAL ? 2 * GW_WORTH_WANTED_SPECIAL : GW_WORTH_WANTED_PIECE);
}

/* How well a game stands; only differences mean anything. */
static gint64
standing (GwBot *bot, GwGame *game)
{
  gint64 worth = (gint64) game->hits * GW_WORTH_BLOCKER_HIT;
  for (int i = 0; i < game->plan->level->n_objectives; i++)
    worth -= work_for (bot, game, i);
  gw_cells_foreach (cell, gw_scan_flag (game->board.things, game->plan->level->height, GW_FLAG_SPECIAL)
                              & ~game->census.covered) {
    GwSpecialKind kind = gw_special_kind (gw_thing_special (game->board.things[cell]));
    worth += MIN (gw_special_worths[kind], MOST_FOR_A_SPECIAL);
  }
  return worth;
}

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
    return standing (bot, imagined) + WORTH_OF_A_WIN + (gint64) moves_left * WORTH_OF_A_MOVE;
  if (imagined->status != GW_PLAYING)
    return standing (bot, imagined) - COST_OF_A_LOSS;
  return standing (bot, imagined) + next_worth / 4 + (met ? imagined->score - game->score : 0);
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
  int worths[GW_MAX_MOVES] = { 0 };
  if (bot->imagined_beats > MOST_IMAGINED_BEATS)
    return gw_choose_greedily (bot, game, gw_bot_draw (bot), worths);

  Candidate candidates[GW_MAX_MOVES] = { 0 };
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
