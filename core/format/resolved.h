/* The resolved form: levels as a game gets them, with nothing left to a default, a library or a tolerant reader.
 * docs/game.md describes the file, and resolved-keys.c states its keys. Only the C library is used. */
#pragma once

#include "format/codec.h"
#include "model/level.h"

enum {
  GW_RESOLVED_VERSION = 1
};

typedef struct {
  GwLevel *level; /* with every spawner and exit listed, and whole numbers for weights */
  GwCatalog catalog;
  char *chapter, *properties; /* either may be NULL; the properties are JSON text */
} GwResolvedLevel;

/* One file: a level that was sent to a game, or a library in its order. */
typedef struct {
  char *name; /* the library's, or NULL */
  int n_levels;
  GwResolvedLevel **levels;
} GwResolved;

/* The level must have no errors. All is copied. */
GwResolvedLevel *gw_resolved_level_new (const GwLevel *level, const GwCatalog *catalog, const char *chapter,
                                        const char *properties);
void gw_resolved_level_free (GwResolvedLevel *resolved);

/* For one level of a document, see gw_document_resolve. */
char *gw_resolved_write (const GwResolved *file);

/* What it reads gives exactly the games of what was written. On failure it returns NULL, and says why in `error`. */
GwResolved *gw_resolved_read (const char *text, char error[GW_CODEC_ERROR_SIZE]);
void gw_resolved_free (GwResolved *file);

/* By GwTerrain and by GwDirection, ending in NULL. */
extern const char *const gw_resolved_terrains[];

/* The form numbers cells by their place in its layers. One that is out of range gives GW_NO_CELL. */
static inline int
gw_resolved_cell (const GwLevel *level, int index)
{
  bool inside = index >= 0 && index < level->width * level->height;
  return inside ? gw_cell (index % level->width, index / level->width) : GW_NO_CELL;
}

static inline int
gw_resolved_index (const GwLevel *level, int cell)
{
  return gw_cell_row (cell) * level->width + gw_cell_column (cell);
}

/* Writes or reads the keys of one level. */
void gw_resolved_keys (GwCodec *codec, GwResolvedLevel *resolved);
