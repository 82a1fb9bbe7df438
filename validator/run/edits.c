#include "run/edits.h"

#include <glib/gi18n.h>

#include "cli/output.h"
#include "cli/signals.h"
#include "io/file.h"

/* The bytes of a file that still reads as it did, or NULL. */
static GBytes *
read_unchanged (const GwEntry *entry)
{
  g_autoptr (GPtrArray) unheard = gw_findings_new ();
  g_autoptr (GBytes) bytes = gw_file_read (entry->path, GW_MAX_LEVEL_BYTES, unheard);
  g_autofree char *text = bytes ? gw_file_decode (bytes, unheard) : NULL;
  return g_strcmp0 (text, entry->text) == 0 ? g_steal_pointer (&bytes) : NULL;
}

static void
put_back (const GArray *edits, const GPtrArray *originals, guint count)
{
  gboolean whole = TRUE;
  for (guint i = 0; i < count; i++) {
    g_autoptr (GError) error = NULL;
    gsize size = 0;
    const char *bytes = g_bytes_get_data (originals->pdata[i], &size),
               *path = g_array_index (edits, GwEdit, i).entry->path;
    if (!gw_file_save (path, bytes, (gssize) size, &error)) {
      gw_fail (_ ("“%s” was changed, and could not be put back: %s"), path, error->message);
      whole = FALSE;
    }
  }
  if (whole)
    gw_hint (_ ("no level was changed"));
}

gboolean
gw_save_edits (const GArray *edits)
{
  g_autoptr (GPtrArray) originals = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  for (guint i = 0; i < edits->len; i++) {
    const GwEntry *entry = g_array_index (edits, GwEdit, i).entry;
    GBytes *bytes = read_unchanged (entry);
    if (bytes == NULL) {
      gw_fail (_ ("“%s” was changed by something else in the meantime"), entry->path);
      gw_hint (_ ("no level was changed; run the command again"));
      return FALSE;
    }
    g_ptr_array_add (originals, bytes);
  }

  g_autoptr (GError) error = NULL;
  gw_signals_hold (TRUE);
  for (guint i = 0; i < edits->len && error == NULL; i++) {
    const GwEdit *edit = &g_array_index (edits, GwEdit, i);
    if (!gw_file_save (edit->entry->path, edit->text, -1, &error)) {
      gw_fail ("%s", error->message);
      put_back (edits, originals, i);
    }
  }
  gw_signals_hold (FALSE);
  return error == NULL;
}
