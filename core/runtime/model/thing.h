/* What a cell of a layer holds. Its low 16 bits are its brief, which is all that most things have and all that the
 * engine scans; the flags sit in the high byte of that. Above them are an obstacle's own values. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t GwThing;
typedef uint16_t GwBrief;

typedef enum {
  GW_RED,
  GW_ORANGE,
  GW_YELLOW,
  GW_GREEN,
  GW_BLUE,
  GW_PURPLE,
  GW_CYAN,
  GW_WHITE,
  GW_N_COLORS,
  GW_ANY_COLOR = GW_N_COLORS
} GwColor;

enum {
  GW_MAX_OWN_SPECIALS = 8 /* that a library names itself; they follow the built-in ones in both lists below */
};

typedef enum {
  GW_PLAIN,
  GW_ROW_LINE,
  GW_COLUMN_LINE,
  GW_BOMB,
  GW_HOMING,
  GW_RAINBOW,
  GW_N_BUILT_IN_SPECIALS,
  GW_N_SPECIALS = GW_N_BUILT_IN_SPECIALS + GW_MAX_OWN_SPECIALS
} GwSpecial;

/* Specials as options and objectives name them: a line is one kind, whichever way it points. */
typedef enum {
  GW_KIND_LINE,
  GW_KIND_BOMB,
  GW_KIND_HOMING,
  GW_KIND_RAINBOW,
  GW_N_BUILT_IN_KINDS, /* these are also the sources that a blast can have */
  GW_N_SPECIAL_KINDS = GW_N_BUILT_IN_KINDS + GW_MAX_OWN_SPECIALS
} GwSpecialKind;

enum {
  GW_FLAG_PIECE = 1 << 15,
  GW_FLAG_SPECIAL = 1 << 14,
  GW_FLAG_HELD = 1 << 13, /* in a game only: it is covered, or an obstacle that does not fall */
  GW_FLAG_OBSTACLE = 1 << 12,
  GW_FLAG_ITEM = 1 << 11,
  GW_FLAG_LADEN = 1 << 4,    /* in a game's briefs only: a piece has a mark, or an obstacle has values of its own */
  GW_FLAG_UNDEALT = 1 << 5,  /* of a piece */
  GW_FLAG_LIT = 1 << 6,      /* of a special in a game: it has fired, and does the rest in the next beat */
  GW_FLAG_COMBINED = 1 << 7, /* with that: the rest is of the game's last combination */
  GW_KIND_SHIFT = 5,
  GW_BRIEF_BITS = 16,
  GW_COLOR_SHIFT = 8,
  GW_COLOR_BITS = 7 << GW_COLOR_SHIFT,
  GW_KIND_BITS = GW_FLAG_OBSTACLE | 0x3f << GW_KIND_SHIFT, /* equal in all obstacles of one kind */

  GW_NOTHING = 0,
  GW_THING_ANY = GW_FLAG_PIECE | GW_FLAG_UNDEALT,
  GW_THING_RAINBOW = GW_FLAG_SPECIAL | GW_RAINBOW,
  GW_THING_ITEM = GW_FLAG_ITEM,
  GW_THING_FOG = GW_FLAG_UNDEALT, /* in a foggy game: it falls, and nothing matches or clears it */
  /* In any layer of a level, never in a game: a token that could not be read; see gw_unread. */
  GW_THING_UNREAD = 0xf800,
};

/* An obstacle's own values, each as its first bit times 16 plus its number of bits. All are 0 unless they are set. */
typedef enum {
  GW_OWN_MORE_HITS = 16 * 16 + 3, /* sixteens; see gw_thing_hits */
  GW_OWN_STAGE = 19 * 16 + 3,     /* counting from 0 */
  GW_OWN_COLORS = 22 * 16 + 8,    /* a bit for each */
  GW_OWN_COUNT = 30 * 16 + 10,
  GW_OWN_WIDTH = 40 * 16 + 4, /* less one, as is the next */
  GW_OWN_HEIGHT = 44 * 16 + 4,
  GW_OWN_DIRECTION = 48 * 16 + 3, /* a GwDirection plus one */
  GW_OWN_GROUP = 51 * 16 + 4,
  GW_OWN_PLACE = 55 * 16 + 4,
  GW_OWN_SORE = 59 * 16 + 5, /* inside a game only: GW_MAX_UNHIT when it is hit, and one less after each move */
} GwOwnValue;

enum {
  GW_MAX_STAGES = 8,
  GW_MAX_OWN_COUNT = 999,
  GW_MAX_GROUP = 15, /* and place */
  GW_MAX_UNHIT = 31
};

static inline int
gw_thing_own (GwThing thing, GwOwnValue which)
{
  return (int) (thing >> which / 16 & ((1U << which % 16) - 1));
}

static inline GwThing
gw_thing_with_own (GwThing thing, GwOwnValue which, int value)
{
  GwThing mask = (GwThing) ((1U << which % 16) - 1) << which / 16;
  return (thing & ~mask) | ((GwThing) value << which / 16 & mask);
}

static inline GwThing
gw_thing_with_hits (GwThing thing, int hits)
{
  return gw_thing_with_own ((thing & ~15) | (hits & 15), GW_OWN_MORE_HITS, hits >> 4);
}

/* The token of that number in a document. */
static inline GwThing
gw_unread (unsigned index)
{
  return GW_THING_UNREAD | (GwThing) index << GW_BRIEF_BITS;
}

static inline unsigned
gw_unread_index (GwThing thing)
{
  return (unsigned) (thing >> GW_BRIEF_BITS);
}

static inline GwThing
gw_piece (GwColor color, GwSpecial special)
{
  return (color == GW_ANY_COLOR ? GW_THING_ANY : GW_FLAG_PIECE | color << GW_COLOR_SHIFT)
         | (special ? GW_FLAG_SPECIAL | special : 0);
}

static inline GwThing
gw_colorless (GwSpecial special)
{
  return GW_FLAG_SPECIAL | special;
}

/* `kind` is its row in the catalog. Things of a chain, and locks, are stored in the same way. */
static inline GwThing
gw_obstacle (int kind, int hits)
{
  return gw_thing_with_hits (GW_FLAG_OBSTACLE | kind << GW_KIND_SHIFT, hits);
}

static inline bool
gw_thing_is_unread (GwThing thing)
{
  return (GwBrief) thing >= GW_THING_UNREAD;
}

static inline bool
gw_thing_is_piece (GwThing thing)
{
  return (thing & (GW_FLAG_PIECE | GW_FLAG_ITEM)) == GW_FLAG_PIECE;
}

static inline bool
gw_thing_is_obstacle (GwThing thing)
{
  return (thing & (GW_FLAG_OBSTACLE | GW_FLAG_ITEM)) == GW_FLAG_OBSTACLE;
}

static inline bool
gw_thing_is_item (GwThing thing)
{
  return (thing & (GW_FLAG_OBSTACLE | GW_FLAG_ITEM)) == GW_FLAG_ITEM;
}

static inline bool
gw_thing_is_movable (GwThing thing)
{
  return thing != GW_NOTHING && !(thing & GW_FLAG_HELD);
}

/* Of a piece. */
static inline GwColor
gw_thing_color (GwThing thing)
{
  return thing & GW_FLAG_UNDEALT ? GW_ANY_COLOR : (GwColor) (thing >> GW_COLOR_SHIFT & 7);
}

static inline GwThing
gw_thing_with_color (GwThing piece, GwColor color)
{
  return (piece & ~(GW_COLOR_BITS | GW_FLAG_UNDEALT))
         | (color == GW_ANY_COLOR ? GW_FLAG_UNDEALT : color << GW_COLOR_SHIFT);
}

/* Of anything: GW_PLAIN if it is no special. */
static inline GwSpecial
gw_thing_special (GwThing thing)
{
  return (thing & (GW_FLAG_SPECIAL | GW_FLAG_ITEM)) == GW_FLAG_SPECIAL ? (GwSpecial) (thing & 15) : GW_PLAIN;
}

static inline GwSpecialKind
gw_special_kind (GwSpecial special)
{
  return special <= GW_COLUMN_LINE ? GW_KIND_LINE : (GwSpecialKind) (special - GW_BOMB + GW_KIND_BOMB);
}

/* A line takes its row where column + row is even, and else its column. */
static inline GwSpecial
gw_special_of_kind (GwSpecialKind kind, int cell)
{
  return (GwSpecial) (kind == GW_KIND_LINE ? GW_ROW_LINE + ((cell ^ cell >> 4) & 1)
                                           : (int) kind - GW_KIND_BOMB + GW_BOMB);
}

/* An item of a kind from the catalog; GW_NO_KIND, which is negative, gives the plain one. */
static inline GwThing
gw_item (int kind)
{
  return kind < 0 ? GW_THING_ITEM : GW_FLAG_ITEM | kind << GW_KIND_SHIFT | 1;
}

/* Whether it has a row in the catalog: it is an obstacle, a thing of a chain, or an item other than the plain one. */
static inline bool
gw_thing_has_kind (GwThing thing)
{
  return gw_thing_is_obstacle (thing) || (gw_thing_is_item (thing) && thing & 1);
}

/* Of a thing that has one. */
static inline int
gw_thing_kind (GwThing thing)
{
  return (int) (thing >> GW_KIND_SHIFT & 0x3f);
}

/* The number in its token: hits left, or a tier, or what a countdown stands at, or the order that opens a lock. */
static inline int
gw_thing_hits (GwThing thing)
{
  return (int) (thing & 15) + 16 * gw_thing_own (thing, GW_OWN_MORE_HITS);
}
