#include "engine/refill.h"

#include "engine/fall.h"
#include "engine/spawn.h"
#include "engine/things.h"

static void
spawn (GwGame *game, const GwFeed *feed, int item_cell, GwThing item, GwScript *script)
{
  for (int index = feed->first; index < feed->first + feed->count; index++) {
    const GwSource *source = &game->plan->sources[index];
    if (source->cell == item_cell) {
      game->last_item = game->moves;
      gw_enter (game, source->cell, item, GW_NOTHING, script);
    }
    while (game->board.things[source->cell] == GW_NOTHING) {
      GwThing mark = GW_NOTHING, thing = gw_source_make (game, index, &mark);
      if (GW_UNLIKELY (game->foggy) && !mark && (thing & ~GW_COLOR_BITS) == GW_FLAG_PIECE)
        thing = GW_THING_FOG;
      gw_enter (game, source->cell, thing, mark, script);
    }
  }
}

/* The spawner at which an item enters now, or GW_NO_CELL. */
static int
choose_item_cell (GwGame *game)
{
  const GwPlan *plan = game->plan;

  GwCells candidates = GW_NO_CELLS;
  for (int index = 0; index < plan->n_sources; index++) {
    const GwSource *source = &plan->sources[index];
    if (source->takes_items && game->board.things[source->cell] == GW_NOTHING)
      gw_cells_add (&candidates, source->cell);
  }
  return gw_game_choose_cell (game, GW_STREAM_ENTRY, candidates);
}

/* Basins by number, in fall order. */
typedef struct {
  int count;
  uint8_t indices[GW_N_CELLS];
} Basins;

static void
list_basins (const GwFlow *flow, const GwCells *cells, Basins *basins)
{
  int count = 0;
  for (int index = 0, end = flow->n_basins; index < end; index++) {
    basins->indices[count] = index;
    count += gw_cells_any (flow->basins[index].cells & *cells);
  }
  basins->count = count;
}

/* With spawn rules the first to spawn has the best chance of what is due, so it is drawn. Returns its basin's place. */
static int
choose_first_basin (GwGame *game, const Basins *basins)
{
  const GwPlan *plan = game->plan;
  if (plan->level->n_spawn_rules == 0 || !game->begun)
    return 0;
  int cell = gw_game_choose_cell (game, GW_STREAM_SPAWN_RULES, plan->spawner_cells & gw_game_empty_cells (game));
  for (int i = 0; i < basins->count && cell != GW_NO_CELL; i++)
    if (basins->indices[i] == plan->flow.basin_of[cell])
      return i;
  return 0;
}

static void
fill_plain (GwGame *game, const GwBasin *basin, const GwFeed *feed)
{
  const uint8_t *cells = game->plan->flow.order + basin->first;
  int free = basin->length;
  while (feed->count > 0 && free > 0 && game->board.things[cells[free - 1]] == GW_NOTHING)
    free--;
  for (; free < basin->length; free++)
    gw_source_land (game, game->plan, feed->first, cells[free], game->foggy);
}

void
gw_refill_basins (GwGame *game, const GwCells *cells, GwScript *script)
{
  const GwPlan *plan = game->plan;
  Basins basins;
  list_basins (&plan->flow, cells, &basins);

  /* Where an item enters, and what is calm, depend on how all basins have fallen. */
  bool together = gw_item_may_be_due (game) || plan->spawns_together;
  for (int i = 0; i < basins.count && together; i++)
    gw_fall_basin (game, &plan->flow.basins[basins.indices[i]], script);
  GwThing item = gw_item_may_be_due (game) ? gw_item_wanted (game) : GW_NOTHING;
  int item_cell = item != GW_NOTHING ? choose_item_cell (game) : GW_NO_CELL;

  for (int i = 0, first = choose_first_basin (game, &basins); i < basins.count; i++) {
    int index = basins.indices[first + i - (first + i >= basins.count ? basins.count : 0)];
    const GwBasin *basin = &plan->flow.basins[index];
    const GwFeed *feed = &plan->feeds[index];
    if (!together)
      gw_fall_basin (game, basin, script);
    if (!script && game->begun && feed->plain && item_cell == GW_NO_CELL)
      fill_plain (game, basin, feed);
    else
      spawn (game, feed, item_cell, item, script);
  }
}
