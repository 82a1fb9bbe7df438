#include "editor/forms/default-choice.h"

#include <glib/gi18n.h>

#include "editor/widgets/controls.h"
#include "model/words.h"

/* In the list they follow "None". */
static char **
choices_of (const GwFormRow *row)
{
  return g_object_get_data (G_OBJECT (row->control), "choices");
}

/* The place in the list of what the file says, or -1 if that is none of the choices. */
static int
place_in_force (const GwFormRow *row)
{
  GwProperty property = { .type = GW_PROPERTY_CHOICE, .choices = choices_of (row) };
  int word = gw_field_find_word (&(GwField){ .words = (const char *const *) property.choices, .property = &property },
                                 row->value);
  return row->value == NULL ? 0 : word >= 0 ? word + 1 : -1;
}

static void
on_selected (GwFormRow *row)
{
  GwEditor *editor = gw_panel_get_editor (row->panel);
  guint place = gtk_drop_down_get_selected (GTK_DROP_DOWN (row->control));
  if (editor == NULL || row->showing || place > g_strv_length (choices_of (row)) || (int) place == place_in_force (row))
    return;
  g_autoptr (GError) error = NULL;
  gw_form_row_write (row, editor, place > 0 ? gw_json_new_string (choices_of (row)[place - 1]) : NULL, FALSE, &error);
  gw_refusal_label_set (row->refusal, error != NULL ? error->message : NULL);
}

GtkWidget *
gw_default_choice_new (GwFormRow *row)
{
  GtkStringList *titles = gtk_string_list_new ((const char *[]){ C_ ("choice", "None"), NULL });
  row->control = gtk_drop_down_new (G_LIST_MODEL (titles), NULL);
  g_object_set_data_full (G_OBJECT (row->control), "choices", g_new0 (char *, 1), (GDestroyNotify) g_strfreev);
  gw_choice_shorten (GTK_DROP_DOWN (row->control));
  g_signal_connect_swapped (row->control, "notify::selected", G_CALLBACK (on_selected), row);
  return row->control;
}

static GStrv
read_choices (const GwJson *list)
{
  g_autoptr (GStrvBuilder) choices = g_strv_builder_new ();
  for (guint i = 0; i < gw_json_length (list); i++)
    if (gw_json_child (list, i)->text != NULL)
      g_strv_builder_add (choices, gw_json_child (list, i)->text);
  return g_strv_builder_end (choices);
}

void
gw_default_choice_show (GwFormRow *row, const GwFieldValues *state)
{
  GtkDropDown *list = GTK_DROP_DOWN (row->control);
  GListModel *titles = gtk_drop_down_get_model (list);
  g_auto (GStrv) choices = read_choices (gw_json_member (state->entry, "choices"));
  row->showing = TRUE;
  if (!g_strv_equal ((const char *const *) choices, (const char *const *) choices_of (row))) {
    gtk_string_list_splice (GTK_STRING_LIST (titles), 1, g_list_model_get_n_items (titles) - 1,
                            (const char *const *) choices);
    g_object_set_data_full (G_OBJECT (list), "choices", g_steal_pointer (&choices), (GDestroyNotify) g_strfreev);
  }
  gw_field_show_choice (list, 1 + g_strv_length (choices_of (row)), place_in_force (row));
  row->showing = FALSE;
}
