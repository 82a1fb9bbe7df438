/* What a bot makes of rules: what an effect is worth goes to whatever sets its rule off. */
#include "foresight/wishes.h"

#include "engine/things.h"
#include "foresight/worth.h"

enum {
  PASSES = 2, /* a key is worth its chest, and the chest what it blasts */
  MOST_TARGETS = 4,
  MOST_FOR_A_KIND = 900,
  MOST_FOR_A_COLOR = 110
};

typedef struct {
  GwAppraisal *appraisal;
  const GwGame *game;
  const GwWishes *wishes;
  int by_rules[GW_MAX_KINDS]; /* as of the last pass */
} Valuer;

static int
at_most (int value, int most)
{
  return value < most ? value : most;
}

/* Of one step toward its going. */
static int
kind_worth (const Valuer *valuer, int kind)
{
  const GwObstacle *row = &valuer->game->plan->catalog.kinds[kind];
  return valuer->wishes->wanted[kind] + valuer->wishes->hit[kind] + valuer->by_rules[kind]
         + (row->layer == GW_LAYER_OVER ? GW_WORTH_WANTED_HIT : 0);
}

/* About how many cells an effect works on. */
static int
breadth (const GwPlan *plan, const GwEffect *effect)
{
  int side = 2 * effect->area.reach + 1, cells = 1;
  GwExtent extent = effect->area.extent;
  if (extent == GW_IN_BOARD)
    cells = plan->level->width * plan->level->height;
  else if (extent == GW_IN_AROUND)
    cells = side * side;
  else if (extent != GW_IN_ITSELF && extent != GW_IN_AHEAD)
    cells = extent == GW_IN_ROW || extent == GW_IN_COLUMN ? plan->level->width : MOST_TARGETS;
  return effect->pick ? at_most (cells, effect->pick) : cells;
}

static int
gain_of_one (const Valuer *valuer, int target, bool on_board)
{
  int kind = target - GW_TARGET_OBSTACLE;
  if (target < GW_TARGET_SPECIAL)
    return valuer->appraisal->color_worth[target];
  if (kind < 0)
    return on_board ? at_most (valuer->appraisal->keep_worth[target - GW_TARGET_SPECIAL], GW_WORTH_WANTED_HIT * 2)
                    : valuer->appraisal->fire_worth[target - GW_TARGET_SPECIAL];
  if (valuer->wishes->more_wanted >> kind & 1)
    return GW_WORTH_WANTED_HIT;
  return on_board && valuer->game->plan->catalog.kinds[kind].layer != GW_LAYER_UNDER
             ? valuer->by_rules[kind] - GW_WORTH_SPREADER_HIT
             : 0;
}

static int
effect_gain (const Valuer *valuer, const GwPlannedRule *planned, int index)
{
  const GwPlan *plan = valuer->game->plan;
  const GwEffect *effect = &planned->rule->effects[index];
  const GwPlannedClause *clause = &planned->effects[index];
  int cells = breadth (plan, effect);
  switch (effect->deed) {
  case GW_DO_HIT:
    return cells * GW_WORTH_BLASTED_CELL;
  case GW_DO_PUT:
    return at_most (cells, MOST_TARGETS) * gain_of_one (valuer, clause->what, true);
  case GW_DO_RECOLOR:
    return clause->kind == GW_NO_KIND ? cells * GW_WORTH_BLASTED_CELL : 0;
  case GW_DO_COLLECT:
    return effect->amount * gain_of_one (valuer, clause->what, false);
  case GW_DO_BUDGET:
    return effect->by * GW_WORTH_EXTRA_MOVE;
  case GW_DO_LOSE:
    return -GW_WORTH_COUNTDOWN_HIT;
  case GW_DO_STAGE:
  case GW_DO_TURN:
    return 0;
  case GW_DO_BREAK:
  case GW_DO_REMOVE:
  case GW_DO_MOVE:
  case GW_DO_HITS:
  case GW_DO_COUNT:
  case GW_DO_CROSS_OFF:
    break;
  }

  /* All else is taken to bring a thing nearer to its end. For its own hits, that is counted already. */
  int kind = effect->deed == GW_DO_MOVE ? planned->kind : clause->kind;
  if (kind == GW_NO_KIND)
    return effect->deed == GW_DO_COUNT ? 0 : at_most (cells, MOST_TARGETS) * GW_WORTH_BLOCKER_HIT;
  bool heals = effect->deed == GW_DO_HITS && effect->to == GW_UNSET && effect->by > 0;
  int things = kind == planned->kind ? planned->rule->on == GW_ON_COLLECTED || heals
                                     : at_most (valuer->game->census.obstacles[kind], at_most (cells, MOST_TARGETS));
  return (heals ? -things : things) * kind_worth (valuer, kind);
}

static int
rule_gain (const Valuer *valuer, const GwPlannedRule *planned)
{
  int gain = 0;
  for (int i = 0; i < planned->rule->n_effects; i++) {
    int weight = planned->rule->effects[i].weight, one = effect_gain (valuer, planned, i);
    gain += weight ? at_most (one, MOST_FOR_A_KIND) * weight / planned->total_weight : one;
  }
  return at_most (gain, 2 * MOST_FOR_A_KIND);
}

/* A thing that counts pieces shares its gain among those that it still needs. */
static void
wish_for_pieces (const Valuer *valuer, const GwPlannedRule *planned, int gain, int worth[GW_N_COLORS])
{
  const GwGame *game = valuer->game;
  GwLayer layer = game->plan->catalog.kinds[planned->kind].layer;
  for (GwCells left = gw_game_kind_in (game, layer, planned->kind) & ~gw_game_asleep (game, layer);
       gw_cells_any (left);) {
    GwThing thing = gw_game_at (game, layer, gw_cells_first (left));
    int share = 3 * gain / (gw_thing_own (thing, GW_OWN_COUNT) + 3) + GW_WORTH_WANTED_PIECE / 2;
    gw_game_take_block (game, layer, &left);
    for (unsigned colors
         = planned->of != GW_NO_TARGET ? 1U << planned->of : (unsigned) gw_thing_own (thing, GW_OWN_COLORS);
         colors; colors &= colors - 1)
      worth[__builtin_ctz (colors)] += share;
  }
}

/* A rule that spreads something wanted through the cells that are being cleared. */
static void
note_flood (GwAppraisal *appraisal, const GwGame *game, const GwWishes *wishes, const GwPlannedRule *planned)
{
  for (int i = 0; i < planned->rule->n_effects; i++) {
    const GwEffect *effect = &planned->rule->effects[i];
    int what = planned->effects[i].what - GW_TARGET_OBSTACLE;
    if (effect->deed == GW_DO_PUT && effect->area.with == GW_WITH_CLEARED && what >= 0
        && wishes->more_wanted >> what & 1) {
      const GwObstacle *kinds = game->plan->catalog.kinds;
      appraisal->flood_from |= gw_game_kind_in (game, kinds[planned->kind].layer, planned->kind);
      appraisal->flood_into |= game->plan->flow.floor & ~gw_game_kind_in (game, kinds[what].layer, what);
      appraisal->flooding |= UINT64_C (1) << planned->kind;
    }
  }
}

void
gw_wish_by_rules (GwAppraisal *appraisal, const GwGame *game, GwWishes *wishes)
{
  const GwPlan *plan = game->plan;
  Valuer valuer = { appraisal, game, wishes };
  int colors[GW_N_COLORS] = { 0 };
  for (int pass = 1; pass <= PASSES; pass++) {
    int found[GW_MAX_KINDS] = { 0 };
    for (const GwPlannedRule *planned = plan->kind_rules; planned < plan->kind_rules + plan->n_kind_rules; planned++) {
      GwTrigger on = planned->rule->on;
      if (on == GW_ON_DEAL || game->census.obstacles[planned->kind] == 0)
        continue;
      if (on == GW_ON_CLEARED && pass == 1)
        note_flood (appraisal, game, wishes, planned);
      int gain = on == GW_ON_CLEARED && appraisal->flooding >> planned->kind & 1 ? 0 : rule_gain (&valuer, planned);
      if (on == GW_ON_COLLECTED && planned->of >= GW_TARGET_OBSTACLE)
        found[planned->of - GW_TARGET_OBSTACLE] += gain;
      else if (on == GW_ON_COLLECTED && planned->of >= GW_TARGET_SPECIAL)
        appraisal->fire_worth[planned->of - GW_TARGET_SPECIAL]
            += pass == PASSES ? at_most (gain, GW_WORTH_WANTED_SPECIAL) : 0;
      else if (on == GW_ON_COLLECTED && pass == PASSES && gain > 0)
        wish_for_pieces (&valuer, planned, gain, colors);
      else if (on != GW_ON_COLLECTED)
        /* What does harm after each move is better gone. */
        found[planned->kind] += gw_trigger_is_own (on) ? gain : gain < 0 ? -gain : 0;
    }
    gw_kinds_foreach (kind, plan->obstacles)
      valuer.by_rules[kind] = -at_most (-at_most (found[kind], MOST_FOR_A_KIND), MOST_FOR_A_KIND);
  }

  gw_kinds_foreach (kind, plan->obstacles)
    wishes->wanted[kind] += valuer.by_rules[kind];
  for (int color = 0; color < GW_N_COLORS; color++) {
    appraisal->color_worth[color] += at_most (colors[color], MOST_FOR_A_COLOR);
    wishes->wanted_colors |= (colors[color] > 0) << color;
  }
}
