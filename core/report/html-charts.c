#include <glib/gi18n.h>

#include "finding/escape.h"
#include "library/players.h"
#include "report/html-private.h"

/* Where a chart's plot lies in its picture. */
typedef struct {
  double left, top, width, height;
  double below; /* room under the rate of 0 */
} Plot;

static double
y_of (Plot plot, double rate)
{
  return plot.top + (1 - rate) * plot.height;
}

static void
begin_chart (GString *out, Plot plot, const char *label, int steps)
{
  gw_append_markupf (out, "<svg class=\"chart\" role=\"group\" aria-label=\"%s\" viewBox=\"0 0 %.0f %.0f\">", label,
                     plot.left + plot.width + 12, plot.top + plot.height + plot.below + 24);
  for (int step = 0; step <= steps; step++) {
    double y = y_of (plot, (double) step / steps);
    g_string_append_printf (
        out, "<path class=\"rule\" d=\"M%.0f %.1fh%.0f\"/><text x=\"%.0f\" y=\"%.1f\" text-anchor=\"end\">%d%%</text>",
        plot.left, y, plot.width, plot.left - 6, y + 4, 100 * step / steps);
  }
}

static void
draw_band (GString *out, Plot plot, GwBand band, double x, double width)
{
  g_string_append_printf (out, "<rect class=\"band\" x=\"%.2f\" y=\"%.1f\" width=\"%.2f\" height=\"%.1f\"/>", x,
                          y_of (plot, band.high), width, (band.high - band.low) * plot.height);
}

static void
draw_tick (GString *out, Plot plot, double x, int number)
{
  g_string_append_printf (out, "<text x=\"%.1f\" y=\"%.0f\" text-anchor=\"middle\">%d</text>", x,
                          plot.top + plot.height + plot.below + 18, number);
}

/* A round distance between ticks that gives no more than `most` of them. */
static int
tick_step (int range, int most)
{
  int step = 1;
  for (int i = 0; step * most < range; i++)
    step = i % 3 == 1 ? step * 5 / 2 : step * 2;
  return step;
}

static void
draw_dot (GString *out, const GwReportedFile *file, guint index, double x, double y, double radius)
{
  g_autofree char *title = gw_page_title (file);
  double distance = file->entry ? gw_entry_off_band (file->entry) : 0;
  double pass_rate = gw_entry_pass_rate (file->entry);
  g_autofree char *rate = !isnan (pass_rate)
                              ? g_strdup_printf ("%.1f%%", 100 * pass_rate)
                              : g_strdup (file->entry && file->entry->figures ? _ ("endless") : _ ("not measured"));
  gw_append_markupf (out,
                     "<a href=\"#level-%u\"><circle class=\"%s\" cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\"><title>%s: "
                     "%s</title></circle></a>",
                     index,
                     isnan (pass_rate) ? "unmeasured"
                     : distance < 0    ? "hard"
                     : distance > 0    ? "easy"
                                       : "fits",
                     x, y, radius, title, rate);
}

/* Returns whether the level has players. */
static gboolean
draw_players (GString *out, Plot plot, const GwReportedFile *file, double x, double radius)
{
  const GwPlayerFigures *players = gw_entry_players (file->entry);
  double rate = players ? gw_players_pass_rate (players) : NAN;
  if (isnan (rate))
    return FALSE;
  g_autofree char *title = gw_page_title (file);
  gw_append_markupf (out,
                     "<rect class=\"players\" x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\"><title>%s, %s: "
                     "%.1f%%</title></rect>",
                     x - radius, y_of (plot, fmin (rate, 1)) - radius, 2 * radius, 2 * radius, title, _ ("players"),
                     100 * rate);
  return TRUE;
}

static void
write_legend (GString *out, gboolean players)
{
  static const char *const keys[][2] = {
    { "band", N_ ("band of the rating") }, { "fits", N_ ("inside it, or unrated") }, { "hard", N_ ("too hard") },
    { "easy", N_ ("too easy") },           { "unmeasured", N_ ("not measured") },
  };
  g_string_append (out, "<p class=\"legend\">");
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gw_append_markupf (out, "<span class=\"%s\">%s</span>", keys[i][0], _ (keys[i][1]));
  if (players)
    gw_append_markupf (out, "<span class=\"players\">%s</span>", _ ("players"));
  g_string_append (out, "</p>");
}

int
gw_page_number (const GwPage *page, guint index)
{
  int number = 0;
  for (guint i = 0; i <= index; i++) {
    const GwEntry *entry = gw_report_file (page->report, i)->entry;
    number += entry && !gw_entry_is_variant (entry);
  }
  return number;
}

void
gw_page_curve (const GwPage *page)
{
  const GwReport *report = page->report;
  Plot plot = { 44, 12, 960, 260 };
  for (guint i = 0; i < report->files->len; i++) {
    const GwEntry *entry = gw_report_file (report, i)->entry;
    double standing = entry ? gw_entry_standing (entry) : NAN;
    plot.top = fmax (plot.top, 12 + (standing - 1) * plot.height);
    plot.below = fmax (plot.below, -standing * plot.height);
  }
  g_autoptr (GString) line = g_string_new (NULL), dots = g_string_new (NULL);
  int count = MAX (gw_page_number (page, report->files->len - 1), 1), number = 0, step = tick_step (count, 20);
  double pitch = plot.width / count;
  const GwEntry *last = NULL;
  gboolean players = FALSE;

  gw_append_markupf (page->out, "<h2 id=\"curve\">%s</h2>\n<p class=\"dim\">%s</p>\n<div class=\"panel\">",
                     _ ("Difficulty curve"),
                     _ ("A bot’s pass rate on each level, in the library’s order. Players will differ."));
  begin_chart (page->out, plot, _ ("Difficulty curve"), 4);
  for (guint i = 0; i < report->files->len; i++) {
    const GwEntry *entry = gw_report_file (report, i)->entry;
    if (!entry || gw_entry_is_variant (entry))
      continue;
    GwBand band;
    double x = plot.left + pitch * number++, y = y_of (plot, entry->figures ? gw_figures_standing (entry->figures) : 0);
    if (gw_entry_band (entry, &band))
      draw_band (page->out, plot, band, x, pitch);
    if (last && last->chapter != entry->chapter)
      g_string_append_printf (page->out, "<path class=\"rule\" d=\"M%.1f %.0fv%.0f\"/>", x, plot.top, plot.height);
    if (number % step == 0)
      draw_tick (page->out, plot, x + pitch / 2, number);
    if (!isnan (gw_entry_pass_rate (entry)))
      g_string_append_printf (line, "%c%.1f %.1f", last && !isnan (gw_entry_pass_rate (last)) ? 'L' : 'M',
                              x + pitch / 2, y);
    players |= draw_players (dots, plot, gw_report_file (report, i), x + pitch / 2, CLAMP (pitch / 2, 2, 4));
    draw_dot (dots, gw_report_file (report, i), i, x + pitch / 2, y, CLAMP (pitch / 2, 2, 5));
    last = entry;
  }
  g_string_append_printf (page->out, "<path class=\"line\" d=\"%s\"/>%s</svg>", line->str, dots->str);
  write_legend (page->out, players);
  if (plot.top > 12 || plot.below > 0)
    gw_append_markupf (
        page->out, "<p class=\"dim\">%s</p>",
        _ ("Beyond the scale lie the levels that are never or always won, by the moves that they need."));
  g_string_append (page->out, "</div>\n");
}

void
gw_page_budget_chart (const GwPage *page, const GwEntry *entry)
{
  const Plot plot = { 40, 8, 250, 110 };
  const GwFigures *figures = entry->figures;
  const char *label
      = figures->budget.unit == GW_BUDGET_MOVES ? _ ("Pass rate by moves allowed") : _ ("Pass rate by seconds allowed");
  double pitch = plot.width / MAX (figures->horizon, 1);
  GwBand band;

  g_string_append (page->out, "<figure>");
  begin_chart (page->out, plot, label, 2);
  if (gw_entry_band (entry, &band))
    draw_band (page->out, plot, band, plot.left, plot.width);
  for (int step = tick_step (figures->horizon, 7), budget = 0; budget <= figures->horizon; budget += step)
    draw_tick (page->out, plot, plot.left + pitch * budget, budget);
  g_string_append (page->out, "<path class=\"line\" d=\"");
  for (int budget = 0; budget <= figures->horizon; budget += 1 + figures->horizon / 200)
    g_string_append_printf (page->out, "%c%.1f %.1f", budget > 0 ? 'L' : 'M', plot.left + pitch * budget,
                            y_of (plot, gw_figures_pass_rate_at (figures, budget)));
  gw_append_markupf (
      page->out,
      "\"/><circle class=\"fits\" cx=\"%.1f\" cy=\"%.1f\" r=\"4\"/></svg><figcaption>%s</figcaption></figure>",
      plot.left + pitch * figures->budget.amount, y_of (plot, figures->pass_rate), label);
}

void
gw_page_ladder (const GwPage *page, const GwLadder *ladder)
{
  gw_append_markupf (page->out, "<table class=\"ladder\"><caption>%s</caption>", _ ("Pass rate by bot"));
  for (const GwRung *rung = ladder->rungs; rung < ladder->rungs + ladder->count; rung++) {
    g_autofree char *games = g_strdup_printf (ngettext ("%d game", "%d games", rung->games), rung->games);
    gw_append_markupf (
        page->out,
        "<tr title=\"%s, %.0f–%.0f%%\"><th>%s</th><td><i style=\"width:%.0f%%\"></i></td><td>%.0f%%</td></tr>", games,
        100 * rung->interval.low, 100 * rung->interval.high, gw_bot_name (rung->bot), 100 * rung->pass_rate,
        100 * rung->pass_rate);
  }
  g_string_append (page->out, "</table>");
}
