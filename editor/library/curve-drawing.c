#include "editor/library/curve-drawing.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "editor/model/files/level-filter.h"
#include "editor/widgets/controls.h"
#include "finding/phrase.h"
#include "library/players.h"

/* The room above the plot for chapters' names, and below it for debuts and peaks, and then the numbers. */
enum {
  TOP = 24,
  MARKS = 16,
  NUMBERS = 14,
  BOTTOM = MARKS + NUMBERS
};

typedef struct {
  const GwCurvePicture *picture;
  cairo_t *cr;
  int width, height;
  int first, end;         /* the levels in sight, with one more on each side */
  double lowest, highest; /* of the scale, which goes past its ends for levels that are never or always won */
} Plot;

static gboolean
is_dark (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ());
}

static void
set_ink (cairo_t *cr, double opacity)
{
  double gray = is_dark () ? 1 : 0;
  gboolean stark = adw_style_manager_get_high_contrast (adw_style_manager_get_default ());
  cairo_set_source_rgba (cr, gray, gray, gray, MIN (opacity * (stark ? 2 : 1), 1));
}

static void
set_color (cairo_t *cr, GwCurveMark mark)
{
  static const char *const colors[][2] = {
    [GW_CURVE_MEASURED] = { "#1c71d8", "#78aeed" },
    [GW_CURVE_OFF_BAND] = { "#c64600", "#ffa348" },
    [GW_CURVE_BAND] = { "rgba(46,194,126,0.25)", "rgba(87,227,137,0.2)" },
    [GW_CURVE_DEBUT] = { "#9141ac", "#dc8add" },
    [GW_CURVE_PEAK] = { "#5e5c64", "#deddda" },
    [GW_CURVE_ERROR] = { "#c01c28", "#ff7b63" },
    [GW_CURVE_PLAYERS] = { "#241f31", "#ffffff" },
    [GW_CURVE_BEFORE] = { "#9a9996", "#77767b" },
    [GW_CURVE_AIM] = { "#1b8553", "#57e389" },
    [GW_CURVE_MATCH] = { "rgba(246,211,45,0.3)", "rgba(246,211,45,0.16)" },
    [GW_CURVE_CHOSEN] = { "rgba(53,132,228,0.14)", "rgba(120,174,237,0.16)" },
  };
  GdkRGBA color;
  gdk_rgba_parse (&color, colors[mark][is_dark () ? 1 : 0]);
  gdk_cairo_set_source_rgba (cr, &color);
}

void
gw_curve_draw_mark (cairo_t *cr, GwCurveMark mark, double x, double y)
{
  set_color (cr, mark);
  cairo_set_line_width (cr, 2);
  cairo_new_path (cr);
  if (mark == GW_CURVE_MEASURED || mark == GW_CURVE_BEFORE || mark == GW_CURVE_AIM) {
    cairo_arc (cr, x, y, 3.5, 0, 2 * G_PI);
  } else if (mark == GW_CURVE_PLAYERS) {
    cairo_arc (cr, x, y, 4, 0, 2 * G_PI);
    cairo_stroke (cr);
  } else if (mark == GW_CURVE_OFF_BAND) {
    cairo_rectangle (cr, round (x) - 4, round (y) - 4, 8, 8);
  } else if (mark == GW_CURVE_BAND) {
    cairo_rectangle (cr, x - 6, y - 6, 12, 12);
  } else if (mark == GW_CURVE_ERROR) {
    for (int side = -4; side <= 4; side += 8) {
      cairo_move_to (cr, x - side, y - 4);
      cairo_line_to (cr, x + side, y + 4);
    }
    cairo_stroke (cr);
  } else {
    cairo_move_to (cr, x, y - 5);
    cairo_line_to (cr, x + 5, mark == GW_CURVE_PEAK ? y + 4 : y);
    cairo_line_to (cr, x, mark == GW_CURVE_PEAK ? y + 4 : y + 5);
    cairo_line_to (cr, x - 5, mark == GW_CURVE_PEAK ? y + 4 : y);
  }
  cairo_fill (cr);
}

int
gw_curve_left (GtkWidget *widget)
{
  g_autofree char *widest = gw_phrase_percent (1);
  return gw_text_width (widget, widest) + 16;
}

int
gw_curve_level_at (const GwCurvePicture *picture, double x)
{
  int position = (int) ((x - picture->left + picture->offset) / picture->step);
  return x >= picture->left && position < (int) gw_workspace_get_n_places (picture->workspace) ? position : -1;
}

static const GwEntry *
entry_at (const Plot *plot, int position)
{
  return gw_level_file_get_entry (gw_workspace_get_level_in_place (plot->picture->workspace, position));
}

static double
left_of (const Plot *plot, int position)
{
  return round (plot->picture->left + position * plot->picture->step - plot->picture->offset);
}

static double
center_of (const Plot *plot, int position)
{
  return (left_of (plot, position) + left_of (plot, position + 1)) / 2;
}

static double
y_of (const Plot *plot, double rate)
{
  return TOP + (plot->highest - rate) / (plot->highest - plot->lowest) * (plot->height - TOP - BOTTOM);
}

static void
fill_column (const Plot *plot, int position, double top, double bottom)
{
  double left = left_of (plot, position);
  cairo_rectangle (plot->cr, left, round (top), left_of (plot, position + 1) - left, round (bottom) - round (top));
  cairo_fill (plot->cr);
}

/* In a box that starts at x, and is centered on y. */
static void
draw_text (const Plot *plot, const char *text, double x, double y, double width, PangoAlignment alignment)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (plot->picture->widget, text);
  int height = 0;
  pango_layout_set_width (layout, (int) width * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_alignment (layout, alignment);
  pango_layout_get_pixel_size (layout, NULL, &height);
  set_ink (plot->cr, 0.62);
  cairo_move_to (plot->cr, x, round (y - height / 2.0));
  pango_cairo_show_layout (plot->cr, layout);
}

static void
draw_scale (const Plot *plot)
{
  for (int quarter = 0; quarter <= 4; quarter++) {
    double y = round (y_of (plot, quarter / 4.0));
    g_autofree char *percent = gw_phrase_percent (quarter / 4.0);
    if (quarter % 2 == 0)
      draw_text (plot, percent, 0, y, plot->picture->left - 6, PANGO_ALIGN_RIGHT);
    set_ink (plot->cr, quarter % 2 == 0 ? 0.14 : 0.06);
    cairo_rectangle (plot->cr, plot->picture->left, y, plot->width - plot->picture->left - GW_CURVE_RIGHT, 1);
    cairo_fill (plot->cr);
  }
}

static void
draw_chapters (const Plot *plot)
{
  for (int start = plot->first, end; start < plot->end; start = end) {
    const GwEntry *entry = entry_at (plot, start);
    end = start + 1;
    while (end < plot->end && entry_at (plot, end)->chapter == entry->chapter
           && entry_at (plot, end)->shelf == entry->shelf)
      end++;
    double left = MAX (left_of (plot, start), plot->picture->left), room = left_of (plot, end) - left - 8;
    if (entry->shelf->settings->chapters->len > 0 && room > 16)
      draw_text (plot, gw_chapter_title (entry->shelf, entry->chapter), left + 5, TOP / 2.0 - 2, room,
                 PANGO_ALIGN_LEFT);
    set_ink (plot->cr, 0.2);
    cairo_rectangle (plot->cr, left_of (plot, start), 2, 1, plot->height - 4);
    cairo_fill (plot->cr);
  }
}

static void
draw_aim (const Plot *plot, int position, const GwAim *aim)
{
  double middle = y_of (plot, (aim->band.low + aim->band.high) / 2);
  set_color (plot->cr, GW_CURVE_BAND);
  if (aim->known)
    fill_column (plot, position, y_of (plot, aim->band.high), y_of (plot, aim->band.low));
  if (aim->exact)
    fill_column (plot, position, middle - 1, middle + 1);
}

static GwAim
aim_at (const Plot *plot, int position)
{
  const double *sketch = plot->picture->sketch;
  const GwEntry *entry = entry_at (plot, position);
  return sketch != NULL && !isnan (sketch[position]) ? gw_aim (entry->shelf->settings, GW_NO_RATING, sketch[position])
                                                     : gw_entry_aim (entry);
}

static void
draw_aims (const Plot *plot)
{
  for (int i = plot->first; i < plot->end; i++) {
    GwAim aim = aim_at (plot, i);
    draw_aim (plot, i, &aim);
  }
}

/* A line breaks at a level that has no rate. */
static void
extend_line (const Plot *plot, int position, double rate)
{
  if (!isnan (rate))
    cairo_line_to (plot->cr, center_of (plot, position), y_of (plot, rate));
  else
    cairo_new_sub_path (plot->cr);
}

static void
stroke_line (const Plot *plot, GwCurveMark mark)
{
  set_color (plot->cr, mark);
  cairo_set_line_width (plot->cr, 1.5);
  cairo_set_line_join (plot->cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_stroke (plot->cr);
}

static void
draw_line (const Plot *plot)
{
  cairo_new_path (plot->cr);
  for (int i = plot->first; i < plot->end; i++)
    extend_line (plot, i, gw_entry_standing (entry_at (plot, i)));
  stroke_line (plot, GW_CURVE_MEASURED);
}

static void
draw_centered (const Plot *plot, const char *text, int position, double y)
{
  draw_text (plot, text, round (center_of (plot, position)) - 40, y, 80, PANGO_ALIGN_CENTER);
}

static void
draw_sketch (const Plot *plot)
{
  const double *sketch = plot->picture->sketch;
  cairo_new_path (plot->cr);
  for (int i = plot->first; i < plot->end; i++)
    extend_line (plot, i, sketch[i]);
  stroke_line (plot, GW_CURVE_AIM);
  for (int i = plot->first; i < plot->end; i++)
    if (!isnan (sketch[i]))
      gw_curve_draw_mark (plot->cr, GW_CURVE_AIM, center_of (plot, i), y_of (plot, sketch[i]));
}

/* Under each exact aim. Where levels stand close, only under those that are pointed at or on show. */
static void
tell_aims (const Plot *plot)
{
  const GwCurvePicture *picture = plot->picture;
  for (int i = plot->first; i < plot->end; i++) {
    GwAim aim = aim_at (plot, i);
    if (aim.exact && (i == picture->hovered || i == picture->selected || picture->step > picture->left - 14))
      draw_centered (plot, aim.name, i,
                     aim.band.low > 0.1 ? y_of (plot, aim.band.low) + 8 : y_of (plot, aim.band.high) - 8);
  }
}

/* Every so many levels have room for a number as long as this one. */
static int
numbering_of (const Plot *plot, int highest)
{
  static const int factors[] = { 1, 2, 5 };
  g_autofree char *widest = g_strdup_printf ("%d", highest);
  int needed = gw_text_width (plot->picture->widget, widest) + 8;
  for (int i = 0, power = 1;; i++, power *= i % 3 == 0 ? 10 : 1)
    if (factors[i % 3] * power * plot->picture->step >= needed)
      return factors[i % 3] * power;
}

static void
draw_number (const Plot *plot, int position, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);
  draw_centered (plot, text, position, plot->height - NUMBERS / 2.0 - 1);
}

static void
shade_columns (const Plot *plot)
{
  const GwCurvePicture *picture = plot->picture;
  gboolean several = gw_editor_count_chosen (picture->editor) > 1;
  for (int i = plot->first; i < plot->end; i++) {
    GwLevelFile *file = gw_workspace_get_level_in_place (picture->workspace, i);
    set_color (plot->cr, GW_CURVE_MATCH);
    if (picture->matches != NULL && g_hash_table_contains (picture->matches, file))
      fill_column (plot, i, TOP, plot->height);
    set_color (plot->cr, GW_CURVE_CHOSEN);
    if (several && gw_editor_is_chosen (picture->editor, file))
      fill_column (plot, i, TOP, plot->height);
  }
  set_ink (plot->cr, 0.08);
  if (picture->selected >= 0)
    fill_column (plot, picture->selected, TOP, plot->height);
  set_ink (plot->cr, 0.05);
  if (picture->hovered >= 0)
    fill_column (plot, picture->hovered, TOP, plot->height);
}

/* They follow their level in the library. */
static void
draw_variants (const Plot *plot, int position)
{
  GwWorkspace *workspace = plot->picture->workspace;
  int next = gw_workspace_get_position (workspace, gw_workspace_get_level_in_place (workspace, position)) + 1;
  for (; gw_workspace_get_place (workspace, gw_workspace_get_level (workspace, next)) == position; next++) {
    double rate = gw_entry_pass_rate (gw_level_file_get_entry (gw_workspace_get_level (workspace, next)));
    if (!isnan (rate))
      gw_curve_draw_mark (plot->cr, GW_CURVE_BEFORE, center_of (plot, position), y_of (plot, rate));
  }
}

static void
draw_marks (const Plot *plot, int position)
{
  const GwEntry *entry = entry_at (plot, position);
  double x = center_of (plot, position), below = plot->height - NUMBERS - MARKS / 2.0 + 1;
  gboolean debut = gw_mechanics_count (entry->debuts) > 0,
           peak = entry->summary != NULL && entry->summary->expected == GW_PEAK;
  const GwPlayerFigures *players = gw_entry_players (entry);
  if (players != NULL && players->attempts > 0)
    gw_curve_draw_mark (plot->cr, GW_CURVE_PLAYERS, x, y_of (plot, MIN (gw_players_pass_rate (players), 1)));
  if (!isnan (gw_entry_pass_rate (entry)))
    gw_curve_draw_mark (plot->cr, gw_entry_off_band (entry) != 0 ? GW_CURVE_OFF_BAND : GW_CURVE_MEASURED, x,
                        y_of (plot, gw_entry_standing (entry)));
  if (gw_findings_count (entry->findings, GW_SEVERITY_ERROR) > 0)
    gw_curve_draw_mark (plot->cr, GW_CURVE_ERROR, x, y_of (plot, 0) - 7);
  if (debut)
    gw_curve_draw_mark (plot->cr, GW_CURVE_DEBUT, peak ? x - 5 : x, below);
  if (peak)
    gw_curve_draw_mark (plot->cr, GW_CURVE_PEAK, debut ? x + 5 : x, below);
}

static Plot
plot_of (const GwCurvePicture *picture, cairo_t *cr, int width, int height)
{
  int count = (int) gw_workspace_get_n_places (picture->workspace);
  Plot plot = { picture,
                cr,
                width,
                height,
                MAX ((int) (picture->offset / picture->step) - 1, 0),
                MIN ((int) ((picture->offset + width) / picture->step) + 1, count),
                0,
                1 };
  /* By all levels, so that scrolling does not move the scale. */
  for (int i = 0; i < count; i++) {
    double standing = gw_entry_standing (entry_at (&plot, i));
    plot.lowest = standing < 0 ? -GW_STANDING_MARGIN : plot.lowest;
    plot.highest = standing > 1 ? 1 + GW_STANDING_MARGIN : plot.highest;
  }
  return plot;
}

double
gw_curve_rate_at (const GwCurvePicture *picture, double y)
{
  Plot plot = plot_of (picture, NULL, 0, gtk_widget_get_height (picture->widget));
  return CLAMP ((y - y_of (&plot, 0)) / (y_of (&plot, 1) - y_of (&plot, 0)), 0, 1);
}

void
gw_curve_draw (const GwCurvePicture *picture, cairo_t *cr, int width, int height)
{
  Plot plot = plot_of (picture, cr, width, height);
  draw_scale (&plot);
  cairo_rectangle (cr, picture->left, 0, width - picture->left - GW_CURVE_RIGHT, height);
  cairo_clip (cr);
  shade_columns (&plot);
  draw_chapters (&plot);
  draw_aims (&plot);
  draw_line (&plot);
  for (int i = plot.first, every = numbering_of (&plot, plot.end); i < plot.end; i++) {
    draw_variants (&plot, i);
    draw_marks (&plot, i);
    if ((i + 1) % every == 0)
      draw_number (&plot, i, i + 1);
  }
  if (picture->sketch != NULL)
    draw_sketch (&plot);
  if (picture->tells_aims)
    tell_aims (&plot);
}

static void
draw_key (const Plot *plot)
{
  const char *const names[] = { _ ("After"), _ ("Before"), _ ("Aim") };
  const GwCurveMark marks[] = { GW_CURVE_MEASURED, GW_CURVE_BEFORE, GW_CURVE_BAND };
  double x = plot->width - GW_CURVE_RIGHT;
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    int width = gw_text_width (plot->picture->widget, names[i]) + 2;
    draw_text (plot, names[i], x - width, TOP / 2.0 - 2, width, PANGO_ALIGN_LEFT);
    gw_curve_draw_mark (plot->cr, marks[i], x - width - 10, TOP / 2.0 - 2);
    x -= width + 28;
  }
}

void
gw_curve_draw_changes (GtkWidget *widget, const GwCurveChange *changes, int count, cairo_t *cr, int width, int height)
{
  GwCurvePicture picture = { widget, .left = gw_curve_left (widget) };
  picture.step = MAX (width - picture.left - GW_CURVE_RIGHT, 1) / (double) MAX (count, 1);
  Plot plot = { &picture, cr, width, height, 0, count, 0, 1 };
  draw_scale (&plot);
  draw_key (&plot);
  for (int i = 0, every = numbering_of (&plot, count > 0 ? changes[count - 1].number : 0); i < count; i++) {
    draw_aim (&plot, i, &changes[i].aim);
    if ((i + 1) % every == 0)
      draw_number (&plot, i, changes[i].number);
  }
  for (int after = 0; after < 2; after++) {
    cairo_new_path (cr);
    for (int i = 0; i < count; i++)
      extend_line (&plot, i, after ? changes[i].after : changes[i].before);
    stroke_line (&plot, after ? GW_CURVE_MEASURED : GW_CURVE_BEFORE);
    for (int i = 0; i < count; i++) {
      double rate = after ? changes[i].after : changes[i].before;
      gboolean off = changes[i].aim.known && gw_band_distance (changes[i].aim.band, rate) != 0;
      if (!isnan (rate))
        gw_curve_draw_mark (cr,
                            !after ? GW_CURVE_BEFORE
                            : off  ? GW_CURVE_OFF_BAND
                                   : GW_CURVE_MEASURED,
                            center_of (&plot, i), y_of (&plot, rate));
    }
  }
}
