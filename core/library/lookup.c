#include "library/lookup.h"

#include <glib/gi18n-lib.h>

#include "finding/phrase.h"

enum {
  BY_ID,
  BY_LOOSE_ID,
  BY_FILE,
  BY_NAME,
  N_WAYS
};

struct GwLookup {
  GHashTable *by[N_WAYS]; /* NULL for a name that several levels have */
};

/* What is left of a name after a spreadsheet has had it. */
static char *
loosen (const char *name)
{
  char *loose = g_ascii_strdown (name, -1);
  if (g_str_has_suffix (loose, ".json"))
    loose[strlen (loose) - strlen (".json")] = '\0';

  gsize digits = strspn (loose, G_CSET_DIGITS);
  char *rest = loose + digits;
  if (digits > 0 && (*rest == '\0' || (strchr (".,", *rest) && rest[1 + strspn (rest + 1, "0")] == '\0'))) {
    gsize zeros = MIN (strspn (loose, "0"), digits - 1);
    *rest = '\0';
    memmove (loose, loose + zeros, digits - zeros + 1);
  }
  return loose;
}

static void
add (GHashTable *names, char *name, GwEntry *entry)
{
  g_hash_table_insert (names, name, g_hash_table_contains (names, name) ? NULL : entry);
}

GwLookup *
gw_lookup_new (const GPtrArray *entries, gboolean numbered)
{
  GwLookup *lookup = g_new (GwLookup, 1);
  for (int way = 0; way < N_WAYS; way++)
    lookup->by[way] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0, number = 0; i < entries->len; i++) {
    GwEntry *entry = entries->pdata[i];
    gboolean is_variant = gw_entry_is_variant (entry);
    number += !is_variant;
    if (entry->id && numbered && !is_variant) {
      add (lookup->by[BY_LOOSE_ID], g_strdup_printf ("%u", number), entry);
    } else if (entry->id && !numbered) {
      g_autofree char *file = g_path_get_basename (entry->path);
      add (lookup->by[BY_ID], g_strdup (entry->id), entry);
      add (lookup->by[BY_LOOSE_ID], loosen (entry->id), entry);
      add (lookup->by[BY_FILE], loosen (file), entry);
      if (entry->summary && entry->summary->name && !is_variant)
        add (lookup->by[BY_NAME], loosen (entry->summary->name), entry);
    }
  }
  return lookup;
}

void
gw_lookup_free (GwLookup *lookup)
{
  for (int way = 0; way < N_WAYS; way++)
    g_hash_table_unref (lookup->by[way]);
  g_free (lookup);
}

static gboolean
is_known (const GwLookup *lookup, const char *name, gpointer *entry)
{
  if (g_hash_table_lookup_extended (lookup->by[BY_ID], name, NULL, entry))
    return TRUE;
  g_autofree char *loose = loosen (name);
  return g_hash_table_lookup_extended (lookup->by[BY_LOOSE_ID], loose, NULL, entry)
         || g_hash_table_lookup_extended (lookup->by[BY_FILE], loose, NULL, entry)
         || g_hash_table_lookup_extended (lookup->by[BY_NAME], loose, NULL, entry);
}

GwEntry *
gw_lookup_find (const GwLookup *lookup, const char *name)
{
  gpointer entry = NULL;
  return is_known (lookup, name, &entry) ? entry : NULL;
}

char *
gw_lookup_help (const GwLookup *lookup, const char *name)
{
  if (is_known (lookup, name, NULL))
    return g_strdup (_ ("several levels go by that name; give each an id of its own, or name one library"));
  g_autofree const char **ids = (const char **) g_hash_table_get_keys_as_array (lookup->by[BY_ID], NULL);
  const char *nearest = gw_nearest_word (ids, name);
  return nearest ? g_strdup_printf (_ ("did you mean “%s”?"), nearest)
                 : g_strdup (_ ("correct the id, delete the row, or name the library that the level is in"));
}
