/* A key of a file, as a row of a table. The tables are the one place that says which keys there are: reading, writing,
 * the resolved form, hashes, diffs, turning, renaming, the inspector, the schemas and the manual all go by a row's
 * type. The engine reads the plain structures that the rows point into, here called records. */
#pragma once

#include <stddef.h>

#include "model/level.h"

/* What each is in its record stands beside it. */
typedef enum {
  GW_KEY_END,
  GW_KEY_FLAG,    /* bool */
  GW_KEY_WHOLE,   /* int */
  GW_KEY_SEED,    /* uint32_t */
  GW_KEY_NUMBER,  /* double */
  GW_KEY_WORD,    /* an enumeration: the index of one of `words`, or -1 */
  GW_KEY_WORDS,   /* unsigned: a bit for each of `words` */
  GW_KEY_CELL,    /* int, or GW_NO_CELL */
  GW_KEY_TARGET,  /* int: a color, a special or a kind, or GW_NO_TARGET */
  GW_KEY_SPECIAL, /* GwThing */

  GW_KEY_MOVE,  /* GwMove */
  GW_KEY_THING, /* GwThing: a token of `layer`, or GW_NOTHING */
  GW_KEY_CELLS, /* GwCells */
  GW_KEY_PATH,  /* GwPath */
  GW_KEY_EDGES, /* GwEdges */
  GW_KEY_LAYER, /* a GwThing for each cell */
  GW_KEY_QUEUE, /* GwThing *, on the heap, with its `count` */
  GW_KEY_DROPS, /* GwDrops */
  GW_KEY_PROOF, /* GwPlaythrough *, on the heap */
  GW_KEY_TEXT,  /* char *, on the heap, or NULL */
  GW_KEY_HELD,  /* the same: an object that is not ours to interpret, as one line of JSON */
  GW_KEY_ANY,   /* nothing: the value is not ours to interpret, and stays in the file */

  GW_KEY_CHARS,   /* an array of char, as are the seven below: any text */
  GW_KEY_ID,      /* a level's id */
  GW_KEY_KIND,    /* the name of a kind */
  GW_KEY_NAME,    /* the name of a color, a special or a kind */
  GW_KEY_PATTERN, /* see gw_pattern_parse */
  GW_KEY_SYMBOL,  /* its letters on the board */
  GW_KEY_COLOR,   /* "#rrggbb" */
  GW_KEY_ART,     /* a path inside the library */

  GW_KEY_OBJECT, /* the record of the table `keys` */
  GW_KEY_LIST,   /* an array of the one row `keys`, with its `count` */
  GW_KEY_MAP,    /* an array of the one row `keys`: by `words` or, without any, by the kind of a spreader */
} GwKeyType;

typedef enum {
  /* In a level or library file. */
  GW_KEY_REQUIRED = 1 << 0,
  GW_KEY_OVERRIDES = 1 << 1, /* an option: a level's value replaces the library's, and is kept even if it is the same */
  GW_KEY_PART = 1 << 2,      /* an object that is there or not, as its vital keys are */
  GW_KEY_VITAL = 1 << 3,     /* its entry or part is nothing without a good value here */
  GW_KEY_UNIQUE = 1 << 4,    /* no two entries of the list have the same */
  GW_KEY_BY_HAND = 1 << 5,   /* it depends on other keys, so the reader of its file has code for it */
  GW_KEY_UNSORTED = 1 << 6,  /* in a library file, its members keep the order that they were given */

  /* In the resolved form. */
  GW_KEY_NOT_SHIPPED = 1 << 7,
  GW_KEY_ONLY_SHIPPED = 1 << 8,
  GW_KEY_ESSENTIAL = 1 << 9, /* it has no default there */

  /* What it bears on. A key with none of these bears on everything, which is the safe guess. */
  GW_KEY_LABEL = 1 << 10,    /* no game depends on it */
  GW_KEY_HASHED = 1 << 11,   /* a label that gw_level_hash counts all the same */
  GW_KEY_SLIGHT = 1 << 12,   /* two levels that differ only in it are duplicates */
  GW_KEY_ASIDE = 1 << 13,    /* the board and its flow can be worked out while it is in error */
  GW_KEY_HARMLESS = 1 << 14, /* rules without what it `needs` ignore it, where `check` would else refuse it */

  /* Of a list. */
  GW_KEY_ON_HEAP = 1 << 15,  /* the record has a pointer to the array */
  GW_KEY_SEQUENCE = 1 << 16, /* each entry counts on those before it */

  /* In a merge. */
  GW_KEY_ONE_VALUE = 1 << 17, /* its parts make no sense without each other */

  /* In a library file. */
  GW_KEY_CHECKED = 1 << 24, /* a label that the findings of levels depend on */
} GwKeyFlags;

/* The things that a designer turns to make a level harder or easier. */
typedef enum {
  GW_DIAL_BUDGET,
  GW_DIAL_OBJECTIVES,
  GW_DIAL_DROPS,
  GW_DIAL_OBSTACLES,
  GW_DIAL_BOARD,
  GW_DIAL_SUPPLY, /* placed pieces, spawners and items */
  GW_DIAL_RULES,
  GW_N_DIALS,
  GW_DIAL_CHANCE = GW_N_DIALS, /* no dial, but the games may differ: the seed */
  GW_DIAL_NONE                 /* the games stay the same: names, notes, ratings */
} GwDial;

enum {
  GW_FIRST_VERSION = 1,
  GW_MAX_KEYS = 64 /* in one table */
};

typedef struct GwKey GwKey;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the tables give the first members in this order */
struct GwKey {
  const char *name; /* NULL for the entry of a list or map */
  GwKeyType type;
  size_t offset, size; /* in the record. A size of 0 means that the row only describes the file */
  unsigned flags;
  const char *label, *hint; /* for the editor, marked for translation; either may be NULL */

  double least, most; /* of a number; of a word, if `most` is above 0; of a list, its length, where 0 is no limit */
  double usual;       /* what the record holds while the key is absent. Outside of the range it means "none" */
  double step;        /* of the editor's control; 0 is 1 */
  const char *const *words, *const *titles; /* the titles are for the editor, and marked for translation */
  const GwKey *keys;
  GwLayer layer;

  /* Other members of the record, by offset, or 0: an int that counts the entries, a bool that says that the file has
   * the key, and in an entry its `origin`. */
  size_t count, stated, origin;

  unsigned when;           /* a bit for each value of the table's first key with which it exists; 0: all */
  unsigned needs;          /* a level's rules must have one of these GwFeature bits; 0: any rules */
  unsigned optional_under; /* features with which a required key is not */
  int dial;                /* of a level's own key; see gw_key_dial */

  /* The version that brought the key, and the one that brought its values from `wider_from` up; 0 is the first. */
  int since, wider_since;
  double wider_from;
  uint32_t wider_words; /* instead, where the later words do not come last: a bit for each */

  const char *shipped_as;    /* its name in the resolved form. An object without one has its keys in its parent */
  const char *shipped_order; /* of an object: the keys that come first there */
  int parts;                 /* a number is shipped as a whole number of these parts of 1 */

  const char *example;       /* as JSON, for the help of a finding; also what a part starts as in the editor */
  const char *refusal, *fix; /* message and help for too many, too long or twice; marked for translation */
  const char *about;         /* for the manual and the schema, in Markdown; NULL if the hint says it all */
  const char *absent;        /* for the manual: what holds without the key, if `usual` does not say it */
};

/* NOLINTNEXTLINE(bugprone-macro-parentheses): `key` is declared here */
#define gw_keys_foreach(key, keys) for (const GwKey *key = (keys); (key)->type != GW_KEY_END; (key)++)

/* The first row of that name, or NULL. */
const GwKey *gw_keys_find (const GwKey *keys, const char *name);

static inline void *
gw_key_at (const void *record, size_t offset)
{
  return (char *) record + offset;
}

static inline bool
gw_key_is_scalar (const GwKey *key)
{
  return key->type <= GW_KEY_SPECIAL;
}

static inline bool
gw_key_is_chars (const GwKey *key)
{
  return key->type >= GW_KEY_CHARS && key->type <= GW_KEY_ART;
}

/* A set of cells that means no more than it says, so that it needs no code of its own. */
static inline bool
gw_key_is_plain_cell_set (const GwKey *key)
{
  return key->type == GW_KEY_CELLS && key->stated == 0;
}

static inline GwDial
gw_key_dial (const GwKey *key)
{
  return key->flags & GW_KEY_LABEL ? GW_DIAL_NONE : key->dial > 0 ? (GwDial) (key->dial - 1) : GW_DIAL_RULES;
}

/* Of a scalar. */
double gw_key_get (const GwKey *key, const void *record);
void gw_key_set (const GwKey *key, void *record, double value);
double gw_key_usual (const GwKey *key);

/* Whether a scalar's value stands for "none", which no file can state. */
bool gw_key_is_none (const GwKey *key, double value);

/* Whether a row of `keys` exists in this record; see `when`. */
bool gw_key_applies (const GwKey *keys, const GwKey *key, const void *record);

/* Whether the record holds what it would without the key. */
bool gw_key_is_usual (const GwKey *key, const void *record);

/* The entries of a list, a map or a queue. The entry's row has the offset 0 in each. */
int gw_key_length (const GwKey *key, const void *record);
void *gw_key_entry (const GwKey *key, const void *record, int index);

/* The list takes what the entry holds on the heap. Returns the entry in its place, or NULL if the list is full. */
void *gw_key_append (const GwKey *list, void *record, const void *entry);
void gw_key_remove (const GwKey *list, void *record, int index);

/* Whether the list has an entry with the same value as this one in a unique key; that key, or NULL. */
const GwKey *gw_key_find_repeat (const GwKey *list, const void *record, const void *entry);

/* Calls the visitor with a key and, unless it returns false, with every key inside it that applies, entries too. */
typedef bool (*GwKeyVisitor) (const GwKey *key, void *record, void *data);
void gw_key_visit (const GwKey *key, const void *record, GwKeyVisitor visitor, void *data);

/* These take the row of a whole record, such as gw_level_key or a list's entry. The first fills a zeroed record with
 * defaults, the second gives a byte-for-byte copy its own heap, and the third frees that. */
void gw_key_init (const GwKey *key, void *record);
void gw_key_own (const GwKey *key, void *record);
void gw_key_clear (const GwKey *key, void *record);

/* Whether two records differ in a scalar, a set or a text that a game depends on. */
bool gw_key_differs (const GwKey *key, const void *one, const void *other);

/* The version that a scalar's value needs; the one that the rules need to play what a record holds; and the highest
 * that any row inside a key names. */
int gw_key_version_of (const GwKey *key, double value);
int gw_key_rules_version (const GwKey *key, const void *record);
int gw_key_newest_version (const GwKey *key);
