#include "engine/fall.h"

#include "engine/things.h"

void
gw_deliver_item (GwGame *game, int cell, GwScript *script)
{
  GwThing item = game->board.things[cell];
  gw_script_record (script, GW_EVENT_LEAVE, cell, cell, item);
  game->board.things[cell] = GW_NOTHING;
  game->census.items--;
  if (gw_thing_has_kind (item))
    game->collected[GW_TARGET_OBSTACLE + gw_thing_kind (item)]++;
  else
    game->items_out++;
  if (game->begun)
    game->score += game->plan->level->options.scoring.item;
  if (GW_UNLIKELY (script))
    gw_script_last (script)->points = game->plan->level->options.scoring.item;
}

int
gw_drop (GwGame *game, int from, GwScript *script)
{
  const GwPlan *plan = game->plan;
  GwBrief *things = game->board.things;
  GwBrief thing = things[from];
  int to = from;
  bool leaves = false;

  for (;;) {
    leaves = thing & GW_FLAG_ITEM && gw_cells_has (&plan->exits, to);
    int next = plan->flow.next[to];
    if (leaves || next == GW_NO_CELL || things[next] != GW_NOTHING || GW_UNLIKELY (gw_game_is_gated (game, to, next)))
      break;
    to = next;
  }

  things[from] = GW_NOTHING;
  things[to] = thing;
  if (GW_UNLIKELY (thing & GW_FLAG_LADEN))
    gw_game_trade_loads (game, from, to);
  if (GW_UNLIKELY (script) && to != from)
    gw_script_record (script, GW_EVENT_FALL, from, to, gw_game_at (game, GW_LAYER_PIECES, to));
  if (leaves)
    gw_deliver_item (game, to, script);
  return to;
}

/* Drops all of a basin's trunk in one pass. */
static void
compact_trunk (GwGame *game, const uint8_t *cells, int length)
{
  GwBrief *things = game->board.things;
  const uint8_t *free = cells;
  for (const uint8_t *at = cells; at < cells + length; at++) {
    GwBrief thing = things[*at];
    if (GW_UNLIKELY (thing & (GW_FLAG_HELD | GW_FLAG_ITEM | GW_FLAG_LADEN))) {
      if (thing & GW_FLAG_HELD) {
        free = at + 1;
      } else {
        gw_drop (game, *at, NULL);
        free += things[*free] != GW_NOTHING;
      }
      continue;
    }
    things[*at] = GW_NOTHING;
    things[*free] = thing;
    free += thing != GW_NOTHING;
  }
}

void
gw_fall_basin (GwGame *game, const GwBasin *basin, GwScript *script)
{
  const uint8_t *cells = game->plan->flow.order + basin->first;
  /* A script needs each thing's own fall. */
  int compacted = script || game->census.gates > 0 ? 0 : basin->trunk_length;
  compact_trunk (game, cells, compacted);
  for (int position = compacted; position < basin->length; position++)
    if (gw_thing_is_movable (game->board.things[cells[position]]))
      gw_drop (game, cells[position], script);
}

bool
gw_drop_large (GwGame *game, GwScript *script)
{
  const GwPlan *plan = game->plan;
  gw_kinds_foreach (kind, plan->large_falling)
    for (GwCells left = gw_game_kind_in (game, GW_LAYER_PIECES, kind); gw_cells_any (left);) {
      GwCells block = gw_game_take_block (game, GW_LAYER_PIECES, &left);
      int corner = gw_cells_first (block), offset = plan->flow.next[corner] - corner;
      bool free = gw_cells_count (block) > 1 && !gw_cells_any (block & game->census.covered);
      GwDirection way = plan->level->layers[GW_LAYER_GRAVITY][corner] & 3;
      gw_cells_foreach (cell, free ? block : GW_NO_CELLS) {
        int next = plan->flow.next[cell];
        free &= next != GW_NO_CELL && next == gw_cell_step (cell, way) && !gw_game_is_gated (game, cell, next)
                && (gw_cells_has (&block, next) || game->board.things[next] == GW_NOTHING);
      }
      if (free) {
        gw_game_carry (game, GW_LAYER_PIECES, &block, offset, script);
        return true;
      }
    }
  return false;
}

void
gw_enter (GwGame *game, int cell, GwThing thing, GwThing mark, GwScript *script)
{
  if (thing & (GW_FLAG_OBSTACLE | GW_FLAG_ITEM)) {
    gw_game_set (game, (GwEvent){ GW_EVENT_SPAWN, GW_LAYER_PIECES, cell, cell }, thing, script);
  } else {
    game->board.things[cell] = thing;
    gw_script_record (script, GW_EVENT_SPAWN, cell, cell, thing);
  }
  if (GW_UNLIKELY (mark))
    gw_game_set (game, (GwEvent){ GW_EVENT_PUT, GW_LAYER_MARKS, cell, cell }, mark, script);
  if (gw_thing_is_movable (game->board.things[cell]))
    gw_drop (game, cell, script);
}
