#include "editor/forms/form-row.h"

#include <glib/gi18n.h>

#include "editor/forms/default-choice.h"
#include "editor/forms/drops-editor.h"
#include "editor/forms/kind-choice.h"
#include "editor/forms/reveal.h"
#include "editor/model/files/usage.h"
#include "editor/widgets/controls.h"
#include "model/words.h"

static gboolean
is_typed (const GwField *field)
{
  return field->kind <= GW_FIELD_JSON;
}

static gboolean
names_a_kind (const GwField *field)
{
  return field->kind == GW_FIELD_OBSTACLE || field->kind == GW_FIELD_COLLECTIBLE;
}

static gboolean
needs_own_line (const GwField *field)
{
  return field->kind == GW_FIELD_QUEUE || (field->kind >= GW_FIELD_SET && field->words != gw_color_words)
         || (field->kind >= GW_FIELD_NOTES && is_typed (field));
}

/* Such a change cannot be refused, since the levels can only be mended after it. */
static void
warn_of_broken_levels (GwFormRow *row, GwEditor *editor, GwSettings *old)
{
  guint count = gw_usage_count_broken (gw_editor_get_workspace (editor), gw_values_shelf (editor), old);
  g_autofree char *text = g_strdup_printf (ngettext ("Used in %u level, which has errors because of this",
                                                     "Used in %u levels, which have errors because of this", count),
                                           count);
  gw_refusal_label_set (row->warning, count > 0 ? text : NULL);
}

gboolean
gw_form_row_write (GwFormRow *row, GwEditor *editor, GwJson *value, gboolean continues, GError **error)
{
  g_autoptr (GwSettings) old = gw_settings_ref (gw_values_shelf (editor)->settings);
  row->writing = TRUE;
  gboolean written = gw_field_write (row->field, row->source, editor, value, continues, error);
  row->writing = FALSE;
  if (row->warning != NULL)
    warn_of_broken_levels (row, editor, old);
  return written;
}

static void
show_choice (GwFormRow *row, gboolean another)
{
  row->showing = TRUE;
  gw_chosen_control_show (row, another);
  row->showing = FALSE;
}

void
gw_form_row_show_value (GwFormRow *row)
{
  if (is_typed (row->field))
    gw_typed_field_revert (row->typed);
  else
    show_choice (row, FALSE);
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
gw_form_row_show (GwFormRow *row, const GwFieldValues *state, gboolean another)
{
  const GwField *field = row->field;
  gtk_widget_set_visible (row->box, gw_field_applies (field, state));
  if (row->control == NULL)
    return;
  g_autofree char *pointer = g_strconcat (row->source->scope == GW_SCOPE_CELL ? "/cell"
                                          : state->shared                     ? GW_SHARED_CLAIM
                                                                              : row->source->base,
                                          field->key, NULL);
  if (another) {
    gw_drop_claims (row->control);
    gw_claim (row->control, pointer);
  }
  gboolean changed = remember (&row->value, gw_field_value (field, state));
  changed |= row->mixed != gw_field_is_mixed (field, state);
  row->mixed = gw_field_is_mixed (field, state);
  changed |= remember (&row->usual, row->mixed ? NULL : gw_field_default (field, state));
  if (row->mixed_mark != NULL)
    gtk_widget_set_visible (row->mixed_mark, row->mixed);
  changed |= row->usable != gw_field_usable_words (field, state);
  row->usable = gw_field_usable_words (field, state);
  if (row->reset != NULL)
    gtk_widget_set_visible (row->reset, row->value != NULL || row->mixed);
  if ((changed || another) && !row->writing)
    gw_refusal_label_set (row->warning, NULL);
  if (field->kind == GW_FIELD_DROPS)
    gw_drops_editor_place (GW_DROPS_EDITOR (row->control), gw_panel_get_editor (row->panel), pointer,
                           gw_form_row_cell (row));
  if (is_typed (field)) {
    gw_typed_control_show (row, pointer);
  } else if (names_a_kind (field)) {
    gw_kind_choice_show (row, state);
  } else if (field->kind == GW_FIELD_DECLARED_CHOICE) {
    gw_default_choice_show (row, state);
  } else if (changed || another || field->kind == GW_FIELD_SPECIAL_SET) {
    gw_refusal_label_set (row->refusal, NULL);
    show_choice (row, another && !row->writing);
  }
  gw_chosen_control_follow_look (row, state->level);
}

static void
on_reset (GwFormRow *row)
{
  gtk_widget_child_focus (row->box, GTK_DIR_TAB_FORWARD);
  gw_form_row_write (row, gw_panel_get_editor (row->panel), NULL, FALSE, NULL);
  gw_form_row_show_value (row);
}

static void
add_label (GwFormRow *row)
{
  const GwField *field = row->field;
  GtkWidget *label = gw_label_new (gw_field_title (field), field->kind == GW_FIELD_HEADING ? "group-title" : NULL);
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (row->line), label);
  if (row->source->scope == GW_SCOPE_CHOSEN && field->kind >= GW_FIELD_NOTES && field->kind != GW_FIELD_CHOICE) {
    row->mixed_mark = g_object_new (GTK_TYPE_LABEL, "label", _ ("Mixed"), "css-classes",
                                    (const char *[]){ "dim-label", NULL }, NULL);
    gtk_box_append (GTK_BOX (row->line), row->mixed_mark);
  }
  if (!(field->flags & GW_FIELD_OVERRIDES))
    return;
  g_autofree char *name = g_strdup_printf (_ ("Reset: %s"), gw_field_title (field));
  row->reset = gw_icon_button_new ("edit-undo-symbolic", name);
  g_signal_connect_swapped (row->reset, "clicked", G_CALLBACK (on_reset), row);
  gtk_box_append (GTK_BOX (row->line), row->reset);
}

GwFormRow *
gw_form_row_new (GwPanel *panel, const GwFieldSource *source, const GwField *field, const GwFormRow *before)
{
  GwFormRow *row = g_new (GwFormRow, 1);
  *row = (GwFormRow){ panel, source, field };
  if (before != NULL && field->flags & GW_FIELD_BESIDE) {
    row->box = before->box;
    row->line = before->line;
  } else {
    row->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
    row->line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_widget_add_css_class (row->line, "line");
    gw_widget_set_tooltip (row->box, gw_field_hint (field));
    gtk_box_append (GTK_BOX (row->box), row->line);
    add_label (row);
    gtk_widget_set_visible (row->line, field->kind != GW_FIELD_DROPS);
  }
  if (field->kind == GW_FIELD_HEADING)
    return row;

  row->refusal = gw_refusal_label_new ();
  GtkWidget *holder = is_typed (field)                          ? gw_typed_control_new (row)
                      : names_a_kind (field)                    ? gw_kind_choice_new (row)
                      : field->kind == GW_FIELD_DECLARED_CHOICE ? gw_default_choice_new (row)
                                                                : gw_chosen_control_new (row);
  row->holder = holder;
  gtk_widget_set_valign (holder, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (needs_own_line (field) ? row->box : row->line), holder);
  gw_field_set_label (row->control, gw_field_title (field));
  if (field->hint != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (row->control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    gw_field_hint (field), -1);

  gtk_box_append (GTK_BOX (row->box), row->refusal);
  if (source->scope == GW_SCOPE_LIBRARY && *source->base != '\0') {
    row->warning = gw_refusal_label_new ();
    gtk_box_append (GTK_BOX (row->box), row->warning);
  }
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
