#include "git/tree.h"

#include <glib/gi18n.h>

#include "cli/output.h"
#include "git/git.h"
#include "library/spreadsheet.h"

typedef struct {
  char *top;
  GSubprocess *reader; /* git cat-file, once something is read */
  GDataInputStream *answers;
} Repository;

typedef struct {
  GwGitFile file;
  Repository *repository;
  char name[]; /* Git's */
} Blob;

struct GwGitTree {
  GHashTable *blobs;
  GPtrArray *repositories;
  GHashTable *missing; /* the commits that submodules lack, by their folders */
};

static void
free_repository (gpointer data)
{
  Repository *repository = data;
  if (repository->reader) {
    g_output_stream_close (g_subprocess_get_stdin_pipe (repository->reader), NULL, NULL);
    g_object_unref (repository->answers);
    g_subprocess_wait (repository->reader, NULL, NULL);
    g_object_unref (repository->reader);
  }
  g_free (repository->top);
  g_free (repository);
}

static gboolean
may_be_of_a_library (const char *path)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);
  return g_str_has_suffix (lower, ".json") || g_str_has_suffix (lower, ".svg") || g_str_has_suffix (lower, ".lua")
         || g_str_has_suffix (path, GW_TABLE_FILE);
}

/* Each record is "MODE TYPE NAME SIZE<tab>PATH". */
static gboolean
add_repository (GwGitTree *tree, const char *top, const char *name, GError **error)
{
  g_autoptr (GString) records = gw_git_ask (top, GW_GIT ("ls-tree", "-r", "-z", "--long", name), error);
  if (!records)
    return FALSE;
  Repository *repository = g_new0 (Repository, 1);
  repository->top = g_strdup (top);
  g_ptr_array_add (tree->repositories, repository);

  for (const char *record = records->str; record < records->str + records->len; record += strlen (record) + 1) {
    gboolean is_submodule = g_str_has_prefix (record, "160000"), is_link = g_str_has_prefix (record, "120000");
    const char *tab = strchr (record, '\t');
    if (!tab || (!is_submodule && !is_link && !may_be_of_a_library (tab)))
      continue;
    const char *start = record + strlen (is_submodule ? "160000 commit " : "100644 blob ");
    g_autofree char *object = g_strndup (start, strcspn (start, " ")), *path = g_build_filename (top, tab + 1, NULL);
    if (is_submodule) {
      g_autofree char *checkout = g_build_filename (path, ".git", NULL);
      if (g_file_test (checkout, G_FILE_TEST_EXISTS) && !add_repository (tree, path, object, NULL))
        g_hash_table_insert (tree->missing, g_steal_pointer (&path), g_steal_pointer (&object));
      continue;
    }
    gsize length = strlen (object);
    Blob *blob = g_malloc0 (sizeof (Blob) + length + 1);
    blob->file = (GwGitFile){ g_ascii_strtoull (start + length, NULL, 10), is_link };
    blob->repository = repository;
    memcpy (blob->name, object, length + 1);
    g_hash_table_insert (tree->blobs, g_steal_pointer (&path), blob);
  }
  return TRUE;
}

GwGitTree *
gw_git_tree_open (const char *top, const char *name, GError **error)
{
  g_autoptr (GwGitTree) tree = g_new (GwGitTree, 1);
  tree->blobs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  tree->repositories = g_ptr_array_new_with_free_func (free_repository);
  tree->missing = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return add_repository (tree, top, name, error) ? g_steal_pointer (&tree) : NULL;
}

void
gw_git_tree_free (GwGitTree *tree)
{
  g_hash_table_unref (tree->blobs);
  g_ptr_array_unref (tree->repositories);
  g_hash_table_unref (tree->missing);
  g_free (tree);
}

GHashTable *
gw_git_tree_files (const GwGitTree *tree)
{
  return tree->blobs;
}

GBytes *
gw_git_tree_read (GwGitTree *tree, const GwGitFile *file)
{
  const Blob *blob = (const Blob *) file;
  Repository *repository = blob->repository;
  if (!repository->reader) {
    repository->reader
        = gw_git_start (repository->top, GW_GIT ("cat-file", "--batch"), G_SUBPROCESS_FLAGS_STDIN_PIPE, NULL);
    if (!repository->reader)
      return NULL;
    repository->answers = g_data_input_stream_new (g_subprocess_get_stdout_pipe (repository->reader));
  }

  g_output_stream_printf (g_subprocess_get_stdin_pipe (repository->reader), NULL, NULL, NULL, "%s\n", blob->name);
  g_autofree char *header = g_data_input_stream_read_line (repository->answers, NULL, NULL, NULL);
  g_autofree char *content = g_malloc (file->size + 1);
  gsize got = 0;
  if (header && strstr (header, " blob "))
    g_input_stream_read_all (G_INPUT_STREAM (repository->answers), content, file->size + 1, &got, NULL, NULL);
  return got > file->size ? g_bytes_new_take (g_steal_pointer (&content), file->size) : NULL;
}

static gboolean
has_levels (const char *folder)
{
  g_autoptr (GwLibrary) library = gw_library_open ((const char *[]){ folder, NULL }, NULL);
  return library && gw_library_read (library, &GW_RUN_OPTIONS_INIT) && library->entries->len > 0;
}

gboolean
gw_git_tree_covers (const GwGitTree *tree, const char *path)
{
  g_autofree char *real = g_hash_table_size (tree->missing) > 0 ? gw_real_path (path) : NULL;
  GHashTableIter iterator;
  gpointer folder, commit;
  g_hash_table_iter_init (&iterator, tree->missing);
  while (g_hash_table_iter_next (&iterator, &folder, &commit)) {
    if (!gw_path_below (real, folder) && !(gw_path_below (folder, real) && has_levels (folder)))
      continue;
    gw_fail (_ ("the submodule “%s” lacks the commit %s, which the repository around it names"), (char *) folder,
             (char *) commit);
    gw_hint (_ ("run “git fetch origin %s” in the submodule; in CI, check submodules out with their history"),
             (char *) commit);
    return FALSE;
  }
  return TRUE;
}
