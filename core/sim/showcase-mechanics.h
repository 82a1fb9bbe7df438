/* The mechanics that a level has, and those that a move shows. */
#pragma once

#include <glib.h>

#include "engine/game.h"

/* Each mechanic is one bit of one of these rows. */
typedef enum {
  GW_ROW_FEATURES,
  GW_ROW_OBJECTIVES,
  GW_ROW_SPAWN_RULES,

  /* By the kind of special. */
  GW_ROW_EARNED,
  GW_ROW_FIRED,
  GW_ROW_COMBINED, /* plus the lower of two kinds */

  /* By the kind in the catalog. */
  GW_ROW_PRESENT = GW_ROW_COMBINED + GW_N_SPECIAL_KINDS,
  GW_ROW_HIT,
  GW_ROW_BROKEN,
  GW_ROW_DROPPED,
  GW_ROW_SPREAD,
  GW_ROW_TICKED,
  GW_ROW_DELIVERED,
  GW_ROW_MERGED,
  GW_ROW_COLLECTED,
  GW_ROW_STAGE,                               /* plus the stage */
  GW_ROW_RULE = GW_ROW_STAGE + GW_MAX_STAGES, /* plus its place among the kind's */
  GW_N_ROWS = GW_ROW_RULE + GW_MAX_RULES
} GwMechanicRow;

/* The bits of GW_ROW_FEATURES. */
typedef enum {
  GW_SHOWS_MOVE, /* all that works just by being there */
  GW_SHOWS_WON,
  GW_SHOWS_LOST,
  GW_SHOWS_STUCK,
  GW_SHOWS_BLOWN,
  GW_SHOWS_SHUFFLE,
  GW_SHOWS_PORTAL,
  GW_SHOWS_HOLE,
  GW_SHOWS_DIAGONAL,
  GW_SHOWS_CONVEYOR,
  GW_SHOWS_SPAWN,
  GW_SHOWS_QUEUE,
  GW_SHOWS_OWN_DROPS,
  GW_SHOWS_SPAWNED_SPECIAL,
  GW_SHOWS_OWED_RAINBOW,
  GW_SHOWS_ITEM_ENTERING,
  GW_SHOWS_ITEM_LEAVING,
  GW_SHOWS_IDLE_MOVE,
  GW_SHOWS_TAPPED_GENERATOR,
  GW_SHOWS_TIMED_GENERATOR,
  GW_SHOWS_TIER_SKIP,
  GW_SHOWS_CRITICAL,
  GW_SHOWS_GRAVITY /* plus the direction */
} GwShownFeature;

typedef struct {
  guint64 rows[GW_N_ROWS];
} GwMechanicSet;

typedef struct {
  char *name; /* the same in every level that has it */
  int row, bit;
} GwNamedMechanic;

/* Of GwNamedMechanic. Several may share a bit. */
GArray *gw_mechanics_list (const GwPlan *plan);

/* Makes a legal move on `after`, a copy of `before`, and adds what that shows. */
void gw_mechanics_watch (const GwGame *before, GwGame *after, GwMove move, GwScript *script, GwMechanicSet *shown);
