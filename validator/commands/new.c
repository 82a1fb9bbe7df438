#include <glib/gi18n.h>

#include "cli/create.h"
#include "cli/invocation.h"
#include "cli/output.h"
#include "formats/findings/findings.h"
#include "library/fingerprint.h"
#include "model/words.h"
#include "run/run.h"
#include "run/surroundings.h"

static struct {
  char *id, *name, *size, *shape, *rules, *chapter;
} typed;

static const GOptionEntry options[] = {
  { "id", 0, 0, G_OPTION_ARG_FILENAME, &typed.id, N_ ("The level’s id (default: from its file’s name)"), "ID" },
  { "name", 0, 0, G_OPTION_ARG_FILENAME, &typed.name, N_ ("The name that players see"), "NAME" },
  { "size", 0, 0, G_OPTION_ARG_FILENAME, &typed.size, N_ ("Columns and rows (default: 8x8)"), "WxH" },
  { "shape", 0, 0, G_OPTION_ARG_FILENAME, &typed.shape,
    N_ ("square (default), rounded, diamond, cross, ring or hourglass"), "SHAPE" },
  { "rules", 0, 0, G_OPTION_ARG_FILENAME, &typed.rules,
    N_ ("swap, tap, slide, tilt or merge (default: the library’s, or swap)"), "RULES" },
  { "chapter", 0, 0, G_OPTION_ARG_FILENAME, &typed.chapter, N_ ("The chapter to add it to (default: the last)"),
    "NAME" },
  { 0 },
};

/* Two levels from one template would be duplicates. Weights that differ by a hair tell them apart, and play alike. */
static void
make_unique (const GwSurroundings *around, GwLevel *level)
{
  int drop = 0;
  while (level->drops.weight[drop] <= 0)
    drop++;
  double weight = level->drops.weight[drop];
  guint most = around->library ? around->library->entries->len : 0;
  for (guint step = 1; step <= most; step++) {
    gboolean repeats = gw_surroundings_find (around, NULL, gw_level_fingerprint (level)) != NULL;
    if (!repeats)
      return;
    level->drops.weight[drop] = (weight * 100 + step) / 100;
  }
}

static int
create (const GwInvocation *invocation, GwSurroundings *around, const char *path, const GwLevel *level)
{
  GwSettings *settings = around->settings;
  g_autofree char *text = gw_level_write (level, &settings->catalog);
  g_autoptr (GwAnalysis) analysis = gw_analysis_new (gw_document_parse (text, settings), NULL);
  if (!analysis->sound) {
    gw_print_errors (invocation, path, text, analysis->findings);
    return gw_fail (_ ("no playable level has this size and shape under the library’s options, so none was made"));
  }

  g_auto (GwCreated) created = { 0 };
  gw_created_init (&created);
  if (!gw_surroundings_add (around, &created, path, level->id, text))
    return GW_EXIT_TROUBLE;
  return gw_created_output (invocation, &created, "");
}

static gboolean
read_template (GwTemplate *template)
{
  int shape = GW_SHAPE_SQUARE, rules = GW_RULES_SWAP, width = 8, height = 8;
  gboolean good = FALSE;
  if (typed.id && !gw_id_is_valid (typed.id))
    gw_fail (_ ("“%s” is not an id: use up to 64 letters, digits, dots, hyphens and underscores"), typed.id);
  else
    good = gw_parse_size (typed.size, &width, &height)
           && gw_parse_word (_ ("there is no shape “%s”"), typed.shape, gw_shape_words, &shape)
           && gw_parse_word (_ ("there is no rule set “%s”"), typed.rules, gw_rules_words, &rules);
  *template = (GwTemplate){ shape, width, height, rules };
  return good;
}

static int
run (GwInvocation *invocation)
{
  GwTemplate template;
  if (!read_template (&template))
    return GW_EXIT_TROUBLE;

  const char *given = gw_run_paths (invocation)[0];
  gboolean is_folder = g_file_test (given, G_FILE_TEST_IS_DIR) || g_str_has_suffix (given, G_DIR_SEPARATOR_S);
  g_autofree char *folder = is_folder ? g_strdup (given) : g_path_get_dirname (given);
  g_auto (GwSurroundings) around = { 0 };
  int status = gw_surroundings_read (&around, invocation, folder, typed.chapter);
  if (status != GW_EXIT_OK)
    return status;

  g_autofree char *free_id = typed.id ? g_strdup (typed.id) : gw_surroundings_free_id (&around, folder, "level", TRUE);
  g_autofree char *free_name = g_strconcat (free_id, ".json", NULL);
  g_autofree char *path = is_folder ? gw_path_in (folder, free_name)
                                    : g_strconcat (given, g_str_has_suffix (given, ".json") ? "" : ".json", NULL);
  g_autofree char *file_name = g_path_get_basename (path);
  g_autofree char *stem = g_utf8_make_valid (file_name, (gssize) (strlen (file_name) - strlen (".json")));
  g_autofree char *id = typed.id ? g_strdup (typed.id) : gw_id_from_name (stem);
  const GwEntry *namesake = gw_surroundings_find (&around, id, 0);
  if (gw_path_is_taken (path) || g_str_equal (file_name, GW_LIBRARY_FILE))
    return gw_fail (_ ("“%s” is taken; choose another name"), path);
  if (namesake)
    return gw_fail (_ ("“%s” has the id “%s” already; choose another with --id"), namesake->path, id);

  template.rules = typed.rules ? template.rules : around.settings->new_rules;
  g_autoptr (GwLevel) level = gw_template_level (around.settings, id, template);
  g_autofree char *name = typed.name ? g_utf8_make_valid (typed.name, -1) : NULL;
  gw_level_set_name (level, name);
  level->seed = invocation->run.has_seed ? invocation->run.seed : level->seed;
  make_unique (&around, level);
  return create (invocation, &around, path, level);
}

const GwCommand gw_new_command = {
  .name = "new",
  .arguments = "[FILE | FOLDER]",
  .summary = N_ ("Make a level that passes every check"),
  .description = N_ ("Writes a plain level of normal difficulty to start from, and adds it to a chapter\n"
                     "if the library has any. It never replaces a file."),
  .examples = "gemwright new levels/thin-ice.json\n"
              "gemwright new levels --shape diamond --size 9x9 --name \"Cut glass\"",
  .formats = gw_created_formats,
  .takes = GW_TAKES_SEED,
  .most_arguments = 1,
  .options = options,
  .run = run,
};
