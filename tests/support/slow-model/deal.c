/* The opening, and the shuffle, which deals in the same way. */
#include <math.h>

#include "support/slow-model/private.h"

enum {
  DEALER_STREAM = 0,
  SHUFFLE_STREAM = 1,
  BATCH_STREAM = 6
};

static bool
lacks_color (const Model *model, int cell)
{
  return model->cells[cell].thing.type == THING_PIECE && model->cells[cell].thing.color == MODEL_NONE;
}

/* With `from_stock`, the weights are counts that each piece dealt uses up. */
static bool
deal (Model *model, int stream, guint32 weights[GW_N_COLORS], bool from_stock)
{
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    if (!lacks_color (model, cell))
      continue;
    Thing *piece = &model->cells[cell].thing;
    guint32 allowed[GW_N_COLORS];
    for (int color = 0; color < GW_N_COLORS; color++) {
      piece->color = color;
      allowed[color] = weights[color] > 0 && !model_would_match (model, cell) ? weights[color] : 0;
    }
    piece->color = model_pick (model, stream, allowed, GW_N_COLORS);
    if (piece->color == MODEL_NONE)
      return false;
    weights[piece->color] -= from_stock;
  }
  return true;
}

static bool
colors_are_balanced (const Model *model, const guint32 weights[GW_N_COLORS])
{
  gint64 counts[GW_N_COLORS] = { 0 };
  gint64 n_dealt = 0;
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (model->dealt[cell]) {
      counts[model_color_at (model, cell)]++;
      n_dealt++;
    }
  gint64 sum = 0;
  for (int color = 0; color < GW_N_COLORS; color++)
    sum += weights[color];

  /* Both sides are multiplied by the sum and by a million, so that nothing is divided. */
  const gint64 million = 1000000;
  gint64 allowance = MAX (2 * million, llround (model->level->options.color_tolerance * 1e6) * n_dealt);
  for (int color = 0; color < GW_N_COLORS; color++)
    if (ABS (counts[color] * sum - n_dealt * weights[color]) * million > allowance * sum)
      return false;
  return true;
}

static void
lay_out_drawn_board (Model *model)
{
  const GwLevel *level = model->level;
  model->items_out = 0;
  memset (model->collected, 0, sizeof model->collected);
  memset (model->taken_early, 0, sizeof model->taken_early);
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    model->cells[cell] = (Cell){ 0 };
    model->history[cell] = (History){ 0 };
    model->queue_position[cell] = model->last_special[cell] = 0;
    if (!model_is_floor (model, cell))
      continue;
    Thing thing = model_as_played (model, model_decode (level->layers[GW_LAYER_PIECES][cell]));
    thing.origin = cell;
    model_put (model, cell, thing);
    for (GwLayer layer = GW_LAYER_UNDER; layer <= GW_LAYER_EDGES_BELOW; layer++)
      *model_at (model, layer, cell) = model_decode (level->layers[layer][cell]);
  }
  model_divide_large_things (model);
}

/* Returns the constraint that it fails on, or 0. */
static int
roll (Model *model)
{
  lay_out_drawn_board (model);
  model_rules (model)->prepare (model);
  model->steps = 0;
  model_try_rules_on (model, GW_ON_DEAL);
  model->runs_away = false;
  if (gw_level_has (model->level, GW_HAS_GRAVITY))
    model_settle (model);
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    model->dealt[cell] = lacks_color (model, cell);

  guint32 weights[GW_N_DROPS];
  model_integer_weights (&model->level->drops, weights);
  if (!deal (model, DEALER_STREAM, weights, false) || model_has_match (model) || model_has_delivery (model))
    return 1;
  if (!model_has_move (model))
    return 2;
  return colors_are_balanced (model, weights) ? 0 : 3;
}

int
model_start (Model *model, guint32 seed)
{
  model->seed = seed;
  model->status = "playing";
  model->moves = model->turns_ended = model->clock_ms = model->beats = model->cleared = model->shuffles
      = model->recolors = 0;
  model->score = model->last_item = 0;
  model->earned = 0;
  memset (model->combined, 0, sizeof model->combined);
  memset (model->draws, 0, sizeof model->draws);
  memset (model->delivered, 0, sizeof model->delivered);
  memset (model->to_hit, 0, sizeof model->to_hit);
  memset (model->spawn_records, 0, sizeof model->spawn_records);
  model->rainbows_owed = model->moves_counted_off = model->more_budget = 0;
  model->has_lit = model->rule_has_hit = model->lost_by_rule = model->runs_away = false;
  for (int kind = 0; kind < GW_MAX_KINDS; kind++) {
    model->last_grown[kind] = 0;
    model->last_hit[kind] = G_MININT / 2;
  }

  model->in_opening = true;
  int furthest = 0, steps = 0;
  for (model->rolls = 1; model->rolls <= 1000 && steps <= 200000; model->rolls++) {
    int failed = roll (model);
    if (failed == 0) {
      model->in_opening = false;
      memcpy (model->heard, model->collected, sizeof model->heard);
      return 0;
    }
    furthest = MAX (furthest, failed);
    steps += MIN (model->steps, MODEL_MOST_STEPS);
  }
  return furthest;
}

int
model_start_in_batch (Model *model, int index)
{
  guint32 seed = model_draw_at (model->level->seed, BATCH_STREAM, index);
  if (model->level->randomness == GW_FRESH)
    return model_start (model, seed);

  int failed = model_start (model, model->level->seed);
  if (model->level->randomness == GW_FIXED_OPENING)
    model->seed = seed;
  return failed;
}

static bool
try_shuffle (Model *model, bool new_colors)
{
  int before[MODEL_CELLS];
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    before[cell] = model->cells[cell].thing.color;

  guint32 weights[GW_N_DROPS] = { 0 };
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (model->cells[cell].thing.type == THING_PIECE && model->cells[cell].thing.special == GW_PLAIN
        && !model_blocks (model, cell, GW_BLOCKS_FALLING)) {
      weights[model_color_at (model, cell)]++;
      model->cells[cell].thing.color = MODEL_NONE;
    }
  if (new_colors)
    model_integer_weights (&model->level->drops, weights);

  if (deal (model, SHUFFLE_STREAM, weights, !new_colors) && !model_has_match (model) && model_has_move (model))
    return true;
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    model->cells[cell].thing.color = before[cell];
  return false;
}

bool
model_shuffle (Model *model)
{
  for (int attempt = 0; attempt < 200; attempt++)
    if (try_shuffle (model, attempt >= 100)) {
      model->shuffles++;
      model->recolors += attempt >= 100;
      return true;
    }
  coverage_note ("shuffle fails");
  return false;
}
