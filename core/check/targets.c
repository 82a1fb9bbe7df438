/* Whether enough of each target can exist, and be hit. Every count here is an upper bound. */
#include <glib/gi18n-lib.h>

#include "check/checks.h"
#include "engine/ruleset.h"
#include "finding/phrase.h"

#define ENDLESS ((gint64) 1 << 40)

typedef struct {
  gint64 exists, hittable, without_blast;
  GwCells out_of_reach; /* where those that cannot be hit start */
  GwCells needs_blast;
} Supply;

/* The cells from which a target can come to be hit. */
typedef struct {
  GwCells hit, gently;
} Origins;

char *
gw_objective_pointer (const GwObjective *objective)
{
  return g_strdup_printf ("/objectives/%d", objective->origin - 1);
}

static void
add_supply (Supply *supply, const Origins *origins, int cell, gint64 count)
{
  if (count == 0)
    return;
  supply->exists += count;
  if (!gw_cells_has (&origins->hit, cell)) {
    gw_cells_add (&supply->out_of_reach, cell);
    return;
  }
  supply->hittable += count;
  if (gw_cells_has (&origins->gently, cell))
    supply->without_blast += count;
  else
    gw_cells_add (&supply->needs_blast, cell);
}

static void
add_spawned (Supply *supply, const GwPlan *plan, const GwReach *reach, const Origins *origins, int target, gint64 each)
{
  for (const GwSource *source = plan->sources; source < plan->sources + plan->n_sources; source++) {
    gint64 count = gw_source_drops_forever (source, target)
                       ? ENDLESS
                       : MIN (gw_source_count_queued (source, target) * each, ENDLESS);
    /* A spawner whose cell is never free has its supply, and none of it can be had. */
    add_supply (supply, gw_cells_has (&reach->vacated, source->cell) ? origins : &(Origins){ 0 }, source->cell, count);
  }
}

static void
widen (const GwPlan *plan, const GwReach *reach, Origins *origins)
{
  gw_reach_trace_back (reach, plan, &origins->hit);
  gw_reach_trace_back (reach, plan, &origins->gently);
}

static void
grow_within (const GwPlan *plan, GwCells *cells, const GwCells *within)
{
  for (GwCells front = *cells; gw_cells_any (front); *cells |= front)
    front = gw_flow_neighbors (&plan->flow, front) & *within & ~*cells;
}

static void count_obstacles (Supply *supply, const GwPlan *plan, const GwReach *reach, const GwObjective *objective);

static gint64
times (gint64 count, gint64 each)
{
  return count >= ENDLESS || (count > 0 && each >= ENDLESS) ? ENDLESS : MIN (count * each, ENDLESS);
}

/* What other obstacles yield or become. Whether a blast is needed for those is not followed up. */
static void
add_given (Supply *supply, const GwPlan *plan, const GwReach *reach, int kind, gboolean grows)
{
  for (int giver = 0; giver < plan->catalog.n_kinds; giver++) {
    const GwObstacle *obstacle = &plan->catalog.kinds[giver];
    gboolean yields = plan->yields[giver] == kind;
    if (!yields && (plan->becomes[giver] != kind || obstacle->permanent))
      continue;

    Supply given = { 0 };
    count_obstacles (&given, plan, reach, &(GwObjective){ GW_COLLECT, GW_TARGET_OBSTACLE + giver });
    gint64 each = grows || obstacle->permanent ? ENDLESS : yields ? obstacle->most_hits : obstacle->large ? 4 : 1;
    gint64 hittable = yields || gw_cells_any (reach->hit[kind]) ? times (given.hittable, each) : 0;
    supply->exists += times (given.exists, each);
    supply->hittable += hittable;
    supply->without_blast += hittable;
    supply->out_of_reach |= given.out_of_reach | (hittable == 0 ? reach->hit[giver] : GW_NO_CELLS);
  }
}

static void
count_obstacles (Supply *supply, const GwPlan *plan, const GwReach *reach, const GwObjective *objective)
{
  int kind = objective->target - GW_TARGET_OBSTACLE;
  const GwObstacle *obstacle = &plan->catalog.kinds[kind];
  Origins origins = { reach->hit[kind], reach->hit_without_blast[kind] };

  /* What grows out of a spreader can be collected in its place, without end. */
  gboolean grows = obstacle->class == GW_SPREADER && objective->type == GW_COLLECT;
  if (grows) {
    grow_within (plan, &origins.hit, &reach->obstacles[kind]);
    grow_within (plan, &origins.gently, &reach->obstacles[kind]);
  }
  if (obstacle->falls)
    widen (plan, reach, &origins);

  GwCells placed;
  gw_level_find_target (plan->level, objective->target, &placed);
  if (obstacle->large && objective->type == GW_COLLECT)
    placed &= plan->corners;
  gw_cells_foreach (cell, placed)
    add_supply (supply, &origins, cell, grows ? ENDLESS : 1);

  /* To clear them, only those on the board have to go; the others need never come. */
  Supply spawned = { 0 };
  add_spawned (objective->type == GW_COLLECT ? supply : &spawned, plan, reach, &origins, objective->target,
               grows ? ENDLESS : 1);
  /* Alone, an objective to clear what others have yet to become would be met before the first move. */
  if (objective->type == GW_COLLECT || plan->level->n_objectives > 1)
    add_given (objective->type == GW_COLLECT ? supply : &spawned, plan, reach, kind, grows);
  supply->exists += spawned.exists;
}

static Origins
piece_origins (const GwPlan *plan, const GwReach *reach, gboolean swapped_away)
{
  Origins origins = { reach->open & (reach->matched | reach->blasted), reach->open & reach->matched };
  if (swapped_away)
    origins.gently = origins.hit;
  widen (plan, reach, &origins);
  return origins;
}

static void
count_specials (Supply *supply, const GwPlan *plan, const GwReach *reach, int target)
{
  if (reach->earned >> (target - GW_TARGET_SPECIAL) & 1) {
    supply->exists = supply->hittable = supply->without_blast = ENDLESS;
    return;
  }

  GwCells placed;
  Origins origins = piece_origins (plan, reach, TRUE);
  gw_level_find_target (plan->level, target, &placed);
  gw_cells_foreach (cell, placed)
    add_supply (supply, &origins, cell, 1);
  add_spawned (supply, plan, reach, &origins, target, 1);
}

/* A special earned from a color is one more piece of it. Earning one uses up four pieces at least, or for each that is
 * covered a hit of its cover. */
static gint64
earned_on_top (const GwPlan *plan, const GwReach *reach, const GwCells *may_have_color, gint64 pieces)
{
  if (pieces == 0 || !(reach->earned & ~(1U << GW_KIND_RAINBOW)))
    return 0;

  gint64 units = pieces;
  gw_cells_foreach (cell, *may_have_color) {
    GwThing cover = plan->drawn.over[cell];
    if (cover != GW_NOTHING)
      units += plan->catalog.kinds[gw_thing_kind (cover)].hit_by & GW_BY_MATCH
                       && !(plan->unusual >> gw_thing_kind (cover) & 1)
                   ? gw_thing_hits (cover)
                   : ENDLESS;
  }
  return (units - 1) / (reach->earned & (1U << GW_KIND_LINE | 1U << GW_KIND_HOMING) ? 3 : 4);
}

static void
count_color (Supply *supply, const GwPlan *plan, const GwReach *reach, GwColor color)
{
  gboolean in_drops = plan->colors.weight[color] > 0,
           shuffles = gw_level_has (plan->level, GW_HAS_SHUFFLES) && plan->level->options.on_stuck == GW_STUCK_SHUFFLE;
  Origins origins = piece_origins (plan, reach, FALSE), shuffled = origins;
  if (shuffles && gw_cells_any (origins.hit))
    shuffled.hit |= reach->open;
  if (shuffles && gw_cells_any (origins.gently))
    shuffled.gently |= reach->open;

  GwCells may_have_color = GW_NO_CELLS;
  gw_cells_foreach (cell, plan->flow.floor) {
    GwThing thing = plan->drawn.things[cell];
    gboolean plain = gw_thing_special (thing) == GW_PLAIN;
    if (!gw_thing_is_piece (thing)
        || (gw_thing_color (thing) != color
            && !(in_drops && (gw_thing_color (thing) == GW_ANY_COLOR || (plain && shuffles)))))
      continue;
    gw_cells_add (&may_have_color, cell);
    add_supply (supply, plain ? &shuffled : &origins, cell, 1);
  }
  add_spawned (supply, plan, reach, &shuffled, color, 1);

  /* The opening and failed shuffles deal the level's colors, whatever a spawner drops. */
  if (in_drops)
    gw_cells_foreach (cell, plan->spawner_cells & reach->vacated)
      add_supply (supply, &shuffled, cell, ENDLESS);

  gint64 more = earned_on_top (plan, reach, &may_have_color, supply->exists);
  supply->exists += more;
  if (supply->hittable > 0)
    supply->hittable += more;
  supply->without_blast = supply->hittable;
}

static const char *
mend_for_shortage (const GwCatalog *catalog, const GwObjective *objective, gint64 exists)
{
  if (objective->target >= GW_TARGET_OBSTACLE
      && catalog->kinds[objective->target - GW_TARGET_OBSTACLE].sort == GW_SORT_COLLECTIBLE)
    return _ ("paint more of an obstacle that yields it, or lower the count");
  if (objective->type == GW_CLEAR)
    return _ ("paint some on the board, or remove the objective");
  if (objective->target >= GW_TARGET_OBSTACLE)
    return exists ? _ ("lower the count, or paint more; one counts when its last hit goes")
                  : _ ("paint some on the board, or collect something else");
  if (objective->target >= GW_TARGET_SPECIAL)
    return _ ("allow it in the option “specials” and leave room to earn it, let a spawner drop it, or lower the count");
  return exists ? _ ("this color never drops; give it a drop weight, or ask for less")
                : _ ("this color never drops; give it a drop weight, or collect another");
}

static void
report_shortage (const GwCheck *check, const GwObjective *objective, gint64 exists)
{
  g_autofree char *pointer = gw_objective_pointer (objective),
                  *wish = gw_phrase_objective (&check->plan->catalog, objective);
  GwFinding *finding
      = exists == 0
            ? gw_document_report (check->document, check->findings, GW_CODE_TARGET_SHORT, pointer,
                                  _ ("the objective is to %s, but the level has none"), wish)
            : gw_document_report (check->document, check->findings, GW_CODE_TARGET_SHORT, pointer,
                                  _ ("the objective is to %s, but no more than %d can ever exist"), wish, (int) exists);
  gw_finding_set_help (finding, "%s", mend_for_shortage (&check->plan->catalog, objective, exists));
  finding->suggestion = exists > 0 ? g_strdup_printf ("%d", (int) exists) : NULL;
}

static GwLayer
layer_of (const GwPlan *plan, int target)
{
  return target >= GW_TARGET_OBSTACLE ? plan->catalog.kinds[target - GW_TARGET_OBSTACLE].layer : GW_LAYER_PIECES;
}

static void
explain_unreachable (GwFinding *finding, const GwPlan *plan, const GwReach *reach, int target, const GwCells *cells)
{
  g_autofree char *names = gw_phrase_cells (cells);
  const GwObstacle *obstacle = target >= GW_TARGET_OBSTACLE ? &plan->catalog.kinds[target - GW_TARGET_OBSTACLE] : NULL;
  gboolean buried = layer_of (plan, target) != GW_LAYER_OVER;
  gw_cells_foreach (cell, *cells)
    buried &= !gw_cells_has (&reach->open, cell)
              && (plan->drawn.over[cell] != GW_NOTHING || layer_of (plan, target) == GW_LAYER_UNDER);

  if (obstacle && obstacle->permanent)
    gw_finding_set_help (finding,
                         _ ("this obstacle is permanent; collect what it yields, or choose another objective"));
  else if (buried)
    gw_finding_set_help (
        finding, _ ("what lies on top at %s can never be broken; remove that, or let a match or blast reach it"),
        names);
  else if (obstacle && obstacle->sort == GW_SORT_OBSTACLE && obstacle->hit_by == 0)
    gw_finding_set_help (finding,
                         _ ("nothing can hit this obstacle; give it a cause in “hit_by”, or choose another objective"));
  else if (obstacle && obstacle->hit_by == GW_BY_BLAST)
    gw_finding_set_help (finding, _ ("only a blast breaks it, and none can reach %s; allow specials, or place one"),
                         names);
  else
    gw_finding_set_help (finding, _ ("no match or blast can reach %s; open a path there, or move the target"), names);
}

static void
check_target (const GwCheck *check, const GwReach *reach, const GwObjective *objective)
{
  const GwPlan *plan = check->plan;
  Supply supply = { 0 };
  if (objective->target >= GW_TARGET_OBSTACLE)
    count_obstacles (&supply, plan, reach, objective);
  else if (objective->target >= GW_TARGET_SPECIAL)
    count_specials (&supply, plan, reach, objective->target);
  else
    count_color (&supply, plan, reach, objective->target);

  gboolean permanent = objective->target >= GW_TARGET_OBSTACLE
                       && plan->catalog.kinds[objective->target - GW_TARGET_OBSTACLE].permanent;
  if (permanent) {
    supply.hittable = 0;
    gw_level_find_target (plan->level, objective->target, &supply.out_of_reach);
  }

  gint64 needed
      = objective->type == GW_CLEAR ? gw_level_count_target (plan->level, objective->target) : objective->count;
  g_autofree char *pointer = gw_objective_pointer (objective);
  const char *name = gw_phrase_target (&plan->catalog, objective->target);

  if (supply.exists < MAX (needed, 1)) {
    report_shortage (check, objective, supply.exists);
  } else if (supply.hittable < needed) {
    int count = gw_cells_count (supply.out_of_reach);
    g_autofree char *wish = gw_phrase_objective (&plan->catalog, objective);
    GwFinding *finding
        = permanent ? gw_document_report (check->document, check->findings, GW_CODE_TARGET_UNREACHABLE, pointer,
                                          _ ("the objective is to %s, but it never breaks"), wish)
          : objective->type == GW_CLEAR
              ? gw_document_report (
                  check->document, check->findings, GW_CODE_TARGET_UNREACHABLE, pointer,
                  g_dngettext (GETTEXT_PACKAGE, "%d %s cell can never be hit", "%d %s cells can never be hit", count),
                  count, name)
              : gw_document_report (check->document, check->findings, GW_CODE_TARGET_UNREACHABLE, pointer,
                                    _ ("the objective is to %s, but no more than %d can ever be hit"), wish,
                                    (int) supply.hittable);
    explain_unreachable (finding, plan, reach, objective->target, &supply.out_of_reach);
    gw_document_mark_cells (check->document, finding, layer_of (plan, objective->target), &supply.out_of_reach);
  } else if (supply.without_blast < needed) {
    int count = gw_cells_count (supply.needs_blast);
    GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_TARGET_NEEDS_SPECIAL, pointer,
                                             g_dngettext (GETTEXT_PACKAGE, "%d %s cell can be hit only by a blast",
                                                          "%d %s cells can be hit only by a blast", count),
                                             count, name);
    g_autofree char *names = gw_phrase_cells (&supply.needs_blast);
    gw_finding_set_help (finding, _ ("nothing is wrong if players are meant to need a special for %s"), names);
    gw_document_mark_cells (check->document, finding, layer_of (plan, objective->target), &supply.needs_blast);
  }
}

void
gw_check_targets (const GwCheck *check, const GwReach *reach)
{
  const GwLevel *level = check->plan->level;
  for (const GwObjective *objective = level->objectives; objective < level->objectives + level->n_objectives;
       objective++)
    if (((objective->type == GW_COLLECT && objective->count > 0) || objective->type == GW_CLEAR)
        && objective->target != GW_NO_TARGET
        && gw_objective_suits (&check->plan->catalog, objective->type, objective->target))
      check_target (check, reach, objective);
}
