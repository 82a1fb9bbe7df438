#include "design/series.h"

#include <math.h>

#include "design/symmetry.h"
#include "format/level/document.h"

enum {
  COUNT_NOTCHES = 24,  /* up to a third */
  WEIGHT_NOTCHES = 10, /* up to a quarter */
  PACE_NOTCHES = 4,
  MOST_SPECIALS = 4,
  MOST_ROWS_SHIFTED = 3,
  HIT_NOTCHES = 4
};

typedef struct {
  const GwLevel *level;
  const GwCatalog *catalog;
  const GwFigures *figures;
  gboolean easier;
  GwCells floor, bare;        /* the second: with a piece of any color, and nothing else */
  double trouble[GW_N_CELLS]; /* how near a cell is to what lost games leave */
  double traffic[GW_N_CELLS]; /* how near to where matches are made */
  GPtrArray *all;
} Lister;

static GArray *
begin_series (const Lister *lister)
{
  GArray *series = g_array_new (FALSE, FALSE, sizeof (GwMendStep));
  g_ptr_array_add (lister->all, series);
  return series;
}

static void
add_step (GArray *series, const GwMendStep *step)
{
  g_array_append_vals (series, step, 1);
}

static void
blur (const int counts[GW_N_CELLS], double blurred[GW_N_CELLS])
{
  double most = 0;
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    for (int other = 0; other < GW_N_CELLS; other++) {
      int away = ABS (gw_cell_column (cell) - gw_cell_column (other)) + ABS (gw_cell_row (cell) - gw_cell_row (other));
      blurred[cell] += counts[other] / (1.0 + 3 * away * away * away);
    }
    most = MAX (most, blurred[cell]);
  }
  for (int cell = 0; cell < GW_N_CELLS && most > 0; cell++)
    blurred[cell] /= most;
}

/* What counts in the choice of a cell; each may be negative. */
typedef struct {
  double trouble, traffic;
  double company;       /* for each neighbor that is in `among` */
  const GwCells *among; /* or NULL */
} Taste;

static double
appeal (const Lister *lister, const Taste *taste, int cell)
{
  int company = taste->among ? gw_cells_count (gw_cells_grow (gw_cells_of (cell)) & *taste->among) : 0;
  return taste->trouble * lister->trouble[cell] + taste->traffic * lister->traffic[cell] + taste->company * company;
}

/* Takes the most appealing cell out of `left`, with its images and the rest of any large thing in them. */
static gboolean
take_best (const Lister *lister, GwLayer layer, const Taste *taste, GwCells *left, GwCells *taken)
{
  GwBoardSymmetry symmetry = gw_symmetry_of (lister->level, layer);
  while (gw_cells_any (*left)) {
    int best = gw_cells_first (*left);
    gw_cells_foreach (cell, *left)
      best = appeal (lister, taste, cell) > appeal (lister, taste, best) ? cell : best;
    *taken = gw_cells_of (best);
    if (layer != GW_LAYER_TERRAIN)
      gw_level_block_at (lister->level, lister->catalog, layer, best, taken);
    gw_symmetry_complete (&symmetry, taken);
    gboolean whole = !gw_cells_any (*taken & (~*left | lister->level->pinned));
    *left &= ~*taken;
    if (whole)
      return TRUE;
  }
  return FALSE;
}

static void
list_puts (const Lister *lister, GwLayer layer, GwThing thing, const Taste *taste, const GwCells *cells, int most)
{
  GArray *series = begin_series (lister);
  GwMendStep step = { GW_STEP_PUT, layer, .thing = thing };
  for (GwCells left = *cells; take_best (lister, layer, taste, &left, &step.cells);)
    if (gw_cells_count (step.cells) <= most) {
      most -= gw_cells_count (step.cells);
      add_step (series, &step);
    }
}

static gboolean
is_target (const GwLevel *level, int kind)
{
  for (int i = 0; i < level->n_objectives; i++)
    if (level->objectives[i].target == GW_TARGET_OBSTACLE + kind)
      return TRUE;
  return FALSE;
}

static void
list_hits (const Lister *lister, int kind, const Taste *taste, const GwCells *cells)
{
  const GwObstacle *row = &lister->catalog->kinds[kind];
  gboolean more = lister->easier == row->countdown;
  GArray *series = begin_series (lister);
  GwMendStep step = { GW_STEP_HITS, row->layer };
  /* Going deep in a few cells changes less of the picture than taking one hit off many. */
  for (GwCells left = *cells; take_best (lister, row->layer, taste, &left, &step.cells);) {
    int hits = gw_thing_hits (lister->level->layers[row->layer][gw_cells_first (step.cells)]);
    int room = more ? MIN (row->most_hits - hits, MAX (hits, 2)) : hits - 1, notch = 1 + (room - 1) / HIT_NOTCHES;
    step.amount = more ? notch : -notch;
    for (; room >= notch; room -= notch)
      add_step (series, &step);
  }
}

/* A shape grows along its rim, so that it still looks drawn. */
static void
list_growth (const Lister *lister, int kind, const Taste *liking, const GwCells *cells)
{
  const GwLevel *level = lister->level;
  GwLayer layer = lister->catalog->kinds[kind].layer;
  GwMendStep step = { GW_STEP_PUT, layer, .thing = level->layers[layer][gw_cells_first (*cells)] };
  /* A copy would repeat a place in a group, or point the wrong way. */
  if (gw_thing_is_large (lister->catalog, step.thing)
      || lister->catalog->kinds[kind].parameters & (GW_TAKES_GROUP | GW_TAKES_DIRECTION))
    return;

  GwCells grown = *cells, left;
  gw_level_cells_with (level, layer, gw_layer_default (layer), &left);
  left &= layer == GW_LAYER_UNDER || layer == GW_LAYER_BURIED ? lister->floor : lister->bare;
  Taste taste = { liking->trouble, liking->traffic, 0.4, &grown };
  GArray *series = begin_series (lister);
  while (gw_cells_count (grown) < 2 * gw_cells_count (*cells) + 4
         && take_best (lister, layer, &taste, &left, &step.cells)) {
    grown |= step.cells;
    add_step (series, &step);
  }
}

static void
list_obstacle (const Lister *lister, int kind)
{
  const GwObstacle *row = &lister->catalog->kinds[kind];
  GwCells cells;
  gw_level_find_target (lister->level, GW_TARGET_OBSTACLE + kind, &cells);
  if (row->sort != GW_SORT_OBSTACLE || row->layer == GW_LAYER_EDGES || !gw_cells_any (cells))
    return;

  /* A target matters where it is seldom hit, and anything else where it is in the way. */
  Taste taste = { 1, is_target (lister->level, kind) ? -0.3 : 0.3 };
  if (!row->permanent)
    list_hits (lister, kind, &taste, &cells);
  if (lister->easier)
    list_puts (lister, row->layer, gw_layer_default (row->layer), &taste, &cells, gw_cells_count (cells) * 2 / 3);
  else
    list_growth (lister, kind, &taste, &cells);
}

static void
list_terrain (const Lister *lister)
{
  GwBoardSymmetry symmetry = gw_symmetry_of (lister->level, GW_LAYER_TERRAIN);
  GwCells gaps = gw_symmetry_box (&symmetry) & ~lister->floor & gw_cells_grow (lister->floor);
  GwCells rim
      = lister->bare
        & ~(gw_cells_at (lister->floor, -1, 0) & gw_cells_at (lister->floor, 1, 0) & gw_cells_at (lister->floor, 0, 1));
  if (lister->easier)
    list_puts (lister, GW_LAYER_TERRAIN, GW_FLOOR, &(Taste){ 1, 0.3, 0.2, &lister->floor }, &gaps,
               gw_cells_count (gaps) * 2 / 3);
  else
    list_puts (lister, GW_LAYER_TERRAIN, GW_HOLE, &(Taste){ 0.2, 0.2, -0.5, &lister->floor }, &rim,
               gw_cells_count (lister->floor) / 5);
}

static void
list_specials (const Lister *lister)
{
  const GwLevel *level = lister->level;
  GwCells placed = GW_NO_CELLS;
  gw_cells_foreach (cell, lister->floor)
    if (gw_thing_special (level->layers[GW_LAYER_PIECES][cell]) != GW_PLAIN)
      gw_cells_add (&placed, cell);

  if (!lister->easier) {
    list_puts (lister, GW_LAYER_PIECES, GW_THING_ANY, &(Taste){ 0, 1 }, &placed, GW_N_CELLS);
    return;
  }
  for (GwSpecialKind kind = GW_KIND_LINE; kind <= GW_KIND_BOMB; kind++)
    if (level->options.specials >> kind & 1)
      list_puts (lister, GW_LAYER_PIECES, gw_piece (GW_ANY_COLOR, gw_special_of_kind (kind, 0)), &(Taste){ 1, 0.5 },
                 &lister->bare, MOST_SPECIALS);
}

static void
list_items (const Lister *lister)
{
  GwMendStep step = { GW_STEP_SHIFT, GW_LAYER_PIECES, .amount = lister->easier ? 1 : -1 };
  gw_cells_foreach (cell, lister->floor)
    if (gw_thing_is_item (lister->level->layers[GW_LAYER_PIECES][cell]))
      gw_cells_add (&step.cells, cell);

  GArray *series = begin_series (lister);
  GwCells open = lister->bare & ~lister->level->pinned;
  /* They go together or not at all, which keeps any symmetry but the upright one. */
  gboolean stays = gw_cells_any (step.cells & lister->level->pinned) || !gw_cells_any (step.cells)
                   || gw_symmetry_of (lister->level, GW_LAYER_PIECES).mirrorings & ~GW_MIRROR_SIDEWAYS;
  for (int row = 0; row < MOST_ROWS_SHIFTED && !stays; row++) {
    GwCells next = gw_cells_step (step.cells, lister->easier ? GW_DOWN : GW_UP);
    stays = gw_cells_count (next & open) < gw_cells_count (step.cells);
    if (!stays)
      add_step (series, &step);
    step.cells = next;
  }
}

static void
list_counts (const Lister *lister)
{
  const GwLevel *level = lister->level;
  unsigned all = 0;
  int worst = 0;
  for (int i = 0; i < level->n_objectives; i++) {
    all |= level->objectives[i].count > 0 ? 1U << i : 0;
    worst = lister->figures->objectives[i].held_back > lister->figures->objectives[worst].held_back ? i : worst;
  }
  /* Where one objective holds nearly all games back, the others can stay. */
  int losses = lister->figures->games - lister->figures->wins;
  if (lister->easier && 10 * lister->figures->objectives[worst].held_back > 9 * losses)
    all &= 1U << worst;

  GArray *series = begin_series (lister);
  for (int notch = 1; notch <= COUNT_NOTCHES && all; notch++)
    add_step (series, &(GwMendStep){ GW_STEP_COUNTS, .which = all,
                                     .amount = 1 + (lister->easier ? -notch : notch) / (3.0 * COUNT_NOTCHES) });
}

static void
list_drops (const Lister *lister)
{
  GArray *series = begin_series (lister);
  for (int notch = 1; notch <= WEIGHT_NOTCHES; notch++)
    add_step (series,
              &(GwMendStep){ GW_STEP_WEIGHTS, .amount = (lister->easier ? notch : -notch) / (4.0 * WEIGHT_NOTCHES) });

  g_autoptr (GArray) tweaks = gw_tweaks_list (lister->level, lister->catalog, lister->easier);
  for (const GwTweak *tweak = (GwTweak *) tweaks->data; tweak < (GwTweak *) tweaks->data + tweaks->len; tweak++)
    if (tweak->kind == GW_TWEAK_ADD_COLOR || tweak->kind == GW_TWEAK_REMOVE_COLOR)
      add_step (begin_series (lister), &(GwMendStep){ GW_STEP_COLOR, .tweak = *tweak });
}

static void
list_paces (const Lister *lister)
{
  g_autoptr (GwLevel) level = gw_level_copy (lister->level);
  uint64_t kinds = gw_level_obstacles (level);
  for (int kind = 0; kind < lister->catalog->n_kinds; kind++)
    if (kinds >> kind & 1 && lister->catalog->kinds[kind].class == GW_SPREADER && level->spread[kind].every == GW_UNSET)
      level->spread[kind].every = lister->catalog->kinds[kind].every;

  g_autoptr (GPtrArray) paces = gw_level_paces (level);
  for (guint which = 0; which < paces->len; which++) {
    int own = *(int *) paces->pdata[which], reach = MAX (own / 2, 1), notch = 1 + (reach - 1) / PACE_NOTCHES;
    for (int sign = -1; sign <= 1 && own > 0; sign += 2) {
      GArray *series = begin_series (lister);
      for (int by = notch; by <= reach && own + sign * by > 0; by += notch)
        add_step (series, &(GwMendStep){ GW_STEP_PACE, .which = which, .amount = own + sign * by });
    }
  }
}

GPtrArray *
gw_series_list (const GwLevel *level, const GwCatalog *catalog, const GwFigures *figures, gboolean easier)
{
  Lister lister
      = { level, catalog, figures, easier, .all = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref) };
  gw_level_cells_with (level, GW_LAYER_TERRAIN, GW_FLOOR, &lister.floor);
  lister.bare = lister.floor & ~gw_level_conveyed (level);
  gw_thing_layers_foreach (layer) {
    GwCells blank;
    gw_level_cells_with (level, layer, gw_layer_default (layer), &blank);
    if (layer != GW_LAYER_UNDER && layer != GW_LAYER_BURIED)
      lister.bare &= blank;
  }
  blur (figures->left_at, lister.trouble);
  blur (figures->matches_at, lister.traffic);

  list_counts (&lister);
  list_drops (&lister);
  list_paces (&lister);
  for (int kind = 0; kind < catalog->n_kinds; kind++)
    list_obstacle (&lister, kind);
  list_terrain (&lister);
  list_specials (&lister);
  list_items (&lister);

  for (guint i = lister.all->len; i-- > 0;)
    if (((GArray *) lister.all->pdata[i])->len == 0)
      g_ptr_array_remove_index (lister.all, i);
  return lister.all;
}
