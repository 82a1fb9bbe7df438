#include "check/explain.h"

#include <glib/gi18n.h>

#include "cli/invocation.h"
#include "cli/json-builder.h"
#include "cli/output.h"
#include "formats/findings/explanation.h"

enum {
  FORMAT_TEXT,
  FORMAT_JSON,
  FORMAT_MARKDOWN
};

static void
build_check (JsonBuilder *json, GwCode code)
{
  GwExplanation explanation = gw_explain (code);
  gw_build_object (json, NULL);
  gw_build_string (json, "code", gw_code_words[code]);
  gw_build_string (json, "severity", gw_severity_words[gw_code_default_severity (code)]);
  gw_build_string (json, "group", gw_group_words[gw_code_group (code)]);
  gw_build_string (json, "title", explanation.title);
  gw_build_string (json, "meaning", explanation.meaning);
  gw_build_string (json, "why", explanation.why);
  gw_build_string (json, "example", explanation.example);
  gw_build_string (json, "snippet", explanation.snippet);
  gw_build_string (json, "mend", explanation.mend);
  json_builder_end_object (json);
}

static void
write_json (GString *out, int chosen)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();
  gw_build_object (json, NULL);
  gw_build_array (json, "checks");
  for (int code = 0; code < GW_N_CODES; code++)
    if (chosen == GW_UNSET || code == chosen)
      build_check (json, code);
  json_builder_end_array (json);
  json_builder_end_object (json);
  gw_build_write (json, out);
}

static int
run (GwInvocation *invocation)
{
  int code = GW_UNSET;
  if (!gw_parse_word (_ ("there is no check “%s”"), invocation->arguments[0], gw_code_words, &code))
    return GW_EXIT_TROUBLE;

  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (invocation->color);
  if (invocation->format == FORMAT_JSON)
    write_json (terminal.text, code);
  else if (invocation->format == FORMAT_MARKDOWN && code == GW_UNSET)
    gw_write_check_manual (terminal.text);
  else if (invocation->format == FORMAT_MARKDOWN)
    gw_write_explanation_markdown (terminal.text, code);
  else if (code == GW_UNSET)
    gw_write_check_list (&terminal);
  else
    gw_write_explanation (&terminal, code);
  return gw_output (invocation, terminal.text, GW_EXIT_OK);
}

const GwCommand gw_explain_command = {
  .name = "explain",
  .arguments = "[CODE]",
  .summary = N_ ("Say what a check means and how to mend it"),
  .description = N_ ("Says what a check means, why it matters and how to mend what it finds.\n"
                     "With no code it lists them all."),
  .examples = "gemwright explain\n"
              "gemwright explain target-unreachable",
  .formats = (const char *const[]){ "text", "json", "markdown", NULL },
  .most_arguments = 1,
  .run = run,
};
