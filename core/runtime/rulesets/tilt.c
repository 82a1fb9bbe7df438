/* The tilt rules: a move sets gravity for the whole board, and the pieces that waited at the far edge fall in. */
#include "engine/beat.h"
#include "engine/deal.h"
#include "engine/fall.h"
#include "engine/ruleset.h"
#include "engine/settle.h"
#include "engine/spawn.h"
#include "engine/things.h"
#include "foresight/chance.h"
#include "foresight/evaluation.h"
#include "rulesets/registry.h"

enum {
  WORTH_OF_ROOM = 25,
  WORTH_OF_A_PAIR = 14,
  COST_OF_A_FULL_BOARD = 5000
};

/* The plan for one way is that of a level with that gravity, and no spawners. */
static GwPlan *
plan_one_way (const GwPlan *plan, GwDirection direction)
{
  GwLevel *level = gw_level_copy (plan->level);
  level->rules = GW_RULES_SWAP;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    level->layers[GW_LAYER_GRAVITY][cell] = direction;
  GwPlan *tilted = gw_plan_new (level, &plan->catalog);
  gw_level_free (level);
  return tilted;
}

/* Every cell at which a piece can enter is a source of the level's drops. */
static void
prepare (GwPlan *plan)
{
  for (GwDirection direction = GW_DOWN; direction < GW_N_DIRECTIONS; direction++) {
    plan->tilted[direction] = plan_one_way (plan, direction);
    plan->spawner_cells |= plan->tilted[direction]->flow.heads;
    plan->exits |= plan->tilted[direction]->exits;
  }
  gw_cells_foreach (cell, plan->spawner_cells) {
    plan->source_at[cell] = plan->n_sources;
    plan->sources[plan->n_sources++] = (GwSource){ .cell = cell, .drops = plan->odds, .colors = &plan->colors };
  }
}

static void
set_waiting (GwGame *game, GwDirection direction, int head, GwThing thing, GwScript *script)
{
  game->waiting[direction][direction & 1 ? gw_cell_row (head) : gw_cell_column (head)] = thing;
  gw_script_record (script, GW_EVENT_WAIT, head, direction, thing);
}

static void
line_up (GwGame *game, GwDirection direction, GwScript *script)
{
  const GwPlan *plan = game->plan;
  GwCells heads = plan->tilted[direction]->flow.heads;
  for (int i = 0; i < plan->level->options.waiting && gw_cells_any (heads); i++) {
    int head = gw_game_choose_cell (game, GW_STREAM_ENTRY, heads);
    heads &= ~gw_cells_of (head);
    set_waiting (game, direction, head, gw_source_next (game, plan->source_at[head]), script);
  }
}

static void
lay_out (GwGame *game)
{
  memset (game->waiting, 0, sizeof game->waiting);
  for (GwDirection direction = GW_DOWN; direction < GW_N_DIRECTIONS; direction++)
    line_up (game, direction, NULL);
}

/* Whether some tilt would make room at an edge. */
static bool
has_room (const GwGame *game)
{
  for (GwDirection direction = GW_DOWN; direction < GW_N_DIRECTIONS; direction++) {
    const GwFlow *flow = &game->plan->tilted[direction]->flow;
    gw_cells_foreach (head, flow->heads)
      for (int cell = head; !(game->board.things[cell] & GW_FLAG_HELD); cell = flow->next[cell]) {
        if (game->board.things[cell] == GW_NOTHING)
          return true;
        if (flow->next[cell] == GW_NO_CELL || gw_game_is_gated (game, cell, flow->next[cell]))
          break;
      }
  }
  return false;
}

static bool
find_moves (GwGame *game)
{
  GwScan scan = gw_game_scan (game, game->board.things);
  GwRuns runs = gw_scan_runs (&scan, game->plan->squares_match);
  game->specials = scan.specials;
  game->n_legal = has_room (game) ? GW_N_DIRECTIONS : 0;
  return !gw_runs_any (&runs);
}

static bool
is_legal (const GwGame *game, GwMove move)
{
  return game->n_legal > 0;
}

static GwRefusal
refusal (const GwGame *game, GwMove move)
{
  return GW_REFUSED_NO_ROOM;
}

static unsigned
chances (const GwPlan *plan)
{
  return (unsigned) (plan->level->options.waiting > 0) << GW_CHANCE_DROPS;
}

static int
list_moves (const GwGame *game, GwMove moves[GW_MAX_MOVES])
{
  for (int i = 0; i < game->n_legal; i++)
    moves[i] = gw_move_tilt (i);
  return game->n_legal;
}

/* All that a player can foresee of a move. The game runs on the plan for that way meanwhile. */
static bool
tilt (GwGame *game, GwMove move, GwScript *script)
{
  const GwPlan *upright = game->plan;
  GwDirection direction = move.direction;
  const GwFlow *flow = &upright->tilted[direction]->flow;
  game->plan = upright->tilted[direction];

  gw_script_record (script, GW_EVENT_TILT, 0, direction, GW_NOTHING);
  gw_settle (game, &flow->floor, script);
  gw_cells_foreach (head, flow->heads) {
    GwThing thing = gw_game_waiting (game, direction, head);
    if (thing == GW_NOTHING)
      continue;
    set_waiting (game, direction, head, GW_NOTHING, script);
    if (game->board.things[head] == GW_NOTHING)
      gw_enter (game, head, thing, GW_NOTHING, script);
  }

  GwScan scan;
  bool still = gw_run_beats (game, move, &flow->floor, script, &scan);
  game->plan = upright;
  return still;
}

static bool
resolve (GwGame *game, GwMove move, GwScript *script)
{
  if (!tilt (game, move, script))
    return false;
  line_up (game, move.direction, script);
  return find_moves (game);
}

static int
rate_moves (const GwGame *game, GwAppraisal *appraisal, GwMove moves[GW_MAX_MOVES], int worth[GW_MAX_MOVES])
{
  const GwLevel *level = game->plan->level;
  int count = list_moves (game, moves);
  int64_t before = gw_evaluate (appraisal, game);
  for (int i = 0; i < count; i++) {
    GwGame after;
    gw_game_copy (&after, game);
    gw_game_reseed (&after, 0);
    tilt (&after, moves[i], NULL);

    GwScan scan = gw_scan (after.board.things, level->height);
    int64_t gain = gw_evaluate (appraisal, &after) - before;
    worth[i] = (int) (gain < -GW_MOST_WORTH  ? -GW_MOST_WORTH
                      : gain > GW_MOST_WORTH ? GW_MOST_WORTH
                                             : gain)
               + WORTH_OF_A_PAIR
                     * (gw_cells_count (gw_scan_alike (&scan, 1, 0)) + gw_cells_count (gw_scan_alike (&scan, 0, 1)))
               + WORTH_OF_ROOM * gw_cells_count (after.census.empty) - (has_room (&after) ? 0 : COST_OF_A_FULL_BOARD);
  }
  return count;
}

const GwRuleSet GW_VARIANT (gw_tilt_rules) = {
  .prepare = prepare,
  .lay_out = lay_out,
  .deal = gw_deal_open,
  .find_moves = find_moves,
  .is_legal = is_legal,
  .refusal = refusal,
  .chances = chances,
  .list_moves = list_moves,
  .resolve = resolve,
  .rate_moves = rate_moves,
  .evaluate = gw_evaluate,
};
