/* A library's own properties as the fields of a form, and what follows when their declarations are edited. */
#pragma once

#include "editor/model/forms/field.h"

/* A field for each, at "/properties/NAME". They end in an empty row, and point into the declarations. */
GwField *gw_property_fields_new (const GwProperties *declared);

/* These are GwDefaults, for the level and for the selected cell. */
GwJson *gw_defaults_for_properties (GwEditor *editor, const GwJson *entry);
GwJson *gw_defaults_for_cell_properties (GwEditor *editor, const GwJson *entry);

/* The cells that the selected cell's properties are set for: the selection, if it lies in one. */
GwCells gw_property_cells (GwEditor *editor);

/* A declaration to start from, with a free name. */
GwJson *gw_property_new_declaration (const GwProperties *declared);

/* After `pointer`, which may be NULL, has been edited in a library file's tree: a declaration loses the keys that its
 * new type lacks, and its default follows its choices. */
void gw_property_declarations_follow (GwJson *root, const GwSettings *before, const char *pointer);

/* Where that edit has renamed a property or one of its choices, the levels follow. Call it within the same step. */
void gw_property_levels_follow (GwWorkspace *workspace, const GwShelf *shelf, const GwSettings *after,
                                const char *pointer);
