#include "foresight/chance.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/ruleset.h"
#include "engine/spawn.h"

const char *const gw_chance_words[]
    = { "opening", "drops", "items", "spreaders", "homing", "critical", "rules", "shuffles", NULL };

static bool
has_choice (const GwOdds *odds)
{
  int candidates = 0;
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    candidates += odds->weight[drop] > 0;
  return candidates > 1;
}

/* Adds the kinds that it fires secondhand to `firing`. */
static bool
action_has_luck (const GwAction *action, unsigned *firing)
{
  bool luck = false;
  for (const GwPlannedBlast *it = action->blasts; it < action->blasts + action->count; it++) {
    luck |= it->effect->deed == GW_BLAST_FLY || (it->effect->random_color && it->effect->area.with == GW_WITH_ITS_COLOR)
            || (it->effect->pick && it->effect->area.extent != GW_IN_AHEAD);
    *firing |= it->what >= 0 ? 1U << it->what : 0;
  }
  return luck;
}

/* Of these kinds, a bit for each, alone or together. */
static bool
specials_have_luck (const GwSpecialPlan *plan, unsigned kinds)
{
  bool luck = false;
  unsigned firing = kinds;
  gw_kinds_foreach (one, kinds)
    gw_kinds_foreach (other, kinds)
      luck |= plan->pairs[one][other].action
              && action_has_luck (&plan->combinations[plan->pairs[one][other].action - 1], &firing);
  for (unsigned seen = 0; firing != seen;) {
    int kind = __builtin_ctz (firing & ~seen);
    seen |= 1U << kind;
    luck |= action_has_luck (&plan->alone[kind], &firing);
  }
  return luck;
}

static unsigned
chances_of (GwThing thing, GwChance if_undealt, const GwOdds *odds)
{
  return (unsigned) (gw_thing_is_piece (thing) && gw_thing_color (thing) == GW_ANY_COLOR && has_choice (odds))
         << if_undealt;
}

static bool
rule_has_luck (const GwPlan *plan, const GwRule *rule)
{
  bool luck = false;
  for (int i = 0; i < rule->n_conditions; i++)
    luck |= rule->conditions[i].test == GW_IF_CHANCE;
  for (const GwEffect *it = rule->effects; it < rule->effects + rule->n_effects; it++)
    luck |= it->weight || it->pick || (it->deed == GW_DO_RECOLOR && it->color == GW_TO_RANDOM)
            || (it->deed == GW_DO_MOVE && (it->area.extent != GW_IN_AHEAD || it->area.reach > 1))
            || (it->deed == GW_DO_PUT && gw_special_find (&plan->catalog, it->what) >= 0
                && plan->specials.colored >> gw_special_find (&plan->catalog, it->what) & 1);
  return luck;
}

unsigned
gw_plan_chances (const GwPlan *plan)
{
  const GwLevel *level = plan->level;
  if (level->randomness == GW_FIXED)
    return 0;

  unsigned chances = 0;
  int item_entries = 0;
  gw_cells_foreach (cell, plan->flow.floor)
    chances |= chances_of (plan->drawn.things[cell], GW_CHANCE_OPENING, plan->odds);
  for (const GwSource *source = plan->sources; source < plan->sources + plan->n_sources; source++) {
    chances |= (unsigned) (!source->repeat && has_choice (source->drops)) << GW_CHANCE_DROPS
               | chances_of (source->special, GW_CHANCE_DROPS, source->colors);
    for (int i = 0; i < source->queue_length; i++)
      chances |= chances_of (source->queue[i], GW_CHANCE_DROPS, source->colors);
    item_entries += source->takes_items;
  }

  /* What spawners drop into cells that start empty is colored by the dealer. */
  if (chances >> GW_CHANCE_DROPS & 1 && gw_level_has (level, GW_HAS_MATCHES) && gw_cells_any (plan->drawn_census.empty))
    chances |= 1U << GW_CHANCE_OPENING;
  if (level->randomness == GW_FIXED_OPENING)
    chances &= ~(1U << GW_CHANCE_OPENING);
  for (int i = 0; i < plan->n_kind_rules; i++)
    chances |= (unsigned) rule_has_luck (plan, plan->kind_rules[i].rule) << GW_CHANCE_RULES;
  chances |= (unsigned) (level->n_spawn_rules > 0) << GW_CHANCE_DROPS;
  return chances | (plan->rules->chances ? plan->rules->chances (plan) : 0)
         | (unsigned) (level->items.every > 0 && item_entries > 1) << GW_CHANCE_ITEMS
         | (unsigned) (plan->n_spreaders > 0) << GW_CHANCE_SPREADERS
         | (unsigned) (gw_level_has (level, GW_HAS_MATCHES)
                       && specials_have_luck (&plan->specials,
                                              plan->specials.earned | gw_level_given_specials (level, &plan->catalog)))
               << GW_CHANCE_HOMING
         | (unsigned) (gw_level_has (level, GW_HAS_SHUFFLES) && level->options.on_stuck == GW_STUCK_SHUFFLE)
               << GW_CHANCE_SHUFFLES;
}

bool
gw_plan_is_luckless (const GwPlan *plan)
{
  return (gw_plan_chances (plan) & ~(1U << GW_CHANCE_SHUFFLES)) == 0;
}

uint64_t
gw_game_count_draws (const GwGame *game)
{
  uint64_t draws = 0;
  for (int stream = 0; stream < GW_N_COMMON_STREAMS; stream++)
    draws += game->draws[stream];
  for (int index = 0; index < game->plan->n_sources; index++)
    draws += game->sources[index].draws;
  return draws;
}

static void
freeze_source (GwLevel *level, GwGame *game, int index, int length)
{
  const GwSource *source = &game->plan->sources[index];
  /* A queue that already repeats only has to start where the opening left it. */
  bool fixed = source->repeat;
  for (int i = 0; i < source->queue_length; i++)
    fixed &= !(chances_of (source->queue[i], GW_CHANCE_DROPS, source->colors) & 1U << GW_CHANCE_DROPS);
  int count = fixed || source->queue_length > length ? source->queue_length : length, made = 0;

  GwThing *queue = gw_alloc_zeroed (count * sizeof *queue);
  while (made < count && gw_source_has_more (game, index))
    queue[made++] = gw_source_next (game, index);

  GwSpawner *spawner = gw_level_ensure_spawner (level, source->cell);
  gw_spawner_set_queue (spawner, queue, made);
  spawner->repeat = gw_source_has_more (game, index);
  free (queue);
}

void
gw_level_freeze (GwLevel *level, const GwGame *opening, uint32_t seed, int length)
{
  const GwPlan *plan = opening->plan;
  level->seed = seed;
  level->randomness = GW_FIXED;
  /* Rules that act at the deal would do so once more on a board that shows their work. */
  if (plan->listeners[GW_ON_DEAL])
    return;

  GwGame game;
  gw_game_copy (&game, opening);
  gw_thing_layers_foreach (layer)
    gw_cells_foreach (cell, plan->flow.floor)
      level->layers[layer][cell] = gw_game_at (&game, layer, cell) & ~GW_FLAG_HELD;
  for (int index = 0; index < plan->n_sources && gw_level_has (level, GW_HAS_SPAWNERS); index++)
    freeze_source (level, &game, index, length);
}
