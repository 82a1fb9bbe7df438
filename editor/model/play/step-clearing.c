/* When each thing of a beat breaks, and how the pieces that earn a special close in on it. */
#include "editor/model/play/step-builder.h"

static gboolean
are_alike (const GwThing *things, int one, int other)
{
  return other != GW_NO_CELL && gw_thing_is_piece (things[one]) && gw_thing_is_piece (things[other])
         && gw_thing_color (things[one]) == gw_thing_color (things[other]);
}

gboolean
gw_builder_is_matched (const GwStepBuilder *builder, int cell)
{
  const GwThing *things = builder->step->after.things;
  int lengths[2] = { 1, 1 };
  for (GwDirection way = GW_DOWN; way < GW_N_DIRECTIONS; way++)
    for (int next = gw_cell_step (cell, way); are_alike (things, cell, next); next = gw_cell_step (next, way))
      lengths[way & 1]++;
  return builder->plan->runs_match && MAX (lengths[0], lengths[1]) >= 3;
}

void
gw_builder_gather (GwStepBuilder *builder, int from, int to, double end)
{
  GwTrack *track = gw_builder_track (builder, GW_LAYER_PIECES, from);
  if (track != NULL && from != to && gw_builder_track (builder, GW_LAYER_MARKS, from) == NULL)
    gw_track_add_leg (track, (GwLeg){ GW_LEG_GATHER, from, to, .end = end });
}

void
gw_builder_replace (GwStepBuilder *builder, int cell, GwThing thing, double time)
{
  GwTrack *old = gw_builder_track (builder, GW_LAYER_PIECES, cell);
  if (old != NULL)
    old->exit = (GwFade){ GW_FADE_POP, time, time };
  gw_builder_add_track (builder, GW_LAYER_PIECES, cell, thing, (GwFade){ GW_FADE_SWELL, time, time + GW_CLEARING });
}

/* The free pieces of one color that are joined to the cell's. They are no longer free. */
static void
gather_group (GwStepBuilder *builder, int cell, int middle, GwCells *free)
{
  gw_cells_remove (free, cell);
  gw_builder_gather (builder, cell, middle, GW_GATHERING);
  builder->struck[cell] = GW_GATHERING;
  for (GwDirection way = GW_DOWN; way < GW_N_DIRECTIONS; way++) {
    int next = gw_cell_step (cell, way);
    if (are_alike (builder->step->after.things, cell, next) && gw_cells_has (free, next))
      gather_group (builder, next, middle, free);
  }
}

/* The pieces that a beat clears follow its firing at once. Any later ones are a rule's work. */
static GwCells
find_cleared (const GwEvent *event, const GwEvent *end)
{
  GwCells cleared = GW_NO_CELLS;
  while (event < end && (event->type == GW_EVENT_BEAT || event->type == GW_EVENT_FIRE || event->type == GW_EVENT_BLAST))
    event++;
  for (; event < end && event->type == GW_EVENT_CLEAR; event++)
    gw_cells_add (&cleared, event->cell);
  return cleared;
}

void
gw_builder_time_beat (GwStepBuilder *builder, const GwGame *before, GwMove move)
{
  const GwStep *step = builder->step;
  const GwEvent *end = step->events + step->n_events;
  builder->cleared = find_cleared (step->events, end);
  gw_builder_time_shots (builder, before, move);
  gw_builder_last_until (builder, GW_LAYER_PIECES, builder->shots_end);

  GwCells matched = GW_NO_CELLS;
  gw_cells_foreach (cell, builder->cleared & ~builder->fired) {
    if (builder->struck[cell] != GW_NEVER && !gw_builder_is_matched (builder, cell))
      continue;
    builder->struck[cell] = 0;
    gw_cells_add (&matched, cell);
  }
  for (const GwEvent *event = step->events; event < end; event++) {
    if (event->type != GW_EVENT_MAKE || event->thing & GW_FLAG_LIT)
      continue;
    double struck = builder->struck[event->cell];
    gather_group (builder, event->cell, event->cell, &matched);
    if (gw_cells_has (&builder->fired, event->cell))
      builder->struck[event->cell] = struck;
  }
}

static double
first_struck (const GwStepBuilder *builder, GwCells cells)
{
  double time = GW_NEVER;
  gw_cells_foreach (cell, cells)
    time = MIN (time, builder->struck[cell]);
  return time;
}

double
gw_builder_struck (GwStepBuilder *builder, GwLayer layer, int cell)
{
  const GwTrack *track = gw_builder_track (builder, layer, cell);
  GwCells cells = track != NULL && gw_thing_is_large (&builder->plan->catalog, track->thing)
                      ? gw_thing_block (&builder->plan->catalog, track->thing, cell - track->part)
                      : gw_cells_of (cell);
  double time = first_struck (builder, cells);
  time = time != GW_NEVER ? time : first_struck (builder, gw_cells_grow (cells));
  return time != GW_NEVER ? time : 0;
}
