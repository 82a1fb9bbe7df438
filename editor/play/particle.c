#include "editor/play/particle.h"

#include <math.h>

#define RAY_SECONDS 0.1

enum {
  FLAMES = 8
};

static const GdkRGBA white = { 1, 1, 1, 1 }, yellow = { 1, 0.88F, 0.3F, 1 };

static GdkRGBA
faded (GdkRGBA color, double alpha)
{
  color.alpha = (float) CLAMP (alpha, 0, 1);
  return color;
}

static void
draw_spark (const GwParticle *spark, GtkSnapshot *snapshot, float unit, double part)
{
  double age = spark->age;
  float size = (float) (spark->size * (1 - part * part)) * unit;
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (spark->across * age * unit,
                                                          (spark->down + spark->weight * age / 2) * age * unit));
  gtk_snapshot_rotate (snapshot, (float) (45 + 200 * spark->across * age));
  gtk_snapshot_append_color (snapshot, &spark->color, &GRAPHENE_RECT_INIT (-size / 2, -size / 2, size, size));
}

static void
draw_ring (const GwParticle *ring, GtkSnapshot *snapshot, float unit, double part)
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

/* About (x, y), in pixels. */
static void
orb (GtkSnapshot *snapshot, double x, double y, float radius, const GskColorStop stops[4])
{
  if (radius >= 1)
    gtk_snapshot_append_radial_gradient (snapshot, &GRAPHENE_RECT_INIT (x - radius, y - radius, 2 * radius, 2 * radius),
                                         &GRAPHENE_POINT_INIT (x, y), radius, radius, 0, 1, stops, 4);
}

static void
glow (GtkSnapshot *snapshot, double x, double y, float radius, GdkRGBA color, double alpha)
{
  GskColorStop stops[] = {
    { 0, faded (white, alpha) },
    { 0.3F, faded (white, 0.9 * alpha) },
    { 0.55F, faded (color, 0.8 * alpha) },
    { 1, faded (color, 0) },
  };
  if (alpha > 0)
    orb (snapshot, x, y, radius, stops);
}

/* A band of light from the origin to the right, in pixels. */
static void
band (GtkSnapshot *snapshot, double length, double width, GdkRGBA color, double alpha)
{
  float half = (float) width / 2;
  GskColorStop stops[] = {
    { 0, faded (color, 0) },        { 0.3F, faded (color, 0.8 * alpha) },
    { 0.5F, faded (white, alpha) }, { 0.7F, faded (color, 0.8 * alpha) },
    { 1, faded (color, 0) },
  };
  gtk_snapshot_append_linear_gradient (snapshot, &GRAPHENE_RECT_INIT (0, -half, length, 2 * half),
                                       &GRAPHENE_POINT_INIT (0, -half), &GRAPHENE_POINT_INIT (0, half), stops,
                                       G_N_ELEMENTS (stops));
}

/* Turns the snapshot so that the particle's way is to the right, and returns its length. */
static double
aim (const GwParticle *particle, GtkSnapshot *snapshot)
{
  gtk_snapshot_rotate (snapshot, (float) (atan2 (particle->down, particle->across) * 180 / G_PI));
  return hypot (particle->across, particle->down);
}

static void
draw_beam (const GwParticle *beam, GtkSnapshot *snapshot, float unit, double part)
{
  double length = aim (beam, snapshot) * MIN (0.1 + 4 * part, 1);
  band (snapshot, length * unit, beam->size * (1 - 0.7 * part) * unit, beam->color, 1 - part * part);
}

/* It holds on to its piece, and flickers, until that breaks. */
static void
draw_ray (const GwParticle *ray, GtkSnapshot *snapshot, float unit, double part)
{
  double length = aim (ray, snapshot) * MIN (ray->age / RAY_SECONDS, 1) * unit, alpha = MIN (8 * (1 - part), 1);
  double flicker = 1 + 0.25 * sin (70 * ray->age);
  band (snapshot, length, ray->size * flicker * unit, ray->color, alpha);
  glow (snapshot, length, 0, (float) (0.5 * flicker) * unit, ray->color, 0.6 * alpha);
  glow (snapshot, 0, 0, 0.3F * unit, white, 0.3 * alpha);
}

/* A white flash swells to a ball of flames, which come apart and burn out. */
static void
draw_fireball (const GwParticle *ball, GtkSnapshot *snapshot, float unit, double part)
{
  double radius = ball->size * (1 - pow (1 - part, 4)) * unit, alpha = 1 - part * part * part;
  GdkRGBA ember = { 0.8F * ball->color.red, 0.4F * ball->color.green, 0.7F * ball->color.blue };
  GskColorStop stops[] = {
    { 0, faded (part < 0.5 ? yellow : ball->color, alpha) },
    { 0.3F + 0.3F * (float) (1 - part), faded (ball->color, alpha) },
    { 0.88F, faded (ember, 0.85 * alpha) },
    { 1, faded (ember, 0) },
  };
  for (int i = 0; i < 2 * FLAMES; i++) {
    gboolean outer = i < FLAMES;
    double angle = 2 * G_PI * (i + 0.5 * outer) / FLAMES + ball->x + 2 * ball->y + 0.2 * sin (7 * i);
    double out = radius * ((outer ? 0.66 : 0.3 + 0.2 * part) + 0.07 * sin (5 * i));
    double size = radius * (0.4 + 0.06 * cos (3 * i)) * (1 - part * part);
    orb (snapshot, out * cos (angle), out * sin (angle), (float) size, stops);
  }
  glow (snapshot, 0, 0, (float) (0.85 * radius), yellow, 1.4 - 3 * part);
}

/* Both go on past their last cell while they fade. */
static void
draw_rocket (const GwParticle *rocket, const GwScene *scene, float unit)
{
  GtkSnapshot *snapshot = scene->snapshot;
  double length = aim (rocket, snapshot), at = length * rocket->age / rocket->travel;
  double alpha = MIN ((rocket->life - rocket->age) / (rocket->life - rocket->travel), 1);
  double head = MIN (1 - (at - length) / 1.5, 1), trail = MIN (at, length + 0.5);
  band (snapshot, trail * unit, rocket->size * (0.3 + 0.7 * alpha) * unit, rocket->color, alpha);
  if (head <= 0)
    return;
  if (rocket->kind == GW_PARTICLE_STREAK) {
    glow (snapshot, trail * unit, 0, 0.7F * unit, rocket->color, head);
    return;
  }
  for (int puff = 3; puff > 0; puff--)
    glow (snapshot, MAX (at - 0.2 - 0.35 * puff, 0) * unit, 0, (0.6F - 0.08F * (float) puff) * unit, rocket->color,
          head);
  GwSprite stock = gw_sprite_named ("power-row");
  gtk_snapshot_push_opacity (snapshot, head);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((at - 0.5) * unit, -0.5 * unit));
  if (rocket->thing == GW_NOTHING)
    gw_scene_draw_sprite (scene, &stock, 0, GW_DOWN);
  else
    gw_scene_draw_thing (scene, GW_LAYER_PIECES, gw_colorless (GW_ROW_LINE), 0, 0, 0);
  gtk_snapshot_pop (snapshot);
}

/* It rises toward the player, swings out to one side, and dives. */
static graphene_point_t
flier_place (const GwParticle *flier, double part, float unit)
{
  double along = part * part * (2 - part), aside = 1.1 * sin (part * G_PI) / hypot (flier->across, flier->down);
  aside *= flier->across > 0 ? 1 : -1;
  return GRAPHENE_POINT_INIT ((flier->across * along + flier->down * aside) * unit,
                              (flier->down * along - flier->across * aside) * unit);
}

static void
draw_flier (const GwParticle *flier, const GwScene *scene, float unit, double part)
{
  GtkSnapshot *snapshot = scene->snapshot;
  for (int back = 5; back > 0; back--) {
    graphene_point_t place = flier_place (flier, MAX (part - 0.045 * back, 0), unit);
    glow (snapshot, place.x, place.y, (0.36F - 0.05F * (float) back) * unit, flier->color, 0.7);
  }
  graphene_point_t place = flier_place (flier, part, unit);
  float size = (float) (0.9 + 0.45 * sin (part * G_PI));
  gtk_snapshot_translate (snapshot, &place);
  gtk_snapshot_rotate (snapshot, (float) (gw_thing_is_piece (flier->thing) ? 20 * sin (9 * part) : 720 * part));
  gtk_snapshot_scale (snapshot, size, size);
  gw_scene_draw_thing (scene, GW_LAYER_PIECES, flier->thing, 0, -0.5, -0.5);
}

/* Lights are drawn in toward the middle, which grows brighter. */
static void
draw_charge (const GwParticle *charge, GtkSnapshot *snapshot, float unit, double part)
{
  double out = charge->size * (1 - part * part) * unit;
  for (int i = 0; i < FLAMES; i++) {
    double angle = 2 * G_PI * i / FLAMES + 2.5 * part;
    glow (snapshot, out * cos (angle), out * sin (angle), 0.2F * unit, yellow, 3 * part);
  }
  glow (snapshot, 0, 0, (float) (0.4 + part) * unit, yellow, 0.9 * part * part);
}

/* Its head is at the top, and its face to the left. */
static void
paint_hammer (cairo_t *cr, const GwGlyph *glyph)
{
  static const struct {
    double x, y, width, height;
    guint32 color;
  } parts[] = {
    { -0.05, -0.2, 0.1, 0.66, 0xd9954aff },
    { -0.27, -0.42, 0.54, 0.26, 0xf0303cff },
    { -0.33, -0.45, 0.12, 0.32, 0xffc93cff },
    { 0.21, -0.45, 0.12, 0.32, 0xffc93cff },
  };

  cairo_set_line_width (cr, 0.025);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++) {
    gw_cairo_rounded_rect (cr, parts[i].x, parts[i].y, parts[i].width, parts[i].height, 0.04);
    gw_cairo_set_color (cr, parts[i].color);
    cairo_fill_preserve (cr);
    gw_cairo_set_color (cr, 0x231a3dff);
    cairo_stroke (cr);
  }
}

/* It swings about the end of its handle, which is to the right of the cell. */
static void
draw_hammer (const GwParticle *hammer, const GwScene *scene, float unit, double part)
{
  GtkSnapshot *snapshot = scene->snapshot;
  GwScene large = *scene;
  large.cell_size = (int) (hammer->size * unit);
  double swung = MIN (hammer->age / hammer->travel, 1), side = large.cell_size;
  gtk_snapshot_push_opacity (snapshot, MIN (MIN (8 * part, 4 * (1 - part)), 1));
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0.74 * side, -0.36 * side));
  gtk_snapshot_rotate (snapshot, (float) (-25 + 50 * swung - 115 * pow (swung, 5)));
  gw_scene_draw_glyph_at (&large, (GwGlyph){ paint_hammer }, 0, -0.45);
  gtk_snapshot_pop (snapshot);
}

static void
draw_flash (const GwParticle *flash, GtkSnapshot *snapshot, float unit, double part)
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
draw_words (const GwParticle *label, GtkSnapshot *snapshot, float unit, double part, GtkWidget *widget)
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
gw_particle_draw (const GwParticle *particle, const GwScene *scene, GtkWidget *widget)
{
  GtkSnapshot *snapshot = scene->snapshot;
  float unit = (float) scene->cell_size;
  double part = particle->age / particle->life;
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (particle->x * unit, particle->y * unit));
  switch (particle->kind) {
  case GW_PARTICLE_SPARK:
    draw_spark (particle, snapshot, unit, part);
    break;
  case GW_PARTICLE_RING:
    draw_ring (particle, snapshot, unit, part);
    break;
  case GW_PARTICLE_BEAM:
    draw_beam (particle, snapshot, unit, part);
    break;
  case GW_PARTICLE_FLASH:
    draw_flash (particle, snapshot, unit, part);
    break;
  case GW_PARTICLE_WORDS:
    draw_words (particle, snapshot, unit, part, widget);
    break;
  case GW_PARTICLE_FIREBALL:
    draw_fireball (particle, snapshot, unit, part);
    break;
  case GW_PARTICLE_STREAK:
  case GW_PARTICLE_ROCKET:
    draw_rocket (particle, scene, unit);
    break;
  case GW_PARTICLE_RAY:
    draw_ray (particle, snapshot, unit, part);
    break;
  case GW_PARTICLE_FLIER:
    draw_flier (particle, scene, unit, part);
    break;
  case GW_PARTICLE_CHARGE:
    draw_charge (particle, snapshot, unit, part);
    break;
  case GW_PARTICLE_HAMMER:
    draw_hammer (particle, scene, unit, part);
    break;
  }
  gtk_snapshot_restore (snapshot);
}
