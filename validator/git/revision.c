#include "git/revision.h"

#include <glib/gi18n.h>

#include "cli/output.h"
#include "git/git.h"
#include "git/tree.h"
#include "io/file.h"

struct GwRevision {
  char *root;
  GwGitTree *tree;
  GHashTable *settings; /* by the real path of a folder */
};

static GString *
find_commit (const char *root, const char *ref)
{
  g_autofree char *peeled = g_strconcat (ref, "^{commit}", NULL);
  g_autoptr (GString) commit = gw_git_ask (root, GW_GIT ("rev-parse", "--verify", "--end-of-options", peeled), NULL);
  if (!commit) {
    gw_fail (_ ("Git knows no revision “%s”"), ref);
    gw_hint (_ ("check its spelling; in CI, fetch it first, since a shallow clone lacks other branches"));
    return NULL;
  }
  GString *fork = gw_git_ask (root, GW_GIT ("merge-base", commit->str, "HEAD"), NULL);
  return fork ? fork : g_steal_pointer (&commit);
}

GwRevision *
gw_revision_open (const char *ref, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *root = gw_git_find_top (path, &error);
  g_autoptr (GString) commit = root ? find_commit (root, ref) : NULL;
  GwGitTree *tree = commit ? gw_git_tree_open (root, commit->str, &error) : NULL;
  if (error)
    gw_git_fail ("--since", error);
  if (!tree)
    return NULL;

  GwRevision *revision = g_new (GwRevision, 1);
  revision->root = g_steal_pointer (&root);
  revision->tree = tree;
  revision->settings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) gw_settings_unref);
  return revision;
}

void
gw_revision_free (GwRevision *revision)
{
  gw_git_tree_free (revision->tree);
  g_hash_table_unref (revision->settings);
  g_free (revision->root);
  g_free (revision);
}

const char *
gw_revision_top (const GwRevision *revision)
{
  return revision->root;
}

gboolean
gw_revision_covers (GwRevision *revision, const char *path)
{
  return gw_git_tree_covers (revision->tree, path);
}

/* NULL if there was no such file; "" if it cannot be read as text. */
static char *
read_text (GwRevision *revision, const char *real, gsize limit)
{
  const GwGitFile *file = g_hash_table_lookup (gw_git_tree_files (revision->tree), real);
  if (!file || file->is_link)
    return NULL;
  g_autoptr (GBytes) bytes = file->size <= limit ? gw_git_tree_read (revision->tree, file) : NULL;
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  char *text = bytes ? gw_file_decode (bytes, findings) : NULL;
  return text ? text : g_strdup ("");
}

static GwSettings *
settings_in (GwRevision *revision, const char *folder)
{
  GwSettings *settings = g_hash_table_lookup (revision->settings, folder);
  if (settings)
    return settings;

  g_autofree char *path = g_build_filename (folder, GW_LIBRARY_FILE, NULL), *parent = g_path_get_dirname (folder);
  g_autofree char *text = read_text (revision, path, GW_MAX_LIBRARY_BYTES);
  if (text)
    settings = gw_settings_parse (path, text);
  else if (gw_path_below (parent, revision->root) && !g_str_equal (parent, folder))
    settings = gw_settings_ref (settings_in (revision, parent));
  else
    settings = gw_settings_find (parent);
  g_hash_table_insert (revision->settings, g_strdup (folder), settings);
  return settings;
}

static gboolean
is_excluded (const GwSettings *settings, const char *real)
{
  g_autofree char *folder = g_path_get_dirname (real);
  return gw_settings_excludes (settings, real) || (!g_str_equal (folder, real) && is_excluded (settings, folder));
}

GwDocument *
gw_revision_load (GwRevision *revision, const char *path)
{
  g_autofree char *real = gw_real_path (path), *folder = g_path_get_dirname (real);
  GwSettings *settings = settings_in (revision, folder);
  g_autofree char *text = is_excluded (settings, real) ? NULL : read_text (revision, real, GW_MAX_LEVEL_BYTES);
  return text ? gw_document_parse (text, settings) : NULL;
}

static int
compare_paths (gconstpointer one, gconstpointer other)
{
  return gw_compare_naturally (*(const char *const *) one, *(const char *const *) other);
}

/* A file that links lead to is one level, under whichever name. */
static gboolean
is_second_name (const char *link, const char *folder, GHashTable *targets)
{
  g_autofree char *target = gw_real_path (link);
  return !g_str_equal (target, link)
         && (gw_path_below (target, folder) || !g_hash_table_add (targets, g_steal_pointer (&target)));
}

GPtrArray *
gw_revision_list (GwRevision *revision, const char *path)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *real = gw_real_path (path);
  GHashTableIter iterator;
  gpointer file, facts;
  g_autoptr (GHashTable) targets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_hash_table_iter_init (&iterator, gw_git_tree_files (revision->tree));
  while (g_hash_table_iter_next (&iterator, &file, &facts)) {
    const char *rest = gw_path_below (file, real);
    g_autofree char *lower = g_ascii_strdown (file, -1);
    if (rest && rest[0] != '.' && !strstr (rest, "/.") && g_str_has_suffix (lower, ".json")
        && !g_str_has_suffix (file, "/" GW_LIBRARY_FILE)
        && !(((const GwGitFile *) facts)->is_link && is_second_name (file, real, targets)))
      g_ptr_array_add (files, g_str_equal (path, ".") ? g_strdup (rest) : g_build_filename (path, rest, NULL));
  }
  g_ptr_array_sort (files, compare_paths);
  return files;
}

/* Git may check files out with other line ends than it stores. */
static gboolean
same_text (const char *one, const char *other)
{
  for (;; one++, other++) {
    one += strspn (one, "\r");
    other += strspn (other, "\r");
    if (*one != *other || *one == '\0')
      return *one == *other;
  }
}

void
gw_revision_mark (GwRevision *revision, GwEntry *entry)
{
  g_autofree char *real = gw_real_path (entry->path), *folder = g_path_get_dirname (real);
  g_autofree char *text = read_text (revision, real, GW_MAX_LEVEL_BYTES);
  const GwSettings *then = settings_in (revision, folder), *now = entry->shelf->settings;
  entry->changed = !text || !entry->text || !same_text (text, entry->text) || is_excluded (then, real);
  entry->skip_simulation = !entry->changed && !gw_settings_differ_for_levels (then, now);
}
