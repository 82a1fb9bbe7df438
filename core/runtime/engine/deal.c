#include "engine/deal.h"

#include <stddef.h>
#include <stdlib.h>

#include "engine/reaction.h"
#include "engine/ruleset.h"
#include "engine/settle.h"

/* A bit for the color of each cell, with two blank cells all round. */
enum {
  MARGIN = 2,
  STRIDE = 2 * GW_SIDE
};

typedef struct {
  uint8_t bits[(GW_SIDE + 2 * MARGIN) * STRIDE];
} Palette;

static uint8_t *
palette_at (Palette *palette, size_t cell)
{
  return &palette->bits[MARGIN * STRIDE + MARGIN + cell + (cell & -GW_SIDE)];
}

static unsigned
colors_that_would_match (const uint8_t *at)
{
  return (at[-1] & (at[-2] | at[1])) | (at[1] & at[2]) | (at[-STRIDE] & (at[-2 * STRIDE] | at[STRIDE]))
         | (at[STRIDE] & at[2 * STRIDE]);
}

static unsigned
colors_that_would_square (const uint8_t *at)
{
  return (at[-1] & ((at[-STRIDE] & at[-STRIDE - 1]) | (at[STRIDE] & at[STRIDE - 1])))
         | (at[1] & ((at[-STRIDE] & at[-STRIDE + 1]) | (at[STRIDE] & at[STRIDE + 1])));
}

/* Colors the cells in reading order without completing a match, and counts the colors. They come by the level's
 * weights, or else out of `bag`, which holds so many pieces of each. Returns false if a cell is left with no color that
 * it may have. */
GW_INLINE bool
color_cells (GwGame *game, const GwCells *cells, GwStream stream, const uint32_t *bag, int counts[GW_N_COLORS])
{
  GwBrief *things = game->board.things;
  Palette palette = { 0 };
  gw_cells_foreach (cell, game->plan->flow.floor & ~*cells)
    *palette_at (&palette, cell) = gw_thing_is_piece (things[cell]) << gw_thing_color (things[cell]);

  uint32_t left[GW_N_COLORS] = { 0 }, bag_up_to[GW_N_COLORS];
  if (bag)
    memcpy (left, bag, sizeof left);
  unsigned matching = game->plan->runs_match ? ~0U : 0;
  memset (counts, 0, GW_N_COLORS * sizeof *counts);

  gw_cells_foreach (cell, *cells) {
    uint8_t *at = palette_at (&palette, cell);
    unsigned barred = colors_that_would_match (at) & matching;
    if (GW_UNLIKELY (game->plan->squares_match))
      barred |= colors_that_would_square (at);
    const uint32_t *up_to = bag ? gw_running_sums (left, barred, bag_up_to) : game->plan->colors_without[barred];
    if (up_to[GW_N_COLORS - 1] == 0)
      return false;

    uint32_t roll = gw_random_below (gw_game_draw (game, stream), up_to[GW_N_COLORS - 1]);
    int color = 0;
#pragma GCC unroll 8
    for (int i = 0; i < GW_N_COLORS - 1; i++)
      color += roll >= up_to[i];

    *at = 1 << color;
    things[cell] = gw_thing_with_color (things[cell], color);
    counts[color]++;
    if (bag)
      left[color]--;
  }
  return true;
}

static bool
mix_is_fair (const GwPlan *plan, const int counts[GW_N_COLORS], int64_t dealt)
{
  const int64_t million = 1000000, total = plan->colors.total;
  double tolerance = plan->level->options.color_tolerance * million + 0.5;
  int64_t allowed = (int64_t) tolerance * dealt;
  if (allowed < 2 * million)
    allowed = 2 * million;

  for (int color = 0; color < GW_N_COLORS; color++)
    if (llabs (counts[color] * total - dealt * plan->colors.weight[color]) * million > allowed * total)
      return false;
  return true;
}

static void
restore_drawn (GwGame *game)
{
  const GwPlan *plan = game->plan;
  game->board = plan->drawn_briefs;
  game->census = plan->drawn_census;
  if (GW_UNLIKELY (plan->extended)) {
    memset (&game->extras, 0, offsetof (GwGameExtras, layers));
    gw_extra_layers_copy (&game->extras.layers, plan->drawn_extras, plan);
  }
}

static __attribute__ ((noinline)) void
run_deal_rules (GwGame *game)
{
  GwReaction reaction;
  gw_reaction_begin (&reaction, game, GW_NO_CELLS, NULL);
  gw_react (&reaction, GW_ON_DEAL);
  game->deal_steps += game->extras.steps < GW_MAX_RULE_STEPS ? game->extras.steps : GW_MAX_RULE_STEPS;
  if (!game->plan->rules->lay_out)
    gw_settle (game, &game->census.unsettled, NULL);
  game->census.empty = gw_game_empty_cells (game);
  memcpy (game->extras.heard, game->collected, sizeof game->collected);
}

/* Goes back to the drawn board and settles it; the streams go on. */
static void
reset_board (GwGame *game)
{
  const GwPlan *plan = game->plan;
  restore_drawn (game);
  game->items_out = 0;
  if (plan->has_items)
    memset (game->collected, 0, sizeof game->collected);
  for (int index = 0; index < plan->n_sources; index++)
    game->sources[index].queue_position = 0;

  GwCells unsettled = game->census.empty;
  if (plan->rules->lay_out)
    plan->rules->lay_out (game);
  else
    gw_settle (game, &unsettled, NULL);
  if (GW_UNLIKELY (plan->n_kind_rules))
    run_deal_rules (game);
}

static void
begin (GwGame *game, const GwPlan *plan, uint32_t seed)
{
  memset (game, 0, gw_game_size (plan));
  game->plan = plan;
  game->budget = plan->level->budget.amount;
  game->key = gw_random_key (seed);
  for (int i = 0; i < plan->n_spreaders; i++)
    game->spreaders[plan->spreaders[i]].last_hit = INT32_MIN / 2;
}

void
gw_deal_draw (GwGame *game, const GwPlan *plan, uint32_t seed)
{
  begin (game, plan, seed);
  restore_drawn (game);
}

void
gw_deal_lay_out (GwGame *game, const GwPlan *plan, uint32_t seed)
{
  begin (game, plan, seed);
  reset_board (game);
}

static void
find_undealt (const GwGame *game, GwCells *undealt)
{
  *undealt = gw_scan_equal (game->board.things, game->plan->level->height, GW_THING_ANY, GW_THING_ANY);
}

void
gw_deal_find_matches (const GwGame *game, GwCells *matches)
{
  GwCells undealt;
  find_undealt (game, &undealt);
  GwScan scan = gw_game_scan (game, game->board.things);
  scan.pieces &= ~undealt;
  GwRuns runs = gw_scan_runs (&scan, game->plan->squares_match);
  *matches = gw_runs_cells (&runs);
}

GwDeal
gw_deal_roll (GwGame *game)
{
  const GwPlan *plan = game->plan;
  if (game->rolls++ > 0)
    reset_board (game);

  GwCells undealt;
  int counts[GW_N_COLORS];
  find_undealt (game, &undealt);
  if (!color_cells (game, &undealt, GW_STREAM_DEALER, NULL, counts) || !plan->rules->find_moves (game))
    return GW_DEAL_MATCH;
  if (game->n_legal == 0)
    return GW_DEAL_DEAD;
  return mix_is_fair (plan, counts, gw_cells_count (undealt)) ? GW_DEAL_OK : GW_DEAL_COLORS;
}

GwDeal
gw_deal_open (GwGame *game, const GwPlan *plan, uint32_t seed)
{
  GwDeal furthest = GW_DEAL_MATCH;
  gw_deal_lay_out (game, plan, seed);
  while (furthest != GW_DEAL_OK && game->rolls < GW_MAX_ROLLS && game->deal_steps <= GW_MAX_DEAL_STEPS) {
    GwDeal deal = gw_deal_roll (game);
    if (deal > furthest)
      furthest = deal;
  }
  return furthest;
}

static bool
try_shuffles (GwGame *game, const GwCells *cells, const uint32_t *bag)
{
  int counts[GW_N_COLORS];
  for (int tries = 0; tries < GW_MAX_SHUFFLES; tries++)
    if (color_cells (game, cells, GW_STREAM_SHUFFLE, bag, counts) && game->plan->rules->find_moves (game)
        && game->n_legal > 0)
      return true;
  return false;
}

bool
gw_deal_shuffle (GwGame *game, GwScript *script)
{
  GwBrief *things = game->board.things;
  GwBrief before[GW_N_CELLS];
  memcpy (before, things, sizeof before);

  GwCells cells = gw_scan_plain_pieces (things, game->plan->level->height);
  uint32_t bag[GW_N_COLORS] = { 0 };
  gw_cells_foreach (cell, cells)
    bag[things[cell] >> GW_COLOR_SHIFT & 7]++;

  GwEventType event = GW_EVENT_SHUFFLE;
  if (!try_shuffles (game, &cells, bag)) {
    if (!try_shuffles (game, &cells, NULL)) {
      memcpy (things, before, sizeof before);
      return false;
    }
    event = GW_EVENT_RECOLOR;
    game->recolors++;
  }

  game->shuffles++;
  gw_cells_foreach (cell, cells)
    gw_script_record (script, event, cell, cell, things[cell]);
  return true;
}
