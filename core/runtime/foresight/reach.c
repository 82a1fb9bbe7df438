#include "foresight/reach.h"

#include "engine/areas.h"
#include "foresight/reach-search.h"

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

/* All the cells of each mix that has one of these. */
static inline GwCells
mixed (const GwReach *reach, const GwPlan *plan, GwCells cells)
{
  GwCells reached = GW_NO_CELLS;
  for (int i = 0; i <= plan->level->n_conveyors; i++)
    reached |= gw_cells_any (reach->mixes[i] & cells) ? reach->mixes[i] : GW_NO_CELLS;
  return reached;
}

/* The cells that a move can take the things of these to. */
static inline GwCells
moved_to (const GwPlan *plan, GwCells cells)
{
  return plan->moves.drag != GW_NO_DRAG || plan->moves.tilts ? gw_flow_neighbors (&plan->flow, cells) : GW_NO_CELLS;
}

void
gw_reach_follow (const GwReach *reach, const GwPlan *plan, GwCells *cells)
{
  for (GwCells front = *cells & reach->open; gw_cells_any (front); *cells |= front)
    front = ((moved_to (plan, front) & reach->open) | downstream (&plan->flow, front, reach->vacated & ~*cells)
             | tilted_step (plan, front, reach->open) | mixed (reach, plan, front))
            & ~*cells;
}

void
gw_reach_trace_back (const GwReach *reach, const GwPlan *plan, GwCells *cells)
{
  for (GwCells front = *cells & reach->open; gw_cells_any (front); *cells |= front)
    front = ((moved_to (plan, front) & reach->open)
             | upstream (&plan->flow, front & reach->vacated, reach->open & ~*cells)
             | tilted_step (plan, front, reach->open) | mixed (reach, plan, front))
            & ~*cells;
}

void
gw_search_admit (GwReachSearch *search, int cell, GwThing thing, int how_many)
{
  GwReach *reach = search->reach;
  GwSpecial special = gw_thing_special (thing);
  if (gw_thing_is_piece (thing))
    gw_cells_add (&reach->pieces, cell);
  if (gw_thing_is_item (thing))
    gw_cells_add (&reach->items, cell);
  if (gw_thing_is_obstacle (thing)) {
    int kind = gw_thing_kind (thing);
    gw_cells_add (&reach->obstacles[kind], cell);
    search->own_colors |= gw_thing_own (thing, GW_OWN_COLORS);
    search->facings[kind] |= 1U << gw_thing_facing (&search->plan->catalog.kinds[kind], thing);
  }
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

/* Whether a cover keeps all below it out of play. One that blocks less is taken to block nothing. */
static bool
seals (const GwObstacle *cover)
{
  return (gw_kind_blocks (cover) & GW_BLOCKS_AS_COVER) == GW_BLOCKS_AS_COVER;
}

static void
admit_drawn (GwReachSearch *search)
{
  const GwPlan *plan = search->plan;
  const GwObstacle *kinds = plan->catalog.kinds;
  uint64_t drawn = 0;
  gw_cells_foreach (cell, plan->flow.floor) {
    GwThing thing = plan->drawn.things[cell], cover = plan->drawn.over[cell];
    gw_thing_layers_foreach (layer)
      if (plan->drawn.layers[layer][cell] != GW_NOTHING)
        gw_search_admit (search, cell, plan->drawn.layers[layer][cell], 1);
    if (cover != GW_NOTHING && seals (&kinds[gw_thing_kind (cover)]))
      gw_cells_add (&search->covers_left, cell);
    if (gw_thing_is_obstacle (thing) && !kinds[gw_thing_kind (thing)].falls)
      gw_cells_add (&search->fixed_left, cell);
    if (thing == GW_NOTHING)
      gw_cells_add (&search->drawn_empty, cell);
  }
  for (int i = 0; i < plan->level->n_conveyors; i++)
    search->reach->mixes[1 + i] = gw_path_cells (&plan->level->conveyors[i].path);
  search->covers_left &= ~gw_level_conveyed (plan->level);
  search->fixed_left &= ~gw_level_conveyed (plan->level);
  search->under_left = plan->drawn_census.underlaid;
  search->reach->vacated = plan->drawn_census.empty;

  gw_kinds_foreach (kind, plan->obstacles) {
    drawn |= (uint64_t) !(kinds[kind].falls || kinds[kind].layer == GW_LAYER_MARKS || kinds[kind].class == GW_SPREADER)
             << kind;
    search->newcomers |= plan->becomes[kind] != GW_NO_KIND ? UINT64_C (1) << plan->becomes[kind] : 0;
  }
  search->newcomers |= ~drawn | gw_level_spawned_obstacles (plan->level);
}

static void
admit_spawned (GwReachSearch *search)
{
  const GwPlan *plan = search->plan;
  for (const GwSource *source = plan->sources; source < plan->sources + plan->n_sources; source++) {
    if (!gw_cells_has (&search->reach->vacated, source->cell) || gw_cells_has (&search->fed_from, source->cell))
      continue;
    gw_cells_add (&search->fed_from, source->cell);

    gw_search_admit (search, source->cell, source->special, 2);
    if (plan->level->options.rainbow_after > 0) {
      gw_search_admit (search, source->cell, GW_THING_RAINBOW, 2);
      search->reach->earned |= 1U << GW_KIND_RAINBOW;
    }
    if (source->takes_items && plan->level->items.every > 0)
      gw_search_admit (search, source->cell, GW_THING_ITEM, 1);
    for (int i = 0; i < plan->level->n_spawn_rules; i++) {
      const GwSpawnRule *rule = &plan->level->spawn_rules[i];
      if (gw_cells_any (rule->cells) && !gw_cells_has (&rule->cells, source->cell))
        continue;
      gw_search_admit (search, source->cell, rule->what ? rule->what : GW_THING_ANY, 2);
      gw_search_admit (search, source->cell, rule->mark, 2);
    }
    for (int i = 0; i < source->queue_length; i++)
      gw_search_admit (search, source->cell, source->queue[i], source->repeat ? 2 : 1);
    for (int drop = 0; drop < GW_N_DROPS && !source->repeat; drop++)
      if (source->drops->weight[drop] > 0)
        gw_search_admit (search, source->cell,
                         drop < GW_N_COLORS ? GW_THING_ANY : gw_catalog_thing (&plan->catalog, drop - GW_N_COLORS, 1),
                         1);
  }
}

static void
move_things (GwReachSearch *search)
{
  const GwPlan *plan = search->plan;
  GwReach *reach = search->reach;
  reach->open = plan->flow.floor & ~search->covers_left & ~search->fixed_left;
  reach->vacated |= reach->open & search->drawn_empty;
  reach->vacated |= reach->open & (gw_level_moves (plan->level)->tilts ? ~GW_NO_CELLS : reach->items & plan->exits);
  for (GwCells front = reach->vacated; gw_cells_any (front); reach->vacated |= front)
    front
        = upstream (&plan->flow, front, reach->open & ~reach->vacated) | (mixed (reach, plan, front) & ~reach->vacated);

  admit_spawned (search);
  gw_reach_follow (reach, plan, &reach->pieces);
  gw_reach_follow (reach, plan, &reach->items);
  for (GwSpecial special = GW_ROW_LINE; special < GW_N_SPECIALS; special++)
    gw_reach_follow (reach, plan, &reach->specials[special]);

  gw_kinds_foreach (kind, plan->obstacles) {
    const GwObstacle *obstacle = &plan->catalog.kinds[kind];
    if (obstacle->falls || obstacle->layer == GW_LAYER_MARKS)
      gw_reach_follow (reach, plan, &reach->obstacles[kind]);
    for (int i = 1;
         i <= plan->level->n_conveyors && (obstacle->layer == GW_LAYER_PIECES || obstacle->layer == GW_LAYER_OVER); i++)
      if (gw_cells_any (reach->obstacles[kind] & reach->mixes[i])) {
        reach->obstacles[kind] |= reach->mixes[i];
        reach->wanderers |= (uint64_t) !obstacle->falls << kind;
        search->newcomers |= UINT64_C (1) << kind;
      }
    if (obstacle->class == GW_SPREADER)
      reach->obstacles[kind] |= gw_flow_neighbors (&plan->flow, reach->obstacles[kind]) & reach->pieces & reach->open;
  }
}

/* Where `length` pieces can stand in a row; one at least must be free to change, unless rules can change it. */
GW_INLINE GwCells
run_starts (const GwReachSearch *search, int length, int columns, int rows)
{
  const GwReach *reach = search->reach;
  GwCells all = reach->pieces, any_open = search->plan->extended ? ~GW_NO_CELLS : reach->open;
  for (int i = 1; i < length; i++) {
    all &= gw_cells_at (all, columns, rows);
    any_open |= gw_cells_at (any_open, columns, rows);
  }
  return all & any_open;
}

static void
match_runs (GwReachSearch *search)
{
  GwReach *reach = search->reach;
  GwRuns runs = { run_starts (search, 3, 1, 0), run_starts (search, 3, 0, 1) };
  if (search->plan->squares_match) {
    GwCells pairs = reach->pieces & gw_cells_left (reach->pieces);
    runs.squares = pairs & gw_cells_up (pairs);
  }
  reach->matched |= gw_runs_cells (&runs);
  gw_search_earn_by_runs (search, &runs);
}

static void
match (GwReachSearch *search)
{
  GwReach *reach = search->reach;
  reach->matched |= search->ruled[__builtin_ctz (GW_BY_MATCH)];
  if (search->plan->runs_match)
    match_runs (search);
  else
    gw_search_match_groups (search);
  reach->beside = gw_flow_neighbors (&search->plan->flow, reach->matched) | search->ruled[__builtin_ctz (GW_BY_BESIDE)];
  reach->blasted |= search->ruled[__builtin_ctz (GW_BY_BLAST)];

  /* A colored special is a piece too. */
  for (GwSpecial special = GW_ROW_LINE; special < GW_N_SPECIALS; special++)
    reach->pieces
        |= search->plan->specials.colored >> gw_special_kind (special) & 1 ? reach->specials[special] : GW_NO_CELLS;
}

void
gw_search_whole_things (const GwReachSearch *search, int kind, GwCells *cells)
{
  const GwPlan *plan = search->plan;
  GwCells block;
  if (!(plan->large >> kind & 1) || !gw_cells_any (*cells))
    return;
  if (search->newcomers >> kind & 1)
    *cells |= search->reach->obstacles[kind];
  else
    for (GwCells left = *cells; gw_cells_any (left); left &= ~block) {
      gw_level_block_at (plan->level, &plan->catalog, plan->catalog.kinds[kind].layer, gw_cells_first (left), &block);
      *cells |= block;
    }
}

GwThing
gw_search_known (const GwReachSearch *search, int kind, int cell)
{
  GwLayer layer = search->plan->catalog.kinds[kind].layer;
  bool known
      = !(search->newcomers >> kind & 1) && layer != GW_LAYER_EDGES && !gw_cells_has (&search->altered[kind], cell);
  return known ? search->plan->drawn.layers[layer][cell] : GW_NOTHING;
}

void
gw_search_take_away (GwReachSearch *search, int kind, const GwCells *cells, bool broken)
{
  const GwCatalog *catalog = &search->plan->catalog;
  GwReach *reach = search->reach;
  int next = broken ? search->plan->becomes[kind] : GW_NO_KIND;
  GwLayer layer = catalog->kinds[kind].layer;
  reach->gone[kind] |= *cells;
  reach->broken[kind] |= broken ? *cells : GW_NO_CELLS;
  gw_cells_foreach (cell, next != GW_NO_KIND ? *cells : GW_NO_CELLS)
    gw_search_admit (search, cell, gw_catalog_thing (catalog, next, 1), 1);

  if (layer == GW_LAYER_OVER && (next == GW_NO_KIND || !seals (&catalog->kinds[next])))
    search->covers_left &= ~*cells;
  if (layer == GW_LAYER_UNDER && next == GW_NO_KIND)
    search->under_left &= ~*cells;
  if (layer == GW_LAYER_PIECES && (next == GW_NO_KIND || catalog->kinds[next].falls))
    search->fixed_left &= ~*cells;
  if (layer == GW_LAYER_PIECES && next == GW_NO_KIND) {
    search->covers_left &= ~*cells;
    reach->vacated |= *cells;
  }
}

/* The cells of a kind in which a match has a color that counts. */
static inline GwCells
colors_fit (const GwReachSearch *search, int kind)
{
  const GwObstacle *row = &search->plan->catalog.kinds[kind];
  unsigned colors = search->reach->colors;
  GwCells fit = ~GW_NO_CELLS;
  if (row->n_stages == 0 && !(row->parameters & GW_TAKES_COLORS))
    return !row->hit_colors || row->hit_colors & colors ? fit : GW_NO_CELLS;
  gw_cells_foreach (cell, search->reach->obstacles[kind]) {
    unsigned own = gw_thing_own (gw_search_known (search, kind, cell), GW_OWN_COLORS);
    fit &= own && !(own & colors) ? ~gw_cells_of (cell) : ~GW_NO_CELLS;
  }
  return fit;
}

/* In another set than the classic one, any special may blast as any other does. */
static unsigned
possible_blasts (const GwPlan *plan, const GwReach *reach)
{
  unsigned causes = GW_BY_BLAST;
  for (GwSpecial special = GW_ROW_LINE; special < GW_N_SPECIALS; special++)
    if (gw_cells_any (reach->specials[special]))
      causes |= plan->specials.classic ? (unsigned) GW_BY_SPECIAL << gw_special_kind (special) : GW_BY_ANY_BLAST;
  return causes;
}

static void
hit_kind (GwReachSearch *search, int kind)
{
  const GwObstacle *row = &search->plan->catalog.kinds[kind];
  GwReach *reach = search->reach;
  unsigned causes = gw_kind_causes (row);
  GwCells exposed = reach->obstacles[kind], gently = GW_NO_CELLS;
  GwCells blasted = causes & possible_blasts (search->plan, reach) ? reach->blasted : GW_NO_CELLS;
  if (row->layer == GW_LAYER_UNDER || row->layer == GW_LAYER_BURIED)
    exposed &= reach->open & (reach->matched | reach->blasted)
               & (row->layer == GW_LAYER_BURIED ? ~search->under_left : ~GW_NO_CELLS);
  if (row->layer == GW_LAYER_PIECES || row->layer == GW_LAYER_MARKS)
    exposed &= ~search->covers_left;

  if (causes & GW_BY_MATCH)
    gently |= row->layer != GW_LAYER_PIECES ? reach->matched : search->ruled[__builtin_ctz (GW_BY_MATCH)];
  if (causes & GW_BY_BESIDE)
    gently |= reach->beside;
  if (row->layer == GW_LAYER_EDGES) {
    gently |= gw_cells_left (gently) | gw_cells_up (gently);
    blasted |= gw_cells_left (blasted) | gw_cells_up (blasted);
  }
  gently &= exposed & colors_fit (search, kind);
  reach->hit_without_blast[kind] |= gently;
  reach->hit[kind] |= gently | (exposed & blasted);
  gw_search_whole_things (search, kind, &reach->hit_without_blast[kind]);
  gw_search_whole_things (search, kind, &reach->hit[kind]);
  if (!row->permanent)
    gw_search_take_away (search, kind, &reach->hit[kind], true);

  if (row->layer == GW_LAYER_MARKS) {
    GwCells cleared = reach->obstacles[kind] & gw_reach_cleared (reach);
    reach->undone[kind] |= cleared;
    gw_search_take_away (search, kind, &cleared, true);
  }
}

static void
hit (GwReachSearch *search)
{
  search->reach->vacated |= gw_reach_cleared (search->reach);
  gw_kinds_foreach (kind, search->plan->obstacles)
    hit_kind (search, kind);
}

static void
find_starved (GwReach *reach, const GwPlan *plan)
{
  GwCells fed = plan->spawner_cells & reach->open;
  for (GwCells front = fed; gw_cells_any (front); fed |= front)
    front = downstream (&plan->flow, front, reach->open & ~fed) | (mixed (reach, plan, front) & ~fed);
  reach->starved = reach->open & ~fed;
}

static int
extent (const GwReachSearch *search)
{
  const GwReach *reach = search->reach;
  int cells = gw_cells_count (reach->open) + gw_cells_count (reach->vacated) + gw_cells_count (reach->pieces)
              + gw_cells_count (reach->items) + gw_cells_count (reach->blasted) + gw_cells_count (search->fed_from);
  for (GwSpecial special = GW_ROW_LINE; special < GW_N_SPECIALS; special++)
    cells += gw_cells_any (reach->specials[special])
                 ? gw_cells_count (reach->specials[special]) + (search->supply[gw_special_kind (special)] > 1)
                 : 0;
  gw_kinds_foreach (kind, search->plan->obstacles)
    cells += gw_cells_count (reach->obstacles[kind]) + gw_cells_count (reach->hit[kind])
             + gw_cells_count (reach->broken[kind]) + gw_cells_count (reach->gone[kind])
             + gw_cells_count (search->altered[kind]) + gw_count_bits (search->facings[kind]);
  for (int kind = 0; kind < GW_N_BUILT_IN_KINDS + search->plan->catalog.n_own_specials; kind++)
    cells += gw_cells_count (search->secondhand[kind]);
  for (int target = 0; target < GW_N_TARGETS && search->plan->n_kind_rules; target++)
    cells += reach->made[target] + reach->granted[target];
  cells += gw_cells_count (~search->covers_left) + gw_cells_count (~search->fixed_left)
           + gw_cells_count (~search->under_left) + gw_cells_count (search->ruled[0])
           + gw_cells_count (search->ruled[1]) + gw_cells_count (search->ruled[2]) + gw_cells_count (reach->mixes[0])
           + gw_count_bits (search->newcomers) + gw_count_bits (reach->wanderers) + gw_count_bits (search->own_colors)
           + gw_count_bits (reach->colors) + search->lights;
  return cells;
}

void
gw_reach_init (GwReach *reach, const GwPlan *plan)
{
  GwReachSearch search = { .plan = plan, .reach = reach };
  memset (reach, 0, sizeof *reach);
  reach->colors = find_colors (plan);
  admit_drawn (&search);

  /* Every set only grows, so this goes on until nothing changes. */
  for (int before = -1, after = 0; after != before; before = after, after = extent (&search)) {
    move_things (&search);
    match (&search);
    gw_search_blast (&search);
    hit (&search);
    gw_search_fire_rules (&search);
  }
  if (gw_level_has (plan->level, GW_HAS_GRAVITY))
    find_starved (reach, plan);
}
