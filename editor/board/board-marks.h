/* Moves, and things that are still to come, as marks on a board. */
#pragma once

#include "editor/board/scene.h"
#include "engine/game.h"

/* A swap as arrows, any other drag as a trail, a tap as a ring, and a tilt as chevrons along the edge that it goes to.
 */
void gw_marks_draw_move (const GwScene *scene, GwMove move, guint32 color);

/* The forced moves, by their numbers. */
void gw_marks_draw_tutorial (const GwScene *scene);

/* Outside the edges of a board that tilts, within GW_WAITING_ROOM cells if `roomy`, or else half on the board. */
#define GW_WAITING_ROOM 0.8
void gw_marks_draw_waiting (const GwScene *scene, const GwGame *game, gboolean roomy);

/* A tag on each cell that has properties. Cells with the same ones have the same color. */
void gw_marks_draw_properties (const GwScene *scene);

/* A speech bubble that points at some cells, from above them if there is room in `visible`. The heading is small, and
 * may be NULL. `scale` is of the widget's font. It needs the scene's snapshot. */
void gw_marks_draw_bubble (const GwScene *scene, GtkWidget *widget, const graphene_rect_t *visible,
                           const GwCells *cells, const char *heading, const char *text, double scale);
