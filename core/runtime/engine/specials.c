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
  return gw_cells_has (&game->census.shielded, cell) ? gw_cells_first (cells & ~game->census.shielded) : cell;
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

void
gw_blast_begin (const GwGame *game, GwBlast *blast)
{
  blast->through = blast->cells;
  for (int i = 0; i < GW_N_SPECIAL_KINDS; i++)
    blast->by[i] = blast->sheltered[i] = blast->stops[i] = GW_NO_CELLS;
  gw_kinds_foreach (kind, game->plan->unusual) {
    const GwObstacle *row = &game->plan->catalog.kinds[kind];
    unsigned sources = gw_kind_blocks (row) / GW_BLOCKS_SPECIAL;
    gw_home_layers_foreach (layer, row->layer) {
      GwCells cells = sources ? gw_game_kind_in (game, layer, kind) : GW_NO_CELLS,
              far = gw_layer_far_side (layer, cells);
      for (int i = 0; i < GW_N_SPECIAL_KINDS && (layer == GW_LAYER_OVER || layer == GW_LAYER_MARKS); i++)
        blast->sheltered[i] |= sources >> i & 1 ? cells : GW_NO_CELLS;
      if (!(sources >> GW_KIND_LINE & 1))
        continue;
      if (layer != GW_LAYER_EDGES_BELOW) {
        blast->stops[GW_RIGHT] |= cells;
        blast->stops[GW_LEFT] |= layer == GW_LAYER_EDGES ? far : cells;
      }
      if (layer != GW_LAYER_EDGES) {
        blast->stops[GW_DOWN] |= cells;
        blast->stops[GW_UP] |= layer == GW_LAYER_EDGES_BELOW ? far : cells;
      }
    }
  }
}

GW_INLINE void
add_blast (const GwGame *game, GwBlast *blast, GwSpecialKind source, GwCells cells)
{
  blast->cells |= cells;
  if (GW_UNLIKELY (game->plan->sources_matter)) {
    blast->by[source] |= cells;
    blast->through |= cells & ~blast->sheltered[source];
  }
}

/* Lines that start in these cells, and go that way and the opposite one until something stops them. */
static void
add_stopped_lines (const GwGame *game, GwBlast *blast, const GwCells *starts, GwDirection way)
{
  for (int turn = 0; turn < GW_N_DIRECTIONS; turn += 2)
    for (GwCells front = *starts; gw_cells_any (front);
         front = gw_cells_step (front & ~blast->stops[gw_direction_turn (way, turn)], gw_direction_turn (way, turn)))
      add_blast (game, blast, GW_KIND_LINE, front);
}

GW_INLINE void
add_shape (const GwGame *game, GwBlast *blast, GwSpecial special, int cell)
{
  GwCells here = gw_cells_of (cell);
  if (GW_UNLIKELY (game->plan->sources_matter) && special <= GW_COLUMN_LINE)
    add_stopped_lines (game, blast, &here, special == GW_ROW_LINE ? GW_RIGHT : GW_DOWN);
  else
    add_blast (game, blast, gw_special_kind (special), gw_blast_shape (special, cell));
}

static void
add_combined (const GwGame *game, GwBlast *blast, GwSpecial one, GwSpecial other, int cell)
{
  GwCells here = gw_cells_of (cell), start = one == GW_BOMB || other == GW_BOMB ? gw_cells_grow (here) : here;
  if (one == GW_RAINBOW) {
    add_blast (game, blast, GW_KIND_RAINBOW, ~GW_NO_CELLS);
  } else if (game->plan->sources_matter && (one != GW_BOMB || other != GW_BOMB)) {
    GwCells rows = start & gw_cells_column (gw_cell_column (cell)), columns = start & gw_cells_row (gw_cell_row (cell));
    add_stopped_lines (game, blast, &rows, GW_RIGHT);
    add_stopped_lines (game, blast, &columns, GW_DOWN);
  } else {
    add_blast (game, blast, GW_KIND_BOMB, gw_combined_shape (one, other, cell));
  }
}

static int
fly (GwGame *game, int from, GwThing thing, const GwCells *matched, GwBlast *blast, GwScript *script)
{
  GwCells taken = *matched | blast->cells;
  int cell = gw_homing_fly (game, from, thing, &taken, script);
  if (cell != GW_NO_CELL)
    add_blast (game, blast, GW_KIND_HOMING, gw_cells_of (cell));
  return cell;
}

static void
combine_with_rainbow (GwGame *game, const GwScan *scan, int rainbow, GwThing partner, const GwCells *matched,
                      GwBlast *blast, GwScript *script)
{
  GwColor color = gw_thing_color (partner);
  GwSpecial special = gw_thing_special (partner);
  GwCells alike = gw_scan_color (scan, color);
  add_blast (game, blast, GW_KIND_RAINBOW, alike | gw_cells_of (rainbow));
  blast->fired |= gw_cells_of (rainbow);
  gw_script_record (script, GW_EVENT_FIRE, rainbow, rainbow, GW_THING_RAINBOW);
  if (special == GW_PLAIN)
    return;

  gw_cells_foreach (cell, alike & ~scan->specials & ~game->census.shielded) {
    GwSpecial fired = gw_special_of_kind (gw_special_kind (special), cell);
    add_shape (game, blast, fired, cell);
    gw_script_record (script, GW_EVENT_FIRE, cell, cell, gw_piece (color, fired));
    if (fired == GW_HOMING)
      fly (game, cell, gw_piece (color, fired), matched, blast, script);
  }
}

/* Two homing pieces fly to three cells; one carries a line or bomb with it. */
static void
combine_with_homing (GwGame *game, GwMove move, GwThing homing, GwThing partner, const GwCells *matched, GwBlast *blast,
                     GwScript *script)
{
  add_shape (game, blast, GW_HOMING, move.to);
  blast->fired |= gw_cells_of (move.from) | gw_cells_of (move.to);
  gw_script_record (script, GW_EVENT_FIRE, move.to, move.to, homing);

  bool carries = gw_thing_special (partner) != GW_HOMING;
  for (int flight = 0; flight < (carries ? 1 : 3); flight++) {
    int cell = fly (game, move.to, partner, matched, blast, script);
    if (carries && cell != GW_NO_CELL)
      add_shape (game, blast, gw_thing_special (partner), cell);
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
    add_combined (game, blast, one, other, move.to);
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
    GwCells lit = (*matched | gw_blast_through (game, blast)) & scan->specials & ~game->census.shielded & ~blast->fired;
    if (!gw_cells_any (lit | to_fly))
      return;
    blast->fired |= lit;

    gw_cells_foreach (cell, lit) {
      GwThing thing = game->board.things[cell];
      GwSpecial special = gw_thing_special (thing);
      if (special == GW_RAINBOW)
        add_blast (game, blast, GW_KIND_RAINBOW, gw_scan_color (scan, commonest_color (scan)));
      else
        add_shape (game, blast, special, cell);
      gw_script_record (script, GW_EVENT_FIRE, cell, cell, thing);
      if (GW_UNLIKELY (special == GW_HOMING))
        to_fly |= gw_cells_of (cell);
    }

    /* One at a time and last of all, so that none flies to a cell that is hit anyway. */
    if (!gw_cells_any (lit)) {
      int cell = gw_cells_first (to_fly);
      to_fly &= ~gw_cells_of (cell);
      fly (game, cell, game->board.things[cell], matched, blast, script);
    }
  }
}
