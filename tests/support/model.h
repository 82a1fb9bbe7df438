/* A second implementation of the manual's rules, as slow and as literal as can be. It takes the level's data types and
 * the rows of the classic specials from the core, and nothing else: no flow, generator, dealer or cell set. Keep it
 * that way, or the engine is only compared with itself. */
#pragma once

#include <glib.h>

#include "model/level.h"

enum {
  MODEL_CELLS = 256,
  MODEL_PLACES = 2 * MODEL_CELLS, /* for things of one kind: each cell has two edges */
  MODEL_MOST_MOVES = 3 * MODEL_CELLS,
  MODEL_MOST_HAPPENINGS = 1024,
  MODEL_NONE = -1,
  MODEL_STREAMS = 256 + MODEL_CELLS
};

typedef enum {
  THING_EMPTY,
  THING_PIECE,
  THING_COLORLESS, /* a special */
  THING_ITEM,
  THING_OBSTACLE
} ThingType;

typedef struct {
  ThingType type;
  int color; /* of a piece; MODEL_NONE until it is dealt */
  GwSpecial special;
  int kind, hits; /* of an obstacle, a thing of a chain or a lock; an item with a kind has 1 hit */

  /* An obstacle's own values, which each of its cells has. */
  guint8 colors, stage, group, place;
  guint8 more_columns, more_rows; /* than one, if it takes a size */
  guint8 faces;                   /* 1 + a GwDirection, or 0 if it takes none */
  guint8 from_corner;             /* this cell's number less that of its top left cell */
  gint16 count;
  gint16 hit_in; /* 1 + the moves that were counted off at its last hit, or 0 */

  const GwBlastEffects *still_does; /* of a lit special */

  /* Where it came from. No rule depends on these. */
  bool spawned, swapped;
  bool was_due; /* the special of the spawner at `origin` */
  int origin;
} Thing;

typedef union {
  Thing layers[GW_LAYER_GRAVITY - GW_LAYER_PIECES];

  struct {
    Thing thing, under, over, mark, buried, right, below;
  };
} Cell;

/* Of a thing, its top left cell. */
typedef struct {
  GwLayer layer;
  int cell;
} Place;

typedef struct {
  unsigned colors;
  bool by_blast;
} Trigger;

typedef struct {
  GwTrigger on;
  Place place;
  Thing thing;
  Trigger trigger;
} Happening;

typedef struct {
  int last_move, made, others;
} SpawnRecord;

/* A kind of special under the level's set and rules. */
typedef struct {
  const GwSpecialRow *row;
  int place; /* in the set; those that it leaves out come last */
  bool listed, allowed, colored;
} Special;

/* What has happened in a cell since the opening. */
typedef struct {
  unsigned causes; /* GwCause */
  bool emptied, held_piece, held_item;
  bool fed;            /* something from a spawner has fallen or slid in, never having been swapped */
  bool special_played; /* this spawner's special has been swapped or cleared */
  bool item_delivered; /* an item that entered here has left the board */
  bool item_left;      /* the item drawn here has left the board */
  unsigned specials;   /* by GwSpecial */
  guint64 obstacles;   /* by kind, like the next three */
  guint64 hit, hit_without_blast, broken;
} History;

typedef struct {
  const GwLevel *level;
  const GwCatalog *catalog;
  const GwSpecialSet *set;
  Special specials[GW_N_SPECIAL_KINDS];

  int tilt;      /* the way that a board that tilts was last tilted; else MODEL_NONE */
  bool has_loop; /* then nothing else is set, and there is no game */
  int next[MODEL_CELLS];
  int n_ordered, fall_order[MODEL_CELLS];
  int n_sliders[MODEL_CELLS], sliders[MODEL_CELLS][2]; /* the cells that may slide into this one */
  bool spawns[MODEL_CELLS], is_exit[MODEL_CELLS];

  guint32 seed;
  guint32 draws[MODEL_STREAMS];

  Cell cells[MODEL_CELLS];
  const char *status; /* in the words of `gemwright play` */
  bool in_opening, squares_match;
  bool sees_hidden; /* only within model_would_match */
  int rolls, moves, turns_ended, clock_ms, beats, cleared, shuffles, recolors;
  gint64 score;
  int items_out, last_item;
  int collected[GW_N_TARGETS];
  int queue_position[MODEL_CELLS], last_special[MODEL_CELLS];
  int last_grown[GW_MAX_KINDS], last_hit[GW_MAX_KINDS];
  bool dealt[MODEL_CELLS];          /* the opening chose its color */
  bool taken_early[MODEL_CELLS][8]; /* by how far they lie past the queue's position */
  int rainbows_owed;
  Thing waiting[4][MODEL_CELLS];    /* by the way that they will fall, and the cell that they enter */
  int delivered[GW_MAX_OBJECTIVES]; /* things to an order, or combinations */

  int n_happenings, n_had_round;
  Happening happenings[MODEL_MOST_HAPPENINGS];
  int heard[GW_N_TARGETS]; /* as much of `collected` as has had a round */
  int steps, moves_counted_off, more_budget;
  bool just_cleared[MODEL_CELLS];
  unsigned to_hit[MODEL_CELLS]; /* GwCause, for the next beat */
  bool has_lit, rule_has_hit, lost_by_rule, runs_away;
  SpawnRecord spawn_records[GW_MAX_SPAWN_RULES];

  History history[MODEL_CELLS];
  unsigned earned; /* by GwSpecialKind */
  int combined[GW_N_SPECIAL_KINDS][GW_N_SPECIAL_KINDS];
} Model;

/* Both arguments must outlive the model. Free it with g_free. */
Model *model_new (const GwLevel *level, const GwCatalog *catalog);

/* Returns 0 if the level was dealt, and else the furthest constraint that a roll failed on. */
int model_start (Model *model, guint32 seed);

/* The same for game number `index` of a batch. */
int model_start_in_batch (Model *model, int index);

/* This and model_play take boosters too. */
bool model_is_legal (Model *model, GwMove move);

/* Swaps: each pair once, earlier cell first, in reading order. Slides and tilts: each once. Merges: the taps, a merge
 * for each thing that has a partner, and one other drag. Taps come last. Returns how many. */
int model_list_moves (Model *model, GwMove moves[MODEL_MOST_MOVES]);

/* The move must be legal. */
void model_play (Model *model, GwMove move);

int model_remaining (const Model *model, const GwObjective *objective);
int model_stars (const Model *model);

guint32 model_draw_at (guint32 seed, int stream, guint32 position);

/* A thing as a level stores it. */
GwThing model_encode (Thing thing);
