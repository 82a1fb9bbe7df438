/* The player here tries each move with the real drops, and takes any that shows something new. Between those it follows
 * one of a few aims, each of which brings other mechanics about. */
#include "sim/showcase.h"

#include "board/scan.h"
#include "bots/bot.h"
#include "engine/attempt.h"
#include "sim/showcase-mechanics.h"

enum {
  MOST_LEVELS_TRIED = 12, /* for one mechanic */
  MOST_MOVES = 150,
  MOST_MOVES_TRIED = 40,
  WORTH_OF_NEWS = 1 << 20,
  WORTH_OF_A_SPECIAL = 2 * GW_SIDE,
  COST_OF_ENDING = 1 << 12
};

typedef enum {
  AIM_WIN,
  AIM_PAIR,   /* to bring two specials together */
  AIM_DAWDLE, /* to give obstacles time */
  AIM_STARVE, /* to run out of legal moves */
  N_AIMS
} Aim;

typedef struct {
  guint level; /* the first that has it */
  int levels_tried;
  int games; /* that show it */
} Tally;

struct GwShowcase {
  GHashTable *tallies; /* by name */
  GPtrArray *games;
};

static void
free_game (gpointer data)
{
  GwShownGame *game = data;
  gw_playthrough_free (game->playthrough);
  g_ptr_array_unref (game->mechanics);
  g_free (game);
}

GwShowcase *
gw_showcase_new (void)
{
  GwShowcase *showcase = g_new (GwShowcase, 1);
  showcase->tallies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  showcase->games = g_ptr_array_new_with_free_func (free_game);
  return showcase;
}

void
gw_showcase_free (GwShowcase *showcase)
{
  g_hash_table_unref (showcase->tallies);
  g_ptr_array_unref (showcase->games);
  g_free (showcase);
}

typedef struct {
  GwGame game, tried;
  GwScript script;
  GwMechanicSet lacking;
  GwBot *bot;
  Aim aim;
  uint32_t draws;
} Player;

static int
count_common (const GwMechanicSet *one, const GwMechanicSet *other)
{
  int count = 0;
  for (int row = 0; row < GW_N_ROWS; row++)
    count += __builtin_popcountll (one->rows[row] & other->rows[row]);
  return count;
}

static gboolean
lacks_pair (const Player *player, int one, int other)
{
  return (player->lacking.rows[GW_ROW_COMBINED + MIN (one, other)] >> MAX (one, other) & 1) != 0;
}

/* Having one special of a pair that is lacking is good, having both is better, and the nearer they are the better. */
static int
worth_of_specials (const Player *player, const GwGame *game)
{
  GwCells specials = gw_scan_flag (game->board.things, game->plan->level->height, GW_FLAG_SPECIAL);
  int best = 0;
  gw_cells_foreach (cell, specials) {
    int kind = gw_game_special_kind (game, cell);
    for (int other = 0; other < GW_N_SPECIAL_KINDS; other++)
      best = MAX (best, lacks_pair (player, kind, other) ? WORTH_OF_A_SPECIAL : 0);
    gw_cells_foreach (other, specials & ~gw_cells_of (cell)) {
      int distance
          = ABS (gw_cell_column (cell) - gw_cell_column (other)) + ABS (gw_cell_row (cell) - gw_cell_row (other));
      best = MAX (
          best, lacks_pair (player, kind, gw_game_special_kind (game, other)) ? 3 * WORTH_OF_A_SPECIAL - distance : 0);
    }
  }
  return best;
}

static int
worth_of (Player *player, GwMove move)
{
  const GwGame *after = &player->tried;
  GwMechanicSet shown = { 0 };
  gw_mechanics_watch (&player->game, &player->tried, move, &player->script, &shown);
  int worth = WORTH_OF_NEWS * count_common (&shown, &player->lacking);
  if (player->aim == AIM_WIN)
    return worth;
  worth -= after->status != GW_PLAYING ? COST_OF_ENDING : 0;
  return worth
         + (player->aim == AIM_PAIR     ? worth_of_specials (player, after)
            : player->aim == AIM_STARVE ? -after->n_legal
                                        : 0);
}

static GwMove
choose (Player *player)
{
  GwMove moves[GW_MAX_MOVES], best = gw_bot_choose (player->bot, &player->game);
  int count = gw_game_list_moves (&player->game, moves);
  int most = player->aim == AIM_WIN ? worth_of (player, best) : G_MININT;
  for (int i = 0; i < MIN (count, MOST_MOVES_TRIED); i++) {
    int drawn = i + (int) gw_random_below (gw_random_at (0, GW_STREAM_BOT, player->draws++), count - i);
    GwMove move = moves[drawn];
    moves[drawn] = moves[i];
    int worth = worth_of (player, move);
    best = worth > most ? move : best;
    most = MAX (most, worth);
  }
  return best;
}

/* The game up to the last move that showed something new, or NULL if none did. */
static GwPlaythrough *
play (Player *player, const GwPlan *plan, uint32_t seed, GwMechanicSet *shown)
{
  GwSeeds seeds;
  if (gw_attempt_start (&player->game, plan, plan->level->seed, seed, &seeds) != GW_DEAL_OK)
    return NULL;
  gw_bot_begin_attempt (player->bot, seed);
  GwPlaythrough *playthrough = gw_playthrough_new (seeds);
  GwMechanicSet so_far = { 0 };
  int kept = 0;
  while (player->game.status == GW_PLAYING && playthrough->n_moves < MOST_MOVES
         && count_common (&player->lacking, &player->lacking) > 0) {
    GwMove move = choose (player);
    gw_mechanics_watch (&player->game, &player->tried, move, &player->script, &so_far);
    gw_game_copy (&player->game, &player->tried);
    gw_playthrough_add (playthrough, move, GW_USUAL_THINK);
    if (count_common (&so_far, &player->lacking) == 0)
      continue;
    kept = playthrough->n_moves;
    *shown = so_far;
    for (int row = 0; row < GW_N_ROWS; row++)
      player->lacking.rows[row] &= ~so_far.rows[row];
  }
  playthrough->n_moves = kept;
  if (kept == 0)
    g_clear_pointer (&playthrough, gw_playthrough_free);
  return playthrough;
}

/* The next aim that can bring about something that is lacking. */
static Aim
next_aim (const Player *player)
{
  guint64 pairs = 0, starved = 1 << GW_SHOWS_SHUFFLE | 1 << GW_SHOWS_STUCK;
  int others = count_common (&player->lacking, &player->lacking)
               - __builtin_popcountll (player->lacking.rows[GW_ROW_FEATURES] & starved);
  for (int kind = 0; kind < GW_N_SPECIAL_KINDS; kind++) {
    pairs |= player->lacking.rows[GW_ROW_COMBINED + kind];
    others -= __builtin_popcountll (player->lacking.rows[GW_ROW_COMBINED + kind]);
  }
  Aim aim = player->aim;
  do
    aim = (aim + 1) % N_AIMS;
  while (aim == AIM_PAIR     ? !pairs
         : aim == AIM_STARVE ? !(player->lacking.rows[GW_ROW_FEATURES] & starved)
                             : others == 0);
  return aim;
}

/* Notes the mechanics of a level, and finds those that are worth trying for. */
static void
find_lacking (GwShowcase *showcase, guint level, const GArray *mechanics, GwMechanicSet *lacking)
{
  g_autoptr (GHashTable) counted = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < mechanics->len; i++) {
    const GwNamedMechanic *mechanic = &g_array_index (mechanics, GwNamedMechanic, i);
    Tally *tally = g_hash_table_lookup (showcase->tallies, mechanic->name);
    if (tally == NULL) {
      tally = g_memdup2 (&(Tally){ level }, sizeof *tally);
      g_hash_table_insert (showcase->tallies, g_strdup (mechanic->name), tally);
    }
    tally->levels_tried += g_hash_table_add (counted, tally);
    /* One that has failed often is still tried now and then, since later levels differ. */
    int tried = tally->levels_tried;
    if (tally->games == 0 && (tried <= MOST_LEVELS_TRIED || tried % (tried / MOST_LEVELS_TRIED + 1) == 0))
      lacking->rows[mechanic->row] |= 1ULL << mechanic->bit;
  }
}

static void
keep_game (GwShowcase *showcase, GwShownGame game, const GArray *mechanics, const GwMechanicSet *shown)
{
  game.mechanics = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < mechanics->len; i++) {
    const GwNamedMechanic *mechanic = &g_array_index (mechanics, GwNamedMechanic, i);
    if (shown->rows[mechanic->row] >> mechanic->bit & 1
        && !g_ptr_array_find_with_equal_func (game.mechanics, mechanic->name, g_str_equal, NULL)) {
      g_ptr_array_add (game.mechanics, g_strdup (mechanic->name));
      ((Tally *) g_hash_table_lookup (showcase->tallies, mechanic->name))->games++;
    }
  }
  g_ptr_array_add (showcase->games, g_memdup2 (&game, sizeof game));
}

void
gw_showcase_add (GwShowcase *showcase, guint level, const GwPlan *plan, int games)
{
  g_autoptr (GArray) mechanics = gw_mechanics_list (plan);
  g_autoptr (GwBot) bot = gw_bot_new (GW_BOT_GREEDY, plan);
  g_autofree Player *player = g_new0 (Player, 1);
  player->bot = bot;
  player->aim = N_AIMS - 1;
  find_lacking (showcase, level, mechanics, &player->lacking);
  for (int i = 0; i < games && count_common (&player->lacking, &player->lacking) > 0; i++) {
    GwMechanicSet shown;
    player->aim = next_aim (player);
    GwPlaythrough *playthrough
        = play (player, plan, gw_random_at (gw_random_key (plan->level->seed), GW_STREAM_BATCH, i), &shown);
    if (playthrough)
      keep_game (showcase, (GwShownGame){ level, playthrough }, mechanics, &shown);
  }
  gw_script_clear (&player->script);
}

const GPtrArray *
gw_showcase_choose (GwShowcase *showcase)
{
  for (guint i = 0; i < showcase->games->len;) {
    const GPtrArray *names = ((GwShownGame *) showcase->games->pdata[i])->mechanics;
    gboolean needed = FALSE;
    for (guint n = 0; n < names->len; n++)
      needed |= ((Tally *) g_hash_table_lookup (showcase->tallies, names->pdata[n]))->games == 1;
    for (guint n = 0; n < names->len && !needed; n++)
      ((Tally *) g_hash_table_lookup (showcase->tallies, names->pdata[n]))->games--;
    if (needed)
      i++;
    else
      g_ptr_array_remove_index (showcase->games, i);
  }
  return showcase->games;
}

static int
compare_names (gconstpointer one, gconstpointer other)
{
  return strcmp (*(const char *const *) one, *(const char *const *) other);
}

GPtrArray *
gw_showcase_list (const GwShowcase *showcase, gboolean shown)
{
  GPtrArray *names = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer name = NULL, tally = NULL;
  for (g_hash_table_iter_init (&iter, showcase->tallies); g_hash_table_iter_next (&iter, &name, &tally);)
    if ((((Tally *) tally)->games > 0) == shown)
      g_ptr_array_add (names, name);
  g_ptr_array_sort (names, compare_names);
  return names;
}

guint
gw_showcase_level_of (const GwShowcase *showcase, const char *name)
{
  return ((Tally *) g_hash_table_lookup (showcase->tallies, name))->level;
}
