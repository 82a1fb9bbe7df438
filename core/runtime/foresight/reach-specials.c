/* Which specials can be earned, and what they can blast. */
#include "engine/areas.h"
#include "foresight/reach-search.h"

/* A special may stand anywhere in its group, and a group may take in any run that it touches. */
static void
earn (GwReachSearch *search, GwSpecial special, GwCells cells)
{
  GwReach *reach = search->reach;
  if (!gw_cells_any (cells))
    return;
  for (GwCells front = cells; gw_cells_any (front); cells |= front)
    front = (gw_cells_left (front) | gw_cells_right (front) | gw_cells_up (front) | gw_cells_down (front))
            & reach->matched & ~cells;
  reach->specials[special] |= cells & reach->open;
  reach->earned |= 1U << gw_special_kind (special);
  search->supply[gw_special_kind (special)] = 2;
}

/* `wide` and `tall` are the cells of the groups that are longest each way. */
static void
earn_kind (GwReachSearch *search, int kind, GwCells wide, GwCells tall)
{
  bool along = search->plan->level->options.line_direction == GW_LINE_ALONG;
  if (kind == GW_NO_SPECIAL)
    return;
  earn (search, gw_special_of_kind (kind, !along), wide);
  earn (search, gw_special_of_kind (kind, along), tall);
}

void
gw_search_earn_by_runs (GwReachSearch *search, const GwRuns *runs)
{
  const int8_t *earned_by = search->plan->specials.earned_by;
  GwCells across = gw_runs_across (runs), down = gw_runs_down (runs), wide = runs->across, tall = runs->down;
  /* A square can join two runs that do not cross. */
  GwCells corners = (across & down) | (gw_cells_any (across) && gw_cells_any (down) ? runs->squares : GW_NO_CELLS);
  for (GwMatchShape shape = GW_MATCH_FOUR; shape <= GW_MATCH_SIX; shape *= 2) {
    wide &= gw_cells_left (wide);
    tall &= gw_cells_up (tall);
    earn_kind (search, earned_by[shape], wide, tall);
    if (shape == GW_MATCH_FIVE && gw_cells_any (wide | tall))
      earn_kind (search, earned_by[GW_MATCH_LONG_CORNER], corners, corners);
  }
  earn_kind (search, earned_by[GW_MATCH_CORNER], corners, corners);
  earn_kind (search, earned_by[GW_MATCH_SQUARE], runs->squares, runs->squares);
}

void
gw_search_match_groups (GwReachSearch *search)
{
  const GwPlan *plan = search->plan;
  GwReach *reach = search->reach;
  for (GwCells left = reach->pieces, group; gw_cells_any (left); left &= ~group) {
    group = gw_cells_of (gw_cells_first (left));
    for (GwCells front = group; gw_cells_any (front); group |= front)
      front = gw_flow_neighbors (&plan->flow, front) & left & ~group;
    int size = gw_cells_count (group);
    if (size < plan->level->options.smallest_group)
      continue;
    reach->matched |= group;
    for (int kind = 0; kind < GW_N_BUILT_IN_KINDS; kind++)
      if (plan->specials.earned >> kind & 1 && size >= plan->level->options.groups[kind])
        earn_kind (search, kind, group, group);
  }
}

static inline GwCells
area_from (const GwReachSearch *search, const GwPlannedBlast *planned, GwCells origins, bool turned)
{
  const GwFlow *flow = &search->plan->flow;
  const GwBlastEffect *effect = planned->effect;
  GwCells cells = GW_NO_CELLS, specials = search->lights ? flow->floor : GW_NO_CELLS;
  /* These two leave out their origin, which is blasted anyway. */
  for (GwDirection way = GW_DOWN; way <= (effect->area.extent == GW_IN_AHEAD ? GW_RIGHT : GW_DOWN); way++)
    cells |= gw_blast_extent (planned, origins, way, turned, flow->joined_right, flow->joined_below);
  cells |= effect->area.extent == GW_IN_AHEAD || effect->area.extent == GW_IN_BESIDE ? origins : GW_NO_CELLS;
  for (GwSpecial special = GW_ROW_LINE; special < GW_N_SPECIALS && effect->area.with == GW_WITH_SPECIAL; special++)
    specials |= search->reach->specials[special];
  return cells & flow->floor
         & (effect->area.with == GW_WITH_ANYTHING  ? ~GW_NO_CELLS
            : effect->area.with == GW_WITH_SPECIAL ? specials
                                                   : search->reach->pieces);
}

static void
add_action (GwReachSearch *search, const GwAction *action, const GwCells *cells, bool turned, int partner,
            bool secondhand)
{
  const GwPlan *plan = search->plan;
  GwReach *reach = search->reach;
  if (!gw_cells_any (*cells))
    return;
  reach->blasted |= *cells;
  for (const GwPlannedBlast *planned = action->blasts; planned < action->blasts + action->count; planned++) {
    const GwBlastEffect *effect = planned->effect;
    int kind = planned->what == GW_WHAT_PARTNER ? partner : planned->what;
    /* A lit special may have fallen anywhere, and may be either one of a combination. */
    GwCells origins = effect->later ? plan->flow.floor : *cells;
    GwCells area = effect->deed == GW_BLAST_FLY
                       ? plan->flow.floor
                       : area_from (search, planned, origins, turned)
                             | (effect->later ? area_from (search, planned, origins, !turned) : GW_NO_CELLS);
    reach->blasted |= effect->later ? origins : GW_NO_CELLS;
    search->lights |= effect->later;
    area &= effect->deed == GW_BLAST_FIRE ? reach->pieces & reach->open : ~GW_NO_CELLS;
    reach->blasted |= area;
    if (effect->deed == GW_BLAST_HIT && effect->hits_beside)
      search->ruled[__builtin_ctz (GW_BY_BESIDE)] |= gw_flow_neighbors (&plan->flow, area);
    if (kind >= 0 && (!secondhand || effect->later))
      search->secondhand[kind] |= area;
  }
}

/* The cells around which two specials can combine. */
static inline GwCells
meetings (const GwReachSearch *search, GwSpecial one, GwSpecial other)
{
  const GwReach *reach = search->reach;
  GwCells ones = reach->specials[one] & reach->open, others = reach->specials[other] & reach->open, any = GW_NO_CELLS;
  if (!gw_cells_any (ones) || !gw_cells_any (others)
      || (gw_special_kind (one) == gw_special_kind (other) && search->supply[gw_special_kind (one)] < 2))
    return GW_NO_CELLS;
  if (!gw_level_has (search->plan->level, GW_HAS_GROUPS))
    return (ones & gw_flow_neighbors (&search->plan->flow, others))
           | (others & gw_flow_neighbors (&search->plan->flow, ones));

  /* Other specials can link the two, and be the one that is tapped. */
  for (GwSpecial special = GW_ROW_LINE; special < GW_N_SPECIALS; special++)
    any |= reach->specials[special] & reach->open;
  return any & gw_flow_neighbors (&search->plan->flow, any);
}

static void
combine (GwReachSearch *search, GwSpecial one, GwSpecial other)
{
  const GwSpecialPlan *plan = &search->plan->specials;
  GwPairEntry pairing = plan->pairs[gw_special_kind (one)][gw_special_kind (other)];
  GwCells cells = pairing.action && !pairing.reversed ? meetings (search, one, other) : GW_NO_CELLS;
  if (!gw_cells_any (cells))
    return;
  search->reach->pairs[gw_special_kind (one)] |= 1U << gw_special_kind (other);
  add_action (search, &plan->combinations[pairing.action - 1], &cells,
              (one > GW_COLUMN_LINE ? other : one) == GW_COLUMN_LINE, gw_special_kind (other), false);
  if (plan->combinations[pairing.action - 1].fires_partner)
    add_action (search, &plan->alone[gw_special_kind (other)], &cells, other == GW_COLUMN_LINE, GW_NO_SPECIAL, false);
}

/* Where a special can be when something fires it. */
static inline GwCells
firing_cells (const GwReachSearch *search, GwSpecial special)
{
  const GwPlan *plan = search->plan;
  const GwReach *reach = search->reach;
  GwCells cells = reach->specials[special] & reach->open, fired = GW_NO_CELLS;
  GwCells beside_pieces = gw_flow_neighbors (&plan->flow, reach->pieces & reach->open);
  bool swaps = plan->moves.drag == GW_DRAG_TO_NEIGHBOR;
  const GwCells by_fuse[GW_N_FUSES] = {
    [GW_FIRED_BY_MATCH] = reach->matched,
    [GW_FIRED_BY_BLAST] = reach->blasted,
    [GW_FIRED_BY_COLOR_SWAP] = !swaps                                 ? ~GW_NO_CELLS
                               : gw_cells_any (cells & beside_pieces) ? reach->pieces
                                                                      : GW_NO_CELLS,
    [GW_FIRED_BY_SWAP] = ~GW_NO_CELLS,
    [GW_FIRED_BY_TAP] = ~GW_NO_CELLS,
  };
  for (GwFuse fuse = 0; fuse < GW_N_FUSES; fuse++)
    fired |= plan->specials.fired_by[fuse] >> gw_special_kind (special) & 1 ? by_fuse[fuse] : GW_NO_CELLS;
  return cells & fired;
}

void
gw_search_blast (GwReachSearch *search)
{
  const GwPlan *plan = search->plan;
  for (GwSpecial one = GW_ROW_LINE; one < GW_N_SPECIALS; one++) {
    if (!gw_cells_any (search->reach->specials[one]))
      continue;
    GwCells cells = firing_cells (search, one);
    add_action (search, &plan->specials.alone[gw_special_kind (one)], &cells, one == GW_COLUMN_LINE, GW_NO_SPECIAL,
                false);
    for (GwSpecial other = GW_ROW_LINE; other < GW_N_SPECIALS && gw_level_has (plan->level, GW_HAS_COMBINATIONS);
         other++)
      combine (search, one, other);
  }
  for (int kind = 0; kind < GW_N_SPECIAL_KINDS; kind++)
    for (int turned = 0; turned <= (kind == GW_KIND_LINE); turned++)
      add_action (search, &plan->specials.alone[kind], &search->secondhand[kind], turned, GW_NO_SPECIAL, true);
  search->reach->blasted &= plan->flow.floor;
}
