/* A move, and the end of a turn. */
#include <math.h>

#include "support/slow-model/private.h"

enum {
  SPREAD_STREAM = 3
};

int
model_remaining (const Model *model, const GwObjective *objective)
{
  if (objective->type == GW_CLEAR)
    return model_count_target (model, objective->target);
  if (objective->type == GW_COVER)
    return model->n_ordered - model_count_target (model, objective->target);
  gint64 reached = objective->type == GW_ORDER || objective->type == GW_COMBINE
                       ? model->delivered[objective - model->level->objectives]
                   : objective->target != GW_NO_TARGET ? model->collected[objective->target]
                   : objective->type == GW_TRANSPORT   ? model->items_out
                                                       : model->score;
  return MAX (0, objective->count - reached);
}

static bool
objectives_are_met (const Model *model)
{
  for (int n = 0; n < model->level->n_objectives; n++)
    if (model_remaining (model, &model->level->objectives[n]) > 0)
      return false;
  return true;
}

static bool
is_timed (const Model *model)
{
  return model->level->budget.unit == GW_BUDGET_SECONDS;
}

static int
budget_of (const Model *model)
{
  return model->level->budget.amount + model->more_budget;
}

int
model_stars (const Model *model)
{
  const GwLevel *level = model->level;
  int unused = MAX (0, is_timed (model) ? (budget_of (model) * 1000 - model->clock_ms) / 1000
                                        : budget_of (model) - model->moves);
  gint64 bonus = is_timed (model) ? 0 : (gint64) unused * level->options.scoring.move_left;
  gint64 value = level->stars.by == GW_STARS_BY_SCORE ? model->score + bonus : unused;
  int stars = 0;
  while (stars < level->stars.n_thresholds && value >= level->stars.at[stars])
    stars++;
  return stars;
}

static void
spread (Model *model, int kind)
{
  const GwObstacle *row = &model->catalog->kinds[kind];
  const GwSpread *given = &model->level->spread[kind];
  int every = given->every == GW_UNSET ? row->every : given->every;
  int rest = given->rest == GW_UNSET ? row->rest : given->rest;
  int count = model_count_target (model, GW_TARGET_OBSTACLE + kind);
  if (count == 0 || model->moves - model->last_grown[kind] < every)
    return;
  if (count >= given->cap || model->moves - model->last_hit[kind] < rest) {
    coverage_note (count >= given->cap ? "spreader at its cap" : "spreader rests");
    return;
  }

  bool spreader[MODEL_CELLS];
  bool candidates[MODEL_CELLS];
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    spreader[cell] = model_is_kind (model->cells[cell].thing, kind) && !model_sleeps (model, GW_LAYER_PIECES, cell);
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    candidates[cell] = model_is_plain (model, cell) && model_neighbors_any (model, cell, spreader);

  int taken = model_pick_cell (model, SPREAD_STREAM, candidates);
  if (taken != MODEL_NONE) {
    model_put (model, taken, model_new_thing (model, kind, 1));
    model->last_grown[kind] = model->moves;
  }
}

/* FALSE if it runs away. */
static bool
follow_move (Model *model)
{
  if (!gw_level_has (model->level, GW_HAS_MATCHES)
      || (objectives_are_met (model) && model->level->ends == GW_ENDS_ON_OBJECTIVES))
    return true;
  model_advance_conveyors (model);
  if (!model_run_later_beats (model))
    return false;
  model_run_rules (model, GW_ON_MOVE);
  model->moves_counted_off++;
  return model_run_later_beats (model);
}

/* Step 2 without the countdowns; NULL if the game goes on. */
static const char *
judge (const Model *model)
{
  bool spent = is_timed (model) ? model->clock_ms >= budget_of (model) * 1000 : model->moves >= budget_of (model);
  if (objectives_are_met (model) && (spent || model->level->ends == GW_ENDS_ON_OBJECTIVES))
    return "won";
  return spent || model->lost_by_rule ? "lost" : NULL;
}

static const char *
find_a_move (Model *model)
{
  if (model_has_move (model)
      || (model_rules (model)->shuffles && model->level->options.on_stuck == GW_STUCK_SHUFFLE && model_shuffle (model)))
    return "playing";
  return "stuck";
}

/* From step 2 on. Steps that the last move has had are not taken again. */
static const char *
end_turn (Model *model)
{
  if (judge (model))
    return judge (model);
  if (model->turns_ended == model->moves)
    return find_a_move (model);
  model->turns_ended = model->moves;
  if (model_count_down (model)) {
    model->lost_by_rule = true;
    return "lost";
  }
  for (int kind = 0; kind < model->catalog->n_kinds; kind++)
    if (model->catalog->kinds[kind].class == GW_SPREADER)
      spread (model, kind);
  return find_a_move (model);
}

static void
pass_time (Model *model, int beats)
{
  const GwOptions *options = &model->level->options;
  if (is_timed (model))
    model->clock_ms += MAX (100, lround (options->timing.think * 1000) + beats * lround (options->timing.beat * 1000));
}

/* What the budget would have grown by in all, after so many more. */
static int
budget_raised (const Model *model, int more)
{
  int used = !is_timed (model) ? model->moves : MAX ((model->clock_ms + 999) / 1000, budget_of (model));
  return used + more - model->level->budget.amount;
}

static bool
can_have_more (const Model *model, int more)
{
  bool runs_out = g_str_equal (model->status, "playing") && is_timed (model) && !objectives_are_met (model);
  return (runs_out || (g_str_equal (model->status, "lost") && !model->lost_by_rule))
         && budget_raised (model, more) <= 999;
}

static void
give_more (Model *model, int more)
{
  for (int kind = 0; kind < model->catalog->n_kinds && model->turns_ended == model->moves; kind++)
    if (model->catalog->kinds[kind].countdown && model_count_target (model, GW_TARGET_OBSTACLE + kind) > 0)
      coverage_note ("more after countdowns have fallen");
  if (g_str_equal (model->status, "playing"))
    model->clock_ms = budget_of (model) * 1000;
  model->more_budget = budget_raised (model, more);
}

bool
model_can_tap (const Model *model, int cell)
{
  return model_is_fired_by (model, model->cells[cell].thing, GW_FIRED_BY_TAP)
         && !model_blocks (model, cell, GW_BLOCKS_CLEARING);
}

int
model_add_taps (const Model *model, GwMove moves[MODEL_MOST_MOVES], int count)
{
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (model_can_tap (model, cell))
      moves[count++] = gw_move_tap (cell);
  return count;
}

bool
model_play_tap (Model *model, GwMove move)
{
  Beat beat = model_new_beat (model);
  beat.tapped = move.from;
  return model_run_beats (&beat);
}

const ModelRules *
model_rules (const Model *model)
{
  static const ModelRules *const tables[]
      = { &model_swap_rules, &model_slide_rules, &model_tilt_rules, &model_merge_rules, &model_tap_rules };
  return tables[model->level->rules];
}

bool
model_is_legal (Model *model, GwMove move)
{
  if (move.kind == GW_MOVE_MORE)
    return can_have_more (model, move.amount);
  if (!g_str_equal (model->status, "playing"))
    return false;
  return gw_move_is_booster (move) ? model_takes_booster (model, move) : model_rules (model)->is_legal (model, move);
}

int
model_list_moves (Model *model, GwMove moves[MODEL_MOST_MOVES])
{
  return model_rules (model)->list_moves (model, moves);
}

bool
model_has_move (Model *model)
{
  GwMove moves[MODEL_MOST_MOVES];
  return model_list_moves (model, moves) > 0;
}

void
model_play (Model *model, GwMove move)
{
  int before = model->beats;
  bool ends = true;
  model->steps = 0;
  if (move.kind == GW_MOVE_MORE) {
    give_more (model, move.amount);
  } else if (gw_move_is_booster (move)) {
    ends = model_boost (model, move);
  } else {
    model->moves++;
    ends = model_rules (model)->play (model, move) && follow_move (model);
    pass_time (model, model->beats - before);
  }
  model->status = ends ? end_turn (model) : "runaway";
}
