/* The legal moves of a game. Whoever draws the board puts that game's pieces on it. */
#include <glib/gi18n.h>

#include "editor/board/overlay.h"

#define MOVE 0x7dffb2ff

static void
draw_move (const GwScene *scene, GwMove move)
{
  for (int side = 0; side < GW_N_DIRECTIONS; side++) {
    if (gw_cell_step (move.from, side) == move.to) {
      gw_scene_draw_glyph_on_side (scene, (GwGlyph){ gw_paint_swap, MOVE }, move.from, side, 0.5);
      return;
    }
  }
  gw_scene_draw_trail (scene, (GwGlyph){ gw_paint_dot, MOVE }, gw_scene_place (move.from, GW_DOWN, 0),
                       gw_scene_place (move.to, GW_DOWN, 0));
}

static void
draw (const GwScene *scene, const GwOverlayFacts *facts)
{
  GwMove moves[GW_MAX_MOVES];
  int count = facts->game != NULL ? gw_game_list_moves (facts->game, moves) : 0;
  for (int i = 0; i < count; i++)
    draw_move (scene, moves[i]);
}

static const GwLegendEntry legend[] = {
  { N_ ("Legal move"), { gw_paint_swap, MOVE } },
  { N_ ("Dealt from the level's seed"), .sprite = "piece-red" },
  { NULL },
};

const GwOverlay gw_opening_overlay = {
  .name = "opening",
  .icon = "gw-overlay-opening-symbolic",
  .legend = legend,
  .draw = draw,
  .title = N_ ("Opening"),
};
