#include "simulate.h"

#include <glib/gi18n.h>

#include "report/figures.h"
#include "report/findings.h"
#include "support/output.h"
#include "support/run.h"
#include "support/shard.h"

enum {
  FORMAT_TEXT,
  FORMAT_JSON
};

int
gw_simulate_finish (const GwCall *call, const GwLibrary *library, gboolean as_json)
{
  int status = gw_run_report_unsound (call, library);
  g_autoptr (GPtrArray) measured = g_ptr_array_new ();
  for (guint i = 0; i < library->entries->len; i++)
    if (((GwEntry *) library->entries->pdata[i])->figures)
      g_ptr_array_add (measured, library->entries->pdata[i]);
  if (!as_json) {
    g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (call->color);
    gw_write_figures (&terminal, measured);
    return gw_output (call, terminal.text, status);
  }

  g_autoptr (JsonBuilder) json = json_builder_new ();
  gw_build_object (json, NULL);
  gw_build_array (json, "levels");
  for (guint i = 0; i < measured->len; i++)
    gw_build_figures (json, measured->pdata[i]);
  json_builder_end_array (json);
  gw_build_shard (json, call, library, &GW_SELECTION_INIT);
  json_builder_end_object (json);
  return gw_build_output (json, call, status);
}

static int
run (GwCall *call)
{
  call->run.check_balance = FALSE;
  g_autoptr (GwLibrary) library = gw_run_read (call, gw_run_paths (call));
  if (!library)
    return GW_EXIT_TROUBLE;
  gw_run_simulate (call, library);
  return gw_simulate_finish (call, library, call->format == FORMAT_JSON);
}

const GwCommand gw_simulate_command = {
  .name = "simulate",
  .arguments = "[PATH…]",
  .summary = N_ ("Measure levels with a bot"),
  .description = N_ ("Lets a bot play each level many times, and shows how it fared.\n"
                     "The figures are the bot’s, not a player’s."),
  .examples = "gemwright simulate levels\n"
              "gemwright simulate levels/07.json --games 10000 --bot expert --format json",
  .formats = (const char *const[]){ "text", "json", NULL },
  .takes = GW_TAKES_BATCH | GW_TAKES_SHARD,
  .most_arguments = GW_UNSET,
  .run = run,
};
