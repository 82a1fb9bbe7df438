#include "engine/homing.h"

#include "engine/things.h"

/* Hidden pieces count too. */
static void
add_holders (const GwGame *game, int target, GwCells *needed)
{
  GwCells cells;
  gw_game_find (game, target, &cells);
  *needed |= cells;
  gw_cells_foreach (cell, game->census.hidden)
    if (gw_thing_is_target (game->board.things[cell], target))
      gw_cells_add (needed, cell);
}

static void
add_needed (const GwGame *game, const GwObjective *objective, GwCells *needed)
{
  const GwPlan *plan = game->plan;
  const GwBrief *things = game->board.things;
  int kind = objective->target - GW_TARGET_OBSTACLE;
  if (objective->type == GW_TRANSPORT) {
    gw_cells_foreach (
        cell, gw_scan_equal (things, plan->level->height, (GwBrief) ~GW_FLAG_HELD, gw_objective_item (objective)))
      if (plan->flow.next[cell] != GW_NO_CELL && !gw_thing_is_item (things[plan->flow.next[cell]]))
        gw_cells_add (needed, plan->flow.next[cell]);
  } else if (objective->type == GW_COVER && kind >= 0) {
    *needed |= plan->flow.floor & ~gw_game_kind_in (game, GW_LAYER_UNDER, kind);
  } else if ((objective->type == GW_COLLECT || objective->type == GW_CLEAR) && objective->target != GW_NO_TARGET) {
    add_holders (game, objective->target, needed);
    gw_kinds_foreach (giver, kind >= 0 ? plan->givers[kind] : 0)
      add_holders (game, GW_TARGET_OBSTACLE + giver, needed);
  }
}

void
gw_find_needed (const GwGame *game, GwCells *needed)
{
  const GwLevel *level = game->plan->level;
  *needed = GW_NO_CELLS;
  for (int i = 0; i < level->n_objectives; i++)
    if (gw_game_remaining (game, i) > 0)
      add_needed (game, &level->objectives[i], needed);
}

int
gw_homing_fly (GwGame *game, int from, GwThing thing, const GwCells *taken, GwScript *script)
{
  GwCells untouched = game->plan->flow.floor & ~*taken, needed;
  gw_find_needed (game, &needed);
  needed &= untouched;
  int cell = gw_game_choose_cell (game, GW_STREAM_LUCKY, gw_cells_any (needed) ? needed : untouched);
  if (cell != GW_NO_CELL)
    gw_script_record (script, GW_EVENT_FIRE, from, cell, thing);
  return cell;
}
