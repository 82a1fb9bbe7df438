#include "editor/inspector/details-section.h"

#include <glib/gi18n.h>

#include "editor/forms/reveal.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/typed-field.h"
#include "finding/phrase.h"

struct _GwDetailsSection {
  GwPanel parent_instance;
  GtkEditable *name;
  GtkDropDown *expected, *unit;
  GtkSpinButton *amount;
  GwTypedField *typed_name, *typed_amount;
};

G_DEFINE_FINAL_TYPE (GwDetailsSection, gw_details_section, GW_TYPE_PANEL)

static int
least_budget (const GwLevel *level)
{
  return gw_level_has (level, GW_HAS_NO_END) ? 0 : 1;
}

static int
largest_budget (GwBudgetUnit unit)
{
  return unit == GW_BUDGET_MOVES ? GW_MAX_BUDGET_MOVES : GW_MAX_BUDGET_SECONDS;
}

static void
gw_details_section_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwDetailsSection *self = GW_DETAILS_SECTION (panel);
  const GwLevel *level = gw_editor_get_level (editor);
  if (level == NULL)
    return;
  gw_typed_field_place (self->typed_name, editor, GW_SCOPE_LEVEL, "/name", GW_NO_CELL, _ ("Name"));
  gw_typed_field_show (self->typed_name, level->name != NULL ? level->name : "");
  gtk_drop_down_set_selected (self->expected, level->expected - GW_NO_RATING);
  gtk_drop_down_set_selected (self->unit, level->budget.unit);
  gw_typed_field_place (self->typed_amount, editor, GW_SCOPE_LEVEL, "/budget", GW_NO_CELL, _ ("Budget"));
  gw_typed_number_show (self->typed_amount, level->budget.amount, least_budget (level),
                        largest_budget (level->budget.unit));
}

static gboolean
take_name (gpointer data, GwEditor *editor, const char *name, GError **error)
{
  g_autoptr (GwLevel) level = gw_editor_begin_edit (editor);
  gw_level_set_name (level, *name != '\0' ? name : NULL);
  gw_level_file_apply (gw_editor_get_file (editor), level, "name");
  return TRUE;
}

static void
on_expected_changed (GwDetailsSection *self)
{
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  if (level == NULL)
    return;
  level->expected = (int) gtk_drop_down_get_selected (self->expected) + GW_NO_RATING;
  gw_panel_apply (GW_PANEL (self), level, NULL);
}

static void
take_amount (gpointer data, GwEditor *editor, int amount)
{
  g_autoptr (GwLevel) level = gw_editor_begin_edit (editor);
  level->budget.amount = amount;
  gw_level_file_apply (gw_editor_get_file (editor), level, "budget");
}

static void
on_unit_changed (GwDetailsSection *self)
{
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  if (level == NULL)
    return;
  level->budget.unit = gtk_drop_down_get_selected (self->unit);
  int amount = level->budget.amount;
  level->budget.amount = CLAMP (amount, least_budget (level), largest_budget (level->budget.unit));
  gw_panel_apply (GW_PANEL (self), level, NULL);
  g_autofree char *largest = gw_phrase_budget (level->budget);
  /* Translators: "999 moves". */
  g_autofree char *notice = g_strdup_printf (_ ("The budget was cut to %s, the most that a level can have"), largest);
  gw_editor_give_notice (gw_panel_get_editor (GW_PANEL (self)), level->budget.amount < amount ? notice : NULL);
}

static void
gw_details_section_class_init (GwDetailsSectionClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GW_PANEL_CLASS (class)->refresh = gw_details_section_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("inspector/details-section"));
  gtk_widget_class_bind_template_child (widget_class, GwDetailsSection, name);
  gtk_widget_class_bind_template_child (widget_class, GwDetailsSection, expected);
  gtk_widget_class_bind_template_child (widget_class, GwDetailsSection, unit);
  gtk_widget_class_bind_template_child (widget_class, GwDetailsSection, amount);
  gtk_widget_class_bind_template_callback (widget_class, on_expected_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_unit_changed);
}

static void
gw_details_section_init (GwDetailsSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_lists_keep_labels (self);
  GtkWidget *refusal = gw_refusal_label_new ();
  gtk_grid_attach_next_to (GTK_GRID (gtk_widget_get_parent (GTK_WIDGET (self->amount))), refusal,
                           GTK_WIDGET (self->amount), GTK_POS_BOTTOM, 2, 1);
  self->typed_name = gw_typed_field_new (GTK_WIDGET (self->name), NULL, take_name, NULL);
  self->typed_amount = gw_typed_number_new (self->amount, refusal, take_amount, NULL);
  gw_claim (self->name, "/name");
  gw_claim (self->expected, "/expected");
  gw_claim (self->amount, "/budget");
  gw_claim (self->unit, "/budget/unit");
}
