/* The values that a level and its cells give to the library's properties; see format/library/properties.h. */
#pragma once

#include "format/level/document.h"

/* An object, which is empty if the cell has no values. */
GwJson *gw_level_cell_properties (const GwLevel *level, int cell);

/* Takes the value; NULL removes it. */
void gw_level_set_cell_property (GwLevel *level, int cell, const char *name, GwJson *value);

/* The cells that have a value of their own for a property, or with NULL for any. */
GwCells gw_level_cells_with_property (const GwLevel *level, const char *name);

/* The document's text with one property of the level changed. It takes the value; NULL removes it. */
char *gw_document_write_property (const GwDocument *document, const char *name, GwJson *value);

/* What a game gets: the level's `properties`, or NULL, with every default and in one spelling; and a copy of a level
 * whose cells have theirs likewise. Values that the library does not declare stay as they are. */
GwJson *gw_document_ship_properties (const GwDocument *document);
GwLevel *gw_level_ship_cell_properties (const GwLevel *level, const GwSettings *settings);

/* Holds the values against what the library declares. */
void gw_check_properties (const GwDocument *document, GPtrArray *findings);
