#include "engine/beat.h"

#include "base/lanes.h"
#include "engine/behaviors.h"
#include "engine/settle.h"
#include "engine/specials.h"

GW_INLINE void
hit_layer (GwGame *game, GwLayer layer, GwCells cells, GwStrike *strike, GwScript *script)
{
  const GwPlan *plan = game->plan;
  GwThing *obstacles = gw_board_layer (&game->board, layer);
  gw_cells_foreach (cell, cells) {
    int kind = gw_thing_kind (obstacles[cell]);
    if (GW_UNLIKELY (plan->unusual)) {
      if (!gw_cells_has (&strike->spared, cell))
        gw_strike_unusual (game, layer, cell, strike, script);
      continue;
    }

    unsigned by = gw_cells_has (&strike->matched, cell) * GW_BY_MATCH
                  | gw_cells_has (&strike->beside, cell) * GW_BY_BESIDE
                  | gw_cells_has (&strike->blasted, cell) * GW_BY_BLAST;
    if (!(by & plan->catalog.kinds[kind].hit_by))
      continue;

    bool gone = gw_thing_hits (obstacles[cell]) == 1;
    obstacles[cell] = gone ? GW_NOTHING : obstacles[cell] - 1;
    game->hits++;
    game->spreaders[kind].last_hit = game->moves;
    gw_record_obstacle (script, GW_EVENT_HIT, layer, cell, obstacles[cell]);

    if (gone) {
      game->census.obstacles[kind]--;
      game->collected[GW_TARGET_OBSTACLE + kind]++;
      gw_vacate_layer (game, layer, cell, &strike->changed, script);
    }
  }
}

/* Each cell is hit in its top layer only, as the layers stood when the beat began. */
static void
hit_obstacles (GwGame *game, GwStrike *strike, GwScript *script)
{
  const GwPlan *plan = game->plan;
  strike->beside = gw_flow_neighbors (&plan->flow, strike->matched);
  GwCells direct = strike->matched | strike->blasted, touched = direct | strike->beside;
  GwCells standing = plan->has_loose_obstacles
                         ? gw_scan_flag (game->board.things, plan->level->height, GW_FLAG_OBSTACLE)
                         : game->census.blocked;
  GwCells covered = game->census.covered;

  hit_layer (game, GW_LAYER_OVER, touched & covered, strike, script);
  hit_layer (game, GW_LAYER_PIECES, touched & standing & ~covered, strike, script);
  hit_layer (game, GW_LAYER_UNDER, direct & game->census.underlaid & ~standing & ~covered, strike, script);
}

GW_INLINE void
clear_pieces (GwGame *game, const GwScan *scan, GwCells cleared, GwScript *script)
{
  GwThing *things = game->board.things;
  gw_cells_foreach (cell, cleared & scan->specials)
    game->collected[GW_TARGET_SPECIAL + gw_special_kind (gw_thing_special (things[cell]))]++;

  for (unsigned colors = game->plan->counted_colors; colors; colors &= colors - 1)
    game->collected[__builtin_ctz (colors)] += gw_cells_count (cleared & gw_scan_color (scan, __builtin_ctz (colors)));

  if (GW_UNLIKELY (script))
    gw_cells_foreach (cell, cleared)
      gw_script_record (script, GW_EVENT_CLEAR, cell, cell, things[cell]);
  for (int first = 0, end = game->plan->level->height * GW_SIDE; first < end; first += GW_LANES)
    GW_LANES_AT (things, first) &= ~gw_lanes_in (&cleared, first);
}

/* `move` and `shifted` are NULL after the first beat, and one of them before. */
GW_INLINE void
run_beat (GwGame *game, const GwScan *scan, const GwRuns *runs, const GwMove *move, const GwCells *shifted, int number,
          GwScript *script)
{
  const GwPlan *plan = game->plan;
  const GwOptions *options = &plan->level->options;
  GwCells matched = gw_runs_across (runs) | gw_runs_down (runs);
  if (GW_UNLIKELY (plan->squares_match))
    matched = gw_runs_cells (runs);
  GwBlast blast;
  GwEarned earned;
  blast.cells = blast.fired = earned.cells = GW_NO_CELLS;

  gw_script_record (script, GW_EVENT_BEAT, 0, 0, GW_NOTHING);
  if (options->specials && gw_cells_any (gw_runs_beyond_three (runs)))
    gw_specials_earn (game, runs, move, shifted, &earned);
  if (GW_UNLIKELY (options->rainbow_after))
    game->rainbows_owed += gw_count_groups (runs) >= options->rainbow_after;
  if (plan->has_specials) {
    if (move && (game->board.things[move->from] | game->board.things[move->to]) & GW_FLAG_SPECIAL)
      gw_specials_combine (game, scan, *move, &matched, &blast, script);
    if (GW_UNLIKELY (shifted))
      blast.cells = *shifted & scan->specials & ~scan->pieces & ~game->census.covered;
    if (gw_cells_any ((matched | blast.cells) & scan->specials))
      gw_specials_fire (game, scan, &matched, &blast, script);
  }

  GwCells cleared = (matched | blast.cells) & (scan->pieces | scan->specials) & ~game->census.covered;
  GwCells changed = cleared;
  int hits_before = game->hits, n_cleared = gw_cells_count (cleared);
  clear_pieces (game, scan, cleared, script);
  if (plan->obstacles) {
    GwStrike strike = { .matched = matched, .blasted = blast.cells, .scan = scan, .changed = changed };
    hit_obstacles (game, &strike, script);
    changed = strike.changed;
  }

  game->matched |= matched;
  game->beats++;
  game->cleared += n_cleared;
  game->score
      += number
         * ((int64_t) options->scoring.piece * n_cleared + (int64_t) options->scoring.hit * (game->hits - hits_before));

  gw_cells_foreach (cell, earned.cells) {
    game->board.things[cell] = earned.things[cell];
    gw_script_record (script, GW_EVENT_MAKE, cell, cell, earned.things[cell]);
  }
  gw_settle (game, &changed, script);
  gw_script_record (script, GW_EVENT_SETTLED, 0, 0, GW_NOTHING);
}

bool
gw_run_beats (GwGame *game, GwMove move, const GwCells *shifted, GwScript *script, GwScan *still)
{
  const GwPlan *plan = game->plan;
  for (int number = 1;; number++) {
    *still = gw_scan (game->board.things, plan->level->height, plan->has_specials);
    GwRuns runs = gw_scan_runs (still, plan->squares_match);
    if (number > 1 && !gw_runs_any (&runs))
      return true;
    if (number > GW_MAX_BEATS)
      return false;
    run_beat (game, still, &runs, number == 1 && !shifted ? &move : NULL, number == 1 ? shifted : NULL, number, script);
  }
}
