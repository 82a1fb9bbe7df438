#include "report/report.h"

#include <glib/gi18n.h>

static void
clear_file (gpointer data)
{
  GwReportedFile *file = data;
  g_ptr_array_unref (file->findings);
}

static void
add_file (GwReport *report, GwReportedFile file, const GPtrArray *findings, const GwCodeFilter *filter)
{
  file.findings = g_ptr_array_new ();
  for (guint i = 0; i < findings->len; i++) {
    GwFinding *finding = findings->pdata[i];
    if (!filter->hidden[finding->code]) {
      g_ptr_array_add (file.findings, finding);
      report->counts[finding->severity]++;
    }
  }
  if (file.entry || file.findings->len > 0)
    g_array_append_val (report->files, file);
  else
    clear_file (&file);
}

GwReport *
gw_report_new (const GwLibrary *library, const GwCodeFilter *filter, int shard, int n_shards)
{
  GwReport *report = g_new0 (GwReport, 1);
  report->fail_on = filter->fail_on;
  report->files = g_array_new (FALSE, FALSE, sizeof (GwReportedFile));
  g_array_set_clear_func (report->files, clear_file);

  for (guint i = 0; i < library->shelves->len && gw_shard_owns (shard, n_shards, 0); i++) {
    const GwShelf *shelf = library->shelves->pdata[i];
    const GwSettings *settings = shelf->settings;
    add_file (
        report,
        (GwReportedFile){ settings->path ? settings->path : shelf->folder, settings->text, .root = settings->root },
        shelf->findings, filter);
  }
  for (guint i = 0; i < library->entries->len; i++) {
    const GwEntry *entry = library->entries->pdata[i];
    if (!gw_shard_owns (shard, n_shards, i))
      continue;
    add_file (report, (GwReportedFile){ entry->path, entry->text, entry->id, entry }, entry->findings, filter);
    report->levels++;
    report->simulated += entry->figures != NULL;
    report->ignored += (int) entry->ignored->len;
  }
  return report;
}

void
gw_report_free (GwReport *report)
{
  g_array_unref (report->files);
  g_free (report);
}

static void
add_count (GString *list, const char *format, int count)
{
  if (count == 0)
    return;
  if (list->len > 0)
    g_string_append (list, ", ");
  g_string_append_printf (list, format, count);
}

char *
gw_report_summary (const GwReport *report)
{
  int errors = report->counts[GW_SEVERITY_ERROR], warnings = report->counts[GW_SEVERITY_WARNING];
  int notes = report->counts[GW_SEVERITY_NOTE], levels = report->levels;
  g_autoptr (GString) list = g_string_new (errors + warnings + notes == 0 ? _ ("no findings") : "");
  add_count (list, ngettext ("%d error", "%d errors", errors), errors);
  add_count (list, ngettext ("%d warning", "%d warnings", warnings), warnings);
  add_count (list, ngettext ("%d note", "%d notes", notes), notes);
  add_count (list, ngettext ("%d ignored", "%d ignored", report->ignored), report->ignored);

  if (report->simulated == levels)
    return g_strdup_printf (ngettext ("Checked %d level: %s.", "Checked %d levels: %s.", levels), levels, list->str);
  if (report->simulated == 0)
    return g_strdup_printf (
        ngettext ("Checked %d level without simulation: %s.", "Checked %d levels without simulation: %s.", levels),
        levels, list->str);
  return g_strdup_printf (
      ngettext ("Checked %d level and simulated %d: %s.", "Checked %d levels and simulated %d: %s.", levels), levels,
      report->simulated, list->str);
}

const char *
gw_severity_label (GwSeverity severity)
{
  static const char *const labels[] = { N_ ("off"), N_ ("note"), N_ ("warning"), N_ ("error") };
  return _ (labels[severity]);
}
