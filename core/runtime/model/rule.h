/* The rules of an obstacle as plain values: `on` a trigger, `if` conditions hold, `do` effects. Their keys are in
 * keys/rule-keys.c, and docs/rules.md says what each word does. Kinds are named, so a rule means the same in any
 * catalog. */
#pragma once

#include <stdbool.h>

enum {
  GW_MAX_OBSTACLE_NAME = 32,
  GW_MAX_RULES = 16, /* of one kind */
  GW_MAX_CONDITIONS = 4,
  GW_MAX_EFFECTS = 8,
  GW_PATTERN_SIDE = 7,
  GW_PATTERN_SIZE = 2 * GW_PATTERN_SIDE * (GW_PATTERN_SIDE + 1)
};

typedef enum {
  GW_ON_HIT,
  GW_ON_BROKEN,
  GW_ON_CLEARED,
  GW_ON_COLLECTED,
  GW_ON_BEAT,
  GW_ON_MOVE,
  GW_ON_DEAL,
  GW_N_TRIGGERS
} GwTrigger;

/* What one firing is for. */
typedef enum {
  GW_FOR_EACH,
  GW_FOR_GROUP,
  GW_FOR_KIND
} GwRuleScope;

typedef enum {
  GW_IN_ITSELF,
  GW_IN_BESIDE,
  GW_IN_AROUND,
  GW_IN_AHEAD,
  GW_IN_ROW,
  GW_IN_COLUMN,
  GW_IN_BOARD,
  GW_IN_PATTERN,
  GW_IN_CONNECTED,
  GW_IN_GROUP,
  GW_IN_FIRST,
  GW_IN_LAST,
  GW_IN_NEXT
} GwExtent;

typedef enum {
  GW_WITH_ANYTHING,
  GW_WITH_PIECE,
  GW_WITH_PLAIN,
  GW_WITH_SPECIAL,
  GW_WITH_ITS_COLOR,
  GW_WITH_ITEM,
  GW_WITH_OBSTACLE,
  GW_WITH_UNDER,
  GW_WITH_COVER,
  GW_WITH_MARK,
  GW_WITH_NOTHING,
  GW_WITH_CLEARED,
  GW_WITH_EXIT
} GwContent;

/* The cells that a condition counts or an effect works on. */
typedef struct {
  GwExtent extent;
  int reach;
  char pattern[GW_PATTERN_SIZE];
  GwContent with;
  char of[GW_MAX_OBSTACLE_NAME + 1]; /* a color, special or kind that they must hold, or empty */
  int stage; /* counting from 1, that an obstacle of `of`, or else of its own kind, is in; or 0 */
} GwRuleArea;

typedef enum {
  GW_IF_CELLS,
  GW_IF_HITS,
  GW_IF_COUNT,
  GW_IF_STAGE,
  GW_IF_COLORS,
  GW_IF_EVERY,
  GW_IF_UNHIT,
  GW_IF_CHANCE,
  GW_IF_COLOR,
  GW_IF_NEEDED
} GwTest;

typedef struct {
  GwTest test;
  GwRuleArea area;
  int least, most;
  int moves, percent;
  unsigned colors;
  char what[GW_MAX_OBSTACLE_NAME + 1];
  int origin;
} GwCondition;

typedef enum {
  GW_DO_HIT,
  GW_DO_PUT,
  GW_DO_BREAK,
  GW_DO_REMOVE,
  GW_DO_RECOLOR,
  GW_DO_MOVE,
  GW_DO_HITS,
  GW_DO_COUNT,
  GW_DO_STAGE,
  GW_DO_TURN,
  GW_DO_CROSS_OFF,
  GW_DO_COLLECT,
  GW_DO_BUDGET,
  GW_DO_LOSE
} GwDeed;

/* What `recolor` gives; below these are the colors themselves. */
typedef enum {
  GW_TO_OWN = 8,
  GW_TO_TRIGGER,
  GW_TO_NEXT,
  GW_TO_RANDOM,
  GW_TO_ALL
} GwNewColor;

typedef struct {
  GwDeed deed;
  GwRuleArea area;
  int pick; /* 0: all */
  bool by_need, trades;
  int weight; /* 0: it always happens */
  int cause;  /* the number of a GwCause's bit */
  char what[GW_MAX_OBSTACLE_NAME + 1];
  int hits, amount;
  int by, to; /* `to` is -1 if it is not given */
  GwNewColor color;
  int origin;
} GwEffect;

typedef struct {
  GwTrigger on;
  char of[GW_MAX_OBSTACLE_NAME + 1];
  GwRuleScope scope;
  int n_conditions, n_effects;
  GwCondition conditions[GW_MAX_CONDITIONS];
  GwEffect effects[GW_MAX_EFFECTS];
  int origin;
} GwRule;

/* Reads rows of "x" and "." with "/" between them, whose middle is the thing itself, into a bit for each place of a
 * square of GW_PATTERN_SIDE. Returns false unless the rows are of one odd length, odd in number, and fit. */
bool gw_pattern_parse (const char *text, unsigned long long *places);

/* The smallest such text. */
void gw_pattern_format (unsigned long long places, char text[GW_PATTERN_SIZE]);

static inline bool
gw_deed_has_area (GwDeed deed)
{
  return deed < GW_DO_COLLECT;
}

static inline bool
gw_extent_is_of_group (GwExtent extent)
{
  return extent >= GW_IN_GROUP;
}

static inline bool
gw_condition_admits (const GwCondition *condition, int number)
{
  return number >= condition->least && (condition->most < 0 || number <= condition->most);
}

/* Whether it is about one thing, and not about the game. */
static inline bool
gw_trigger_is_own (GwTrigger trigger)
{
  return trigger <= GW_ON_CLEARED;
}
