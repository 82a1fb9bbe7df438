/* The order of the levels, and the chapters that hold it. */
#include <glib/gi18n.h>

#include "editor/model/files/workspace-private.h"

/* The chapters as a JSON list to edit, with their unknown keys. A list has the places that GwEntry.chapter counts only
 * if all its members are objects, so one that is in error is NULL. */
static GwJson *
copy_chapters (const GwShelf *shelf)
{
  const GwJson *list = gw_json_member (shelf->settings->root, "chapters");
  if (list == NULL)
    return gw_json_new (GW_JSON_ARRAY);
  if (list->type != GW_JSON_ARRAY || gw_json_length (list) != shelf->settings->chapters->len)
    return NULL;
  for (guint i = 0; i < gw_json_length (list); i++) {
    const GwJson *levels = gw_json_member (gw_json_child (list, i), "levels");
    if (levels == NULL || levels->type != GW_JSON_ARRAY)
      return NULL;
  }
  return gw_json_copy (list);
}

static GwJson *
levels_of (const GwJson *chapters, int chapter)
{
  return gw_json_member (gw_json_child (chapters, chapter), "levels");
}

static int
find_id (const GwJson *levels, const char *id)
{
  for (guint i = 0; id != NULL && i < gw_json_length (levels); i++)
    if (g_strcmp0 (gw_json_child (levels, i)->text, id) == 0)
      return (int) i;
  return -1;
}

static void
move_child (GwJson *list, guint from, int to)
{
  g_ptr_array_insert (list->children, to, g_ptr_array_steal_index (list->children, from));
}

/* Place -1 is the end. */
static void
insert_id (GwJson *levels, int place, const char *id)
{
  gw_json_add (levels, NULL, gw_json_new_string (id));
  move_child (levels, gw_json_length (levels) - 1, place);
}

static gboolean
is_among (const GwJson *id, GHashTable *ids)
{
  return id != NULL && id->text != NULL && g_hash_table_contains (ids, id->text);
}

static void
unlist (GwJson *chapters, GHashTable *ids)
{
  for (guint i = 0; i < gw_json_length (chapters); i++) {
    GwJson *levels = levels_of (chapters, (int) i);
    for (guint place = gw_json_length (levels); place-- > 0;)
      if (is_among (gw_json_child (levels, place), ids))
        gw_json_free (g_ptr_array_steal_index (levels->children, place));
  }
}

static void
append_chapter (GwJson *chapters, const GwShelf *shelf, const char *name)
{
  gboolean first = gw_json_length (chapters) == 0;
  GwJson *chapter = gw_json_add (chapters, NULL, gw_json_new (GW_JSON_OBJECT));
  gw_json_add (chapter, "name", gw_json_new_string (name));
  GwJson *levels = gw_json_add (chapter, "levels", gw_json_new (GW_JSON_ARRAY));
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; first && i < shelf->entries->len; i++) {
    const GwEntry *entry = shelf->entries->pdata[i];
    if (entry->id != NULL && !gw_entry_is_variant (entry) && g_hash_table_add (listed, entry->id))
      gw_json_add (levels, NULL, gw_json_new_string (entry->id));
  }
}

/* Makes a step out of changed chapters, which may be NULL, and an effect on a level. FALSE if the chapters cannot be
 * written; the effect is carried out even so. */
static gboolean
commit (GwWorkspace *self, GwShelf *shelf, const GwJson *chapters, GwLibraryStep step)
{
  const GwJson *old = gw_json_member (shelf->settings->root, "chapters");
  gboolean empty = gw_json_length (chapters) == 0;
  gboolean same = chapters != NULL && (gw_json_equal (old, chapters) || (old == NULL && empty));
  char *text = chapters != NULL && !same
                   ? gw_settings_write (shelf->settings, "/chapters", empty ? NULL : gw_json_copy (chapters))
                   : NULL;
  gboolean written = text != NULL;
  if (written) {
    step.shelf = shelf;
    step.settings[0] = g_strdup (shelf->settings->text);
    step.settings[1] = text;
  }
  if (written || step.effect != GW_STEP_KEEPS)
    gw_workspace_do_step (self, step);
  return written || same;
}

void
gw_workspace_enlist (GwWorkspace *self, GwLevelFile *file, int chapter, const char *after)
{
  const GwEntry *entry = gw_level_file_get_entry (file);
  g_autoptr (GwJson) chapters = copy_chapters (entry->shelf);
  /* The first level starts the library, whose order would otherwise be that of the file names. */
  if (chapters != NULL && gw_json_length (chapters) == 0 && entry->shelf->entries->len == 1
      && gw_workspace_is_whole_folder (self)) {
    append_chapter (chapters, entry->shelf, _ ("Chapter 1"));
    chapter = 0;
  }
  GwJson *levels = levels_of (chapters, chapter);
  if (levels != NULL && entry->id != NULL && !gw_entry_is_variant (entry) && find_id (levels, entry->id) < 0)
    insert_id (levels, after != NULL ? find_id (levels, after) + 1 : -1, entry->id);
  commit (self, entry->shelf, chapters, (GwLibraryStep){ .file = file, .effect = GW_STEP_ADDS });
}

void
gw_workspace_enlist_copies (GwWorkspace *self, GwShelf *shelf, const GPtrArray *originals, const GPtrArray *copies)
{
  g_autoptr (GwJson) chapters = copy_chapters (shelf);
  int chapter = -1, place = 0;
  /* From the last, so that each goes in before those that follow it. */
  for (guint i = originals->len; i-- > 0;) {
    const GwEntry *entry = gw_level_file_get_entry (originals->pdata[i]);
    GwJson *levels = levels_of (chapters, entry->chapter);
    place = entry->chapter != chapter ? find_id (levels, gw_listed_id (entry)) + 1 : place;
    chapter = entry->chapter;
    if (levels != NULL)
      insert_id (levels, place, gw_level_file_get_entry (copies->pdata[i])->id);
  }
  commit (self, shelf, chapters, (GwLibraryStep){ 0 });
}

void
gw_workspace_unlist (GwWorkspace *self, GwShelf *shelf, GHashTable *ids)
{
  g_autoptr (GwJson) chapters = copy_chapters (shelf);
  unlist (chapters, ids);
  commit (self, shelf, chapters, (GwLibraryStep){ 0 });
}

static GPtrArray *
alone (GwLevelFile *file)
{
  GPtrArray *files = g_ptr_array_new ();
  g_ptr_array_add (files, file);
  return files;
}

gboolean
gw_workspace_move_levels (GwWorkspace *self, const GPtrArray *files, int chapter, GwLevelFile *before)
{
  gw_workspace_finish_reading (self);
  GwShelf *shelf = gw_level_file_get_entry (files->pdata[0])->shelf;
  g_autoptr (GwJson) chapters = copy_chapters (shelf);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < files->len; i++) {
    const GwEntry *entry = gw_level_file_get_entry (files->pdata[i]);
    if (chapters == NULL || entry->id == NULL || entry->shelf != shelf)
      return FALSE;
    g_hash_table_add (ids, (gpointer) gw_listed_id (entry));
  }
  if (files->len == 1 && before == files->pdata[0])
    return TRUE;
  if (gw_json_length (chapters) == 0) {
    append_chapter (chapters, shelf, _ ("Levels"));
    chapter = 0;
  }
  GwJson *levels = levels_of (chapters, chapter);
  int place = before != NULL ? find_id (levels, gw_listed_id (gw_level_file_get_entry (before))) : -1;
  for (int i = place - 1; i >= 0; i--)
    place -= is_among (gw_json_child (levels, i), ids);
  unlist (chapters, ids);
  for (guint i = 0; levels != NULL && i < files->len; i++) {
    const char *id = gw_listed_id (gw_level_file_get_entry (files->pdata[i]));
    if (g_hash_table_remove (ids, id))
      insert_id (levels, place < 0 ? -1 : place++, id);
  }
  return commit (self, shelf, chapters, (GwLibraryStep){ .file = files->len == 1 ? files->pdata[0] : NULL });
}

gboolean
gw_workspace_move_level (GwWorkspace *self, GwLevelFile *file, int chapter, GwLevelFile *before)
{
  g_autoptr (GPtrArray) files = alone (file);
  return gw_workspace_move_levels (self, files, chapter, before);
}

static GwLevelFile *
level_in_chapter (GwWorkspace *self, int place, const GwShelf *shelf, int chapter)
{
  GwLevelFile *file = gw_workspace_get_level_in_place (self, place);
  const GwEntry *entry = file != NULL ? gw_level_file_get_entry (file) : NULL;
  return entry != NULL && entry->shelf == shelf && entry->chapter == chapter ? file : NULL;
}

gboolean
gw_workspace_nudge_levels (GwWorkspace *self, const GPtrArray *files, gboolean later)
{
  gw_workspace_finish_reading (self);
  GwLevelFile *file = files->pdata[later ? files->len - 1 : 0];
  const GwShelf *shelf = gw_level_file_get_entry (file)->shelf;
  int chapter = gw_level_file_get_entry (file)->chapter, n_chapters = (int) shelf->settings->chapters->len;
  int place = gw_workspace_get_place (self, file), step = later ? 1 : -1;
  if (chapter < 0 && n_chapters > 0)
    return later || gw_workspace_move_levels (self, files, n_chapters - 1, NULL);
  if (level_in_chapter (self, place + step, shelf, chapter) != NULL)
    return gw_workspace_move_levels (self, files, chapter,
                                     level_in_chapter (self, place + (later ? 2 : -1), shelf, chapter));
  chapter += step;
  if (chapter < 0 || chapter >= n_chapters)
    return TRUE;
  return gw_workspace_move_levels (self, files, chapter,
                                   later ? level_in_chapter (self, place + 1, shelf, chapter) : NULL);
}

gboolean
gw_workspace_nudge_level (GwWorkspace *self, GwLevelFile *file, gboolean later)
{
  g_autoptr (GPtrArray) files = alone (file);
  return gw_workspace_nudge_levels (self, files, later);
}

gboolean
gw_workspace_split_chapter (GwWorkspace *self, GwLevelFile *first, const char *name)
{
  gw_workspace_finish_reading (self);
  const GwEntry *entry = gw_level_file_get_entry (first);
  g_autoptr (GwJson) chapters = copy_chapters (entry->shelf);
  int chapter = entry->chapter;
  if (chapters != NULL && gw_json_length (chapters) == 0) {
    append_chapter (chapters, entry->shelf, _ ("Chapter 1"));
    chapter = 0;
  }
  GwJson *levels = levels_of (chapters, chapter);
  int place = find_id (levels, gw_listed_id (entry));
  if (chapters == NULL || place < 0)
    return FALSE;
  append_chapter (chapters, entry->shelf, name);
  move_child (chapters, gw_json_length (chapters) - 1, chapter + 1);
  while ((int) gw_json_length (levels) > place)
    gw_json_add (levels_of (chapters, chapter + 1), NULL, g_ptr_array_steal_index (levels->children, place));
  return commit (self, entry->shelf, chapters, (GwLibraryStep){ 0 });
}

gboolean
gw_workspace_add_chapter (GwWorkspace *self, GwShelf *shelf, const char *name)
{
  gw_workspace_finish_reading (self);
  g_autoptr (GwJson) chapters = copy_chapters (shelf);
  if (chapters != NULL)
    append_chapter (chapters, shelf, name);
  return commit (self, shelf, chapters, (GwLibraryStep){ 0 });
}

gboolean
gw_workspace_rename_chapter (GwWorkspace *self, GwShelf *shelf, int chapter, const char *name)
{
  g_autoptr (GwJson) chapters = copy_chapters (shelf);
  if (gw_json_child (chapters, chapter) != NULL)
    gw_json_set (gw_json_child (chapters, chapter), "/name", gw_json_new_string (name));
  return commit (self, shelf, chapters, (GwLibraryStep){ 0 });
}

gboolean
gw_workspace_move_chapter (GwWorkspace *self, GwShelf *shelf, int chapter, int to)
{
  g_autoptr (GwJson) chapters = copy_chapters (shelf);
  if (gw_json_child (chapters, chapter) != NULL && gw_json_child (chapters, to) != NULL)
    move_child (chapters, chapter, to);
  return commit (self, shelf, chapters, (GwLibraryStep){ 0 });
}

gboolean
gw_workspace_remove_chapter (GwWorkspace *self, GwShelf *shelf, int chapter)
{
  g_autoptr (GwJson) chapters = copy_chapters (shelf);
  if (gw_json_child (chapters, chapter) != NULL) {
    g_autoptr (GwJson) removed = g_ptr_array_steal_index (chapters->children, chapter);
    const GwJson *orphans = gw_json_member (removed, "levels");
    GwJson *heir = levels_of (chapters, MAX (chapter - 1, 0));
    for (guint i = 0; heir != NULL && i < gw_json_length (orphans); i++) {
      gw_json_add (heir, NULL, gw_json_copy (gw_json_child (orphans, i)));
      move_child (heir, gw_json_length (heir) - 1, chapter == 0 ? (int) i : -1);
    }
  }
  return commit (self, shelf, chapters, (GwLibraryStep){ 0 });
}
