/* A studio's own picture files, and whether they can be drawn. Nothing here decodes pixels. */
#pragma once

#include "finding/finding.h"

enum {
  GW_MAX_SVG_BYTES = 1 << 20,
  GW_MAX_PNG_BYTES = 8 << 20,
  GW_MAX_PNG_SIDE = 4096
};

/* All up to the end of the name of an SVG's first element, as a regular expression. */
#define GW_SVG_START "^(?>\\s+|<\\?.*?\\?>|<!--.*?-->|<!DOCTYPE[^[>]*(?:\\[.*?\\])?\\s*>)*+<(?:\\w+:)?svg\\b"

/* Whether a file's name ends like that of a PNG or an SVG. */
gboolean gw_is_picture_name (const char *name);

gboolean gw_picture_is_png (GBytes *picture);

/* The bytes of a sound PNG or SVG at any path; or NULL, and one finding that calls the file `name` and says why not. */
GBytes *gw_picture_load (const char *path, const char *name, GwMark place, GPtrArray *findings);

/* The same for the path `art` inside a library, which must not lead out of it. An SVG comes as UTF-8. */
GBytes *gw_studio_art_read (const char *art, const char *library_folder);

/* Adds the finding that reading would have had. The answer is kept until the file changes. */
gboolean gw_studio_art_check (const char *art, const char *library_folder, GwMark place, GPtrArray *findings);

/* Grows whenever one of those two finds that a file is no longer the one that it saw before. */
int gw_studio_art_epoch (void);
