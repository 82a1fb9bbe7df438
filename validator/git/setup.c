#include "git/setup.h"

#include "cli/output.h"
#include "cli/signals.h"
#include "git/git.h"

#define ATTRIBUTE "merge=gemwright"

char *
gw_git_guess_main_branch (const char *top)
{
  static const char *const usual[] = { "main", "master", "trunk", NULL };
  g_autoptr (GString) remote = gw_git_ask (top, GW_GIT ("symbolic-ref", "refs/remotes/origin/HEAD"), NULL);
  g_autoptr (GString) current = gw_git_ask (top, GW_GIT ("symbolic-ref", "--short", "HEAD"), NULL);
  const char *told = remote ? gw_path_below (remote->str, "refs/remotes/origin") : NULL;
  if (told || (current && g_strv_contains (usual, current->str)))
    return g_strdup (told ? told : current->str);

  /* The current branch may be one that is itself to be merged. */
  for (const char *const *name = usual; *name; name++) {
    g_autofree char *local = g_strconcat ("refs/heads/", *name, NULL);
    g_autofree char *fetched = g_strconcat ("refs/remotes/*/", *name, NULL);
    g_autoptr (GString) found = gw_git_ask (top, GW_GIT ("for-each-ref", local, fetched), NULL);
    if (found && found->len > 0)
      return g_strdup (*name);
  }
  return g_strdup (current ? current->str : usual[0]);
}

static char *
spell_driver (void)
{
  static const char arguments[] = "--marker-size=%L -L ours -L base -L theirs %A %O %B";
  g_autofree char *installed = g_find_program_in_path ("gemwright");
  g_autofree char *running = installed ? NULL : g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *quoted = running ? g_shell_quote (running) : NULL;
  g_autoptr (GString) program = g_string_new (quoted ? quoted : "gemwright");
  g_string_replace (program, "%", "%%", 0);
  /* A driver that fails leaves our version without markers, so that theirs would be lost unseen. */
  return g_strdup_printf (
      "if %s merge-file --help >/dev/null; then %s merge-file --path %%P %s; else git merge-file %s; fi", program->str,
      program->str, arguments, arguments);
}

static gboolean
add_attribute (GwCreated *created, const char *path)
{
  static const char lines[] = "# Each clone turns this on with \"gemwright init --merge-driver\" in this folder.\n"
                              "*.json " ATTRIBUTE "\n";
  g_autofree char *old = NULL;
  g_autoptr (GError) error = NULL;
  if (!gw_path_is_taken (path) || (g_file_get_contents (path, &old, NULL, &error) && strstr (old, ATTRIBUTE)))
    return gw_create_file (created, path, lines);

  g_autofree char *text
      = old ? g_strconcat (old, *old && !g_str_has_suffix (old, "\n") ? "\n" : "", lines, NULL) : NULL;
  if (!text || !gw_save_uninterrupted (path, text, &error)) {
    gw_fail ("%s", error->message);
    return FALSE;
  }
  g_ptr_array_add (created->changed, g_strdup (path));
  return TRUE;
}

gboolean
gw_git_set_up_merging (GwCreated *created, const char *folder)
{
  g_autofree char *driver = spell_driver (), *attributes = gw_path_in (folder, ".gitattributes");
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) answer
      = gw_git_ask (folder, GW_GIT ("config", "--local", "merge.gemwright.driver", driver), &error);
  if (!answer)
    gw_git_fail ("--merge-driver", error);
  return answer && add_attribute (created, attributes);
}
