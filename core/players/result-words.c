#include "players/result-words.h"

#include <math.h>

#include "csv/csv-table.h"
#include "csv/csv-value.h"
#include "format/values/reader.h"

const char *const gw_result_words[] = { "won", "lost", "quit", "end", "skip", "start", NULL };

static const char *const *const usual_words[GW_RESULT_START] = {
  [GW_RESULT_WON] = GW_KEYS ("won", "1", "win", "true", "yes", "y", "t", "success", "succeeded", "pass", "passed",
                             "complete", "completed", "cleared", "victory", "wahr", "vrai", "verdadero"),
  [GW_RESULT_LOST]
  = GW_KEYS ("lost", "0", "stuck", "lose", "loss", "false", "no", "n", "f", "fail", "failed", "failure", "defeat",
             "runaway", "out_of_moves", "out_of_time", "timeout", "falsch", "faux", "falso"),
  [GW_RESULT_QUIT] = GW_KEYS ("quit", "abandon", "abandoned", "abort", "aborted", "gave_up"),
  [GW_RESULT_END] = GW_KEYS ("end", "ended", "finish", "finished", "result"),
  [GW_RESULT_SKIP] = GW_KEYS ("start", "started", "begin", "in_progress"),
};

static GwResult
find_word (const char *text)
{
  for (GwResult result = 0; result < GW_RESULT_START; result++)
    for (const char *const *word = usual_words[result]; *word; word++)
      if (g_ascii_strcasecmp (text, *word) == 0)
        return result;
  return GW_RESULT_UNKNOWN;
}

/* "level_failed" and "complete_level" tell of an attempt, and "purchase_failed" and "level_load_failed" do not. */
static GwResult
find_about_level (char *name)
{
  static const char *const subjects[] = { "level", "lvl", "stage", "round", "puzzle", "attempt" };
  char *first = strchr (name, '_'), *last = strrchr (name, '_');
  for (gsize i = 0; first && i < G_N_ELEMENTS (subjects); i++) {
    if (g_str_has_prefix (name, subjects[i]) && name + strlen (subjects[i]) == first)
      return find_word (first + 1);
    if (g_str_equal (last + 1, subjects[i])) {
      *last = '\0';
      break;
    }
  }
  return find_word (name);
}

gboolean
gw_result_is_yes_or_no (const char *text)
{
  static const char *const words[]
      = { "true", "false", "yes", "no", "y", "n", "t", "f", "wahr", "falsch", "vrai", "faux", "verdadero", "falso" };
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (text, words[i]) == 0)
      return TRUE;
  return g_ascii_isdigit (*text);
}

char *
gw_result_key (const char *text)
{
  return g_ascii_isalpha (*text) ? gw_csv_table_name (text) : g_strdup (text);
}

GwResult
gw_result_of (const char *text, GHashTable *own)
{
  GwResult result = find_word (text);
  if (result != GW_RESULT_UNKNOWN && (own == NULL || g_hash_table_size (own) == 0))
    return result;

  g_autofree char *name = gw_result_key (text);
  gpointer given = NULL;
  if (own && g_hash_table_lookup_extended (own, name, NULL, &given))
    return GPOINTER_TO_INT (given);
  if (result != GW_RESULT_UNKNOWN)
    return result;
  if (g_ascii_isalpha (*text)) {
    /* In "level_1" the number is no result. */
    return strpbrk (name, G_CSET_DIGITS) ? GW_RESULT_UNKNOWN : find_about_level (name);
  }
  double number = fmin (gw_csv_number (text, '.'), gw_csv_number (text, ','));
  return number == 1 ? GW_RESULT_WON : number == 0 ? GW_RESULT_LOST : GW_RESULT_UNKNOWN;
}
