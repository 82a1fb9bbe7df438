/* The key "look" of a library file, and the words that it has for subjects and their parts; see model/look.h. */
#pragma once

#include "format/values/reader.h"
#include "model/look.h"

void gw_read_look (GwReader *reader, GwJson *map, GwCatalog *catalog);

/* "red", "ice.2", "line.red.column", "board.floor". Empty for a subject that the library does not have. */
char *gw_look_word (const GwCatalog *catalog, int subject, int part);

/* FALSE if the word means nothing. The subject is then GW_NO_TARGET, unless only the part is wrong. */
gboolean gw_look_parse_word (const GwCatalog *catalog, const char *word, int *subject, int *part);

/* Whether the library has the subject, and that has the part. */
gboolean gw_look_has_part (const GwCatalog *catalog, int subject, int part);
