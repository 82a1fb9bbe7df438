#include "support/slow-model/private.h"

static const struct {
  int right, down;
} steps[] = { [GW_DOWN] = { 0, 1 }, [GW_LEFT] = { -1, 0 }, [GW_UP] = { 0, -1 }, [GW_RIGHT] = { 1, 0 } };

static bool
has_fence (const Model *model, int one, int other)
{
  return gw_edges_has (&model->level->fences, one, other);
}

static bool
is_barred (const Model *model, int one, int other)
{
  return has_fence (model, one, other) || model_edge (model, one, other)->type != THING_EMPTY;
}

int
model_step (const Model *model, int cell, int direction, int distance)
{
  return model_offset (model, cell, distance * steps[direction].right, distance * steps[direction].down);
}

int
model_way_down (const Model *model, int cell)
{
  return model_edge (model, cell, model->next[cell])->type == THING_EMPTY ? model->next[cell] : MODEL_NONE;
}

bool
model_can_round_corner (const Model *model, int from, int to)
{
  int one = from / 16 * 16 + to % 16, other = to / 16 * 16 + from % 16;
  return (!is_barred (model, from, one) && !is_barred (model, one, to))
         || (!is_barred (model, from, other) && !is_barred (model, other, to));
}

bool
model_are_neighbors (const Model *model, int one, int other)
{
  return model_is_floor (model, one) && model_is_floor (model, other)
         && ABS (one % 16 - other % 16) + ABS (one / 16 - other / 16) == 1 && !is_barred (model, one, other);
}

bool
model_neighbors_any (const Model *model, int cell, const bool others[MODEL_CELLS])
{
  for (int way = 0; way < 4; way++) {
    int other = model_offset (model, cell, steps[way].right, steps[way].down);
    if (other != MODEL_NONE && others[other] && model_are_neighbors (model, cell, other))
      return true;
  }
  return false;
}

int
model_gravity (const Model *model, int cell)
{
  return model->tilt != MODEL_NONE ? model->tilt : (int) model->level->layers[GW_LAYER_GRAVITY][cell];
}

/* The first cell that is no hole, along gravity (1) or against it (-1); MODEL_NONE at the edge. */
static int
look (const Model *model, int cell, int sign)
{
  int way = model_gravity (model, cell);
  do
    cell = model_offset (model, cell, sign * steps[way].right, sign * steps[way].down);
  while (cell != MODEL_NONE && model->level->layers[GW_LAYER_TERRAIN][cell] == GW_HOLE);
  return cell;
}

static int
portal_from (const Model *model, int cell)
{
  for (int n = 0; n < model->level->n_portals; n++)
    if (model->level->portals[n].from == cell)
      return model->level->portals[n].to;
  return MODEL_NONE;
}

static int
find_next (const Model *model, int cell)
{
  if (!model_is_floor (model, cell) || model_is_kept_by_conveyor (model, cell))
    return MODEL_NONE;
  if (portal_from (model, cell) != MODEL_NONE)
    return portal_from (model, cell);
  int ahead = look (model, cell, 1);
  return model_is_floor (model, ahead) && !has_fence (model, cell, ahead) ? ahead : MODEL_NONE;
}

static int
count_feeders (const Model *model, int cell)
{
  int count = 0;
  for (int other = 0; other < MODEL_CELLS; other++)
    count += model->next[other] == cell;
  return count;
}

static void
list_with_feeders (Model *model, int cell)
{
  model->fall_order[model->n_ordered++] = cell;
  for (int other = 0; other < MODEL_CELLS; other++)
    if (model->next[other] == cell && portal_from (model, other) != MODEL_NONE)
      list_with_feeders (model, other);
  for (int other = 0; other < MODEL_CELLS; other++)
    if (model->next[other] == cell && portal_from (model, other) == MODEL_NONE)
      list_with_feeders (model, other);
}

/* Where a cell may slide on one side (1 or -1), before slides that lead back are left out. */
static int
slide_target (const Model *model, int cell, int side)
{
  if (!model->level->options.diagonal || !model_is_floor (model, cell) || model_is_kept_by_conveyor (model, cell))
    return MODEL_NONE;
  int right = steps[model_gravity (model, cell)].right;
  int down = steps[model_gravity (model, cell)].down;
  int target = model_offset (model, cell, right + side * down, down + side * right);
  if (!model_is_floor (model, target) || model_gravity (model, target) != model_gravity (model, cell))
    return MODEL_NONE;

  int ahead = model_offset (model, cell, right, down);
  int aside = model_offset (model, cell, side * down, side * right);
  bool cut_ahead = has_fence (model, cell, ahead) || has_fence (model, ahead, target);
  bool cut_aside = has_fence (model, cell, aside) || has_fence (model, aside, target);
  return cut_ahead && cut_aside ? MODEL_NONE : target;
}

static bool
leads_to (int ways[MODEL_CELLS][3], int cell, int goal, bool visited[MODEL_CELLS])
{
  if (cell == MODEL_NONE || visited[cell])
    return false;
  visited[cell] = true;
  return cell == goal || leads_to (ways, ways[cell][0], goal, visited) || leads_to (ways, ways[cell][1], goal, visited)
         || leads_to (ways, ways[cell][2], goal, visited);
}

static void
find_slides (Model *model)
{
  int ways[MODEL_CELLS][3];
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    ways[cell][0] = slide_target (model, cell, -1);
    ways[cell][1] = slide_target (model, cell, 1);
    ways[cell][2] = model->next[cell];
  }
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    for (int side = 0; side < 2; side++) {
      int target = ways[cell][side];
      bool visited[MODEL_CELLS] = { false };
      if (leads_to (ways, target, cell, visited))
        coverage_note ("slide that leads back");
      else if (target != MODEL_NONE)
        model->sliders[target][model->n_sliders[target]++] = cell;
    }
}

bool
model_is_open_head (const Model *model, int cell, int direction)
{
  if (!model_is_floor (model, cell))
    return false;
  do
    cell = model_offset (model, cell, -steps[direction].right, -steps[direction].down);
  while (cell != MODEL_NONE && model->level->layers[GW_LAYER_TERRAIN][cell] == GW_HOLE);
  return cell == MODEL_NONE;
}

void
model_find_flow (Model *model, int tilt)
{
  const GwLevel *level = model->level;
  bool has_gravity = level->rules == GW_RULES_SWAP || level->rules == GW_RULES_SLIDE || level->rules == GW_RULES_TAP;
  model->tilt = tilt;
  model->n_ordered = 0;
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    model->next[cell] = find_next (model, cell);

  int n_floor = 0;
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    if (!model_is_floor (model, cell))
      continue;
    n_floor++;
    if (model->next[cell] == MODEL_NONE)
      list_with_feeders (model, cell);

    int n_feeders = count_feeders (model, cell);
    if (n_feeders > 1)
      coverage_note ("flows that join");
    bool open_head = n_feeders == 0 && look (model, cell, -1) == MODEL_NONE;
    bool open_foot = model->next[cell] == MODEL_NONE && look (model, cell, 1) == MODEL_NONE
                     && !model_is_kept_by_conveyor (model, cell);
    model->spawns[cell]
        = has_gravity && ((level->auto_spawn && open_head) || gw_level_find_spawner (level, cell) != NULL);
    model->is_exit[cell] = level->has_exits ? gw_cells_has (&level->exits, cell) : open_foot;
  }

  /* A cell that is never listed drains to no end. */
  model->has_loop = model->n_ordered < n_floor;
  if (!model->has_loop && has_gravity)
    find_slides (model);
}

Model *
model_new (const GwLevel *level, const GwCatalog *catalog)
{
  Model *model = g_new0 (Model, 1);
  model->level = level;
  model->catalog = catalog;
  model_read_set (model);
  model_find_flow (model, MODEL_NONE);
  return model;
}
