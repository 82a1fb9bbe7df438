#include "bots/player.h"
#include "engine/ruleset.h"
#include "foresight/chance.h"

/* Moves that look within this of one another are told apart by chance. */
enum {
  NOISE = 12,
  FINE_STEPS = 16
};

/* Often enough that games part within a few moves, and seldom enough to leave most of the bot's skill. */
enum {
  SECOND_CHOICE_ONE_IN = 5
};

enum {
  SECOND_LOOKS = 2,
  EXPERT_CANDIDATES = 12,
  EXPERT_FINALISTS = 4
};

/* A special that flies finds any target by itself. */
static bool
needs_aimed_blast (const GwPlan *plan, const GwAppraisal *appraisal, int target)
{
  bool flights = false;
  for (int kind = 0; kind < GW_N_SPECIAL_KINDS; kind++)
    flights |= plan->specials.earned >> kind & 1 && plan->specials.alone[kind].flies;
  if (flights || target < GW_TARGET_OBSTACLE)
    return false;
  const GwObstacle *row = &plan->catalog.kinds[target - GW_TARGET_OBSTACLE];
  bool beyond = false;
  gw_cells_foreach (cell, row->hit_by & GW_BY_BESIDE ? appraisal->islands : appraisal->runless)
    beyond |= row->layer != GW_LAYER_EDGES && gw_thing_is_target (plan->level->layers[row->layer][cell], target);
  return beyond;
}

/* A rating sees one beat in one place. Under tilt all of the board moves, and an item goes through a portal for what is
 * cleared far away. A blast has to be set up if it is to free an item on an island, or to hit a target that no match
 * reaches, and so has a match of one certain color. */
static bool
is_deceptive (const GwPlan *plan, const GwAppraisal *appraisal)
{
  bool deceptive = plan->tilted[0] != NULL || (plan->has_items && plan->level->n_portals > 0);
  gw_cells_foreach (cell, appraisal->islands)
    deceptive |= gw_thing_is_item (plan->level->layers[GW_LAYER_PIECES][cell]);
  for (int i = 0; i < plan->level->n_objectives; i++)
    deceptive |= needs_aimed_blast (plan, appraisal, plan->level->objectives[i].target);
  gw_kinds_foreach (kind, plan->obstacles)
    deceptive |= plan->catalog.kinds[kind].hit_colors != 0;
  return deceptive;
}

GwBot *
gw_bot_new (GwSkill skill, const GwPlan *plan)
{
  GwBot *bot = g_aligned_alloc (1, sizeof (GwBot), 64);
  bot->skill = skill;
  bot->luckless = gw_plan_is_luckless (plan);
  gw_bot_begin (bot, 0);
  if (skill != GW_BOT_RANDOM)
    gw_appraisal_init (&bot->appraisal, plan);
  bot->looks_twice = skill != GW_BOT_RANDOM && !plan->endless && is_deceptive (plan, &bot->appraisal);
  return bot;
}

void
gw_bot_free (GwBot *bot)
{
  g_aligned_free (bot);
}

void
gw_bot_begin (GwBot *bot, uint32_t seed)
{
  bot->key = gw_random_key (seed);
  bot->draws = 0;
  bot->imagined_beats = 0;
  bot->last_cell = GW_NO_CELL;
  bot->wavers = false;
}

void
gw_bot_begin_attempt (GwBot *bot, uint32_t seed)
{
  gw_bot_begin (bot, seed);
  bot->wavers = bot->luckless;
}

GwMove
gw_choose_greedily (GwBot *bot, const GwGame *game, uint32_t noise)
{
  GwMove moves[GW_MAX_MOVES];
  int worths[GW_MAX_MOVES];
  int count = game->plan->rules->rate_moves (game, &bot->appraisal, moves, worths);

  /* The move's number rides in the low bits, so that finding the best is one maximum. */
  int64_t best = INT64_MIN;
  for (int i = 0; i < count; i++) {
    noise = gw_next_noise (noise);
    int64_t rank = ((int64_t) worths[i] * FINE_STEPS + gw_random_below (noise, NOISE * FINE_STEPS)) * GW_MAX_MOVES + i;
    best = MAX (best, rank);
  }
  return moves[best & (GW_MAX_MOVES - 1)];
}

static __attribute__ ((noinline)) GwMove
second_best (GwBot *bot, const GwGame *game)
{
  GwMove moves[GW_MAX_MOVES];
  int worths[GW_MAX_MOVES], best = 0, second = 0;
  int count = game->plan->rules->rate_moves (game, &bot->appraisal, moves, worths);
  for (int i = 1; i < count; i++)
    if (worths[i] > worths[best]) {
      second = best;
      best = i;
    } else if (second == best || worths[i] > worths[second]) {
      second = i;
    }
  return moves[second];
}

static __attribute__ ((noinline)) GwMove
nth_listed (const GwGame *game, int n)
{
  GwMove moves[GW_MAX_MOVES];
  game->plan->rules->list_moves (game, moves);
  return moves[n];
}

GwMove
gw_bot_choose (GwBot *bot, const GwGame *game)
{
  const GwRuleSet *rules = game->plan->rules;
  const GwTutorialStep *step = gw_game_forced_step (game);
  if (step)
    return step->move;

  if (bot->skill == GW_BOT_RANDOM)
    return (rules->nth_move ? rules->nth_move : nth_listed) (game, gw_random_below (gw_bot_draw (bot), game->n_legal));
  if (bot->skill < GW_BOT_GREEDY)
    return gw_choose_carelessly (bot, game);
  /* Above the greedy bot, it thinks ahead on more and more of its moves. */
  if (bot->skill > GW_BOT_GREEDY
      && gw_random_below (gw_bot_draw (bot), GW_BOT_EXPERT - GW_BOT_GREEDY) < bot->skill - GW_BOT_GREEDY)
    return gw_choose_with_foresight (bot, game, EXPERT_CANDIDATES, EXPERT_FINALISTS);

  if (GW_UNLIKELY (bot->wavers) && gw_random_below (gw_bot_draw (bot), SECOND_CHOICE_ONE_IN) == 0)
    return second_best (bot, game);
  if (GW_UNLIKELY (bot->looks_twice))
    return gw_choose_with_foresight (bot, game, SECOND_LOOKS, 1);
  return gw_choose_greedily (bot, game, gw_bot_draw (bot));
}
