#include "editor/inspector/inspector.h"

#include <glib/gi18n.h>

#include "editor/figures/figures-section.h"
#include "editor/forms/entry-list.h"
#include "editor/forms/form.h"
#include "editor/forms/reveal.h"
#include "editor/inspector/cell-section.h"
#include "editor/inspector/conveyor-list.h"
#include "editor/inspector/property-form.h"
#include "editor/inspector/shared-objectives-section.h"
#include "editor/inspector/spawn-rule-form.h"
#include "editor/inspector/spawners-section.h"
#include "editor/inspector/spread-section.h"
#include "editor/inspector/stars-section.h"
#include "editor/model/forms/thing-values.h"
#include "editor/widgets/controls.h"
#include "format/level/level-properties.h"

struct _GwInspector {
  GwPanel parent_instance;
  GtkWidget *sections, *folds, *properties, *shared, *shared_properties;
  int cell; /* the selected one as last seen, if it had parameters */
  gboolean has_shown_parameters;
};

G_DEFINE_FINAL_TYPE (GwInspector, gw_inspector, GW_TYPE_PANEL)

/* A fold without a panel of its own is a form of its fields. `claim` is what its panel edits beyond them. */
static const struct {
  const char *title;
  GwFieldSet fields;
  unsigned needs; /* as in a field */
  GType (*panel) (void);
  const char *claim;
  GtkWidget *(*list) (void);
  gboolean is_painted; /* it shows only once the level has its claim */
} folds[] = {
  { N_ ("Selected Cell"), GW_NO_FIELDS, 0, gw_cell_section_get_type, "/cell" },
  { N_ ("Spawners and Queues"), GW_FIELDS_SPAWNING, GW_HAS_SPAWNERS, gw_spawners_section_get_type, "/spawners" },
  { N_ ("Spawn Rules"), .needs = GW_HAS_GRAVITY, .claim = "/spawn_rules", .list = gw_spawn_rule_list_new },
  { N_ ("Conveyors"), .claim = "/conveyors", .list = gw_conveyor_list_new, .is_painted = TRUE },
  { N_ ("Items and Exits"), GW_FIELDS_ITEMS, .claim = "/items", .needs = GW_HAS_MATCHES },
  { N_ ("Spread Limits"), GW_NO_FIELDS, GW_HAS_MATCHES, gw_spread_section_get_type, "/spread" },
  { N_ ("Star Tiers"), GW_FIELDS_STARS, 0, gw_stars_section_get_type },
  { N_ ("Tutorial Moves"), .claim = "/tutorial", .list = gw_tutorial_list_new },
  { N_ ("Rules and Seed"), GW_FIELDS_PLAY },
  { N_ ("Rule Options"), GW_FIELDS_OPTIONS },
  { N_ ("Id, Notes and Properties"), GW_FIELDS_ABOUT },
};

static gboolean
selects_parameters (GwEditor *editor)
{
  for (int i = 0; i < GW_N_CELL_SLOTS; i++) {
    GwThing thing = gw_slot_thing (editor, gw_cell_slots[i]);
    if (gw_thing_is_obstacle (thing) && gw_editor_get_catalog (editor)->kinds[gw_thing_kind (thing)].parameters != 0)
      return TRUE;
  }
  if (!gw_values_can_edit (editor, GW_SCOPE_CELL))
    return FALSE;
  GwCells marked = gw_level_cells_with_property (gw_editor_get_level (editor), NULL);
  return gw_cells_has (&marked, gw_editor_get_cursor (editor));
}

static void
gw_inspector_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwInspector *self = GW_INSPECTOR (panel);
  const GwLevel *level = gw_editor_get_level (editor);
  GtkWidget *fold = gtk_widget_get_first_child (self->folds);
  gtk_widget_set_visible (self->properties,
                          level != NULL && gw_values_shelf (editor)->settings->properties[GW_OF_LEVELS].count > 0);
  gtk_widget_set_visible (self->shared_properties, gtk_widget_get_visible (self->properties));
  gboolean several = gw_editor_count_chosen (editor) > 1;
  gtk_widget_set_visible (self->sections, level != NULL && !several);
  gtk_widget_set_visible (self->shared, several);
  /* Selecting an obstacle leads to its parameters, unless the designer has folded them away. */
  int cell = selects_parameters (editor) ? gw_editor_get_cursor (editor) : GW_NO_CELL;
  if (cell != self->cell && cell != GW_NO_CELL) {
    if (!self->has_shown_parameters)
      gtk_expander_set_expanded (GTK_EXPANDER (fold), TRUE);
    if (gtk_expander_get_expanded (GTK_EXPANDER (fold)))
      gw_scroll_to (fold);
    self->has_shown_parameters = TRUE;
  }
  self->cell = cell;
  for (gsize i = 0; level != NULL && i < G_N_ELEMENTS (folds); i++, fold = gtk_widget_get_next_sibling (fold))
    gtk_widget_set_visible (fold,
                            (!folds[i].is_painted && (folds[i].needs == 0 || gw_level_has (level, folds[i].needs)))
                                || gw_values_find (editor, GW_SCOPE_LEVEL, folds[i].claim) != NULL);
}

static void
gw_inspector_class_init (GwInspectorClass *class)
{
  GW_PANEL_CLASS (class)->refresh = gw_inspector_refresh;
  GW_PANEL_CLASS (class)->is_patient = TRUE;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT | GW_CHANGE_CURSOR | GW_CHANGE_CHOSEN;
  g_type_ensure (GW_TYPE_FIGURES_SECTION);
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (class), GW_UI ("inspector/inspector"));
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (class), GwInspector, sections);
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (class), GwInspector, folds);
}

static GtkWidget *
fold_new (const char *title, GtkWidget *content)
{
  GtkWidget *fold = g_object_new (GTK_TYPE_EXPANDER, "label", title, "child", content, NULL);
  gtk_widget_add_css_class (content, "card");
  gtk_widget_add_css_class (fold, "fold");
  gw_field_set_label (fold, title);
  return fold;
}

/* For several levels: every fold that has fields. */
static GtkWidget *
shared_page_new (GwInspector *self)
{
  GtkBox *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                                 (const char *[]){ "inspector", "dense", NULL }, NULL);
  GtkWidget *note = gw_label_new (_ ("A change here goes to all of them."), "dim-label");
  GtkWidget *balance = gw_form_new (GW_SCOPE_CHOSEN, gw_fields (GW_FIELDS_BALANCE), gw_defaults_for_level);
  gtk_widget_add_css_class (balance, "card");
  g_object_set (balance, "margin-top", 8, "margin-bottom", 4, NULL);
  gtk_box_append (column, gw_label_new (_ ("The Selected Levels"), "heading"));
  gtk_box_append (column, note);
  gtk_box_append (column, balance);
  gtk_box_append (column, g_object_new (GW_TYPE_SHARED_OBJECTIVES_SECTION, NULL));
  self->shared_properties = fold_new (_ ("Properties"), gw_property_form_new_shared ());
  gtk_expander_set_expanded (GTK_EXPANDER (self->shared_properties), TRUE);
  gtk_box_append (column, self->shared_properties);
  for (gsize i = G_N_ELEMENTS (folds); i-- > 0;) {
    if (folds[i].fields == GW_NO_FIELDS)
      continue;
    const char *title = folds[i].fields == GW_FIELDS_ABOUT ? _ ("Role, Aim and Notes") : _ (folds[i].title);
    GtkWidget *fold
        = fold_new (title, gw_form_new (GW_SCOPE_CHOSEN, gw_fields (folds[i].fields), gw_defaults_for_level));
    gtk_expander_set_expanded (GTK_EXPANDER (fold), folds[i].fields == GW_FIELDS_ABOUT);
    gtk_box_append (column, fold);
  }
  GtkWidget *viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", column, "scroll-to-focus", TRUE, NULL);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                       TRUE, "visible", FALSE, NULL);
}

static void
gw_inspector_init (GwInspector *self)
{
  self->cell = GW_NO_CELL;
  gtk_widget_init_template (GTK_WIDGET (self));
  self->properties = fold_new (_ ("Properties"), gw_property_form_new (GW_OF_LEVELS));
  gtk_expander_set_expanded (GTK_EXPANDER (self->properties), TRUE);
  gw_claim (self->properties, "/properties");
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (self->folds)), self->properties,
                              gtk_widget_get_prev_sibling (self->folds));
  GtkWidget *both = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  adw_bin_set_child (ADW_BIN (self), both);
  self->shared = shared_page_new (self);
  gtk_box_append (GTK_BOX (both), self->sections);
  gtk_box_append (GTK_BOX (both), self->shared);
  for (gsize i = 0; i < G_N_ELEMENTS (folds); i++) {
    GtkWidget *content = folds[i].list != NULL ? folds[i].list ()
                         : folds[i].panel != NULL
                             ? g_object_new (folds[i].panel (), NULL)
                             : gw_form_new (GW_SCOPE_LEVEL, gw_fields (folds[i].fields), gw_defaults_for_level);
    GtkWidget *fold = fold_new (_ (folds[i].title), content);
    if (folds[i].fields != GW_NO_FIELDS)
      gw_claim_fields (fold, gw_fields (folds[i].fields));
    if (folds[i].claim != NULL)
      gw_claim (fold, folds[i].claim);
    gtk_box_append (GTK_BOX (self->folds), fold);
  }
}
