#include "editor/panels/form-row.h"

#include <glib/gi18n.h>

#include "editor/panels/fields.h"
#include "editor/panels/reveal.h"

static gboolean
is_typed (const GwField *field)
{
  return field->kind <= GW_FIELD_JSON;
}

static gboolean
needs_own_line (const GwField *field)
{
  return field->kind == GW_FIELD_QUEUE || field->kind >= GW_FIELD_SET
         || (field->kind >= GW_FIELD_NOTES && is_typed (field));
}

void
gw_form_row_refuse (GwFormRow *row, const char *message)
{
  gtk_label_set_text (GTK_LABEL (row->refusal), message != NULL ? message : "");
  gtk_widget_set_visible (row->refusal, message != NULL);
}

gboolean
gw_form_row_write (GwFormRow *row, GwJson *value, gboolean continues, GError **error)
{
  GwEditor *editor = gw_panel_get_editor (row->panel);
  if (editor == NULL || row->showing || gw_panel_is_refreshing (row->panel)) {
    gw_json_free (value);
    return TRUE;
  }
  gw_form_row_refuse (row, NULL);
  row->writing = TRUE;
  gboolean written = gw_field_write (row->field, row->sheet, editor, value, continues, error);
  row->writing = FALSE;
  return written;
}

static void
show_control (GwFormRow *row, gboolean another)
{
  row->showing = TRUE;
  row->typed = FALSE;
  if (is_typed (row->field))
    gw_typed_control_show (row);
  else
    gw_chosen_control_show (row, another);
  row->showing = FALSE;
}

void
gw_form_row_show_value (GwFormRow *row)
{
  if (gw_panel_get_editor (row->panel) != NULL)
    show_control (row, FALSE);
}

static gboolean
remember (GwJson **kept, const GwJson *value)
{
  if (gw_json_equal (*kept, value))
    return FALSE;
  gw_json_free (*kept);
  *kept = value != NULL ? gw_json_copy (value) : NULL;
  return TRUE;
}

void
gw_form_row_show (GwFormRow *row, const GwSheetState *state, gboolean another)
{
  const GwField *field = row->field;
  gtk_widget_set_visible (row->box, gw_field_applies (field, state));
  if (row->control == NULL)
    return;
  if (another) {
    g_autofree char *pointer
        = g_strconcat (row->sheet->scope == GW_SCOPE_CELL ? "/cell" : row->sheet->base, field->key, NULL);
    gw_drop_claims (row->control);
    gw_claim (row->control, pointer);
  }
  gboolean changed = remember (&row->value, gw_field_value (field, state));
  changed |= remember (&row->usual, gw_field_default (field, state));
  if (row->reset != NULL)
    gtk_widget_set_visible (row->reset, row->value != NULL);
  /* Text that is being typed stays as it is spelled. */
  if ((changed || another) && !(row->writing && is_typed (field))) {
    gw_form_row_refuse (row, NULL);
    show_control (row, another && !row->writing);
  }
}

static void
on_reset (GwFormRow *row)
{
  gtk_widget_child_focus (row->box, GTK_DIR_TAB_FORWARD);
  gw_form_row_write (row, NULL, FALSE, NULL);
  gw_form_row_show_value (row);
}

static void
add_label (GwFormRow *row)
{
  const GwField *field = row->field;
  GtkWidget *label = gw_label_new (_ (field->label), field->kind == GW_FIELD_HEADING ? "group-title" : NULL);
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (row->line), label);
  if (!(field->flags & GW_FIELD_OVERRIDES))
    return;
  g_autofree char *name = g_strdup_printf (_ ("Reset: %s"), _ (field->label));
  row->reset = gw_icon_button_new ("edit-undo-symbolic", name);
  g_signal_connect_swapped (row->reset, "clicked", G_CALLBACK (on_reset), row);
  gtk_box_append (GTK_BOX (row->line), row->reset);
}

GwFormRow *
gw_form_row_new (GwPanel *panel, const GwSheet *sheet, const GwField *field, const GwFormRow *before)
{
  GwFormRow *row = g_new (GwFormRow, 1);
  *row = (GwFormRow){ panel, sheet, field };
  if (before != NULL && field->flags & GW_FIELD_BESIDE) {
    row->box = before->box;
    row->line = before->line;
  } else {
    row->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
    row->line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_widget_add_css_class (row->line, "line");
    gw_widget_set_tooltip (row->box, field->hint != NULL ? _ (field->hint) : NULL);
    gtk_box_append (GTK_BOX (row->box), row->line);
    add_label (row);
    gtk_widget_set_visible (row->line, field->kind != GW_FIELD_DROPS);
  }
  if (field->kind == GW_FIELD_HEADING)
    return row;

  GtkWidget *holder = is_typed (field) ? gw_typed_control_new (row) : gw_chosen_control_new (row);
  gtk_widget_set_valign (holder, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (needs_own_line (field) ? row->box : row->line), holder);
  gw_field_set_label (row->control, _ (field->label));
  if (field->hint != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (row->control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _ (field->hint),
                                    -1);

  row->refusal = gw_label_new ("", "error");
  gtk_widget_add_css_class (row->refusal, "caption");
  gtk_widget_set_visible (row->refusal, FALSE);
  gtk_box_append (GTK_BOX (row->box), row->refusal);
  return row;
}

void
gw_form_row_free (gpointer data)
{
  GwFormRow *row = data;
  gw_json_free (row->value);
  gw_json_free (row->usual);
  g_free (row);
}
