#include "resolved/codec-peek.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "resolved/codec.h"

static const char escape_letters[] = "\"\\/bfnrt", escape_meanings[] = "\"\\/\b\f\n\r\t";

const char *
gw_peek_space (const char *text)
{
  while (*text == ' ' || *text == '\n' || *text == '\r' || *text == '\t')
    text++;
  return text;
}

/* The code unit of a "\uXXXX", or -1. */
static int32_t
code_unit (const char *escape)
{
  char digits[5] = "";
  if (escape[0] != '\\' || escape[1] != 'u')
    return -1;
  for (int i = 0; i < 4; i++) {
    digits[i] = escape[2 + i];
    if (digits[i] == '\0' || !strchr ("0123456789abcdefABCDEF", digits[i]))
      return -1;
  }
  return (int32_t) strtol (digits, NULL, 16);
}

static bool
skip_string (const char **text)
{
  if (**text != '"')
    return false;
  for (++*text; **text != '"'; ++*text) {
    if ((unsigned char) **text < ' ')
      return false;
    if (**text != '\\')
      continue;
    if ((*text)[1] == '\0' || (!strchr (escape_letters, (*text)[1]) && code_unit (*text) < 0))
      return false;
    ++*text;
  }
  *text = gw_peek_space (*text + 1);
  return true;
}

static bool
skip_mark (const char **text, char mark)
{
  if (**text != mark)
    return false;
  *text = gw_peek_space (*text + 1);
  return true;
}

bool
gw_peek_value (const char **text, int depth_left)
{
  if (**text == '"')
    return skip_string (text);

  bool object = **text == '{';
  if (!object && **text != '[') {
    /* A bare word or number; whoever asks for its value looks closer. */
    const char *start = *text;
    while ((**text >= '0' && **text <= '9') || (**text && strchr ("+-.Eaeflnrstu", **text)))
      ++*text;
    bool any = *text > start;
    *text = gw_peek_space (*text);
    return any;
  }

  if (depth_left == 0)
    return false;
  *text = gw_peek_space (*text + 1);
  if (skip_mark (text, object ? '}' : ']'))
    return true;
  do {
    if ((object && !(skip_string (text) && skip_mark (text, ':'))) || !gw_peek_value (text, depth_left - 1))
      return false;
  } while (skip_mark (text, ','));
  return skip_mark (text, object ? '}' : ']');
}

const char *
gw_peek_next (const char *value)
{
  gw_peek_value (&value, GW_CODEC_DEPTH);
  skip_mark (&value, ',');
  return value;
}

const char *
gw_peek_member (const char *object, const char *key)
{
  size_t length = strlen (key);
  for (const char *at = gw_peek_space (object + 1); *at == '"'; at = gw_peek_next (at)) {
    bool wanted = strncmp (at + 1, key, length) == 0 && at[1 + length] == '"';
    skip_string (&at);
    skip_mark (&at, ':');
    if (wanted)
      return at;
  }
  return NULL;
}

static char *
put_utf8 (char *out, int32_t character)
{
  static const unsigned char leads[] = { 0, 0xc0, 0xe0, 0xf0 };
  int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
  *out++ = (char) (leads[more] | character >> 6 * more);
  while (more-- > 0)
    *out++ = (char) (0x80 | (character >> 6 * more & 0x3f));
  return out;
}

char *
gw_peek_string (const char *string)
{
  const char *end = string;
  skip_string (&end);
  char *text = gw_alloc_zeroed (end - string), *out = text;

  for (const char *at = string + 1; *at != '"';) {
    int32_t unit = code_unit (at);
    if (*at != '\\') {
      *out++ = *at++;
    } else if (unit < 0) {
      *out++ = escape_meanings[strchr (escape_letters, at[1]) - escape_letters];
      at += 2;
    } else if (unit >> 10 == 0xd800 >> 10 && code_unit (at + 6) >> 10 == 0xdc00 >> 10) {
      out = put_utf8 (out, 0x10000 + ((unit & 0x3ff) << 10 | (code_unit (at + 6) & 0x3ff)));
      at += 12;
    } else {
      out = put_utf8 (out, unit == 0 || unit >> 11 == 0xd800 >> 11 ? 0xfffd : unit);
      at += 6;
    }
  }
  return text;
}

size_t
gw_peek_length (const char *value)
{
  const char *end = value;
  gw_peek_value (&end, GW_CODEC_DEPTH);
  while (gw_peek_space (end - 1) >= end)
    end--;
  return end - value;
}

char *
gw_peek_compact (const char *value)
{
  size_t length = gw_peek_length (value);
  char *copy = gw_resize (NULL, length + 1), *out = copy;
  bool quoted = false;
  for (const char *at = value; at < value + length; at++) {
    if (quoted || (unsigned char) *at > ' ')
      *out++ = *at;
    if (*at == '\\')
      *out++ = *++at;
    else
      quoted ^= *at == '"';
  }
  *out = '\0';
  char *fitted = gw_duplicate_text (copy);
  free (copy);
  return fitted;
}
