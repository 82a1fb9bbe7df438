/* The pictures of a play-test page: for each level, those of every token that its games can show. The page looks them
 * up in data/web/play-test/looks.js. */
#pragma once

#include "engine/plan.h"
#include "json/json.h"

typedef struct GwPageArt GwPageArt;

GwPageArt *gw_page_art_new (void);

/* `folder` is the library's, for a studio's own art. */
void gw_page_art_add (GwPageArt *art, const GwPlan *plan, const char *folder);

/* Frees it, and returns its JSON text. */
char *gw_page_art_finish (GwPageArt *art);
