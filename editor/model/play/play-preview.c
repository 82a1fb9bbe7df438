#include "editor/model/play/play-preview.h"

#include <glib/gi18n.h>

#include "engine/ruleset.h"
#include "engine/specials.h"
#include "finding/phrase.h"
#include "foresight/special-worth.h"

GwCells
gw_preview_reach (const GwGame *game, GwMove move)
{
  if (!gw_game_is_legal (game, move))
    return GW_NO_CELLS;
  GwCells cells = gw_move_cells (move);
  if (move.kind == GW_MOVE_ROW)
    cells = gw_cells_row (gw_cell_row (move.to));
  else if (move.kind == GW_MOVE_COLUMN)
    cells = gw_cells_column (gw_cell_column (move.to));
  else if (move.kind == GW_MOVE_TAP && game->plan->rules->preview != NULL)
    game->plan->rules->preview (game, move, &cells);
  return cells & game->plan->flow.floor;
}

GwCells
gw_preview_lesson (const GwGame *game, GwMove move)
{
  GwCells cells = gw_preview_reach (game, move);
  g_autofree GwGame *trial = g_memdup2 (game, sizeof *game);
  GwScript script = { 0 };
  gw_game_play (trial, move, &script);
  for (int i = 0; i < script.length && script.events[i].type != GW_EVENT_SETTLED; i++)
    if (script.events[i].type == GW_EVENT_CLEAR || script.events[i].type == GW_EVENT_MAKE)
      gw_cells_add (&cells, script.events[i].cell);
  gw_script_clear (&script);
  return gw_move_has_cells (move) ? cells : game->plan->flow.floor;
}

GwCells
gw_preview_combination (const GwGame *game, GwMove move)
{
  if (gw_move_is_booster (move) || !gw_level_has (game->plan->level, GW_HAS_COMBINATIONS))
    return GW_NO_CELLS;
  GwCells specials = gw_preview_reach (game, move) & game->specials;
  int first = gw_highest_special (game, specials, move.to);
  int second = first != GW_NO_CELL ? gw_highest_special (game, specials & ~gw_cells_of (first), move.to) : GW_NO_CELL;
  return second != GW_NO_CELL && gw_game_can_combine (game, first, second) ? specials : GW_NO_CELLS;
}

const char *
gw_special_title (const GwPlan *plan, int kind)
{
  const char *title
      = gw_special_own_title (&plan->catalog, gw_level_special_row (plan->level, &plan->catalog, kind), kind);
  return *title != '\0' ? title : gw_phrase_target (&plan->catalog, GW_TARGET_SPECIAL + kind);
}

char *
gw_preview_phrase (const GwGame *game, int cell)
{
  GwMove tap = gw_move_tap (cell);
  if (game->plan->rules->preview == NULL || !gw_game_is_legal (game, tap))
    return NULL;
  GwCells group;
  GwSpecial earned = gw_thing_special (game->plan->rules->preview (game, tap, &group));
  if (gw_cells_has (&game->specials, cell))
    return gw_cells_any (gw_preview_combination (game, tap)) ? g_strdup (_ ("would combine")) : NULL;
  if (earned == GW_PLAIN)
    return g_strdup_printf (_ ("a group of %d"), gw_cells_count (group));
  /* Translators: a number of pieces, and the name of a special. */
  return g_strdup_printf (_ ("a group of %d, which earns: %s"), gw_cells_count (group),
                          gw_special_title (game->plan, gw_special_kind (earned)));
}

void
gw_preview_prospects (const GwGame *game, GwProspects *prospects)
{
  const GwRuleSet *rules = game->plan->rules;
  *prospects = (GwProspects){ 0 };
  gw_cells_foreach (cell, rules->preview != NULL ? game->plan->flow.floor : GW_NO_CELLS) {
    GwCells group;
    if (!gw_game_is_legal (game, gw_move_tap (cell)))
      continue;
    prospects->earned[cell] = rules->preview (game, gw_move_tap (cell), &group);
    prospects->combining |= gw_preview_combination (game, gw_move_tap (cell));
  }
}
