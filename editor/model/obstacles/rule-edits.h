/* Changes to the rules of an obstacle in the library file. `obstacle` is the pointer to its entry, and `place` that of
 * a rule in the file's list, from 0. Each change is one step of the library's history. */
#pragma once

#include "editor/model/forms/values.h"
#include "editor/model/obstacles/clause.h"

/* The entry's row of the catalog, or GW_NO_KIND if it could not be read. */
int gw_rules_find_kind (GwEditor *editor, const char *obstacle);

/* NULL if it could not be read. */
const GwRule *gw_rules_find (const GwCatalog *catalog, int kind, int place);

/* Writes a rule at the place of its `origin`, or if it has none at the end, and returns that place. A rule that the
 * reader would refuse changes nothing and gives -1. One that never fires or never ends is taken, since the next change
 * may mend it. */
int gw_rules_store (GwEditor *editor, const char *obstacle, const GwRule *rule, GError **error);

void gw_rules_move (GwEditor *editor, const char *obstacle, int place, int to);
void gw_rules_remove (GwEditor *editor, const char *obstacle, int place);
