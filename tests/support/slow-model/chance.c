#include <math.h>

#include "support/slow-model/private.h"

static const guint64 golden = 0x9e3779b97f4a7c15U;

static guint64
mix (guint64 z)
{
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
  z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
  return z ^ (z >> 31);
}

guint32
model_draw_at (guint32 seed, int stream, guint32 position)
{
  guint64 key = mix (seed + golden);
  return mix (key + (((guint64) stream << 32) | position) * golden) >> 32;
}

guint32
model_below (Model *model, int stream, guint32 bound)
{
  guint64 draw = model_draw_at (model->seed, stream, model->draws[stream]++);
  return (draw * bound) >> 32;
}

void
model_integer_weights (const GwDrops *drops, guint32 weights[GW_N_DROPS])
{
  double largest = 0;
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    largest = MAX (largest, drops->weight[drop]);
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    weights[drop]
        = drops->weight[drop] > 0 ? (guint32) fmax (1, floor (drops->weight[drop] / largest * 65536 + 0.5)) : 0;
}

int
model_pick (Model *model, int stream, const guint32 *weights, int count)
{
  guint32 sum = 0;
  for (int n = 0; n < count; n++)
    sum += weights[n];
  if (sum == 0)
    return MODEL_NONE;

  guint32 number = model_below (model, stream, sum);
  guint32 running = 0;
  for (int n = 0; n < count; n++) {
    running += weights[n];
    if (running > number)
      return n;
  }
  g_assert_not_reached ();
}

int
model_pick_cell (Model *model, int stream, const bool candidates[MODEL_CELLS])
{
  guint32 weights[MODEL_CELLS];
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    weights[cell] = candidates[cell];
  return model_pick (model, stream, weights, MODEL_CELLS);
}
