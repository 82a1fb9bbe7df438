/* The little that is kept of each level when a library is too large to hold whole. */
#pragma once

#include <glib.h>

#include "keys/tables.h"

/* What a player has to be taught. Each obstacle is one too, named in GwSummary.obstacles. */
typedef enum {
  GW_MECHANIC_PORTALS,
  GW_MECHANIC_FENCES,
  GW_MECHANIC_GRAVITY,
  GW_MECHANIC_ITEMS,
  GW_MECHANIC_TIMER,
  GW_MECHANIC_CONVEYORS,
  GW_MECHANIC_OWN_SPECIAL, /* and the next ones: each special of the library's own that a level places or drops */
  GW_N_MECHANICS = GW_MECHANIC_OWN_SPECIAL + GW_MAX_OWN_SPECIALS
} GwMechanic;

typedef struct {
  guint64 obstacles; /* a bit for each kind */
  guint others;      /* a bit for each GwMechanic */
} GwMechanics;

typedef struct {
  char *name; /* or NULL */
  gboolean draft, locked;
  GwLevelVariant variant;
  GwRole role;
  GwRating expected;
  double expected_pass_rate;
  GwBudget budget;
  int width, height, n_colors;
  int n_objectives;
  GwObjective objectives[GW_MAX_OBJECTIVES];
  GwMechanics mechanics;
  guint64 fingerprint; /* see gw_level_fingerprint */
} GwSummary;

GwSummary *gw_summary_new (const GwLevel *level, const GwCatalog *catalog);
void gw_summary_free (GwSummary *summary);

int gw_mechanics_count (GwMechanics mechanics);

/* Their translated names, joined by commas. */
char *gw_mechanics_phrase (GwMechanics mechanics, const GwCatalog *catalog);
