/* What the files of this folder share. */
#pragma once

#include "diff/changes.h"

typedef struct {
  const GwLevel *level;
  const GwCatalog *catalog;
} GwVersion;

static inline GwVersion
gw_version_of (const GwDocument *document)
{
  return (GwVersion){ document->level, &document->settings->catalog };
}

GwChange *gw_changes_add (GArray *changes, GwDial dial, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* The size, the layers, portals, fences and exits. */
void gw_compare_boards (GArray *changes, GwVersion before, GwVersion after);
