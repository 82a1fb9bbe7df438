/* The files of a commit, with those of its submodules. Each is known by the real path that it has in the working tree.
 */
#pragma once

#include <glib.h>

typedef struct GwGitTree GwGitTree;

typedef struct {
  gsize size;
  gboolean is_link; /* its contents are then where it leads */
} GwGitFile;

/* `name` is a commit or a tree of the repository at `top`. Only the files that a library can consist of are listed. */
GwGitTree *gw_git_tree_open (const char *top, const char *name, GError **error);
void gw_git_tree_free (GwGitTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwGitTree, gw_git_tree_free)

/* Of GwGitFile, by path. */
GHashTable *gw_git_tree_files (const GwGitTree *tree);

/* NULL if Git cannot give it. */
GBytes *gw_git_tree_read (GwGitTree *tree, const GwGitFile *file);

/* Whether the tree can tell about this path. It cannot in a submodule that lacks the commit, nor around one that has
 * levels, and then tells the user. */
gboolean gw_git_tree_covers (const GwGitTree *tree, const char *path);
