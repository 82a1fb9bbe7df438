#include "library/own-files.h"

#include "io/same-file.h"
#include "library/players.h"

gboolean
gw_library_owns_file (const GwLibrary *library, const char *path)
{
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return FALSE;
  for (guint i = 0; i < library->shelves->len; i++) {
    const GwShelf *shelf = library->shelves->pdata[i];
    g_autofree char *settings = g_build_filename (shelf->folder, GW_LIBRARY_FILE, NULL);
    g_autofree char *players = g_build_filename (shelf->folder, GW_PLAYERS_FILE, NULL);
    if (gw_file_may_be_same (path, settings) || gw_file_may_be_same (path, players))
      return TRUE;
  }
  for (guint i = 0; i < library->entries->len; i++)
    if (gw_file_may_be_same (path, ((const GwEntry *) library->entries->pdata[i])->path))
      return TRUE;
  return FALSE;
}
