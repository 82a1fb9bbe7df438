#include "resolved/codec.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/stand-in.h"
#include "model/words.h"
#include "resolved/codec-peek.h"

static void
put (GwCodec *codec, const char *text, size_t length)
{
  if (codec->length + length >= codec->capacity) {
    codec->capacity = 2 * (codec->length + length) + 1;
    codec->text = gw_resize (codec->text, codec->capacity);
  }
  memcpy (codec->text + codec->length, text, length);
  codec->length += length;
  codec->text[codec->length] = '\0';
}

static void
put_text (GwCodec *codec, const char *text)
{
  put (codec, text, strlen (text));
}

static void
put_string (GwCodec *codec, const char *text)
{
  put_text (codec, "\"");
  for (; *text; text++) {
    if (gw_stand_in_at (text) >= 0) {
      put_text (codec, "\\u");
      text += strlen (GW_STAND_IN);
    }
    char escape[8] = { '\\', *text };
    if ((unsigned char) *text < ' ')
      (void) snprintf (escape, sizeof escape, "\\u%04x", (unsigned char) *text);
    put_text (codec, escape[1] == *text && *text != '"' && *text != '\\' ? escape + 1 : escape);
  }
  put_text (codec, "\"");
}

static void
break_line (GwCodec *codec, int depth)
{
  put_text (codec, "\n");
  for (int i = 0; i < depth; i++)
    put_text (codec, "  ");
}

/* All that goes before a value. */
static void
put_key (GwCodec *codec, const char *key)
{
  GwCodecFrame *frame = &codec->frames[codec->depth];
  if (frame->count > 0)
    put_text (codec, ",");
  if (frame->per_line != GW_ONE_LINE && frame->count % frame->per_line == 0)
    break_line (codec, codec->depth);
  else if (frame->count > 0 || key)
    put_text (codec, " ");
  frame->count++;
  if (key) {
    put_string (codec, key);
    put_text (codec, ": ");
  }
}

static void append_error (GwCodec *codec, const char *format, ...) __attribute__ ((format (printf, 2, 3)));

static void
append_error (GwCodec *codec, const char *format, ...)
{
  size_t used = strlen (codec->error);
  va_list arguments;
  va_start (arguments, format);
  (void) vsnprintf (codec->error + used, sizeof codec->error - used, format, arguments);
  va_end (arguments);
}

bool
gw_codec_require (GwCodec *codec, const char *key, bool holds, const char *complaint)
{
  if (holds || !codec->reading || codec->error[0])
    return !codec->error[0];
  for (int depth = 1; depth <= codec->depth; depth++) {
    const char *step = depth < codec->depth ? codec->frames[depth + 1].key : key;
    if (codec->frames[depth].is_list)
      append_error (codec, "[%d]", codec->frames[depth].count - 1);
    else if (step)
      append_error (codec, "%s%s", depth > 1 ? "." : "", step);
  }
  append_error (codec, "%s %s", codec->depth > 0 ? "" : "the text", complaint);
  return false;
}

void
gw_codec_start_reading (GwCodec *codec, const char *text)
{
  text = gw_peek_space (strncmp (text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text);
  *codec = (GwCodec){ .reading = true, .frames[0].cursor = text };

  const char *end = text;
  if (gw_peek_value (&end, GW_CODEC_DEPTH) && *end == '\0')
    return;
  int line = 1;
  for (; text < end; text++)
    line += *text == '\n';
  append_error (codec, *end ? "the text is not JSON at line %d" : "the text is cut short at line %d", line);
}

bool
gw_codec_has (const GwCodec *codec, const char *key)
{
  return !codec->error[0] && gw_peek_member (codec->frames[codec->depth].cursor, key) != NULL;
}

bool
gw_codec_states (const GwCodec *codec, const char *key)
{
  return gw_codec_has (codec, key) && *gw_peek_member (codec->frames[codec->depth].cursor, key) != 'n';
}

/* The value to read next, if it begins with one of the marks; else NULL, having failed. */
static const char *
find (GwCodec *codec, const char *key, const char *marks, const char *complaint)
{
  GwCodecFrame *frame = &codec->frames[codec->depth];
  if (codec->error[0])
    return NULL;
  const char *value = key ? gw_peek_member (frame->cursor, key) : frame->cursor;
  if (key == NULL && frame->is_list)
    frame->cursor = gw_peek_next (value);
  frame->count++;
  if (value == NULL) {
    gw_codec_require (codec, key, false, "is missing");
    return NULL;
  }
  return gw_codec_require (codec, key, strchr (marks, *value) != NULL, complaint) ? value : NULL;
}

static void
open_container (GwCodec *codec, const char *key, bool is_list, int per_line)
{
  const char *bracket = is_list ? "[" : "{", *start = NULL;
  if (codec->reading) {
    start = find (codec, key, bracket, is_list ? "must be a list" : "must be an object");
  } else {
    put_key (codec, key);
    put_text (codec, bracket);
  }
  codec->frames[++codec->depth]
      = (GwCodecFrame){ key, is_list, 0, per_line, start && is_list ? gw_peek_space (start + 1) : start };
}

void
gw_codec_object (GwCodec *codec, const char *key, int per_line)
{
  open_container (codec, key, false, per_line);
}

int
gw_codec_list (GwCodec *codec, const char *key, int count, int most, int per_line)
{
  open_container (codec, key, true, per_line);
  if (!codec->reading)
    return count;

  count = 0;
  for (const char *entry = codec->frames[codec->depth].cursor; entry && *entry != ']'; entry = gw_peek_next (entry))
    count++;
  codec->depth--;
  bool fits = gw_codec_require (codec, key, count <= most, "has too many entries");
  codec->depth++;
  return fits ? count : 0;
}

void
gw_codec_end (GwCodec *codec)
{
  const GwCodecFrame *frame = &codec->frames[codec->depth--];
  if (codec->reading)
    return;
  if (frame->count > 0 && frame->per_line != GW_ONE_LINE)
    break_line (codec, codec->depth);
  put_text (codec, frame->is_list ? "]" : frame->per_line == GW_ONE_LINE ? " }" : "}");
  if (codec->depth == 0)
    put_text (codec, "\n");
}

int64_t
gw_codec_whole (GwCodec *codec, const char *key, int64_t value, int64_t least, int64_t most)
{
  char text[80];
  if (!codec->reading) {
    (void) snprintf (text, sizeof text, "%lld", (long long) value);
    put_key (codec, key);
    put_text (codec, text);
    return value;
  }

  const char *start = find (codec, key, "-0123456789", "must be a whole number");
  if (start == NULL)
    return value;
  char *end = NULL;
  long long number = strtoll (start, &end, 10);
  /* Some JSON writers, such as Godot's, know only numbers with a fraction. */
  if (*end == '.')
    end += 1 + strspn (end + 1, "0");
  if (strchr (",]}", *gw_peek_space (end)) && number >= least && number <= most)
    return number;
  (void) snprintf (text, sizeof text, "must be a whole number from %lld to %lld", (long long) least, (long long) most);
  gw_codec_require (codec, key, false, text);
  return value;
}

int
gw_codec_int (GwCodec *codec, const char *key, int value, int least, int most)
{
  return (int) gw_codec_whole (codec, key, value, least, most);
}

bool
gw_codec_flag (GwCodec *codec, const char *key, bool value)
{
  return gw_codec_whole (codec, key, value, 0, 1) != 0;
}

bool
gw_codec_truth (GwCodec *codec, const char *key, bool value)
{
  if (!codec->reading) {
    put_key (codec, key);
    put_text (codec, value ? "true" : "false");
    return value;
  }
  const char *word = find (codec, key, "tf", "must be true or false");
  return word ? *word == 't' : value;
}

const char *
gw_codec_text (GwCodec *codec, const char *key, const char *value)
{
  value = value ? value : "";
  if (!codec->reading) {
    put_key (codec, key);
    put_string (codec, value);
    return value;
  }

  const char *string = find (codec, key, "\"", "must be a string");
  if (string == NULL)
    return value;
  free (codec->text);
  codec->text = gw_peek_string (string);
  return codec->text;
}

void
gw_codec_chars (GwCodec *codec, const char *key, char *buffer, size_t size)
{
  const char *text = gw_codec_text (codec, key, buffer);
  if (codec->reading && gw_codec_require (codec, key, strlen (text) < size, "is too long"))
    memcpy (buffer, text, strlen (text) + 1);
}

int
gw_codec_word (GwCodec *codec, const char *key, const char *const *words, int index, bool optional)
{
  const char *word = gw_codec_text (codec, key, index >= 0 ? words[index] : "");
  int found = gw_word_find (words, word);
  return gw_codec_require (codec, key, found >= 0 || (optional && !*word), "is not a word that this version knows")
             ? found
             : index;
}

unsigned
gw_codec_words (GwCodec *codec, const char *key, const char *const *words, unsigned bits)
{
  unsigned found = 0;
  int count = gw_codec_list (codec, key, __builtin_popcount (bits), 32, GW_ONE_LINE);
  for (int i = 0; i < count; i++, bits &= bits - 1)
    found |= 1U << gw_codec_word (codec, NULL, words, bits ? __builtin_ctz (bits) : 0, false);
  gw_codec_end (codec);
  return found;
}
