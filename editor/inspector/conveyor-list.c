#include "editor/inspector/conveyor-list.h"

#include <glib/gi18n.h>

#include "editor/forms/entry-list.h"
#include "editor/forms/form.h"
#include "editor/model/painting/conveyor-edits.h"

/* NULL if the file's entry could not be read. */
static GwConveyor *
find_conveyor (const GwLevel *level, int index)
{
  for (int i = 0; level != NULL && i < level->n_conveyors; i++)
    if (level->conveyors[i].origin == index + 1)
      return &level->conveyors[i];
  return NULL;
}

static char *
title (GwEditor *editor, int index, GwSprites *picture)
{
  const GwConveyor *conveyor = find_conveyor (gw_editor_get_level (editor), index);
  if (conveyor == NULL)
    return g_strdup (_ ("Conveyor"));
  char first[GW_CELL_NAME_SIZE], last[GW_CELL_NAME_SIZE];
  gw_cell_name (conveyor->path.cells[0], first);
  gw_cell_name (conveyor->path.cells[conveyor->path.length - 1], last);
  /* Translators: a conveyor, by the names of its first cell and its last. */
  return gw_path_is_closed (&conveyor->path) ? g_strdup_printf (_ ("Ring from %s"), first)
                                             : g_strdup_printf (_ ("%s to %s"), first, last);
}

static void
on_reverse (GtkWidget *button, gpointer index)
{
  GwPanel *panel = GW_PANEL (gtk_widget_get_ancestor (button, GW_TYPE_PANEL));
  g_autoptr (GwLevel) level = gw_panel_edit (panel);
  GwConveyor *conveyor = find_conveyor (level, GPOINTER_TO_INT (index));
  if (conveyor == NULL)
    return;
  gw_conveyor_reverse (conveyor);
  gw_panel_apply (panel, level, NULL);
}

static GtkWidget *
body (int index)
{
  g_autofree char *base = g_strdup_printf ("/conveyors/%d", index);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6),
            *reverse = gtk_button_new_with_label (_ ("Turn Round"));
  GtkWidget *form = gw_form_new (GW_SCOPE_LEVEL, gw_fields (GW_FIELDS_CONVEYOR), gw_defaults_for_conveyor);
  gw_form_move (GW_FORM (form), base, NULL);
  g_signal_connect (reverse, "clicked", G_CALLBACK (on_reverse), GINT_TO_POINTER (index));
  gtk_box_append (GTK_BOX (column), form);
  gtk_box_append (GTK_BOX (column), reverse);
  return column;
}

GtkWidget *
gw_conveyor_list_new (void)
{
  static const GwEntryStyle style = { "/conveyors", title, body };
  return gw_level_entries_new (&style);
}
