#include <gio/gio.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/create.h"
#include "cli/invocation.h"
#include "cli/output.h"
#include "cli/resource.h"
#include "finding/escape.h"
#include "gallery/game-kinds.h"
#include "git/git.h"
#include "git/setup.h"
#include "run/run.h"

enum {
  GITHUB,
  GITLAB,
  PRE_COMMIT,
  N_SYSTEMS,
  FIRST_SIDE = 8
};

const char *const gw_ci_words[] = { "github", "gitlab", "pre-commit", NULL };

static const struct {
  const char *file, *question;
} systems[] = {
  { ".github/workflows/gemwright.yml", N_ ("Check pull requests with GitHub Actions?") },
  { ".gitlab-ci.yml", N_ ("Check merge requests with GitLab CI?") },
  { ".pre-commit-config.yaml", N_ ("Check each commit with pre-commit?") },
};

static struct {
  char *name, *game;
  char **ci;
  gboolean merge_driver;
} typed;

static const GOptionEntry options[] = {
  { "name", 0, 0, G_OPTION_ARG_FILENAME, &typed.name, N_ ("The library’s name (default: its folder’s)"), "NAME" },
  { "game", 0, 0, G_OPTION_ARG_FILENAME, &typed.game,
    N_ ("The kind of game: classic (default), double-bombs, power-ups or tap"), "KIND" },
  { "ci", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed.ci,
    N_ ("Also set up github, gitlab or pre-commit, separated by commas; or none"), "SYSTEMS" },
  { "merge-driver", 0, 0, G_OPTION_ARG_NONE, &typed.merge_driver,
    N_ ("Let Git merge levels by cell and key in this clone"), NULL },
  { 0 },
};

static gboolean
ask (const char *question)
{
  char answer[64];
  /* Translators: “y” and your language’s word for yes are both accepted. */
  fprintf (stderr, _ ("%s [y/N] "), question);
  return fgets (answer, sizeof answer, stdin) && (g_ascii_tolower (answer[0]) == 'y' || rpmatch (answer) == 1);
}

static gboolean
choose_systems (gboolean wanted[N_SYSTEMS], gboolean in_git)
{
  if (!typed.ci) {
    gboolean asks = !typed.merge_driver && isatty (STDIN_FILENO) && isatty (STDERR_FILENO);
    for (int i = 0; i < N_SYSTEMS && asks; i++)
      wanted[i] = ask (_ (systems[i].question));
    typed.merge_driver |= asks && in_git && ask (_ ("Let Git merge levels by cell and key?"));
    return TRUE;
  }
  g_autofree char *joined = g_strjoinv (",", typed.ci);
  g_auto (GStrv) words = g_strsplit (joined, ",", -1);
  for (char **word = words; *word; word++) {
    int system;
    if (g_str_equal (g_strstrip (*word), "none"))
      continue;
    if (!gw_parse_word (_ ("--ci does not take “%s”"), *word, gw_ci_words, &system))
      return FALSE;
    wanted[system] = TRUE;
  }
  return TRUE;
}

static gboolean
choose_game (const char *folder, int *kind)
{
  g_autofree char *path = gw_path_in (folder, GW_LIBRARY_FILE);
  if (!gw_parse_word (_ ("--game does not take “%s”"), typed.game, gw_game_kind_words, kind))
    return FALSE;
  if (typed.game && gw_path_is_taken (path)) {
    gw_fail (_ ("--game is for a new library, and “%s” is there already"), path);
    gw_hint (_ ("“gemwright gallery %s --output LIBRARY” copies what such a game needs into a library"),
             gw_game_kind_entry (*kind)->name);
    return FALSE;
  }
  return TRUE;
}

/* Returns the settings as they were written. */
static GwSettings *
create_settings (GwCreated *created, const char *folder, const GwJson *root, GwGameKind kind)
{
  g_autofree char *path = gw_path_in (folder, GW_LIBRARY_FILE), *text = gw_json_format_file (root);
  g_autoptr (GwSettings) plain = gw_settings_parse (path, text);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwGalleryCopy) copy = gw_game_kind_start_library (kind, &(GwGalleryTarget){ folder, plain }, &error);
  if (copy == NULL) {
    gw_fail ("%s", error->message);
    return NULL;
  }
  for (guint i = 0; i < copy->files->len; i++) {
    const GwGalleryFile *file = copy->files->pdata[i];
    if (!gw_create_file (created, file->path, file->text))
      return NULL;
  }
  return gw_create_file (created, path, copy->library_text) ? gw_settings_parse (path, copy->library_text) : NULL;
}

/* The levels that are already there keep their file order, so only an empty library gets a chapter. */
static gboolean
create_library (const GwInvocation *invocation, GwCreated *created, const char *folder, GwGameKind kind)
{
  g_autofree char *path = gw_path_in (folder, GW_LIBRARY_FILE), *first_path = gw_path_in (folder, "level-1.json");
  if (gw_path_is_taken (path))
    return gw_create_file (created, path, "");
  g_autoptr (GwLibrary) found = g_file_test (folder, G_FILE_TEST_IS_DIR)
                                    ? gw_run_read_any (invocation, (const char *[]){ folder, NULL })
                                    : NULL;
  gboolean empty = (!found || found->entries->len == 0) && !gw_path_is_taken (first_path);

  g_autofree char *whole = g_canonicalize_filename (folder, NULL), *folder_name = g_path_get_basename (whole);
  g_autofree char *name = g_utf8_make_valid (typed.name ? typed.name : folder_name, -1);
  g_autoptr (GwJson) root = gw_json_new (GW_JSON_OBJECT);
  gw_json_add (root, "format", gw_json_new_number (GW_FIRST_VERSION));
  gw_json_add (root, "name", gw_json_new_string (name));
  if (empty) {
    GwJson *chapter
        = gw_json_add (gw_json_add (root, "chapters", gw_json_new (GW_JSON_ARRAY)), NULL, gw_json_new (GW_JSON_OBJECT));
    gw_json_add (chapter, "name", gw_json_new_string (_ ("Chapter 1")));
    gw_json_add (gw_json_add (chapter, "levels", gw_json_new (GW_JSON_ARRAY)), NULL, gw_json_new_string ("level-1"));
  }
  g_autoptr (GwSettings) settings = create_settings (created, folder, root, kind);
  if (settings == NULL || !empty)
    return settings != NULL;

  g_autoptr (GwLevel) level = gw_template_level (
      settings, "level-1", (GwTemplate){ GW_SHAPE_SQUARE, FIRST_SIDE, FIRST_SIDE, settings->new_rules });
  g_autofree char *level_text = gw_level_write (level, &settings->catalog);
  return gw_create_file (created, first_path, level_text);
}

/* The top of the Git repository around the folder; without one, the current folder if the library is inside it. */
static GFile *
find_top (GFile *folder, GFile *here)
{
  for (g_autoptr (GFile) top = g_object_ref (folder); top;) {
    g_autofree char *git = g_build_filename (g_file_peek_path (top), ".git", NULL);
    if (gw_path_is_taken (git))
      return g_steal_pointer (&top);
    g_autoptr (GFile) inner = top;
    top = g_file_get_parent (inner);
  }
  return g_object_ref (g_file_has_prefix (folder, here) ? here : folder);
}

/* A JSON string is a YAML string too. */
static void
replace_quoted (GString *text, const char *old, const char *value)
{
  g_autofree char *valid = g_utf8_make_valid (value, -1);
  g_autoptr (GwJson) string = gw_json_new_string (valid);
  g_autofree char *quoted = gw_json_format_inline (string);
  g_string_replace (text, old, quoted, 0);
}

/* The ready-to-copy files are for a library "levels" on the branch "main", outside any submodule. */
static char *
fill_in (int system, GFile *top, const char *library, gboolean in_submodule)
{
  g_autofree char *template = gw_resource_text (gw_ci_words[system]);
  g_autofree char *safe = g_strconcat (library[0] == '-' ? "./" : "", library, NULL);
  g_autofree char *branch = gw_git_guess_main_branch (g_file_peek_path (top));
  GString *text = g_string_new (template);
  if (in_submodule) {
    g_string_replace (text, "fetch-depth: 2", "fetch-depth: 0", 0);
    g_string_replace (text, "submodules: false", "submodules: recursive", 0);
    g_string_replace (text, "GIT_SUBMODULE_STRATEGY: none", "GIT_SUBMODULE_STRATEGY: recursive", 0);
  }
  replace_quoted (text, "\"main\"", branch);
  replace_quoted (text, "\"levels\"", safe);
  return g_string_free (text, FALSE);
}

/* `git_top` is NULL where Git cannot tell. */
static gboolean
create_setup (GwCreated *created, const char *folder, const char *git_top, int system, GString *advice)
{
  g_autofree char *real_folder = gw_real_path (folder), *real_here = gw_real_path (".");
  g_autoptr (GFile) library = g_file_new_for_path (real_folder), here = g_file_new_for_path (real_here);
  g_autoptr (GFile) nearest = find_top (library, here);
  g_autoptr (GFile) top = git_top ? g_file_new_for_path (git_top) : g_object_ref (nearest);
  g_autoptr (GFile) file = g_file_resolve_relative_path (top, systems[system].file);
  g_autofree char *inside = g_file_get_relative_path (top, library), *near = g_file_get_relative_path (here, file);
  g_autofree char *text = fill_in (system, top, inside ? inside : ".", !g_file_equal (top, nearest));
  const char *path = near ? near : g_file_peek_path (file);
  g_autofree char *shown = gw_plain (path);

  if (gw_path_is_taken (path))
    g_string_append_printf (advice, _ ("\nUnless it checks the levels already, merge this into %s:\n\n%s"), shown,
                            text);
  else if (system == PRE_COMMIT)
    g_string_append (advice, _ ("\nRun “pre-commit install” in each clone to turn the hook on.\n"));
  else
    g_string_append_printf (
        advice, _ ("\nIn %s, set GEMWRIGHT_URL and GEMWRIGHT_SHA256 to your copy of the validator.\n"), shown);
  return gw_create_file (created, path, text);
}

static int
run (GwInvocation *invocation)
{
  const char *folder = gw_run_paths (invocation)[0];
  gboolean wanted[N_SYSTEMS] = { 0 };
  g_auto (GwCreated) created = { 0 };
  g_autoptr (GString) advice = g_string_new (NULL);
  gw_created_init (&created);
  g_autoptr (GError) error = NULL;
  g_autofree char *git_top = gw_git_find_top (folder, &error);
  if (typed.merge_driver && !git_top) {
    gw_git_fail ("--merge-driver", error);
    return GW_EXIT_TROUBLE;
  }
  int kind = GW_GAME_CLASSIC;
  if (!choose_game (folder, &kind) || !choose_systems (wanted, git_top != NULL)
      || !create_library (invocation, &created, folder, kind))
    return GW_EXIT_TROUBLE;
  for (int system = 0; system < N_SYSTEMS; system++)
    if (wanted[system] && !create_setup (&created, folder, git_top, system, advice))
      return GW_EXIT_TROUBLE;
  if (typed.merge_driver && !gw_git_set_up_merging (&created, folder))
    return GW_EXIT_TROUBLE;
  if (typed.merge_driver)
    g_string_append (advice,
                     _ ("\nIn this clone, Git merges levels by cell and key. Commit .gitattributes.\n"
                        "Git does not share its settings, so run this same command once in every other clone.\n"));

  if (advice->len == 0)
    g_string_append (advice, _ ("\n“gemwright new” adds a level, and “gemwright check” checks them all.\n"
                                "To check every commit, run this again with --ci github, gitlab or pre-commit.\n"));
  return gw_created_output (invocation, &created, advice->str);
}

const GwCommand gw_init_command = {
  .name = "init",
  .arguments = "[FOLDER]",
  .summary = N_ ("Start a library, and set up its CI"),
  .description = N_ ("Writes gemwright.json and, if the folder has no level, a first one. On a terminal\n"
                     "it offers to set up CI. It never replaces a file."),
  .examples = "gemwright init levels\n"
              "gemwright init levels --game power-ups\n"
              "gemwright init levels --ci github,pre-commit --merge-driver",
  .formats = gw_created_formats,
  .most_arguments = 1,
  .options = options,
  .run = run,
};
