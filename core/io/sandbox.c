#include "io/sandbox.h"

#include <glib/gi18n-lib.h>
#include <sys/stat.h>

gboolean
gw_is_flatpak (void)
{
  return g_strcmp0 (g_getenv ("FLATPAK_ID"), GW_APPLICATION_ID) == 0;
}

/* The sandbox's root is a writable file system in memory, on which all that is granted is mounted. */
gboolean
gw_sandbox_would_lose (const char *path)
{
  if (!gw_is_flatpak ())
    return FALSE;
  g_autofree char *folder = g_path_get_dirname (path);
  struct stat root, here;
  return stat ("/", &root) == 0 && stat (folder, &here) == 0 && here.st_dev == root.st_dev;
}

const char *
gw_sandbox_advice (void)
{
  return _ ("the Flatpak sees only the folders that it is granted; add --filesystem=FOLDER after “flatpak run”");
}
