/* Every form of the inspector and of the library's settings. Each table ends in an empty row. */
#pragma once

#include "editor/model/field.h"

#define GW_WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* From the top of a level file. The options are the same in a library file. */
extern const GwField gw_star_fields[], gw_item_fields[], gw_play_fields[], gw_option_fields[], gw_about_fields[],
    gw_spawning_fields[];

/* From an entry of a level's "spawners", "spread" or "tutorial", and from the selected cell. */
extern const GwField gw_spawner_fields[], gw_spreader_fields[], gw_tutorial_fields[], gw_cell_fields[];

/* From the top of a library file, and from an entry of its "ignore". */
extern const GwField gw_library_fields[], gw_difficulty_fields[], gw_threshold_fields[], gw_ignore_fields[];

/* From an entry of a library's "obstacles", "items", "collectibles" or "chains". */
extern const GwField gw_obstacle_fields[], gw_item_kind_fields[], gw_collectible_fields[], gw_chain_fields[];

/* A row for each check. */
const GwField *gw_severity_fields (void);
