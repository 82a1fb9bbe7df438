/* Saves several files, so that either all are new or none is. */
#pragma once

#include <glib.h>

typedef GPtrArray GwSaving;

GwSaving *gw_saving_new (void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSaving, g_ptr_array_unref)

/* Makes the file's folder if need be. If it fails, it puts back the files that were saved before. */
gboolean gw_saving_save (GwSaving *saving, const char *path, const char *text, GError **error);
