#include "formats/levels/grid.h"

#include "finding/escape.h"
#include "model/words.h"

enum {
  GUTTER = 4,
  GAP = 4
};

/* Off the floor, only the terrain says anything. */
static const char *
token_at (const GwGrid *grid, int cell, gboolean show_terrain, char token[GW_TOKEN_SIZE])
{
  if (gw_level_is_floor (grid->level, cell))
    return gw_token_format (grid->catalog, grid->layer, grid->values[cell], token);
  if (show_terrain || grid->layer == GW_LAYER_TERRAIN)
    return gw_token_format (grid->catalog, GW_LAYER_TERRAIN, grid->level->layers[GW_LAYER_TERRAIN][cell], token);
  return ".";
}

static GwStyle
style_at (const GwGrid *grid, int cell, const char *token)
{
  GwThing value = grid->values[cell];
  if (gw_cells_has (&grid->marked, cell))
    return GW_STYLE_CHANGED;
  if (!gw_level_is_floor (grid->level, cell) || g_str_equal (token, "."))
    return GW_STYLE_DIM;
  if (grid->layer == GW_LAYER_PIECES && gw_thing_is_piece (value) && gw_thing_color (value) != GW_ANY_COLOR)
    return GW_STYLE_COLOR + gw_thing_color (value);
  return GW_STYLE_PLAIN;
}

/* Each cell begins with a place for the mark. */
static int
cell_width (const GwGrid *grid)
{
  int widest = 2;
  char token[GW_TOKEN_SIZE];
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (gw_level_contains (grid->level, cell))
      widest = MAX (widest, (int) strlen (token_at (grid, cell, TRUE, token)));
  return widest + 1;
}

/* Row -2 is the title, and -1 the letters. Returns the columns taken. */
static int
write_row (GwTerminal *terminal, const GwGrid *grid, int row, int width)
{
  if (row == -2) {
    gw_terminal_put (terminal, GW_STYLE_STRONG, "%*s%s", GUTTER + 1, "", grid->title);
    return GUTTER + 1 + gw_terminal_width (grid->title);
  }
  if (row >= grid->level->height)
    return 0;

  gw_terminal_put (terminal, GW_STYLE_DIM, "%*.d ", GUTTER - 1, row + 1);
  for (int column = 0; column < grid->level->width; column++) {
    char buffer[GW_TOKEN_SIZE], letter[] = { (char) ('A' + column), '\0' };
    int cell = gw_cell (column, MAX (row, 0));
    const char *token = row < 0 ? letter : token_at (grid, cell, TRUE, buffer);
    gboolean pointed = row >= 0 && !terminal->color && gw_cells_has (&grid->marked, cell);
    gw_terminal_put (terminal, GW_STYLE_PLAIN, "%s", pointed ? "›" : " ");
    gw_terminal_put (terminal, row < 0 ? GW_STYLE_DIM : style_at (grid, cell, token), "%s", token);
    gw_terminal_put (terminal, GW_STYLE_PLAIN, "%*s", width - 1 - (int) strlen (token), "");
  }
  return GUTTER + grid->level->width * width;
}

void
gw_write_grids (GwTerminal *terminal, const GwGrid *grids, int count)
{
  int height = 0, width = 0;
  for (int i = 0; i < count; i++) {
    height = MAX (height, grids[i].level->height);
    width = MAX (width, cell_width (&grids[i]));
  }
  for (int row = grids[0].title ? -2 : -1; row < height; row++) {
    for (int i = 0; i < count; i++) {
      int title = grids[i].title ? gw_terminal_width (grids[i].title) + 1 : 0;
      int room = GUTTER + MAX (grids[i].level->width * width, title) + GAP;
      gw_terminal_put (terminal, GW_STYLE_PLAIN, "%*s", room - write_row (terminal, &grids[i], row, width), "");
    }
    gw_terminal_newline (terminal);
  }
}

void
gw_build_grid (JsonBuilder *json, const GwGrid *grid)
{
  gw_build_array (json, gw_layer_words[grid->layer]);
  for (int row = 0; row < grid->level->height; row++) {
    g_autoptr (GString) line = g_string_new (NULL);
    char token[GW_TOKEN_SIZE];
    for (int column = 0; column < grid->level->width; column++)
      g_string_append_printf (line, "%-2s ", token_at (grid, gw_cell (column, row), FALSE, token));
    gw_build_string (json, NULL, g_strchomp (line->str));
  }
  json_builder_end_array (json);
}

gboolean
gw_grid_is_used (const GwGrid *grid)
{
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (gw_level_is_floor (grid->level, cell) && grid->values[cell] != gw_layer_default (grid->layer))
      return TRUE;
  return FALSE;
}
