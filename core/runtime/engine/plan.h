/* A level compiled to the tables that games run on. It never changes, so any number of threads may share one. */
#pragma once

#include "board/board.h"
#include "board/flow.h"
#include "engine/plan-specials.h"
#include "model/rule-faults.h"

typedef struct GwRuleSet GwRuleSet;

/* Weights as integers, in the order of GwDrops. */
typedef struct {
  uint32_t total;
  uint32_t weight[GW_N_DROPS];
  uint32_t up_to[GW_N_DROPS]; /* running sums */
  uint8_t shortcut[256];      /* the first drop that a draw with this high byte can give */
  GwBrief pieces[256];        /* the piece that all of those draws give, or GW_NOTHING */
} GwOdds;

typedef struct {
  int cell;
  int queue_length;
  const GwOdds *drops, *colors;
  uint64_t stream; /* by gw_random_stream */
  const GwThing *queue;
  bool repeat;
  bool takes_items; /* it is marked, or none is */
  GwThing special;
  GwRate special_rate;
  int every, tier; /* of a generator */
} GwSource;

/* The sources of one basin. */
typedef struct {
  int first, count;
  /* The basin has no branches, and its one source, if any, is at its head and only draws things that fall. */
  bool plain;
} GwFeed;

/* The basins that are one straight column, falling down. A simulation settles all of them at once, row by row. */
typedef struct {
  int16_t joined[GW_N_CELLS]; /* all ones for their cells that have a next */
  GwCells plain;              /* the cells of those with plain feeds */
  GwCells heads, fed;         /* of these, the sources, and the cells that have another above them */
  uint8_t source[GW_N_CELLS]; /* that fills such a cell */
} GwUpright;

/* A condition or an effect, with its names looked up. */
typedef struct {
  const GwRuleArea *area;
  int of, what;  /* targets, or GW_NO_TARGET */
  GwLayer layer; /* of the things that an effect works on */
  int kind;      /* their only kind, or GW_NO_KIND */
  bool on_itself;
  unsigned long long places; /* of a pattern */
} GwPlannedClause;

typedef struct {
  const GwRule *rule;
  int kind, of;
  int total_weight;
  GwPlannedClause conditions[GW_MAX_CONDITIONS], effects[GW_MAX_EFFECTS];
} GwPlannedRule;

typedef struct GwPlan {
  GwLevel *level; /* its own copy, as its rules read it */
  GwCatalog catalog;
  const GwRuleSet *rules;
  GwMoveForms moves; /* those of its rules, with taps if they fire specials */
  GwFlow flow;
  GwCells exits;
  GwCells spawner_cells;

  GwBoard drawn; /* before the opening settles */
  GwBriefs drawn_briefs;
  GwExtraLayers *drawn_extras; /* NULL unless it is extended */
  GwCensus drawn_census;
  uint32_t colors_without[1 << GW_N_COLORS][GW_N_COLORS]; /* running sums of `colors`, by the set left out */
  GwOdds colors;                                          /* the level's color weights */
  int n_sources;                                          /* every spawner, listed or not, in fall order */
  GwSource sources[GW_N_CELLS];
  uint8_t source_at[GW_N_CELLS]; /* by cell */
  GwFeed feeds[GW_N_CELLS];      /* by basin */
  GwUpright upright;
  GwOdds *odds;

  uint64_t obstacles; /* a bit for each kind that can be on the board */
  int n_spreaders;
  uint8_t spreaders[GW_MAX_KINDS];
  GwSpread spread[GW_MAX_KINDS]; /* with the catalog's defaults filled in */
  bool has_loose_obstacles;      /* one of them falls */
  bool has_items;
  bool has_specials;
  int objective_sizes[GW_MAX_OBJECTIVES]; /* what each needs on the drawn board */
  unsigned counted_colors;                /* a bit for each that an objective collects */

  int think_ms, beat_ms; /* on a timed level */

  bool runs_match, squares_match;
  bool calm;            /* new pieces avoid landing in a match */
  bool spawns_together; /* what a spawner makes depends on the other basins */
  bool endless;         /* see gw_level_is_endless */
  bool unbudgeted;      /* the level has no budget, and its copy has the largest in its place */
  uint64_t unusual;     /* a bit for each kind that a hit does more to than to wear it; see strike.h */
  uint64_t countdowns;  /* and for each that counts down */
  int16_t becomes[GW_MAX_KINDS], yields[GW_MAX_KINDS]; /* or GW_NO_KIND */
  uint64_t givers[GW_MAX_KINDS]; /* by kind: those that yield or become it, in any number of steps */
  uint64_t large, large_falling; /* the kinds that can fill several cells, and those of them that fall */
  uint64_t blocking;             /* the kinds that gw_game_survey looks for */
  bool blocking_moves;           /* one of them is not a cover */
  bool sources_matter;           /* a kind tells one special's blast from another's */
  unsigned layers, hit_layers;   /* a bit for each that can hold something, and something that a cause hits */

  /* It uses more than format 1 has, so its games have their `extras`. */
  bool extended;
  bool acts_after_moves;
  int n_kind_rules;
  GwPlannedRule *kind_rules;         /* in the order in which they fire */
  uint64_t listeners[GW_N_TRIGGERS]; /* the kinds that have a rule on each */
  uint64_t sore;                     /* the kinds whose rules ask when they were hit */
  unsigned deeds;                    /* a bit for each GwDeed in a rule */
  int n_heard;
  uint8_t heard[GW_N_TARGETS]; /* the targets that a rule waits for to be collected */

  bool intricate; /* its beats need more than the plain code has */
  GwSpecialPlan specials;

  struct GwPlan *tilted[GW_N_DIRECTIONS]; /* on a board that tilts: its flow each way, with no spawners. Else NULL */
} GwPlan;

/* Works on any level. What is invalid in it (a portal into a wall, an unread token) is left out, so that the editor
 * can draw the flow of a level that is being mended. */
GwPlan *gw_plan_compile (const GwLevel *original, const GwCatalog *catalog, const GwRuleSet *rules);
void gw_plan_free (GwPlan *plan);

/* A step of compiling. */
void gw_plan_obstacles (GwPlan *plan);

/* Sums the weights of the colors that are not barred into up_to, and returns that. */
static inline const uint32_t *
gw_running_sums (const uint32_t weights[GW_N_COLORS], unsigned barred, uint32_t up_to[GW_N_COLORS])
{
  uint32_t total = 0;
  for (int color = 0; color < GW_N_COLORS; color++) {
    total += barred >> color & 1 ? 0 : weights[color];
    up_to[color] = total;
  }
  return up_to;
}

/* The drop that a draw selects. The total must not be 0. */
static inline int
gw_odds_pick (const GwOdds *odds, uint32_t draw)
{
  uint32_t roll = (uint32_t) ((uint64_t) draw * odds->total >> 32);
  int drop = odds->shortcut[draw >> 24];
  while (roll >= odds->up_to[drop])
    drop++;
  return drop;
}

/* A bit for each color that has a weight. */
static inline unsigned
gw_odds_colors (const GwOdds *odds)
{
  unsigned colors = 0;
  for (int color = 0; color < GW_N_COLORS; color++)
    colors |= (unsigned) (odds->weight[color] > 0) << color;
  return colors;
}

static inline bool
gw_odds_have_obstacles (const GwOdds *odds)
{
  return odds->total > odds->up_to[GW_N_COLORS - 1];
}

/* A thing of the level as it stands uncovered in a game. */
static inline GwThing
gw_plan_uncovered (const GwPlan *plan, GwThing thing)
{
  bool fixed = gw_thing_is_obstacle (thing)
               && (!plan->catalog.kinds[gw_thing_kind (thing)].falls || gw_thing_own (thing, GW_OWN_WIDTH)
                   || gw_thing_own (thing, GW_OWN_HEIGHT));
  return fixed ? thing | GW_FLAG_HELD : thing & ~GW_FLAG_HELD;
}

/* Whether a thing is a special that fires when it is swapped with another, unless the two combine. */
static inline bool
gw_is_fired_by_swap (const GwPlan *plan, GwThing thing, GwThing other)
{
  const unsigned *fired_by = plan->specials.fired_by;
  unsigned kinds = fired_by[GW_FIRED_BY_SWAP] | (gw_thing_is_piece (other) ? fired_by[GW_FIRED_BY_COLOR_SWAP] : 0);
  return gw_thing_special (thing) != GW_PLAIN && kinds >> gw_special_kind (gw_thing_special (thing)) & 1;
}
