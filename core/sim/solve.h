/* Searches one game for a win, knowing all that will drop. */
#pragma once

#include "sim/batch.h"

enum {
  GW_USUAL_POSITIONS = 1000000,
  GW_USUAL_FIRST_MOVE_GAMES = 200
};

typedef struct {
  gint64 most_positions; /* the bound of a search */
  gboolean any_win;      /* stop at the first, and do not look for a shorter one */
  int games;             /* for each first move; see first-moves.h */
  int most_first_moves;  /* beyond the obvious ones; 0: all */
  int jobs;              /* for the first moves; 0 is one here, since checks run side by side */
  GwProgress *progress;  /* or NULL; it is only asked whether to stop */
} GwSolveOptions;

typedef enum {
  GW_UNDECIDED,
  GW_WINNABLE,
  GW_UNWINNABLE
} GwVerdict;

/* By GwVerdict, ending in NULL. */
extern const char *const gw_verdict_words[];

typedef struct {
  GwVerdict verdict;
  GArray *moves;       /* of GwMove: the shortest win found */
  int ruled_out;       /* no win takes this many moves or fewer */
  gboolean shortest;   /* proved so */
  gboolean met_chance; /* some line that was tried made a draw that another attempt could make otherwise */
  gint64 positions;
} GwSolution;

GwSolution *gw_solve (const GwGame *start, const GwSolveOptions *options);
void gw_solution_free (GwSolution *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSolution, gw_solution_free)

/* Its moves, as a game of the seed that was searched. */
GwPlaythrough *gw_solution_playthrough (const GwSolution *solution, uint32_t seed);

/* Every legal move that gives a game of its own: two specials swap in two ways. Returns how many. */
int gw_list_distinct_moves (const GwGame *game, GwMove moves[2 * GW_MAX_MOVES]);
