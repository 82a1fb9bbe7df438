#include "library/spreadsheet-stamp.h"

#include "csv/csv-value.h"
#include "finding/phrase.h"
#include "library/spreadsheet.h"

enum {
  DIGITS = 6 /* of each digest */
};

const char *const gw_stamp_figures[] = {
  "rules_version",
  "bot",
  "seed",
  "games",
  "wins",
  "pass_rate",
  "moves_left",
  "predicted_player_pass_rate",
  "player_pass_rate",
  "player_attempts",
  "player_first_pass_rate",
  "player_moves_left",
  "player_quit_rate",
  "player_quit_move",
  "bots_version",
  "moves_needed",
  "need_ratio",
  NULL,
};

/* Ids and names are digested, so that replacing one throughout the sheet does not reach its stamp. */
static char *
digest (const char *text)
{
  g_autofree char *line = gw_phrase_one_line (text);
  char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, gw_csv_trim (line), -1);
  sum[DIGITS] = '\0';
  return sum;
}

static const char *
text_of (const GwJson *row, const char *column)
{
  const GwJson *cell = gw_json_member (row, column);
  return cell && cell->text ? cell->text : "";
}

/* A stamp ends in one of these for each property: a sign, and the digests of its column and its value. */
static char *
seal (const char *column, const GwJson *value)
{
  g_autofree char *name = digest (column), *sum = digest (gw_spreadsheet_spell (value));
  return g_strconcat ("+", name, sum, NULL);
}

char *
gw_stamp_write (const GwJson *row)
{
  g_autofree char *id = digest (text_of (row, "id")), *name = digest (text_of (row, "name"));
  GString *stamp = g_string_new (NULL);
  g_string_printf (stamp, "w%s%s", id, name);
  for (const char *const *column = gw_stamp_figures; *column; column++)
    g_string_append_printf (stamp, "/%s", text_of (row, *column));
  while (stamp->str[stamp->len - 1] == '/')
    g_string_truncate (stamp, stamp->len - 1);
  for (guint i = 0; i < gw_json_length (row); i++) {
    const GwJson *cell = gw_json_child (row, i);
    g_autofree char *part = g_str_has_prefix (cell->key, "property_") ? seal (cell->key, cell) : NULL;
    g_string_append (stamp, part ? part : "");
  }
  return g_string_free (stamp, FALSE);
}

static char *
stamp_of (const GwCsvTable *sheet)
{
  return g_ascii_strdown (gw_csv_cell (sheet->csv, gw_csv_table_find (sheet, GW_STAMP_COLUMN)), -1);
}

gboolean
gw_stamp_had_other (const GwCsvTable *sheet, const char *column, const GwJson *value)
{
  g_autofree char *stamp = stamp_of (sheet), *part = seal (column, value), *start = g_strndup (part, 1 + DIGITS);
  return strstr (stamp, start) && !strstr (stamp, part);
}

GStrv
gw_stamp_read (const GwCsvTable *sheet)
{
  g_autofree char *stamp = stamp_of (sheet);
  stamp[strcspn (stamp, "+")] = '\0';
  return stamp[0] == 'w' && strcspn (stamp, "/") == 1 + 2 * DIGITS ? g_strsplit (stamp + 1, "/", -1) : NULL;
}

gboolean
gw_stamp_has_id (GStrv stamp, const char *id)
{
  g_autofree char *sum = digest (id);
  return strncmp (stamp[0], sum, DIGITS) == 0;
}

gboolean
gw_stamp_has_name (GStrv stamp, const char *name)
{
  g_autofree char *sum = digest (name);
  return g_str_equal (stamp[0] + DIGITS, sum);
}

const char *
gw_stamp_figure (GStrv stamp, const char *column)
{
  for (int i = 0; gw_stamp_figures[i] && stamp[i + 1]; i++)
    if (g_str_equal (gw_stamp_figures[i], column))
      return stamp[i + 1];
  return "";
}
