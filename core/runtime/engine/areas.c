/* The cells that a rule's area has on the board as it stands. */
#include "engine/areas.h"

#include "engine/reaction.h"

GW_INLINE GwCells
of_colors (const GwGame *game, unsigned colors)
{
  GwCells all = GW_NO_CELLS, cells;
  for (; colors; colors &= colors - 1) {
    gw_game_find (game, __builtin_ctz (colors), &cells);
    all |= cells;
  }
  return all;
}

GW_INLINE GwCells
with_content (const GwReaction *reaction, const GwSubject *subject, GwContent content)
{
  const GwGame *game = reaction->game;
  unsigned own = gw_thing_own (subject->thing, GW_OWN_COLORS);
  switch (content) {
  case GW_WITH_ANYTHING:
    break;
  case GW_WITH_PIECE:
    return gw_game_flagged (game, GW_LAYER_PIECES, GW_FLAG_PIECE) & ~game->census.hidden;
  case GW_WITH_PLAIN:
    return gw_game_plain_pieces (game);
  case GW_WITH_SPECIAL:
    return gw_game_flagged (game, GW_LAYER_PIECES, GW_FLAG_SPECIAL) & ~game->census.hidden;
  case GW_WITH_ITS_COLOR:
    return of_colors (game, own ? own : subject->impact.colors);
  case GW_WITH_ITEM:
    return gw_game_flagged (game, GW_LAYER_PIECES, GW_FLAG_ITEM);
  case GW_WITH_OBSTACLE:
    return gw_game_flagged (game, GW_LAYER_PIECES, GW_FLAG_OBSTACLE);
  case GW_WITH_UNDER:
    return game->census.underlaid;
  case GW_WITH_COVER:
    return gw_game_flagged (game, GW_LAYER_OVER, GW_FLAG_OBSTACLE);
  case GW_WITH_MARK:
    return gw_game_flagged (game, GW_LAYER_MARKS, GW_FLAG_OBSTACLE);
  case GW_WITH_NOTHING:
    return gw_scan_equal (game->board.things, game->plan->level->height, (GwBrief) ~GW_FLAG_HELD, GW_NOTHING);
  case GW_WITH_CLEARED:
    return reaction->cleared;
  case GW_WITH_EXIT:
    return game->plan->exits;
  }
  return ~GW_NO_CELLS;
}

/* Lower is nearer to what the area asks for; below 0 is out. */
static int
rank_in_group (GwExtent extent, GwThing own, GwThing other)
{
  int place = gw_thing_own (other, GW_OWN_PLACE);
  if (gw_thing_own (other, GW_OWN_GROUP) != gw_thing_own (own, GW_OWN_GROUP))
    return -1;
  return extent == GW_IN_GROUP   ? 0
         : extent == GW_IN_FIRST ? place
         : extent == GW_IN_LAST  ? GW_MAX_GROUP - place
                                 : place - gw_thing_own (own, GW_OWN_PLACE) - 1;
}

GW_INLINE GwCells
in_group (const GwGame *game, const GwSubject *subject, const GwPlannedClause *clause, GwLayer only)
{
  int kind = clause->of >= GW_TARGET_OBSTACLE ? clause->of - GW_TARGET_OBSTACLE : subject->kind, best = GW_MAX_GROUP;
  GwCells cells = GW_NO_CELLS;
  gw_home_layers_foreach (layer, game->plan->catalog.kinds[kind].layer)
    gw_cells_foreach (cell, gw_game_kind_in (game, layer, kind)) {
      int rank = rank_in_group (clause->area->extent, subject->thing, gw_game_at (game, layer, cell));
      if (rank < 0 || rank > best)
        continue;
      cells = rank < best ? GW_NO_CELLS : cells;
      best = rank;
      if (layer < GW_LAYER_EDGES || gw_layer_home (only) != GW_LAYER_EDGES || only == layer)
        cells |= gw_cells_of (cell);
    }
  return cells;
}

GW_INLINE GwCells
in_stage (const GwGame *game, const GwPlannedClause *clause)
{
  GwCells cells = GW_NO_CELLS;
  if (clause->kind == GW_NO_KIND)
    return cells;
  gw_home_layers_foreach (layer, clause->layer)
    gw_cells_foreach (cell, gw_game_kind_in (game, layer, clause->kind))
      if (1 + gw_thing_stage (&game->plan->catalog.kinds[clause->kind], gw_game_at (game, layer, cell))
          == clause->area->stage)
        cells |= gw_cells_of (cell);
  return cells;
}

void
gw_area_find (const GwReaction *reaction, const GwSubject *subject, const GwPlannedClause *clause, GwLayer layer,
              GwCells *cells)
{
  const GwGame *game = reaction->game;
  GwCells origin = subject->cells | gw_layer_far_side (subject->layer, subject->cells), of;
  GwCells allowed = game->plan->flow.floor & with_content (reaction, subject, clause->area->with);
  if (clause->of != GW_NO_TARGET) {
    gw_game_find (game, clause->of, &of);
    allowed &= of;
  }
  if (clause->area->stage)
    allowed &= in_stage (game, clause);

  if (gw_extent_is_of_group (clause->area->extent)) {
    *cells = in_group (game, subject, clause, layer);
  } else if (clause->area->extent == GW_IN_CONNECTED) {
    *cells = origin;
    for (GwCells front = origin; gw_cells_any (front); *cells |= front)
      front = gw_game_neighbors (game, front) & allowed & ~*cells;
  } else {
    *cells
        = gw_area_extent (clause, origin, gw_thing_facing (&game->plan->catalog.kinds[subject->kind], subject->thing),
                          game->census.joined_right, game->census.joined_below);
  }
  *cells &= allowed;
}
