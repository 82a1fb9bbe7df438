#include "design/motif.h"

#include <math.h>

enum {
  EMBLEM_SIDE = 7,
  OUTSIDE = 2 * GW_SIDE, /* the ring of cells that are no part of the figure */
  CARVING_TRIES = 12,
  SMALLEST_ROOM = 20
};

typedef enum {
  SQUARE,
  DIAMOND,
  DISC,
  CROSS,
  SALTIRE,
  ROWS,
  COLUMNS,
  N_OUTLINES
} Outline;

typedef enum {
  WHOLE,
  EVERY_OTHER_RING,
  CHECKERED,
  BARRED,
  STRIPED,
  N_PATTERNS
} Pattern;

/* The right half of each, from the middle column out, with the ring of each cell. */
static const char *const emblems[][EMBLEM_SIDE] = {
  { ".11.", "1001", "0001", "0001", "001.", "01..", "1..." }, /* a heart */
  { "1...", "01..", "001.", "01..", "001.", "1111", "1..." }, /* a fir */
  { "....", "1..1", "1.11", "0101", "0001", "1111", "...." }, /* a crown */
  { "11..", "01..", "01..", "0011", "001.", "01..", "1..." }, /* an arrow */
  { "..11", ".101", "1001", "01..", "101.", ".101", "..1." }, /* a butterfly */
  { "1111", "0001", "001.", "01..", "1...", "1...", "111." }, /* a cup */
  { "....", ".00.", ".00.", "....", "...1", "..1.", "11.." }, /* a face */
  { "11..", "001.", "0001", "1111", "0...", "0...", "11.." }, /* a mushroom */
  { "1...", "01..", "0011", "001.", "101.", ".11.", "..1." }, /* a star */
};

static int
ring_of (Outline outline, int across, int down)
{
  const int rings[N_OUTLINES] = {
    [SQUARE] = MAX (across, down),
    [DIAMOND] = across + down,
    [DISC] = (int) round (sqrt (across * across + down * down)),
    [CROSS] = MIN (across, down),
    [SALTIRE] = ABS (across - down),
    [ROWS] = down,
    [COLUMNS] = across,
  };
  return rings[outline];
}

static void
lay_emblem (GwMotif *motif, GRand *rand, const GwBoardSymmetry *box)
{
  const char *const *rows = emblems[gw_rand_between (rand, 0, G_N_ELEMENTS (emblems) - 1)];
  int top = (box->top + box->bottom + 2 - EMBLEM_SIDE) / 2;
  motif->is_emblem = TRUE;
  gw_cells_foreach (cell, gw_symmetry_box (box)) {
    int across = ABS (2 * gw_cell_column (cell) - box->left - box->right) / 2, row = gw_cell_row (cell) - top;
    gboolean drawn = row >= 0 && row < EMBLEM_SIDE && across <= EMBLEM_SIDE / 2 && rows[row][across] != '.';
    motif->ring[cell] = drawn ? rows[row][across] - '0' : OUTSIDE;
  }
}

/* A place between two ends, in half cells: the middle, the far end, or part of the way there. */
static int
choose_focus (GRand *rand, int near, int far)
{
  int choice = gw_rand_between (rand, 0, 9), inset = (far - near + gw_rand_between (rand, 0, 1)) / 4;
  return choice < 4 ? near + far : choice < 7 ? 2 * far : 2 * (far - inset);
}

static void
lay_rings (GwMotif *motif, GRand *rand, const GwBoardSymmetry *box)
{
  /* Closed outlines come up twice as often. */
  Outline outline = gw_rand_between (rand, 0, N_OUTLINES + DIAMOND) % N_OUTLINES;
  int x = choose_focus (rand, box->left, box->right), y = choose_focus (rand, box->top, box->bottom);
  gboolean fourfold = box->mirrorings & GW_MIRROR_UPRIGHT || gw_rand_chance (rand, 0.15);
  int other_x = 2 * (box->left + box->right) - x, other_y = 2 * (box->top + box->bottom) - y;
  int first_y = box->mirrorings == GW_HALF_TURN ? other_y : y, second_y = first_y == y ? other_y : y;
  const int foci[][2] = { { x, y }, { other_x, first_y }, { x, other_y }, { other_x, second_y } };

  gw_cells_foreach (cell, gw_symmetry_box (box)) {
    int best = G_MAXINT;
    for (int i = 0; i < (fourfold ? 4 : 2); i++) {
      int across = ABS (2 * gw_cell_column (cell) - foci[i][0]) / 2,
          down = ABS (2 * gw_cell_row (cell) - foci[i][1]) / 2;
      /* The same focus must win in each mirror image. */
      int rank = (ring_of (outline, across, down) * OUTSIDE + across) * OUTSIDE + down;
      best = MIN (best, rank);
    }
    motif->ring[cell] = best / OUTSIDE / OUTSIDE;
    motif->across[cell] = best / OUTSIDE % OUTSIDE;
    motif->down[cell] = best % OUTSIDE;
  }
}

void
gw_motif_choose (GwMotif *motif, GRand *rand, const GwBoardSymmetry *symmetry)
{
  *motif = (GwMotif){ 0 };
  gboolean has_room = MIN (symmetry->right - symmetry->left, symmetry->bottom - symmetry->top) + 1 >= EMBLEM_SIDE;
  if (has_room && symmetry->mirrorings == GW_MIRROR_SIDEWAYS && gw_rand_chance (rand, 0.2))
    lay_emblem (motif, rand, symmetry);
  else
    lay_rings (motif, rand, symmetry);
}

static gboolean
is_in_pattern (const GwMotif *motif, Pattern pattern, int first, int cell)
{
  const int parities[N_PATTERNS] = {
    [EVERY_OTHER_RING] = motif->ring[cell] - first,
    [CHECKERED] = motif->across[cell] + motif->down[cell],
    [BARRED] = motif->down[cell],
    [STRIPED] = motif->across[cell],
  };
  return parities[pattern] % 2 == 0;
}

/* Many cells that each stand alone look like confetti. */
static gboolean
is_scattered (const GwCells *cells)
{
  int alone = 0;
  gw_cells_foreach (cell, *cells)
    alone += gw_cells_count (gw_cells_grow (gw_cells_of (cell)) & *cells) == 1;
  return alone > 0 && alone < gw_cells_count (*cells) ? alone > 2 : alone > 9;
}

gboolean
gw_motif_draw (const GwMotif *motif, GRand *rand, const GwCells *room, int least, int most, gboolean solid,
               GwCells *cells)
{
  Pattern pattern = solid || motif->is_emblem || gw_rand_chance (rand, 0.7)
                        ? WHOLE
                        : gw_rand_between (rand, WHOLE + 1, N_PATTERNS - 1);
  int innermost = OUTSIDE, found = 0;
  gw_cells_foreach (cell, *room)
    innermost = MIN (innermost, motif->ring[cell]);
  int first = innermost + (solid || gw_rand_chance (rand, 0.65) ? 0 : gw_rand_between (rand, 1, 3));

  GwCells drawn = GW_NO_CELLS;
  for (int last = first; last < OUTSIDE && gw_cells_count (drawn) <= most; last++) {
    int before = gw_cells_count (drawn);
    gw_cells_foreach (cell, *room)
      if (motif->ring[cell] == last && is_in_pattern (motif, pattern, first, cell))
        gw_cells_add (&drawn, cell);
    int count = gw_cells_count (drawn);
    /* An emblem is known by its outline. */
    gboolean fits = count > before && count >= least && count <= most && (!motif->is_emblem || last == 1);
    if (fits && !is_scattered (&drawn) && gw_rand_between (rand, 0, found++) == 0)
      *cells = drawn;
  }
  return found > 0;
}

static gboolean
is_roomy (const GwCells *floor, const GwBoardSymmetry *box)
{
  GwCells squares = *floor & gw_cells_at (*floor, 1, 0) & gw_cells_at (*floor, 0, 1) & gw_cells_at (*floor, 1, 1);
  GwCells wide = gw_cells_squares (squares);
  /* A tip may stick out by one cell, as that of a diamond does. */
  GwCells tips = *floor & ~wide, beside = gw_cells_joined (wide, ~GW_NO_CELLS, ~GW_NO_CELLS);
  if (gw_cells_any (tips & ~beside) || gw_cells_count (tips) > 4 || !gw_cells_any (*floor & gw_cells_row (box->top))
      || !gw_cells_any (*floor & gw_cells_row (box->bottom)) || !gw_cells_any (*floor & gw_cells_column (box->left)))
    return FALSE;

  for (GwCells left = wide; gw_cells_any (left);) {
    GwCells room = gw_cells_of (gw_cells_first (left)), before = GW_NO_CELLS;
    while (gw_cells_any (room & ~before)) {
      before = room;
      room |= gw_cells_joined (room, ~GW_NO_CELLS, ~GW_NO_CELLS) & wide;
    }
    if (gw_cells_count (room) < SMALLEST_ROOM)
      return FALSE;
    left &= ~room;
  }
  return TRUE;
}

void
gw_motif_carve (GRand *rand, const GwBoardSymmetry *symmetry, GwCells *holes)
{
  GwCells box = gw_symmetry_box (symmetry);
  int area = gw_cells_count (box), cuts = gw_rand_chance (rand, 0.06) ? 0 : gw_rand_between (rand, 1, 3);
  *holes = GW_NO_CELLS;
  for (int tries = 0; tries < CARVING_TRIES && cuts > 0; tries++) {
    /* Any edge may be cut, the top too. */
    GwMotif motif = { 0 };
    lay_rings (&motif, rand, symmetry);
    GwCells cut;
    if (!gw_motif_draw (&motif, rand, &box, 2, area / 4, TRUE, &cut))
      continue;
    if (gw_rand_chance (rand, 0.4)) {
      GwCells low = cut;
      cut = GW_NO_CELLS;
      gw_cells_foreach (cell, low)
        gw_cells_add (&cut, gw_cell (gw_cell_column (cell), symmetry->top + symmetry->bottom - gw_cell_row (cell)));
    }
    GwCells floor = box & ~*holes & ~cut, inner = cut & ~*holes;
    /* Holes in the midst of the floor cost more moves than a notch does, and many of them look like moth holes. */
    inner &= gw_cells_rectangle (gw_cell (symmetry->left + 1, symmetry->top + 1), symmetry->right - symmetry->left - 1,
                                 symmetry->bottom - symmetry->top - 1);
    gboolean islands = !gw_cells_any (cut & ~inner);
    if (10 * gw_cells_count (floor) >= 7 * area && is_roomy (&floor, symmetry)
        && (!islands || gw_rand_chance (rand, 0.4))) {
      *holes |= cut;
      cuts--;
    }
  }
}
