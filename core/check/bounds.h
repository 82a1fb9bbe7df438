/* The most that a game can bring in so many moves, with perfect play and every draw lucky. No game gets more. */
#pragma once

#include <glib.h>

#include "foresight/reach.h"

/* As a count or a number of moves, this and all above it mean "without limit". */
#define GW_ENDLESS ((gint64) 1 << 40)

typedef struct {
  const GwPlan *plan;
  const GwReach *reach;
  gint64 moves;
} GwSpan;

/* The moves that a budget of this amount allows. On a timed level the player never stops to think. */
gint64 gw_most_moves (const GwPlan *plan, int amount);

typedef struct {
  gint64 exists, hittable, without_blast;
  GwCells out_of_reach; /* where those that cannot be hit start */
  GwCells needs_blast;
} GwSupply;

/* Of the target of a `collect` or `clear` objective. */
GwSupply gw_supply_of_target (const GwSpan *span, const GwObjective *objective);

/* How many of a target can be collected, if rules wear all that they can work on. */
gint64 gw_most_collected (const GwSpan *span, int target);

/* Whether an obstacle of the drawn board needs more of its rules' triggers, such as keys, than can happen. */
gboolean gw_outlasts_rules (const GwSpan *span, GwThing thing);

/* Of any of these colors, given as a bit for each. */
GwSupply gw_supply_of_colors (const GwSpan *span, unsigned colors);

/* The things that enter a board that tilts. */
gint64 gw_most_tilted_in (const GwSpan *span);

typedef struct {
  GwCells placed, entries;
  GwCells deliverable; /* from which an item can get to an exit */
  GwCells in_the_way;  /* items that never leave, and so keep new ones from entering */
  GwCells ruled_entries;
  gint64 ruled;    /* all that rules bring */
  gint64 ready;    /* those and the placed ones, if they are deliverable */
  gint64 entering; /* by the level's `items` */
} GwItemSupply;

/* Of the item that a `transport` objective asks for. Items of all kinds enter at one pace, which they share. */
GwItemSupply gw_supply_of_items (const GwSpan *span, const GwObjective *objective);

/* The moves after which a countdown that can never be hit runs out, and where it starts; GW_ENDLESS if none does. */
gint64 gw_moves_until_countdown (const GwPlan *plan, const GwReach *reach, GwLayer *layer, GwCells *cells);

/* The highest count that a complete `collect`, `transport`, `combine` or `score` objective can reach, and whether it is
 * one. */
gboolean gw_objective_has_bound (const GwPlan *plan, const GwObjective *objective);
gint64 gw_most_toward (const GwSpan *span, const GwObjective *objective);
