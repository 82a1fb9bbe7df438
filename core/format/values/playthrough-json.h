/* A playthrough in JSON: a level's `proof`, and the parts that a replay shares with it. */
#pragma once

#include "format/values/reader.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPlaythrough, gw_playthrough_free)

/* NULL if the node is absent or has been reported. */
GwPlaythrough *gw_read_proof (GwReader *reader, GwJson *node);

/* For gw_preserve; `proof` may be NULL. */
GwJson *gw_put_proof (GwJson *root, const GwPlaythrough *proof);

/* A playthrough with no moves yet, from the keys `seed`, `draw_seed` and `timed_out`. */
GwPlaythrough *gw_read_playthrough_head (GwReader *reader, GwJson *object);
void gw_put_seeds (GwJson *object, GwSeeds seeds);

/* Adds the move that a stretch of a string names, or reports it and returns FALSE. */
gboolean gw_read_played_move (GwReader *reader, GwJson *string, gsize offset, gsize length, GwPlaythrough *playthrough);
