#include "editor/model/play/play-step.h"

#include <math.h>

/* In seconds. A beat clears, and before that is over things begin to fall. */
#define SHORTEST_STEP 0.15
#define LONGEST_STEP 0.35
#define REFUSAL 0.18
#define CLEARING 0.15
#define FALLS_BEGIN 0.1
#define ONE_CELL_FALL 0.11
#define SPREADING 0.3
#define LONGEST_HOLD 0.09

enum {
  NO_TRACK = -1,
  BIG_CLEAR = 10
};

/* Falls are first laid out in ticks: a thing goes one cell in a tick, and enters a cell only once the thing before it
 * has begun to leave. So nothing overlaps, however long the ticks are then made. */
typedef struct {
  GwStep *step;
  const GwPlan *plan;
  int track_at[GW_N_LAYERS][GW_N_CELLS];
  int free_at[GW_N_CELLS];
  int ticks;
} Builder;

static const GwLayer layers[] = { GW_LAYER_UNDER, GW_LAYER_PIECES, GW_LAYER_OVER };

static GwTrack *
track_at (Builder *builder, GwLayer layer, int cell)
{
  int index = builder->track_at[layer][cell];
  return index != NO_TRACK ? &g_array_index (builder->step->tracks, GwTrack, index) : NULL;
}

static void
add_track (Builder *builder, GwLayer layer, int cell, GwThing thing, GwFade entrance)
{
  GArray *tracks = builder->step->tracks;
  builder->track_at[layer][cell] = thing != GW_NOTHING ? (int) tracks->len : NO_TRACK;
  if (thing != GW_NOTHING)
    g_array_append_vals (tracks, &(GwTrack){ .thing = thing, .layer = layer, .cell = cell, .entrance = entrance }, 1);
}

static void
begin (Builder *builder, GwStepKind kind, const GwPlan *plan, const GwBoard *board)
{
  GwStep *step = g_new (GwStep, 1);
  *step = (GwStep){ .kind = kind, .seconds = SHORTEST_STEP, .level = plan->level, .after = *board };
  step->tracks = g_array_new (FALSE, FALSE, sizeof (GwTrack));
  g_array_set_clear_func (step->tracks, gw_track_clear);
  *builder = (Builder){ .step = step, .plan = plan };
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    for (int cell = 0; cell < GW_N_CELLS; cell++)
      add_track (builder, layers[i], cell, gw_board_layer (&step->after, layers[i])[cell], (GwFade){ 0 });
}

static GwDirection
gravity (const Builder *builder, int cell)
{
  return gw_direction_turn (builder->plan->level->layers[GW_LAYER_GRAVITY][cell], 0);
}

static int
arrival_tick (const GwTrack *track)
{
  return track->legs != NULL ? (int) g_array_index (track->legs, GwLeg, track->legs->len - 1).end : 0;
}

static void
hop (Builder *builder, GwTrack *track, GwLegKind kind, int from, int to)
{
  int tick = MAX (arrival_tick (track), builder->free_at[to]);
  gw_track_add_leg (track, (GwLeg){ kind, from, to, gravity (builder, from), gravity (builder, to), tick, tick + 1 });
  if (kind != GW_LEG_ENTER)
    builder->free_at[from] = tick;
  builder->ticks = MAX (builder->ticks, tick + 1);
}

static int
sign (int number)
{
  return (number > 0) - (number < 0);
}

/* Cell by cell, so that a hole takes as long to cross as the floor. */
static void
walk (Builder *builder, GwTrack *track, int from, int to)
{
  while (from != to) {
    int next = from + sign (gw_cell_column (to) - gw_cell_column (from))
               + GW_SIDE * sign (gw_cell_row (to) - gw_cell_row (from));
    hop (builder, track, GW_LEG_FALL, from, next);
    from = next;
  }
}

static gboolean
flows_to (const GwFlow *flow, int from, int to)
{
  for (int steps = 0; steps < GW_N_CELLS && from != GW_NO_CELL && from != to; steps++)
    from = flow->next[from];
  return from == to;
}

static void
fall (Builder *builder, const GwEvent *event)
{
  const GwFlow *flow = &builder->plan->flow;
  GwTrack *track = track_at (builder, GW_LAYER_PIECES, event->cell);
  gboolean flows = event->type == GW_EVENT_FALL && flows_to (flow, event->cell, event->to);
  for (int cell = event->cell, next = 0; track != NULL && cell != event->to; cell = next) {
    next = flows ? flow->next[cell] : event->to;
    if (flows && gw_level_portal_to (builder->plan->level, cell) == next)
      hop (builder, track, GW_LEG_PORTAL, cell, next);
    else
      walk (builder, track, cell, next);
  }
  int *at = builder->track_at[GW_LAYER_PIECES], index = at[event->cell];
  at[event->cell] = NO_TRACK;
  at[event->to] = index;
}

static void
spawn (Builder *builder, const GwEvent *event)
{
  add_track (builder, GW_LAYER_PIECES, event->cell, event->thing, (GwFade){ 0 });
  hop (builder, track_at (builder, GW_LAYER_PIECES, event->cell), GW_LEG_ENTER, event->cell, event->cell);
}

/* It shrinks away where it lands, and time_falls gives it the moment; one that has just appeared is seen first. */
static void
leave (Builder *builder, int cell)
{
  GwTrack *track = track_at (builder, GW_LAYER_PIECES, cell);
  double start = track->entrance.kind != GW_FADE_NONE || builder->step->travel > 0 ? LONGEST_STEP - CLEARING : 0;
  track->exit = (GwFade){ GW_FADE_POP, start, start + CLEARING };
  builder->step->seconds = MAX (builder->step->seconds, track->exit.end);
  builder->free_at[cell] = arrival_tick (track);
  builder->track_at[GW_LAYER_PIECES][cell] = NO_TRACK;
}

static void
send (Builder *builder, GwLegKind kind, int from, int to)
{
  GwTrack *track = track_at (builder, GW_LAYER_PIECES, from);
  if (track != NULL && (kind != GW_LEG_BOUNCE || gw_thing_is_movable (track->thing)))
    gw_track_add_leg (track, (GwLeg){ .kind = kind, .from = from, .to = to, .end = builder->step->seconds });
}

static void
swap (Builder *builder, const GwEvent *event)
{
  int *at = builder->track_at[GW_LAYER_PIECES], index = at[event->cell];
  send (builder, GW_LEG_GLIDE, event->cell, event->to);
  send (builder, GW_LEG_GLIDE, event->to, event->cell);
  builder->step->travel = builder->step->seconds;
  at[event->cell] = at[event->to];
  at[event->to] = index;
}

/* All at once, and the shorter way round. */
static void
shift (Builder *builder)
{
  GwStep *step = builder->step;
  const GwEvent *events = step->events;
  int *at = builder->track_at[GW_LAYER_PIECES], before[GW_N_CELLS], length = gw_step_count (step, GW_EVENT_SHIFT);
  int stride = events[1].cell - events[0].cell, distance = (events[0].to - events[0].cell) / stride;
  GwShift whole = { events[0].cell, stride, length, 2 * distance > length ? distance - length : distance };
  step->travel = step->seconds = CLAMP (ONE_CELL_FALL * fabs (whole.distance), SHORTEST_STEP, LONGEST_STEP);
  memcpy (before, at, sizeof before);
  for (const GwEvent *event = events; event < events + length; event++) {
    gw_track_add_leg (&g_array_index (step->tracks, GwTrack, before[event->cell]),
                      (GwLeg){ GW_LEG_SHIFT, event->cell, event->to, .end = step->seconds, .shift = whole });
    at[event->to] = before[event->cell];
    gw_event_apply (event, &step->after);
  }
}

static void
merge (Builder *builder, const GwEvent *event)
{
  GwTrack *track = track_at (builder, GW_LAYER_PIECES, event->cell);
  builder->step->travel = CLEARING / 2;
  builder->step->seconds = MAX (builder->step->seconds, 1.5 * CLEARING);
  gw_track_add_leg (track, (GwLeg){ GW_LEG_GLIDE, event->cell, event->to, .end = builder->step->travel });
  track->exit = (GwFade){ GW_FADE_POP, builder->step->travel, CLEARING };
  builder->track_at[GW_LAYER_PIECES][event->cell] = NO_TRACK;
}

static void
produce (Builder *builder, const GwEvent *event)
{
  add_track (builder, GW_LAYER_PIECES, event->to, event->thing, (GwFade){ GW_FADE_POP, 0, CLEARING });
  GwTrack *track = track_at (builder, GW_LAYER_PIECES, event->to);
  track->cell = event->cell;
  gw_track_add_leg (track, (GwLeg){ GW_LEG_GLIDE, event->cell, event->to, .end = CLEARING });
}

/* The script says only what each cell holds afterwards, so each takes a like thing, from as far off as there is one. */
static void
shuffle (Builder *builder)
{
  const GwStep *step = builder->step;
  int arriving[GW_N_CELLS];
  GwCells unsent = GW_NO_CELLS;
  for (int i = 0; i < step->n_events; i++)
    gw_cells_add (&unsent, step->events[i].cell);

  for (int i = 0; i < step->n_events; i++) {
    const GwEvent *event = &step->events[i];
    arriving[event->cell] = NO_TRACK;
    for (int turn = 0; turn < step->n_events && arriving[event->cell] == NO_TRACK; turn++) {
      int from = step->events[(i + step->n_events / 2 + turn) % step->n_events].cell;
      if (gw_cells_has (&unsent, from) && step->after.things[from] == event->thing) {
        gw_cells_remove (&unsent, from);
        send (builder, GW_LEG_SWIRL, from, event->cell);
        arriving[event->cell] = builder->track_at[GW_LAYER_PIECES][from];
      }
    }
  }
  for (int i = 0; i < step->n_events; i++)
    builder->track_at[GW_LAYER_PIECES][step->events[i].cell] = arriving[step->events[i].cell];
}

/* Ends the track in a cell and starts another, if the board holds something else there by now. */
static void
follow_cell (Builder *builder, GwLayer layer, int cell, gboolean shaken)
{
  GwTrack *track = track_at (builder, layer, cell);
  GwThing was = track != NULL ? track->thing : GW_NOTHING, now = gw_board_layer (&builder->step->after, layer)[cell];
  if (((was ^ now) & ~GW_FLAG_HELD) == 0)
    return;

  double seconds = builder->step->kind == GW_STEP_BEAT ? CLEARING : builder->step->seconds;
  shaken = shaken && now != GW_NOTHING;
  if (track != NULL)
    track->exit = (GwFade){ GW_FADE_POP, 0, shaken ? 0 : seconds };
  add_track (builder, layer, cell, now,
             shaken ? (GwFade){ GW_FADE_SHAKE, 0, seconds } : (GwFade){ GW_FADE_POP, seconds / 3, seconds });
}

static void
play_event (Builder *builder, const GwEvent *event)
{
  switch (event->type) {
  case GW_EVENT_SWAP:
    swap (builder, event);
    break;
  case GW_EVENT_FALL:
  case GW_EVENT_SLIDE:
    fall (builder, event);
    break;
  case GW_EVENT_SPAWN:
    spawn (builder, event);
    break;
  case GW_EVENT_SHIFT:
    return;
  case GW_EVENT_MERGE:
    merge (builder, event);
    break;
  case GW_EVENT_PRODUCE:
    produce (builder, event);
    break;
  case GW_EVENT_LEAVE:
    leave (builder, event->cell);
    break;
  default:
    break;
  }
  gw_event_apply (event, &builder->step->after);
  follow_cell (builder, event->layer, event->cell, event->type == GW_EVENT_HIT || event->type == GW_EVENT_TICK);
  if (event->type != GW_EVENT_WAIT && event->type != GW_EVENT_TILT)
    follow_cell (builder, event->layer, event->to, FALSE);
}

/* Ticks get shorter as they go, which looks like gathering speed; a long fall is hurried to fit the step. */
static void
time_falls (Builder *builder)
{
  GwStep *step = builder->step;
  const double easing = 0.62, first = step->kind == GW_STEP_BEAT ? FALLS_BEGIN : 0;
  double length = MIN (ONE_CELL_FALL * pow (builder->ticks, easing), LONGEST_STEP - GW_LANDING_SECONDS - first);
  step->seconds = CLAMP (first + length + GW_LANDING_SECONDS, step->seconds, LONGEST_STEP);

  for (guint i = 0; i < step->tracks->len; i++) {
    GwTrack *track = &g_array_index (step->tracks, GwTrack, i);
    for (guint j = 0; track->legs != NULL && j < track->legs->len; j++) {
      GwLeg *leg = &g_array_index (track->legs, GwLeg, j);
      if (leg->kind > GW_LEG_ENTER)
        continue;
      leg->start = first + length * pow (leg->start / builder->ticks, easing);
      leg->end = first + length * pow (leg->end / builder->ticks, easing);
      if (track->exit.kind != GW_FADE_NONE)
        track->exit = (GwFade){ GW_FADE_POP, leg->end, MIN (leg->end + CLEARING, step->seconds) };
    }
  }
}

static gboolean
is_shuffling (const GwEvent *event)
{
  return event->type == GW_EVENT_SHUFFLE || event->type == GW_EVENT_RECOLOR;
}

static GwStepKind
kind_at (const GwScript *script, int first)
{
  if (script->events[first].type == GW_EVENT_BEAT)
    return GW_STEP_BEAT;
  return is_shuffling (&script->events[first]) ? GW_STEP_SHUFFLE : first == 0 ? GW_STEP_MOVE : GW_STEP_AFTERMATH;
}

static int
find_end (const GwScript *script, int first)
{
  const GwEvent *events = script->events;
  int end = first + 1;
  while (end < script->length && events[end].type != GW_EVENT_BEAT && events[end - 1].type != GW_EVENT_SETTLED
         && is_shuffling (&events[end]) == is_shuffling (&events[first]))
    end++;
  return end;
}

GwStep *
gw_step_new (const GwPlan *plan, const GwBoard *board, const GwScript *script, int first)
{
  g_return_val_if_fail (first < script->length, NULL);
  Builder builder;
  if (script->events[0].type == GW_EVENT_TILT)
    plan = plan->tilted[script->events[0].to];
  begin (&builder, kind_at (script, first), plan, board);
  GwStep *step = builder.step;
  step->events = script->events + first;
  step->n_events = find_end (script, first) - first;
  if ((step->kind == GW_STEP_AFTERMATH && gw_step_count (step, GW_EVENT_WAIT) < step->n_events)
      || step->kind == GW_STEP_SHUFFLE)
    step->seconds = step->kind == GW_STEP_SHUFFLE ? 2 * LONGEST_STEP : SPREADING;
  for (int i = 0; step->kind == GW_STEP_BEAT && i <= first; i++)
    step->beat += script->events[i].type == GW_EVENT_BEAT;

  if (step->events[0].type == GW_EVENT_SHUFFLE)
    shuffle (&builder);
  if (step->events[0].type == GW_EVENT_SHIFT)
    shift (&builder);
  for (int i = 0; i < step->n_events; i++)
    play_event (&builder, &step->events[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    for (int cell = 0; cell < GW_N_CELLS; cell++)
      follow_cell (&builder, layers[i], cell, FALSE);
  if (builder.ticks > 0)
    time_falls (&builder);

  int cleared = gw_step_count (step, GW_EVENT_CLEAR);
  step->hold = cleared >= BIG_CLEAR ? MIN (0.005 * cleared, LONGEST_HOLD) : 0;
  return step;
}

GwStep *
gw_step_new_refusal (const GwPlan *plan, const GwBoard *board, GwMove move)
{
  Builder builder;
  begin (&builder, GW_STEP_REFUSAL, plan, board);
  builder.step->seconds = REFUSAL;
  if (move.kind == GW_MOVE_TILT)
    return builder.step;
  send (&builder, GW_LEG_BOUNCE, move.from, move.to);
  send (&builder, GW_LEG_BOUNCE, move.to, move.from);
  GwTrack *held = track_at (&builder, GW_LAYER_PIECES, move.from);
  if (held != NULL && held->legs == NULL)
    held->entrance = (GwFade){ GW_FADE_SHAKE, 0, REFUSAL };
  return builder.step;
}

void
gw_step_free (GwStep *step)
{
  g_array_unref (step->tracks);
  g_free (step);
}

int
gw_step_count (const GwStep *step, GwEventType type)
{
  int count = 0;
  for (int i = 0; i < step->n_events; i++)
    count += step->events[i].type == type;
  return count;
}

void
gw_step_pose (const GwStep *step, double time, GArray *poses)
{
  /* At the end everything is at rest, whatever rounding has done to the times. */
  double played = time >= step->hold + step->seconds ? G_MAXDOUBLE : MAX (time - step->hold, 0);
  for (guint i = 0; i < step->tracks->len; i++)
    gw_track_pose (&g_array_index (step->tracks, GwTrack, i), step->level, played, poses);
}

void
gw_board_pose (const GwBoard *board, GArray *poses)
{
  const GwThing *things[] = { board->under, board->things, board->over };
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++) {
    for (int cell = 0; cell < GW_N_CELLS; cell++) {
      GwPose pose = gw_pose_at_rest (things[i][cell], layers[i], cell);
      if (pose.thing != GW_NOTHING)
        g_array_append_val (poses, pose);
    }
  }
}
