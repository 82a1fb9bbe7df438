/* Layers of a board as text, in the tokens of the level file. */
#pragma once

#include <glib.h>

#include "cli/json-builder.h"
#include "cli/terminal.h"
#include "engine/game.h"

typedef struct {
  const char *title;
  const GwLevel *level; /* gives the size and the terrain */
  const GwCatalog *catalog;
  GwLayer layer;
  const GwThing *values;
  GwCells marked;
} GwGrid;

/* Side by side, under the columns' letters. Holes and walls show in every layer, and marked cells stand out even
 * without color. */
void gw_write_grids (GwTerminal *terminal, const GwGrid *grids, int count);

/* The rows as a level file has them, under the layer's name. */
void gw_build_grid (JsonBuilder *json, const GwGrid *grid);

/* Whether any cell differs from the layer's default. */
gboolean gw_grid_is_used (const GwGrid *grid);
