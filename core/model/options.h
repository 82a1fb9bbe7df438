/* The rule options, which a library sets and a level overrides. */
#pragma once

#include <stdbool.h>

typedef enum {
  GW_LINE_ACROSS,
  GW_LINE_ALONG
} GwLineDirection;

typedef enum {
  GW_STUCK_SHUFFLE,
  GW_STUCK_LOSE
} GwOnStuck;

typedef enum {
  GW_OPTION_ON_STUCK,
  GW_OPTION_DIAGONAL,
  GW_OPTION_SPECIALS,
  GW_OPTION_LINE_DIRECTION,
  GW_OPTION_CALM_DROPS,
  GW_OPTION_RAINBOW_AFTER,
  GW_OPTION_COLOR_TOLERANCE,
  GW_OPTION_SCORE_PIECE,
  GW_OPTION_SCORE_HIT,
  GW_OPTION_SCORE_ITEM,
  GW_OPTION_SCORE_MOVE_LEFT,
  GW_OPTION_THINK,
  GW_OPTION_BEAT,
  GW_OPTION_MUST_MATCH,
  GW_OPTION_WAITING,
  GW_OPTION_TIER_SKIP,
  GW_OPTION_CRITICAL,
  GW_N_OPTIONS,
} GwOption;

typedef struct {
  unsigned given; /* a bit for each GwOption that this file sets itself; only those are written */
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
} GwOptions;

extern const GwOptions gw_default_options;
