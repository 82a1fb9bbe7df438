#include "engine/strike.h"

GW_INLINE unsigned
colors_in (const GwScan *scan, GwCells cells)
{
  unsigned colors = 0;
  gw_cells_foreach (cell, cells & scan->pieces)
    colors |= 1U << (gw_cells_has (&scan->color_bits[0], cell) | gw_cells_has (&scan->color_bits[1], cell) << 1
                     | gw_cells_has (&scan->color_bits[2], cell) << 2);
  return colors;
}

/* Whether a cause that the thing is open to reaches one of these cells. */
GW_INLINE bool
is_hit (const GwGame *game, const GwStrike *strike, GwLayer layer, GwThing thing, GwCells cells, GwImpact *impact)
{
  GwWeakness weakness = gw_thing_weakness (&game->plan->catalog.kinds[gw_thing_kind (thing)], thing);
  GwCells matches
      = strike->matched
        & ((weakness.causes & GW_BY_MATCH ? cells : GW_NO_CELLS)
           | (weakness.causes & GW_BY_BESIDE ? gw_cells_joined (cells, strike->joined_right, strike->joined_below)
                                             : GW_NO_CELLS));
  bool outermost = layer == GW_LAYER_OVER || layer == GW_LAYER_MARKS || layer >= GW_LAYER_EDGES;
  GwCells blasted = weakness.causes & GW_BY_BLAST
                        ? (outermost ? strike->blast->cells : gw_blast_through (game, strike->blast))
                        : GW_NO_CELLS;
  for (unsigned sources = weakness.causes / GW_BY_SPECIAL; sources; sources &= sources - 1)
    blasted |= strike->blast->by[__builtin_ctz (sources)]
               & ~(outermost ? GW_NO_CELLS : strike->blast->sheltered[__builtin_ctz (sources)]);

  impact->colors = colors_in (strike->scan, matches) & (weakness.colors ? weakness.colors : ~0U);
  impact->blasted = gw_cells_any (blasted & cells);
  return impact->blasted || impact->colors
         || (!weakness.colors
             && gw_cells_any (matches | (weakness.causes & GW_BY_BESIDE ? strike->touched & cells : GW_NO_CELLS)));
}

/* Of the events of one hit, which are those from `first` on. */
static __attribute__ ((noinline)) void
explain_hit (GwScript *script, int first, GwImpact impact)
{
  script->events[first].strikes = true;
  for (int i = first; i < script->length; i++)
    script->events[i].reason = impact.blasted && !impact.colors ? GW_REASON_BLAST : GW_REASON_MATCH;
}

/* One hit on `part`, which is all of the block unless its cells have hits of their own. Returns whether it is gone. */
GW_INLINE bool
take_hit (GwReaction *reaction, GwLayer layer, GwCells block, GwCells part, GwImpact impact)
{
  GwGame *game = reaction->game;
  const GwPlan *plan = game->plan;
  GwThing thing = gw_game_at (game, layer, gw_cells_first (part));
  int kind = gw_thing_kind (thing);
  const GwObstacle *row = &plan->catalog.kinds[kind];
  int hits = row->permanent ? gw_thing_hits (thing) : row->countdown ? 0 : gw_thing_hits (thing) - 1;

  game->hits++;
  game->spreaders[kind].last_hit = game->moves;
  if (plan->yields[kind] != GW_NO_KIND)
    game->collected[GW_TARGET_OBSTACLE + plan->yields[kind]]++;
  GwThing sore = plan->sore >> kind & 1 ? gw_thing_with_own (0, GW_OWN_SORE, GW_MAX_UNHIT) : 0;
  thing = gw_thing_with_hits (thing, hits) | sore;
  gw_cells_foreach (cell, sore ? block : GW_NO_CELLS)
    gw_game_set (game, (GwEvent){ GW_EVENT_CHANGE, layer, cell }, gw_game_at (game, layer, cell) | sore, NULL);
  int corner = gw_cells_first (block);
  gw_reaction_note (reaction, GW_ON_HIT, layer, corner,
                    gw_cells_has (&part, corner) ? thing : gw_game_at (game, layer, corner), impact);

  bool breaks = hits == 0;
  int first_event = GW_UNLIKELY (reaction->script) ? reaction->script->length : 0;
  gw_cells_foreach (cell, block & ~part)
    breaks &= gw_thing_hits (gw_game_at (game, layer, cell)) == 0;
  if (breaks)
    gw_reaction_break (reaction, layer, &block, impact);
  else
    gw_cells_foreach (cell, part)
      gw_game_set (game, (GwEvent){ GW_EVENT_HIT, layer, cell, cell }, thing, reaction->script);
  if (GW_UNLIKELY (reaction->script))
    explain_hit (reaction->script, first_event, impact);
  return breaks;
}

static void
strike_layer (GwReaction *reaction, const GwStrike *strike, GwLayer layer, const GwCells *exposed)
{
  const GwGame *game = reaction->game;
  for (GwCells left = *exposed; gw_cells_any (left);) {
    int first = gw_cells_first (left);
    GwThing thing = gw_game_at (game, layer, first);
    GwCells block = gw_game_block_at (game, layer, first), open = block & left;
    GwImpact impact;
    left &= ~block;
    if (!game->plan->catalog.kinds[gw_thing_kind (thing)].hits_by_cell) {
      if (is_hit (game, strike, layer, thing, open | gw_layer_far_side (layer, open), &impact))
        take_hit (reaction, layer, block, block, impact);
      continue;
    }
    bool gone = false;
    gw_cells_foreach (cell, open) {
      GwCells here = gw_cells_of (cell);
      thing = gw_game_at (game, layer, cell);
      if (!gone && gw_thing_hits (thing) > 0
          && is_hit (game, strike, layer, thing, here | gw_layer_far_side (layer, here), &impact))
        gone = take_hit (reaction, layer, block, here, impact);
    }
  }
}

static void
note_cleared (GwReaction *reaction, const GwScan *scan)
{
  const GwGame *game = reaction->game;
  gw_kinds_foreach (kind, game->plan->listeners[GW_ON_CLEARED]) {
    GwLayer layer = game->plan->catalog.kinds[kind].layer;
    for (GwCells left = gw_game_kind_in (game, layer, kind) & reaction->cleared; gw_cells_any (left);) {
      GwCells block = gw_game_block_at (game, layer, gw_cells_first (left));
      int corner = gw_cells_first (block);
      gw_reaction_note (reaction, GW_ON_CLEARED, layer, corner, gw_game_at (game, layer, corner),
                        (GwImpact){ colors_in (scan, block & left) });
      left &= ~block;
    }
  }
}

/* The cells of a layer whose obstacle something can hit in some stage. */
GW_INLINE GwCells
hittable (const GwGame *game, GwLayer layer)
{
  return game->plan->hit_layers >> layer & 1 ? gw_game_flagged (game, layer, GW_FLAG_OBSTACLE) : GW_NO_CELLS;
}

void
gw_strike (GwReaction *reaction, const GwStrike *strike)
{
  GwGame *game = reaction->game;
  const GwCensus *census = &game->census;
  GwCells touched
      = strike->matched | strike->blast->cells | strike->touched | gw_game_neighbors (game, strike->matched);
  GwCells standing
      = game->plan->has_loose_obstacles ? gw_game_flagged (game, GW_LAYER_PIECES, GW_FLAG_OBSTACLE) : census->blocked;
  GwCells floor = (strike->matched | gw_blast_through (game, strike->blast)) & ~census->shielded & ~standing;
  GwCells covers = touched & hittable (game, GW_LAYER_OVER), marks = touched & hittable (game, GW_LAYER_MARKS);
  gw_cells_foreach (cell, marks & census->shielded)
    if (game->board.over[cell]
        && gw_kind_blocks (&game->plan->catalog.kinds[gw_thing_kind (game->board.over[cell])]) & GW_BLOCKS_CLEARING)
      marks &= ~gw_cells_of (cell);

  /* Each layer is open as it was when the beat began. */
  const struct {
    GwLayer layer;
    GwCells cells;
  } order[] = {
    { GW_LAYER_OVER, covers },
    { GW_LAYER_MARKS, marks },
    { GW_LAYER_PIECES, touched & standing & ~census->shielded },
    { GW_LAYER_UNDER, game->plan->hit_layers >> GW_LAYER_UNDER & 1 ? floor & census->underlaid : GW_NO_CELLS },
    { GW_LAYER_BURIED, floor & ~census->underlaid & hittable (game, GW_LAYER_BURIED) },
    { GW_LAYER_EDGES, (touched | gw_cells_left (touched)) & hittable (game, GW_LAYER_EDGES) },
    { GW_LAYER_EDGES_BELOW, (touched | gw_cells_up (touched)) & hittable (game, GW_LAYER_EDGES_BELOW) },
  };

  gw_cells_foreach (cell, reaction->cleared & census->covered)
    game->board.things[cell] = GW_FLAG_HELD;
  note_cleared (reaction, strike->scan);
  for (size_t i = 0; i < sizeof order / sizeof *order; i++)
    if (gw_cells_any (order[i].cells))
      strike_layer (reaction, strike, order[i].layer, &order[i].cells);

  gw_cells_foreach (cell, reaction->cleared & gw_game_flagged (game, GW_LAYER_MARKS, GW_FLAG_OBSTACLE)) {
    GwCells here = gw_cells_of (cell);
    gw_reaction_break (reaction, GW_LAYER_MARKS, &here, (GwImpact){ colors_in (strike->scan, here) });
  }
}

bool
gw_count_down (GwGame *game, GwScript *script)
{
  gw_kinds_foreach (kind, game->plan->countdowns) {
    const GwObstacle *row = &game->plan->catalog.kinds[kind];
    if (game->moves % row->every != 0)
      continue;
    gw_home_layers_foreach (layer, row->layer)
      gw_cells_foreach (cell, gw_game_kind_in (game, layer, kind) & ~gw_game_asleep (game, layer)) {
        GwThing thing = gw_game_at (game, layer, cell);
        game->blown |= gw_thing_hits (thing) == 1;
        gw_game_set (game, (GwEvent){ GW_EVENT_TICK, layer, cell, cell },
                     gw_thing_with_hits (thing, gw_thing_hits (thing) - 1), script);
      }
  }
  return game->blown;
}
