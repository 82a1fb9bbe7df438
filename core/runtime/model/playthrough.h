/* All that it takes to play one game again: its seeds and its moves. Replays and a level's proof hold one. */
#pragma once

#include "model/move.h"

enum {
  GW_MAX_PLAYED_MOVES = 100000,
  GW_MAX_THINK_MS = 3600000,
  GW_USUAL_THINK = -1, /* the level's `think` */
};

/* They differ only where an opening is fixed and the later draws are not. */
typedef struct {
  uint32_t opening, draws;
} GwSeeds;

typedef struct {
  GwMove move;
  int think_ms; /* on a timed level; or GW_USUAL_THINK */
} GwPlayedMove;

typedef struct {
  GwSeeds seeds;
  int n_moves; /* lower it to take moves back */
  GwPlayedMove *moves;
  bool timed_out; /* after the last move, the time ran out while the player thought */
} GwPlaythrough;

GwPlaythrough *gw_playthrough_new (GwSeeds seeds);

/* Both accept NULL. */
GwPlaythrough *gw_playthrough_copy (const GwPlaythrough *playthrough);
void gw_playthrough_free (GwPlaythrough *playthrough);

void gw_playthrough_add (GwPlaythrough *playthrough, GwMove move, int think_ms);
