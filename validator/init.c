#include <gio/gio.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "report/escape.h"
#include "support/call.h"
#include "support/create.h"
#include "support/output.h"
#include "support/resource.h"
#include "support/run.h"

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
  char *name;
  char **ci;
} typed;

static const GOptionEntry options[] = {
  { "name", 0, 0, G_OPTION_ARG_FILENAME, &typed.name, N_ ("The library’s name (default: its folder’s)"), "NAME" },
  { "ci", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed.ci,
    N_ ("Also set up github, gitlab or pre-commit, separated by commas; or none"), "SYSTEMS" },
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
choose_systems (gboolean wanted[N_SYSTEMS])
{
  if (!typed.ci) {
    for (int i = 0; i < N_SYSTEMS && isatty (STDIN_FILENO) && isatty (STDERR_FILENO); i++)
      wanted[i] = ask (_ (systems[i].question));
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

/* The levels that are already there keep their file order, so only an empty library gets a chapter. */
static gboolean
create_library (const GwCall *call, GwCreated *created, const char *folder)
{
  g_autofree char *path = gw_path_in (folder, GW_LIBRARY_FILE), *first_path = gw_path_in (folder, "level-1.json");
  if (gw_path_is_taken (path))
    return gw_create_file (created, path, "");
  g_autoptr (GwLibrary) found
      = g_file_test (folder, G_FILE_TEST_IS_DIR) ? gw_run_read_any (call, (const char *[]){ folder, NULL }) : NULL;
  gboolean empty = (!found || found->entries->len == 0) && !gw_path_is_taken (first_path);

  g_autofree char *whole = g_canonicalize_filename (folder, NULL), *folder_name = g_path_get_basename (whole);
  g_autofree char *name = g_utf8_make_valid (typed.name ? typed.name : folder_name, -1);
  g_autoptr (GwJson) root = gw_json_new (GW_JSON_OBJECT);
  gw_json_add (root, "format", gw_json_new_number (GW_FORMAT_VERSION));
  gw_json_add (root, "name", gw_json_new_string (name));
  if (empty) {
    GwJson *chapter
        = gw_json_add (gw_json_add (root, "chapters", gw_json_new (GW_JSON_ARRAY)), NULL, gw_json_new (GW_JSON_OBJECT));
    gw_json_add (chapter, "name", gw_json_new_string (_ ("Chapter 1")));
    gw_json_add (gw_json_add (chapter, "levels", gw_json_new (GW_JSON_ARRAY)), NULL, gw_json_new_string ("level-1"));
  }
  g_autofree char *text = gw_json_format_file (root);
  if (!gw_create_file (created, path, text))
    return FALSE;
  if (!empty)
    return TRUE;

  g_autoptr (GwSettings) settings = gw_settings_new ();
  g_autoptr (GwLevel) level
      = gw_template_level (settings, "level-1", (GwTemplate){ GW_SHAPE_SQUARE, FIRST_SIDE, FIRST_SIDE });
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

/* The ready-to-copy files name the library "levels"; a JSON string is a YAML string too. */
static char *
fill_in (int system, const char *library)
{
  g_autofree char *template = gw_resource_text (gw_ci_words[system]), *valid = g_utf8_make_valid (library, -1);
  g_autofree char *safe = g_strconcat (valid[0] == '-' ? "./" : "", valid, NULL);
  g_autoptr (GwJson) string = gw_json_new_string (safe);
  g_autofree char *quoted = gw_json_format_inline (string);
  GString *text = g_string_new (template);
  g_string_replace (text, "\"levels\"", quoted, 0);
  return g_string_free (text, FALSE);
}

static gboolean
create_setup (GwCreated *created, const char *folder, int system, GString *advice)
{
  g_autoptr (GFile) library = g_file_new_for_path (folder), here = g_file_new_for_path (".");
  g_autoptr (GFile) top = find_top (library, here);
  g_autoptr (GFile) file = g_file_resolve_relative_path (top, systems[system].file);
  g_autofree char *inside = g_file_get_relative_path (top, library), *near = g_file_get_relative_path (here, file);
  g_autofree char *text = fill_in (system, inside ? inside : ".");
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
run (GwCall *call)
{
  const char *folder = gw_run_paths (call)[0];
  gboolean wanted[N_SYSTEMS] = { 0 };
  g_auto (GwCreated) created = { 0 };
  g_autoptr (GString) advice = g_string_new (NULL);
  gw_created_init (&created);
  if (!choose_systems (wanted) || !create_library (call, &created, folder))
    return GW_EXIT_TROUBLE;
  for (int system = 0; system < N_SYSTEMS; system++)
    if (wanted[system] && !create_setup (&created, folder, system, advice))
      return GW_EXIT_TROUBLE;

  if (advice->len == 0)
    g_string_append (advice, _ ("\n“gemwright new” adds a level, and “gemwright check” checks them all.\n"
                                "To check every commit, run this again with --ci github, gitlab or pre-commit.\n"));
  return gw_created_output (call, &created, advice->str);
}

const GwCommand gw_init_command = {
  .name = "init",
  .arguments = "[FOLDER]",
  .summary = N_ ("Start a library, and set up its CI"),
  .description = N_ ("Writes gemwright.json and, if the folder has no level, a first one. On a terminal\n"
                     "it offers to set up CI. It never replaces a file."),
  .examples = "gemwright init levels\n"
              "gemwright init levels --ci github,pre-commit",
  .formats = gw_created_formats,
  .most_arguments = 1,
  .options = options,
  .run = run,
};
