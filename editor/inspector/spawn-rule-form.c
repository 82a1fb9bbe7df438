#include "editor/inspector/spawn-rule-form.h"

#include <glib/gi18n.h>

#include "editor/canvas/thing-form.h"
#include "editor/forms/entry-list.h"
#include "editor/forms/form.h"
#include "editor/forms/reveal.h"
#include "editor/model/forms/cell-values.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/model/painting/queue-edits.h"
#include "editor/widgets/controls.h"
#include "json/preserve.h"

enum {
  COLUMNS = 3
};

struct _GwSpawnRuleForm {
  GwPanel parent_instance;
  int index;
  GtkWidget *what_traits, *mark, *mark_traits, *everywhere;
  GtkGrid *spawners;
  GwCells listed; /* in that grid */
};

G_DEFINE_FINAL_TYPE (GwSpawnRuleForm, gw_spawn_rule_form, GW_TYPE_PANEL)

static GwSlot
slot_of (int index, GwLayer layer)
{
  return (GwSlot){ GW_SLOT_SPAWN_RULE, layer, index, layer == GW_LAYER_PIECES ? "what" : "mark" };
}

static void
on_spawner_toggled (GwSpawnRuleForm *self, GtkCheckButton *check)
{
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  GwSpawnRule *rule = gw_spawn_rule_in_file (level, self->index);
  int cell = GW_NO_CELL;
  if (rule == NULL || gw_cell_parse (gtk_check_button_get_label (check), &cell) == NULL)
    return;
  (gtk_check_button_get_active (check) ? gw_cells_add : gw_cells_remove) (&rule->cells, cell);
  /* A step with a name gives no notice of the spawner that was just taken out. */
  gw_panel_apply (GW_PANEL (self), level, "spawners of a rule");
  gw_level_file_end_step (gw_editor_get_file (gw_panel_get_editor (GW_PANEL (self))));
}

/* A cell that the rule names is listed even if it does not spawn, so that it can be taken out. */
static void
show_spawners (GwSpawnRuleForm *self, GwEditor *editor, const GwSpawnRule *rule)
{
  GwCells cells;
  gw_find_spawning_cells (editor, &cells);
  cells |= rule->cells;
  gboolean is_new = gw_cells_any (cells ^ self->listed);
  self->listed = cells;
  for (GtkWidget *old; is_new && (old = gtk_widget_get_first_child (GTK_WIDGET (self->spawners))) != NULL;)
    gtk_grid_remove (self->spawners, old);

  int place = 0;
  gw_cells_foreach (cell, cells) {
    char name[GW_CELL_NAME_SIZE];
    if (is_new) {
      GtkWidget *check = gtk_check_button_new_with_label (gw_cell_name (cell, name));
      g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_spawner_toggled), self);
      gtk_grid_attach (self->spawners, check, place % COLUMNS, place / COLUMNS, 1, 1);
    }
    gtk_check_button_set_active (
        GTK_CHECK_BUTTON (gtk_grid_get_child_at (self->spawners, place % COLUMNS, place / COLUMNS)),
        gw_cells_has (&rule->cells, cell));
    place++;
  }
  gtk_widget_set_visible (self->everywhere, !gw_cells_any (rule->cells));
}

static void
gw_spawn_rule_form_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwSpawnRuleForm *self = GW_SPAWN_RULE_FORM (panel);
  const GwLevel *level = gw_editor_get_level (editor);
  const GwSpawnRule *rule = gw_spawn_rule_in_file (level, self->index);
  gtk_widget_set_visible (self->what_traits, gw_slot_has_traits (editor, slot_of (self->index, GW_LAYER_PIECES)));
  gtk_widget_set_visible (self->mark_traits, gw_slot_has_traits (editor, slot_of (self->index, GW_LAYER_MARKS)));
  gtk_widget_set_visible (self->mark, rule == NULL || rule->mark != GW_NOTHING
                                          || gw_catalog_offers (gw_editor_get_catalog (editor), level, GW_LAYER_MARKS));
  gtk_widget_set_sensitive (GTK_WIDGET (self->spawners), rule != NULL);
  if (rule != NULL)
    show_spawners (self, editor, rule);
}

static void
gw_spawn_rule_form_class_init (GwSpawnRuleFormClass *class)
{
  GW_PANEL_CLASS (class)->refresh = gw_spawn_rule_form_refresh;
  GW_PANEL_CLASS (class)->is_patient = TRUE;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT;
}

static void
gw_spawn_rule_form_init (GwSpawnRuleForm *self)
{
  adw_bin_set_child (ADW_BIN (self), gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
}

static GtkWidget *
add (GwSpawnRuleForm *self, GtkWidget *widget)
{
  gtk_box_append (GTK_BOX (adw_bin_get_child (ADW_BIN (self))), widget);
  return widget;
}

static GtkWidget *
add_fields (GwSpawnRuleForm *self, GwFieldSet set)
{
  g_autofree char *base = g_strdup_printf ("/spawn_rules/%d", self->index);
  GtkWidget *form = gw_form_new (GW_SCOPE_LEVEL, gw_fields (set), NULL);
  gw_form_move (GW_FORM (form), base, NULL);
  return add (self, form);
}

static GtkWidget *
body (int index)
{
  GwSpawnRuleForm *self = g_object_new (GW_TYPE_SPAWN_RULE_FORM, NULL);
  const GwKey *cells = gw_keys_find (gw_keys_find (gw_level_key.keys, "spawn_rules")->keys->keys, "cells");
  g_autofree char *pointer = g_strdup_printf ("/spawn_rules/%d/cells", index);
  self->index = index;
  add_fields (self, GW_FIELDS_SPAWN_WHAT);
  self->what_traits = add (self, gw_thing_form_new (slot_of (index, GW_LAYER_PIECES)));
  self->mark = add_fields (self, GW_FIELDS_SPAWN_MARK);
  self->mark_traits = add (self, gw_thing_form_new (slot_of (index, GW_LAYER_MARKS)));
  add_fields (self, GW_FIELDS_SPAWN_PACE);
  add (self, gw_label_new (_ (cells->label), NULL));
  self->spawners = GTK_GRID (add (self, g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL)));
  self->everywhere = add (self, gw_label_new (_ (cells->hint), "dim-label"));
  gw_field_set_label (self->spawners, _ (cells->label));
  gw_claim (self->spawners, pointer);
  return GTK_WIDGET (self);
}

static char *
title (GwEditor *editor, int index, GwSprites *picture)
{
  const GwSpawnRule *rule = gw_spawn_rule_in_file (gw_editor_get_level (editor), index);
  if (rule == NULL)
    return g_strdup (_ ("Spawn Rule"));
  GwBrush dropped = rule->mark != GW_NOTHING ? gw_layer_brush (GW_LAYER_MARKS, rule->mark)
                                             : gw_layer_brush (GW_LAYER_PIECES, rule->what ? rule->what : GW_THING_ANY);
  *picture = gw_sprites_for_value (gw_editor_get_level (editor), gw_editor_get_catalog (editor), dropped.layer,
                                   dropped.value);
  return gw_phrase_brush_in (gw_editor_get_level (editor), gw_editor_get_catalog (editor), dropped);
}

/* It drops what is in hand, if that can drop, and else a bomb. */
static GwJson *
new_entry (GwEditor *editor)
{
  const GwCatalog *catalog = gw_editor_get_catalog (editor);
  GwBrush brush = gw_editor_get_brush (editor);
  gboolean is_mark = gw_brush_is_obstacle (brush) && brush.layer == GW_LAYER_MARKS;
  if (!is_mark && !gw_queue_takes (brush, catalog))
    brush = gw_layer_brush (GW_LAYER_PIECES, gw_piece (GW_ANY_COLOR, GW_BOMB));
  char token[GW_TOKEN_SIZE];
  GwJson *entry = gw_json_literal ("{\"most\": 2, \"every\": 3}");
  gw_put_text (entry, is_mark ? "mark" : "what", gw_token_format (catalog, brush.layer, brush.value, token));
  return entry;
}

GtkWidget *
gw_spawn_rule_list_new (void)
{
  static const GwEntryStyle style = { "/spawn_rules", title, body, N_ ("New Spawn Rule"), new_entry };
  return gw_level_entries_new (&style);
}
