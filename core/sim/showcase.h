/* A few games that between them show every mechanic of some levels at work, for another engine to be tested with. */
#pragma once

#include <glib.h>

#include "engine/game.h"

enum {
  GW_SHOWCASE_GAMES = 48 /* that are usually tried on a level */
};

typedef struct {
  guint level; /* as it was given */
  GwPlaythrough *playthrough;
  GPtrArray *mechanics; /* the names of all that it shows, such as "obstacle/ice/broken" */
} GwShownGame;

typedef struct GwShowcase GwShowcase;

GwShowcase *gw_showcase_new (void);
void gw_showcase_free (GwShowcase *showcase);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwShowcase, gw_showcase_free)

/* Notes the mechanics of a playable level, and tries up to so many games for those that no game shows yet. */
void gw_showcase_add (GwShowcase *showcase, guint level, const GwPlan *plan, int games);

/* Of GwShownGame, without those that the others make needless. The showcase keeps them. */
const GPtrArray *gw_showcase_choose (GwShowcase *showcase);

/* The names of the mechanics that a game shows, or of those that none does, sorted. Only the array is to be freed. */
GPtrArray *gw_showcase_list (const GwShowcase *showcase, gboolean shown);

/* The first level that has a mechanic. */
guint gw_showcase_level_of (const GwShowcase *showcase, const char *name);
