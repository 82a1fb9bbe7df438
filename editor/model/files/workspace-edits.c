/* Adding, copying, renaming and deleting levels. */
#include <glib/gi18n.h>

#include "editor/model/files/workspace-private.h"
#include "library/export.h"

static char *
path_for_id (const char *folder, const char *id)
{
  g_autofree char *name = g_strconcat (id, ".json", NULL);
  return g_build_filename (folder, name, NULL);
}

static guint
count_id (GwWorkspace *self, const char *id)
{
  guint count = 0;
  for (guint i = 0; i < self->order->len; i++)
    count += g_strcmp0 (gw_level_file_get_entry (self->order->pdata[i])->id, id) == 0;
  return count;
}

/* The name of a deleted level stays taken while Undo can bring it back, or saving has yet to remove it. */
static gboolean
id_is_free (GwWorkspace *self, const char *folder, const char *id)
{
  g_autofree char *path = path_for_id (folder, id);
  if (g_str_has_suffix (path, G_DIR_SEPARATOR_S GW_LIBRARY_FILE) || g_file_test (path, G_FILE_TEST_EXISTS))
    return FALSE;
  GwLevelFile *earlier = g_hash_table_lookup (self->by_path, path);
  for (guint i = 0; earlier != NULL && i < self->n_done; i++)
    if (((GwLibraryStep *) self->steps->pdata[i])->file == earlier)
      return FALSE;
  return (earlier == NULL || !gw_level_file_is_modified (earlier)) && count_id (self, id) == 0;
}

/* Whether a colleague is likely to come to the same id: the name is the default or numbered, or has no Latin letters.
 */
static gboolean
is_obvious (const char *name, const char *id)
{
  return g_str_equal (name, _ ("New level")) || g_str_equal (id, "level") || g_ascii_isdigit (id[strlen (id) - 1]);
}

static char *
free_id (GwWorkspace *self, const char *folder, const char *name)
{
  g_autofree char *stem = gw_id_from_name (name);
  char *id = is_obvious (name, stem) ? gw_id_set_apart (stem, folder) : g_strdup (stem);
  for (int number = 2; !id_is_free (self, folder, id); number++) {
    g_autofree char *numbered = g_strdup_printf ("%.*s-%d", GW_MAX_ID - 14, stem, number);
    g_free (id);
    id = gw_id_set_apart (numbered, folder);
  }
  return id;
}

static GwLevelFile *
add_level (GwWorkspace *self, GwShelf *shelf, const char *path, const char *text, int chapter, const char *after)
{
  GwLevelFile *file
      = gw_workspace_adopt (self, gw_level_file_new_unsaved (gw_library_add (self->library, shelf, path), text));
  gw_workspace_enlist (self, file, chapter, after);
  return file;
}

/* A copy of `made`, or without one a level from the template. */
static GwLevelFile *
add_beside (GwWorkspace *self, GwLevelFile *beside, const char *name, const GwLevel *made, GwTemplate template)
{
  gw_workspace_finish_reading (self);
  const GwEntry *neighbor = beside != NULL ? gw_level_file_get_entry (beside) : NULL;
  GwShelf *shelf = neighbor != NULL ? neighbor->shelf : self->library->shelves->pdata[0];
  g_autofree char *folder = neighbor != NULL ? g_path_get_dirname (neighbor->path) : g_strdup (self->folder);
  g_autofree char *id = free_id (self, folder, name);
  g_autofree char *path = path_for_id (folder, id);

  g_autoptr (GwLevel) level = made ? gw_level_copy (made) : gw_template_level (shelf->settings, id, template);
  g_strlcpy (level->id, id, sizeof level->id);
  gw_level_set_name (level, name);
  g_autofree char *text = gw_level_write (level, &shelf->settings->catalog);
  int chapter
      = neighbor != NULL && neighbor->chapter >= 0 ? neighbor->chapter : (int) shelf->settings->chapters->len - 1;
  return add_level (self, shelf, path, text, chapter, NULL);
}

GwLevelFile *
gw_workspace_new_level (GwWorkspace *self, GwLevelFile *beside, const char *name, GwTemplate template)
{
  return add_beside (self, beside, name, NULL, template);
}

GwLevelFile *
gw_workspace_add_level (GwWorkspace *self, GwLevelFile *beside, const char *name, const GwLevel *level)
{
  return add_beside (self, beside, name, level, (GwTemplate){ 0 });
}

/* The copy is not yet in a chapter, nor in the history. */
static GwLevelFile *
copy_level (GwWorkspace *self, GwLevelFile *file, const char *name)
{
  g_autoptr (GwDocument) document = gw_level_file_parse (file);
  if (document->level == NULL)
    return NULL;
  const GwEntry *entry = gw_level_file_get_entry (file);
  g_autofree char *folder = g_path_get_dirname (entry->path);
  const char *stem = entry->id != NULL ? entry->id : gw_level_file_get_title (file);
  g_autofree char *id = free_id (self, folder, name != NULL ? name : stem);
  g_autofree char *path = path_for_id (folder, id);
  /* Translators: the name of a duplicated level. */
  g_autofree char *copy_name = g_strdup_printf (_ ("%s (copy)"), gw_level_file_get_title (file));

  g_autoptr (GwLevel) level = gw_level_copy (document->level);
  g_strlcpy (level->id, id, sizeof level->id);
  gw_level_set_name (level, name != NULL ? name : copy_name);
  level->locked = false;
  level->variant = (GwLevelVariant){ 0 };
  g_autofree char *text = gw_document_write (document, level);
  return gw_workspace_adopt (self,
                             gw_level_file_new_unsaved (gw_library_add (self->library, entry->shelf, path), text));
}

GwLevelFile *
gw_workspace_duplicate_level (GwWorkspace *self, GwLevelFile *file, const char *name)
{
  gw_workspace_finish_reading (self);
  GwLevelFile *copy = copy_level (self, file, name);
  if (copy != NULL)
    gw_workspace_enlist (self, copy, gw_level_file_get_entry (file)->chapter,
                         gw_listed_id (gw_level_file_get_entry (file)));
  return copy;
}

static void
duplicate_on_shelf (GwWorkspace *self, GwShelf *shelf, const GPtrArray *files, GPtrArray *all_copies)
{
  g_autoptr (GPtrArray) originals = g_ptr_array_new (), copies = g_ptr_array_new ();
  for (guint i = 0; i < files->len; i++) {
    GwLevelFile *copy
        = gw_level_file_get_entry (files->pdata[i])->shelf == shelf ? copy_level (self, files->pdata[i], NULL) : NULL;
    if (copy == NULL)
      continue;
    gw_workspace_do_step (self, (GwLibraryStep){ .file = copy, .effect = GW_STEP_ADDS });
    gw_level_file_release (copy);
    g_ptr_array_add (originals, files->pdata[i]);
    g_ptr_array_add (copies, copy);
  }
  gw_workspace_enlist_copies (self, shelf, originals, copies);
  g_ptr_array_extend (all_copies, copies, NULL, NULL);
}

GPtrArray *
gw_workspace_duplicate_levels (GwWorkspace *self, const GPtrArray *files)
{
  GPtrArray *copies = g_ptr_array_new ();
  gw_workspace_finish_reading (self);
  gw_workspace_begin_step (self, NULL);
  for (guint i = 0; i < self->library->shelves->len; i++)
    duplicate_on_shelf (self, self->library->shelves->pdata[i], files, copies);
  gw_workspace_end_step (self);
  return copies;
}

/* Of the GwLevelFile of `other`. */
static GPtrArray *
list_copiable (GwWorkspace *self, const char *folder, GwWorkspace *other)
{
  GPtrArray *files = g_ptr_array_new ();
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < other->order->len; i++) {
    const GwEntry *entry = gw_level_file_get_entry (other->order->pdata[i]);
    if (entry->id != NULL && id_is_free (self, folder, entry->id)
        && (!gw_entry_is_variant (entry) || g_hash_table_contains (ids, gw_listed_id (entry)))
        && g_hash_table_add (ids, entry->id))
      g_ptr_array_add (files, other->order->pdata[i]);
  }
  return files;
}

GPtrArray *
gw_workspace_copy_levels_of (GwWorkspace *self, GwLevelFile *beside, GwWorkspace *other)
{
  gw_workspace_finish_reading (self);
  gw_workspace_settle (other);
  GwShelf *shelf = beside != NULL ? gw_level_file_get_entry (beside)->shelf : self->library->shelves->pdata[0];
  /* The open folder may hold the library, or be a part of it. */
  const char *folder = g_str_has_prefix (shelf->folder, self->folder) ? shelf->folder : self->folder;
  GPtrArray *files = list_copiable (self, folder, other);
  if (files->len == 0)
    return files;
  gw_workspace_begin_step (self, NULL);
  /* The first chapter takes all the levels that there are. */
  if (shelf->settings->chapters->len == 0 && shelf->entries->len > 0)
    gw_workspace_add_chapter (self, shelf, _ ("Chapter 1"));
  gboolean has_chapter = gw_workspace_add_chapter (self, shelf, other->folder_name);
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *path = path_for_id (folder, gw_level_file_get_entry (files->pdata[i])->id);
    files->pdata[i]
        = gw_workspace_add_level_with_settings (self, shelf, path, gw_level_file_get_text (files->pdata[i]), NULL);
    gw_level_file_release (files->pdata[i]);
  }
  if (has_chapter)
    gw_workspace_move_levels (self, files, (int) shelf->settings->chapters->len - 1, NULL);
  gw_workspace_end_step (self);
  return files;
}

static gboolean
has_variant (const GPtrArray *family, const char *name)
{
  for (guint i = 1; i < family->len; i++) {
    const GwSummary *summary = gw_level_file_get_entry (family->pdata[i])->summary;
    if (summary != NULL && g_ascii_strcasecmp (summary->variant.name, name) == 0)
      return TRUE;
  }
  return FALSE;
}

GwLevelFile *
gw_workspace_new_variant (GwWorkspace *self, GwLevelFile *file)
{
  gw_workspace_finish_reading (self);
  const GwEntry *entry = gw_level_file_get_entry (file);
  g_autoptr (GwDocument) document = gw_level_file_parse (file);
  if (document->level == NULL || entry->id == NULL)
    return NULL;
  g_autoptr (GPtrArray) family = gw_workspace_list_family (self, file);
  g_autoptr (GwLevel) level = gw_level_copy (document->level);
  g_autofree char *folder = g_path_get_dirname (entry->path);
  GwLevelVariant *variant = &level->variant;
  g_strlcpy (variant->of, gw_listed_id (entry), sizeof variant->of);
  /* The level itself is "a". */
  for (int number = 1; number == 1 || has_variant (family, variant->name); number++)
    g_snprintf (variant->name, sizeof variant->name, number < 26 ? "%c" : "%d",
                number < 26 ? 'a' + number : number + 1);
  g_snprintf (level->id, sizeof level->id, "%.*s.%s", GW_MAX_ID - 14, variant->of, variant->name);
  for (int number = 2; !id_is_free (self, folder, level->id); number++)
    g_snprintf (level->id, sizeof level->id, "%.*s.%s-%d", GW_MAX_ID - 14, variant->of, variant->name, number);
  level->locked = false;
  g_autofree char *path = path_for_id (folder, level->id), *text = gw_document_write (document, level);
  return gw_workspace_add_level_with_settings (self, entry->shelf, path, text, NULL);
}

GwLevelFile *
gw_workspace_promote_variant (GwWorkspace *self, GwLevelFile *variant)
{
  gw_workspace_finish_reading (self);
  GwLevelFile *files[] = { gw_workspace_get_level_in_place (self, gw_workspace_get_place (self, variant)), variant };
  if (files[0] == NULL || files[0] == variant)
    return NULL;
  g_autoptr (GwDocument) level = gw_level_file_parse (files[0]), other = gw_level_file_parse (variant);
  if (level->level == NULL || other->level == NULL)
    return NULL;
  gw_workspace_begin_step (self, NULL);
  for (int i = 0; i < 2; i++) {
    g_autofree char *text = gw_document_write_in_place_of (i == 0 ? other : level, i == 0 ? level : other);
    gw_workspace_set_level_text (self, files[i], text);
  }
  gw_workspace_end_step (self);
  return files[0];
}

void
gw_workspace_rename_level (GwWorkspace *self, GwLevelFile *file, const char *name)
{
  g_autoptr (GwDocument) document = gw_level_file_parse (file);
  if (document->level == NULL || g_strcmp0 (document->level->name, name) == 0)
    return;
  g_autoptr (GwLevel) level = gw_level_copy (document->level);
  gw_level_set_name (level, name);
  g_autofree char *text = gw_document_write (document, level);
  gw_workspace_set_level_text (self, file, text);
}

static void
delete_on_shelf (GwWorkspace *self, GwShelf *shelf, const GPtrArray *files)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < files->len; i++) {
    const GwEntry *entry = gw_level_file_get_entry (files->pdata[i]);
    if (entry->shelf == shelf)
      gw_workspace_do_step (self, (GwLibraryStep){ .file = files->pdata[i], .effect = GW_STEP_DELETES });
    if (entry->shelf == shelf && entry->id != NULL)
      g_hash_table_add (ids, entry->id);
  }
  /* Of two files with one id, the other takes the place. */
  for (guint i = 0; i < self->order->len; i++) {
    const GwEntry *entry = gw_level_file_get_entry (self->order->pdata[i]);
    if (entry->shelf == shelf && entry->id != NULL && !gw_level_file_is_deleted (self->order->pdata[i]))
      g_hash_table_remove (ids, entry->id);
  }
  gw_workspace_unlist (self, shelf, ids);
}

void
gw_workspace_delete_levels (GwWorkspace *self, const GPtrArray *files)
{
  gw_workspace_finish_reading (self);
  g_autoptr (GHashTable) doomed = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  for (guint i = 0; i < files->len; i++)
    g_hash_table_add (doomed, files->pdata[i]);
  /* Variants go with their level. */
  for (guint i = 0; i < self->order->len; i++)
    if (g_hash_table_contains (doomed, self->order->pdata[i])
        || g_hash_table_contains (doomed, self->sequence->pdata[g_array_index (self->places, int, i)]))
      g_ptr_array_add (all, self->order->pdata[i]);
  gw_workspace_begin_step (self, NULL);
  for (guint i = 0; i < self->library->shelves->len; i++)
    delete_on_shelf (self, self->library->shelves->pdata[i], all);
  gw_workspace_end_step (self);
}

void
gw_workspace_delete_level (GwWorkspace *self, GwLevelFile *file)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  g_ptr_array_add (files, file);
  gw_workspace_delete_levels (self, files);
}

/* The level's variants that the latest step which deleted it took along. */
static GPtrArray *
list_deleted_variants (GwWorkspace *self, GwLevelFile *file)
{
  GwLibraryStep **parts = (GwLibraryStep **) self->steps->pdata;
  const char *id = gw_level_file_get_entry (file)->id;
  GPtrArray *variants = g_ptr_array_new ();
  guint after = self->n_done;
  while (after > 0 && (parts[after - 1]->file != file || parts[after - 1]->effect != GW_STEP_DELETES))
    after--;
  for (guint i = after; after > 0 && i < self->n_done && parts[i]->joined && parts[i]->effect == GW_STEP_DELETES; i++) {
    const GwEntry *entry = gw_level_file_get_entry (parts[i]->file);
    if (gw_entry_is_variant (entry) && g_strcmp0 (gw_listed_id (entry), id) == 0
        && gw_level_file_is_deleted (parts[i]->file))
      g_ptr_array_add (variants, parts[i]->file);
  }
  return variants;
}

void
gw_workspace_restore_level (GwWorkspace *self, GwLevelFile *file)
{
  if (!gw_level_file_is_deleted (file))
    return;
  if (gw_workspace_step_concerns (self, FALSE, file)) {
    gw_workspace_undo (self);
    return;
  }
  g_autoptr (GPtrArray) variants = list_deleted_variants (self, file);
  gw_workspace_begin_step (self, NULL);
  for (guint i = 0; i < variants->len; i++)
    gw_workspace_do_step (self, (GwLibraryStep){ .file = variants->pdata[i], .effect = GW_STEP_ADDS });
  gw_workspace_enlist (self, file, gw_level_file_get_entry (file)->chapter, NULL);
  gw_workspace_end_step (self);
}

void
gw_workspace_set_settings_text (GwWorkspace *self, GwShelf *shelf, const char *text, gboolean affects_levels)
{
  if (g_strcmp0 (text, shelf->settings->text) != 0)
    gw_workspace_do_step (self, (GwLibraryStep){ shelf, { g_strdup (shelf->settings->text), g_strdup (text) } });
}

GwLevelFile *
gw_workspace_add_level_with_settings (GwWorkspace *self, GwShelf *shelf, const char *path, const char *text,
                                      const char *settings_text)
{
  GwLevelFile *file
      = gw_workspace_adopt (self, gw_level_file_new_unsaved (gw_library_add (self->library, shelf, path), text));
  GwLibraryStep step = { .file = file, .effect = GW_STEP_ADDS };
  if (settings_text != NULL)
    step = (GwLibraryStep){ shelf, { g_strdup (shelf->settings->text), g_strdup (settings_text) }, file, GW_STEP_ADDS };
  gw_workspace_do_step (self, step);
  return file;
}
