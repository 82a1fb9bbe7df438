/* The tokens of a row, a queue or a list of moves, as they stand in a file. */
#pragma once

#include "format/values/reader.h"

/* Finds the next token of a row or queue from *offset on, and returns its length in bytes: 0 at the end. */
gsize gw_next_token (const char *text, gsize *offset);

/* Words and help for a token that gw_token_parse refused; the caller gives the finding its place. */
GwFinding *gw_report_token (GwReader *reader, const GwJson *node, GwLayer layer, const char *token);
