/* Texts that can be made again, kept under the user's cache folder. Nothing here fails: what is damaged, missing or
 * cannot be written is just not found. Any number of threads and processes may use it at once. */
#pragma once

#include <glib.h>

enum {
  GW_CACHE_BYTES = 64 << 20 /* the least recently used go first */
};

/* A key is a SHA-256 in hexadecimal digits. */
char *gw_cache_read (const char *key);
void gw_cache_write (const char *key, const char *text);
