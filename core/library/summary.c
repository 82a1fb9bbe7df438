#include "library/summary.h"

#include <glib/gi18n-lib.h>

#include "base/random.h"
#include "engine/ruleset.h"
#include "finding/phrase.h"

/* Sums, so that the order of lists does not matter; and one for each color, so that which color it is does not. */
typedef struct {
  guint64 shared, by_color[GW_N_COLORS];
  const GwLevel *level;
  gboolean flip_columns, flip_rows;
} Print;

enum {
  FACT_LAYER,
  FACT_PORTAL = GW_N_LAYERS,
  FACT_FENCE,
  FACT_EXIT,
  FACT_SPAWNER,
  FACT_QUEUE,
  FACT_SPECIAL,
  FACT_DROP,
  FACT_OBJECTIVE,
  FACT_SETTING
};

static guint64
fact (int kind, guint64 where, guint64 what)
{
  return gw_random_mix (gw_random_mix (where * 32 + kind + 1) + what);
}

static int
place (const Print *print, int cell)
{
  int column = gw_cell_column (cell), row = gw_cell_row (cell);
  return gw_cell (print->flip_columns ? (print->level->width - 1 - column) & 15 : column,
                  print->flip_rows ? (print->level->height - 1 - row) & 15 : row);
}

static void
add_thing (Print *print, int kind, guint64 where, GwThing thing)
{
  if (gw_thing_is_piece (thing) && gw_thing_color (thing) != GW_ANY_COLOR)
    print->by_color[gw_thing_color (thing)] += fact (kind, where, gw_thing_special (thing));
  else
    print->shared += fact (kind, where, thing);
}

static void
add_drops (Print *print, int where, const GwDrops *drops)
{
  double largest = 0;
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    largest = MAX (largest, drops->weight[drop]);
  for (int drop = 0; drop < GW_N_DROPS; drop++) {
    if (drops->weight[drop] <= 0)
      continue;
    double share = drops->weight[drop] / largest * 65536 + 0.5;
    if (drop < GW_N_COLORS)
      print->by_color[drop] += fact (FACT_DROP, where, (guint64) share);
    else
      print->shared += fact (FACT_DROP, where, (guint64) share << 8 | drop);
  }
}

static void
add_board (Print *print)
{
  const GwLevel *level = print->level;
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    if (!gw_level_contains (level, cell))
      continue;
    int at = place (print, cell);
    for (GwLayer layer = GW_LAYER_TERRAIN; layer < GW_LAYER_GRAVITY; layer++)
      add_thing (print, FACT_LAYER + layer, at, level->layers[layer][cell]);

    GwDirection gravity = level->layers[GW_LAYER_GRAVITY][cell] & 3;
    gboolean reversed = gravity == GW_LEFT || gravity == GW_RIGHT ? print->flip_columns : print->flip_rows;
    if (gw_level_is_floor (level, cell))
      print->shared += fact (FACT_LAYER + GW_LAYER_GRAVITY, at, gw_direction_turn (gravity, reversed ? 2 : 0));
  }

  gw_cells_foreach (cell, level->fence_right)
    print->shared += fact (FACT_FENCE, place (print, cell) + place (print, cell + 1), 0);
  gw_cells_foreach (cell, level->fence_below)
    print->shared += fact (FACT_FENCE, place (print, cell) + place (print, cell + GW_SIDE), 1);
  gw_cells_foreach (cell, level->exits)
    print->shared += level->has_exits ? fact (FACT_EXIT, place (print, cell), 0) : 0;
  for (int i = 0; i < level->n_portals; i++)
    print->shared += fact (FACT_PORTAL, place (print, level->portals[i].from), place (print, level->portals[i].to));

  for (const GwSpawner *spawner = level->spawners; spawner && spawner < level->spawners + level->n_spawners;
       spawner++) {
    int at = place (print, spawner->cell);
    print->shared
        += fact (FACT_SPAWNER, at, spawner->repeat | spawner->items << 1 | spawner->tier << 2 | spawner->every << 6);
    add_thing (print, FACT_SPECIAL, fact (at, spawner->special_rate.every, spawner->special_rate.max),
               spawner->special);
    for (int i = 0; i < spawner->queue_length; i++)
      add_thing (print, FACT_QUEUE, i * GW_N_CELLS + at, spawner->queue[i]);
    if (spawner->has_drops)
      add_drops (print, at, &spawner->drops);
  }
}

static void
add_rules (Print *print)
{
  const GwLevel *level = print->level;
  const GwOptions *options = &level->options;
  const int settings[] = {
    level->rules,         level->budget.unit,      level->budget.amount,
    level->ends,          level->auto_spawn,       level->has_exits,
    level->items.every,   level->items.max,        options->on_stuck,
    options->diagonal,    (int) options->specials, options->line_direction,
    options->calm_drops,  options->rainbow_after,  options->scoring.piece,
    options->scoring.hit, options->scoring.item,   options->must_match,
    options->waiting,     options->tier_skip,      (int) (options->critical * 1e6),
    level->n_steps,
  };
  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    print->shared += fact (FACT_SETTING, i, settings[i]);
  for (int kind = 0; kind < GW_MAX_KINDS; kind++)
    if (level->spread[kind].cap != GW_UNSET)
      print->shared += fact (FACT_SETTING, fact (kind, level->spread[kind].every, level->spread[kind].rest),
                             level->spread[kind].cap);

  add_drops (print, GW_N_CELLS, &level->drops);
  for (const GwObjective *objective = level->objectives; objective < level->objectives + level->n_objectives;
       objective++) {
    if (objective->target >= 0 && objective->target < GW_N_COLORS)
      print->by_color[objective->target] += fact (FACT_OBJECTIVE, objective->type, objective->count);
    else
      print->shared
          += fact (FACT_OBJECTIVE, ((guint64) objective->tier * 8 + objective->type) * 256 + objective->target,
                   objective->count);
  }
}

static guint64
fingerprint (const GwLevel *level)
{
  guint64 least = G_MAXUINT64;
  for (int mirror = 0; mirror < 4; mirror++) {
    Print print = { .level = level, .flip_columns = mirror & 1, .flip_rows = mirror >> 1 };
    add_board (&print);
    add_rules (&print);
    for (int color = 0; color < GW_N_COLORS; color++)
      print.shared += gw_random_mix (print.by_color[color]);
    least = MIN (least, print.shared);
  }
  return least;
}

static GwMechanics
find_mechanics (const GwLevel *level)
{
  gboolean gravity = FALSE, items = level->items.every > 0;
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    gravity |= level->layers[GW_LAYER_GRAVITY][cell] != GW_DOWN && gw_level_is_floor (level, cell);
    items |= gw_thing_is_item (level->layers[GW_LAYER_PIECES][cell]);
  }
  return (GwMechanics){
    /* Chains are the pieces of their rules, and no mechanic to be taught. */
    .obstacles = gw_level_has (level, GW_HAS_TIERS) ? 0 : gw_level_obstacles (level),
    .others = (level->n_portals > 0) << GW_MECHANIC_PORTALS
              | gw_cells_any (level->fence_right | level->fence_below) << GW_MECHANIC_FENCES
              | gravity << GW_MECHANIC_GRAVITY | items << GW_MECHANIC_ITEMS
              | (level->budget.unit == GW_BUDGET_SECONDS) << GW_MECHANIC_TIMER,
  };
}

GwSummary *
gw_summary_new (const GwLevel *level)
{
  GwSummary *summary = g_new (GwSummary, 1);
  *summary = (GwSummary){
    .name = g_strdup (level->name),
    .draft = level->draft,
    .locked = level->locked,
    .role = level->role,
    .expected = level->expected,
    .budget = level->budget,
    .width = level->width,
    .height = level->height,
    .n_objectives = level->n_objectives,
    .mechanics = find_mechanics (level),
    .fingerprint = fingerprint (level),
  };
  memcpy (summary->objectives, level->objectives, sizeof summary->objectives);
  for (int color = 0; color < GW_N_COLORS; color++)
    summary->n_colors += level->drops.weight[color] > 0;
  return summary;
}

void
gw_summary_free (GwSummary *summary)
{
  if (summary == NULL)
    return;
  g_free (summary->name);
  g_free (summary);
}

int
gw_mechanics_count (GwMechanics mechanics)
{
  return gw_count_bits (mechanics.obstacles) + gw_count_bits (mechanics.others);
}

char *
gw_mechanics_phrase (GwMechanics mechanics, const GwCatalog *catalog)
{
  static const char *const names[GW_N_MECHANICS]
      = { N_ ("portals"), N_ ("fences"), N_ ("turned gravity"), N_ ("items"), N_ ("a time limit") };
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  for (int kind = 0; kind < catalog->n_kinds; kind++)
    if (mechanics.obstacles >> kind & 1)
      g_ptr_array_add (words, (char *) gw_phrase_target (catalog, GW_TARGET_OBSTACLE + kind));
  for (int i = 0; i < GW_N_MECHANICS; i++)
    if (mechanics.others >> i & 1)
      g_ptr_array_add (words, _ (names[i]));
  g_ptr_array_add (words, NULL);
  return g_strjoinv (C_ ("between the items of a list", ", "), (char **) words->pdata);
}
