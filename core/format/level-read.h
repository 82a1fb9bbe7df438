/* The parts of reading a level, which gw_document_parse puts together. */
#pragma once

#include "format/document.h"
#include "format/reader.h"

/* Both return FALSE if the document must not be written. */
gboolean gw_read_level (GwReader *reader, GwDocument *document);
gboolean gw_read_board (GwReader *reader, GwDocument *document, GwJson *node);

/* Portals, fences, spawners, exits and items. Cells are tested against the board only if `board_known`. */
void gw_read_fittings (GwReader *reader, GwJson *root, GwLevel *level, gboolean board_known);

void gw_read_tutorial (GwReader *reader, GwJson *list, GwLevel *level);

/* Returns whether it is an object, and no weight in it was refused. */
gboolean gw_read_drops (GwReader *reader, GwJson *node, GwDrops *drops);

/* Finds the next token of a row or queue from *offset on, and returns its length in bytes: 0 at the end. */
gsize gw_next_token (const char *text, gsize *offset);

/* Words and help for a token that gw_token_parse refused; the caller gives the finding its place. */
GwFinding *gw_report_token (GwReader *reader, const GwJson *node, GwLayer layer, const char *token);
