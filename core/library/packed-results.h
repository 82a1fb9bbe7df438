/* What simulating a level produced, as one string and back, so that it can be stored or travel between machines
 * unchanged. Unpacking gives NULL or FALSE if the text is damaged. */
#pragma once

#include "library/library.h"

char *gw_pack_figures (GwFigures *figures);
GwFigures *gw_unpack_figures (const char *text);

/* Only those of the group `simulation`. */
char *gw_pack_findings (const GPtrArray *findings);
GPtrArray *gw_unpack_findings (const char *text);

/* An entry's figures with the findings that followed, for an entry that was only read. */
char *gw_pack_results (const GwEntry *entry);
gboolean gw_unpack_results (GwEntry *entry, const char *text);

/* All of the options on which figures depend. */
char *gw_pack_batch (const GwBatchOptions *options);
