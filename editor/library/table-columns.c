#include "editor/library/table-columns.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/model/files/level-filter.h"
#include "editor/model/files/level-phrases.h"
#include "finding/phrase.h"

/* Puts what has no value last, and keeps the kinds of a two-part rank apart. */
#define FAR 1e9

static const GwSummary *
summary_of (GwLevelFile *file)
{
  return gw_level_file_get_entry (file)->summary;
}

static double
place_rank (GwWorkspace *workspace, GwLevelFile *file)
{
  return gw_workspace_get_position (workspace, file);
}

static char *
place_text (GwWorkspace *workspace, GwLevelFile *file)
{
  return g_strdup_printf ("%d", gw_workspace_get_position (workspace, file) + 1);
}

static char *
name_text (GwWorkspace *workspace, GwLevelFile *file)
{
  return g_strconcat (gw_level_file_get_title (file), gw_level_file_is_modified (file) ? " •" : "", NULL);
}

static char *
chapter_text (GwWorkspace *workspace, GwLevelFile *file)
{
  const GwEntry *entry = gw_level_file_get_entry (file);
  return g_strdup (entry->chapter >= 0 ? gw_chapter_title (entry->shelf, entry->chapter) : "");
}

static double
size_rank (GwWorkspace *workspace, GwLevelFile *file)
{
  return summary_of (file) != NULL ? summary_of (file)->width * summary_of (file)->height : FAR;
}

static char *
size_text (GwWorkspace *workspace, GwLevelFile *file)
{
  const GwSummary *summary = summary_of (file);
  return summary != NULL ? g_strdup_printf ("%d×%d", summary->width, summary->height) : g_strdup ("");
}

static double
budget_rank (GwWorkspace *workspace, GwLevelFile *file)
{
  const GwSummary *summary = summary_of (file);
  return summary != NULL ? summary->budget.amount + (summary->budget.unit == GW_BUDGET_MOVES ? 0 : FAR / 2) : FAR;
}

static char *
budget_text (GwWorkspace *workspace, GwLevelFile *file)
{
  return summary_of (file) != NULL ? gw_phrase_level_budget (summary_of (file)->budget) : g_strdup ("");
}

static double
rating_rank (GwWorkspace *workspace, GwLevelFile *file)
{
  return summary_of (file) != NULL && summary_of (file)->expected != GW_NO_RATING ? summary_of (file)->expected : FAR;
}

static char *
rating_text (GwWorkspace *workspace, GwLevelFile *file)
{
  return g_strdup (rating_rank (workspace, file) < FAR ? gw_phrase_rating (summary_of (file)->expected) : "");
}

static double
rate_rank (GwWorkspace *workspace, GwLevelFile *file)
{
  double rate = gw_entry_standing (gw_level_file_get_entry (file));
  return isnan (rate) ? FAR : rate;
}

static char *
rate_text (GwWorkspace *workspace, GwLevelFile *file)
{
  return gw_level_phrase_rate (file);
}

static const char *
rate_style (GwLevelFile *file)
{
  return gw_entry_off_band (gw_level_file_get_entry (file)) != 0 ? "warning" : NULL;
}

static double
need_rank (GwWorkspace *workspace, GwLevelFile *file)
{
  const GwFigures *figures = gw_level_file_get_entry (file)->figures;
  return figures != NULL && !isnan (gw_figures_need_ratio (figures)) ? gw_figures_need_ratio (figures) : FAR;
}

static char *
need_text (GwWorkspace *workspace, GwLevelFile *file)
{
  double ratio = need_rank (workspace, file);
  return ratio < FAR ? g_strdup_printf (ratio < 10 ? "%.2f×" : "%.0f×", ratio) : g_strdup ("");
}

static double
debuts_rank (GwWorkspace *workspace, GwLevelFile *file)
{
  return -gw_mechanics_count (gw_level_file_get_entry (file)->debuts);
}

static char *
debuts_text (GwWorkspace *workspace, GwLevelFile *file)
{
  return gw_level_phrase_debuts (file);
}

/* The worst first. */
static double
problems_rank (GwWorkspace *workspace, GwLevelFile *file)
{
  const GPtrArray *findings = gw_level_file_get_entry (file)->findings;
  return -FAR * gw_findings_count (findings, GW_SEVERITY_ERROR) - gw_findings_count (findings, GW_SEVERITY_WARNING);
}

static char *
problems_text (GwWorkspace *workspace, GwLevelFile *file)
{
  return gw_level_phrase_problems (file);
}

static const char *
problems_style (GwLevelFile *file)
{
  const GPtrArray *findings = gw_level_file_get_entry (file)->findings;
  if (gw_findings_count (findings, GW_SEVERITY_ERROR) > 0)
    return "error";
  return gw_findings_count (findings, GW_SEVERITY_WARNING) > 0 ? "warning" : "dim-label";
}

const GwTableColumn gw_table_columns[] = {
  /* Translators: the column of a level's place in the library. */
  { N_ ("No."), 4, TRUE, FALSE, place_text, place_rank },
  { N_ ("Level"), 16, FALSE, TRUE, name_text },
  { N_ ("Chapter"), 10, FALSE, FALSE, chapter_text, place_rank },
  { N_ ("Size"), 5, FALSE, FALSE, size_text, size_rank },
  { N_ ("Budget"), 13, FALSE, FALSE, budget_text, budget_rank },
  { N_ ("Expected"), 8, FALSE, FALSE, rating_text, rating_rank },
  { N_ ("Pass Rate"), 7, TRUE, FALSE, rate_text, rate_rank, rate_style },
  /* Translators: the moves that a level needs, over its budget. */
  { N_ ("Needs"), 5, TRUE, FALSE, need_text, need_rank },
  { N_ ("Debuts"), 10, FALSE, TRUE, debuts_text, debuts_rank },
  { N_ ("Problems"), 14, FALSE, TRUE, problems_text, problems_rank, problems_style },
  { NULL },
};

int
gw_table_column_compare (const GwTableColumn *column, GwWorkspace *workspace, GwLevelFile *one, GwLevelFile *other)
{
  if (column->rank == NULL)
    return gw_compare_naturally (gw_level_file_get_title (one), gw_level_file_get_title (other));
  double first = column->rank (workspace, one), second = column->rank (workspace, other);
  return (first > second) - (first < second);
}
