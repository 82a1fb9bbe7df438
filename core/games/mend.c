/* What other games allow, and Gemwright's rules do not. */
#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "games/private.h"
#include "rulesets/registry.h"
#include "sim/batch.h"

void
gw_mend_caps (GwLevel *level, const GwCatalog *catalog)
{
  gw_kinds_foreach (kind, gw_level_possible_obstacles (level, catalog))
    if (catalog->kinds[kind].class == GW_SPREADER && level->spread[kind].cap == GW_UNSET)
      level->spread[kind].cap = GW_N_CELLS;
}

/* Takes the text. */
static void
add_note (GPtrArray *notes, char *text)
{
  if (notes)
    g_ptr_array_add (notes, text);
  else
    g_free (text);
}

static gboolean
ends_a_run (const GwThing *pieces, int cell, GwDirection back)
{
  GwThing piece = pieces[cell];
  if (!gw_thing_is_piece (piece) || gw_thing_color (piece) == GW_ANY_COLOR)
    return FALSE;
  for (int step = 0; step < 2; step++) {
    cell = gw_cell_step (cell, back);
    if (cell == GW_NO_CELL || !gw_thing_is_target (pieces[cell], (int) gw_thing_color (piece)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
can_be_dealt (const GwLevel *level, const GwCatalog *catalog)
{
  GwGame game;
  g_autoptr (GwPlan) plan = gw_plan_new (level, catalog);
  return gw_game_start (&game, plan, level->seed) == GW_DEAL_OK;
}

static GwCells
break_up_matches (GwThing *pieces)
{
  GwCells changed = GW_NO_CELLS;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (ends_a_run (pieces, cell, GW_LEFT) || ends_a_run (pieces, cell, GW_UP)) {
      pieces[cell] = gw_thing_with_color (pieces[cell], GW_ANY_COLOR);
      gw_cells_add (&changed, cell);
    }
  return changed;
}

gboolean
gw_mend_opening (GwLevel *level, const GwCatalog *catalog, GPtrArray *notes)
{
  if (can_be_dealt (level, catalog))
    return FALSE;
  g_autoptr (GwLevel) mended = gw_level_copy (level);
  GwThing *pieces = mended->layers[GW_LAYER_PIECES];
  GwCells changed = break_up_matches (pieces);
  gboolean enough = gw_cells_any (changed) && can_be_dealt (mended, catalog);
  for (int cell = 0; cell < GW_N_CELLS && !enough; cell++)
    if (gw_thing_is_piece (pieces[cell]))
      pieces[cell] = gw_thing_with_color (pieces[cell], GW_ANY_COLOR);
  if (!enough && !can_be_dealt (mended, catalog)) {
    add_note (notes, g_strdup (_ ("it has no valid opening under Gemwright’s rules; “gemwright check” says why")));
    return FALSE;
  }

  g_autofree char *cells = enough ? gw_phrase_cells (&changed) : NULL;
  add_note (notes,
            enough ? g_strdup_printf (_ ("the color at %s is now dealt, because the level opened with a match"), cells)
                   : g_strdup (_ ("the fixed colors are now dealt, because they fell into a match or left no move")));
  memcpy (level->layers, mended->layers, sizeof mended->layers);
  return TRUE;
}
