/* What simulating a level produced, as one string and back, so that it can travel between machines unchanged. */
#pragma once

#include "library/library.h"

char *gw_pack_results (const GwEntry *entry);

/* Gives an entry that was only read its figures and the findings that followed. FALSE if the text is damaged. */
gboolean gw_unpack_results (GwEntry *entry, const char *text);
