#include "editor/canvas/geometry-pad.h"

#include <glib/gi18n.h>

#include "editor/widgets/controls.h"

static void
add_button (GtkWidget *box, const char *icon, const char *name, const char *action, const char *target)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gw_field_set_name (button, name);
  gtk_box_append (GTK_BOX (box), button);
}

static GtkWidget *
new_group (GtkOrientation orientation)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", orientation, "halign", GTK_ALIGN_CENTER, "valign",
                                 GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (box, "linked");
  return box;
}

static void
add_side (GtkGrid *pad, int column, int row, const char *side, const char *more, const char *fewer)
{
  GtkWidget *group = new_group (row == 1 ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  add_button (group, "list-add-symbolic", more, "win.grow-board", side);
  add_button (group, "list-remove-symbolic", fewer, "win.shrink-board", side);
  gtk_grid_attach (pad, group, column, row, 1, 1);
}

GtkWidget *
gw_geometry_pad_new (void)
{
  GtkGrid *pad = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (pad), "geometry-pad");
  /* Left and right are the board's, which no language mirrors. */
  gtk_widget_set_direction (GTK_WIDGET (pad), GTK_TEXT_DIR_LTR);
  add_side (pad, 1, 0, "top", _ ("Add a Row at the Top"), _ ("Remove the Top Row"));
  add_side (pad, 0, 1, "left", _ ("Add a Column on the Left"), _ ("Remove the Left Column"));
  add_side (pad, 2, 1, "right", _ ("Add a Column on the Right"), _ ("Remove the Right Column"));
  add_side (pad, 1, 2, "bottom", _ ("Add a Row at the Bottom"), _ ("Remove the Bottom Row"));

  GtkWidget *board = g_object_new (GTK_TYPE_IMAGE, "icon-name", "gw-board-symbolic", "pixel-size", 32,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (board, "geometry-board");
  gtk_grid_attach (pad, board, 1, 1, 1, 1);

  GtkWidget *turns = new_group (GTK_ORIENTATION_HORIZONTAL);
  g_object_set (turns, "halign", GTK_ALIGN_FILL, "homogeneous", TRUE, "margin-top", 12, NULL);
  add_button (turns, "gw-flip-horizontal-symbolic", _ ("Flip the Board Left to Right"), "win.turn-board",
              "flip-horizontal");
  add_button (turns, "gw-flip-vertical-symbolic", _ ("Flip the Board Top to Bottom"), "win.turn-board",
              "flip-vertical");
  add_button (turns, "gw-turn-symbolic", _ ("Turn the Board Clockwise"), "win.turn-board", "right");
  gtk_grid_attach (pad, turns, 0, 3, 3, 1);
  return GTK_WIDGET (pad);
}
