/* A level in a list: its thumbnail, name, rating and pass rate, and a badge for its problems. */
#pragma once

#include "editor/widgets/panel.h"

typedef enum {
  GW_LOOK_ROW,
  GW_LOOK_CARD,
  GW_LOOK_REVIEW /* a row that says why the level is in the review queue */
} GwLevelLook;

#define GW_TYPE_LEVEL_ROW (gw_level_row_get_type ())
G_DECLARE_FINAL_TYPE (GwLevelRow, gw_level_row, GW, LEVEL_ROW, GwPanel)

GtkWidget *gw_level_row_new (GwLevelLook look);

/* file may be NULL. */
void gw_level_row_set_file (GwLevelRow *self, GwLevelFile *file, gboolean selected);
GwLevelFile *gw_level_row_get_file (GwLevelRow *self);

/* The thumbnail alone. */
GtkWidget *gw_level_picture_new (GwLevelFile *file);
