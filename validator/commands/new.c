#include <glib/gi18n.h>

#include "cli/create.h"
#include "cli/invocation.h"
#include "cli/output.h"
#include "cli/signals.h"
#include "formats/findings/findings.h"
#include "library/fingerprint.h"
#include "model/words.h"
#include "run/run.h"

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

/* What the library holds already, which the new level must not repeat. */
typedef struct {
  GwSettings *settings;
  GwLibrary *library; /* NULL if its folder is yet to be made */
} Surroundings;

static void
clear_surroundings (Surroundings *around)
{
  g_clear_pointer (&around->settings, gw_settings_unref);
  g_clear_pointer (&around->library, gw_library_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Surroundings, clear_surroundings)

static void
look_around (Surroundings *around, const GwInvocation *invocation, const char *folder)
{
  around->settings = gw_settings_find (folder);
  g_autofree char *top = around->settings->path ? g_path_get_dirname (around->settings->path) : g_strdup (folder);
  if (g_file_test (top, G_FILE_TEST_IS_DIR))
    around->library = gw_run_read_any (invocation, (const char *[]){ top, NULL });
}

/* The first level with this id, or if id is NULL with this fingerprint. */
static const GwEntry *
find_entry (const Surroundings *around, const char *id, guint64 fingerprint)
{
  for (guint i = 0; around->library && i < around->library->entries->len; i++) {
    const GwEntry *entry = around->library->entries->pdata[i];
    if (id ? g_strcmp0 (entry->id, id) == 0 : entry->summary && entry->summary->fingerprint == fingerprint)
      return entry;
  }
  return NULL;
}

static char *
choose_path (const Surroundings *around, const char *folder)
{
  for (guint number = around->library ? around->library->entries->len + 1 : 1;; number++) {
    g_autofree char *numbered = g_strdup_printf ("level-%u", number);
    g_autofree char *id = typed.id ? g_strdup (typed.id) : gw_id_set_apart (numbered, folder);
    g_autofree char *name = g_strconcat (id, ".json", NULL), *path = gw_path_in (folder, name);
    if (typed.id || (!gw_path_is_taken (path) && !find_entry (around, id, 0)))
      return g_steal_pointer (&path);
  }
}

/* Two levels from one template would be duplicates. Weights that differ by a hair tell them apart, and play alike. */
static void
make_unique (const Surroundings *around, GwLevel *level)
{
  int drop = 0;
  while (level->drops.weight[drop] <= 0)
    drop++;
  double weight = level->drops.weight[drop];
  guint most = around->library ? around->library->entries->len : 0;
  for (guint step = 1; step <= most; step++) {
    gboolean repeats = find_entry (around, NULL, gw_level_fingerprint (level)) != NULL;
    if (!repeats)
      return;
    level->drops.weight[drop] = (weight * 100 + step) / 100;
  }
}

/* The library file with the id added to a chapter; it stays NULL if there are no chapters. */
static gboolean
list_in_chapter (const GwSettings *settings, const char *id, char **text)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  gboolean listed = FALSE;
  for (guint i = 0; i < settings->chapters->len; i++) {
    const GwChapter *chapter = &g_array_index (settings->chapters, GwChapter, i);
    g_ptr_array_add (names, (gpointer) (chapter->name ? chapter->name : ""));
    for (guint j = 0; j < chapter->levels->len; j++)
      listed |= g_str_equal (((const GwJson *) chapter->levels->pdata[j])->text, id);
  }
  int chosen = (int) names->len - 1;
  if (!gw_parse_word (_ ("the library has no chapter “%s”"), typed.chapter, (const char *const *) names->pdata,
                      &chosen))
    return FALSE;
  g_autofree char *pointer = g_strdup_printf ("/chapters/%d/levels/-", chosen);
  if (chosen >= 0 && !listed)
    *text = gw_settings_write (settings, pointer, gw_json_new_string (id));
  return TRUE;
}

static int
create (const GwInvocation *invocation, const Surroundings *around, const char *path, const GwLevel *level)
{
  GwSettings *settings = around->settings;
  g_autofree char *text = gw_level_write (level, &settings->catalog), *library_text = NULL;
  g_autoptr (GwAnalysis) analysis = gw_analysis_new (gw_document_parse (text, settings), NULL);
  if (!analysis->sound) {
    gw_print_errors (invocation, path, text, analysis->findings);
    return gw_fail (_ ("no playable level has this size and shape under the library’s options, so none was made"));
  }

  g_auto (GwCreated) created = { 0 };
  g_autoptr (GError) error = NULL;
  gw_created_init (&created);
  if (!list_in_chapter (settings, level->id, &library_text) || !gw_create_file (&created, path, text))
    return GW_EXIT_TROUBLE;
  if (library_text && !gw_save_uninterrupted (settings->path, library_text, &error))
    return gw_fail (_ ("“%s” was made, but is in no chapter: %s"), path, error->message);
  if (library_text)
    g_ptr_array_add (created.changed, g_strdup (settings->path));
  return gw_created_output (invocation, &created, "");
}

static gboolean
read_template (GwTemplate *template)
{
  int shape = GW_SHAPE_SQUARE, rules = GW_RULES_SWAP, width = 8, height = 8;
  gboolean good = FALSE;
  if (typed.id && !gw_id_is_valid (typed.id))
    gw_fail (_ ("“%s” is not an id: use up to 64 letters, digits, dots, hyphens and underscores"), typed.id);
  else if (typed.size && !gw_parse_pair (typed.size, "x", GW_SIDE, &width, &height))
    gw_fail (_ ("--size takes columns and rows up to 16, as in 9x8, not “%s”"), typed.size);
  else
    good = gw_parse_word (_ ("there is no shape “%s”"), typed.shape, gw_shape_words, &shape)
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
  g_auto (Surroundings) around = { 0 };
  look_around (&around, invocation, folder);
  if (gw_findings_count (around.settings->findings, GW_SEVERITY_ERROR) > 0) {
    gw_print_errors (invocation, around.settings->path, around.settings->text, around.settings->findings);
    return GW_EXIT_FINDINGS;
  }

  g_autofree char *path = is_folder ? choose_path (&around, folder)
                                    : g_strconcat (given, g_str_has_suffix (given, ".json") ? "" : ".json", NULL);
  g_autofree char *file_name = g_path_get_basename (path);
  g_autofree char *stem = g_utf8_make_valid (file_name, (gssize) (strlen (file_name) - strlen (".json")));
  g_autofree char *id = typed.id ? g_strdup (typed.id) : gw_id_from_name (stem);
  const GwEntry *namesake = find_entry (&around, id, 0);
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
