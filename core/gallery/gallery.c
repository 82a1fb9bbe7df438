/* The entries, read from the resource that data/gallery/embed.sh makes. */
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <pthread.h>

#include "format/library/catalog-read.h"
#include "gallery/private.h"

#define PREFIX "/io/github/gemwright/Gemwright/gallery/"

GResource *gw_gallery_get_resource (void);

static GPtrArray *entries;

static int
compare_names (gconstpointer one, gconstpointer other)
{
  return gw_compare_naturally (*(char *const *) one, *(char *const *) other);
}

static char **
list_folder (const char *folder)
{
  char **names = g_resource_enumerate_children (gw_gallery_get_resource (), folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  return names;
}

GBytes *
gw_gallery_read (const GwGalleryEntry *entry, const char *path)
{
  g_autofree char *whole = g_strdup_printf (PREFIX "%s/%s", entry->name, path);
  return g_resource_lookup_data (gw_gallery_get_resource (), whole, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static GwGalleryEntry *
read_entry (const char *folder)
{
  GwGalleryEntry *entry = g_new0 (GwGalleryEntry, 1);
  entry->name = g_strndup (folder, strcspn (folder, "/"));
  entry->first_kind = gw_built_in_catalog ()->n_kinds;

  g_autofree char *path = g_strconcat (PREFIX, folder, NULL);
  g_auto (GStrv) names = list_folder (path);
  g_autofree char *namesake = g_strconcat (entry->name, ".json", NULL);
  GPtrArray *examples = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  for (char **name = names; *name; name++) {
    g_autoptr (GBytes) bytes = g_str_has_suffix (*name, ".json") ? gw_gallery_read (entry, *name) : NULL;
    if (g_str_equal (*name, GW_LIBRARY_FILE))
      entry->settings = gw_settings_parse (GW_LIBRARY_FILE, g_bytes_get_data (bytes, NULL));
    else if (bytes)
      g_ptr_array_insert (examples, g_str_equal (*name, namesake) ? 0 : -1, g_strdup (g_bytes_get_data (bytes, NULL)));
  }
  entry->examples = (char **) g_ptr_array_free (examples, FALSE);

  const GwJson *notes = entry->settings ? gw_json_member (entry->settings->root, "notes") : NULL;
  g_assert (notes != NULL);
  entry->description = _ (notes->text);
  return entry;
}

static void
read_entries (void)
{
  g_auto (GStrv) folders = list_folder (PREFIX);
  entries = g_ptr_array_new ();
  for (char **folder = folders; *folder; folder++)
    g_ptr_array_add (entries, read_entry (*folder));
}

const GPtrArray *
gw_gallery_entries (void)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once (&once, read_entries);
  return entries;
}

const GwGalleryEntry *
gw_gallery_find (const char *name)
{
  const GPtrArray *all = gw_gallery_entries ();
  for (guint i = 0; i < all->len; i++)
    if (g_str_equal (((const GwGalleryEntry *) all->pdata[i])->name, name))
      return all->pdata[i];
  return NULL;
}
