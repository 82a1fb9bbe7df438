/* The hits and parameters of one obstacle, wherever it is: on the selected cell, in a spawn rule, or in hand. */
#pragma once

#include "editor/model/state/editor.h"

typedef struct {
  enum {
    GW_SLOT_CELL,
    GW_SLOT_SPAWN_RULE, /* its `what` in GW_LAYER_PIECES, and else its `mark` */
    GW_SLOT_HAND
  } owner;

  GwLayer layer;
  int index;       /* the GwDirection of an edge, or a spawn rule's place in the file */
  const char *key; /* that has its token, in the tree of cell-values.h or in the rule */
} GwSlot;

/* From the top down. */
enum {
  GW_N_CELL_SLOTS = 9
};

extern const GwSlot gw_cell_slots[GW_N_CELL_SLOTS];

typedef enum {
  GW_TRAIT_HITS,
  GW_TRAIT_CELL_HITS, /* of the selected cell alone, where each has its own */
  GW_TRAIT_WIDTH,
  GW_TRAIT_HEIGHT,
  GW_TRAIT_COUNT,
  GW_TRAIT_GROUP,
  GW_TRAIT_PLACE,
  GW_TRAIT_DIRECTION, /* a GwDirection */
  GW_TRAIT_STAGE,     /* from 0 */
  GW_TRAIT_COLORS,    /* a bit for each */
  GW_N_TRAITS
} GwTrait;

typedef struct {
  gboolean applies;
  int value, least, most;
} GwTraitValue;

/* GW_NOTHING if there is no such place now. */
GwThing gw_slot_thing (GwEditor *editor, GwSlot slot);

gboolean gw_slot_has_traits (GwEditor *editor, GwSlot slot);

/* On the board, a size goes as far as there is floor without another obstacle of its layer. */
GwTraitValue gw_trait_read (GwEditor *editor, GwSlot slot, GwTrait trait);

/* For the whole of a large obstacle, which keeps the selected cell as its size changes. The next one of its kind that
 * is painted has the same. The value must be in range, and `step` is as for gw_history_push. */
void gw_trait_write (GwEditor *editor, GwSlot slot, GwTrait trait, int value, const char *step);

/* The entry that has this place in the level's file; NULL if it could not be read. */
GwSpawnRule *gw_spawn_rule_in_file (const GwLevel *level, int index);
