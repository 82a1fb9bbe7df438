/* Editing levels through the cells of the table. */
#pragma once

#include "editor/model/table/columns.h"

/* Sets a level's cell to what was typed, or to the choice that begins so, as one step of the library's history. ""
 * takes the value away. If the level is one of several that are chosen, all of them get it. */
gboolean gw_column_edit (const GwTableColumn *column, GwEditor *editor, GwLevelFile *file, const char *text,
                         GError **error);

/* For GwTableColumn.write: each gives the level's new text, or NULL with the reason. */
char *gw_column_write_name (const GwTableColumn *column, const GwDocument *document, const char *text, GError **error);
char *gw_column_write_budget (const GwTableColumn *column, const GwDocument *document, const char *text,
                              GError **error);
char *gw_column_write_counts (const GwTableColumn *column, const GwDocument *document, const char *text,
                              GError **error);
char *gw_column_write_choice (const GwTableColumn *column, const GwDocument *document, const char *text,
                              GError **error);
char *gw_column_write_property (const GwTableColumn *column, const GwDocument *document, const char *text,
                                GError **error);
