/* Reads or writes the JSON of the resolved form, so that one description of its keys serves both ways. Each function is
 * given the value to write, and returns it; or, when reading, returns the file's. After the first failure nothing more
 * is read: values come back as they were given, and lists are empty.
 *
 * It uses only the C library, because games ship it. That is also why its messages are not translated. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
  GW_CODEC_DEPTH = 16,
  GW_CODEC_ERROR_SIZE = 256,
  GW_ONE_LINE = 0 /* as `per_line` */
};

typedef struct {
  const char *key;
  bool is_list;
  int count;          /* members so far */
  int per_line;       /* writing */
  const char *cursor; /* reading: an object's start, or a list's next entry */
} GwCodecFrame;

typedef struct {
  bool reading;
  char error[GW_CODEC_ERROR_SIZE]; /* empty, or the place and what is wrong there */
  int depth;
  GwCodecFrame frames[GW_CODEC_DEPTH];
  char *text; /* what has been written, or the last string read; the caller frees it */
  size_t length, capacity;
} GwCodec;

/* To write, start from a zeroed codec. Either way the first call is gw_codec_object with no key. */
void gw_codec_start_reading (GwCodec *codec, const char *text);

/* Whether the object that is being read has this key. */
bool gw_codec_has (const GwCodec *codec, const char *key);

/* The same, with another value than null. */
bool gw_codec_states (const GwCodec *codec, const char *key);

/* `key` is NULL for the next entry of a list. Both are closed by gw_codec_end. */
void gw_codec_object (GwCodec *codec, const char *key, int per_line);
int gw_codec_list (GwCodec *codec, const char *key, int count, int most, int per_line);
void gw_codec_end (GwCodec *codec);

int64_t gw_codec_whole (GwCodec *codec, const char *key, int64_t value, int64_t least, int64_t most);
int gw_codec_int (GwCodec *codec, const char *key, int value, int least, int most);
bool gw_codec_flag (GwCodec *codec, const char *key, bool value);  /* as 0 or 1 */
bool gw_codec_truth (GwCodec *codec, const char *key, bool value); /* as true or false */

/* NULL is written as "". What is read lasts until the next call. */
const char *gw_codec_text (GwCodec *codec, const char *key, const char *value);
void gw_codec_chars (GwCodec *codec, const char *key, char *buffer, size_t size);

/* An index into words, which end in NULL; where `optional`, -1 is "". */
int gw_codec_word (GwCodec *codec, const char *key, const char *const *words, int index, bool optional);

/* A list of words, as a bit for each. */
unsigned gw_codec_words (GwCodec *codec, const char *key, const char *const *words, unsigned bits);

/* Fails the reading at that key, or at the last entry of the list, unless `holds`. Returns whether all is still well.
 */
bool gw_codec_require (GwCodec *codec, const char *key, bool holds, const char *complaint);
