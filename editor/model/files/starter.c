#include "editor/model/files/starter.h"

#include "format/library/settings.h"
#include "io/file.h"

static gboolean
is_library (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, GW_LIBRARY_FILE, NULL);
  return g_file_test (path, G_FILE_TEST_EXISTS);
}

/* Beside the program in a build tree; in the prefix that the program is in; in the one that it was built for. */
static char *
find_original (const char *program_folder)
{
  static const char *const places[] = { "starter", "../share/gemwright/starter" };
  for (gsize i = 0; program_folder != NULL && i < G_N_ELEMENTS (places); i++) {
    g_autofree char *folder = g_build_filename (program_folder, places[i], NULL);
    if (is_library (folder))
      return g_steal_pointer (&folder);
  }
  return g_build_filename (GW_DATA_DIR, "starter", NULL);
}

/* It writes the contents anew, since an installed file may be read-only. A file that is there may hold work. */
static gboolean
copy_file (const char *from, const char *to, const char *name, GError **error)
{
  g_autofree char *source = g_build_filename (from, name, NULL), *target = g_build_filename (to, name, NULL);
  g_autofree char *bytes = NULL;
  gsize length = 0;
  return g_file_test (target, G_FILE_TEST_EXISTS)
         || (g_file_get_contents (source, &bytes, &length, error)
             && gw_file_save (target, bytes, (gssize) length, error));
}

/* All but the library file. */
static gboolean
copy_folder (const char *from, const char *to, GError **error)
{
  g_autoptr (GDir) dir = g_dir_open (from, 0, error);
  if (dir == NULL)
    return FALSE;
  g_mkdir_with_parents (to, 0777);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *source = g_build_filename (from, name, NULL), *target = g_build_filename (to, name, NULL);
    if (g_file_test (source, G_FILE_TEST_IS_DIR)
            ? !copy_folder (source, target, error)
            : !g_str_equal (name, GW_LIBRARY_FILE) && !copy_file (from, to, name, error))
      return FALSE;
  }
  return TRUE;
}

char *
gw_starter_copy (const char *program_folder, GError **error)
{
  g_autofree char *copy = g_build_filename (g_get_user_data_dir (), "gemwright", "my-starter", NULL);
  if (is_library (copy))
    return g_steal_pointer (&copy);

  g_autofree char *original = find_original (program_folder);
  if (!copy_folder (original, copy, error))
    return NULL;
  /* Last, so that a copy that was cut short is finished the next time. */
  return copy_file (original, copy, GW_LIBRARY_FILE, error) ? g_steal_pointer (&copy) : NULL;
}
