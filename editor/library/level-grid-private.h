/* What the parts of the grid share: level-grid.c places the tiles, level-grid-input.c takes clicks and keys,
 * level-grid-drag.c reorders, and level-grid-rates.c measures the levels in sight. */
#pragma once

#include "editor/library/level-grid.h"
#include "editor/model/analysis/library-check.h"

struct _GwLevelGrid {
  GwPanel parent_instance;
  GwLevelLook look;
  GwGridLayout layout;
  GtkAdjustment *horizontal, *vertical;
  GPtrArray *tiles, *headings; /* those that are not needed are hidden */
  GwLevelFile *current;        /* the level on show, or the first if that is not listed; its tile has the focus */
  int current_index;           /* or -1 */
  gboolean reveal_current, wants_focus, roaming;

  GwLevelFile *dragged;
  graphene_point_t pointer;
  guint drag_tick; /* while a level is held over the grid */

  GwLibraryCheck *library_check;
  guint check_source;
};

double gw_level_grid_get_offset (GwLevelGrid *self);

/* The tile at a point, or NULL. */
GwLevelRow *gw_level_grid_pick (GwLevelGrid *self, double x, double y);

/* Each gives the level's tile the focus. The second is for a menu or a drag, which keeps a selection that has it. */
void gw_level_grid_select (GwLevelGrid *self, GwLevelFile *file, GdkModifierType modifiers);
void gw_level_grid_take_hold (GwLevelGrid *self, GwLevelFile *file);

/* Moves only the focus, until another level is shown. */
void gw_level_grid_roam (GwLevelGrid *self, int index);

void gw_level_grid_attach_input (GwLevelGrid *self);
void gw_level_grid_attach_drag (GwLevelGrid *self);
void gw_level_grid_draw_drop_mark (GwLevelGrid *self, GtkSnapshot *snapshot);

/* Waits for a lull, then measures. Stopping waits for the games under way. */
void gw_level_grid_measure_later (GwLevelGrid *self);
void gw_level_grid_stop_measuring (GwLevelGrid *self);
