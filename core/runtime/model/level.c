#include "model/level.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "model/level-specials.h"
#include "model/words.h"

static void
replace_text (char **field, const char *text)
{
  char *copy = gw_duplicate_text (text);
  free (*field);
  *field = copy;
}

void
gw_level_set_name (GwLevel *level, const char *name)
{
  replace_text (&level->name, name);
}

void
gw_level_set_notes (GwLevel *level, const char *notes)
{
  replace_text (&level->notes, notes);
}

void
gw_level_set_proof (GwLevel *level, const GwPlaythrough *proof)
{
  GwPlaythrough *copy = gw_playthrough_copy (proof);
  gw_playthrough_free (level->proof);
  level->proof = copy;
}

bool
gw_id_is_valid (const char *id)
{
  size_t length = strspn (id, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789._-");
  return length >= 1 && length <= GW_MAX_ID && id[length] == '\0' && !strchr ("._-", id[0]);
}

bool
gw_level_contains (const GwLevel *level, int cell)
{
  return cell >= 0 && gw_cell_column (cell) < level->width && gw_cell_row (cell) < level->height;
}

bool
gw_level_is_floor (const GwLevel *level, int cell)
{
  if (!gw_level_contains (level, cell))
    return false;
  /* An unread token counts as floor, so that one slip does not also fault all that stands on it. */
  GwThing terrain = level->layers[GW_LAYER_TERRAIN][cell];
  return terrain != GW_HOLE && terrain != GW_WALL;
}

bool
gw_edges_has (const GwEdges *edges, int one, int other)
{
  int first = one < other ? one : other, second = one < other ? other : one;
  if (first < 0)
    return false;
  return (second == gw_cell_step (first, GW_RIGHT) && gw_cells_has (&edges->right, first))
         || (second == gw_cell_step (first, GW_DOWN) && gw_cells_has (&edges->below, first));
}

void
gw_edges_set (GwEdges *edges, int one, int other, bool present)
{
  int first = one < other ? one : other, second = one < other ? other : one;
  if (first < 0 || (second != gw_cell_step (first, GW_RIGHT) && second != gw_cell_step (first, GW_DOWN)))
    return;

  GwCells *side = second == first + 1 ? &edges->right : &edges->below;
  if (present)
    gw_cells_add (side, first);
  else
    gw_cells_remove (side, first);
}

static int
find_portal (const GwLevel *level, int from)
{
  int index = 0;
  while (index < level->n_portals && level->portals[index].from != from)
    index++;
  return index;
}

int
gw_level_portal_to (const GwLevel *level, int from)
{
  int index = find_portal (level, from);
  return index < level->n_portals ? level->portals[index].to : GW_NO_CELL;
}

void
gw_level_set_portal (GwLevel *level, int from, int to)
{
  int index = find_portal (level, from);
  if (to == GW_NO_CELL) {
    if (index < level->n_portals)
      memmove (&level->portals[index], &level->portals[index + 1], (--level->n_portals - index) * sizeof (GwPortal));
  } else if (index < level->n_portals) {
    level->portals[index].to = to;
  } else {
    level->portals[level->n_portals++] = (GwPortal){ .from = from, .to = to };
  }
}

GwSpawner *
gw_level_find_spawner (const GwLevel *level, int cell)
{
  for (int i = 0; i < level->n_spawners; i++)
    if (level->spawners[i].cell == cell)
      return &level->spawners[i];
  return NULL;
}

GwSpawner *
gw_level_ensure_spawner (GwLevel *level, int cell)
{
  GwSpawner *spawner = gw_level_find_spawner (level, cell);
  if (spawner)
    return spawner;

  level->spawners = gw_resize (level->spawners, (level->n_spawners + 1) * sizeof (GwSpawner));
  spawner = &level->spawners[level->n_spawners++];
  *spawner = (GwSpawner){ .cell = cell };
  return spawner;
}

void
gw_level_remove_spawner (GwLevel *level, int cell)
{
  GwSpawner *spawner = gw_level_find_spawner (level, cell);
  if (spawner == NULL)
    return;
  free (spawner->queue);
  memmove (spawner, spawner + 1, (level->spawners + --level->n_spawners - spawner) * sizeof *spawner);
}

void
gw_spawner_set_queue (GwSpawner *spawner, const GwThing *queue, int length)
{
  GwThing *copy = length > 0 ? gw_duplicate (queue, length * sizeof *queue) : NULL;
  free (spawner->queue);
  spawner->queue = copy;
  spawner->queue_length = length;
}

static unsigned
colors_among (const GwThing *things, int count)
{
  unsigned colors = 0;
  for (int i = 0; i < count; i++)
    if (gw_thing_is_piece (things[i]) && gw_thing_color (things[i]) != GW_ANY_COLOR)
      colors |= 1U << gw_thing_color (things[i]);
  return colors;
}

unsigned
gw_level_fixed_colors (const GwLevel *level)
{
  unsigned colors = colors_among (level->layers[GW_LAYER_PIECES], GW_N_CELLS);
  for (int i = 0; i < level->n_spawners; i++)
    colors |= colors_among (level->spawners[i].queue, level->spawners[i].queue_length);
  for (int i = 0; i < level->n_spawn_rules; i++)
    colors |= colors_among (&level->spawn_rules[i].what, 1);
  return colors;
}

static uint64_t
obstacles_among (const GwThing *things, int count)
{
  uint64_t kinds = 0;
  for (int i = 0; i < count; i++)
    if (gw_thing_is_obstacle (things[i]))
      kinds |= UINT64_C (1) << gw_thing_kind (things[i]);
  return kinds;
}

static uint64_t
obstacles_dropped (const GwDrops *drops)
{
  uint64_t kinds = 0;
  for (int kind = 0; kind < GW_MAX_KINDS; kind++)
    kinds |= (uint64_t) (drops->weight[GW_N_COLORS + kind] > 0) << kind;
  return kinds;
}

uint64_t
gw_level_spawned_obstacles (const GwLevel *level)
{
  uint64_t kinds = obstacles_dropped (&level->drops);
  for (int i = 0; i < level->n_spawn_rules; i++)
    kinds |= obstacles_among (&level->spawn_rules[i].what, 1) | obstacles_among (&level->spawn_rules[i].mark, 1);
  for (int i = 0; i < level->n_spawners; i++) {
    const GwSpawner *spawner = &level->spawners[i];
    kinds |= obstacles_among (spawner->queue, spawner->queue_length)
             | (spawner->has_drops ? obstacles_dropped (&spawner->drops) : 0);
  }
  return kinds;
}

uint64_t
gw_level_obstacles (const GwLevel *level)
{
  uint64_t kinds = gw_level_spawned_obstacles (level);
  gw_thing_layers_foreach (layer)
    kinds |= obstacles_among (level->layers[layer], level->height * GW_SIDE);
  return kinds;
}

static uint64_t
kind_bit (const GwCatalog *catalog, const char *name)
{
  int kind = *name ? gw_catalog_find_name (catalog, name) : GW_NO_KIND;
  return kind == GW_NO_KIND ? 0 : UINT64_C (1) << kind;
}

static uint64_t
kinds_in_rule (const GwCatalog *catalog, const GwRule *rule, bool all_named)
{
  uint64_t kinds = all_named ? kind_bit (catalog, rule->of) : 0;
  for (int i = 0; i < rule->n_conditions && all_named; i++)
    kinds |= kind_bit (catalog, rule->conditions[i].what) | kind_bit (catalog, rule->conditions[i].area.of);
  for (const GwEffect *effect = rule->effects; effect < rule->effects + rule->n_effects; effect++) {
    uint64_t what = kind_bit (catalog, effect->what);
    if (all_named)
      kinds |= what | kind_bit (catalog, effect->area.of);
    else if (what && effect->deed == GW_DO_PUT && catalog->kinds[__builtin_ctzll (what)].sort == GW_SORT_OBSTACLE)
      kinds |= what;
  }
  return kinds;
}

uint64_t
gw_kinds_in_rules (const GwCatalog *catalog, int kind, bool all_named)
{
  uint64_t kinds = 0;
  for (int i = 0; i < catalog->kinds[kind].n_rules; i++)
    kinds |= kinds_in_rule (catalog, &catalog->kinds[kind].rules[i], all_named);
  return kinds;
}

static uint64_t
with_successors (const GwCatalog *catalog, uint64_t kinds, bool all_named)
{
  for (uint64_t seen = 0; kinds & ~seen;) {
    int kind = __builtin_ctzll (kinds & ~seen);
    seen |= UINT64_C (1) << kind;
    kinds |= kind_bit (catalog, catalog->kinds[kind].becomes)
             | (all_named ? kind_bit (catalog, catalog->kinds[kind].yields) : 0);
    kinds |= gw_kinds_in_rules (catalog, kind, all_named);
  }
  return kinds;
}

uint64_t
gw_level_possible_obstacles (const GwLevel *level, const GwCatalog *catalog)
{
  return with_successors (catalog, gw_level_obstacles (level), false);
}

uint64_t
gw_level_named_kinds (const GwLevel *level, const GwCatalog *catalog)
{
  uint64_t kinds = gw_level_obstacles (level);
  for (int i = 0; i < level->n_objectives; i++)
    if (level->objectives[i].target >= GW_TARGET_OBSTACLE)
      kinds |= UINT64_C (1) << (level->objectives[i].target - GW_TARGET_OBSTACLE);
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (gw_thing_has_kind (level->layers[GW_LAYER_PIECES][cell]))
      kinds |= UINT64_C (1) << gw_thing_kind (level->layers[GW_LAYER_PIECES][cell]);
  for (int i = 0; i < level->n_spawn_rules; i++)
    if (gw_thing_has_kind (level->spawn_rules[i].what))
      kinds |= UINT64_C (1) << gw_thing_kind (level->spawn_rules[i].what);
  return with_successors (catalog, kinds, true);
}

/* The cells of `left` that make up the thing at the first of them, or else that cell alone. */
static inline GwCells
first_block (const GwThing *things, const GwCatalog *catalog, GwCells left)
{
  int corner = gw_cells_first (left), alike = 0;
  GwThing thing = things[corner];
  bool by_cell = catalog->kinds[gw_thing_kind (thing)].hits_by_cell;
  GwCells block = gw_thing_block (catalog, thing, corner);
  gw_cells_foreach (cell, block & left)
    alike += (by_cell ? gw_thing_with_hits (things[cell], gw_thing_hits (thing)) : things[cell]) == thing;
  return alike == gw_thing_width (catalog, thing) * gw_thing_height (catalog, thing) ? block : gw_cells_of (corner);
}

static inline GwCells
large_cells (const GwLevel *level, const GwCatalog *catalog, GwLayer layer)
{
  GwCells cells = GW_NO_CELLS;
  for (int cell = 0; cell < level->height * GW_SIDE; cell++)
    if (gw_thing_is_large (catalog, level->layers[layer][cell]) && gw_level_is_floor (level, cell))
      gw_cells_add (&cells, cell);
  return cells;
}

void
gw_level_find_blocks (const GwLevel *level, const GwCatalog *catalog, GwLayer layer, GwCells *corners, GwCells *strays)
{
  *corners = *strays = GW_NO_CELLS;
  for (GwCells left = large_cells (level, catalog, layer), block; gw_cells_any (left); left &= ~block) {
    block = first_block (level->layers[layer], catalog, left);
    gw_cells_add (gw_cells_count (block) > 1 ? corners : strays, gw_cells_first (block));
  }
}

void
gw_level_block_at (const GwLevel *level, const GwCatalog *catalog, GwLayer layer, int cell, GwCells *block)
{
  *block = gw_cells_of (cell);
  for (GwCells left = large_cells (level, catalog, layer); gw_cells_has (&left, cell); left &= ~*block)
    *block = first_block (level->layers[layer], catalog, left);
}

int
gw_level_count_things (const GwLevel *level, const GwCatalog *catalog, int target)
{
  int count = 0;
  gw_thing_layers_foreach (layer) {
    GwCells cells = GW_NO_CELLS, corners, strays;
    for (int cell = 0; cell < level->height * GW_SIDE; cell++)
      if (gw_thing_is_target (level->layers[layer][cell], target) && gw_level_is_floor (level, cell))
        gw_cells_add (&cells, cell);
    if (gw_cells_any (cells)) {
      gw_level_find_blocks (level, catalog, layer, &corners, &strays);
      count += gw_cells_count (cells & (corners | strays | ~large_cells (level, catalog, layer)));
    }
  }
  return count;
}

bool
gw_thing_is_target (GwThing thing, int target)
{
  if (target >= GW_TARGET_OBSTACLE)
    return gw_thing_has_kind (thing) && gw_thing_kind (thing) == target - GW_TARGET_OBSTACLE;
  if (target >= GW_TARGET_SPECIAL)
    return gw_thing_special (thing) != GW_PLAIN
           && (int) gw_special_kind (gw_thing_special (thing)) == target - GW_TARGET_SPECIAL;
  return gw_thing_is_piece (thing) && (int) gw_thing_color (thing) == target;
}

void
gw_level_find_target (const GwLevel *level, int target, GwCells *cells)
{
  *cells = GW_NO_CELLS;
  for (int row = 0; row < level->height; row++)
    for (int cell = gw_cell (0, row); cell < gw_cell (level->width, row); cell++)
      gw_thing_layers_foreach (layer)
        if (gw_thing_is_target (level->layers[layer][cell], target) && gw_level_is_floor (level, cell))
          gw_cells_add (cells, cell);
}

int
gw_level_count_target (const GwLevel *level, int target)
{
  GwCells cells;
  gw_level_find_target (level, target, &cells);
  return gw_cells_count (cells);
}

int
gw_level_sensible_cap (const GwLevel *level, int kind)
{
  int floor = 0, placed = gw_level_count_target (level, GW_TARGET_OBSTACLE + kind);
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    floor += gw_level_is_floor (level, cell);
  return placed + (floor - placed) / 5 + 1;
}

const char *
gw_target_word (const GwCatalog *catalog, int target)
{
  if (target >= GW_TARGET_OBSTACLE)
    return catalog->kinds[target - GW_TARGET_OBSTACLE].name;
  if (target >= GW_TARGET_SPECIAL)
    return gw_special_word (catalog, target - GW_TARGET_SPECIAL);
  return target >= 0 ? gw_color_words[target] : "";
}

int
gw_target_find (const GwCatalog *catalog, const char *word)
{
  for (int target = 0; *word && target < GW_TARGET_OBSTACLE + catalog->n_kinds; target++)
    if (strcmp (gw_target_word (catalog, target), word) == 0)
      return target;
  return GW_NO_TARGET;
}

bool
gw_objective_suits (const GwCatalog *catalog, GwObjectiveType type, int target)
{
  if (target < GW_TARGET_OBSTACLE)
    return type == GW_COLLECT && (target < GW_TARGET_SPECIAL + GW_N_BUILT_IN_KINDS + catalog->n_own_specials);
  static const unsigned sorts[] = {
    [GW_COLLECT] = 1 << GW_SORT_OBSTACLE | 1 << GW_SORT_COLLECTIBLE,
    [GW_CLEAR] = 1 << GW_SORT_OBSTACLE,
    [GW_TRANSPORT] = 1 << GW_SORT_ITEM,
    [GW_SCORE] = 0,
    [GW_ORDER] = 1 << GW_SORT_CHAIN,
    [GW_COVER] = 1 << GW_SORT_OBSTACLE,
    [GW_COMBINE] = 0,
  };
  const GwObstacle *kind = &catalog->kinds[target - GW_TARGET_OBSTACLE];
  return sorts[type] >> kind->sort & 1 && (type != GW_COVER || kind->layer == GW_LAYER_UNDER);
}

GwCells
gw_level_generators (const GwLevel *level)
{
  GwCells cells = GW_NO_CELLS;
  for (int i = 0; i < level->n_spawners && gw_level_has (level, GW_HAS_GENERATORS); i++)
    gw_cells_add (&cells, level->spawners[i].cell);
  return cells;
}

bool
gw_level_uses_kind (const GwLevel *level, const GwObstacle *kind)
{
  return gw_level_has (level,
                       kind->sort == GW_SORT_CHAIN || kind->sort == GW_SORT_LOCK ? GW_HAS_CHAINS : GW_HAS_MATCHES);
}

bool
gw_level_uses_target (const GwLevel *level, const GwCatalog *catalog, int target)
{
  return target >= GW_TARGET_OBSTACLE ? gw_level_uses_kind (level, &catalog->kinds[target - GW_TARGET_OBSTACLE])
                                      : gw_level_has (level, GW_HAS_MATCHES)
                                            && gw_level_knows_special (level, catalog, target - GW_TARGET_SPECIAL);
}

bool
gw_level_uses_objective (const GwLevel *level, GwObjectiveType type)
{
  return type == GW_SCORE
         || gw_level_has (level, type == GW_ORDER     ? GW_HAS_CHAINS
                                 : type == GW_COMBINE ? GW_HAS_COMBINATIONS
                                                      : GW_HAS_MATCHES);
}

bool
gw_level_is_endless (const GwLevel *level)
{
  return gw_level_has (level, GW_HAS_NO_END) && level->budget.amount == 0 && level->n_objectives == 0;
}
