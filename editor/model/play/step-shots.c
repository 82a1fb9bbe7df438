/* The engine fires all specials of a beat at once. Here they are spread out in time, each from when another reaches it.
 * What a blast looks like follows from the shape of its cells alone, so any set of specials can be shown. */
#include <math.h>

#include "editor/model/play/play-preview.h"
#include "editor/model/play/step-builder.h"

/* In seconds. */
#define ROCKET_A_CELL 0.04
#define WAVE_A_CELL 0.035
#define FUSE 0.07
#define LIT_FUSE 0.2
#define CHARGING 0.34
#define RAYS_APART 0.03
#define ALL_RAYS 0.36
#define RAY_TRAVEL 0.1
#define RAY_GLOW 0.14
#define FLIGHT 0.5
#define FLIGHTS_APART 0.09
#define SWING 0.26
#define TURNED_APART 0.05
#define ALL_TURNED 0.6

typedef struct {
  GwStepBuilder *builder;
  const GwThing *things; /* as the beat begins */
  GwCells joined;        /* the specials that combine, in `middle` */
  int middle;
  double earliest;          /* that anything fires */
  double fired[GW_N_CELLS]; /* when something has fired from there, or GW_NEVER */
  GwShot source;            /* the latest firing of a special that was on the board */
  int flights, turned, to_turn;
} Salvo;

static double
distance (int one, int other)
{
  return hypot (gw_cell_column (one) - gw_cell_column (other), gw_cell_row (one) - gw_cell_row (other));
}

static void
add_shot (Salvo *salvo, GwShot shot)
{
  g_array_append_val (salvo->builder->step->shots, shot);
  salvo->builder->shots_end = MAX (salvo->builder->shots_end, shot.end);
}

/* What has fired keeps its own time. */
static void
reach (Salvo *salvo, int cell, double time)
{
  if (!gw_cells_has (&salvo->builder->fired, cell))
    salvo->builder->struck[cell] = MIN (salvo->builder->struck[cell], time);
}

/* The smallest rectangle round some cells, and how many cells of it are floor. */
typedef struct {
  int left, top, right, bottom;
  int floor;
} Bounds;

static Bounds
bounds_of (const Salvo *salvo, const GwCells *cells)
{
  Bounds bounds = { GW_SIDE, GW_SIDE };
  gw_cells_foreach (cell, *cells) {
    bounds.left = MIN (bounds.left, gw_cell_column (cell));
    bounds.right = MAX (bounds.right, gw_cell_column (cell));
    bounds.top = MIN (bounds.top, gw_cell_row (cell));
    bounds.bottom = MAX (bounds.bottom, gw_cell_row (cell));
  }
  gw_cells_foreach (cell, salvo->builder->plan->flow.floor)
    bounds.floor += gw_cell_column (cell) >= bounds.left && gw_cell_column (cell) <= bounds.right
                    && gw_cell_row (cell) >= bounds.top && gw_cell_row (cell) <= bounds.bottom;
  return bounds;
}

static gboolean
is_one_color (const Salvo *salvo, const GwCells *cells)
{
  unsigned colors = 0;
  gw_cells_foreach (cell, *cells)
    colors |= gw_thing_is_piece (salvo->things[cell]) ? 1U << gw_thing_color (salvo->things[cell]) : ~0U;
  return gw_count_bits (colors) == 1 && gw_cells_count (*cells) > 3;
}

/* Whether they are at least half of the floor that lies as near. */
static gboolean
is_round (const Salvo *salvo, const GwCells *cells, int middle)
{
  GwCells near = gw_cells_of (middle);
  while (gw_cells_any (*cells & ~near))
    near = gw_cells_grow (near);
  return 2 * gw_cells_count (*cells) >= gw_cells_count (near & salvo->builder->plan->flow.floor);
}

static void
burst (Salvo *salvo, GwShot shot, const GwCells *cells)
{
  shot.kind = GW_SHOT_BURST;
  gw_cells_foreach (cell, *cells) {
    reach (salvo, cell, shot.start + WAVE_A_CELL * distance (shot.from, cell));
    shot.to = distance (shot.from, cell) > distance (shot.from, shot.to) ? cell : shot.to;
  }
  shot.end = shot.start + WAVE_A_CELL * MAX (distance (shot.from, shot.to), 1);
  add_shot (salvo, shot);
}

/* In each row or column, one goes either way from abreast of the special. */
static void
launch_rockets (Salvo *salvo, GwShot shot, const GwCells *cells, gboolean across)
{
  int origin = shot.from;
  shot.kind = GW_SHOT_ROCKET;
  for (int lane = 0; lane < GW_SIDE; lane++) {
    GwCells own = *cells & (across ? gw_cells_row (lane) : gw_cells_column (lane));
    shot.from = across ? gw_cell (gw_cell_column (origin), lane) : gw_cell (lane, gw_cell_row (origin));
    gw_cells_foreach (cell, own)
      reach (salvo, cell, shot.start + ROCKET_A_CELL * distance (shot.from, cell));
    for (int last = 0; last < 2 && gw_cells_any (own); last++) {
      shot.to = gw_cells_nth (own, last ? gw_cells_count (own) - 1 : 0);
      shot.end = shot.start + ROCKET_A_CELL * distance (shot.from, shot.to);
      if (last ? shot.to > shot.from : shot.to < shot.from)
        add_shot (salvo, shot);
    }
  }
}

/* They go out one after another, and all that they have touched breaks together. */
static void
cast_rays (Salvo *salvo, GwShot shot, const GwCells *cells)
{
  GwCells others = *cells & ~gw_cells_of (shot.from);
  int count = gw_cells_count (others);
  double apart = MIN (RAYS_APART, ALL_RAYS / MAX (count, 1));
  shot.kind = GW_SHOT_RAY;
  shot.end = shot.start + apart * count + RAY_TRAVEL + RAY_GLOW;
  gw_cells_foreach (cell, others) {
    shot.to = cell;
    shot.thing = salvo->things[cell];
    add_shot (salvo, shot);
    reach (salvo, cell, shot.end);
    shot.start += apart;
  }
  if (gw_cells_has (&salvo->builder->fired, shot.from) && !gw_thing_is_piece (salvo->things[shot.from]))
    salvo->builder->struck[shot.from] = shot.end;
}

static void
blast (Salvo *salvo, GwThing thing, int origin, const GwCells *cells)
{
  double start = salvo->fired[origin] != GW_NEVER ? salvo->fired[origin] : salvo->earliest;
  GwShot shot = { .thing = thing, .from = origin, .to = origin, .start = start };
  Bounds bounds = bounds_of (salvo, cells);
  int wider = (bounds.right - bounds.left) - (bounds.bottom - bounds.top);
  gboolean solid = 4 * gw_cells_count (*cells) >= 3 * bounds.floor;
  gboolean straight = wider != 0 && solid && (bounds.left == bounds.right || bounds.top == bounds.bottom);
  gboolean picked = is_one_color (salvo, cells);
  if (!picked && !straight && is_round (salvo, cells, origin))
    burst (salvo, shot, cells);
  else if (!picked && solid && wider != 0)
    launch_rockets (salvo, shot, cells, wider > 0);
  else
    cast_rays (salvo, shot, cells);
}

/* The cells of one effect come in reading order. Returns the event after them. */
static const GwEvent *
take_blast (Salvo *salvo, const GwEvent *first, const GwEvent *end)
{
  GwCells cells = gw_cells_of (first->to);
  const GwEvent *event = first + 1;
  for (; event < end && event->type == GW_EVENT_BLAST && event->cell == first->cell && event->to > event[-1].to;
       event++)
    gw_cells_add (&cells, event->to);
  blast (salvo, first->thing, first->cell, &cells);
  return event;
}

static void
fly (Salvo *salvo, const GwEvent *event)
{
  double start = salvo->fired[event->cell] != GW_NEVER ? salvo->fired[event->cell] : salvo->earliest;
  start += FLIGHTS_APART * (salvo->flights++ % 4);
  add_shot (salvo, (GwShot){ GW_SHOT_FLIGHT, event->thing, event->cell, event->to, start, start + FLIGHT });
  reach (salvo, event->to, start + FLIGHT);
  salvo->fired[event->to] = start + FLIGHT;
}

/* A piece that another special fires is seen to become a special first. Then they go off in turn. */
static void
turn (Salvo *salvo, const GwEvent *event)
{
  GwStepBuilder *builder = salvo->builder;
  double share = (double) salvo->turned++ / salvo->to_turn, start = salvo->source.start;
  double all_rays = MIN (RAYS_APART * salvo->to_turn, ALL_RAYS), touched = start + share * all_rays + RAY_TRAVEL;
  if (builder->struck[event->cell] == GW_NEVER)
    add_shot (salvo, (GwShot){ GW_SHOT_RAY, salvo->things[event->cell], salvo->source.from, event->cell,
                               touched - RAY_TRAVEL, touched + RAY_GLOW });
  gw_builder_replace (builder, event->cell, event->thing, touched);
  salvo->fired[event->cell] = builder->struck[event->cell]
      = start + all_rays + RAY_TRAVEL + 2 * RAY_GLOW + share * MIN (TURNED_APART * salvo->to_turn, ALL_TURNED);
  gw_cells_add (&builder->fired, event->cell);
  /* The partner waits for the pieces that become like it. */
  if (share == 0 && salvo->source.from == salvo->middle && gw_cells_any (salvo->joined))
    salvo->earliest = salvo->fired[event->cell];
}

static void
fire (Salvo *salvo, const GwEvent *event)
{
  GwStepBuilder *builder = salvo->builder;
  int cell = event->cell;
  gboolean joined = gw_cells_has (&salvo->joined, cell);
  double start = salvo->earliest;
  if (event->thing & GW_FLAG_LIT)
    start = LIT_FUSE;
  else if (!joined && builder->struck[cell] != GW_NEVER && !gw_builder_is_matched (builder, cell))
    start = builder->struck[cell] + FUSE;
  salvo->fired[cell] = builder->struck[cell] = start;
  salvo->source = (GwShot){ .from = joined ? salvo->middle : cell, .start = start };
  gw_cells_add (&builder->fired, cell);
  if (start > 0 && gw_cells_has (&builder->cleared, cell))
    gw_builder_track (builder, GW_LAYER_PIECES, cell)->entrance
        = (GwFade){ GW_FADE_PRIME, event->thing & GW_FLAG_LIT ? 0 : start - FUSE, start };
}

static void
join (Salvo *salvo)
{
  salvo->fired[salvo->middle] = salvo->earliest = CHARGING;
  add_shot (salvo, (GwShot){ GW_SHOT_CHARGE, salvo->things[salvo->middle], salvo->middle, salvo->middle, 0, CHARGING });
  salvo->builder->fired |= salvo->joined;
  gw_cells_foreach (cell, salvo->joined)
    salvo->builder->struck[cell] = CHARGING;
  gw_cells_foreach (cell, salvo->joined & salvo->builder->cleared)
    gw_builder_gather (salvo->builder, cell, salvo->middle, CHARGING);
}

/* The script does not tell what a booster blasts, so that is read from the move. */
static void
use_booster (Salvo *salvo, const GwGame *before, GwMove move)
{
  GwCells cells = gw_preview_reach (before, move);
  if (move.kind == GW_MOVE_HAMMER) {
    add_shot (salvo, (GwShot){ GW_SHOT_HAMMER, GW_NOTHING, move.to, move.to, 0, SWING });
    reach (salvo, move.to, SWING);
  } else if (move.kind == GW_MOVE_ROW || move.kind == GW_MOVE_COLUMN) {
    launch_rockets (salvo, (GwShot){ .from = gw_cells_first (cells) }, &cells, move.kind == GW_MOVE_ROW);
  }
}

static gboolean
turns_piece (const Salvo *salvo, const GwEvent *event)
{
  return event->type == GW_EVENT_FIRE && event->cell == event->to && !(salvo->things[event->cell] & GW_FLAG_SPECIAL);
}

void
gw_builder_time_shots (GwStepBuilder *builder, const GwGame *before, GwMove move)
{
  const GwStep *step = builder->step;
  const GwEvent *end = step->events + step->n_events;
  Salvo salvo = { .builder = builder, .things = step->after.things, .middle = move.to };
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    salvo.fired[cell] = GW_NEVER;
  for (const GwEvent *event = step->events; event < end; event++)
    salvo.to_turn += turns_piece (&salvo, event);
  if (step->beat == 1) {
    salvo.joined = gw_preview_combination (before, move);
    use_booster (&salvo, before, move);
  }
  if (gw_cells_any (salvo.joined))
    join (&salvo);

  for (const GwEvent *event = step->events; event < end;) {
    if (event->type == GW_EVENT_BLAST) {
      event = take_blast (&salvo, event, end);
      continue;
    }
    gboolean joins = gw_cells_has (&salvo.joined, event->cell) && event->to == salvo.middle;
    if (turns_piece (&salvo, event))
      turn (&salvo, event);
    else if (event->type == GW_EVENT_FIRE && (event->cell == event->to || joins))
      fire (&salvo, event);
    else if (event->type == GW_EVENT_FIRE)
      fly (&salvo, event);
    event++;
  }
}
