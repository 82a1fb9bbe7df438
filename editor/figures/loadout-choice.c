#include "editor/figures/loadout-choice.h"

#include <glib/gi18n.h>

#include "editor/model/painting/cell-phrases.h"
#include "editor/widgets/controls.h"
#include "model/level-specials.h"

struct _GwLoadoutChoice {
  GwPanel parent_instance;
  GtkWidget *switches[GW_N_SPECIAL_KINDS];
};

G_DEFINE_FINAL_TYPE (GwLoadoutChoice, gw_loadout_choice, GW_TYPE_PANEL)

static void
on_toggled (GwLoadoutChoice *self)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (editor == NULL || gw_panel_is_refreshing (GW_PANEL (self)))
    return;
  const char *names[GW_N_SPECIAL_KINDS + 1] = { NULL }, **next = names;
  for (int kind = 0; kind < GW_N_SPECIAL_KINDS; kind++)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (self->switches[kind])))
      *next++ = gw_special_word (gw_editor_get_catalog (editor), kind);
  gw_live_set_loadout (gw_editor_get_live (editor), names);
}

static void
gw_loadout_choice_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwLoadoutChoice *self = GW_LOADOUT_CHOICE (panel);
  const GwLevel *level = gw_editor_get_level (editor);
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self)), level != NULL && gw_level_has (level, GW_HAS_MATCHES));
  for (int kind = 0, place = 0; level != NULL && kind < GW_N_SPECIAL_KINDS; kind++) {
    const GwCatalog *catalog = gw_editor_get_catalog (editor);
    g_autofree char *title = gw_phrase_special_title (catalog, gw_level_special_row (level, catalog, kind));
    gboolean known
        = gw_level_knows_special (level, catalog, kind) && !gw_look_hides (catalog, GW_TARGET_SPECIAL + kind);
    g_object_set (
        self->switches[kind], "visible", known, "active",
        known && g_strv_contains (gw_live_get_loadout (gw_editor_get_live (editor)), gw_special_word (catalog, kind)),
        NULL);
    if (known)
      gtk_check_button_set_label (GTK_CHECK_BUTTON (self->switches[kind]), title);
    GtkLayoutManager *grid = gtk_widget_get_layout_manager (gtk_widget_get_parent (self->switches[kind]));
    g_object_set (gtk_layout_manager_get_layout_child (grid, self->switches[kind]), "column", place % 2, "row",
                  1 + place / 2, NULL);
    place += known;
  }
}

static void
gw_loadout_choice_class_init (GwLoadoutChoiceClass *class)
{
  GW_PANEL_CLASS (class)->refresh = gw_loadout_choice_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT;
  GW_PANEL_CLASS (class)->is_patient = TRUE;
}

static void
gw_loadout_choice_init (GwLoadoutChoice *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "margin-bottom", 4, "column-spacing", 4, "tooltip-text",
                                _ ("Also measure the level for a player who starts with these specials"), NULL);
  gtk_grid_attach (grid, gw_label_new (_ ("Loadout"), "dim-label"), 0, 0, 2, 1);
  for (int kind = 0; kind < GW_N_SPECIAL_KINDS; kind++) {
    self->switches[kind] = gtk_check_button_new_with_label ("–");
    gw_label_shorten (gw_find_widget (self->switches[kind], GTK_TYPE_LABEL));
    g_signal_connect_swapped (self->switches[kind], "toggled", G_CALLBACK (on_toggled), self);
    gtk_grid_attach (grid, self->switches[kind], 0, 1 + kind, 1, 1);
  }
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}
