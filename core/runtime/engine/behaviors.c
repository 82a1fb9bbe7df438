#include "engine/behaviors.h"

static bool
is_reached (const GwGame *game, const GwObstacle *obstacle, int cell, const GwStrike *strike)
{
  GwCells matched = obstacle->hit_colors ? GW_NO_CELLS : strike->matched;
  for (unsigned colors = obstacle->hit_colors; colors; colors &= colors - 1)
    matched |= strike->matched & gw_scan_color (strike->scan, __builtin_ctz (colors));
  GwCells beside = gw_flow_neighbors (&game->plan->flow, matched);
  return obstacle->hit_by
         & (gw_cells_has (&matched, cell) * GW_BY_MATCH | gw_cells_has (&beside, cell) * GW_BY_BESIDE
            | gw_cells_has (&strike->blasted, cell) * GW_BY_BLAST);
}

static void
break_cell (GwGame *game, GwLayer layer, int cell, GwStrike *strike, GwScript *script)
{
  const GwPlan *plan = game->plan;
  GwThing *obstacle = &gw_board_layer (&game->board, layer)[cell];
  int kind = gw_thing_kind (*obstacle), next = plan->becomes[kind];
  game->census.obstacles[kind]--;
  if (next == GW_NO_KIND) {
    *obstacle = GW_NOTHING;
    gw_record_obstacle (script, GW_EVENT_HIT, layer, cell, GW_NOTHING);
    gw_vacate_layer (game, layer, cell, &strike->changed, script);
    return;
  }

  *obstacle = gw_obstacle (next, plan->catalog.kinds[next].most_hits);
  if (layer == GW_LAYER_PIECES) {
    gw_vacate_layer (game, layer, cell, &strike->changed, script);
    *obstacle = gw_game_add_obstacle (game, cell, *obstacle);
  } else {
    game->census.obstacles[next]++;
  }
  gw_record_obstacle (script, GW_EVENT_HIT, layer, cell, *obstacle);
}

void
gw_strike_unusual (GwGame *game, GwLayer layer, int cell, GwStrike *strike, GwScript *script)
{
  const GwPlan *plan = game->plan;
  GwThing *obstacles = gw_board_layer (&game->board, layer);
  int kind = gw_thing_kind (obstacles[cell]);
  const GwObstacle *obstacle = &plan->catalog.kinds[kind];
  if (!is_reached (game, obstacle, cell, strike))
    return;

  bool breaks = !obstacle->permanent && (obstacle->countdown || gw_thing_hits (obstacles[cell]) == 1);
  game->hits++;
  game->spreaders[kind].last_hit = game->moves;
  game->collected[GW_TARGET_OBSTACLE + kind] += breaks;
  if (plan->yields[kind] != GW_NO_KIND)
    game->collected[GW_TARGET_OBSTACLE + plan->yields[kind]]++;

  GwCells cells = obstacle->large
                      ? gw_plan_block_at (plan, cell) & gw_scan_obstacle (obstacles, plan->level->height, kind)
                      : gw_cells_of (cell);
  strike->spared |= cells;
  gw_cells_foreach (part, cells) {
    if (breaks) {
      break_cell (game, layer, part, strike, script);
    } else {
      obstacles[part] -= !obstacle->permanent;
      gw_record_obstacle (script, GW_EVENT_HIT, layer, part, obstacles[part]);
    }
  }
}

bool
gw_count_down (GwGame *game, GwScript *script)
{
  const GwPlan *plan = game->plan;
  for (uint64_t kinds = plan->countdowns; kinds; kinds &= kinds - 1) {
    int kind = __builtin_ctzll (kinds);
    const GwObstacle *obstacle = &plan->catalog.kinds[kind];
    GwThing *layer = gw_board_layer (&game->board, obstacle->layer);
    if (game->moves % obstacle->every != 0)
      continue;
    gw_cells_foreach (cell, gw_scan_obstacle (layer, plan->level->height, kind)) {
      game->blown |= gw_thing_hits (--layer[cell]) == 0;
      gw_record_obstacle (script, GW_EVENT_TICK, obstacle->layer, cell, layer[cell]);
    }
  }
  return game->blown;
}
