#include "git/git.h"

#include <glib/gi18n.h>

#include "cli/output.h"
#include "io/sandbox.h"

GSubprocess *
gw_git_start (const char *folder, const char *const *arguments, GSubprocessFlags flags, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (flags | G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  /* A hook inherits these, relative to another folder. */
  g_subprocess_launcher_unsetenv (launcher, "GIT_DIR");
  g_subprocess_launcher_unsetenv (launcher, "GIT_WORK_TREE");
  /* It also names the index of its own repository, which is the one to commit but means nothing to another. */
  if (!g_str_equal (arguments[0], "write-tree"))
    g_subprocess_launcher_unsetenv (launcher, "GIT_INDEX_FILE");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_add_many (builder, "git", "-C", folder, NULL);
  g_strv_builder_addv (builder, (const char **) arguments);
  g_auto (GStrv) words = g_strv_builder_end (builder);
  return g_subprocess_launcher_spawnv (launcher, (const char *const *) words, error);
}

GString *
gw_git_ask (const char *folder, const char *const *arguments, GError **error)
{
  g_autoptr (GSubprocess) git = gw_git_start (folder, arguments, G_SUBPROCESS_FLAGS_STDERR_PIPE, error);
  g_autoptr (GBytes) answer = NULL, complaint = NULL;
  if (!git || !g_subprocess_communicate (git, NULL, NULL, &answer, &complaint, error))
    return NULL;

  GBytes *said = g_subprocess_get_successful (git) ? answer : complaint;
  g_autoptr (GString) text = g_string_new_len (g_bytes_get_data (said, NULL), (gssize) g_bytes_get_size (said));
  if (said == complaint) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "%.*s", (int) strcspn (text->str, "\n"), text->str);
    return NULL;
  }
  if (text->len > 0 && text->str[text->len - 1] == '\n')
    g_string_truncate (text, text->len - 1);
  return g_steal_pointer (&text);
}

char *
gw_git_find_top (const char *path, GError **error)
{
  g_autofree char *folder = gw_real_path (path), *here = gw_real_path (".");
  while (!g_file_test (folder, G_FILE_TEST_IS_DIR)) {
    g_autofree char *inner = folder;
    folder = g_path_get_dirname (inner);
  }
  g_autoptr (GString) answer = gw_git_ask (folder, GW_GIT ("rev-parse", "--show-toplevel"), error);
  if (!answer)
    return NULL;

  g_autofree char *own = gw_real_path (answer->str), *top = g_strdup (own);
  while (top && !gw_path_below (here, top)) {
    g_autofree char *inner = top;
    g_autoptr (GString) outer = gw_git_ask (inner, GW_GIT ("rev-parse", "--show-superproject-working-tree"), NULL);
    top = outer && outer->len > 0 ? gw_real_path (outer->str) : NULL;
  }
  return g_strdup (top ? top : own);
}

void
gw_git_fail (const char *option, const GError *error)
{
  if (!g_error_matches (error, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT)) {
    gw_fail (_ ("%s needs a Git repository: %s"), option, error->message);
    return;
  }
  gw_fail (_ ("%s needs the program “git”, and there is none"), option);
  gw_hint (gw_is_flatpak () ? _ ("the Flatpak has no Git; leave out %s, or use the validator’s own tarball")
                            : _ ("install Git, or leave out %s"),
           option);
}
