/* One entry of the gallery, as its picture with its name and its sentence. */
#pragma once

#include <gtk/gtk.h>

#include "gallery/gallery.h"

/* A NULL entry is the blank obstacle. `catalog` is the library's, which may have the entry already. */
GtkFlowBoxChild *gw_gallery_tile_new (const GwGalleryEntry *entry, const GwCatalog *catalog);
const GwGalleryEntry *gw_gallery_tile_get_entry (GtkFlowBoxChild *tile);

/* Whether each word of a search occurs in its texts, or if not `anywhere`, in its name. */
gboolean gw_gallery_tile_matches (GtkFlowBoxChild *tile, const char *search, gboolean anywhere);

/* A picture of an entry, in a color that may be empty. NULL if the entry has no such file. */
GdkTexture *gw_gallery_draw_art (const GwGalleryEntry *entry, const char *art, const char *color);

static inline gboolean
gw_gallery_entry_has_kinds (const GwGalleryEntry *entry)
{
  return entry->first_kind < entry->settings->catalog.n_kinds;
}
