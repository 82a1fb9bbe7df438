/* The "shard" record in the JSON of a partial run: all that `merge` needs to go on as if one run had done the work.
 * Only the version that wrote a record reads it, so its inside may change. */
#pragma once

#include "report/findings.h"

/* Adds the record to an open object, if the call is a shard. */
void gw_build_shard (JsonBuilder *json, const GwCall *call, const GwLibrary *library, const GwSelection *selection);

typedef struct {
  const GwCommand *command;
  GwLibrary *library; /* simulated and cross-checked */
  GwSelection selection;
} GwMerged;

/* Reads the levels again and gives them the shards' results; the call takes on the run's seed. On failure it has
 * told the user why. */
gboolean gw_merge_shards (GwCall *call, const char *const *files, GwMerged *merged);
void gw_merged_clear (GwMerged *merged);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwMerged, gw_merged_clear)
