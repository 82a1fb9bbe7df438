#include "engine/specials.h"

#include "engine/homing.h"

/* The runs that are joined to a cell by the cells that they share. */
GW_INLINE GwRuns
group_around (const GwRuns *runs, int cell)
{
  GwCells cells = gw_cells_of (cell);
  for (;;) {
    GwRuns group = {
      runs->across & (cells | gw_cells_at (cells, 1, 0) | gw_cells_at (cells, 2, 0)),
      runs->down & (cells | gw_cells_at (cells, 0, 1) | gw_cells_at (cells, 0, 2)),
    };
    GwCells grown = gw_runs_across (&group) | gw_runs_down (&group);
    if (GW_UNLIKELY (gw_cells_any (runs->squares))) {
      GwCells pairs = cells | gw_cells_left (cells);
      group.squares = runs->squares & (pairs | gw_cells_up (pairs));
      grown = gw_runs_cells (&group);
    }
    if (!gw_cells_any (grown & ~cells))
      return group;
    cells = grown;
  }
}

int
gw_count_groups (const GwRuns *runs)
{
  int count = 0;
  for (GwCells left = gw_runs_cells (runs); gw_cells_any (left); count++) {
    GwRuns group = group_around (runs, gw_cells_first (left));
    left &= ~gw_runs_cells (&group);
  }
  return count;
}

GW_INLINE int
longest_run (GwCells starts, int columns, int rows)
{
  int length = 2;
  for (; gw_cells_any (starts); length++)
    starts &= gw_cells_at (starts, columns, rows);
  return length;
}

static GwSpecial
special_for (const GwOptions *options, int across, int down, bool square)
{
  int longest = across > down ? across : down;
  if (longest >= 5 && options->specials >> GW_KIND_RAINBOW & 1)
    return GW_RAINBOW;
  if (across >= 3 && down >= 3 && options->specials >> GW_KIND_BOMB & 1)
    return GW_BOMB;
  if (square)
    return GW_HOMING;
  if (longest >= 4 && options->specials >> GW_KIND_LINE & 1)
    return (across >= down) == (options->line_direction == GW_LINE_ALONG) ? GW_ROW_LINE : GW_COLUMN_LINE;
  return GW_PLAIN;
}

GW_INLINE int
place_in_group (const GwGame *game, GwCells cells, GwCells crossings, const GwMove *move, const GwCells *shifted)
{
  int cell = gw_cells_first (crossings);
  if (move && gw_cells_has (&cells, move->to))
    cell = move->to;
  else if (move && gw_cells_has (&cells, move->from))
    cell = move->from;
  else if (shifted && gw_cells_count (cells & *shifted) == 1)
    cell = gw_cells_first (cells & *shifted);
  else if (cell == GW_NO_CELL)
    cell = gw_cells_nth (cells, (gw_cells_count (cells) - 1) / 2);
  return gw_cells_has (&game->census.covered, cell) ? gw_cells_first (cells & ~game->census.covered) : cell;
}

void
gw_specials_earn (const GwGame *game, const GwRuns *runs, const GwMove *move, const GwCells *shifted, GwEarned *earned)
{
  GwCells notable = gw_runs_beyond_three (runs);
  while (gw_cells_any (notable)) {
    GwRuns group = group_around (runs, gw_cells_first (notable));
    GwCells cells = gw_runs_cells (&group);
    notable &= ~cells;

    GwSpecial special = special_for (&game->plan->level->options, longest_run (group.across, 1, 0),
                                     longest_run (group.down, 0, 1), gw_cells_any (group.squares));
    int cell = special == GW_PLAIN
                   ? GW_NO_CELL
                   : place_in_group (game, cells, gw_runs_across (&group) & gw_runs_down (&group), move, shifted);
    if (cell == GW_NO_CELL)
      continue;
    earned->cells |= gw_cells_of (cell);
    earned->things[cell]
        = special == GW_RAINBOW ? GW_THING_RAINBOW : gw_piece (gw_thing_color (game->board.things[cell]), special);
  }
}

static void
combine_with_rainbow (GwGame *game, const GwScan *scan, int rainbow, GwThing partner, const GwCells *matched,
                      GwBlast *blast, GwScript *script)
{
  GwColor color = gw_thing_color (partner);
  GwSpecial special = gw_thing_special (partner);
  GwCells alike = gw_scan_color (scan, color);
  blast->cells |= alike | gw_cells_of (rainbow);
  blast->fired |= gw_cells_of (rainbow);
  gw_script_record (script, GW_EVENT_FIRE, rainbow, rainbow, GW_THING_RAINBOW);
  if (special == GW_PLAIN)
    return;

  gw_cells_foreach (cell, alike & ~scan->specials & ~game->census.covered) {
    GwSpecial line = (gw_cell_column (cell) + gw_cell_row (cell)) % 2 == 0 ? GW_ROW_LINE : GW_COLUMN_LINE;
    GwSpecial fired = special >= GW_BOMB ? special : line;
    blast->cells |= gw_blast_shape (fired, cell);
    gw_script_record (script, GW_EVENT_FIRE, cell, cell, gw_piece (color, fired));
    if (fired == GW_HOMING)
      gw_homing_fly (game, cell, gw_piece (color, fired), matched, &blast->cells, script);
  }
}

/* Two homing pieces fly to three cells; one carries a line or bomb with it. */
static void
combine_with_homing (GwGame *game, GwMove move, GwThing homing, GwThing partner, const GwCells *matched, GwBlast *blast,
                     GwScript *script)
{
  blast->cells |= gw_blast_shape (GW_HOMING, move.to);
  blast->fired |= gw_cells_of (move.from) | gw_cells_of (move.to);
  gw_script_record (script, GW_EVENT_FIRE, move.to, move.to, homing);

  bool carries = gw_thing_special (partner) != GW_HOMING;
  for (int flight = 0; flight < (carries ? 1 : 3); flight++) {
    int cell = gw_homing_fly (game, move.to, partner, matched, &blast->cells, script);
    if (carries && cell != GW_NO_CELL)
      blast->cells |= gw_blast_shape (gw_thing_special (partner), cell);
  }
}

void
gw_specials_combine (GwGame *game, const GwScan *scan, GwMove move, const GwCells *matched, GwBlast *blast,
                     GwScript *script)
{
  GwThing moved = game->board.things[move.to], displaced = game->board.things[move.from];
  GwSpecial one = gw_thing_special (moved), other = gw_thing_special (displaced);

  if (one == GW_RAINBOW && gw_thing_is_piece (displaced)) {
    combine_with_rainbow (game, scan, move.to, displaced, matched, blast, script);
  } else if (other == GW_RAINBOW && gw_thing_is_piece (moved)) {
    combine_with_rainbow (game, scan, move.from, moved, matched, blast, script);
  } else if (one != GW_PLAIN && other != GW_PLAIN && (one == GW_HOMING || other == GW_HOMING)) {
    combine_with_homing (game, move, one == GW_HOMING ? moved : displaced, one == GW_HOMING ? displaced : moved,
                         matched, blast, script);
  } else if (one != GW_PLAIN && other != GW_PLAIN) {
    blast->cells |= one == GW_RAINBOW ? ~GW_NO_CELLS : gw_combined_shape (one, other, move.to);
    blast->fired |= gw_cells_of (move.from) | gw_cells_of (move.to);
    gw_script_record (script, GW_EVENT_FIRE, move.from, move.to, displaced);
    gw_script_record (script, GW_EVENT_FIRE, move.to, move.to, moved);
  }
}

static GwColor
commonest_color (const GwScan *scan)
{
  GwColor commonest = GW_RED;
  int most = 0;
  for (GwColor color = GW_RED; color < GW_N_COLORS; color++) {
    int count = gw_cells_count (gw_scan_color (scan, color));
    if (count > most) {
      most = count;
      commonest = color;
    }
  }
  return commonest;
}

void
gw_specials_fire (GwGame *game, const GwScan *scan, const GwCells *matched, GwBlast *blast, GwScript *script)
{
  GwCells to_fly = GW_NO_CELLS;
  for (;;) {
    GwCells lit = (*matched | blast->cells) & scan->specials & ~game->census.covered & ~blast->fired;
    if (!gw_cells_any (lit | to_fly))
      return;
    blast->fired |= lit;

    gw_cells_foreach (cell, lit) {
      GwThing thing = game->board.things[cell];
      GwSpecial special = gw_thing_special (thing);
      blast->cells
          |= special == GW_RAINBOW ? gw_scan_color (scan, commonest_color (scan)) : gw_blast_shape (special, cell);
      gw_script_record (script, GW_EVENT_FIRE, cell, cell, thing);
      if (GW_UNLIKELY (special == GW_HOMING))
        to_fly |= gw_cells_of (cell);
    }

    /* One at a time and last of all, so that none flies to a cell that is hit anyway. */
    if (!gw_cells_any (lit)) {
      int cell = gw_cells_first (to_fly);
      to_fly &= ~gw_cells_of (cell);
      gw_homing_fly (game, cell, game->board.things[cell], matched, &blast->cells, script);
    }
  }
}
