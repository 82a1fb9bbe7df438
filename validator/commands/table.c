#include <glib/gi18n.h>

#include "cli/invocation.h"
#include "cli/output.h"
#include "formats/findings/findings.h"
#include "formats/levels/table-edits.h"
#include "io/file.h"
#include "run/edits.h"
#include "run/run.h"

enum {
  FORMAT_CSV,
  FORMAT_JSON
};

static struct {
  char *apply;
  gboolean write, no_sim, semicolons, bom, dry_run, force;
} typed;

static const GOptionEntry options[] = {
  { "write", 0, 0, G_OPTION_ARG_NONE, &typed.write, N_ ("Save it in the library, as the baseline for drift"), NULL },
  { "no-sim", 0, 0, G_OPTION_ARG_NONE, &typed.no_sim, N_ ("Leave the simulation out"), NULL },
  { "semicolons", 0, 0, G_OPTION_ARG_NONE, &typed.semicolons, N_ ("Write semicolons and decimal commas"), NULL },
  { "bom", 0, 0, G_OPTION_ARG_NONE, &typed.bom, N_ ("Begin with the mark by which Excel knows UTF-8"), NULL },
  { "apply", 0, 0, G_OPTION_ARG_FILENAME, &typed.apply, N_ ("Take the edits from a table"), "FILE" },
  { "dry-run", 0, 0, G_OPTION_ARG_NONE, &typed.dry_run, N_ ("With --apply: only tell what would change"), NULL },
  { "force", 0, 0, G_OPTION_ARG_NONE, &typed.force, N_ ("With --apply: let rows win over levels that are newer"),
    NULL },
  { 0 },
};

static gboolean
check_invocation (const GwInvocation *invocation)
{
  gboolean measures = invocation->run.games > 0 || invocation->run.bot != GW_UNSET || invocation->run.has_seed;
  gboolean spells = typed.semicolons || typed.bom;
  if (typed.apply && (measures || spells || typed.write || typed.no_sim))
    gw_fail (_ ("--apply reads a table, and takes none of the options for writing one"));
  else if (typed.apply && !g_file_test (typed.apply, G_FILE_TEST_EXISTS))
    gw_fail (_ ("“%s” does not exist"), typed.apply);
  else if (!typed.apply && (typed.dry_run || typed.force))
    gw_fail (_ ("--dry-run and --force go with --apply"));
  else if (typed.no_sim && (measures || typed.write))
    gw_fail (_ ("--no-sim does not go with --write, --games, --bot or --seed"));
  else if (invocation->format == FORMAT_JSON && (spells || typed.write))
    gw_fail (_ ("--write, --semicolons and --bom are for CSV"));
  else
    return TRUE;
  return FALSE;
}

static int
apply (const GwInvocation *invocation, const GwLibrary *library)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  GwCsv *csv = gw_csv_open (typed.apply, findings);
  g_autoptr (GwSpreadsheetEdits) edits
      = csv ? gw_spreadsheet_read_edits (csv, library->entries, typed.force, findings) : NULL;
  if (edits == NULL || edits->errors > 0) {
    gint64 errors = edits ? edits->errors : 1;
    gw_print_errors (invocation, typed.apply, NULL, findings);
    gw_fail (ngettext ("the table has %lld error, so no level was changed",
                       "the table has %lld errors, so no level was changed", errors),
             (long long) errors);
    return GW_EXIT_FINDINGS;
  }

  g_autoptr (GArray) files = g_array_new (FALSE, FALSE, sizeof (GwEdit));
  for (guint i = 0; i < edits->edits->len; i++) {
    const GwRowEdit *edit = &g_array_index (edits->edits, GwRowEdit, i);
    if (edit->text && !typed.dry_run)
      g_array_append_vals (files, &(GwEdit){ edit->entry, edit->text }, 1);
  }
  if (!gw_save_edits (files))
    return GW_EXIT_TROUBLE;

  if (invocation->format == FORMAT_JSON) {
    g_autoptr (JsonBuilder) json = json_builder_new ();
    gw_build_table_edits (json, edits, !typed.dry_run);
    return gw_build_output (json, invocation, GW_EXIT_OK);
  }
  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (invocation->color);
  gw_write_table_edits (&terminal, edits, !typed.dry_run);
  return gw_output (invocation, terminal.text, GW_EXIT_OK);
}

static GString *
write_table (const GwInvocation *invocation, const GPtrArray *entries)
{
  GString *out = g_string_new (typed.bom ? "\xef\xbb\xbf" : NULL);
  g_autoptr (GwJson) root = gw_json_new (GW_JSON_OBJECT);
  GwJson *rows = gw_json_add (root, "levels", gw_spreadsheet_rows (entries));
  g_autofree char *json = invocation->format == FORMAT_JSON ? gw_json_format_file (root) : NULL;
  if (json)
    g_string_append (out, json);
  else
    gw_spreadsheet_append_csv (out, rows, typed.semicolons ? ';' : ',');
  return out;
}

static int
save_baselines (const GwInvocation *invocation, const GwLibrary *library, int status)
{
  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (invocation->color);
  for (guint i = 0; i < library->shelves->len; i++) {
    const GwShelf *shelf = library->shelves->pdata[i];
    if (shelf->entries->len == 0)
      continue;
    g_autoptr (GError) error = NULL;
    g_autoptr (GString) table = write_table (invocation, shelf->entries);
    g_autofree char *path = g_build_filename (shelf->folder, GW_TABLE_FILE, NULL);
    if (!gw_file_save (path, table->str, (gssize) table->len, &error))
      return gw_fail ("%s", error->message);
    gw_terminal_line (&terminal, GW_STYLE_PLAIN, _ ("Saved %s."), path);
  }
  return gw_output (invocation, terminal.text, status);
}

static int
run (GwInvocation *invocation)
{
  invocation->run.check_balance = FALSE;
  g_autoptr (GwLibrary) library
      = check_invocation (invocation) ? gw_run_read (invocation, gw_run_paths (invocation)) : NULL;
  if (!library)
    return GW_EXIT_TROUBLE;
  if (typed.apply)
    return apply (invocation, library);
  for (guint i = 0; typed.write && i < library->shelves->len; i++)
    if (!((const GwShelf *) library->shelves->pdata[i])->whole)
      return gw_fail (_ ("--write replaces the table of a whole library; name its folder"));

  int status = gw_run_report_unsound (invocation, library);
  if (!typed.no_sim)
    gw_run_simulate (invocation, library);
  if (typed.write)
    return save_baselines (invocation, library, status);
  g_autoptr (GString) table = write_table (invocation, library->entries);
  return gw_output (invocation, table, status);
}

const GwCommand gw_table_command = {
  .name = "table",
  .arguments = "[PATH…]",
  .summary = N_ ("Write levels as a table for a spreadsheet, or take its edits back"),
  .description = N_ ("Writes one row a level as CSV, with a bot’s figures. Saved in the library, it\n"
                     "lets “check” name the levels that drift. --apply takes edited names, ratings,\n"
                     "budgets, counts, weights, seeds and properties back: all of them, or none."),
  .examples = "gemwright table levels --output levels.csv\n"
              "gemwright table levels --apply levels.csv\n"
              "gemwright table levels --write",
  .formats = (const char *const[]){ "csv", "json", NULL },
  .takes = GW_TAKES_BATCH,
  .most_arguments = GW_UNSET,
  .options = options,
  .run = run,
};
