/* Writing an edit back into a file without losing what the reader could not hold.
 *
 * A writer turns a value into a tree that has every key in its canonical order, with null for what is absent. Given
 * that tree for the value as it was read and as it is now, this keeps from the file whatever the edit did not touch:
 * unknown keys, rejected values, stated defaults, the spelling of numbers and the order of unordered lists. */
#pragma once

#include "json/json.h"

/* `file` and `before` may be NULL. Returns NULL if nothing is to be written. */
GwJson *gw_preserve (const GwJson *file, const GwJson *before, const GwJson *now);

/* For writers: these add a member, which is null unless `present`, and return it. */
GwJson *gw_put_absent (GwJson *object, const char *key);
GwJson *gw_put_number (GwJson *object, const char *key, gboolean present, double number);
GwJson *gw_put_word (GwJson *object, const char *key, const char *const *words, int index); /* absent if negative */
GwJson *gw_put_text (GwJson *object, const char *key, const char *text);                    /* absent if NULL */
GwJson *gw_put_flag (GwJson *object, const char *key, gboolean flag, gboolean by_default);
GwJson *gw_put_words (GwJson *object, const char *key, const char *const *words, unsigned bits);

/* A list or object that is left out while it is empty. */
GwJson *gw_put_container (GwJson *object, const char *key, GwJsonType type);

/* The comments of a file have nowhere to go but its notes. */
void gw_put_comments (GwJson *root, const GwJson *file, const GString *comments);
