/* Shorthand for JsonBuilder. A key is NULL for the root or in an array. */
#pragma once

#include <json-glib/json-glib.h>

#include "base/cells.h"
#include "cli/command.h"

void gw_build_object (JsonBuilder *json, const char *key);
void gw_build_array (JsonBuilder *json, const char *key);

/* NULL gives null; bytes that are not UTF-8 become U+FFFD. */
void gw_build_string (JsonBuilder *json, const char *key, const char *text);
void gw_build_int (JsonBuilder *json, const char *key, gint64 number);
/* NAN gives null, and a whole number has no fraction. */
void gw_build_number (JsonBuilder *json, const char *key, double number);
void gw_build_boolean (JsonBuilder *json, const char *key, gboolean value);
void gw_build_null (JsonBuilder *json, const char *key);

void gw_build_strings (JsonBuilder *json, const char *key, const char *const *texts);
void gw_build_ints (JsonBuilder *json, const char *key, const int *numbers, int count);
void gw_build_band (JsonBuilder *json, const char *key, GwBand band);
void gw_build_cell (JsonBuilder *json, const char *key, int cell);
void gw_build_cells (JsonBuilder *json, const char *key, const GwCells *cells);
void gw_build_moves (JsonBuilder *json, const char *key, const GwMove *moves, int count);

void gw_build_write (JsonBuilder *json, GString *out);

/* A builder takes twenty times the memory of its text, so a list that grows with the library is written in parts.
 * Entries are added to a builder from gw_build_entries_new, and flushing moves them to `out`. `depth` is the number of
 * objects and arrays around the list. The rest of the result has an empty array under `key`, or is one if that is NULL,
 * and is written around them last. */
JsonBuilder *gw_build_entries_new (void);
void gw_build_entries_flush (JsonBuilder *entries, int depth, GString *out);
void gw_build_write_around (JsonBuilder *json, const char *key, GString *out);

/* As gw_output. */
int gw_build_output (JsonBuilder *json, const GwInvocation *invocation, int status);
