#include "editor/panels/new-level.h"

#include <glib/gi18n.h>

#include "editor/compat.h"
#include "editor/panels/fields.h"

static gpointer
field (GtkBuilder *form, const char *name)
{
  return gtk_builder_get_object (form, name);
}

static void
on_response (GtkWidget *alert, const char *response, GwEditor *editor)
{
  if (!g_str_equal (response, "create"))
    return;
  GtkBuilder *form = g_object_get_data (G_OBJECT (alert), "form");
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (field (form, "name"))));
  GwLevelFile *file
      = gw_workspace_new_level (gw_editor_get_workspace (editor), gw_editor_get_file (editor),
                                *name != '\0' ? name
                                              : _("New level"), gtk_drop_down_get_selected (field (form, "shape")),
                                                   gtk_spin_button_get_value_as_int (field (form, "columns")),
                                                   gtk_spin_button_get_value_as_int (field (form, "rows")));
  gw_editor_show (editor, file);
}

void
gw_new_level_ask (GtkWindow *parent, GwEditor *editor)
{
  GtkBuilder *form = gtk_builder_new_from_resource (GW_UI ("panels/new-level"));
  gw_field_prepare_number (field (form, "columns"));
  gw_field_prepare_number (field (form, "rows"));

  GtkWidget *alert = gw_alert_new (_("New Level"), NULL);
  gw_alert_set_content (alert, field (form, "form"));
  gw_alert_add_response (alert, "cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT);
  gw_alert_add_response (alert, "create", _("C_reate"), ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full (G_OBJECT (alert), "form", form, g_object_unref);
  g_signal_connect_object (alert, "response", G_CALLBACK (on_response), editor, 0);
  gw_alert_present (alert, parent);
  gtk_widget_grab_focus (field (form, "name"));
}
