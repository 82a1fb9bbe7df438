#include "base/cells.h"

#include <stddef.h>

int
gw_cell_step (int cell, GwDirection direction)
{
  int column = gw_cell_column (cell) + (direction == GW_RIGHT) - (direction == GW_LEFT);
  int row = gw_cell_row (cell) + (direction == GW_DOWN) - (direction == GW_UP);
  return column >= 0 && column < GW_SIDE && row >= 0 && row < GW_SIDE ? gw_cell (column, row) : GW_NO_CELL;
}

const char *
gw_cell_name (int cell, char name[GW_CELL_NAME_SIZE])
{
  int row = gw_cell_row (cell) + 1;
  char *end = name;
  *end++ = 'A' + gw_cell_column (cell);
  if (row >= 10)
    *end++ = '1';
  *end++ = '0' + row % 10;
  *end = '\0';
  return name;
}

const char *
gw_cell_parse (const char *text, int *cell)
{
  int column = text[0] >= 'a' ? text[0] - 'a' : text[0] - 'A';
  if (column < 0 || column >= GW_SIDE)
    return NULL;

  int row = 0;
  for (text++; *text >= '0' && *text <= '9' && row <= GW_SIDE; text++)
    row = row * 10 + *text - '0';
  if (row < 1 || row > GW_SIDE)
    return NULL;

  *cell = gw_cell (column, row - 1);
  return text;
}
