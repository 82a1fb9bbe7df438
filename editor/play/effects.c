#include "editor/play/effects.h"

#include <glib/gi18n.h>
#include <math.h>

#include "finding/phrase.h"

enum {
  MOST_EFFECTS = 500,
  SPARKS_A_STEP = 72,
  SPARKS_A_CELL = 7,
  BLASTS_A_STEP = 12,
  RAYS_A_STEP = 24,
  CONFETTI = 90
};

typedef enum {
  SPARK,
  RING,
  BEAM,
  FLASH,
  WORDS
} Kind;

/* Lengths are in cells. `across` and `down` are a spark's speed, or the way from a beam's start to its end. */
typedef struct {
  Kind kind;
  double age, life; /* it waits while its age is below 0 */
  double x, y, across, down, size, weight;
  GdkRGBA color;
  char words[96];
} Effect;

struct GwEffects {
  int count;
  Effect all[MOST_EFFECTS];
};

static const GdkRGBA white = { 1, 1, 1, 1 }, gold = { 1, 0.86F, 0.35F, 1 };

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
add (GwEffects *effects, Effect effect)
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

static Effect
effect_at (Kind kind, int cell, GwThing thing, double life, double size)
{
  return (Effect){ .kind = kind,
                   .life = life,
                   .x = gw_cell_column (cell) + 0.5,
                   .y = gw_cell_row (cell) + 0.5,
                   .size = size,
                   .color = color_of (thing) };
}

/* Where the thing of an event is. An edge lies on a side of its cell. */
static Effect
effect_of (Kind kind, const GwEvent *event, double life, double size, double delay)
{
  Effect effect = effect_at (kind, event->cell, event->thing, life, size);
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
    Effect spark = effect_of (SPARK, event, g_random_double_range (0.3, 0.5), g_random_double_range (0.1, 0.2), delay);
    spark.across = speed * cos (angle);
    spark.down = speed * sin (angle) - 1;
    spark.weight = 9;
    add (effects, spark);
  }
}

static void
add_beam (GwEffects *effects, const GwEvent *event, double x, double y, double size)
{
  Effect beam = effect_at (BEAM, event->to, event->thing, 0.3, size);
  beam.across = x - beam.x;
  beam.down = y - beam.y;
  add (effects, beam);
}

static void
add_blast (GwEffects *effects, const GwStep *step, const GwEvent *event)
{
  GwSpecial special = gw_thing_special (event->thing);
  gboolean line = special == GW_ROW_LINE || special == GW_COLUMN_LINE, combined = FALSE;
  for (int i = 0; i < step->n_events; i++)
    combined |= step->events[i].type == GW_EVENT_FIRE && step->events[i].to == event->to && &step->events[i] != event;

  double x = gw_cell_column (event->to) + 0.5, y = gw_cell_row (event->to) + 0.5;
  if (special == GW_ROW_LINE || (line && combined)) {
    add_beam (effects, event, 0, y, 0.7);
    add_beam (effects, event, step->level->width, y, 0.7);
  }
  if (special == GW_COLUMN_LINE || (line && combined)) {
    add_beam (effects, event, x, 0, 0.7);
    add_beam (effects, event, x, step->level->height, 0.7);
  }
  add (effects, effect_at (RING, event->to, event->thing, 0.34, line ? 0.8 : combined ? 2.9 : 1.8));

  for (int i = 0, rays = 0; special == GW_RAINBOW && i < step->n_events && rays < RAYS_A_STEP; i++) {
    GwEvent ray = step->events[i];
    if (ray.type != GW_EVENT_CLEAR || ray.cell == event->to)
      continue;
    ray.to = event->to;
    add_beam (effects, &ray, gw_cell_column (ray.cell) + 0.5, gw_cell_row (ray.cell) + 0.5, 0.14);
    rays++;
  }
}

/* They rise from the middle of what was cleared. */
static void
add_points (GwEffects *effects, const GwStep *step, gint64 points, int cleared)
{
  Effect label = { .kind = WORDS, .life = 0.7, .size = 0.36 + 0.04 * MIN (step->beat, 5) };
  g_snprintf (label.words, sizeof label.words, "+%'" G_GINT64_FORMAT, points);
  label.color = step->beat > 1 ? gold : white;
  for (int i = 0; i < step->n_events; i++) {
    if (step->events[i].type == GW_EVENT_CLEAR) {
      label.x += (gw_cell_column (step->events[i].cell) + 0.5) / cleared;
      label.y += (gw_cell_row (step->events[i].cell) + 0.5) / cleared;
    }
  }
  add (effects, label);
}

static void
add_banner (GwEffects *effects, const GwLevel *level, const char *words, double life, GdkRGBA color)
{
  Effect banner = { WORDS, 0, life, level->width / 2.0, level->height / 2.0, .size = 0.6, .color = color };
  g_utf8_strncpy (banner.words, words, sizeof banner.words / 4 - 1);
  add (effects, banner);
}

/* From the middle of the obstacle whose rule it is to the cell that it hits. Of many, only some have a ray. */
static void
add_aim (GwEffects *effects, const GwStep *step, const GwEvent *event, gboolean with_ray, double delay)
{
  Effect ray = effect_of (BEAM, event, 0.3, 0.2, delay), flash = effect_at (FLASH, event->to, GW_NOTHING, 0.36, 0.92);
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
    add (effects, effect_of (RING, event, 0.34, 0.7, delay));
  Effect ray = effect_of (BEAM, event, 0.3, 0.14, delay);
  ray.across = ray.x - (gw_cell_column (event->to) + 0.5);
  ray.down = ray.y - (gw_cell_row (event->to) + 0.5);
  ray.x -= ray.across;
  ray.y -= ray.down;
  add (effects, ray);
}

static void
add_collected (GwEffects *effects, const GwEvent *event, double delay)
{
  Effect label = effect_of (WORDS, event, 0.8, 0.42, delay);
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
      add (effects, effect_of (RING, event, 0.34, 0.85, delay));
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
  int blasts = 0, sparks = 0, each = CLAMP (SPARKS_A_STEP / MAX (bursts, 1), 1, SPARKS_A_CELL);
  for (int i = 0; i < step->n_events; i++) {
    const GwEvent *event = &step->events[i];
    if (event->type == GW_EVENT_FIRE && blasts++ < BLASTS_A_STEP) {
      add_blast (effects, step, event);
    } else if ((event->type == GW_EVENT_CLEAR || event->type == GW_EVENT_HIT) && (sparks += each) <= SPARKS_A_STEP) {
      add_sparks (effects, event, each, step->hold + MAX (step->moments[i], 0) + 0.04);
    } else if (event->type == GW_EVENT_LEAVE) {
      add_sparks (effects, event, SPARKS_A_CELL, step->hold + step->seconds - GW_LANDING_SECONDS);
    } else if (event->type == GW_EVENT_MAKE || event->type == GW_EVENT_SPREAD) {
      add (effects, effect_at (RING, event->cell, event->thing, 0.34, 0.85));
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
    Effect spark
        = effect_at (SPARK, 0, gw_piece (i % 7, GW_PLAIN), g_random_double_range (0.9, 1.5), 0.03 * level->height);
    spark.age = -g_random_double_range (0, 0.25);
    spark.x = side > 0 ? 0 : level->width;
    spark.y = level->height;
    spark.across = side * level->width * g_random_double_range (0.1, 0.7);
    spark.down = -reach;
    spark.weight = 2.0 * level->height;
    add (effects, spark);
  }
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

static GdkRGBA
faded (GdkRGBA color, double alpha)
{
  color.alpha = (float) CLAMP (alpha, 0, 1);
  return color;
}

static void
draw_spark (const Effect *spark, GtkSnapshot *snapshot, float unit, double part)
{
  double age = spark->age;
  float size = (float) (spark->size * (1 - part * part)) * unit;
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (spark->across * age * unit,
                                                          (spark->down + spark->weight * age / 2) * age * unit));
  gtk_snapshot_rotate (snapshot, (float) (45 + 200 * spark->across * age));
  gtk_snapshot_append_color (snapshot, &spark->color, &GRAPHENE_RECT_INIT (-size / 2, -size / 2, size, size));
}

static void
draw_ring (const Effect *ring, GtkSnapshot *snapshot, float unit, double part)
{
  float radius = (float) (ring->size * (0.3 + 0.7 * sqrt (part))) * unit;
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (-radius, -radius, 2 * radius, 2 * radius);
  GskColorStop stops[] = {
    { 0, faded (white, 0.5 - 2 * part) },
    { 0.6F, faded (ring->color, 0.3 - part) },
    { 0.88F, faded (ring->color, 0.9 * (1 - part)) },
    { 0.93F, faded (white, 1 - part) },
    { 1, faded (ring->color, 0) },
  };
  gtk_snapshot_append_radial_gradient (snapshot, &bounds, graphene_point_zero (), radius, radius, 0, 1, stops,
                                       G_N_ELEMENTS (stops));
}

static void
draw_beam (const Effect *beam, GtkSnapshot *snapshot, float unit, double part)
{
  float length = (float) (hypot (beam->across, beam->down) * MIN (0.1 + 4 * part, 1)) * unit;
  float half = (float) (beam->size * (1 - 0.7 * part) / 2) * unit;
  double alpha = 1 - part * part;
  GskColorStop stops[] = {
    { 0, faded (beam->color, 0) },  { 0.3F, faded (beam->color, 0.8 * alpha) },
    { 0.5F, faded (white, alpha) }, { 0.7F, faded (beam->color, 0.8 * alpha) },
    { 1, faded (beam->color, 0) },
  };
  gtk_snapshot_rotate (snapshot, (float) (atan2 (beam->down, beam->across) * 180 / G_PI));
  gtk_snapshot_append_linear_gradient (snapshot, &GRAPHENE_RECT_INIT (0, -half, length, 2 * half),
                                       &GRAPHENE_POINT_INIT (0, -half), &GRAPHENE_POINT_INIT (0, half), stops,
                                       G_N_ELEMENTS (stops));
}

static void
draw_flash (const Effect *flash, GtkSnapshot *snapshot, float unit, double part)
{
  float size = (float) flash->size * unit;
  GdkRGBA color = faded (flash->color, 0.6 * sin (sqrt (part) * G_PI));
  GskRoundedRect outline;
  gsk_rounded_rect_init_from_rect (&outline, &GRAPHENE_RECT_INIT (-size / 2, -size / 2, size, size), size / 6);
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_color (snapshot, &color, &outline.bounds);
  gtk_snapshot_pop (snapshot);
}

static void
draw_words (const Effect *label, GtkSnapshot *snapshot, float unit, double part, GtkWidget *widget)
{
  static const GdkRGBA edge = { 0.1F, 0.07F, 0.25F, 1 };
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, label->words);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  pango_font_description_set_weight (font, PANGO_WEIGHT_HEAVY);
  pango_font_description_set_absolute_size (font, MAX (label->size * unit, 14) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  int width, height;
  pango_layout_get_pixel_size (layout, &width, &height);

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-width / 2.0, -height / 2.0 - 0.5 * sqrt (part) * unit));
  gtk_snapshot_push_opacity (snapshot, MIN (3 * (1 - part), 1));
  for (int i = 0; i < 8; i++) {
    gtk_snapshot_save (snapshot);
    gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (2 * cos (i * G_PI_4), 2 * sin (i * G_PI_4)));
    gtk_snapshot_append_layout (snapshot, layout, &edge);
    gtk_snapshot_restore (snapshot);
  }
  gtk_snapshot_append_layout (snapshot, layout, &label->color);
  gtk_snapshot_pop (snapshot);
}

void
gw_effects_draw (const GwEffects *effects, const GwScene *scene, GtkWidget *widget)
{
  GtkSnapshot *snapshot = scene->snapshot;
  float unit = (float) scene->cell_size;
  for (int i = 0; i < effects->count; i++) {
    const Effect *effect = &effects->all[i];
    double part = effect->age / effect->life;
    if (part < 0)
      continue;
    gtk_snapshot_save (snapshot);
    gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (effect->x * unit, effect->y * unit));
    if (effect->kind == SPARK)
      draw_spark (effect, snapshot, unit, part);
    else if (effect->kind == RING)
      draw_ring (effect, snapshot, unit, part);
    else if (effect->kind == BEAM)
      draw_beam (effect, snapshot, unit, part);
    else if (effect->kind == FLASH)
      draw_flash (effect, snapshot, unit, part);
    else
      draw_words (effect, snapshot, unit, part, widget);
    gtk_snapshot_restore (snapshot);
  }
}
