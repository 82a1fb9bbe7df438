#include "editor/inspector/objectives-section.h"

#include "editor/forms/reveal.h"
#include "editor/inspector/objective-row.h"
#include "editor/model/forms/objectives.h"

struct _GwObjectivesSection {
  GwPanel parent_instance;
  GtkBox *list;
  GtkWidget *add;
  GtkWidget *rows[GW_MAX_OBJECTIVES];
};

G_DEFINE_FINAL_TYPE (GwObjectivesSection, gw_objectives_section, GW_TYPE_PANEL)

static void
gw_objectives_section_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwObjectivesSection *self = GW_OBJECTIVES_SECTION (panel);
  const GwLevel *level = gw_editor_get_level (editor);
  int count = level != NULL ? level->n_objectives : 0;
  for (int i = 0; i < GW_MAX_OBJECTIVES; i++) {
    if (i < count && self->rows[i] == NULL) {
      self->rows[i] = gw_objective_row_new (i);
      gtk_box_append (self->list, self->rows[i]);
    }
    if (self->rows[i] != NULL)
      gtk_widget_set_visible (self->rows[i], i < count);
  }
  gtk_widget_set_sensitive (self->add, count < GW_MAX_OBJECTIVES);
}

static void
on_add (GwObjectivesSection *self)
{
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  if (level == NULL)
    return;
  gw_objectives_add (level, gw_editor_get_catalog (gw_panel_get_editor (GW_PANEL (self))));
  gw_panel_apply (GW_PANEL (self), level, NULL);
}

static void
gw_objectives_section_class_init (GwObjectivesSectionClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GW_PANEL_CLASS (class)->refresh = gw_objectives_section_refresh;
  GW_PANEL_CLASS (class)->is_patient = TRUE;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("inspector/objectives-section"));
  gtk_widget_class_bind_template_child (widget_class, GwObjectivesSection, list);
  gtk_widget_class_bind_template_child (widget_class, GwObjectivesSection, add);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
}

static void
gw_objectives_section_init (GwObjectivesSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_claim (self->add, "/objectives");
}
