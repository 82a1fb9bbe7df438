/* A rule in words. Each clause is one phrase, in which some of the words are pickers. */
#pragma once

#include "editor/model/obstacles/clause.h"

typedef struct {
  char *text;
  const char *slot; /* interned; NULL for words that only join the others */
} GwSentencePart;

/* Of GwSentencePart, in the order of the user's language. */
GArray *gw_sentence_parts (const GwClause *clause);

/* What a slot that holds a value says: "the 3×3", "3 moves", "Jelly". */
char *gw_sentence_value (const GwClause *clause, const char *slot);

/* The whole rule: "When broken, blast the 3×3 around it". */
char *gw_sentence_text (const GwCatalog *catalog, int kind, const GwRule *rule);

/* All that the special or combination of a blast does: "blast its row, and blast its column". */
char *gw_sentence_of_blasts (const GwClause *clause);
