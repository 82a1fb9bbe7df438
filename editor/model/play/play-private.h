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
  gboolean unaided, paused, animated;
  double speed;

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

static inline gboolean
gw_play_is_timed (const GwPlay *self)
{
  return self->plan->level->budget.unit == GW_BUDGET_SECONDS;
}
