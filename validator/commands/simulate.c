#include "commands/simulate.h"

#include <glib/gi18n.h>

#include "cli/output.h"
#include "design/why.h"
#include "formats/figures/figures.h"
#include "formats/findings/findings.h"
#include "run/loadout.h"
#include "run/run.h"
#include "run/shard.h"
#include "sim/loadout.h"
#include "sim/outcome.h"

enum {
  FORMAT_TEXT,
  FORMAT_JSON
};

static struct {
  gboolean detail, why, luck, each_game;
  char *loadout;
} typed;

static const GOptionEntry options[] = {
  { "detail", 0, 0, G_OPTION_ARG_NONE, &typed.detail, N_ ("Show every figure of each level, as for a single one"),
    NULL },
  { "why", 0, 0, G_OPTION_ARG_NONE, &typed.why, N_ ("Also measure what each part of a level costs"), NULL },
  { "luck", 0, 0, G_OPTION_ARG_NONE, &typed.luck, N_ ("Also compare the bots, and the openings"), NULL },
  { "each-game", 0, 0, G_OPTION_ARG_NONE, &typed.each_game, N_ ("Also list every game, with its seed"), NULL },
  { "loadout", 0, 0, G_OPTION_ARG_FILENAME, &typed.loadout, N_ ("Also start with these specials, as in “line,bomb”"),
    "SPECIALS" },
  { 0 },
};

typedef struct {
  const GwInvocation *invocation;
  const GPtrArray *entries;
  GArray *extras;             /* of GwExtras, by entry */
  const char *const *loadout; /* or NULL */
} Measured;

static char **
loadout_for (const GwPlan *plan, const char *const *names)
{
  g_autoptr (GStrvBuilder) fitting = g_strv_builder_new ();
  for (; *names && gw_level_has (plan->level, GW_HAS_MATCHES); names++)
    if (gw_loadout_find (plan, *names) != GW_NO_SPECIAL)
      g_strv_builder_add (fitting, gw_special_word (&plan->catalog, gw_loadout_find (plan, *names)));
  return g_strv_builder_end (fitting);
}

static void
measure_extras (guint index, int jobs, gpointer data)
{
  const Measured *measured = data;
  const GwEntry *entry = measured->entries->pdata[index];
  GwExtras *extras = &g_array_index (measured->extras, GwExtras, index);
  g_autoptr (GwAnalysis) analysis = gw_entry_analyze (entry, &measured->invocation->run);
  GwBatchOptions batch = gw_shelf_batch_options (entry->shelf, &measured->invocation->run);
  batch.jobs = jobs;

  if (typed.why && !analysis->plan->endless)
    extras->costs = gw_part_costs (analysis->document, &batch);
  GwLuck luck;
  if (typed.luck && !analysis->plan->endless && gw_measure_luck (&luck, analysis->plan, entry->figures, &batch))
    extras->luck = g_memdup2 (&luck, sizeof luck);
  if (typed.each_game)
    batch.outcomes = extras->outcomes = g_array_new (FALSE, FALSE, sizeof (GwOutcome));
  batch.loadout = measured->loadout;
  if (typed.each_game || measured->loadout)
    gw_analysis_simulate (analysis, &batch);
  if (measured->loadout) {
    extras->loaded = g_steal_pointer (&analysis->figures);
    extras->loadout = loadout_for (analysis->plan, measured->loadout);
  }
}

static void
clear_extras (gpointer data)
{
  GwExtras *extras = data;
  g_free (extras->luck);
  g_clear_pointer (&extras->costs, g_array_unref);
  gw_figures_free (extras->loaded);
  g_strfreev (extras->loadout);
  g_clear_pointer (&extras->outcomes, g_array_unref);
}

static int
output_text (const Measured *measured, int status)
{
  const GPtrArray *entries = measured->entries;
  gboolean in_detail = entries->len == 1 || typed.detail || typed.why || typed.luck || typed.each_game;
  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (measured->invocation->color);
  for (guint i = 0; in_detail && i < entries->len; i++) {
    gw_write_level_figures (&terminal, measured->invocation, entries->pdata[i],
                            &g_array_index (measured->extras, GwExtras, i));
    if (entries->len > 1)
      g_string_append (terminal.text, "\n\n");
  }
  if (entries->len > 1)
    gw_write_figures (&terminal, entries);
  if (measured->loadout && entries->len > 0)
    gw_write_loadouts (&terminal, entries, &g_array_index (measured->extras, GwExtras, 0));
  return gw_output (measured->invocation, terminal.text, status);
}

static int
finish (const GwInvocation *invocation, const GwLibrary *library, gboolean as_json, const char *const *loadout)
{
  int status = gw_run_report_unsound (invocation, library);
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();
  for (guint i = 0; i < library->entries->len; i++)
    if (((GwEntry *) library->entries->pdata[i])->figures)
      g_ptr_array_add (entries, library->entries->pdata[i]);

  g_autoptr (GArray) extras = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (GwExtras)), entries->len);
  g_array_set_clear_func (extras, clear_extras);
  Measured measured = { invocation, entries, extras, loadout };
  if (typed.why || typed.luck || typed.each_game || loadout)
    gw_run_each (invocation, _ ("Simulating"), entries->len, measure_extras, &measured);
  if (!as_json)
    return output_text (&measured, status);

  g_autoptr (JsonBuilder) json = json_builder_new (), levels = gw_build_entries_new ();
  g_autoptr (GString) out = g_string_new (NULL);
  gw_build_object (json, NULL);
  gw_build_array (json, "levels");
  for (guint i = 0; i < entries->len; i++) {
    gw_build_figures (levels, entries->pdata[i], &g_array_index (extras, GwExtras, i));
    gw_build_entries_flush (levels, 1, out);
  }
  json_builder_end_array (json);
  gw_build_review (json, entries);
  gw_build_shard (json, invocation, library, &GW_CODE_FILTER_INIT);
  json_builder_end_object (json);
  gw_build_write_around (json, "levels", out);
  return gw_output (invocation, out, status);
}

int
gw_simulate_finish (const GwInvocation *invocation, const GwLibrary *library, gboolean as_json)
{
  return finish (invocation, library, as_json, NULL);
}

static char **
read_loadout (const GwLibrary *library)
{
  g_autoptr (GPtrArray) settings = g_ptr_array_new ();
  for (guint i = 0; i < library->shelves->len; i++)
    g_ptr_array_add (settings, ((const GwShelf *) library->shelves->pdata[i])->settings);
  return gw_run_read_loadout (typed.loadout, settings);
}

static int
run (GwInvocation *invocation)
{
  if (invocation->n_shards > 0 && (typed.why || typed.luck || typed.each_game || typed.loadout))
    return gw_fail (_ ("--why, --luck, --each-game and --loadout do not go with --shard"));
  invocation->run.check_balance = FALSE;
  /* Who asks for a number of games may be timing them. */
  if (invocation->run.games > 0)
    invocation->run.caching = MIN (invocation->run.caching, GW_CACHE_FILLED);
  g_autoptr (GwLibrary) library = gw_run_read (invocation, gw_run_paths (invocation));
  if (!library)
    return GW_EXIT_TROUBLE;
  g_auto (GStrv) loadout = typed.loadout ? read_loadout (library) : NULL;
  if (typed.loadout && !loadout)
    return GW_EXIT_TROUBLE;
  gw_run_simulate (invocation, library);
  return finish (invocation, library, invocation->format == FORMAT_JSON, (const char *const *) loadout);
}

const GwCommand gw_simulate_command = {
  .name = "simulate",
  .arguments = "[PATH…]",
  .summary = N_ ("Measure levels with a bot"),
  .description = N_ ("Lets a bot play each level many times, and shows how it fared.\n"
                     "The figures are the bot’s, not a player’s."),
  .examples = "gemwright simulate levels\n"
              "gemwright simulate levels/07.json --why --luck\n"
              "gemwright simulate levels --loadout line,bomb\n"
              "gemwright simulate levels/07.json --games 10000 --bot expert --format json",
  .formats = (const char *const[]){ "text", "json", NULL },
  .takes = GW_TAKES_BATCH | GW_TAKES_SHARD,
  .most_arguments = GW_UNSET,
  .options = options,
  .run = run,
};
