#include "report/html.h"

#include <glib/gi18n.h>
#include <math.h>

#include "finding/phrase.h"
#include "report/escape.h"
#include "report/html-private.h"
#include "support/output.h"
#include "support/resource.h"

char *
gw_page_title (const GwReportedFile *file)
{
  const char *name = file->entry && file->entry->summary ? file->entry->summary->name : NULL;
  return gw_plain (name && name[0] ? name : file->id ? file->id : file->path);
}

gboolean
gw_entry_band (const GwEntry *entry, GwBand *band)
{
  if (!entry->summary || entry->summary->expected == GW_NO_RATING)
    return FALSE;
  *band = entry->shelf->settings->bands[entry->summary->expected];
  return TRUE;
}

double
gw_entry_distance (const GwEntry *entry)
{
  GwBand band;
  return entry && entry->figures && gw_entry_band (entry, &band) ? gw_band_distance (band, entry->figures->pass_rate)
                                                                 : 0;
}

/* Errors come before any distance from a band. */
static double
urgency (const GwReportedFile *file)
{
  return gw_findings_count (file->findings, GW_SEVERITY_ERROR) > 0 ? 2 : fabs (gw_entry_distance (file->entry));
}

static int
compare_urgency (gconstpointer one, gconstpointer other, gpointer report)
{
  double first = urgency (gw_report_file (report, *(const guint *) one)),
         second = urgency (gw_report_file (report, *(const guint *) other));
  return (first < second) - (first > second);
}

static const GwFinding *
first_error (const GwReportedFile *file)
{
  for (guint i = 0; i < file->findings->len; i++)
    if (((const GwFinding *) file->findings->pdata[i])->severity == GW_SEVERITY_ERROR)
      return file->findings->pdata[i];
  return NULL;
}

static void
write_queue_row (const GwPage *page, guint index)
{
  const GwReportedFile *file = gw_report_file (page->report, index);
  const GwFinding *error = first_error (file);
  g_autofree char *title = gw_page_title (file);
  gw_append_markupf (page->out, "<tr><td><a href=\"#level-%u\">%s</a></td>", index, title);
  if (error) {
    g_autofree char *message = gw_plain (error->message);
    gw_append_markupf (page->out, "<td colspan=\"5\"><b class=\"error\">%s</b> %s</td></tr>\n",
                       gw_code_words[error->code], message);
    return;
  }

  const GwFigures *figures = file->entry->figures;
  GwBand band = file->entry->shelf->settings->bands[file->entry->summary->expected];
  double distance = gw_entry_distance (file->entry);
  GwBudget fitting = { figures->budget.unit, gw_figures_budget_for (figures, band) };
  gboolean fits = fitting.amount > 0 && gw_band_distance (band, gw_figures_pass_rate_at (figures, fitting.amount)) == 0;
  g_autofree char *off
      = g_strdup_printf (distance < 0 ? _("%.1f points too hard") : _("%.1f points too easy"), 100 * fabs (distance));
  g_autofree char *budget = gw_phrase_budget (figures->budget),
                  *better = fits ? gw_phrase_budget (fitting) : g_strdup ("–");
  gw_append_markupf (page->out,
                     "<td>%s <span class=\"dim\">%.0f–%.0f%%</span></td><td>%.1f%%</td><td "
                     "class=\"%s\">%s</td><td>%s</td><td>%s</td></tr>\n",
                     gw_phrase_rating (file->entry->summary->expected), 100 * band.low, 100 * band.high,
                     100 * figures->pass_rate, distance < 0 ? "hard" : "easy", off, budget, better);
}

static void
write_queue (const GwPage *page)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0; i < page->report->files->len; i++)
    if (urgency (gw_report_file (page->report, i)) > 0)
      g_array_append_val (queue, i);
  g_array_sort_with_data (queue, compare_urgency, (gpointer) page->report);

  gw_append_markupf (page->out, "<h2 id=\"queue\">%s</h2>\n<p class=\"dim\">%s</p>\n",
                     _("Review queue"), queue->len > 0
                        ? _("Errors first, then levels by how far they are from the band of their rating.")
                        : _("No level has an error, and none was measured outside the band of its rating."));
  if (queue->len == 0)
    return;
  gw_append_markupf (
      page->out,
      "<div class=\"panel queue\" "
      "tabindex=\"0\"><table>\n<tr><th>%s</th><th>%s</th><th>%s</th><th>%s</th><th>%s</th><th>%s</th></tr>\n",
      _("Level"), _("Rating"), _("Bot’s pass rate"), _("Off by"), _("Budget"), _("Would fit"));
  for (guint i = 0; i < queue->len; i++)
    write_queue_row (page, g_array_index (queue, guint, i));
  g_string_append (page->out, "</table></div>\n");
}

static void
write_cards (const GwPage *page)
{
  const GwEntry *last = NULL;
  gw_append_markupf (page->out, "<h2 id=\"levels\">%s</h2>\n", _("Levels"));
  for (guint i = 0; i < page->report->files->len; i++) {
    const GwEntry *entry = gw_report_file (page->report, i)->entry;
    gboolean turns
        = entry && (last ? last->chapter != entry->chapter || last->shelf != entry->shelf : entry->chapter >= 0);
    if (turns) {
      const char *name = entry->chapter >= 0
                             ? g_array_index (entry->shelf->settings->chapters, GwChapter, entry->chapter).name
                             : _("In no chapter");
      g_string_append (page->out, "<h3 class=\"chapter\">");
      gw_append_markup (page->out, name ? name : _("Unnamed chapter"));
      g_string_append (page->out, "</h3>\n");
    }
    last = entry;
    gw_page_card (page, i);
  }
}

int
gw_output_html (const GwCall *call, const GwLibrary *library, const GwSelection *selection)
{
  g_autoptr (GwReport) report = gw_report_new (call, library, selection);
  g_autoptr (GwSheet) sheet = gw_sheet_new ();
  g_autoptr (GString) out = g_string_new (NULL);
  GwPage page = { call, report, sheet, out };
  const char *name = library->shelves->len == 1 ? ((const GwShelf *) library->shelves->pdata[0])->settings->name : NULL;
  g_autofree char *title = gw_plain (name && name[0] ? name : _("Level report"));
  g_autofree char *summary = gw_report_summary (report), *style = gw_resource_text ("report.css");

  /* Translators: the code of your language, such as “de”. */
  gw_append_markupf (out,
                     "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                     "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
                     "style-src 'unsafe-inline'\">\n"
                     "<title>%s</title>\n",
                     C_("language", "en"), title);
  g_string_append_printf (out, "<style>\n%s</style>\n</head>\n<body>\n<main>\n", style);
  gw_append_markupf (out, "<h1>%s</h1>\n<p>%s</p>\n", title, summary);
  if (report->simulated > 0)
    gw_page_curve (&page);
  write_queue (&page);
  write_cards (&page);
  g_string_append (out, "<footer class=\"dim\">Gemwright " GW_VERSION "</footer>\n</main>\n");
  gw_sheet_write (sheet, out);
  g_string_append (out, "</body>\n</html>\n");
  return gw_output (call, out, gw_report_status (report));
}
