#include "commands/check.h"

#include <glib/gi18n.h>

#include "check/explain.h"
#include "cli/invocation.h"
#include "cli/output.h"
#include "git/revision.h"
#include "git/staged.h"
#include "model/words.h"
#include "run/run.h"
#include "run/shard.h"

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
  gboolean no_sim, staged;
  char *fail_on, *since;
  char **select, **ignore;
} typed;

static const GOptionEntry options[] = {
  { "no-sim", 0, 0, G_OPTION_ARG_NONE, &typed.no_sim, N_ ("Leave the simulation out"), NULL },
  { "fail-on", 0, 0, G_OPTION_ARG_FILENAME, &typed.fail_on,
    N_ ("What gives status 1: error (default), warning or note"), "SEVERITY" },
  { "select", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed.select,
    N_ ("Report only these codes or groups, separated by commas"), "CODES" },
  { "ignore", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed.ignore, N_ ("Do not report these codes or groups"), "CODES" },
  { "since", 0, 0, G_OPTION_ARG_FILENAME, &typed.since, N_ ("Simulate only what has changed since a Git revision"),
    "REF" },
  { "staged", 0, 0, G_OPTION_ARG_NONE, &typed.staged, N_ ("Check the files as they are staged for a Git commit"),
    NULL },
  { 0 },
};

static gboolean
hide_codes (GwCodeFilter *filter, char **lists, gboolean hidden)
{
  g_autofree char *joined = g_strjoinv (",", lists);
  g_auto (GStrv) words = g_strsplit (joined[0] ? joined : " ", ",", -1);
  for (char **word = words; *word; word++) {
    int group = gw_word_find (gw_group_words, g_strstrip (*word)), named = GW_UNSET;
    if (group < 0 && !gw_parse_word (_ ("there is no check “%s”"), *word, gw_code_words, &named))
      return FALSE;
    for (GwCode code = 0; code < GW_N_CODES; code++)
      if ((int) code == named || (int) gw_code_group (code) == group)
        filter->hidden[code] = hidden;
  }
  return TRUE;
}

static gboolean
read_filter (GwCodeFilter *filter)
{
  int fail_on = GW_SEVERITY_ERROR - GW_SEVERITY_NOTE;
  if (!gw_parse_word (_ ("--fail-on does not take “%s”"), typed.fail_on, gw_severity_words + GW_SEVERITY_NOTE,
                      &fail_on))
    return FALSE;
  filter->fail_on = GW_SEVERITY_NOTE + fail_on;
  for (GwCode code = 0; code < GW_N_CODES; code++)
    filter->hidden[code] = typed.select != NULL;
  return (!typed.select || hide_codes (filter, typed.select, FALSE))
         && (!typed.ignore || hide_codes (filter, typed.ignore, TRUE));
}

/* Whether an ignore is unused can depend on the figures too. */
static gboolean
needs_figures (const GwCodeFilter *filter)
{
  for (GwCode code = 0; code < GW_N_CODES; code++)
    if (!filter->hidden[code] && (gw_code_group (code) >= GW_GROUP_SIMULATION || code == GW_CODE_IGNORE_UNUSED))
      return TRUE;
  return FALSE;
}

/* A forge compares these with an earlier report, and calls each finding fixed that is missing. */
static gboolean
must_be_complete (const GwInvocation *invocation)
{
  return invocation->format == FORMAT_SARIF || invocation->format == FORMAT_GITLAB;
}

static gboolean
skip_unchanged (const GwInvocation *invocation, GwLibrary *library)
{
  g_autoptr (GwRevision) revision = gw_revision_open (typed.since, gw_run_paths (invocation)[0]);
  for (guint i = 0; revision && i < library->entries->len; i++) {
    GwEntry *entry = library->entries->pdata[i];
    if (!gw_revision_covers (revision, entry->path))
      return FALSE;
    gw_revision_mark (revision, entry);
    entry->skip_simulation &= !must_be_complete (invocation);
  }
  return revision != NULL;
}

static void
warn_if_incomplete (const GwLibrary *library)
{
  for (guint i = 0; i < library->entries->len; i++) {
    if (((const GwEntry *) library->entries->pdata[i])->skip_simulation) {
      gw_hint (_ ("some levels were not simulated, so a forge will call their findings fixed; leave out --since"));
      return;
    }
  }
}

int
gw_check_finish (const GwInvocation *invocation, const GwLibrary *library, const GwCodeFilter *filter)
{
  static void (*const writers[]) (const GwReport *, GString *) = {
    [FORMAT_GITHUB] = gw_write_github,
    [FORMAT_SARIF] = gw_write_sarif,
    [FORMAT_JUNIT] = gw_write_junit,
    [FORMAT_GITLAB] = gw_write_gitlab,
  };
  g_autoptr (GwReport) report = gw_report_new (library, filter, invocation->shard, invocation->n_shards);
  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (invocation->color);
  if (must_be_complete (invocation) && invocation->n_shards == 0)
    warn_if_incomplete (library);
  if (invocation->format == FORMAT_TEXT) {
    gw_write_text (report, &terminal);
  } else if (invocation->format == FORMAT_JSON) {
    g_autoptr (JsonBuilder) json = json_builder_new ();
    gw_build_object (json, NULL);
    gw_build_report (report, json, terminal.text);
    gw_build_shard (json, invocation, library, filter);
    json_builder_end_object (json);
    gw_build_write_around (json, "diagnostics", terminal.text);
  } else {
    writers[invocation->format](report, terminal.text);
  }
  return gw_output (invocation, terminal.text, gw_report_status (report));
}

static int
check (GwInvocation *invocation)
{
  GwCodeFilter filter;
  if (!read_filter (&filter))
    return GW_EXIT_TROUBLE;
  invocation->run.until_certain = TRUE;
  g_autoptr (GwLibrary) library = gw_run_read (invocation, gw_run_paths (invocation));
  if (!library || (typed.since && !skip_unchanged (invocation, library)))
    return GW_EXIT_TROUBLE;
  if (!typed.no_sim && needs_figures (&filter))
    gw_run_simulate (invocation, library);
  return gw_check_finish (invocation, library, &filter);
}

static int
run (GwInvocation *invocation)
{
  if (typed.staged && (typed.since || invocation->n_shards > 0))
    return gw_fail (_ ("--staged does not go with --since or --shard"));
  return typed.staged ? gw_run_on_staged (invocation, check) : check (invocation);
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
  .takes = GW_TAKES_BATCH | GW_TAKES_SHARD | GW_TAKES_SCRIPT,
  .most_arguments = GW_UNSET,
  .options = options,
  .run = run,
};
