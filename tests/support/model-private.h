/* What the parts of the model share. Each follows the section of docs/rules.md that it is named after. */
#pragma once

#include "support/coverage.h"
#include "support/model.h"

#define NO_THING ((Thing){ .type = THING_EMPTY })

/* model-chance.c */
guint32 model_below (Model *model, int stream, guint32 bound);
void model_integer_weights (const GwDrops *drops, guint32 weights[GW_N_DROPS]);
int model_pick (Model *model, int stream, const guint32 *weights, int count); /* MODEL_NONE if all are 0 */
int model_pick_cell (Model *model, int stream, const bool candidates[MODEL_CELLS]);

/* model-flow.c */
int model_offset (const Model *model, int cell, int right, int down); /* MODEL_NONE off the board */
bool model_is_floor (const Model *model, int cell);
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
bool model_is_matched (const Model *model, int cell);
bool model_has_match (const Model *model);
bool model_has_move (Model *model);

/* model-settle.c, model-beat.c and model-deal.c */
void model_settle (Model *model);
void model_beat (Model *model, int number, int from, int to);
bool model_shuffle (Model *model);
