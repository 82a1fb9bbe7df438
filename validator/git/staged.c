#include "git/staged.h"

#include <errno.h>
#include <ftw.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "cli/output.h"
#include "git/git.h"
#include "git/tree.h"

enum {
  OPEN_FOLDERS = 16
};

typedef struct {
  char *top, *here;  /* real paths in the working tree */
  char *outer;       /* `top`, or the folder of a library that the repository is a part of */
  char *copy;        /* what stands for `outer` */
  GPtrArray *scopes; /* the folders and files to copy */
  GwGitTree *tree;
} Stage;

static int
remove_one (const char *path, const struct stat *status, int kind, struct FTW *place)
{
  return g_remove (path);
}

static void
clear_stage (Stage *stage)
{
  if (stage->copy)
    nftw (stage->copy, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
  g_free (stage->top);
  g_free (stage->here);
  g_free (stage->outer);
  g_free (stage->copy);
  g_ptr_array_unref (stage->scopes);
  g_clear_pointer (&stage->tree, gw_git_tree_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stage, clear_stage)

/* The folder of the staged library that a path is in, or else the path. */
static char *
find_scope (const Stage *stage, const char *real)
{
  for (g_autofree char *folder = g_strdup (real); gw_path_below (folder, stage->top) && !g_str_equal (folder, "/");) {
    g_autofree char *file = g_build_filename (folder, GW_LIBRARY_FILE, NULL);
    if (g_hash_table_contains (gw_git_tree_files (stage->tree), file))
      return g_steal_pointer (&folder);
    g_autofree char *inner = folder;
    folder = g_path_get_dirname (inner);
  }
  return g_strdup (real);
}

/* An absolute path would lead back to the working tree, so each is spelled anew from the current folder. */
static gboolean
take_path (Stage *stage, char **path)
{
  g_autofree char *real = gw_real_path (*path), *shared = g_strdup (stage->here);
  if (!gw_path_below (real, stage->top)) {
    gw_fail (_ ("“%s” is outside this repository, so --staged cannot judge it"), *path);
    return FALSE;
  }
  g_ptr_array_add (stage->scopes, find_scope (stage, real));

  GString *spelled = g_string_new (NULL);
  for (; !gw_path_below (real, shared); *strrchr (shared, G_DIR_SEPARATOR) = '\0')
    g_string_append (spelled, "../");
  g_string_append (spelled, gw_path_below (real, shared));
  g_free (*path);
  *path = g_string_free (spelled->len > 0 ? spelled : g_string_append_c (spelled, '.'), FALSE);
  return gw_git_tree_covers (stage->tree, real);
}

static gboolean
is_in_scope (const Stage *stage, const char *path)
{
  for (guint i = 0; i < stage->scopes->len; i++)
    if (gw_path_below (path, stage->scopes->pdata[i]))
      return TRUE;
  return FALSE;
}

static gboolean
copy_file (const Stage *stage, const char *path, const GwGitFile *file)
{
  g_autofree char *target = g_build_filename (stage->copy, gw_path_below (path, stage->outer), NULL);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autoptr (GBytes) bytes = gw_git_tree_read (stage->tree, file);
  if (!bytes || g_mkdir_with_parents (folder, 0700) != 0)
    return FALSE;
  const char *contents = file->size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autofree char *link = file->is_link ? g_strndup (contents, file->size) : NULL;
  return link ? symlink (link, target) == 0
              : g_file_set_contents_full (target, contents, (gssize) file->size, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

static gboolean
copy_files (const Stage *stage)
{
  GHashTableIter iterator;
  gpointer path, file;
  /* A link may lead anywhere in the repository. */
  gboolean has_link = FALSE;
  g_hash_table_iter_init (&iterator, gw_git_tree_files (stage->tree));
  while (g_hash_table_iter_next (&iterator, &path, &file))
    has_link |= ((const GwGitFile *) file)->is_link && is_in_scope (stage, path);

  /* Links come last, so that nothing is written through one. A library's script may lie anywhere too. */
  for (int links = FALSE; links <= has_link; links++) {
    g_hash_table_iter_init (&iterator, gw_git_tree_files (stage->tree));
    while (g_hash_table_iter_next (&iterator, &path, &file))
      if (((const GwGitFile *) file)->is_link == links
          && (has_link || is_in_scope (stage, path) || g_str_has_suffix (path, ".lua"))
          && !copy_file (stage, path, file))
        return FALSE;
  }
  return TRUE;
}

static char *
find_outer (const char *top)
{
  g_autoptr (GwSettings) settings = gw_settings_find (top);
  g_autofree char *folder = g_path_get_dirname (settings->path ? settings->path : ".");
  return gw_real_path (settings->path ? folder : top);
}

/* What the library has outside the repository is no part of the commit, and counts as it is. */
static gboolean
link_surroundings (const Stage *stage, const char *inner)
{
  if (g_str_equal (inner, stage->outer) || !gw_path_below (inner, stage->outer))
    return TRUE;
  g_autofree char *folder = g_path_get_dirname (inner);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  for (const char *name; listing && (name = g_dir_read_name (listing));) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autofree char *link = g_build_filename (stage->copy, gw_path_below (path, stage->outer), NULL);
    if (!g_str_equal (path, inner) && symlink (path, link) != 0)
      return FALSE;
  }
  return link_surroundings (stage, folder);
}

static gboolean
enter_copy (Stage *stage, char **paths)
{
  stage->outer = find_outer (stage->top);
  stage->copy = g_dir_make_tmp ("gemwright-XXXXXX", NULL);
  g_autofree char *there = g_build_filename (stage->copy, gw_path_below (stage->here, stage->outer), NULL);
  if (!stage->copy || g_mkdir_with_parents (there, 0700) != 0 || !copy_files (stage)
      || !link_surroundings (stage, stage->top) || g_chdir (there) != 0) {
    gw_fail (_ ("cannot copy the staged files to “%s”: %s"), g_get_tmp_dir (), g_strerror (errno));
    return FALSE;
  }
  for (; *paths; paths++) {
    if (g_file_test (*paths, G_FILE_TEST_EXISTS))
      continue;
    gw_fail (_ ("the commit has no level in “%s”"), *paths);
    gw_hint (_ ("check the spelling, or stage the levels with “git add”"));
    return FALSE;
  }
  return TRUE;
}

int
gw_run_on_staged (GwInvocation *invocation, int (*run) (GwInvocation *invocation))
{
  g_auto (Stage) stage = { .here = gw_real_path ("."), .scopes = g_ptr_array_new_with_free_func (g_free) };
  g_autoptr (GError) error = NULL;
  stage.top = gw_git_find_top (".", &error);
  /* This is the tree that the commit would have: without what is only marked to be added, and with submodules pinned.
   */
  g_autoptr (GString) name = stage.top ? gw_git_ask (stage.top, GW_GIT ("write-tree"), &error) : NULL;
  stage.tree = name ? gw_git_tree_open (stage.top, name->str, &error) : NULL;
  if (!stage.tree && stage.top) {
    gw_fail (_ ("Git cannot make a commit of what is staged: %s"), error->message);
    gw_hint (_ ("if a merge is under way, settle its conflicts and stage those files"));
  } else if (!stage.tree) {
    gw_git_fail ("--staged", error);
  }
  if (!stage.tree)
    return GW_EXIT_TROUBLE;

  for (char **path = invocation->arguments; *path; path++)
    if (!take_path (&stage, path))
      return GW_EXIT_TROUBLE;
  if (invocation->n_arguments == 0 && !gw_git_tree_covers (stage.tree, stage.here))
    return GW_EXIT_TROUBLE;
  if (invocation->n_arguments == 0)
    g_ptr_array_add (stage.scopes, find_scope (&stage, stage.here));
  if (invocation->output) {
    g_autofree char *typed = invocation->output;
    invocation->output = g_path_is_absolute (typed) ? g_strdup (typed) : g_build_filename (stage.here, typed, NULL);
  }

  int status = enter_copy (&stage, invocation->arguments) ? run (invocation) : GW_EXIT_TROUBLE;
  if (status == GW_EXIT_FINDINGS)
    gw_hint (_ ("this is about the files as they are staged; a new or mended file counts only after “git add”"));
  return status;
}
