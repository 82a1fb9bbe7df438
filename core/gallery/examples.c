/* Copies example levels, so that they play in the library as they do in the gallery. */
#include <glib/gi18n-lib.h>

#include "format/keys/tree.h"
#include "gallery/private.h"
#include "io/file.h"
#include "library/fingerprint.h"

/* The level states each option in which the library differs. */
static void
state_options (const GwKey *keys, GwOptions *own, const GwOptions *library)
{
  gw_keys_foreach (key, keys) {
    if (key->type == GW_KEY_OBJECT)
      state_options (key->keys, own, library);
    else if (gw_key_differs (key, own, library))
      *(bool *) gw_key_at (own, key->stated) = true;
  }
}

/* The library's default for `specials` goes by the level's set. No name at all stands for the classic set. */
static void
state_all_options (GwOptions *own, const GwSettings *settings)
{
  GwOptions library = settings->options;
  const GwSpecialSet *set = gw_settings_find_special_set (settings, own->special_set);
  g_strlcpy (own->special_set, set->name, sizeof own->special_set);
  if (set == gw_settings_find_special_set (settings, library.special_set))
    g_strlcpy (library.special_set, set->name, sizeof library.special_set);
  if (!gw_options_given (&library, specials))
    library.specials = gw_special_set_usual (set);
  state_options (gw_option_keys, own, &library);
}

/* Each symbol first becomes one that nothing can have, since two kinds may have traded theirs. */
static void
follow_symbols (GwJson *root, const GwCatalog *own, const GwCatalog *library)
{
  for (int pass = 0; pass < 2; pass++)
    for (int kind = 0; kind < own->n_kinds; kind++) {
      const GwObstacle *old = &own->kinds[kind], *now = &library->kinds[gw_catalog_find_name (library, old->name)];
      GwObstacle between = *old;
      g_snprintf (between.symbol, sizeof between.symbol, "%c%c", 'w' + kind / 16, 'a' + kind % 16);
      if (!g_str_equal (old->symbol, now->symbol))
        gw_tree_rename (&gw_level_key, root, pass == 0 ? old : &between, pass == 0 ? &between : now);
    }
}

static GwDocument *
carry_over (const GwDocument *example, GwSettings *settings)
{
  g_autoptr (GwLevel) level = gw_level_copy (example->level);
  state_all_options (&level->options, settings);
  g_autofree char *stated = gw_document_write (example, level);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GwJson) root = gw_json_parse (stated, findings, NULL);
  follow_symbols (root, &example->settings->catalog, &settings->catalog);
  g_autofree char *text = gw_json_format_file (root);
  return gw_document_parse (text, settings);
}

/* A level of the library that would be its duplicate. Its summary numbers kinds as they were, so it is read again. */
static const GwEntry *
find_twin (const GwCopier *copier, const GwLevel *level)
{
  const GPtrArray *levels = copier->target->levels;
  for (guint i = 0; levels && i < levels->len; i++) {
    const GwEntry *entry = levels->pdata[i];
    const GwSummary *summary = entry->summary;
    if (!summary || !entry->text || summary->width != level->width || summary->height != level->height
        || summary->budget.amount != level->budget.amount)
      continue;
    g_autoptr (GwDocument) document = gw_document_parse (entry->text, copier->settings);
    if (document->level && gw_level_fingerprint (document->level) == gw_level_fingerprint (level))
      return entry;
  }
  return NULL;
}

static gboolean
id_is_taken (const GwCopier *copier, const char *id)
{
  const GPtrArray *levels = copier->target->levels, *files = copier->copy->files;
  gboolean taken = FALSE;
  for (guint i = 0; levels && i < levels->len; i++)
    taken |= g_strcmp0 (((const GwEntry *) levels->pdata[i])->id, id) == 0;
  for (guint i = 0; i < files->len; i++)
    taken |= g_strcmp0 (((const GwGalleryFile *) files->pdata[i])->id, id) == 0;
  return taken;
}

static void
list_in_chapter (GwCopier *copier, const char *id)
{
  GwJson *chapters = gw_json_member (copier->root, "chapters"), *chosen = NULL;
  const char *name = C_ ("chapter", "Gallery");
  for (guint i = 0; i < gw_json_length (chapters); i++) {
    GwJson *chapter = gw_json_child (chapters, i);
    const GwJson *levels = gw_json_member (chapter, "levels"), *title = gw_json_member (chapter, "name");
    for (guint j = 0; j < gw_json_length (levels); j++)
      if (g_strcmp0 (gw_json_child (levels, j)->text, id) == 0)
        return;
    chosen = title && g_strcmp0 (title->text, name) == 0 ? chapter : chosen;
  }
  if (gw_json_length (chapters) == 0)
    return;
  if (chosen == NULL) {
    chosen = gw_json_add (chapters, NULL, gw_json_new (GW_JSON_OBJECT));
    gw_json_add (chosen, "name", gw_json_new_string (name));
  }
  gw_json_add (gw_copier_list (chosen, "levels"), NULL, gw_json_new_string (id));
}

static char *
free_id (const GwCopier *copier, const char *wanted)
{
  for (int number = 1;; number++) {
    g_autofree char *id = gw_copier_numbered (wanted, number, "");
    if (!id_is_taken (copier, id))
      return g_steal_pointer (&id);
  }
}

static char *
free_path (const GwCopier *copier, const char *id)
{
  for (int number = 1;; number++) {
    g_autofree char *name = gw_copier_numbered (id, number, ".json"), *path = gw_path_in (copier->target->folder, name);
    if (!gw_copier_is_taken (copier, path))
      return g_steal_pointer (&path);
  }
}

static void
note_change (GwCopier *copier, const char *id, const char *name)
{
  g_ptr_array_add (copier->copy->notes,
                   g_strdup_printf (_ ("“%s” may need tuning, since this library has changed “%s”."), id, name));
}

/* A library's own version of a built-in kind or set holds for all its levels, so the example cannot have the other. */
static void
note_changes (GwCopier *copier, const GwGalleryEntry *entry, const GwDocument *example, const char *id)
{
  const GwCatalog *own = &entry->settings->catalog;
  gw_kinds_foreach (kind, gw_level_named_kinds (example->level, own))
    if (kind < entry->first_kind
        && gw_kinds_play_differently (&own->kinds[kind], &copier->settings->catalog.kinds[kind]))
      note_change (copier, id, own->kinds[kind].name);
  const GwSpecialSet *set = gw_settings_find_special_set (copier->settings, example->level->options.special_set);
  if (gw_special_sets_differ (set, gw_level_special_set (example->level)))
    note_change (copier, id, set->name);
  if (set == &gw_classic_specials
      && set != gw_settings_find_special_set (copier->settings, copier->settings->options.special_set))
    g_ptr_array_add (copier->copy->notes,
                     g_strdup_printf (_ ("“%s” plays with the classic specials, and not with this library’s."), id));
}

static gboolean
add_example (GwCopier *copier, const GwGalleryEntry *entry, const char *text, GError **error)
{
  g_autoptr (GwDocument) example = gw_document_parse (text, entry->settings);
  g_autoptr (GwDocument) carried = carry_over (example, copier->settings);
  const char *fault = gw_copier_first_error (carried->findings);
  if (fault)
    return gw_copier_refuse (error, _ ("The example of “%s” does not fit into this library: %s"), entry->name, fault);

  const GwEntry *twin = find_twin (copier, carried->level);
  if (twin) {
    g_ptr_array_add (copier->copy->kept_paths, g_strdup (twin->path));
    return TRUE;
  }

  g_autofree char *id = free_id (copier, example->level->id), *path = free_path (copier, id);
  g_autofree char *written = gw_document_write_value (carried, "/id", gw_json_new_string (id));
  if (gw_settings_excludes (copier->settings, path))
    return gw_copier_refuse (error, _ ("The example of “%s” would be left out by the library’s “exclude”."),
                             entry->name);
  gw_copier_add_file (copier, path, written, id);
  list_in_chapter (copier, id);
  note_changes (copier, entry, example, id);
  return TRUE;
}

gboolean
gw_copier_add_examples (GwCopier *copier, const GwGalleryEntry *entry, GError **error)
{
  for (char **text = entry->examples; *text; text++)
    if (!add_example (copier, entry, *text, error))
      return FALSE;
  return TRUE;
}
