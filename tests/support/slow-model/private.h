/* What the parts of the model share. Each follows the section of docs/rules.md that it is named after. */
#pragma once

#include "support/coverage.h"
#include "support/model.h"

#define NO_THING ((Thing){ .type = THING_EMPTY })

/* One for each rule set. `prepare` follows the laying out of the drawn board, and `play` is FALSE if it runs away. */
typedef struct {
  void (*prepare) (Model *model);
  bool (*is_legal) (Model *model, GwMove move);
  int (*list_moves) (Model *model, GwMove moves[MODEL_MOST_MOVES]);
  bool (*play) (Model *model, GwMove move);
  bool shuffles;
} ModelRules;

extern const ModelRules model_swap_rules, model_slide_rules, model_tilt_rules, model_merge_rules, model_tap_rules;
const ModelRules *model_rules (const Model *model);

typedef struct {
  Model *model;
  int from, to; /* of a swap; else, and after the first beat, MODEL_NONE */
  int tapped;   /* likewise */
  bool is_booster;
  const bool *shifted; /* in the first beat of a slide or tilt; else NULL */
  bool matched[MODEL_CELLS], set_off[MODEL_CELLS], fired[MODEL_CELLS], to_fly[MODEL_CELLS];
  bool beside[MODEL_CELLS];     /* by a rule or a special */
  unsigned blasts[MODEL_CELLS]; /* the GwCause of each one's source; GW_BY_BLAST for one that has none */
  Thing earned[MODEL_CELLS], lit[MODEL_CELLS];
  int cleared, hits;
} Beat;

/* What the effects of a special or a combination go by. */
typedef struct {
  Beat *beat;
  Thing special, partner;
  int cell, other; /* the second is the other cell of a combination, or MODEL_NONE */
  int color;       /* or MODEL_NONE */
  GwDirection ahead;
  bool secondhand;
} Shot;

/* One try of a rule. */
typedef struct {
  Model *model;
  const GwRule *rule;
  Place place;
  Thing thing; /* its own values */
  bool cells[MODEL_CELLS];
  Trigger trigger;
} Firing;

enum {
  MODEL_SPECIAL_STREAM = 4,
  MODEL_RULE_STREAM = 7
};

/* MODEL_NONE off the board. These few are inline, as most of the time goes into them. */
static inline int
model_offset (const Model *model, int cell, int right, int down)
{
  int column = cell % 16 + right;
  int row = cell / 16 + down;
  bool inside = column >= 0 && column < model->level->width && row >= 0 && row < model->level->height;
  return inside ? row * 16 + column : MODEL_NONE;
}

static inline bool
model_is_floor (const Model *model, int cell)
{
  return cell != MODEL_NONE && model_offset (model, cell, 0, 0) == cell
         && model->level->layers[GW_LAYER_TERRAIN][cell] == GW_FLOOR;
}

static inline bool
model_is_even (int cell)
{
  return (cell % 16 + cell / 16) % 2 == 0;
}

static inline Thing *
model_at (const Model *model, GwLayer layer, int cell)
{
  return (Thing *) &model->cells[cell].layers[layer - GW_LAYER_PIECES];
}

static inline const GwObstacle *
model_row (const Model *model, Thing thing)
{
  return &model->catalog->kinds[thing.kind];
}

static inline bool
model_is_kind (Thing thing, int kind)
{
  return thing.type == THING_OBSTACLE && thing.kind == kind;
}

/* GwBlocking bits, with those that each brings along. */
unsigned model_blocked_by (const Model *model, const Thing *thing);

/* Whether the cover or the mark blocks any of these. */
static inline bool
model_blocks (const Model *model, int cell, unsigned what)
{
  const Cell *here = &model->cells[cell];
  return (here->over.type != THING_EMPTY && model_blocked_by (model, &here->over) & what)
         || (here->mark.type != THING_EMPTY && model_blocked_by (model, &here->mark) & what);
}

/* things.c */
Thing model_new_thing (const Model *model, int kind, int hits);
void model_set (Model *model, GwLayer layer, int cell, Thing thing);
void model_trade (Model *model, int one, int other);                 /* what is in `pieces`, with the marks */
int model_size (const Model *model, Thing thing);                    /* in cells */
int model_part (const Model *model, Thing thing, int corner, int n); /* its nth cell in reading order */
void model_divide_large_things (Model *model);
void model_carry_whole (Model *model, Place from, int to);
int model_find_things (const Model *model, int kind, Place places[MODEL_PLACES]);
void model_add_cells (const Model *model, Thing thing, Place place, bool cells[MODEL_CELLS]);
int model_stage (const Model *model, Thing thing); /* from 0 */
bool model_sleeps (const Model *model, GwLayer layer, int cell);
bool model_any_part_sleeps (const Model *model, Place place);
const Thing *model_edge (const Model *model, int one, int other);

/* chance.c */
guint32 model_below (Model *model, int stream, guint32 bound);
void model_integer_weights (const GwDrops *drops, guint32 weights[GW_N_DROPS]);
int model_pick (Model *model, int stream, const guint32 *weights, int count); /* MODEL_NONE if all are 0 */
int model_pick_cell (Model *model, int stream, const bool candidates[MODEL_CELLS]);

/* flow.c */
void model_find_flow (Model *model, int tilt); /* a GwDirection for all cells, or MODEL_NONE for the level's own */
int model_step (const Model *model, int cell, int direction, int distance);
int model_gravity (const Model *model, int cell);
int model_way_down (const Model *model, int cell); /* its next cell, unless an obstacle on the edge is between */
bool model_can_round_corner (const Model *model, int from, int to);
bool model_is_open_head (const Model *model, int cell, int direction);
bool model_are_neighbors (const Model *model, int one, int other);
bool model_neighbors_any (const Model *model, int cell, const bool others[MODEL_CELLS]);

/* board.c */
Thing model_decode (GwThing value);
bool model_is_covered (const Model *model, int cell);
bool model_is_free (const Model *model, int cell); /* empty, and not held */
bool model_stays_put (const Model *model, Thing thing);
bool model_is_movable (const Model *model, int cell);
bool model_is_swappable (const Model *model, int cell);
bool model_is_plain (const Model *model, int cell);
int model_color_at (const Model *model, int cell);      /* MODEL_NONE unless a piece with a color is there */
int model_visible_color (const Model *model, int cell); /* the same, unless it is hidden */
int model_special_kind (Thing thing);                   /* MODEL_NONE unless it is a special */
const char *model_special_word (Thing special);         /* "own" for all of a library's */
bool model_is_target (Thing thing, int target);
int model_count_target (const Model *model, int target); /* in cells or edges */
void model_put (Model *model, int cell, Thing thing);
void model_note_played (Model *model, Thing thing);

/* The stretch of one color through a cell, along a row or a column: its length, and its first cell. */
int model_stretch (const Model *model, int cell, bool horizontal, int *first);
bool model_is_square (const Model *model, int corner); /* and squares match */
bool model_is_matched (const Model *model, int cell);
bool model_would_match (Model *model, int cell); /* if nothing were hidden */
bool model_has_match (const Model *model);
bool model_has_move (Model *model);

/* settle.c */
void model_settle (Model *model);
void model_drop (Model *model, int cell);
Thing model_draw_thing (Model *model, int cell); /* from its queue or its drops */

/* beat.c; FALSE if the beats run away */
Beat model_new_beat (Model *model);
bool model_run_beats (Beat *first);
bool model_run_later_beats (Model *model); /* after a step that follows the move */

/* special-set.c */
void model_read_set (Model *model);
int model_kind_named (const Model *model, const char *name); /* or MODEL_NONE */
bool model_is_named (const Model *model, Thing special, const char *name);
Thing model_as_played (const Model *model, Thing thing);
Thing model_new_special (const Model *model, int kind, bool along_row, int color);
const GwBlastEffects *model_effects_of (const Model *model, Thing special);
bool model_has_later (const GwBlastEffects *does);
bool model_is_fired_by (const Model *model, Thing thing, GwFuse fuse);
bool model_is_fired_by_moving (const Model *model, Thing thing); /* it has either word for swapping */
bool model_swap_fires (const Model *model, Thing thing, Thing other);
const GwCombination *model_find_combination (const Model *model, Thing one, Thing other); /* or NULL */

/* firing.c and blasts.c */
void model_use_up (Beat *beat, int cell);
void model_set_off (Beat *beat, int cell); /* and uses it up */
void model_leave_lit (Beat *beat, int cell, Thing special, const GwBlastEffects *does);
bool model_combine (Beat *beat, int one, int other, int middle); /* if they can; of two of a kind, `one` is the first */
void model_fire_specials (Beat *beat);
void model_shoot (const Shot *shot, const GwBlastEffect *effect);

/* tap.c */
void model_match_tapped (Beat *beat);
void model_take_in_specials (Beat *beat);

/* turn.c: taps on specials, under the rules that have other moves. The second returns the new count. */
bool model_can_tap (const Model *model, int cell);
int model_add_taps (const Model *model, GwMove moves[MODEL_MOST_MOVES], int count);
bool model_play_tap (Model *model, GwMove move);

/* boosters.c; the second is FALSE if it runs away */
bool model_takes_booster (const Model *model, GwMove move);
bool model_boost (Model *model, GwMove move);

/* homing.c; the cell flown to, or MODEL_NONE */
int model_fly (Beat *beat);
void model_find_needed (const Model *model, bool needed[MODEL_CELLS]);

/* hits.c */
unsigned model_blasts_below (const Beat *beat, int cell); /* those that no cover or mark there blocks */
void model_strike (Beat *beat);
void model_collect (Model *model, int target, int amount);
void model_collect_piece (Model *model, Thing thing);
void model_break (Model *model, Place place, Trigger trigger);
bool model_has_hits_left (const Model *model, Place place);
bool model_count_down (Model *model); /* whether one ran out */

/* triggers.c */
void model_note (Model *model, GwTrigger on, Place place, Thing thing, Trigger trigger);
bool model_is_there (const Firing *firing);
void model_try_rules_on (Model *model, GwTrigger on);
void model_run_rules (Model *model, GwTrigger on); /* the same, with rounds before and after */

/* conditions.c and areas.c */
bool model_holds (const Firing *firing, const GwCondition *condition);
bool model_passes_of (const Model *model, int of, int cell);
bool model_is_in_pattern (const char *pattern, int right, int down);

/* Adds the cells that so many steps from neighbor to neighbor lead to, each into a cell that is `allowed`. */
void model_walk (const Model *model, int steps, const bool allowed[MODEL_CELLS], bool cells[MODEL_CELLS]);

/* If `only` is a layer of edges, a group's edges count only if they are in that one. */
const char *model_area_of (const Firing *firing, const GwRuleArea *area);
void model_find_area (const Firing *firing, const GwRuleArea *area, GwLayer only, bool cells[MODEL_CELLS]);

/* triggers.c: counts work toward the bound on rules. */
enum {
  MODEL_MOST_STEPS = 50000
};

void model_take_steps (Model *model, int count);

/* effects.c and changes.c. The first leaves the chosen places at the start of the list, and returns how many. */
int model_choose (Firing *firing, const GwEffect *effect, int pick, Place places[MODEL_PLACES], int count);
int model_pick_color (Model *model, int stream);
void model_do (Firing *firing, const GwEffect *effect);
void model_change_things (Firing *firing, const GwEffect *effect);

/* conveyors.c */
bool model_is_kept_by_conveyor (const Model *model, int cell);
void model_advance_conveyors (Model *model);

/* spawn-rules.c: a place in the fall order, and a thing unless no rule is due */
int model_first_to_spawn (Model *model);
Thing model_ask_spawn_rules (Model *model, int cell, Thing *mark);

/* merge.c */
bool model_has_delivery (const Model *model);

/* deal.c */
bool model_shuffle (Model *model);
