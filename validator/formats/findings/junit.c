/* Findings as JUnit XML: one test case for each level, which fails on what --fail-on counts. */
#include "finding/escape.h"
#include "formats/findings/findings.h"

static const GwFinding *
first_failure (const GwReport *report, const GwReportedFile *file)
{
  for (guint i = 0; i < file->findings->len; i++) {
    const GwFinding *finding = file->findings->pdata[i];
    if (finding->severity >= report->fail_on)
      return finding;
  }
  return NULL;
}

static void
write_case (GString *out, const GwReportedFile *file, const GwFinding *failure)
{
  g_autofree char *relative = gw_forge_path (file->path);
  g_autofree char *path = gw_plain (relative);
  gw_append_markupf (out, "    <testcase name=\"%s\" classname=\"%s\" file=\"%s\">\n", file->id ? file->id : path, path,
                     path);

  g_auto (GwTerminal) details = GW_TERMINAL_INIT (FALSE);
  for (guint i = 0; i < file->findings->len; i++)
    gw_write_finding (&details, relative, file->text, file->findings->pdata[i]);
  if (failure) {
    g_autofree char *message = gw_plain (failure->message);
    gw_append_markupf (out, "      <failure type=\"%s\" message=\"%s\">%s</failure>\n", gw_code_words[failure->code],
                       message, details.text->str);
  } else if (file->findings->len > 0) {
    gw_append_markupf (out, "      <system-out>%s</system-out>\n", details.text->str);
  }
  g_string_append (out, "    </testcase>\n");
}

void
gw_write_junit (const GwReport *report, GString *out)
{
  g_autoptr (GString) cases = g_string_new (NULL);
  int failures = 0;
  for (guint i = 0; i < report->files->len; i++) {
    const GwFinding *failure = first_failure (report, gw_report_file (report, i));
    write_case (cases, gw_report_file (report, i), failure);
    failures += failure != NULL;
  }

  g_autofree char *totals
      = g_strdup_printf ("name=\"gemwright\" tests=\"%u\" failures=\"%d\" errors=\"0\"", report->files->len, failures);
  g_string_append_printf (out,
                          "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                          "<testsuites %s>\n  <testsuite %s skipped=\"0\">\n%s  </testsuite>\n</testsuites>\n",
                          totals, totals, cases->str);
}
