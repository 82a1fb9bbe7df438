/* Findings as JSON. Keys may be added here, and never changed or removed. */
#include "formats/findings/findings.h"

void
gw_build_diagnostics (JsonBuilder *json, const char *path, const char *id, const GPtrArray *findings)
{
  for (guint i = 0; i < findings->len; i++) {
    const GwFinding *finding = findings->pdata[i];
    gw_build_object (json, NULL);
    gw_build_string (json, "code", gw_code_words[finding->code]);
    gw_build_string (json, "severity", gw_severity_words[finding->severity]);
    gw_build_string (json, "file", path);
    gw_build_string (json, "level", id);
    gw_build_int (json, "line", gw_finding_place (finding).line);
    gw_build_int (json, "column", gw_finding_place (finding).column);
    gw_build_cells (json, "cells", &finding->cells);
    gw_build_string (json, "message", finding->message);
    gw_build_string (json, "help", finding->help);
    json_builder_end_object (json);
  }
}

void
gw_build_report (const GwReport *report, JsonBuilder *json, GString *out)
{
  gw_build_int (json, "levels", report->levels);
  gw_build_int (json, "simulated", report->simulated);
  gw_build_int (json, "errors", report->counts[GW_SEVERITY_ERROR]);
  gw_build_int (json, "warnings", report->counts[GW_SEVERITY_WARNING]);
  gw_build_int (json, "notes", report->counts[GW_SEVERITY_NOTE]);
  gw_build_int (json, "ignored", report->ignored);
  gw_build_strings (json, "diagnostics", (const char *[]){ NULL });
  g_autoptr (JsonBuilder) entries = gw_build_entries_new ();
  for (guint i = 0; i < report->files->len; i++) {
    const GwReportedFile *file = gw_report_file (report, i);
    gw_build_diagnostics (entries, file->path, file->id, file->findings);
    gw_build_entries_flush (entries, 1, out);
  }
}
