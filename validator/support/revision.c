#include "support/revision.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <stdlib.h>

#include "format/file.h"
#include "format/sandbox.h"
#include "support/output.h"

typedef struct {
  gsize size;
  char name[]; /* Git's */
} Blob;

struct GwRevision {
  char *root;
  GHashTable *blobs;    /* by real path */
  GHashTable *settings; /* by the real path of a folder */
  GSubprocess *reader;  /* git cat-file */
  GDataInputStream *answers;
};

/* What is gone from the working tree is resolved as far as it still exists. */
static char *
real_path (const char *path)
{
  char *real = realpath (path, NULL);
  g_autofree char *whole = g_canonicalize_filename (path, NULL);
  if (real || g_str_equal (whole, "/"))
    return real;
  g_autofree char *folder = g_path_get_dirname (whole), *name = g_path_get_basename (whole);
  g_autofree char *real_folder = real_path (folder);
  return g_build_filename (real_folder, name, NULL);
}

/* The rest of a path below a folder, "" for the folder itself, or NULL. */
static const char *
path_below (const char *path, const char *folder)
{
  if (!g_str_has_prefix (path, folder))
    return NULL;
  const char *rest = path + strlen (folder);
  if (*rest == G_DIR_SEPARATOR)
    return rest + 1;
  return *rest == '\0' || g_str_has_suffix (folder, G_DIR_SEPARATOR_S) ? rest : NULL;
}

static GSubprocess *
start_git (const char *folder, const char *const *arguments, GSubprocessFlags flags, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (flags | G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  /* A hook inherits these, relative to another folder. */
  g_subprocess_launcher_unsetenv (launcher, "GIT_DIR");
  g_subprocess_launcher_unsetenv (launcher, "GIT_WORK_TREE");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_add_many (builder, "git", "-C", folder, NULL);
  g_strv_builder_addv (builder, (const char **) arguments);
  g_auto (GStrv) words = g_strv_builder_end (builder);
  return g_subprocess_launcher_spawnv (launcher, (const char *const *) words, error);
}

/* All that Git prints, or else its first line of complaint. */
static GString *
ask_git (const char *folder, const char *const *arguments, GError **error)
{
  g_autoptr (GSubprocess) git = start_git (folder, arguments, G_SUBPROCESS_FLAGS_STDERR_PIPE, error);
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

static GString *
find_commit (const char *root, const char *ref)
{
  g_autofree char *peeled = g_strconcat (ref, "^{commit}", NULL);
  g_autoptr (GString) commit
      = ask_git (root, (const char *[]){ "rev-parse", "--verify", "--end-of-options", peeled, NULL }, NULL);
  if (!commit) {
    gw_fail (_ ("Git knows no revision “%s”"), ref);
    gw_hint (_ ("check its spelling; in CI, fetch it first, since a shallow clone lacks other branches"));
    return NULL;
  }
  GString *fork = ask_git (root, (const char *[]){ "merge-base", commit->str, "HEAD", NULL }, NULL);
  return fork ? fork : g_steal_pointer (&commit);
}

/* Each record is "MODE TYPE NAME SIZE<tab>PATH". Symbolic links and submodules have other modes. */
static void
index_tree (GwRevision *revision, const GString *tree)
{
  for (const char *record = tree->str; record < tree->str + tree->len; record += strlen (record) + 1) {
    const char *tab = strchr (record, '\t'), *name = record + strlen ("100644 blob ");
    if (!tab || !g_str_has_prefix (record, "100") || g_ascii_strcasecmp (tab + MAX (strlen (tab), 5) - 5, ".json") != 0)
      continue;
    gsize length = strcspn (name, " ");
    Blob *blob = g_malloc0 (sizeof (Blob) + length + 1);
    memcpy (blob->name, name, length);
    blob->size = g_ascii_strtoull (name + length, NULL, 10);
    g_hash_table_insert (revision->blobs, g_build_filename (revision->root, tab + 1, NULL), blob);
  }
}

static GwRevision *
fail_with (const GError *error)
{
  if (!g_error_matches (error, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT)) {
    gw_fail (_ ("--since needs a Git repository: %s"), error->message);
    return NULL;
  }
  gw_fail (_ ("--since needs the program “git”, and there is none"));
  gw_hint ("%s", gw_is_flatpak () ? _ ("the Flatpak has no Git; leave out --since, or use the validator’s own tarball")
                                  : _ ("install Git, or leave out --since"));
  return NULL;
}

GwRevision *
gw_revision_open (const char *ref, const char *path)
{
  g_autofree char *folder = real_path (path);
  while (!g_file_test (folder, G_FILE_TEST_IS_DIR)) {
    g_autofree char *inner = folder;
    folder = g_path_get_dirname (inner);
  }
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) root = ask_git (folder, (const char *[]){ "rev-parse", "--show-toplevel", NULL }, &error);
  if (!root)
    return fail_with (error);
  g_autoptr (GString) commit = find_commit (root->str, ref);
  if (!commit)
    return NULL;
  g_autoptr (GString) tree
      = ask_git (root->str, (const char *[]){ "ls-tree", "-r", "-z", "--long", commit->str, NULL }, &error);
  GSubprocess *reader = tree ? start_git (root->str, (const char *[]){ "cat-file", "--batch", NULL },
                                          G_SUBPROCESS_FLAGS_STDIN_PIPE, &error)
                             : NULL;
  if (!reader)
    return fail_with (error);

  GwRevision *revision = g_new (GwRevision, 1);
  revision->root = real_path (root->str);
  revision->blobs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  revision->settings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) gw_settings_unref);
  revision->reader = reader;
  revision->answers = g_data_input_stream_new (g_subprocess_get_stdout_pipe (reader));
  index_tree (revision, tree);
  return revision;
}

void
gw_revision_free (GwRevision *revision)
{
  g_output_stream_close (g_subprocess_get_stdin_pipe (revision->reader), NULL, NULL);
  g_object_unref (revision->answers);
  g_subprocess_wait (revision->reader, NULL, NULL);
  g_object_unref (revision->reader);
  g_hash_table_unref (revision->settings);
  g_hash_table_unref (revision->blobs);
  g_free (revision->root);
  g_free (revision);
}

/* NULL if there was no such file; "" if it cannot be read as text. */
static char *
read_text (GwRevision *revision, const char *real, gsize limit)
{
  const Blob *blob = g_hash_table_lookup (revision->blobs, real);
  if (!blob || blob->size > limit)
    return blob ? g_strdup ("") : NULL;

  g_output_stream_printf (g_subprocess_get_stdin_pipe (revision->reader), NULL, NULL, NULL, "%s\n", blob->name);
  g_autofree char *header = g_data_input_stream_read_line (revision->answers, NULL, NULL, NULL);
  char *content = g_malloc (blob->size + 1);
  gsize got = 0;
  if (header && strstr (header, " blob "))
    g_input_stream_read_all (G_INPUT_STREAM (revision->answers), content, blob->size + 1, &got, NULL, NULL);

  g_autoptr (GBytes) bytes = g_bytes_new_take (content, got > blob->size ? blob->size : 0);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  char *text = gw_file_decode (bytes, findings);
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
  else if (path_below (parent, revision->root) && !g_str_equal (parent, folder))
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
  g_autofree char *real = real_path (path), *folder = g_path_get_dirname (real);
  GwSettings *settings = settings_in (revision, folder);
  g_autofree char *text = is_excluded (settings, real) ? NULL : read_text (revision, real, GW_MAX_LEVEL_BYTES);
  return text ? gw_document_parse (text, settings) : NULL;
}

static int
compare_paths (gconstpointer one, gconstpointer other)
{
  return gw_compare_naturally (*(const char *const *) one, *(const char *const *) other);
}

GPtrArray *
gw_revision_list (GwRevision *revision, const char *path)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *real = real_path (path);
  GHashTableIter iterator;
  gpointer file;
  g_hash_table_iter_init (&iterator, revision->blobs);
  while (g_hash_table_iter_next (&iterator, &file, NULL)) {
    const char *rest = path_below (file, real);
    if (rest && rest[0] != '.' && !strstr (rest, "/.") && !g_str_has_suffix (file, "/" GW_LIBRARY_FILE))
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

static gboolean
keeps_members (const GwJson *one, const GwJson *other)
{
  static const char *const harmless[]
      = { "$schema", "format", "name", "notes", "chapters", "exclude", "properties", NULL };
  for (guint i = 0; i < gw_json_length (one); i++) {
    const GwJson *member = gw_json_child (one, i);
    if (member->key && !g_strv_contains (harmless, member->key)
        && !gw_json_equal (member, gw_json_member (other, member->key)))
      return FALSE;
  }
  return TRUE;
}

gboolean
gw_revision_affects (GwRevision *revision, const GwEntry *entry)
{
  g_autofree char *real = real_path (entry->path), *folder = g_path_get_dirname (real);
  g_autofree char *text = read_text (revision, real, GW_MAX_LEVEL_BYTES);
  const GwSettings *then = settings_in (revision, folder), *now = entry->shelf->settings;
  return !text || !entry->text || !same_text (text, entry->text) || is_excluded (then, real)
         || !keeps_members (then->root, now->root) || !keeps_members (now->root, then->root);
}
