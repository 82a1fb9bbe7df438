/* Proposals that bring many levels to their aims, worked out in the background and applied as one step. */
#pragma once

#include "editor/model/state/bulk.h"
#include "sim/aim.h"
#include "sim/tune.h"

/* What to aim at: one of the first two, or the last plus a rating. */
typedef enum {
  GW_FIT_OWN_AIMS,
  GW_FIT_SUGGESTED_CURVE,
  GW_FIT_RATING
} GwFitCurve;

typedef enum {
  GW_FIT_WAITING,
  GW_FIT_ON_AIM, /* as it is */
  GW_FIT_PROPOSED,
  GW_FIT_NEAREST,  /* its proposal does not reach the aim */
  GW_FIT_HOPELESS, /* from here on there is nothing to apply */
  GW_FIT_LOCKED,
  GW_FIT_FAULTY,
  GW_FIT_NO_AIM,
  GW_FIT_NO_BUDGET
} GwFitState;

typedef struct {
  GwLevelFile *file;
  GwAim aim;
  GwFitState state;
  gboolean wanted; /* for the caller to change, if it has something to apply */

  /* Once it is no longer waiting. */
  GwBudget budget;
  double pass_rate;           /* as it stands, or NAN */
  const GwProposal *proposal; /* or NULL */
  char *change;               /* what that changes besides the budget, or NULL */
} GwFittedLevel;

typedef struct GwFitting GwFitting;

/* Called for each level as its answer comes, and last with NULL. */
typedef void (*GwFitted) (gpointer data, GwFittedLevel *level);

/* `files` are in the library's order. */
GwFitting *gw_fitting_start (GwEditor *editor, const GPtrArray *files, int curve, gboolean keeps_budgets,
                             GwFitted fitted, gpointer data);

/* The answers that are in stay. The last call follows. */
void gw_fitting_stop (GwFitting *fitting);
gboolean gw_fitting_is_running (const GwFitting *fitting);

void gw_fitting_free (GwFitting *fitting);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwFitting, gw_fitting_free)

guint gw_fitting_count (const GwFitting *fitting);
GwFittedLevel *gw_fitting_get (const GwFitting *fitting, guint index);

/* Whether applying would change the level, if only in its aim. */
gboolean gw_fitting_would_change (const GwFitting *fitting, const GwFittedLevel *level);

/* Gives the wanted levels their aims and proposals, but for those that have changed meanwhile. It takes the fitting,
 * which must not be running. */
void gw_fitting_apply (GwFitting *fitting);
