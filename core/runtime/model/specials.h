/* A set of specials as plain values: what earns each, what fires it and what it does, and what two do together. Its
 * keys are in keys/special-keys.c, and docs/specials.md says what each word does. */
#pragma once

#include "model/catalog.h"

#define GW_CLASSIC_SPECIALS "classic-specials"

/* As the `what` of a combination's effect, its second special. */
#define GW_PARTNER "partner"

enum {
  GW_MAX_SPECIAL_SETS = 16,
  GW_MAX_COMBINATIONS = 48,
  GW_MAX_BLASTS = 4, /* of one special or combination */
  GW_MAX_FLIGHTS = 9,
  GW_NO_SPECIAL = -1
};

/* What a group of matched pieces can have. */
typedef enum {
  GW_MATCH_FOUR = 1 << 0,
  GW_MATCH_FIVE = 1 << 1,
  GW_MATCH_SIX = 1 << 2,
  GW_MATCH_CORNER = 1 << 3,
  GW_MATCH_LONG_CORNER = 1 << 4,
  GW_MATCH_SQUARE = 1 << 5,
  GW_N_SHAPE_SETS = 1 << 6
} GwMatchShape;

typedef enum {
  GW_FIRED_BY_MATCH,
  GW_FIRED_BY_BLAST,
  GW_FIRED_BY_COLOR_SWAP,
  GW_FIRED_BY_SWAP,
  GW_FIRED_BY_TAP,
  GW_N_FUSES
} GwFuse;

typedef enum {
  GW_BLAST_HIT,
  GW_BLAST_FIRE,
  GW_BLAST_FLY
} GwBlastDeed;

typedef struct {
  GwBlastDeed deed;
  GwRuleArea area; /* up to GW_IN_PATTERN and GW_WITH_ITS_COLOR, and with no `of` or `stage` */
  int width, pick, flights;
  char what[GW_MAX_OBSTACLE_NAME + 1];
  bool random_color, hits_beside, from_both, later;
  int origin;
} GwBlastEffect;

typedef struct {
  int count;
  GwBlastEffect effects[GW_MAX_BLASTS];
} GwBlastEffects;

typedef struct {
  char name[GW_MAX_OBSTACLE_NAME + 1], title[2 * GW_MAX_OBSTACLE_NAME + 1];
  unsigned earned_by; /* GwMatchShape */
  bool optional, colored;
  unsigned fired_by; /* a bit for each GwFuse */
  GwBlastEffects does;
  char art[GW_ART_SIZE];
  int origin;
} GwSpecialRow;

typedef struct {
  char first[GW_MAX_OBSTACLE_NAME + 1], second[GW_MAX_OBSTACLE_NAME + 1]; /* an empty second is any special */
  GwBlastEffects does;
  int origin;
} GwCombination;

typedef struct {
  char name[2 * GW_MAX_OBSTACLE_NAME + 1];
  char *description; /* or NULL. This and the two lists are on the heap */
  int n_specials, n_combinations;
  GwSpecialRow *specials; /* the highest rank first */
  GwCombination *combinations;
  int origin;
} GwSpecialSet;

extern const GwSpecialSet gw_classic_specials;

/* The name of a GwSpecialKind, which is empty if the library has no such; and back, or GW_NO_SPECIAL. */
const char *gw_special_word (const GwCatalog *catalog, int kind);
int gw_special_find (const GwCatalog *catalog, const char *word);

/* Gives a name that is no special's yet a kind. Returns the kind, or GW_NO_SPECIAL if the catalog has no room. */
int gw_special_register (GwCatalog *catalog, const char *word);

/* The row that a set lists under a name, or NULL. */
const GwSpecialRow *gw_special_set_find (const GwSpecialSet *set, const char *name);

/* What the option `specials` is while no file gives it. */
unsigned gw_special_set_usual (const GwSpecialSet *set);

/* The GwMatchShape bits of a group, by its longest runs and whether it has a square. */
static inline unsigned
gw_match_shapes (int across, int down, bool square)
{
  int longest = across > down ? across : down;
  bool corner = across >= 3 && down >= 3;
  return (longest >= 4) * GW_MATCH_FOUR | (longest >= 5) * GW_MATCH_FIVE | (longest >= 6) * GW_MATCH_SIX
         | corner * GW_MATCH_CORNER | (corner && longest >= 5) * GW_MATCH_LONG_CORNER | square * GW_MATCH_SQUARE;
}

/* Why an effect cannot be played. */
typedef enum {
  GW_BLAST_OK,
  GW_BLAST_NEEDS_PATTERN,
  GW_BLAST_EVEN_WIDTH,
  GW_BLAST_NEEDS_WHAT,
  GW_BLAST_UNKNOWN_WHAT, /* the set does not list it */
  GW_BLAST_NO_PARTNER,   /* it needs a second special, and is no combination's */
} GwBlastFault;

GwBlastFault gw_blast_fault (const GwSpecialSet *set, const GwBlastEffect *effect, bool combined);
