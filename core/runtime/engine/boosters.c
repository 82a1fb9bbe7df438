#include "engine/boosters.h"

#include "engine/beat.h"
#include "engine/deal.h"

GwMove
gw_move_load (const GwPlan *plan, GwSpecialKind kind)
{
  int own = gw_level_own_special_number (plan->level, &plan->catalog, kind);
  return (GwMove){ .kind = GW_MOVE_LOAD, .special = own ? GW_N_BUILT_IN_KINDS + own - 1 : (int) kind };
}

static int
kind_to_load (const GwPlan *plan, GwMove move)
{
  return move.special < GW_N_BUILT_IN_KINDS
             ? move.special
             : gw_level_own_special (plan->level, &plan->catalog, move.special - GW_N_BUILT_IN_KINDS + 1);
}

static bool
is_timed (const GwGame *game)
{
  return game->plan->level->budget.unit == GW_BUDGET_SECONDS;
}

/* A rule or a long cascade may have overdrawn the budget, and the player is given the whole amount all the same. */
int
gw_booster_bonus (const GwGame *game, GwMove move)
{
  int overdrawn = (is_timed (game) ? (game->clock_ms + 999) / 1000 : game->moves) - game->budget;
  return (overdrawn > game->bonus ? overdrawn : game->bonus) + move.amount;
}

static GwRefusal
refuse_more (const GwGame *game, GwMove move)
{
  /* The time may have run out while the player thought. */
  bool lost
      = game->status == GW_LOST || (game->status == GW_PLAYING && is_timed (game) && !gw_game_objectives_met (game));
  return lost && !game->blown && !game->plan->unbudgeted && gw_booster_bonus (game, move) <= GW_MAX_BONUS
             ? GW_ACCEPTED
             : GW_REFUSED_NO_MORE;
}

static GwRefusal
refuse_swap (const GwGame *game, GwMove move)
{
  GwRefusal reason = gw_game_why_immovable (game, move.from);
  reason = reason == GW_ACCEPTED ? gw_game_why_immovable (game, move.to) : reason;
  GwCells neighbors = gw_game_neighbors (game, gw_cells_of (move.from));
  return reason != GW_ACCEPTED || gw_cells_has (&neighbors, move.to) ? reason : GW_REFUSED_CUT_OFF;
}

GwRefusal
gw_booster_refusal (const GwGame *game, GwMove move)
{
  const GwLevel *level = game->plan->level;
  if (move.kind == GW_MOVE_MORE)
    return refuse_more (game, move);
  if (game->status != GW_PLAYING)
    return GW_REFUSED_GAME_OVER;
  if (!gw_level_has (level, move.kind == GW_MOVE_LOAD ? GW_HAS_MATCHES : GW_HAS_GRAVITY)
      || (move.kind == GW_MOVE_LOAD && kind_to_load (game->plan, move) == GW_NO_SPECIAL))
    return GW_REFUSED_NO_BOOSTER;
  if (move.kind == GW_MOVE_LOAD)
    return gw_cells_any (gw_game_plain_pieces (game)) ? GW_ACCEPTED : GW_REFUSED_NO_ROOM;
  if (move.kind == GW_MOVE_FREE_SWAP)
    return refuse_swap (game, move);
  return move.kind == GW_MOVE_SHUFFLE || gw_level_is_floor (level, move.from) ? GW_ACCEPTED : GW_REFUSED_NOT_PLAYABLE;
}

static void
load (GwGame *game, GwSpecialKind kind, GwScript *script)
{
  int cell = gw_game_choose_cell (game, GW_STREAM_LOADOUT, gw_game_plain_pieces (game));
  GwBrief *thing = &game->board.things[cell];
  *thing = gw_new_special (&game->plan->specials, gw_special_of_kind (kind, cell), gw_thing_color (*thing));
  gw_script_record (script, GW_EVENT_MAKE, cell, cell, *thing);
}

bool
gw_booster_use (GwGame *game, GwMove move, GwScript *script)
{
  GwOnset onset = { .move = move, .is_free = true };
  GwScan still;
  if (move.kind == GW_MOVE_LOAD)
    load (game, kind_to_load (game->plan, move), script);
  else if (move.kind == GW_MOVE_SHUFFLE)
    gw_deal_shuffle (game, script);
  else if (move.kind == GW_MOVE_FREE_SWAP)
    gw_game_swap (game, move, script);
  else
    onset.blasted = game->plan->flow.floor
                    & (move.kind == GW_MOVE_ROW      ? gw_cells_row (gw_cell_row (move.from))
                       : move.kind == GW_MOVE_COLUMN ? gw_cells_column (gw_cell_column (move.from))
                                                     : gw_cells_of (move.from));
  return !gw_move_has_cells (move) || gw_run_onset (game, &onset, script, &still);
}
