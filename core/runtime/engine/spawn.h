/* What a spawner makes. */
#pragma once

#include "base/variant.h"
#include "engine/game.h"

#define gw_source_make GW_VARIANT (gw_source_make)
#define gw_source_next GW_VARIANT (gw_source_next)
#define gw_source_land_any GW_VARIANT (gw_source_land_any)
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

static inline bool
gw_item_may_be_due (const GwGame *game)
{
  const GwRate *items = &game->plan->level->items;
  return items->every > 0 && game->moves - game->last_item >= items->every;
}

/* The item that is due if one may be, or GW_NOTHING. */
GwThing gw_item_wanted (const GwGame *game);

static inline int
gw_source_pick (const GwGame *game, const GwSource *source, GwSourceState *state, const GwOdds *odds)
{
  return gw_odds_pick (odds, gw_random_at (game->key, GW_STREAM_SPAWNER + source->cell, state->draws++));
}

/* Puts the next thing of a plain feed's source straight into the cell where it would land. */
void gw_source_land_any (GwGame *game, size_t index, int cell);

/* The same, but faster for nearly all draws. `foggy` is the game's. */
GW_INLINE void
gw_source_land (GwGame *game, const GwPlan *plan, size_t index, size_t cell, bool foggy)
{
  const GwSource *source = &plan->sources[index];
  uint32_t *draws = &game->sources[index].draws;
  GwBrief piece = !foggy ? source->drops->pieces[gw_random_high_byte (game->key + source->stream, *draws)]
                  : gw_odds_have_obstacles (source->drops) ? GW_NOTHING
                                                           : GW_THING_FOG;
  if (GW_UNLIKELY (piece == GW_NOTHING)) {
    gw_source_land_any (game, index, (int) cell);
  } else {
    game->board.things[cell] = piece;
    ++*draws;
  }
}
