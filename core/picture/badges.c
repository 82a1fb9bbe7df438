#include "picture/badges.h"

#define INK "#231a3d"

/* All lengths are whole numbers, which no locale writes in its own way. */
enum {
  CELL = 64,
  DIGIT = 11,
  GEM = 17,
  PADDING = 14
};

/* Each piece's outline, so that a color can be told by its shape too. */
static const struct {
  const char *tint, *outline;
} gems[GW_N_COLORS] = {
  { "#f42c48", "M32 18 38 11 46 11 53 16 55 25 51 36 32 54 13 36 9 25 11 16 18 11 26 11Z" },
  { "#ff921c", "M56 32 44 52 20 52 8 32 20 11 44 11Z" },
  { "#ffe02e", "M32 7 53 32 32 56 11 32Z" },
  { "#2bcb52", "M20 10 44 10 50 16 50 47 44 53 20 53 14 47 14 16Z" },
  { "#2b7af8", "M19 12 45 12 56 25 32 54 8 25Z" },
  { "#a548f2", "M30 9 34 9 55 46 52 51 12 51 9 46Z" },
  { "#35e0ea", "M32 7 49 32 49 42 43 51 32 55 21 51 15 42 15 32Z" },
  { "#e6eaf6", "M10 32a22 22 0 0 0 44 0 22 22 0 0 0-44 0Z" },
};

/* Strokes and not text, which looks the same whatever fonts there are. */
static const char *const digits[] = {
  "M0-7C5.5-7 5.5 7 0 7S-5.5-7 0-7Z",
  "M-3-4 1-7V7",
  "M-4-4C-3-9 5-8 4-2.5 3.5 0-1 3-4 7H4.5",
  "M-4-5.5C0-9 5-6 3.5-2.5Q2.5-.5-.5-.5C6-.5 5.5 7 0 7Q-3 7-4 5.5",
  "M2.5 7V-7L-5 3H5",
  "M3.5-7H-3L-3.5-.5C6-4 6.5 7-.5 7Q-3 7-4 5.5",
  "M2.5-7Q-4.2-6-4.2 2.6a4.2 4.4 0 0 0 8.4 0 4.2 4.4 0 0 0-8.4 0",
  "M-4.5-7H4.5L-1.5 7",
  "M0-.7a3.6 3.15 0 0 1 0-6.3 3.6 3.15 0 0 1 0 6.3 4.3 3.85 0 0 0 0 7.7 4.3 3.85 0 0 0 0-7.7",
  "M-2.5 7Q4.2 6 4.2-2.6a4.2 4.4 0 0 0-8.4 0 4.2 4.4 0 0 0 8.4 0",
};

const char *
gw_color_tint (GwColor color)
{
  return gems[color].tint;
}

static int
number_width (int number)
{
  return (DIGIT + 1) * (1 + (number > 9) + (number > 99)) - 1;
}

static void
add_number (GString *svg, int number, int left, const char *color)
{
  g_autofree char *text = g_strdup_printf ("%d", number);
  for (int i = 0; text[i] != '\0'; i++)
    g_string_append_printf (svg,
                            "<path d=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"3\" "
                            "transform=\"translate(%d.5) translate(%d)\"/>",
                            digits[text[i] - '0'], color, DIGIT / 2, left + i * (DIGIT + 1));
}

/* Opens a group whose origin is the middle of the plate's left side. */
static void
begin_plate (GString *svg, int x, int y, int width, int percent, const char *attributes)
{
  g_string_append_printf (svg,
                          "<g transform=\"translate(%d %d) scale(%de-2) translate(%de-1)\">"
                          "<rect y=\"-12.5\" width=\"%d\" height=\"25\" stroke-width=\"1.8\" %s/>",
                          x, y, percent, -5 * width, width, attributes);
}

/* Returns the room that it takes across. */
static int
add_hits (GString *svg, const GwBadges *badges)
{
  GwLayer layer = gw_layer_home (badges->layer);
  int width = number_width (badges->hits - 1) + PADDING;
  int percent = layer == GW_LAYER_PIECES ? 100 : layer == GW_LAYER_MARKS || layer == GW_LAYER_OVER ? 82 : 70;
  int across = width * percent / 200 + 2, down = 25 * percent / 200 + 2;
  int x = layer == GW_LAYER_UNDER || layer == GW_LAYER_BURIED ? across : CELL - across;
  int y = layer == GW_LAYER_OVER ? down : CELL - down;
  if (layer == GW_LAYER_EDGES)
    x = y = CELL / 2;
  begin_plate (svg, gw_cell_column (badges->hits_cell) * CELL + x, gw_cell_row (badges->hits_cell) * CELL + y, width,
               percent, "rx=\"12.5\" fill=\"" INK "\" stroke=\"#fff\"");
  add_number (svg, badges->hits - 1, PADDING / 2, "#fff");
  g_string_append (svg, "</g>");
  return 2 * across;
}

/* Its colors and its count, which most often mean "so many of these". */
static void
add_label (GString *svg, const GwBadges *badges, int x, int y, int room, int largest)
{
  int left = 5, width = 2 * left + GEM * __builtin_popcount (badges->colors);
  width += badges->count ? number_width (badges->count - 1) + 4 : 0;
  begin_plate (svg, x, y, width, MIN (largest, 100 * room / width), "rx=\"7\" fill=\"#fffaf0\" stroke=\"" INK "\"");
  for (GwColor color = 0; color < GW_N_COLORS; color++) {
    if (!(badges->colors >> color & 1))
      continue;
    g_string_append_printf (svg,
                            "<path d=\"%s\" fill=\"%s\" stroke=\"" INK "\" stroke-width=\"3\" "
                            "transform=\"translate(%d) translate(8.5) scale(.35) translate(-32 -32)\"/>",
                            gems[color].outline, gems[color].tint, left);
    left += GEM;
  }
  if (badges->count)
    add_number (svg, badges->count - 1, left + 2, INK);
  g_string_append (svg, "</g>");
}

/* The things of one group share a color. */
static void
add_group (GString *svg, const GwBadges *badges)
{
  static const char *const tints[] = { "#d7d9e8", "#8fe3ff", "#ffc48a", "#c9f27d", "#ffb3d1", "#d9b8ff", "#ffee8a" };
  int first = 5 + number_width (badges->group),
      width = first + 5 + (badges->place ? 7 + number_width (badges->place) : 0);
  g_autofree char *attributes = g_strdup_printf ("rx=\"4\" fill=\"%s\" stroke=\"" INK "\"",
                                                 tints[badges->group ? 1 + (badges->group - 1) % 6 : 0]);
  begin_plate (svg, 2 + width * 35 / 100, 11, width, 70, attributes);
  add_number (svg, badges->group, 5, INK);
  if (badges->place) {
    g_string_append_printf (svg, "<circle cx=\"%d.5\" cy=\"6.5\" r=\"2\" fill=\"" INK "\"/>", first + 3);
    add_number (svg, badges->place, first + 7, INK);
  }
  g_string_append (svg, "</g>");
}

static void
add_arrow (GString *svg, GwDirection direction, int width, int height)
{
  g_string_append_printf (svg,
                          "<path d=\"M-10-12H10L0-1.5Z\" fill=\"#fff\" stroke=\"" INK "\" stroke-width=\"2\" "
                          "transform=\"translate(%d %d) rotate(%d) translate(0 %d)\"/>",
                          width / 2, height / 2, 90 * (int) direction,
                          (direction == GW_DOWN || direction == GW_UP ? height : width) / 2);
}

/* A notch for each stage that it has come to, down its left side. */
static void
add_stage (GString *svg, int stage, int height)
{
  for (int i = 0; i < stage; i++)
    g_string_append_printf (svg, "<path d=\"M2 %dl5-4 5 4-5 4z\" fill=\"#ffd84a\" stroke=\"" INK "\"/>",
                            height / 2 + 7 * i - 7 * (stage - 1) / 2);
}

char *
gw_badges_svg (const GwBadges *badges, int columns, int rows)
{
  int width = columns * CELL, height = rows * CELL;
  GString *svg = g_string_new (NULL);
  g_string_printf (svg,
                   "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
                   "stroke-linejoin=\"round\" stroke-linecap=\"round\">",
                   width, height, width, height);
  if (badges->direction)
    add_arrow (svg, badges->direction - 1, width, height);
  add_stage (svg, badges->stage, height);
  if (badges->group || badges->place)
    add_group (svg, badges);
  int taken = badges->hits ? add_hits (svg, badges) : 0;

  /* In a single cell it keeps to the lower side, clear of the hits and of an arrow. */
  gboolean low_left = badges->layer == GW_LAYER_UNDER || badges->layer == GW_LAYER_BURIED;
  taken = badges->layer == GW_LAYER_OVER ? 0 : taken;
  if ((badges->colors || badges->count) && columns * rows > 1)
    add_label (svg, badges, width / 2, height / 2, width - 12, MIN (columns, rows) > 1 ? 135 : 110);
  else if ((badges->colors || badges->count) && badges->layer == GW_LAYER_EDGES)
    add_label (svg, badges, CELL / 2, CELL / 2 + (badges->hits ? 17 : 0), CELL - 4, 70);
  else if (badges->colors || badges->count)
    add_label (svg, badges, (CELL + (low_left ? taken : -taken)) / 2, badges->direction == GW_DOWN + 1 ? 41 : 52,
               CELL - 4 - taken, 85);
  g_string_append (svg, "</svg>");
  return g_string_free (svg, FALSE);
}
