/* The tap rules: a move clears a group of adjoining pieces of one color, or fires a special with those that adjoin it.
 */
#include "engine/areas.h"
#include "engine/beat.h"
#include "engine/deal.h"
#include "engine/ruleset.h"
#include "engine/specials.h"
#include "foresight/evaluation.h"
#include "foresight/special-worth.h"
#include "foresight/worth.h"

/* The cells that are in one group with the one on their right, and with the one below them. */
typedef struct {
  GwCells right, below;
} Links;

GW_INLINE Links
links_of (const GwGame *game, GwScan scan)
{
  scan.pieces &= ~scan.specials;
  return (Links){ gw_scan_alike (&scan, 1, 0) & game->census.joined_right,
                  gw_scan_alike (&scan, 0, 1) & game->census.joined_below };
}

GW_INLINE Links
links_between_specials (const GwGame *game)
{
  return (Links){ game->taps & gw_cells_left (game->taps) & game->census.joined_right,
                  game->taps & gw_cells_up (game->taps) & game->census.joined_below };
}

GW_INLINE GwCells
linked (const Links *links)
{
  return links->right | gw_cells_right (links->right) | links->below | gw_cells_down (links->below);
}

GW_INLINE GwCells
group_at (const Links *links, int cell)
{
  GwCells group = gw_cells_of (cell);
  for (GwCells front = group; gw_cells_any (front); group |= front)
    front = gw_cells_joined (front, links->right, links->below) & ~group;
  return group;
}

/* Keeps the cells of all groups that can be tapped in `swaps_right`, and the first of each in `swaps_down`. */
static void
find_groups (GwGame *game, const GwScan *scan)
{
  Links links = links_of (game, *scan);
  GwCells cells = linked (&links), firsts = GW_NO_CELLS, group;
  int smallest = game->plan->level->options.smallest_group;
  for (GwCells left = cells; gw_cells_any (left); left &= ~group) {
    int first = gw_cells_first (left);
    group = group_at (&links, first);
    if (GW_UNLIKELY (smallest > 2) && gw_cells_count (group) < smallest)
      cells &= ~group;
    else
      firsts |= gw_cells_of (first);
  }
  game->swaps_right = cells;
  game->swaps_down = firsts;
  game->specials = scan->specials;
  game->n_legal = gw_cells_count (firsts);
  gw_game_find_taps (game);
}

static bool
find_moves (GwGame *game)
{
  GwScan scan = gw_game_scan (game, game->board.things);
  find_groups (game, &scan);
  return true;
}

static bool
is_legal (const GwGame *game, GwMove move)
{
  return gw_cells_has (&game->swaps_right, move.to) || gw_cells_has (&game->taps, move.to);
}

static GwRefusal
refusal (const GwGame *game, GwMove move)
{
  GwRefusal reason = gw_game_why_not_tapped (game, move.to);
  return reason == GW_REFUSED_NOT_FIRED ? GW_REFUSED_TOO_FEW : reason;
}

/* The special that takes the most pieces among those that the group has enough for; or GW_NO_SPECIAL. */
static int
kind_for (const GwPlan *plan, int size)
{
  const int *sizes = plan->level->options.groups;
  int best = GW_NO_SPECIAL;
  for (int kind = 0; kind < GW_N_BUILT_IN_KINDS; kind++)
    if (plan->specials.earned >> kind & 1 && size >= sizes[kind] && (best < 0 || sizes[kind] >= sizes[best]))
      best = kind;
  return best;
}

GW_INLINE bool
is_wide (GwCells group)
{
  return gw_cells_count (gw_whole_columns (group)) >= gw_cells_count (gw_whole_rows (group));
}

static void
read_tap (const GwGame *game, GwMove move, GwOnset *onset)
{
  *onset = (GwOnset){ move };
  if (gw_cells_has (&game->taps, move.to)) {
    Links links = links_between_specials (game);
    onset->tapped = group_at (&links, move.to);
    return;
  }

  Links links = links_of (game, gw_game_scan (game, game->board.things));
  onset->matched = group_at (&links, move.to);
  GwCells free = onset->matched & ~game->census.shielded;
  int kind = kind_for (game->plan, gw_cells_count (onset->matched));
  if (kind == GW_NO_SPECIAL || !gw_cells_any (free))
    return;
  onset->earned_cell = gw_cells_has (&free, move.to) ? move.to : gw_cells_first (free);
  onset->earned
      = gw_earned_special (game->plan, kind, is_wide (onset->matched), gw_thing_color (game->board.things[move.to]));
}

static GwThing
preview (const GwGame *game, GwMove move, GwCells *cells)
{
  GwOnset onset;
  read_tap (game, move, &onset);
  *cells = onset.matched | onset.tapped;
  return onset.earned;
}

static bool
resolve (GwGame *game, GwMove move, GwScript *script)
{
  GwOnset onset;
  GwScan still;
  read_tap (game, move, &onset);
  if (!gw_run_onset (game, &onset, script, &still))
    return false;
  find_groups (game, &still);
  return true;
}

static bool
is_same_move (const GwGame *game, GwMove move, GwMove legal)
{
  GwCells cells;
  preview (game, legal, &cells);
  return gw_cells_has (&cells, move.to);
}

static int
list_moves (const GwGame *game, GwMove moves[GW_MAX_MOVES])
{
  int count = 0;
  gw_cells_foreach (cell, game->swaps_down | game->taps)
    moves[count++] = gw_move_tap (cell);
  return count;
}

/* The cell that is tapped decides where a special is earned. */
static int
list_variants (const GwGame *game, GwMove moves[GW_MAX_MOVES])
{
  int count = 0;
  gw_cells_foreach (first, game->swaps_down) {
    GwCells group;
    if (preview (game, gw_move_tap (first), &group) != GW_NOTHING)
      gw_cells_foreach (cell, group & ~gw_cells_of (first))
        moves[count++] = gw_move_tap (cell);
  }
  return count;
}

static GwMove
nth_move (const GwGame *game, int n)
{
  return gw_move_tap (gw_cells_nth (game->swaps_down | game->taps, n));
}

/* What is wanted beside a group is hit once, however many of its cells it touches. */
GW_INLINE int
group_worth (const GwGame *game, const GwAppraisal *appraisal, GwCells group, int first)
{
  int color = gw_thing_color (game->board.things[first]), worth = 0, size = 0, flood = 0;
  gw_cells_foreach (cell, group) {
    worth += appraisal->match[gw_grid_index (cell)];
    size++;
  }
  if (GW_UNLIKELY (appraisal->tinted >> color & 1 || appraisal->flooding))
    gw_cells_foreach (cell, group) {
      worth += appraisal->tinted >> color & 1 ? appraisal->tints[color][gw_grid_index (cell)] : 0;
      flood += appraisal->flood[gw_grid_index (cell)] / GW_FLOOD_UNIT;
    }
  if (GW_UNLIKELY (flood > 0) && gw_cells_any (group & appraisal->flood_from))
    worth += flood * GW_WORTH_FLOODED_CELL;
  return worth + size * appraisal->color_worth[color];
}

/* A special is best earned beside another, and else low, where the next ones will fall. */
static int
place_special (const GwGame *game, const GwCells *group, int *worth)
{
  GwCells beside = *group & gw_game_neighbors (game, game->taps);
  GwCells cells = gw_cells_any (beside) ? beside : *group;
  *worth += gw_cells_any (beside) ? GW_WORTH_PROSPECT / 2 : 0;
  return gw_cells_nth (cells, gw_cells_count (cells) - 1);
}

static int
cluster_worth (const GwGame *game, const GwAppraisal *appraisal, const GwScan *scan, int cell)
{
  Links links = links_between_specials (game);
  GwCells cluster = group_at (&links, cell);
  int first = gw_highest_special (game, cluster, cell);
  int second = gw_highest_special (game, cluster & ~gw_cells_of (first), cell);
  if (second != GW_NO_CELL && gw_game_can_combine (game, first, second))
    return gw_combining_worth (game, appraisal, scan, first, second, cell);
  int worth = -gw_holding_worth (game, appraisal, cell);
  gw_cells_foreach (other, cluster)
    worth += gw_firing_worth (game, appraisal, scan, other, other);
  return worth;
}

static int
rate_moves (const GwGame *game, GwAppraisal *appraisal, GwMove moves[GW_MAX_MOVES], int worth[GW_MAX_MOVES])
{
  gw_appraisal_update (appraisal, game);
  GwScan scan = gw_game_scan (game, game->board.things);
  Links links = links_of (game, scan);
  int count = 0;
  gw_cells_foreach (first, game->swaps_down) {
    GwCells group = group_at (&links, first);
    int kind = kind_for (game->plan, gw_cells_count (group));
    worth[count] = group_worth (game, appraisal, group, first) + (kind < 0 ? 0 : appraisal->keep_worth[kind]);
    moves[count] = gw_move_tap (kind < 0 ? first : place_special (game, &group, &worth[count]));
    count++;
  }
  gw_cells_foreach (cell, game->taps) {
    moves[count] = gw_move_tap (cell);
    worth[count++] = cluster_worth (game, appraisal, &scan, cell);
  }
  return count;
}

const GwRuleSet GW_VARIANT (gw_tap_rules) = {
  .deal = gw_deal_open,
  .find_moves = find_moves,
  .is_legal = is_legal,
  .refusal = refusal,
  .is_same_move = is_same_move,
  .list_moves = list_moves,
  .list_variants = list_variants,
  .nth_move = nth_move,
  .preview = preview,
  .resolve = resolve,
  .rate_moves = rate_moves,
  .evaluate = gw_evaluate,
};
