#include "design/steps.h"

#include <math.h>

#include "design/symmetry.h"
#include "format/level/document.h"

static gboolean
change_cell (const GwMendStep *step, const GwCatalog *catalog, GwThing *things, int cell)
{
  GwThing before = things[cell];
  int other = cell + (int) step->amount * GW_SIDE;
  if (step->kind == GW_STEP_PUT) {
    things[cell] = step->thing;
  } else if (step->kind == GW_STEP_HITS && gw_thing_is_obstacle (before)) {
    int hits = gw_thing_hits (before) + (int) step->amount;
    things[cell] = gw_thing_with_hits (before, CLAMP (hits, 1, catalog->kinds[gw_thing_kind (before)].most_hits));
  } else if (step->kind == GW_STEP_SHIFT && gw_thing_is_item (before) && things[other] == GW_THING_ANY) {
    things[cell] = things[other];
    things[other] = before;
  }
  return things[cell] != before;
}

static gboolean
scale_counts (const GwMendStep *step, const GwLevel *original, GwLevel *level)
{
  gboolean changed = FALSE;
  for (int i = 0; i < level->n_objectives; i++) {
    int first = original->objectives[i].count;
    /* Rounding goes toward the designer's own number, so that the limit holds. */
    double count = MIN (first + trunc (first * (step->amount - 1) * (1 + 1e-12)), GW_MAX_COUNT);
    if (step->which >> i & 1) {
      changed |= level->objectives[i].count != (int) count;
      level->objectives[i].count = (int) count;
    }
  }
  return changed;
}

static gboolean
is_wanted (const GwLevel *level, int drop)
{
  for (int i = 0; i < level->n_objectives; i++)
    if (level->objectives[i].type != GW_CLEAR && level->objectives[i].target == gw_drop_target (drop))
      return TRUE;
  return FALSE;
}

static gboolean
scale_weights (double amount, const GwLevel *original, const GwDrops *first, GwDrops *drops)
{
  int colors = 0, wanted = 0;
  for (int color = 0; color < GW_N_COLORS; color++) {
    colors += first->weight[color] > 0;
    wanted += first->weight[color] > 0 && is_wanted (original, color);
  }

  gboolean changed = FALSE;
  /* Where no color stands out, uneven weights still bring more matches. */
  gboolean by_order = wanted == 0 || wanted == colors;
  for (int drop = 0, seen = 0; drop < GW_N_DROPS; drop++) {
    if (first->weight[drop] <= 0 || drops->weight[drop] <= 0)
      continue;
    gboolean favored = by_order && drop < GW_N_COLORS ? 2 * seen++ < colors : is_wanted (original, drop);
    double tenth = pow (10, floor (log10 (first->weight[drop])) - 1),
           unit = first->weight[drop] < 30 * tenth ? tenth / 2 : tenth;
    double change = trunc (first->weight[drop] * (favored ? amount : -amount) / unit * (1 + 1e-12)) * unit;
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    drops->weight[drop]
        = g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.6g", first->weight[drop] + change), NULL);
    changed = TRUE;
  }
  return changed;
}

GPtrArray *
gw_level_paces (GwLevel *level)
{
  GPtrArray *paces = g_ptr_array_new ();
  g_ptr_array_add (paces, &level->items.every);
  g_ptr_array_add (paces, &level->items.max);
  for (int i = 0; i < level->n_spawn_rules; i++) {
    GwSpawnRule *rule = &level->spawn_rules[i];
    int *numbers[] = { &rule->every, &rule->pieces, &rule->percent, &rule->least, &rule->most };
    for (gsize number = 0; number < G_N_ELEMENTS (numbers); number++)
      g_ptr_array_add (paces, numbers[number]);
  }
  for (int kind = 0; kind < GW_MAX_KINDS; kind++) {
    g_ptr_array_add (paces, &level->spread[kind].every);
    g_ptr_array_add (paces, &level->spread[kind].cap);
  }
  return paces;
}

gboolean
gw_step_apply (const GwMendStep *step, const GwLevel *original, const GwCatalog *catalog, GwLevel *level)
{
  gboolean changed = FALSE;
  switch (step->kind) {
  case GW_STEP_COUNTS:
    return scale_counts (step, original, level);
  case GW_STEP_WEIGHTS:
    for (int i = 0; i < level->n_spawners; i++)
      changed |= scale_weights (step->amount, original, &original->spawners[i].drops, &level->spawners[i].drops);
    return scale_weights (step->amount, original, &original->drops, &level->drops) || changed;
  case GW_STEP_COLOR:
    gw_tweak_apply (&step->tweak, level);
    return TRUE;
  case GW_STEP_PACE: {
    g_autoptr (GPtrArray) paces = gw_level_paces (level);
    *(int *) paces->pdata[step->which] = (int) step->amount;
    return TRUE;
  }
  default:
    gw_cells_foreach (cell, step->cells)
      changed |= change_cell (step, catalog, level->layers[step->layer], cell);
    return changed;
  }
}

void
gw_edited_cells (const GwLevel *original, const GwLevel *edited, GwCells *cells)
{
  *cells = GW_NO_CELLS;
  for (GwLayer layer = 0; layer < GW_N_LAYERS; layer++)
    for (int cell = 0; cell < GW_N_CELLS; cell++)
      if (original->layers[layer][cell] != edited->layers[layer][cell])
        gw_cells_add (cells, cell);
}

static double
cell_visibility (const GwLevel *original, const GwLevel *edited, int cell)
{
  double most = original->layers[GW_LAYER_TERRAIN][cell] != edited->layers[GW_LAYER_TERRAIN][cell] ? 1.5 : 0;
  gw_thing_layers_foreach (layer) {
    GwThing before = original->layers[layer][cell], after = edited->layers[layer][cell];
    if (before != after)
      most = MAX (most, gw_thing_is_obstacle (before) && gw_thing_is_obstacle (after) ? 0.6 : 1);
  }
  return most;
}

static double
apart (double one, double other)
{
  return one > 0 && other > 0 ? fabs (log (one / other)) : 0;
}

double
gw_edit_visibility (const GwLevel *original, const GwLevel *edited)
{
  const double of_a_color = 0.2, of_counts = 0.3, of_weights = 0.2, of_a_pace = 0.15;
  GwCells floor;
  gw_level_cells_with (original, GW_LAYER_TERRAIN, GW_FLOOR, &floor);
  double seen = 0, counts = 0, weights = 0;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    seen += cell_visibility (original, edited, cell) / MAX (gw_cells_count (floor), 1);
  for (int i = 0; i < original->n_objectives; i++)
    counts = MAX (counts, apart (original->objectives[i].count, edited->objectives[i].count));
  for (int drop = 0; drop < GW_N_DROPS; drop++) {
    weights = MAX (weights, apart (original->drops.weight[drop], edited->drops.weight[drop]));
    seen += (original->drops.weight[drop] > 0) != (edited->drops.weight[drop] > 0) ? of_a_color : 0;
  }

  g_autoptr (GPtrArray) before = gw_level_paces ((GwLevel *) original), after = gw_level_paces ((GwLevel *) edited);
  for (guint i = 0; i < before->len; i++)
    if (*(int *) before->pdata[i] != *(int *) after->pdata[i])
      seen += of_a_pace * MAX (apart (*(int *) before->pdata[i], *(int *) after->pdata[i]), 0.3);
  return seen + of_counts * counts + of_weights * weights;
}
