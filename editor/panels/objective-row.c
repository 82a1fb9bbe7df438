#include "editor/panels/objective-row.h"

#include <glib/gi18n.h>

#include "editor/board/art.h"
#include "editor/model/objectives.h"
#include "editor/model/phrases.h"
#include "editor/panels/fields.h"

struct _GwObjectiveRow {
  GwPanel parent_instance;
  GtkImage *icon;
  GtkDropDown *type, *target;
  GtkSpinButton *count;
  GtkWidget *remove;
  int index;
  int first_target; /* of those in the list */
};

G_DEFINE_FINAL_TYPE (GwObjectiveRow, gw_objective_row, GW_TYPE_PANEL)

/* A list cannot show that nothing is chosen, so a value that could not be read gets an entry of its own at the end. */
static void
show_choice (GtkDropDown *choices, guint n_choices, int chosen)
{
  GtkStringList *list = GTK_STRING_LIST (gtk_drop_down_get_model (choices));
  gboolean has_unknown = g_list_model_get_n_items (G_LIST_MODEL (list)) > n_choices;
  if (chosen < 0 && !has_unknown)
    gtk_string_list_append (list, _("Unknown"));
  gtk_drop_down_set_selected (choices, chosen >= 0 ? (guint) chosen : n_choices);
  if (chosen >= 0 && has_unknown)
    gtk_string_list_remove (list, n_choices);
}

static void
show_targets (GwObjectiveRow *self, const GwCatalog *catalog, const GwObjective *objective, gboolean other_catalog)
{
  int first = gw_objective_first_target (objective->type);
  int end = GW_TARGET_OBSTACLE + catalog->n_kinds;
  gtk_widget_set_visible (GTK_WIDGET (self->target), first != GW_NO_TARGET);
  if (first != GW_NO_TARGET && (first != self->first_target || other_catalog)) {
    g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
    for (int target = first; target < end; target++)
      gtk_string_list_take (names, gw_phrase_target_title (catalog, target));
    gtk_drop_down_set_model (self->target, G_LIST_MODEL (names));
  }
  self->first_target = first;
  if (first != GW_NO_TARGET)
    show_choice (self->target, end - first, objective->target - first);
}

static void
gw_objective_row_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwObjectiveRow *self = GW_OBJECTIVE_ROW (panel);
  const GwLevel *level = gw_editor_get_level (editor);
  if (level == NULL || self->index >= level->n_objectives)
    return;
  const GwObjective *objective = &level->objectives[self->index];
  const GwCatalog *catalog = gw_editor_get_catalog (editor);

  g_autoptr (GdkPaintable) icon = gw_art_paintable (gw_sprites_for_objective (catalog, objective),
                                                    gw_panel_get_folder (panel), gtk_image_get_pixel_size (self->icon));
  gtk_image_set_from_paintable (self->icon, icon);
  show_choice (self->type, GW_SCORE + 1, objective->type);
  show_targets (self, catalog, objective, (changes & (GW_CHANGE_LIBRARY | GW_CHANGE_LEVEL)) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->count), objective->type != GW_CLEAR && objective->type != GW_NO_OBJECTIVE);
  gtk_spin_button_set_increments (self->count, objective->type == GW_SCORE ? 500 : 1, 10);
  gtk_adjustment_set_lower (gtk_spin_button_get_adjustment (self->count), MIN (objective->count, 1));
  gw_field_show_number (self->count, objective->count);
}

static const GwCatalog *
catalog_of (GwObjectiveRow *self)
{
  return gw_editor_get_catalog (gw_panel_get_editor (GW_PANEL (self)));
}

static void
on_type_changed (GwObjectiveRow *self)
{
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  guint type = gtk_drop_down_get_selected (self->type);
  if (level == NULL || type > GW_SCORE || (int) type == level->objectives[self->index].type)
    return;
  gw_objectives_set_type (level, catalog_of (self), self->index, type);
  gw_panel_apply (GW_PANEL (self), level, NULL);
}

static void
on_target_changed (GwObjectiveRow *self)
{
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  int target = self->first_target + (int) gtk_drop_down_get_selected (self->target);
  if (level == NULL || target < self->first_target || target >= GW_TARGET_OBSTACLE + catalog_of (self)->n_kinds)
    return;
  level->objectives[self->index].target = target;
  gw_panel_apply (GW_PANEL (self), level, NULL);
}

static void
on_count_changed (GwObjectiveRow *self)
{
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  if (level == NULL)
    return;
  g_autofree char *step = g_strdup_printf ("count %d", self->index);
  level->objectives[self->index].count = gtk_spin_button_get_value_as_int (self->count);
  gw_panel_apply (GW_PANEL (self), level, step);
}

static void
on_remove (GwObjectiveRow *self)
{
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  if (level == NULL)
    return;
  gw_objectives_remove (level, self->index);
  gw_panel_apply (GW_PANEL (self), level, NULL);
}

static void
gw_objective_row_class_init (GwObjectiveRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GW_PANEL_CLASS (class)->refresh = gw_objective_row_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("panels/objective-row"));
  gtk_widget_class_bind_template_child (widget_class, GwObjectiveRow, icon);
  gtk_widget_class_bind_template_child (widget_class, GwObjectiveRow, type);
  gtk_widget_class_bind_template_child (widget_class, GwObjectiveRow, target);
  gtk_widget_class_bind_template_child (widget_class, GwObjectiveRow, count);
  gtk_widget_class_bind_template_child (widget_class, GwObjectiveRow, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_type_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_target_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_count_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
gw_objective_row_init (GwObjectiveRow *self)
{
  self->first_target = GW_NO_TARGET;
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_field_prepare_number (self->count);
}

static void
name_field (gpointer field, const char *format, int index)
{
  g_autofree char *name = g_strdup_printf (format, index + 1);
  gw_field_set_name (field, name);
}

GtkWidget *
gw_objective_row_new (int index)
{
  GwObjectiveRow *self = g_object_new (GW_TYPE_OBJECTIVE_ROW, NULL);
  self->index = index;
  name_field (self->type, _("Type of Objective %d"), index);
  name_field (self->target, _("Target of Objective %d"), index);
  name_field (self->count, _("Count of Objective %d"), index);
  name_field (self->remove, _("Remove Objective %d"), index);
  return GTK_WIDGET (self);
}
