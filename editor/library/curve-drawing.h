/* Draws the difficulty curve: each level's measured pass rate, over the band that its rating expects. */
#pragma once

#include <gtk/gtk.h>

#include "editor/model/state/editor.h"
#include "sim/aim.h"

/* The room for the scale on the left, and after the last level. */
int gw_curve_left (GtkWidget *widget);
#define GW_CURVE_RIGHT 12

typedef struct {
  GtkWidget *widget;
  GwWorkspace *workspace;
  double step;           /* the width of one level */
  double offset;         /* how far it is scrolled */
  int selected, hovered; /* a position here is a place of the sequence, or -1 */
  int left;
  GwEditor *editor;
  GHashTable *matches;  /* the set of levels that a search has found, or NULL */
  const double *sketch; /* or NULL: the aim that is being drawn for each level, or NAN */
  gboolean tells_aims;
} GwCurvePicture;

/* The position of the level at an x, or -1. */
int gw_curve_level_at (const GwCurvePicture *picture, double x);
void gw_curve_draw (const GwCurvePicture *picture, cairo_t *cr, int width, int height);

/* The pass rate at a y, from 0 to 1. */
double gw_curve_rate_at (const GwCurvePicture *picture, double y);

typedef struct {
  int number;
  GwAim aim;
  double before, after; /* or NAN */
} GwCurveChange;

/* Some levels side by side, as they are and as they would be. */
void gw_curve_draw_changes (GtkWidget *widget, const GwCurveChange *changes, int count, cairo_t *cr, int width,
                            int height);

typedef enum {
  GW_CURVE_MEASURED,
  GW_CURVE_OFF_BAND,
  GW_CURVE_BAND,
  GW_CURVE_DEBUT,
  GW_CURVE_PEAK,
  GW_CURVE_ERROR,
  GW_CURVE_PLAYERS,
  GW_N_CURVE_MARKS,
  GW_CURVE_BEFORE = GW_N_CURVE_MARKS, /* these are not in the legend */
  GW_CURVE_AIM,
  GW_CURVE_MATCH,
  GW_CURVE_CHOSEN
} GwCurveMark;

/* One mark, also for the legend. */
void gw_curve_draw_mark (cairo_t *cr, GwCurveMark mark, double x, double y);
