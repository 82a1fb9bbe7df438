#include "io/same-file.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#include "io/file.h"

gboolean
gw_file_is_same (const char *one, const char *other)
{
  GStatBuf first, second;
  return g_stat (one, &first) == 0 && g_stat (other, &second) == 0 && first.st_dev == second.st_dev
         && first.st_ino == second.st_ino;
}

gboolean
gw_file_may_be_same (const char *one, const char *other)
{
  if (gw_file_is_same (one, other))
    return TRUE;
  g_autofree char *name = g_path_get_basename (one), *other_name = g_path_get_basename (other);
  if (!g_str_equal (name, other_name))
    return FALSE;
  g_autoptr (GPtrArray) unheard = gw_findings_new ();
  g_autoptr (GBytes) first = gw_file_read (one, GW_MAX_LIBRARY_BYTES, unheard);
  g_autoptr (GBytes) second = gw_file_read (other, GW_MAX_LIBRARY_BYTES, unheard);
  return first != NULL && second != NULL && g_bytes_equal (first, second);
}

char *
gw_real_path (const char *path)
{
  char *real = realpath (path, NULL);
  g_autofree char *whole = g_canonicalize_filename (path, NULL);
  if (real || g_str_equal (whole, "/"))
    return real;
  g_autofree char *folder = g_path_get_dirname (whole), *name = g_path_get_basename (whole);
  g_autofree char *real_folder = gw_real_path (folder);
  return g_build_filename (real_folder, name, NULL);
}

const char *
gw_path_below (const char *path, const char *folder)
{
  if (!g_str_has_prefix (path, folder))
    return NULL;
  const char *rest = path + strlen (folder);
  if (*rest == G_DIR_SEPARATOR)
    return rest + 1;
  return *rest == '\0' || g_str_has_suffix (folder, G_DIR_SEPARATOR_S) ? rest : NULL;
}
