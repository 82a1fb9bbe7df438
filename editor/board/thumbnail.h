/* Small pictures of levels, for lists. */
#pragma once

#include <gtk/gtk.h>

#include "editor/model/level-file.h"

/* A square picture, kept with the file until the level or the size changes. NULL if it has no board. */
GdkTexture *gw_thumbnail_for (GwLevelFile *file, int pixels);

/* The caller owns the result. */
GdkTexture *gw_thumbnail_draw (const GwLevel *level, const GwCatalog *catalog, const char *folder, int pixels);
