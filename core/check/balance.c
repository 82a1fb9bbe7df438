/* What a simulation shows to be wrong with a level. */
#include <glib/gi18n-lib.h>

#include "check/certainty.h"
#include "check/checks.h"
#include "engine/attempt.h"
#include "finding/phrase.h"
#include "foresight/chance.h"
#include "sim/aim.h"

enum {
  EXPERT_GAMES = 48
};

static double
threshold (const GwCheck *check, GwThreshold which)
{
  return check->document->settings->thresholds[which];
}

static gboolean
ever_won (const GwFigures *figures)
{
  return figures->winnable > 0;
}

static const char *
budget_pointer (const GwFigures *figures)
{
  return figures->budget.unit == GW_BUDGET_MOVES ? "/budget/moves" : "/budget/seconds";
}

GW_EXPLANATION (CASCADE_RUNAWAY) = {
  .title = N_ ("Cascades do not end"),
  .meaning = N_ ("In more than 1 game in 100, one move was still cascading after 1,000 beats."),
  .why = N_ ("The player can only watch, and the level’s other figures mean nothing."),
  .example = N_ ("With two colors, every refill makes new matches."),
  .mend
  = N_ ("Add a color, or vary a spawner that drops only one. If the rules of obstacles set each other off, give one of "
        "them a condition that runs out."),
  .snippet = "\"drops\": { \"red\": 1, \"blue\": 1 }",
};

/* The obstacles whose rules can fire more than once in a move. */
static char *
name_restless_kinds (const GwPlan *plan)
{
  uint64_t kinds = 0;
  GString *names = g_string_new (NULL);
  for (GwTrigger trigger = GW_ON_HIT; trigger < GW_ON_MOVE; trigger++)
    kinds |= plan->listeners[trigger];
  gw_kinds_foreach (kind, kinds)
    g_string_append_printf (names, "%s%s", names->len > 0 ? C_ ("between the items of a list", ", ") : "",
                            gw_phrase_target (&plan->catalog, GW_TARGET_OBSTACLE + kind));
  return g_string_free (names, FALSE);
}

static gboolean
check_runaway (const GwCheck *check, const GwFigures *figures)
{
  double share = (double) figures->runaway / figures->games;
  if (share <= threshold (check, GW_THRESHOLD_RUNAWAY_GAMES))
    return FALSE;

  g_autofree char *percent = gw_phrase_percent (share);
  g_autofree char *restless = name_restless_kinds (check->plan);
  GwFinding *finding
      = gw_document_report (check->document, check->findings, GW_CODE_CASCADE_RUNAWAY, *restless ? "/board" : "/drops",
                            _ ("in %s of games a cascade never ends"), percent);
  if (*restless)
    /* Translators: the names of obstacles. */
    gw_finding_set_help (finding,
                         _ ("the rules of %s may set each other off without end; give one a condition that runs out, "
                            "or if new pieces keep matching, add a color"),
                         restless);
  else
    gw_finding_set_help (
        finding,
        _ ("new pieces keep matching as they land; add a color, or even out the weights and queues of the spawners"));
  return TRUE;
}

static gboolean
has_colors (const GwCheck *check)
{
  return gw_level_has (check->plan->level, GW_HAS_MATCHES);
}

/* Whether that is how one game of the bot ends. */
static gboolean
runs_out_of_countdown (const GwPlan *plan, const GwFigures *figures)
{
  GwGame game;
  if (!plan->countdowns || gw_game_start (&game, plan, figures->seed) != GW_DEAL_OK)
    return FALSE;
  g_autoptr (GwBot) bot = gw_bot_new (GW_BOT_GREEDY, plan);
  gw_bot_begin (bot, figures->seed);
  while (game.status == GW_PLAYING)
    gw_game_play (&game, gw_bot_choose (bot, &game), NULL);
  return game.blown;
}

GW_EXPLANATION (NEVER_WON) = {
  .title = N_ ("No game was won"),
  .meaning = N_ ("Neither the library’s bot nor the expert bot won a game, even with three times the budget."),
  .why = N_ ("The level is very likely impossible. This is a measurement: a puzzle with one narrow solution can "
             "defeat a bot."),
  .example = N_ ("The level asks for 200 red pieces in 10 moves."),
  .mend = N_ ("Lower the objective that the finding names, or raise the budget. If you have won the level yourself, "
              "store that game with it as its “proof”."),
};

static void
report_never_won (const GwCheck *check, const GwFigures *figures, const GwFigures *expert)
{
  const GwPlan *plan = check->plan;
  int worst = 0, worst_missing = 0;
  for (int i = 0; i < figures->n_objectives; i++) {
    int missing = MIN (figures->objectives[i].least_missing, expert->objectives[i].least_missing);
    gint64 this_share = (gint64) missing * plan->objective_sizes[worst],
           worst_share = (gint64) worst_missing * plan->objective_sizes[i];
    if (this_share > worst_share
        || (this_share == worst_share && figures->objectives[i].held_back > figures->objectives[worst].held_back)) {
      worst = i;
      worst_missing = missing;
    }
  }

  if (figures->n_objectives == 0) {
    gw_finding_set_help (gw_document_report (check->document, check->findings, GW_CODE_NEVER_WON,
                                             budget_pointer (figures), _ ("no bot lasts to the end of the budget")),
                         _ ("lower it, use fewer colors, or give the pieces more room"));
    return;
  }

  const GwObjective *objective = &plan->level->objectives[worst];
  g_autofree char *pointer = gw_objective_pointer (objective),
                  *wish = gw_phrase_level_objective (plan->level, &plan->catalog, objective);
  g_autofree char *budget = gw_phrase_budget ((GwBudget){ figures->budget.unit, figures->horizon });
  GwFinding *finding
      = worst_missing > 0 ? gw_document_report (
            check->document, check->findings, GW_CODE_NEVER_WON, pointer,
            _ ("no bot wins a game, even with three times the budget (%s): the best try to %s falls %d short"), budget,
            wish, worst_missing)
                          : gw_document_report (check->document, check->findings, GW_CODE_NEVER_WON, pointer,
                                                _ ("no bot wins a game, even with three times the budget (%s): each "
                                                   "objective is met in some game, but never all in one"),
                                                budget);

  if (runs_out_of_countdown (plan, figures))
    gw_finding_set_help (finding, _ ("a countdown runs out first; give it a higher number, or make it easier to hit"));
  else if (!has_colors (check))
    gw_finding_set_help (finding, _ ("order less, free more cells, or let the generators give more"));
  else if (figures->stuck > figures->games / 2)
    gw_finding_set_help (finding,
                         _ ("most games run out of legal moves; open up the board, use fewer colors, or add spawners"));
  else
    gw_finding_set_help (finding, _ ("ask for less, use fewer colors, or make the targets easier to reach"));
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (figures->left_at[cell] == figures->games)
      gw_cells_add (&finding->cells, cell);
}

/* Returns whether it reported the level. */
static gboolean
check_never_won (const GwCheck *check, const GwFigures *figures, const GwBatchOptions *options)
{
  if (ever_won (figures) || gw_attempt_proves (check->plan, check->plan->level->proof))
    return FALSE;

  GwBatchOptions second_try = gw_batch_again (options, figures);
  second_try.bot = GW_BOT_EXPERT;
  second_try.games = EXPERT_GAMES;
  g_autoptr (GwFigures) expert = gw_batch_run_until (check->plan, &second_try, gw_winning_is_settled, NULL);
  if (expert == NULL || ever_won (expert))
    return FALSE;

  report_never_won (check, figures, expert);
  return TRUE;
}

GW_EXPLANATION (NEVER_PASSED) = {
  .title = N_ ("No game was won within the budget"),
  .meaning
  = N_ ("The bot lost every game at the level’s budget. The level can be won with more, or by a better player."),
  .why = N_ ("Almost no player will get past the level, whatever its rating says."),
  .example = N_ ("The level asks for 75 red pieces in 8 moves, and the best game takes 19."),
  .mend = N_ ("Raise the budget or ask for less. If it is a puzzle that you have won yourself, store that game with it "
              "as its “proof”."),
};

static void
check_never_passed (const GwCheck *check, const GwFigures *figures)
{
  if (figures->wins > 0 || gw_attempt_proves (check->plan, check->plan->level->proof))
    return;

  g_autofree char *budget = gw_phrase_budget (figures->budget);
  g_autofree char *least = gw_phrase_budget ((GwBudget){ figures->budget.unit, (int) figures->budget_to_win.least });
  GwFinding *finding = gw_document_report (
      check->document, check->findings, GW_CODE_NEVER_PASSED, budget_pointer (figures),
      g_dngettext (GETTEXT_PACKAGE, "no game passed: the %s bot played %d game, and did not win within %s",
                   "no game passed: the %s bot played %d games, and won none within %s", figures->games),
      gw_bot_name (figures->bot), figures->games, budget);
  if (ever_won (figures) && figures->budget_to_win.least <= figures->budget.amount)
    gw_finding_set_help (finding,
                         _ ("the objectives are met in time, but every game is lost before the budget ends; lower it, "
                            "or let the level end on its objectives"));
  else if (ever_won (figures))
    gw_finding_set_help (
        finding, _ ("its quickest win takes %s; raise the budget or ask for less, as “gemwright tune” proposes"),
        least);
  else
    gw_finding_set_help (finding,
                         _ ("ask for less, or if you have won the level yourself, store that game as its “proof”"));
}

GW_EXPLANATION (RATING_MISMATCH) = {
  .title = N_ ("The pass rate does not fit the rating"),
  /* xgettext:no-c-format */
  .meaning = N_ ("The whole 95% interval of the bot’s pass rate lies outside the band of the level’s expected rating."),
  .why = N_ ("The level is harder or easier than its place in the game calls for."),
  .example = N_ ("A level marked as a peak is won in 9 games of 10."),
  .mend = N_ ("Use the budget that the finding suggests, change the objectives, or change the rating. If most levels "
              "are off in one direction, adjust the library’s bands."),
  .snippet = "\"expected\": \"peak\"",
};

static void
check_rating (const GwCheck *check, const GwFigures *figures)
{
  GwAim aim = gw_level_aim (check->plan->level, check->document->settings);
  GwBand band = aim.band;
  if (!aim.known || (figures->interval.high >= band.low && figures->interval.low <= band.high))
    return;

  gboolean too_hard = figures->pass_rate < band.low;
  g_autofree char *rate = gw_phrase_percent (figures->pass_rate);
  GwFinding *finding = gw_document_report (
      check->document, check->findings, GW_CODE_RATING_MISMATCH, budget_pointer (figures),
      too_hard ? _ ("too hard for “%s”: the %s bot wins %s of %d games, and the band is %.0f–%.0f%%")
               : _ ("too easy for “%s”: the %s bot wins %s of %d games, and the band is %.0f–%.0f%%"),
      aim.name, gw_bot_name (figures->bot), rate, figures->games, band.low * 100, band.high * 100);

  GwBudget fitting = gw_fitting_budget (figures, check->document->settings, &aim);
  GwRange sensible = check->document->settings->budgets[fitting.unit];
  int nearest = gw_figures_budget_for (figures, band, (GwRange){ 1, gw_largest_budget (fitting.unit) });
  if (aim.exact && fitting.amount == 0) {
    gw_finding_set_help (finding, "%s",
                         _ ("let “gemwright tune --keep-budget” propose edits, or change “expected_pass_rate”"));
  } else if (fitting.amount > 0) {
    g_autofree char *budget = gw_phrase_budget (fitting);
    g_autofree char *fitting_rate = gw_phrase_percent (gw_figures_pass_rate_at (figures, fitting.amount));
    gw_finding_set_help (finding, _ ("a budget of %s would give about %s; or change “%s”"), budget, fitting_rate,
                         aim.exact ? "expected_pass_rate" : "expected");
  } else if (nearest > 0 && gw_band_distance (band, gw_figures_pass_rate_at (figures, nearest)) == 0) {
    g_autofree char *budget = gw_phrase_budget ((GwBudget){ fitting.unit, nearest });
    gw_finding_set_help (finding,
                         _ ("it would take a budget of %s, and the library’s “budgets” are %d to %d; let “gemwright "
                            "tune” change something else, or change “expected”"),
                         budget, sensible.least, sensible.most);
  } else {
    gw_finding_set_help (
        finding, "%s",
        !has_colors (check) ? _ ("no budget fits; change the orders or the generators, or change “expected”")
        : too_hard
            ? _ ("no budget up to three times this one fits; ask for less, use fewer colors, or change “expected”")
            : _ ("no budget fits; ask for more, add a color, or change “expected”"));
  }
}

GW_EXPLANATION (SHUFFLE_HEAVY) = {
  .title = N_ ("The board is shuffled too often"),
  .meaning = N_ ("The bot’s games needed more than one shuffle in 20 moves."),
  .why = N_ ("Each shuffle undoes what the player had set up."),
  .example = N_ ("Six colors drop into a board that is four cells wide."),
  .mend = N_ ("Remove a color, or open up the board."),
};

GW_EXPLANATION (OFTEN_STUCK) = {
  .title = N_ ("Games end with no move"),
  .meaning = N_ ("More than 1 game in 50 ended because there was no move, and shuffling was off or did not help."),
  .why = N_ ("The player loses with moves in hand, through no fault of their own."),
  .example = N_ ("Venom takes so much of a small board that no three pieces are left in a line."),
  .mend = N_ ("Open up the board, remove a color, lower the spreader’s cap, or set “on_stuck” to shuffle."),
};

static void
check_dead_boards (const GwCheck *check, const GwFigures *figures)
{
  if (figures->shuffles_per_move > threshold (check, GW_THRESHOLD_SHUFFLES_PER_MOVE)) {
    g_autofree char *share = gw_phrase_percent (figures->shuffles_per_move);
    GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_SHUFFLE_HEAVY, "/drops",
                                             _ ("the board has to be shuffled after %s of moves"), share);
    gw_finding_set_help (finding, _ ("use fewer colors, or give the pieces more room"));
  }

  double stuck = (double) figures->stuck / figures->games;
  if (stuck > threshold (check, GW_THRESHOLD_STUCK_GAMES)) {
    gboolean by_choice = check->plan->level->options.on_stuck == GW_STUCK_LOSE;
    g_autofree char *share = gw_phrase_percent (stuck);
    GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_OFTEN_STUCK, "/board",
                                             _ ("%s of games are lost for want of a legal move"), share);
    gw_finding_set_help (finding, "%s",
                         by_choice
                             ? _ ("set the option “on_stuck” to “shuffle”, or use fewer colors")
                             : _ ("not even a shuffle helps: keep the board fed by spawners, and cap spreaders lower"));
  }
}

GW_EXPLANATION (STARS_UNREACHABLE) = {
  .title = N_ ("The top star is out of reach"),
  .meaning = N_ ("None of the bot’s games earned the highest tier of stars."),
  .why = N_ ("Players who want every star will retry without hope."),
  .example = N_ ("The best game scored 14,000."),
  .mend = N_ ("Lower the top tier to something that good games reach."),
  .snippet = "\"stars\": { \"by\": \"score\", \"at\": [5000, 9000, 50000] }",
};

static void
check_stars (const GwCheck *check, const GwFigures *figures)
{
  const GwStars *stars = &check->plan->level->stars;
  if (stars->n_thresholds == 0 || figures->wins == 0 || figures->stars[stars->n_thresholds] > 0)
    return;

  g_autofree char *pointer = g_strdup_printf ("/stars/at/%d", stars->n_thresholds - 1);
  GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_STARS_UNREACHABLE, pointer,
                                           _ ("no game of the %s bot earns the top star, which needs %d"),
                                           gw_bot_name (figures->bot), stars->at[stars->n_thresholds - 1]);
  gw_finding_set_help (finding, _ ("the best won game reaches %lld; lower the tier"),
                       (long long) figures->star_value.most);
}

gboolean
gw_balance_is_slow (const GwPlan *plan, const GwFigures *figures)
{
  return !ever_won (figures) || gw_plan_is_luckless (plan);
}

void
gw_check_balance (const GwCheck *check, const GwFigures *figures, const GwBatchOptions *options)
{
  if (check_runaway (check, figures))
    return;
  /* A search knows better than the bots whether a level without luck can be won. */
  gboolean searched = gw_check_puzzle (check, figures, options);
  if (!check->plan->endless
      && (searched ? !gw_findings_find (check->findings, GW_CODE_UNSOLVABLE)
                   : !check_never_won (check, figures, options))) {
    check_never_passed (check, figures);
    check_rating (check, figures);
  }
  if (gw_level_has (check->plan->level, GW_HAS_SHUFFLES))
    check_dead_boards (check, figures);
  check_stars (check, figures);
}
