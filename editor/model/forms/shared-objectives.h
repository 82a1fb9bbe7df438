/* The objectives of the chosen levels, and edits of them in all at once. Two objectives are alike if they differ only
 * in their counts. Levels of another library than that of the level on show are left out, since targets differ. */
#pragma once

#include "editor/model/state/bulk.h"

typedef struct {
  GwObjective objective; /* with the count of the first level that has it */
  guint n_levels;
  gboolean is_mixed; /* their counts differ */
} GwSharedObjective;

gboolean gw_objectives_are_alike (const GwObjective *one, const GwObjective *other);

/* Of GwSharedObjective, in the order of the levels. */
GArray *gw_shared_objectives_list (GwEditor *editor);

/* Of GwObjective: what some of the levels have things for, and not all of them ask for. */
GArray *gw_shared_objectives_offer (GwEditor *editor);

/* Gives it to the levels that lack it and have what it names. With a count of 0, each gets its usual count. */
GwBulkJob gw_job_add_objective (GwEditor *editor, const GwObjective *objective);

/* A level keeps its only objective. */
GwBulkJob gw_job_remove_objective (GwEditor *editor, const GwObjective *objective);

/* `count` is as for gw_amount_read. */
GwBulkJob gw_job_count_objective (GwEditor *editor, const GwObjective *objective, const char *count);
