/* The one place where a file's bytes become text. */
#pragma once

#include <glib.h>

typedef struct {
  gboolean windows_1252; /* for the caller to set: what is not Unicode is in the set of Excel's plain "CSV" */
  const char *charset;   /* NULL until the first bytes have shown it */
  gboolean binary, invalid;
} GwDecoder;

/* Appends the bytes to `text` as UTF-8, and returns how many it took. If `more` follow, a character that is cut in two
 * is left for the next call. It stops early where it sets `binary` or `invalid`. */
gsize gw_decode (GwDecoder *decoder, const char *bytes, gsize size, gboolean more, GString *text);
