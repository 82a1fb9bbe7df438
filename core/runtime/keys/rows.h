/* Shorthand for the files that hold tables of keys. A row begins: name, type, place, flags, label, hint. */
#pragma once

#include "keys/key.h"
#include "model/words.h"

/* The place of a member; of a whole record; and of a row that only describes the file. */
#define AT(type, member) offsetof (type, member), sizeof (((type *) 0)->member)
#define WHOLE(type) 0, sizeof (type)
#define NOWHERE 0, 0

#define ROWS(...)                                                                                                      \
  .keys = (const GwKey[])                                                                                              \
  {                                                                                                                    \
    __VA_ARGS__,                                                                                                       \
    {                                                                                                                  \
      0                                                                                                                \
    }                                                                                                                  \
  }
#define ENTRY(...)                                                                                                     \
  .keys = &(const GwKey)                                                                                               \
  {                                                                                                                    \
    NULL, __VA_ARGS__                                                                                                  \
  }
#define TITLES(...)                                                                                                    \
  .titles = (const char *const[])                                                                                      \
  {                                                                                                                    \
    __VA_ARGS__, NULL                                                                                                  \
  }
#define COUNTED_BY(type, member) .count = offsetof (type, member)
#define ENTRY_OF(type) GW_KEY_OBJECT, WHOLE (type), .origin = offsetof (type, origin)
#define COLOR_TITLES                                                                                                   \
  N_ ("Red"), N_ ("Orange"), N_ ("Yellow"), N_ ("Green"), N_ ("Blue"), N_ ("Purple"), N_ ("Cyan"), N_ ("White")
#define NEAR_EXTENT_TITLES                                                                                             \
  N_ ("Itself"), N_ ("Beside It"), N_ ("Around It"), N_ ("Ahead of It"), N_ ("Its Row"), N_ ("Its Column"),            \
      N_ ("The Whole Board"), N_ ("A Pattern")
#define PIECE_CONTENT_TITLES                                                                                           \
  N_ ("Anything"), N_ ("A Piece"), N_ ("A Plain Piece"), N_ ("A Special"), N_ ("A Piece of Its Color")
#define RANGE(low, high) .least = (low), .most = (high)
#define DIAL(name) .dial = (1 + GW_DIAL_##name)

enum {
  REQUIRED = GW_KEY_REQUIRED,
  PART = GW_KEY_PART,
  VITAL = GW_KEY_VITAL,
  UNIQUE = GW_KEY_UNIQUE,
  BY_HAND = GW_KEY_BY_HAND,
  UNSORTED = GW_KEY_UNSORTED,
  NOT_SHIPPED = GW_KEY_NOT_SHIPPED,
  ONLY_SHIPPED = GW_KEY_ONLY_SHIPPED,
  ESSENTIAL = GW_KEY_ESSENTIAL,
  LABEL = GW_KEY_LABEL,
  SLIGHT = GW_KEY_SLIGHT,
  ASIDE = GW_KEY_ASIDE,
  ONE_VALUE = GW_KEY_ONE_VALUE,
  HARMLESS = GW_KEY_HARMLESS,
};
