/* Merging a layer of the board, cell by cell. */
#include "format/values/tokens.h"
#include "merging/private.h"

typedef struct {
  int width, height;
  GwJson *tokens[GW_N_CELLS];
} Grid;

static void
clear_grid (Grid *grid)
{
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    gw_json_free (grid->tokens[cell]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Grid, clear_grid)

/* Whether it is a rectangle of tokens. */
static gboolean
read_grid (Grid *grid, const GwJson *rows)
{
  grid->height = (int) gw_json_length (rows);
  if (rows->type != GW_JSON_ARRAY || grid->height > GW_SIDE)
    return FALSE;
  for (int row = 0; row < grid->height; row++) {
    const GwJson *line = gw_json_child (rows, row);
    int column = 0;
    if (line->type != GW_JSON_STRING)
      return FALSE;
    for (gsize offset = 0, length; (length = gw_next_token (line->text, &offset)) > 0; offset += length) {
      if (column == GW_SIDE)
        return FALSE;
      g_autofree char *token = g_strndup (line->text + offset, length);
      grid->tokens[gw_cell (column++, row)] = gw_json_new_string (token);
    }
    if (row > 0 && column != grid->width)
      return FALSE;
    grid->width = column;
  }
  return grid->width > 0;
}

gboolean
gw_are_layers (GwVersions versions)
{
  int width = 0, height = 0;
  for (GwVersion version = GW_OURS; version < GW_N_VERSIONS; version++) {
    g_auto (Grid) grid = { 0 };
    if (versions.of[version] == NULL)
      continue;
    if (!read_grid (&grid, versions.of[version]) || (width > 0 && (grid.width != width || grid.height != height)))
      return FALSE;
    width = grid.width;
    height = grid.height;
  }
  return width > 0;
}

static const char *
merge_cell (GwMerger *merger, const char *place, const Grid *const grids[GW_N_VERSIONS], int cell)
{
  static const GwJson blank = { .type = GW_JSON_STRING, .text = "." };
  GwVersions tokens;
  for (GwVersion version = GW_OURS; version < GW_N_VERSIONS; version++)
    tokens.of[version] = grids[version]->tokens[cell] ? grids[version]->tokens[cell] : &blank;
  char name[GW_CELL_NAME_SIZE];
  g_autofree char *inner = g_strdup_printf ("%s[%s]", place, gw_cell_name (cell, name));
  return gw_merger_choose (merger, inner, tokens)->text;
}

GwJson *
gw_merge_layer (GwMerger *merger, const char *place, GwVersions versions)
{
  g_auto (Grid) ours = { 0 }, theirs = { 0 }, base = { 0 };
  Grid *const grids[] = { &ours, &theirs, &base };
  for (GwVersion version = GW_OURS; version < GW_N_VERSIONS; version++)
    if (versions.of[version])
      read_grid (grids[version], versions.of[version]);

  g_autoptr (GwJson) rows = gw_json_new (GW_JSON_ARRAY);
  int width = MAX (ours.width, theirs.width), height = MAX (ours.height, theirs.height);
  gboolean needed = versions.of[GW_OURS] && versions.of[GW_THEIRS];
  for (int row = 0; row < height; row++) {
    g_autoptr (GString) line = g_string_new (NULL);
    for (int column = 0; column < width; column++) {
      const char *token = merge_cell (merger, place, (const Grid *const *) grids, gw_cell (column, row));
      needed |= !g_str_equal (token, ".");
      g_string_append_printf (line, "%-2s ", token);
    }
    gw_json_add (rows, NULL, gw_json_new_string (g_strchomp (line->str)));
  }
  return needed || g_str_equal (place, "board.terrain") ? g_steal_pointer (&rows) : NULL;
}
