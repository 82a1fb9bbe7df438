/* The tables of keys that a game needs, and the levels that they describe. The rest of a library file is described in
 * format/library/library-keys.c. */
#pragma once

#include "keys/key.h"

/* The rows of a whole GwLevel, and of a whole GwObstacle of any sort. */
extern const GwKey gw_level_key, gw_kind_key;

/* The tables inside them that other rows and files share. */
extern const GwKey gw_option_keys[], gw_kind_keys[], gw_spread_keys[], gw_rule_keys[], gw_special_set_keys[];

/* An all-floor board with every default, and no id, budget, objectives or drops. */
GwLevel *gw_level_new (int width, int height);
GwLevel *gw_level_copy (const GwLevel *level);
void gw_level_free (GwLevel *level);

/* Gives a level a copy of the set that its option `special_set` names. */
void gw_level_set_specials (GwLevel *level, const GwSpecialSet *set);

/* Whether two sets differ in more than their names, labels and pictures. */
bool gw_special_sets_differ (const GwSpecialSet *one, const GwSpecialSet *other);

/* The copy is not yet a catalog, and gets the descriptions, stages and rules of these kinds only, a bit for each. */
void gw_catalog_copy (GwCatalog *copy, const GwCatalog *catalog, uint64_t kinds);
void gw_catalog_clear (GwCatalog *catalog);

/* The lowest version of the rules that plays a level as it is meant, and the highest that any level can need. */
int gw_level_rules_version (const GwLevel *level, const GwCatalog *catalog);
int gw_newest_rules_version (void);
