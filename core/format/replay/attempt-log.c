#include "format/replay/attempt-log.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "csv/csv-table.h"

static void
append_row (GString *text, const GwGame *game, uint32_t seed, const char *player)
{
  static const char *const results[] = {
    [GW_PLAYING] = "quit", [GW_WON] = "won", [GW_LOST] = "lost", [GW_STUCK] = "stuck", [GW_RUNAWAY] = "lost",
  };
  const GwLevel *level = game->plan->level;
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *time = g_date_time_format (now, "%Y-%m-%dT%H:%M:%SZ");
  g_string_append_printf (text, "%s,%s,%u,%s,%d,%d,", time, level->id, seed, results[game->status], game->moves,
                          gw_game_budget_left (game));
  for (int i = 0; i < level->n_objectives; i++)
    g_string_append_printf (text, "%s%d", i > 0 ? " " : "", gw_game_to_go (game, i));

  g_autoptr (GString) name = g_string_new (player);
  g_string_replace (name, "\"", "\"\"", 0);
  g_string_append_printf (text, strpbrk (name->str, ",\"\r\n") ? ",\"%s\"\n" : ",%s\n", name->str);
}

/* A spreadsheet that saved the file may have put a byte order mark first. */
static gboolean
has_header (int fd)
{
  char start[sizeof GW_ATTEMPT_LOG_HEADER + 3] = "";
  if (pread (fd, start, sizeof start - 1, 0) <= 0)
    return FALSE;
  int mark = g_str_has_prefix (start, "\xef\xbb\xbf") ? 3 : 0;
  return g_str_has_prefix (start + mark, GW_ATTEMPT_LOG_HEADER);
}

/* Returns why it failed, or NULL. One write, so that two programs can share the log. */
static const char *
append (int fd, const GwGame *game, uint32_t seed, const char *player)
{
  struct stat status;
  char last = '\n';
  if (fstat (fd, &status) != 0)
    return g_strerror (errno);
  if (status.st_size > 0 && (!has_header (fd) || pread (fd, &last, 1, status.st_size - 1) != 1))
    return _ ("the file holds something other than a log of attempts");

  g_autoptr (GString) text = g_string_new (status.st_size == 0 ? GW_ATTEMPT_LOG_HEADER "\n" : last == '\n' ? "" : "\n");
  append_row (text, game, seed, player);
  gssize written = write (fd, text->str, text->len);
  return written == (gssize) text->len ? NULL : g_strerror (written < 0 ? errno : ENOSPC);
}

gboolean
gw_attempt_log_append (const char *path, const GwGame *game, uint32_t seed, const char *player, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_mkdir_with_parents (folder, 0777);
  int fd = g_open (path, O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0666);
  const char *reason = fd < 0 ? g_strerror (errno) : append (fd, game, seed, player);
  if (fd >= 0)
    close (fd);
  if (reason) {
    g_autofree char *name = g_filename_display_name (path);
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _ ("Cannot log the attempt in “%s”: %s"), name, reason);
  }
  return reason == NULL;
}

static void
clear_attempt (gpointer data)
{
  GwLoggedAttempt *attempt = data;
  g_free (attempt->level);
  g_free (attempt->result);
  g_free (attempt->moves);
  g_free (attempt->player);
  g_free (attempt->replay);
}

static gboolean
is_log_header (const GwCsvTable *sheet, gconstpointer data)
{
  return gw_csv_table_find (sheet, "level") >= 0 && gw_csv_table_find (sheet, "result") >= 0;
}

static char *
copy_cell (const GwCsvTable *sheet, const char *column)
{
  return g_strdup (gw_csv_cell (sheet->csv, gw_csv_table_find (sheet, column)));
}

GArray *
gw_attempt_log_read (const char *path)
{
  g_autoptr (GPtrArray) unheard = gw_findings_new ();
  g_autoptr (GwCsv) csv = gw_csv_open (path, unheard);
  if (csv == NULL || gw_csv_is_json (csv))
    return NULL;
  g_autoptr (GwCsvTable) sheet = gw_csv_table_new (g_steal_pointer (&csv), is_log_header, NULL, unheard);
  if (!sheet->has_header)
    return NULL;

  GArray *attempts = g_array_new (FALSE, FALSE, sizeof (GwLoggedAttempt));
  g_array_set_clear_func (attempts, clear_attempt);
  while (gw_csv_table_next (sheet)) {
    if (*gw_csv_cell (sheet->csv, gw_csv_table_find (sheet, "replay")) == '\0')
      continue;
    GwLoggedAttempt attempt = { copy_cell (sheet, "level"), copy_cell (sheet, "result"), copy_cell (sheet, "moves"),
                                copy_cell (sheet, "player"), copy_cell (sheet, "replay") };
    g_array_append_val (attempts, attempt);
  }
  return attempts;
}
