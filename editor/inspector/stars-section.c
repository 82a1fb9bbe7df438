#include "editor/inspector/stars-section.h"

#include <glib/gi18n.h>

#include "editor/forms/form.h"
#include "editor/widgets/controls.h"
#include "sim/tune.h"

struct _GwStarsSection {
  GwPanel parent_instance;
  GtkWidget *propose;
  GwStars proposed;
};

G_DEFINE_FINAL_TYPE (GwStarsSection, gw_stars_section, GW_TYPE_PANEL)

static void
gw_stars_section_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwStarsSection *self = GW_STARS_SECTION (panel);
  const GwLevel *level = gw_editor_get_level (editor);
  const GwFigures *figures = gw_editor_get_figures (editor);
  self->proposed = level != NULL && figures != NULL ? gw_propose_stars (level, figures) : (GwStars){ 0 };
  gtk_widget_set_visible (self->propose, level != NULL && level->stars.n_thresholds > 0);
  gtk_widget_set_sensitive (self->propose, self->proposed.n_thresholds > 0);
}

static void
on_propose (GwStarsSection *self)
{
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  if (level == NULL)
    return;
  level->stars = self->proposed;
  gw_panel_apply (GW_PANEL (self), level, NULL);
}

static void
gw_stars_section_class_init (GwStarsSectionClass *class)
{
  GW_PANEL_CLASS (class)->refresh = gw_stars_section_refresh;
  GW_PANEL_CLASS (class)->is_patient = TRUE;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_FIGURES;
}

static void
gw_stars_section_init (GwStarsSection *self)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  self->propose = gtk_button_new_with_label (_ ("Set From the Bot’s Games"));
  gw_widget_set_tooltip (self->propose, _ ("Nearly every win earns one star, half earn two, and a tenth earn three"));
  g_signal_connect_swapped (self->propose, "clicked", G_CALLBACK (on_propose), self);
  gtk_box_append (GTK_BOX (column), gw_form_new (GW_SCOPE_LEVEL, gw_fields (GW_FIELDS_STARS), gw_defaults_for_level));
  gtk_box_append (GTK_BOX (column), self->propose);
  adw_bin_set_child (ADW_BIN (self), column);
}
