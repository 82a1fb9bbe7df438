/* The gallery: ready-made mechanics, built in from data/gallery. Each entry is a small library, which is copied into a
 * studio's own. Nothing here writes a file, so that the editor can make a copy one step of its history. */
#pragma once

#include "library/library.h"

typedef struct {
  const char *name, *description;
  GwSettings *settings; /* its catalog has the built-in kinds, and from `first_kind` on the entry's own */
  int first_kind;       /* an entry that only shows what a level can do has none, and this is then n_kinds */
  char **examples;      /* the texts of its levels, its namesake first, to be parsed with its settings; ends in NULL */
} GwGalleryEntry;

/* Of GwGalleryEntry, by name. They last as long as the program, and threads may share them. */
const GPtrArray *gw_gallery_entries (void);

/* Or NULL. */
const GwGalleryEntry *gw_gallery_find (const char *name);

/* A file of an entry, such as the `art` of a kind or a stage, with a 0 after its bytes; NULL if there is none. */
GBytes *gw_gallery_read (const GwGalleryEntry *entry, const char *path);

/* The library to copy into. */
typedef struct {
  const char *folder;      /* it need not exist */
  GwSettings *settings;    /* without a path, a library file is started */
  const GPtrArray *levels; /* of GwEntry, all read; or NULL */
} GwGalleryTarget;

typedef struct {
  char *path; /* in the target's folder, and free; the folders on the way may be missing */
  char *text;
  char *id; /* of a level; NULL for a picture */
} GwGalleryFile;

void gw_gallery_file_free (gpointer data);

/* All that a copy writes. The library file should be written last, since it names the others. */
typedef struct {
  char *library_text;    /* NULL if it stays as it is */
  GPtrArray *files;      /* of GwGalleryFile */
  GPtrArray *added;      /* of char: the names of the kinds and sets of specials that are new */
  GPtrArray *kept;       /* of char: the names of those that the library had already, and that play the same */
  GPtrArray *kept_paths; /* of char: the examples that it had already */
  GPtrArray *notes;      /* of char: sentences on what the user would not expect, such as another symbol */
} GwGalleryCopy;

/* Works out the copy of some entries, in a list that ends in NULL. No level of the library plays differently after it.
 * It fails if the library file has errors, has something else under one of the names, or has no room. */
GwGalleryCopy *gw_gallery_copy_new (const GwGalleryEntry *const *entries, const GwGalleryTarget *target,
                                    gboolean with_examples, GError **error);
void gw_gallery_copy_free (GwGalleryCopy *copy);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwGalleryCopy, gw_gallery_copy_free)

/* Whether they differ in more than labels, symbols and pictures. */
gboolean gw_kinds_play_differently (const GwObstacle *one, const GwObstacle *other);

/* One that the catalog lacks, for a kind whose own is taken. */
void gw_gallery_choose_symbol (const GwCatalog *catalog, const GwObstacle *kind, char symbol[3]);

typedef enum {
  GW_GALLERY_MISSING, /* the catalog lacks some of the entry's kinds */
  GW_GALLERY_PRESENT, /* it has them all, and they play the same */
  GW_GALLERY_CLASHES  /* it has something else under one of their names */
} GwGalleryPresence;

GwGalleryPresence gw_gallery_presence (const GwGalleryEntry *entry, const GwCatalog *catalog);
