#include "model/move.h"

#include <string.h>

const char *
gw_move_name (GwMove move, char name[GW_MOVE_NAME_SIZE])
{
  size_t length = strlen (gw_cell_name (move.from, name));
  name[length] = '-';
  gw_cell_name (move.to, name + length + 1);
  return name;
}

bool
gw_move_parse (const char *text, GwMove *move)
{
  int from = 0, to = 0;
  text = gw_cell_parse (text, &from);
  if (text == NULL || *text != '-')
    return false;
  text = gw_cell_parse (text + 1, &to);
  if (text == NULL || *text != '\0')
    return false;
  *move = (GwMove){ from, to };
  return true;
}
