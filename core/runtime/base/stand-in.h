/* JSON text may hold U+0000 and halves of surrogate pairs, and a C string in UTF-8 cannot. In memory each is a
 * stand-in: the noncharacter U+FDD0, then the four hexadecimal digits of its escape. So is U+FDD0 itself. */
#pragma once

#include <stdlib.h>
#include <string.h>

#define GW_STAND_IN "\xef\xb7\x90"

enum {
  GW_STAND_IN_CHARACTER = 0xfdd0,
  GW_STAND_IN_BYTES = 7
};

/* What the stand-in at the start of the text stands for, or -1 if there is none. */
static inline int
gw_stand_in_at (const char *text)
{
  if (strncmp (text, GW_STAND_IN, 3) != 0 || strspn (text + 3, "0123456789abcdef") < 4)
    return -1;
  const char digits[] = { text[3], text[4], text[5], text[6], '\0' };
  return (int) strtol (digits, NULL, 16);
}
