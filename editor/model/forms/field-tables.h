/* Every form of the inspector and of the library's settings, as the fields that the tables of keys give for it. */
#pragma once

#include "editor/model/forms/field.h"

typedef enum {
  GW_NO_FIELDS,

  /* From the top of a level file. The options are the same in a library file. */
  GW_FIELDS_STARS,
  GW_FIELDS_ITEMS,
  GW_FIELDS_PLAY,
  GW_FIELDS_OPTIONS,
  GW_FIELDS_ABOUT,
  GW_FIELDS_SPAWNING,
  GW_FIELDS_BALANCE, /* for several levels; one has controls of its own for these */

  /* From an entry of a level's "spawners", "spread" or another list, and from the selected cell. */
  GW_FIELDS_SPAWNER,
  GW_FIELDS_SPREADER,
  GW_FIELDS_TUTORIAL,
  GW_FIELDS_CONVEYOR,
  GW_FIELDS_SPAWN_WHAT,
  GW_FIELDS_SPAWN_MARK,
  GW_FIELDS_SPAWN_PACE,
  GW_FIELDS_CELL,

  /* From the top of a library file, and from an entry of one of its lists. */
  GW_FIELDS_LIBRARY,
  GW_FIELDS_DIFFICULTY,
  GW_FIELDS_SEVERITIES,
  GW_FIELDS_THRESHOLDS,
  GW_FIELDS_IGNORE,
  GW_FIELDS_OBSTACLE,
  GW_FIELDS_STAGE,
  GW_FIELDS_ITEM_KIND,
  GW_FIELDS_COLLECTIBLE,
  GW_FIELDS_CHAIN,
  GW_FIELDS_LEVEL_PROPERTY,
  GW_FIELDS_CELL_PROPERTY,
  GW_FIELDS_SPECIAL_SET,
  GW_FIELDS_SPECIAL,
  GW_FIELDS_BUILT_IN_SPECIAL,
  GW_FIELDS_OWN_SPECIAL,
  GW_N_FIELD_SETS
} GwFieldSet;

/* They end in an empty row, and last for good. For the main thread only. */
const GwField *gw_fields (GwFieldSet set);
