#include "editor/widgets/typed-field.h"

#include "editor/model/files/typed-text.h"
#include "editor/model/forms/numbers.h"
#include "editor/widgets/controls.h"

struct _GwTypedField {
  GObject parent_instance;
  GtkWidget *control, *refusal_label;
  GwTakeText take_text;
  GwTakeNumber take_number;
  gpointer data;
  int least, most;
  gboolean patient;

  GwEditor *editor;   /* weak; NULL until it is placed */
  GwTypedText *typed; /* its place, and the text that has not been taken */
  char *value;        /* as last shown */
  gboolean moved;     /* since then */

  /* A run of typing, from its first key until it is finished or refused. */
  char *value_before; /* NULL between runs */
  guint revision;     /* of the level after its last key */

  gboolean busy, stepping;
};

G_DEFINE_FINAL_TYPE (GwTypedField, gw_typed_field, G_TYPE_OBJECT)

GtkWidget *
gw_refusal_label_new (void)
{
  GtkWidget *label = gw_label_new ("", "error");
  gtk_widget_add_css_class (label, "caption");
  gtk_widget_set_visible (label, FALSE);
  /* It wraps, and does not widen its panel. */
  gtk_label_set_max_width_chars (GTK_LABEL (label), 1);
  return label;
}

void
gw_refusal_label_set (GtkWidget *label, const char *reason)
{
  if (label == NULL)
    return;
  gtk_label_set_text (GTK_LABEL (label), reason != NULL ? reason : "");
  gtk_widget_set_visible (label, reason != NULL);
}

/* Both have the property "text". */
static GObject *
text_holder (GwTypedField *self)
{
  return GTK_IS_TEXT_VIEW (self->control) ? G_OBJECT (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->control)))
                                          : G_OBJECT (self->control);
}

static char *
get_text (GwTypedField *self)
{
  char *text = NULL;
  g_object_get (text_holder (self), "text", &text, NULL);
  return text;
}

static GwWorkspace *
workspace_of (GwTypedField *self)
{
  return self->editor != NULL ? gw_editor_get_workspace (self->editor) : NULL;
}

static void
set_untaken (GwTypedField *self, const char *text, const char *refusal)
{
  g_free (self->typed->text);
  g_free (self->typed->refusal);
  self->typed->text = g_strdup (text);
  self->typed->refusal = g_strdup (refusal);
  gw_widget_set_style (self->control, "error", refusal != NULL);
}

static void
keep_untaken (GwTypedField *self, const char *text, const char *refusal)
{
  set_untaken (self, text, refusal);
  if (self->editor != NULL)
    gw_typed_text_keep (workspace_of (self), self->typed);
}

/* What the workspace keeps for this place, or else the value. */
static void
display (GwTypedField *self)
{
  const GwTypedText *kept = self->editor != NULL ? gw_typed_text_find (workspace_of (self), self->typed) : NULL;
  set_untaken (self, kept != NULL ? kept->text : NULL, kept != NULL ? kept->refusal : NULL);
  gw_refusal_label_set (self->refusal_label, self->typed->refusal);
  g_clear_pointer (&self->value_before, g_free);
  const char *text = kept != NULL ? kept->text : self->value;
  g_autofree char *shown = get_text (self);
  self->busy = TRUE;
  if (!g_str_equal (shown, text))
    g_object_set (text_holder (self), "text", text, NULL);
  self->busy = FALSE;
}

static gboolean
hand_in (GwTypedField *self, const char *text, GError **error)
{
  double number = 0;
  if (self->take_text != NULL)
    return self->take_text (self->data, self->editor, text, error);
  if (!gw_number_read (text, TRUE, self->least, self->most, &number, error))
    return FALSE;
  gw_typed_number_show (self, (int) number, self->least, self->most);
  self->take_number (self->data, self->editor, (int) number);
  return TRUE;
}

static void
take (GwTypedField *self)
{
  GwLevelFile *file = self->typed->file;
  gboolean continues
      = self->value_before != NULL && (file == NULL || self->revision == gw_level_file_get_revision (file));
  g_autofree char *before = g_strdup (continues ? self->value_before : self->value), *text = get_text (self);
  g_autoptr (GError) error = NULL;
  g_clear_pointer (&self->value_before, g_free);
  if (file != NULL && !continues && !self->stepping)
    gw_level_file_end_step (file);

  self->busy = TRUE;
  gboolean taken = hand_in (self, text, &error);
  /* On the way to "2500", "250" was taken. */
  if (!taken && continues && file != NULL)
    gw_level_file_take_back (file);
  else if (!taken && continues && self->editor == NULL)
    hand_in (self, before, NULL);
  self->busy = FALSE;

  if (taken && !self->stepping)
    self->value_before = g_steal_pointer (&before);
  self->revision = file != NULL ? gw_level_file_get_revision (file) : 0;
  keep_untaken (self, taken ? NULL : text, taken ? NULL : error->message);
}

/* Half-typed text is often wrong, so in a file's field the reason waits until the typing is finished. */
static void
on_typed (GwTypedField *self)
{
  if (self->busy)
    return;
  g_autofree char *text = get_text (self);
  if (self->patient)
    keep_untaken (self, g_str_equal (text, self->value) ? NULL : text, NULL);
  else
    take (self);
  if (self->editor == NULL || (self->refusal_label != NULL && gtk_widget_get_visible (self->refusal_label)))
    gw_refusal_label_set (self->refusal_label, self->typed->refusal);
}

static gboolean
is_in_file_on_show (GwTypedField *self)
{
  return self->editor != NULL
         && (self->typed->file != NULL
                 ? self->typed->file == gw_editor_get_file (self->editor) && gw_editor_get_level (self->editor) != NULL
                 : self->typed->shelf == gw_values_shelf (self->editor));
}

static void
finish (GwTypedField *self, gboolean retry)
{
  if (self->typed->text != NULL && (retry || self->typed->refusal == NULL) && is_in_file_on_show (self)) {
    take (self);
    if (self->patient && self->typed->text == NULL)
      display (self);
  }
  g_clear_pointer (&self->value_before, g_free);
  if (self->typed->refusal != NULL)
    gw_refusal_label_set (self->refusal_label, self->typed->refusal);
}

/* The text stays as it is spelled, since the typing may go on. */
static void
on_finish_typing (GwTypedField *self)
{
  if (!self->busy)
    finish (self, gtk_widget_get_mapped (self->control));
}

static void
on_done (GwTypedField *self, gboolean retry)
{
  if (self->busy || !gtk_widget_get_mapped (self->control))
    return;
  gboolean was_typed = self->value_before != NULL;
  finish (self, retry);
  if (was_typed && self->typed->text == NULL)
    display (self);
}

static void
on_enter (GwTypedField *self)
{
  on_done (self, TRUE);
}

static void
on_leave (GwTypedField *self)
{
  on_done (self, FALSE);
}

static gboolean
on_key (GwTypedField *self, guint key)
{
  if (key != GDK_KEY_Escape || self->typed->text == NULL)
    return GDK_EVENT_PROPAGATE;
  gw_typed_field_revert (self);
  return GDK_EVENT_STOP;
}

/* Undo, or the answer to a question, may have dropped the text, and the removal of an entry may have moved it here. */
static void
on_editor_changed (GwTypedField *self)
{
  const GwTypedText *kept = gw_typed_text_find (workspace_of (self), self->typed);
  if (self->busy || (kept == NULL) == (self->typed->text == NULL))
    return;
  display (self);
  /* It came with the label of its former field. */
  if (kept != NULL)
    gw_typed_text_keep (workspace_of (self), self->typed);
}

void
gw_typed_field_revert (GwTypedField *self)
{
  keep_untaken (self, NULL, NULL);
  display (self);
}

gboolean
gw_typed_field_is_refused (GwTypedField *self)
{
  return self->typed->refusal != NULL;
}

void
gw_typed_field_set_patient (GwTypedField *self)
{
  self->patient = TRUE;
}

void
gw_typed_field_place (GwTypedField *self, GwEditor *editor, GwScope scope, const char *pointer, int cell,
                      const char *label)
{
  GwTypedText place = { gw_values_shelf (editor), scope != GW_SCOPE_LIBRARY ? gw_editor_get_file (editor) : NULL,
                        (char *) pointer, cell, (char *) label };
  if (self->editor == NULL) {
    g_set_weak_pointer (&self->editor, editor);
    g_signal_connect_object (editor, "finish-typing", G_CALLBACK (on_finish_typing), self, G_CONNECT_SWAPPED);
    g_signal_connect_object (editor, "changed", G_CALLBACK (on_editor_changed), self, G_CONNECT_SWAPPED);
  } else if (self->busy || gw_typed_text_same_field (self->typed, &place)) {
    return;
  }
  gw_typed_text_free (self->typed);
  self->typed = gw_typed_text_copy (&place);
  self->moved = TRUE;
}

void
gw_typed_field_show (GwTypedField *self, const char *value)
{
  gboolean changed = !g_str_equal (self->value, value), moved = self->moved;
  g_free (self->value);
  self->value = g_strdup (value);
  self->moved = FALSE;
  if (self->busy || !(changed || moved))
    return;
  /* Another edit of the value overrules the text. A level that was only read again from disk does not. */
  if (!moved && (self->typed->file == NULL || gw_level_file_is_modified (self->typed->file)))
    keep_untaken (self, NULL, NULL);
  display (self);
}

void
gw_typed_number_show (GwTypedField *self, int value, int least, int most)
{
  gboolean was_busy = self->busy;
  self->least = least;
  self->most = most;
  self->busy = TRUE;
  gtk_spin_button_set_range (GTK_SPIN_BUTTON (self->control), MIN (least, value), MAX (most, value));
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->control), value);
  self->busy = was_busy;
  g_autofree char *text = gw_number_format (value);
  gw_typed_field_show (self, text);
}

static void
gw_typed_field_finalize (GObject *object)
{
  GwTypedField *self = GW_TYPED_FIELD (object);
  g_clear_weak_pointer (&self->editor);
  gw_typed_text_free (self->typed);
  g_free (self->value);
  g_free (self->value_before);
  G_OBJECT_CLASS (gw_typed_field_parent_class)->finalize (object);
}

static void
gw_typed_field_class_init (GwTypedFieldClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gw_typed_field_finalize;
}

static void
gw_typed_field_init (GwTypedField *self)
{
  self->typed = g_new0 (GwTypedText, 1);
  self->value = g_strdup ("");
}

GwTypedField *
gw_typed_field_new (GtkWidget *control, GtkWidget *refusal, GwTakeText take_text, gpointer data)
{
  GwTypedField *self = g_object_new (GW_TYPE_TYPED_FIELD, NULL);
  self->control = control;
  self->refusal_label = refusal;
  self->take_text = take_text;
  self->data = data;
  g_object_set_data_full (G_OBJECT (control), "typed-field", self, g_object_unref);

  g_signal_connect_swapped (text_holder (self), "changed", G_CALLBACK (on_typed), self);
  if (GTK_IS_EDITABLE (control))
    g_signal_connect_swapped (GTK_IS_ENTRY (control) ? GTK_EDITABLE (control)
                                                     : gtk_editable_get_delegate (GTK_EDITABLE (control)),
                              "activate", G_CALLBACK (on_enter), self);
  GtkEventController *focus = gtk_event_controller_focus_new (), *keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (control, focus);
  gtk_widget_add_controller (control, keys);
  return self;
}

/* A spin button would put its own reading in place of the text. Here it neither reads nor writes, and only steps. */
static int
read_nothing (GtkSpinButton *spin, double *value)
{
  *value = gtk_spin_button_get_value (spin);
  return TRUE;
}

static gboolean
write_nothing (GtkSpinButton *spin)
{
  return TRUE;
}

static void
on_stepped (GwTypedField *self, GtkAdjustment *adjustment)
{
  if (self->busy)
    return;
  g_autofree char *text = gw_number_format (gtk_adjustment_get_value (adjustment));
  self->stepping = TRUE;
  gtk_editable_set_text (GTK_EDITABLE (self->control), text);
  self->stepping = FALSE;
}

GwTypedField *
gw_typed_number_new (GtkSpinButton *spin, GtkWidget *refusal, GwTakeNumber take_number, gpointer data)
{
  GwTypedField *self = gw_typed_field_new (GTK_WIDGET (spin), refusal, NULL, data);
  GtkAdjustment *adjustment = gtk_spin_button_get_adjustment (spin);
  self->take_number = take_number;
  gw_field_ignore_wheel (spin);
  g_signal_connect (spin, "input", G_CALLBACK (read_nothing), NULL);
  g_signal_connect (spin, "output", G_CALLBACK (write_nothing), NULL);
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  gw_typed_number_show (self, gtk_spin_button_get_value_as_int (spin), (int) gtk_adjustment_get_lower (adjustment),
                        (int) gtk_adjustment_get_upper (adjustment));
  return self;
}
