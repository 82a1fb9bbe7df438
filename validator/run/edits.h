/* Rewriting many level files as one step. */
#pragma once

#include "library/library.h"

typedef struct {
  const GwEntry *entry;
  const char *text;
} GwEdit;

/* edits is of GwEdit. Saves all of them or none: it refuses if a file has changed since it was read, and if one cannot
 * be saved it puts the earlier ones back. On failure it has told the user why. Interrupts wait until it is done;
 * a kill or a power cut can leave some files saved and the others not. */
gboolean gw_save_edits (const GArray *edits);
