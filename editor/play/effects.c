#include "editor/play/effects.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/play/particle.h"
#include "finding/phrase.h"
#include "model/level-specials.h"

/* In cells: the least reach of a blast that shakes the board. */
#define QUAKES_FROM 2.0

/* In seconds: how far effects may lag behind their step. */
#define LATE 0.1

enum {
  MOST_EFFECTS = 700,
  SPARKS_A_STEP = 120,
  SPARKS_A_CELL = 7,
  RAYS_A_STEP = 24,
  CONFETTI = 90
};

struct GwEffects {
  int count;
  GwParticle all[MOST_EFFECTS];
};

static const GdkRGBA white = { 1, 1, 1, 1 }, gold = { 1, 0.86F, 0.35F, 1 }, flame = { 1, 0.5F, 0.12F, 1 };

GwEffects *
gw_effects_new (void)
{
  return g_new0 (GwEffects, 1);
}

void
gw_effects_free (GwEffects *effects)
{
  g_free (effects);
}

void
gw_effects_clear (GwEffects *effects)
{
  effects->count = 0;
}

static void
add (GwEffects *effects, GwParticle effect)
{
  if (effects->count < MOST_EFFECTS)
    effects->all[effects->count++] = effect;
}

static GdkRGBA
color_of (GwThing thing)
{
  static const char *const gems[GW_N_COLORS]
      = { "#ff727e", "#ffbc5f", "#fff182", "#80ed82", "#76b4ff", "#cb8dfe", "#94f6f5", "#f9faff" };
  GdkRGBA color = gw_thing_is_item (thing) ? gold : white;
  if (gw_thing_is_piece (thing) && gw_thing_color (thing) < GW_N_COLORS)
    gdk_rgba_parse (&color, gems[gw_thing_color (thing)]);
  return color;
}

static GwParticle
effect_at (GwParticleKind kind, int cell, GwThing thing, double life, double size)
{
  return (GwParticle){ .kind = kind,
                       .life = life,
                       .x = gw_cell_column (cell) + 0.5,
                       .y = gw_cell_row (cell) + 0.5,
                       .size = size,
                       .color = color_of (thing) };
}

/* Where the thing of an event is. An edge lies on a side of its cell. */
static GwParticle
effect_of (GwParticleKind kind, const GwEvent *event, double life, double size, double delay)
{
  GwParticle effect = effect_at (kind, event->cell, event->thing, life, size);
  effect.x += 0.5 * (event->layer == GW_LAYER_EDGES);
  effect.y += 0.5 * (event->layer == GW_LAYER_EDGES_BELOW);
  effect.age = -delay;
  return effect;
}

static void
add_sparks (GwEffects *effects, const GwEvent *event, int count, double delay)
{
  for (int i = 0; i < count; i++) {
    double angle = g_random_double_range (0, 2 * G_PI), speed = g_random_double_range (1.4, 3.4);
    GwParticle spark = effect_of (GW_PARTICLE_SPARK, event, g_random_double_range (0.3, 0.5),
                                  g_random_double_range (0.1, 0.2), delay);
    spark.across = speed * cos (angle);
    spark.down = speed * sin (angle) - 1;
    spark.weight = 9;
    add (effects, spark);
  }
}

static GwParticle
effect_of_shot (GwParticleKind kind, const GwShot *shot, double linger, double size)
{
  GwParticle effect = effect_at (kind, shot->from, shot->thing, shot->end - shot->start + linger, size);
  effect.age = -shot->start;
  effect.travel = shot->end - shot->start;
  effect.across = gw_cell_column (shot->to) - gw_cell_column (shot->from);
  effect.down = gw_cell_row (shot->to) - gw_cell_row (shot->from);
  effect.thing = shot->thing;
  return effect;
}

static void
add_impact (GwEffects *effects, int cell, GwThing thing, double size, double delay)
{
  GwParticle ball = effect_at (GW_PARTICLE_FIREBALL, cell, thing, 0.32 + 0.05 * size, size);
  GwParticle wave = effect_at (GW_PARTICLE_RING, cell, thing, 0.16 + 0.03 * size, 1.25 * size);
  ball.age = wave.age = -delay;
  ball.color = wave.color = gw_thing_is_piece (thing) ? ball.color : flame;
  add (effects, ball);
  add (effects, wave);
}

/* A line that has a color is a streak of light. One that has none is a rocket, as is a booster. */
static void
add_rocket (GwEffects *effects, const GwStep *step, const GwShot *shot)
{
  GwParticle rocket = effect_of_shot (GW_PARTICLE_ROCKET, shot, 0.2, 0.7);
  if (shot->thing != GW_NOTHING && gw_level_special_is_colored (step->level, step->catalog, GW_KIND_LINE))
    rocket.kind = GW_PARTICLE_STREAK;
  else
    rocket.color = flame;
  add (effects, rocket);
}

static void
add_shot (GwEffects *effects, const GwStep *step, const GwShot *shot)
{
  GwParticle effect = effect_of_shot (GW_PARTICLE_BEAM, shot, 0, 0.2);
  switch (shot->kind) {
  case GW_SHOT_ROCKET:
    add_rocket (effects, step, shot);
    break;
  case GW_SHOT_BURST:
    add_impact (effects, shot->from, shot->thing, MAX (fabs (effect.across), fabs (effect.down)) + 0.7, shot->start);
    break;
  case GW_SHOT_RAY:
    add (effects, effect_of_shot (GW_PARTICLE_RAY, shot, 0.06, 0.2));
    break;
  case GW_SHOT_FLIGHT:
    add (effects, effect_of_shot (GW_PARTICLE_FLIER, shot, 0, 1));
    add_impact (effects, shot->to, shot->thing, 0.8, shot->end);
    break;
  case GW_SHOT_CHARGE:
    add (effects, effect_of_shot (GW_PARTICLE_CHARGE, shot, 0.08, 1.7));
    break;
  case GW_SHOT_HAMMER:
    add (effects, effect_of_shot (GW_PARTICLE_HAMMER, shot, 0.14, 1.7));
    add_impact (effects, shot->to, GW_NOTHING, 0.8, shot->end);
    break;
  }
}

/* They rise from the middle of what was cleared. */
static void
add_points (GwEffects *effects, const GwStep *step, gint64 points, int cleared)
{
  GwParticle label = { .kind = GW_PARTICLE_WORDS, .life = 0.7, .size = 0.36 + 0.04 * MIN (step->beat, 5) };
  g_snprintf (label.words, sizeof label.words, "+%'" G_GINT64_FORMAT, points);
  label.color = step->beat > 1 ? gold : white;
  for (int i = 0; i < step->n_events; i++) {
    if (step->events[i].type == GW_EVENT_CLEAR) {
      label.x += (gw_cell_column (step->events[i].cell) + 0.5) / cleared;
      label.y += (gw_cell_row (step->events[i].cell) + 0.5) / cleared;
    }
    if (step->events[i].type == GW_EVENT_CLEAR || step->events[i].type == GW_EVENT_HIT)
      label.age = MIN (label.age, -step->moments[i]);
  }
  add (effects, label);
}

static void
add_banner (GwEffects *effects, const GwLevel *level, const char *words, double life, GdkRGBA color)
{
  GwParticle banner
      = { GW_PARTICLE_WORDS, 0, life, level->width / 2.0, level->height / 2.0, .size = 0.6, .color = color };
  g_utf8_strncpy (banner.words, words, sizeof banner.words / 4 - 1);
  add (effects, banner);
}

/* From the middle of the obstacle whose rule it is to the cell that it hits. Of many, only some have a ray. */
static void
add_aim (GwEffects *effects, const GwStep *step, const GwEvent *event, gboolean with_ray, double delay)
{
  GwParticle ray = effect_of (GW_PARTICLE_BEAM, event, 0.3, 0.2, delay),
             flash = effect_at (GW_PARTICLE_FLASH, event->to, GW_NOTHING, 0.36, 0.92);
  ray.x += (gw_thing_width (step->catalog, event->thing) - 1) / 2.0;
  ray.y += (gw_thing_height (step->catalog, event->thing) - 1) / 2.0;
  ray.across = flash.x - ray.x;
  ray.down = flash.y - ray.y;
  ray.color = flash.color = gold;
  flash.age = -delay - 0.012 * hypot (ray.across, ray.down);
  add (effects, flash);
  if (with_ray)
    add (effects, ray);
}

static gboolean
changes_itself (const GwStep *step, const GwEvent *event)
{
  GwCells block = gw_thing_block (step->catalog, event->thing, event->to);
  return gw_cells_has (&block, event->cell);
}

static void
add_change (GwEffects *effects, const GwStep *step, const GwEvent *event, double delay)
{
  if (!gw_thing_is_large (step->catalog, event->thing))
    add (effects, effect_of (GW_PARTICLE_RING, event, 0.34, 0.7, delay));
  GwParticle ray = effect_of (GW_PARTICLE_BEAM, event, 0.3, 0.14, delay);
  ray.across = ray.x - (gw_cell_column (event->to) + 0.5);
  ray.down = ray.y - (gw_cell_row (event->to) + 0.5);
  ray.x -= ray.across;
  ray.y -= ray.down;
  add (effects, ray);
}

static void
add_collected (GwEffects *effects, const GwEvent *event, double delay)
{
  GwParticle label = effect_of (GW_PARTICLE_WORDS, event, 0.8, 0.42, delay);
  label.color = gold;
  g_snprintf (label.words, sizeof label.words, "×%d", event->id);
  add (effects, label);
}

/* What rules do. A thing that changes itself only swells; one that another changes gets a ray from that. */
static void
add_deeds (GwEffects *effects, const GwStep *step)
{
  int aims = 0, every = 1 + gw_step_count (step, GW_EVENT_AIM) / RAYS_A_STEP, changes = 0;
  for (int i = 0; i < step->n_events; i++) {
    const GwEvent *event = &step->events[i];
    double delay = step->hold + step->moments[i];
    if (step->moments[i] == GW_UNSEEN)
      continue;
    if (event->type == GW_EVENT_AIM)
      add_aim (effects, step, event, aims++ % every == 0, delay);
    else if (event->type == GW_EVENT_COLLECT)
      add_collected (effects, event, delay);
    else if (event->type == GW_EVENT_PUT && event->layer == GW_LAYER_PIECES)
      add (effects, effect_of (GW_PARTICLE_RING, event, 0.34, 0.85, delay));
    else if (event->type == GW_EVENT_CHANGE && !changes_itself (step, event) && changes++ < RAYS_A_STEP)
      add_change (effects, step, event, delay);
  }
}

void
gw_effects_add_bonus (GwEffects *effects, const GwLevel *level, int bonus)
{
  static const GdkRGBA red = { 1, 0.5F, 0.5F, 1 };
  g_autofree char *amount = gw_phrase_budget ((GwBudget){ level->budget.unit, ABS (bonus) });
  g_autofree char *words = g_strconcat (bonus > 0 ? "+" : "−", amount, NULL);
  add_banner (effects, level, words, 1.3, bonus > 0 ? gold : red);
}

void
gw_effects_add_step (GwEffects *effects, const GwStep *step, gint64 points)
{
  int cleared = gw_step_count (step, GW_EVENT_CLEAR), bursts = cleared + gw_step_count (step, GW_EVENT_HIT);
  int sparks = 0, each = CLAMP (SPARKS_A_STEP / MAX (bursts, 1), 1, SPARKS_A_CELL);
  for (guint i = 0; i < step->shots->len; i++)
    add_shot (effects, step, &g_array_index (step->shots, GwShot, i));
  for (int i = 0; i < step->n_events; i++) {
    const GwEvent *event = &step->events[i];
    double delay = step->hold + MAX (step->moments[i], 0);
    if ((event->type == GW_EVENT_CLEAR || event->type == GW_EVENT_HIT) && (sparks += each) <= SPARKS_A_STEP) {
      GwEvent moved = *event;
      moved.cell = event->type == GW_EVENT_CLEAR ? gw_step_gathered_in (step, event->cell) : event->cell;
      add_sparks (effects, &moved, each, delay + 0.04);
    } else if (event->type == GW_EVENT_LEAVE) {
      add_sparks (effects, event, SPARKS_A_CELL, step->hold + step->seconds - GW_LANDING_SECONDS);
    } else if (event->type == GW_EVENT_MAKE || event->type == GW_EVENT_SPREAD) {
      add (effects, effect_of (GW_PARTICLE_RING, event, 0.34, 0.85, delay));
    }
  }
  add_deeds (effects, step);
  if (cleared > 0 && points > 0)
    add_points (effects, step, points, cleared);
  if (step->kind == GW_STEP_SHUFFLE)
    add_banner (effects, step->level, _ ("Shuffle"), step->seconds + 0.2, white);
}

void
gw_effects_add_confetti (GwEffects *effects, const GwLevel *level)
{
  for (int i = 0; i < CONFETTI; i++) {
    double side = i % 2 == 0 ? 1 : -1, reach = level->height * g_random_double_range (0.9, 1.9);
    GwParticle spark = effect_at (GW_PARTICLE_SPARK, 0, gw_piece (i % 7, GW_PLAIN), g_random_double_range (0.9, 1.5),
                                  0.03 * level->height);
    spark.age = -g_random_double_range (0, 0.25);
    spark.x = side > 0 ? 0 : level->width;
    spark.y = level->height;
    spark.across = side * level->width * g_random_double_range (0.1, 0.7);
    spark.down = -reach;
    spark.weight = 2.0 * level->height;
    spark.outlasts_steps = TRUE;
    add (effects, spark);
  }
}

void
gw_effects_end_step (GwEffects *effects)
{
  for (GwParticle *effect = effects->all; effect < effects->all + effects->count; effect++)
    if (effect->age < effect->travel - LATE && !effect->outlasts_steps)
      effect->age = effect->life;
  gw_effects_advance (effects, 0);
}

void
gw_effects_advance (GwEffects *effects, double seconds)
{
  int kept = 0;
  for (int i = 0; i < effects->count; i++) {
    effects->all[i].age += seconds;
    if (effects->all[i].age < effects->all[i].life)
      effects->all[kept++] = effects->all[i];
  }
  effects->count = kept;
}

gboolean
gw_effects_are_live (const GwEffects *effects)
{
  return effects->count > 0;
}

void
gw_effects_draw (const GwEffects *effects, const GwScene *scene, GtkWidget *widget)
{
  for (int words = 0; words < 2; words++)
    for (const GwParticle *effect = effects->all; effect < effects->all + effects->count; effect++)
      if (effect->age >= 0 && (effect->kind == GW_PARTICLE_WORDS) == words)
        gw_particle_draw (effect, scene, widget);
}

double
gw_effects_quake (const GwEffects *effects)
{
  double offset = 0;
  for (const GwParticle *effect = effects->all; effect < effects->all + effects->count; effect++)
    if (effect->kind == GW_PARTICLE_FIREBALL && effect->age >= 0 && effect->size > QUAKES_FROM)
      offset = 0.07 * pow (1 - effect->age / effect->life, 2) * sin (60 * effect->age);
  return offset;
}
