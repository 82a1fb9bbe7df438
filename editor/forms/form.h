/* A table of fields as a column of controls. It is built when it first comes on screen. */
#pragma once

#include "editor/model/forms/field-tables.h"
#include "editor/widgets/panel.h"

#define GW_TYPE_FORM (gw_form_get_type ())
G_DECLARE_FINAL_TYPE (GwForm, gw_form, GW, FORM, GwPanel)

/* For the top of the file, until it is moved. `defaults` may be NULL. */
GtkWidget *gw_form_new (GwScope scope, const GwField *fields, GwDefaults defaults);

/* Moves it to an entry, and takes the seed; see GwFieldSource. */
void gw_form_move (GwForm *self, const char *base, GwJson *seed);

/* The same for a seed that belongs `depth` steps above the entry, and holds it. */
void gw_form_move_within (GwForm *self, const char *base, GwJson *seed, int depth);

/* Lets an expander or a page claim all the keys of a table; see reveal.h. */
void gw_claim_fields (gpointer widget, const GwField *fields);

/* A scrolling page of a window of settings. The introduction may be NULL. */
GtkWidget *gw_settings_page_new (const char *introduction, GtkWidget *content);
