/* Shared by play-step.c, which cuts a script into steps and shows what changes, and the step-*.c files, which show
 * what moves, fires and breaks. */
#pragma once

#include "editor/model/play/play-step.h"

/* In seconds. A beat clears, then its rules act, and before that is over things begin to fall. */
#define GW_SHORTEST_STEP 0.15
#define GW_LONGEST_STEP 0.35
#define GW_CLEARING 0.15
#define GW_FALLS_BEGIN 0.1
#define GW_GATHERING 0.13
#define GW_NEVER G_MAXDOUBLE

enum {
  GW_NO_TRACK = -1
};

/* Falls are first laid out in ticks: a thing goes one cell in a tick, and enters a cell only once the thing before it
 * has begun to leave. So nothing overlaps, however long the ticks are then made. */
typedef struct {
  GwStep *step;
  const GwPlan *plan;
  int track_at[GW_N_LAYERS][GW_N_CELLS];
  int free_at[GW_N_CELLS];
  int ticks;
  double now;         /* the earliest that the event in hand can show */
  double falls_begin; /* once rules have done with the pieces */
  double changing;    /* how long a thing takes to come or go */
  gboolean conveyed;
  double struck[GW_N_CELLS]; /* when a match or a shot gets there, or GW_NEVER */
  double shots_end;
  GwCells fired, cleared; /* a special that is shielded can fire and stay */
} GwStepBuilder;

static inline GwTrack *
gw_builder_track (GwStepBuilder *builder, GwLayer layer, int cell)
{
  int index = builder->track_at[layer][cell];
  return index != GW_NO_TRACK ? &g_array_index (builder->step->tracks, GwTrack, index) : NULL;
}

/* Gives NULL for nothing. The other tracks may move in memory. */
GwTrack *gw_builder_add_track (GwStepBuilder *builder, GwLayer layer, int cell, GwThing thing, GwFade entrance);

/* The moment from which something more can happen to a track, which may be NULL. */
double gw_builder_ready (const GwStepBuilder *builder, const GwTrack *track);

/* Keeps the step going until then, and if the layer is one that falls, makes the falls wait. */
void gw_builder_last_until (GwStepBuilder *builder, GwLayer layer, double time);

/* A piece and its mark go from one cell to another, in the whole of the step. */
void gw_builder_send (GwStepBuilder *builder, GwLegKind kind, int from, int to);

/* Gives an event its motion, if it has one, and says so. It is not yet applied to the board. */
gboolean gw_builder_move (GwStepBuilder *builder, const GwEvent *event);

/* Plays the shifts from this one on that happen at once, and returns the event after them. */
const GwEvent *gw_builder_shift (GwStepBuilder *builder, const GwEvent *first);

void gw_builder_shuffle (GwStepBuilder *builder);

/* Whether an event is one of those by which a board comes to rest. */
gboolean gw_builder_is_settling (GwStepBuilder *builder, const GwEvent *event);

/* Before any event of a beat is played, this works out `struck`, with the help of the second. */
void gw_builder_time_beat (GwStepBuilder *builder, const GwGame *before, GwMove move);
void gw_builder_time_shots (GwStepBuilder *builder, const GwGame *before, GwMove move);

/* When a thing breaks: once any of its cells is struck, or else one beside them. */
double gw_builder_struck (GwStepBuilder *builder, GwLayer layer, int cell);

/* Whether the piece stands in a run, and so goes without waiting for a shot. */
gboolean gw_builder_is_matched (const GwStepBuilder *builder, int cell);

/* A piece that is about to be cleared goes into another cell, or is shown as something else from some moment on. */
void gw_builder_gather (GwStepBuilder *builder, int from, int to, double end);
void gw_builder_replace (GwStepBuilder *builder, int cell, GwThing thing, double time);

/* Turns the ticks into seconds. */
void gw_builder_time_falls (GwStepBuilder *builder);
