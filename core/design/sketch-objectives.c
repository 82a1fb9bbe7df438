#include "design/sketch.h"
#include "design/usage.h"

/* Returns whether the level has it now. */
static gboolean
add_objective (GwLevel *level, GwObjective objective, int most)
{
  for (int i = 0; i < level->n_objectives; i++)
    if (level->objectives[i].target == objective.target && level->objectives[i].type == objective.type)
      return TRUE;
  if (level->n_objectives >= most)
    return FALSE;
  level->objectives[level->n_objectives++] = objective;
  return TRUE;
}

static int
any_color (const GwSketch *sketch)
{
  int chosen = GW_RED, seen = 0;
  for (GwColor color = 0; color < GW_N_COLORS; color++)
    if (sketch->level->drops.weight[color] > 0 && gw_rand_between (sketch->rand, 0, seen++) == 0)
      chosen = (int) color;
  return chosen;
}

/* What lies beneath the pieces is in nobody's way, and matters only as an objective. FALSE if there are too many. */
static gboolean
choose_needed_objectives (GwSketch *sketch, const GwDraftBrief *brief, int most)
{
  GwLevel *level = sketch->level;
  gboolean has_room = TRUE;
  gw_kinds_foreach (kind, sketch->with.obstacles) {
    const GwObstacle *row = &sketch->catalog->kinds[kind];
    GwObjective goals[2];
    /* A designer who names one more for a painted board will have it. */
    int allowed = brief->fills && brief->with.obstacles >> kind & 1 ? GW_MAX_OBJECTIVES : most;
    if ((row->layer == GW_LAYER_UNDER || row->layer == GW_LAYER_BURIED || row->sort == GW_SORT_ITEM)
        && gw_usage_goals (sketch->catalog, kind, 0, goals) > 0)
      has_room &= add_objective (level, goals[0], allowed);
  }
  if (sketch->with.others >> GW_MECHANIC_ITEMS & 1 && level->items.every > 0)
    has_room &= add_objective (level, (GwObjective){ GW_TRANSPORT, GW_NO_TARGET, 1 },
                               brief->fills ? GW_MAX_OBJECTIVES : most);
  for (int i = 0; i < brief->n_wanted; i++)
    has_room &= add_objective (level, brief->wanted[i], most);
  return has_room;
}

static void
choose_further_objectives (GwSketch *sketch, guint64 dropping, int most)
{
  GwLevel *level = sketch->level;
  GwObjective goals[GW_MAX_KINDS][2];
  int n_goals[GW_MAX_KINDS] = { 0 }, order[GW_MAX_KINDS], n_kinds = 0;
  gw_kinds_foreach (kind, sketch->with.obstacles) {
    n_goals[kind] = gw_usage_goals (sketch->catalog, kind, dropping, goals[kind]);
    int place = gw_rand_between (sketch->rand, 0, n_kinds);
    memmove (order + place + 1, order + place, (n_kinds++ - place) * sizeof *order);
    order[place] = kind;
  }
  for (int rank = 0; rank < 2; rank++)
    for (int i = 0; i < n_kinds; i++)
      if (rank < n_goals[order[i]] && (level->n_objectives == 0 || rank > 0 || gw_rand_chance (sketch->rand, 0.7)))
        add_objective (level, goals[order[i]][rank], most);
  if (level->n_objectives == 0 || (level->n_objectives == 1 && gw_rand_chance (sketch->rand, n_kinds > 0 ? 0.15 : 0.5)))
    add_objective (level, (GwObjective){ GW_COLLECT, any_color (sketch), 1 }, most);
  if (n_kinds == 0 && gw_rand_chance (sketch->rand, 0.4))
    add_objective (level, (GwObjective){ GW_COLLECT, any_color (sketch), 1 }, most);
}

gboolean
gw_sketch_choose_objectives (GwSketch *sketch, const GwDraftBrief *brief, guint64 dropping, int most)
{
  if (!choose_needed_objectives (sketch, brief, most))
    return FALSE;
  choose_further_objectives (sketch, dropping, most);
  return TRUE;
}

void
gw_sketch_range_counts (GwSketch *sketch)
{
  const GwLevel *level = sketch->level;
  int moves = MAX (level->budget.amount / (level->budget.unit == GW_BUDGET_SECONDS ? 3 : 1), 4);
  for (int i = 0; i < level->n_objectives; i++) {
    const GwObjective *objective = &level->objectives[i];
    if (objective->count == 0 || objective->type == GW_CLEAR || objective->type == GW_COVER)
      continue;
    sketch->counts[i] = objective->type == GW_SCORE             ? (GwRange){ 50 * moves, 5000 * moves }
                        : objective->type != GW_COLLECT         ? (GwRange){ 1, moves / 2 }
                        : objective->target < GW_TARGET_SPECIAL ? (GwRange){ moves / 3 + 2, 8 * moves }
                                                                : (GwRange){ 2, 3 * moves };
  }
}
