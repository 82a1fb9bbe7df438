/* One entry of the gallery, as its picture with its name and its sentence. */
#pragma once

#include <gtk/gtk.h>

#include "gallery/gallery.h"

/* A NULL entry is the blank obstacle. `catalog` is the library's, which may have the entry already. */
GtkFlowBoxChild *gw_gallery_tile_new (const GwGalleryEntry *entry, const GwCatalog *catalog);
const GwGalleryEntry *gw_gallery_tile_get_entry (GtkFlowBoxChild *tile);

/* Whether each word of a search occurs in its texts, or if not `anywhere`, in its name. */
gboolean gw_gallery_tile_matches (GtkFlowBoxChild *tile, const char *search, gboolean anywhere);

static inline gboolean
gw_gallery_entry_has_kinds (const GwGalleryEntry *entry)
{
  return entry->first_kind < entry->settings->catalog.n_kinds;
}
