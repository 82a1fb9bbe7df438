#include "editor/inspector/drops-section.h"

#include "editor/forms/drops-editor.h"
#include "editor/forms/reveal.h"

struct _GwDropsSection {
  GwPanel parent_instance;
  GwDropsEditor *drops;
  GwRuleSetId rules; /* that the sliders were made for */
};

G_DEFINE_FINAL_TYPE (GwDropsSection, gw_drops_section, GW_TYPE_PANEL)

static void
gw_drops_section_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwDropsSection *self = GW_DROPS_SECTION (panel);
  const GwLevel *level = gw_editor_get_level (editor);
  if (level == NULL)
    return;
  if (changes & (GW_CHANGE_LIBRARY | GW_CHANGE_LEVEL) || level->rules != self->rules)
    gw_drops_editor_reset (self->drops, level, gw_editor_get_catalog (editor), gw_panel_get_folder (panel));
  self->rules = level->rules;
  gw_drops_editor_place (self->drops, editor, "/drops", GW_NO_CELL);
  gw_drops_editor_show (self->drops, &level->drops);
}

static void
on_drops_changed (GwDropsSection *self, int drop)
{
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  if (level == NULL)
    return;
  g_autofree char *step = g_strdup_printf ("drop %d", drop);
  level->drops = *gw_drops_editor_get_drops (self->drops);
  gw_panel_apply (GW_PANEL (self), level, step);
}

static void
gw_drops_section_class_init (GwDropsSectionClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GW_PANEL_CLASS (class)->refresh = gw_drops_section_refresh;
  GW_PANEL_CLASS (class)->is_patient = TRUE;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("inspector/drops-section"));
  gtk_widget_class_bind_template_child (widget_class, GwDropsSection, drops);
  gtk_widget_class_bind_template_callback (widget_class, on_drops_changed);
}

static void
gw_drops_section_init (GwDropsSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_claim (self->drops, "/drops");
}
