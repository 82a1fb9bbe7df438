/* Whole things in a game: reading them, finding them, and changing them with all the books kept. The hot loop goes
 * round this for the things that are only a brief. */
#pragma once

#include "board/scan.h"
#include "engine/game.h"

#define gw_game_set GW_VARIANT (gw_game_set)
#define gw_game_survey GW_VARIANT (gw_game_survey)
#define gw_game_rotate GW_VARIANT (gw_game_rotate)
#define gw_game_run_conveyors GW_VARIANT (gw_game_run_conveyors)
#define gw_game_carry GW_VARIANT (gw_game_carry)
#define gw_game_find GW_VARIANT (gw_game_find)

/* Puts a thing, or nothing, into a layer of a cell, and records the event, whose `thing` it fills in. */
void gw_game_set (GwGame *game, GwEvent event, GwThing thing, GwScript *script);

/* Works out again what the covers and marks block. */
void gw_game_survey (GwGame *game, GwScript *script);

/* Moves the things of these cells `distance` places on and round, with their marks, and perhaps their covers. */
void gw_game_rotate (GwGame *game, const uint8_t *cells, int length, int distance, bool with_covers, GwScript *script);

/* Moves one obstacle, of any size, onto cells that are free in its layer. */
void gw_game_carry (GwGame *game, GwLayer layer, const GwCells *block, int offset, GwScript *script);

void gw_game_run_conveyors (GwGame *game, GwScript *script);

/* The cells that hold a color, a special or a kind; of pieces, only those that are not hidden. */
void gw_game_find (const GwGame *game, int target, GwCells *cells);

GW_INLINE GwCells
gw_game_flagged (const GwGame *game, GwLayer layer, GwBrief flag)
{
  return game->plan->layers >> layer & 1 ? gw_scan_flag (gw_game_briefs (game, layer), game->plan->level->height, flag)
                                         : GW_NO_CELLS;
}

/* The cells of one layer that hold an obstacle of a kind. */
GW_INLINE GwCells
gw_game_kind_in (const GwGame *game, GwLayer layer, int kind)
{
  return game->census.obstacles[kind] > 0
             ? gw_scan_obstacle (gw_game_briefs (game, layer), game->plan->level->height, kind)
             : GW_NO_CELLS;
}

GW_INLINE GwCells
gw_game_empty_cells (const GwGame *game)
{
  return gw_scan_equal (game->board.things, game->plan->level->height, UINT16_MAX, GW_NOTHING) & game->plan->flow.floor;
}

/* No special, with no mark and under no cover: those that spreaders and rules may take. */
GW_INLINE GwCells
gw_game_plain_pieces (const GwGame *game)
{
  GwCells plain = gw_scan_equal (game->board.things, game->plan->level->height,
                                 GW_FLAG_PIECE | GW_FLAG_SPECIAL | GW_FLAG_HELD | GW_FLAG_LADEN, GW_FLAG_PIECE);
  return game->plan->extended ? plain & ~gw_game_flagged (game, GW_LAYER_OVER, GW_FLAG_OBSTACLE) : plain;
}

/* Those of some cells that hold a special of these kinds, given as a bit for each. */
GW_INLINE GwCells
gw_game_specials_of (const GwGame *game, GwCells cells, unsigned kinds)
{
  GwCells found = GW_NO_CELLS;
  gw_cells_foreach (cell, kinds ? cells : GW_NO_CELLS)
    if (game->board.things[cell] & GW_FLAG_SPECIAL && kinds >> gw_game_special_kind (game, cell) & 1)
      found |= gw_cells_of (cell);
  return found;
}

/* The board without its hidden pieces. */
GW_INLINE GwScan
gw_game_scan (const GwGame *game, const GwBrief *things)
{
  GwScan scan = gw_scan (things, game->plan->level->height);
  scan.pieces &= ~game->census.hidden;
  scan.specials &= ~game->census.hidden;
  return scan;
}

/* Takes the first thing in reading order out of all the cells of one kind, and returns its cells. */
GW_INLINE GwCells
gw_game_take_block (const GwGame *game, GwLayer layer, GwCells *left)
{
  int corner = gw_cells_first (*left);
  GwThing thing = gw_game_at (game, layer, corner);
  GwCells block = game->plan->large >> gw_thing_kind (thing) & 1
                      ? gw_thing_block (&game->plan->catalog, thing, corner) & *left
                      : gw_cells_of (corner);
  *left &= ~block;
  return block;
}

/* The cells of the thing in a layer of a cell. Rectangles that fill a set of cells do so in only one way, so no game
 * has to remember which cell belongs to which. */
GW_INLINE GwCells
gw_game_block_at (const GwGame *game, GwLayer layer, int cell)
{
  GwBrief brief = gw_game_briefs (game, layer)[cell];
  GwCells block = gw_cells_of (cell);
  if (gw_thing_is_obstacle (brief) && game->plan->large >> gw_thing_kind (brief) & 1)
    for (GwCells left = gw_game_kind_in (game, layer, gw_thing_kind (brief)); gw_cells_has (&left, cell);)
      block = gw_game_take_block (game, layer, &left);
  return block;
}

/* The cells of a layer in which things sleep, out of the reach of rules. */
GW_INLINE GwCells
gw_game_asleep (const GwGame *game, GwLayer layer)
{
  return layer == GW_LAYER_OVER || layer >= GW_LAYER_EDGES ? GW_NO_CELLS : game->census.veiled;
}

/* Whether an obstacle lies on the edge between two cells. */
GW_INLINE bool
gw_game_is_gated (const GwGame *game, int one, int other)
{
  int first = one < other ? one : other, apart = one + other - 2 * first;
  return game->census.gates > 0 && (apart == 1 || apart == GW_SIDE)
         && gw_game_briefs (game, apart == 1 ? GW_LAYER_EDGES : GW_LAYER_EDGES_BELOW)[first] != GW_NOTHING;
}

/* Trades what goes along with the briefs of two cells. What marks block is left to gw_game_survey. */
GW_INLINE void
gw_game_trade_loads (GwGame *game, int one, int other)
{
  GwBrief *marks = gw_game_briefs (game, GW_LAYER_MARKS), mark = marks[one];
  marks[one] = marks[other];
  marks[other] = mark;
  for (GwLayer layer = GW_LAYER_PIECES; layer <= GW_LAYER_MARKS; layer += GW_LAYER_MARKS - GW_LAYER_PIECES) {
    GwThing *values = game->extras.layers.values[layer - GW_LAYER_PIECES], value = values[one];
    values[one] = values[other];
    values[other] = value;
  }
}

GW_INLINE void
gw_game_swap (GwGame *game, GwMove move, GwScript *script)
{
  GwBrief *things = game->board.things;
  GwBrief moved = things[move.from];
  things[move.from] = things[move.to];
  things[move.to] = moved;
  if (GW_UNLIKELY ((moved | things[move.from]) & GW_FLAG_LADEN))
    gw_game_trade_loads (game, move.from, move.to);
  if (GW_UNLIKELY (script))
    gw_script_record (script, GW_EVENT_SWAP, move.from, move.to, gw_game_at (game, GW_LAYER_PIECES, move.to));
}

/* Notes the specials that a tap fires among the legal moves. */
GW_INLINE void
gw_game_find_taps (GwGame *game)
{
  game->taps = gw_game_specials_of (game, game->specials & ~game->census.shielded,
                                    game->plan->specials.fired_by[GW_FIRED_BY_TAP]);
  game->n_legal += gw_cells_count (game->taps);
}

GW_INLINE int
gw_game_list_taps (const GwGame *game, GwMove *moves)
{
  int count = 0;
  gw_cells_foreach (cell, game->taps)
    moves[count++] = gw_move_tap (cell);
  return count;
}

/* Why a tap fires nothing. */
static inline GwRefusal
gw_game_why_not_tapped (const GwGame *game, int cell)
{
  GwBrief thing = game->board.things[cell] & ~GW_FLAG_HELD;
  if (!gw_cells_has (&game->plan->flow.floor, cell) || thing == GW_NOTHING)
    return gw_cells_has (&game->plan->flow.floor, cell) ? GW_REFUSED_EMPTY : GW_REFUSED_NOT_PLAYABLE;
  return gw_cells_has (thing & GW_FLAG_SPECIAL ? &game->census.shielded : &game->census.hidden, cell)
             ? GW_REFUSED_HELD
             : GW_REFUSED_NOT_FIRED;
}
