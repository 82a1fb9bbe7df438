/* Which columns the table shows. The choice is among the editor's preferences. */
#pragma once

#include <gtk/gtk.h>

#include "editor/model/table/columns.h"

#define GW_COLUMNS_PREFERENCE "table-columns"

gboolean gw_column_is_shown (const GwTableColumn *column, GSettings *preferences);

/* A popover with a check box for each. */
GtkWidget *gw_column_chooser_new (const GPtrArray *columns, GSettings *preferences);
