/* Tells whether a level is still the one that was measured. Tables store it, so it must never change for a level. */
#pragma once

#include "format/level/document.h"

/* Of a document with `level`, its own or an edited copy, in it: "h" and 16 hex digits, the letter keeping a spreadsheet
 * from taking it for a number. It covers what the file says about play, and the rating: not its layout, labels, unknown
 * keys or stars, the library's options, or a seed that each game replaces. */
char *gw_level_hash (const GwDocument *document, const GwLevel *level);
