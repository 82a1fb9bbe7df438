#include "import/saving.h"

#include <glib/gstdio.h>

#include "io/file.h"

typedef struct {
  char *path;
  gboolean is_new;
  GBytes *bytes; /* what it held, or NULL */
} Saved;

static void
free_saved (gpointer data)
{
  Saved *saved = data;
  g_free (saved->path);
  g_bytes_unref (saved->bytes);
  g_free (saved);
}

GwSaving *
gw_saving_new (void)
{
  return g_ptr_array_new_with_free_func (free_saved);
}

static void
put_back (const Saved *saved)
{
  gsize size = 0;
  const char *bytes = saved->bytes ? g_bytes_get_data (saved->bytes, &size) : NULL;
  if (saved->is_new)
    g_remove (saved->path);
  else if (saved->bytes)
    gw_file_save (saved->path, size > 0 ? bytes : "", (gssize) size, NULL);
}

gboolean
gw_saving_save (GwSaving *saving, const char *path, const char *text, GError **error)
{
  g_autoptr (GPtrArray) unheard = gw_findings_new ();
  gboolean is_new = !g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
  g_autoptr (GBytes) bytes = is_new ? NULL : gw_file_read (path, GW_MAX_LIBRARY_BYTES, unheard);
  g_autofree char *folder = g_path_get_dirname (path);
  g_mkdir_with_parents (folder, 0777);
  if (gw_file_save (path, text, -1, error)) {
    g_ptr_array_add (saving, g_memdup2 (&(Saved){ g_strdup (path), is_new, g_steal_pointer (&bytes) }, sizeof (Saved)));
    return TRUE;
  }
  for (guint i = 0; i < saving->len; i++)
    put_back (saving->pdata[i]);
  return FALSE;
}
