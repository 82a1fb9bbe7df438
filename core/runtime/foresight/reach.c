#include "foresight/reach.h"

#include "engine/specials.h"

/* The cells that things in these fall or slide to in one step, among those of `into`. */
static inline GwCells
downstream (const GwFlow *flow, GwCells cells, GwCells into)
{
  GwCells reached = GW_NO_CELLS;
  gw_cells_foreach (cell, cells)
    if (flow->next[cell] != GW_NO_CELL)
      gw_cells_add (&reached, flow->next[cell]);
  gw_cells_foreach (to, flow->slide_targets & into & ~reached)
    for (int side = 0; side < 2; side++)
      if (flow->slide_from[to][side] != GW_NO_CELL && gw_cells_has (&cells, flow->slide_from[to][side]))
        gw_cells_add (&reached, to);
  return reached & into;
}

/* The cells of `among` whose things fall or slide into these in one step. */
static inline GwCells
upstream (const GwFlow *flow, GwCells cells, GwCells among)
{
  GwCells feeders = GW_NO_CELLS;
  gw_cells_foreach (cell, among)
    if (flow->next[cell] != GW_NO_CELL && gw_cells_has (&cells, flow->next[cell]))
      gw_cells_add (&feeders, cell);
  gw_cells_foreach (to, cells & flow->slide_targets)
    for (int side = 0; side < 2; side++)
      if (flow->slide_from[to][side] != GW_NO_CELL)
        gw_cells_add (&feeders, flow->slide_from[to][side]);
  return feeders & among;
}

/* One step along any of the four flows of a board that tilts. Each is another's reverse, so this goes both ways. */
static inline GwCells
tilted_step (const GwPlan *plan, GwCells cells, GwCells into)
{
  GwCells reached = GW_NO_CELLS;
  for (GwDirection direction = GW_DOWN; direction < GW_N_DIRECTIONS && plan->tilted[direction]; direction++)
    reached |= downstream (&plan->tilted[direction]->flow, cells, into);
  return reached;
}

void
gw_reach_follow (const GwReach *reach, const GwPlan *plan, GwCells *cells)
{
  for (GwCells front = *cells & reach->open; gw_cells_any (front); *cells |= front)
    front = ((gw_flow_neighbors (&plan->flow, front) & reach->open)
             | downstream (&plan->flow, front, reach->vacated & ~*cells) | tilted_step (plan, front, reach->open))
            & ~*cells;
}

void
gw_reach_trace_back (const GwReach *reach, const GwPlan *plan, GwCells *cells)
{
  for (GwCells front = *cells & reach->open; gw_cells_any (front); *cells |= front)
    front = ((gw_flow_neighbors (&plan->flow, front) & reach->open)
             | upstream (&plan->flow, front & reach->vacated, reach->open & ~*cells)
             | tilted_step (plan, front, reach->open))
            & ~*cells;
}

/* The fixed point while it is being found. */
typedef struct {
  const GwPlan *plan;
  GwReach *reach;
  GwCells covers_left, fixed_left; /* not yet known to break */
  GwCells fed_from;                /* the spawners that have been seen to work */
  int supply[GW_N_SPECIAL_KINDS];  /* 2 or more: two of the kind can meet */
} Search;

static void
admit (Search *search, int cell, GwThing thing, int how_many)
{
  GwReach *reach = search->reach;
  GwSpecial special = gw_thing_special (thing);
  if (gw_thing_is_piece (thing))
    gw_cells_add (&reach->pieces, cell);
  if (gw_thing_is_item (thing))
    gw_cells_add (&reach->items, cell);
  if (gw_thing_is_obstacle (thing))
    gw_cells_add (&reach->obstacles[gw_thing_kind (thing)], cell);
  if (special != GW_PLAIN) {
    gw_cells_add (&reach->specials[special], cell);
    search->supply[gw_special_kind (special)] += how_many;
  }
}

static unsigned
find_colors (const GwPlan *plan)
{
  unsigned colors = gw_level_fixed_colors (plan->level);
  for (GwColor color = 0; color < GW_N_COLORS; color++) {
    colors |= (unsigned) (plan->colors.weight[color] > 0) << color;
    for (const GwSource *source = plan->sources; source < plan->sources + plan->n_sources; source++)
      if (source->drops->weight[color] > 0
          || (gw_thing_is_piece (source->special) && gw_thing_color (source->special) == color))
        colors |= 1U << color;
  }
  return colors;
}

static void
admit_drawn (Search *search)
{
  const GwPlan *plan = search->plan;
  gw_cells_foreach (cell, plan->flow.floor) {
    GwThing thing = plan->drawn.things[cell];
    admit (search, cell, thing, 1);
    admit (search, cell, plan->drawn.under[cell], 1);
    admit (search, cell, plan->drawn.over[cell], 1);
  }
  search->reach->vacated = plan->drawn_census.empty;
  search->covers_left = plan->drawn_census.covered;
  search->fixed_left = plan->drawn_census.blocked;
}

static void
admit_spawned (Search *search)
{
  const GwPlan *plan = search->plan;
  for (const GwSource *source = plan->sources; source < plan->sources + plan->n_sources; source++) {
    if (!gw_cells_has (&search->reach->vacated, source->cell) || gw_cells_has (&search->fed_from, source->cell))
      continue;
    gw_cells_add (&search->fed_from, source->cell);

    admit (search, source->cell, source->special, 2);
    if (plan->level->options.rainbow_after > 0) {
      admit (search, source->cell, GW_THING_RAINBOW, 2);
      search->reach->earned |= 1U << GW_KIND_RAINBOW;
    }
    if (source->takes_items && plan->level->items.every > 0)
      admit (search, source->cell, GW_THING_ITEM, 1);
    for (int i = 0; i < source->queue_length; i++)
      admit (search, source->cell, source->queue[i], source->repeat ? 2 : 1);
    for (int drop = 0; drop < GW_N_DROPS && !source->repeat; drop++)
      if (source->drops->weight[drop] > 0)
        admit (search, source->cell, drop < GW_N_COLORS ? GW_THING_ANY : gw_obstacle (drop - GW_N_COLORS, 1), 1);
  }
}

static void
move_things (Search *search)
{
  const GwPlan *plan = search->plan;
  GwReach *reach = search->reach;
  reach->open = plan->flow.floor & ~search->covers_left & ~search->fixed_left;
  reach->vacated |= reach->open & (gw_level_moves (plan->level)->tilts ? ~GW_NO_CELLS : reach->items & plan->exits);
  for (GwCells front = reach->vacated; gw_cells_any (front); reach->vacated |= front)
    front = upstream (&plan->flow, front, reach->open & ~reach->vacated);

  admit_spawned (search);
  gw_reach_follow (reach, plan, &reach->pieces);
  gw_reach_follow (reach, plan, &reach->items);
  for (GwSpecial special = GW_ROW_LINE; special < GW_N_SPECIALS; special++)
    gw_reach_follow (reach, plan, &reach->specials[special]);

  for (int kind = 0; kind < plan->catalog.n_kinds; kind++) {
    const GwObstacle *obstacle = &plan->catalog.kinds[kind];
    if (obstacle->falls)
      gw_reach_follow (reach, plan, &reach->obstacles[kind]);
    if (obstacle->class == GW_SPREADER)
      reach->obstacles[kind] |= gw_flow_neighbors (&plan->flow, reach->obstacles[kind]) & reach->pieces & reach->open;
  }
}

/* A special may stand anywhere in its group, and a group may take in any run that it touches. */
static void
earn (Search *search, GwSpecial special, GwCells cells)
{
  GwReach *reach = search->reach;
  GwSpecialKind kind = gw_special_kind (special);
  if (!(search->plan->level->options.specials >> kind & 1) || !gw_cells_any (cells))
    return;

  for (GwCells front = cells; gw_cells_any (front); cells |= front)
    front = (gw_cells_left (front) | gw_cells_right (front) | gw_cells_up (front) | gw_cells_down (front))
            & reach->matched & ~cells;
  reach->specials[special] |= cells & reach->open;
  reach->earned |= 1U << kind;
  search->supply[kind] = 2;
}

/* Where `length` pieces can stand in a row; one at least must be free to change. */
GW_INLINE GwCells
run_starts (const GwReach *reach, int length, int columns, int rows)
{
  GwCells all = reach->pieces, any_open = reach->open;
  for (int i = 1; i < length; i++) {
    all &= gw_cells_at (all, columns, rows);
    any_open |= gw_cells_at (any_open, columns, rows);
  }
  return all & any_open;
}

static void
match (Search *search)
{
  GwReach *reach = search->reach;
  GwRuns runs = { run_starts (reach, 3, 1, 0), run_starts (reach, 3, 0, 1) };
  GwCells across = gw_runs_across (&runs), down = gw_runs_down (&runs);
  if (search->plan->squares_match) {
    GwCells pairs = reach->pieces & gw_cells_left (reach->pieces);
    runs.squares = pairs & gw_cells_up (pairs);
  }
  reach->matched = gw_runs_cells (&runs);
  reach->beside = gw_flow_neighbors (&search->plan->flow, reach->matched);

  bool along = search->plan->level->options.line_direction == GW_LINE_ALONG;
  earn (search, along ? GW_ROW_LINE : GW_COLUMN_LINE, runs.across & gw_cells_left (runs.across));
  earn (search, along ? GW_COLUMN_LINE : GW_ROW_LINE, runs.down & gw_cells_up (runs.down));
  /* A square can join two runs that do not cross. */
  earn (search, GW_BOMB, (across & down) | (gw_cells_any (across) && gw_cells_any (down) ? runs.squares : GW_NO_CELLS));
  earn (search, GW_HOMING, runs.squares);
  earn (search, GW_RAINBOW,
        (runs.across & gw_cells_at (runs.across, 2, 0)) | (runs.down & gw_cells_at (runs.down, 0, 2)));
}

static void
blast_from (GwReach *reach, GwSpecial special, GwCells cells)
{
  gw_cells_foreach (cell, cells)
    reach->blasted |= gw_blast_shape (special, cell);
}

/* The cells in which either of two specials can be swapped onto the other. */
static inline GwCells
meetings (const Search *search, GwSpecial one, GwSpecial other)
{
  const GwReach *reach = search->reach;
  if (gw_special_kind (one) == gw_special_kind (other) && search->supply[gw_special_kind (one)] < 2)
    return GW_NO_CELLS;
  GwCells ones = reach->specials[one] & reach->open, others = reach->specials[other] & reach->open;
  return (ones & gw_flow_neighbors (&search->plan->flow, others))
         | (others & gw_flow_neighbors (&search->plan->flow, ones));
}

static void
blast (Search *search)
{
  GwReach *reach = search->reach;
  GwCells loose_pieces = reach->pieces & reach->open, rainbows = reach->specials[GW_RAINBOW] & reach->open;
  GwCells beside_pieces = gw_flow_neighbors (&search->plan->flow, loose_pieces);
  if (gw_cells_any (rainbows & (beside_pieces | reach->blasted)))
    reach->blasted |= reach->pieces | (rainbows & loose_pieces);
  if (gw_level_moves (search->plan->level)->drag != GW_DRAG_TO_NEIGHBOR && gw_cells_any (rainbows))
    reach->blasted |= reach->pieces | rainbows;
  /* A homing piece can land anywhere. */
  if (gw_cells_any (meetings (search, GW_RAINBOW, GW_RAINBOW) | (reach->specials[GW_HOMING] & reach->open)))
    reach->blasted = ~GW_NO_CELLS;

  for (GwSpecial one = GW_ROW_LINE; one <= GW_BOMB; one++) {
    blast_from (reach, one, reach->specials[one] & reach->open & (reach->matched | reach->blasted));
    for (GwSpecial other = one; other <= GW_BOMB; other++)
      gw_cells_foreach (cell, meetings (search, one, other))
        reach->blasted |= gw_combined_shape (one, other, cell);

    if (gw_cells_any (meetings (search, one, GW_RAINBOW))) {
      blast_from (reach, one == GW_BOMB ? GW_BOMB : GW_ROW_LINE, loose_pieces);
      blast_from (reach, one == GW_BOMB ? GW_BOMB : GW_COLUMN_LINE, loose_pieces);
    }
  }
  reach->blasted &= search->plan->flow.floor;
}

static inline GwCells
whole_blocks (const GwPlan *plan, GwCells cells)
{
  GwCells block;
  gw_cells_foreach (cell, cells) {
    gw_level_block_at (plan->level, &plan->catalog, GW_LAYER_PIECES, cell, &block);
    cells |= block;
  }
  return cells;
}

static void
hit (Search *search)
{
  const GwPlan *plan = search->plan;
  GwReach *reach = search->reach;
  GwCells direct = reach->matched | reach->blasted;
  reach->vacated |= direct & reach->open & (reach->pieces | reach->specials[GW_RAINBOW]);

  for (int kind = 0; kind < plan->catalog.n_kinds; kind++) {
    const GwObstacle *obstacle = &plan->catalog.kinds[kind];
    GwCells exposed = reach->obstacles[kind], gently = GW_NO_CELLS;
    if (obstacle->layer == GW_LAYER_UNDER)
      exposed &= reach->open & direct;
    if (obstacle->layer == GW_LAYER_PIECES)
      exposed &= ~search->covers_left;

    if (obstacle->hit_by & GW_BY_MATCH && obstacle->layer != GW_LAYER_PIECES)
      gently |= reach->matched;
    if (obstacle->hit_by & GW_BY_BESIDE)
      gently |= reach->beside;
    if (obstacle->hit_colors && !(obstacle->hit_colors & reach->colors))
      gently = GW_NO_CELLS;
    reach->hit_without_blast[kind] = exposed & gently;
    reach->hit[kind] = exposed & (obstacle->hit_by & GW_BY_BLAST ? gently | reach->blasted : gently);

    if (obstacle->large) {
      reach->hit_without_blast[kind] = exposed & whole_blocks (plan, reach->hit_without_blast[kind]);
      reach->hit[kind] = exposed & whole_blocks (plan, reach->hit[kind]);
    }
    if (obstacle->permanent)
      continue;

    int next = plan->becomes[kind];
    if (next != GW_NO_KIND) {
      reach->obstacles[next] |= reach->hit[kind];
      if (plan->catalog.kinds[next].falls)
        search->fixed_left &= ~reach->hit[kind];
    } else if (obstacle->layer == GW_LAYER_OVER) {
      search->covers_left &= ~reach->hit[kind];
    } else if (obstacle->layer == GW_LAYER_PIECES) {
      search->fixed_left &= ~reach->hit[kind];
      reach->vacated |= reach->hit[kind];
    }
  }
}

static void
find_starved (GwReach *reach, const GwPlan *plan)
{
  GwCells fed = plan->spawner_cells & reach->open;
  for (GwCells front = fed; gw_cells_any (front); fed |= front)
    front = downstream (&plan->flow, front, reach->open & ~fed);
  reach->starved = reach->open & ~fed;
}

/* Every set only grows, so this rises until nothing changes. */
static int
extent (const Search *search)
{
  const GwReach *reach = search->reach;
  int cells = gw_cells_count (reach->open) + gw_cells_count (reach->vacated) + gw_cells_count (reach->pieces)
              + gw_cells_count (reach->items) + gw_cells_count (reach->blasted) + gw_cells_count (search->fed_from);
  for (GwSpecial special = GW_ROW_LINE; special < GW_N_SPECIALS; special++)
    cells += gw_cells_count (reach->specials[special]);
  for (int kind = 0; kind < search->plan->catalog.n_kinds; kind++)
    cells += gw_cells_count (reach->obstacles[kind]) + gw_cells_count (reach->hit[kind]);
  return cells;
}

void
gw_reach_init (GwReach *reach, const GwPlan *plan)
{
  Search search = { .plan = plan, .reach = reach };
  memset (reach, 0, sizeof *reach);
  reach->colors = find_colors (plan);
  admit_drawn (&search);

  for (int before = -1, after = 0; after != before; before = after, after = extent (&search)) {
    move_things (&search);
    match (&search);
    blast (&search);
    hit (&search);
  }
  if (gw_level_has (plan->level, GW_HAS_GRAVITY))
    find_starved (reach, plan);
}
