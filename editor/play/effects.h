/* Sparks, blasts and floating points. They are decoration: few, short-lived, and never needed to follow the game. */
#pragma once

#include "editor/board/scene.h"
#include "editor/model/play/play-step.h"

typedef struct GwEffects GwEffects;

GwEffects *gw_effects_new (void);
void gw_effects_free (GwEffects *effects);
void gw_effects_clear (GwEffects *effects);

/* For a step that begins now and scores these points. */
void gw_effects_add_step (GwEffects *effects, const GwStep *step, gint64 points);

/* For moves or seconds that rules or a booster have given, or below 0 taken. */
void gw_effects_add_bonus (GwEffects *effects, const GwLevel *level, int bonus);
void gw_effects_add_confetti (GwEffects *effects, const GwLevel *level);

/* Drops what a step that was skipped had still to show. */
void gw_effects_end_step (GwEffects *effects);

void gw_effects_advance (GwEffects *effects, double seconds);
gboolean gw_effects_are_live (const GwEffects *effects);

/* How far a large blast has thrown the board off its place, in cells. */
double gw_effects_quake (const GwEffects *effects);

/* The widget lends its font. */
void gw_effects_draw (const GwEffects *effects, const GwScene *scene, GtkWidget *widget);
