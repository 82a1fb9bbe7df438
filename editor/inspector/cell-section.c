#include "editor/inspector/cell-section.h"

#include <glib/gi18n.h>

#include "editor/canvas/thing-form.h"
#include "editor/forms/form.h"
#include "editor/inspector/property-form.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/widgets/controls.h"

struct _GwCellSection {
  GwPanel parent_instance;
  GtkWidget *contents, *things[GW_N_CELL_SLOTS], *rule, *form, *properties;
};

G_DEFINE_FINAL_TYPE (GwCellSection, gw_cell_section, GW_TYPE_PANEL)

static void
gw_cell_section_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwCellSection *self = GW_CELL_SECTION (panel);
  gboolean selected = gw_values_can_edit (editor, GW_SCOPE_CELL);
  g_autofree char *contents
      = selected ? gw_phrase_cell_contents (gw_editor_get_level (editor), gw_editor_get_catalog (editor),
                                            gw_editor_get_cursor (editor))
                 : g_strdup (_ ("Right-click a cell, or move to it with the arrow keys."));
  gtk_label_set_text (GTK_LABEL (self->contents), contents);
  gw_widget_set_style (self->contents, "heading", selected);
  gw_widget_set_style (self->contents, "dim-label", !selected);
  gboolean any = FALSE, declares = selected && gw_values_shelf (editor)->settings->properties[GW_OF_CELLS].count > 0;
  for (int i = 0; i < GW_N_CELL_SLOTS; i++) {
    gtk_widget_set_visible (self->things[i], gw_slot_has_traits (editor, gw_cell_slots[i]));
    any |= gtk_widget_get_visible (self->things[i]);
  }
  gtk_widget_set_visible (self->rule, any || declares);
  gtk_widget_set_visible (self->form, selected);
  gtk_widget_set_visible (self->properties, declares);
}

static void
gw_cell_section_class_init (GwCellSectionClass *class)
{
  GW_PANEL_CLASS (class)->refresh = gw_cell_section_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT | GW_CHANGE_CURSOR;
}

static void
gw_cell_section_init (GwCellSection *self)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  self->contents = gw_label_new ("", NULL);
  self->form = gw_form_new (GW_SCOPE_CELL, gw_fields (GW_FIELDS_CELL), NULL);
  gtk_box_append (GTK_BOX (column), self->contents);
  for (int i = 0; i < GW_N_CELL_SLOTS; i++) {
    self->things[i] = gw_thing_form_new (gw_cell_slots[i]);
    gtk_box_append (GTK_BOX (column), self->things[i]);
  }
  self->properties = gw_property_form_new (GW_OF_CELLS);
  gtk_box_append (GTK_BOX (column), self->properties);
  self->rule = gtk_separator_new (GTK_ORIENTATION_HORIZONTAL);
  gtk_box_append (GTK_BOX (column), self->rule);
  gtk_box_append (GTK_BOX (column), self->form);
  adw_bin_set_child (ADW_BIN (self), column);
}
