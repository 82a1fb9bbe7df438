/* What a field shows while its key is absent, and what switching an optional part on starts from. Each is a tree in the
 * shape of the file, or of one entry of it. */
#pragma once

#include "editor/model/state/editor.h"

/* `entry` is what the file has in that place, or NULL. */
typedef GwJson *(*GwDefaults) (GwEditor *editor, const GwJson *entry);

GwJson *gw_defaults_for_level (GwEditor *editor, const GwJson *entry);
GwJson *gw_defaults_for_conveyor (GwEditor *editor, const GwJson *entry);
GwJson *gw_defaults_for_spawner (GwEditor *editor, const GwJson *entry);
GwJson *gw_defaults_for_spreader (GwEditor *editor, const GwJson *entry);
GwJson *gw_defaults_for_library (GwEditor *editor, const GwJson *entry);
GwJson *gw_defaults_for_obstacle (GwEditor *editor, const GwJson *entry);
GwJson *gw_defaults_for_stage (GwEditor *editor, const GwJson *entry);
GwJson *gw_defaults_for_special (GwEditor *editor, const GwJson *entry);
GwJson *gw_defaults_for_chain (GwEditor *editor, const GwJson *entry);

/* An entry with the keys of `rest`, a name that is free, and a free symbol from `letter` on unless that is 0. */
GwJson *gw_defaults_new_kind (const GwCatalog *catalog, const char *word, char letter, const char *rest);

/* The kind that an entry of "obstacles" or "spread" is about, or GW_NO_KIND. */
int gw_defaults_find_obstacle (const GwCatalog *catalog, const GwJson *entry);

/* A tree from JSON that the program holds itself. */
GwJson *gw_json_literal (const char *text);
