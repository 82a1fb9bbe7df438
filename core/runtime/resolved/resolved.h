/* The resolved form: levels as a game gets them, with nothing left to a default, a library or a tolerant reader.
 * docs/resolved.md describes the file, and the tables in keys/ state its keys. Only the C library is used. */
#pragma once

#include "keys/tables.h"
#include "resolved/codec.h"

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

/* Writes a file level by level, so that only its text is ever held whole. `name` is the library's, or NULL. Finishing
 * frees the writer and returns the text. */
typedef struct GwResolvedWriter GwResolvedWriter;
GwResolvedWriter *gw_resolved_writer_new (const char *name);
void gw_resolved_writer_add (GwResolvedWriter *writer, const GwResolvedLevel *resolved);
char *gw_resolved_writer_finish (GwResolvedWriter *writer);

/* For one level of a document, see gw_document_resolve. */
char *gw_resolved_write (const GwResolved *file);

/* What it reads gives exactly the games of what was written. On failure it returns NULL, and says why in `error`. */
GwResolved *gw_resolved_read (const char *text, char error[GW_CODEC_ERROR_SIZE]);
void gw_resolved_free (GwResolved *file);

/* The same level by level, so that only one is ever held. `take` gets each to free, with the place in the text at which
 * it begins. Returns the library's name, for the caller to free, or NULL on failure. */
typedef void (*GwResolvedTaker) (GwResolvedLevel *resolved, const char *source, void *data);
char *gw_resolved_read_each (const char *text, GwResolvedTaker take, void *data, char error[GW_CODEC_ERROR_SIZE]);

/* Reads a level again from a copy of its `source`. */
GwResolvedLevel *gw_resolved_level_read (const char *source);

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

/* Writes or reads one level. The row is gw_level_key, or one that extends it. */
void gw_resolved_keys (GwCodec *codec, const GwKey *key, GwResolvedLevel *resolved);
