#include <glib/gi18n.h>
#include <unistd.h>

#include "cli/output.h"
#include "formats/findings/findings.h"
#include "run/run.h"

static gboolean no_sim;

static const GOptionEntry options[] = {
  { "no-sim", 0, 0, G_OPTION_ARG_NONE, &no_sim, N_ ("Leave the simulation out"), NULL },
  { 0 },
};

static int
run (GwInvocation *invocation)
{
  if (!invocation->output && isatty (STDOUT_FILENO))
    return gw_fail (_ ("a web page needs a file, as in “gemwright report --output report.html”"));
  g_autoptr (GwLibrary) library = gw_run_read (invocation, gw_run_paths (invocation));
  if (!library)
    return GW_EXIT_TROUBLE;
  if (!no_sim)
    gw_run_simulate (invocation, library);
  return gw_output_html (invocation, library, &GW_CODE_FILTER_INIT);
}

const GwCommand gw_report_command = {
  .name = "report",
  .arguments = "[PATH…]",
  .summary = N_ ("Write a web page about a library"),
  .description = N_ ("Writes one self-contained HTML page: the difficulty curve, the levels to review\n"
                     "first, and each level’s picture, figures and findings."),
  .examples = "gemwright report levels --output report.html",
  .formats = (const char *const[]){ "html", NULL },
  .takes = GW_TAKES_BATCH | GW_TAKES_SCRIPT,
  .most_arguments = GW_UNSET,
  .options = options,
  .run = run,
};
