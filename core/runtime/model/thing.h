/* What a cell of a layer holds, in 16 bits. The flags sit in the high byte, where the engine scans them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint16_t GwThing;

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

typedef enum {
  GW_PLAIN,
  GW_ROW_LINE,
  GW_COLUMN_LINE,
  GW_BOMB,
  GW_HOMING,
  GW_RAINBOW,
  GW_N_SPECIALS
} GwSpecial;

/* Specials as options and objectives name them: a line is one kind, whichever way it points. */
typedef enum {
  GW_KIND_LINE,
  GW_KIND_BOMB,
  GW_KIND_HOMING,
  GW_KIND_RAINBOW,
  GW_N_SPECIAL_KINDS
} GwSpecialKind;

enum {
  GW_FLAG_PIECE = 1 << 15,
  GW_FLAG_SPECIAL = 1 << 14,
  GW_FLAG_HELD = 1 << 13, /* in a game only: it is covered, or an obstacle that does not fall */
  GW_FLAG_OBSTACLE = 1 << 12,
  GW_FLAG_ITEM = 1 << 11,
  GW_FLAG_UNDEALT = 1 << 3, /* of a piece */
  GW_COLOR_SHIFT = 8,
  GW_COLOR_BITS = 7 << GW_COLOR_SHIFT,
  GW_KIND_BITS = GW_FLAG_OBSTACLE | 0x7f << 4, /* equal in all obstacles of one kind */

  GW_NOTHING = 0,
  GW_THING_ANY = GW_FLAG_PIECE | GW_FLAG_UNDEALT,
  GW_THING_RAINBOW = GW_FLAG_SPECIAL | GW_RAINBOW,
  GW_THING_ITEM = GW_FLAG_ITEM,
  /* In any layer of a level, never in a game: a token that could not be read, plus its number in the document. */
  GW_THING_UNREAD = 0xf800,
};

static inline GwThing
gw_piece (GwColor color, GwSpecial special)
{
  return (color == GW_ANY_COLOR ? GW_THING_ANY : GW_FLAG_PIECE | color << GW_COLOR_SHIFT)
         | (special ? GW_FLAG_SPECIAL | special : 0);
}

/* `kind` is its row in the catalog. Things of a chain, and locks, are stored in the same way. */
static inline GwThing
gw_obstacle (int kind, int hits)
{
  return GW_FLAG_OBSTACLE | kind << 4 | hits;
}

static inline bool
gw_thing_is_unread (GwThing thing)
{
  return thing >= GW_THING_UNREAD;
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
  return (thing & (GW_FLAG_SPECIAL | GW_FLAG_ITEM)) == GW_FLAG_SPECIAL ? (GwSpecial) (thing & 7) : GW_PLAIN;
}

static inline GwSpecialKind
gw_special_kind (GwSpecial special)
{
  return special <= GW_COLUMN_LINE ? GW_KIND_LINE : (GwSpecialKind) (special - GW_BOMB + GW_KIND_BOMB);
}

/* An item of a kind from the catalog; GW_NO_KIND, which is negative, gives the plain one. */
static inline GwThing
gw_item (int kind)
{
  return kind < 0 ? GW_THING_ITEM : GW_FLAG_ITEM | kind << 4 | 1;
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
  return thing >> 4 & 0x7f;
}

/* The number in its token: hits left, or a tier, or what a countdown stands at, or the order that opens a lock. */
static inline int
gw_thing_hits (GwThing thing)
{
  return thing & 15;
}
