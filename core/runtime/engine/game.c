#include "engine/game.h"

#include "engine/boosters.h"
#include "engine/deal.h"
#include "engine/ruleset.h"
#include "engine/strike.h"

static inline bool
rules_allow (const GwGame *game, GwMove move)
{
  return gw_move_fits (move, &game->plan->moves) && game->plan->rules->is_legal (game, move);
}

static void
follow_tutorial (GwGame *game)
{
  const GwTutorialStep *step = gw_game_forced_step (game);
  if (GW_UNLIKELY (step))
    game->off_script = !rules_allow (game, step->move);
}

GwDeal
gw_game_start (GwGame *game, const GwPlan *plan, uint32_t seed)
{
  if ((gw_level_has (plan->level, GW_HAS_MATCHES) && plan->colors.total == 0) || gw_cells_any (plan->flow.loop)) {
    gw_deal_draw (game, plan, seed);
    game->status = GW_STUCK;
    return GW_DEAL_UNPLAYABLE;
  }

  GwDeal furthest = plan->rules->deal (game, plan, seed);
  if (furthest != GW_DEAL_OK)
    game->status = GW_STUCK;
  follow_tutorial (game);
  return furthest;
}

void
gw_game_reseed (GwGame *game, uint32_t seed)
{
  game->key = gw_random_key (seed);
}

void
gw_extra_layers_copy (GwExtraLayers *copy, const GwExtraLayers *layers, const GwPlan *plan)
{
  memcpy (copy->briefs, layers->briefs, sizeof copy->briefs);
  copy->valued = layers->valued;
  for (unsigned left = layers->valued; left; left &= left - 1) {
    int index = __builtin_ctz (left) - GW_LAYER_PIECES;
    memcpy (copy->values[index], layers->values[index], sizeof (GwThing) * GW_SIDE * plan->level->height);
  }
}

void
gw_game_copy (GwGame *copy, const GwGame *game)
{
  memcpy (copy, game, gw_game_size (game->plan));
  if (GW_UNLIKELY (game->plan->extended)) {
    memcpy (&copy->extras, &game->extras, offsetof (GwGameExtras, layers));
    gw_extra_layers_copy (&copy->extras.layers, &game->extras.layers, game->plan);
  }
}

void
gw_game_view (const GwGame *game, GwBoard *board)
{
  memset (board, 0, sizeof *board);
  gw_thing_layers_foreach (layer)
    gw_cells_foreach (cell, game->plan->layers >> layer & 1 ? game->plan->flow.floor : GW_NO_CELLS)
      board->layers[layer][cell] = gw_thing_with_own (gw_game_at (game, layer, cell), GW_OWN_SORE, 0);
}

bool
gw_game_play_tutorial (GwGame *game)
{
  for (const GwTutorialStep *step; (step = gw_game_forced_step (game));)
    gw_game_play (game, step->move, NULL);
  return !game->off_script;
}

static bool
is_forced (const GwGame *game, const GwTutorialStep *step, GwMove move)
{
  const GwRuleSet *rules = game->plan->rules;
  return gw_move_equal (move, step->move)
         || (rules->is_same_move && gw_move_fits (move, &game->plan->moves)
             && rules->is_same_move (game, move, step->move));
}

bool
gw_game_is_legal (const GwGame *game, GwMove move)
{
  const GwTutorialStep *step = gw_game_forced_step (game);
  /* The time can run out during a tutorial too. */
  if (GW_UNLIKELY (step) && move.kind != GW_MOVE_MORE)
    return is_forced (game, step, move);
  if (GW_UNLIKELY (gw_move_is_booster (move)))
    return gw_booster_refusal (game, move) == GW_ACCEPTED;
  return game->status == GW_PLAYING && rules_allow (game, move);
}

GwRefusal
gw_game_refusal (const GwGame *game, GwMove move)
{
  if (gw_game_is_legal (game, move))
    return GW_ACCEPTED;
  if (gw_game_forced_step (game))
    return GW_REFUSED_TUTORIAL;
  if (gw_move_is_booster (move))
    return gw_booster_refusal (game, move);
  if (game->status != GW_PLAYING)
    return GW_REFUSED_GAME_OVER;
  return gw_move_fits (move, &game->plan->moves) ? game->plan->rules->refusal (game, move) : GW_REFUSED_FORM;
}

int
gw_game_list_moves (const GwGame *game, GwMove moves[GW_MAX_MOVES])
{
  const GwTutorialStep *step = gw_game_forced_step (game);
  if (step) {
    moves[0] = step->move;
    return 1;
  }
  return game->status == GW_PLAYING ? game->plan->rules->list_moves (game, moves) : 0;
}

static inline int
remaining (const GwGame *game, const GwObjective *objective)
{
  int64_t done = 0;
  if (objective->type == GW_SCORE)
    done = game->score;
  else if (objective->type == GW_TRANSPORT)
    done = objective->target >= GW_TARGET_OBSTACLE ? game->collected[objective->target] : game->items_out;
  else if (objective->type == GW_ORDER || objective->type == GW_COMBINE)
    done = game->delivered[objective - game->plan->level->objectives];
  else if (objective->type == GW_COLLECT && objective->target != GW_NO_TARGET)
    done = game->collected[objective->target];
  else if (objective->type == GW_CLEAR && objective->target >= GW_TARGET_OBSTACLE)
    return game->census.obstacles[objective->target - GW_TARGET_OBSTACLE];
  else if (objective->type == GW_COVER && objective->target >= GW_TARGET_OBSTACLE)
    return gw_cells_count (game->plan->flow.floor) - game->census.obstacles[objective->target - GW_TARGET_OBSTACLE];
  return done < objective->count ? (int) (objective->count - done) : 0;
}

int
gw_game_remaining (const GwGame *game, int objective)
{
  return remaining (game, &game->plan->level->objectives[objective]);
}

int
gw_game_to_go (const GwGame *game, int objective)
{
  const GwObjective *wish = &game->plan->level->objectives[objective];
  int kind = wish->target - GW_TARGET_OBSTACLE, things = 0;
  if (wish->type != GW_CLEAR || kind < 0 || !(game->plan->large >> kind & 1))
    return remaining (game, wish);
  GwLayer layer = game->plan->catalog.kinds[kind].layer;
  for (GwCells left = gw_game_kind_in (game, layer, kind); gw_cells_any (left); things++)
    gw_game_take_block (game, layer, &left);
  return things;
}

bool
gw_game_objectives_met (const GwGame *game)
{
  const GwLevel *level = game->plan->level;
  for (int i = 0; i < level->n_objectives; i++)
    if (remaining (game, &level->objectives[i]) > 0)
      return false;
  return true;
}

static bool
is_timed (const GwGame *game)
{
  return game->plan->level->budget.unit == GW_BUDGET_SECONDS;
}

int
gw_game_budget_used (const GwGame *game)
{
  return game->least_budget;
}

int
gw_game_budget_left (const GwGame *game)
{
  int left = game->plan->level->budget.amount + game->bonus
             - (is_timed (game) ? (game->clock_ms + 999) / 1000 : game->moves);
  return left > 0 ? left : 0;
}

int64_t
gw_game_final_score (const GwGame *game)
{
  int unused = game->status == GW_WON && !is_timed (game) && !game->plan->unbudgeted ? gw_game_budget_left (game) : 0;
  return game->score + (int64_t) unused * game->plan->level->options.scoring.move_left;
}

int64_t
gw_game_star_value (const GwGame *game)
{
  return game->plan->level->stars.by == GW_STARS_BY_SCORE ? gw_game_final_score (game) : gw_game_budget_left (game);
}

int
gw_game_stars (const GwGame *game)
{
  const GwStars *stars = &game->plan->level->stars;
  int earned = 0;
  while (game->status == GW_WON && earned < stars->n_thresholds && gw_game_star_value (game) >= stars->at[earned])
    earned++;
  return earned;
}

/* Returns whether it grew. */
static bool
spread (GwGame *game, int kind, GwScript *script)
{
  const GwPlan *plan = game->plan;
  const GwSpread *rule = &plan->spread[kind];
  GwSpreaderState *state = &game->spreaders[kind];
  if (game->census.obstacles[kind] == 0 || game->census.obstacles[kind] >= rule->cap
      || game->moves - state->last_grown < rule->every || game->moves - state->last_hit < rule->rest)
    return false;

  GwCells beside = gw_game_neighbors (game, gw_game_kind_in (game, GW_LAYER_PIECES, kind) & ~game->census.veiled);
  int cell = gw_game_choose_cell (game, GW_STREAM_SPREAD, beside & gw_game_plain_pieces (game));
  if (cell == GW_NO_CELL)
    return false;

  gw_game_set (game, (GwEvent){ GW_EVENT_SPREAD, GW_LAYER_PIECES, cell, cell },
               gw_catalog_thing (&plan->catalog, kind, 1), script);
  state->last_grown = game->moves;
  return true;
}

static GwStatus
shuffle_if_stuck (GwGame *game, GwScript *script)
{
  const GwLevel *level = game->plan->level;
  bool alive = game->n_legal > 0 || game->foggy
               || (gw_level_has (level, GW_HAS_SHUFFLES) && level->options.on_stuck == GW_STUCK_SHUFFLE
                   && gw_deal_shuffle (game, script));
  return alive ? GW_PLAYING : GW_STUCK;
}

static GwStatus
end_turn (GwGame *game, GwScript *script)
{
  const GwPlan *plan = game->plan;
  bool spent = gw_game_has_spent (game, game->budget);
  if ((spent || plan->level->ends == GW_ENDS_ON_OBJECTIVES) && gw_game_objectives_met (game))
    return GW_WON;
  if (spent || game->blown)
    return GW_LOST;
  if (GW_UNLIKELY (!game->turn_open))
    return shuffle_if_stuck (game, script);

  game->turn_open = false;
  if (GW_UNLIKELY (plan->countdowns) && gw_count_down (game, script))
    return GW_LOST;

  bool grew = false;
  for (int i = 0; i < plan->n_spreaders; i++)
    grew |= spread (game, plan->spreaders[i], script);
  if (grew)
    plan->rules->find_moves (game);
  return shuffle_if_stuck (game, script);
}

static void
set_status (GwGame *game, GwStatus status)
{
  game->status = status;
  if (status != GW_PLAYING)
    game->n_legal = 0;
  follow_tutorial (game);
}

static __attribute__ ((noinline)) void
use_booster (GwGame *game, GwMove move, GwScript *script)
{
  if (move.kind == GW_MOVE_MORE) {
    gw_game_time_out (game);
    game->bonus = gw_booster_bonus (game, move);
    gw_game_extend (game, game->budget, script);
  } else if (!gw_booster_use (game, move, script)) {
    set_status (game, GW_RUNAWAY);
  } else {
    game->plan->rules->find_moves (game);
    set_status (game, end_turn (game, script));
  }
}

bool
gw_game_play (GwGame *game, GwMove move, GwScript *script)
{
  return gw_game_play_after (game, move, GW_USUAL_THINK, script);
}

bool
gw_game_play_after (GwGame *game, GwMove move, int think_ms, GwScript *script)
{
  const GwPlan *plan = game->plan;
  if (!gw_game_is_legal (game, move))
    return false;

  /* A forced move is played as the tutorial writes it, from whichever cell it was made. */
  if (GW_UNLIKELY (gw_game_forced_step (game)) && move.kind != GW_MOVE_MORE)
    move = gw_game_forced_step (game)->move;

  int beats_before = game->beats;
  if (script)
    script->length = 0;
  game->begun = true;
  game->matched = GW_NO_CELLS;
  if (GW_UNLIKELY (gw_move_is_booster (move))) {
    use_booster (game, move, script);
    return true;
  }

  game->moves++;
  game->turn_open = true;
  int budget = (is_timed (game) ? game->clock_ms / 1000 + 1 : game->moves) - game->bonus;
  game->least_budget = budget > game->least_budget ? budget : game->least_budget;
  bool still = plan->rules->resolve (game, move, script);

  if (is_timed (game)) {
    int spent_ms = (think_ms < 0 ? plan->think_ms : think_ms) + (game->beats - beats_before) * plan->beat_ms;
    game->clock_ms += spent_ms > GW_SHORTEST_MOVE_MS ? spent_ms : GW_SHORTEST_MOVE_MS;
  }

  set_status (game, still ? end_turn (game, script) : GW_RUNAWAY);
  return true;
}

void
gw_game_time_out (GwGame *game)
{
  if (game->status != GW_PLAYING || !is_timed (game))
    return;
  game->clock_ms = (game->budget + game->bonus) * 1000;
  set_status (game, end_turn (game, NULL));
}

void
gw_game_extend (GwGame *game, int budget, GwScript *script)
{
  if (game->status != GW_LOST || game->blown)
    return;
  game->budget = budget;
  game->plan->rules->find_moves (game);
  set_status (game, end_turn (game, script));
}
