/* The specials of one level: its set, as its rules play it. */
#pragma once

#include "model/level.h"

static inline const GwSpecialSet *
gw_level_special_set (const GwLevel *level)
{
  return level->specials.n_specials > 0 ? &level->specials : &gw_classic_specials;
}

/* Never NULL. A built-in special that the set leaves out is the classic one, and any other does nothing. */
const GwSpecialRow *gw_level_special_row (const GwLevel *level, const GwCatalog *catalog, int kind);

/* Whether it is built in, or listed in the level's set. */
bool gw_level_knows_special (const GwLevel *level, const GwCatalog *catalog, int kind);

/* A library's own specials that the set lists, counting from 1 in its order; or GW_NO_SPECIAL. And back, or 0. */
int gw_level_own_special (const GwLevel *level, const GwCatalog *catalog, int number);
int gw_level_own_special_number (const GwLevel *level, const GwCatalog *catalog, int kind);

bool gw_level_special_is_colored (const GwLevel *level, const GwCatalog *catalog, int kind);

/* A bit for each kind of special that the level places or drops, or that the rules of its obstacles put. */
unsigned gw_level_given_specials (const GwLevel *level, const GwCatalog *catalog);

/* A special loses its color if it has none in this level, and else is dealt one if it lacks it. Anything else stays. */
GwThing gw_level_as_played (const GwLevel *level, const GwCatalog *catalog, GwThing thing);

/* Does that to all that the level places and drops. */
void gw_level_fit_specials (GwLevel *level, const GwCatalog *catalog);
