/* New levels that pass every check. */
#pragma once

#include "format/library/settings.h"

typedef enum {
  GW_SHAPE_SQUARE,
  GW_SHAPE_ROUNDED,
  GW_SHAPE_DIAMOND,
  GW_SHAPE_CROSS,
  GW_SHAPE_RING,
  GW_SHAPE_HOURGLASS,
  GW_N_SHAPES
} GwShape;

/* By GwShape, ending in NULL. */
extern const char *const gw_shape_words[];

typedef struct {
  GwShape shape;
  int width, height;
  GwRuleSetId rules;
} GwTemplate;

/* A level that has only its terrain. */
GwLevel *gw_template_board (GwShape shape, int width, int height);

/* The same with its rules, the usual budget and rating, and the library's options. */
GwLevel *gw_template_blank (const GwSettings *settings, GwTemplate template);

/* Gives such a level the drops and pieces that its rules start with, and returns an objective that suits them. */
GwObjective gw_template_lay_out (GwLevel *level, const GwCatalog *catalog);

/* A level of normal difficulty, with its objective measured to fit the library's band; that takes a few hundredths of a
 * second. Very small boards cannot pass every check. */
GwLevel *gw_template_level (const GwSettings *settings, const char *id, GwTemplate template);

/* A valid id made from a name or a file name: "Thin ice" gives "thin-ice". */
char *gw_id_from_name (const char *name);

/* The id for a new level in a folder, where another person might think of the same one. In a Git repository it gets a
 * random ending, as in "level-7-k3x9", so that the two never meet in a merge. */
char *gw_id_set_apart (const char *id, const char *folder);
