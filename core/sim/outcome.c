#include "sim/outcome.h"

#include "engine/things.h"
#include "sim/loadout.h"

/* Overtime is a luxury: on a board that cascades without end it stops after this many beats. */
enum {
  MOST_OVERTIME_BEATS = 20000,
  MOVES_BETWEEN_LOOKS = 16,
  MOVES_TO_A_CHOKING_SHUFFLE = 4,
  MOST_HORIZONS_NEEDED = 33
};

void
gw_tally_init (GwTally *tally)
{
  memset (tally, 0, sizeof *tally);
  for (int i = 0; i < GW_MAX_OBJECTIVES; i++)
    tally->least_missing[i] = G_MAXINT;
}

void
gw_tally_add (GwTally *tally, const GwTally *more)
{
  tally->moves_played += more->moves_played;
  tally->moves += more->moves;
  tally->cleared += more->cleared;
  tally->beats += more->beats;
  tally->legal_moves += more->legal_moves;
  tally->shuffles += more->shuffles;
  tally->moves_left += more->moves_left;
  tally->stuck += more->stuck;
  tally->runaway += more->runaway;
  tally->near_misses += more->near_misses;
  for (gsize budget = 0; budget < G_N_ELEMENTS (tally->more_wins_at); budget++)
    tally->more_wins_at[budget] += more->more_wins_at[budget];
  for (int i = 0; i < GW_MAX_OBJECTIVES; i++) {
    tally->missing[i] += more->missing[i];
    tally->held_back[i] += more->held_back[i];
    tally->least_missing[i] = MIN (tally->least_missing[i], more->least_missing[i]);
  }
  for (int i = 0; i <= GW_MAX_STARS; i++)
    tally->stars[i] += more->stars[i];
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    tally->left_at[cell] += more->left_at[cell];
    tally->matches_at[cell] += more->matches_at[cell];
  }
}

static void
add_leftovers (GwGame *game, const GwObjective *objective, GwCells *left)
{
  const GwPlan *plan = game->plan;
  bool items = objective->type == GW_TRANSPORT;
  if (!items && (objective->type == GW_SCORE || objective->target < GW_TARGET_OBSTACLE))
    return;

  GwCells cells = gw_game_flagged (game, GW_LAYER_PIECES, GW_FLAG_ITEM);
  if (!items)
    gw_game_find (game, objective->target, &cells);
  *left |= objective->type == GW_COVER ? plan->flow.floor & ~cells : cells;
}

static void
tally_loss (GwTally *tally, GwGame *game)
{
  const GwPlan *plan = game->plan;
  double worst_share = 0;
  int worst = GW_UNSET;
  GwCells left = GW_NO_CELLS;

  for (int i = 0; i < plan->level->n_objectives; i++) {
    int missing = gw_game_to_go (game, i);
    if (missing == 0)
      continue;
    double share = (double) missing / MAX (plan->objective_sizes[i], 1);
    if (share > worst_share) {
      worst_share = share;
      worst = i;
    }
    tally->missing[i] += missing;
    add_leftovers (game, &plan->level->objectives[i], &left);
  }

  gw_cells_foreach (cell, left)
    tally->left_at[cell]++;
  if (worst != GW_UNSET)
    tally->held_back[worst]++;
  tally->near_misses += game->status == GW_LOST && worst_share <= 0.1;
}

/* The game is as it ended inside the budget, or would have. */
static void
tally_result (GwTally *tally, GwOutcome *outcome, GwGame *game)
{
  outcome->won = game->status == GW_WON;
  outcome->moves = game->moves;
  outcome->beats = game->beats;
  outcome->shuffles = game->shuffles;
  outcome->choked = game->recolors > 0 || game->shuffles * MOVES_TO_A_CHOKING_SHUFFLE > game->moves
                    || (game->shuffles > 0 && game->plan->n_spreaders > 0);
  outcome->score = gw_game_final_score (game);
  tally->moves += game->moves;
  tally->cleared += game->cleared;
  tally->beats += game->beats;
  tally->stuck += game->status == GW_STUCK;
  tally->runaway += game->status == GW_RUNAWAY;

  if (outcome->won) {
    tally->moves_left += gw_game_budget_left (game);
    tally->stars[gw_game_stars (game)]++;
    outcome->star_value = game->plan->level->stars.n_thresholds > 0 ? gw_game_star_value (game) : outcome->score;
  } else {
    tally_loss (tally, game);
  }
}

static bool
goes_on (const GwGame *game, const GwBatchOptions *options)
{
  return game->status == GW_PLAYING
         && (game->moves % MOVES_BETWEEN_LOOKS != 0 || !gw_progress_is_canceled (options->progress));
}

/* Credits the budgets that would end the game as a win on the move just made. */
static void
tally_winning_budgets (GwTally *tally, GwOutcome *outcome, const GwGame *game)
{
  const GwLevel *level = game->plan->level;
  int first = gw_game_budget_used (game), last = GW_OVERTIME * level->budget.amount;
  /* Such a game can still get stuck, or see a cleared obstacle drop in again, so a larger budget may lose it. */
  if (level->ends == GW_ENDS_ON_BUDGET)
    last = MIN (last, (level->budget.unit == GW_BUDGET_SECONDS ? game->clock_ms / 1000 : game->moves) - game->bonus);
  if (first > last)
    return;

  tally->more_wins_at[first]++;
  tally->more_wins_at[last + 1]--;
  if (outcome->won_with == 0)
    outcome->won_with = first;
}

static inline void
play_move (GwTally *tally, GwOutcome *outcome, GwGame *game, GwBot *bot)
{
  gw_game_play (game, gw_bot_choose (bot, game), NULL);
  if (game->status == GW_WON
      || (game->plan->level->ends == GW_ENDS_ON_BUDGET && game->status != GW_RUNAWAY && gw_game_objectives_met (game)))
    tally_winning_budgets (tally, outcome, game);
}

static __attribute__ ((noinline)) void
load (GwGame *game, const char *const *loadout)
{
  GwMove moves[GW_MAX_LOADOUT];
  for (int i = 0, count = gw_loadout_moves (game->plan, loadout, moves); i < count; i++)
    gw_game_play (game, moves[i], NULL);
}

/* As if the game went on at the pace of its slowest objective. */
static int
estimate_need (const GwGame *game)
{
  const GwPlan *plan = game->plan;
  if (game->blown || game->status == GW_STUCK || game->status == GW_RUNAWAY)
    return GW_NO_BUDGET_WINS;
  double horizon = GW_OVERTIME * plan->level->budget.amount, horizons = 1;
  for (int i = 0; i < plan->level->n_objectives; i++) {
    int size = plan->objective_sizes[i], missing = gw_game_to_go (game, i);
    if (missing > 0)
      horizons = MAX (horizons, missing < size ? (double) size / (size - missing) : MOST_HORIZONS_NEEDED);
  }
  return (int) (horizon * MIN (horizons, MOST_HORIZONS_NEEDED)) + 1;
}

static void
play_overtime (GwTally *tally, GwOutcome *outcome, GwGame *game, GwBot *bot, const GwBatchOptions *options)
{
  const GwLevel *level = game->plan->level;
  /* Won or not, this game ended only because its budget did. */
  if (level->ends == GW_ENDS_ON_BUDGET && game->status == GW_WON)
    game->status = GW_LOST;
  int last_beat = game->beats + MOST_OVERTIME_BEATS;
  if (!game->plan->unbudgeted)
    gw_game_extend (game, GW_OVERTIME * level->budget.amount, NULL);
  while (game->beats < last_beat && goes_on (game, options))
    play_move (tally, outcome, game, bot);
}

void
gw_outcome_play (GwOutcome *outcome, GwTally *tally, GwGame *game, GwBot *bot, const GwBatchOptions *options)
{
  const GwLevel *level = game->plan->level;
  gint64 legal_moves = 0;
  guint64 course = 0;
  outcome->won_with = 0;

  for (const char *const *loadout = options->loadout; goes_on (game, options);) {
    if (GW_UNLIKELY (loadout) && !gw_game_forced_step (game)) {
      load (game, g_steal_pointer (&loadout));
      continue;
    }
    legal_moves += game->n_legal;
    play_move (tally, outcome, game, bot);
    course = gw_random_key (0) * course + 1 + (guint64) game->score + (guint64) game->n_legal * G_MAXUINT32;
    if (options->heat)
      gw_cells_foreach (cell, game->matched)
        tally->matches_at[cell]++;
  }
  outcome->course = (gint64) course;
  tally->legal_moves += legal_moves;
  tally->shuffles += game->shuffles;
  tally_result (tally, outcome, game);

  if (options->length != GW_TO_THE_BUDGET)
    play_overtime (tally, outcome, game, bot, options);

  outcome->needs = outcome->won_with > 0 ? outcome->won_with : estimate_need (game);
  tally->moves_played += game->moves;
  for (int i = 0; i < level->n_objectives; i++)
    tally->least_missing[i] = MIN (tally->least_missing[i], gw_game_to_go (game, i));
}
