/* One field of a form: its label, its control, and why its last value was refused. */
#pragma once

#include "editor/forms/form.h"
#include "editor/widgets/typed-field.h"

typedef struct {
  GwPanel *panel;
  const GwFieldSource *source;
  const GwField *field;
  GtkWidget *box, *line, *holder, *control, *reset, *refusal, *warning;
  GwJson *value, *usual; /* the file's and the default; each may be NULL */
  GtkWidget *mixed_mark; /* beside a control that cannot say so itself */
  gboolean mixed;        /* see gw_field_is_mixed */
  gboolean showing;      /* the control is being set, and not by the user */
  gboolean writing;      /* the file is being set from the control */
  unsigned usable;       /* a bit for each word that can be switched on */
  GwTypedField *typed;   /* NULL if the field is chosen */
} GwFormRow;

/* `before` is the row above, or NULL. The row's box has no parent yet, unless the field stands beside that one. */
GwFormRow *gw_form_row_new (GwPanel *panel, const GwFieldSource *source, const GwField *field, const GwFormRow *before);
void gw_form_row_free (gpointer data);

/* Leaves the control alone while the value is the same, unless this is `another` entry than before. */
void gw_form_row_show (GwFormRow *row, const GwFieldValues *state, gboolean another);

/* For the controls. Writing takes the value. */
gboolean gw_form_row_write (GwFormRow *row, GwEditor *editor, GwJson *value, gboolean continues, GError **error);
void gw_form_row_show_value (GwFormRow *row);
int gw_form_row_cell (const GwFormRow *row); /* as in GwTypedText */

/* Each kind of control sets row->control and returns the widget that holds it. */
GtkWidget *gw_typed_control_new (GwFormRow *row);
void gw_typed_control_show (GwFormRow *row, const char *pointer);
GtkWidget *gw_chosen_control_new (GwFormRow *row);
void gw_chosen_control_show (GwFormRow *row, gboolean another);

/* A library's own words may be of any length, and are whole in the list. */
void gw_choice_shorten (GtkDropDown *choice);

/* In a row of check boxes, those for colors and specials follow the library's look and the level's set of specials;
 * with no level, the library's. Those that cannot be used are left out. */
void gw_chosen_control_follow_look (GwFormRow *row, const GwLevel *level);
