/* Findings as SARIF 2.1.0, with the help of every check. */
#include <glib/gi18n.h>

#include "check/explain.h"
#include "formats/findings/explanation.h"
#include "formats/findings/findings.h"

static void
build_text (JsonBuilder *json, const char *key, const char *text)
{
  gw_build_object (json, key);
  gw_build_string (json, "text", text);
  json_builder_end_object (json);
}

static void
build_rule (JsonBuilder *json, GwCode code)
{
  GwExplanation explanation = gw_explain (code);
  g_auto (GwTerminal) plain = GW_TERMINAL_INIT (FALSE);
  g_autoptr (GString) markdown = g_string_new (NULL);
  gw_write_explanation (&plain, code);
  gw_write_explanation_markdown (markdown, code);

  gw_build_object (json, NULL);
  gw_build_string (json, "id", gw_code_words[code]);
  build_text (json, "shortDescription", explanation.title);
  build_text (json, "fullDescription", explanation.meaning);
  gw_build_object (json, "help");
  gw_build_string (json, "text", plain.text->str);
  gw_build_string (json, "markdown", markdown->str);
  json_builder_end_object (json);
  gw_build_object (json, "defaultConfiguration");
  gw_build_string (json, "level", gw_severity_words[gw_code_default_severity (code)]);
  json_builder_end_object (json);
  json_builder_end_object (json);
}

static void
build_location (JsonBuilder *json, const char *path, GwMark mark)
{
  g_autofree char *relative = gw_forge_path (path);
  g_autofree char *uri = g_path_is_absolute (relative) ? g_filename_to_uri (relative, NULL, NULL)
                                                       : g_uri_escape_string (relative, "/", FALSE);

  gw_build_object (json, NULL);
  gw_build_object (json, "physicalLocation");
  gw_build_object (json, "artifactLocation");
  gw_build_string (json, "uri", uri);
  json_builder_end_object (json);
  gw_build_object (json, "region");
  gw_build_int (json, "startLine", mark.line);
  gw_build_int (json, "startColumn", mark.column);
  gw_build_int (json, "endColumn", mark.column + mark.length);
  json_builder_end_object (json);
  json_builder_end_object (json);
  json_builder_end_object (json);
}

/* In a SARIF message, square brackets make a link and braces a placeholder. */
static char *
escape_message (const GwFinding *finding)
{
  g_autofree char *text = gw_finding_full_text (finding);
  GString *escaped = g_string_new (text);
  g_string_replace (escaped, "\\", "\\\\", 0);
  g_string_replace (escaped, "[", "\\[", 0);
  g_string_replace (escaped, "]", "\\]", 0);
  g_string_replace (escaped, "{", "{{", 0);
  g_string_replace (escaped, "}", "}}", 0);
  return g_string_free (escaped, FALSE);
}

static void
build_result (JsonBuilder *json, GHashTable *seen, const GwReportedFile *file, const GwFinding *finding)
{
  g_autofree char *message = escape_message (finding);
  g_autofree char *fingerprint = gw_fingerprint (seen, file, finding);

  gw_build_object (json, NULL);
  gw_build_string (json, "ruleId", gw_code_words[finding->code]);
  gw_build_int (json, "ruleIndex", finding->code);
  gw_build_string (json, "level", gw_severity_words[finding->severity]);
  build_text (json, "message", message);
  gw_build_array (json, "locations");
  build_location (json, file->path, gw_finding_place (finding));
  json_builder_end_array (json);
  gw_build_object (json, "partialFingerprints");
  gw_build_string (json, "gemwright/v1", fingerprint);
  /* GitHub follows an alert by this key alone. */
  gw_build_string (json, "primaryLocationLineHash", fingerprint);
  json_builder_end_object (json);
  gw_build_object (json, "properties");
  gw_build_string (json, "level", file->id);
  gw_build_cells (json, "cells", &finding->cells);
  json_builder_end_object (json);
  json_builder_end_object (json);
}

static void
build_tool (JsonBuilder *json)
{
  gw_build_object (json, "tool");
  gw_build_object (json, "driver");
  gw_build_string (json, "name", "Gemwright");
  gw_build_string (json, "version", GW_VERSION);
  gw_build_array (json, "rules");
  for (GwCode code = 0; code < GW_N_CODES; code++)
    build_rule (json, code);
  json_builder_end_array (json);
  json_builder_end_object (json);
  json_builder_end_object (json);
}

void
gw_write_sarif (const GwReport *report, GString *out)
{
  g_autoptr (GHashTable) seen = gw_fingerprints_new ();
  g_autoptr (JsonBuilder) json = json_builder_new (), results = gw_build_entries_new ();
  gw_build_object (json, NULL);
  gw_build_string (json, "$schema",
                   "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json");
  gw_build_string (json, "version", "2.1.0");
  gw_build_array (json, "runs");
  gw_build_object (json, NULL);
  build_tool (json);
  gw_build_string (json, "columnKind", "unicodeCodePoints");
  gw_build_array (json, "results");
  for (guint i = 0; i < report->files->len; i++) {
    const GwReportedFile *file = gw_report_file (report, i);
    for (guint j = 0; j < file->findings->len; j++)
      build_result (results, seen, file, file->findings->pdata[j]);
    gw_build_entries_flush (results, 3, out);
  }
  json_builder_end_array (json);
  json_builder_end_object (json);
  json_builder_end_array (json);
  json_builder_end_object (json);
  gw_build_write_around (json, "results", out);
}
