/* One finding, as a row of a list, with buttons for its quick fixes. */
#pragma once

#include <gtk/gtk.h>

#include "editor/model/forms/quick-fixes.h"

#define GW_TYPE_PROBLEM_ROW (gw_problem_row_get_type ())
G_DECLARE_FINAL_TYPE (GwProblemRow, gw_problem_row, GW, PROBLEM_ROW, GtkListBoxRow)

/* Keeps a copy of the finding. `place` says where in which file it is, if the editor cannot show that, or is NULL. */
void gw_problem_row_set_finding (GwProblemRow *self, const GwFinding *finding, const char *place);
const GwFinding *gw_problem_row_get_finding (GwProblemRow *self);

/* Offers the finding's quick fixes, as they are for the file that has it. The row must be inside a panel. */
void gw_problem_row_offer_quick_fixes (GwProblemRow *self, GwEditor *editor, GwScope scope);
GwScope gw_problem_row_get_scope (GwProblemRow *self);

/* The style class that colors a severity. */
const char *gw_severity_css_class (GwSeverity severity);
