/* What can be laid over a board, be it the edited one or a game's. A row in gw_overlays is all that an overlay needs to
 * get its toggle, its legend and its action, and to be remembered.
 *
 * They stay legible together because each keeps to a part of the cell: Cascade the middle of the sides, Objectives the
 * top left corner, Obstacles the other corners, Reachability stripes, Opening the pieces, and Heat the floor and the
 * middle. */
#pragma once

#include "editor/board/glyphs.h"
#include "editor/board/scene.h"
#include "editor/model/state/editor.h"

/* What overlays are drawn from. An overlay leaves out whatever needs a part that is NULL. */
typedef struct {
  const GwPlan *plan;   /* never NULL */
  const GwBoard *board; /* what stands on the board as it is shown; never NULL */
  const GwReach *reach;
  const GwGame *game; /* whose legal moves are shown */
  GwDirection tilt;   /* on a board that tilts, the way that is shown */
  const GwFigures *figures;
  gboolean figures_are_old;
} GwOverlayFacts;

typedef struct {
  const char *label; /* to be translated */
  GwGlyph glyph;
  const char *sprite;                       /* shown in the glyph's place and color, or NULL */
  gboolean minor;                           /* left out where there is room for one line only */
  gboolean (*applies) (const GwPlan *plan); /* whether that line has it for a level; NULL: always */
} GwLegendEntry;

typedef struct {
  const char *name;  /* in actions and settings */
  const char *title; /* to be translated */
  const char *icon;
  const GwLegendEntry *legend; /* ends in one without a label */

  /* Each may be NULL. They draw under the pieces, over everything, and for the cell under the pointer. */
  void (*draw_below) (const GwScene *scene, const GwOverlayFacts *facts);
  void (*draw) (const GwScene *scene, const GwOverlayFacts *facts);
  void (*draw_hover) (const GwScene *scene, const GwOverlayFacts *facts, int cell);

  /* May be NULL. What it has to say of a cell in words, or NULL. */
  char *(*describe) (const GwOverlayFacts *facts, int cell);
} GwOverlay;

extern const GwOverlay gw_cascade_overlay, gw_objectives_overlay, gw_obstacles_overlay, gw_reach_overlay,
    gw_opening_overlay, gw_heat_overlay;

/* In the order of their toggles, ending in NULL. A set of overlays has a bit for each row. */
extern const GwOverlay *const gw_overlays[];

guint gw_overlay_bit (const GwOverlay *overlay);
gboolean gw_overlay_is_shown (const GwOverlay *overlay, GwEditor *editor);

guint gw_overlays_from_names (const char *const *names);
GStrv gw_overlays_to_names (guint overlays);

/* Of the level on show, as it is drawn. It must have a board. */
GwOverlayFacts gw_overlay_facts_of (GwEditor *editor);

void gw_overlays_draw_below (guint overlays, const GwScene *scene, const GwOverlayFacts *facts);
void gw_overlays_draw (guint overlays, const GwScene *scene, const GwOverlayFacts *facts);
void gw_overlays_draw_hover (guint overlays, const GwScene *scene, const GwOverlayFacts *facts, int cell);

/* What they say of a cell, a line each, or NULL. The second shows that in a bubble. */
char *gw_overlays_describe (guint overlays, const GwOverlayFacts *facts, int cell);
void gw_overlays_draw_words (guint overlays, const GwScene *scene, const GwOverlayFacts *facts, int cell,
                             GtkWidget *widget, const graphene_rect_t *visible);
