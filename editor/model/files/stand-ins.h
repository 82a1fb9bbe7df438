/* Variants in the place of their levels, for what leaves the editor. The library stays as it is. */
#pragma once

#include "editor/model/files/workspace.h"

/* The names of the variants that an export can choose, each once. */
GStrv gw_variant_names (GwWorkspace *workspace);

/* The variant of that name which an export takes for a level, or else the level. `name` may be NULL. */
GwLevelFile *gw_level_or_variant (GwWorkspace *workspace, GwLevelFile *file, const char *name);

/* A level's entry with the contents and the findings of one of its variants. It borrows from both. */
GwEntry *gw_stand_in_new (const GwEntry *level, const GwEntry *variant);
void gw_stand_in_free (gpointer stand_in);

/* The GwEntry of a shelf, or with NULL of all, as an export with that variant has them. */
GPtrArray *gw_entries_with_variant (GwWorkspace *workspace, const GwShelf *shelf, const char *name);
