/* The menus of a level and of a chapter. Their actions are in library-actions.c. */
#pragma once

#include <gtk/gtk.h>

#include "editor/model/state/editor.h"

GMenuModel *gw_chapter_menu_new (GwWorkspace *workspace, GwShelf *shelf, int chapter);

/* The menu of the level on show, at a point of a widget inside `owner`, which must have a layout manager. */
void gw_level_menu_pop_up (GwEditor *editor, GtkWidget *owner, GtkWidget *inside, double x, double y);
