/* Draws the difficulty curve: each level's measured pass rate, over the band that its rating expects. */
#pragma once

#include <gtk/gtk.h>

#include "editor/model/files/workspace.h"

/* The room for the scale on the left, and after the last level. */
int gw_curve_left (GtkWidget *widget);
#define GW_CURVE_RIGHT 12

typedef struct {
  GtkWidget *widget;
  GwWorkspace *workspace;
  double step;           /* the width of one level */
  double offset;         /* how far it is scrolled */
  int selected, hovered; /* positions, or -1 */
  int left;
} GwCurvePicture;

/* The position of the level at an x, or -1. */
int gw_curve_level_at (const GwCurvePicture *picture, double x);
void gw_curve_draw (const GwCurvePicture *picture, cairo_t *cr, int width, int height);

typedef enum {
  GW_CURVE_MEASURED,
  GW_CURVE_OFF_BAND,
  GW_CURVE_BAND,
  GW_CURVE_DEBUT,
  GW_CURVE_PEAK,
  GW_CURVE_ERROR,
  GW_CURVE_PLAYERS,
  GW_N_CURVE_MARKS
} GwCurveMark;

/* One mark, also for the legend. */
void gw_curve_draw_mark (cairo_t *cr, GwCurveMark mark, double x, double y);
