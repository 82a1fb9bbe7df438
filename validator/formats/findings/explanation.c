#include "formats/findings/explanation.h"

#include <glib/gi18n.h>

#include "check/explain.h"
#include "finding/escape.h"
#include "formats/findings/findings.h"

static void
write_section (GwTerminal *terminal, const char *heading, const char *text)
{
  gw_terminal_newline (terminal);
  gw_terminal_line (terminal, GW_STYLE_STRONG, "%s", heading);
  gw_terminal_paragraph (terminal, 2, text);
}

void
gw_write_explanation (GwTerminal *terminal, GwCode code)
{
  GwExplanation explanation = gw_explain (code);
  GwSeverity severity = gw_code_default_severity (code);
  gw_terminal_put (terminal, gw_severity_style (severity), "%s[%s]", gw_severity_label (severity), gw_code_words[code]);
  gw_terminal_line (terminal, GW_STYLE_STRONG, ": %s", explanation.title);
  write_section (terminal, _ ("What it means"), explanation.meaning);
  write_section (terminal, _ ("Why it matters"), explanation.why);
  write_section (terminal, _ ("Example"), explanation.example);
  if (explanation.snippet) {
    g_auto (GStrv) lines = g_strsplit (explanation.snippet, "\n", -1);
    gw_terminal_newline (terminal);
    for (char **line = lines; *line; line++)
      gw_terminal_line (terminal, GW_STYLE_PLAIN, "      %s", *line);
  }
  write_section (terminal, _ ("How to mend it"), explanation.mend);
}

static void
write_paragraph (GString *out, const char *heading, const char *text)
{
  g_string_append_printf (out, "\n**%s.** ", heading);
  gw_append_markdown (out, text);
  g_string_append_c (out, '\n');
}

void
gw_write_explanation_markdown (GString *out, GwCode code)
{
  GwExplanation explanation = gw_explain (code);
  g_string_append_printf (out, "### %s\n", gw_code_words[code]);
  write_paragraph (out, _ ("What it means"), explanation.meaning);
  write_paragraph (out, _ ("Why it matters"), explanation.why);
  write_paragraph (out, _ ("Example"), explanation.example);
  if (explanation.snippet)
    g_string_append_printf (out, "\n```\n%s\n```\n", explanation.snippet);
  write_paragraph (out, _ ("How to mend it"), explanation.mend);
}

void
gw_write_check_list (GwTerminal *terminal)
{
  for (GwCodeGroup group = GW_GROUP_FILE; group <= GW_GROUP_SEQUENCE; group++) {
    gw_terminal_line (terminal, GW_STYLE_STRONG, "%s", gw_explain_group (group));
    for (GwCode code = 0; code < GW_N_CODES; code++) {
      GwSeverity severity = gw_code_default_severity (code);
      if (gw_code_group (code) != group)
        continue;
      gw_terminal_put (terminal, GW_STYLE_PLAIN, "  %-22s", gw_code_words[code]);
      gw_terminal_put (terminal, gw_severity_style (severity), "%-8s ", gw_severity_label (severity));
      gw_terminal_line (terminal, GW_STYLE_PLAIN, "%s", gw_explain (code).title);
    }
    gw_terminal_newline (terminal);
  }
  gw_terminal_line (terminal, GW_STYLE_DIM, "%s", _ ("“gemwright explain CODE” says more about one."));
}

void
gw_write_check_manual (GString *out)
{
  g_string_append (out, "<!-- gemwright explain --format markdown --output docs/checks.md -->\n\n");
  g_string_append (out, _ ("# The checks\n\n"
                           "The severities and thresholds here are the defaults;\n"
                           "[a library can change them](ci.md#settings). "
                           "`gemwright explain CODE` prints one entry.\n"));
  for (GwCodeGroup group = GW_GROUP_FILE; group <= GW_GROUP_SEQUENCE; group++) {
    g_string_append_printf (out, "\n## %s\n\n| %s | %s | %s |\n|---|---|---|\n", gw_explain_group (group), _ ("Code"),
                            _ ("Severity"), _ ("Finds"));
    for (GwCode code = 0; code < GW_N_CODES; code++)
      if (gw_code_group (code) == group)
        g_string_append_printf (out, "| [`%s`](#%s) | %s | %s |\n", gw_code_words[code], gw_code_words[code],
                                gw_severity_label (gw_code_default_severity (code)), gw_explain (code).title);
  }
  g_string_append_printf (out, "\n## %s\n", _ ("Each check"));
  for (GwCode code = 0; code < GW_N_CODES; code++) {
    g_string_append_c (out, '\n');
    gw_write_explanation_markdown (out, code);
  }
}
