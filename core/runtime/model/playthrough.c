#include "model/playthrough.h"

#include <stdlib.h>

#include "base/memory.h"

GwPlaythrough *
gw_playthrough_new (GwSeeds seeds)
{
  GwPlaythrough *playthrough = gw_alloc_zeroed (sizeof *playthrough);
  playthrough->seeds = seeds;
  return playthrough;
}

GwPlaythrough *
gw_playthrough_copy (const GwPlaythrough *playthrough)
{
  if (playthrough == NULL)
    return NULL;
  GwPlaythrough *copy = gw_playthrough_new (playthrough->seeds);
  *copy = *playthrough;
  copy->moves = gw_duplicate (playthrough->moves, playthrough->n_moves * sizeof (GwPlayedMove));
  return copy;
}

void
gw_playthrough_free (GwPlaythrough *playthrough)
{
  if (playthrough)
    free (playthrough->moves);
  free (playthrough);
}

void
gw_playthrough_add (GwPlaythrough *playthrough, GwMove move, int think_ms)
{
  playthrough->moves = gw_resize (playthrough->moves, (playthrough->n_moves + 1) * sizeof (GwPlayedMove));
  playthrough->moves[playthrough->n_moves++] = (GwPlayedMove){ move, think_ms };
}
