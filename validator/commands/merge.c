#include <glib/gi18n.h>

#include "cli/output.h"
#include "commands/check.h"
#include "commands/commands.h"
#include "commands/simulate.h"
#include "formats/findings/findings.h"
#include "run/shard.h"

static int
run (GwInvocation *invocation)
{
  if (invocation->n_arguments == 0)
    return gw_fail (_ ("name the JSON files that the shards wrote"));
  const char *format = invocation->command->formats[invocation->format];
  /* The page shows figures, and not only findings. */
  invocation->run.until_certain = !g_str_equal (format, "html");
  g_auto (GwMerged) merged = { 0 };
  if (!gw_merge_shards (invocation, (const char *const *) invocation->arguments, &merged))
    return GW_EXIT_TROUBLE;

  if (merged.from_simulate && !g_strv_contains (gw_simulate_command.formats, format))
    return gw_fail (_ ("these are shards of “simulate”, which has no format “%s”"), format);
  if (merged.from_simulate)
    return gw_simulate_finish (invocation, merged.library, g_str_equal (format, "json"));
  if (g_str_equal (format, "html"))
    return gw_output_html (invocation, merged.library, &merged.filter);
  return gw_check_finish (invocation, merged.library, &merged.filter);
}

const GwCommand gw_merge_command = {
  .name = "merge",
  .arguments = "SHARD…",
  .summary = N_ ("Join the parts of a run that was split with --shard"),
  .description = N_ ("Joins the JSON of all the shards of one “check” or “simulate”, and gives what one\n"
                     "run would have given. Run it where the shards ran: it reads the levels again."),
  .examples = "parallel gemwright check --shard {}/4 --format json --output shard-{}.json ::: 1 2 3 4\n"
              "gemwright merge shard-*.json",
  /* Those of `check` in their order, then that of `report`. */
  .formats = (const char *const[]){ "text", "json", "github", "sarif", "junit", "gitlab", "html", NULL },
  .takes = GW_TAKES_JOBS | GW_TAKES_CACHE | GW_TAKES_SCRIPT,
  .most_arguments = GW_UNSET,
  .run = run,
};
