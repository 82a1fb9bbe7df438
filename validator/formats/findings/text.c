/* Findings as a compiler shows them: the message, the lines concerned with their tokens underlined, and the mend. */
#include <glib/gi18n.h>
#include <stdio.h>

#include "finding/escape.h"
#include "formats/findings/findings.h"

enum {
  MOST_LINES = 8,
  MOST_CHARACTERS = 160, /* of one line; a file from a script may have only one */
  CONTEXT = 40
};

/* Moves on from the start of a line by a number of lines. NULL past the end. */
static const char *
skip_lines (const char *text, int count)
{
  for (; text && count > 0; count--) {
    text = strchr (text, '\n');
    text = text ? text + 1 : NULL;
  }
  return text;
}

static gboolean
is_marked (const GwMark *marks, guint count, int column)
{
  for (guint i = 0; i < count; i++)
    if (column >= marks[i].column && column < marks[i].column + MAX (marks[i].length, 1))
      return TRUE;
  return FALSE;
}

/* The marks all lie on this line. */
static void
write_line (GwTerminal *terminal, int gutter, const char *line, const GwMark *marks, guint count, GwStyle style)
{
  int first = marks[0].column > MOST_CHARACTERS - CONTEXT ? marks[0].column - CONTEXT : 1;
  g_autoptr (GString) shown = g_string_new (first > 1 ? "…" : "");
  g_autoptr (GString) carets = g_string_new (first > 1 ? " " : "");
  const char *end = line + strcspn (line, "\r\n"), *at = line;
  int column = 1;
  for (; at < end && column < first + MOST_CHARACTERS; at = g_utf8_next_char (at), column++) {
    if (column < first)
      continue;
    char character[8] = { 0 };
    g_utf8_strncpy (character, at, 1);
    gsize before = shown->len;
    gw_append_plain (shown, *at == '\t' ? "    " : character);
    for (int width = gw_terminal_width (shown->str + before); width > 0; width--)
      g_string_append_c (carets, is_marked (marks, count, column) ? '^' : ' ');
  }
  if (at < end)
    g_string_append (shown, "…");
  else if (!strchr (carets->str, '^'))
    g_string_append_c (carets, '^');

  gw_terminal_put (terminal, GW_STYLE_GUTTER, "%*d |", gutter, marks[0].line);
  gw_terminal_line (terminal, GW_STYLE_PLAIN, " %s", shown->str);
  gw_terminal_put (terminal, GW_STYLE_GUTTER, "%*s |", gutter, "");
  gw_terminal_line (terminal, style, " %s", g_strchomp (carets->str));
}

static void
write_lines (GwTerminal *terminal, int gutter, const char *text, const GwFinding *finding)
{
  const GwMark *marks = &g_array_index (finding->marks, GwMark, 0);
  guint count = finding->marks->len, next = 0;
  int line = 1;
  gw_terminal_line (terminal, GW_STYLE_GUTTER, "%*s |", gutter, "");
  for (int shown = 0; next < count && shown < MOST_LINES; shown++) {
    guint first = next;
    while (next < count && marks[next].line == marks[first].line)
      next++;
    text = skip_lines (text, marks[first].line - line);
    line = marks[first].line;
    if (!text)
      return;
    write_line (terminal, gutter, text, marks + first, next - first, gw_severity_style (finding->severity));
  }
  if (next < count)
    gw_terminal_line (terminal, GW_STYLE_GUTTER, "%*s ⋮", gutter, "");
}

void
gw_write_finding (GwTerminal *terminal, const char *path, const char *text, const GwFinding *finding)
{
  GwMark place = gw_finding_place (finding);
  int gutter = snprintf (NULL, 0, "%d", g_array_index (finding->marks, GwMark, finding->marks->len - 1).line);

  gw_terminal_put (terminal, gw_severity_style (finding->severity), "%s[%s]", gw_severity_label (finding->severity),
                   gw_code_words[finding->code]);
  gw_terminal_line (terminal, GW_STYLE_STRONG, ": %s", finding->message);
  gw_terminal_put (terminal, GW_STYLE_GUTTER, "%*s-->", gutter, "");
  gw_terminal_line (terminal, GW_STYLE_PLAIN, " %s:%d:%d", path, place.line, place.column);
  if (text && text[0])
    write_lines (terminal, gutter, text, finding);
  gw_terminal_put (terminal, GW_STYLE_GUTTER, "%*s =", gutter, "");
  gw_terminal_put (terminal, GW_STYLE_STRONG, " %s:", _ ("help"));
  gw_terminal_line (terminal, GW_STYLE_PLAIN, " %s", finding->help);
  gw_terminal_newline (terminal);
}

void
gw_print_errors (const GwInvocation *invocation, const char *path, const char *text, const GPtrArray *findings)
{
  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (invocation->color_errors);
  for (guint i = 0; i < findings->len; i++) {
    const GwFinding *finding = findings->pdata[i];
    /* A draft's errors are warnings, and still the reason why it cannot be used. */
    if (finding->severity == GW_SEVERITY_ERROR || gw_code_default_severity (finding->code) == GW_SEVERITY_ERROR)
      gw_write_finding (&terminal, path, text, finding);
  }
  fputs (terminal.text->str, stderr);
}

void
gw_write_text (const GwReport *report, GwTerminal *terminal)
{
  const GwFinding *gravest = NULL;
  for (guint i = 0; i < report->files->len; i++) {
    const GwReportedFile *file = gw_report_file (report, i);
    for (guint j = 0; j < file->findings->len; j++) {
      const GwFinding *finding = file->findings->pdata[j];
      gw_write_finding (terminal, file->path, file->text, finding);
      if (!gravest || finding->severity > gravest->severity)
        gravest = finding;
    }
  }

  g_autofree char *summary = gw_report_summary (report);
  gw_terminal_line (terminal, gravest ? gw_severity_style (gravest->severity) : GW_STYLE_GOOD, "%s", summary);
  if (gravest)
    gw_terminal_line (terminal, GW_STYLE_DIM, _ ("For more about a check, run “gemwright explain %s”."),
                      gw_code_words[gravest->code]);
}
