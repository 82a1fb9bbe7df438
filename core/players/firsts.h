/* Each player's first attempt at each level, whatever the order of the rows, in 16 bytes a pair. */
#pragma once

#include "library/players.h"

typedef struct GwFirsts GwFirsts;

GwFirsts *gw_firsts_new (void);
GwFirsts *gw_firsts_copy (const GwFirsts *firsts);
void gw_firsts_free (GwFirsts *firsts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwFirsts, gw_firsts_free)

/* Keeps the level's first_attempts and first_wins up to date. Of attempts at one time, or with NAN, the first given
 * counts, and FALSE is returned for the others. */
gboolean gw_firsts_add (GwFirsts *firsts, GwPlayerFigures *level, const char *player, double time, gboolean won);
