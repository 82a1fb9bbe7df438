/* The part of an import that needs no library: recognizing files and running their script, on all cores. */
#pragma once

#include "games/conversion.h"

/* A file, or a part of one. The caller sets `path` or else `data`, and for a part also `source`. */
typedef struct {
  const char *path;
  const GwGameFormat *format; /* the one to try first, or NULL; then the one that it is in */
  GwJson *data;               /* stays only for a file of many levels, which is then still to be split */
  GwJson *source;
  GwGameLevel *level;
  GError *error;
} GwIncoming;

/* With `guesses`, the built-in formats are tried too. Once a user's script has been stopped, later ones may be left
 * undone. */
void gw_incoming_read (GwIncoming *all, int count, gboolean guesses);
void gw_incoming_clear (GwIncoming *incoming);

/* Whether it ends the import. A built-in script is stopped only by an outsize file, which is skipped. */
gboolean gw_incoming_is_fatal (const GwIncoming *incoming);
