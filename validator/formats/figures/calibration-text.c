#include <glib/gi18n.h>

#include "formats/figures/calibration.h"
#include "formats/figures/figures.h"
#include "library/review.h"
#include "players/fit.h"

enum {
  PLAYERS,
  BOT,
  PREDICTED,
  FIRST,
  MOVES_LEFT,
  QUIT,
  QUIT_MOVE,
  N_FIGURES
};

static const struct {
  const char *heading;
  int decimals; /* GW_UNSET for a rate */
} columns[N_FIGURES] = {
  { N_ ("Players"), GW_UNSET },   { N_ ("Bot"), GW_UNSET }, { N_ ("Predicted"), GW_UNSET },
  { N_ ("First try"), GW_UNSET }, { N_ ("Moves left"), 1 }, { N_ ("Gave up"), GW_UNSET },
  { N_ ("At move"), 0 },
};

static double
figure (const GwCalibration *calibration, guint row, int column)
{
  const GwPlayerFigures *players = calibration->players->levels->pdata[row];
  const GwEntry *entry = calibration->shelf ? g_hash_table_lookup (calibration->entries, players->id) : NULL;
  const double figures[N_FIGURES] = {
    [PLAYERS] = gw_players_pass_rate (players),
    [BOT] = entry ? gw_entry_pass_rate (entry) : NAN,
    [PREDICTED] = entry ? gw_entry_predict (entry) : NAN,
    [FIRST] = gw_players_first_pass_rate (players),
    [MOVES_LEFT] = players->moves_left,
    [QUIT] = gw_players_quit_rate (players),
    [QUIT_MOVE] = players->quit_move,
  };
  return figures[column];
}

static void
write_levels (GwTerminal *terminal, const GwCalibration *calibration)
{
  const GPtrArray *levels = calibration->players->levels;
  gboolean shown[N_FIGURES] = { FALSE };
  g_autoptr (GString) alignments = g_string_new ("lrr");
  for (int column = 0; column < N_FIGURES; column++) {
    for (guint row = 0; row < levels->len && !shown[column]; row++)
      shown[column] = !isnan (figure (calibration, row, column));
    g_string_append (alignments, shown[column] ? "r" : "");
  }

  g_autoptr (GwTable) table = gw_table_new (alignments->str);
  gw_table_add (table, GW_STYLE_STRONG, "%s", _ ("Level"));
  gw_table_add (table, GW_STYLE_STRONG, "%s", _ ("Attempts"));
  gw_table_add (table, GW_STYLE_STRONG, "%s", _ ("Wins"));
  for (int column = 0; column < N_FIGURES; column++)
    if (shown[column])
      gw_table_add (table, GW_STYLE_STRONG, "%s", _ (columns[column].heading));

  for (guint row = 0; row < levels->len; row++) {
    const GwPlayerFigures *players = levels->pdata[row];
    gw_table_add (table, GW_STYLE_PLAIN, "%s%s", players->id, calibration->shelf && !players->hash ? " *" : "");
    gw_table_add (table, GW_STYLE_PLAIN, "%lld", (long long) players->attempts);
    gw_table_add (table, GW_STYLE_PLAIN, "%lld", (long long) players->wins);
    for (int column = 0; column < N_FIGURES; column++)
      if (shown[column] && columns[column].decimals == GW_UNSET)
        gw_add_rate (table, figure (calibration, row, column));
      else if (shown[column])
        gw_add_mean (table, figure (calibration, row, column), columns[column].decimals);
  }
  gw_table_write (table, terminal);
  gw_terminal_newline (terminal);
}

static void
write_count (GwTerminal *terminal, GwStyle style, const char *format, gint64 count)
{
  if (count > 0)
    gw_terminal_line (terminal, style, format, (long long) count);
}

static void
write_columns (GwTerminal *terminal, const GwReading *reading)
{
  g_autoptr (GString) list = g_string_new (NULL);
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++)
    for (guint i = 0; i < reading->columns[column]->len; i++)
      g_string_append_printf (list, "%s%s=%s", list->len > 0 ? ", " : "", gw_column_words[column],
                              (const char *) reading->columns[column]->pdata[i]);
  g_autofree char *sentence = g_strdup_printf (_ ("Columns used: %s."), list->str);
  if (list->len > 0)
    gw_terminal_paragraph (terminal, 0, sentence);
}

static void
write_order (GwTerminal *terminal, const GwReading *reading)
{
  const GwRowCounts *rows = &reading->rows;
  if (rows->unclear_times > 0)
    write_count (terminal, GW_STYLE_WARNING,
                 ngettext ("%lld row has a time that is not ISO 8601, so first tries go by the file’s order.",
                           "%lld rows have times that are not ISO 8601, so first tries go by the file’s order.",
                           rows->unclear_times),
                 rows->unclear_times);
  else if (g_strcmp0 (gw_reading_order (reading), "file") == 0)
    gw_terminal_line (
        terminal, GW_STYLE_WARNING, "%s",
        _ ("No column has the time, so first tries go by the file’s order; name one with --columns time=NAME."));
  else
    write_count (
        terminal, GW_STYLE_WARNING,
        ngettext ("%lld row could be its player’s first try as well as another, so the file’s order decides.",
                  "%lld rows could be their player’s first try as well as another, so the file’s order decides.",
                  rows->in_file_order),
        rows->in_file_order);
}

static void
write_other_events (GwTerminal *terminal, const GwCalibration *calibration)
{
  enum {
    MOST_LISTED = 12
  };

  const GArray *events = calibration->reading->other_events;
  gint64 rows = calibration->reading->rows.other_events;
  if (rows == 0)
    return;
  g_autoptr (GString) list = g_string_new (NULL);
  for (guint i = 0; i < MIN (events->len, MOST_LISTED); i++) {
    const GwOtherEvent *event = &g_array_index (events, GwOtherEvent, i);
    g_string_append_printf (list, "%s%s (%lld)", i > 0 ? ", " : "", event->name, (long long) event->rows);
  }
  g_string_append (list, events->len > MOST_LISTED ? ", …" : "");
  g_autofree char *sentence = g_strdup_printf (ngettext ("%lld row ends no attempt, and is left out: %s.",
                                                         "%lld rows end no attempt, and are left out: %s.", rows),
                                               (long long) rows, list->str);
  gw_terminal_paragraph (terminal, 0, sentence);

  gboolean losses = FALSE, wins = FALSE;
  for (guint i = 0; i < calibration->players->levels->len; i++) {
    const GwPlayerFigures *level = calibration->players->levels->pdata[i];
    losses |= level->attempts > level->wins;
    wins |= level->wins > 0;
  }
  if (losses != wins)
    gw_terminal_line (terminal, GW_STYLE_WARNING, "%s",
                      wins ? _ ("No attempt was lost. If one of those events is a loss, add --results lost=NAME.\n"
                                "If only starts and wins are logged, add --results start=NAME.")
                           : _ ("No attempt was won. If one of those events is a win, add --results won=NAME."));
}

static void
write_rows (GwTerminal *terminal, const GwReading *reading)
{
  g_autoptr (GArray) notes = gw_reading_tell_rows (reading);
  for (guint i = 0; i < notes->len; i++) {
    const GwRowNote *note = &g_array_index (notes, GwRowNote, i);
    gw_terminal_line (terminal,
                      note->severity == GW_SEVERITY_ERROR     ? GW_STYLE_ERROR
                      : note->severity == GW_SEVERITY_WARNING ? GW_STYLE_WARNING
                                                              : GW_STYLE_PLAIN,
                      "%s", note->text);
  }
}

void
gw_write_calibration (GwTerminal *terminal, const GwCalibration *calibration)
{
  const GPtrArray *levels = calibration->players->levels;
  if (levels->len > 0)
    write_levels (terminal, calibration);
  write_columns (terminal, calibration->reading);
  write_rows (terminal, calibration->reading);
  if (calibration->reading->unused_attempts)
    gw_terminal_line (terminal, GW_STYLE_WARNING, "%s",
                      _ ("Each row counts as one attempt, though the file has a column of attempts.\n"
                         "If that holds a row’s total, name the column of results with --columns wins=NAME."));
  write_other_events (terminal, calibration);
  write_order (terminal, calibration->reading);
  if (calibration->shelf == NULL) {
    gw_terminal_line (terminal, GW_STYLE_DIM, "%s", _ ("Name a library after the file to compare these with a bot’s."));
    return;
  }

  gint64 unknown = 0;
  for (guint i = 0; i < levels->len; i++)
    unknown += ((const GwPlayerFigures *) levels->pdata[i])->hash == NULL;
  write_count (terminal, GW_STYLE_WARNING,
               ngettext ("* %lld level is not in the library.", "* %lld levels are not in the library.", unknown),
               unknown);
  const GwFit *fit = &calibration->players->fit;
  g_autofree char *verdict = gw_fit_phrase (fit);
  g_autofree char *advised = g_strjoin (
      " ", verdict, fit->levels > 0 && !gw_fit_is_useful (fit) ? _ ("Try another with --bot.") : NULL, NULL);
  gw_terminal_paragraph (terminal, 0, advised);
  if (gw_fit_is_useful (&calibration->players->fit)) {
    GwBand around = gw_prediction_interval (gw_fit_best (&calibration->players->fit), 0.5);
    g_autofree char *reach = g_strdup_printf (
        _ ("A prediction of 50%% means %.0f–%.0f%% on 9 levels of 10. With “--bot calibrated”, ratings and tuning aim "
           "at the prediction."),
        100 * around.low, 100 * around.high);
    gw_terminal_paragraph (terminal, 0, reach);
  }
  if (calibration->saved)
    gw_terminal_line (terminal, GW_STYLE_STRONG, _ ("Saved %s."), calibration->saved);
}
