/* What lists say about a level. Each result is the caller's to free, and empty if there is nothing to say. */
#pragma once

#include "editor/model/files/level-file.h"

char *gw_level_phrase_plan (GwLevelFile *file); /* "22 moves · easy" */
char *gw_level_phrase_rate (GwLevelFile *file);
char *gw_level_phrase_prediction (GwLevelFile *file, double predicted);
/* NULL unless calibrated */                        /* "46%", after an arrow if that is outside the rating's band */
char *gw_level_phrase_problems (GwLevelFile *file); /* "1 error, 2 warnings" */
char *gw_level_phrase_debuts (GwLevelFile *file);   /* "jelly, portals" */
char *gw_level_phrase_review (GwLevelFile *file);   /* "12 points too hard" */

/* All of it, in lines, for a tooltip or a screen reader. */
char *gw_level_describe (GwLevelFile *file);

/* What keeps it out of exports: its name as a variant, that it is a draft, or "". */
char *gw_level_phrase_tag (GwLevelFile *file);
