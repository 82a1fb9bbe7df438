/* The changes, other than its budget, that make a level easier or harder. */
#pragma once

#include <glib.h>

#include "model/level.h"

typedef enum {
  GW_TWEAK_NONE,
  GW_TWEAK_COUNT,
  GW_TWEAK_ADD_COLOR,
  GW_TWEAK_REMOVE_COLOR,
  GW_TWEAK_WEIGHT,
  GW_TWEAK_EDITS /* several at once, which a GwProposal holds itself */
} GwTweakKind;

/* By GwTweakKind, ending in NULL. */
extern const char *const gw_tweak_words[];

typedef struct {
  GwTweakKind kind;
  unsigned objectives;    /* for counts: a bit for each that is scaled */
  bool drops[GW_N_DROPS]; /* for the others: what is added, removed or scaled, at the spawners too */
  double factor;          /* by which counts and weights are scaled */
} GwTweak;

/* An array of GwTweak: each dial that the level has, turned as far as is sensible. */
GArray *gw_tweaks_list (const GwLevel *level, const GwCatalog *catalog, gboolean easier);

void gw_tweak_apply (const GwTweak *tweak, GwLevel *level);

/* What it does to a level that does not have it yet: "collect 24 red instead of 40". NULL for GW_TWEAK_NONE. */
char *gw_tweak_phrase (const GwTweak *tweak, const GwLevel *level, const GwCatalog *catalog);

/* How much of a change a designer would feel it to be; halving a number is about 0.7. */
double gw_tweak_size (const GwTweak *tweak);
