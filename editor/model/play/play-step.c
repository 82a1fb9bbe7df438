#include "editor/model/play/step-builder.h"

/* In seconds. */
#define REFUSAL 0.18
#define SPREADING 0.3
#define SWELLING 0.24
#define AIMING 0.22
#define LONGEST_HOLD 0.09
#define LONGEST_WITH_RULES 2.0

enum {
  BIG_CLEAR = 10
};

GwTrack *
gw_builder_add_track (GwStepBuilder *builder, GwLayer layer, int cell, GwThing thing, GwFade entrance)
{
  GArray *tracks = builder->step->tracks;
  const GwCatalog *catalog = &builder->plan->catalog;
  GwTrack track = { .thing = thing, .layer = layer, .cell = cell, .entrance = entrance };
  track.columns = gw_thing_width (catalog, thing);
  track.rows = gw_thing_height (catalog, thing);
  builder->track_at[layer][cell] = thing != GW_NOTHING ? (int) tracks->len : GW_NO_TRACK;
  if (thing != GW_NOTHING)
    g_array_append_val (tracks, track);
  return gw_builder_track (builder, layer, cell);
}

double
gw_builder_ready (const GwStepBuilder *builder, const GwTrack *track)
{
  const GwLeg *last = gw_track_last_leg (track);
  double ready = last != NULL && !gw_leg_is_fall (last) ? last->end : track != NULL ? track->entrance.start : 0;
  return MAX (builder->now, ready);
}

void
gw_builder_last_until (GwStepBuilder *builder, GwLayer layer, double time)
{
  builder->step->seconds = MAX (builder->step->seconds, time);
  if (layer != GW_LAYER_UNDER && layer != GW_LAYER_BURIED)
    builder->falls_begin = MAX (builder->falls_begin, time);
}

static void
begin (GwStepBuilder *builder, GwStepKind kind, const GwPlan *plan, const GwBoard *board)
{
  GwStep *step = g_new (GwStep, 1);
  *step = (GwStep){
    .kind = kind, .seconds = GW_SHORTEST_STEP, .level = plan->level, .catalog = &plan->catalog, .after = *board
  };
  step->tracks = g_array_new (FALSE, FALSE, sizeof (GwTrack));
  g_array_set_clear_func (step->tracks, gw_track_clear);
  step->shots = g_array_new (FALSE, FALSE, sizeof (GwShot));
  *builder = (GwStepBuilder){ .step = step, .plan = plan };
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    builder->struck[cell] = GW_NEVER;
  gw_thing_layers_foreach (layer) {
    guint8 parts[GW_N_CELLS];
    gw_find_parts (&plan->catalog, board->layers[layer], parts);
    for (int cell = 0; cell < GW_N_CELLS; cell++) {
      GwTrack *track = gw_builder_add_track (builder, layer, cell, board->layers[layer][cell], (GwFade){ 0 });
      if (track != NULL)
        track->part = parts[cell];
    }
  }
}

/* Ends the track in a cell and starts another, if the board holds something else there by now or it was hit. A thing
 * that shakes or swells takes the old one's place at once. Returns when that happens, or GW_UNSEEN. */
static double
follow_cell (GwStepBuilder *builder, GwLayer layer, int cell, GwFadeKind how)
{
  GwTrack *track = gw_builder_track (builder, layer, cell);
  GwThing was = track != NULL ? track->thing : GW_NOTHING, now = builder->step->after.layers[layer][cell];
  if (((was ^ now) & ~GW_FLAG_HELD) == 0 && (how != GW_FADE_SHAKE || now == GW_NOTHING))
    return GW_UNSEEN;

  how = now == GW_NOTHING || track == NULL ? GW_FADE_POP : how;
  double start = gw_builder_ready (builder, track), seconds = how == GW_FADE_SWELL ? SWELLING : builder->changing;
  int part = track != NULL && gw_thing_is_large (&builder->plan->catalog, now) ? track->part : 0;
  /* What has gone into another thing is not seen to break. */
  gboolean gathered = gw_track_last_leg (track) != NULL && gw_track_last_leg (track)->kind == GW_LEG_GATHER;
  if (track != NULL)
    track->exit = (GwFade){ GW_FADE_POP, start, how == GW_FADE_POP && !gathered ? start + seconds : start };
  track = gw_builder_add_track (builder, layer, cell, now,
                                (GwFade){ how, how == GW_FADE_POP ? start + seconds / 3 : start, start + seconds });
  if (track != NULL)
    track->part = part;
  builder->step->seconds = MAX (builder->step->seconds, start + seconds);
  if (start > 0)
    gw_builder_last_until (builder, layer, start + GW_FALLS_BEGIN);
  return start;
}

/* Outside a beat, only a rule clears or hits. */
static gboolean
is_by_rule (GwStepBuilder *builder, const GwEvent *event)
{
  GwStepKind kind = builder->step->kind;
  if (event->type == GW_EVENT_CLEAR || event->type == GW_EVENT_HIT)
    return kind == GW_STEP_AFTERMATH;
  gboolean may_be = event->type == GW_EVENT_PUT || event->type == GW_EVENT_CHANGE || event->type == GW_EVENT_AIM
                    || event->type == GW_EVENT_COLLECT || (event->type == GW_EVENT_SHIFT && kind != GW_STEP_MOVE);
  return may_be && !gw_builder_is_settling (builder, event);
}

/* Returns its moment. */
static double
play_event (GwStepBuilder *builder, const GwEvent *event)
{
  GwEventType type = event->type;
  if (type == GW_EVENT_FIRE || type == GW_EVENT_BLAST || type == GW_EVENT_BEAT || type == GW_EVENT_SETTLED)
    return GW_UNSEEN;
  gboolean moves = gw_builder_move (builder, event);
  gw_event_apply (event, &builder->step->after);
  if (type == GW_EVENT_AIM || type == GW_EVENT_COLLECT) {
    builder->step->seconds = MAX (builder->step->seconds, builder->now + AIMING);
    return builder->now;
  }

  double moment = follow_cell (builder, event->layer, event->cell,
                               type == GW_EVENT_HIT || type == GW_EVENT_TICK ? GW_FADE_SHAKE
                               : type == GW_EVENT_CHANGE                     ? GW_FADE_SWELL
                                                                             : GW_FADE_POP);
  if (type == GW_EVENT_MERGE)
    follow_cell (builder, event->layer, event->to, GW_FADE_POP);
  if (moves && type == GW_EVENT_PUT && event->to != event->cell)
    return gw_builder_ready (builder, gw_builder_track (builder, event->layer, event->cell));
  return moment;
}

/* What a beat breaks or makes waits for the match or the shot that does it. */
static double
play_when_struck (GwStepBuilder *builder, const GwEvent *event)
{
  double now = builder->now;
  if (event->type == GW_EVENT_CLEAR || event->type == GW_EVENT_HIT || event->type == GW_EVENT_RELEASE
      || event->type == GW_EVENT_MAKE)
    builder->now = MAX (now, gw_builder_struck (builder, event->layer, event->cell));
  double moment = play_event (builder, event);
  builder->now = now;
  /* An earned special is seen whole before it falls. */
  if (event->type == GW_EVENT_MAKE && !(event->thing & GW_FLAG_LIT))
    gw_builder_last_until (builder, GW_LAYER_PIECES, moment + GW_CLEARING);
  return moment;
}

/* Once things have fallen or the conveyors have run, all but settling is left to the next step. */
static void
play_events (GwStepBuilder *builder)
{
  GwStep *step = builder->step;
  const GwEvent *event = step->events;
  step->moments = g_new0 (double, step->n_events);
  while (event < step->events + step->n_events
         && ((builder->ticks == 0 && !builder->conveyed) || gw_builder_is_settling (builder, event))) {
    if (is_by_rule (builder, event))
      builder->now = builder->shots_end + GW_FALLS_BEGIN;
    if (event->type == GW_EVENT_SHIFT) {
      event = gw_builder_shift (builder, event);
    } else {
      step->moments[event - step->events] = play_when_struck (builder, event);
      event++;
    }
  }
  step->n_events = (int) (event - step->events);
}

/* However long rules or specials set each other off, a step does not outstay its welcome. */
static void
hurry (GwStep *step)
{
  double factor = LONGEST_WITH_RULES / step->seconds;
  step->seconds *= factor;
  for (int i = 0; i < step->n_events; i++)
    step->moments[i] *= step->moments[i] > 0 ? factor : 1;
  for (guint i = 0; i < step->tracks->len; i++)
    gw_track_scale_times (&g_array_index (step->tracks, GwTrack, i), factor);
  for (guint i = 0; i < step->shots->len; i++) {
    g_array_index (step->shots, GwShot, i).start *= factor;
    g_array_index (step->shots, GwShot, i).end *= factor;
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

/* The engine leaves out the blasts of specials that it has shortcuts for. Without those it plays the same game. */
void
gw_step_script_move (GwPlan *plan, GwGame *game, GwPlayedMove turn, GwScript *script)
{
  bool classic = plan->specials.classic;
  plan->specials.classic = false;
  gw_game_play_after (game, turn.move, turn.think_ms, script);
  plan->specials.classic = classic;
}

GwStep *
gw_step_new (const GwGame *before, GwMove move, const GwBoard *board, const GwScript *script, int first)
{
  g_return_val_if_fail (first < script->length, NULL);
  GwStepBuilder builder;
  const GwPlan *plan = before->plan;
  if (script->events[0].type == GW_EVENT_TILT)
    plan = plan->tilted[script->events[0].to];
  begin (&builder, kind_at (script, first), plan, board);
  GwStep *step = builder.step;
  step->events = script->events + first;
  step->n_events = find_end (script, first) - first;
  if ((step->kind == GW_STEP_AFTERMATH && gw_step_count (step, GW_EVENT_WAIT) < step->n_events)
      || step->kind == GW_STEP_SHUFFLE)
    step->seconds = step->kind == GW_STEP_SHUFFLE ? 2 * GW_LONGEST_STEP : SPREADING;
  for (int i = 0; step->kind == GW_STEP_BEAT && i <= first; i++)
    step->beat += script->events[i].type == GW_EVENT_BEAT;

  builder.changing = step->kind == GW_STEP_BEAT ? GW_CLEARING : step->seconds;
  if (step->events[0].type == GW_EVENT_SHUFFLE)
    gw_builder_shuffle (&builder);
  if (step->kind == GW_STEP_BEAT)
    gw_builder_time_beat (&builder, before, move);
  play_events (&builder);
  gw_thing_layers_foreach (layer)
    for (int cell = 0; cell < GW_N_CELLS; cell++)
      follow_cell (&builder, layer, cell, GW_FADE_POP);
  if (builder.ticks > 0)
    gw_builder_time_falls (&builder);
  if (step->seconds > LONGEST_WITH_RULES)
    hurry (step);

  int cleared = gw_step_count (step, GW_EVENT_CLEAR);
  step->hold = cleared >= BIG_CLEAR && step->shots->len == 0 ? MIN (0.005 * cleared, LONGEST_HOLD) : 0;
  return step;
}

GwStep *
gw_step_new_refusal (const GwGame *game, GwMove move)
{
  GwStepBuilder builder;
  GwBoard board;
  gw_game_view (game, &board);
  begin (&builder, GW_STEP_REFUSAL, game->plan, &board);
  builder.step->seconds = REFUSAL;
  if (!gw_move_has_cells (move))
    return builder.step;
  if (move.from != move.to && gw_game_why_immovable (game, move.to) == GW_ACCEPTED)
    gw_builder_send (&builder, GW_LEG_BOUNCE, move.to, move.from);
  if (move.from != move.to && gw_game_why_immovable (game, move.from) == GW_ACCEPTED) {
    gw_builder_send (&builder, GW_LEG_BOUNCE, move.from, move.to);
    return builder.step;
  }

  /* It trembles with its mark, and all of it if it is large. */
  const GwTrack *held = gw_builder_track (&builder, GW_LAYER_PIECES, move.from);
  gw_cells_foreach (cell, held != NULL ? gw_thing_block (&game->plan->catalog, held->thing, move.from - held->part)
                                       : GW_NO_CELLS)
    gw_thing_layers_foreach (layer)
      if (gw_layer_is_carried (layer) && gw_builder_track (&builder, layer, cell) != NULL)
        gw_builder_track (&builder, layer, cell)->entrance = (GwFade){ GW_FADE_SHAKE, 0, REFUSAL };
  return builder.step;
}

void
gw_step_free (GwStep *step)
{
  g_array_unref (step->tracks);
  g_array_unref (step->shots);
  g_free (step->moments);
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

int
gw_step_gathered_in (const GwStep *step, int cell)
{
  for (guint i = 0; i < step->tracks->len; i++) {
    const GwLeg *leg = gw_track_last_leg (&g_array_index (step->tracks, GwTrack, i));
    if (leg != NULL && leg->kind == GW_LEG_GATHER && leg->from == cell)
      return leg->to;
  }
  return cell;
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
gw_board_pose (const GwBoard *board, const GwCatalog *catalog, GArray *poses)
{
  gw_thing_layers_foreach (layer) {
    guint8 parts[GW_N_CELLS];
    gw_find_parts (catalog, board->layers[layer], parts);
    for (int cell = 0; cell < GW_N_CELLS; cell++) {
      GwPose pose = gw_pose_at_rest (board->layers[layer][cell], layer, cell);
      pose.part = parts[cell];
      if (pose.thing != GW_NOTHING)
        g_array_append_val (poses, pose);
    }
  }
}
