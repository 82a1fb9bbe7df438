#include "model/move.h"

#include <stdio.h>
#include <string.h>

#include "model/thing.h"
#include "model/words.h"

/* From GW_MOVE_HAMMER on. */
static const char *const booster_words[] = { "hammer:", "row:", "column:", "swap:", "shuffle", "load:", "more:" };

const char *
gw_move_name (GwMove move, char name[GW_MOVE_NAME_SIZE])
{
  const char *word = move.kind == GW_MOVE_TILT   ? gw_direction_words[move.direction & 3]
                     : gw_move_is_booster (move) ? booster_words[move.kind - GW_MOVE_HAMMER]
                                                 : "";
  char *end = (char *) memcpy (name, word, strlen (word) + 1) + strlen (word);
  size_t room = name + GW_MOVE_NAME_SIZE - end;
  if (move.kind == GW_MOVE_LOAD && move.special < GW_N_BUILT_IN_KINDS)
    (void) snprintf (end, room, "%s", gw_special_kind_words[move.special]);
  else if (move.kind >= GW_MOVE_LOAD)
    (void) snprintf (end, room, "%d", move.kind == GW_MOVE_MORE ? move.amount : move.special - GW_N_BUILT_IN_KINDS + 1);
  else if (gw_move_has_cells (move))
    end += strlen (gw_cell_name (move.from, end));
  if (move.kind == GW_MOVE_DRAG || move.kind == GW_MOVE_FREE_SWAP) {
    *end = '-';
    gw_cell_name (move.to, end + 1);
  }
  return name;
}

/* By hand, since the C library's idea of letter case depends on the locale. */
static bool
starts_with_word (const char *text, const char *word)
{
  for (; *word; text++, word++)
    if (*text != *word && (*word < 'a' || *text != *word - 'a' + 'A'))
      return false;
  return true;
}

static int
find_word (const char *text, const char *const *words)
{
  for (int i = 0; words[i]; i++)
    if (starts_with_word (text, words[i]) && text[strlen (words[i])] == '\0')
      return i;
  return -1;
}

static bool
parse_cells (const char *text, GwMove *move)
{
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

static bool
parse_booster (GwMoveKind kind, const char *text, GwMove *move)
{
  size_t digits = strspn (text, "0123456789");
  int number = 0, special = find_word (text, gw_special_kind_words);
  for (size_t i = 0; i < digits && digits <= 2 && text[digits] == '\0'; i++)
    number = 10 * number + text[i] - '0';

  GwMove parsed = { 0 };
  bool known = *text == '\0';
  if (kind == GW_MOVE_LOAD) {
    known = special >= 0 || (number >= 1 && number <= GW_MAX_OWN_SPECIALS);
    parsed.special = special >= 0 ? special : GW_N_BUILT_IN_KINDS + number - 1;
  } else if (kind == GW_MOVE_MORE) {
    known = number >= 1;
    parsed.amount = number;
  } else if (kind != GW_MOVE_SHUFFLE) {
    known = parse_cells (text, &parsed) && (parsed.kind == GW_MOVE_DRAG) == (kind == GW_MOVE_FREE_SWAP);
  }
  parsed.kind = kind;
  if (known)
    *move = parsed;
  return known;
}

bool
gw_move_parse (const char *text, GwMove *move)
{
  int direction = find_word (text, gw_direction_words);
  if (direction >= 0) {
    *move = gw_move_tilt (direction);
    return true;
  }
  for (GwMoveKind kind = GW_MOVE_HAMMER; kind <= GW_MOVE_MORE; kind++)
    if (starts_with_word (text, booster_words[kind - GW_MOVE_HAMMER]))
      return parse_booster (kind, text + strlen (booster_words[kind - GW_MOVE_HAMMER]), move);
  return parse_cells (text, move);
}
