#include "formats/findings/findings.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "cli/escape.h"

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
gw_report_new (const GwInvocation *invocation, const GwLibrary *library, const GwCodeFilter *filter)
{
  GwReport *report = g_new0 (GwReport, 1);
  report->fail_on = filter->fail_on;
  report->files = g_array_new (FALSE, FALSE, sizeof (GwReportedFile));
  g_array_set_clear_func (report->files, clear_file);

  for (guint i = 0; i < library->shelves->len && gw_invocation_owns (invocation, 0); i++) {
    const GwShelf *shelf = library->shelves->pdata[i];
    const GwSettings *settings = shelf->settings;
    add_file (
        report,
        (GwReportedFile){ settings->path ? settings->path : shelf->folder, settings->text, .root = settings->root },
        shelf->findings, filter);
  }
  for (guint i = 0; i < library->entries->len; i++) {
    const GwEntry *entry = library->entries->pdata[i];
    if (!gw_invocation_owns (invocation, i))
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

int
gw_report_status (const GwReport *report)
{
  for (GwSeverity severity = report->fail_on; severity <= GW_SEVERITY_ERROR; severity++)
    if (report->counts[severity] > 0)
      return GW_EXIT_FINDINGS;
  return GW_EXIT_OK;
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

char *
gw_forge_path (const char *path)
{
  g_autofree char *here = g_get_current_dir ();
  g_autofree char *whole = g_canonicalize_filename (path, here);
  gsize length = strlen (here);
  return g_strdup (g_str_has_prefix (whole, here) && whole[length] == G_DIR_SEPARATOR ? whole + length + 1 : path);
}

char *
gw_finding_full_text (const GwFinding *finding)
{
  GString *text = g_string_new (NULL);
  gw_append_plain (text, finding->message);
  g_string_append_printf (text, "\n%s: ", _ ("help"));
  gw_append_plain (text, finding->help);
  return g_string_free (text, FALSE);
}

GHashTable *
gw_fingerprints_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

/* A library file's lists are long, and a number in a pointer would change whenever an entry is added above. */
static char *
name_value (const GwReportedFile *file, const GwFinding *finding)
{
  const GwJson *node = finding->pointer ? gw_json_find (file->root, finding->pointer) : NULL;
  if (!node || node == file->root)
    return g_strdup (finding->pointer);
  g_autofree char *value = gw_json_format_inline (node);
  return g_strconcat (node->key ? node->key : "", "\n", value, NULL);
}

char *
gw_fingerprint (GHashTable *seen, const GwReportedFile *file, const GwFinding *finding)
{
  g_autofree char *path = gw_forge_path (file->path), *value = name_value (file, finding);
  char *key = g_strjoin ("\n", gw_code_words[finding->code], file->id ? file->id : path, value, NULL);
  int earlier = GPOINTER_TO_INT (g_hash_table_lookup (seen, key));
  g_autofree char *numbered = g_strdup_printf ("%s\n%d", key, earlier);
  g_hash_table_replace (seen, key, GINT_TO_POINTER (earlier + 1));
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, numbered, -1);
}
