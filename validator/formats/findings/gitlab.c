/* Findings as a GitLab code quality report. */
#include "formats/findings/findings.h"

static void
build_issue (JsonBuilder *json, GHashTable *seen, const GwReportedFile *file, const GwFinding *finding)
{
  static const char *const severities[]
      = { [GW_SEVERITY_NOTE] = "info", [GW_SEVERITY_WARNING] = "minor", [GW_SEVERITY_ERROR] = "critical" };
  g_autofree char *text = gw_finding_full_text (finding);
  g_autofree char *fingerprint = gw_fingerprint (seen, file, finding);
  g_autofree char *path = gw_forge_path (file->path);

  gw_build_object (json, NULL);
  gw_build_string (json, "description", text);
  gw_build_string (json, "check_name", gw_code_words[finding->code]);
  gw_build_string (json, "fingerprint", fingerprint);
  gw_build_string (json, "severity", severities[finding->severity]);
  gw_build_object (json, "location");
  gw_build_string (json, "path", path);
  gw_build_object (json, "lines");
  gw_build_int (json, "begin", gw_finding_place (finding).line);
  json_builder_end_object (json);
  json_builder_end_object (json);
  json_builder_end_object (json);
}

void
gw_write_gitlab (const GwReport *report, GString *out)
{
  g_autoptr (GHashTable) seen = gw_fingerprints_new ();
  g_autoptr (JsonBuilder) json = gw_build_entries_new ();
  for (guint i = 0; i < report->files->len; i++) {
    const GwReportedFile *file = gw_report_file (report, i);
    for (guint j = 0; j < file->findings->len; j++)
      build_issue (json, seen, file, file->findings->pdata[j]);
    gw_build_entries_flush (json, 0, out);
  }
  gw_build_write_around (json_builder_end_array (json), NULL, out);
}
