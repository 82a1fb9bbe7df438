/* Generated levels. One seed always gives one level, whose file reads without an error; whether it can be dealt, played
 * or won is left to chance. */
#pragma once

#include "format/level/document.h"

typedef enum {
  SAMPLE_ANY,               /* every size and every mechanic */
  SAMPLE_CRAMPED,           /* small, with sealed pockets and few ways in, so that much is out of reach */
  SAMPLE_OTHER,             /* every rule set, with the options and the behaviors that a studio may add */
  SAMPLE_MECHANICS,         /* every rule set but merge, with random obstacles and rules, conveyors and spawn rules */
  SAMPLE_CRAMPED_MECHANICS, /* the same on cramped boards */
  SAMPLE_SPECIALS,          /* random sets of specials, and in every other library random obstacles too */
  SAMPLE_CRAMPED_SPECIALS,
} SampleStyle;

typedef struct {
  guint32 seed;
  SampleStyle style;
  GRand *random;           /* the test may go on drawing from it */
  GwSettings *settings;    /* with options and obstacles of its own */
  const char *own_special; /* that the rules of its obstacles may name, so that all levels need its set; or NULL */
  GwLevel *level;
  char *text;
} Sample;

Sample *sample_new (guint32 seed, SampleStyle style);
void sample_free (Sample *sample);

/* Another level for the same library. */
GwLevel *sample_make_level (Sample *sample, SampleStyle style);

/* Whether its library has random obstacles with rules, and whether it has sets of specials. */
gboolean sample_has_mechanics (const Sample *sample);
gboolean sample_has_specials (const Sample *sample);

/* Whether it may have any rules, and the options that a studio may add. */
gboolean sample_is_varied (const Sample *sample);

/* The words that a key of a rule can have, such as "on" or "do/0/area". */
const char *const *sample_rule_words (const char *pointer);

/* From low to high, both included. */
int sample_between (Sample *sample, int low, int high);
gboolean sample_chance (Sample *sample, int percent);
