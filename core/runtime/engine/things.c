#include "engine/things.h"

static void
count (GwGame *game, GwLayer layer, GwBrief brief, int change)
{
  if (gw_thing_is_obstacle (brief)) {
    game->census.obstacles[gw_thing_kind (brief)] += change;
    game->census.gates += layer >= GW_LAYER_EDGES ? change : 0;
  }
  game->census.items += gw_thing_is_item (brief) ? change : 0;
}

GW_INLINE void
include (GwCells *cells, int cell, bool included)
{
  *cells = included ? *cells | gw_cells_of (cell) : *cells & ~gw_cells_of (cell);
}

/* Keeps all the books but those of gw_game_survey. */
static void
store (GwGame *game, GwLayer layer, int cell, GwThing thing)
{
  const GwPlan *plan = game->plan;
  GwCensus *census = &game->census;
  GwBrief *brief = &gw_game_briefs (game, layer)[cell], *piece = &game->board.things[cell];
  count (game, layer, *brief, -1);
  *brief = (GwBrief) thing & ~GW_FLAG_HELD;
  count (game, layer, *brief, 1);
  if (thing >> GW_BRIEF_BITS) {
    *brief |= GW_FLAG_LADEN;
    gw_extra_layers_keep_values (&game->extras.layers, layer, cell, thing);
  }

  if (layer == GW_LAYER_PIECES) {
    bool fixed = gw_plan_uncovered (plan, thing) & GW_FLAG_HELD;
    include (&census->blocked, cell, fixed);
    *brief |= fixed || gw_cells_has (&census->covered, cell) ? GW_FLAG_HELD : 0;
  } else if (layer == GW_LAYER_UNDER) {
    include (&census->underlaid, cell, thing != GW_NOTHING);
  } else if (layer >= GW_LAYER_EDGES) {
    bool right = layer == GW_LAYER_EDGES;
    include (right ? &census->joined_right : &census->joined_below, cell,
             thing == GW_NOTHING && gw_cells_has (right ? &plan->flow.joined_right : &plan->flow.joined_below, cell));
    census->unsettled |= gw_cells_of (cell) | gw_layer_far_side (layer, gw_cells_of (cell));
  }
  if (plan->layers >> GW_LAYER_MARKS & 1 && gw_thing_is_piece (*piece))
    *piece = (*piece & ~GW_FLAG_LADEN) | (gw_game_briefs (game, GW_LAYER_MARKS)[cell] ? GW_FLAG_LADEN : 0);
}

static bool
blocks (const GwPlan *plan, GwThing thing)
{
  return gw_thing_is_obstacle (thing) && plan->blocking >> gw_thing_kind (thing) & 1;
}

void
gw_game_set (GwGame *game, GwEvent event, GwThing thing, GwScript *script)
{
  GwBrief old = gw_game_briefs (game, event.layer)[event.cell];
  store (game, event.layer, event.cell, thing);
  if (GW_UNLIKELY (script)) {
    event.thing = gw_game_at (game, event.layer, event.cell);
    gw_script_append (script, event);
  }

  bool same_kind = gw_thing_is_obstacle (old) && ((old ^ thing) & GW_KIND_BITS) == 0;
  if (event.layer == GW_LAYER_PIECES && !same_kind)
    game->census.unsettled |= gw_cells_of (event.cell);
  if (!same_kind && (blocks (game->plan, old) || blocks (game->plan, thing)))
    gw_game_survey (game, script);
}

void
gw_game_survey (GwGame *game, GwScript *script)
{
  GwCensus *census = &game->census;
  GwCells held = census->covered;
  census->covered = census->pinned = census->shielded = census->hidden = census->veiled = GW_NO_CELLS;
  gw_kinds_foreach (kind, game->plan->blocking) {
    const GwObstacle *row = &game->plan->catalog.kinds[kind];
    gw_census_block (census, row, gw_game_kind_in (game, row->layer, kind));
  }

  census->unsettled |= held ^ census->covered;
  gw_cells_foreach (cell, held ^ census->covered) {
    bool released = gw_cells_has (&held, cell);
    GwBrief *brief = &game->board.things[cell];
    *brief = released && !gw_cells_has (&census->blocked, cell) ? *brief & ~GW_FLAG_HELD : *brief | GW_FLAG_HELD;
    if (GW_UNLIKELY (script) && *brief & ~GW_FLAG_HELD)
      gw_script_record (script, released ? GW_EVENT_RELEASE : GW_EVENT_CHANGE, cell, cell,
                        gw_game_at (game, GW_LAYER_PIECES, cell));
  }
}

void
gw_game_rotate (GwGame *game, const uint8_t *cells, int length, int distance, bool with_covers, GwScript *script)
{
  static const GwLayer layers[] = { GW_LAYER_PIECES, GW_LAYER_MARKS, GW_LAYER_OVER };
  GwThing before[3][GW_N_CELLS];
  int n_layers = with_covers ? 3 : 2;
  for (int n = 0; n < n_layers; n++) {
    for (int i = 0; i < length; i++)
      before[n][i + distance - (i + distance >= length ? length : 0)] = gw_game_at (game, layers[n], cells[i]);
    for (int i = 0; i < length && game->plan->layers >> layers[n] & 1; i++)
      store (game, layers[n], cells[i], before[n][i]);
  }
  for (int i = 0; i < length; i++)
    gw_cells_add (&game->census.unsettled, cells[i]);
  if (game->plan->blocking)
    gw_game_survey (game, NULL);

  for (int n = 0; n < n_layers && script; n++)
    for (int i = 0; i < length; i++) {
      int to = (i + distance) % length;
      if (n == 0 || before[n][to] != GW_NOTHING || before[n][(to + distance) % length] != GW_NOTHING)
        gw_script_append (script, (GwEvent){ GW_EVENT_SHIFT, layers[n], cells[i], cells[to],
                                             gw_game_at (game, layers[n], cells[to]), .follows = n + i > 0 });
    }
}

void
gw_game_carry (GwGame *game, GwLayer layer, const GwCells *block, int offset, GwScript *script)
{
  GwThing things[GW_N_CELLS];
  GwCells left = *block;
  gw_cells_foreach (cell, *block) {
    things[cell] = gw_game_at (game, layer, cell);
    store (game, layer, cell, GW_NOTHING);
  }
  gw_cells_foreach (cell, *block) {
    store (game, layer, cell + offset, things[cell]);
    left &= ~gw_cells_of (cell + offset);
    game->census.unsettled |= gw_cells_of (cell) | gw_cells_of (cell + offset);
    if (script)
      gw_script_append (script,
                        (GwEvent){ GW_EVENT_SHIFT, layer, cell, cell + offset, gw_game_at (game, layer, cell + offset),
                                   .follows = cell != gw_cells_first (*block) });
  }
  gw_cells_foreach (cell, script ? left : GW_NO_CELLS)
    gw_script_append (script, (GwEvent){ GW_EVENT_SHIFT, layer, cell, cell, GW_NOTHING, .follows = true });
  if (game->plan->blocking)
    gw_game_survey (game, script);
}

void
gw_game_run_conveyors (GwGame *game, GwScript *script)
{
  const GwPlan *plan = game->plan;
  for (int index = 0; index < plan->level->n_conveyors; index++) {
    const GwPath *path = &plan->level->conveyors[index].path;
    bool holds = false, jammed = false;
    for (int i = 0; i < path->length && (plan->large || plan->blocking); i++) {
      GwThing cover = gw_game_at (game, GW_LAYER_OVER, path->cells[i]);
      holds |= cover && gw_kind_blocks (&plan->catalog.kinds[gw_thing_kind (cover)]) & GW_BLOCKS_FALLING;
      jammed |= gw_thing_is_large (&plan->catalog, cover)
                || gw_thing_is_large (&plan->catalog, gw_game_at (game, GW_LAYER_PIECES, path->cells[i]));
    }
    if (!jammed && path->length > 1)
      gw_game_rotate (game, path->cells, path->length, 1, holds, script);
  }
}

void
gw_game_find (const GwGame *game, int target, GwCells *cells)
{
  const GwBrief *things = game->board.things;
  int height = game->plan->level->height, kind = target - GW_TARGET_OBSTACLE;
  *cells = GW_NO_CELLS;
  if (target < GW_TARGET_SPECIAL) {
    *cells = gw_scan_equal (things, height, GW_THING_ANY | GW_COLOR_BITS, gw_piece (target, GW_PLAIN))
             & ~game->census.hidden;
  } else if (kind < 0) {
    gw_cells_foreach (cell, gw_scan_flag (things, height, GW_FLAG_SPECIAL) & ~game->census.hidden)
      include (cells, cell, gw_thing_is_target (things[cell], target));
  } else if (game->plan->catalog.kinds[kind].sort == GW_SORT_ITEM) {
    *cells = gw_scan_equal (things, height, (GwBrief) ~GW_FLAG_HELD, gw_item (kind));
  } else {
    gw_home_layers_foreach (layer, game->plan->catalog.kinds[kind].layer)
      *cells |= gw_game_kind_in (game, layer, kind);
  }
}
