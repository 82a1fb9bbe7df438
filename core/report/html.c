#include "report/html.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <math.h>

#include "finding/escape.h"
#include "finding/phrase.h"
#include "report/html-private.h"
#include "rulesets/registry.h"

GResource *gw_core_get_resource (void);

char *
gw_page_title (const GwReportedFile *file)
{
  const char *name = file->entry && file->entry->summary ? file->entry->summary->name : NULL;
  return gw_plain (name && name[0] ? name : file->id ? file->id : file->path);
}

static const GwFinding *
gravest_finding (const GwReportedFile *file)
{
  const GwFinding *gravest = NULL;
  for (guint i = 0; i < file->findings->len; i++) {
    const GwFinding *finding = file->findings->pdata[i];
    if (!gravest || finding->severity > gravest->severity)
      gravest = finding;
  }
  return gravest;
}

static void
write_off_band (GString *out, const GwReviewItem *item)
{
  const GwFigures *figures = item->entry->figures;
  GwAim aim = gw_entry_aim (item->entry);
  GwBudget fitting = gw_fitting_budget (figures, item->entry->shelf->settings, &aim);
  g_autofree char *off = gw_review_phrase (item), *budget = gw_phrase_budget (figures->budget);
  g_autofree char *better = fitting.amount > 0 ? gw_phrase_budget (fitting) : g_strdup ("–");

  if (aim.known)
    gw_append_markupf (out, "<td>%s <span class=\"dim\">%.0f–%.0f%%</span></td>", aim.name, 100 * aim.band.low,
                       100 * aim.band.high);
  else
    g_string_append (out, "<td>–</td>");
  gw_append_markupf (out, "<td>%.1f%%</td><td class=\"%s\">%s</td>", 100 * figures->pass_rate,
                     item->distance > 0 ? "easy" : "hard", off);
  gw_append_markupf (out, "<td>%s</td><td>%s</td>", budget, better);
}

/* item is NULL for a library file. */
static void
write_queue_row (GString *out, const GwReport *report, guint index, const GwReviewItem *item)
{
  const GwReportedFile *file = gw_report_file (report, index);
  const GwFinding *finding = gravest_finding (file);
  gboolean off_band = item && gw_review_is_measured (item);
  /* --select and --ignore may have hidden why it was queued. */
  if (!off_band && !finding)
    return;

  g_autofree char *title = gw_page_title (file);
  gw_append_markupf (out, "<tr><td><a href=\"#level-%u\">%s</a></td>", index, title);
  if (off_band) {
    write_off_band (out, item);
  } else {
    g_autofree char *message = gw_plain (finding->message);
    gw_append_markupf (out, "<td colspan=\"5\"><b class=\"%s\">%s</b> %s</td>", gw_severity_words[finding->severity],
                       gw_code_words[finding->code], message);
  }
  g_string_append (out, "</tr>\n");
}

static void
write_queue (const GwPage *page, const GwLibrary *library)
{
  static const char *const headings[]
      = { N_ ("Level"), N_ ("Rating"), N_ ("Bot’s pass rate"), N_ ("Off by"), N_ ("Budget"), N_ ("Would fit") };
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < page->report->files->len; i++) {
    const GwEntry *entry = gw_report_file (page->report, i)->entry;
    if (entry)
      g_hash_table_insert (places, (gpointer) entry, GUINT_TO_POINTER (i));
    else
      write_queue_row (rows, page->report, i, NULL);
  }
  g_autoptr (GArray) queue = gw_review_queue (library->entries);
  for (guint i = 0; i < queue->len; i++) {
    const GwReviewItem *item = &g_array_index (queue, GwReviewItem, i);
    write_queue_row (rows, page->report, GPOINTER_TO_UINT (g_hash_table_lookup (places, item->entry)), item);
  }

  const char *about = _ ("No level has an error or a warning, and none was measured outside the band of its rating.");
  if (rows->len > 0)
    about = _ ("Errors first, then levels by how far they are from the band of their rating, then warnings.");
  gw_append_markupf (page->out, "<h2 id=\"queue\">%s</h2>\n<p class=\"dim\">%s</p>\n", _ ("Review queue"), about);
  if (rows->len == 0)
    return;
  g_string_append (page->out, "<div class=\"panel queue\" tabindex=\"0\"><table>\n<tr>");
  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    gw_append_markupf (page->out, "<th>%s</th>", _ (headings[i]));
  g_string_append_printf (page->out, "</tr>\n%s</table></div>\n", rows->str);
}

static void
write_cards (const GwPage *page)
{
  const GwEntry *last = NULL;
  gw_append_markupf (page->out, "<h2 id=\"levels\">%s</h2>\n", _ ("Levels"));
  for (guint i = 0; i < page->report->files->len; i++) {
    const GwEntry *entry = gw_report_file (page->report, i)->entry;
    gboolean turns
        = entry && (last ? last->chapter != entry->chapter || last->shelf != entry->shelf : entry->chapter >= 0);
    if (turns) {
      const char *name = entry->chapter >= 0
                             ? g_array_index (entry->shelf->settings->chapters, GwChapter, entry->chapter).name
                             : _ ("In no chapter");
      g_string_append (page->out, "<h3 class=\"chapter\">");
      gw_append_markup (page->out, name ? name : _ ("Unnamed chapter"));
      g_string_append (page->out, "</h3>\n");
    }
    last = entry;
    gw_page_card (page, i);
  }
}

static void
measure_ladder (int index, gpointer data)
{
  const GwPage *page = data;
  const GwEntry *entry = gw_report_file (page->report, index)->entry;
  if (entry && !isnan (gw_entry_pass_rate (entry))) {
    g_autoptr (GwDocument) document = gw_document_parse (entry->text, entry->shelf->settings);
    g_autoptr (GwPlan) plan = gw_plan_new (document->level, &document->settings->catalog);
    gw_sketch_ladder (&page->ladders[index], plan, entry->figures,
                      &(GwBatchOptions){ .jobs = 1, .progress = page->options->progress });
  }
  gw_progress_count (page->options->progress);
}

GString *
gw_report_html (const GwReport *report, const GwLibrary *library, const GwRunOptions *options)
{
  g_autoptr (GwSpriteSheet) sheet = gw_sprite_sheet_new ();
  g_autoptr (GString) out = g_string_new (NULL);
  g_autofree GwLadder *ladders = g_new0 (GwLadder, report->files->len + 1);
  GwPage page = { options, report, sheet, out, ladders };
  gw_progress_begin (options->progress, (int) report->files->len);
  if (!gw_parallel_for ((int) report->files->len, options->jobs, measure_ladder, &page, options->progress))
    return NULL;

  const char *name = library->shelves->len == 1 ? ((const GwShelf *) library->shelves->pdata[0])->settings->name : NULL;
  g_autofree char *title = gw_plain (name && name[0] ? name : _ ("Level report"));
  g_autofree char *summary = gw_report_summary (report);
  g_autoptr (GBytes) style = g_resource_lookup_data (
      gw_core_get_resource (), "/io/github/gemwright/Gemwright/report.css", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  /* Translators: the code of your language, such as “de”. */
  gw_append_markupf (out,
                     "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                     "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
                     "style-src 'unsafe-inline'\">\n"
                     "<title>%s</title>\n",
                     C_ ("language", "en"), title);
  g_string_append_printf (out, "<style>\n%s</style>\n</head>\n<body>\n<main>\n",
                          (const char *) g_bytes_get_data (style, NULL));
  gw_append_markupf (out, "<h1>%s</h1>\n<p>%s</p>\n", title, summary);
  if (report->simulated > 0)
    gw_page_curve (&page);
  write_queue (&page, library);
  write_cards (&page);
  g_string_append (out, "<footer class=\"dim\">Gemwright " GW_VERSION "</footer>\n</main>\n");
  gw_sprite_sheet_write (sheet, out);
  g_string_append (out, "</body>\n</html>\n");
  return g_steal_pointer (&out);
}
