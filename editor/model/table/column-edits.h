/* Editing levels through the cells of the table. */
#pragma once

#include "editor/model/table/columns.h"

/* Sets a level's cell to what was typed, or to one of the choices, as one step of the library's history. "" takes the
 * value away. If the level is one of several that are chosen, all of them get it. */
gboolean gw_column_edit (const GwColumn *column, GwEditor *editor, GwLevelFile *file, const char *text, GError **error);

/* For GwColumn.write: each gives the level's new text, or NULL with the reason. */
char *gw_column_write_name (const GwColumn *column, const GwDocument *document, const char *text, GError **error);
char *gw_column_write_budget (const GwColumn *column, const GwDocument *document, const char *text, GError **error);
char *gw_column_write_counts (const GwColumn *column, const GwDocument *document, const char *text, GError **error);
char *gw_column_write_choice (const GwColumn *column, const GwDocument *document, const char *text, GError **error);
char *gw_column_write_property (const GwColumn *column, const GwDocument *document, const char *text, GError **error);
