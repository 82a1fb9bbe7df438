#include "engine/settle.h"

#include "engine/spawn.h"
#include "engine/things.h"

static void
deliver_item (GwGame *game, int cell, GwScript *script)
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

/* Moves a movable thing as far as it falls, and returns that cell. */
static int
drop (GwGame *game, int from, GwScript *script)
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
    deliver_item (game, to, script);
  return to;
}

/* Drops all of a basin's trunk in one pass. Returns the position from which it is empty up to its head, and says
 * whether a held thing has left a gap below that. */
GW_INLINE int
compact_trunk (GwGame *game, const uint8_t *cells, int length, int *gaps)
{
  GwBrief *things = game->board.things;
  const uint8_t *free = cells;
  for (const uint8_t *at = cells; at < cells + length; at++) {
    GwBrief thing = things[*at];
    if (GW_UNLIKELY (thing & (GW_FLAG_HELD | GW_FLAG_ITEM | GW_FLAG_LADEN))) {
      if (thing & GW_FLAG_HELD) {
        *gaps |= free < at;
        free = at + 1;
      } else {
        drop (game, *at, NULL);
        free += things[*free] != GW_NOTHING;
      }
      continue;
    }
    things[*at] = GW_NOTHING;
    things[*free] = thing;
    free += thing != GW_NOTHING;
  }
  return (int) (free - cells);
}

static void
drop_each (GwGame *game, const GwBasin *basin, int first_position, GwScript *script)
{
  const uint8_t *cells = game->plan->flow.order + basin->first;
  for (int position = first_position; position < basin->length; position++)
    if (gw_thing_is_movable (game->board.things[cells[position]]))
      drop (game, cells[position], script);
}

static void
fall (GwGame *game, const GwBasin *basin, GwScript *script)
{
  int gaps = 0;
  /* A script needs each thing's own fall. */
  bool singly = script || game->census.gates > 0;
  if (!singly)
    compact_trunk (game, game->plan->flow.order + basin->first, basin->trunk_length, &gaps);
  drop_each (game, basin, singly ? 0 : basin->trunk_length, script);
}

void
gw_settle_enter (GwGame *game, int cell, GwThing thing, GwThing mark, GwScript *script)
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
    drop (game, cell, script);
}

static void
spawn (GwGame *game, const GwFeed *feed, int item_cell, GwThing item, GwScript *script)
{
  for (int index = feed->first; index < feed->first + feed->count; index++) {
    const GwSource *source = &game->plan->sources[index];
    if (source->cell == item_cell) {
      game->last_item = game->moves;
      gw_settle_enter (game, source->cell, item, GW_NOTHING, script);
    }
    while (game->board.things[source->cell] == GW_NOTHING) {
      GwThing mark = GW_NOTHING, thing = gw_source_make (game, index, &mark);
      if (GW_UNLIKELY (game->foggy) && !mark && (thing & ~GW_COLOR_BITS) == GW_FLAG_PIECE)
        thing = GW_THING_FOG;
      gw_settle_enter (game, source->cell, thing, mark, script);
    }
  }
}

static bool
item_may_be_due (const GwGame *game)
{
  const GwRate *items = &game->plan->level->items;
  return items->every > 0 && game->moves - game->last_item >= items->every;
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

enum {
  NO_BASIN = -1
};

/* Basins by number, in fall order. */
typedef struct {
  int count;
  uint8_t indices[GW_N_CELLS];
} Basins;

/* The cells that plain feeds are to fill, each with its source. Filling them all in one loop saves a wrongly predicted
 * branch for each basin. */
typedef struct {
  uint8_t cells[GW_N_CELLS + GW_SIDE], sources[GW_N_CELLS + GW_SIDE];
} Vacancies;

/* With spawn rules the first to spawn has the best chance of what is due, so it is drawn. Returns its basin's place. */
static int
choose_first_basin (GwGame *game, const Basins *basins)
{
  const GwPlan *plan = game->plan;
  if (plan->level->n_spawn_rules == 0 || !game->begun)
    return 0;
  int cell = gw_game_choose_cell (
      game, GW_STREAM_SPAWN_RULES,
      plan->spawner_cells & gw_scan_equal (game->board.things, plan->level->height, UINT16_MAX, GW_NOTHING));
  for (int i = 0; i < basins->count && cell != GW_NO_CELL; i++)
    if (basins->indices[i] == plan->flow.basin_of[cell])
      return i;
  return 0;
}

/* The next of a plain feed's source. */
GW_INLINE GwBrief
draw_piece (GwGame *game, int index)
{
  const GwSource *source = &game->plan->sources[index];
  return GW_FLAG_PIECE | gw_source_pick (game, source, &game->sources[index], source->drops) << GW_COLOR_SHIFT;
}

/* Where an item enters, and what is calm, depend on how all basins have fallen. Returns whether the plain
 * feeds are still to be filled. */
static bool
spawn_together (GwGame *game, const Basins *basins, bool plain, GwScript *script)
{
  const GwPlan *plan = game->plan;
  GwThing item = item_may_be_due (game) ? gw_item_wanted (game) : GW_NOTHING;
  int item_cell = item != GW_NOTHING ? choose_item_cell (game) : GW_NO_CELL;
  plain &= item_cell == GW_NO_CELL;
  for (int i = 0, first = choose_first_basin (game, basins); i < basins->count; i++) {
    const GwFeed *feed = &plan->feeds[basins->indices[first + i - (first + i >= basins->count ? basins->count : 0)]];
    if (!plain || !feed->plain)
      spawn (game, feed, item_cell, item, script);
  }
  return plain;
}

/* Lets things fall and spawn. Returns true only if these basins all end up full. */
GW_INLINE bool
refill (GwGame *game, const Basins *basins, GwScript *script)
{
  const GwPlan *plan = game->plan;
  bool plain = script == NULL && game->begun, together = item_may_be_due (game) || plan->spawns_together;
  Vacancies vacancies;
  int gaps = 0, count = 0;
  for (int i = 0; i < basins->count; i++) {
    const GwBasin *basin = &plan->flow.basins[basins->indices[i]];
    const GwFeed *feed = &plan->feeds[basins->indices[i]];
    if (plain && feed->plain) {
      const uint8_t *cells = plan->flow.order + basin->first;
      int free = compact_trunk (game, cells, basin->length, &gaps);
      memcpy (vacancies.cells + count, cells + free, GW_SIDE);
      memset (vacancies.sources + count, feed->first, GW_SIDE);
      count += (basin->length - free) & -feed->count;
      gaps |= feed->count ^ 1;
    } else {
      fall (game, basin, script);
      if (!together)
        spawn (game, feed, GW_NO_CELL, GW_NOTHING, script);
      gaps = 1;
    }
  }
  if (GW_UNLIKELY (together) && !spawn_together (game, basins, plain, script))
    return false;

  for (; GW_UNLIKELY (game->foggy) && count > 0; count--)
    game->board.things[vacancies.cells[count - 1]] = GW_THING_FOG;
  for (int i = 0; i < count; i++)
    game->board.things[vacancies.cells[i]] = draw_piece (game, vacancies.sources[i]);
  return gaps == 0;
}

/* Whether both ways round the corner cross a fence or an obstacle on an edge. */
static bool
is_cut_off (const GwGame *game, int from, int to)
{
  const GwLevel *level = game->plan->level;
  int corners[]
      = { gw_cell (gw_cell_column (from), gw_cell_row (to)), gw_cell (gw_cell_column (to), gw_cell_row (from)) };
  for (int i = 0; i < 2; i++) {
    GwCells beside = gw_game_neighbors (game, gw_cells_of (corners[i]));
    if (!gw_level_is_floor (level, corners[i]) || (gw_cells_has (&beside, from) && gw_cells_has (&beside, to)))
      return false;
  }
  return true;
}

/* Lets the first large obstacle that can fall do so by one cell. */
static __attribute__ ((noinline)) bool
drop_large (GwGame *game, GwScript *script)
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

/* What rests upstream of a cell that has just been left follows by one cell, as a refill of its basin would have it.
 * Returns false, with that refill still to be done, if there is more to it. */
GW_INLINE bool
close_up (GwGame *game, int cell, GwCells *empty)
{
  const GwPlan *plan = game->plan;
  const GwFeed *feed = &plan->feeds[plan->flow.basin_of[cell]];
  GwBrief *things = game->board.things;
  if (!feed->plain || !game->begun || plan->spawns_together || (item_may_be_due (game) && gw_item_wanted (game)))
    return false;

  int upstream = plan->flow.previous[cell];
  for (; upstream != GW_NO_CELL && gw_thing_is_movable (things[upstream]); upstream = plan->flow.previous[cell]) {
    if (GW_UNLIKELY (things[upstream] & (GW_FLAG_ITEM | GW_FLAG_LADEN))) {
      things[cell] = GW_NOTHING;
      return false;
    }
    things[cell] = things[upstream];
    cell = upstream;
  }
  if (upstream == GW_NO_CELL && feed->count > 0) {
    things[cell] = GW_UNLIKELY (game->foggy) ? GW_THING_FOG : draw_piece (game, feed->first);
  } else {
    things[cell] = GW_NOTHING;
    *empty |= gw_cells_of (cell);
  }
  return true;
}

/* Finds the first slide that is possible. */
GW_INLINE bool
find_slide (const GwGame *game, GwCells empty, int slides_made, GwMove *slide, bool extended)
{
  const GwFlow *flow = &game->plan->flow;
  const GwBrief *things = game->board.things;
  GwCells movable = flow->floor & ~(empty | game->census.covered | game->census.blocked);
  GwCells on_left = gw_cells_right (movable), on_right = gw_cells_left (movable);
  GwCells targets
      = (flow->slides_in[0][0] & gw_cells_down (on_left)) | (flow->slides_in[0][1] & gw_cells_down (on_right))
        | (flow->slides_in[1][0] & gw_cells_up (on_left)) | (flow->slides_in[1][1] & gw_cells_up (on_right));

  int first = (game->moves + slides_made) & 1;
  gw_cells_foreach (to, empty & targets) {
    bool open[2];
    for (int side = 0; side < 2; side++) {
      int from = flow->slide_from[to][side];
      /* The target is empty, so it stands in for a missing side without a branch. */
      GwBrief thing = things[from == GW_NO_CELL ? to : from];
      open[side] = (thing != GW_NOTHING) & !(thing & GW_FLAG_HELD);
      if (extended && game->census.gates && open[side])
        open[side] = !is_cut_off (game, from, to);
    }
    if (open[0] | open[1]) {
      *slide = (GwMove){ flow->slide_from[to][open[1] & (first | !open[0])], to };
      return true;
    }
  }
  return false;
}

/* Makes slides until none is possible, or one leaves a basin to be refilled. Returns that, or else NO_BASIN. */
GW_INLINE int
slide (GwGame *game, int *slides_made, GwScript *script, bool extended)
{
  const GwPlan *plan = game->plan;
  const GwFlow *flow = &plan->flow;
  GwBrief *things = game->board.things;
  GwCells empty = game->census.empty;
  for (GwMove next; find_slide (game, empty, *slides_made, &next, extended);) {
    int from = next.from, to = next.to;
    ++*slides_made;
    things[to] = things[from];
    things[from] = GW_NOTHING;
    if (extended && things[to] & GW_FLAG_LADEN)
      gw_game_trade_loads (game, from, to);
    if (GW_UNLIKELY (script))
      gw_script_record (script, GW_EVENT_SLIDE, from, to, gw_game_at (game, GW_LAYER_PIECES, to));
    if (GW_UNLIKELY (flow->basin_of[to] == flow->basin_of[from])) {
      if (things[to] & GW_FLAG_ITEM && gw_cells_has (&plan->exits, to))
        deliver_item (game, to, script);
      return flow->basin_of[from];
    }

    /* In another basin nothing else can have come loose, so the thing has only to fall. */
    int end = drop (game, to, script);
    bool left_board = things[end] == GW_NOTHING;
    empty &= ~gw_cells_of (end);
    if (script || (extended && plan->large_falling) || left_board || !close_up (game, from, &empty))
      return flow->basin_of[from];
  }
  game->census.empty = empty;
  return NO_BASIN;
}

GW_INLINE void
list_basins (const GwFlow *flow, GwCells stirred, Basins *basins)
{
  int count = 0;
  for (int index = 0, end = flow->n_basins; index < end; index++) {
    basins->indices[count] = index;
    count += gw_cells_any (flow->basins[index].cells & stirred);
  }
  basins->count = count;
}

GW_INLINE void
settle (GwGame *game, const GwCells *changed, GwScript *script, bool extended)
{
  const GwPlan *plan = game->plan;
  const GwFlow *flow = &plan->flow;
  int height = plan->level->height;
  GwCells stirred = *changed;

  if (game->census.items > 0) {
    GwCells leaving = gw_scan_flag (game->board.things, height, GW_FLAG_ITEM) & plan->exits & ~game->census.covered;
    gw_cells_foreach (cell, leaving)
      deliver_item (game, cell, script);
    stirred |= leaving;
  }

  Basins basins;
  list_basins (flow, stirred, &basins);
  for (int slides = 0;;) {
    if (refill (game, &basins, script) && !gw_cells_any (game->census.empty))
      break;
    game->census.empty = gw_scan_equal (game->board.things, height, UINT16_MAX, GW_NOTHING) & flow->floor;
    if (extended && plan->large_falling && drop_large (game, script)) {
      list_basins (flow, flow->floor, &basins);
      continue;
    }
    int basin = slide (game, &slides, script, extended);
    if (basin == NO_BASIN)
      break;
    basins.indices[0] = basin;
    basins.count = 1;
  }
  if (extended && plan->blocking_moves)
    gw_game_survey (game, script);
  game->census.unsettled = GW_NO_CELLS;
}

static __attribute__ ((noinline)) void
settle_anything (GwGame *game, const GwCells *changed, GwScript *script)
{
  settle (game, changed, script, true);
}

/* The simulation of a usual level gets a copy of the code that tests for nothing else. */
void
gw_settle (GwGame *game, const GwCells *changed, GwScript *script)
{
  if (GW_UNLIKELY (script || game->plan->extended))
    settle_anything (game, changed, script);
  else
    settle (game, changed, NULL, false);
}
