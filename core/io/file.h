/* Reading files as people save them, and writing them so that nothing is ever half written. */
#pragma once

#include "finding/finding.h"

enum {
  GW_MAX_LEVEL_BYTES = 1 << 20,
  GW_MAX_LIBRARY_BYTES = 16 << 20
};

/* The bytes of a regular file. Anything else, or a file over the limit, is refused at once with a finding and NULL. */
GBytes *gw_file_read (const char *path, gsize limit, GPtrArray *findings);

/* The bytes as UTF-8 without a byte order mark, or a finding and NULL. */
char *gw_file_decode (GBytes *bytes, GPtrArray *findings);

/* Both in one. */
char *gw_file_read_text (const char *path, gsize limit, GPtrArray *findings);

/* Replaces the file in one step, following symlinks and keeping who may use it. A read-only file is refused. */
gboolean gw_file_save (const char *path, const char *contents, gssize length, GError **error);

/* Joins them, without a leading "./". */
char *gw_path_in (const char *folder, const char *name);
