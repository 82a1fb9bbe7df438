/* What `play` does with replay files and proofs. Whatever fails has already told the user why; an int is an exit
 * status.
 */
#pragma once

#include "cli/command.h"
#include "format/replay/replay.h"

/* The path of the replay's level among those under the invocation's folder, or NULL. */
char *gw_replays_find_level (const GwInvocation *invocation, const GwReplay *replay);

/* Whether the replay is of this level and these rules. */
gboolean gw_replays_suit (const GwReplay *replay, const GwPlan *plan);

int gw_replays_verify (const GwInvocation *invocation, const GwReplay *replay, const GwAnalysis *analysis,
                       gboolean takes_spawns, gboolean as_json);
int gw_replays_save (const char *path, const GwPlan *plan, const GwPlaythrough *playthrough);
int gw_replays_save_proof (const char *level_path, const GwAnalysis *analysis, const GwPlaythrough *playthrough);
