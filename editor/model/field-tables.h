/* Every form of the inspector and of the library's settings. Each table ends in an empty row. */
#pragma once

#include "editor/model/field.h"

/* From the top of a level file. The options are the same in a library file. */
extern const GwField gw_star_fields[], gw_item_fields[], gw_play_fields[], gw_option_fields[], gw_about_fields[],
    gw_spawning_fields[];

/* From an entry of a level's "spawners" or "spread", and from the selected cell. */
extern const GwField gw_spawner_fields[], gw_spreader_fields[], gw_cell_fields[];

/* From the top of a library file, and from an entry of its "obstacles" or "ignore". */
extern const GwField gw_library_fields[], gw_difficulty_fields[], gw_threshold_fields[], gw_obstacle_fields[],
    gw_ignore_fields[];

/* A row for each check. */
const GwField *gw_severity_fields (void);
