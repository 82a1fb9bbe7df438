/* Finding level files, and the library file that applies to each. */
#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "io/file.h"
#include "io/leftovers.h"
#include "io/same-file.h"
#include "library/library.h"
#include "library/players.h"

typedef struct {
  GwLibrary *library;
  GHashTable *shelves; /* by their folder's real path */
  GHashTable *seen;    /* the real paths of files and folders, so that links and repeated paths give each once */
} Search;

int
gw_compare_naturally (const char *one, const char *other)
{
  const char *a = one, *b = other;
  while (*a && *b) {
    if (g_ascii_isdigit (*a) && g_ascii_isdigit (*b)) {
      a += strspn (a, "0");
      b += strspn (b, "0");
      size_t digits = strspn (a, G_CSET_DIGITS), other_digits = strspn (b, G_CSET_DIGITS);
      int order = digits != other_digits ? (digits < other_digits ? -1 : 1) : strncmp (a, b, digits);
      if (order != 0)
        return order;
      a += digits;
      b += digits;
    } else if (g_ascii_tolower (*a) == g_ascii_tolower (*b)) {
      a++;
      b++;
    } else {
      break;
    }
  }
  int order = (guchar) g_ascii_tolower (*a) - (guchar) g_ascii_tolower (*b);
  return order != 0 ? order : strcmp (one, other);
}

static int
compare_names (gconstpointer one, gconstpointer other)
{
  return gw_compare_naturally (*(char *const *) one, *(char *const *) other);
}

static gboolean
exists (const char *path)
{
  GStatBuf status;
  return g_lstat (path, &status) == 0;
}

static gboolean
has_library_file (const char *folder)
{
  g_autofree char *path = gw_path_in (folder, GW_LIBRARY_FILE);
  return exists (path);
}

/* The nearest folder with a library file, spelled from the one given, or NULL. */
static char *
find_root (const char *folder)
{
  char *spelled = g_strdup (folder);
  for (size_t length = strlen (spelled); length > 1 && spelled[length - 1] == G_DIR_SEPARATOR; length--)
    spelled[length - 1] = '\0';

  while (!has_library_file (spelled)) {
    g_autofree char *below = spelled, *name = g_path_get_basename (below),
                    *absolute = g_canonicalize_filename (below, NULL);
    if (*g_path_skip_root (absolute) == '\0')
      return NULL;
    spelled
        = g_str_equal (name, ".") || g_str_equal (name, "..") ? gw_path_in (below, "..") : g_path_get_dirname (below);
  }
  return spelled;
}

static GwSettings *
load_settings (const char *folder)
{
  g_autofree char *path = gw_path_in (folder, GW_LIBRARY_FILE);
  return exists (path) ? gw_settings_load (path) : gw_settings_new ();
}

GwSettings *
gw_settings_find (const char *folder)
{
  g_autofree char *root = find_root (folder);
  return root ? load_settings (root) : gw_settings_new ();
}

static GwShelf *
shelf_at (Search *search, const char *folder)
{
  g_autofree char *real = gw_real_path (folder);
  GwShelf *shelf = g_hash_table_lookup (search->shelves, real);
  if (shelf)
    return shelf;

  shelf = gw_library_add_shelf (search->library, folder, load_settings (folder));
  g_hash_table_insert (search->shelves, g_steal_pointer (&real), shelf);
  return shelf;
}

static GwShelf *
shelf_for (Search *search, const char *folder)
{
  g_autofree char *root = find_root (folder);
  return shelf_at (search, root ? root : folder);
}

gboolean
gw_settings_excludes (const GwSettings *settings, const char *path)
{
  GPtrArray *patterns = settings->exclude;
  if (patterns->len == 0)
    return FALSE;

  g_autofree char *folder = g_path_get_dirname (settings->path), *root = g_canonicalize_filename (folder, NULL),
                  *absolute = g_canonicalize_filename (path, NULL);
  for (guint i = 0; i < patterns->len; i++) {
    g_autofree char *typed = g_strdelimit (g_strdup (patterns->pdata[i]), "\\", '/');
    g_autofree char *pattern = g_canonicalize_filename (typed + strspn (typed, "/"), root);
    if (g_pattern_match_simple (pattern, absolute))
      return TRUE;
  }
  return FALSE;
}

static void
add_file (Search *search, GwShelf *shelf, const char *path, gboolean named)
{
  if (g_hash_table_add (search->seen, gw_real_path (path)))
    gw_library_add (search->library, shelf, path)->named = named;
}

static gboolean
is_level_name (const char *name)
{
  size_t length = strlen (name);
  return length > 5 && g_ascii_strcasecmp (name + length - 5, ".json") == 0 && !g_str_equal (name, GW_LIBRARY_FILE)
         && !g_str_equal (name, GW_PLAYERS_FILE);
}

static void
search_folder (Search *search, GwShelf *shelf, const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  if (dir == NULL) {
    /* Reading it as a level will say why it cannot be read. */
    add_file (search, shelf, folder, TRUE);
    return;
  }
  if (!g_hash_table_add (search->seen, gw_real_path (folder)))
    return;
  gw_remove_leftovers (folder);
  if (has_library_file (folder)) {
    shelf = shelf_at (search, folder);
    shelf->whole = TRUE;
  }

  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  for (const char *name; (name = g_dir_read_name (dir));)
    if (name[0] != '.')
      g_ptr_array_add (names, g_strdup (name));
  g_clear_pointer (&dir, g_dir_close);
  g_ptr_array_sort (names, compare_names);

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = gw_path_in (folder, names->pdata[i]);
    if (gw_settings_excludes (shelf->settings, path))
      continue;
    if (g_file_test (path, G_FILE_TEST_IS_DIR))
      search_folder (search, shelf, path);
    else if (is_level_name (names->pdata[i]))
      add_file (search, shelf, path, FALSE);
  }
}

static void
search_path (Search *search, const char *path)
{
  g_autofree char *name = g_path_get_basename (path), *around = g_path_get_dirname (path);
  gboolean is_folder = g_file_test (path, G_FILE_TEST_IS_DIR);
  if (!is_folder && !g_str_equal (name, GW_LIBRARY_FILE)) {
    gw_remove_leftovers (around);
    add_file (search, shelf_for (search, around), path, TRUE);
    return;
  }

  /* A library file stands for its library. */
  const char *folder = is_folder ? path : around;
  GwShelf *shelf = shelf_for (search, folder);
  shelf->whole |= shelf->settings->path == NULL;
  search_folder (search, shelf, folder);
}

GwLibrary *
gw_library_open (const char *const *paths, GError **error)
{
  g_autoptr (GwLibrary) library = gw_library_new ();
  g_autoptr (GHashTable) shelves = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Search search = { library, shelves, seen };

  for (; *paths; paths++) {
    if (!exists (*paths)) {
      int number = errno;
      g_autofree char *name = g_filename_display_name (*paths);
      g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), _ ("Cannot open “%s”: %s"), name,
                   g_strerror (number));
      return NULL;
    }
    search_path (&search, *paths);
  }
  gw_library_gather_entries (library);
  return g_steal_pointer (&library);
}
