#include "editor/inspector/spawners-section.h"

#include <glib/gi18n.h>

#include "editor/forms/form.h"
#include "editor/model/forms/cell-values.h"
#include "editor/widgets/controls.h"

struct _GwSpawnersSection {
  GwPanel parent_instance;
  GtkWidget *details, *form;
  GtkDropDown *choice;
  GwCells listed; /* in the choice */
  int cell;
};

G_DEFINE_FINAL_TYPE (GwSpawnersSection, gw_spawners_section, GW_TYPE_PANEL)

static void
show_choice (GwSpawnersSection *self, const GwCells *spawning)
{
  char name[GW_CELL_NAME_SIZE];
  if (gw_cells_any (self->listed ^ *spawning)) {
    g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
    gw_cells_foreach (cell, *spawning)
      gtk_string_list_append (names, gw_cell_name (cell, name));
    gtk_drop_down_set_model (self->choice, G_LIST_MODEL (names));
    self->listed = *spawning;
  }
  guint position = 0;
  gw_cells_foreach (cell, *spawning)
    position += cell < self->cell;
  gtk_drop_down_set_selected (self->choice, position);
}

/* A column head has no entry until it is given a setting. */
static void
move_form (GwSpawnersSection *self, GwEditor *editor)
{
  char name[GW_CELL_NAME_SIZE];
  const GwSpawner *spawner = gw_level_find_spawner (gw_editor_get_level (editor), self->cell);
  int index = spawner != NULL ? spawner->origin - 1
                              : (int) gw_json_length (gw_values_find (editor, GW_SCOPE_LEVEL, "/spawners"));
  g_autofree char *base = g_strdup_printf ("/spawners/%d", index);
  GwJson *seed = gw_json_new (GW_JSON_OBJECT);
  gw_json_add (seed, "cell", gw_json_new_string (gw_cell_name (self->cell, name)));
  gw_form_move (GW_FORM (self->form), base, seed);
}

static void
gw_spawners_section_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwSpawnersSection *self = GW_SPAWNERS_SECTION (panel);
  const GwLevel *level = gw_editor_get_level (editor);
  if (level == NULL)
    return;
  GwCells spawning;
  gw_find_spawning_cells (editor, &spawning);
  int cursor = gw_editor_get_cursor (editor);
  if (cursor != GW_NO_CELL && gw_cells_has (&spawning, cursor))
    self->cell = cursor;
  else if (changes & GW_CHANGE_LEVEL || self->cell == GW_NO_CELL || !gw_cells_has (&spawning, self->cell))
    self->cell = level->n_spawners > 0 ? level->spawners[0].cell : GW_NO_CELL;
  gw_cells_foreach (cell, spawning)
    if (self->cell == GW_NO_CELL)
      self->cell = cell;

  if (self->cell != GW_NO_CELL) {
    show_choice (self, &spawning);
    move_form (self, editor);
  }
  gtk_widget_set_visible (self->details, self->cell != GW_NO_CELL);
}

static void
on_chosen (GwSpawnersSection *self)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  GtkStringObject *name = gtk_drop_down_get_selected_item (self->choice);
  int cell = GW_NO_CELL;
  if (editor != NULL && name != NULL && !gw_panel_is_refreshing (GW_PANEL (self))
      && gw_cell_parse (gtk_string_object_get_string (name), &cell) != NULL)
    gw_editor_set_cursor (editor, cell);
}

static void
gw_spawners_section_class_init (GwSpawnersSectionClass *class)
{
  GW_PANEL_CLASS (class)->refresh = gw_spawners_section_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT | GW_CHANGE_CURSOR;
}

static void
gw_spawners_section_init (GwSpawnersSection *self)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8), *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = gw_label_new (_ ("Spawner At"), "heading");
  self->cell = GW_NO_CELL;
  self->choice = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));
  self->form = gw_form_new (GW_SCOPE_LEVEL, gw_fields (GW_FIELDS_SPAWNER), gw_defaults_for_spawner);
  self->details = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  gw_field_set_label (self->choice, _ ("Spawner At"));
  g_signal_connect_swapped (self->choice, "notify::selected", G_CALLBACK (on_chosen), self);
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (line), label);
  gtk_box_append (GTK_BOX (line), GTK_WIDGET (self->choice));
  gtk_box_append (GTK_BOX (self->details), line);
  gtk_box_append (GTK_BOX (self->details), self->form);
  gtk_box_append (GTK_BOX (column),
                  gw_form_new (GW_SCOPE_LEVEL, gw_fields (GW_FIELDS_SPAWNING), gw_defaults_for_level));
  gtk_box_append (GTK_BOX (column), self->details);
  adw_bin_set_child (ADW_BIN (self), column);
}
