/* Small pictures of levels, for lists. */
#pragma once

#include <gtk/gtk.h>

#include "editor/model/files/level-file.h"

/* A square picture, valid until the next call. NULL if the level has no board. The latest few hundred are kept ready.
 */
GdkTexture *gw_thumbnail_for (GwLevelFile *file, int pixels);
gboolean gw_thumbnail_is_ready (GwLevelFile *file, int pixels);

/* The caller owns the result. The second outlines some cells. */
GdkTexture *gw_thumbnail_draw (const GwLevel *level, const GwCatalog *catalog, const char *folder, int pixels);
GdkTexture *gw_thumbnail_draw_marked (const GwLevel *level, const GwCatalog *catalog, const char *folder, int pixels,
                                      const GwCells *marked);
