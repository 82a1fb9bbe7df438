#include "finding/finding.h"

#include <glib/gi18n-lib.h>

GPtrArray *
gw_findings_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) gw_finding_free);
}

GwFinding *
gw_findings_add_valist (GPtrArray *findings, GwCode code, GwMark mark, const char *format, va_list arguments)
{
  GwFinding *finding = g_new0 (GwFinding, 1);
  finding->code = code;
  finding->severity = gw_code_default_severity (code);
  finding->message = g_strdup_vprintf (format, arguments);
  finding->marks = g_array_new (FALSE, FALSE, sizeof (GwMark));
  if (mark.line == 0)
    mark = GW_MARK_START;
  g_array_append_val (finding->marks, mark);
  g_ptr_array_add (findings, finding);
  return finding;
}

GwFinding *
gw_findings_add (GPtrArray *findings, GwCode code, GwMark mark, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  GwFinding *finding = gw_findings_add_valist (findings, code, mark, format, arguments);
  va_end (arguments);
  return finding;
}

void
gw_finding_set_help (GwFinding *finding, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_free (finding->help);
  finding->help = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

void
gw_finding_suggest (GwFinding *finding, const char *word)
{
  finding->suggestion = g_strdup (word);
  gw_finding_set_help (finding, _ ("did you mean “%s”?"), word);
}

GwFinding *
gw_finding_copy (const GwFinding *finding)
{
  GwFinding *copy = g_memdup2 (finding, sizeof *finding);
  copy->message = g_strdup (finding->message);
  copy->help = g_strdup (finding->help);
  copy->marks = g_array_copy (finding->marks);
  copy->pointer = g_strdup (finding->pointer);
  copy->suggestion = g_strdup (finding->suggestion);
  return copy;
}

void
gw_finding_free (GwFinding *finding)
{
  if (finding == NULL)
    return;
  g_free (finding->message);
  g_free (finding->help);
  g_array_unref (finding->marks);
  g_free (finding->pointer);
  g_free (finding->suggestion);
  g_free (finding);
}

void
gw_findings_append_copies (GPtrArray *findings, const GPtrArray *more)
{
  for (guint i = 0; i < more->len; i++)
    g_ptr_array_add (findings, gw_finding_copy (more->pdata[i]));
}

static int
compare_findings (gconstpointer one, gconstpointer other)
{
  const GwFinding *a = *(GwFinding *const *) one, *b = *(GwFinding *const *) other;
  GwMark here = gw_finding_place (a), there = gw_finding_place (b);
  if (here.line != there.line)
    return here.line - there.line;
  return here.column != there.column ? here.column - there.column : (int) a->code - (int) b->code;
}

void
gw_findings_sort (GPtrArray *findings)
{
  g_ptr_array_sort (findings, compare_findings);
}

int
gw_findings_count (const GPtrArray *findings, GwSeverity severity)
{
  int count = 0;
  for (guint i = 0; i < findings->len; i++)
    count += ((GwFinding *) findings->pdata[i])->severity == severity;
  return count;
}

GwFinding *
gw_findings_find (const GPtrArray *findings, GwCode code)
{
  for (guint i = 0; i < findings->len; i++)
    if (((GwFinding *) findings->pdata[i])->code == code)
      return findings->pdata[i];
  return NULL;
}
