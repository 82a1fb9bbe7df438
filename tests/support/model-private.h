/* What the parts of the model share. Each follows the section of docs/rules.md that it is named after. */
#pragma once

#include "support/coverage.h"
#include "support/model.h"

#define NO_THING ((Thing){ .type = THING_EMPTY })

/* One for each rule set. `prepare` follows the laying out of the drawn board, and `play` is FALSE if it runs away. */
typedef struct {
  void (*prepare) (Model *model);
  bool (*is_legal) (Model *model, GwMove move);
  int (*list_moves) (Model *model, GwMove moves[2 * MODEL_CELLS]);
  bool (*play) (Model *model, GwMove move);
  bool shuffles;
} ModelRules;

extern const ModelRules model_swap_rules, model_slide_rules, model_tilt_rules, model_merge_rules;
const ModelRules *model_rules (const Model *model);

typedef struct {
  Model *model;
  int from, to;        /* of a swap; else, and after the first beat, MODEL_NONE */
  const bool *shifted; /* in the first beat of a slide or tilt; else NULL */
  bool matched[MODEL_CELLS], blasted[MODEL_CELLS], fired[MODEL_CELLS];
  bool to_fly[MODEL_CELLS], spared[MODEL_CELLS];
  int colors[MODEL_CELLS]; /* as the beat began */
  Thing earned[MODEL_CELLS];
  int cleared, hits;
} Beat;

/* MODEL_NONE off the board. This and the next are inline, as most of the time goes into them. */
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

/* model-chance.c */
guint32 model_below (Model *model, int stream, guint32 bound);
void model_integer_weights (const GwDrops *drops, guint32 weights[GW_N_DROPS]);
int model_pick (Model *model, int stream, const guint32 *weights, int count); /* MODEL_NONE if all are 0 */
int model_pick_cell (Model *model, int stream, const bool candidates[MODEL_CELLS]);

/* model-flow.c */
void model_find_flow (Model *model, int tilt); /* a GwDirection for all cells, or MODEL_NONE for the level's own */
bool model_is_open_head (const Model *model, int cell, int direction);
bool model_are_neighbors (const Model *model, int one, int other);
bool model_neighbors_any (const Model *model, int cell, const bool others[MODEL_CELLS]);

/* model-board.c */
Thing model_decode (GwThing value);
bool model_is_covered (const Model *model, int cell);
bool model_is_movable (const Model *model, int cell);
bool model_is_plain_and_uncovered (const Model *model, int cell);
int model_color_at (const Model *model, int cell); /* MODEL_NONE unless a piece with a color is there */
int model_special_kind (Thing thing);              /* MODEL_NONE unless it is a special */
int model_count_obstacle (const Model *model, int kind);
void model_put (Model *model, int cell, Thing thing);
void model_note_played (Model *model, Thing thing);

/* The stretch of one color through a cell, along a row or a column: its length, and its first cell. */
int model_stretch (const Model *model, int cell, bool horizontal, int *first);
bool model_is_square (const Model *model, int corner); /* and squares match */
bool model_is_matched (const Model *model, int cell);
bool model_has_match (const Model *model);
bool model_has_move (Model *model);

/* model-settle.c */
void model_settle (Model *model);
void model_drop (Model *model, int cell);
Thing model_draw_thing (Model *model, int cell); /* from its queue or its drops */

/* model-beat.c; FALSE if the beats run away */
bool model_run_beats (Model *model, int from, int to, const bool shifted[MODEL_CELLS]);
void model_fire (Beat *beat, int cell, GwSpecial special);

/* model-homing.c; the cell flown to, or MODEL_NONE */
int model_fly (Beat *beat);

/* model-obstacles.c; the second is whether one ran out */
void model_hit (Beat *beat, int cell, Thing *obstacle);
bool model_count_down (Model *model);

/* model-merge.c */
bool model_has_delivery (const Model *model);

/* model-deal.c */
bool model_shuffle (Model *model);
