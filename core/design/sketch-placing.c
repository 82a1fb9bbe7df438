#include "design/courses.h"
#include "design/sketch.h"
#include "design/usage.h"

enum {
  TRIES = 10,
  MOST_HITS_OF_A_CELL = 6,
  SHORTEST_LANE = 4,
  SHORTEST_FUSE = 8
};

/* One kind, as it is being drawn. */
typedef struct {
  GwSketch *sketch;
  int kind;
  const GwObstacle *row;
  GwUsage usage;
  GwCells floor, room;
  double pace, slope;
  gboolean colored;
  int n_colors;
  GwColor colors[GW_N_COLORS];
} Placer;

static void
find_room (const GwSketch *sketch, GwLayer home, GwCells *room)
{
  const GwLevel *level = sketch->level;
  gw_level_cells_with (level, GW_LAYER_TERRAIN, GW_FLOOR, room);
  *room &= ~level->pinned & ~gw_level_generators (level);
  gboolean beneath = home == GW_LAYER_UNDER || home == GW_LAYER_BURIED;
  gw_cells_foreach (cell, *room) {
    GwThing piece = level->layers[GW_LAYER_PIECES][cell];
    gboolean taken = (piece != GW_THING_ANY && (piece != GW_NOTHING || gw_level_has (level, GW_HAS_GRAVITY)))
                     || level->layers[GW_LAYER_OVER][cell] || level->layers[GW_LAYER_MARKS][cell];
    if (beneath ? level->layers[home][cell] != GW_NOTHING : taken && home != GW_LAYER_EDGES)
      gw_cells_remove (room, cell);
  }
}

static void
find_heads (const GwLevel *level, GwCells *heads)
{
  GwCells floor;
  gw_level_cells_with (level, GW_LAYER_TERRAIN, GW_FLOOR, &floor);
  *heads = GW_NO_CELLS;
  for (int column = 0; column < level->width; column++)
    if (gw_cells_any (floor & gw_cells_column (column)))
      gw_cells_add (heads, gw_cells_first (floor & gw_cells_column (column)));
}

static unsigned
choose_colors (const Placer *placer, int turn)
{
  unsigned colors = 0;
  int count = placer->usage.crosses_off_colors ? MIN (placer->n_colors, 4) : placer->colored;
  for (int i = 0; i < count && placer->n_colors > 0; i++)
    colors |= 1U << placer->colors[(turn + i) % placer->n_colors];
  return colors;
}

/* `turn` counts the things or rings of the figure, and `depth` goes from 0 at its heart to 1 at its rim. */
static GwThing
make_thing (const Placer *placer, int cell, int turn)
{
  const GwObstacle *row = placer->row;
  const GwBoardSymmetry *box = &placer->sketch->symmetry;
  int fuse = MAX (SHORTEST_FUSE, (int) (placer->sketch->level->budget.amount * placer->pace / 2));
  GwThing thing
      = gw_catalog_thing (placer->sketch->catalog, placer->kind, row->countdown ? MIN (fuse, row->most_hits) : 1);
  int side = 2 * gw_cell_column (cell) - box->left - box->right;
  if (row->parameters & GW_TAKES_COLORS)
    thing = gw_thing_with_own (thing, GW_OWN_COLORS, (int) choose_colors (placer, turn));
  if (row->parameters & GW_TAKES_DIRECTION)
    thing = gw_thing_with_own (thing, GW_OWN_DIRECTION,
                               1
                                   + (placer->usage.walks || side == 0 ? GW_UP
                                      : side < 0                       ? GW_RIGHT
                                                                       : GW_LEFT));
  if (row->parameters & GW_TAKES_STAGE && row->n_stages > 1 && row->layer != GW_LAYER_BURIED)
    thing = gw_thing_with_own (thing, GW_OWN_STAGE, placer->sketch->motif.ring[cell] % 2);
  if (row->parameters & GW_TAKES_GROUP) {
    int place
        = gw_level_count_things (placer->sketch->level, placer->sketch->catalog, GW_TARGET_OBSTACLE + placer->kind);
    thing = gw_thing_with_own (thing, GW_OWN_GROUP, 1 + place / GW_MAX_GROUP % GW_MAX_GROUP);
    thing = gw_thing_with_own (thing, GW_OWN_PLACE, 1 + place % GW_MAX_GROUP);
  }
  return thing;
}

static void
put (const Placer *placer, GwLayer layer, int corner, GwThing thing, double depth)
{
  GwSketch *sketch = placer->sketch;
  const GwObstacle *row = placer->row;
  GwCells block = gw_thing_block (sketch->catalog, thing, corner);
  int most = row->hits_by_cell ? row->most_hits
                               : MIN (row->most_hits, MAX (MOST_HITS_OF_A_CELL, 2 * gw_cells_count (block)));
  gw_cells_foreach (cell, block) {
    sketch->level->layers[layer][cell] = thing;
    if (layer == GW_LAYER_OVER || layer == GW_LAYER_MARKS)
      sketch->level->layers[GW_LAYER_PIECES][cell] = GW_THING_ANY;
    GwDialedThing dialed
        = { layer, cell, row->countdown || row->permanent ? 0 : most, placer->pace, placer->slope * (0.5 - depth) };
    g_array_append_val (sketch->things, dialed);
  }
}

static void
put_figure (const Placer *placer, GwLayer layer, const GwCells *cells, gboolean by_ring)
{
  const guint8 *ring = placer->sketch->motif.ring;
  int heart = G_MAXINT, rim = 0, turn = 0;
  gw_cells_foreach (cell, *cells) {
    heart = MIN (heart, ring[cell]);
    rim = MAX (rim, ring[cell]);
  }
  gw_cells_foreach (cell, *cells)
    put (placer, layer, cell, make_thing (placer, cell, by_ring ? ring[cell] : turn++),
         rim > heart && gw_layer_home (layer) != GW_LAYER_EDGES ? (double) (ring[cell] - heart) / (rim - heart) : 0.5);
}

/* Figures that share a motif look as if they belong together. */
static gboolean
draw (Placer *placer, int least, int most, gboolean solid, GwCells *cells)
{
  GwSketch *sketch = placer->sketch;
  for (int tries = 0; tries < TRIES; tries++) {
    if (tries > 1 || sketch->things->len == 0 || gw_rand_chance (sketch->rand, 0.25))
      gw_motif_choose (&sketch->motif, sketch->rand, &sketch->symmetry);
    if (gw_motif_draw (&sketch->motif, sketch->rand, &placer->room, least, most, solid, cells))
      return TRUE;
  }
  return FALSE;
}

static gboolean
cuts_large_thing (const Placer *placer, const GwEdges *edges)
{
  const GwLevel *level = placer->sketch->level;
  gboolean cuts = FALSE;
  gw_cells_foreach (cell, edges->right | edges->below)
    for (GwLayer layer = GW_LAYER_PIECES; layer <= GW_LAYER_OVER; layer++) {
      GwCells block;
      gw_level_block_at (level, placer->sketch->catalog, layer, cell, &block);
      cuts |= gw_cells_any (block & ((edges->right & gw_cells_left (block)) | (edges->below & gw_cells_up (block))));
    }
  return cuts;
}

static gboolean
place_figure (Placer *placer, int rivals)
{
  const GwObstacle *row = placer->row;
  int floor = gw_cells_count (placer->floor);
  gboolean few = placer->usage.acts && row->layer != GW_LAYER_UNDER,
           beneath = row->layer == GW_LAYER_UNDER && !row->permanent;
  /* Left to chance, most figures would be small, since small ones fit more often. */
  double share = beneath ? g_rand_double_range (placer->sketch->rand, 0.2, 0.65)
                         : g_rand_double_range (placer->sketch->rand, 0.1, 0.3) * 2 / (rivals + 1);
  int least = few ? gw_rand_between (placer->sketch->rand, 2, placer->usage.must_drop ? 2 : 5)
                  : MAX ((int) (share * floor), 3);
  GwCells cells;
  if (!draw (placer, least, few ? 2 * least + 1 : least * 3 / 2 + 1, row->layer == GW_LAYER_EDGES, &cells))
    return FALSE;
  /* One that never goes would shut in its neighbor for good. */
  GwCells inner
      = cells & gw_cells_left (cells) & gw_cells_right (cells) & (gw_cells_up (cells) | gw_cells_down (cells));
  if (few && row->permanent && gw_cells_any (inner))
    return FALSE;
  if (row->layer != GW_LAYER_EDGES) {
    put_figure (placer, row->layer, &cells, !few);
    return TRUE;
  }

  GwEdges edges;
  gw_outline_of (&cells, &placer->floor, &edges);
  edges.right &= ~placer->sketch->level->fences.right;
  edges.below &= ~placer->sketch->level->fences.below;
  if (cuts_large_thing (placer, &edges))
    return FALSE;
  put_figure (placer, GW_LAYER_EDGES, &edges.right, TRUE);
  put_figure (placer, GW_LAYER_EDGES_BELOW, &edges.below, TRUE);
  return gw_cells_any (edges.right | edges.below);
}

/* Whether a block and its mirror images lie in the room, each clear of the others. */
static gboolean
find_images (const Placer *placer, int corner, int width, int height, GwCells *all)
{
  *all = gw_cells_rectangle (corner, width, height);
  gw_symmetry_complete (&placer->sketch->symmetry, all);
  GwCells left = *all & placer->room;
  gboolean fits = !gw_cells_any (*all & ~left);
  while (fits && gw_cells_any (left)) {
    GwCells block = gw_cells_rectangle (gw_cells_first (left), width, height);
    fits = gw_cells_count (block & left) == width * height;
    left &= ~block;
  }
  return fits;
}

static gboolean
place_blocks (Placer *placer, int rivals)
{
  static const int sizes[][2] = { { 2, 2 }, { 2, 2 }, { 3, 2 }, { 2, 3 }, { 3, 3 }, { 3, 1 }, { 1, 3 } };
  GwSketch *sketch = placer->sketch;
  int turn = 0, spare = gw_cells_count (placer->floor) * 2 / 3 / (rivals + 1);
  const GwEdges *fences = &sketch->level->fences;
  /* A large thing would stop a conveyor, and must not straddle a fence. */
  placer->room &= ~(gw_level_conveyed (sketch->level) | fences->right | gw_cells_right (fences->right) | fences->below);
  gw_motif_choose (&sketch->motif, sketch->rand, &sketch->symmetry);
  for (int rounds = gw_rand_between (sketch->rand, 1, 3), round = 0; round < rounds; round++) {
    const int *size = sizes[placer->row->large ? 0 : gw_rand_between (sketch->rand, 0, G_N_ELEMENTS (sizes) - 1)];
    GwCells best = GW_NO_CELLS, all;
    int least = G_MAXINT;
    gw_cells_foreach (corner, placer->room) {
      int rings = 0;
      gw_cells_foreach (cell, gw_cells_rectangle (corner, size[0], size[1]))
        rings += sketch->motif.ring[cell];
      /* Of equal places, the lowest leaves most room to play in. */
      if (rings <= least && find_images (placer, corner, size[0], size[1], &all) && gw_cells_count (all) <= spare) {
        least = rings;
        best = all;
      }
    }
    spare -= gw_cells_count (best);
    placer->room &= ~gw_cells_grow (best);
    while (gw_cells_any (best)) {
      GwThing thing = make_thing (placer, gw_cells_first (best), turn++);
      if (!placer->row->large)
        thing = gw_thing_with_own (gw_thing_with_own (thing, GW_OWN_WIDTH, size[0] - 1), GW_OWN_HEIGHT, size[1] - 1);
      put (placer, placer->row->layer, gw_cells_first (best), thing, (round + 0.5) / rounds);
      best &= ~gw_thing_block (sketch->catalog, thing, gw_cells_first (best));
    }
  }
  return turn > 0;
}

/* Upright lanes, with the walker at the foot of each. */
static gboolean
place_lanes (Placer *placer)
{
  GwSketch *sketch = placer->sketch;
  const GwBoardSymmetry *box = &sketch->symmetry;
  int inset = gw_rand_between (sketch->rand, 0, (box->right - box->left) / 2), placed = 0;
  int length = gw_rand_between (sketch->rand, SHORTEST_LANE, box->bottom - box->top + 1);
  for (int column = box->left; column <= box->right; column++) {
    GwCells cells = placer->floor & gw_cells_column (column);
    if (MIN (column - box->left, box->right - column) != inset || gw_cells_count (cells) < length)
      continue;
    int foot = gw_cells_nth (cells, gw_cells_count (cells) - 1), end = foot - (length - 1) * GW_SIDE;
    if (gw_cells_count (gw_cells_rectangle (end, 1, length) & cells) < length || !gw_cells_has (&placer->room, foot))
      continue;
    put (placer, placer->row->layer, foot, make_thing (placer, foot, placed++), 0.5);
    if (placer->usage.destination != GW_NO_KIND)
      sketch->level->layers[sketch->catalog->kinds[placer->usage.destination].layer][end]
          = gw_catalog_thing (sketch->catalog, placer->usage.destination, 1);
  }
  return placed > 0;
}

gboolean
gw_sketch_place (GwSketch *sketch, int kind, int rivals)
{
  static const double slopes[] = { 0, 1, 1, 1.5, 2, -1 };
  const GwLevel *level = sketch->level;
  Placer placer = { sketch, kind, &sketch->catalog->kinds[kind], .pace = g_rand_double_range (sketch->rand, 0.7, 1.4) };
  placer.slope = slopes[gw_rand_between (sketch->rand, 0, G_N_ELEMENTS (slopes) - 1)];
  gw_usage_of (sketch->catalog, kind, &placer.usage);
  placer.colored = placer.usage.needs_color || gw_rand_chance (sketch->rand, 0.4);
  for (GwColor color = 0; color < GW_N_COLORS; color++)
    if (level->drops.weight[color] > 0)
      placer.colors[placer.n_colors++] = color;

  GwLayer layer = placer.row->layer;
  GwCells heads, bare;
  gw_level_cells_with (level, GW_LAYER_TERRAIN, GW_FLOOR, &placer.floor);
  gw_level_cells_with (level, GW_LAYER_UNDER, GW_NOTHING, &bare);
  find_room (sketch, layer, &placer.room);
  find_heads (level, &heads);
  gw_symmetry_complete (&sketch->symmetry, &heads);
  if (placer.usage.lies_hidden)
    placer.room &= ~bare;
  /* What stands still in the top row would keep new pieces out. */
  if ((layer == GW_LAYER_PIECES || layer == GW_LAYER_OVER) && !placer.row->falls && gw_level_has (level, GW_HAS_GRAVITY)
      && sketch->symmetry.mirrorings == GW_MIRROR_SIDEWAYS)
    placer.room &= ~heads;

  if (placer.usage.walks)
    return place_lanes (&placer);
  return placer.row->large || placer.row->parameters & GW_TAKES_SIZE ? place_blocks (&placer, rivals)
                                                                     : place_figure (&placer, rivals);
}

gboolean
gw_sketch_place_items (GwSketch *sketch, GwThing item)
{
  const GwBoardSymmetry *box = &sketch->symmetry;
  GwCells room, heads;
  find_room (sketch, GW_LAYER_PIECES, &room);
  find_heads (sketch->level, &heads);
  int inset = gw_rand_between (sketch->rand, 1, (box->right - box->left) / 2);
  room &= heads
          & (gw_cells_column (MIN (box->left + inset, box->right))
             | gw_cells_column (MAX (box->right - inset, box->left)));
  gw_cells_foreach (cell, room)
    sketch->level->layers[GW_LAYER_PIECES][cell] = item;
  return gw_cells_any (room);
}
