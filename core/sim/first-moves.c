#include "sim/first-moves.h"

#include <math.h>

#include "bots/player.h"
#include "engine/ruleset.h"

enum {
  SAMPLED_GAMES = 200,
  MOVES_TO_A_SLIP = 10,
  MOST_BEATS_A_GAME = 20000
};

#define OBVIOUS_SHARE 0.25
#define FAR_HARDER 0.35

static gboolean
same_moves (const GwFirstMove *one, const GwFirstMove *other)
{
  return one->n_moves == other->n_moves && memcmp (one->moves, other->moves, one->n_moves * sizeof (GwMove)) == 0;
}

static GwFirstMove *
find_or_add (GArray *first_moves, GwFirstMove beginning)
{
  for (guint i = 0; i < first_moves->len; i++)
    if (same_moves (&g_array_index (first_moves, GwFirstMove, i), &beginning))
      return &g_array_index (first_moves, GwFirstMove, i);
  g_array_append_val (first_moves, beginning);
  return &g_array_index (first_moves, GwFirstMove, first_moves->len - 1);
}

static void
sample_greedy (const GwGame *start, GwBot *bot, GArray *firsts, GArray *sequences)
{
  for (int index = 0; index < SAMPLED_GAMES; index++) {
    GwGame game;
    GwFirstMove played = { 0 };
    gw_game_copy (&game, start);
    gw_bot_begin (bot, index);
    for (; played.n_moves < GW_FIRST_MOVES_LENGTH && game.status == GW_PLAYING; played.n_moves++) {
      played.moves[played.n_moves] = gw_bot_choose (bot, &game);
      gw_game_play (&game, played.moves[played.n_moves], NULL);
    }
    find_or_add (sequences, played)->share += 1.0 / SAMPLED_GAMES;
    find_or_add (firsts, (GwFirstMove){ 1, { played.moves[0] } })->share += 1.0 / SAMPLED_GAMES;
  }
}

/* All of them, or else those that look best. */
static void
add_other_firsts (const GwGame *start, GwBot *bot, GArray *firsts, int most)
{
  GwMove moves[2 * GW_MAX_MOVES];
  int worth[GW_MAX_MOVES];
  int count = gw_list_distinct_moves (start, moves);
  if (most == 0 || count <= most) {
    for (int i = 0; i < count; i++)
      find_or_add (firsts, (GwFirstMove){ 1, { moves[i] } });
    return;
  }

  count = start->plan->rules->rate_moves (start, &bot->appraisal, moves, worth);
  for (; most > 0 && count > 0; most--) {
    int best = 0;
    for (int i = 1; i < count; i++)
      best = worth[i] > worth[best] ? i : best;
    find_or_add (firsts, (GwFirstMove){ 1, { moves[best] } });
    worth[best] = G_MININT;
  }
}

typedef struct {
  const GwGame *start;
  const GwSolveOptions *options;
  GwFirstMove *first_moves;
} Trial;

static void
try_beginning (int index, gpointer data)
{
  const Trial *trial = data;
  GwFirstMove *beginning = &trial->first_moves[index];
  const GwStars *stars = &trial->start->plan->level->stars;
  g_autoptr (GwBot) bot = gw_bot_new (GW_BOT_GREEDY, trial->start->plan);
  GwGame begun, game;
  gw_game_copy (&begun, trial->start);
  for (int i = 0; i < beginning->n_moves; i++)
    gw_game_play (&begun, beginning->moves[i], NULL);

  int wins = 0, top_stars = 0;
  for (int played = 0; played < trial->options->games && !gw_progress_is_canceled (trial->options->progress);
       played++) {
    gw_game_copy (&game, &begun);
    gw_bot_begin (bot, played);
    while (game.status == GW_PLAYING && game.beats < MOST_BEATS_A_GAME) {
      bot->skill = gw_random_below (gw_bot_draw (bot), MOVES_TO_A_SLIP) == 0 ? GW_BOT_RANDOM : GW_BOT_GREEDY;
      gw_game_play (&game, gw_bot_choose (bot, &game), NULL);
    }
    wins += game.status == GW_WON;
    top_stars += game.status == GW_WON && gw_game_stars (&game) == stars->n_thresholds;
  }
  beginning->win_rate = (double) wins / trial->options->games;
  beginning->top_stars_rate = stars->n_thresholds > 0 ? (double) top_stars / trial->options->games : NAN;

  if (beginning->n_moves == 1 && beginning->share >= OBVIOUS_SHARE && wins == 0) {
    GwSolveOptions bounds = *trial->options;
    bounds.any_win = TRUE;
    g_autoptr (GwSolution) rest = gw_solve (&begun, &bounds);
    beginning->lost = rest->verdict == GW_UNWINNABLE && !rest->met_chance;
  }
}

static void
try_all (const GwGame *start, const GwSolveOptions *options, GArray *first_moves)
{
  Trial trial = { start, options, (GwFirstMove *) first_moves->data };
  gw_parallel_for ((int) first_moves->len, MAX (options->jobs, 1), try_beginning, &trial, NULL);
}

static int
likeliest_first (gconstpointer one, gconstpointer other)
{
  const GwFirstMove *a = one, *b = other;
  if (a->share != b->share)
    return a->share < b->share ? 1 : -1;
  return (a->win_rate < b->win_rate) - (a->win_rate > b->win_rate);
}

static gboolean
is_far_harder (double rate, double best, int games)
{
  GwBand own = gw_wilson_interval ((int) lround (rate * games), games),
         others = gw_wilson_interval ((int) lround (best * games), games);
  return best - rate >= FAR_HARDER && rate <= best / 2 && own.high < others.low;
}

static void
find_traps (GwFirstMoves *first_moves, const GwSolution *solution, int games)
{
  if (solution->moves->len > 0)
    first_moves->best = g_array_index (solution->moves, GwMove, 0);
  for (const GwFirstMove *first = first_moves->firsts; first < first_moves->firsts + first_moves->n_firsts; first++)
    if (first->win_rate > first_moves->best_win_rate) {
      first_moves->best = first->moves[0];
      first_moves->best_win_rate = first->win_rate;
    }

  gboolean winnable = solution->verdict == GW_WINNABLE || first_moves->best_win_rate > 0;
  for (GwFirstMove *first = first_moves->firsts; first < first_moves->firsts + first_moves->n_firsts; first++)
    first->trap = first->share >= OBVIOUS_SHARE
                  && (first->lost ? winnable : is_far_harder (first->win_rate, first_moves->best_win_rate, games));
}

GwFirstMoves *
gw_first_moves_new (const GwGame *start, const GwSolution *solution, const GwSolveOptions *options)
{
  GwFirstMoves *first_moves = g_new0 (GwFirstMoves, 1);
  if (start->status != GW_PLAYING)
    return first_moves;

  g_autoptr (GwBot) bot = gw_bot_new (GW_BOT_GREEDY, start->plan);
  g_autoptr (GArray) sequences = g_array_new (FALSE, FALSE, sizeof (GwFirstMove));
  GArray *firsts = g_array_new (FALSE, FALSE, sizeof (GwFirstMove));
  sample_greedy (start, bot, firsts, sequences);
  add_other_firsts (start, bot, firsts, options->most_first_moves);
  if (solution->moves->len > 0)
    find_or_add (firsts, (GwFirstMove){ 1, { g_array_index (solution->moves, GwMove, 0) } });
  try_all (start, options, firsts);
  g_array_sort (firsts, likeliest_first);
  first_moves->n_firsts = (int) firsts->len;
  first_moves->firsts = (GwFirstMove *) g_array_free (firsts, FALSE);
  find_traps (first_moves, solution, options->games);

  g_array_sort (sequences, likeliest_first);
  g_array_set_size (sequences, MIN (sequences->len, GW_MOST_SEQUENCES));
  try_all (start, options, sequences);
  first_moves->n_sequences = (int) sequences->len;
  memcpy (first_moves->sequences, sequences->data, sequences->len * sizeof (GwFirstMove));
  return first_moves;
}

void
gw_first_moves_free (GwFirstMoves *first_moves)
{
  if (first_moves)
    g_free (first_moves->firsts);
  g_free (first_moves);
}
