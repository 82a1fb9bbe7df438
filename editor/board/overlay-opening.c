/* The legal moves of a game. Whoever draws the board puts that game's pieces on it. */
#include <glib/gi18n.h>

#include "editor/board/board-marks.h"
#include "editor/board/overlay.h"

#define MOVE 0x7dffb2ff

static void
draw (const GwScene *scene, const GwOverlayFacts *facts)
{
  GwMove moves[GW_MAX_MOVES];
  /* Where any drag or tilt is a move, marking them all would say nothing. */
  gboolean few = gw_level_has (scene->level, GW_HAS_MATCHES) && !gw_level_moves (scene->level)->tilts
                 && !gw_level_allows_idle_moves (scene->level);
  int count = facts->game != NULL && few ? gw_game_list_moves (facts->game, moves) : 0;
  for (int i = 0; i < count; i++)
    gw_marks_draw_move (scene, moves[i], MOVE);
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
