/* The menus of a level and of a chapter. Their actions are in library-actions.c and bulk-actions.c. */
#pragma once

#include <gtk/gtk.h>

#include "editor/model/state/editor.h"

GMenuModel *gw_chapter_menu_new (GwWorkspace *workspace, GwShelf *shelf, int chapter);

/* Parts of it, and of the menu of the chosen levels, for which `chapter` is NULL. */
GMenuModel *gw_rating_menu_new (GVariant *chapter);
GMenuModel *gw_moves_menu_new (GVariant *chapter);
GMenuModel *gw_destination_menu_new (GVariant *chapter, const GwShelf *shelf, int except);

/* The menu of the chosen levels, of which there must be one. */
GMenuModel *gw_level_menu_new (GwEditor *editor);

/* The same, at a point of a widget inside `owner`, which must have a layout manager. */
void gw_level_menu_pop_up (GwEditor *editor, GtkWidget *owner, GtkWidget *inside, double x, double y);
