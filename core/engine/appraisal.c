#include "engine/appraisal.h"

#include "engine/scan.h"
#include "engine/worth.h"

typedef int16_t Row __attribute__ ((vector_size (32), aligned (2)));

#define ROW(cells, index) (*(Row *) &(cells)[index])

typedef struct {
  int16_t hit[GW_MAX_KINDS];    /* of one hit, as something in the way */
  int16_t wanted[GW_MAX_KINDS]; /* of one hit, for an objective */
  int16_t piece;
  int wanted_colors;
  int16_t route[GW_N_CELLS]; /* of clearing a cell that an item has to pass */
} Wishes;

/* A spreader that is wiped out never comes back, so one that is still short of the count has to be spared. */
static bool
must_grow (const GwGame *game, int kind, int remaining)
{
  return game->on_board[kind] < remaining && game->on_board[kind] < game->plan->spread[kind].cap;
}

static void
wish_for (GwAppraisal *appraisal, const GwGame *game, Wishes *wishes, int index)
{
  const GwObjective *objective = &game->plan->level->objectives[index];
  int target = objective->target, kind = target - GW_TARGET_OBSTACLE, remaining = gw_game_remaining (game, index);

  /* Points still count for stars when there are enough to win. */
  if (objective->type == GW_SCORE && (remaining > 0 || gw_game_objectives_met (game)))
    wishes->piece = GW_WORTH_SCORING_PIECE;
  if (objective->type == GW_SCORE || remaining == 0)
    return;

  if (objective->type == GW_TRANSPORT) {
    appraisal->item_worth = GW_WORTH_ITEM_STEP;
  } else if (kind >= 0 && must_grow (game, kind, remaining)) {
    wishes->hit[kind] = -GW_WORTH_SPARING;
  } else if (kind >= 0) {
    /* The last few are the hard ones. */
    wishes->wanted[kind] = GW_WORTH_WANTED_HIT + GW_WORTH_LAST_HIT * 4 / (remaining + 3);
  } else if (target >= GW_TARGET_SPECIAL) {
    appraisal->keep_worth[target - GW_TARGET_SPECIAL] += GW_WORTH_WANTED_SPECIAL;
    appraisal->fire_worth[target - GW_TARGET_SPECIAL] += GW_WORTH_WANTED_SPECIAL;
  } else {
    appraisal->color_worth[target] = GW_WORTH_WANTED_PIECE;
    wishes->wanted_colors |= 1 << target;
  }
}

static void
list_wishes (GwAppraisal *appraisal, const GwGame *game, Wishes *wishes)
{
  const GwPlan *plan = game->plan;
  wishes->piece = GW_WORTH_PIECE;
  wishes->wanted_colors = 0;
  appraisal->item_worth = 0;
  memset (appraisal->color_worth, 0, sizeof appraisal->color_worth);
  memset (appraisal->fire_worth, 0, sizeof appraisal->fire_worth);
  memcpy (appraisal->keep_worth, gw_special_worths, sizeof appraisal->keep_worth);
  for (int i = 0; i < appraisal->n_kinds; i++) {
    int kind = appraisal->kinds[i];
    wishes->hit[kind] = gw_obstacle_worth (&plan->catalog.kinds[kind]);
    wishes->wanted[kind] = 0;
  }
  for (int i = 0; i < plan->level->n_objectives; i++)
    wish_for (appraisal, game, wishes, i);
}

static void
trace_items (const GwAppraisal *appraisal, const GwGame *game, int16_t *route)
{
  const int16_t *next = game->plan->flow.next, *distance = appraisal->exit_distance;
  int worth = GW_WORTH_ITEM_ROUTE;
  gw_cells_foreach (item, gw_scan_flag (game->board.things, game->plan->level->height, GW_FLAG_ITEM)) {
    int cell = item;
    if (gw_cells_has (&game->covered, item))
      route[item] = worth;
    for (; next[cell] != GW_NO_CELL && distance[next[cell]] < distance[cell]; cell = next[cell])
      route[next[cell]] += route[next[cell]] < 4 * worth ? worth : 0;
  }
}

GW_INLINE void
appraise_row (GwAppraisal *appraisal, const GwGame *game, const Wishes *wishes, int cell, bool routes)
{
  int index = gw_grid_index (cell);
  const GwBoard *board = &game->board;
  Row things = ROW (board->things, cell), is_piece = things < 0;
  Row uncovered = ROW (board->over, cell) == 0, loose_piece = is_piece & uncovered;
  Row colors = is_piece & ((things >> GW_COLOR_SHIFT & 7) + 1);
  Row wanted = routes ? ROW (wishes->route, cell) : (Row){ 0 };
  Row match = loose_piece & (wanted + wishes->piece + ROW (appraisal->depth, cell)), blast = match, beside = { 0 };

  for (unsigned left = wishes->wanted_colors; left; left &= left - 1) {
    int color = __builtin_ctz (left);
    blast += (colors == (int16_t) (color + 1)) & uncovered & (int16_t) appraisal->color_worth[color];
  }

  for (int i = 0; i < appraisal->n_kinds; i++) {
    int kind = appraisal->kinds[i];
    if (game->on_board[kind] == 0)
      continue;
    const GwObstacle *obstacle = &game->plan->catalog.kinds[kind];
    Row here = (ROW (gw_board_layer ((GwBoard *) board, obstacle->layer), cell) & (int16_t) GW_KIND_BITS)
               == (int16_t) gw_obstacle (kind, 0);
    Row on_top = obstacle->layer == GW_LAYER_OVER     ? here
                 : obstacle->layer == GW_LAYER_PIECES ? here & uncovered
                                                      : here & uncovered & ((things & GW_FLAG_OBSTACLE) == 0);

    /* What lies on something wanted is wanted too. */
    Row own = wishes->wanted[kind] + ROW (appraisal->remoteness, cell) * (int16_t) (wishes->wanted[kind] / 12);
    Row worth = on_top & (own + wishes->hit[kind] + (obstacle->layer == GW_LAYER_UNDER ? (Row){ 0 } : wanted >> 1));
    wanted += here & own;
    if (obstacle->hit_by & GW_BY_MATCH)
      match += worth;
    if (obstacle->hit_by & GW_BY_BESIDE)
      beside += worth;
    if (obstacle->hit_by & GW_BY_BLAST)
      blast += worth;
  }

  ROW (appraisal->colors, index) = colors;
  ROW (appraisal->match, index) = match;
  ROW (appraisal->blast, cell) = blast;
  ROW (appraisal->beside, index) = beside;
  ROW (appraisal->wanted, index) = wanted;
}

/* A match also hits what is beside it, and stirs the board near and above it. */
GW_INLINE void
add_surroundings (GwAppraisal *appraisal, int height)
{
  const int16_t *beside = appraisal->beside, *wanted = appraisal->wanted;
  Row above = { 0 };
  for (int index = GW_GRID_ORIGIN; index < GW_GRID_ORIGIN + height * GW_GRID_STRIDE; index += GW_GRID_STRIDE) {
    Row hits = (ROW (beside, index + 1) & ROW (appraisal->joined_right, index))
               + (ROW (beside, index - 1) & ROW (appraisal->joined_right, index - 1))
               + (ROW (beside, index + GW_GRID_STRIDE) & ROW (appraisal->joined_below, index))
               + (ROW (beside, index - GW_GRID_STRIDE) & ROW (appraisal->joined_below, index - GW_GRID_STRIDE));
    Row around = (ROW (wanted, index - 1) + ROW (wanted, index) + ROW (wanted, index + 1)) >> 3;
    Row near = around
               + ((ROW (wanted, index - 2) + ROW (wanted, index + 2) + ROW (wanted, index + GW_GRID_STRIDE)
                   + ROW (wanted, index + 2 * GW_GRID_STRIDE))
                  >> 3);
    ROW (appraisal->match, index) += hits + near - (near >> 2) + (above >> 1);
    above = (above >> 1) + around;
  }
}

void
gw_appraisal_update (GwAppraisal *appraisal, const GwGame *game)
{
  int height = game->plan->level->height;
  Wishes wishes;
  list_wishes (appraisal, game, &wishes);

  bool routes = appraisal->item_worth > 0 && game->items_on_board > 0;
  if (routes) {
    memset (wishes.route, 0, sizeof wishes.route);
    trace_items (appraisal, game, wishes.route);
  }
  for (int row = 0; row < height; row++)
    appraise_row (appraisal, game, &wishes, gw_cell (0, row), routes);
  if (routes || appraisal->n_kinds > 0)
    add_surroundings (appraisal, height);
}
