#include "editor/inspector/spread-section.h"

#include <glib/gi18n.h>

#include "editor/forms/form.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/widgets/controls.h"

struct _GwSpreadSection {
  GwPanel parent_instance;
  GtkWidget *column, *none;
  GtkWidget *titles[GW_MAX_KINDS], *forms[GW_MAX_KINDS]; /* made when first needed */
};

G_DEFINE_FINAL_TYPE (GwSpreadSection, gw_spread_section, GW_TYPE_PANEL)

static void
show_spreader (GwSpreadSection *self, const GwCatalog *catalog, int kind)
{
  gboolean is_new = self->forms[kind] == NULL;
  if (is_new) {
    self->titles[kind] = gw_label_new ("", "heading");
    self->forms[kind] = gw_form_new (GW_SCOPE_LEVEL, gw_fields (GW_FIELDS_SPREADER), gw_defaults_for_spreader);
  }
  g_autofree char *title = gw_phrase_target_title (catalog, GW_TARGET_OBSTACLE + kind);
  g_autofree char *base = gw_pointer_join ("/spread", catalog->kinds[kind].name);
  gtk_label_set_text (GTK_LABEL (self->titles[kind]), title);
  gw_form_move (GW_FORM (self->forms[kind]), base, gw_json_new (GW_JSON_OBJECT));
  if (is_new) {
    gtk_box_append (GTK_BOX (self->column), self->titles[kind]);
    gtk_box_append (GTK_BOX (self->column), self->forms[kind]);
  }
}

static void
gw_spread_section_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwSpreadSection *self = GW_SPREAD_SECTION (panel);
  const GwLevel *level = gw_editor_get_level (editor);
  if (level == NULL)
    return;
  const GwCatalog *catalog = gw_editor_get_catalog (editor);
  guint64 used = gw_level_obstacles (level);
  gboolean any = FALSE;
  for (int kind = 0; kind < GW_MAX_KINDS; kind++) {
    gboolean shown = kind < catalog->n_kinds && catalog->kinds[kind].class == GW_SPREADER
                     && (used >> kind & 1 || level->spread[kind].cap != GW_UNSET);
    any |= shown;
    if (shown)
      show_spreader (self, catalog, kind);
    if (self->forms[kind] != NULL) {
      gtk_widget_set_visible (self->titles[kind], shown);
      gtk_widget_set_visible (self->forms[kind], shown);
    }
  }
  gtk_widget_set_visible (self->none, !any);
}

static void
gw_spread_section_class_init (GwSpreadSectionClass *class)
{
  GW_PANEL_CLASS (class)->refresh = gw_spread_section_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT;
}

static void
gw_spread_section_init (GwSpreadSection *self)
{
  self->column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  self->none = gw_label_new (_ ("Paint a spreader, such as venom, and its limits appear here."), "dim-label");
  gtk_box_append (GTK_BOX (self->column), self->none);
  adw_bin_set_child (ADW_BIN (self), self->column);
}
