/* The difficulty curve in a terminal. */
#include <glib/gi18n.h>

#include "formats/figures/figures.h"
#include "library/review.h"

enum {
  STEPS = 10,
  MARGIN_STEPS = 3, /* at each end, for the levels that are never or always won */
  NO_STEP = -100,
  WIDTH = 70,
  WIDEST_PITCH = 3
};

static int
step_of (double rate)
{
  return isnan (rate) ? NO_STEP : (int) lround (fmin (rate, 1) * STEPS);
}

static int
step_of_level (const GwEntry *entry)
{
  double rate = gw_entry_pass_rate (entry), beyond = gw_entry_standing (entry) - rate;
  return isnan (rate) ? NO_STEP : step_of (rate) + (int) lround (beyond / GW_STANDING_MARGIN * MARGIN_STEPS);
}

static void
put_point (GwTerminal *terminal, const GwEntry *entry, int step, int pitch)
{
  GwBand band = { 0, 1 };
  gboolean shaded = gw_entry_band (entry, &band) && gw_band_distance (band, (double) step / STEPS) == 0;
  double distance = gw_band_distance (band, entry->figures->pass_rate);
  const GwPlayerFigures *players = gw_entry_players (entry);

  for (int column = 0; column < pitch; column++) {
    if (column == (pitch - 1) / 2 && step == step_of_level (entry))
      gw_terminal_put (terminal, distance == 0 ? GW_STYLE_NOTE : GW_STYLE_WARNING, "%s",
                       distance < 0   ? "▼"
                       : distance > 0 ? "▲"
                                      : "●");
    else if (column == pitch / 2 + (pitch > 2) && players && step == step_of (gw_players_pass_rate (players)))
      gw_terminal_put (terminal, GW_STYLE_GOOD, "○");
    else
      gw_terminal_put (terminal, shaded ? GW_STYLE_DIM : GW_STYLE_PLAIN, "%s", shaded ? "░" : " ");
  }
}

static void
write_strip (GwTerminal *terminal, const GPtrArray *entries, int first, int pitch)
{
  int end = MIN (first + WIDTH / pitch, (int) entries->len), every = pitch == 1 ? 10 : 5;
  int top = STEPS, bottom = 0;
  for (int i = first; i < end; i++) {
    int step = step_of_level (entries->pdata[i]);
    top = MAX (top, step);
    bottom = step == NO_STEP ? bottom : MIN (bottom, step);
  }
  for (int step = top; step >= bottom; step--) {
    if (step < 0 || step > STEPS)
      gw_terminal_put (terminal, GW_STYLE_DIM, "       ┊");
    else if (step % 2 == 0)
      gw_terminal_put (terminal, GW_STYLE_DIM, "%5d%% ┤", 100 * step / STEPS);
    else
      gw_terminal_put (terminal, GW_STYLE_DIM, "       │");
    for (int i = first; i < end; i++)
      put_point (terminal, entries->pdata[i], step, pitch);
    gw_terminal_newline (terminal);
  }

  gw_terminal_put (terminal, GW_STYLE_DIM, "       └");
  for (int column = 0; column < (end - first) * pitch; column++)
    gw_terminal_put (terminal, GW_STYLE_DIM, "%s", column % (every * pitch) == (pitch - 1) / 2 ? "┬" : "─");
  gw_terminal_newline (terminal);
  gw_terminal_put (terminal, GW_STYLE_PLAIN, "%*s", 8 + (pitch - 1) / 2, "");
  for (int i = first; i < end; i += every)
    gw_terminal_put (terminal, GW_STYLE_DIM, "%-*d", i + every < end ? every * pitch : 0, i + 1);
  gw_terminal_newline (terminal);
}

void
gw_write_curve (GwTerminal *terminal, const GPtrArray *entries)
{
  gboolean players = FALSE, beyond = FALSE;
  for (guint i = 0; i < entries->len; i++) {
    players |= gw_entry_players (entries->pdata[i]) != NULL;
    int step = step_of_level (entries->pdata[i]);
    beyond |= step > STEPS || (step < 0 && step != NO_STEP);
  }

  /* Players need a column of their own. */
  int pitch = CLAMP (WIDTH / MAX ((int) entries->len, 1), players ? 2 : 1, WIDEST_PITCH);
  gw_write_heading (terminal, _ ("Difficulty curve: the bot’s pass rate on each level"));
  for (int first = 0; first < (int) entries->len; first += WIDTH / pitch)
    write_strip (terminal, entries, first, pitch);
  gw_terminal_put (terminal, GW_STYLE_DIM, "  ░ %s  ● %s  ▼ %s  ▲ %s", _ ("band of the rating"),
                   _ ("inside it, or unrated"), _ ("too hard"), _ ("too easy"));
  gw_terminal_line (terminal, GW_STYLE_DIM, "%s%s", players ? "  ○ " : "", players ? _ ("players") : "");
  if (beyond)
    gw_terminal_line (terminal, GW_STYLE_DIM, "  ┊ %s",
                      _ ("levels that are never or always won, by the moves that they need"));
}
