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

gboolean
gw_is_spawned_by_rule (const GwLevel *level, const GwObjective *objective)
{
  for (int i = 0; i < level->n_spawn_rules; i++) {
    const GwSpawnRule *rule = &level->spawn_rules[i];
    if (objective->type == GW_TRANSPORT
            ? rule->what == gw_objective_item (objective)
            : gw_thing_is_target (rule->what, objective->target) || gw_thing_is_target (rule->mark, objective->target))
      return TRUE;
  }
  return FALSE;
}

/* Whether the level would earn it if its option `specials` allowed everything. */
static gboolean
set_earns (const GwPlan *plan, int kind)
{
  const GwSpecialRow *row
      = gw_special_set_find (gw_level_special_set (plan->level), gw_special_word (&plan->catalog, kind));
  if (gw_level_has (plan->level, GW_HAS_GROUPS))
    return row && kind < GW_N_BUILT_IN_KINDS && plan->level->options.groups[kind] > 0;
  return row && row->earned_by;
}

static const char *
mend_for_shortage (const GwPlan *plan, const GwObjective *objective, gint64 exists)
{
  const GwCatalog *catalog = &plan->catalog;
  if (objective->target >= GW_TARGET_OBSTACLE
      && catalog->kinds[objective->target - GW_TARGET_OBSTACLE].sort == GW_SORT_COLLECTIBLE)
    return _ ("paint more of an obstacle that yields it, or lower the count");
  if (gw_is_spawned_by_rule (plan->level, objective))
    return _ ("raise the “total” of the spawn rule, or ask for less");
  if (objective->type == GW_CLEAR || objective->type == GW_COVER)
    return _ ("paint some on the board, or remove the objective");
  if (objective->target >= GW_TARGET_OBSTACLE && exists > 0
      && catalog->kinds[objective->target - GW_TARGET_OBSTACLE].class == GW_SPREADER)
    return _ ("it never grows; raise its “cap” in “spread”, or lower the count");
  if (objective->target >= GW_TARGET_OBSTACLE)
    return exists ? _ ("lower the count, or paint more; one counts when its last hit goes")
                  : _ ("paint some on the board, or collect something else");
  if (objective->target >= GW_TARGET_SPECIAL && !set_earns (plan, objective->target - GW_TARGET_SPECIAL))
    return _ ("no group earns it in this level; place some, let a spawner drop it, or lower the count");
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
                  *wish = gw_phrase_level_objective (check->plan->level, &check->plan->catalog, objective);
  GwFinding *finding
      = exists == 0
            ? gw_document_report (check->document, check->findings, GW_CODE_TARGET_SHORT, pointer,
                                  _ ("the objective is to %s, but the level has none"), wish)
            : gw_document_report (check->document, check->findings, GW_CODE_TARGET_SHORT, pointer,
                                  _ ("the objective is to %s, but no more than %d can ever exist"), wish, (int) exists);
  gw_finding_set_help (finding, "%s", mend_for_shortage (check->plan, objective, exists));
  finding->suggestion = exists > 0 ? g_strdup_printf ("%d", (int) exists) : NULL;
}

static gboolean
lacks_colors (const GwPlan *plan, const GwReach *reach, const GwObstacle *obstacle, const GwCells *cells)
{
  GwThing thing = gw_cells_any (*cells) ? plan->drawn.layers[obstacle->layer][gw_cells_first (*cells)] : GW_NOTHING;
  unsigned colors = gw_thing_is_obstacle (thing) ? gw_thing_weakness (obstacle, thing).colors : obstacle->hit_colors;
  return colors && !(colors & reach->colors);
}

static void
explain_unreachable (GwFinding *finding, const GwCheck *check, const GwReach *reach, int target, const GwCells *cells)
{
  const GwPlan *plan = check->plan;
  g_autofree char *names = gw_phrase_cells (cells);
  const GwObstacle *obstacle = target >= GW_TARGET_OBSTACLE ? &plan->catalog.kinds[target - GW_TARGET_OBSTACLE] : NULL;
  gboolean buried = gw_target_layer (&plan->catalog, target) != GW_LAYER_OVER;
  gw_cells_foreach (cell, *cells)
    buried &= !gw_cells_has (&reach->open, cell)
              && (plan->drawn.over[cell] != GW_NOTHING || gw_target_layer (&plan->catalog, target) == GW_LAYER_UNDER);

  g_autofree char *by_rules
      = obstacle && !buried ? gw_explain_unbroken (check, reach, target - GW_TARGET_OBSTACLE, cells) : NULL;
  if (by_rules)
    gw_finding_set_help (finding, "%s", by_rules);
  else if (obstacle && obstacle->permanent)
    gw_finding_set_help (finding,
                         _ ("this obstacle is permanent; collect what it yields, or choose another objective"));
  else if (buried)
    gw_finding_set_help (
        finding, _ ("what lies on top at %s can never be broken; remove that, or let a match or blast reach it"),
        names);
  else if (obstacle && obstacle->sort == GW_SORT_OBSTACLE && gw_kind_causes (obstacle) == 0)
    gw_finding_set_help (finding,
                         _ ("nothing can hit this obstacle; give it a cause in “hit_by”, or choose another objective"));
  else if (obstacle && lacks_colors (plan, reach, obstacle, cells))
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
  const GwObstacle *obstacle
      = objective->target >= GW_TARGET_OBSTACLE ? &plan->catalog.kinds[objective->target - GW_TARGET_OBSTACLE] : NULL;
  gboolean unworn = obstacle && (obstacle->permanent || (plan->extended && gw_kind_causes (obstacle) == 0));
  gboolean permanent = unworn && supply.hittable == 0;
  gint64 needed
      = objective->type == GW_CLEAR ? gw_level_count_target (plan->level, objective->target) : objective->count;
  g_autofree char *pointer = gw_objective_pointer (objective);
  g_autofree char *name = gw_phrase_level_target (plan->level, &plan->catalog, objective->target);

  if (supply.exists < MAX (needed, 1)) {
    report_shortage (check, objective, supply.exists);
  } else if (supply.hittable < needed) {
    int count = gw_cells_count (supply.out_of_reach);
    g_autofree char *wish = gw_phrase_level_objective (plan->level, &plan->catalog, objective);
    GwFinding *finding
        = permanent ? gw_document_report (check->document, check->findings, GW_CODE_TARGET_UNREACHABLE, pointer,
                                          _ ("the objective is to %s, but it never breaks"), wish)
          : unworn && objective->type == GW_CLEAR
              ? gw_document_report (check->document, check->findings, GW_CODE_TARGET_UNREACHABLE, pointer,
                                    _ ("the objective is to %s, but some of it never breaks"), wish)
          : objective->type == GW_CLEAR
              ? gw_document_report (
                  check->document, check->findings, GW_CODE_TARGET_UNREACHABLE, pointer,
                  g_dngettext (GETTEXT_PACKAGE, "%d %s cell can never be hit", "%d %s cells can never be hit", count),
                  count, name)
              : gw_document_report (check->document, check->findings, GW_CODE_TARGET_UNREACHABLE, pointer,
                                    _ ("the objective is to %s, but no more than %d can ever be hit"), wish,
                                    (int) supply.hittable);
    explain_unreachable (finding, check, reach, objective->target, &supply.out_of_reach);
    gw_document_mark_cells (check->document, finding, gw_target_layer (&plan->catalog, objective->target),
                            &supply.out_of_reach);
  } else if (supply.without_blast < needed) {
    int count = gw_cells_count (supply.needs_blast);
    GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_TARGET_NEEDS_SPECIAL, pointer,
                                             g_dngettext (GETTEXT_PACKAGE, "%d %s cell can be hit only by a blast",
                                                          "%d %s cells can be hit only by a blast", count),
                                             count, name);
    g_autofree char *names = gw_phrase_cells (&supply.needs_blast);
    gw_finding_set_help (finding, _ ("nothing is wrong if players are meant to need a special for %s"), names);
    gw_document_mark_cells (check->document, finding, gw_target_layer (&plan->catalog, objective->target),
                            &supply.needs_blast);
  }
}

static void
check_cover (const GwCheck *check, const GwReach *reach, const GwObjective *objective)
{
  const GwPlan *plan = check->plan;
  GwCells bare = plan->flow.floor & ~reach->obstacles[objective->target - GW_TARGET_OBSTACLE];
  int count = gw_cells_count (bare);
  if (count == gw_cells_count (plan->flow.floor)) {
    report_shortage (check, objective, 0);
  } else if (count > 0) {
    g_autofree char *pointer = gw_objective_pointer (objective), *names = gw_phrase_cells (&bare);
    GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_TARGET_UNREACHABLE, pointer,
                                             g_dngettext (GETTEXT_PACKAGE, "%d cell can never be covered with %s",
                                                          "%d cells can never be covered with %s", count),
                                             count, gw_phrase_target (&plan->catalog, objective->target));
    gw_finding_set_help (
        finding, _ ("it cannot spread to %s; open a way there, paint it there from the start, or make that no floor"),
        names);
    gw_document_mark_cells (check->document, finding, GW_LAYER_UNDER, &bare);
  }
}

static gboolean
set_combines (const GwPlan *plan, const GwObjective *objective)
{
  for (int one = 0; one < GW_N_SPECIAL_KINDS; one++)
    for (int other = 0; other < GW_N_SPECIAL_KINDS; other++)
      if (plan->specials.pairs[one][other].action
          && gw_pair_is_wanted (&plan->specials, (int) (objective - plan->level->objectives), one, other))
        return TRUE;
  return FALSE;
}

static void
check_combining (const GwCheck *check, const GwReach *reach, const GwObjective *objective)
{
  /* A name that is no special's has a finding already. */
  for (int side = 0; side < 2; side++)
    if (*objective->pair[side] && gw_special_find (&check->plan->catalog, objective->pair[side]) == GW_NO_SPECIAL)
      return;
  gint64 most = gw_most_toward (&(GwSpan){ check->plan, reach, GW_ENDLESS }, objective);
  if (most >= objective->count)
    return;
  g_autofree char *pointer = gw_objective_pointer (objective),
                  *wish = gw_phrase_level_objective (check->plan->level, &check->plan->catalog, objective);
  GwFinding *finding
      = most == 0 ? gw_document_report (check->document, check->findings, GW_CODE_TARGET_SHORT, pointer,
                                        _ ("the objective is to %s, but that can never happen"), wish)
                  : gw_document_report (check->document, check->findings, GW_CODE_TARGET_SHORT, pointer,
                                        _ ("the objective is to %s, but there are specials for no more than %d"), wish,
                                        (int) most);
  if (!set_combines (check->plan, objective))
    gw_finding_set_help (finding, _ ("the level’s set of specials has no such combination; add one to its "
                                     "“combinations”, or ask for another pair"));
  else if (most == 0)
    gw_finding_set_help (finding, _ ("the two never meet; allow them in the option “specials” and leave room to earn "
                                     "them, or place or drop them"));
  else
    gw_finding_set_help (
        finding,
        _ ("each combination uses up two specials; place or drop more, let them be earned, or lower the count"));
}

void
gw_check_targets (const GwCheck *check, const GwReach *reach)
{
  const GwLevel *level = check->plan->level;
  for (const GwObjective *objective = level->objectives; objective < level->objectives + level->n_objectives;
       objective++) {
    if (objective->type == GW_COMBINE)
      check_combining (check, reach, objective);
    if (objective->target == GW_NO_TARGET || objective->type == GW_NO_OBJECTIVE
        || !gw_objective_suits (&check->plan->catalog, objective->type, objective->target))
      continue;
    if (objective->type == GW_COVER)
      check_cover (check, reach, objective);
    else if ((objective->type == GW_COLLECT && objective->count > 0) || objective->type == GW_CLEAR)
      check_target (check, reach, objective);
  }
  gw_check_stuck_obstacles (check, reach);
}
