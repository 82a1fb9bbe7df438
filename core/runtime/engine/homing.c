#include "engine/homing.h"

static bool
helps (const GwPlan *plan, GwThing thing, int target)
{
  return gw_thing_is_target (thing, target)
         || (target >= GW_TARGET_OBSTACLE && gw_thing_is_obstacle (thing)
             && plan->givers[target - GW_TARGET_OBSTACLE] >> gw_thing_kind (thing) & 1);
}

static void
add_needed (const GwGame *game, const GwObjective *objective, GwCells *needed)
{
  const GwPlan *plan = game->plan;
  const GwBoard *board = &game->board;
  gw_cells_foreach (cell, plan->flow.floor) {
    if (objective->type == GW_TRANSPORT) {
      int next = plan->flow.next[cell];
      if ((board->things[cell] & ~GW_FLAG_HELD) == gw_objective_item (objective) && next != GW_NO_CELL
          && !gw_thing_is_item (board->things[next]))
        gw_cells_add (needed, next);
    } else if ((objective->type == GW_COLLECT || objective->type == GW_CLEAR) && objective->target != GW_NO_TARGET) {
      if (helps (plan, board->things[cell], objective->target) || helps (plan, board->under[cell], objective->target)
          || helps (plan, board->over[cell], objective->target))
        gw_cells_add (needed, cell);
    }
  }
}

int
gw_homing_fly (GwGame *game, int from, GwThing thing, const GwCells *matched, GwCells *blasted, GwScript *script)
{
  const GwLevel *level = game->plan->level;
  GwCells untouched = game->plan->flow.floor & ~(*matched | *blasted), needed = GW_NO_CELLS;
  for (int i = 0; i < level->n_objectives; i++)
    if (gw_game_remaining (game, i) > 0)
      add_needed (game, &level->objectives[i], &needed);

  needed &= untouched;
  int cell = gw_game_choose_cell (game, GW_STREAM_LUCKY, gw_cells_any (needed) ? needed : untouched);
  if (cell != GW_NO_CELL) {
    gw_cells_add (blasted, cell);
    gw_script_record (script, GW_EVENT_FIRE, from, cell, thing);
  }
  return cell;
}
