/* The controls of fields that are typed. An empty one stands for the default, which it shows in gray. */
#include <glib/gi18n.h>

#include "editor/model/numbers.h"
#include "editor/panels/fields.h"
#include "editor/panels/form-row.h"
#include "editor/panels/picker.h"

static gboolean
has_picker (const GwField *field)
{
  return field->kind >= GW_FIELD_TOKEN && field->kind <= GW_FIELD_ART;
}

static char *
get_text (GwFormRow *row)
{
  char *text = NULL;
  if (GTK_IS_TEXT_VIEW (row->control))
    g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (row->control)), "text", &text, NULL);
  else
    text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (row->control)));
  return text;
}

static void
show_preview (GwFormRow *row)
{
  GwEditor *editor = gw_panel_get_editor (row->panel);
  if (editor == NULL || !has_picker (row->field))
    return;
  g_autofree char *text = get_text (row);
  g_autoptr (GdkPaintable) picture = gw_picker_preview (row->field, text, editor);
  gtk_entry_set_icon_from_paintable (GTK_ENTRY (row->control), GTK_ENTRY_ICON_PRIMARY, picture);
}

static gboolean
take_text (GwFormRow *row, GError **error)
{
  g_autofree char *text = get_text (row);
  GwJson *value = NULL;
  row->typed = !gw_field_parse (row->field, text, &value, error) || !gw_form_row_write (row, value, TRUE, error);
  gw_widget_set_style (row->control, "error", row->typed);
  return !row->typed;
}

/* A library's field waits for Enter, since each change has every level read again. */
static void
on_typed (GwFormRow *row)
{
  show_preview (row);
  if (row->showing)
    return;
  row->typed = TRUE;
  /* Replacing several lines empties them first, which must not drop the value if what comes is refused. */
  gboolean emptied = GTK_IS_TEXT_VIEW (row->control)
                     && gtk_text_buffer_get_char_count (gtk_text_view_get_buffer (GTK_TEXT_VIEW (row->control))) == 0;
  if (row->sheet->scope != GW_SCOPE_LIBRARY && !(row->field->flags & GW_FIELD_ON_ENTER) && !emptied)
    take_text (row, NULL);
}

/* Refused text stays in its field, under the reason, until it is mended or Escape takes it back. */
static void
on_finished (GwFormRow *row)
{
  g_autoptr (GError) error = NULL;
  if (gw_panel_get_editor (row->panel) == NULL || gw_panel_is_refreshing (row->panel))
    return;
  if (row->typed && !take_text (row, &error))
    gw_form_row_refuse (row, error->message);
  else
    gw_form_row_show_value (row);
}

static void
step (GwFormRow *row, int direction)
{
  const GwField *field = row->field;
  g_autofree char *text = get_text (row), *usual = gw_field_format (field, row->usual);
  double number = field->least;
  if (gw_number_parse (*text != '\0' ? text : usual, FALSE, &number))
    number += direction * (field->step > 0 ? field->step : 1);
  g_autofree char *next = gw_number_format (CLAMP (number, field->least, field->most));
  gtk_editable_set_text (GTK_EDITABLE (row->control), next);
  gtk_editable_set_position (GTK_EDITABLE (row->control), -1);
}

static gboolean
on_key (GwFormRow *row, guint key)
{
  if (key == GDK_KEY_Escape && row->typed) {
    gw_form_row_refuse (row, NULL);
    gw_form_row_show_value (row);
    return GDK_EVENT_STOP;
  }
  if (!gw_field_is_number (row->field) || (key != GDK_KEY_Up && key != GDK_KEY_Down))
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
  g_signal_connect_swapped (buffer, "changed", G_CALLBACK (on_typed), row);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", row->control, "min-content-height", 76, "overflow",
                       GTK_OVERFLOW_HIDDEN, NULL);
}

static int
width_of (const GwField *field)
{
  if (gw_field_is_number (field))
    return field->most > GW_MAX_COUNT ? 10 : 6;
  return field->kind == GW_FIELD_TOKEN || field->kind == GW_FIELD_SPECIAL ? 3 : 12;
}

static GtkWidget *
entry_new (GwFormRow *row)
{
  const GwField *field = row->field;
  gboolean wide
      = field->kind == GW_FIELD_QUEUE || (row->sheet->scope == GW_SCOPE_LIBRARY && !gw_field_is_number (field));
  row->control = g_object_new (GTK_TYPE_ENTRY, "enable-undo", FALSE, "width-chars", width_of (field), "max-width-chars",
                               wide ? 28 : width_of (field), "hexpand", field->kind == GW_FIELD_QUEUE, "xalign",
                               gw_field_is_number (field) ? 1.0 : 0.0, NULL);
  g_signal_connect_swapped (row->control, "notify::text", G_CALLBACK (on_typed), row);
  g_signal_connect_swapped (row->control, "activate", G_CALLBACK (on_finished), row);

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
  GtkEventController *focus = gtk_event_controller_focus_new (), *keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_finished), row);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), row);
  gtk_widget_add_controller (row->control, focus);
  gtk_widget_add_controller (row->control, keys);
  return holder;
}

void
gw_typed_control_show (GwFormRow *row)
{
  g_autofree char *text = gw_field_format (row->field, row->value), *shown = get_text (row);
  g_autofree char *usual = gw_field_format (row->field, row->usual);
  gw_widget_set_style (row->control, "error", FALSE);
  if (GTK_IS_ENTRY (row->control)) {
    gtk_entry_set_placeholder_text (GTK_ENTRY (row->control), usual);
    gw_field_show_text (row->control, text);
  } else if (!g_str_equal (text, shown)) {
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (row->control)), text, -1);
  }
}
