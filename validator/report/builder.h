/* Shorthand for JsonBuilder, and JSON text that is the same everywhere. A key is NULL for the root or in an array. */
#pragma once

#include <json-glib/json-glib.h>

#include "base/cells.h"
#include "command.h"

void gw_build_object (JsonBuilder *json, const char *key);
void gw_build_array (JsonBuilder *json, const char *key);

/* NULL gives null; bytes that are not UTF-8 become U+FFFD. */
void gw_build_string (JsonBuilder *json, const char *key, const char *text);
void gw_build_int (JsonBuilder *json, const char *key, gint64 number);
/* NAN gives null. */
void gw_build_number (JsonBuilder *json, const char *key, double number);
void gw_build_boolean (JsonBuilder *json, const char *key, gboolean value);
void gw_build_null (JsonBuilder *json, const char *key);

void gw_build_strings (JsonBuilder *json, const char *key, const char *const *texts);
void gw_build_ints (JsonBuilder *json, const char *key, const int *numbers, int count);
void gw_build_band (JsonBuilder *json, const char *key, GwBand band);
void gw_build_cell (JsonBuilder *json, const char *key, int cell);
void gw_build_cells (JsonBuilder *json, const char *key, const GwCells *cells);

void gw_build_write (JsonBuilder *json, GString *out);

/* As gw_output. */
int gw_build_output (JsonBuilder *json, const GwCall *call, int status);
