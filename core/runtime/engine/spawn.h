/* What a spawner makes. */
#pragma once

#include "base/variant.h"
#include "engine/game.h"

#define gw_source_make GW_VARIANT (gw_source_make)
#define gw_source_next GW_VARIANT (gw_source_next)
#define gw_item_wanted GW_VARIANT (gw_item_wanted)

/* The thing that enters at a source's empty cell now, items aside. If it has a mark, that is stored. */
GwThing gw_source_make (GwGame *game, int index, GwThing *mark);

/* The next of its queue, or else of its drops, with a color. */
GwThing gw_source_next (GwGame *game, int index);

static inline bool
gw_source_has_more (const GwGame *game, int index)
{
  const GwSource *source = &game->plan->sources[index];
  return source->drops->total > 0 || game->sources[index].queue_position < source->queue_length;
}

/* The item that is due, or GW_NOTHING; `every` is left to the caller. */
GwThing gw_item_wanted (const GwGame *game);

static inline int
gw_source_pick (const GwGame *game, const GwSource *source, GwSourceState *state, const GwOdds *odds)
{
  return gw_odds_pick (odds, gw_random_at (game->key, GW_STREAM_SPAWNER + source->cell, state->draws++));
}
