/* What a move would take in, before it is made. */
#pragma once

#include <glib.h>

#include "engine/game.h"

/* The cells of the move, or all that a tap or a booster on its cell is for. None if the move is illegal. */
GwCells gw_preview_reach (const GwGame *game, GwMove move);

/* What a tutorial leaves in the light: that reach, with the pieces that the move itself matches. */
GwCells gw_preview_lesson (const GwGame *game, GwMove move);

/* The specials that a legal move brings together, or none if it combines none. */
GwCells gw_preview_combination (const GwGame *game, GwMove move);

/* For those who cannot see it: "a group of 7, which earns: bomb". NULL where the board shows nothing either. */
char *gw_preview_phrase (const GwGame *game, int cell);

/* The title that the level's set gives a GwSpecialKind, or else its name. */
const char *gw_special_title (const GwPlan *plan, int kind);

/* What all the taps on a still board would bring, where a tap takes in more than its cell. */
typedef struct {
  GwThing earned[GW_N_CELLS]; /* by the cell's group, or GW_NOTHING */
  GwCells combining;
} GwProspects;

void gw_preview_prospects (const GwGame *game, GwProspects *prospects);
