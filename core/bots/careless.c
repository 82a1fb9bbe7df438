/* The bots below the greedy one. They rate moves as it does, within the limits of a person. */
#include "bots/player.h"
#include "engine/ruleset.h"

/* Each limit is a chance at skill 0, in percent, and fades evenly to nothing at the greedy bot's skill. */
enum {
  DISTRACTED = 70,
  OVERLOOKS_SPECIALS = 100,
  NEAR = 2,         /* cells from the last move */
  NEARER_TIMES = 2, /* as likely to be noticed */
};

/* The percentage of moves that each rung notices. The first few count most. */
static const int noticed[] = { 0, 12, 28, 100 };

static bool
lapses (GwBot *bot, int percent)
{
  return (int) gw_random_below (gw_bot_draw (bot), 100 * GW_BOT_GREEDY) < percent * (GW_BOT_GREEDY - (int) bot->skill);
}

static bool
is_near (GwMove move, int cell)
{
  return cell != GW_NO_CELL && gw_move_has_cells (move) && ABS (gw_cell_row (move.to) - gw_cell_row (cell)) <= NEAR
         && ABS (gw_cell_column (move.to) - gw_cell_column (cell)) <= NEAR;
}

GwMove
gw_choose_carelessly (GwBot *bot, const GwGame *game)
{
  GwMove moves[GW_MAX_MOVES];
  int worths[GW_MAX_MOVES];
  bot->appraisal.distracted = lapses (bot, DISTRACTED);
  bot->appraisal.overlooks_specials = lapses (bot, OVERLOOKS_SPECIALS);
  int count = game->plan->rules->rate_moves (game, &bot->appraisal, moves, worths);
  bot->appraisal.distracted = bot->appraisal.overlooks_specials = false;

  /* It looks until it has found one move, and sees each of the others by chance. */
  int best = (int) gw_random_below (gw_bot_draw (bot), count);
  const int *from = &noticed[bot->skill / GW_BOT_NOVICE];
  uint32_t noticing = from[0] * GW_BOT_NOVICE + (from[1] - from[0]) * (bot->skill % GW_BOT_NOVICE);
  uint32_t noise = gw_bot_draw (bot);
  for (int step = 1, first = best; step < count; step++) {
    int i = first + step - (first + step >= count ? count : 0);
    noise = gw_next_noise (noise);
    if (worths[i] > worths[best]
        && gw_random_below (noise, 100 * GW_BOT_NOVICE)
               < noticing * (is_near (moves[i], bot->last_cell) ? NEARER_TIMES : 1))
      best = i;
  }
  bot->last_cell = gw_move_has_cells (moves[best]) ? moves[best].to : GW_NO_CELL;
  return moves[best];
}
