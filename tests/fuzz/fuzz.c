#include "fuzz.h"

#include "io/file.h"

void
fuzz_assert_findings (const GPtrArray *findings)
{
  for (guint n = 0; n < findings->len; n++) {
    const GwFinding *finding = findings->pdata[n];
    g_assert_true (g_utf8_validate (finding->message, -1, NULL));
    if (finding->help == NULL)
      g_error ("no help for: %s", finding->message);
    g_assert_true (g_utf8_validate (finding->help, -1, NULL));
    g_assert_cmpint (gw_finding_place (finding).line, >=, 1);
    g_assert_cmpint (gw_finding_place (finding).column, >=, 1);
  }
}

char *
fuzz_decode (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  char *text = gw_file_decode (bytes, findings);
  fuzz_assert_findings (findings);
  g_assert_true (text != NULL ? g_utf8_validate (text, -1, NULL) : findings->len > 0);
  return text;
}

GwDocument *
fuzz_read_level (const guint8 *data, size_t size)
{
  const guint8 *separator = size > 0 ? memchr (data, FUZZ_SEPARATOR, size) : NULL;
  size_t start = separator ? separator + 1 - data : 0;
  g_autofree char *library = separator ? fuzz_decode (data, start - 1) : g_strdup ("{\"format\": 1}");
  g_autofree char *level = fuzz_decode (data + start, size - start);
  if (library == NULL || level == NULL)
    return NULL;

  g_autoptr (GwSettings) settings = gw_settings_parse (GW_LIBRARY_FILE, library);
  return gw_document_parse (level, settings);
}

GwCsv *
fuzz_open_csv (const guint8 *data, size_t size, GPtrArray *findings)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  return gw_csv_new (stream, findings);
}

/* The kinds take turns, on cells that need not be floor. */
static GwMove
nth_booster (const GwLevel *level, guint32 n)
{
  GwMove move = { .kind = GW_MOVE_HAMMER + n % (GW_MOVE_MORE - GW_MOVE_HAMMER + 1) };
  if (gw_move_has_cells (move))
    move.from = move.to = gw_cell ((int) (n / 2 % level->width), (int) (n / 3 % level->height));
  move.to += move.kind == GW_MOVE_FREE_SWAP;
  if (move.kind >= GW_MOVE_LOAD)
    move.amount = move.kind == GW_MOVE_LOAD ? n % GW_N_SPECIAL_KINDS : 1 + n % GW_MAX_MORE;
  return move;
}

void
fuzz_play_move (GwGame *game, GwMove move)
{
  GwScript script = { 0 };
  GwBoard board, actual;
  gw_game_view (game, &board);
  g_assert_true (gw_game_play (game, move, &script));
  for (int n = 0; n < script.length; n++)
    gw_event_apply (&script.events[n], &board);
  gw_game_view (game, &actual);
  g_assert_cmpmem (&board, sizeof board, &actual, sizeof board);
  gw_script_clear (&script);
}

void
fuzz_boost (GwGame *game)
{
  GwMove move = nth_booster (game->plan->level, game->plan->level->seed + game->moves);
  if (gw_game_is_legal (game, move))
    fuzz_play_move (game, move);
}

void
fuzz_play (const GwPlan *plan, GwSkill kind, int most_moves)
{
  g_autofree GwGame *game = g_new (GwGame, 1);
  g_autoptr (GwBot) bot = gw_bot_new (kind, plan);
  g_assert_cmpint (gw_game_start (game, plan, plan->level->seed), ==, GW_DEAL_OK);
  gw_bot_begin (bot, plan->level->seed);

  while (game->status == GW_PLAYING && game->moves < most_moves) {
    fuzz_play_move (game, gw_bot_choose (bot, game));
    if (kind == GW_BOT_RANDOM)
      fuzz_boost (game);
  }
  g_assert_cmpint (gw_game_stars (game), <=, GW_MAX_STARS);
}
