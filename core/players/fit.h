/* Fitting players' pass rates to those of bots. */
#pragma once

#include "library/players.h"

enum {
  GW_FIT_FEWEST_LEVELS = 5,
  GW_FIT_FEWEST_FOR_A_POPULATION = 12,
  GW_FIT_FEWEST_ATTEMPTS = 5 /* for a level to count */
};

/* The pass rates of one level. */
typedef struct {
  double players;
  gint64 attempts;
  double bot, rungs[GW_N_POPULATION_RUNGS];
} GwFitLevel;

/* `levels` is of GwFitLevel. The result rests on no levels if they are too few. */
GwFit gw_fit_levels (const GArray *levels, GwSkill bot);

/* What a fit predicts and how well, or why it does not. */
char *gw_fit_phrase (const GwFit *fit);

/* Marks the levels that the library has, and puts them first, in its order; its other entries are to be skipped.
 * `entries` gets the GwEntry of each id. Returns how many there are. */
guint gw_players_match (GwPlayers *players, const GwShelf *shelf, GHashTable *entries);

/* Measures the levels of a library's one shelf that have players and are not to be skipped, and sets the players' fit.
 * They are left with the figures and predictions of the run's bot. */
gboolean gw_fit_players (GwLibrary *library, const GwRunOptions *options);
