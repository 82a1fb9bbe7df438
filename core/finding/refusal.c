#include "finding/refusal.h"

#include <glib/gi18n-lib.h>

#include "finding/phrase.h"

static const char *
form_of_a_move (const GwMoveForms *forms, GwMove move)
{
  if (forms->drag == GW_NO_DRAG)
    return forms->tilts ? _ ("a move here is “up”, “down”, “left” or “right”") : _ ("a move here taps one cell");
  if (move.kind != GW_MOVE_DRAG)
    return _ ("a move here drags from one cell to another");
  return forms->drag == GW_DRAG_ALONG_LINE ? _ ("the cells are not in one row or column")
                                           : _ ("the cells are not side by side");
}

static char *
why_not_playable (const GwLevel *level, int cell)
{
  char name[GW_CELL_NAME_SIZE];
  return g_strdup_printf (!gw_level_contains (level, cell)  ? _ ("%s is off the board")
                          : gw_level_is_floor (level, cell) ? _ ("%s is a generator")
                                                            : _ ("%s is a hole or a wall"),
                          gw_cell_name (cell, name));
}

static char *
why_cut_off (const GwGame *game, GwMove move)
{
  if (!gw_move_fits ((GwMove){ move.from, move.to }, &(GwMoveForms){ GW_DRAG_TO_NEIGHBOR })
      && gw_move_is_booster (move))
    return g_strdup (_ ("the cells are not side by side"));
  int first = MIN (move.from, move.to), apart = MAX (move.from, move.to) - first;
  GwThing edge = apart == 1 || apart == GW_SIDE
                     ? gw_game_at (game, apart == 1 ? GW_LAYER_EDGES : GW_LAYER_EDGES_BELOW, first)
                     : GW_NOTHING;
  if (edge != GW_NOTHING)
    /* Translators: the name of an obstacle. */
    return g_strdup_printf (_ ("the cells are parted by %s"),
                            gw_phrase_target (&game->plan->catalog, GW_TARGET_OBSTACLE + gw_thing_kind (edge)));
  return g_strdup (gw_edges_has (&game->plan->level->fences, move.from, move.to)
                       ? _ ("a fence stands between the cells")
                       : _ ("the row of movable things ends before that cell"));
}

char *
gw_phrase_refusal (const GwGame *game, GwMove move)
{
  const GwLevel *level = game->plan->level;
  GwRefusal reason = gw_game_refusal (game, move);
  int cell = gw_game_why_immovable (game, move.from) != GW_ACCEPTED ? move.from : move.to;
  GwThing holder = game->board.over[cell];
  if (holder == GW_NOTHING
      || !(gw_kind_blocks (&game->plan->catalog.kinds[gw_thing_kind (holder)])
           & (move.kind == GW_MOVE_TAP ? GW_BLOCKS_CLEARING : GW_BLOCKS_SWAPPING)))
    holder = gw_game_at (game, gw_thing_is_piece (game->board.things[cell]) ? GW_LAYER_MARKS : GW_LAYER_PIECES, cell);
  char name[GW_MOVE_NAME_SIZE];
  gw_cell_name (cell, name);

  switch (reason) {
  case GW_REFUSED_GAME_OVER:
    return g_strdup (_ ("the game is already over"));
  case GW_REFUSED_TUTORIAL:
    return g_strdup_printf (_ ("the tutorial asks for %s"), gw_move_name (gw_game_forced_step (game)->move, name));
  case GW_REFUSED_FORM:
    return g_strdup (form_of_a_move (&game->plan->moves, move));
  case GW_REFUSED_NOT_PLAYABLE:
    return why_not_playable (level, cell);
  case GW_REFUSED_EMPTY:
    return g_strdup_printf (_ ("%s is empty"), name);
  case GW_REFUSED_HELD:
    return g_strdup_printf (_ ("%s is held by %s"), name,
                            gw_phrase_target (&game->plan->catalog, GW_TARGET_OBSTACLE + gw_thing_kind (holder)));
  case GW_REFUSED_CUT_OFF:
    return why_cut_off (game, move);
  case GW_REFUSED_NO_MATCH:
    return g_strdup (_ ("it makes no match"));
  case GW_REFUSED_SOURCE_LOCKED:
  case GW_REFUSED_TARGET_LOCKED:
    return g_strdup_printf (_ ("%s is locked until order %d is filled"), name, gw_thing_hits (holder));
  case GW_REFUSED_NO_ROOM:
    return g_strdup (_ ("no cell is free"));
  case GW_REFUSED_NOT_TAPPED:
    return g_strdup_printf (_ ("%s is not a generator that works when tapped"), name);
  case GW_REFUSED_SPENT:
    return g_strdup_printf (_ ("the generator at %s has nothing left"), name);
  case GW_REFUSED_NOT_FIRED:
    return g_strdup_printf (_ ("%s holds no special that a tap fires"), name);
  case GW_REFUSED_TOO_FEW:
    return g_strdup_printf (_ ("%s is in no group of %d or more pieces of one color"), name,
                            level->options.smallest_group);
  case GW_REFUSED_NO_BOOSTER:
    return g_strdup (_ ("this level has no such booster"));
  case GW_REFUSED_NO_MORE:
    return g_strdup (_ ("only a game that has used up its budget can be given more"));
  case GW_ACCEPTED:
    break;
  }
  return NULL;
}
