#include "resolved/resolved-hash.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "resolved/codec-peek.h"

/* The keys that a hash leaves out: those of a level itself, and those of anything in it. */
static const char *const labels[]
    = { "name", "chapter", "expected", "stars", "stars_by", "properties", "cell_properties", NULL };
static const char *const inner_labels[] = { "art", "title", "text", "tiers", NULL };

static uint64_t
hash_text (const char *text, size_t length)
{
  uint64_t hash = 0xcbf29ce484222325U;
  for (size_t i = 0; i < length; i++)
    hash = (hash ^ (unsigned char) text[i]) * 0x100000001b3U;
  return gw_random_mix (hash);
}

static bool
is_among (const char *const *words, const char *key)
{
  for (; *words; words++)
    if (strncmp (key + 1, *words, strlen (*words)) == 0 && key[1 + strlen (*words)] == '"')
      return true;
  return false;
}

/* Moves past the value, which is in a compact copy. The order of an object's keys does not count. Saved games hold
 * these hashes, so this must not change. */
static uint64_t
hash_value (const char **at, const char *const *left_out)
{
  const char *start = *at;
  if (*start != '{' && *start != '[') {
    gw_peek_value (at, 0);
    return hash_text (start, *at - start);
  }

  uint64_t hash = (unsigned char) *start;
  for (++*at; **at != '}' && **at != ']'; *at += **at == ',') {
    const char *key = *at;
    uint64_t first = hash_value (at, inner_labels);
    if (*start == '[') {
      hash = gw_random_mix (hash + first);
      continue;
    }
    const char *value = ++*at;
    uint64_t second = hash_value (at, inner_labels);
    /* The `color` of a picture is written "#rrggbb", or is empty; that of an effect is a word. */
    bool tint = strncmp (key, "\"color\":\"", value - key + 1) == 0 && (value[1] == '#' || value[1] == '"');
    hash += tint || is_among (left_out, key) ? 0 : gw_random_mix (first + 3 * second);
  }
  ++*at;
  return gw_random_mix (hash);
}

void
gw_resolved_hash (const char *text, char hash[GW_HASH_SIZE])
{
  (void) snprintf (hash, GW_HASH_SIZE, "%016" PRIx64, hash_value (&text, labels));
}
