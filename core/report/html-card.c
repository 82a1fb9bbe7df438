#include <glib/gi18n.h>
#include <math.h>

#include "finding/escape.h"
#include "finding/phrase.h"
#include "library/players.h"
#include "report/html-private.h"

static void
write_picture (const GwPage *page, const GwReportedFile *file, const GwPlan *plan)
{
  GwCells marked = GW_NO_CELLS;
  for (guint i = 0; i < file->findings->len; i++) {
    const GwFinding *finding = file->findings->pdata[i];
    if (finding->severity >= GW_SEVERITY_WARNING)
      marked |= finding->cells;
  }
  g_autofree char *label = g_strdup_printf (_ ("The board, %d×%d"), plan->level->width, plan->level->height);
  gw_append_markupf (page->out, "<div class=\"picture\" role=\"img\" aria-label=\"%s\">", label);
  gw_sprite_sheet_draw_board (page->sheet, page->out, plan, file->entry->shelf->folder, &marked);
  g_string_append (page->out, "</div>");
}

static void
write_goals (const GwPage *page, const GwEntry *entry, const GwLevel *level)
{
  const GwCatalog *catalog = &entry->shelf->settings->catalog;
  g_autofree char *budget = gw_phrase_level_budget (level->budget);
  gw_append_markupf (page->out, "<p class=\"goals\"><span>%s</span>", budget);
  for (int i = 0; i < level->n_objectives; i++) {
    g_autofree char *words = gw_phrase_level_objective (level, catalog, &level->objectives[i]);
    GwSprites sprites = gw_sprites_for_objective (level, catalog, &level->objectives[i]);
    g_string_append (page->out, "<span>");
    gw_sprite_sheet_draw_icon (page->sheet, page->out, &sprites, entry->shelf->folder);
    gw_append_markup (page->out, words);
    g_string_append (page->out, "</span>");
  }

  gw_append_markupf (page->out, "<span>%s", _ ("drops"));
  for (int drop = 0; drop < GW_N_DROPS; drop++) {
    if (level->drops.weight[drop] <= 0)
      continue;
    GwSprites sprites = gw_sprites_for_target (level, catalog, gw_drop_target (drop));
    g_string_append (page->out, "<i role=\"img\" title=\"");
    gw_append_markup (page->out, gw_phrase_target (catalog, gw_drop_target (drop)));
    g_string_append_printf (page->out, ": %g\">", level->drops.weight[drop]);
    gw_sprite_sheet_draw_icon (page->sheet, page->out, &sprites, entry->shelf->folder);
    g_string_append (page->out, "</i>");
  }
  g_string_append (page->out, "</span></p>");
}

/* `format` takes the number. */
static void
write_figure (GString *out, const char *label, const char *format, double number)
{
  if (isnan (number))
    return;
  gw_append_markupf (out, "<dt>%s</dt><dd>", label);
  g_string_append_printf (out, format, number);
  g_string_append (out, "</dd>");
}

static void
write_players (GString *out, const GwEntry *entry, const GwDocument *document)
{
  const GwPlayerFigures *players = gw_entry_players (entry);
  GwBand interval = gw_prediction_interval (&entry->figures->predictor, gw_entry_predict (entry));
  if (!isnan (gw_entry_predict (entry)))
    gw_append_markupf (out, "<dt>%s</dt><dd>%.1f%% (%.0f–%.0f%%)</dd>", _ ("Players’ pass rate, predicted"),
                       100 * gw_entry_predict (entry), 100 * interval.low, 100 * interval.high);
  if (players == NULL)
    return;
  write_figure (out, _ ("Players’ pass rate"), "%.1f%%", 100 * gw_players_pass_rate (players));
  write_figure (out,
                gw_players_are_outdated (players, document) ? _ ("Their attempts, on an earlier version")
                                                            : _ ("Their attempts"),
                "%.0f", (double) players->attempts);
  write_figure (out, _ ("Their first attempts won"), "%.1f%%", 100 * gw_players_first_pass_rate (players));
  write_figure (out, _ ("Their moves left in a win"), "%.1f", players->moves_left);
  write_figure (out, _ ("Their attempts quit"), "%.1f%%", 100 * gw_players_quit_rate (players));
  write_figure (out, _ ("Their median moves before quitting"), "%.0f", players->quit_move);
}

static void
write_figures (const GwPage *page, const GwEntry *entry, const GwDocument *document, const GwLadder *ladder)
{
  const GwFigures *figures = entry->figures;
  double distance = gw_entry_off_band (entry);
  g_autofree char *source
      = g_strdup_printf (ngettext ("won by the %s bot in %d game", "won by the %s bot in %d games", figures->games),
                         gw_bot_name (figures->bot), figures->games);
  gw_append_markupf (
      page->out,
      "<div class=\"figures\"><div><p class=\"rate\"><b class=\"%s\">%.1f%%</b> <span class=\"dim\">%s</span></p><dl>",
      distance < 0   ? "hard"
      : distance > 0 ? "easy"
                     : "",
      100 * figures->pass_rate, source);
  /* xgettext:no-c-format */
  const char *interval = _ ("95% interval");
  gw_append_markupf (page->out, "<dt>%s</dt><dd>%.0f–%.0f%%</dd>", interval, 100 * figures->interval.low,
                     100 * figures->interval.high);
  write_figure (page->out, figures->budget.unit == GW_BUDGET_MOVES ? _ ("Moves needed") : _ ("Seconds needed"),
                figures->needed > figures->horizon ? "~%.0f" : "%.1f", figures->needed);
  write_figure (page->out, _ ("Moves left in a win"), "%.1f", figures->moves_left);
  write_figure (page->out, _ ("Near misses"), "%.1f%%", 100 * figures->near_miss_rate);
  write_figure (page->out, _ ("Pass rate with five more moves"), "%.1f%%", 100 * figures->extra_moves_rate);
  write_figure (page->out, _ ("Shuffles a game"), "%.2f", figures->shuffles_per_game);
  write_figure (page->out, _ ("Median score"), "%.0f", (double) figures->score.median);

  int worst = 0;
  for (int i = 1; i < figures->n_objectives; i++)
    worst = figures->objectives[i].held_back > figures->objectives[worst].held_back ? i : worst;
  if (figures->n_objectives > 1 && figures->objectives[worst].held_back > 0) {
    g_autofree char *words = gw_phrase_level_objective (document->level, &entry->shelf->settings->catalog,
                                                        &entry->summary->objectives[worst]);
    gw_append_markupf (page->out, "<dt>%s</dt><dd>%s</dd>", _ ("Most often lost on"), words);
  }
  write_players (page->out, entry, document);
  g_string_append (page->out, "</dl></div>");
  g_string_append (page->out, "<div>");
  gw_page_budget_chart (page, entry);
  gw_page_ladder (page, ladder);
  g_string_append (page->out, "</div>");
  g_string_append (page->out, "</div>");
}

static void
write_endless_figures (GString *out, const GwFigures *figures)
{
  g_string_append (out, "<div class=\"figures\"><div><dl>");
  gw_append_markupf (out, "<dt>%s</dt><dd>%s</dd>", _ ("Bot"), gw_bot_name (figures->bot));
  write_figure (out, _ ("Median moves survived"), "%.0f", (double) figures->moves.median);
  write_figure (out, _ ("Median score"), "%.0f", (double) figures->score.median);
  g_string_append (out, "</dl></div></div>");
}

static void
write_findings (GString *out, const GPtrArray *findings)
{
  for (guint i = 0; i < findings->len; i++) {
    const GwFinding *finding = findings->pdata[i];
    g_autofree char *message = gw_plain (finding->message), *help = gw_plain (finding->help);
    g_autofree char *line = g_strdup_printf (_ ("line %d"), gw_finding_place (finding).line);
    gw_append_markupf (out, "<p class=\"finding %s\"><b>%s[%s]</b> %s <span class=\"dim\">(%s)<br>%s</span></p>",
                       gw_severity_words[finding->severity], gw_severity_label (finding->severity),
                       gw_code_words[finding->code], message, line, help);
  }
}

static void
write_heading (GString *out, const GwReportedFile *file, int number, const GwLevel *level)
{
  g_autofree char *title = gw_page_title (file), *path = gw_plain (file->path);
  g_string_append (out, "<h4>");
  if (file->entry)
    g_string_append_printf (out, "<span class=\"dim\">%d</span> ", number);
  gw_append_markup (out, title);
  if (level && level->expected != GW_NO_RATING)
    gw_append_markupf (out, " <span class=\"tag\">%s</span>", gw_phrase_rating (level->expected));
  if (level && level->draft)
    gw_append_markupf (out, " <span class=\"tag\">%s</span>", _ ("draft"));
  if (level && *level->variant.of)
    gw_append_markupf (out, " <span class=\"tag\">%s %s</span>", _ ("variant"), level->variant.name);
  gw_append_markupf (out, "</h4><p class=\"dim path\">%s</p>", g_str_equal (path, title) ? "" : path);

  if (!level || !level->notes)
    return;
  g_auto (GStrv) lines = g_strsplit (level->notes, "\n", -1);
  g_string_append (out, "<p class=\"notes\">");
  for (char **line = lines; *line; line++) {
    gw_append_markup (out, g_strchomp (*line));
    g_string_append_c (out, ' ');
  }
  g_string_append (out, "</p>");
}

void
gw_page_card (const GwPage *page, guint index)
{
  const GwReportedFile *file = gw_report_file (page->report, index);
  g_autoptr (GwAnalysis) analysis = file->entry && file->text ? gw_entry_analyze (file->entry, page->options) : NULL;
  const GwLevel *level = analysis ? analysis->document->level : NULL;

  g_string_append_printf (page->out, "<article class=\"panel\" id=\"level-%u\">", index);
  if (analysis && analysis->plan)
    write_picture (page, file, analysis->plan);
  g_string_append (page->out, "<div class=\"about\">");
  write_heading (page->out, file, gw_page_number (page, index), level);
  if (level)
    write_goals (page, file->entry, level);
  if (level && file->entry->figures && file->entry->figures->endless)
    write_endless_figures (page->out, file->entry->figures);
  else if (level && file->entry->figures)
    write_figures (page, file->entry, analysis->document, &page->ladders[index]);
  write_findings (page->out, file->findings);
  g_string_append (page->out, "</div></article>\n");
}
