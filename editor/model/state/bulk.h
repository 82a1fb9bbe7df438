/* One thing done to many levels, as one step of the library's history. What takes long goes on while the main loop is
 * idle, and can be stopped. The editor emits "bulk" (GwBulk) as it gets on, and last when it is finished. */
#pragma once

#include "editor/model/state/editor.h"

typedef enum {
  GW_BULK_DONE,
  GW_BULK_SAME, /* it was so already */
  GW_BULK_LOCKED,
  GW_BULK_UNREADABLE,
  GW_BULK_UNSUITED, /* the change does not apply to it */
  GW_BULK_FAULTY,   /* it has errors */
  GW_N_BULK_OUTCOMES
} GwBulkOutcome;

/* One of `edit`, `rewrite` and `act` is given. The first changes a copy of the level and the second gives a new text;
 * each returns FALSE or NULL if the change does not apply. `act` does something else, and may set `failure` to stop. */
typedef struct {
  gboolean (*edit) (GwLevel *level, const GwDocument *document, GwLevelFile *file, gpointer data);
  char *(*rewrite) (const GwDocument *document, gpointer data);
  GwBulkOutcome (*act) (GwLevelFile *file, gpointer data, GError **failure);
  char *(*phrase) (guint count); /* what was done; NULL: "3 levels changed" */
  gpointer data;
  GDestroyNotify free_data; /* or NULL */
  gboolean also_locked;
  gboolean keeps_games; /* so the levels keep their figures */
  const char *step;     /* see gw_workspace_begin_step. With a name, only what was left alone is told */
} GwBulkJob;

typedef struct {
  guint done, total;
  guint counts[GW_N_BULK_OUTCOMES];
  gboolean finished, undoable;
  gboolean stopped; /* set this to stop; edits are then taken back */
  GError *failure;
  char *report; /* once finished, for the designer; or NULL */
} GwBulk;

/* `files` is NULL for the chosen levels. */
void gw_bulk_start (GwEditor *editor, const GPtrArray *files, GwBulkJob job);

/* "Left alone: 2 locked, 1 with errors" after what was done, which it takes. */
char *gw_bulk_phrase (char *done, const guint counts[GW_N_BULK_OUTCOMES]);

/* Takes out of a list of levels to delete those that are locked, or have a variant that is. Returns how many. */
guint gw_bulk_spare_locked (GwWorkspace *workspace, GPtrArray *files);

/* Jobs for the usual edits. A rating takes away an exact aim that lies outside its band. */
GwBulkJob gw_job_rate (GwRating rating);
GwBulkJob gw_job_add_moves (int moves);
GwBulkJob gw_job_finish_drafts (void);

/* Gives levels the aims at their places in the sequence, where NAN is none. `step` is the job's. */
void gw_bulk_aim (GwEditor *editor, const double *rates, const char *step);

/* Sends levels to a game's folder, where `current` becomes the one to show. */
GwBulkJob gw_job_send (const char *game_folder, GwLevelFile *current);

/* Replaces one color, or one obstacle, by another wherever a level has it. They are named as in files. With
 * `swaps`, a level that has both colors gets each in the other's place. */
GwBulkJob gw_job_replace (const char *old, const char *now, gboolean swaps);
gboolean gw_can_replace (const GwCatalog *catalog, int old, int now); /* as targets */

/* Sets the entry of each target that a level has or asks for. */
void gw_level_find_targets (const GwLevel *level, gboolean found[GW_N_TARGETS]);

/* Gives a level an exact aim, and the rating whose band is nearest to that, unless its own holds it. */
void gw_level_aim_at (GwLevel *level, const GwSettings *settings, double pass_rate);
