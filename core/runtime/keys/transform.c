#include "keys/transform.h"

#include <stdlib.h>

#include "base/memory.h"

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

  if (gw_thing_is_obstacle (value)) {
    int width = gw_thing_own (value, GW_OWN_WIDTH), height = gw_thing_own (value, GW_OWN_HEIGHT);
    int facing = gw_thing_own (value, GW_OWN_DIRECTION);
    if (transform.xx == 0)
      value = gw_thing_with_own (gw_thing_with_own (value, GW_OWN_WIDTH, height), GW_OWN_HEIGHT, width);
    return facing
               ? gw_thing_with_own (value, GW_OWN_DIRECTION, 1 + (int) gw_transform_direction (transform, facing - 1))
               : value;
  }

  GwSpecial special = gw_thing_special (value);
  if (transform.xx == 0 && (special == GW_ROW_LINE || special == GW_COLUMN_LINE))
    return value ^ (GW_ROW_LINE ^ GW_COLUMN_LINE);
  return value;
}

static bool
add_named_cells (const GwKey *key, void *record, void *cells)
{
  const void *value = gw_key_at (record, key->offset);
  if (key->type == GW_KEY_CELL && *(const int *) value != GW_NO_CELL)
    gw_cells_add (cells, *(const int *) value);
  else if (key->type == GW_KEY_MOVE)
    *(GwCells *) cells |= gw_move_cells (*(const GwMove *) value);
  return true;
}

/* An entry of a list stands and falls with the cells that it names one by one. One with none, or with only a set of
 * them, belongs to the whole level. */
static GwCells
entry_cells (const GwKey *list, const void *entry)
{
  GwCells cells = GW_NO_CELLS;
  gw_key_visit (list->keys, entry, add_named_cells, &cells);
  return cells;
}

/* The first key of a type in a list's entries, or NULL. */
static const GwKey *
find_entry_key (const GwKey *list, GwKeyType type)
{
  if (list->type == GW_KEY_LIST && list->keys->type == GW_KEY_OBJECT)
    gw_keys_foreach (key, list->keys->keys)
      if (key->type == type)
        return key;
  return NULL;
}

static bool
are_beside (int one, int other)
{
  return abs (gw_cell_column (one) - gw_cell_column (other)) + abs (gw_cell_row (one) - gw_cell_row (other)) == 1;
}

bool
gw_path_is_closed (const GwPath *path)
{
  return path->length > 2 && are_beside (path->cells[0], path->cells[path->length - 1]);
}

/* Whether the step into a place of a path outlasts the cells' going to `to`. */
static bool
step_holds (const GwPath *path, int place, const int *to)
{
  int one = path->cells[(place + path->length - 1) % path->length], other = path->cells[place % path->length];
  return to[one] != GW_NO_CELL && to[other] != GW_NO_CELL
         && (are_beside (to[one], to[other]) || !are_beside (one, other));
}

/* Appends a copy of the entry for each stretch of its path, as far as the list has room. */
static void
append_stretches (const GwKey *list, void *record, const void *entry, const int *to, bool is_new)
{
  const GwKey *key = find_entry_key (list, GW_KEY_PATH);
  const GwPath *path = gw_key_at (entry, key->offset);
  /* A ring that is cut begins at a cut, so that it does not also part where it happened to begin. */
  int start = 0;
  while (gw_path_is_closed (path) && start < path->length && step_holds (path, start, to))
    start++;

  for (int place = start, end = start + path->length; place < end;) {
    GwPath stretch = { 0 };
    do
      stretch.cells[stretch.length++] = to[path->cells[place++ % path->length]];
    while (place < end && step_holds (path, place, to));
    bool fits = stretch.length > 1 && (list->most == 0 || gw_key_length (list, record) < list->most);
    void *copy = fits ? gw_key_append (list, record, entry) : NULL;
    if (copy == NULL)
      continue;
    gw_key_own (list->keys, copy);
    *(GwPath *) gw_key_at (copy, key->offset) = stretch;
    if (is_new && list->keys->origin)
      *(int *) gw_key_at (copy, list->keys->origin) = 0;
    is_new = true;
  }
}

static bool
cut_paths (const GwKey *key, void *record, void *cells)
{
  int count = find_entry_key (key, GW_KEY_PATH) ? gw_key_length (key, record) : 0, to[GW_N_CELLS];
  for (int cell = 0; count > 0 && cell < GW_N_CELLS; cell++)
    to[cell] = gw_cells_has (cells, cell) ? GW_NO_CELL : cell;
  /* Each in turn leaves the front of the list and joins its end, which keeps the order. */
  for (int i = 0; i < count; i++) {
    void *entry = gw_duplicate (gw_key_entry (key, record, 0), key->keys->size);
    gw_key_own (key->keys, entry);
    gw_key_remove (key, record, 0);
    append_stretches (key, record, entry, to, false);
    gw_key_clear (key->keys, entry);
    free (entry);
  }
  return key->type == GW_KEY_OBJECT;
}

void
gw_level_cut_paths (GwLevel *level, const GwCells *cells)
{
  gw_key_visit (&gw_level_key, level, cut_paths, (void *) cells);
}

/* An entry goes with the last cell of its set, since an empty one would mean all of them. */
static bool
cut_entry_sets (const GwKey *key, void *record, void *cells)
{
  const GwKey *member = find_entry_key (key, GW_KEY_CELLS);
  for (int i = member ? gw_key_length (key, record) - 1 : -1; i >= 0; i--) {
    GwCells *set = gw_key_at (gw_key_entry (key, record, i), member->offset);
    GwCells left = *set & ~*(const GwCells *) cells;
    if (gw_cells_any (*set) && !gw_cells_any (left))
      gw_key_remove (key, record, i);
    else
      *set = left;
  }
  return key->type == GW_KEY_OBJECT;
}

static bool
clear_key (const GwKey *key, void *record, void *data)
{
  const GwCells *cells = data;
  void *value = gw_key_at (record, key->offset);
  if (key->type == GW_KEY_LAYER) {
    GwCells before = key->layer == GW_LAYER_EDGES         ? gw_cells_left (*cells)
                     : key->layer == GW_LAYER_EDGES_BELOW ? gw_cells_up (*cells)
                                                          : GW_NO_CELLS;
    gw_cells_foreach (cell, gw_layer_is_blank (value, key->layer) ? GW_NO_CELLS : *cells | before)
      ((GwThing *) value)[cell] = gw_layer_default (key->layer);
  } else if (key->type == GW_KEY_CELL && *(int *) value != GW_NO_CELL && gw_cells_has (cells, *(int *) value)) {
    *(int *) value = GW_NO_CELL;
  } else if (key->type == GW_KEY_CELLS) {
    *(GwCells *) value &= ~*cells;
  } else if (key->type == GW_KEY_EDGES) {
    ((GwEdges *) value)->right &= ~(*cells | gw_cells_left (*cells));
    ((GwEdges *) value)->below &= ~(*cells | gw_cells_up (*cells));
  } else if (find_entry_key (key, GW_KEY_PATH)) {
    cut_paths (key, record, data);
  } else if (key->type == GW_KEY_LIST && !(key->flags & GW_KEY_SEQUENCE)) {
    for (int i = gw_key_length (key, record) - 1; i >= 0; i--)
      if (gw_cells_any (entry_cells (key, gw_key_entry (key, record, i)) & *cells))
        gw_key_remove (key, record, i);
  }
  return key->type == GW_KEY_OBJECT;
}

void
gw_level_clear_cells (GwLevel *level, const GwCells *cells)
{
  gw_key_visit (&gw_level_key, level, clear_key, (void *) cells);
  gw_key_visit (&gw_level_key, level, cut_entry_sets, (void *) cells);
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

/* Takes what one level ties to cells into another, whose cells have been cleared for it. */
typedef struct {
  GwLevel *level;
  const GwLevel *source;
  const CellMap *map;
  GwCells carried;
  bool is_copy; /* and not the level itself, rebuilt */
  int anchor;   /* the first cell of the entry at hand, with which the things in that entry turn */
} Carrier;

/* The cell across an edge where it lands, or GW_NO_CELL. One at the rim of what moves goes along, if there is floor on
 * both sides there. */
static int
map_edge (const Carrier *carrier, int cell, GwDirection side)
{
  const CellMap *map = carrier->map;
  int to = map->to[cell], beyond = map->to[gw_cell_step (cell, side)];
  bool moved = gw_cells_has (&map->moved, cell);
  int neighbor = gw_cell_step (to, moved ? gw_transform_direction (map->transform, side) : side);
  bool lands = neighbor == beyond
               || (moved && gw_level_is_floor (carrier->level, to) && gw_level_is_floor (carrier->level, neighbor));
  return lands ? neighbor : GW_NO_CELL;
}

/* A turn takes the things of one layer of edges into the other. */
static void
carry_edge_things (const Carrier *carrier, GwLayer layer)
{
  GwDirection onward = layer == GW_LAYER_EDGES ? GW_RIGHT : GW_DOWN;
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    GwThing thing = carrier->source->layers[layer][cell];
    int ends[] = { cell, gw_cell_step (cell, onward) };
    for (int i = 0; i < 2 && thing != GW_NOTHING && ends[1] != GW_NO_CELL; i++) {
      int to = carrier->map->to[ends[i]];
      int beyond = to == GW_NO_CELL ? GW_NO_CELL : map_edge (carrier, ends[i], gw_direction_turn (onward, 2 * i));
      if (beyond != GW_NO_CELL)
        carrier->level
            ->layers[abs (to - beyond) == 1 ? GW_LAYER_EDGES : GW_LAYER_EDGES_BELOW][to < beyond ? to : beyond]
            = map_value (carrier->map, ends[i], layer, thing);
    }
  }
}

static GwCells
map_set (const Carrier *carrier, const GwCells *cells)
{
  GwCells mapped = GW_NO_CELLS;
  gw_cells_foreach (cell, *cells & carrier->carried)
    gw_cells_add (&mapped, carrier->map->to[cell]);
  return mapped;
}

static GwMove
map_move (const Carrier *carrier, GwMove move)
{
  const CellMap *map = carrier->map;
  if (gw_move_has_cells (move))
    return (GwMove){ map->to[move.from], map->to[move.to], move.kind };
  bool all_moved = !gw_cells_any (gw_area_cells (gw_level_area (carrier->source)) & ~map->moved);
  return all_moved ? gw_move_tilt (gw_transform_direction (map->transform, move.direction)) : move;
}

/* In an entry whose cells are all carried. */
static bool
map_key (const GwKey *key, void *record, void *data)
{
  const Carrier *carrier = data;
  void *value = gw_key_at (record, key->offset);
  if (key->type == GW_KEY_CELL && *(int *) value != GW_NO_CELL)
    *(int *) value = carrier->map->to[*(int *) value];
  else if (key->type == GW_KEY_CELLS)
    *(GwCells *) value = map_set (carrier, value);
  else if (key->type == GW_KEY_MOVE)
    *(GwMove *) value = map_move (carrier, *(GwMove *) value);
  else if (key->type == GW_KEY_SPECIAL || key->type == GW_KEY_THING)
    *(GwThing *) value = map_value (carrier->map, carrier->anchor, key->layer, *(GwThing *) value);
  for (int i = 0; key->type == GW_KEY_QUEUE && i < gw_key_length (key, record); i++) {
    GwThing *thing = gw_key_entry (key, record, i);
    *thing = map_value (carrier->map, carrier->anchor, key->layer, *thing);
  }
  return true;
}

/* Those that belong to the whole level were not cleared, and turn only with all of it. */
static void
carry_in_place (Carrier *carrier, const GwKey *list, void *record)
{
  bool all_moved = !gw_cells_any (gw_area_cells (gw_level_area (carrier->source)) & ~carrier->map->moved);
  carrier->anchor = all_moved ? 0 : gw_cells_first (~carrier->map->moved);
  GwCells lost = ~carrier->carried;
  cut_entry_sets (list, record, &lost);
  for (int i = 0; i < gw_key_length (list, record); i++)
    gw_key_visit (list->keys, gw_key_entry (list, record, i), map_key, carrier);
}

static void
carry_entries (Carrier *carrier, const GwKey *list, const void *from, void *to)
{
  if (!carrier->is_copy && list->keys->type == GW_KEY_OBJECT)
    carry_in_place (carrier, list, to);
  for (int i = 0; i < gw_key_length (list, from); i++) {
    GwCells cells = entry_cells (list, gw_key_entry (list, from, i));
    bool whole = gw_cells_any (cells) && !gw_cells_any (cells & ~carrier->carried);
    void *entry = whole ? gw_key_append (list, to, gw_key_entry (list, from, i)) : NULL;
    if (entry == NULL)
      continue;
    gw_key_own (list->keys, entry);
    carrier->anchor = gw_cells_first (cells);
    gw_key_visit (list->keys, entry, map_key, carrier);
    /* A copy is a new entry of this level's file. */
    if (carrier->is_copy && list->keys->origin)
      *(int *) gw_key_at (entry, list->keys->origin) = 0;
  }
}

/* A sequence belongs to the whole level, and ends at the first entry that loses a cell. */
static void
carry_sequence (Carrier *carrier, const GwKey *list, void *record)
{
  for (int i = 0; i < gw_key_length (list, record); i++) {
    void *entry = gw_key_entry (list, record, i);
    if (!gw_cells_any (entry_cells (list, entry) & ~carrier->carried))
      gw_key_visit (list->keys, entry, map_key, carrier);
    else
      while (gw_key_length (list, record) > i)
        gw_key_remove (list, record, i);
  }
}

static bool
carry_key (const GwKey *key, void *from, void *data)
{
  Carrier *carrier = data;
  const CellMap *map = carrier->map;
  void *to = gw_key_at (carrier->level, (char *) from - (const char *) carrier->source);
  const void *old = gw_key_at (from, key->offset);
  void *value = gw_key_at (to, key->offset);

  if (key->type == GW_KEY_LAYER && key->layer != GW_LAYER_GRAVITY && gw_layer_is_blank (old, key->layer))
    return false;
  if (key->type == GW_KEY_LAYER && gw_layer_home (key->layer) == GW_LAYER_EDGES) {
    carry_edge_things (carrier, key->layer);
  } else if (key->type == GW_KEY_LAYER) {
    gw_cells_foreach (cell, carrier->carried)
      ((GwThing *) value)[map->to[cell]] = map_value (map, cell, key->layer, ((const GwThing *) old)[cell]);
  } else if (key->type == GW_KEY_CELL && *(const int *) old != GW_NO_CELL && !carrier->is_copy) {
    *(int *) value = map->to[*(const int *) old];
  } else if (key->type == GW_KEY_CELLS && (!key->stated || *(bool *) gw_key_at (to, key->stated))) {
    *(GwCells *) value |= map_set (carrier, old);
  } else if (key->type == GW_KEY_EDGES) {
    const GwEdges *edges = old;
    GwCells beside = edges->right | gw_cells_right (edges->right) | edges->below | gw_cells_down (edges->below);
    gw_cells_foreach (cell, carrier->carried & beside)
      for (GwDirection side = GW_DOWN; side < GW_N_DIRECTIONS; side++)
        if (gw_edges_has (old, cell, gw_cell_step (cell, side)))
          gw_edges_set (value, map->to[cell], map_edge (carrier, cell, side), true);
  } else if (find_entry_key (key, GW_KEY_PATH)) {
    for (int i = 0; i < gw_key_length (key, from); i++)
      append_stretches (key, to, gw_key_entry (key, from, i), map->to, carrier->is_copy);
  } else if (key->type == GW_KEY_LIST && !(key->flags & GW_KEY_SEQUENCE)) {
    carry_entries (carrier, key, from, to);
  } else if (key->type == GW_KEY_LIST && !carrier->is_copy) {
    carry_sequence (carrier, key, to);
  }
  return key->type == GW_KEY_OBJECT;
}

/* The one step that every transform takes. */
static void
carry (GwLevel *level, const GwLevel *source, const CellMap *map, bool is_copy)
{
  Carrier carrier = { level, source, map, GW_NO_CELLS, is_copy };
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (map->to[cell] != GW_NO_CELL)
      gw_cells_add (&carrier.carried, cell);
  gw_key_visit (&gw_level_key, source, carry_key, &carrier);
}

/* Rebuilding the whole level keeps its lists in their order. */
static void
rebuild (GwLevel *level, GwLevel *old, const CellMap *map)
{
  GwCells everywhere = ~GW_NO_CELLS;
  gw_key_visit (&gw_level_key, level, clear_key, &everywhere);
  carry (level, old, map, false);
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
  carry (level, source, &map, true);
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
