/* Reading a library bit by bit, following changes from outside, and saving. */
#include "editor/model/files/workspace-private.h"
#include "library/players.h"
#include "picture/studio-art.h"

/* Short enough to leave a frame its time. */
enum {
  SLICE_MICROSECONDS = 3000
};

static GwDiskFile *
disk_of (GwWorkspace *self, GwShelf *shelf)
{
  return g_hash_table_lookup (self->disks, shelf);
}

static gboolean
shelf_is_modified (GwWorkspace *self, GwShelf *shelf)
{
  const GwDiskFile *disk = disk_of (self, shelf);
  return disk->conflict || g_strcmp0 (disk->known.text, shelf->settings->text) != 0;
}

static void
load_found_settings (GwWorkspace *self, GwShelf *shelf)
{
  GwDiskFile *disk = disk_of (self, shelf);
  gboolean had_work = disk->conflict;
  gw_disk_file_accept (disk);
  g_autoptr (GwSettings) settings = disk->known.exists && disk->known.text == NULL
                                        ? gw_settings_load (disk->path)
                                        : gw_workspace_parse_settings (self, shelf, disk->known.text);
  gboolean parsed = settings->path == NULL || settings->root != NULL;

  /* As a step, it keeps earlier steps from undoing it unseen. No step leads away from a file that cannot be parsed. */
  if (had_work ? disk->known.text != NULL || parsed : parsed && self->steps->len > 0) {
    gw_workspace_do_step (self,
                          (GwLibraryStep){ shelf, { g_strdup (shelf->settings->text), g_strdup (settings->text) } });
    return;
  }
  g_ptr_array_set_size (self->steps, 0);
  self->n_done = 0;
  gw_workspace_begin_bulk (self);
  gw_workspace_replace_settings (self, shelf, g_steal_pointer (&settings));
  gw_workspace_end_bulk (self);
}

static void
sync_shelf (GwWorkspace *self, GwShelf *shelf)
{
  GwDiskFile *disk = disk_of (self, shelf);
  GwDiskNews news = gw_disk_file_look (disk, shelf->settings->text, FALSE);
  if (news == GW_DISK_CHANGED && !shelf_is_modified (self, shelf)) {
    self->n_reloaded++;
    load_found_settings (self, shelf);
  } else if (news != GW_DISK_SAME) {
    disk->conflict = news == GW_DISK_CHANGED;
    g_signal_emit_by_name (self, "checked");
  }
}

static GwShelf *
find_shelf (GwWorkspace *self, const char *library_file)
{
  for (guint i = 0; i < self->library->shelves->len; i++)
    if (g_str_equal (disk_of (self, self->library->shelves->pdata[i])->path, library_file))
      return self->library->shelves->pdata[i];
  return NULL;
}

static gboolean
is_library_file (const char *path)
{
  return g_str_has_suffix (path, G_DIR_SEPARATOR_S GW_LIBRARY_FILE);
}

static GwShelf *
ensure_shelf (GwWorkspace *self, const char *library_file)
{
  GwShelf *shelf = find_shelf (self, library_file);
  if (shelf == NULL) {
    g_autofree char *folder = g_path_get_dirname (library_file);
    shelf = gw_library_add_shelf (self->library, folder, gw_settings_new ());
    shelf->whole = TRUE;
    gw_workspace_adopt_shelf (self, shelf);
  }
  return shelf;
}

/* A new level belongs to the nearest library above it. */
static GwLevelFile *
ensure_file (GwWorkspace *self, const char *path)
{
  GwLevelFile *file = g_hash_table_lookup (self->by_path, path);
  if (file != NULL)
    return file;
  GwShelf *nearest = self->library->shelves->pdata[0];
  for (guint i = 1; i < self->library->shelves->len; i++) {
    GwShelf *shelf = self->library->shelves->pdata[i];
    size_t length = strlen (shelf->folder);
    if (g_str_has_prefix (path, shelf->folder) && path[length] == G_DIR_SEPARATOR && length > strlen (nearest->folder))
      nearest = shelf;
  }
  return gw_workspace_adopt (self, gw_level_file_new (gw_library_add (self->library, nearest, path)));
}

static char *
read_id (GwLevelFile *file, const char *text)
{
  g_autoptr (GwDocument) document = gw_document_parse (text, gw_level_file_get_entry (file)->shelf->settings);
  return document->level != NULL && *document->level->id != '\0' ? g_strdup (document->level->id) : NULL;
}

/* The untouched level that has the text which a file had on disk, or else its id. */
static GwLevelFile *
find_moved (GwWorkspace *self, GwLevelFile *file)
{
  const char *text = gw_level_file_get_disk (file)->known.text;
  g_autofree char *id = read_id (file, text);
  g_autoptr (GwLibrary) listing = gw_library_open ((const char *[]){ self->root, NULL }, NULL);
  GwLevelFile *namesake = NULL;
  for (guint i = 0; listing != NULL && i < listing->entries->len; i++) {
    GwLevelFile *other = ensure_file (self, ((GwEntry *) listing->entries->pdata[i])->path);
    const GwEntry *entry = gw_level_file_get_entry (other);
    if (entry->shelf != gw_level_file_get_entry (file)->shelf || gw_level_file_is_modified (other))
      continue;
    /* A file that is new, or back at a path that an earlier one has left. */
    if (!gw_level_file_is_read (other) || !gw_level_file_is_present (other)) {
      gw_level_file_sync (other);
      gw_cross_checker_note (self->checker, other);
      self->n_reloaded += gw_level_file_is_present (other);
    }
    if (g_strcmp0 (gw_level_file_get_text (other), text) == 0)
      return other;
    if (id != NULL && g_strcmp0 (entry->id, id) == 0)
      namesake = other;
  }
  return namesake;
}

/* Unsaved work follows a file that is moved or renamed outside. */
static void
follow_move (GwWorkspace *self, GwLevelFile *file)
{
  const GwDiskFile *disk = gw_level_file_get_disk (file);
  gboolean has_work = gw_level_file_is_modified (file) || gw_typed_text_latest (self, file) != NULL;
  GwLevelFile *moved = has_work && disk->known.text != NULL && !g_file_test (disk->path, G_FILE_TEST_EXISTS)
                           ? find_moved (self, file)
                           : NULL;
  if (moved == NULL)
    return;
  gw_workspace_begin_bulk (self);
  gw_level_file_swap_paths (file, moved);
  g_hash_table_replace (self->by_path, gw_level_file_get_entry (file)->path, file);
  g_hash_table_replace (self->by_path, gw_level_file_get_entry (moved)->path, moved);
  gw_cross_checker_note (self->checker, file);
  gw_level_file_sync (moved);
  gw_level_file_sync (file);
  gw_workspace_end_bulk (self);
}

static void
follow_moves (GwWorkspace *self)
{
  g_autoptr (GList) files = g_hash_table_get_keys (self->modified);
  for (GList *link = files; link != NULL; link = link->next)
    follow_move (self, link->data);
}

static void
sync_players (GwWorkspace *self)
{
  gboolean any = FALSE;
  gw_workspace_begin_bulk (self);
  for (guint i = 0; i < self->library->shelves->len; i++) {
    GwShelf *shelf = self->library->shelves->pdata[i];
    GwPredictor before = gw_players_predictor (shelf->players);
    any |= shelf->players != NULL;
    gw_shelf_read_players (shelf);
    any |= shelf->players != NULL;
    GwPredictor after = gw_players_predictor (shelf->players);
    /* Predictions are part of the figures. */
    if (before.bot != after.bot || before.intercept != after.intercept || before.slope != after.slope) {
      self->settings_changed = TRUE;
      gw_workspace_read_shelf_again (self, shelf);
    }
  }
  gw_workspace_end_bulk (self);
  if (any)
    g_signal_emit_by_name (self, "checked");
}

static void
sync_path (GwWorkspace *self, const char *path)
{
  if (is_library_file (path)) {
    sync_shelf (self, ensure_shelf (self, path));
  } else if (g_str_has_suffix (path, G_DIR_SEPARATOR_S GW_PLAYERS_FILE)) {
    sync_players (self);
  } else if (gw_is_picture_name (path) && !g_hash_table_contains (self->by_path, path)) {
    gw_workspace_sync_art (self);
  } else if (g_hash_table_contains (self->by_path, path)) {
    follow_move (self, ensure_file (self, path));
    self->n_reloaded += gw_level_file_sync (ensure_file (self, path));
  } else {
    GwLevelFile *file = ensure_file (self, path);
    gw_level_file_read (file);
    self->n_reloaded += gw_level_file_is_present (file);
  }
}

static gboolean
read_next (GwWorkspace *self)
{
  GwLevelFile *file = g_queue_pop_head (&self->unread);
  if (file != NULL) {
    gw_level_file_read (file);
    gw_cross_checker_note (self->checker, file);
  }
  return file != NULL;
}

static gboolean
sync_next (GwWorkspace *self)
{
  g_autofree char *path = g_queue_pop_head (&self->touched);
  if (path != NULL)
    sync_path (self, path);
  return path != NULL;
}

static gboolean
on_idle (gpointer data)
{
  g_autoptr (GwWorkspace) self = g_object_ref (data);
  gboolean was_reading = gw_workspace_is_reading (self), more = TRUE;
  for (gint64 end = g_get_monotonic_time () + SLICE_MICROSECONDS; more && g_get_monotonic_time () < end;)
    more = read_next (self) || sync_next (self);
  if (!more)
    self->read_source = 0;
  /* The new file may come later than the old one went. */
  if (!more && self->n_reloaded > 0)
    follow_moves (self);

  guint n_reloaded = more ? 0 : self->n_reloaded;
  self->n_reloaded -= n_reloaded;
  if (n_reloaded > 0 || (was_reading && !gw_workspace_is_reading (self))) {
    gw_cross_checker_start (self->checker);
    /* Names are known now, which a search may be waiting for. */
    g_list_model_items_changed (G_LIST_MODEL (self), 0, self->order->len, self->order->len);
  }
  if (n_reloaded > 0)
    g_signal_emit_by_name (self, "reloaded", n_reloaded);
  return more;
}

static void
work_when_idle (GwWorkspace *self)
{
  if (self->read_source == 0)
    self->read_source = g_idle_add_full (G_PRIORITY_LOW, on_idle, self, NULL);
}

void
gw_workspace_read_soon (GwWorkspace *self)
{
  if (self->unread.length > GW_SMALL_LIBRARY)
    work_when_idle (self);
  else
    while (read_next (self))
      ;
}

gboolean
gw_workspace_is_reading (GwWorkspace *self)
{
  return self->unread.length > 0;
}

void
gw_workspace_settle (GwWorkspace *self)
{
  gw_workspace_begin_bulk (self);
  while (read_next (self))
    ;
  gw_workspace_end_bulk (self);
}

static void
on_touched (gpointer data, GPtrArray *paths)
{
  GwWorkspace *self = data;
  for (guint i = 0; i < paths->len; i++)
    g_queue_push_tail (&self->touched, g_steal_pointer (&paths->pdata[i]));
  g_ptr_array_unref (paths);
  if (self->touched.length > 0)
    work_when_idle (self);
}

void
gw_workspace_watch (GwWorkspace *self, gboolean monitor)
{
  g_return_if_fail (self->watcher == NULL);
  self->watcher = gw_watcher_new (self->root, monitor, on_touched, self);
  /* A file that is gone by the first poll is in no listing that could show the difference. */
  for (guint i = 0; i < self->files->len; i++)
    gw_watcher_expect (self->watcher, gw_level_file_get_entry (self->files->pdata[i])->path);
}

void
gw_workspace_notice (GwWorkspace *self, const char *path)
{
  gw_workspace_begin_bulk (self);
  sync_path (self, path);
  gw_workspace_end_bulk (self);
}

guint
gw_workspace_count_modified_levels (GwWorkspace *self)
{
  return g_hash_table_size (self->modified);
}

gboolean
gw_workspace_is_modified (GwWorkspace *self)
{
  gboolean modified = g_hash_table_size (self->modified) > 0 || gw_typed_text_latest (self, NULL) != NULL;
  for (guint i = 0; !modified && i < self->library->shelves->len; i++)
    modified = shelf_is_modified (self, self->library->shelves->pdata[i]);
  return modified;
}

static int
compare_paths (gconstpointer one, gconstpointer other)
{
  return gw_compare_naturally (gw_level_file_get_entry ((GwLevelFile *) one)->path,
                               gw_level_file_get_entry ((GwLevelFile *) other)->path);
}

static GList *
list_modified (GwWorkspace *self)
{
  return g_list_sort (g_hash_table_get_keys (self->modified), compare_paths);
}

void
gw_workspace_foreach_unsaved (GwWorkspace *self, GwUnsavedFunc func, gpointer data)
{
  for (guint i = 0; i < self->library->shelves->len; i++) {
    GwShelf *shelf = self->library->shelves->pdata[i];
    if (shelf_is_modified (self, shelf))
      func (disk_of (self, shelf), shelf->settings->text, data);
  }
  g_autoptr (GList) files = list_modified (self);
  for (GList *link = files; link != NULL; link = link->next)
    func (gw_level_file_get_disk (link->data),
          gw_level_file_is_deleted (link->data) ? NULL : gw_level_file_get_text (link->data), data);
}

static void
collect_conflict (const GwDiskFile *disk, const char *text, gpointer conflicts)
{
  if (disk->conflict)
    g_ptr_array_add (conflicts, (gpointer) disk);
}

GPtrArray *
gw_workspace_list_conflicts (GwWorkspace *self)
{
  GPtrArray *conflicts = g_ptr_array_new ();
  gw_workspace_foreach_unsaved (self, collect_conflict, conflicts);
  return conflicts;
}

void
gw_workspace_resolve (GwWorkspace *self, const char *path, gboolean keep_mine)
{
  GwShelf *shelf = find_shelf (self, path);
  gw_workspace_begin_bulk (self);
  if (shelf == NULL)
    gw_level_file_resolve (ensure_file (self, path), keep_mine);
  else if (disk_of (self, shelf)->conflict && keep_mine)
    gw_disk_file_accept (disk_of (self, shelf));
  else if (disk_of (self, shelf)->conflict)
    load_found_settings (self, shelf);
  gw_workspace_end_bulk (self);
}

void
gw_workspace_recover (GwWorkspace *self, const char *path, const GwFileVersion *base, const char *text)
{
  gw_workspace_begin_bulk (self);
  if (is_library_file (path)) {
    GwShelf *shelf = ensure_shelf (self, path);
    gw_disk_file_set_known (disk_of (self, shelf), base->exists, base->text);
    gw_workspace_do_step (self, (GwLibraryStep){ shelf, { g_strdup (base->text), g_strdup (text) } });
    sync_shelf (self, shelf);
  } else {
    gw_level_file_recover (ensure_file (self, path), base, text);
    follow_move (self, ensure_file (self, path));
  }
  gw_workspace_end_bulk (self);
}

static void
note_failure (GString *failures, const GError *error)
{
  if (error != NULL)
    g_string_append_printf (failures, "%s%s", failures->len > 0 ? "\n\n" : "", error->message);
}

static void
save_levels (GwWorkspace *self, gboolean deleted, GString *failures)
{
  g_autoptr (GList) files = list_modified (self);
  for (GList *link = files; link != NULL; link = link->next) {
    g_autoptr (GError) failure = NULL;
    if (gw_level_file_is_deleted (link->data) == deleted)
      gw_level_file_save (link->data, &failure);
    note_failure (failures, failure);
  }
}

static void
save_shelf (GwWorkspace *self, GwShelf *shelf, GString *failures)
{
  g_autoptr (GError) failure = NULL;
  if (shelf_is_modified (self, shelf))
    sync_shelf (self, shelf);
  if (!shelf_is_modified (self, shelf))
    return;
  if (shelf->settings->text != NULL)
    gw_disk_file_write (disk_of (self, shelf), shelf->settings->text, &failure);
  else
    gw_disk_file_trash (disk_of (self, shelf), &failure);
  note_failure (failures, failure);
}

gboolean
gw_workspace_save (GwWorkspace *self, GError **error)
{
  /* In this order, and each only after the one before, so that a chapter never names a level that is not on disk. */
  g_autoptr (GString) failures = g_string_new (NULL);
  follow_moves (self);
  save_levels (self, FALSE, failures);
  for (guint i = 0; failures->len == 0 && i < self->library->shelves->len; i++)
    save_shelf (self, self->library->shelves->pdata[i], failures);
  if (failures->len == 0)
    save_levels (self, TRUE, failures);
  g_signal_emit_by_name (self, "checked");

  if (failures->len > 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, failures->str);
  return failures->len == 0;
}
