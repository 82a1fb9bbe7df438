/* A script cut into steps, each with a timed track for everything on the board. Nothing here knows a rule: an event
 * that has no motion of its own is shown as the change that it makes to the board. */
#pragma once

#include "editor/model/play/play-track.h"
#include "engine/game.h"
#include "model/playthrough.h"

typedef enum {
  GW_STEP_MOVE, /* what comes before the first beat */
  GW_STEP_BEAT,
  GW_STEP_AFTERMATH, /* what comes outside a beat: conveyors, rules, the falls that follow them, spreading */
  GW_STEP_SHUFFLE,
  GW_STEP_REFUSAL,
} GwStepKind;

#define GW_UNSEEN (-1.0)

typedef enum {
  GW_SHOT_ROCKET, /* along a row or column */
  GW_SHOT_BURST,  /* all round `from`, as far as `to` */
  GW_SHOT_RAY,    /* to one cell, whose thing it has */
  GW_SHOT_FLIGHT,
  GW_SHOT_CHARGE, /* of specials that combine, before they fire */
  GW_SHOT_HAMMER,
} GwShotKind;

/* What a special or a booster sends out. */
typedef struct {
  GwShotKind kind;
  GwThing thing; /* GW_NOTHING for a booster */
  int from, to;
  double start, end;
} GwShot;

typedef struct {
  GwStepKind kind;
  int beat;              /* of a beat: its number in the move, from 1 */
  const GwEvent *events; /* the script's own */
  int n_events;
  double *moments; /* for each event that clears, hits, makes, puts, changes, aims or collects: when that is seen, or
                      GW_UNSEEN */
  double seconds;
  double travel; /* how much of that the moved things take to get where the player put them */
  double hold;   /* how long a big clear stands still before those seconds begin */
  const GwLevel *level;
  const GwCatalog *catalog;
  GwBoard after;
  GArray *tracks; /* of GwTrack */
  GArray *shots;  /* of GwShot */
} GwStep;

/* Makes a legal move in a game of this plan, with a script that lists the cells of every blast. */
void gw_step_script_move (GwPlan *plan, GwGame *game, GwPlayedMove turn, GwScript *script);

/* Of the move that was made in the game `before`, the step that begins at event number `first`, which `board` has
 * reached. The plan and the script must outlive it. */
GwStep *gw_step_new (const GwGame *before, GwMove move, const GwBoard *board, const GwScript *script, int first);

/* The things of a move that the engine refused start toward each other and come back. What is held, or was tapped,
 * trembles. */
GwStep *gw_step_new_refusal (const GwGame *game, GwMove move);

void gw_step_free (GwStep *step);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwStep, gw_step_free)

int gw_step_count (const GwStep *step, GwEventType type);

/* Where the piece of a cell is when it is cleared: in the special that it goes into, or else in that cell. */
int gw_step_gathered_in (const GwStep *step, int cell);

/* Appends a GwPose for all that is in view, `time` seconds after the step and its hold began. */
void gw_step_pose (const GwStep *step, double time, GArray *poses);

/* The same for a board at rest. */
void gw_board_pose (const GwBoard *board, const GwCatalog *catalog, GArray *poses);
