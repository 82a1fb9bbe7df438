#include "editor/model/files/level-phrases.h"

#include <glib/gi18n.h>

#include "editor/model/files/level-filter.h"
#include "finding/phrase.h"
#include "library/players.h"

/* Takes the part. */
static void
join (GString *text, const char *separator, char *part)
{
  if (*part != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", part);
  g_free (part);
}

char *
gw_level_phrase_plan (GwLevelFile *file)
{
  const GwSummary *summary = gw_level_file_get_entry (file)->summary;
  if (summary == NULL)
    return g_strdup (gw_level_file_is_read (file) ? _ ("Cannot be read") : "");
  GString *text = g_string_new (NULL);
  join (text, "", gw_phrase_level_budget (summary->budget));
  if (summary->expected != GW_NO_RATING)
    join (text, " · ", g_strdup (gw_phrase_rating (summary->expected)));
  return g_string_free (text, FALSE);
}

char *
gw_level_phrase_tag (GwLevelFile *file)
{
  const GwEntry *entry = gw_level_file_get_entry (file);
  GString *text = g_string_new (gw_entry_is_variant (entry) ? entry->summary->variant.name : "");
  if (entry->summary != NULL && entry->summary->draft)
    join (text, " · ", g_strdup (_ ("Draft")));
  return g_string_free (text, FALSE);
}

char *
gw_level_phrase_rate (GwLevelFile *file)
{
  const GwEntry *entry = gw_level_file_get_entry (file);
  if (isnan (gw_entry_pass_rate (entry)))
    return g_strdup ("");
  g_autofree char *percent = gw_phrase_short_percent (entry->figures->pass_rate);
  double distance = gw_entry_off_band (entry);
  gboolean has_sign = distance != 0 && (*percent == '<' || *percent == '>');
  return g_strconcat (distance > 0 ? "↑" : distance < 0 ? "↓" : "", has_sign ? " " : "", percent, NULL);
}

char *
gw_level_phrase_problems (GwLevelFile *file)
{
  const GPtrArray *findings = gw_level_file_get_entry (file)->findings;
  int errors = gw_findings_count (findings, GW_SEVERITY_ERROR),
      warnings = gw_findings_count (findings, GW_SEVERITY_WARNING);
  GString *text = g_string_new (NULL);
  if (errors > 0)
    join (text, "", g_strdup_printf (ngettext ("%d error", "%d errors", errors), errors));
  if (warnings > 0)
    join (text, ", ", g_strdup_printf (ngettext ("%d warning", "%d warnings", warnings), warnings));
  if (text->len == 0 && !gw_level_file_is_checked (file))
    g_string_append (text, _ ("Not checked yet"));
  return g_string_free (text, FALSE);
}

char *
gw_level_phrase_debuts (GwLevelFile *file)
{
  const GwEntry *entry = gw_level_file_get_entry (file);
  return gw_mechanics_phrase (entry->debuts, &entry->shelf->settings->catalog);
}

char *
gw_level_phrase_review (GwLevelFile *file)
{
  g_autoptr (GPtrArray) alone = g_ptr_array_new ();
  g_ptr_array_add (alone, gw_level_file_get_entry (file));
  g_autoptr (GArray) queue = gw_review_queue (alone);
  return queue->len > 0 ? gw_review_phrase (&g_array_index (queue, GwReviewItem, 0)) : g_strdup ("");
}

static char *
describe_rate (const GwEntry *entry)
{
  GwBand band;
  int moves = (int) entry->figures->moves.median;
  if (entry->figures->endless)
    return g_strdup_printf (ngettext ("Lasts %d move", "Lasts %d moves", moves), moves);
  g_autofree char *rate = gw_phrase_percent (entry->figures->pass_rate);
  if (!gw_entry_band (entry, &band))
    return g_strdup_printf (_ ("Pass rate %s"), rate);
  g_autofree char *low = gw_phrase_percent (band.low), *high = gw_phrase_percent (band.high);
  return g_strdup_printf (_ ("Pass rate %1$s, expected %2$s to %3$s"), rate, low, high);
}

/* `format` takes the percentage. */
static void
join_rate (GString *text, const char *format, double rate)
{
  g_autofree char *percent = isnan (rate) ? NULL : gw_phrase_percent (rate);
  if (percent != NULL)
    join (text, "\n", g_strdup_printf (format, percent));
}

char *
gw_level_phrase_prediction (GwLevelFile *file, double predicted)
{
  GwPredictor predictor = gw_players_predictor (gw_level_file_get_entry (file)->shelf->players);
  if (isnan (predicted))
    return NULL;
  g_autofree char *percent = gw_phrase_short_percent (predicted);
  GwBand interval = gw_prediction_interval (&predictor, predicted);
  return g_strdup_printf (_ ("Predicted for players: %s (%.0f–%.0f%%)"), percent, 100 * interval.low,
                          100 * interval.high);
}

static void
describe_players (GString *text, const GwEntry *entry)
{
  const GwPlayerFigures *players = gw_entry_players (entry);
  if (players == NULL)
    return;
  join_rate (text, _ ("Players win %s of attempts"), gw_players_pass_rate (players));
  join_rate (text, _ ("Players win %s of first attempts"), gw_players_first_pass_rate (players));
  if (!isnan (players->moves_left))
    join (text, "\n", g_strdup_printf (_ ("Players’ moves left in a win: %.1f"), players->moves_left));
  join_rate (text, _ ("Players quit %s of attempts"), gw_players_quit_rate (players));
  if (!isnan (players->quit_move))
    join (text, "\n", g_strdup_printf (_ ("Half of those quit by move %.0f"), players->quit_move));
}

char *
gw_level_describe (GwLevelFile *file)
{
  const GwEntry *entry = gw_level_file_get_entry (file);
  GString *text = g_string_new (NULL);
  join (text, "", gw_level_phrase_plan (file));
  if (entry->summary != NULL && entry->summary->draft)
    join (text, "\n", g_strdup (_ ("A draft, which exports leave out")));
  if (entry->figures != NULL)
    join (text, "\n", describe_rate (entry));
  if (entry->figures != NULL && !isnan (gw_figures_need_ratio (entry->figures)))
    join (text, "\n",
          g_strdup_printf (_ ("Needs %.2f× its budget to win half the time"), gw_figures_need_ratio (entry->figures)));
  if (!isnan (gw_entry_predict (entry)))
    join (text, "\n", gw_level_phrase_prediction (file, gw_entry_predict (entry)));
  describe_players (text, entry);
  if (gw_mechanics_count (entry->debuts) > 0) {
    g_autofree char *debuts = gw_level_phrase_debuts (file);
    join (text, "\n", g_strdup_printf (_ ("New here: %s"), debuts));
  }
  join (text, "\n", gw_level_phrase_problems (file));
  if (gw_level_file_is_modified (file))
    join (text, "\n", g_strdup (_ ("Unsaved")));
  return g_string_free (text, FALSE);
}
