/* One field of a form: its label, its control, and why its last value was refused. */
#pragma once

#include "editor/panels/form.h"

typedef struct {
  GwPanel *panel;
  const GwSheet *sheet;
  const GwField *field;
  GtkWidget *box, *line, *control, *reset, *refusal;
  GwJson *value, *usual; /* the file's and the default; each may be NULL */
  gboolean showing;      /* the control is being set, and not by the user */
  gboolean writing;      /* the file is being set from the control */
  gboolean typed;        /* the control holds text that the file has not taken */
} GwFormRow;

/* `before` is the row above, or NULL. The row's box has no parent yet, unless the field stands beside that one. */
GwFormRow *gw_form_row_new (GwPanel *panel, const GwSheet *sheet, const GwField *field, const GwFormRow *before);
void gw_form_row_free (gpointer data);

/* Leaves the control alone while the value is the same, unless this is `another` entry than before. */
void gw_form_row_show (GwFormRow *row, const GwSheetState *state, gboolean another);

/* For the controls. Writing takes the value. With NULL, refusing takes the message away. */
gboolean gw_form_row_write (GwFormRow *row, GwJson *value, gboolean continues, GError **error);
void gw_form_row_refuse (GwFormRow *row, const char *message);
void gw_form_row_show_value (GwFormRow *row);

/* Each kind of control sets row->control and returns the widget that holds it. */
GtkWidget *gw_typed_control_new (GwFormRow *row);
void gw_typed_control_show (GwFormRow *row);
GtkWidget *gw_chosen_control_new (GwFormRow *row);
void gw_chosen_control_show (GwFormRow *row, gboolean another);
