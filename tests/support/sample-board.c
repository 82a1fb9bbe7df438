/* The board of a generated level: its shape, its flow, and what stands on it. */
#include "support/sample-private.h"

int
recipe_floor_cell (Recipe *recipe)
{
  for (int attempt = 0; attempt < 20; attempt++) {
    int column = sample_between (recipe->sample, 0, recipe->level->width - 1);
    int cell = gw_cell (column, sample_between (recipe->sample, 0, recipe->level->height - 1));
    if (gw_level_is_floor (recipe->level, cell))
      return cell;
  }
  return GW_NO_CELL;
}

GwThing
recipe_obstacle (Recipe *recipe, GwLayer layer)
{
  for (int attempt = 0; attempt < 30; attempt++) {
    int kind = sample_between (recipe->sample, 0, recipe->catalog->n_kinds - 1);
    const GwObstacle *obstacle = &recipe->catalog->kinds[kind];
    if (recipe->kinds >> kind & 1 && obstacle->layer == layer)
      return sample_has_mechanics (recipe->sample)
                 ? recipe_with_parameters (recipe, kind)
                 : gw_obstacle (kind, sample_between (recipe->sample, 1, obstacle->most_hits));
  }
  return GW_NOTHING;
}

GwThing
recipe_piece (Recipe *recipe)
{
  if (sample_chance (recipe->sample, 10))
    return gw_piece (sample_between (recipe->sample, 0, GW_N_COLORS - 1), GW_PLAIN);
  return gw_piece (recipe->colors[sample_between (recipe->sample, 0, recipe->n_colors - 1)], GW_PLAIN);
}

GwThing
recipe_special (Recipe *recipe)
{
  if (sample_has_specials (recipe->sample)) {
    GwSpecial special = gw_special_of_kind (recipe_special_kind (recipe), sample_between (recipe->sample, 0, 1));
    return sample_chance (recipe->sample, 30)   ? gw_colorless (special)
           : sample_chance (recipe->sample, 60) ? gw_piece (GW_ANY_COLOR, special)
                                                : gw_piece (gw_thing_color (recipe_piece (recipe)), special);
  }
  if (sample_chance (recipe->sample, 25))
    return GW_THING_RAINBOW;
  GwColor color = sample_chance (recipe->sample, 60) ? GW_ANY_COLOR : gw_thing_color (recipe_piece (recipe));
  return gw_piece (color, sample_between (recipe->sample, GW_ROW_LINE, GW_BOMB));
}

/* How many cells in a hundred get a feature that `percent` of all levels have. */
static int
density (Recipe *recipe, int percent, int most)
{
  return sample_chance (recipe->sample, percent) ? sample_between (recipe->sample, 1, most) : 0;
}

static GwCells
whole_board (const GwLevel *level)
{
  GwCells cells = GW_NO_CELLS;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (gw_level_contains (level, cell))
      gw_cells_add (&cells, cell);
  return cells;
}

static GwCells
random_rectangle (Recipe *recipe, int longest_side)
{
  int left = sample_between (recipe->sample, 0, recipe->level->width - 1);
  int top = sample_between (recipe->sample, 0, recipe->level->height - 1);
  int right = left + sample_between (recipe->sample, 1, longest_side);
  int bottom = top + sample_between (recipe->sample, 1, longest_side);
  GwCells cells = GW_NO_CELLS;
  for (int row = top; row < MIN (bottom, recipe->level->height); row++)
    for (int column = left; column < MIN (right, recipe->level->width); column++)
      gw_cells_add (&cells, gw_cell (column, row));
  return cells;
}

/* Returns the cells inside pockets, which walls or holes cut off from the rest. */
static GwCells
make_terrain (Recipe *recipe)
{
  GwThing *terrain = recipe->level->layers[GW_LAYER_TERRAIN];
  int holes = density (recipe, 45, 20);
  int walls = density (recipe, 45, 15);
  gw_cells_foreach (cell, whole_board (recipe->level))
    terrain[cell] = sample_chance (recipe->sample, holes)   ? GW_HOLE
                    : sample_chance (recipe->sample, walls) ? GW_WALL
                                                            : GW_FLOOR;

  GwCells pockets = GW_NO_CELLS;
  for (int n = 0; n < 2 && sample_chance (recipe->sample, recipe->cramped ? 60 : 10); n++) {
    GwCells pocket = random_rectangle (recipe, 3);
    GwTerrain seal = sample_chance (recipe->sample, 75) ? GW_WALL : GW_HOLE;
    int gaps = density (recipe, 40, 25);
    gw_cells_foreach (cell, gw_cells_grow (pocket) & ~pocket & whole_board (recipe->level))
      if (!sample_chance (recipe->sample, gaps))
        terrain[cell] = seal;
    pockets |= pocket;
  }

  if (recipe_floor_cell (recipe) == GW_NO_CELL)
    terrain[0] = GW_FLOOR;
  return pockets;
}

static void
paint_gravity (Recipe *recipe, const GwCells *cells, GwDirection direction)
{
  gw_cells_foreach (cell, *cells)
    if (gw_level_is_floor (recipe->level, cell))
      recipe->level->layers[GW_LAYER_GRAVITY][cell] = direction;
}

/* Regions never face each other head on, since nearly every such board has a loop; a stray cell may. */
static void
make_gravity (Recipe *recipe)
{
  Sample *sample = recipe->sample;
  GwDirection main = sample_chance (sample, 35) ? sample_between (sample, 0, GW_N_DIRECTIONS - 1) : GW_DOWN;
  GwDirection side = gw_direction_turn (main, sample_chance (sample, 50) ? 1 : 3);
  GwCells cells = whole_board (recipe->level);
  paint_gravity (recipe, &cells, main);

  for (int n = 0; n < 3 && sample_chance (sample, 30); n++) {
    cells = random_rectangle (recipe, 8);
    paint_gravity (recipe, &cells, side);
  }
  if (sample_chance (sample, 10)) {
    cells = random_rectangle (recipe, sample_chance (sample, 50) ? 1 : GW_SIDE);
    paint_gravity (recipe, &cells, sample_between (sample, 0, GW_N_DIRECTIONS - 1));
  }
}

static void
make_fences (Recipe *recipe)
{
  int percent = density (recipe, 35, recipe->cramped ? 35 : 15);
  GwCells pen = sample_chance (recipe->sample, recipe->cramped ? 30 : 5) ? random_rectangle (recipe, 3) : GW_NO_CELLS;
  gw_cells_foreach (cell, whole_board (recipe->level))
    for (int way = 0; way < 2; way++) {
      int other = gw_cell_step (cell, way ? GW_RIGHT : GW_DOWN);
      if (gw_level_is_floor (recipe->level, cell) && gw_level_is_floor (recipe->level, other)
          && (gw_cells_has (&pen, cell) != gw_cells_has (&pen, other) || sample_chance (recipe->sample, percent)))
        gw_edges_set (&recipe->level->fences, cell, other, true);
    }
}

static void
make_portals (Recipe *recipe)
{
  int count = density (recipe, 30, 4);
  for (int n = 0; n < count; n++) {
    int from = recipe_floor_cell (recipe);
    int to = recipe_floor_cell (recipe);
    if (from != GW_NO_CELL && to != GW_NO_CELL && from != to)
      gw_level_set_portal (recipe->level, from, to);
  }
}

static void
fill_cells (Recipe *recipe, const GwCells *cells, int crowding)
{
  Sample *sample = recipe->sample;
  int empty = density (recipe, 25, 60);
  int fixed = density (recipe, 30, 10 * crowding);
  int specials = density (recipe, recipe->cramped ? 25 : 45, 12 * crowding);
  if (sample_has_specials (sample) && !recipe->cramped)
    specials = density (recipe, 80, 35);
  int items = density (recipe, 35, 6 * crowding);
  /* Mechanics are placed on top of these, and need moves to show what they do. */
  int most = sample->style == SAMPLE_MECHANICS || sample->style == SAMPLE_SPECIALS ? 6 : 20;
  int obstacles = density (recipe, 65, most * crowding);
  int under = density (recipe, 55, 60);
  int over = density (recipe, 45, most * crowding);

  gw_cells_foreach (cell, *cells) {
    if (!gw_level_is_floor (recipe->level, cell))
      continue;
    GwThing thing = sample_chance (sample, obstacles)  ? recipe_obstacle (recipe, GW_LAYER_PIECES)
                    : sample_chance (sample, items)    ? GW_THING_ITEM
                    : sample_chance (sample, specials) ? recipe_special (recipe)
                    : sample_chance (sample, fixed)    ? recipe_piece (recipe)
                    : sample_chance (sample, empty)    ? GW_NOTHING
                                                       : GW_THING_ANY;
    recipe->level->layers[GW_LAYER_PIECES][cell] = thing;
    if (sample_chance (sample, under))
      recipe->level->layers[GW_LAYER_UNDER][cell] = recipe_obstacle (recipe, GW_LAYER_UNDER);
    if (thing != GW_NOTHING && sample_chance (sample, over))
      recipe->level->layers[GW_LAYER_OVER][cell] = recipe_obstacle (recipe, GW_LAYER_OVER);
  }
}

void
sample_make_board (Recipe *recipe)
{
  GwCells pockets = make_terrain (recipe);
  make_gravity (recipe);
  make_fences (recipe);
  make_portals (recipe);

  GwCells rest = whole_board (recipe->level) & ~pockets;
  fill_cells (recipe, &rest, recipe->cramped ? 2 : 1);
  fill_cells (recipe, &pockets, 5);
}
