/* Findings speak of a file's keys and words. In the editor they should speak of its controls. */
#pragma once

#include "finding/finding.h"

/* A finding's message or help, with labels for keys and titles for words: “expected” becomes “Rating”. A finding about
 * the text of the file stays as it is. */
char *gw_problem_in_editor_words (const GwFinding *finding, const char *text);
