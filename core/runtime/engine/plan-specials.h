/* The part of a plan that says what its specials do. */
#pragma once

#include "model/level-specials.h"

enum {
  GW_WHAT_PARTNER = -2
};

typedef struct {
  const GwBlastEffect *effect;
  int what;                     /* a GwSpecialKind, GW_NO_SPECIAL or GW_WHAT_PARTNER */
  unsigned long long places[2]; /* of a pattern; and for a column line, with rows for columns */
} GwPlannedBlast;

/* What one special does, or two together. */
typedef struct {
  int count;
  GwPlannedBlast blasts[GW_MAX_BLASTS];
  bool flies, fires_partner; /* at once */
  bool has_later;
} GwAction;

typedef struct {
  uint8_t action; /* 1 + its place in `combinations`, or 0 if the two do not combine */
  bool reversed;  /* the table has them the other way round */
} GwPairEntry;

typedef struct {
  bool classic; /* they play as the classic set does under runs, for which the hot code has shortcuts */
  unsigned colored, fired_by[GW_N_FUSES], with_later; /* a bit for each GwSpecialKind, as in the next */
  unsigned earned;                                    /* by some group */
  int8_t earned_by[GW_N_SHAPE_SETS];                  /* the kind, or GW_NO_SPECIAL */
  uint8_t rank[GW_N_SPECIAL_KINDS];                   /* lower is higher */
  int8_t wanted[GW_MAX_OBJECTIVES][2];                /* of a `combine` objective; GW_NO_SPECIAL is any */
  GwPairEntry pairs[GW_N_SPECIAL_KINDS][GW_N_SPECIAL_KINDS];
  GwAction alone[GW_N_SPECIAL_KINDS], combinations[GW_MAX_COMBINATIONS];
} GwSpecialPlan;

/* The plan must be zeroed, and points into the level. */
void gw_plan_specials (GwSpecialPlan *plan, const GwLevel *level, const GwCatalog *catalog);

/* A new special, which has that color if it has any. */
static inline GwThing
gw_new_special (const GwSpecialPlan *plan, GwSpecial special, GwColor color)
{
  return plan->colored >> gw_special_kind (special) & 1 ? gw_piece (color, special) : gw_colorless (special);
}

/* Whether two kinds are `first` and `second` in either order, where GW_NO_SPECIAL is any. */
static inline bool
gw_pair_fits (int first, int second, int one, int other)
{
  return ((first < 0 || first == one) && (second < 0 || second == other))
         || ((first < 0 || first == other) && (second < 0 || second == one));
}

static inline bool
gw_pair_is_wanted (const GwSpecialPlan *plan, int objective, int one, int other)
{
  return gw_pair_fits (plan->wanted[objective][0], plan->wanted[objective][1], one, other);
}
