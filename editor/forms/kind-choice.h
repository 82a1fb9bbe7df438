/* The control of a field that names what an obstacle becomes or yields: a list of just those that it can. */
#pragma once

#include "editor/forms/form-row.h"

GtkWidget *gw_kind_choice_new (GwFormRow *row);
void gw_kind_choice_show (GwFormRow *row, const GwFieldValues *state);
