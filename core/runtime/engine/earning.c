/* Which specials the runs of a beat earn. */
#include "engine/specials.h"

GW_INLINE GwRuns
runs_through (const GwRuns *runs, GwCells cells)
{
  GwRuns through = {
    runs->across & (cells | gw_cells_at (cells, 1, 0) | gw_cells_at (cells, 2, 0)),
    runs->down & (cells | gw_cells_at (cells, 0, 1) | gw_cells_at (cells, 0, 2)),
  };
  GwCells pairs = cells | gw_cells_left (cells);
  if (GW_UNLIKELY (gw_cells_any (runs->squares)))
    through.squares = runs->squares & (pairs | gw_cells_up (pairs));
  return through;
}

/* The runs that are joined to a cell by the cells that they share. */
GW_INLINE GwRuns
group_around (const GwRuns *runs, int cell)
{
  GwRuns group = runs_through (runs, gw_cells_of (cell));
  for (GwCells cells = gw_runs_cells (&group);;) {
    group = runs_through (runs, cells);
    GwCells grown = gw_runs_cells (&group);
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

void
gw_number_groups (const GwRuns *runs, int first, uint8_t numbers[GW_N_CELLS])
{
  for (GwCells left = gw_runs_cells (runs); gw_cells_any (left); first++) {
    GwRuns group = group_around (runs, gw_cells_first (left));
    gw_cells_foreach (cell, gw_runs_cells (&group))
      numbers[cell] = first;
    left &= ~gw_runs_cells (&group);
  }
}

GW_INLINE int
longest_run (GwCells starts, int columns, int rows)
{
  int length = 2;
  for (; gw_cells_any (starts); length++)
    starts &= gw_cells_at (starts, columns, rows);
  return length;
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

  /* A special that has more to do needs its cell for that. */
  GwCells taken = game->census.shielded;
  if (GW_UNLIKELY (game->plan->specials.with_later))
    taken |= gw_game_specials_of (game, cells, game->plan->specials.with_later);
  return gw_cells_has (&taken, cell) ? gw_cells_first (cells & ~taken) : cell;
}

void
gw_specials_earn (const GwGame *game, const GwRuns *runs, const GwMove *move, const GwCells *shifted, GwEarned *earned)
{
  GwCells notable = gw_runs_beyond_three (runs);
  while (gw_cells_any (notable)) {
    GwRuns group = group_around (runs, gw_cells_first (notable));
    GwCells cells = gw_runs_cells (&group);
    notable &= ~cells;

    int across = longest_run (group.across, 1, 0), down = longest_run (group.down, 0, 1);
    int kind = (int) game->plan->specials.earned_by[gw_match_shapes (across, down, gw_cells_any (group.squares))];
    int cell = kind == GW_NO_SPECIAL
                   ? GW_NO_CELL
                   : place_in_group (game, cells, gw_runs_across (&group) & gw_runs_down (&group), move, shifted);
    if (cell == GW_NO_CELL)
      continue;
    earned->cells |= gw_cells_of (cell);
    earned->things[cell]
        = gw_earned_special (game->plan, kind, across >= down, gw_thing_color (game->board.things[cell]));
  }
}
