/* What the steps of a copy share. */
#pragma once

#include "gallery/gallery.h"

typedef struct {
  const GwGalleryTarget *target;
  GwGalleryCopy *copy;
  GwJson *root;         /* the library file, as it grows */
  GwSettings *settings; /* the same when it was last read */
} GwCopier;

/* "carpet", then "carpet-2" and so on. */
char *gw_copier_numbered (const char *stem, int number, const char *ending);

/* Whether a path is on the disk, or is that of an unsaved level or of a file of the copy. */
gboolean gw_copier_is_taken (const GwCopier *copier, const char *path);
void gw_copier_add_file (GwCopier *copier, const char *path, const char *text, const char *id);

/* A list of the library file, which is made if it is missing. */
GwJson *gw_copier_list (GwJson *object, const char *key);

/* The entry's kinds must be in the settings by now. */
gboolean gw_copier_add_examples (GwCopier *copier, const GwGalleryEntry *entry, GError **error);

/* Returns FALSE. */
gboolean gw_copier_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The message of the first error, or NULL. */
const char *gw_copier_first_error (const GPtrArray *findings);
