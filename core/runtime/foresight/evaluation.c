#include "foresight/evaluation.h"

#include "engine/things.h"
#include "foresight/worth.h"

enum {
  WORK_OF_A_HIT = 90,
  WORK_OF_REMOTENESS = 8,
  WORK_OF_A_PIECE_OF_SCORE = 20,
  WORK_OF_A_COUNTDOWN = 3000, /* about to run out; less the longer it has */
  WORK_OF_A_THING = 300,
  MOST_FOR_A_SPECIAL = 600,
  STEPS_FOR_AN_ITEM_TO_COME = 12,
};

static int
at_least (int value, int least)
{
  return value > least ? value : least;
}

void
gw_order_needs (const GwGame *game, GwOrderNeeds *needs)
{
  const GwLevel *level = game->plan->level;
  memset (needs, 0, sizeof *needs);
  needs->for_points = gw_game_objectives_met (game);
  for (int i = 0; i < level->n_objectives; i++) {
    const GwObjective *order = &level->objectives[i];
    int remaining = gw_game_remaining (game, i), kind = order->target - GW_TARGET_OBSTACLE;
    needs->for_points |= order->type == GW_SCORE && remaining > 0;
    if (order->type != GW_ORDER || kind < 0 || remaining == 0 || order->tier < 1 || order->tier > GW_MAX_CHAIN_TIERS)
      continue;
    needs->highest[kind] = at_least (needs->highest[kind], order->tier);
    needs->lacking[kind] += (int64_t) remaining << (order->tier - 1);
    needs->merges += ((int64_t) remaining << (order->tier - 1)) - remaining;
  }

  gw_cells_foreach (cell, game->plan->flow.floor & ~game->census.empty & ~game->census.covered) {
    int kind = gw_thing_kind (game->board.things[cell]), tier = gw_thing_hits (game->board.things[cell]);
    if (tier < needs->highest[kind] && needs->lacking[kind] > 0) {
      needs->lacking[kind] -= 1 << (tier - 1);
      needs->merges -= (1 << (tier - 1)) - 1;
    }
  }
}

static int64_t
work_for_orders (const GwGame *game)
{
  GwOrderNeeds needs;
  gw_order_needs (game, &needs);
  int64_t things = needs.merges;
  for (int kind = 0; kind < game->plan->catalog.n_kinds; kind++)
    things += needs.lacking[kind] > 0 ? needs.lacking[kind] : 0;
  return things * WORK_OF_A_THING;
}

static int64_t
work_for_countdowns (const GwGame *game)
{
  const GwPlan *plan = game->plan;
  int64_t work = 0;
  for (uint64_t kinds = plan->countdowns; kinds; kinds &= kinds - 1) {
    const GwObstacle *obstacle = &plan->catalog.kinds[__builtin_ctzll (kinds)];
    gw_home_layers_foreach (layer, obstacle->layer)
      gw_cells_foreach (cell, gw_game_kind_in (game, layer, __builtin_ctzll (kinds)))
        work += WORK_OF_A_COUNTDOWN / at_least (gw_thing_hits (gw_game_at (game, layer, cell)) * obstacle->every, 1);
  }
  return work;
}

static int64_t
work_for_obstacle (const GwAppraisal *appraisal, const GwGame *game, int kind, int remaining)
{
  const GwPlan *plan = game->plan;
  const GwObstacle *obstacle = &plan->catalog.kinds[kind];
  int cells = game->census.obstacles[kind];
  int64_t work = 0;

  gw_home_layers_foreach (layer, obstacle->layer)
    gw_cells_foreach (cell, gw_game_kind_in (game, layer, kind)) {
      GwThing thing = gw_game_at (game, layer, cell);
      int hits = gw_thing_hits (thing) + gw_count_bits (gw_thing_own (thing, GW_OWN_COLORS));
      if (layer != GW_LAYER_OVER)
        hits += gw_thing_hits (gw_game_at (game, GW_LAYER_OVER, cell));
      if ((layer == GW_LAYER_UNDER || layer == GW_LAYER_BURIED) && gw_thing_is_obstacle (game->board.things[cell]))
        hits += gw_thing_hits (gw_game_at (game, GW_LAYER_PIECES, cell));
      if (layer == GW_LAYER_BURIED)
        hits += gw_thing_hits (gw_game_at (game, GW_LAYER_UNDER, cell));
      work += hits * (WORK_OF_A_HIT + WORK_OF_REMOTENESS * appraisal->remoteness[cell])
              + gw_thing_own (thing, GW_OWN_COUNT) * GW_WORTH_WANTED_PIECE;
    }
  if (cells >= remaining)
    return work * remaining / at_least (cells, 1);

  /* More have to drop in, or to grow: a move for each, and only from one that is left. */
  if (obstacle->class != GW_SPREADER)
    return work + (int64_t) (remaining - cells) * 2 * WORK_OF_A_HIT;
  return work + (int64_t) (remaining - cells) * (GW_WORTH_MOVE + WORK_OF_A_HIT) + (cells == 0 ? GW_COST_OF_A_LOSS : 0);
}

static int64_t
work_for_items (const GwAppraisal *appraisal, const GwGame *game, int remaining)
{
  int64_t steps = 0;
  gw_cells_foreach (cell, gw_scan_flag (game->board.things, game->plan->level->height, GW_FLAG_ITEM))
    steps += 1 + appraisal->exit_distance[cell];
  if (game->census.items > remaining)
    steps = steps * remaining / game->census.items;
  else
    steps += (int64_t) (remaining - game->census.items) * STEPS_FOR_AN_ITEM_TO_COME;
  return steps * GW_WORTH_ITEM_STEP;
}

static int64_t
work_for (const GwAppraisal *appraisal, const GwGame *game, int index)
{
  const GwLevel *level = game->plan->level;
  const GwObjective *objective = &level->objectives[index];
  int64_t remaining = gw_game_remaining (game, index);

  if (remaining == 0 || objective->type == GW_ORDER)
    return 0;
  if (objective->type == GW_SCORE)
    return remaining * WORK_OF_A_PIECE_OF_SCORE / at_least (level->options.scoring.piece, 1);
  if (objective->type == GW_COMBINE)
    return remaining * GW_WORTH_WANTED_PAIR;
  if (objective->type == GW_COVER)
    return remaining * WORK_OF_A_HIT;
  if (objective->type == GW_TRANSPORT)
    return work_for_items (appraisal, game, (int) remaining);
  if (objective->target >= GW_TARGET_OBSTACLE)
    return work_for_obstacle (appraisal, game, objective->target - GW_TARGET_OBSTACLE, (int) remaining);
  return remaining * (objective->target >= GW_TARGET_SPECIAL ? 2 * GW_WORTH_WANTED_SPECIAL : GW_WORTH_WANTED_PIECE);
}

int64_t
gw_evaluate (const GwAppraisal *appraisal, const GwGame *game)
{
  int64_t worth = (int64_t) game->hits * GW_WORTH_BLOCKER_HIT - work_for_countdowns (game)
                  + (int64_t) game->bonus * GW_WORTH_EXTRA_MOVE;
  if (gw_level_has (game->plan->level, GW_HAS_CHAINS))
    worth -= work_for_orders (game);
  for (int i = 0; i < game->plan->level->n_objectives; i++)
    worth -= work_for (appraisal, game, i);
  gw_cells_foreach (cell, gw_scan_flag (game->board.things, game->plan->level->height, GW_FLAG_SPECIAL)
                              & ~game->census.covered) {
    GwSpecialKind kind = gw_special_kind (gw_thing_special (game->board.things[cell]));
    worth += (gw_special_worths[kind] < MOST_FOR_A_SPECIAL ? gw_special_worths[kind] : MOST_FOR_A_SPECIAL) * 3 / 4;
  }
  return worth;
}
