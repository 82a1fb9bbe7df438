#include "editor/board/glyphs.h"

#include "editor/board/scene.h"

#define DARK 0x14122dffU
#define SHADE 0x141233a0U

/* Lines thicken in small cells, where their share of the cell would be too faint. */
static double
at_least_pixels (cairo_t *cr, double width, double pixels)
{
  double x = pixels, y = 0;
  cairo_device_to_user_distance (cr, &x, &y);
  return MAX (width, MAX (ABS (x), ABS (y)));
}

static void
stroke_outlined (cairo_t *cr, guint32 color, double width)
{
  width = at_least_pixels (cr, width, 1.3);
  gw_cairo_set_color (cr, SHADE);
  cairo_set_line_width (cr, width + 0.05);
  cairo_stroke_preserve (cr);
  gw_cairo_set_color (cr, color);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
fill_outlined (cairo_t *cr, guint32 color)
{
  gw_cairo_set_color (cr, DARK);
  cairo_set_line_width (cr, 0.055);
  cairo_stroke_preserve (cr);
  gw_cairo_set_color (cr, color);
  cairo_fill (cr);
}

static void
add_line (cairo_t *cr, double from_x, double from_y, double to_x, double to_y)
{
  cairo_move_to (cr, from_x, from_y);
  cairo_line_to (cr, to_x, to_y);
}

static void
add_chevron (cairo_t *cr, double tip)
{
  add_line (cr, -0.1, tip - 0.09, 0, tip);
  cairo_line_to (cr, 0.1, tip - 0.09);
}

void
gw_paint_chevron (cairo_t *cr, const GwGlyph *glyph)
{
  add_chevron (cr, 0.045);
  stroke_outlined (cr, glyph->color, 0.045);
}

void
gw_paint_bar (cairo_t *cr, const GwGlyph *glyph)
{
  add_line (cr, -0.1, 0, 0.1, 0);
  stroke_outlined (cr, glyph->color, 0.045);
}

void
gw_paint_dot (cairo_t *cr, const GwGlyph *glyph)
{
  cairo_arc (cr, 0, 0, at_least_pixels (cr, 0.04, 1.4), 0, 2 * G_PI);
  fill_outlined (cr, glyph->color);
}

void
gw_paint_disc (cairo_t *cr, const GwGlyph *glyph)
{
  cairo_arc (cr, 0, 0, 0.42, 0, 2 * G_PI);
  cairo_fill (cr);
}

void
gw_paint_fence (cairo_t *cr, const GwGlyph *glyph)
{
  cairo_rectangle (cr, -0.5, -0.045, 1, 0.09);
  fill_outlined (cr, glyph->color);
  for (int end = -1; end <= 1; end += 2) {
    cairo_arc (cr, end * 0.5, 0, 0.07, 0, 2 * G_PI);
    fill_outlined (cr, glyph->color);
  }
}

void
gw_paint_square (cairo_t *cr, const GwGlyph *glyph)
{
  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  cairo_fill (cr);
}

void
gw_paint_slide (cairo_t *cr, const GwGlyph *glyph)
{
  cairo_save (cr);
  cairo_rotate (cr, -G_PI_4);
  add_line (cr, 0, -0.18, 0, 0.2);
  add_chevron (cr, 0.2);
  cairo_restore (cr);
  stroke_outlined (cr, glyph->color, 0.045);
}

void
gw_paint_swap (cairo_t *cr, const GwGlyph *glyph)
{
  for (int way = -1; way <= 1; way += 2) {
    cairo_line_to (cr, -0.04 * way, 0.07 * way);
    cairo_line_to (cr, -0.13 * way, 0.07 * way);
    cairo_line_to (cr, 0, 0.23 * way);
    cairo_line_to (cr, 0.13 * way, 0.07 * way);
    cairo_line_to (cr, 0.04 * way, 0.07 * way);
  }
  cairo_close_path (cr);
  fill_outlined (cr, glyph->color);
}

/* As a path, so that it scales exactly with the cell. */
static void
fill_number (cairo_t *cr, int number, double height)
{
  g_autofree char *text = g_strdup_printf ("%d", number);
  g_autoptr (GObject) context = G_OBJECT (pango_font_map_create_context (pango_cairo_font_map_get_default ()));
  g_autoptr (PangoLayout) layout = pango_layout_new (PANGO_CONTEXT (context));
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold 100px");
  PangoRectangle ink;
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_scale (cr, height / MAX (ink.height, 1), height / MAX (ink.height, 1));
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_layout_path (cr, layout);
  gw_cairo_set_color (cr, DARK);
  cairo_fill (cr);
}

void
gw_paint_count (cairo_t *cr, const GwGlyph *glyph)
{
  double radius = MIN (at_least_pixels (cr, 0.14, 5), 0.21);
  double half = glyph->variant > 9 ? 1.4 * radius : radius;
  gw_cairo_rounded_rect (cr, -half, -radius, 2 * half, 2 * radius, radius);
  fill_outlined (cr, glyph->color);
  fill_number (cr, glyph->variant, 1.3 * radius);
}

void
gw_paint_flag (cairo_t *cr, const GwGlyph *glyph)
{
  double half = MIN (at_least_pixels (cr, 0.115, 4.2), 0.18);
  gw_cairo_rounded_rect (cr, -half, -half, 2 * half, 2 * half, half / 3);
  fill_outlined (cr, glyph->color);
  fill_number (cr, glyph->variant, 1.45 * half);
}

void
gw_paint_gauge (cairo_t *cr, const GwGlyph *glyph)
{
  cairo_arc (cr, 0, 0, 0.35, 0, 2 * G_PI);
  gw_cairo_set_color (cr, 0x141233c0);
  cairo_set_line_width (cr, 0.09);
  cairo_stroke (cr);
  cairo_arc (cr, 0, 0, 0.35, -G_PI_2, -G_PI_2 + glyph->variant * G_PI / 5);
  stroke_outlined (cr, glyph->color, 0.07);
}

void
gw_paint_lane (cairo_t *cr, const GwGlyph *glyph)
{
  cairo_arc (cr, 0, 0, 0.09, G_PI, 0);
  cairo_line_to (cr, 0.09, 0.5);
  cairo_line_to (cr, -0.09, 0.5);
  cairo_fill (cr);
}

void
gw_paint_hatch (cairo_t *cr, const GwGlyph *glyph)
{
  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  cairo_clip (cr);
  for (int i = -3; i <= 3; i++) {
    double offset = i / 3.0;
    if (glyph->variant & GW_HATCH_RISING)
      add_line (cr, offset - 1, 1, offset + 1, -1);
    if (glyph->variant & GW_HATCH_FALLING)
      add_line (cr, offset - 1, -1, offset + 1, 1);
    if (glyph->variant & GW_HATCH_LEVEL)
      add_line (cr, -1, offset, 1, offset);
  }
  gw_cairo_set_color (cr, 0x14123350);
  cairo_set_line_width (cr, 0.08);
  cairo_stroke_preserve (cr);
  gw_cairo_set_color (cr, glyph->color);
  cairo_set_line_width (cr, at_least_pixels (cr, 0.035, 1));
  cairo_stroke (cr);
}

void
gw_paint_edge (cairo_t *cr, const GwGlyph *glyph)
{
  double width = at_least_pixels (cr, 0.045, 2);
  if (glyph->variant == 0) {
    cairo_rectangle (cr, -0.5, 0.5 - width, 1, width);
    cairo_fill (cr);
    return;
  }
  for (int i = -1; i <= 1; i++)
    add_line (cr, i / 3.0 - 0.07, 0.46, i / 3.0 + 0.07, 0.46);
  stroke_outlined (cr, glyph->color, width);
}

void
gw_paint_outline (cairo_t *cr, const GwGlyph *glyph)
{
  double half = 0.5 - glyph->variant / 100.0;
  gw_cairo_rounded_rect (cr, -half, -half, 2 * half, 2 * half, 0.12);
  cairo_set_line_width (cr, at_least_pixels (cr, 0.018, 1));
  cairo_stroke (cr);
}
