#include "editor/inspector/property-form.h"

#include <glib/gi18n.h>

#include "editor/forms/form.h"
#include "editor/model/forms/property-fields.h"
#include "editor/widgets/controls.h"

struct _GwPropertyForm {
  GwPanel parent_instance;
  GwPropertyOwner owner;
  gboolean shared;
  GtkWidget *heading, *holder;
};

G_DEFINE_FINAL_TYPE (GwPropertyForm, gw_property_form, GW_TYPE_PANEL)

static const GwJson *
declarations_in (const GwSettings *settings, GwPropertyOwner owner)
{
  return settings != NULL ? gw_json_member (settings->root, gw_property_lists[owner]) : NULL;
}

static void
build (GwPropertyForm *self, GwSettings *settings)
{
  GwField *fields = gw_property_fields_new (&settings->properties[self->owner]);
  GtkWidget *form = self->owner == GW_OF_LEVELS ? gw_form_new (self->shared ? GW_SCOPE_CHOSEN : GW_SCOPE_LEVEL, fields,
                                                               gw_defaults_for_properties)
                                                : gw_form_new (GW_SCOPE_CELL, fields, gw_defaults_for_cell_properties);
  g_object_set_data_full (G_OBJECT (form), "fields", fields, g_free);
  g_object_set_data_full (G_OBJECT (form), "settings", gw_settings_ref (settings), (GDestroyNotify) gw_settings_unref);
  adw_bin_set_child (ADW_BIN (self->holder), form);
}

static void
gw_property_form_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwPropertyForm *self = GW_PROPERTY_FORM (panel);
  GwSettings *settings = gw_values_shelf (editor)->settings;
  GObject *form = G_OBJECT (adw_bin_get_child (ADW_BIN (self->holder)));
  const GwSettings *built = form != NULL ? g_object_get_data (form, "settings") : NULL;
  if (!gw_json_equal (declarations_in (built, self->owner), declarations_in (settings, self->owner)))
    build (self, settings);

  int cells = self->owner == GW_OF_CELLS && gw_values_can_edit (editor, GW_SCOPE_CELL)
                  ? gw_cells_count (gw_property_cells (editor))
                  : 0;
  g_autofree char *many = g_strdup_printf (
      ngettext ("Properties of the %d Selected Cell", "Properties of the %d Selected Cells", cells), cells);
  gtk_label_set_text (GTK_LABEL (self->heading), cells > 1 ? many : _ ("Properties"));
  gtk_widget_set_visible (self->heading, cells > 0);
}

static void
gw_property_form_class_init (GwPropertyFormClass *class)
{
  GW_PANEL_CLASS (class)->refresh = gw_property_form_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_LIBRARY | GW_CHANGE_LEVEL | GW_CHANGE_CURSOR;
}

static void
gw_property_form_init (GwPropertyForm *self)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  self->heading = gw_label_new ("", "group-title");
  self->holder = adw_bin_new ();
  gtk_box_append (GTK_BOX (column), self->heading);
  gtk_box_append (GTK_BOX (column), self->holder);
  adw_bin_set_child (ADW_BIN (self), column);
}

GtkWidget *
gw_property_form_new (GwPropertyOwner owner)
{
  GwPropertyForm *self = g_object_new (GW_TYPE_PROPERTY_FORM, NULL);
  self->owner = owner;
  return GTK_WIDGET (self);
}

GtkWidget *
gw_property_form_new_shared (void)
{
  GtkWidget *form = gw_property_form_new (GW_OF_LEVELS);
  GW_PROPERTY_FORM (form)->shared = TRUE;
  return form;
}
