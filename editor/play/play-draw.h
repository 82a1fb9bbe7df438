/* The parts of a play-test's picture, from the bottom up. The scene's level is the one on show. */
#pragma once

#include "editor/board/overlay.h"
#include "editor/model/play/play-hand.h"

void gw_play_draw_ground (const GwScene *scene);

/* The poses of one layer; for the pieces, with their marks, the hint, what the hand holds, and what taps would
 * bring: that on the cell `pointed` at above all, unless it is GW_NO_CELL. */
void gw_play_draw_layer (const GwScene *scene, const GArray *poses, GwLayer layer);
void gw_play_draw_pieces (const GwScene *scene, const GArray *poses, GwPlay *play, const GwPlayHand *hand, int pointed);

/* What rules are putting somewhere, which the layers leave out. */
void gw_play_draw_flying (const GwScene *scene, const GArray *poses);

GwOverlayFacts gw_play_overlay_facts (GwPlay *play, GwEditor *editor); /* NULL leaves out the level on show */

/* Fences, portals, exits and the editor's overlays. */
void gw_play_draw_board_features (const GwScene *scene, guint overlays, const GwOverlayFacts *facts);

void gw_play_draw_cursor (const GwScene *scene, int cell);

/* Whether the hint is nudging its pieces now, which it does every other second or so. */
gboolean gw_play_hint_is_moving (GwPlay *play);

/* While a tutorial waits for its move: dims all but that, and shows its text in a bubble. */
void gw_play_draw_lesson (const GwScene *scene, GwPlay *play, GtkWidget *widget, const graphene_rect_t *visible);
