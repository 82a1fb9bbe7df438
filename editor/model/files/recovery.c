#include "editor/model/files/recovery.h"

#include <glib/gstdio.h>

#include "editor/model/files/job.h"
#include "editor/model/files/typed-text.h"
#include "io/file.h"
#include "io/same-file.h"

/* A record, one for each file: the library's root, the file's path, whether it existed, the text that the work began
 * from, and the text now. */
#define RECORD_TYPE "(ayaybmsms)"
#define RECORD_FORMAT "(^ay^aybmsms)"
/* And one for each typed text: the same two paths, and the field's pointer, cell and label, and the text. */
#define TYPED_TYPE "(ayaysiss)"
#define TYPED_FORMAT "(^ay^aysiss)"
#define RECORD_SUFFIX ".unsaved"

enum {
  DELAY_MS = 200
};

struct GwRecovery {
  GwWorkspace *workspace;
  char *folder;
  GwRecoveryFailed failed;
  gpointer data;
  guint timer;
  gboolean has_failed, again;

  GwJob *job;
  GHashTable *wanted, *written; /* records, as GVariant, by the path that they are kept at */
  GError *error;
};

static char *
path_named_for (const char *folder, const char *path, const char *suffix)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, path, -1);
  return g_strdup_printf ("%s/%.24s%s", folder, digest, suffix);
}

static char *
home_of_copies (void)
{
  return g_build_filename (g_get_user_state_dir (), "gemwright", "recovery", NULL);
}

static GHashTable *
records_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_variant_unref);
}

static void
read_folder (GHashTable *records, const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL), *text = NULL;
    if (!g_str_has_suffix (name, RECORD_SUFFIX) || !g_file_get_contents (path, &text, NULL, NULL))
      continue;
    GVariant *record = g_variant_parse (G_VARIANT_TYPE (RECORD_TYPE), text, NULL, NULL, NULL);
    if (record == NULL)
      record = g_variant_parse (G_VARIANT_TYPE (TYPED_TYPE), text, NULL, NULL, NULL);
    if (record != NULL)
      g_hash_table_insert (records, g_steal_pointer (&path), record);
  }
}

/* Those of every library. */
static GHashTable *
read_records (void)
{
  GHashTable *records = records_new ();
  g_autofree char *home = home_of_copies ();
  g_autoptr (GDir) dir = g_dir_open (home, 0, NULL);
  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *folder = g_build_filename (home, name, NULL);
    read_folder (records, folder);
  }
  return records;
}

static const char *
root_of (GVariant *record)
{
  const char *root = NULL;
  g_variant_get_child (record, 0, "^&ay", &root);
  return root;
}

/* The library may have been opened by another path when the record was made. */
static gboolean
is_of_another_library (gpointer place, gpointer record, gpointer workspace)
{
  return !gw_file_is_same (root_of (record), gw_workspace_get_root (workspace));
}

static char *
path_of (GVariant *record, GwWorkspace *workspace)
{
  const char *path = NULL, *root = root_of (record);
  g_variant_get_child (record, 1, "^&ay", &path);
  if (g_str_equal (path, root))
    return g_strdup (gw_workspace_get_root (workspace));
  g_autofree char *folder = gw_workspace_is_whole_folder (workspace) ? g_strdup (root) : g_path_get_dirname (root);
  return g_str_has_prefix (path, folder)
             ? g_build_filename (gw_workspace_get_folder (workspace), path + strlen (folder), NULL)
             : g_strdup (path);
}

static void
add_record (const GwDiskFile *disk, const char *text, gpointer data)
{
  GwRecovery *recovery = data;
  GVariant *record = g_variant_new (RECORD_FORMAT, gw_workspace_get_root (recovery->workspace), disk->path,
                                    disk->known.exists, disk->known.text, text);
  g_hash_table_insert (recovery->wanted, path_named_for (recovery->folder, disk->path, RECORD_SUFFIX),
                       g_variant_ref_sink (record));
}

static char *
path_typed_in (const GwShelf *shelf, GwLevelFile *file)
{
  return file != NULL ? g_strdup (gw_level_file_get_entry (file)->path)
                      : g_build_filename (shelf->folder, GW_LIBRARY_FILE, NULL);
}

static void
add_records (GwRecovery *recovery)
{
  gw_workspace_foreach_unsaved (recovery->workspace, add_record, recovery);
  g_autoptr (GPtrArray) texts = gw_typed_text_list (recovery->workspace);
  for (guint i = 0; i < texts->len; i++) {
    const GwTypedText *typed = texts->pdata[i];
    g_autofree char *path = path_typed_in (typed->shelf, typed->file);
    g_autofree char *field = g_strdup_printf ("%s %s %d", path, typed->pointer, typed->cell);
    GVariant *record = g_variant_new (TYPED_FORMAT, gw_workspace_get_root (recovery->workspace), path, typed->pointer,
                                      typed->cell, typed->label, typed->text);
    g_hash_table_insert (recovery->wanted, path_named_for (recovery->folder, field, RECORD_SUFFIX),
                         g_variant_ref_sink (record));
  }
}

static gboolean
remove_if_unwanted (gpointer path, gpointer record, gpointer wanted)
{
  if (g_hash_table_contains (wanted, path))
    return FALSE;
  g_autofree char *folder = g_path_get_dirname (path);
  g_remove (path);
  g_rmdir (folder);
  return TRUE;
}

static void
write_if_changed (gpointer path, gpointer record, gpointer data)
{
  GwRecovery *recovery = data;
  GVariant *old = g_hash_table_lookup (recovery->written, path);
  if (old != NULL && g_variant_equal (old, record))
    return;
  g_autofree char *text = g_variant_print (record, FALSE);
  g_mkdir_with_parents (recovery->folder, 0700);
  if (gw_file_save (path, text, -1, recovery->error == NULL ? &recovery->error : NULL))
    g_hash_table_insert (recovery->written, g_strdup (path), g_variant_ref (record));
}

static void
write_records (gpointer data)
{
  GwRecovery *recovery = data;
  g_hash_table_foreach (recovery->wanted, write_if_changed, recovery);
  /* A record under another name may be the only copy until its successor is written. */
  if (recovery->error == NULL)
    g_hash_table_foreach_remove (recovery->written, remove_if_unwanted, recovery->wanted);
}

static void on_changed (GwRecovery *recovery);

static void
on_written (gpointer data)
{
  GwRecovery *recovery = data;
  g_autoptr (GError) error = g_steal_pointer (&recovery->error);
  if (error != NULL && !recovery->has_failed && recovery->failed != NULL)
    recovery->failed (recovery->data, error);
  recovery->has_failed = error != NULL;
  if (recovery->again)
    on_changed (recovery);
}

static void
on_due (gpointer data)
{
  GwRecovery *recovery = data;
  recovery->timer = 0;
  g_hash_table_remove_all (recovery->wanted);
  add_records (recovery);
  if (g_hash_table_size (recovery->wanted) > 0 || g_hash_table_size (recovery->written) > 0)
    gw_job_start (&recovery->job, write_records, on_written, recovery);
}

static void
on_changed (GwRecovery *recovery)
{
  recovery->again = recovery->job != NULL;
  if (!recovery->again && recovery->timer == 0)
    recovery->timer = g_timeout_add_once (DELAY_MS, on_due, recovery);
}

static void
put_back (gpointer place, gpointer record, gpointer workspace)
{
  if (!g_variant_is_of_type (record, G_VARIANT_TYPE (RECORD_TYPE)))
    return;
  g_autofree char *path = path_of (record, workspace), *base = NULL, *text = NULL;
  gboolean existed = FALSE;
  g_variant_get (record, RECORD_FORMAT, NULL, NULL, &existed, &base, &text);
  gw_workspace_recover (workspace, path, &(GwFileVersion){ existed, base }, text);
}

static void
put_back_typed (gpointer place, gpointer record, gpointer workspace)
{
  if (!g_variant_is_of_type (record, G_VARIANT_TYPE (TYPED_TYPE)))
    return;
  g_autofree char *path = path_of (record, workspace);
  g_autoptr (GwTypedText) typed = g_new0 (GwTypedText, 1);
  g_variant_get (record, TYPED_FORMAT, NULL, NULL, &typed->pointer, &typed->cell, &typed->label, &typed->text);
  typed->file = gw_workspace_find_path (workspace, path);
  typed->shelf = typed->file != NULL ? gw_level_file_get_entry (typed->file)->shelf : NULL;
  const GPtrArray *shelves = gw_workspace_get_library (workspace)->shelves;
  for (guint i = 0; i < shelves->len; i++) {
    g_autofree char *library_file = path_typed_in (shelves->pdata[i], NULL);
    if (g_str_equal (library_file, path))
      typed->shelf = shelves->pdata[i];
  }
  if (typed->shelf != NULL)
    gw_typed_text_keep (workspace, typed);
}

GwRecovery *
gw_recovery_new (GwWorkspace *workspace, GwRecoveryFailed failed, gpointer data)
{
  g_autofree char *home = home_of_copies ();
  GwRecovery *recovery = g_new (GwRecovery, 1);
  *recovery = (GwRecovery){ .workspace = g_object_ref (workspace),
                            .folder = path_named_for (home, gw_workspace_get_root (workspace), ""),
                            .failed = failed,
                            .data = data,
                            .wanted = records_new () };
  recovery->written = read_records ();
  g_hash_table_foreach_remove (recovery->written, is_of_another_library, workspace);
  g_signal_connect_swapped (workspace, "typed", G_CALLBACK (on_changed), recovery);
  g_signal_connect_swapped (workspace, "level-changed", G_CALLBACK (on_changed), recovery);
  g_signal_connect_swapped (workspace, "checked", G_CALLBACK (on_changed), recovery);
  g_hash_table_foreach (recovery->written, put_back, workspace);
  g_hash_table_foreach (recovery->written, put_back_typed, workspace);
  return recovery;
}

void
gw_recovery_finish (GwRecovery *recovery, gboolean discard)
{
  g_signal_handlers_disconnect_by_data (recovery->workspace, recovery);
  g_clear_handle_id (&recovery->timer, g_source_remove);
  gw_job_join (&recovery->job);
  g_hash_table_remove_all (recovery->wanted);
  if (!discard)
    add_records (recovery);
  g_clear_error (&recovery->error);
  write_records (recovery);

  g_clear_error (&recovery->error);
  g_hash_table_unref (recovery->wanted);
  g_hash_table_unref (recovery->written);
  g_object_unref (recovery->workspace);
  g_free (recovery->folder);
  g_free (recovery);
}

GStrv
gw_recovery_list (void)
{
  g_autoptr (GHashTable) records = read_records (), seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GList) values = g_hash_table_get_values (records);
  g_autoptr (GStrvBuilder) roots = g_strv_builder_new ();
  for (GList *link = values; link != NULL; link = link->next)
    if (g_hash_table_add (seen, (gpointer) root_of (link->data)))
      g_strv_builder_add (roots, root_of (link->data));
  return g_strv_builder_end (roots);
}
