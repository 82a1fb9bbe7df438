#include "formats/levels/comparison.h"

#include <glib/gi18n.h>

#include "formats/levels/grid.h"
#include "model/words.h"

enum {
  MOST_DIALS = 2
};

static const char *const kinds[] = { N_ ("added"), N_ ("removed"), N_ ("changed") };

const char *
gw_comparison_name (const GwComparison *comparison)
{
  const GwSide *side = comparison->after.analysis ? &comparison->after : &comparison->before;
  const GwLevel *level = side->analysis->document->level;
  return level && level->id[0] ? level->id : side->path;
}

const char *
gw_comparison_word (const GwComparison *comparison)
{
  return kinds[!comparison->before.analysis ? 0 : !comparison->after.analysis ? 1 : 2];
}

const char *
gw_comparison_label (const GwComparison *comparison)
{
  return _ (gw_comparison_word (comparison));
}

const GwFigures *
gw_side_figures (const GwSide *side)
{
  return side->analysis ? side->analysis->figures : NULL;
}

gboolean
gw_comparison_is_significant (const GwComparison *comparison)
{
  const GwFigures *old = gw_side_figures (&comparison->before), *now = gw_side_figures (&comparison->after);
  return old && now && !old->endless && !now->endless && gw_rates_differ (old->wins, old->games, now->wins, now->games);
}

char *
gw_comparison_rates (const GwComparison *comparison)
{
  const GwFigures *old = gw_side_figures (&comparison->before), *now = gw_side_figures (&comparison->after);
  if (!old && !now)
    return NULL;
  const char *bot = gw_bot_name ((now ? now : old)->bot);
  if ((now ? now : old)->endless) {
    int moves = (int) (now ? now : old)->moves.median;
    return old && now && old->endless
               ? g_strdup_printf (_ ("The moves that the %s bot usually lasts: %d → %d."), bot, (int) old->moves.median,
                                  moves)
               : g_strdup_printf (_ ("The moves that the %s bot usually lasts: %d."), bot, moves);
  }
  if (old && old->endless)
    old = NULL;
  if (!now)
    return g_strdup_printf (_ ("The %s bot’s pass rate was %.1f%%."), bot, 100 * old->pass_rate);
  if (!old)
    return g_strdup_printf (_ ("The %s bot’s pass rate is %.1f%%."), bot, 100 * now->pass_rate);

  const char *format = !gw_comparison_is_significant (comparison)
                           ? _ ("The %s bot’s pass rate: %.1f%% → %.1f%% (%+.1f points), which may be chance.")
                       : now->pass_rate < old->pass_rate
                           ? _ ("The %s bot’s pass rate: %.1f%% → %.1f%% (%+.1f points), harder by more than chance.")
                           : _ ("The %s bot’s pass rate: %.1f%% → %.1f%% (%+.1f points), easier by more than chance.");
  return g_strdup_printf (format, bot, 100 * old->pass_rate, 100 * now->pass_rate,
                          100 * (now->pass_rate - old->pass_rate));
}

char *
gw_comparison_remark (const GwComparison *comparison)
{
  unsigned dials = comparison->changes ? gw_changes_dials (comparison->changes) : 0;
  const char *labels[GW_N_DIALS + 1] = { NULL };
  int count = 0;
  for (GwDial dial = 0; dial < GW_N_DIALS; dial++)
    if (dials >> dial & 1)
      labels[count++] = gw_dial_label (dial);
  if (count <= MOST_DIALS)
    return NULL;
  g_autofree char *list = g_strjoinv (", ", (char **) labels);
  return g_strdup_printf (ngettext ("%d difficulty dial moved at once (%s), so it is hard to tell what each did.",
                                    "%d difficulty dials moved at once (%s), so it is hard to tell what each did.",
                                    count),
                          count, list);
}

GPtrArray *
gw_comparison_errors (const GwComparison *comparison)
{
  GPtrArray *errors = g_ptr_array_new ();
  const GPtrArray *findings = comparison->after.analysis ? comparison->after.analysis->findings : NULL;
  for (guint i = 0; findings && i < findings->len; i++)
    if (((const GwFinding *) findings->pdata[i])->severity == GW_SEVERITY_ERROR)
      g_ptr_array_add (errors, findings->pdata[i]);
  return errors;
}

/* NULL unless the side has a board to show. */
static const GwDocument *
drawable (const GwSide *side)
{
  const GwDocument *document = side->analysis ? side->analysis->document : NULL;
  return document && document->level && document->level->width > 0 ? document : NULL;
}

static GwGrid
grid_of (const GwDocument *document, GwLayer layer, const char *title)
{
  return (GwGrid){ title, document->level, &document->settings->catalog, layer, document->level->layers[layer] };
}

static void
write_new_board (GwTerminal *terminal, const GwDocument *document)
{
  gboolean drawn = FALSE;
  for (GwLayer layer = GW_LAYER_PIECES; layer < GW_N_LAYERS; layer++) {
    GwGrid grid = grid_of (document, layer, NULL);
    drawn |= gw_grid_is_used (&grid);
  }
  for (GwLayer layer = 0; layer < GW_N_LAYERS; layer++) {
    GwGrid grid = grid_of (document, layer, gw_layer_words[layer]);
    if (layer == GW_LAYER_TERRAIN ? !drawn : gw_grid_is_used (&grid)) {
      gw_terminal_newline (terminal);
      gw_write_grids (terminal, &grid, 1);
    }
  }
}

void
gw_write_boards (GwTerminal *terminal, const GwComparison *comparison)
{
  const GwDocument *old = drawable (&comparison->before), *now = drawable (&comparison->after);
  if (now && !old)
    write_new_board (terminal, now);
  if (!old || !now)
    return;

  gboolean resized = old->level->width != now->level->width || old->level->height != now->level->height;
  for (GwLayer layer = 0; layer < GW_N_LAYERS; layer++) {
    g_autofree char *before = g_strdup_printf (_ ("%s, before"), gw_layer_words[layer]);
    g_autofree char *after = g_strdup_printf (_ ("%s, after"), gw_layer_words[layer]);
    GwGrid grids[] = { grid_of (old, layer, before), grid_of (now, layer, after) };
    gw_layer_changes (old, now, layer, &grids[0].marked);
    grids[1].marked = grids[0].marked;
    if (gw_cells_any (grids[0].marked) || (resized && layer == GW_LAYER_TERRAIN)) {
      gw_terminal_newline (terminal);
      gw_write_grids (terminal, grids, 2);
    }
  }
}

char *
gw_diff_summary (const GwDiff *diff)
{
  g_autofree char *counts
      = diff->changed + diff->added + diff->removed == 0
            ? g_strdup (_ ("No level changed."))
            : g_strdup_printf (ngettext ("%d level changed, %d added, %d removed, %d unchanged.",
                                         "%d levels changed, %d added, %d removed, %d unchanged.", diff->changed),
                               diff->changed, diff->added, diff->removed, diff->unchanged);
  return g_strjoin (" ", counts, diff->reordered ? _ ("The levels are in another order.") : NULL, NULL);
}
