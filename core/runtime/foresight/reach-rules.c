/* What the rules of obstacles can bring about. A condition is taken to hold unless it is sure not to. */
#include "engine/areas.h"
#include "foresight/reach-search.h"

static inline GwCells
holding_layer (const GwReachSearch *search, GwLayer layer)
{
  GwCells cells = GW_NO_CELLS;
  gw_kinds_foreach (kind, search->plan->obstacles)
    cells |= search->plan->catalog.kinds[kind].layer == layer ? search->reach->obstacles[kind] : GW_NO_CELLS;
  return cells;
}

static inline GwCells
holding_special (const GwReach *reach, int kind)
{
  GwCells cells = GW_NO_CELLS;
  for (GwSpecial special = GW_ROW_LINE; special < GW_N_SPECIALS; special++)
    cells |= kind < 0 || (int) gw_special_kind (special) == kind ? reach->specials[special] : GW_NO_CELLS;
  return cells;
}

static inline GwCells
holding_target (const GwReachSearch *search, int target)
{
  const GwReach *reach = search->reach;
  int kind = target - GW_TARGET_OBSTACLE;
  if (target < GW_TARGET_SPECIAL)
    return reach->colors >> target & 1 ? reach->pieces : GW_NO_CELLS;
  if (kind < 0)
    return holding_special (reach, target - GW_TARGET_SPECIAL);
  return search->plan->catalog.kinds[kind].sort == GW_SORT_ITEM ? reach->items : reach->obstacles[kind];
}

static inline GwCells
with_content (const GwReachSearch *search, GwContent content)
{
  const GwReach *reach = search->reach;
  switch (content) {
  case GW_WITH_ANYTHING:
    break;
  case GW_WITH_PIECE:
  case GW_WITH_PLAIN:
  case GW_WITH_ITS_COLOR:
    return reach->pieces;
  case GW_WITH_SPECIAL:
    return holding_special (reach, -1);
  case GW_WITH_ITEM:
    return reach->items;
  case GW_WITH_OBSTACLE:
    return holding_layer (search, GW_LAYER_PIECES);
  case GW_WITH_UNDER:
    return holding_layer (search, GW_LAYER_UNDER);
  case GW_WITH_COVER:
    return holding_layer (search, GW_LAYER_OVER);
  case GW_WITH_MARK:
    return holding_layer (search, GW_LAYER_MARKS);
  case GW_WITH_NOTHING:
    return reach->vacated | search->plan->drawn_census.covered;
  case GW_WITH_CLEARED:
    return gw_reach_cleared (reach);
  case GW_WITH_EXIT:
    return search->plan->exits;
  }
  return ~GW_NO_CELLS;
}

static void
find_area (const GwReachSearch *search, int kind, const GwPlannedClause *clause, const GwCells *own, GwCells *cells)
{
  const GwFlow *flow = &search->plan->flow;
  GwCells origin = *own, allowed = flow->floor & with_content (search, clause->area->with);
  if (search->plan->catalog.kinds[kind].layer == GW_LAYER_EDGES)
    origin |= gw_cells_right (*own) | gw_cells_down (*own);
  if (clause->of != GW_NO_TARGET)
    allowed &= holding_target (search, clause->of);

  *cells = GW_NO_CELLS;
  if (clause->area->extent == GW_IN_CONNECTED)
    for (GwCells front = origin; gw_cells_any (front); front = gw_flow_neighbors (flow, front) & allowed & ~*cells)
      *cells |= front;
  else if (gw_extent_is_of_group (clause->area->extent))
    *cells = search->reach->obstacles[clause->of >= GW_TARGET_OBSTACLE ? clause->of - GW_TARGET_OBSTACLE : kind];
  else if (clause->area->extent != GW_IN_BESIDE && clause->area->extent != GW_IN_AHEAD)
    *cells = gw_area_extent (clause, origin, GW_DOWN, flow->joined_right, flow->joined_below);
  else
    /* These leave out the thing's own cells, and one thing may be beside another. */
    gw_cells_foreach (cell, origin)
      for (unsigned ways = clause->area->extent == GW_IN_AHEAD ? search->facings[kind] : 1; ways; ways &= ways - 1)
        *cells |= gw_area_extent (clause, gw_cells_of (cell), __builtin_ctz (ways), flow->joined_right,
                                  flow->joined_below);
  *cells &= allowed;
}

/* The cells of an area that pass its filter in every game, all the time. */
static int
count_certain (const GwReachSearch *search, const GwPlannedClause *clause, const GwCells *block)
{
  const GwPlan *plan = search->plan;
  const GwRuleArea *area = clause->area;
  GwCells cells = GW_NO_CELLS;
  if (clause->of == GW_NO_TARGET)
    cells = area->with == GW_WITH_UNDER   ? search->under_left
            : area->with == GW_WITH_COVER ? search->covers_left
                                          : GW_NO_CELLS;
  else if (clause->kind != GW_NO_KIND && area->with == GW_WITH_ANYTHING && !(search->newcomers >> clause->kind & 1))
    cells = search->reach->obstacles[clause->kind] & ~search->reach->gone[clause->kind];
  if (area->stage || area->extent == GW_IN_BESIDE || area->extent == GW_IN_AHEAD || area->extent >= GW_IN_CONNECTED)
    return 0;
  return gw_cells_count (cells
                         & gw_area_extent (clause, *block, GW_DOWN, plan->flow.joined_right, plan->flow.joined_below));
}

/* `block` is one thing's cells if `placed`, and `known` is that thing if no rule changes it. */
static bool
may_hold (const GwReachSearch *search, const GwPlannedRule *planned, int index, const GwCells *block, bool placed,
          GwThing known)
{
  const GwCondition *condition = &planned->rule->conditions[index];
  const GwObstacle *row = &search->plan->catalog.kinds[planned->kind];
  GwCells cells;
  if (condition->test == GW_IF_CELLS) {
    find_area (search, planned->kind, &planned->conditions[index], block, &cells);
    return gw_cells_count (cells) >= condition->least
           && (!placed || condition->most < 0
               || count_certain (search, &planned->conditions[index], block) <= condition->most);
  }
  if (condition->test == GW_IF_COLOR)
    return !condition->colors || condition->colors & (search->reach->colors | search->own_colors);
  if (known && condition->test == GW_IF_COUNT)
    return gw_condition_admits (condition, gw_thing_own (known, GW_OWN_COUNT));
  if (known && condition->test == GW_IF_COLORS)
    return gw_condition_admits (condition, gw_count_bits (gw_thing_own (known, GW_OWN_COLORS)));
  if (known && condition->test == GW_IF_STAGE
      && gw_thing_stage (row, known) == gw_thing_stage (row, gw_thing_with_hits (known, 0)))
    return gw_condition_admits (condition, 1 + gw_thing_stage (row, known));
  return true;
}

static bool
may_be_collected (const GwReachSearch *search, int target)
{
  const GwPlan *plan = search->plan;
  int kind = target - GW_TARGET_OBSTACLE;
  bool yielded = false;
  gw_kinds_foreach (giver, kind >= 0 ? plan->obstacles : 0)
    yielded |= plan->yields[giver] == kind && gw_cells_any (search->reach->hit[giver]);
  bool breaks = kind >= 0 && plan->catalog.kinds[kind].sort == GW_SORT_OBSTACLE;
  return yielded || search->reach->granted[target]
         || gw_cells_any (breaks ? search->reach->broken[kind] : holding_target (search, target));
}

/* The cells of the things for which a rule can fire. */
static void
find_firing (const GwReachSearch *search, const GwPlannedRule *planned, GwCells *firing)
{
  const GwReach *reach = search->reach;
  const GwRule *rule = planned->rule;
  int kind = planned->kind;
  GwCells left = rule->on == GW_ON_HIT       ? reach->hit[kind]
                 : rule->on == GW_ON_BROKEN  ? reach->broken[kind]
                 : rule->on == GW_ON_CLEARED ? reach->obstacles[kind] & gw_reach_cleared (reach)
                                             : reach->obstacles[kind];
  bool placed = !(search->newcomers >> kind & 1) && rule->scope == GW_FOR_EACH
                && search->plan->catalog.kinds[kind].layer != GW_LAYER_EDGES;
  *firing = GW_NO_CELLS;
  if (rule->on == GW_ON_COLLECTED && planned->of != GW_NO_TARGET && !may_be_collected (search, planned->of))
    return;

  for (GwCells block; gw_cells_any (left); left &= ~block) {
    /* One that wanders may have moved on by the time that its rule fires. */
    block = placed                         ? gw_cells_of (gw_cells_first (left))
            : reach->wanderers >> kind & 1 ? reach->obstacles[kind] | left
                                           : left;
    gw_search_whole_things (search, kind, &block);
    GwThing known = placed ? gw_search_known (search, kind, gw_cells_first (block)) : GW_NOTHING;
    unsigned colors = gw_thing_own (known, GW_OWN_COLORS);
    bool fires = rule->on != GW_ON_COLLECTED || planned->of != GW_NO_TARGET || !colors || colors & reach->colors;
    for (int i = 0; i < rule->n_conditions && fires; i++)
      fires = may_hold (search, planned, i, &block, placed, known);
    *firing |= fires ? block : GW_NO_CELLS;
  }
}

static void
make_colors (GwReach *reach, unsigned colors)
{
  reach->colors |= colors;
  for (; colors; colors &= colors - 1)
    reach->made[__builtin_ctz (colors)] = true;
}

static void
put (GwReachSearch *search, int what, const GwCells *area)
{
  GwReach *reach = search->reach;
  const GwCatalog *catalog = &search->plan->catalog;
  GwLayer layer = gw_target_layer (catalog, what);
  GwCells cells = *area
                  & (layer == GW_LAYER_PIECES  ? reach->open & (reach->pieces | reach->vacated)
                     : layer == GW_LAYER_MARKS ? reach->pieces
                     : layer == GW_LAYER_UNDER ? ~search->under_left
                                               : ~GW_NO_CELLS);
  if (!gw_cells_any (cells))
    return;
  GwThing thing = gw_target_thing (catalog, what);
  reach->made[what] = true;
  thing = gw_level_as_played (search->plan->level, catalog, thing);
  if (gw_thing_is_piece (thing))
    make_colors (reach, what < GW_N_COLORS ? 1U << what : reach->colors | search->own_colors);
  if (gw_thing_is_obstacle (thing))
    search->newcomers |= UINT64_C (1) << gw_thing_kind (thing);
  gw_cells_foreach (cell, cells) {
    gw_search_admit (search, cell, thing, 2);
    if (gw_thing_special (thing) == GW_ROW_LINE)
      gw_search_admit (search, cell, gw_colorless (GW_COLUMN_LINE), 2);
  }
}

static void
move (GwReachSearch *search, int kind, bool trades, const GwCells *own, const GwCells *area)
{
  GwReach *reach = search->reach;
  GwLayer layer = search->plan->catalog.kinds[kind].layer;
  GwCells room = *area & (layer == GW_LAYER_PIECES ? reach->open | *own : ~GW_NO_CELLS);
  if (!gw_cells_any (room))
    return;
  reach->wanderers |= UINT64_C (1) << kind;
  search->newcomers |= UINT64_C (1) << kind;
  reach->obstacles[kind] |= room;
  search->covers_left &= layer == GW_LAYER_OVER ? ~*own : ~GW_NO_CELLS;
  search->under_left &= layer == GW_LAYER_UNDER ? ~*own : ~GW_NO_CELLS;
  if (layer != GW_LAYER_PIECES)
    return;

  GwCells both = (*own | room) & ~search->covers_left;
  search->fixed_left &= ~both;
  if (trades)
    reach->mixes[0] |= both;
  /* What it moves onto is cleared, which only a blast can stand for here. */
  if (!trades || search->plan->large >> kind & 1) {
    search->ruled[__builtin_ctz (GW_BY_BLAST)] |= room;
    reach->vacated |= both;
  }
}

static void
change (GwReachSearch *search, const GwEffect *effect, const GwPlannedClause *clause, const GwCells *area)
{
  const GwPlan *plan = search->plan;
  GwReach *reach = search->reach;
  bool wears = effect->deed == GW_DO_HITS && (effect->to == 0 || (effect->to == GW_UNSET && effect->by < 0));
  gw_kinds_foreach (kind,
                    clause->kind != GW_NO_KIND ? plan->obstacles & UINT64_C (1) << clause->kind : plan->obstacles) {
    GwCells cells = plan->catalog.kinds[kind].layer == clause->layer ? *area & reach->obstacles[kind] : GW_NO_CELLS;
    gw_search_whole_things (search, kind, &cells);
    search->altered[kind] |= cells;
    search->facings[kind] |= effect->deed == GW_DO_TURN && gw_cells_any (cells) ? 15 : 0;
    if (wears || effect->deed == GW_DO_BREAK || effect->deed == GW_DO_REMOVE) {
      reach->undone[kind] |= cells;
      search->covers_left &= clause->layer == GW_LAYER_PIECES ? ~cells : ~GW_NO_CELLS;
      gw_search_take_away (search, kind, &cells, effect->deed != GW_DO_REMOVE);
    }
  }

  if (effect->deed == GW_DO_REMOVE && clause->layer == GW_LAYER_PIECES && clause->kind == GW_NO_KIND) {
    search->covers_left &= ~*area;
    reach->vacated |= *area & ~search->fixed_left;
    gw_kinds_foreach (kind, plan->obstacles)
      if (plan->catalog.kinds[kind].layer == GW_LAYER_MARKS) {
        GwCells marks = *area & reach->obstacles[kind];
        reach->undone[kind] |= marks;
        gw_search_take_away (search, kind, &marks, false);
      }
  }
  if (effect->deed == GW_DO_RECOLOR && gw_cells_any (*area)) {
    unsigned colors = effect->color < GW_TO_OWN ? 1U << effect->color : reach->colors | search->own_colors;
    search->own_colors |= colors;
    if (clause->layer == GW_LAYER_PIECES && clause->kind == GW_NO_KIND)
      make_colors (reach, colors);
  }
}

static void
act (GwReachSearch *search, const GwPlannedRule *planned, int index, const GwCells *own)
{
  const GwEffect *effect = &planned->rule->effects[index];
  const GwPlannedClause *clause = &planned->effects[index];
  GwReach *reach = search->reach;
  GwCells area = *own;
  if (gw_deed_has_area (effect->deed))
    find_area (search, planned->kind, clause, own, &area);

  switch (effect->deed) {
  case GW_DO_HIT:
    search->ruled[effect->cause] |= area;
    break;
  case GW_DO_PUT:
    put (search, clause->what, &area);
    break;
  case GW_DO_MOVE:
    move (search, planned->kind, effect->trades, own, &area);
    break;
  case GW_DO_BREAK:
  case GW_DO_REMOVE:
  case GW_DO_RECOLOR:
  case GW_DO_HITS:
  case GW_DO_COUNT:
  case GW_DO_STAGE:
  case GW_DO_TURN:
  case GW_DO_CROSS_OFF:
    change (search, effect, clause, &area);
    break;
  case GW_DO_COLLECT:
    reach->granted[clause->what] = true;
    reach->colors |= clause->what < GW_N_COLORS ? 1U << clause->what : 0;
    break;
  case GW_DO_BUDGET:
  case GW_DO_LOSE:
    break;
  }
}

void
gw_search_fire_rules (GwReachSearch *search)
{
  const GwPlan *plan = search->plan;
  for (int i = 0; i < plan->n_kind_rules; i++) {
    GwCells firing;
    find_firing (search, &plan->kind_rules[i], &firing);
    for (int effect = 0; effect < plan->kind_rules[i].rule->n_effects && gw_cells_any (firing); effect++)
      act (search, &plan->kind_rules[i], effect, &firing);
    /* The cells that such a rule empties are dealt anew. */
    if (plan->kind_rules[i].rule->on == GW_ON_DEAL && gw_cells_any (firing)
        && plan->deeds & (1 << GW_DO_REMOVE | 1 << GW_DO_BREAK | 1 << GW_DO_HITS | 1 << GW_DO_MOVE))
      make_colors (search->reach, gw_odds_colors (&plan->colors));
  }
}
