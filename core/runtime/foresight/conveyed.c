#include "foresight/conveyed.h"

/* Cascades and new pieces often spoil what was foreseen. */
enum {
  PERCENT_THAT_COMES_TRUE = 75
};

/* A board in the mind's eye: the appraisal's grid of colors, with 0 for whatever is yet to drop. */
typedef struct {
  const GwGame *game;
  const int16_t *upstream; /* for each cell, one that feeds it */
  int16_t colors[GW_GRID_SIZE];
} Sketch;

static int16_t *
color_at (Sketch *sketch, int cell)
{
  return &sketch->colors[gw_grid_index (cell)];
}

static void
add_runs_through (Sketch *sketch, int cell, GwCells *matched)
{
  static const int steps[][2] = { { 1, 1 }, { GW_GRID_STRIDE, GW_SIDE } };
  const int16_t *color = color_at (sketch, cell);
  for (int axis = 0; axis < 2 && *color != 0; axis++) {
    int before = 0, after = 0;
    while (color[-(before + 1) * steps[axis][0]] == *color)
      before++;
    while (color[(after + 1) * steps[axis][0]] == *color)
      after++;
    for (int place = -before; place <= after && before + after >= 2; place++)
      gw_cells_add (matched, cell + place * steps[axis][1]);
  }
}

static void
clear_and_fall (Sketch *sketch, int cell)
{
  const GwBrief *things = sketch->game->board.things;
  if (things[cell] & GW_FLAG_HELD)
    return;
  for (int above; (above = sketch->upstream[cell]) != GW_NO_CELL && !(things[above] & GW_FLAG_HELD); cell = above)
    *color_at (sketch, cell) = *color_at (sketch, above);
  *color_at (sketch, cell) = 0;
}

static void
play_first_beat (Sketch *sketch, GwMove move)
{
  const GwFlow *flow = &sketch->game->plan->flow;
  GwCells matched = GW_NO_CELLS;
  int16_t moved = *color_at (sketch, move.from);
  *color_at (sketch, move.from) = *color_at (sketch, move.to);
  *color_at (sketch, move.to) = moved;
  add_runs_through (sketch, move.from, &matched);
  add_runs_through (sketch, move.to, &matched);
  /* Upstream first, so that no gap moves before it is closed. */
  for (int place = gw_cells_count (flow->floor) - 1; place >= 0; place--)
    if (gw_cells_has (&matched, flow->order[place]))
      clear_and_fall (sketch, flow->order[place]);
}

static void
advance (Sketch *sketch, const GwPath *path)
{
  int16_t carried = *color_at (sketch, path->cells[path->length - 1]);
  for (int place = 0; place < path->length; place++) {
    int16_t *color = color_at (sketch, path->cells[place]), next = *color;
    *color = carried;
    carried = next;
  }
}

void
gw_add_conveyed_worth (const GwGame *game, const GwAppraisal *appraisal, const GwMove *moves, int *worth, int count)
{
  const GwLevel *level = game->plan->level;
  const GwFlow *flow = &game->plan->flow;
  GwCells conveyed = gw_level_conveyed (level);
  int16_t upstream[GW_N_CELLS];
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    upstream[cell] = GW_NO_CELL;
  gw_cells_foreach (cell, flow->floor)
    if (flow->next[cell] != GW_NO_CELL)
      upstream[flow->next[cell]] = (int16_t) cell;

  Sketch sketch = { game, upstream };
  for (int i = 0; i < count; i++) {
    memcpy (sketch.colors, appraisal->colors, sizeof sketch.colors);
    play_first_beat (&sketch, moves[i]);
    for (int n = 0; n < level->n_conveyors; n++)
      advance (&sketch, &level->conveyors[n].path);

    GwCells matched = GW_NO_CELLS;
    int foreseen = 0;
    gw_cells_foreach (cell, conveyed)
      add_runs_through (&sketch, cell, &matched);
    gw_cells_foreach (cell, matched)
      foreseen += appraisal->match[gw_grid_index (cell)] + appraisal->color_worth[*color_at (&sketch, cell) - 1];
    worth[i] += foreseen * PERCENT_THAT_COMES_TRUE / 100;
  }
}
