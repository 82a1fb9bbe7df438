#include "formats/findings/findings.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "cli/output.h"
#include "cli/progress.h"
#include "finding/escape.h"
#include "report/html.h"

int
gw_report_status (const GwReport *report)
{
  for (GwSeverity severity = report->fail_on; severity <= GW_SEVERITY_ERROR; severity++)
    if (report->counts[severity] > 0)
      return GW_EXIT_FINDINGS;
  return GW_EXIT_OK;
}

int
gw_output_html (const GwInvocation *invocation, const GwLibrary *library, const GwCodeFilter *filter)
{
  g_autoptr (GwReport) report = gw_report_new (library, filter, invocation->shard, invocation->n_shards);
  GwProgress progress = { 0 };
  GwRunOptions options = invocation->run;
  options.progress = &progress;
  GwProgressBar *bar = gw_progress_bar_new (_ ("Comparing the bots"), &progress);
  g_autoptr (GString) page = gw_report_html (report, library, &options);
  g_clear_pointer (&bar, gw_progress_bar_free);
  return gw_output (invocation, page, gw_report_status (report));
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
