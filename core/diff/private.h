/* What the files of this folder share. */
#pragma once

#include "diff/changes.h"

typedef struct {
  const GwLevel *level;
  const GwCatalog *catalog;
} GwDiffSide;

static inline GwDiffSide
gw_diff_side_of (const GwDocument *document)
{
  return (GwDiffSide){ document->level, &document->settings->catalog };
}

GwDifference *gw_changes_add (GArray *changes, GwDial dial, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* The size, the layers, portals, fences and exits. */
void gw_compare_boards (GArray *changes, GwDiffSide before, GwDiffSide after);
