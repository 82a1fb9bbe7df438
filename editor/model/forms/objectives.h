/* Edits to a level's objectives that always leave a well-formed one. */
#pragma once

#include <glib.h>

#include "model/level.h"

/* Adds the objective that the board suggests: a collectible, an obstacle or items that none names yet, or else a color.
 */
void gw_objectives_add (GwLevel *level, const GwCatalog *catalog);

/* Whether the level's rules have a use for a type; `cover` also needs an obstacle that some rule lays on the floor. */
gboolean gw_objective_is_offered (const GwLevel *level, const GwCatalog *catalog, GwObjectiveType type);

gboolean gw_objective_has_count (const GwObjective *objective);
int gw_objective_usual_count (const GwLevel *level, const GwCatalog *catalog, const GwObjective *objective);

/* Its locks go with it, and the others stay with their orders. */
void gw_objectives_remove (GwLevel *level, int index);

/* Gives the objective a target and a count that suit its new type. */
void gw_objectives_set_type (GwLevel *level, const GwCatalog *catalog, int index, GwObjectiveType type);

/* What an objective of a type can name; under `transport`, GW_NO_TARGET is the plain item. Returns how many. */
int gw_objective_list_targets (const GwCatalog *catalog, GwObjectiveType type, int targets[GW_N_TARGETS]);

/* Takes the specials that the level's set lacks out of a list, unless one is `chosen`. Returns how many targets stay.
 */
int gw_objective_narrow_targets (const GwLevel *level, const GwCatalog *catalog, int chosen, int *targets, int count);

/* Brings what the level's obstacles yield to the front of a list, and then those obstacles. */
void gw_objective_order_targets (const GwLevel *level, const GwCatalog *catalog, int *targets, int count);
