/* What each way of beginning one game leads to. The chances are a bot's that plays like the greedy one, and slips now
 * and then as a player does; what drops is the same in all its games. */
#pragma once

#include "sim/solve.h"

enum {
  GW_FIRST_MOVES_LENGTH = 3,
  GW_MOST_SEQUENCES = 5
};

typedef struct {
  int n_moves;
  GwMove moves[GW_FIRST_MOVES_LENGTH];
  double share;                    /* of the greedy bot's games that begin so */
  double win_rate, top_stars_rate; /* afterwards; the second is NAN on a level without stars */
  gboolean lost;                   /* proved so; only obvious first moves are searched */
  gboolean trap;                   /* obvious, and the level is lost or far harder after it */
} GwFirstMove;

typedef struct {
  int n_firsts, n_sequences;
  GwFirstMove *firsts;                      /* the likeliest first, and among equals the best */
  GwFirstMove sequences[GW_MOST_SEQUENCES]; /* the likeliest first */
  GwMove best;                              /* the first move that wins most often */
  double best_win_rate;
} GwFirstMoves;

GwFirstMoves *gw_first_moves_new (const GwGame *start, const GwSolution *solution, const GwSolveOptions *options);
void gw_first_moves_free (GwFirstMoves *first_moves);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwFirstMoves, gw_first_moves_free)
