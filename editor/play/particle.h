/* One spark, rocket or label, and its picture at any age. */
#pragma once

#include "editor/board/scene.h"

typedef enum {
  GW_PARTICLE_SPARK,
  GW_PARTICLE_RING,
  GW_PARTICLE_BEAM,
  GW_PARTICLE_FLASH,
  GW_PARTICLE_WORDS,
  GW_PARTICLE_FIREBALL,
  GW_PARTICLE_ROCKET,
  GW_PARTICLE_STREAK,
  GW_PARTICLE_RAY,
  GW_PARTICLE_FLIER,
  GW_PARTICLE_CHARGE,
  GW_PARTICLE_HAMMER,
} GwParticleKind;

/* Lengths are in cells. `across` and `down` are a spark's speed, or else the way from the start to the end. */
typedef struct {
  GwParticleKind kind;
  double age, life; /* it waits while its age is below 0 */
  double x, y, across, down, size, weight;
  double travel; /* how long it takes to arrive */
  GwThing thing;
  GdkRGBA color;
  gboolean outlasts_steps;
  char words[96];
} GwParticle;

/* The widget lends its font. */
void gw_particle_draw (const GwParticle *particle, const GwScene *scene, GtkWidget *widget);
