/* Counts what happened during a test, so that a property cannot pass because its case never came up. */
#pragma once

#include <glib.h>

void coverage_note (const char *what);
void coverage_note_kind (const char *group, const char *kind);

/* A word of the rules' vocabulary, by its key as for sample_rule_words. */
void coverage_note_word (const char *key, int word);

/* Each fails the test for whatever was never noted. The lists end in NULL. */
void coverage_require (const char *what, ...) G_GNUC_NULL_TERMINATED;
void coverage_require_kinds (const char *group, const char *const *kinds);
void coverage_require_words (const char *key);

void coverage_reset (void);
