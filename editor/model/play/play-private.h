/* Shared by play.c, which changes a play-test, and play-state.c, which answers questions about it. */
#pragma once

#include "editor/model/play/play.h"

/* In seconds. */
#define GW_HINT_AFTER 4.0

struct _GwPlay {
  GObject parent_instance;
  GwPlan *plan;
  GwGame game;
  GwPlaythrough *record;
  GArray *earlier;    /* of GwGame: before each move */
  GArray *waiting;    /* of GwPlayedMove: what a person has offered, or the rest of a replay */
  gboolean times_out; /* the replay does, after those */
  GwPlayer player;
  GwBot *bot;
  GwMoveKind booster;
  unsigned loadout, unloaded; /* a bit for each GwSpecialKind; the second are still to come in this game */
  gboolean unaided, paused, animated;
  double speed;

  GwMove move; /* whose script it is */
  GwScript script;
  int shown; /* the script's events that are in steps so far */
  GwBoard board;
  GwLevel *shown_level;
  GwStep *step;
  char *refusal;
  gboolean moving;
  double time;       /* within the step */
  double idle;       /* since the last step */
  double thought_ms; /* over the next move, so far */
  gboolean has_hint;
  GwMove hint;
};

/* Whether the game goes on, now or with the move that waits. */
static inline gboolean
gw_play_goes_on (const GwPlay *self)
{
  return self->game.status == GW_PLAYING
         || (self->waiting->len > 0 && g_array_index (self->waiting, GwPlayedMove, 0).move.kind == GW_MOVE_MORE);
}

static inline gboolean
gw_play_is_timed (const GwPlay *self)
{
  return self->plan->level->budget.unit == GW_BUDGET_SECONDS;
}
