/* Findings as GitHub Actions workflow commands, which become annotations. */
#include "finding/escape.h"
#include "formats/findings/findings.h"

static void
append_escaped (GString *out, const char *text, const char *reserved)
{
  for (; *text; text++) {
    if (strchr (reserved, *text))
      g_string_append_printf (out, "%%%02X", (unsigned) *text);
    else
      g_string_append_c (out, *text);
  }
}

static void
write_annotation (GString *out, const char *path, const GwFinding *finding)
{
  static const char *const commands[]
      = { [GW_SEVERITY_NOTE] = "notice", [GW_SEVERITY_WARNING] = "warning", [GW_SEVERITY_ERROR] = "error" };
  GwMark place = gw_finding_place (finding);
  g_autofree char *text = gw_finding_full_text (finding);

  g_string_append_printf (out, "::%s title=Gemwright (%s),file=", commands[finding->severity],
                          gw_code_words[finding->code]);
  append_escaped (out, path, "%:,");
  g_string_append_printf (out, ",line=%d,endLine=%d,col=%d,endColumn=%d::", place.line, place.line, place.column,
                          place.column + MAX (place.length, 1) - 1);
  /* The log shows only the message, so it carries the place too. */
  append_escaped (out, path, "%");
  g_string_append_printf (out, ":%d:%d: ", place.line, place.column);
  append_escaped (out, text, "%\n");
  g_string_append_c (out, '\n');
}

static void
write_annotations (const GwReport *report, gboolean changed, GwSeverity severity, GString *out)
{
  for (guint i = 0; i < report->files->len; i++) {
    const GwReportedFile *file = gw_report_file (report, i);
    for (guint j = 0; (file->entry && file->entry->changed) == changed && j < file->findings->len; j++) {
      const GwFinding *finding = file->findings->pdata[j];
      if (finding->severity != severity)
        continue;
      g_autofree char *relative = gw_forge_path (file->path);
      g_autofree char *path = gw_plain (relative);
      write_annotation (out, path, finding);
    }
  }
}

void
gw_write_github (const GwReport *report, GString *out)
{
  /* GitHub keeps only the first ten of each severity, so the levels that changed go first. */
  for (int changed = TRUE; changed >= FALSE; changed--)
    for (GwSeverity severity = GW_SEVERITY_ERROR; severity > GW_SEVERITY_OFF; severity--)
      write_annotations (report, changed, severity, out);
  g_autofree char *summary = gw_report_summary (report);
  g_string_append_printf (out, "%s\n", summary);
}
