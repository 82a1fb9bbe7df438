/* The figures that drafts are drawn with: nested rings around a focus and its mirror images, or an emblem. */
#pragma once

#include <glib.h>

#include "design/symmetry.h"

typedef struct {
  gboolean is_emblem;
  guint8 ring[GW_N_CELLS];                     /* 0 at the heart */
  guint8 across[GW_N_CELLS], down[GW_N_CELLS]; /* from the nearest focus */
} GwMotif;

void gw_motif_choose (GwMotif *motif, GRand *rand, const GwBoardSymmetry *symmetry);

/* Some rings of the motif within `room`, whole or in a pattern, with so many cells. FALSE if there are none such. */
gboolean gw_motif_draw (const GwMotif *motif, GRand *rand, const GwCells *room, int least, int most, gboolean solid,
                        GwCells *cells);

/* Holes that give a rectangle an outline, and leave no corridor or scrap of floor. There may be none. */
void gw_motif_carve (GRand *rand, const GwBoardSymmetry *symmetry, GwCells *holes);

static inline gboolean
gw_rand_chance (GRand *rand, double chance)
{
  return g_rand_double (rand) < chance;
}

/* Both ends can come. */
static inline int
gw_rand_between (GRand *rand, int least, int most)
{
  return g_rand_int_range (rand, least, MAX (most, least) + 1);
}
