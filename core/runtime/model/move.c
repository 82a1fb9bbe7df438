#include "model/move.h"

#include <string.h>

#include "model/words.h"

const char *
gw_move_name (GwMove move, char name[GW_MOVE_NAME_SIZE])
{
  if (move.kind == GW_MOVE_TILT) {
    const char *word = gw_direction_words[move.direction & 3];
    return memcpy (name, word, strlen (word) + 1);
  }
  size_t length = strlen (gw_cell_name (move.from, name));
  if (move.kind == GW_MOVE_DRAG) {
    name[length] = '-';
    gw_cell_name (move.to, name + length + 1);
  }
  return name;
}

/* By hand, since the C library's idea of letter case depends on the locale. */
static bool
is_word (const char *text, const char *word)
{
  for (; *word; text++, word++)
    if (*text != *word && *text != *word - 'a' + 'A')
      return false;
  return *text == '\0';
}

bool
gw_move_parse (const char *text, GwMove *move)
{
  for (GwDirection direction = GW_DOWN; direction < GW_N_DIRECTIONS; direction++)
    if (is_word (text, gw_direction_words[direction])) {
      *move = gw_move_tilt (direction);
      return true;
    }

  int from = 0;
  text = gw_cell_parse (text, &from);
  int to = from;
  if (text && *text == '-')
    text = gw_cell_parse (text + 1, &to);
  if (text == NULL || *text != '\0')
    return false;
  *move = gw_move_between (from, to);
  return true;
}
