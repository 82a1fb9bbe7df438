/* The control of a property's default, which is one of the choices that are declared beside it. */
#pragma once

#include "editor/forms/form-row.h"

GtkWidget *gw_default_choice_new (GwFormRow *row);
void gw_default_choice_show (GwFormRow *row, const GwFieldValues *state);
