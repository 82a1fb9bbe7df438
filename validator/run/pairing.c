#include "run/pairing.h"

#include <glib/gi18n.h>

#include "cli/output.h"
#include "formats/findings/findings.h"
#include "git/revision.h"
#include "io/same-file.h"
#include "run/run.h"

static void
free_version (gpointer data)
{
  GwVersionOfLevel *version = data;
  g_free (version->path);
  g_free (version->name);
  g_free (version->id);
  g_free (version->text);
  gw_settings_unref (version->settings);
  g_free (version);
}

static void
add_version (GPtrArray *side, const char *path, const char *folder, const char *id, const char *text,
             GwSettings *settings)
{
  g_autofree char *whole = g_canonicalize_filename (path, NULL), *base = g_canonicalize_filename (folder, NULL);
  GwVersionOfLevel *version = g_new0 (GwVersionOfLevel, 1);
  version->path = g_strdup (path);
  version->name = g_strdup (whole + (g_str_has_prefix (whole, base) ? strlen (base) : 0));
  version->id = id && id[0] ? g_strdup (id) : NULL;
  version->text = g_strdup (text);
  version->settings = gw_settings_ref (settings);
  version->place = GW_UNSET;
  g_ptr_array_add (side, version);
}

static gboolean
add_files (GPtrArray *side, const GwInvocation *invocation, const char *const *paths, const char *folder,
           gboolean is_new)
{
  g_autoptr (GwLibrary) library = gw_run_read_any (invocation, paths);
  /* Without its library file, nothing true can be said of a level. An old one may be what the change mends. */
  for (guint i = 0; library && is_new && i < library->shelves->len; i++) {
    const GwSettings *settings = ((const GwShelf *) library->shelves->pdata[i])->settings;
    if (settings->broken) {
      gw_print_errors (invocation, settings->path, settings->text, settings->findings);
      return FALSE;
    }
  }
  for (guint i = 0; library && i < library->entries->len; i++) {
    const GwEntry *entry = library->entries->pdata[i];
    add_version (side, entry->path, folder, entry->id, entry->text, entry->shelf->settings);
  }
  return library != NULL;
}

/* Joins those that are still single and have the same id, name, or both. */
static void
join_by (GwPairing *pairing, gboolean by_id, gboolean by_name)
{
  g_autoptr (GHashTable) waiting = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < pairing->before->len + pairing->after->len; i++) {
    gboolean old = i < pairing->before->len;
    GwVersionOfLevel *version = old ? pairing->before->pdata[i] : pairing->after->pdata[i - pairing->before->len];
    if (version->other || (by_id && !version->id))
      continue;
    g_autofree char *key = g_strjoin ("\n", by_id ? version->id : "", by_name ? version->name : "", NULL);
    GwVersionOfLevel *other = g_hash_table_lookup (waiting, key);
    if (old && !other) {
      g_hash_table_insert (waiting, g_steal_pointer (&key), version);
    } else if (!old && other && !other->other) {
      version->other = other;
      other->other = version;
    }
  }
}

static void
number_places (GPtrArray *side)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < side->len; i++) {
    GwVersionOfLevel *version = side->pdata[i];
    if (version->id)
      g_hash_table_insert (by_id, version->id, version);
  }
  for (guint i = 0; i < side->len; i++) {
    GwSettings *settings = ((GwVersionOfLevel *) side->pdata[i])->settings;
    guint n_chapters = g_hash_table_add (seen, settings) ? settings->chapters->len : 0;
    for (guint chapter = 0, place = 0; chapter < n_chapters; chapter++) {
      const GPtrArray *ids = g_array_index (settings->chapters, GwChapter, chapter).levels;
      for (guint j = 0; j < ids->len; j++) {
        GwVersionOfLevel *version = g_hash_table_lookup (by_id, ((const GwJson *) ids->pdata[j])->text);
        if (version && version->settings == settings)
          version->place = (int) place++;
      }
    }
  }
}

static gboolean
join (GwPairing *pairing, const char *const *paths)
{
  if (pairing->before->len + pairing->after->len == 0) {
    gw_run_fail_empty (paths);
    return FALSE;
  }
  join_by (pairing, TRUE, TRUE);
  join_by (pairing, TRUE, FALSE);
  join_by (pairing, FALSE, TRUE);
  number_places (pairing->before);
  number_places (pairing->after);
  return TRUE;
}

static void
begin (GwPairing *pairing)
{
  pairing->before = g_ptr_array_new_with_free_func (free_version);
  pairing->after = g_ptr_array_new_with_free_func (free_version);
}

gboolean
gw_pair_paths (GwPairing *pairing, const GwInvocation *invocation, const char *old, const char *now)
{
  begin (pairing);
  if (!add_files (pairing->before, invocation, (const char *[]){ old, NULL }, old, FALSE)
      || !add_files (pairing->after, invocation, (const char *[]){ now, NULL }, now, TRUE))
    return FALSE;
  if (g_file_test (old, G_FILE_TEST_IS_DIR) != g_file_test (now, G_FILE_TEST_IS_DIR)) {
    gw_fail (_ ("compare two files or two folders, not one of each"));
    return FALSE;
  }
  /* An old version that was saved somewhere else, as by “git difftool”, still belongs to the new one's library. */
  if (!g_file_test (old, G_FILE_TEST_IS_DIR) && pairing->before->len == 1 && pairing->after->len == 1) {
    GwVersionOfLevel *before = pairing->before->pdata[0], *after = pairing->after->pdata[0];
    if (!before->settings->path) {
      gw_settings_unref (before->settings);
      before->settings = gw_settings_ref (after->settings);
    }
  }
  return join (pairing, (const char *[]){ old, now, NULL });
}

/* Adds the old levels that have moved here from outside the paths, and all of a library that has. */
static void
add_moved (GwPairing *pairing, GwRevision *revision, GHashTable *seen)
{
  g_autoptr (GHashTable) new_ids = g_hash_table_new (g_str_hash, g_str_equal), moved = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < pairing->after->len + pairing->before->len; i++) {
    gboolean old = i >= pairing->after->len;
    const GwVersionOfLevel *version = old ? pairing->before->pdata[i - pairing->after->len] : pairing->after->pdata[i];
    if (version->id && old)
      g_hash_table_remove (new_ids, version->id);
    else if (version->id)
      g_hash_table_add (new_ids, version->id);
  }
  if (g_hash_table_size (new_ids) == 0)
    return;

  g_autoptr (GPtrArray) files = gw_revision_list (revision, gw_revision_top (revision));
  g_autoptr (GPtrArray) gone = g_ptr_array_new_with_free_func (free_version);
  for (guint i = 0; i < files->len; i++) {
    const char *file = files->pdata[i];
    if (g_file_test (file, G_FILE_TEST_EXISTS) || g_hash_table_contains (seen, file))
      continue;
    g_autoptr (GwDocument) document = gw_revision_load (revision, file);
    if (!document || document->foreign || !document->level)
      continue;
    add_version (gone, file, "/", document->level->id, document->text, document->settings);
    const char *library = document->settings->path;
    if (g_hash_table_contains (new_ids, document->level->id) && library && !g_file_test (library, G_FILE_TEST_EXISTS))
      g_hash_table_add (moved, document->settings);
  }
  for (guint i = 0; i < gone->len; i++) {
    const GwVersionOfLevel *old = gone->pdata[i];
    if ((old->id && g_hash_table_contains (new_ids, old->id)) || g_hash_table_contains (moved, old->settings))
      add_version (pairing->before, old->path, "/", old->id, old->text, old->settings);
  }
}

gboolean
gw_pair_since (GwPairing *pairing, const GwInvocation *invocation, const char *ref)
{
  const char *const *paths = gw_run_paths (invocation);
  begin (pairing);
  g_autoptr (GwRevision) revision
      = add_files (pairing->after, invocation, paths, "/", TRUE) ? gw_revision_open (ref, paths[0]) : NULL;
  if (!revision)
    return FALSE;
  for (guint i = 0; i < pairing->after->len; i++)
    if (!gw_revision_covers (revision, ((const GwVersionOfLevel *) pairing->after->pdata[i])->path))
      return FALSE;

  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (const char *const *path = paths; *path; path++) {
    g_autoptr (GPtrArray) files = gw_revision_list (revision, *path);
    for (guint i = 0; i < files->len; i++) {
      gboolean first = g_hash_table_add (seen, gw_real_path (files->pdata[i]));
      g_autoptr (GwDocument) document = first ? gw_revision_load (revision, files->pdata[i]) : NULL;
      if (document && !document->foreign)
        add_version (pairing->before, files->pdata[i], "/", document->level ? document->level->id : NULL,
                     document->text, document->settings);
    }
  }
  add_moved (pairing, revision, seen);
  return join (pairing, paths);
}

void
gw_pairing_clear (GwPairing *pairing)
{
  g_clear_pointer (&pairing->before, g_ptr_array_unref);
  g_clear_pointer (&pairing->after, g_ptr_array_unref);
}

gboolean
gw_pairing_is_reordered (const GwPairing *pairing)
{
  const GwVersionOfLevel *last = NULL;
  for (guint i = 0; i < pairing->after->len; i++) {
    const GwVersionOfLevel *version = pairing->after->pdata[i];
    if (!version->other || version->place == GW_UNSET || version->other->place == GW_UNSET)
      continue;
    if (last && last->settings == version->settings
        && (last->place < version->place) != (last->other->place < version->other->place))
      return TRUE;
    last = version;
  }
  return FALSE;
}

GwDocument *
gw_version_load (const GwVersionOfLevel *version)
{
  return version->text ? gw_document_parse (version->text, version->settings)
                       : gw_document_load (version->path, version->settings);
}
