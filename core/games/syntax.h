/* A game's file as a tree, and back; docs/format-scripts.md describes the trees. A layout is an object that says how
 * a file looked, where that is not the usual: `indent`, `newline`, `end`, `colon`, `comma`, `inline` (the paths of what
 * stood on one line) and `bom`. */
#pragma once

#include "json/json.h"

typedef enum {
  GW_SYNTAX_JSON,
  GW_SYNTAX_XML,
  GW_SYNTAX_TEXT
} GwSyntax;

/* By GwSyntax, ending in NULL. */
extern const char *const gw_syntax_words[];

/* Adds to `layout`, which may be NULL. */
GwJson *gw_syntax_decode (GwSyntax syntax, const char *text, GwJson *layout, GError **error);
char *gw_syntax_encode (GwSyntax syntax, const GwJson *data, const GwJson *layout, GError **error);

/* Makes a tree what it would be after being written and read. */
void gw_syntax_settle (GwSyntax syntax, GwJson *data);

/* A game's file as text; its byte order mark goes into `layout`, which may be NULL. */
char *gw_syntax_read_file (const char *path, GwJson *layout, GError **error);

/* The text of a member of an object, or else `usual`. */
const char *gw_json_text_of (const GwJson *object, const char *key, const char *usual);
