/* What lies over a cell of the table while it is edited: an entry, or a menu of choices. It is a child of an overlay.
 * When it closes it emits "closed" (int columns, int rows), which say where the key that closed it leads. */
#pragma once

#include "editor/model/table/columns.h"
#include "editor/widgets/panel.h"

#define GW_TYPE_CELL_EDITOR (gw_cell_editor_get_type ())
G_DECLARE_FINAL_TYPE (GwCellEditor, gw_cell_editor, GW, CELL_EDITOR, GtkBox)

/* `typed`, if not NULL, replaces the cell's text. Yes and no trade places at once. */
void gw_cell_editor_open (GwCellEditor *self, GwEditor *editor, const GwTableColumn *column, GwLevelFile *file,
                          GtkWidget *cell, const char *typed);

/* Takes what has been typed; if that is refused, a toast says why. */
void gw_cell_editor_finish (GwCellEditor *self);
