/* The legal moves of a game. Whoever draws the board puts that game's pieces on it. */
#include <glib/gi18n.h>

#include "editor/board/board-marks.h"
#include "editor/board/overlay.h"
#include "engine/ruleset.h"

#define MOVE 0x7dffb2ff

/* With the special that it would earn. */
static void
draw_group (const GwScene *scene, const GwGame *game, GwMove tap)
{
  GwCells group = GW_NO_CELLS;
  GwThing earned = game->plan->rules->preview (game, tap, &group);
  if (earned != GW_NOTHING) {
    gw_scene_fill_cell (scene, tap.from, 0x141233d0);
    gw_scene_draw_small (scene, earned, gw_scene_place (tap.from, GW_DOWN, 0), 0.8);
  }
  gw_scene_draw_contour (scene, (GwGlyph){ gw_paint_edge, MOVE }, &group);
}

static void
draw (const GwScene *scene, const GwOverlayFacts *facts)
{
  GwMove moves[GW_MAX_MOVES];
  /* Where any drag or tilt is a move, marking them all would say nothing. */
  gboolean few = gw_level_has (scene->level, GW_HAS_MATCHES) && !gw_level_moves (scene->level)->tilts
                 && !gw_level_allows_idle_moves (scene->level);
  int count = facts->game != NULL && few ? gw_game_list_moves (facts->game, moves) : 0;
  gboolean of_groups = gw_level_has (scene->level, GW_HAS_GROUPS);
  for (int i = 0; i < count; i++)
    if (of_groups)
      draw_group (scene, facts->game, moves[i]);
    else
      gw_marks_draw_move (scene, moves[i], MOVE);
}

static gboolean
has_drags (const GwPlan *plan)
{
  return plan->moves.drag != GW_NO_DRAG;
}

static gboolean
has_taps (const GwPlan *plan)
{
  return plan->moves.taps;
}

static const GwLegendEntry legend[] = {
  { N_ ("Legal move"), { gw_paint_swap, MOVE }, .applies = has_drags },
  { N_ ("Legal tap"), { gw_paint_gauge, MOVE, 10 }, .applies = has_taps },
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
