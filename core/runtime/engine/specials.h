/* Specials at work: which a beat earns, what sets them off in a beat, and what they blast. */
#pragma once

#include "engine/things.h"

#define gw_specials_earn GW_VARIANT (gw_specials_earn)
#define gw_count_groups GW_VARIANT (gw_count_groups)
#define gw_number_groups GW_VARIANT (gw_number_groups)
#define gw_specials_swap GW_VARIANT (gw_specials_swap)
#define gw_specials_tap GW_VARIANT (gw_specials_tap)
#define gw_specials_finish_lit GW_VARIANT (gw_specials_finish_lit)
#define gw_specials_fire GW_VARIANT (gw_specials_fire)
#define gw_blast_begin GW_VARIANT (gw_blast_begin)

typedef struct {
  GwCells cells;
  GwBrief things[GW_N_CELLS]; /* set only in those cells */
} GwEarned;

/* Adds to `earned`. `move` and `shifted` are as in a beat. */
void gw_specials_earn (const GwGame *game, const GwRuns *runs, const GwMove *move, const GwCells *shifted,
                       GwEarned *earned);

int gw_count_groups (const GwRuns *runs);

/* Gives the cells of each group its number, in reading order from `first` on. */
void gw_number_groups (const GwRuns *runs, int first, uint8_t numbers[GW_N_CELLS]);

/* What a group of that color earns. It is `wide` unless it is longer from top to bottom. */
static inline GwThing
gw_earned_special (const GwPlan *plan, GwSpecialKind kind, bool wide, GwColor color)
{
  bool along = plan->level->options.line_direction == GW_LINE_ALONG;
  return gw_new_special (&plan->specials, gw_special_of_kind (kind, wide != along), color);
}

typedef struct {
  GwCells cells;
  GwCells fired;   /* the specials that have had their turn, and the pieces that have fired as one */
  GwCells set_off; /* those that fire whatever would else fire them */
  GwCells to_fly;  /* those whose flights are still to come */

  /* Set only if the specials are not classic. */
  GwCells spared; /* blasted specials that no blast fires */
  GwCells beside; /* the cells that count as beside a match */
  GwEarned lit;   /* what is left of the specials that have more to do */

  /* Set only if the plan's sources matter. */
  GwCells by[GW_N_BUILT_IN_KINDS], sheltered[GW_N_BUILT_IN_KINDS];
  GwCells through;                /* the cells in which it gets past covers and marks */
  GwCells stops[GW_N_DIRECTIONS]; /* those that a line does not leave that way */
} GwBlast;

/* A beat while its specials fire. */
typedef struct {
  GwGame *game;
  const GwScan *scan; /* the board as the beat began */
  const GwCells *matched;
  GwBlast *blast;
  GwScript *script;
} GwSalvo;

/* Notes what blocks blasts, and that `cells` have no source. */
void gw_blast_begin (const GwGame *game, GwBlast *blast);

GW_INLINE GwCells
gw_blast_through (const GwGame *game, const GwBlast *blast)
{
  return GW_UNLIKELY (game->plan->sources_matter) ? blast->through : blast->cells;
}

/* Combines or fires two things that have just been swapped, if that is what they do. */
void gw_specials_swap (const GwSalvo *salvo, GwMove move);

/* Fires specials that a tap on `center` takes in. The two of the highest rank combine there, if they can. */
void gw_specials_tap (const GwSalvo *salvo, const GwCells *cells, int center);

/* Has the lit specials in these cells do the rest. */
void gw_specials_finish_lit (const GwSalvo *salvo, const GwCells *cells);

/* Fires every special that the beat has set off, and those that they reach. */
void gw_specials_fire (const GwSalvo *salvo);

/* Of the specials in `cells`, the one of the highest rank: `center` among equals, and else the first. */
static inline int
gw_highest_special (const GwGame *game, GwCells cells, int center)
{
  int best = GW_NO_CELL, best_rank = INT32_MAX;
  gw_cells_foreach (cell, cells) {
    int rank = 2 * game->plan->specials.rank[gw_game_special_kind (game, cell)] + (cell != center);
    best = rank < best_rank ? cell : best;
    best_rank = rank < best_rank ? rank : best_rank;
  }
  return best;
}
