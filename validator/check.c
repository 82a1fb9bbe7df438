#include "check.h"

#include <glib/gi18n.h>

#include "finding/explain.h"
#include "model/words.h"
#include "support/call.h"
#include "support/output.h"
#include "support/revision.h"
#include "support/run.h"
#include "support/shard.h"

enum {
  FORMAT_TEXT,
  FORMAT_JSON,
  FORMAT_GITHUB,
  FORMAT_SARIF,
  FORMAT_JUNIT,
  FORMAT_GITLAB
};

const char *const gw_check_formats[] = { "text", "json", "github", "sarif", "junit", "gitlab", NULL };

static struct {
  gboolean no_sim;
  char *fail_on, *since;
  char **select, **ignore;
} typed;

static const GOptionEntry options[] = {
  { "no-sim", 0, 0, G_OPTION_ARG_NONE, &typed.no_sim, N_ ("Leave the simulation out"), NULL },
  { "fail-on", 0, 0, G_OPTION_ARG_FILENAME, &typed.fail_on, N_ ("What gives status 1: error (default) or warning"),
    "SEVERITY" },
  { "select", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed.select,
    N_ ("Report only these codes or groups, separated by commas"), "CODES" },
  { "ignore", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed.ignore, N_ ("Do not report these codes or groups"), "CODES" },
  { "since", 0, 0, G_OPTION_ARG_FILENAME, &typed.since, N_ ("Simulate only what has changed since a Git revision"),
    "REF" },
  { 0 },
};

static gboolean
hide_codes (GwSelection *selection, char **lists, gboolean hidden)
{
  g_autofree char *joined = g_strjoinv (",", lists);
  g_auto (GStrv) words = g_strsplit (joined[0] ? joined : " ", ",", -1);
  for (char **word = words; *word; word++) {
    int group = gw_word_find (gw_group_words, g_strstrip (*word)), named = GW_UNSET;
    if (group < 0 && !gw_parse_word (_ ("there is no check “%s”"), *word, gw_code_words, &named))
      return FALSE;
    for (GwCode code = 0; code < GW_N_CODES; code++)
      if ((int) code == named || (int) gw_code_group (code) == group)
        selection->hidden[code] = hidden;
  }
  return TRUE;
}

static gboolean
read_selection (GwSelection *selection)
{
  int fail_on = GW_SEVERITY_ERROR - GW_SEVERITY_NOTE;
  if (!gw_parse_word (_ ("--fail-on does not take “%s”"), typed.fail_on, gw_severity_words + GW_SEVERITY_NOTE,
                      &fail_on))
    return FALSE;
  selection->fail_on = GW_SEVERITY_NOTE + fail_on;
  for (GwCode code = 0; code < GW_N_CODES; code++)
    selection->hidden[code] = typed.select != NULL;
  return (!typed.select || hide_codes (selection, typed.select, FALSE))
         && (!typed.ignore || hide_codes (selection, typed.ignore, TRUE));
}

/* Whether an ignore is unused can depend on the figures too. */
static gboolean
needs_figures (const GwSelection *selection)
{
  for (GwCode code = 0; code < GW_N_CODES; code++)
    if (!selection->hidden[code] && (gw_code_group (code) >= GW_GROUP_SIMULATION || code == GW_CODE_IGNORE_UNUSED))
      return TRUE;
  return FALSE;
}

static gboolean
skip_unchanged (const GwCall *call, GwLibrary *library)
{
  g_autoptr (GwRevision) revision = gw_revision_open (typed.since, gw_run_paths (call)[0]);
  for (guint i = 0; revision && i < library->entries->len; i++) {
    GwEntry *entry = library->entries->pdata[i];
    entry->skip_simulation = !gw_revision_affects (revision, entry);
  }
  return revision != NULL;
}

int
gw_check_finish (const GwCall *call, const GwLibrary *library, const GwSelection *selection)
{
  static void (*const writers[]) (const GwReport *, GString *) = {
    [FORMAT_GITHUB] = gw_write_github,
    [FORMAT_SARIF] = gw_write_sarif,
    [FORMAT_JUNIT] = gw_write_junit,
    [FORMAT_GITLAB] = gw_write_gitlab,
  };
  g_autoptr (GwReport) report = gw_report_new (call, library, selection);
  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (call->color);
  if (call->format == FORMAT_TEXT) {
    gw_write_text (report, &terminal);
  } else if (call->format == FORMAT_JSON) {
    g_autoptr (JsonBuilder) json = json_builder_new ();
    gw_build_object (json, NULL);
    gw_build_report (report, json);
    gw_build_shard (json, call, library, selection);
    json_builder_end_object (json);
    gw_build_write (json, terminal.text);
  } else {
    writers[call->format](report, terminal.text);
  }
  return gw_output (call, terminal.text, gw_report_status (report));
}

static int
run (GwCall *call)
{
  GwSelection selection;
  if (!read_selection (&selection))
    return GW_EXIT_TROUBLE;
  g_autoptr (GwLibrary) library = gw_run_read (call, gw_run_paths (call));
  if (!library || (typed.since && !skip_unchanged (call, library)))
    return GW_EXIT_TROUBLE;
  if (!typed.no_sim && needs_figures (&selection))
    gw_run_simulate (call, library);
  return gw_check_finish (call, library, &selection);
}

const GwCommand gw_check_command = {
  .name = "check",
  .arguments = "[PATH…]",
  .summary = N_ ("Find what is wrong with levels"),
  .description = N_ ("Runs every check: the files, the opening, what can be reached, a bot’s games\n"
                     "and the order of the levels."),
  .examples = "gemwright check levels\n"
              "gemwright check --no-sim --fail-on warning\n"
              "gemwright check --since origin/main --format github",
  .formats = gw_check_formats,
  .takes = GW_TAKES_BATCH | GW_TAKES_SHARD,
  .most_arguments = GW_UNSET,
  .options = options,
  .run = run,
};
