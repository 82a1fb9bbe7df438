#include "design/courses.h"

#include "keys/tables.h"

enum {
  TRIES = 8,
  NARROWEST_ROOM = 3
};

static void
build_walls (GwLevel *level, const GwCells *cells)
{
  gw_cells_foreach (cell, *cells)
    if (gw_level_is_floor (level, cell))
      level->layers[GW_LAYER_TERRAIN][cell] = GW_WALL;
}

/* From the lowest floor of one set of cells to the highest of another. */
static void
link_columns (GwLevel *level, const GwCells *from, const GwCells *to)
{
  GwCells floor;
  gw_level_cells_with (level, GW_LAYER_TERRAIN, GW_FLOOR, &floor);
  int count = gw_cells_count (*from & floor);
  if (count > 0 && gw_cells_any (*to & floor))
    gw_level_set_portal (level, gw_cells_nth (*from & floor, count - 1), gw_cells_first (*to & floor));
}

/* Two rooms, of which the second has no other way in. */
static gboolean
lay_portals (GwLevel *level, GwBoardSymmetry *box, GRand *rand)
{
  int width = box->right - box->left + 1, height = box->bottom - box->top + 1, half = width / 2;
  if (box->mirrorings == GW_HALF_TURN && width % 2 == 1 && half >= NARROWEST_ROOM) {
    GwCells walls = gw_cells_rectangle (gw_cell (box->left, box->bottom), half, 1)
                    | gw_cells_rectangle (gw_cell (box->right + 1 - half, box->top), half, 1);
    gw_cells_foreach (cell, gw_cells_column (box->left + half) & gw_symmetry_box (box))
      level->layers[GW_LAYER_TERRAIN][cell] = GW_HOLE;
    build_walls (level, &walls);
    for (int column = box->left; column < box->left + half; column++) {
      GwCells from = gw_cells_column (column), to = gw_cells_column (column + half + 1);
      link_columns (level, &from, &to);
    }
  } else if (height > 2 * NARROWEST_ROOM && box->mirrorings & GW_MIRROR_SIDEWAYS) {
    int row = box->top + gw_rand_between (rand, NARROWEST_ROOM, height - NARROWEST_ROOM - 1);
    GwCells walls = gw_cells_row (row), above = gw_cells_rectangle (0, GW_SIDE, row);
    gboolean mirrored = gw_rand_chance (rand, 0.5);
    build_walls (level, &walls);
    box->mirrorings = GW_MIRROR_SIDEWAYS;
    for (int i = 0; i < width; i++) {
      int other = mirrored || (width % 2 == 1 && i == half) ? width - 1 - i
                  : i < half                                ? i + width - half
                                                            : i - (width - half);
      GwCells from = gw_cells_column (box->left + i) & above, to = gw_cells_column (box->left + other) & ~above;
      link_columns (level, &from, &to);
    }
  }
  return level->n_portals > 0;
}

static void
lay_gravity (GwLevel *level, const GwBoardSymmetry *box, GRand *rand)
{
  int sides = gw_rand_between (rand, 2, (box->right - box->left) / 2), choice = gw_rand_between (rand, 0, 3);
  gw_cells_foreach (cell, gw_symmetry_box (box)) {
    int column = gw_cell_column (cell), inset = MIN (column - box->left, box->right - column);
    gboolean is_left = 2 * column < box->left + box->right;
    const GwDirection ways[] = { GW_UP, inset < sides ? GW_UP : GW_DOWN, inset < sides ? GW_DOWN : GW_UP,
                                 inset >= sides ? GW_DOWN
                                 : is_left      ? GW_RIGHT
                                                : GW_LEFT };
    level->layers[GW_LAYER_GRAVITY][cell] = box->mirrorings == GW_HALF_TURN ? is_left ? GW_DOWN : GW_UP : ways[choice];
  }
}

void
gw_outline_of (const GwCells *cells, const GwCells *floor, GwEdges *edges)
{
  edges->right = (*cells ^ gw_cells_at (*cells, 1, 0)) & *floor & gw_cells_at (*floor, 1, 0);
  edges->below = (*cells ^ gw_cells_at (*cells, 0, 1)) & *floor & gw_cells_at (*floor, 0, 1);
}

static gboolean
lay_fences (GwLevel *level, const GwBoardSymmetry *symmetry, const GwCells *floor, GRand *rand)
{
  GwMotif motif;
  GwCells fenced;
  gw_motif_choose (&motif, rand, symmetry);
  if (!gw_motif_draw (&motif, rand, floor, gw_cells_count (*floor) / 6, gw_cells_count (*floor) / 2, TRUE, &fenced))
    return FALSE;
  gw_outline_of (&fenced, floor, &level->fences);
  /* Only fences with nothing of the pen below them let all cells fill. */
  level->fences.below &= gw_rand_chance (rand, 0.5) ? fenced : GW_NO_CELLS;
  return gw_cells_any (level->fences.right | level->fences.below);
}

static void
add_conveyor (GwLevel *level, const GwPath *path)
{
  level->conveyors = g_renew (GwConveyor, level->conveyors, level->n_conveyors + 1);
  level->conveyors[level->n_conveyors++] = (GwConveyor){ *path, .falls = true };
}

/* It leaves out the last cell. */
static void
extend (GwPath *path, int *cell, GwDirection direction, int steps)
{
  for (int i = 0; i < steps; i++, *cell = gw_cell_step (*cell, direction))
    path->cells[path->length++] = (uint8_t) *cell;
}

/* A loop, or two rows that run against each other. */
static gboolean
lay_conveyors (GwLevel *level, const GwBoardSymmetry *box, const GwCells *floor, GRand *rand)
{
  int inset = gw_rand_between (rand, 0, (box->right - box->left - 2) / 2), span = box->right - box->left - 2 * inset;
  int top = gw_rand_between (rand, box->top + 1, box->bottom - 1),
      bottom = gw_rand_between (rand, top + 1, box->bottom);
  if (box->mirrorings != GW_MIRROR_SIDEWAYS)
    bottom = box->top + box->bottom - top;
  if (span < 2 || bottom <= top || bottom > box->bottom)
    return FALSE;

  GwPath upper = { 0 }, lower = { 0 };
  int cell = gw_cell (box->left + inset, top), other = gw_cell (box->right - inset, bottom);
  gboolean loops = inset > 0 && gw_rand_chance (rand, 0.7);
  extend (&upper, &cell, GW_RIGHT, span + !loops);
  if (loops) {
    extend (&upper, &cell, GW_DOWN, bottom - top);
    extend (&upper, &cell, GW_LEFT, span);
    extend (&upper, &cell, GW_UP, bottom - top);
  } else {
    extend (&lower, &other, GW_LEFT, span + 1);
  }
  if (gw_cells_any ((gw_path_cells (&upper) | gw_path_cells (&lower)) & ~*floor) || (!loops && inset > 1))
    return FALSE;
  add_conveyor (level, &upper);
  if (!loops)
    add_conveyor (level, &lower);
  return TRUE;
}

gboolean
gw_courses_lay (GwLevel *level, unsigned mechanics, GwBoardSymmetry *symmetry, GRand *rand)
{
  if (mechanics >> GW_MECHANIC_PORTALS & 1 && level->n_portals == 0 && !lay_portals (level, symmetry, rand))
    return FALSE;
  if (mechanics >> GW_MECHANIC_GRAVITY & 1 && gw_layer_is_blank (level->layers[GW_LAYER_GRAVITY], GW_LAYER_GRAVITY))
    lay_gravity (level, symmetry, rand);

  GwCells floor;
  gw_level_cells_with (level, GW_LAYER_TERRAIN, GW_FLOOR, &floor);
  gboolean fenced = !(mechanics >> GW_MECHANIC_FENCES & 1) || gw_cells_any (level->fences.right | level->fences.below);
  gboolean conveyed = !(mechanics >> GW_MECHANIC_CONVEYORS & 1) || level->n_conveyors > 0;
  for (int tries = 0; tries < TRIES; tries++) {
    fenced = fenced || lay_fences (level, symmetry, &floor, rand);
    conveyed = conveyed || lay_conveyors (level, symmetry, &floor, rand);
  }
  return fenced && conveyed;
}
