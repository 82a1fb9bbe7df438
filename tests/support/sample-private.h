/* The stages of generating a level. */
#pragma once

#include "support/sample.h"

typedef struct {
  Sample *sample;
  GwLevel *level;
  const GwCatalog *catalog;
  gboolean cramped;
  int n_colors;
  GwColor colors[GW_N_COLORS];
  guint64 kinds; /* the obstacles that this level may use */
} Recipe;

GwSettings *sample_make_settings (Sample *sample);
void sample_make_options (Sample *sample, GwOptions *options);
void sample_make_board (Recipe *recipe);

/* For the styles with mechanics. The first adds members to the text of a library file. */
void sample_write_mechanics (Sample *sample, GString *text);
void sample_place_mechanics (Recipe *recipe);
void sample_make_supply (Recipe *recipe);
void sample_ask_for_cover (Recipe *recipe);

/* For the styles with sets of specials, likewise. The set is chosen before the level's other options. */
void sample_write_special_sets (Sample *sample, GString *text);
void sample_choose_special_set (Sample *sample, GwLevel *level);
int recipe_special_kind (Recipe *recipe); /* mostly one that the set lists */
void sample_ask_for_combinations (Recipe *recipe);

/* Each adds a member to an object that has one already. */
void sample_write_words (GString *text, const char *key, const char *const *words, unsigned bits);
void sample_write_pattern (Sample *sample, GString *text);

/* Gives a finished swap level any rules, and what those have to offer. */
void sample_choose_rules (Recipe *recipe);

/* Each gives GW_NO_CELL or GW_NOTHING if there is none to pick. */
int recipe_floor_cell (Recipe *recipe);
GwThing recipe_obstacle (Recipe *recipe, GwLayer layer);

GwThing recipe_with_parameters (Recipe *recipe, int kind); /* of one cell, unless the kind is `large` */
GwThing recipe_piece (Recipe *recipe);
GwThing recipe_special (Recipe *recipe);

#define SAMPLE_ONE_OF(sample, ...)                                                                                     \
  ((const double[]){ __VA_ARGS__ }[sample_between (sample, 0, G_N_ELEMENTS (((const double[]){ __VA_ARGS__ })) - 1)])
