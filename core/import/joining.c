#include "import/joining.h"

#include <glib/gi18n-lib.h>

#include "gallery/gallery.h"
#include "io/file.h"

typedef struct {
  const GwSettings *library;
  const GwGameFormat *format;
  GwJson *root;
  GPtrArray *pictures, *notes;
} Joiner;

static GwSettings *
read_so_far (const Joiner *joiner)
{
  g_autofree char *text = gw_json_format_file (joiner->root);
  return gw_settings_parse (joiner->library->path, text);
}

static void
add_pictures (const Joiner *joiner, const GwJson *node)
{
  const char *art = gw_json_text_of (node, "art", NULL);
  g_autofree char *folder = g_path_get_dirname (joiner->library->path), *path = art ? gw_path_in (folder, art) : NULL;
  for (guint i = 0; art && i < gw_gallery_entries ()->len && !g_file_test (path, G_FILE_TEST_EXISTS); i++) {
    g_autoptr (GBytes) bytes = gw_gallery_read (gw_gallery_entries ()->pdata[i], art);
    if (bytes == NULL)
      continue;
    GwGalleryFile file = { g_steal_pointer (&path), g_strdup (g_bytes_get_data (bytes, NULL)) };
    g_ptr_array_add (joiner->pictures, g_memdup2 (&file, sizeof file));
    break;
  }
  for (guint i = 0; i < gw_json_length (node); i++)
    add_pictures (joiner, gw_json_child (node, i));
}

static const GwJson *
find_named (const GwJson *list, const char *name)
{
  for (guint i = 0; i < gw_json_length (list); i++)
    if (g_strcmp0 (gw_json_text_of (gw_json_child (list, i), "name", NULL), name) == 0)
      return gw_json_child (list, i);
  return NULL;
}

static void
add_entry (const Joiner *joiner, const char *key, const GwJson *entry, gboolean is_starting)
{
  const GwCatalog *own = &joiner->format->settings->catalog, *theirs = &joiner->library->catalog;
  const char *name = gw_json_text_of (entry, "name", "");
  int kind = gw_catalog_find_name (own, name), namesake = gw_catalog_find_name (theirs, name);
  gboolean is_kind = kind != GW_NO_KIND && gw_keys_find (gw_library_key.keys, key)->keys->keys == gw_kind_keys;
  if (find_named (gw_json_member (joiner->root, key), name) || (is_kind && namesake != GW_NO_KIND && !is_starting)) {
    if (is_kind && namesake != GW_NO_KIND && gw_kinds_play_differently (&own->kinds[kind], &theirs->kinds[namesake]))
      g_ptr_array_add (joiner->notes,
                       g_strdup_printf (_ ("the library’s own “%s” is used, which differs from the game’s"), name));
    return;
  }

  GwJson *copy = gw_json_copy (entry);
  if (is_kind && namesake == GW_NO_KIND && *own->kinds[kind].symbol) {
    g_autoptr (GwSettings) so_far = read_so_far (joiner);
    char symbol[3];
    gw_gallery_choose_symbol (&so_far->catalog, &own->kinds[kind], symbol);
    if (gw_catalog_find_symbol (&so_far->catalog, own->kinds[kind].symbol) != GW_NO_KIND)
      gw_json_set (copy, "/symbol", gw_json_new_string (symbol));
  }
  g_autofree char *pointer = g_strdup_printf ("/%s/-", key);
  add_pictures (joiner, copy);
  gw_json_set (joiner->root, pointer, copy);
}

static void
add_missing (const Joiner *joiner, GwJson *object, const GwJson *member)
{
  GwJson *there = gw_json_member (object, member->key);
  if (there == NULL)
    add_pictures (joiner, gw_json_add (object, member->key, gw_json_copy (member)));
  for (guint i = 0; there && there->type == GW_JSON_OBJECT && i < gw_json_length (member); i++)
    if (gw_json_child (member, i)->key && !gw_json_member (there, gw_json_child (member, i)->key))
      add_missing (joiner, there, gw_json_child (member, i));
}

GwSettings *
gw_library_joined (const GwSettings *library, const GwGameFormat *format, gboolean is_starting, GPtrArray *pictures,
                   GPtrArray *notes, GError **error)
{
  g_autoptr (GwJson) root = gw_json_copy (library->root);
  Joiner joiner = { library, format, root, pictures, notes };
  for (guint i = 0; i < gw_json_length (format->library); i++) {
    const GwJson *member = gw_json_child (format->library, i);
    gboolean has_names = gw_json_member (gw_json_child (member, 0), "name") && member->type == GW_JSON_ARRAY;
    for (guint j = 0; has_names && j < gw_json_length (member); j++)
      add_entry (&joiner, member->key, gw_json_child (member, j), is_starting);
    /* What the tables describe key by key is a setting; anything else is a collection of named things. */
    const GwKey *key = gw_keys_find (gw_library_key.keys, member->key);
    if (!has_names && (is_starting || (key->type != GW_KEY_OBJECT && key->words == NULL && member->children)))
      add_missing (&joiner, root, member);
  }
  if (gw_json_equal (root, library->root))
    return gw_settings_ref ((GwSettings *) library);

  g_autoptr (GwSettings) joined = read_so_far (&joiner);
  for (guint i = 0; joined->broken && i < joined->findings->len; i++) {
    const GwFinding *finding = joined->findings->pdata[i];
    if (finding->severity != GW_SEVERITY_ERROR)
      continue;
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _ ("The things of %s do not fit into the library: %s"),
                 format->name, finding->message);
    return NULL;
  }
  /* The copy of the tree has lost the file's comments. */
  g_string_assign (joined->comments, library->comments->str);
  g_autofree char *text = gw_settings_write (joined, NULL, NULL);
  return gw_settings_parse (library->path, text);
}
