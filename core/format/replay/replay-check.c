/* Plays a replay, and compares the engine's game with all that the file states. */
#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "finding/refusal.h"
#include "format/replay/replay-draws.h"
#include "model/words.h"
#include "resolved/codec-peek.h"
#include "resolved/resolved-hash.h"

enum {
  MOST_PASSES = 64,
  BOARD_EVENTS = 5000,   /* what it costs to read and compare one */
  MOST_EVENTS = 40000000 /* a few seconds */
};

/* What lasts from one pass through a replay to the next, while its spawns are taken. */
typedef struct {
  uint32_t *salts; /* of the opening, and of each move */
  GwReplayEffort effort;
} Taking;

typedef struct {
  const GwPlan *plan;
  GwGame *game;
  Taking *taking; /* or NULL */
  int move, beat, boards;
  char move_name[GW_MOVE_NAME_SIZE];
  GwReplayDifference *difference; /* the first */
} Checker;

static char *
describe_moment (const Checker *checker)
{
  if (checker->move == 0)
    return g_strdup (_ ("the opening"));
  if (checker->beat == 0)
    return g_strdup_printf (_ ("move %d (%s)"), checker->move, checker->move_name);
  return g_strdup_printf (_ ("move %d (%s), beat %d"), checker->move, checker->move_name, checker->beat);
}

/* Takes the message. */
static void
differ (Checker *checker, const char *what, int cell, const char *stated, const char *actual, char *message)
{
  GwReplayDifference difference = { checker->move, checker->beat, cell, what, g_strdup (stated), g_strdup (actual) };
  difference.message = message;
  checker->difference = g_memdup2 (&difference, sizeof difference);
}

static void
compare (Checker *checker, const char *what, int cell, const char *stated, const char *actual)
{
  if (checker->difference || g_str_equal (stated, actual))
    return;
  char name[GW_CELL_NAME_SIZE];
  g_autofree char *moment = describe_moment (checker), *excerpt = gw_phrase_excerpt (stated);
  differ (checker, what, cell, stated, actual,
          cell == GW_NO_CELL
              ? g_strdup_printf (_ ("%s: “%s” is %s in the replay, and %s by the rules"), moment, what, excerpt, actual)
              : g_strdup_printf (_ ("%s: cell %s of “%s” is “%s” in the replay, and “%s” by the rules"), moment,
                                 gw_cell_name (cell, name), what, excerpt, actual));
}

static void
compare_number (Checker *checker, const char *what, gint64 stated, gint64 actual)
{
  g_autofree char *stated_text = g_strdup_printf ("%" G_GINT64_FORMAT, stated);
  g_autofree char *actual_text = g_strdup_printf ("%" G_GINT64_FORMAT, actual);
  compare (checker, what, GW_NO_CELL, stated_text, actual_text);
}

static gint64
stated_number (const GwJson *node)
{
  g_autofree char *text = gw_tidy_name (node->text);
  return (gint64) g_ascii_strtod (text, NULL);
}

/* The rows of a layer as the replay states them, or without `rows` as they are on the board. */
static GStrv
list_rows (const GwPlan *plan, const GwJson *rows, const GwBoard *board, GwLayer layer)
{
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();
  for (int row = 0; row < plan->level->height; row++) {
    g_autoptr (GString) line = g_string_new (NULL);
    for (int column = 0; column < plan->level->width; column++) {
      char token[GW_TOKEN_SIZE] = "";
      g_autofree char *stated = rows ? gw_replay_token (rows, gw_cell (column, row)) : NULL;
      g_autofree char *excerpt = rows ? gw_phrase_excerpt (stated) : NULL;
      if (!rows)
        gw_attempt_token (plan, board, layer, gw_cell (column, row), token);
      g_string_append_printf (line, "%-2s ", rows ? excerpt : token);
    }
    g_strv_builder_add (list, g_strchomp (line->str));
  }
  return g_strv_builder_end (list);
}

/* A cell that only one side has is empty text on the other. */
static void
compare_cell (Checker *checker, const GwJson *rows, const GwBoard *board, GwLayer layer, int cell)
{
  char token[GW_TOKEN_SIZE] = "";
  g_autofree char *stated = gw_replay_token (rows, cell);
  if (gw_level_contains (checker->plan->level, cell))
    gw_attempt_token (checker->plan, board, layer, cell, token);
  compare (checker, gw_layer_words[layer], cell, stated, token);
  if (checker->difference && !checker->difference->stated_rows) {
    checker->difference->stated_rows = list_rows (checker->plan, rows, board, layer);
    checker->difference->actual_rows = list_rows (checker->plan, NULL, board, layer);
  }
}

static void
compare_board (Checker *checker, const GwJson *holder, const GwBoard *board)
{
  const GwJson *stated = gw_replay_stated (holder, "board");
  checker->boards += stated != NULL;
  for (int cell = 0; stated && cell < GW_N_CELLS && !checker->difference; cell++)
    gw_thing_layers_foreach (layer)
      if (gw_replay_stated (stated, gw_layer_words[layer]))
        compare_cell (checker, gw_replay_stated (stated, gw_layer_words[layer]), board, layer, cell);
}

static void
compare_remaining (Checker *checker, const GwJson *list)
{
  g_autoptr (GString) stated = g_string_new (NULL), actual = g_string_new (NULL);
  for (guint i = 0; i < gw_json_length (list); i++)
    g_string_append_printf (stated, "%s%" G_GINT64_FORMAT, i > 0 ? " " : "", stated_number (gw_json_child (list, i)));
  for (int i = 0; i < checker->plan->level->n_objectives; i++)
    g_string_append_printf (actual, "%s%d", i > 0 ? " " : "", gw_game_remaining (checker->game, i));
  compare (checker, "remaining", GW_NO_CELL, stated->str, actual->str);
}

static void
compare_waiting (Checker *checker, const GwJson *waiting)
{
  const GwPlan *plan = checker->plan;
  for (GwDirection way = GW_DOWN; way < GW_N_DIRECTIONS && plan->tilted[way]; way++)
    gw_cells_foreach (head, plan->tilted[way]->flow.heads) {
      char name[GW_CELL_NAME_SIZE], token[GW_TOKEN_SIZE];
      const GwJson *stated
          = gw_replay_stated (gw_replay_stated (waiting, gw_direction_words[way]), gw_cell_name (head, name));
      compare (checker, "waiting", head, stated ? stated->text : "-",
               gw_token_format (&plan->catalog, GW_LAYER_PIECES, gw_game_waiting (checker->game, way, head), token));
    }
}

/* Whether it states all that spawns are taken from. `turn` is NULL for the opening. */
static gboolean
require_boards (Checker *checker, const GwJson *turn, const GwJson *state)
{
  const GwJson *beats = gw_replay_stated (turn, "beats");
  const char *missing = !gw_replay_stated (state, "board")                                 ? "board"
                        : checker->plan->tilted[0] && !gw_replay_stated (state, "waiting") ? "waiting"
                        : turn && !beats                                                   ? "beats"
                                                                                           : NULL;
  for (guint i = 0; !missing && i < gw_json_length (beats); i++)
    if (!gw_replay_stated (gw_json_child (beats, i), "board")) {
      checker->beat = (int) i + 1;
      missing = "board";
    }
  if (missing == NULL)
    return TRUE;
  g_autofree char *moment = describe_moment (checker);
  differ (checker, "boards", GW_NO_CELL, "", missing,
          g_strdup_printf (_ ("%s: the replay has no “%s”; to take spawns from it, state the opening, every beat and "
                              "the state after every move"),
                           moment, missing));
  return FALSE;
}

static void
compare_state (Checker *checker, const GwJson *state)
{
  GwBoard board;
  gw_game_view (checker->game, &board);
  compare_board (checker, state, &board);
  if (gw_replay_stated (state, "waiting"))
    compare_waiting (checker, gw_replay_stated (state, "waiting"));
  if (gw_replay_stated (state, "score"))
    compare_number (checker, "score", stated_number (gw_replay_stated (state, "score")), checker->game->score);
  if (gw_replay_stated (state, "remaining"))
    compare_remaining (checker, gw_replay_stated (state, "remaining"));
  if (gw_replay_stated (state, "status")) {
    g_autofree char *status = gw_tidy_name (gw_replay_stated (state, "status")->text);
    compare (checker, "status", GW_NO_CELL, status, gw_status_words[checker->game->status]);
  }
}

static void
compare_beats (Checker *checker, const GwJson *beats, GwBoard *board, const GwScript *script)
{
  int count = 0, stated = (int) gw_json_length (beats);
  for (int i = 0; i < script->length; i++) {
    gw_event_apply (&script->events[i], board);
    if (script->events[i].type == GW_EVENT_SETTLED) {
      checker->beat = ++count;
      compare_board (checker, gw_json_child (beats, count - 1), board);
    }
  }
  checker->beat = MIN (count, stated) + 1;
  compare_number (checker, "beats", stated, count);
  checker->beat = 0;
}

static void
check_turn (Checker *checker, const GwJson *turn, const GwPlayedMove *played, GwScript *script)
{
  GwBoard before;
  gw_game_view (checker->game, &before);
  checker->move++;
  gw_move_name (played->move, checker->move_name);
  if (!gw_game_is_legal (checker->game, played->move)) {
    g_autofree char *moment = describe_moment (checker), *reason = gw_phrase_refusal (checker->game, played->move);
    differ (checker, "move", GW_NO_CELL, checker->move_name, "",
            checker->game->status == GW_PLAYING ? g_strdup_printf (_ ("%s is illegal: %s"), moment, reason)
                                                : g_strdup_printf (_ ("%s comes after the end of the game"), moment));
    return;
  }
  if (checker->taking) {
    if (!require_boards (checker, turn, gw_replay_stated (turn, "state")))
      return;
    checker->taking->effort.salt = checker->taking->salts[checker->move];
    gw_replay_take_turn (checker->game, turn, played, &checker->taking->effort, script);
  } else {
    gw_game_play_after (checker->game, played->move, played->think_ms, script);
  }
  if (gw_replay_stated (turn, "beats"))
    compare_beats (checker, gw_replay_stated (turn, "beats"), &before, script);
  compare_state (checker, gw_replay_stated (turn, "state"));
}

static gboolean
deal_any (Checker *checker)
{
  uint32_t seed = checker->plan->level->seed;
  return gw_game_start (checker->game, checker->plan, seed + checker->taking->salts[0]) == GW_DEAL_OK
         || gw_game_start (checker->game, checker->plan, seed) == GW_DEAL_OK;
}

static void
take_opening (Checker *checker, const GwJson *state)
{
  if (!require_boards (checker, NULL, state))
    return;
  if (gw_replay_take_opening (checker->game, state))
    compare_state (checker, state);
  else
    differ (checker, "pieces", GW_NO_CELL, "", "", g_strdup (_ ("the opening has a match, or has no legal move")));
}

static void
check_opening (Checker *checker, const GwReplay *replay)
{
  const char *id = checker->plan->level->id;
  g_autofree char *excerpt = gw_phrase_excerpt (replay->id), *version = g_strdup_printf ("%d", replay->rules_version);
  g_autofree char *our_version = g_strdup_printf ("%d", gw_newest_rules_version ());
  g_autofree char *seed = g_strdup_printf ("%u", replay->playthrough->seeds.opening);
  if (!g_str_equal (replay->id, id))
    differ (checker, "id", GW_NO_CELL, replay->id, id,
            g_strdup_printf (_ ("the replay is of the level “%s”, and this is “%s”"), excerpt, id));
  else if (replay->rules_version > gw_newest_rules_version ())
    differ (checker, "rules_version", GW_NO_CELL, version, our_version,
            g_strdup_printf (_ ("the replay follows version %s of the rules, and this Gemwright plays version %s"),
                             version, our_version));
  else if (checker->taking && deal_any (checker))
    take_opening (checker, gw_replay_stated (replay->root, "opening"));
  else if (checker->taking
           || gw_attempt_restart (checker->game, checker->plan, replay->playthrough->seeds) != GW_DEAL_OK)
    differ (checker, "seed", GW_NO_CELL, seed, "", g_strdup_printf (_ ("the seed %s deals no opening"), seed));
  else
    compare_state (checker, gw_replay_stated (replay->root, "opening"));
}

static GwReplayDifference *
check (const GwReplay *replay, const GwPlan *plan, Taking *taking, int *boards)
{
  g_autofree GwGame *game = g_new0 (GwGame, 1);
  Checker checker = { .plan = plan, .game = game, .taking = taking };
  GwScript script = { 0 };
  const GwJson *turns = gw_json_member (replay->root, "turns");

  check_opening (&checker, replay);
  for (int i = 0; i < replay->playthrough->n_moves && !checker.difference; i++)
    check_turn (&checker, gw_json_child (turns, i), &replay->playthrough->moves[i], &script);
  if (!checker.difference && replay->playthrough->timed_out && !gw_attempt_may_time_out (game))
    compare (&checker, "timed_out", GW_NO_CELL, "true", "false");
  gw_script_clear (&script);
  if (boards)
    *boards = checker.boards;
  return checker.difference;
}

GwReplayDifference *
gw_replay_check (const GwReplay *replay, const GwPlan *plan, int *boards)
{
  return check (replay, plan, NULL, boards);
}

static gboolean
is_later (const GwReplayDifference *one, const GwReplayDifference *other)
{
  /* Beat 0 is the state after the last. */
  return one->move != other->move ? one->move > other->move : (guint) one->beat - 1 > (guint) other->beat - 1;
}

/* No board shows a queue or the budget, so a move may have been fitted with draws that make a later one impossible.
 * Each further pass fits the last 1, 2, 1, 4... moves before the difference anew. */
GwReplayDifference *
gw_replay_check_taking_spawns (const GwReplay *replay, const GwPlan *plan, int *boards)
{
  gsize size = (replay->playthrough->n_moves + 1) * sizeof (uint32_t);
  g_autofree uint32_t *kept = g_malloc0 (size), *salts = g_malloc0 (size);
  Taking taking = { salts, { .events_left = MOST_EVENTS } };
  GwReplayDifference *latest = check (replay, plan, &taking, boards);
  for (int pass = 1; latest && pass < MOST_PASSES && taking.effort.events_left > 0; pass++) {
    memcpy (salts, kept, size);
    for (int move = MAX (latest->move - (pass & -pass), 0); move <= latest->move; move++)
      salts[move] = pass;
    int compared = 0;
    g_autoptr (GwReplayDifference) difference = check (replay, plan, &taking, &compared);
    taking.effort.events_left -= (gint64) compared * BOARD_EVENTS;
    if (difference && !is_later (difference, latest))
      continue;
    gw_replay_difference_free (latest);
    latest = g_steal_pointer (&difference);
    memcpy (kept, salts, size);
    if (boards)
      *boards = compared;
  }
  return latest;
}

gboolean
gw_replay_level_has_changed (const GwReplay *replay, const char *resolved)
{
  const GwJson *stated = gw_replay_stated (replay->root, "level_hash");
  if (stated == NULL || stated->type != GW_JSON_STRING)
    return FALSE;
  char hash[GW_HASH_SIZE];
  g_autofree char *level = gw_peek_compact (gw_peek_space (gw_peek_member (resolved, "levels") + 1));
  gw_resolved_hash (level, hash);
  return !g_str_equal (stated->text, hash);
}

void
gw_replay_settle_seeds (GwReplay *replay, const GwPlan *plan)
{
  GwSeeds *seeds = &replay->playthrough->seeds, stated = *seeds, meant = gw_attempt_understand (plan, stated);
  if (gw_replay_stated (replay->root, "draw_seed") || (meant.opening == stated.opening && meant.draws == stated.draws))
    return;
  g_autoptr (GwReplayDifference) as_stated = gw_replay_check (replay, plan, NULL);
  *seeds = meant;
  g_autoptr (GwReplayDifference) as_meant = as_stated ? gw_replay_check (replay, plan, NULL) : NULL;
  if (!as_stated || (as_meant && as_meant->move <= as_stated->move))
    *seeds = stated;
}

void
gw_replay_difference_free (GwReplayDifference *difference)
{
  if (difference == NULL)
    return;
  g_free (difference->stated);
  g_free (difference->actual);
  g_free (difference->message);
  g_strfreev (difference->stated_rows);
  g_strfreev (difference->actual_rows);
  g_free (difference);
}
