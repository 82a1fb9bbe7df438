/* Finds levels by the names that spreadsheets and other programs have for them. */
#pragma once

#include "library/library.h"

typedef struct GwLookup GwLookup;

/* entries is of GwEntry. With `numbered`, a name is a place among them, counting from 1. */
GwLookup *gw_lookup_new (const GPtrArray *entries, gboolean numbered);
void gw_lookup_free (GwLookup *lookup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLookup, gw_lookup_free)

/* By id; or by id in any case, and "7" for "007"; or likewise by file name. NULL if that gives none, or several. */
GwEntry *gw_lookup_find (const GwLookup *lookup, const char *name);

/* What to do about a name that was not found. */
char *gw_lookup_help (const GwLookup *lookup, const char *name);
