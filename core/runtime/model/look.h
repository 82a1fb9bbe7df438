/* A library's look: what it calls things, the pictures that draw them, and which of them its game lacks. No game
 * depends on any of it, and the resolved form does not have it. */
#pragma once

#include "model/level.h"

/* What can have a look is a subject: a target, or one of these. */
enum {
  GW_LOOK_ITEM = GW_N_TARGETS, /* the plain one */
  GW_LOOK_WALL,
  GW_LOOK_FLOOR,
  GW_LOOK_BACKGROUND,
  GW_LOOK_RANDOM, /* a piece that is yet to be dealt */
  GW_LOOK_FENCE,
  GW_LOOK_PORTAL,
  GW_LOOK_CONVEYOR,
  GW_LOOK_GRAVITY,
  GW_N_SUBJECTS
};

/* A part of a subject is 0 for all of it. Of a kind it is a stage, or else a number of hits or a tier, from 1; of the
 * floor, 2 is every other cell; and of a special it is a color plus one, with or without GW_PART_COLUMN. */
enum {
  GW_PART_COLUMN = 16
};

struct GwLook {
  int subject, part;
  bool hidden;
  char title[2 * GW_MAX_OBSTACLE_NAME + 1];
  char art[GW_ART_SIZE];
};

/* Never NULL: what the library says nothing of has a look with empty texts. */
static inline const GwLook *
gw_look (const GwCatalog *catalog, int subject, int part)
{
  static const GwLook none;
  for (int i = 0; i < catalog->n_looks; i++)
    if (catalog->looks[i].subject == subject && catalog->looks[i].part == part)
      return &catalog->looks[i];
  return &none;
}

static inline bool
gw_look_hides (const GwCatalog *catalog, int subject)
{
  return gw_look (catalog, subject, 0)->hidden;
}

static inline bool
gw_subject_is_special (int subject)
{
  return subject >= GW_TARGET_SPECIAL && subject < GW_TARGET_OBSTACLE;
}

static inline bool
gw_subject_is_kind (int subject)
{
  return subject >= GW_TARGET_OBSTACLE && subject < GW_N_TARGETS;
}

static inline bool
gw_subject_takes_art (int subject)
{
  return subject < GW_LOOK_FENCE;
}

static inline bool
gw_subject_can_hide (int subject)
{
  return subject < GW_LOOK_FLOOR || subject > GW_LOOK_RANDOM;
}

/* How many numbered parts a kind has. */
static inline int
gw_kind_count_parts (const GwObstacle *kind)
{
  if (kind->n_stages > 0)
    return kind->n_stages;
  return kind->sort == GW_SORT_ITEM || kind->sort == GW_SORT_COLLECTIBLE || kind->countdown || kind->permanent
             ? 0
             : kind->most_hits;
}

/* The one that a thing is in. */
static inline int
gw_thing_part (const GwObstacle *kind, GwThing thing)
{
  return kind->n_stages > 0 ? gw_thing_stage (kind, thing) + 1 : gw_kind_count_parts (kind) ? gw_thing_hits (thing) : 0;
}

/* Of a thing: its kind, its special or else its color. GW_NO_TARGET if it has none. */
static inline int
gw_thing_subject (GwThing thing)
{
  if (gw_thing_is_unread (thing) || thing == GW_NOTHING)
    return GW_NO_TARGET;
  if (gw_thing_has_kind (thing))
    return GW_TARGET_OBSTACLE + gw_thing_kind (thing);
  if (gw_thing_is_item (thing))
    return GW_LOOK_ITEM;
  if (gw_thing_special (thing) != GW_PLAIN)
    return GW_TARGET_SPECIAL + gw_special_kind (gw_thing_special (thing));
  return gw_thing_color (thing) == GW_ANY_COLOR ? GW_LOOK_RANDOM : (int) gw_thing_color (thing);
}

/* Whether the library hides the thing, or the color that it has. */
static inline bool
gw_look_hides_thing (const GwCatalog *catalog, GwThing thing)
{
  return gw_look_hides (catalog, gw_thing_subject (thing))
         || (gw_thing_is_piece (thing) && gw_thing_color (thing) != GW_ANY_COLOR
             && gw_look_hides (catalog, gw_thing_color (thing)));
}

/* The colors for a new level, best first: those that the library does not hide, and then the others. */
static inline void
gw_look_rank_colors (const GwCatalog *catalog, GwColor ranked[GW_N_COLORS])
{
  static const GwColor usual[] = { GW_RED, GW_YELLOW, GW_GREEN, GW_BLUE, GW_PURPLE, GW_ORANGE, GW_CYAN, GW_WHITE };
  for (int hidden = 0, count = 0; hidden < 2; hidden++)
    for (int i = 0; i < GW_N_COLORS; i++)
      if (gw_look_hides (catalog, usual[i]) == hidden)
        ranked[count++] = usual[i];
}
