#include "design/sketch.h"

#include <math.h>

#include "design/courses.h"
#include "design/template.h"
#include "design/usage.h"
#include "format/library/catalog-read.h"
#include "model/look.h"

enum {
  FEWEST_COLORS = 3,
  MOST_COLORS = 6,
  USUAL_COUNT = 10,
  TRIES = 8
};

static GwLevel *
copy_base (const GwLevel *base, const GwSettings *settings)
{
  GwLevel *level
      = gw_template_blank (settings, (GwTemplate){ GW_SHAPE_SQUARE, base->width, base->height, base->rules });
  g_strlcpy (level->id, "draft", sizeof level->id);
  level->budget = base->budget;
  level->randomness = base->randomness;
  level->ends = base->ends;
  level->expected = base->expected;
  level->expected_pass_rate = base->expected_pass_rate;
  level->options = base->options;
  gw_level_set_specials (level, &base->specials);
  return level;
}

static void
shape_board (GwSketch *sketch)
{
  GwLevel *level = sketch->level;
  double choice = g_rand_double (sketch->rand);
  sketch->symmetry = gw_symmetry_of (level, GW_LAYER_TERRAIN);
  if (choice < 0.86)
    sketch->symmetry.mirrorings = choice < 0.8 ? GW_MIRROR_SIDEWAYS : GW_HALF_TURN;
  GwCells holes;
  gw_motif_carve (sketch->rand, &sketch->symmetry, &holes);
  /* Nothing falls past a wall, so the top row stays open. */
  gboolean walled = gw_rand_chance (sketch->rand, 0.3) && !gw_cells_any (holes & gw_cells_row (0))
                    && !gw_look_hides (sketch->catalog, GW_LOOK_WALL);
  gw_cells_foreach (cell, holes)
    level->layers[GW_LAYER_TERRAIN][cell] = walled ? GW_WALL : GW_HOLE;
}

static gboolean
look_the_same (const GwLevel *level, int one, int other)
{
  gboolean same = level->layers[GW_LAYER_TERRAIN][one] == level->layers[GW_LAYER_TERRAIN][other];
  for (GwLayer layer = GW_LAYER_PIECES; layer < GW_LAYER_BURIED; layer++) {
    GwThing a = level->layers[layer][one], b = level->layers[layer][other];
    same &= gw_thing_is_obstacle (a) || gw_thing_is_obstacle (b) ? !((a ^ b) & GW_KIND_BITS) : TRUE;
  }
  return same;
}

/* The borders between cells that look different, for each cell. */
static double
busyness (const GwLevel *level)
{
  int borders = 0;
  gw_cells_foreach (cell, gw_cells_rectangle (0, level->width, level->height)) {
    borders += gw_cell_column (cell) > 0 && !look_the_same (level, cell, cell - 1);
    borders += gw_cell_row (cell) > 0 && !look_the_same (level, cell, cell - GW_SIDE);
  }
  return (double) borders / (level->width * level->height);
}

/* Three in four levels of published games are below 0.7. Smaller boards and more mechanics cannot help being busier. */
static gboolean
is_calm (const GwSketch *sketch, const GwDraftBrief *brief)
{
  const GwLevel *level = sketch->level;
  double allowed
      = (0.42 + 0.1 * gw_count_bits (gw_level_obstacles (level))) * MAX (9 / sqrt (level->width * level->height), 1);
  return busyness (level) <= allowed + (brief->fills ? busyness (brief->base) : 0);
}

/* What is painted on one side only is most likely half of a figure. */
static void
mirror_painted_half (GwSketch *sketch)
{
  GwLevel *level = sketch->level;
  GwCells painted = GW_NO_CELLS, blank, board = gw_cells_rectangle (0, level->width, level->height);
  for (GwLayer layer = GW_LAYER_TERRAIN; layer < GW_LAYER_EDGES; layer++) {
    gw_level_cells_with (level, layer, gw_layer_default (layer), &blank);
    painted |= board & ~blank;
  }
  GwBoardSymmetry whole = { 0, 0, level->width - 1, level->height - 1, GW_MIRROR_SIDEWAYS };
  GwCells left = gw_cells_rectangle (0, level->width / 2, level->height), right = left;
  gw_symmetry_complete (&whole, &right);
  right &= ~left;
  if (gw_cells_any (painted & left) && gw_cells_any (painted & right))
    return;
  gw_cells_foreach (cell, painted & (left | right)) {
    int image = gw_cell (level->width - 1 - gw_cell_column (cell), gw_cell_row (cell));
    for (GwLayer layer = GW_LAYER_TERRAIN; layer < GW_LAYER_EDGES && !gw_cells_has (&level->pinned, image); layer++)
      level->layers[layer][image] = level->layers[layer][cell];
  }
}

static gboolean
is_drawn (const GwSketch *sketch, int kind)
{
  return gw_level_count_target (sketch->level, GW_TARGET_OBSTACLE + kind) > 0;
}

static guint64
choose_kinds (const GwSketch *sketch, const GwDraftBrief *brief)
{
  const GwCatalog *catalog = sketch->catalog;
  guint64 menu = 0, chosen = 0;
  for (int kind = 0; kind < catalog->n_kinds; kind++)
    if ((brief->menu ? brief->menu >> kind & 1
                     : kind < gw_built_in_catalog ()->n_kinds && !gw_look_hides (catalog, GW_TARGET_OBSTACLE + kind))
        && catalog->kinds[kind].sort == GW_SORT_OBSTACLE && gw_level_uses_kind (sketch->level, &catalog->kinds[kind]))
      menu |= G_GUINT64_CONSTANT (1) << kind;
  for (int count = gw_rand_between (sketch->rand, 1, 2); count > 0 && menu; count--) {
    int place = gw_rand_between (sketch->rand, 0, gw_count_bits (menu) - 1);
    gw_kinds_foreach (kind, menu)
      chosen |= (guint64) (place-- == 0) << kind;
  }
  return chosen;
}

static guint64
first_kind (const GwCatalog *catalog, guint64 among, gboolean falling)
{
  gw_kinds_foreach (kind, among) {
    const GwObstacle *row = &catalog->kinds[kind];
    if (kind < catalog->n_kinds && row->sort == GW_SORT_OBSTACLE && !gw_look_hides (catalog, GW_TARGET_OBSTACLE + kind)
        && (falling ? row->layer == GW_LAYER_MARKS || row->falls : row->layer == GW_LAYER_UNDER && !row->permanent))
      return G_GUINT64_CONSTANT (1) << kind;
  }
  return 0;
}

static guint64
with_partners (const GwCatalog *catalog, guint64 kinds)
{
  for (guint64 before = 0; kinds != before;) {
    before = kinds;
    gw_kinds_foreach (kind, before) {
      GwUsage usage;
      gw_usage_of (catalog, kind, &usage);
      kinds |= usage.partners;
      if (usage.lies_hidden && !first_kind (catalog, kinds, FALSE))
        kinds |= first_kind (catalog, G_MAXUINT64, FALSE);
    }
  }
  return kinds;
}

/* The usual number of colors or one off it, with those that the brief needs. */
static void
choose_colors (GwSketch *sketch, const GwDraftBrief *brief, guint64 kinds)
{
  double *weights = sketch->level->drops.weight, choice = g_rand_double (sketch->rand);
  unsigned needed = 0, own = 0, usual = 0, shown = 0;
  for (const GwObjective *wanted = brief->wanted; wanted < brief->wanted + brief->n_wanted; wanted++)
    needed |= wanted->type == GW_COLLECT && wanted->target < GW_N_COLORS ? 1U << wanted->target : 0;
  gw_kinds_foreach (kind, kinds)
    needed |= sketch->catalog->kinds[kind].hit_colors & -sketch->catalog->kinds[kind].hit_colors;
  for (GwColor color = 0; color < GW_N_COLORS; color++) {
    own |= (brief->base->drops.weight[color] > 0) << color;
    usual |= (weights[color] > 0) << color;
    shown |= !gw_look_hides (sketch->catalog, color) << color;
    weights[color] = 0;
  }
  int count = own ? gw_count_bits (own) : MIN (gw_count_bits (usual) + (choice > 0.8) - (choice < 0.12), MOST_COLORS);
  count = MAX (count, FEWEST_COLORS);
  const unsigned preferences[] = { needed, own, usual, shown };
  for (gsize i = 0; i < G_N_ELEMENTS (preferences); i++)
    for (GwColor color = 0; color < GW_N_COLORS && count > 0; color++)
      if (preferences[i] >> color & 1 && weights[color] == 0) {
        weights[color] = 10;
        count--;
      }
}

static void
keep_dropping (GwSketch *sketch, int kind)
{
  GwLevel *level = sketch->level;
  const GwObstacle *row = &sketch->catalog->kinds[kind];
  GwCells cells;
  gw_level_find_target (level, GW_TARGET_OBSTACLE + kind, &cells);
  GwThing thing = level->layers[row->layer][gw_cells_first (cells)];
  GwSpawnRule rule = { .least = CLAMP (gw_cells_count (cells), 1, gw_rand_between (sketch->rand, 2, 6)) };
  *(row->layer == GW_LAYER_MARKS ? &rule.mark : &rule.what) = thing;
  level->spawn_rules = g_renew (GwSpawnRule, level->spawn_rules, level->n_spawn_rules + 1);
  level->spawn_rules[level->n_spawn_rules++] = rule;
}

static gboolean
place_kind (GwSketch *sketch, int kind, int rivals, gboolean drops)
{
  GwLevel *level = sketch->level;
  const GwObstacle *row = &sketch->catalog->kinds[kind];
  gboolean painted = is_drawn (sketch, kind), spawned = gw_level_spawned_obstacles (level) >> kind & 1;
  gboolean placed = row->sort == GW_SORT_ITEM ? gw_sketch_place_items (sketch, gw_item (kind))
                                              : (!painted || gw_rand_chance (sketch->rand, 0.6))
                                                    && gw_sketch_place (sketch, kind, rivals + painted);
  if (!placed && !painted)
    return FALSE;
  if (drops && !spawned && level->n_spawn_rules < GW_MAX_SPAWN_RULES)
    keep_dropping (sketch, kind);
  if (row->class == GW_SPREADER)
    level->spread[kind].cap = MAX (level->spread[kind].cap, gw_level_sensible_cap (level, kind));
  return TRUE;
}

/* From the floor up, so that what is buried lies under something, and what rides on pieces finds some. */
static gboolean
place_kinds (GwSketch *sketch, guint64 kinds, guint64 dropping)
{
  static const GwLayer order[]
      = { GW_LAYER_UNDER, GW_LAYER_BURIED, GW_LAYER_PIECES, GW_LAYER_OVER, GW_LAYER_MARKS, GW_LAYER_EDGES };
  int rivals = 0;
  gw_kinds_foreach (kind, kinds) {
    GwUsage usage;
    gw_usage_of (sketch->catalog, kind, &usage);
    GwLayer layer = sketch->catalog->kinds[kind].layer;
    rivals += !usage.must_drop && layer != GW_LAYER_UNDER && layer != GW_LAYER_BURIED;
    kinds &= usage.destination != GW_NO_KIND ? ~(G_GUINT64_CONSTANT (1) << usage.destination) : G_MAXUINT64;
  }
  gboolean placed = TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    gw_kinds_foreach (kind, kinds)
      if (sketch->catalog->kinds[kind].layer == order[i] && sketch->catalog->kinds[kind].sort <= GW_SORT_ITEM)
        placed = placed && place_kind (sketch, kind, MAX (rivals, 1), dropping >> kind & 1);
  return placed;
}

static gboolean
draw_mechanics (GwSketch *sketch, const GwDraftBrief *brief, const GwSettings *settings)
{
  const GwCatalog *catalog = sketch->catalog;
  GwLevel *level = sketch->level;
  guint64 *named = &sketch->with.obstacles, dropping = 0;
  if (brief->spawns && !first_kind (catalog, *named, TRUE) && level->n_spawn_rules == 0)
    *named |= first_kind (catalog, G_MAXUINT64, TRUE);
  if (gw_mechanics_count (sketch->with) == 0 && (brief->n_wanted == 0 || brief->fills))
    *named = choose_kinds (sketch, brief);
  guint64 kinds = with_partners (catalog, *named);
  gw_kinds_foreach (kind, gw_level_has (level, GW_HAS_GRAVITY) ? kinds : 0) {
    GwUsage usage;
    gw_usage_of (catalog, kind, &usage);
    dropping
        |= (guint64) (usage.must_drop || (usage.can_drop && (brief->spawns || gw_rand_chance (sketch->rand, 0.15))))
           << kind;
  }
  if (!brief->fills)
    choose_colors (sketch, brief, kinds);
  if (!place_kinds (sketch, kinds, dropping))
    return FALSE;

  gboolean delivers = FALSE;
  for (int i = 0; i < level->n_objectives; i++)
    delivers |= level->objectives[i].type == GW_TRANSPORT;
  if (sketch->with.others >> GW_MECHANIC_ITEMS & 1 && !delivers) {
    level->items = (GwRate){ gw_rand_between (sketch->rand, 2, 4), gw_rand_between (sketch->rand, 2, 3) };
    if (!gw_sketch_place_items (sketch, GW_THING_ITEM))
      return FALSE;
  }
  return gw_sketch_choose_objectives (sketch, brief, dropping,
                                      CLAMP ((int) settings->thresholds[GW_THRESHOLD_MOST_OBJECTIVES], 1, 3));
}

/* The board starts with a figure of the chain that is ordered. */
static void
draw_chains (GwSketch *sketch, GwObjective order, gboolean fills)
{
  GwLevel *level = sketch->level;
  int kind = sketch->with.obstacles ? __builtin_ctzll (sketch->with.obstacles) : order.target - GW_TARGET_OBSTACLE;
  GwCells room, cells;
  gw_level_cells_with (level, GW_LAYER_PIECES, GW_NOTHING, &room);
  GwCells axis = room & gw_cells_column (level->width / 2);
  if (!fills && gw_cells_any (axis))
    level->spawners[0].cell = gw_cells_nth (axis, gw_cells_count (axis) / 2);
  room &= ~gw_level_generators (level) & ~level->pinned;
  gw_motif_choose (&sketch->motif, sketch->rand, &sketch->symmetry);
  if (gw_motif_draw (&sketch->motif, sketch->rand, &room, 2, gw_cells_count (room) / 3, FALSE, &cells))
    gw_cells_foreach (cell, cells)
      level->layers[GW_LAYER_PIECES][cell] = gw_obstacle (kind, 1 + (sketch->motif.ring[cell] == 0));
  level->drops.weight[GW_N_COLORS + kind] = MAX (level->drops.weight[GW_N_COLORS + kind], 10);
  order.target = GW_TARGET_OBSTACLE + kind;
  order.tier = MIN (gw_rand_between (sketch->rand, 3, 4), sketch->catalog->kinds[kind].most_hits);
  if (level->n_objectives == 0)
    level->objectives[level->n_objectives++] = order;
}

static GwSketch *
draw (const GwDraftBrief *brief, const GwSettings *settings, GRand *rand)
{
  g_autoptr (GwSketch) sketch = g_new (GwSketch, 1);
  *sketch
      = (GwSketch){ brief->fills ? gw_level_copy (brief->base) : copy_base (brief->base, settings), &settings->catalog,
                    brief->with, g_array_new (FALSE, FALSE, sizeof (GwDialedThing)), .rand = rand };
  GwLevel *level = sketch->level;
  level->draft = false;
  if (brief->fills) {
    gw_level_set_proof (level, NULL);
    level->stars.n_thresholds = 0;
    for (int i = 0; i < level->n_objectives; i++)
      level->objectives[i].count *= level->objectives[i].type != GW_CLEAR;
    if (gw_rand_chance (rand, 0.75))
      mirror_painted_half (sketch);
    sketch->symmetry = gw_symmetry_of (level, GW_LAYER_TERRAIN);
    sketch->symmetry.mirrorings = sketch->symmetry.mirrorings == GW_HALF_TURN ? GW_HALF_TURN : GW_MIRROR_SIDEWAYS;
  } else {
    level->seed = g_rand_int_range (rand, 1, 100000);
    shape_board (sketch);
  }
  /* Portals need walls, which a painted board has not asked for. */
  if (!gw_courses_lay (level, brief->with.others & ~(brief->fills << GW_MECHANIC_PORTALS), &sketch->symmetry, rand))
    return NULL;

  GwObjective usual = brief->fills ? level->objectives[0] : gw_template_lay_out (level, sketch->catalog);
  if (!gw_level_has (level, GW_HAS_CHAINS)) {
    if (!draw_mechanics (sketch, brief, settings))
      return NULL;
  } else if (usual.type == GW_ORDER && usual.target >= GW_TARGET_OBSTACLE) {
    draw_chains (sketch, usual, brief->fills);
  }
  gw_sketch_range_counts (sketch);
  return g_steal_pointer (&sketch);
}

static gboolean
keeps_paint (const GwLevel *level, const GwLevel *base)
{
  gboolean keeps = !gw_cells_any ((gw_level_conveyed (level) ^ gw_level_conveyed (base)) & base->pinned);
  for (GwLayer layer = 0; layer < GW_N_LAYERS; layer++)
    for (int cell = 0; cell < GW_N_CELLS; cell++) {
      GwThing before = base->layers[layer][cell];
      /* Where nothing falls, empty cells are the rule and no paint. */
      gboolean blank
          = before == gw_layer_default (layer) || (before == GW_NOTHING && !gw_level_has (base, GW_HAS_GRAVITY));
      keeps &= level->layers[layer][cell] == before || (blank && !gw_cells_has (&base->pinned, cell));
    }
  return keeps;
}

GwSketch *
gw_sketch_new (const GwDraftBrief *brief, const GwSettings *settings, GRand *rand)
{
  for (int tries = 0; tries < TRIES; tries++) {
    g_autoptr (GwSketch) sketch = draw (brief, settings, rand);
    if (sketch && (!brief->fills || keeps_paint (sketch->level, brief->base))
        && (gw_level_has (sketch->level, GW_HAS_CHAINS) || is_calm (sketch, brief)))
      return g_steal_pointer (&sketch);
  }
  return NULL;
}

void
gw_sketch_free (GwSketch *sketch)
{
  gw_level_free (sketch->level);
  g_array_unref (sketch->things);
  g_free (sketch);
}

/* A number that a person would have chosen. */
static int
between_ends (GwRange range, double heft)
{
  double exact = range.least * pow ((double) range.most / range.least, heft);
  double unit = exact < 25 ? 1 : exact < 100 ? 5 : pow (10, floor (log10 (exact)) - 1);
  return (int) (round (exact / unit) * unit);
}

gint64
gw_sketch_turn (GwSketch *sketch, double heft)
{
  GwLevel *level = sketch->level;
  gint64 weight = 0;
  for (guint i = 0; i < sketch->things->len; i++) {
    const GwDialedThing *dialed = &g_array_index (sketch->things, GwDialedThing, i);
    GwThing *thing = &level->layers[dialed->layer][dialed->cell];
    if (!gw_thing_is_obstacle (*thing))
      continue;
    const GwObstacle *row = &sketch->catalog->kinds[gw_thing_kind (*thing)];
    /* It starts below one hit, so that the lightest figure is even. */
    int hits = (int) round (heft * dialed->pace * (dialed->most_hits + 0.5) + dialed->lift + 0.25);
    int usual = row->count > 0 ? row->count : USUAL_COUNT;
    int count = between_ends ((GwRange){ usual / 2 + 1, 6 * usual }, heft * dialed->pace + dialed->lift / 8);
    if (dialed->most_hits > 0)
      *thing = gw_thing_with_hits (*thing, CLAMP (hits, 1, dialed->most_hits));
    if (row->parameters & GW_TAKES_COUNT)
      *thing = gw_thing_with_own (*thing, GW_OWN_COUNT, CLAMP (count, 1, GW_MAX_OWN_COUNT));
    weight += gw_thing_hits (*thing) + gw_thing_own (*thing, GW_OWN_COUNT);
  }
  for (int i = 0; i < level->n_objectives; i++)
    if (sketch->counts[i].least > 0) {
      level->objectives[i].count = between_ends (sketch->counts[i], heft);
      weight += level->objectives[i].count;
    }
  return weight;
}
