#include "library/packed-results.h"

#include <math.h>

#include "io/file.h"

/* One walk over the fields serves both directions, so the two cannot differ, and bounds each value that is read. With
 * GVariant or JSON the fields would be listed twice, and the bounds still checked by hand. Words are separated by
 * spaces. */
typedef struct {
  GString *out; /* when packing */
  char **words; /* when unpacking: those that are left */
  gboolean damaged;
} Packer;

static const char *
next_word (Packer *packer)
{
  if (packer->words != NULL && *packer->words != NULL)
    return *packer->words++;
  packer->damaged = TRUE;
  return "";
}

static gint64
pass_integer (Packer *packer, gint64 value, gint64 least, gint64 most)
{
  if (packer->out) {
    g_string_append_printf (packer->out, "%" G_GINT64_FORMAT " ", value);
  } else if (!g_ascii_string_to_signed (next_word (packer), 10, least, most, &value, NULL)) {
    packer->damaged = TRUE;
    return least;
  }
  return value;
}

#define PASS_BOUNDED(field, least, most)                                                                               \
  ((field) = (__typeof__ (field)) pass_integer (packer, (field), (least), (most)))
#define PASS(field) PASS_BOUNDED (field, G_MININT64, G_MAXINT64)

static void
pass_real (Packer *packer, double *value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  if (packer->out)
    g_string_append_printf (packer->out, "%s ",
                            isnan (*value) ? "nan" : g_ascii_dtostr (digits, sizeof digits, *value));
  else
    *value = g_ascii_strtod (next_word (packer), NULL);
}

/* A text is marked with a quote, so that an empty one differs from NULL. */
static void
pass_text (Packer *packer, char **text)
{
  if (packer->out) {
    g_string_append_c (packer->out, *text ? '\'' : '-');
    g_string_append_uri_escaped (packer->out, *text ? *text : "", NULL, TRUE);
    g_string_append_c (packer->out, ' ');
  } else {
    const char *word = next_word (packer);
    *text = word[0] == '\'' ? g_uri_unescape_string (word + 1, NULL) : NULL;
  }
}

/* Without the zeros at the end. */
static void
pass_counts (Packer *packer, int *counts, int length)
{
  int used = length;
  while (used > 0 && counts[used - 1] == 0)
    used--;
  PASS_BOUNDED (used, 0, length);
  for (int i = 0; i < used; i++)
    PASS_BOUNDED (counts[i], 0, G_MAXINT);
}

static void
pass_spread (Packer *packer, GwSpreadOfValues *spread)
{
  pass_real (packer, &spread->mean);
  PASS (spread->low);
  PASS (spread->median);
  PASS (spread->high);
  PASS (spread->least);
  PASS (spread->most);
  PASS (spread->bin_width);
  pass_counts (packer, spread->bins, GW_BINS);
}

static void
pass_seeds (Packer *packer, uint32_t *seeds, int *count)
{
  PASS_BOUNDED (*count, 0, GW_SAMPLE_SEEDS);
  for (int i = 0; i < *count; i++)
    PASS (seeds[i]);
}

static void
pass_predictor (Packer *packer, GwPredictor *predictor)
{
  PASS_BOUNDED (predictor->bot, 0, GW_BOT_EXPERT);
  for (int rung = 0; rung < GW_N_POPULATION_RUNGS; rung++)
    pass_real (packer, &predictor->shares[rung]);
  pass_real (packer, &predictor->intercept);
  pass_real (packer, &predictor->slope);
  pass_real (packer, &predictor->reach);
  pass_real (packer, &predictor->error);
}

static void
pass_figures (Packer *packer, GwFigures *figures, int n_objectives)
{
  PASS_BOUNDED (figures->bot, 0, GW_BOT_CALIBRATED);
  pass_predictor (packer, &figures->predictor);
  PASS_BOUNDED (figures->cut_short, 0, 1);
  PASS (figures->seed);
  PASS_BOUNDED (figures->budget.unit, GW_BUDGET_MOVES, GW_BUDGET_SECONDS);
  PASS_BOUNDED (figures->budget.amount, 1, GW_MAX_BUDGET_SECONDS);
  PASS_BOUNDED (figures->games, 1, GW_MAX_GAMES);
  PASS_BOUNDED (figures->wins, 0, figures->games);
  PASS_BOUNDED (figures->endless, 0, 1);
  PASS_BOUNDED (figures->unbudgeted, 0, 1);
  PASS (figures->chances);
  PASS (figures->moves_played);
  PASS (figures->stuck);
  PASS (figures->runaway);
  PASS_BOUNDED (figures->winnable, 0, figures->games);

  double *reals[] = { &figures->pass_rate,      &figures->interval.low,      &figures->interval.high,
                      &figures->moves_left,     &figures->pieces_per_move,   &figures->beats_per_move,
                      &figures->legal_moves,    &figures->shuffles_per_game, &figures->shuffles_per_move,
                      &figures->near_miss_rate, &figures->extra_moves_rate,  &figures->predicted,
                      &figures->needed };
  for (gsize i = 0; i < G_N_ELEMENTS (reals); i++)
    pass_real (packer, reals[i]);

  PASS_BOUNDED (figures->horizon, 0, GW_OVERTIME * GW_MAX_BUDGET_SECONDS);
  if (!figures->wins_by_budget)
    figures->wins_by_budget = g_new0 (int, figures->horizon + 1);
  pass_counts (packer, figures->wins_by_budget, figures->horizon + 1);
  pass_counts (packer, figures->stars, GW_MAX_STARS + 1);
  pass_counts (packer, figures->left_at, GW_N_CELLS);
  pass_counts (packer, figures->matches_at, GW_N_CELLS);
  pass_spread (packer, &figures->budget_to_win);
  pass_spread (packer, &figures->moves);
  pass_spread (packer, &figures->score);
  pass_spread (packer, &figures->star_value);
  pass_seeds (packer, figures->won_seeds, &figures->n_won_seeds);
  pass_seeds (packer, figures->lost_seeds, &figures->n_lost_seeds);

  PASS_BOUNDED (figures->n_objectives, 0, n_objectives);
  for (int i = 0; i < figures->n_objectives; i++) {
    PASS (figures->objectives[i].held_back);
    PASS (figures->objectives[i].least_missing);
    pass_real (packer, &figures->objectives[i].mean_missing);
  }
}

static void
pass_finding (Packer *packer, GwFinding *finding)
{
  PASS_BOUNDED (finding->code, 0, GW_N_CODES - 1);
  PASS_BOUNDED (finding->severity, GW_SEVERITY_OFF, GW_SEVERITY_ERROR);
  pass_text (packer, &finding->message);
  pass_text (packer, &finding->help);
  pass_text (packer, &finding->pointer);
  packer->damaged |= !finding->message || !finding->help;
  for (int i = 0; i < 4; i++)
    PASS (finding->cells[i]);

  g_array_set_size (finding->marks, pass_integer (packer, finding->marks->len, 1, GW_N_CELLS));
  for (guint i = 0; i < finding->marks->len; i++) {
    GwMark *mark = &g_array_index (finding->marks, GwMark, i);
    PASS_BOUNDED (mark->line, 1, GW_MAX_LEVEL_BYTES);
    PASS_BOUNDED (mark->column, 1, GW_MAX_LEVEL_BYTES);
    PASS_BOUNDED (mark->length, 0, GW_MAX_LEVEL_BYTES);
  }
}

/* Each is preceded by 1, and the list ends with 0. */
static void
pack_findings (Packer *packer, const GPtrArray *findings)
{
  for (guint i = 0; i < findings->len; i++) {
    GwFinding *finding = findings->pdata[i];
    if (gw_code_group (finding->code) == GW_GROUP_SIMULATION) {
      pass_integer (packer, 1, 0, 1);
      pass_finding (packer, finding);
    }
  }
  pass_integer (packer, 0, 0, 1);
}

static void
unpack_findings (Packer *packer, GPtrArray *findings)
{
  while (!packer->damaged && pass_integer (packer, 0, 0, 1)) {
    GwFinding *finding = gw_findings_add (findings, GW_CODE_NEVER_WON, (GwMark){ 0 }, "%s", "");
    g_clear_pointer (&finding->message, g_free);
    g_clear_pointer (&finding->help, g_free);
    pass_finding (packer, finding);
  }
  if (!packer->damaged)
    gw_findings_sort (findings);
}

char *
gw_pack_results (const GwEntry *entry)
{
  Packer packer = { .out = g_string_new (NULL) };
  pass_figures (&packer, entry->figures, entry->summary->n_objectives);
  pack_findings (&packer, entry->findings);
  pack_findings (&packer, entry->ignored);
  return g_strchomp (g_string_free (packer.out, FALSE));
}

gboolean
gw_unpack_results (GwEntry *entry, const char *text)
{
  if (!entry->sound || entry->figures)
    return FALSE;
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  Packer packer = { .words = words };
  entry->figures = g_new0 (GwFigures, 1);
  pass_figures (&packer, entry->figures, entry->summary->n_objectives);
  unpack_findings (&packer, entry->findings);
  unpack_findings (&packer, entry->ignored);
  return !packer.damaged && *packer.words == NULL;
}

char *
gw_pack_figures (GwFigures *figures)
{
  Packer packer = { .out = g_string_new (NULL) };
  pass_figures (&packer, figures, GW_MAX_OBJECTIVES);
  return g_string_free (packer.out, FALSE);
}

GwFigures *
gw_unpack_figures (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  Packer packer = { .words = words };
  g_autoptr (GwFigures) figures = g_new0 (GwFigures, 1);
  pass_figures (&packer, figures, GW_MAX_OBJECTIVES);
  return packer.damaged ? NULL : g_steal_pointer (&figures);
}

char *
gw_pack_findings (const GPtrArray *findings)
{
  Packer packer = { .out = g_string_new (NULL) };
  pack_findings (&packer, findings);
  return g_string_free (packer.out, FALSE);
}

GPtrArray *
gw_unpack_findings (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  Packer packer = { .words = words };
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  unpack_findings (&packer, findings);
  return packer.damaged ? NULL : g_steal_pointer (&findings);
}

char *
gw_pack_batch (const GwBatchOptions *options)
{
  Packer packer = { .out = g_string_new (NULL) };
  GwPredictor predictor = options->predictor;
  g_string_printf (packer.out, "%d %d %d %u %d %d ", options->bot, options->games, options->has_seed, options->seed,
                   options->length, options->until_certain);
  pass_predictor (&packer, &predictor);
  return g_string_free (packer.out, FALSE);
}
