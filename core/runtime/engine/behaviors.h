/* What a studio's obstacles can do beyond losing hits. No built-in one does any of it, so none of this is hot. */
#pragma once

#include "engine/game.h"
#include "engine/scan.h"

typedef struct {
  GwCells matched, beside, blasted;
  const GwScan *scan; /* the board as the beat began */
  GwCells spared;     /* the cells of large obstacles that have had their hit */
  GwCells changed;    /* those that were emptied or uncovered */
} GwStrike;

/* Hits an obstacle of any kind, if a cause reaches it. A level with no plan->unusual has a faster way. */
void gw_strike_unusual (GwGame *game, GwLayer layer, int cell, GwStrike *strike, GwScript *script);

/* Returns whether a countdown ran out. */
bool gw_count_down (GwGame *game, GwScript *script);

GW_INLINE void
gw_record_obstacle (GwScript *script, GwEventType type, GwLayer layer, int cell, GwThing obstacle)
{
  if (GW_UNLIKELY (script))
    gw_script_append (script, (GwEvent){ type, layer, cell, cell, obstacle });
}

/* Does the books for a cell whose obstacle has just gone. */
GW_INLINE void
gw_vacate_layer (GwGame *game, GwLayer layer, int cell, GwCells *changed, GwScript *script)
{
  GwCells here = gw_cells_of (cell);
  if (layer == GW_LAYER_UNDER) {
    game->census.underlaid &= ~here;
    return;
  }

  *changed |= here;
  if (layer == GW_LAYER_PIECES) {
    game->census.blocked &= ~here;
    return;
  }
  game->census.covered &= ~here;
  game->board.things[cell] = gw_plan_uncovered (game->plan, game->board.things[cell]);
  gw_script_record (script, GW_EVENT_RELEASE, cell, cell, game->board.things[cell]);
}
