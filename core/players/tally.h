/* Adds up players' attempts, level by level. */
#pragma once

#include "library/lookup.h"
#include "library/players.h"

typedef struct GwAttemptTally GwAttemptTally;

/* The sums behind one level's means. */
typedef struct {
  GwPlayerFigures *figures;
  double moves_left, wins_with_moves_left;
  double losses_with_missing[GW_MAX_OBJECTIVES];
  GTree *quits_by_move; /* or NULL */
  gint64 quits_with_move;
} GwSums;

/* Levels get the ids that `lookup`, which may be NULL, has for them. */
GwAttemptTally *gw_tally_new (const GwLookup *lookup);
GwAttemptTally *gw_tally_copy (const GwAttemptTally *tally);
void gw_tally_free (GwAttemptTally *tally);

/* The sums of the level that the file calls so, which are added if there are none. */
GwSums *gw_tally_level (GwAttemptTally *tally, const char *name);
gboolean gw_tally_knows (const GwAttemptTally *tally, const char *name);
guint gw_tally_count_names (const GwAttemptTally *tally);

/* Takes the first attempts back to those of the tally that it was copied from. */
void gw_tally_forget_firsts (GwAttemptTally *tally, const GwAttemptTally *earlier);

/* Either may be GW_UNSET. */
void gw_count_add (gint64 *total, gint64 count);

/* `moves_left` is the mean of the wins, or NAN. */
void gw_sums_add_attempts (GwSums *sums, gint64 attempts, gint64 wins, double moves_left);
void gw_sums_add_missing (GwSums *sums, int objective, double missing, gint64 losses);
void gw_sums_add_quits (GwSums *sums, int moves, gint64 quits);

/* Gives up the figures, in natural order. */
GwPlayers *gw_tally_finish (GwAttemptTally *tally);

/* The length of a name without the ".0" that one empty cell makes some programs write after a column's numbers. */
gsize gw_name_length (const char *name);
