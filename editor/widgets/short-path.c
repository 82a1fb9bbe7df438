#include "editor/widgets/short-path.h"

#include <sys/xattr.h>

/* In Flatpak a granted folder lies under /run/user. Newer portals tell where the user knows it to be. */
static GFile *
on_host (GFile *file)
{
  char path[PATH_MAX] = "";
  const char *granted = g_file_peek_path (file);
  if (granted != NULL && getxattr (granted, "user.document-portal.host-path", path, sizeof path - 1) > 0)
    return g_file_new_for_path (path);
  return g_object_ref (file);
}

char *
gw_short_path (GFile *file)
{
  g_autoptr (GFile) known = on_host (file);
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autofree char *relative = g_file_get_relative_path (home, known);
  g_autofree char *path = relative != NULL ? g_build_filename ("~", relative, NULL) : g_file_get_path (known);
  return g_filename_display_name (path);
}
