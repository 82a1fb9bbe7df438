/* The "shard" record in the JSON of a partial run: all that `merge` needs to go on as if one run had done the work.
 * Only the version that wrote a record reads it, so its inside may change. */
#pragma once

#include "formats/findings/findings.h"

/* Adds the record to an open object, if the invocation is a shard. */
void gw_build_shard (JsonBuilder *json, const GwInvocation *invocation, const GwLibrary *library,
                     const GwCodeFilter *filter);

typedef struct {
  gboolean from_simulate; /* or else from `check` */
  GwLibrary *library;     /* simulated and cross-checked */
  GwCodeFilter filter;
} GwMerged;

/* Reads the levels again and gives them the shards' results; the invocation takes on the run's seed. On failure it has
 * told the user why. */
gboolean gw_merge_shards (GwInvocation *invocation, const char *const *files, GwMerged *merged);
void gw_merged_clear (GwMerged *merged);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwMerged, gw_merged_clear)
