#include "model/transform.h"

#include <stdlib.h>

GwTransform
gw_transform_shift (int columns, int rows)
{
  return (GwTransform){ 1, 0, 0, 1, columns, rows };
}

GwTransform
gw_transform_turn (GwTurn turn, GwArea area)
{
  static const GwTransform turns[] = {
    [GW_FLIP_HORIZONTAL] = { -1, 0, 0, 1 },
    [GW_FLIP_VERTICAL] = { 1, 0, 0, -1 },
    [GW_TURN_RIGHT] = { 0, -1, 1, 0 },
    [GW_TURN_LEFT] = { 0, 1, -1, 0 },
  };
  GwArea turned = gw_transform_area (turns[turn], area);
  return gw_transform_then (turns[turn], gw_transform_shift (area.column - turned.column, area.row - turned.row));
}

typedef struct {
  int x, y;
} Place;

static Place
map_step (GwTransform transform, int x, int y)
{
  return (Place){ transform.xx * x + transform.xy * y, transform.yx * x + transform.yy * y };
}

static Place
map_place (GwTransform transform, int x, int y)
{
  Place place = map_step (transform, x, y);
  return (Place){ place.x + transform.dx, place.y + transform.dy };
}

GwTransform
gw_transform_then (GwTransform first, GwTransform second)
{
  Place across = map_step (second, first.xx, first.yx), down = map_step (second, first.xy, first.yy);
  Place origin = map_place (second, first.dx, first.dy);
  return (GwTransform){
    across.x, down.x, across.y, down.y, origin.x, origin.y, first.keeps_gravity || second.keeps_gravity
  };
}

int
gw_transform_cell (GwTransform transform, int cell)
{
  Place to = map_place (transform, gw_cell_column (cell), gw_cell_row (cell));
  return to.x >= 0 && to.x < GW_SIDE && to.y >= 0 && to.y < GW_SIDE ? gw_cell (to.x, to.y) : GW_NO_CELL;
}

GwArea
gw_transform_area (GwTransform transform, GwArea area)
{
  Place one = map_place (transform, area.column, area.row);
  Place other = map_place (transform, area.column + area.width - 1, area.row + area.height - 1);
  return (GwArea){ one.x < other.x ? one.x : other.x, one.y < other.y ? one.y : other.y, abs (one.x - other.x) + 1,
                   abs (one.y - other.y) + 1 };
}

GwDirection
gw_transform_direction (GwTransform transform, GwDirection direction)
{
  Place step = map_step (transform, (direction == GW_RIGHT) - (direction == GW_LEFT),
                         (direction == GW_DOWN) - (direction == GW_UP));
  if (step.x != 0)
    return step.x > 0 ? GW_RIGHT : GW_LEFT;
  return step.y > 0 ? GW_DOWN : GW_UP;
}

GwThing
gw_transform_value (GwTransform transform, GwLayer layer, GwThing value)
{
  if (gw_thing_is_unread (value))
    return value;
  if (layer == GW_LAYER_GRAVITY && !transform.keeps_gravity)
    return gw_transform_direction (transform, value);

  GwSpecial special = gw_thing_special (value);
  if (transform.xx == 0 && (special == GW_ROW_LINE || special == GW_COLUMN_LINE))
    return gw_piece (gw_thing_color (value), special == GW_ROW_LINE ? GW_COLUMN_LINE : GW_ROW_LINE);
  return value;
}

void
gw_level_clear_cells (GwLevel *level, const GwCells *cells)
{
  gw_cells_foreach (cell, *cells) {
    for (GwLayer layer = GW_LAYER_TERRAIN; layer < GW_N_LAYERS; layer++)
      level->layers[layer][cell] = gw_layer_default (layer);
    gw_level_remove_spawner (level, cell);
  }
  for (int i = level->n_portals - 1; i >= 0; i--)
    if (gw_cells_has (cells, level->portals[i].from) || gw_cells_has (cells, level->portals[i].to))
      gw_level_set_portal (level, level->portals[i].from, GW_NO_CELL);
  level->fence_right &= ~(*cells | gw_cells_left (*cells));
  level->fence_below &= ~(*cells | gw_cells_up (*cells));
  level->exits &= ~*cells;
}

/* Where each cell of one level goes in another. */
typedef struct {
  GwTransform transform;
  int to[GW_N_CELLS]; /* or GW_NO_CELL */
  GwCells moved;      /* those that go by the transform; any others stay where they are */
  GwCells landing;    /* where the moved ones go */
} CellMap;

static CellMap
map_cells (const GwLevel *level, const GwLevel *source, const GwCells *cells, GwTransform transform)
{
  CellMap map = { .transform = transform };
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    int to = gw_transform_cell (transform, cell);
    bool moved = gw_cells_has (cells, cell) && gw_level_contains (source, cell) && gw_level_contains (level, to);
    map.to[cell] = moved ? to : GW_NO_CELL;
    if (moved) {
      gw_cells_add (&map.moved, cell);
      gw_cells_add (&map.landing, to);
    }
  }
  return map;
}

static GwThing
map_value (const CellMap *map, int cell, GwLayer layer, GwThing value)
{
  return gw_cells_has (&map->moved, cell) ? gw_transform_value (map->transform, layer, value) : value;
}

/* A fence at the rim of what moves goes along, if there is floor to fence off where it lands. */
static void
carry_fence (GwLevel *level, const CellMap *map, int cell, GwDirection side)
{
  int to = map->to[cell], beyond = map->to[gw_cell_step (cell, side)];
  bool moved = gw_cells_has (&map->moved, cell);
  int neighbor = gw_cell_step (to, moved ? gw_transform_direction (map->transform, side) : side);
  if (neighbor == beyond || (moved && gw_level_is_floor (level, to) && gw_level_is_floor (level, neighbor)))
    gw_level_set_fence (level, to, neighbor, true);
}

static void
carry_spawner (GwLevel *level, const CellMap *map, const GwSpawner *original)
{
  GwSpawner *spawner = gw_level_ensure_spawner (level, map->to[original->cell]);
  *spawner = *original;
  spawner->cell = map->to[original->cell];
  spawner->special = map_value (map, original->cell, GW_LAYER_PIECES, original->special);
  spawner->queue = NULL;
  gw_spawner_set_queue (spawner, original->queue, original->queue_length);
  for (int i = 0; i < spawner->queue_length; i++)
    spawner->queue[i] = map_value (map, original->cell, GW_LAYER_PIECES, spawner->queue[i]);
}

/* The one step that every transform takes, into cells that have been cleared. Whatever a level ties to a cell is
 * carried here, and removed in gw_level_clear_cells. */
static void
carry (GwLevel *level, const GwLevel *source, const CellMap *map)
{
  GwCells carried = GW_NO_CELLS;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (map->to[cell] != GW_NO_CELL)
      gw_cells_add (&carried, cell);

  gw_cells_foreach (cell, carried)
    for (GwLayer layer = GW_LAYER_TERRAIN; layer < GW_N_LAYERS; layer++)
      level->layers[layer][map->to[cell]] = map_value (map, cell, layer, source->layers[layer][cell]);

  gw_cells_foreach (cell, carried)
    for (GwDirection side = GW_DOWN; side < GW_N_DIRECTIONS; side++)
      if (gw_level_has_fence (source, cell, gw_cell_step (cell, side)))
        carry_fence (level, map, cell, side);

  for (const GwPortal *portal = source->portals; portal < source->portals + source->n_portals; portal++)
    if (gw_cells_has (&carried, portal->from) && gw_cells_has (&carried, portal->to))
      level->portals[level->n_portals++] = (GwPortal){ map->to[portal->from], map->to[portal->to], portal->origin };

  for (int i = 0; i < source->n_spawners; i++)
    if (gw_cells_has (&carried, source->spawners[i].cell))
      carry_spawner (level, map, &source->spawners[i]);

  if (level->has_exits)
    gw_cells_foreach (cell, carried & source->exits)
      gw_cells_add (&level->exits, map->to[cell]);
}

/* A forced move that loses a cell ends the tutorial, since the later ones count on it. */
static void
carry_tutorial (GwLevel *level, const GwLevel *old, const CellMap *map)
{
  bool all_moved = !gw_cells_any (gw_area_cells (gw_level_area (old)) & ~map->moved);
  for (int i = 0; i < level->n_steps; i++) {
    GwMove *move = &level->steps[i].move;
    if (move->tilt)
      *move = all_moved ? gw_move_tilt (gw_transform_direction (map->transform, move->tilt - 1)) : *move;
    else if (map->to[move->from] != GW_NO_CELL && map->to[move->to] != GW_NO_CELL)
      *move = (GwMove){ map->to[move->from], map->to[move->to] };
    else
      level->n_steps = i;
  }
}

/* Rebuilding the whole level keeps its lists in their order. */
static void
rebuild (GwLevel *level, GwLevel *old, const CellMap *map)
{
  GwCells everywhere = ~GW_NO_CELLS;
  gw_level_clear_cells (level, &everywhere);
  carry (level, old, map);
  carry_tutorial (level, old, map);
  gw_level_free (old);
}

void
gw_level_transform (GwLevel *level, GwTransform transform, int width, int height)
{
  GwLevel *old = gw_level_copy (level);
  GwCells everywhere = ~GW_NO_CELLS;
  level->width = width;
  level->height = height;
  CellMap map = map_cells (level, old, &everywhere, transform);
  rebuild (level, old, &map);
}

void
gw_level_move_cells (GwLevel *level, const GwCells *cells, GwTransform transform)
{
  CellMap map = map_cells (level, level, cells, transform);
  gw_cells_foreach (cell, ~*cells & ~map.landing)
    map.to[cell] = cell;
  rebuild (level, gw_level_copy (level), &map);
}

void
gw_level_copy_cells (GwLevel *level, const GwLevel *source, const GwCells *cells, GwTransform transform)
{
  CellMap map = map_cells (level, source, cells, transform);
  gw_level_clear_cells (level, &map.landing);
  int first_portal = level->n_portals, first_spawner = level->n_spawners;
  carry (level, source, &map);

  /* The copies are new entries of this level's file. */
  for (int i = first_portal; i < level->n_portals; i++)
    level->portals[i].origin = 0;
  for (int i = first_spawner; i < level->n_spawners; i++)
    level->spawners[i].origin = 0;
}

void
gw_level_turn (GwLevel *level, GwTurn turn)
{
  GwTransform transform = gw_transform_turn (turn, gw_level_area (level));
  GwArea turned = gw_transform_area (transform, gw_level_area (level));
  gw_level_transform (level, transform, turned.width, turned.height);
}

static int
clamp (int value, int lowest, int highest)
{
  return value < lowest ? lowest : value > highest ? highest : value;
}

void
gw_level_resize (GwLevel *level, GwDirection side, int by)
{
  bool sideways = side == GW_LEFT || side == GW_RIGHT;
  int length = sideways ? level->width : level->height;
  by = clamp (by, 1 - length, GW_SIDE - length);
  if (by == 0)
    return;

  GwArea old = { side == GW_LEFT ? by : 0, side == GW_UP ? by : 0, level->width, level->height };
  gw_level_transform (level, gw_transform_shift (old.column, old.row), old.width + (sideways ? by : 0),
                      old.height + (sideways ? 0 : by));

  GwThing *gravity = level->layers[GW_LAYER_GRAVITY];
  gw_cells_foreach (cell, gw_area_cells (gw_level_area (level)) & ~gw_area_cells (old)) {
    GwThing beside = gravity[gw_cell (clamp (gw_cell_column (cell), old.column, old.column + old.width - 1),
                                      clamp (gw_cell_row (cell), old.row, old.row + old.height - 1))];
    gravity[cell] = gw_thing_is_unread (beside) ? GW_DOWN : beside;
  }
}
