#include "editor/model/workspace.h"

#include <glib/gi18n.h>

#include "format/file.h"

enum {
  /* Up to this size a cross-check fits in every frame of a stroke; a larger library waits for a pause. */
  SMALL_LIBRARY = 300,
  PAUSE_MS = 300
};

struct _GwWorkspace {
  GObject parent_instance;
  GwLibrary *library;
  char *folder, *folder_name;
  GHashTable *files;           /* GwEntry to GwLevelFile, owned */
  GPtrArray *order;            /* of GwLevelFile */
  GHashTable *unsaved_shelves; /* a set of GwShelf */
  guint check_source;
  gboolean whole_folder, in_bulk;
};

static guint level_changed_signal, settings_changed_signal, checked_signal;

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
gw_workspace_finalize (GObject *object)
{
  GwWorkspace *self = GW_WORKSPACE (object);
  g_clear_handle_id (&self->check_source, g_source_remove);
  g_ptr_array_unref (self->order);
  g_hash_table_unref (self->files);
  g_hash_table_unref (self->unsaved_shelves);
  gw_library_free (self->library);
  g_free (self->folder);
  g_free (self->folder_name);
  G_OBJECT_CLASS (gw_workspace_parent_class)->finalize (object);
}

static void
gw_workspace_class_init (GwWorkspaceClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gw_workspace_finalize;
  level_changed_signal = g_signal_new ("level-changed", GW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 1, GW_TYPE_LEVEL_FILE);
  settings_changed_signal
      = g_signal_new ("settings-changed", GW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  checked_signal = g_signal_new ("checked", GW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_workspace_init (GwWorkspace *self)
{
  self->files = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->order = g_ptr_array_new ();
  self->unsaved_shelves = g_hash_table_new (NULL, NULL);
}

static void
cross_check (GwWorkspace *self)
{
  g_clear_handle_id (&self->check_source, g_source_remove);
  gw_library_cross_check (self->library);

  const GPtrArray *entries = self->library->entries;
  guint before = self->order->len;
  gboolean moved = before != entries->len;
  g_ptr_array_set_size (self->order, (int) entries->len);
  for (guint i = 0; i < entries->len; i++) {
    GwLevelFile *file = g_hash_table_lookup (self->files, entries->pdata[i]);
    moved |= self->order->pdata[i] != file;
    self->order->pdata[i] = file;
  }
  if (moved)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, before, entries->len);
  g_signal_emit (self, checked_signal, 0);
}

static void
on_pause (gpointer data)
{
  GwWorkspace *self = data;
  self->check_source = 0;
  cross_check (self);
}

static void
on_level_changed (GwWorkspace *self, GwLevelFile *file)
{
  if (self->in_bulk)
    return;
  g_signal_emit (self, level_changed_signal, 0, file);
  if (self->order->len <= SMALL_LIBRARY) {
    cross_check (self);
  } else {
    g_clear_handle_id (&self->check_source, g_source_remove);
    self->check_source = g_timeout_add_once (PAUSE_MS, on_pause, self);
  }
}

static GwLevelFile *
adopt (GwWorkspace *self, GwLevelFile *file)
{
  g_hash_table_insert (self->files, gw_level_file_get_entry (file), file);
  g_signal_connect_object (file, "changed", G_CALLBACK (on_level_changed), self, G_CONNECT_SWAPPED);
  return file;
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
  gw_library_read (library, &GW_RUN_OPTIONS_INIT);

  GwWorkspace *self = g_object_new (GW_TYPE_WORKSPACE, NULL);
  self->library = library;
  self->folder = g_strdup (folder != NULL ? folder : given);
  self->whole_folder = g_str_equal (paths[0], self->folder);
  self->folder_name = g_filename_display_basename (self->folder);
  for (guint i = 0; i < library->entries->len; i++)
    adopt (self, gw_level_file_new (library->entries->pdata[i]));
  cross_check (self);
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
gw_workspace_get_title (GwWorkspace *self)
{
  const GPtrArray *shelves = self->library->shelves;
  const char *name = shelves->len == 1 ? ((GwShelf *) shelves->pdata[0])->settings->name : NULL;
  return name != NULL ? name : self->folder_name;
}

gboolean
gw_workspace_is_whole_folder (GwWorkspace *self)
{
  return self->whole_folder;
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
  for (guint i = 0; i < self->order->len; i++)
    if (g_str_equal (gw_level_file_get_entry (self->order->pdata[i])->path, wanted))
      return self->order->pdata[i];
  return NULL;
}

int
gw_workspace_get_position (GwWorkspace *self, GwLevelFile *file)
{
  guint position;
  return g_ptr_array_find (self->order, file, &position) ? (int) position : -1;
}

static char *
path_for_id (const char *folder, const char *id)
{
  g_autofree char *name = g_strconcat (id, ".json", NULL);
  return g_build_filename (folder, name, NULL);
}

static gboolean
id_is_free (GwWorkspace *self, const char *folder, const char *id)
{
  g_autofree char *path = path_for_id (folder, id);
  if (g_str_has_suffix (path, G_DIR_SEPARATOR_S GW_LIBRARY_FILE) || g_file_test (path, G_FILE_TEST_EXISTS))
    return FALSE;
  for (guint i = 0; i < self->library->entries->len; i++) {
    const GwEntry *entry = self->library->entries->pdata[i];
    if (g_strcmp0 (entry->id, id) == 0 || g_str_equal (entry->path, path))
      return FALSE;
  }
  return TRUE;
}

static char *
free_id (GwWorkspace *self, const char *folder, const char *name)
{
  g_autofree char *stem = gw_id_from_name (name);
  char *id = g_strdup (stem);
  for (int number = 2; !id_is_free (self, folder, id); number++) {
    g_free (id);
    id = g_strdup_printf ("%.*s-%d", GW_MAX_ID - 8, stem, number);
  }
  return id;
}

static void
list_in_chapter (GwWorkspace *self, GwShelf *shelf, int chapter, const char *id)
{
  const GwSettings *settings = shelf->settings;
  if (settings->chapters->len == 0)
    return;
  g_autofree char *pointer
      = g_strdup_printf ("/chapters/%d/levels/-", chapter >= 0 ? chapter : (int) settings->chapters->len - 1);
  g_autofree char *text = gw_settings_write (settings, pointer, gw_json_new_string (id));
  if (text != NULL)
    gw_workspace_set_settings_text (self, shelf, text, FALSE);
}

GwLevelFile *
gw_workspace_new_level (GwWorkspace *self, GwLevelFile *beside, const char *name, GwShape shape, int width, int height)
{
  const GwEntry *neighbor = beside != NULL ? gw_level_file_get_entry (beside) : NULL;
  GwShelf *shelf = neighbor != NULL ? neighbor->shelf : self->library->shelves->pdata[0];
  g_autofree char *folder = neighbor != NULL ? g_path_get_dirname (neighbor->path) : g_strdup (self->folder);
  g_autofree char *id = free_id (self, folder, name);
  g_autofree char *path = path_for_id (folder, id);

  g_autoptr (GwLevel) level = gw_template_level (shelf->settings, id, shape, width, height);
  gw_level_set_name (level, name);
  g_autofree char *text = gw_level_write (level, &shelf->settings->catalog);

  GwLevelFile *file = adopt (self, gw_level_file_new_unsaved (gw_library_add (self->library, shelf, path), text));
  list_in_chapter (self, shelf, neighbor != NULL ? neighbor->chapter : -1, id);
  cross_check (self);
  return file;
}

void
gw_workspace_set_settings_text (GwWorkspace *self, GwShelf *shelf, const char *text, gboolean affects_levels)
{
  g_autoptr (GwSettings) old = shelf->settings;
  g_autofree char *path
      = old->path != NULL ? g_strdup (old->path) : g_build_filename (self->folder, GW_LIBRARY_FILE, NULL);
  shelf->settings = gw_settings_parse (path, text);
  g_hash_table_add (self->unsaved_shelves, shelf);

  self->in_bulk = TRUE;
  for (guint i = 0; affects_levels && i < shelf->entries->len; i++) {
    GwLevelFile *file = g_hash_table_lookup (self->files, shelf->entries->pdata[i]);
    gw_level_file_reanalyze (file);
    gw_level_file_release (file);
  }
  self->in_bulk = FALSE;
  cross_check (self);
  g_signal_emit (self, settings_changed_signal, 0);
}

guint
gw_workspace_count_modified_levels (GwWorkspace *self)
{
  guint count = 0;
  for (guint i = 0; i < self->order->len; i++)
    count += gw_level_file_is_modified (self->order->pdata[i]);
  return count;
}

gboolean
gw_workspace_is_modified (GwWorkspace *self)
{
  return g_hash_table_size (self->unsaved_shelves) > 0 || gw_workspace_count_modified_levels (self) > 0;
}

static void
note_failure (GString *failures, const char *path, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (path);
  if (failures->len > 0)
    g_string_append (failures, "\n\n");
  /* Translators: a file's name, and why it could not be saved. */
  g_string_append_printf (failures, _("%s: %s"), name, error->message);
}

gboolean
gw_workspace_save (GwWorkspace *self, GError **error)
{
  g_autoptr (GString) failures = g_string_new (NULL);
  for (guint i = 0; i < self->order->len; i++) {
    g_autoptr (GError) failure = NULL;
    if (!gw_level_file_save (self->order->pdata[i], &failure))
      note_failure (failures, gw_level_file_get_entry (self->order->pdata[i])->path, failure);
  }

  /* Last, and only after every level, so that a chapter never names a level that is not on disk. */
  for (guint i = 0; failures->len == 0 && i < self->library->shelves->len; i++) {
    GwShelf *shelf = self->library->shelves->pdata[i];
    g_autoptr (GError) failure = NULL;
    if (!g_hash_table_contains (self->unsaved_shelves, shelf))
      continue;
    if (gw_file_save (shelf->settings->path, shelf->settings->text, -1, &failure))
      g_hash_table_remove (self->unsaved_shelves, shelf);
    else
      note_failure (failures, shelf->settings->path, failure);
  }
  g_signal_emit (self, checked_signal, 0);

  if (failures->len > 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, failures->str);
  return failures->len == 0;
}
