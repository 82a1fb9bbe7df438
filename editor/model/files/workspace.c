#include "editor/model/files/workspace-private.h"
#include "io/same-file.h"
#include "library/cross-check.h"
#include "library/players.h"
#include "picture/studio-art.h"

/* A large library is cross-checked this often at most while it changes. */
enum {
  CHECK_MS = 300
};

static guint level_changed_signal, settings_changed_signal, checked_signal, interrupted_signal;

static GType
get_item_type (GListModel *model)
{
  return GW_TYPE_LEVEL_FILE;
}

static guint
get_n_items (GListModel *model)
{
  return GW_WORKSPACE (model)->order->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GwLevelFile *file = gw_workspace_get_level (GW_WORKSPACE (model), position);
  return file != NULL ? g_object_ref (file) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (GwWorkspace, gw_workspace, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
shelve (GwWorkspace *self, const GPtrArray *files)
{
  for (guint i = 0; i < self->library->shelves->len; i++)
    g_ptr_array_set_size (((GwShelf *) self->library->shelves->pdata[i])->entries, 0);
  for (guint i = 0; i < files->len; i++) {
    GwEntry *entry = gw_level_file_get_entry (files->pdata[i]);
    g_ptr_array_add (entry->shelf->entries, entry);
  }
  gw_library_gather_entries (self->library);
}

static void
gw_workspace_finalize (GObject *object)
{
  GwWorkspace *self = GW_WORKSPACE (object);
  g_clear_handle_id (&self->check_source, g_source_remove);
  g_clear_handle_id (&self->read_source, g_source_remove);
  g_clear_pointer (&self->watcher, gw_watcher_free);
  gw_cross_checker_free (self->checker);
  g_queue_clear (&self->unread);
  g_queue_clear_full (&self->touched, g_free);
  /* The library frees the entries on its shelves. */
  shelve (self, self->files);
  g_ptr_array_unref (self->steps);
  g_ptr_array_unref (self->typed);
  g_ptr_array_unref (self->order);
  g_ptr_array_unref (self->sequence);
  g_array_unref (self->places);
  g_ptr_array_unref (self->files);
  g_hash_table_unref (self->by_path);
  g_hash_table_unref (self->positions);
  g_hash_table_unref (self->modified);
  g_hash_table_unref (self->disks);
  gw_library_free (self->library);
  g_free (self->step_name);
  g_free (self->root);
  g_free (self->folder);
  g_free (self->folder_name);
  G_OBJECT_CLASS (gw_workspace_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType parameter)
{
  return g_signal_new (name, GW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       parameter != G_TYPE_NONE, parameter);
}

static void
gw_workspace_class_init (GwWorkspaceClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gw_workspace_finalize;
  level_changed_signal = add_signal ("level-changed", GW_TYPE_LEVEL_FILE);
  interrupted_signal = add_signal ("interrupted", GW_TYPE_LEVEL_FILE);
  settings_changed_signal = add_signal ("settings-changed", G_TYPE_NONE);
  checked_signal = add_signal ("checked", G_TYPE_NONE);
  add_signal ("reloaded", G_TYPE_UINT);
  add_signal ("typed", G_TYPE_NONE);
}

static void
disk_free (gpointer disk)
{
  gw_disk_file_clear (disk);
  g_free (disk);
}

static void
gw_workspace_init (GwWorkspace *self)
{
  self->files = g_ptr_array_new_with_free_func (g_object_unref);
  self->by_path = g_hash_table_new (g_str_hash, g_str_equal);
  self->order = g_ptr_array_new ();
  self->sequence = g_ptr_array_new ();
  self->places = g_array_new (FALSE, FALSE, sizeof (int));
  self->positions = g_hash_table_new (NULL, NULL);
  self->modified = g_hash_table_new (NULL, NULL);
  self->disks = g_hash_table_new_full (NULL, NULL, NULL, disk_free);
  self->typed = g_ptr_array_new_with_free_func (gw_typed_text_free);
  self->steps = g_ptr_array_new_with_free_func (gw_library_step_free);
}

/* A variant that has lost its level gets a place of its own. */
static void
assign_places (GwWorkspace *self)
{
  const GwEntry *level = NULL;
  g_ptr_array_set_size (self->sequence, 0);
  g_array_set_size (self->places, self->order->len);
  for (guint i = 0; i < self->order->len; i++) {
    const GwEntry *entry = gw_level_file_get_entry (self->order->pdata[i]);
    if (level == NULL || !gw_entry_is_variant (entry) || g_strcmp0 (entry->summary->variant.of, level->id) != 0) {
      level = entry;
      g_ptr_array_add (self->sequence, self->order->pdata[i]);
    }
    g_array_index (self->places, int, i) = (int) self->sequence->len - 1;
  }
}

static void
on_checked (gpointer data, GPtrArray *order)
{
  GwWorkspace *self = data;
  if (order != NULL) {
    guint before = self->order->len;
    g_ptr_array_unref (self->order);
    self->order = g_ptr_array_ref (order);
    g_hash_table_remove_all (self->positions);
    for (guint i = 0; i < order->len; i++)
      g_hash_table_insert (self->positions, order->pdata[i], GUINT_TO_POINTER (i + 1));
    shelve (self, order);
    assign_places (self);
    g_list_model_items_changed (G_LIST_MODEL (self), 0, before, order->len);
  }
  g_signal_emit (self, checked_signal, 0);
}

static void
on_check_due (gpointer data)
{
  GwWorkspace *self = data;
  self->check_source = 0;
  gw_cross_checker_start (self->checker);
}

static void
on_measured (GwWorkspace *self, GwLevelFile *file)
{
  gw_cross_checker_note (self->checker, file);
  if (self->bulk > 0)
    return;
  if (self->order->len <= GW_SMALL_LIBRARY && !self->hurried)
    gw_cross_checker_run (self->checker);
  else if (self->check_source == 0)
    self->check_source = g_timeout_add_once (CHECK_MS, on_check_due, self);
}

void
gw_workspace_set_hurried (GwWorkspace *self, gboolean hurried)
{
  self->hurried = hurried;
  if (hurried || self->bulk > 0 || self->order->len > GW_SMALL_LIBRARY || !gw_workspace_is_cross_checking (self))
    return;
  g_clear_handle_id (&self->check_source, g_source_remove);
  gw_cross_checker_run (self->checker);
}

static void
track_modified (GwWorkspace *self, GwLevelFile *file)
{
  if (gw_level_file_is_modified (file))
    g_hash_table_add (self->modified, file);
  else
    g_hash_table_remove (self->modified, file);
}

static void
on_level_changed (GwWorkspace *self, GwLevelFile *file)
{
  track_modified (self, file);
  g_signal_emit (self, level_changed_signal, 0, file);
  on_measured (self, file);
}

static void
on_interrupted (GwWorkspace *self, GwLevelFile *file)
{
  g_signal_emit (self, interrupted_signal, 0, file);
}

GwLevelFile *
gw_workspace_adopt (GwWorkspace *self, GwLevelFile *file)
{
  g_ptr_array_add (self->files, file);
  g_hash_table_replace (self->by_path, gw_level_file_get_entry (file)->path, file);
  g_signal_connect_object (file, "changed", G_CALLBACK (on_level_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (file, "measured", G_CALLBACK (on_measured), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (file, "interrupted", G_CALLBACK (on_interrupted), self, G_CONNECT_SWAPPED);
  track_modified (self, file);
  gw_cross_checker_note (self->checker, file);
  return file;
}

void
gw_workspace_adopt_shelf (GwWorkspace *self, GwShelf *shelf)
{
  gw_shelf_read_players (shelf);
  g_autofree char *path = g_build_filename (shelf->folder, GW_LIBRARY_FILE, NULL);
  GwDiskFile *disk = g_new (GwDiskFile, 1);
  gw_disk_file_init (disk, path, shelf->folder);
  gw_disk_file_set_known (disk, shelf->settings->path != NULL, shelf->settings->text);
  g_hash_table_insert (self->disks, shelf, disk);
}

void
gw_workspace_begin_bulk (GwWorkspace *self)
{
  self->bulk++;
}

void
gw_workspace_end_bulk (GwWorkspace *self)
{
  if (--self->bulk > 0)
    return;
  g_clear_handle_id (&self->check_source, g_source_remove);
  gw_cross_checker_run (self->checker);
  if (self->settings_changed) {
    self->settings_changed = FALSE;
    g_signal_emit (self, settings_changed_signal, 0);
  }
}

void
gw_workspace_read_shelf_again (GwWorkspace *self, const GwShelf *shelf)
{
  for (guint i = 0; i < self->files->len; i++)
    if (gw_level_file_get_entry (self->files->pdata[i])->shelf == shelf) {
      gw_level_file_invalidate (self->files->pdata[i]);
      g_queue_push_tail (&self->unread, self->files->pdata[i]);
    }
  gw_workspace_read_soon (self);
}

void
gw_workspace_replace_settings (GwWorkspace *self, GwShelf *shelf, GwSettings *settings)
{
  g_autoptr (GwSettings) old = shelf->settings;
  shelf->settings = settings;
  self->settings_changed = TRUE;
  /* Findings and thumbnails follow the look. The figures come back from the cache. */
  if (gw_settings_differ_for_levels (old, settings)
      || !gw_json_equal (gw_json_member (old->root, "look"), gw_json_member (settings->root, "look")))
    gw_workspace_read_shelf_again (self, shelf);
}

void
gw_workspace_sync_art (GwWorkspace *self)
{
  g_autoptr (GPtrArray) unheard = gw_findings_new ();
  for (guint i = 0; i < self->library->shelves->len; i++)
    gw_check_art (self->library->shelves->pdata[i], unheard);
  if (self->art_epoch == gw_studio_art_epoch ())
    return;
  self->art_epoch = gw_studio_art_epoch ();
  gw_workspace_begin_bulk (self);
  self->settings_changed = TRUE;
  for (guint i = 0; i < self->library->shelves->len; i++)
    gw_workspace_read_shelf_again (self, self->library->shelves->pdata[i]);
  gw_workspace_end_bulk (self);
}

void
gw_workspace_read_again (GwWorkspace *self)
{
  gw_workspace_begin_bulk (self);
  for (guint i = 0; i < self->library->shelves->len; i++) {
    const GwShelf *shelf = self->library->shelves->pdata[i];
    if (shelf->settings->game_format == NULL)
      continue;
    self->settings_changed = TRUE;
    gw_workspace_read_shelf_again (self, shelf);
  }
  gw_workspace_end_bulk (self);
}

GwSettings *
gw_workspace_parse_settings (GwWorkspace *self, GwShelf *shelf, const char *text)
{
  const GwDiskFile *disk = g_hash_table_lookup (self->disks, shelf);
  return text != NULL ? gw_settings_parse (disk->path, text) : gw_settings_new ();
}

GwWorkspace *
gw_workspace_open (const char *path, GError **error)
{
  g_autofree char *given = g_canonicalize_filename (path, NULL);
  g_autofree char *folder = NULL;
  const char *paths[] = { given, NULL };

  /* A level outside any library opens alone: the folder around it may be a whole home directory. */
  if (g_file_test (given, G_FILE_TEST_IS_REGULAR)) {
    g_autofree char *parent = g_path_get_dirname (given);
    g_autoptr (GwSettings) settings = gw_settings_find (parent);
    folder = settings->path != NULL ? g_path_get_dirname (settings->path) : g_strdup (parent);
    if (settings->path != NULL)
      paths[0] = folder;
  }

  GwLibrary *library = gw_library_open (paths, error);
  if (library == NULL)
    return NULL;

  GwWorkspace *self = g_object_new (GW_TYPE_WORKSPACE, NULL);
  self->library = library;
  self->art_epoch = gw_studio_art_epoch ();
  self->checker = gw_cross_checker_new (library, on_checked, self);
  self->root = g_strdup (paths[0]);
  self->folder = g_strdup (folder != NULL ? folder : given);
  self->folder_name = g_filename_display_basename (self->folder);

  gw_workspace_begin_bulk (self);
  for (guint i = 0; i < library->shelves->len; i++)
    gw_workspace_adopt_shelf (self, library->shelves->pdata[i]);
  for (guint i = 0; i < library->entries->len; i++)
    g_queue_push_tail (&self->unread, gw_workspace_adopt (self, gw_level_file_new (library->entries->pdata[i])));
  gw_workspace_read_soon (self);
  gw_workspace_end_bulk (self);
  return self;
}

GwLibrary *
gw_workspace_get_library (GwWorkspace *self)
{
  return self->library;
}

const char *
gw_workspace_get_folder (GwWorkspace *self)
{
  return self->folder;
}

const char *
gw_workspace_get_root (GwWorkspace *self)
{
  return self->root;
}

const char *
gw_workspace_get_title (GwWorkspace *self)
{
  const GPtrArray *shelves = self->library->shelves;
  const char *name = shelves->len == 1 ? ((GwShelf *) shelves->pdata[0])->settings->name : NULL;
  return name != NULL ? name : self->folder_name;
}

gboolean
gw_workspace_is_whole_folder (GwWorkspace *self)
{
  return g_str_equal (self->root, self->folder);
}

guint
gw_workspace_get_n_levels (GwWorkspace *self)
{
  return self->order->len;
}

GwLevelFile *
gw_workspace_get_level (GwWorkspace *self, guint position)
{
  return position < self->order->len ? self->order->pdata[position] : NULL;
}

GwLevelFile *
gw_workspace_find_path (GwWorkspace *self, const char *path)
{
  g_autofree char *wanted = g_canonicalize_filename (path, NULL);
  GwLevelFile *file = g_hash_table_lookup (self->by_path, wanted);
  gboolean has_another_name = file == NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR);
  for (guint i = 0; has_another_name && file == NULL && i < self->order->len; i++)
    if (gw_file_is_same (path, gw_level_file_get_entry (self->order->pdata[i])->path))
      file = self->order->pdata[i];
  return gw_workspace_get_position (self, file) >= 0 ? file : NULL;
}

gboolean
gw_workspace_is_cross_checking (GwWorkspace *self)
{
  return gw_workspace_is_reading (self) || self->check_source != 0 || gw_cross_checker_is_running (self->checker);
}

gboolean
gw_workspace_is_checked (GwWorkspace *self)
{
  for (guint i = 0; i < self->order->len; i++)
    if (!gw_level_file_is_checked (self->order->pdata[i]))
      return FALSE;
  return TRUE;
}

int
gw_workspace_get_position (GwWorkspace *self, GwLevelFile *file)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->positions, file)) - 1;
}

guint
gw_workspace_get_n_places (GwWorkspace *self)
{
  return self->sequence->len;
}

GwLevelFile *
gw_workspace_get_level_in_place (GwWorkspace *self, guint place)
{
  return place < self->sequence->len ? self->sequence->pdata[place] : NULL;
}

int
gw_workspace_get_place (GwWorkspace *self, GwLevelFile *file)
{
  int position = gw_workspace_get_position (self, file);
  return position >= 0 ? g_array_index (self->places, int, position) : -1;
}

GPtrArray *
gw_workspace_list_family (GwWorkspace *self, GwLevelFile *file)
{
  GPtrArray *family = g_ptr_array_new ();
  int place = gw_workspace_get_place (self, file);
  int position = place >= 0 ? gw_workspace_get_position (self, self->sequence->pdata[place]) : -1;
  for (guint i = position; i < self->order->len && g_array_index (self->places, int, i) == place; i++)
    g_ptr_array_add (family, self->order->pdata[i]);
  return family;
}
