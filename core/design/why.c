#include "design/why.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "design/symmetry.h"
#include "design/trials.h"
#include "diff/changes.h"
#include "finding/phrase.h"
#include "sim/tweak.h"

enum {
  CORNER_SIDE = 2,
  FEWEST_FOR_REGIONS = 6
};

typedef struct {
  const GwLevel *level;
  const GwCatalog *catalog;
  GwTrials trials;
  const GwFigures *whole;
  GArray *costs;
} Inquiry;

/* Takes the level and the name. */
static void
measure (const Inquiry *inquiry, GwLevel *taken_from, const GwCells *cells, char *taken_name)
{
  g_autoptr (GwLevel) level = taken_from;
  g_autofree char *name = taken_name;
  /* Stored moves would not survive the change, and are no part of the question. */
  gw_level_set_proof (level, NULL);
  g_autoptr (GwAnalysis) analysis = gw_trials_analyze (&inquiry->trials, level);
  const GwFigures *whole = inquiry->whole;
  g_autoptr (GwFigures) figures
      = analysis->sound ? gw_trials_play (&inquiry->trials, level, whole->games, GW_WITH_OVERTIME) : NULL;
  if (figures == NULL)
    return;

  const double telling_share = 0.05;
  GwPartCost cost = { g_steal_pointer (&name), *cells, figures->pass_rate, figures->pass_rate - whole->pass_rate,
                      whole->needed - figures->needed };
  cost.certain
      = gw_rates_differ (whole->wins, whole->games, figures->wins, figures->games)
        || ((whole->wins == 0 || whole->wins == whole->games) && fabs (cost.moves) > telling_share * whole->needed);
  g_array_append_val (inquiry->costs, cost);
}

static void
erase (GwLevel *level, int kind, const GwCells *cells)
{
  gw_thing_layers_foreach (layer)
    gw_cells_foreach (cell, *cells)
      if (gw_thing_is_target (level->layers[layer][cell], GW_TARGET_OBSTACLE + kind))
        level->layers[layer][cell] = gw_layer_default (layer);
}

static GwLevel *
without_cells (const Inquiry *inquiry, int kind, const GwCells *cells)
{
  GwLevel *level = gw_level_copy (inquiry->level);
  erase (level, kind, cells);
  return level;
}

static void
drop_objective (GwLevel *level, int index)
{
  level->n_objectives--;
  memmove (level->objectives + index, level->objectives + index + 1,
           (level->n_objectives - index) * sizeof (GwObjective));
}

static void
take_kind (GwLevel *level, int kind)
{
  GwCells all = ~GW_NO_CELLS;
  erase (level, kind, &all);
  level->drops.weight[GW_N_COLORS + kind] = 0;
  level->spread[kind] = (GwSpread){ GW_UNSET, GW_UNSET, GW_UNSET };
  for (int i = 0; i < level->n_spawners; i++)
    level->spawners[i].drops.weight[GW_N_COLORS + kind] = 0;
  for (int i = level->n_spawn_rules; i-- > 0;) {
    GwSpawnRule *rule = &level->spawn_rules[i];
    if (gw_thing_is_target (rule->what, GW_TARGET_OBSTACLE + kind)
        || gw_thing_is_target (rule->mark, GW_TARGET_OBSTACLE + kind))
      memmove (rule, rule + 1, (--level->n_spawn_rules - i) * sizeof *rule);
  }
  for (int i = level->n_objectives; i-- > 0;)
    if (level->objectives[i].target == GW_TARGET_OBSTACLE + kind)
      drop_objective (level, i);
}

GwLevel *
gw_level_without (const GwLevel *whole, GwMechanics mechanics)
{
  GwLevel *level = gw_level_copy (whole);
  gw_kinds_foreach (kind, mechanics.obstacles)
    take_kind (level, kind);
  if (mechanics.others >> GW_MECHANIC_PORTALS & 1)
    level->n_portals = 0;
  if (mechanics.others >> GW_MECHANIC_FENCES & 1)
    level->fences = (GwEdges){ 0 };
  if (mechanics.others >> GW_MECHANIC_GRAVITY & 1)
    memset (level->layers[GW_LAYER_GRAVITY], 0, sizeof level->layers[GW_LAYER_GRAVITY]);
  if (mechanics.others >> GW_MECHANIC_CONVEYORS & 1)
    level->n_conveyors = 0;
  for (int i = level->n_objectives; mechanics.others >> GW_MECHANIC_ITEMS & 1 && i-- > 0;)
    if (level->objectives[i].type == GW_TRANSPORT)
      drop_objective (level, i);
  return level;
}

static void
measure_regions (const Inquiry *inquiry, int kind, const GwCells *cells, const char *name)
{
  GwBoardSymmetry box = gw_symmetry_of (inquiry->level, GW_LAYER_TERRAIN);
  GwCells corners = GW_NO_CELLS, edges = GW_NO_CELLS;
  gw_cells_foreach (cell, *cells) {
    int across = MIN (gw_cell_column (cell) - box.left, box.right - gw_cell_column (cell));
    int down = MIN (gw_cell_row (cell) - box.top, box.bottom - gw_cell_row (cell));
    if (MIN (across, down) == 0 || MAX (across, down) < CORNER_SIDE)
      gw_cells_add (MAX (across, down) < CORNER_SIDE ? &corners : &edges, cell);
  }

  GwCells regions[] = { corners, edges, *cells & ~corners & ~edges };
  for (gsize i = 0; i < G_N_ELEMENTS (regions); i++)
    if (gw_cells_any (regions[i]) && gw_cells_any (*cells & ~regions[i]))
      measure (inquiry, without_cells (inquiry, kind, &regions[i]), &regions[i],
               /* Translators: %s is an obstacle. */
               g_strdup_printf (i == 0   ? _ ("%s in the corners")
                                : i == 1 ? _ ("%s along the edges")
                                         : _ ("%s in the middle"),
                                name));
}

static void
measure_extra_hits (const Inquiry *inquiry, int kind, const GwCells *cells, const char *name)
{
  g_autoptr (GwLevel) level = gw_level_copy (inquiry->level);
  GwCells thick = GW_NO_CELLS;
  gw_thing_layers_foreach (layer)
    gw_cells_foreach (cell, *cells) {
      GwThing *thing = &level->layers[layer][cell];
      if (gw_thing_is_target (*thing, GW_TARGET_OBSTACLE + kind) && gw_thing_hits (*thing) > 1) {
        *thing = gw_thing_with_hits (*thing, 1);
        gw_cells_add (&thick, cell);
      }
    }
  if (gw_cells_any (thick))
    measure (inquiry, g_steal_pointer (&level), &thick, g_strdup_printf (_ ("%s beyond its first hit"), name));
}

static void
measure_kind (const Inquiry *inquiry, int kind)
{
  const GwObstacle *row = &inquiry->catalog->kinds[kind];
  const char *name = gw_phrase_target (inquiry->catalog, GW_TARGET_OBSTACLE + kind);
  GwCells cells;
  gw_level_find_target (inquiry->level, GW_TARGET_OBSTACLE + kind, &cells);
  g_autoptr (GwLevel) level = gw_level_without (inquiry->level, (GwMechanics){ G_GUINT64_CONSTANT (1) << kind });
  if (level->n_objectives > 0 || inquiry->level->n_objectives == 0)
    measure (inquiry, g_steal_pointer (&level), &cells, g_strdup_printf (_ ("all %s"), name));
  if (!row->countdown && !row->permanent)
    measure_extra_hits (inquiry, kind, &cells, name);
  if (gw_cells_count (cells) >= FEWEST_FOR_REGIONS)
    measure_regions (inquiry, kind, &cells, name);
}

static void
measure_objectives (const Inquiry *inquiry)
{
  for (int i = 0; i < inquiry->level->n_objectives && inquiry->level->n_objectives > 1; i++) {
    const GwObjective *objective = &inquiry->level->objectives[i];
    g_autofree char *phrase = gw_phrase_level_objective (inquiry->level, inquiry->catalog, objective);
    GwCells cells = GW_NO_CELLS;
    if (objective->target >= GW_TARGET_OBSTACLE)
      gw_level_find_target (inquiry->level, objective->target, &cells);
    GwLevel *level = gw_level_copy (inquiry->level);
    drop_objective (level, i);
    measure (inquiry, level, &cells, g_strdup_printf (_ ("the objective “%s”"), phrase));
  }
}

static void
measure_last_color (const Inquiry *inquiry)
{
  int colors = 0;
  for (int color = 0; color < GW_N_COLORS; color++)
    colors += inquiry->level->drops.weight[color] > 0;
  g_autoptr (GArray) tweaks = gw_tweaks_list (inquiry->level, inquiry->catalog, TRUE);
  for (guint i = 0; i < tweaks->len; i++)
    if (g_array_index (tweaks, GwTweak, i).kind == GW_TWEAK_REMOVE_COLOR) {
      GwLevel *level = gw_level_copy (inquiry->level);
      gw_tweak_apply (&g_array_index (tweaks, GwTweak, i), level);
      /* Translators: both are numbers of colors, from 3 to 8. */
      measure (inquiry, level, &GW_NO_CELLS, g_strdup_printf (_ ("%d colors instead of %d"), colors, colors - 1));
    }
}

static void
measure_board (const Inquiry *inquiry)
{
  const GwLevel *whole = inquiry->level;
  GwBoardSymmetry box = gw_symmetry_of (whole, GW_LAYER_TERRAIN);
  for (GwTerrain terrain = GW_HOLE; terrain <= GW_WALL; terrain++) {
    GwCells cells;
    gw_level_cells_with (whole, GW_LAYER_TERRAIN, terrain, &cells);
    cells &= gw_symmetry_box (&box);
    if (!gw_cells_any (cells))
      continue;
    GwLevel *level = gw_level_copy (whole);
    gw_cells_foreach (cell, cells)
      level->layers[GW_LAYER_TERRAIN][cell] = GW_FLOOR;
    measure (inquiry, level, &cells, g_strdup (terrain == GW_HOLE ? _ ("the holes") : _ ("the walls")));
  }

  GwCells fenced = whole->fences.right | gw_cells_right (whole->fences.right) | whole->fences.below
                   | gw_cells_down (whole->fences.below);
  GwCells conveyed = gw_level_conveyed (whole);
  if (gw_cells_any (fenced))
    measure (inquiry, gw_level_without (whole, (GwMechanics){ .others = 1 << GW_MECHANIC_FENCES }), &fenced,
             g_strdup (_ ("the fences")));
  if (gw_cells_any (conveyed))
    measure (inquiry, gw_level_without (whole, (GwMechanics){ .others = 1 << GW_MECHANIC_CONVEYORS }), &conveyed,
             g_strdup (_ ("the conveyors")));
}

static int
compare_costs (gconstpointer one, gconstpointer other)
{
  const GwPartCost *a = one, *b = other;
  if (a->cost != b->cost)
    return a->cost < b->cost ? 1 : -1;
  return (a->moves < b->moves) - (a->moves > b->moves);
}

static void
clear_cost (gpointer cost)
{
  g_free (((GwPartCost *) cost)->name);
}

GArray *
gw_part_costs (const GwDocument *document, const GwBatchOptions *options)
{
  Inquiry inquiry = { document->level, &document->settings->catalog, gw_trials (document, options) };
  g_autoptr (GwFigures) whole = gw_trials_play (&inquiry.trials, inquiry.level, options->games, GW_WITH_OVERTIME);
  g_autoptr (GArray) costs = inquiry.costs = g_array_new (FALSE, FALSE, sizeof (GwPartCost));
  g_array_set_clear_func (costs, clear_cost);
  inquiry.whole = whole;
  if (whole == NULL)
    return NULL;

  uint64_t kinds = gw_level_obstacles (inquiry.level);
  for (int kind = 0; kind < inquiry.catalog->n_kinds; kind++)
    if (kinds >> kind & 1 && inquiry.catalog->kinds[kind].sort != GW_SORT_CHAIN)
      measure_kind (&inquiry, kind);
  measure_objectives (&inquiry);
  measure_last_color (&inquiry);
  measure_board (&inquiry);
  g_array_sort (costs, compare_costs);
  return gw_progress_is_canceled (options->progress) ? NULL : g_steal_pointer (&costs);
}
