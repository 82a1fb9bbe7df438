/* What a library makes of a finding: its own severities, its ignores, and drafts. */
#pragma once

#include "format/library/settings.h"

/* Takes each finding of `found` and adds it to `findings` or `ignored`, or drops it. id and ignored may be NULL, for
 * findings about no level. */
void gw_policy_apply (const GwSettings *settings, const char *id, gboolean draft, GPtrArray *found, GPtrArray *findings,
                      GPtrArray *ignored);
