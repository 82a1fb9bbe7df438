#include "model/rule.h"

#include <stdlib.h>

enum {
  MIDDLE = GW_PATTERN_SIDE / 2
};

bool
gw_pattern_parse (const char *text, unsigned long long *places)
{
  unsigned long long found = 0;
  int width = 0, column = 0, row = 0;
  for (;; text++) {
    if (*text == '/' || *text == '\0') {
      if (column % 2 == 0 || (row > 0 && column != width))
        return false;
      width = column;
      column = 0;
      row++;
      if (*text == '\0')
        break;
    } else if (*text != ' ') {
      if ((*text != '.' && *text != 'x' && *text != 'X') || column == GW_PATTERN_SIDE || row == GW_PATTERN_SIDE)
        return false;
      found |= (unsigned long long) (*text != '.') << (row * GW_PATTERN_SIDE + column++);
    }
  }
  *places = found << ((MIDDLE - row / 2) * GW_PATTERN_SIDE + MIDDLE - width / 2);
  return row % 2 == 1;
}

void
gw_pattern_format (unsigned long long places, char text[GW_PATTERN_SIZE])
{
  int columns = 0, rows = 0;
  for (int place = 0; place < GW_PATTERN_SIDE * GW_PATTERN_SIDE; place++) {
    int across = abs (place % GW_PATTERN_SIDE - MIDDLE), down = abs (place / GW_PATTERN_SIDE - MIDDLE);
    columns = places >> place & 1 && across > columns ? across : columns;
    rows = places >> place & 1 && down > rows ? down : rows;
  }
  for (int row = MIDDLE - rows; row <= MIDDLE + rows; row++) {
    for (int column = MIDDLE - columns; column <= MIDDLE + columns; column++)
      *text++ = places >> (row * GW_PATTERN_SIDE + column) & 1 ? 'x' : '.';
    *text++ = row < MIDDLE + rows ? '/' : '\0';
  }
}
