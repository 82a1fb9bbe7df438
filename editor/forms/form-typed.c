/* The controls of fields that are typed. An empty one stands for the default, which it shows in gray. */
#include <glib/gi18n.h>

#include "editor/forms/form-row.h"
#include "editor/forms/picker.h"
#include "editor/model/forms/numbers.h"
#include "editor/widgets/controls.h"

static gboolean
has_picker (const GwField *field)
{
  return field->kind >= GW_FIELD_TOKEN && field->kind <= GW_FIELD_ART;
}

static void
show_preview (GwFormRow *row)
{
  GwEditor *editor = gw_panel_get_editor (row->panel);
  if (editor == NULL)
    return;
  const char *text = gtk_editable_get_text (GTK_EDITABLE (row->control));
  g_autoptr (GdkPaintable) picture = gw_picker_preview (row->field, text, editor);
  gtk_entry_set_icon_from_paintable (GTK_ENTRY (row->control), GTK_ENTRY_ICON_PRIMARY, picture);
}

static gboolean
take_text (gpointer data, GwEditor *editor, const char *text, GError **error)
{
  GwFormRow *row = data;
  GwJson *value = NULL;
  return gw_field_parse (row->field, text, &value, error) && gw_form_row_write (row, editor, value, TRUE, error);
}

static void
step (GwFormRow *row, int direction)
{
  const GwField *field = row->field;
  const char *text = gtk_editable_get_text (GTK_EDITABLE (row->control));
  g_autofree char *usual = gw_field_format (field, row->usual);
  double number = MAX (field->least, 0);
  if (gw_number_parse (*text != '\0' ? text : usual, field->kind == GW_FIELD_WHOLE && *text != '-', &number))
    number += direction * (field->step > 0 ? field->step : 1);
  g_autofree char *next = gw_number_format (CLAMP (number, field->least, field->most));
  gtk_editable_set_text (GTK_EDITABLE (row->control), next);
  gtk_editable_set_position (GTK_EDITABLE (row->control), -1);
}

static gboolean
on_key (GwFormRow *row, guint key)
{
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;
  step (row, key == GDK_KEY_Up ? 1 : -1);
  return GDK_EVENT_STOP;
}

static GtkWidget *
text_view_new (GwFormRow *row)
{
  row->control = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, "monospace",
                               row->field->kind == GW_FIELD_JSON, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (row->control));
  gtk_text_buffer_set_enable_undo (buffer, FALSE);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", row->control, "min-content-height", 76, "overflow",
                       GTK_OVERFLOW_HIDDEN, NULL);
}

static int
width_of (const GwField *field)
{
  if (gw_field_is_number (field))
    return field->most > GW_MAX_COUNT ? 10 : 6;
  return field->kind >= GW_FIELD_TOKEN && field->kind <= GW_FIELD_SPECIAL ? 5 : 12;
}

static GtkWidget *
entry_new (GwFormRow *row)
{
  const GwField *field = row->field;
  gboolean wide
      = field->kind == GW_FIELD_QUEUE || (row->source->scope == GW_SCOPE_LIBRARY && !gw_field_is_number (field));
  int width = MAX (width_of (field), row->source->scope == GW_SCOPE_CHOSEN ? (int) g_utf8_strlen (_ ("Mixed"), -1) : 0);
  row->control
      = g_object_new (GTK_TYPE_ENTRY, "enable-undo", FALSE, "width-chars", width, "max-width-chars", wide ? 28 : width,
                      "hexpand", field->kind == GW_FIELD_QUEUE, "xalign", gw_field_is_number (field) ? 1.0 : 0.0, NULL);
  if (has_picker (field))
    g_signal_connect_swapped (row->control, "notify::text", G_CALLBACK (show_preview), row);
  if (gw_field_is_number (field)) {
    GtkEventController *keys = gtk_event_controller_key_new ();
    gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), row);
    gtk_widget_add_controller (row->control, keys);
  }

  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  if (field->kind == GW_FIELD_PERCENT) {
    gtk_box_set_spacing (GTK_BOX (box), 4);
    gtk_box_append (GTK_BOX (box), row->control);
    gtk_box_append (GTK_BOX (box), gw_label_new ("%", "dim-label"));
  } else {
    gtk_widget_add_css_class (box, "linked");
    gtk_box_append (GTK_BOX (box), row->control);
  }
  if (has_picker (field))
    gtk_box_append (GTK_BOX (box), gw_picker_new (field, GTK_ENTRY (row->control)));
  return box;
}

GtkWidget *
gw_typed_control_new (GwFormRow *row)
{
  GtkWidget *holder = row->field->kind >= GW_FIELD_NOTES ? text_view_new (row) : entry_new (row);
  row->typed = gw_typed_field_new (row->control, row->refusal, take_text, row);
  /* Each change to a library, or to many levels, has them all read again. */
  if (row->source->scope == GW_SCOPE_LIBRARY || row->source->scope == GW_SCOPE_CHOSEN
      || row->field->flags & GW_FIELD_ON_ENTER)
    gw_typed_field_set_patient (row->typed);
  return holder;
}

/* The selected cell, or that of a spawner. */
int
gw_form_row_cell (const GwFormRow *row)
{
  const GwFieldSource *source = row->source;
  GwEditor *editor = gw_panel_get_editor (row->panel);
  int cell = source->scope == GW_SCOPE_CELL ? gw_editor_get_cursor (editor) : GW_NO_CELL;
  const GwJson *name = gw_json_member (source->seed, "cell");
  if (name != NULL)
    gw_cell_parse (name->text, &cell);
  return cell;
}

void
gw_typed_control_show (GwFormRow *row, const char *pointer)
{
  GwEditor *editor = gw_panel_get_editor (row->panel);
  g_autofree char *text = gw_field_format (row->field, row->value),
                  *usual = row->mixed ? g_strdup (_ ("Mixed")) : gw_field_format (row->field, row->usual);
  if (GTK_IS_ENTRY (row->control) && g_strcmp0 (gtk_entry_get_placeholder_text (GTK_ENTRY (row->control)), usual) != 0)
    gtk_entry_set_placeholder_text (GTK_ENTRY (row->control), usual);
  gw_typed_field_place (row->typed, editor, row->source->scope, pointer, gw_form_row_cell (row),
                        gw_field_title (row->field));
  gw_typed_field_show (row->typed, text);
}
