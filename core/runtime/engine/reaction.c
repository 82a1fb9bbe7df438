/* Which rules fire, for what and in which order, and whether their conditions hold. */
#include "engine/reaction.h"

void
gw_reaction_break (GwReaction *reaction, GwLayer layer, const GwCells *block, GwImpact impact)
{
  GwGame *game = reaction->game;
  const GwCatalog *catalog = &game->plan->catalog;
  int corner = gw_cells_first (*block);
  GwThing thing = gw_game_at (game, layer, corner);
  int kind = gw_thing_kind (thing), next = game->plan->becomes[kind];
  bool stays = next != GW_NO_KIND && (layer != GW_LAYER_MARKS || gw_thing_is_piece (game->board.things[corner]));

  game->collected[GW_TARGET_OBSTACLE + kind] += game->begun;
  gw_reaction_note (reaction, GW_ON_BROKEN, layer, corner, gw_thing_with_hits (thing, 0), impact);
  gw_cells_foreach (cell, *block)
    gw_game_set (game, (GwEvent){ GW_EVENT_HIT, layer, cell, cell, .collects = cell == corner },
                 stays ? gw_catalog_thing (catalog, next, catalog->kinds[next].most_hits) : GW_NOTHING,
                 reaction->script);
}

static int
count_on_board (const GwGame *game, int target)
{
  GwCells cells;
  gw_game_find (game, target, &cells);
  return gw_cells_count (cells);
}

static bool
is_needed (const GwGame *game, int target)
{
  const GwLevel *level = game->plan->level;
  for (int i = 0; i < level->n_objectives; i++) {
    const GwObjective *objective = &level->objectives[i];
    if (objective->target == target && objective->type != GW_CLEAR
        && gw_game_remaining (game, i) > (objective->type == GW_COVER ? 0 : count_on_board (game, target)))
      return true;
  }
  return false;
}

static bool
holds (GwReaction *reaction, const GwSubject *subject, const GwCondition *condition, const GwPlannedClause *clause)
{
  GwGame *game = reaction->game;
  GwCells cells;
  unsigned own_colors = gw_thing_own (subject->thing, GW_OWN_COLORS);
  int number = 0;
  switch (condition->test) {
  case GW_IF_CELLS:
    gw_area_find (reaction, subject, clause, GW_N_LAYERS, &cells);
    number = gw_cells_count (cells);
    break;
  case GW_IF_HITS:
    number = gw_thing_hits (subject->thing);
    break;
  case GW_IF_COUNT:
    number = gw_thing_own (subject->thing, GW_OWN_COUNT);
    break;
  case GW_IF_STAGE:
    number = 1 + gw_thing_stage (&game->plan->catalog.kinds[subject->kind], subject->thing);
    break;
  case GW_IF_COLORS:
    number = gw_count_bits (own_colors);
    break;
  case GW_IF_EVERY:
    return game->moves % condition->moves == 0;
  case GW_IF_UNHIT:
    return gw_thing_own (subject->thing, GW_OWN_SORE) <= GW_MAX_UNHIT - condition->moves;
  case GW_IF_CHANCE:
    gw_script_note (reaction->script, GW_NOTE_CHOICE, 0);
    return (int) gw_random_below (gw_game_draw (game, GW_STREAM_RULES), 100) < condition->percent;
  case GW_IF_COLOR:
    return subject->impact.colors & (condition->colors ? condition->colors : own_colors);
  case GW_IF_NEEDED:
    return is_needed (game, clause->what);
  }
  return gw_condition_admits (condition, number);
}

static void
look_again (const GwGame *game, GwSubject *subject)
{
  GwThing now = gw_game_at (game, subject->layer, gw_cells_first (subject->cells));
  if (gw_thing_is_obstacle (now) && gw_thing_kind (now) == subject->kind)
    subject->thing = now;
}

static void
try_rule (GwReaction *reaction, const GwPlannedRule *planned, GwSubject *subject)
{
  GwGame *game = reaction->game;
  const GwRule *rule = planned->rule;
  if (++game->extras.steps > GW_MAX_RULE_STEPS)
    return;
  look_again (game, subject);
  for (int i = 0; i < rule->n_conditions; i++)
    if (!holds (reaction, subject, &rule->conditions[i], &planned->conditions[i]))
      return;

  gw_script_note (reaction->script, GW_NOTE_RULE, (int) (planned - game->plan->kind_rules));
  int roll
      = planned->total_weight ? (int) gw_random_below (gw_game_draw (game, GW_STREAM_RULES), planned->total_weight) : 0;
  for (int i = 0; i < rule->n_effects; i++) {
    const GwEffect *effect = &rule->effects[i];
    if (effect->weight == 0 || (roll >= 0 && roll < effect->weight)) {
      gw_effect_act (reaction, subject, effect, &planned->effects[i]);
      look_again (game, subject);
    }
    roll -= effect->weight;
  }
}

/* `news` says how many of each target this round is for. */
static void
try_for_collected (GwReaction *reaction, const GwPlannedRule *planned, GwSubject *subject, const int *news)
{
  unsigned own = gw_thing_own (subject->thing, GW_OWN_COLORS);
  int first = planned->of == GW_NO_TARGET ? 0 : planned->of,
      end = planned->of == GW_NO_TARGET ? GW_N_COLORS : first + 1;
  for (int target = first; target < end; target++) {
    if (planned->of == GW_NO_TARGET && own && !(own >> target & 1))
      continue;
    subject->impact = (GwImpact){ target < GW_N_COLORS ? 1 << target : 0 };
    for (int i = 0; i < news[target] && !gw_game_rules_ran_away (reaction->game); i++) {
      GwBrief there = gw_game_briefs (reaction->game, subject->layer)[gw_cells_first (subject->cells)];
      if (!gw_thing_is_obstacle (there) || gw_thing_kind (there) != subject->kind)
        return;
      try_rule (reaction, planned, subject);
    }
  }
}

/* The things that share one firing, which is made when all are known. */
typedef struct {
  unsigned used;
  GwSubject subjects[GW_MAX_GROUP + 1];
} Gathering;

static void
fire (GwReaction *reaction, const GwPlannedRule *planned, GwSubject *subject, const int *news)
{
  if (news)
    try_for_collected (reaction, planned, subject, news);
  else
    try_rule (reaction, planned, subject);
}

static void
offer (GwReaction *reaction, const GwPlannedRule *planned, Gathering *gathering, GwSubject *subject, const int *news)
{
  if (planned->rule->scope == GW_FOR_EACH) {
    fire (reaction, planned, subject, news);
    return;
  }
  int group = planned->rule->scope == GW_FOR_GROUP ? gw_thing_own (subject->thing, GW_OWN_GROUP) : 0;
  GwSubject *all = &gathering->subjects[group];
  if (!(gathering->used >> group & 1))
    *all = *subject;
  gathering->used |= 1U << group;
  all->thing = gw_cells_first (subject->cells) < gw_cells_first (all->cells) ? subject->thing : all->thing;
  all->cells |= subject->cells;
  all->impact.colors |= subject->impact.colors;
  all->impact.blasted |= subject->impact.blasted;
}

static void
offer_all_on_board (GwReaction *reaction, const GwPlannedRule *planned, Gathering *gathering, const int *news)
{
  const GwGame *game = reaction->game;
  gw_home_layers_foreach (layer, game->plan->catalog.kinds[planned->kind].layer) {
    GwCells corners = gw_game_kind_in (game, layer, planned->kind);
    bool large = game->plan->large >> planned->kind & 1;
    for (GwCells left = large ? corners : GW_NO_CELLS; gw_cells_any (left);) {
      GwCells block = gw_game_take_block (game, layer, &left);
      corners &= ~block | gw_cells_of (gw_cells_first (block));
    }
    gw_cells_foreach (corner, corners) {
      GwSubject subject = { planned->kind, layer, gw_cells_of (corner), gw_game_at (game, layer, corner) };
      if (!gw_thing_is_obstacle (subject.thing) || gw_thing_kind (subject.thing) != planned->kind)
        continue;
      if (large)
        subject.cells = gw_game_block_at (game, layer, corner);
      if (gw_cells_first (subject.cells) == corner && !gw_cells_any (subject.cells & gw_game_asleep (game, layer)))
        offer (reaction, planned, gathering, &subject, news);
    }
  }
}

/* For the happenings from `first` to `end`, or if the trigger is the game's, for all things on the board. */
static void
run_rule (GwReaction *reaction, const GwPlannedRule *planned, int first, int end, const int *news)
{
  Gathering gathering;
  gathering.used = 0;
  if (!gw_trigger_is_own (planned->rule->on))
    offer_all_on_board (reaction, planned, &gathering, news);
  for (const GwHappening *it = reaction->happenings + first; it < reaction->happenings + end; it++)
    if (it->trigger == planned->rule->on && gw_thing_kind (it->thing) == planned->kind) {
      GwSubject subject
          = { planned->kind, it->layer, gw_thing_block (&reaction->game->plan->catalog, it->thing, it->corner),
              it->thing, it->impact };
      offer (reaction, planned, &gathering, &subject, NULL);
    }
  for (unsigned used = gathering.used; used; used &= used - 1)
    fire (reaction, planned, &gathering.subjects[__builtin_ctz (used)], news);
}

/* Returns the first happening that no round has had. */
static int
run_rounds (GwReaction *reaction, int first)
{
  GwGame *game = reaction->game;
  const GwPlan *plan = game->plan;
  for (;;) {
    int news[GW_N_TARGETS], end = reaction->n_happenings;
    bool any = false;
    for (int i = 0; i < plan->n_heard; i++) {
      int target = plan->heard[i];
      news[target] = game->collected[target] - game->extras.heard[target];
      game->extras.heard[target] = game->collected[target];
      any |= news[target] > 0;
    }
    if ((first == end && !any) || game->extras.steps > GW_MAX_RULE_STEPS)
      return end;

    for (const GwPlannedRule *planned = plan->kind_rules; planned < plan->kind_rules + plan->n_kind_rules; planned++)
      if (gw_trigger_is_own (planned->rule->on) && first < end)
        run_rule (reaction, planned, first, end, NULL);
      else if (planned->rule->on == GW_ON_COLLECTED && (planned->of == GW_NO_TARGET ? any : news[planned->of] > 0))
        run_rule (reaction, planned, 0, 0, news);
    first = end;
  }
}

static void
heal (GwGame *game)
{
  gw_kinds_foreach (kind, game->plan->sore)
    gw_home_layers_foreach (layer, game->plan->catalog.kinds[kind].layer)
      gw_cells_foreach (cell, gw_game_kind_in (game, layer, kind)) {
        GwThing thing = gw_game_at (game, layer, cell);
        if (gw_thing_own (thing, GW_OWN_SORE) > 0)
          gw_game_set (game, (GwEvent){ GW_EVENT_CHANGE, layer, cell },
                       gw_thing_with_own (thing, GW_OWN_SORE, gw_thing_own (thing, GW_OWN_SORE) - 1), NULL);
      }
}

void
gw_react (GwReaction *reaction, GwTrigger trigger)
{
  const GwPlan *plan = reaction->game->plan;
  int done = trigger == GW_ON_DEAL ? 0 : run_rounds (reaction, 0);
  for (int i = 0; i < plan->n_kind_rules && plan->listeners[trigger]; i++)
    if (plan->kind_rules[i].rule->on == trigger)
      run_rule (reaction, &plan->kind_rules[i], 0, 0, NULL);
  if (trigger != GW_ON_DEAL && plan->listeners[trigger])
    run_rounds (reaction, done);
  if (trigger == GW_ON_MOVE)
    heal (reaction->game);
}
