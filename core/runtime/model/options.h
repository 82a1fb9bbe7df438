/* The rule options, which a library sets and a level overrides. Each has a row in keys/option-keys.c. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "model/thing.h"

typedef enum {
  GW_LINE_ACROSS,
  GW_LINE_ALONG
} GwLineDirection;

typedef enum {
  GW_STUCK_SHUFFLE,
  GW_STUCK_LOSE
} GwOnStuck;

typedef struct {
  GwOnStuck on_stuck;
  bool diagonal;
  unsigned specials; /* a bit for each GwSpecialKind */
  GwLineDirection line_direction;
  bool calm_drops;
  int rainbow_after;
  double color_tolerance;
  bool must_match; /* a slide */
  int waiting;     /* pieces at each edge of a board that tilts */
  bool tier_skip;
  double critical; /* the chance that a merge rises one tier more */

  struct {
    int piece, hit, item, move_left;
  } scoring;

  struct {
    double think, beat;
  } timing;

  int smallest_group, groups[GW_N_BUILT_IN_KINDS]; /* that can be tapped, and that earns each; 0: none does */
  char special_set[65];                            /* empty: the classic one */

  bool given[192]; /* by the offset of a member above: whether this file sets it itself. Only those are written */
} GwOptions;

_Static_assert(offsetof (GwOptions, given) <= sizeof ((GwOptions){ 0 }).given, "`given` needs a place for each member");

#define gw_options_given(options, member) ((options)->given[offsetof (GwOptions, member)])

static inline void
gw_options_give_all (GwOptions *options, bool given)
{
  memset (options->given, given, sizeof options->given);
}
