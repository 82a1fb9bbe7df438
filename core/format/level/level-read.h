/* The parts of reading a level, which gw_document_parse puts together. */
#pragma once

#include "format/keys/read.h"
#include "format/level/document.h"

/* Both return FALSE if the document must not be written. */
gboolean gw_read_level (GwReader *reader, GwDocument *document);
gboolean gw_read_board (GwReader *reader, GwDocument *document, GwJson *node);
