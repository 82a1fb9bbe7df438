#include "engine/beat.h"

#include "base/lanes.h"
#include "engine/settle.h"
#include "engine/strike.h"

typedef struct {
  GwCells matched, beside, blasted;
  GwCells changed; /* the cells that were emptied or uncovered */
} Hits;

GW_INLINE void
vacate (GwGame *game, GwLayer layer, int cell, GwCells *changed, GwScript *script)
{
  GwCensus *census = &game->census;
  GwCells here = gw_cells_of (cell);
  if (layer == GW_LAYER_UNDER) {
    census->underlaid &= ~here;
    return;
  }

  *changed |= here;
  if (layer == GW_LAYER_PIECES) {
    census->blocked &= ~here;
    return;
  }
  census->covered = census->pinned = census->shielded = census->covered & ~here;
  game->board.things[cell] = gw_plan_uncovered (game->plan, game->board.things[cell]);
  gw_script_record (script, GW_EVENT_RELEASE, cell, cell, game->board.things[cell]);
}

GW_INLINE void
hit_layer (GwGame *game, GwLayer layer, GwCells cells, Hits *hits, GwScript *script)
{
  const GwPlan *plan = game->plan;
  GwBrief *obstacles = gw_game_briefs (game, layer);
  gw_cells_foreach (cell, cells) {
    int kind = gw_thing_kind (obstacles[cell]);
    unsigned by = gw_cells_has (&hits->matched, cell) * GW_BY_MATCH | gw_cells_has (&hits->beside, cell) * GW_BY_BESIDE
                  | gw_cells_has (&hits->blasted, cell) * GW_BY_BLAST;
    if (!(by & plan->catalog.kinds[kind].hit_by))
      continue;

    bool gone = gw_thing_hits (obstacles[cell]) == 1;
    obstacles[cell] = gone ? GW_NOTHING : obstacles[cell] - 1;
    game->hits++;
    game->spreaders[kind].last_hit = game->moves;
    if (GW_UNLIKELY (script))
      gw_script_append (
          script, (GwEvent){ GW_EVENT_HIT, layer, cell, cell, obstacles[cell], .collects = gone, .strikes = true,
                             .reason = (by & plan->catalog.kinds[kind].hit_by) == GW_BY_BLAST ? GW_REASON_BLAST
                                                                                              : GW_REASON_MATCH });

    if (gone) {
      game->census.obstacles[kind]--;
      game->collected[GW_TARGET_OBSTACLE + kind]++;
      vacate (game, layer, cell, &hits->changed, script);
    }
  }
}

/* For obstacles that only lose hits. Each cell is hit in its top layer, as the layers stood when the beat began. */
static void
hit_obstacles (GwGame *game, Hits *hits, GwScript *script)
{
  const GwPlan *plan = game->plan;
  hits->beside = gw_flow_neighbors (&plan->flow, hits->matched);
  GwCells direct = hits->matched | hits->blasted, touched = direct | hits->beside;
  GwCells standing = plan->has_loose_obstacles
                         ? gw_scan_flag (game->board.things, plan->level->height, GW_FLAG_OBSTACLE)
                         : game->census.blocked;
  GwCells covered = game->census.covered;

  hit_layer (game, GW_LAYER_OVER, touched & covered, hits, script);
  hit_layer (game, GW_LAYER_PIECES, touched & standing & ~covered, hits, script);
  hit_layer (game, GW_LAYER_UNDER, direct & game->census.underlaid & ~standing & ~covered, hits, script);
}

/* A lit special was collected when it first fired. */
GW_INLINE void
clear_pieces (GwGame *game, const GwScan *scan, GwCells cleared, GwScript *script)
{
  GwBrief *things = game->board.things;
  gw_cells_foreach (cell, cleared & scan->specials)
    game->collected[GW_TARGET_SPECIAL + gw_game_special_kind (game, cell)] += !(things[cell] & GW_FLAG_LIT);

  for (unsigned colors = game->plan->counted_colors; colors; colors &= colors - 1)
    game->collected[__builtin_ctz (colors)] += gw_cells_count (cleared & gw_scan_color (scan, __builtin_ctz (colors)));

  if (GW_UNLIKELY (script))
    gw_cells_foreach (cell, cleared)
      gw_script_record (script, GW_EVENT_CLEAR, cell, cell, things[cell]);
  for (size_t row = 0, height = game->plan->level->height; row < height; row++, things += GW_SIDE)
    for (size_t column = 0; column < GW_SIDE; column += GW_LANES)
      GW_LANES_AT (things, column) &= ~gw_lanes_in_row (&cleared, row, column);
}

/* What sets the first beat of a move going. All are NULL in any other beat. */
typedef struct {
  const GwMove *move; /* a swap, or a booster's */
  const GwCells *shifted;
  const GwOnset *onset;
} Start;

GW_INLINE GwCells
find_lit (GwGame *game)
{
  const GwBrief lit = GW_FLAG_SPECIAL | GW_FLAG_LIT;
  game->has_lit = false;
  return gw_scan_equal (game->board.things, game->plan->level->height, lit, lit);
}

/* Adds the lit specials whose cells are free. */
GW_INLINE void
leave_lit (GwGame *game, const GwBlast *blast, GwCells cleared, GwEarned *earned)
{
  gw_cells_foreach (cell, blast->lit.cells & cleared & ~earned->cells) {
    earned->cells |= gw_cells_of (cell);
    earned->things[cell] = blast->lit.things[cell];
    game->has_lit = true;
  }
}

GW_INLINE void
take_pending_hits (GwGame *game, GwCells *matched, GwBlast *blast)
{
  *matched |= game->extras.to_hit[__builtin_ctz (GW_BY_MATCH)];
  blast->beside = game->extras.to_hit[__builtin_ctz (GW_BY_BESIDE)];
  blast->cells |= game->extras.to_hit[__builtin_ctz (GW_BY_BLAST)];
  memset (game->extras.to_hit, 0, sizeof game->extras.to_hit);
  game->hits_pending = false;
}

/* Returns the pieces and specials that are cleared. */
GW_INLINE GwCells
fire_specials (const GwSalvo *salvo, Start start, bool intricate)
{
  GwGame *game = salvo->game;
  const GwBlast *blast = salvo->blast;
  GwCells lit = GW_NO_CELLS;
  if (intricate && game->has_lit) {
    lit = find_lit (game);
    gw_specials_finish_lit (salvo, &lit);
  }
  if (start.onset && gw_cells_any (start.onset->tapped))
    gw_specials_tap (salvo, &start.onset->tapped, start.onset->move.to);
  if (start.move && !start.onset
      && (game->board.things[start.move->from] | game->board.things[start.move->to]) & GW_FLAG_SPECIAL)
    gw_specials_swap (salvo, *start.move);
  if (gw_cells_any ((*salvo->matched | blast->cells) & salvo->scan->specials))
    gw_specials_fire (salvo);

  GwCells struck = *salvo->matched | (intricate ? gw_blast_through (game, blast) & ~blast->spared : blast->cells);
  return (struck & (salvo->scan->pieces | salvo->scan->specials) & ~game->census.shielded) | lit;
}

/* The cells that rules aimed at for the beat that begins with an event. */
GW_INLINE GwCells
aimed_before (const GwScript *script, int beat)
{
  GwCells aimed = GW_NO_CELLS;
  for (int i = beat - 1; i >= 0 && script->events[i].type != GW_EVENT_BEAT; i--)
    if (script->events[i].type == GW_EVENT_AIM)
      gw_cells_add (&aimed, script->events[i].to);
  return aimed;
}

/* A hit is the doing of a booster or a rule if that reached any cell of the obstacle. Returns its last event. */
static int
credit_hit (GwScript *script, int first, const GwCells *aimed, const GwCells *boosted)
{
  GwEvent *events = script->events;
  GwCells cells = gw_cells_of (events[first].cell);
  int last = first;
  for (int i = first + 1; i < script->length && !events[i].strikes && events[i].reason != GW_REASON_RULE; last = i++)
    gw_cells_add (&cells, events[i].cell);
  cells |= gw_layer_far_side (events[first].layer, cells);
  for (int i = first; i <= last; i++)
    events[i].reason = gw_cells_any (cells & *boosted) ? GW_REASON_BOOSTER
                       : gw_cells_any (cells & *aimed) ? GW_REASON_RULE
                                                       : events[i].reason;
  return last;
}

/* Gives the events of the beat so far their points, groups and reasons. */
static __attribute__ ((noinline, cold)) void
explain_beat (const GwGame *game, const GwRuns *runs, const GwOnset *onset, int number, GwScript *script)
{
  const GwOptions *options = &game->plan->level->options;
  int beat = script->length - 1;
  while (script->events[beat].type != GW_EVENT_BEAT)
    beat--;
  GwCells aimed = aimed_before (script, beat), boosted = onset ? onset->blasted : GW_NO_CELLS;
  GwCells tapped = onset ? onset->matched : GW_NO_CELLS;
  uint8_t groups[GW_N_CELLS] = { 0 };
  gw_cells_foreach (cell, tapped)
    groups[cell] = 1;
  gw_number_groups (runs, 1 + gw_cells_any (tapped), groups);

  for (int i = beat + 1; i < script->length; i++) {
    GwEvent *event = &script->events[i];
    if (event->strikes) {
      event->points = (int64_t) number * options->scoring.hit;
      i = credit_hit (script, i, &aimed, &boosted);
    } else if (event->type == GW_EVENT_CLEAR || event->type == GW_EVENT_HIT) {
      /* Such a hit is of a mark that goes with its piece. */
      event->reason = groups[event->cell]                    ? GW_REASON_MATCH
                      : gw_cells_has (&boosted, event->cell) ? GW_REASON_BOOSTER
                      : gw_cells_has (&aimed, event->cell)   ? GW_REASON_RULE
                                                             : GW_REASON_BLAST;
    }
    if (event->type == GW_EVENT_CLEAR)
      event->points = (int64_t) number * options->scoring.piece;
    if (event->type == GW_EVENT_CLEAR || event->type == GW_EVENT_MAKE)
      event->group = groups[event->cell];
  }
}

/* `reaction` is NULL unless the plan is intricate, so that a usual level runs through code that has none of this. */
GW_INLINE void
run_beat (GwGame *game, const GwScan *scan, const GwRuns *runs, Start start, int number, GwReaction *reaction,
          GwScript *script)
{
  const GwPlan *plan = game->plan;
  const GwOptions *options = &plan->level->options;
  GwCells matched = gw_runs_across (runs) | gw_runs_down (runs);
  if (GW_UNLIKELY (plan->squares_match))
    matched = gw_runs_cells (runs);
  GwBlast blast;
  GwEarned earned;
  blast.cells = blast.fired = blast.set_off = blast.to_fly = earned.cells = GW_NO_CELLS;
  if (reaction)
    blast.spared = blast.beside = blast.lit.cells = GW_NO_CELLS;
  if (GW_UNLIKELY (start.shifted))
    blast.cells = blast.set_off = gw_game_specials_of (game, *start.shifted & scan->specials & ~game->census.shielded,
                                                       plan->specials.fired_by[GW_FIRED_BY_SWAP]
                                                           | plan->specials.fired_by[GW_FIRED_BY_COLOR_SWAP]);
  if (start.onset) {
    matched |= start.onset->matched;
    blast.cells = start.onset->blasted;
    earned.cells = start.onset->earned ? gw_cells_of (start.onset->earned_cell) : GW_NO_CELLS;
    earned.things[start.onset->earned_cell] = start.onset->earned;
  }
  if (reaction && game->hits_pending)
    take_pending_hits (game, &matched, &blast);
  if (reaction && plan->sources_matter)
    gw_blast_begin (game, &blast);

  gw_script_record (script, GW_EVENT_BEAT, 0, 0, GW_NOTHING);
  if (options->specials && gw_cells_any (gw_runs_beyond_three (runs)))
    gw_specials_earn (game, runs, start.move, start.shifted, &earned);
  if (GW_UNLIKELY (options->rainbow_after))
    game->rainbows_owed += gw_count_groups (runs) >= options->rainbow_after;

  GwCells cleared = fire_specials (&(GwSalvo){ game, scan, &matched, &blast, script }, start, reaction != NULL);
  GwCells changed = cleared;
  int hits_before = game->hits, n_cleared = gw_cells_count (cleared);
  clear_pieces (game, scan, cleared, script);
  if (reaction) {
    gw_reaction_begin (reaction, game, cleared, script);
    game->census.unsettled |= cleared;
    if (plan->obstacles)
      gw_strike (reaction, &(GwStrike){ matched, blast.beside, &blast, scan, game->census.joined_right,
                                        game->census.joined_below });
    leave_lit (game, &blast, cleared, &earned);
  } else if (plan->obstacles) {
    Hits hits = { .matched = matched, .blasted = blast.cells, .changed = changed };
    hit_obstacles (game, &hits, script);
    changed = hits.changed;
  }

  game->matched |= matched;
  game->beats++;
  game->cleared += n_cleared;
  game->score
      += number
         * ((int64_t) options->scoring.piece * n_cleared + (int64_t) options->scoring.hit * (game->hits - hits_before));

  gw_cells_foreach (cell, earned.cells) {
    game->board.things[cell] = earned.things[cell] | (reaction ? game->board.things[cell] & GW_FLAG_HELD : 0);
    gw_script_record (script, GW_EVENT_MAKE, cell, cell, game->board.things[cell]);
  }
  if (GW_UNLIKELY (script))
    explain_beat (game, runs, start.onset, number, script);
  if (reaction && plan->n_kind_rules)
    gw_react (reaction, GW_ON_BEAT);
  if (!reaction || !game->hits_pending)
    gw_settle (game, reaction ? &game->census.unsettled : &changed, script);
  gw_script_record (script, GW_EVENT_SETTLED, 0, 0, GW_NOTHING);
}

/* The first beat of a move happens even without a match. */
GW_INLINE bool
cascade (GwGame *game, Start start, GwReaction *reaction, GwScript *script, GwScan *still)
{
  const GwPlan *plan = game->plan;
  for (int number = 1;; number++, start = (Start){ 0 }) {
    *still = reaction ? gw_game_scan (game, game->board.things) : gw_scan (game->board.things, plan->level->height);
    GwRuns runs = !reaction || plan->runs_match ? gw_scan_runs (still, plan->squares_match) : (GwRuns){ 0 };
    if (reaction && gw_game_rules_ran_away (game))
      return false;
    if (!start.move && !start.shifted && !gw_runs_any (&runs) && !(reaction && (game->hits_pending || game->has_lit)))
      return true;
    if (number > GW_MAX_BEATS)
      return false;
    run_beat (game, still, &runs, start, number, reaction, script);
  }
}

static bool
intricate_cascade (GwGame *game, Start start, GwReaction *reaction, GwScript *script, GwScan *still)
{
  if (reaction == NULL)
    __builtin_unreachable ();
  if (!start.move && !start.shifted && !game->hits_pending && gw_cells_any (game->census.unsettled))
    gw_settle (game, &game->census.unsettled, script);
  return cascade (game, start, reaction, script, still);
}

static __attribute__ ((noinline)) bool
run_intricate_move (GwGame *game, Start start, GwScript *script, GwScan *still)
{
  const GwPlan *plan = game->plan;
  GwReaction reaction;
  if (plan->extended)
    game->extras.steps = 0;
  if (plan->blocking_moves)
    gw_game_survey (game, script);
  if (!intricate_cascade (game, start, &reaction, script, still))
    return false;
  if (!plan->acts_after_moves || (start.onset && start.onset->is_free)
      || (plan->level->ends == GW_ENDS_ON_OBJECTIVES && gw_game_objectives_met (game)))
    return true;

  if (plan->level->n_conveyors > 0) {
    gw_game_run_conveyors (game, script);
    if (!intricate_cascade (game, (Start){ 0 }, &reaction, script, still))
      return false;
  }
  gw_reaction_begin (&reaction, game, GW_NO_CELLS, script);
  gw_react (&reaction, GW_ON_MOVE);
  bool quiet = !game->hits_pending && !gw_cells_any (game->census.unsettled) && !plan->blocking;
  return quiet ? !gw_game_rules_ran_away (game) : intricate_cascade (game, (Start){ 0 }, &reaction, script, still);
}

static __attribute__ ((noinline)) bool
run_plain_move (GwGame *game, const GwMove *move, const GwCells *shifted, GwScript *script, GwScan *still)
{
  return cascade (game, (Start){ move, shifted }, NULL, script, still);
}

bool
gw_run_beats (GwGame *game, GwMove move, const GwCells *shifted, GwScript *script, GwScan *still)
{
  Start start = { shifted ? NULL : &move, shifted };
  if (GW_UNLIKELY (game->plan->intricate))
    return run_intricate_move (game, start, script, still);
  if (GW_UNLIKELY (script || shifted))
    return run_plain_move (game, start.move, shifted, script, still);
  /* The simulation of a usual level gets a copy of the code that tests for nothing else. */
  return cascade (game, (Start){ &move }, NULL, NULL, still);
}

bool
gw_run_onset (GwGame *game, const GwOnset *onset, GwScript *script, GwScan *still)
{
  return run_intricate_move (game, (Start){ &onset->move, NULL, onset }, script, still);
}
