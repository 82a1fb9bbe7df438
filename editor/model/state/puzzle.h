/* Levels without luck, and tutorials: freezing, searching and suggesting moves. */
#pragma once

#include <gio/gio.h>

#include "editor/model/state/editor.h"
#include "sim/first-moves.h"

/* Fixes all that a seed deals and drops, as one step. FALSE if the level cannot be dealt with it. */
gboolean gw_puzzle_freeze (GwLevelFile *file, const GwPlan *plan, uint32_t seed);

/* A good move to follow those that the level already forces; any at all if it cannot be played. */
GwMove gw_puzzle_suggest_step (const GwAnalysis *analysis);

typedef struct {
  GwPlan *plan;
  GwSolution *solution;
  GwFirstMoves *first_moves;
  GwProgress progress;
} GwPuzzleAnswer;

/* Searches the level on show, which must be playable, on a thread. */
void gw_puzzle_solve (GwEditor *editor, GCancellable *cancellable, GAsyncReadyCallback done, gpointer data);

/* NULL if it was canceled. It lasts as long as the result. */
const GwPuzzleAnswer *gw_puzzle_solve_finish (GAsyncResult *result);
