#include "editor/panels/details-section.h"

#include "editor/panels/fields.h"
#include "editor/panels/reveal.h"
#include "engine/ruleset.h"

struct _GwDetailsSection {
  GwPanel parent_instance;
  GtkEditable *name;
  GtkDropDown *expected, *unit;
  GtkSpinButton *amount;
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
  gw_field_show_text (self->name, level->name);
  gtk_drop_down_set_selected (self->expected, level->expected - GW_NO_RATING);
  gtk_drop_down_set_selected (self->unit, level->budget.unit);
  /* A budget that is missing shows as 0, which can be chosen only where the rules do without one. */
  gtk_adjustment_set_lower (gtk_spin_button_get_adjustment (self->amount),
                            MIN (level->budget.amount, least_budget (level)));
  gtk_adjustment_set_upper (gtk_spin_button_get_adjustment (self->amount), largest_budget (level->budget.unit));
  gw_field_show_number (self->amount, level->budget.amount);
}

static void
on_name_changed (GwDetailsSection *self)
{
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  if (level == NULL)
    return;
  const char *name = gtk_editable_get_text (self->name);
  gw_level_set_name (level, *name != '\0' ? name : NULL);
  gw_panel_apply (GW_PANEL (self), level, "name");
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
on_budget_changed (GwDetailsSection *self)
{
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  if (level == NULL)
    return;
  level->budget.unit = gtk_drop_down_get_selected (self->unit);
  level->budget.amount = CLAMP (gtk_spin_button_get_value_as_int (self->amount), least_budget (level),
                                largest_budget (level->budget.unit));
  gw_panel_apply (GW_PANEL (self), level, "budget");
}

static void
gw_details_section_class_init (GwDetailsSectionClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GW_PANEL_CLASS (class)->refresh = gw_details_section_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("panels/details-section"));
  gtk_widget_class_bind_template_child (widget_class, GwDetailsSection, name);
  gtk_widget_class_bind_template_child (widget_class, GwDetailsSection, expected);
  gtk_widget_class_bind_template_child (widget_class, GwDetailsSection, unit);
  gtk_widget_class_bind_template_child (widget_class, GwDetailsSection, amount);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_expected_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_budget_changed);
}

static void
gw_details_section_init (GwDetailsSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_field_prepare_number (self->amount);
  gw_claim (self->name, "/name");
  gw_claim (self->expected, "/expected");
  gw_claim (self->amount, "/budget");
  gw_claim (self->unit, "/budget/unit");
}
