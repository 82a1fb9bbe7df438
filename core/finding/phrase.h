/* Parts of messages, in the user's language. Every result that is not const is the caller's to free. */
#pragma once

#include <glib.h>

#include "model/level.h"

/* "A7", "A7 and G7", "A1, B1, C1, D1, E1, F1 and 12 more". */
char *gw_phrase_cells (const GwCells *cells);

/* "“a”, “b” or “c”", from a list that ends in NULL. */
char *gw_phrase_choices (const char *const *words);

/* Text from a file, cut short and with its control characters made visible. */
char *gw_phrase_excerpt (const char *text);

/* For where there are no escapes: with spaces for control characters, and U+FFFD for half of a character. */
char *gw_phrase_one_line (const char *text);

/* By the title that the library's look gives it. Else a built-in color, special or obstacle goes by its translated
 * name, and a studio's own as it is written. */
const char *gw_phrase_target (const GwCatalog *catalog, int target);
const char *gw_phrase_rating (GwRating rating);

/* As gw_phrase_target, but a special goes by the title that the level's set gives it. `level` may be NULL. */
char *gw_phrase_level_target (const GwLevel *level, const GwCatalog *catalog, int target);

/* Both also take any other subject of a look; see model/look.h. This leaves the look's title aside. */
const char *gw_phrase_stock_name (const GwCatalog *catalog, int subject);

/* The title of a special in the look, or else in its row of a set, which may be NULL. Empty if it has none. */
const char *gw_special_own_title (const GwCatalog *catalog, const GwSpecialRow *row, int kind);

/* "bush (plant 4)". */
char *gw_phrase_tier (const GwCatalog *catalog, int kind, int tier);

/* "collect 20 red", "clear all jelly", "collect 3 Rocket". */
char *gw_phrase_level_objective (const GwLevel *level, const GwCatalog *catalog, const GwObjective *objective);

/* "C3-C4 E1-E2". */
char *gw_phrase_moves (const GwMove *moves, int count);

/* "22 moves", "60 seconds". */
char *gw_phrase_budget (GwBudget budget);
char *gw_phrase_level_budget (GwBudget budget); /* an endless level has none */

/* "46%", from a fraction of 1; a rate that is not quite 0 or 1 is never shown as that. */
char *gw_phrase_percent (double rate);
char *gw_phrase_short_percent (double rate); /* with signs for words, where it stands alone */

/* The word that was most likely meant, or NULL if none is near. */
const char *gw_nearest_word (const char *const *words, const char *typed);

/* What two attempts can differ by, from gw_plan_chances: "the opening, drops", or "none". */
char *gw_phrase_chances (unsigned chances);
