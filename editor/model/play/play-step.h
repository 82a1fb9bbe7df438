/* A script cut into steps, each with a timed track for everything on the board. Nothing here knows a rule: an event
 * that has no motion of its own is shown as the change that it makes to the board. */
#pragma once

#include "editor/model/play/play-track.h"
#include "engine/game.h"

typedef enum {
  GW_STEP_MOVE, /* what comes before the first beat */
  GW_STEP_BEAT,
  GW_STEP_AFTERMATH, /* what comes outside a beat: conveyors, rules, the falls that follow them, spreading */
  GW_STEP_SHUFFLE,
  GW_STEP_REFUSAL,
} GwStepKind;

#define GW_UNSEEN (-1.0)

typedef struct {
  GwStepKind kind;
  int beat;              /* of a beat: its number in the move, from 1 */
  const GwEvent *events; /* the script's own */
  int n_events;
  double *moments; /* for each event that hits, puts, changes, aims or collects: when that is seen, or GW_UNSEEN */
  double seconds;
  double travel; /* how much of that the moved things take to get where the player put them */
  double hold;   /* how long a big clear stands still before those seconds begin */
  const GwLevel *level;
  const GwCatalog *catalog;
  GwBoard after;
  GArray *tracks; /* of GwTrack */
} GwStep;

/* The step that begins at event number `first`, which `board` has reached. The plan and the script must outlive it. */
GwStep *gw_step_new (const GwPlan *plan, const GwBoard *board, const GwScript *script, int first);

/* The things of a move that the engine refused start toward each other and come back, unless they are held. */
GwStep *gw_step_new_refusal (const GwGame *game, GwMove move);

void gw_step_free (GwStep *step);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwStep, gw_step_free)

int gw_step_count (const GwStep *step, GwEventType type);

/* Appends a GwPose for all that is in view, `time` seconds after the step and its hold began. */
void gw_step_pose (const GwStep *step, double time, GArray *poses);

/* The same for a board at rest. */
void gw_board_pose (const GwBoard *board, const GwCatalog *catalog, GArray *poses);
