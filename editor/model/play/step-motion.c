#include <math.h>

#include "editor/model/play/step-builder.h"
#include "picture/placing.h"

/* In seconds. */
#define ONE_CELL_FALL 0.11
#define CARRYING 0.22
#define CONVEYING 0.32
#define FLYING 0.32

static GwDirection
gravity (const GwStepBuilder *builder, int cell)
{
  return gw_direction_turn (builder->plan->level->layers[GW_LAYER_GRAVITY][cell], 0);
}

static guint
count_legs (const GwTrack *track)
{
  return track != NULL && track->legs != NULL ? track->legs->len : 0;
}

static int
arrival_tick (const GwTrack *track)
{
  const GwLeg *last = gw_track_last_leg (track);
  return last != NULL && gw_leg_is_fall (last) ? (int) last->end : 0;
}

/* The mark in a cell goes the way of a piece, from that leg on. */
static void
ride (GwStepBuilder *builder, int cell, const GwTrack *piece, guint first)
{
  GwTrack *mark = gw_builder_track (builder, GW_LAYER_MARKS, cell);
  for (guint i = first; mark != NULL && i < count_legs (piece); i++)
    gw_track_add_leg (mark, g_array_index (piece->legs, GwLeg, i));
}

static void
trade_tracks (GwStepBuilder *builder, int one, int other)
{
  gw_thing_layers_foreach (layer) {
    int *at = builder->track_at[layer], index = at[one];
    if (!gw_layer_is_carried (layer))
      continue;
    at[one] = at[other];
    at[other] = index;
  }
}

static void
hop_at (GwStepBuilder *builder, GwTrack *track, GwLegKind kind, int from, int to, int tick)
{
  gw_track_add_leg (track, (GwLeg){ kind, from, to, gravity (builder, from), gravity (builder, to), tick, tick + 1 });
  if (kind != GW_LEG_ENTER)
    builder->free_at[from] = tick;
  builder->ticks = MAX (builder->ticks, tick + 1);
}

static void
hop (GwStepBuilder *builder, GwTrack *track, GwLegKind kind, int from, int to)
{
  hop_at (builder, track, kind, from, to, MAX (arrival_tick (track), builder->free_at[to]));
}

static int
sign (int number)
{
  return (number > 0) - (number < 0);
}

/* Cell by cell, so that a hole takes as long to cross as the floor. */
static void
walk (GwStepBuilder *builder, GwTrack *track, int from, int to)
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
fall (GwStepBuilder *builder, const GwEvent *event)
{
  const GwFlow *flow = &builder->plan->flow;
  GwTrack *track = gw_builder_track (builder, GW_LAYER_PIECES, event->cell);
  guint earlier = count_legs (track);
  gboolean flows = event->type == GW_EVENT_FALL && flows_to (flow, event->cell, event->to);
  for (int cell = event->cell, next = 0; track != NULL && cell != event->to; cell = next) {
    next = flows ? flow->next[cell] : event->to;
    if (flows && gw_level_portal_to (builder->plan->level, cell) == next)
      hop (builder, track, GW_LEG_PORTAL, cell, next);
    else
      walk (builder, track, cell, next);
  }
  ride (builder, event->cell, track, earlier);
  trade_tracks (builder, event->cell, event->to);
}

static void
spawn (GwStepBuilder *builder, const GwEvent *event)
{
  gw_builder_add_track (builder, GW_LAYER_PIECES, event->cell, event->thing, (GwFade){ 0 });
  hop (builder, gw_builder_track (builder, GW_LAYER_PIECES, event->cell), GW_LEG_ENTER, event->cell, event->cell);
}

/* It shrinks away where it lands, and timing the falls gives it the moment; one that has just appeared is seen first.
 */
static void
leave (GwStepBuilder *builder, int cell)
{
  GwTrack *track = gw_builder_track (builder, GW_LAYER_PIECES, cell);
  double start = track->entrance.kind != GW_FADE_NONE || builder->step->travel > 0 ? GW_LONGEST_STEP - GW_CLEARING : 0;
  start = MAX (start, gw_builder_ready (builder, track));
  track->exit = (GwFade){ GW_FADE_POP, start, start + GW_CLEARING };
  builder->step->seconds = MAX (builder->step->seconds, track->exit.end);
  if (start > 0 && builder->now + builder->shots_end > 0)
    gw_builder_last_until (builder, GW_LAYER_PIECES, start);
  builder->free_at[cell] = arrival_tick (track);
  builder->track_at[GW_LAYER_PIECES][cell] = GW_NO_TRACK;
}

void
gw_builder_send (GwStepBuilder *builder, GwLegKind kind, int from, int to)
{
  GwTrack *track = gw_builder_track (builder, GW_LAYER_PIECES, from);
  if (track == NULL)
    return;
  gw_track_add_leg (track, (GwLeg){ .kind = kind, .from = from, .to = to, .end = builder->step->seconds });
  /* A shuffle leaves marks in their cells. */
  if (kind != GW_LEG_SWIRL)
    ride (builder, from, track, count_legs (track) - 1);
}

static void
swap (GwStepBuilder *builder, const GwEvent *event)
{
  gw_builder_send (builder, GW_LEG_GLIDE, event->cell, event->to);
  gw_builder_send (builder, GW_LEG_GLIDE, event->to, event->cell);
  builder->step->travel = builder->step->seconds;
  trade_tracks (builder, event->cell, event->to);
}

static void
merge (GwStepBuilder *builder, const GwEvent *event)
{
  GwTrack *track = gw_builder_track (builder, GW_LAYER_PIECES, event->cell);
  builder->step->travel = GW_CLEARING / 2;
  builder->step->seconds = MAX (builder->step->seconds, 1.5 * GW_CLEARING);
  gw_track_add_leg (track, (GwLeg){ GW_LEG_GLIDE, event->cell, event->to, .end = builder->step->travel });
  track->exit = (GwFade){ GW_FADE_POP, builder->step->travel, GW_CLEARING };
  builder->track_at[GW_LAYER_PIECES][event->cell] = GW_NO_TRACK;
}

static void
produce (GwStepBuilder *builder, const GwEvent *event)
{
  gw_builder_add_track (builder, GW_LAYER_PIECES, event->to, event->thing, (GwFade){ GW_FADE_POP, 0, GW_CLEARING });
  GwTrack *track = gw_builder_track (builder, GW_LAYER_PIECES, event->to);
  track->cell = event->cell;
  gw_track_add_leg (track, (GwLeg){ GW_LEG_GLIDE, event->cell, event->to, .end = GW_CLEARING });
}

static gboolean
marks_new_piece (const GwStep *step, const GwEvent *event)
{
  return event->type == GW_EVENT_PUT && event->layer == GW_LAYER_MARKS && event > step->events
         && event[-1].type == GW_EVENT_SPAWN && event[-1].cell == event->cell;
}

/* It flies from the obstacle that puts it, and what was in its place goes as it lands. */
static void
put (GwStepBuilder *builder, const GwEvent *event)
{
  GwTrack *old = gw_builder_track (builder, event->layer, event->cell);
  double start = builder->now, end = MAX (start + FLYING, gw_builder_ready (builder, old));
  if (old != NULL)
    old->exit = (GwFade){ GW_FADE_POP, end - GW_CLEARING / 2, end + GW_CLEARING / 2 };
  GwTrack *track = gw_builder_add_track (builder, event->layer, event->cell, event->thing,
                                         (GwFade){ GW_FADE_POP, start, start + GW_CLEARING / 2 });
  track->cell = event->to;
  gw_track_add_leg (track, (GwLeg){ GW_LEG_FLIGHT, event->to, event->cell, .start = start, .end = end });
  gw_builder_last_until (builder, event->layer, end + GW_CLEARING / 2);
}

gboolean
gw_builder_move (GwStepBuilder *builder, const GwEvent *event)
{
  if (event->type == GW_EVENT_SWAP) {
    swap (builder, event);
  } else if (event->type == GW_EVENT_FALL || event->type == GW_EVENT_SLIDE) {
    fall (builder, event);
  } else if (event->type == GW_EVENT_SPAWN) {
    spawn (builder, event);
  } else if (event->type == GW_EVENT_MERGE) {
    merge (builder, event);
  } else if (event->type == GW_EVENT_PRODUCE) {
    produce (builder, event);
  } else if (event->type == GW_EVENT_LEAVE) {
    leave (builder, event->cell);
  } else if (marks_new_piece (builder->step, event)) {
    gw_builder_add_track (builder, GW_LAYER_MARKS, event->cell, event->thing, (GwFade){ 0 });
    ride (builder, event->cell, gw_builder_track (builder, GW_LAYER_PIECES, event->cell), 0);
  } else if (event->type == GW_EVENT_PUT && event->to != event->cell) {
    put (builder, event);
  } else {
    return FALSE;
  }
  return TRUE;
}

static gboolean
is_large_fall (const GwStepBuilder *builder, const GwEvent *shift)
{
  const GwCatalog *catalog = &builder->plan->catalog;
  return gw_thing_is_large (catalog, shift->thing) && catalog->kinds[gw_thing_kind (shift->thing)].falls
         && builder->plan->flow.next[shift->cell] == shift->to;
}

gboolean
gw_builder_is_settling (GwStepBuilder *builder, const GwEvent *event)
{
  switch (event->type) {
  case GW_EVENT_FALL:
  case GW_EVENT_SLIDE:
  case GW_EVENT_SPAWN:
  case GW_EVENT_LEAVE:
  case GW_EVENT_WAIT:
  case GW_EVENT_RELEASE:
  case GW_EVENT_SETTLED:
    return TRUE;
  case GW_EVENT_CHANGE:
    return ((builder->step->after.layers[event->layer][event->cell] ^ event->thing) & ~GW_FLAG_HELD) == 0;
  case GW_EVENT_SHIFT:
    return is_large_fall (builder, event);
  default:
    return marks_new_piece (builder->step, event);
  }
}

/* Says whether a leg is a link of a conveyor, and makes it jump where the belt does. */
static gboolean
fit_to_conveyor (const GwLevel *level, GwLeg *leg)
{
  for (int index = 0; index < level->n_conveyors; index++) {
    const GwPath *path = &level->conveyors[index].path;
    for (int i = 0, next = 1; i < path->length && path->length > 1; i++, next = (i + 1) % path->length) {
      if (path->cells[i] != leg->from || path->cells[next] != leg->to)
        continue;
      leg->kind = gw_belt_step (path, i).jumps_out ? GW_LEG_JUMP : GW_LEG_GLIDE;
      leg->out = gw_belt_step (path, i).out;
      leg->in = gw_belt_step (path, next).in;
      return TRUE;
    }
  }
  return FALSE;
}

/* A shift that takes or replaces what an earlier one has brought has to wait for that. */
static const GwEvent *
end_of_shifts (GwStepBuilder *builder, const GwEvent *first)
{
  const GwEvent *event = first, *end = builder->step->events + builder->step->n_events;
  GwCells taken[GW_N_LAYERS] = { 0 }, filled[GW_N_LAYERS] = { 0 };
  for (; event < end && event->type == GW_EVENT_SHIFT; event++) {
    gboolean carries = event->thing != GW_NOTHING;
    gboolean gone = gw_cells_has (&taken[event->layer], event->cell)
                    || gw_builder_track (builder, event->layer, event->cell) == NULL;
    if (event > first
        && (gw_cells_has (&filled[event->layer], event->to)
            || (carries && (gone || is_large_fall (builder, event) != is_large_fall (builder, first)))))
      break;
    if (carries) {
      gw_cells_add (&taken[event->layer], event->cell);
      gw_cells_add (&filled[event->layer], event->to);
    }
  }
  return event;
}

static GwTrack *
carried_by (GwStepBuilder *builder, const GwEvent *shift)
{
  return shift->thing != GW_NOTHING ? gw_builder_track (builder, shift->layer, shift->cell) : NULL;
}

/* The player's own, which goes the shorter way round. */
static void
slide (GwStepBuilder *builder, const GwEvent *first, const GwEvent *end)
{
  GwStep *step = builder->step;
  int length = 0, stride = first[1].cell - first[0].cell, distance = (first->to - first->cell) / stride;
  for (const GwEvent *event = first; event < end; event++)
    length += event->layer == GW_LAYER_PIECES;
  GwShift whole = { first->cell, stride, length, 2 * distance > length ? distance - length : distance };
  step->travel = step->seconds = CLAMP (ONE_CELL_FALL * fabs (whole.distance), GW_SHORTEST_STEP, GW_LONGEST_STEP);
  for (const GwEvent *event = first; event < end; event++)
    if (carried_by (builder, event) != NULL)
      gw_track_add_leg (carried_by (builder, event),
                        (GwLeg){ GW_LEG_SHIFT, event->cell, event->to, .end = step->seconds, .shift = whole });
}

static void
fall_together (GwStepBuilder *builder, const GwEvent *first, const GwEvent *end)
{
  int tick = 0;
  for (const GwEvent *event = first; event < end; event++)
    if (carried_by (builder, event) != NULL)
      tick = MAX (tick, MAX (arrival_tick (carried_by (builder, event)), builder->free_at[event->to]));
  for (const GwEvent *event = first; event < end; event++)
    if (carried_by (builder, event) != NULL)
      hop_at (builder, carried_by (builder, event), GW_LEG_FALL, event->cell, event->to, tick);
}

/* By a conveyor, or by a rule. */
static void
carry (GwStepBuilder *builder, const GwEvent *first, const GwEvent *end)
{
  const GwLevel *level = builder->plan->level;
  double start = builder->now;
  builder->conveyed = builder->step->kind == GW_STEP_AFTERMATH && first == builder->step->events
                      && fit_to_conveyor (level, &(GwLeg){ .from = first->cell, .to = first->to });
  for (const GwEvent *event = first; event < end; event++)
    start = MAX (start, gw_builder_ready (builder, carried_by (builder, event)));

  for (const GwEvent *event = first; event < end; event++) {
    GwLeg leg = { GW_LEG_GLIDE, event->cell, event->to, .start = start,
                  .end = start + (builder->conveyed ? CONVEYING : CARRYING) };
    if (builder->conveyed)
      fit_to_conveyor (level, &leg);
    if (carried_by (builder, event) != NULL)
      gw_track_add_leg (carried_by (builder, event), leg);
    gw_builder_last_until (builder, event->layer, leg.end);
  }
}

const GwEvent *
gw_builder_shift (GwStepBuilder *builder, const GwEvent *first)
{
  const GwEvent *end = end_of_shifts (builder, first);
  if (builder->step->kind == GW_STEP_MOVE && first == builder->step->events)
    slide (builder, first, end);
  else if (is_large_fall (builder, first))
    fall_together (builder, first, end);
  else
    carry (builder, first, end);

  int before[GW_N_LAYERS][GW_N_CELLS];
  memcpy (before, builder->track_at, sizeof before);
  for (const GwEvent *event = first; event < end; event++) {
    builder->track_at[event->layer][event->to]
        = event->thing != GW_NOTHING ? before[event->layer][event->cell] : GW_NO_TRACK;
    gw_event_apply (event, &builder->step->after);
  }
  return end;
}

/* The script says only what each cell holds afterwards, so each takes a like thing, from as far off as there is one. */
void
gw_builder_shuffle (GwStepBuilder *builder)
{
  const GwStep *step = builder->step;
  int arriving[GW_N_CELLS];
  GwCells unsent = GW_NO_CELLS;
  for (int i = 0; i < step->n_events; i++)
    gw_cells_add (&unsent, step->events[i].cell);

  for (int i = 0; i < step->n_events; i++) {
    const GwEvent *event = &step->events[i];
    arriving[event->cell] = GW_NO_TRACK;
    for (int turn = 0; turn < step->n_events && arriving[event->cell] == GW_NO_TRACK; turn++) {
      int from = step->events[(i + step->n_events / 2 + turn) % step->n_events].cell;
      if (gw_cells_has (&unsent, from) && step->after.things[from] == event->thing) {
        gw_cells_remove (&unsent, from);
        gw_builder_send (builder, GW_LEG_SWIRL, from, event->cell);
        arriving[event->cell] = builder->track_at[GW_LAYER_PIECES][from];
      }
    }
  }
  for (int i = 0; i < step->n_events; i++)
    builder->track_at[GW_LAYER_PIECES][step->events[i].cell] = arriving[step->events[i].cell];
}

/* Ticks get shorter as they go, which looks like gathering speed; a long fall is hurried to fit the step. */
void
gw_builder_time_falls (GwStepBuilder *builder)
{
  GwStep *step = builder->step;
  const double easing = 0.62, usual = step->kind == GW_STEP_BEAT ? GW_FALLS_BEGIN : 0;
  double first = MAX (usual, builder->falls_begin);
  double length = MIN (ONE_CELL_FALL * pow (builder->ticks, easing), GW_LONGEST_STEP - GW_LANDING_SECONDS - usual);
  step->seconds = MAX (step->seconds, MIN (first + length + GW_LANDING_SECONDS, GW_LONGEST_STEP + (first - usual)));

  for (guint i = 0; i < step->tracks->len; i++) {
    GwTrack *track = &g_array_index (step->tracks, GwTrack, i);
    for (guint j = 0; j < count_legs (track); j++) {
      GwLeg *leg = &g_array_index (track->legs, GwLeg, j);
      if (!gw_leg_is_fall (leg))
        continue;
      leg->start = first + length * pow (leg->start / builder->ticks, easing);
      leg->end = first + length * pow (leg->end / builder->ticks, easing);
      if (track->exit.kind != GW_FADE_NONE)
        track->exit = (GwFade){ GW_FADE_POP, leg->end, MIN (leg->end + GW_CLEARING, step->seconds) };
    }
  }
}
