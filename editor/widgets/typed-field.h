/* Makes an entry, a text view or a spin button one whose text is taken or visibly refused. Text counts at each key.
 * While it is refused, the value is the one from before the typing began, and the text stays, in red, until it is
 * mended or Escape takes it back. The field of a file leaves such text with the workspace; see typed-text.h. */
#pragma once

#include <gtk/gtk.h>

#include "editor/model/forms/values.h"

#define GW_TYPE_TYPED_FIELD (gw_typed_field_get_type ())
G_DECLARE_FINAL_TYPE (GwTypedField, gw_typed_field, GW, TYPED_FIELD, GObject)

/* An edit to a level must name its step. `editor` is NULL for a field that has not been placed. */
typedef gboolean (*GwTakeText) (gpointer data, GwEditor *editor, const char *text, GError **error);
typedef void (*GwTakeNumber) (gpointer data, GwEditor *editor, int number);

/* The control owns the result. The label `refusal` is shown with the reason for one; it may be NULL if all is taken. */
GwTypedField *gw_typed_field_new (GtkWidget *control, GtkWidget *refusal, GwTakeText take, gpointer data);
GwTypedField *gw_typed_number_new (GtkSpinButton *spin, GtkWidget *refusal, GwTakeNumber take, gpointer data);

/* For a field that is costly to change: its text counts on Enter, on leaving, and when the editor finishes typing. */
void gw_typed_field_set_patient (GwTypedField *self);

/* Says what the field edits in the file on show, before its value is shown. `cell` is as in GwTypedText. */
void gw_typed_field_place (GwTypedField *self, GwEditor *editor, GwScope scope, const char *pointer, int cell,
                           const char *label);

/* The control keeps what is being typed for as long as the place and the value stay the same. */
void gw_typed_field_show (GwTypedField *self, const char *value);
void gw_typed_number_show (GwTypedField *self, int value, int least, int most);

/* Gives up what has not been taken. */
void gw_typed_field_revert (GwTypedField *self);

gboolean gw_typed_field_is_refused (GwTypedField *self);

/* A hidden label for the reason of a refusal. */
GtkWidget *gw_refusal_label_new (void);
void gw_refusal_label_set (GtkWidget *label, const char *reason); /* NULL hides it */
