/* Finds values in JSON text where they stand, building no tree. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

const char *gw_peek_space (const char *text);

/* Moves past one value and the space after it. If the text is no JSON or too deep, it stops there and returns false. */
bool gw_peek_value (const char **text, int depth_left);

/* The rest take text that gw_peek_value has accepted. */

/* What follows an entry of a list or object: the next one, or the closing bracket. */
const char *gw_peek_next (const char *value);

/* The value of an object's key, or NULL. */
const char *gw_peek_member (const char *object, const char *key);

/* A string's value as UTF-8, for the caller to free. */
char *gw_peek_string (const char *string);

/* Of a value's text, without the space after it. */
size_t gw_peek_length (const char *value);

/* A value without the space outside its strings, for the caller to free. */
char *gw_peek_compact (const char *value);
