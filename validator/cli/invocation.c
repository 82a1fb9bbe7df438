#include "cli/invocation.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/output.h"
#include "finding/phrase.h"
#include "games/named-format.h"
#include "report/report.h"

enum {
  COLOR_AUTO,
  COLOR_ALWAYS,
  COLOR_NEVER
};

enum {
  MOST_JOBS = 1024,
  MOST_SHARDS = 100000
};

const char *const gw_color_modes[] = { "auto", "always", "never", NULL };

static struct {
  char *format, *output, *color, *games, *bot, *skill, *seed, *jobs, *shard;
  gboolean version, run_script, no_cache;
} typed;

static const struct {
  GwTakes needs;
  GOptionEntry entry;
} shared[] = {
  { GW_TAKES_GAMES,
    { "games", 0, 0, G_OPTION_ARG_FILENAME, &typed.games,
      N_ ("Games to play on each level (default: the library’s, or 1000)"), "N" } },
  { GW_TAKES_BOT,
    { "bot", 0, 0, G_OPTION_ARG_FILENAME, &typed.bot,
      N_ ("Who plays: random, novice, casual, greedy, expert or calibrated"), "NAME" } },
  { GW_TAKES_BOT,
    { "skill", 0, 0, G_OPTION_ARG_FILENAME, &typed.skill, N_ ("Or a bot by its skill, from 0 (random) to 1 (expert)"),
      "SKILL" } },
  { GW_TAKES_CACHE,
    { "no-cache", 0, 0, G_OPTION_ARG_NONE, &typed.no_cache, N_ ("Neither use nor store earlier figures"), NULL } },
  { GW_TAKES_SEED,
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &typed.seed, N_ ("Use this seed instead of the level’s"), "N" } },
  { GW_TAKES_JOBS,
    { "jobs", 'j', 0, G_OPTION_ARG_FILENAME, &typed.jobs, N_ ("Threads to use (default: all cores)"), "N" } },
  { GW_TAKES_SHARD,
    { "shard", 0, 0, G_OPTION_ARG_FILENAME, &typed.shard, N_ ("Do only part K of N; “merge” joins the parts’ JSON"),
      "K/N" } },
  { GW_TAKES_SCRIPT,
    { "run-script", 0, 0, G_OPTION_ARG_NONE, &typed.run_script,
      N_ ("Run the script that the library names as its game’s format"), NULL } },
  { 0, { "format", 0, 0, G_OPTION_ARG_FILENAME, &typed.format, N_ ("The form of the result"), "FORMAT" } },
  { 0, { "output", 'o', 0, G_OPTION_ARG_FILENAME, &typed.output, N_ ("Write the result to a file"), "FILE" } },
  { 0, { "color", 0, 0, G_OPTION_ARG_FILENAME, &typed.color, N_ ("Use color: auto, always or never"), "WHEN" } },
  { 0, { "version", 0, 0, G_OPTION_ARG_NONE, &typed.version, N_ ("Show the version"), NULL } },
};

void
gw_print_version_and_exit (void)
{
  puts ("gemwright " GW_VERSION);
  exit (GW_EXIT_OK);
}

static gboolean
has_own_option (const GwCommand *command, const char *name)
{
  for (const GOptionEntry *entry = command->options; entry && entry->long_name; entry++)
    if (g_str_equal (entry->long_name, name))
      return TRUE;
  return FALSE;
}

GArray *
gw_command_options (const GwCommand *command)
{
  GArray *entries = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));
  for (const GOptionEntry *entry = command->options; entry && entry->long_name; entry++)
    g_array_append_vals (entries, entry, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (shared); i++)
    if ((command->takes & shared[i].needs) == shared[i].needs && !has_own_option (command, shared[i].entry.long_name))
      g_array_append_vals (entries, &shared[i].entry, 1);
  return entries;
}

gboolean
gw_parse_word (const char *complaint, const char *text, const char *const *words, int *index)
{
  if (!text)
    return TRUE;
  for (int i = 0; words[i]; i++) {
    if (g_ascii_strcasecmp (words[i], text) == 0) {
      *index = i;
      return TRUE;
    }
  }

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *choices = g_strjoinv (", ", (char **) words);
  const char *nearest = gw_nearest_word (words, valid);
  gw_fail (complaint, valid);
  if (nearest)
    gw_hint (_ ("did you mean “%s”?"), nearest);
  else
    gw_hint (_ ("choose from: %s"), choices);
  return FALSE;
}

gboolean
gw_parse_number (const char *option, const char *text, gint64 least, gint64 most, gint64 *number)
{
  if (!text || g_ascii_string_to_signed (text, 10, least, most, number, NULL))
    return TRUE;
  gw_fail (_ ("%s takes a whole number from %lld to %lld, not “%s”"), option, (long long) least, (long long) most,
           text);
  return FALSE;
}

gboolean
gw_parse_rate (const char *option, const char *text, double *rate)
{
  if (text == NULL)
    return TRUE;
  char *end = NULL;
  g_autofree char *number = g_strdelimit (g_strdup (text), ",", '.');
  *rate = g_ascii_strtod (number, &end);
  if (*end == '%') {
    *rate /= 100;
    end++;
  }
  if (*end == '\0' && *rate > 0 && *rate <= 1)
    return TRUE;
  gw_fail (_ ("%s takes a pass rate above 0 and up to 1, as in 0.55 or 55%%, not “%s”"), option, text);
  return FALSE;
}

gboolean
gw_parse_pair (const char *text, const char *separator, int most, int *first, int *second)
{
  g_auto (GStrv) parts = g_strsplit (text, separator, 2);
  gint64 one, other;
  if (g_strv_length (parts) != 2 || !g_ascii_string_to_signed (parts[0], 10, 1, most, &one, NULL)
      || !g_ascii_string_to_signed (parts[1], 10, 1, most, &other, NULL))
    return FALSE;
  *first = (int) one;
  *second = (int) other;
  return TRUE;
}

static gboolean
shows_color (int mode, int descriptor)
{
  const char *no_color = g_getenv ("NO_COLOR");
  if (mode != COLOR_AUTO)
    return mode == COLOR_ALWAYS;
  return !(no_color && no_color[0]) && gw_is_terminal (descriptor);
}

static gboolean
read_bot (int *bot)
{
  *bot = typed.skill ? gw_skill_parse (typed.skill) : typed.bot ? gw_bot_find (typed.bot) : GW_UNSET;
  if (typed.skill && typed.bot)
    gw_fail (_ ("--bot and --skill both say who plays; give one of them"));
  else if (typed.skill && *bot == GW_UNSET)
    gw_fail (_ ("--skill takes a number from 0 to 1, as in 0.4, not “%s”"), typed.skill);
  else
    return *bot != GW_UNSET || gw_parse_word (_ ("there is no bot “%s”"), typed.bot, gw_bot_words, bot);
  return FALSE;
}

static gboolean
read_shared (GwInvocation *invocation)
{
  gint64 games = 0, jobs = 0, seed = 0;
  int color = COLOR_AUTO;
  if (!gw_parse_word (_ ("this command has no format “%s”"), typed.format, invocation->command->formats,
                      &invocation->format)
      || !gw_parse_word (_ ("--color does not take “%s”"), typed.color, gw_color_modes, &color)
      || !read_bot (&invocation->run.bot) || !gw_parse_number ("--games", typed.games, 1, GW_MAX_GAMES, &games)
      || !gw_parse_number ("--jobs", typed.jobs, 0, MOST_JOBS, &jobs)
      || !gw_parse_number ("--seed", typed.seed, 0, G_MAXUINT32, &seed))
    return FALSE;
  if (typed.shard
      && (!gw_parse_pair (typed.shard, "/", MOST_SHARDS, &invocation->shard, &invocation->n_shards)
          || invocation->shard > invocation->n_shards)) {
    gw_fail (_ ("--shard takes K/N with K from 1 to N, as in 2/4, not “%s”"), typed.shard);
    return FALSE;
  }

  if (typed.run_script)
    gw_allow_script (NULL);
  invocation->run.caching = typed.no_cache ? GW_CACHE_UNUSED : GW_CACHE_USED;
  invocation->run.games = (int) games;
  invocation->run.jobs = (int) jobs;
  invocation->run.has_seed = typed.seed != NULL;
  invocation->run.seed = (uint32_t) seed;
  invocation->output = g_strcmp0 (typed.output, "-") == 0 ? NULL : g_strdup (typed.output);
  invocation->color = invocation->output ? color == COLOR_ALWAYS : shows_color (color, STDOUT_FILENO);
  invocation->color_errors = shows_color (color, STDERR_FILENO);
  return gw_output_is_possible (invocation);
}

static void
suggest_option (const GwCommand *command, const GArray *entries, char **arguments)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  for (guint i = 0; i < entries->len; i++)
    g_ptr_array_add (names, (gpointer) g_array_index (entries, GOptionEntry, i).long_name);
  const char *const *words = (const char *const *) names->pdata;

  for (; *arguments; arguments++) {
    if (!g_str_has_prefix (*arguments, "--"))
      continue;
    g_autofree char *name = g_utf8_make_valid (*arguments + 2, (gssize) strcspn (*arguments + 2, "="));
    const char *nearest = g_strv_contains (words, name) ? NULL : gw_nearest_word (words, name);
    if (nearest) {
      gw_hint (_ ("did you mean “--%s”?"), nearest);
      return;
    }
  }
  gw_hint (_ ("“gemwright %s --help” lists the options"), command->name);
}

static GOptionContext *
new_context (const GwCommand *command, const GArray *entries)
{
  g_autofree char *program = g_strconcat ("gemwright ", command->name, NULL);
  g_set_prgname (program);

  g_autofree char *formats = g_strjoinv (", ", (char **) command->formats);
  g_autoptr (GString) closing = g_string_new (NULL);
  g_string_append_printf (closing, _ ("Formats, the default first: %s\n\nExamples:\n"), formats);
  g_auto (GStrv) examples = g_strsplit (command->examples, "\n", -1);
  for (char **example = examples; *example; example++)
    g_string_append_printf (closing, "  %s\n", *example);

  GOptionContext *context = g_option_context_new (command->arguments);
  g_option_context_set_summary (context, _ (command->description));
  g_option_context_set_description (context, closing->str);
  g_option_context_add_main_entries (context, (const GOptionEntry *) (gconstpointer) entries->data, GETTEXT_PACKAGE);
  return context;
}

gboolean
gw_invocation_read (GwInvocation *invocation, const GwCommand *command, char **arguments)
{
  *invocation = (GwInvocation){ .command = command, .run = GW_RUN_OPTIONS_INIT };
  g_autoptr (GArray) entries = gw_command_options (command);
  g_autoptr (GOptionContext) context = new_context (command, entries);
  GOptionEntry rest[] = { { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &invocation->arguments }, { 0 } };
  g_option_context_add_main_entries (context, rest, NULL);

  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_add (builder, "gemwright");
  for (char **argument = arguments; *argument; argument++) {
    /* GOption does not take "-j4". */
    gboolean joined = g_str_has_prefix (*argument, "-j") && g_ascii_isdigit ((*argument)[2]);
    if (joined)
      g_strv_builder_add (builder, "-j");
    g_strv_builder_add (builder, *argument + (joined ? 2 : 0));
  }
  g_auto (GStrv) words = g_strv_builder_end (builder);
  g_autoptr (GError) error = NULL;
  if (!g_option_context_parse_strv (context, &words, &error)) {
    gw_fail ("%s", error->message);
    suggest_option (command, entries, arguments);
    return FALSE;
  }
  if (typed.version)
    gw_print_version_and_exit ();

  if (!invocation->arguments)
    invocation->arguments = g_new0 (char *, 1);
  invocation->n_arguments = (int) g_strv_length (invocation->arguments);
  if (command->most_arguments != GW_UNSET && invocation->n_arguments > command->most_arguments) {
    gw_fail (_ ("“%s” is one argument too many"), invocation->arguments[command->most_arguments]);
    gw_hint (_ ("the form is “gemwright %s %s”"), command->name, command->arguments);
    return FALSE;
  }
  return read_shared (invocation);
}

void
gw_invocation_clear (GwInvocation *invocation)
{
  g_strfreev (invocation->arguments);
  g_free (invocation->output);
}

gboolean
gw_invocation_owns (const GwInvocation *invocation, guint index)
{
  return gw_shard_owns (invocation->shard, invocation->n_shards, index);
}

gboolean
gw_parse_size (const char *text, int *width, int *height)
{
  if (text == NULL || gw_parse_pair (text, "x", GW_SIDE, width, height))
    return TRUE;
  gw_fail (_ ("--size takes columns and rows up to 16, as in 9x8, not “%s”"), text);
  return FALSE;
}
