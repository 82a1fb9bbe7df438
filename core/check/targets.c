/* Whether enough of each target can exist, and be hit, however long a game lasts. */
#include <glib/gi18n-lib.h>

#include "check/bounds.h"
#include "check/checks.h"
#include "finding/phrase.h"

char *
gw_objective_pointer (const GwObjective *objective)
{
  return g_strdup_printf ("/objectives/%d", objective->origin - 1);
}

static const char *
mend_for_shortage (const GwPlan *plan, const GwObjective *objective, gint64 exists)
{
  const GwCatalog *catalog = &plan->catalog;
  if (objective->target >= GW_TARGET_OBSTACLE
      && catalog->kinds[objective->target - GW_TARGET_OBSTACLE].sort == GW_SORT_COLLECTIBLE)
    return _ ("paint more of an obstacle that yields it, or lower the count");
  if (objective->type == GW_CLEAR)
    return _ ("paint some on the board, or remove the objective");
  if (objective->target >= GW_TARGET_OBSTACLE && exists > 0
      && catalog->kinds[objective->target - GW_TARGET_OBSTACLE].class == GW_SPREADER)
    return _ ("it never grows; raise its “cap” in “spread”, or lower the count");
  if (objective->target >= GW_TARGET_OBSTACLE)
    return exists ? _ ("lower the count, or paint more; one counts when its last hit goes")
                  : _ ("paint some on the board, or collect something else");
  if (objective->target >= GW_TARGET_SPECIAL)
    return _ ("allow it in the option “specials” and leave room to earn it, let a spawner drop it, or lower the count");
  if (plan->colors.weight[objective->target] > 0)
    return _ ("no more pieces of this color enter the board; let some enter, or ask for less");
  return exists ? _ ("this color never drops; give it a drop weight, or ask for less")
                : _ ("this color never drops; give it a drop weight, or collect another");
}

GW_EXPLANATION (TARGET_SHORT) = {
  .title = N_ ("An objective asks for more than there is"),
  .meaning = N_ ("The board and all that can drop in or spread do not add up to the objective’s count, or the "
                 "obstacle to clear is not in the level."),
  .why = N_ ("The objective can never be met, or means nothing."),
  .example = N_ ("The board has eight blocks of ice."),
  .mend = N_ ("Lower the count, or place or drop more of the target."),
  .snippet = "{ \"type\": \"collect\", \"target\": \"ice\", \"count\": 10 }",
};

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
  gw_finding_set_help (finding, "%s", mend_for_shortage (check->plan, objective, exists));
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
  else if (obstacle && obstacle->hit_colors && !(obstacle->hit_colors & reach->colors))
    gw_finding_set_help (
        finding, _ ("only matches of some colors hit this obstacle, and the level has none of them; let one drop"));
  else if (obstacle && obstacle->hit_by == GW_BY_BLAST)
    gw_finding_set_help (finding, _ ("only a blast breaks it, and none can reach %s; allow specials, or place one"),
                         names);
  else
    gw_finding_set_help (finding, _ ("no match or blast can reach %s; open a path there, or move the target"), names);
}

GW_EXPLANATION (TARGET_UNREACHABLE) = {
  .title = N_ ("Targets can never be hit"),
  .meaning = N_ ("There are enough targets, but too few can be reached by a match or a blast, even if everything "
                 "breakable is broken and every drop is lucky."),
  .why = N_ ("No player can win. This is proved from the rules, not estimated by a bot."),
  .example = N_ ("The jelly at A1 is walled in, and the level has no specials."),
  .mend = N_ ("Open a way to the listed cells, move the targets, or allow a special whose blast gets there."),
  .snippet = "\"terrain\": [\".  #  .  .\",\n"
             "            \"#  #  .  .\"],\n"
             "\"under\":   [\"J1 .  .  .\",\n"
             "            \".  .  .  .\"]",
};

GW_EXPLANATION (TARGET_NEEDS_SPECIAL) = {
  .title = N_ ("Targets can only be hit by a blast"),
  .meaning = N_ ("No match can ever touch these cells, but a special’s blast can."),
  .why = N_ ("This is often the point of the level. If it is not, the level is much harder than it looks."),
  .example = N_ ("Jelly lies on an island of one cell, in line with the rest of the board."),
  .mend = N_ ("If it is intended, leave it or ignore it for this level. Otherwise make room there for three in a row."),
};

static void
check_target (const GwCheck *check, const GwReach *reach, const GwObjective *objective)
{
  const GwPlan *plan = check->plan;
  GwSupply supply = gw_supply_of_target (&(GwSpan){ plan, reach, GW_ENDLESS }, objective);
  gboolean permanent = objective->target >= GW_TARGET_OBSTACLE
                       && plan->catalog.kinds[objective->target - GW_TARGET_OBSTACLE].permanent;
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
