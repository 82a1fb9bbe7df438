#include "foresight/appraisal.h"

#include "base/lanes.h"
#include "board/scan.h"
#include "engine/things.h"
#include "foresight/wishes.h"
#include "foresight/worth.h"

/* A spreader that is wiped out never comes back, so one that is still short of the count has to be spared. */
static bool
must_grow (const GwGame *game, int kind, int remaining)
{
  return game->census.obstacles[kind] < remaining && game->census.obstacles[kind] < game->plan->spread[kind].cap;
}

static __attribute__ ((noinline)) bool
is_out_of_reach (const GwAppraisal *appraisal, const GwGame *game, int kind)
{
  const GwObstacle *row = &game->plan->catalog.kinds[kind];
  return row->layer != GW_LAYER_EDGES
         && gw_cells_any (gw_game_kind_in (game, row->layer, kind)
                          & (row->hit_by & GW_BY_BESIDE ? appraisal->islands : appraisal->runless));
}

static __attribute__ ((noinline)) void
wish_for_pair (GwAppraisal *appraisal, const GwSpecialPlan *specials, int objective)
{
  appraisal->wants_pairs = true;
  for (int one = 0; one < GW_N_SPECIAL_KINDS; one++) {
    bool known = appraisal->wanted_pairs[one] != 0;
    for (int other = 0; other < GW_N_SPECIAL_KINDS; other++)
      appraisal->wanted_pairs[one]
          |= (specials->pairs[one][other].action && gw_pair_is_wanted (specials, objective, one, other)) << other;
    if (!known && appraisal->wanted_pairs[one]) {
      appraisal->keep_worth[one] += GW_WORTH_WANTED_SPECIAL;
      appraisal->fire_worth[one] -= GW_WORTH_WANTED_SPECIAL;
    }
  }
}

static void
wish_for (GwAppraisal *appraisal, const GwGame *game, GwWishes *wishes, int index)
{
  const GwObjective *objective = &game->plan->level->objectives[index];
  int target = objective->target, kind = target - GW_TARGET_OBSTACLE, remaining = gw_game_remaining (game, index);

  /* Points still count for stars when there are enough to win. */
  if (objective->type == GW_SCORE && (remaining > 0 || gw_game_objectives_met (game)))
    wishes->piece = GW_WORTH_SCORING_PIECE;
  if (objective->type == GW_SCORE || remaining == 0)
    return;

  if (kind >= 0 && objective->type != GW_CLEAR)
    wishes->more_wanted |= UINT64_C (1) << kind;
  if (objective->type == GW_COVER)
    return;
  if (objective->type == GW_COMBINE) {
    wish_for_pair (appraisal, &game->plan->specials, index);
  } else if (objective->type == GW_TRANSPORT) {
    appraisal->item_worth = GW_WORTH_ITEM_SWAPPED;
  } else if (kind >= 0 && must_grow (game, kind, remaining)) {
    wishes->hit[kind] = -GW_WORTH_SPARING;
    wishes->spared |= UINT64_C (1) << kind;
  } else if (kind >= 0) {
    /* The last few are the hard ones. */
    wishes->wanted[kind] = GW_WORTH_WANTED_HIT + GW_WORTH_LAST_HIT * 4 / (remaining + 3);
    wishes->needs_blasts
        |= appraisal->blasted_only >> kind & 1
           || (GW_UNLIKELY (gw_cells_any (appraisal->runless)) && is_out_of_reach (appraisal, game, kind));
    for (uint64_t givers = game->plan->givers[kind]; givers; givers &= givers - 1)
      wishes->wanted[__builtin_ctzll (givers)] = wishes->wanted[kind];
  } else if (target >= GW_TARGET_SPECIAL) {
    appraisal->keep_worth[target - GW_TARGET_SPECIAL] += GW_WORTH_WANTED_SPECIAL;
    appraisal->fire_worth[target - GW_TARGET_SPECIAL] += GW_WORTH_WANTED_SPECIAL;
  } else {
    appraisal->color_worth[target] = GW_WORTH_WANTED_PIECE;
    wishes->wanted_colors |= 1 << target;
  }
}

static void
list_wishes (GwAppraisal *appraisal, const GwGame *game, GwWishes *wishes)
{
  const GwPlan *plan = game->plan;
  wishes->piece = GW_WORTH_PIECE;
  wishes->wanted_colors = 0;
  wishes->more_wanted = wishes->spared = 0;
  wishes->needs_blasts = false;
  appraisal->item_worth = 0;
  memset (appraisal->color_worth, 0, sizeof appraisal->color_worth);
  memset (appraisal->fire_worth, 0, sizeof appraisal->fire_worth);
  memset (appraisal->wanted_pairs, 0, sizeof appraisal->wanted_pairs);
  appraisal->wants_pairs = false;
  memcpy (appraisal->keep_worth, gw_special_worths, GW_N_SPECIAL_KINDS * sizeof *appraisal->keep_worth);
  for (int i = 0; i < appraisal->n_kinds; i++) {
    int kind = appraisal->kinds[i];
    wishes->hit[kind] = gw_obstacle_worth (&plan->catalog.kinds[kind]);
    wishes->wanted[kind] = 0;
  }
  if (GW_UNLIKELY (appraisal->distracted))
    wishes->piece = GW_WORTH_SCORING_PIECE;
  for (int i = 0; i < plan->level->n_objectives && !appraisal->distracted; i++)
    wish_for (appraisal, game, wishes, i);
  for (int kind = 0; kind < GW_N_SPECIAL_KINDS && GW_UNLIKELY (wishes->needs_blasts); kind++) {
    appraisal->keep_worth[kind] += GW_WORTH_NEEDED_SPECIAL;
    appraisal->fire_worth[kind] -= GW_WORTH_WASTED_SPECIAL;
  }
  if (GW_UNLIKELY (appraisal->overlooks_specials))
    memset (appraisal->keep_worth, 0, sizeof appraisal->keep_worth);

  if (GW_UNLIKELY (plan->extended)) {
    appraisal->flooding = appraisal->tinted = 0;
    appraisal->flood_from = appraisal->flood_into = GW_NO_CELLS;
    if (plan->n_kind_rules > 0 && appraisal->values_rules)
      gw_wish_by_rules (appraisal, game, wishes);
    return;
  }

  /* These grids do not know which color a match will have, so the colors that count are favored everywhere. */
  for (uint64_t kinds = plan->unusual; kinds; kinds &= kinds - 1) {
    int kind = __builtin_ctzll (kinds);
    for (unsigned colors = plan->catalog.kinds[kind].hit_colors; colors && game->census.obstacles[kind] > 0;
         colors &= colors - 1)
      appraisal->color_worth[__builtin_ctz (colors)] = GW_WORTH_WANTED_PIECE;
  }
}

/* A match downstream of a spreader's neighbors moves them, and what they then match hits it. */
static __attribute__ ((noinline)) void
trace_spared (const GwGame *game, uint64_t kinds, int16_t *route)
{
  enum {
    MOST = 1000
  };

  const GwFlow *flow = &game->plan->flow;
  GwCells spared = GW_NO_CELLS;
  gw_kinds_foreach (kind, kinds)
    spared |= gw_game_kind_in (game, game->plan->catalog.kinds[kind].layer, kind);
  GwCells beside = gw_game_neighbors (game, spared) & ~spared, near = gw_cells_grow (beside) & ~spared;
  /* The first is for what leaves the board. */
  int16_t from_upstream[1 + GW_N_CELLS] = { 0 }, own[GW_N_CELLS], *stirred = from_upstream + 1;
  int end = game->plan->level->height * GW_SIDE;
  for (int cell = 0; cell < end; cell += GW_LANES)
    GW_LANES_AT (own, cell)
        = GW_WORTH_STIRRING * (1 + (gw_lanes_in (&near, cell) & 2) + (gw_lanes_in (&beside, cell) & 2));
  for (const uint8_t *at = flow->order + gw_cells_count (flow->floor); at > flow->order;) {
    size_t cell = *--at;
    int sum = stirred[cell] + own[cell];
    sum = sum < MOST ? sum : MOST;
    stirred[flow->next[cell]] = (int16_t) sum;
    route[cell] -= sum;
  }
}

static void
trace_items (const GwAppraisal *appraisal, const GwGame *game, int16_t *route)
{
  const int16_t *next = game->plan->flow.next, *distance = appraisal->exit_distance;
  gw_cells_foreach (item, gw_scan_flag (game->board.things, game->plan->level->height, GW_FLAG_ITEM)) {
    int cell = item,
        worth = GW_WORTH_ITEM_ROUTE + GW_WORTH_ITEM_FAR * (distance[item] < GW_SIDE ? distance[item] : GW_SIDE);
    if (gw_cells_has (&game->census.covered, item))
      route[item] = worth;
    for (; next[cell] != GW_NO_CELL && distance[next[cell]] < distance[cell]; cell = next[cell])
      route[next[cell]] += route[next[cell]] < 4 * GW_WORTH_ITEM_ROUTE ? worth : 0;
  }
}

/* The pieces, before any obstacle is looked at. */
GW_INLINE void
appraise_pieces (GwAppraisal *appraisal, const GwBriefs *board, const GwWishes *wishes, int end, bool routes)
{
  for (int cell = 0; cell < end; cell += GW_LANES) {
    int index = gw_grid_index (cell);
    GwLanes things = GW_LANES_AT (board->things, cell),
            loose_piece = (things & (int16_t) (GW_FLAG_PIECE | GW_FLAG_HELD)) == (int16_t) GW_FLAG_PIECE;
    GwLanes colors = (things < 0) & ((things >> GW_COLOR_SHIFT & 7) + 1);
    GwLanes route = { 0 };
    if (routes)
      route = GW_LANES_AT (wishes->route, cell);
    GwLanes match = loose_piece & (route + wishes->piece + GW_LANES_AT (appraisal->depth, cell)), blast = match;
    for (unsigned left = wishes->wanted_colors; left; left &= left - 1)
      blast += (colors == (int16_t) (__builtin_ctz (left) + 1)) & loose_piece & GW_WORTH_WANTED_PIECE;

    GW_LANES_AT (appraisal->colors, index) = colors;
    GW_LANES_AT (appraisal->match, index) = match;
    GW_LANES_AT (appraisal->blast, cell) = blast;
    GW_LANES_AT (appraisal->beside, index) = (GwLanes){ 0 };
    GW_LANES_AT (appraisal->wanted, index) = route;
  }
}

/* The layers below must have been appraised: what lies on something wanted is wanted too. */
GW_INLINE void
appraise_obstacle (GwAppraisal *appraisal, const GwGame *game, const GwWishes *wishes, int kind, GwLayer where, int end)
{
  const GwBriefs *board = &game->board;
  const GwObstacle *obstacle = &game->plan->catalog.kinds[kind];
  const GwBrief *layer = gw_game_briefs (game, where);
  const int16_t pattern = gw_obstacle (kind, 0), wanted = wishes->wanted[kind], per_remoteness = wanted / 12,
                hit = wishes->hit[kind];
  const int16_t is_under = -(where == GW_LAYER_UNDER), is_not_over = -(where != GW_LAYER_OVER);
  const int16_t by_match = -!!(obstacle->hit_by & GW_BY_MATCH), by_beside = -!!(obstacle->hit_by & GW_BY_BESIDE),
                by_blast = -!!(obstacle->hit_by & GW_BY_BLAST);

  for (int cell = 0; cell < end; cell += GW_LANES) {
    int index = gw_grid_index (cell);
    GwLanes here = (GW_LANES_AT (layer, cell) & GW_KIND_BITS) == pattern,
            below = GW_LANES_AT (appraisal->wanted, index);
    GwLanes on_it = (GW_LANES_AT (board->over, cell) & is_not_over)
                    | (GW_LANES_AT (board->things, cell) & (int16_t) (GW_FLAG_OBSTACLE & is_under));
    GwLanes own = wanted + GW_LANES_AT (appraisal->remoteness, cell) * per_remoteness;
    GwLanes worth = here & (on_it == 0) & (own + hit + (below >> 1 & (int16_t) ~is_under));

    GW_LANES_AT (appraisal->wanted, index) = below + (here & own);
    GW_LANES_AT (appraisal->match, index) += worth & by_match;
    GW_LANES_AT (appraisal->beside, index) += worth & by_beside;
    GW_LANES_AT (appraisal->blast, cell) += worth & by_blast;
  }
}

/* A match also hits what is beside it, and stirs the board near and above it. */
GW_INLINE void
add_surroundings (GwAppraisal *appraisal, int first_column, int height)
{
  enum {
    ROW = GW_GRID_STRIDE
  };

  const int16_t *beside = appraisal->beside, *wanted = appraisal->wanted, *right = appraisal->joined_right,
                *below = appraisal->joined_below;
  GwLanes above = { 0 };
  for (int at = GW_GRID_ORIGIN + first_column; at < GW_GRID_ORIGIN + height * ROW; at += ROW) {
    GwLanes hits = (GW_LANES_AT (beside, at + 1) & GW_LANES_AT (right, at))
                   + (GW_LANES_AT (beside, at - 1) & GW_LANES_AT (right, at - 1))
                   + (GW_LANES_AT (beside, at + ROW) & GW_LANES_AT (below, at))
                   + (GW_LANES_AT (beside, at - ROW) & GW_LANES_AT (below, at - ROW));
    GwLanes around = (GW_LANES_AT (wanted, at - 1) + GW_LANES_AT (wanted, at) + GW_LANES_AT (wanted, at + 1)) >> 3;
    GwLanes further = (GW_LANES_AT (wanted, at - 2) + GW_LANES_AT (wanted, at + 2) + GW_LANES_AT (wanted, at + ROW)
                       + GW_LANES_AT (wanted, at + 2 * ROW))
                      >> 3;
    GwLanes near = around + further;
    GW_LANES_AT (appraisal->match, at) += hits + near - (near >> 2) + (above >> 1);
    above = (above >> 1) + around;
  }
}

static __attribute__ ((noinline)) int
find_best_cell (const int16_t *blast, int height)
{
  GwLanes highest = GW_LANES_AT (blast, 0);
  for (int cell = GW_LANES; cell < height * GW_SIDE; cell += GW_LANES)
    highest ^= (highest ^ GW_LANES_AT (blast, cell)) & (GW_LANES_AT (blast, cell) > highest);
  int16_t most = highest[0];
  for (int lane = 1; lane < GW_LANES; lane++)
    most = highest[lane] > most ? highest[lane] : most;
  return gw_cells_first (gw_scan_equal ((const GwBrief *) blast, height, UINT16_MAX, (GwBrief) most));
}

void
gw_appraisal_update (GwAppraisal *appraisal, const GwGame *game)
{
  int height = game->plan->level->height;
  GwWishes wishes;
  list_wishes (appraisal, game, &wishes);

  bool items = appraisal->item_worth > 0 && game->census.items > 0, routes = items || wishes.spared, obstacles = false;
  if (routes) {
    for (int cell = 0; cell < height * GW_SIDE; cell += GW_LANES)
      GW_LANES_AT (wishes.route, cell) = (GwLanes){ 0 };
    if (items)
      trace_items (appraisal, game, wishes.route);
    if (wishes.spared)
      trace_spared (game, wishes.spared, wishes.route);
  }
  appraise_pieces (appraisal, &game->board, &wishes, height * GW_SIDE, routes);
  if (GW_UNLIKELY (game->plan->extended)) {
    gw_appraise_extended (appraisal, game, &wishes);
    obstacles = true;
  }
  for (int i = 0; i < appraisal->n_kinds && !game->plan->extended; i++)
    if (game->census.obstacles[appraisal->kinds[i]] > 0) {
      int kind = appraisal->kinds[i];
      GwLayer layer = game->plan->catalog.kinds[kind].layer;
      /* With the layer known, a fifth of the work falls away. */
      if (layer == GW_LAYER_UNDER)
        appraise_obstacle (appraisal, game, &wishes, kind, GW_LAYER_UNDER, height * GW_SIDE);
      else if (layer == GW_LAYER_PIECES)
        appraise_obstacle (appraisal, game, &wishes, kind, GW_LAYER_PIECES, height * GW_SIDE);
      else
        appraise_obstacle (appraisal, game, &wishes, kind, GW_LAYER_OVER, height * GW_SIDE);
      obstacles = true;
    }
  for (int column = 0; column < GW_SIDE && (routes || obstacles); column += GW_LANES)
    add_surroundings (appraisal, column, height);
  if (GW_UNLIKELY (!game->plan->specials.classic || game->plan->moves.taps))
    appraisal->best_cell = find_best_cell (appraisal->blast, height);
}
