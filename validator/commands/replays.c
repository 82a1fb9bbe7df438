#include <errno.h>
#include <glib/gi18n.h>

#include "cli/invocation.h"
#include "cli/json-builder.h"
#include "cli/output.h"
#include "cli/terminal.h"
#include "formats/findings/findings.h"
#include "library/export.h"
#include "run/replays.h"
#include "run/run.h"
#include "sim/showcase.h"

enum {
  FORMAT_TEXT,
  FORMAT_JSON
};

static struct {
  char *output, *games;
} typed;

G_STATIC_ASSERT (GW_SHOWCASE_GAMES == 48); /* as the help says */

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &typed.output, N_ ("The folder to write the replays to"), "FOLDER" },
  { "games", 0, 0, G_OPTION_ARG_FILENAME, &typed.games, N_ ("Games to try on each level (default: 48)"), "N" },
  { 0 },
};

typedef struct {
  const GwInvocation *invocation;
  const GwLibrary *library;
  GwShowcase *showcase;
  GPtrArray *unplayable; /* of GwEntry */
  gint64 tries;          /* on each level */
  const GPtrArray *games;
  GPtrArray *paths; /* one for each game */
} Work;

static const GwEntry *
entry_at (const Work *work, guint index)
{
  return work->library->entries->pdata[index];
}

static void
search_level (guint index, int jobs, gpointer data)
{
  Work *work = data;
  const GwEntry *entry = entry_at (work, index);
  if (gw_entry_is_left_out (entry))
    return;
  g_autoptr (GwAnalysis) analysis = entry->text ? gw_entry_analyze (entry, &work->invocation->run) : NULL;
  if (analysis && analysis->playable)
    gw_showcase_add (work->showcase, index, analysis->plan, (int) work->tries);
  else
    g_ptr_array_add (work->unplayable, (gpointer) entry);
}

static int
write_replays (Work *work)
{
  if (g_mkdir_with_parents (typed.output, 0777) != 0)
    return gw_fail (_ ("the folder “%s” cannot be made: %s"), typed.output, g_strerror (errno));
  for (guint i = 0; i < work->games->len; i++) {
    const GwShownGame *game = work->games->pdata[i];
    const GwEntry *entry = entry_at (work, game->level);
    int number = 1;
    for (guint earlier = 0; earlier < i; earlier++)
      number += g_str_equal (entry->id, entry_at (work, ((GwShownGame *) work->games->pdata[earlier])->level)->id);
    g_autofree char *name = g_strdup_printf ("%s.%d.json", entry->id, number);
    g_autoptr (GwAnalysis) analysis = gw_entry_analyze (entry, &work->invocation->run);
    g_ptr_array_add (work->paths, g_build_filename (typed.output, name, NULL));
    if (gw_replays_save (work->paths->pdata[i], analysis->plan, game->playthrough) != GW_EXIT_OK)
      return GW_EXIT_TROUBLE;
  }
  return GW_EXIT_OK;
}

static int
show_json (const Work *work, const GPtrArray *shown, const GPtrArray *missing, int status)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();
  gw_build_object (json, NULL);
  gw_build_int (json, "mechanics", shown->len + missing->len);
  gw_build_array (json, "replays");
  for (guint i = 0; i < work->games->len; i++) {
    const GwShownGame *game = work->games->pdata[i];
    gw_build_object (json, NULL);
    gw_build_string (json, "path", work->paths->pdata[i]);
    gw_build_string (json, "id", entry_at (work, game->level)->id);
    gw_build_int (json, "moves", game->playthrough->n_moves);
    gw_build_array (json, "covers");
    for (guint n = 0; n < game->mechanics->len; n++)
      gw_build_string (json, NULL, game->mechanics->pdata[n]);
    json_builder_end_array (json);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
  gw_build_array (json, "uncovered");
  for (guint i = 0; i < missing->len; i++) {
    gw_build_object (json, NULL);
    gw_build_string (json, "mechanic", missing->pdata[i]);
    gw_build_string (json, "id", entry_at (work, gw_showcase_level_of (work->showcase, missing->pdata[i]))->id);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
  json_builder_end_object (json);
  return gw_build_output (json, work->invocation, status);
}

/* Each replay with what no earlier one covers. */
static void
put_replays (GwTerminal *terminal, const Work *work)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < work->games->len; i++) {
    const GwShownGame *game = work->games->pdata[i];
    g_autoptr (GString) news = g_string_new (NULL);
    for (guint n = 0; n < game->mechanics->len; n++)
      if (g_hash_table_add (listed, game->mechanics->pdata[n]))
        g_string_append_printf (news, "%s%s", news->len > 0 ? ", " : "", (char *) game->mechanics->pdata[n]);
    gw_terminal_line (terminal, GW_STYLE_STRONG, "%s", (char *) work->paths->pdata[i]);
    gw_terminal_paragraph (terminal, 2, news->str);
  }
}

static int
show_text (const Work *work, const GPtrArray *shown, const GPtrArray *missing, int status)
{
  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (work->invocation->color);
  put_replays (&terminal, work);
  gw_terminal_newline (&terminal);
  gw_terminal_line (&terminal, missing->len > 0 ? GW_STYLE_PLAIN : GW_STYLE_GOOD,
                    _ ("Replays written: %u. Mechanics covered: %u of %u."), work->games->len, shown->len,
                    shown->len + missing->len);
  if (missing->len > 0) {
    g_autoptr (GwTable) table = gw_table_new ("ll");
    gw_table_add (table, GW_STYLE_WARNING, "%s", _ ("Not covered"));
    gw_table_add (table, GW_STYLE_DIM, "%s", _ ("First level that has it"));
    for (guint i = 0; i < missing->len; i++) {
      gw_table_add (table, GW_STYLE_PLAIN, "%s", (char *) missing->pdata[i]);
      gw_table_add (table, GW_STYLE_PLAIN, "%s",
                    entry_at (work, gw_showcase_level_of (work->showcase, missing->pdata[i]))->id);
    }
    gw_terminal_newline (&terminal);
    gw_table_write (table, &terminal);
    gw_terminal_newline (&terminal);
    g_autofree char *advice
        = g_strdup_printf (_ ("No game that was tried brought these about. Search longer with --games %d, or add a "
                              "level that sets them up."),
                           (int) CLAMP (4 * work->tries, 200, GW_MAX_GAMES));
    gw_terminal_paragraph (&terminal, 0, advice);
  }
  return gw_output (work->invocation, terminal.text, status);
}

static int
run (GwInvocation *invocation)
{
  if (typed.output == NULL || *typed.output == '\0' || g_str_equal (typed.output, "-"))
    return gw_fail (_ ("name a folder for the replays, as in “gemwright replays levels --output replays”"));
  if (g_file_test (typed.output, G_FILE_TEST_EXISTS) && !g_file_test (typed.output, G_FILE_TEST_IS_DIR))
    return gw_fail (_ ("“%s” is not a folder"), typed.output);
  gint64 tries = GW_SHOWCASE_GAMES;
  if (!gw_parse_number ("--games", typed.games, 1, GW_MAX_GAMES, &tries))
    return GW_EXIT_TROUBLE;
  g_autoptr (GwLibrary) library = gw_run_read (invocation, gw_run_paths (invocation));
  if (!library)
    return GW_EXIT_TROUBLE;

  g_autoptr (GwShowcase) showcase = gw_showcase_new ();
  g_autoptr (GPtrArray) unplayable = g_ptr_array_new (), paths = g_ptr_array_new_with_free_func (g_free);
  Work work = { invocation, library, showcase, unplayable, tries, .paths = paths };
  /* What a level is searched for depends on the levels before it. */
  GwInvocation in_order = *invocation;
  in_order.run.jobs = 1;
  gw_run_each (&in_order, _ ("Searching"), library->entries->len, search_level, &work);
  for (guint i = 0; i < unplayable->len; i++) {
    const GwEntry *entry = unplayable->pdata[i];
    gw_print_errors (invocation, entry->path, entry->text, entry->findings);
    gw_fail (_ ("“%s” cannot be played"), entry->path);
  }

  int status = unplayable->len > 0 ? GW_EXIT_FINDINGS : GW_EXIT_OK;
  work.games = gw_showcase_choose (showcase);
  if (work.games->len == 0)
    return status != GW_EXIT_OK ? status : gw_fail (_ ("there are only drafts and variants, which are not exported"));
  if (write_replays (&work) != GW_EXIT_OK)
    return GW_EXIT_TROUBLE;
  g_autoptr (GPtrArray) shown = gw_showcase_list (showcase, TRUE), missing = gw_showcase_list (showcase, FALSE);
  return (invocation->format == FORMAT_JSON ? show_json : show_text) (&work, shown, missing, status);
}

const GwCommand gw_replays_command = {
  .name = "replays",
  .arguments = "[PATH]",
  .summary = N_ ("Write replays that cover every mechanic of a library"),
  .description = N_ ("Searches for a few games that between them show each obstacle, rule, special,\n"
                     "combination and feature of the levels at work, and writes them with every\n"
                     "board, to test another engine with. It lists what no game showed."),
  .examples = "gemwright replays levels --output replays\n"
              "gemwright replays levels --output replays --games 200 --format json",
  .formats = (const char *const[]){ "text", "json", NULL },
  .most_arguments = 1,
  .options = options,
  .run = run,
};
