/* The parts of reading a level, which gw_document_parse puts together. */
#pragma once

#include "format/keys/read.h"
#include "format/level/document.h"

/* Both return FALSE if the document must not be written. */
gboolean gw_read_level (GwReader *reader, GwDocument *document);
gboolean gw_read_board (GwReader *reader, GwDocument *document, GwJson *node);

/* Reports the cells, if there are any. `message` has a %s for their names. With a layer, and not GW_N_LAYERS, the
 * finding points at their tokens. */
void gw_report_conflict (GwReader *reader, GwDocument *document, const GwJson *node, GwLayer layer,
                         const GwCells *cells, const char *message, const char *help);

/* This comes after the level has its set, which says whether a special can carry a mark. `rows` may be NULL. */
void gw_check_marks (GwReader *reader, GwDocument *document, const GwJson *rows);
