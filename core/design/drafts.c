#include "design/drafts.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <pthread.h>

#include "design/audition.h"
#include "finding/phrase.h"
#include "rulesets/registry.h"
#include "sim/aim.h"

enum {
  PATIENCE = 15000000, /* in the work of auditions */
  PATIENCE_WITHOUT_HOPE = PATIENCE / 6
};

/* A board as it looks from afar. */
typedef struct {
  int width, height;
  guint8 cells[GW_N_CELLS]; /* the terrain, and a bit for each layer that has more than a plain piece */
} Outline;

typedef struct {
  const GwDraftBrief *brief;
  GwSettings *settings;
  const GwBatchOptions *options;
  int count;
  GwDraftFound found;
  gpointer data;
  GwProgress enough;

  /* Not a GMutex, for the reason in sim/parallel.c. It guards all below. */
  pthread_mutex_t lock;
  GHashTable *waiting; /* auditions by their index, until all before them have been heard */
  int next;
  GArray *outlines;
  GwDrafts *result;

  /* Since the last find. */
  gint64 work;
  int verdicts[GW_N_SKETCH_VERDICTS];
  char *details[GW_N_SKETCH_VERDICTS];
} Search;

static void
add_outline (GArray *outlines, const GwLevel *level, gboolean fills)
{
  Outline outline = { level->width, level->height };
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    outline.cells[cell] = level->layers[GW_LAYER_TERRAIN][cell] != GW_FLOOR;
    gw_thing_layers_foreach (layer) {
      GwThing thing = level->layers[layer][cell];
      outline.cells[cell] |= (thing != GW_NOTHING && !gw_thing_is_piece (thing)) << layer;
    }
  }
  /* What is painted already is the same in all, and the first outline. */
  for (int cell = 0; cell < GW_N_CELLS && fills && outlines->len > 0; cell++)
    outline.cells[cell] &= ~g_array_index (outlines, Outline, 0).cells[cell];
  g_array_append_val (outlines, outline);
}

static gboolean
look_alike (const Outline *one, const Outline *other, gboolean mirrored, int fewest)
{
  int marked = 0, different = 0;
  for (int row = 0; row < one->height; row++)
    for (int column = 0; column < one->width; column++) {
      guint8 a = one->cells[gw_cell (column, row)],
             b = other->cells[gw_cell (mirrored ? one->width - 1 - column : column, row)];
      marked += a || b;
      different += a != b;
    }
  return different < fewest || 5 * different < 2 * marked;
}

/* Keeps its outline if so. */
static gboolean
is_new (Search *search, const GwLevel *level)
{
  GArray *outlines = search->outlines;
  add_outline (outlines, level, search->brief->fills);
  Outline *all = (Outline *) outlines->data, *own = all + outlines->len - 1;
  int fewest = search->brief->fills ? 2 : own->width * own->height / 8;
  gboolean alike = FALSE;
  for (const Outline *other = all + search->brief->fills; other < own && !alike; other++)
    alike = other->width == own->width && other->height == own->height
            && (look_alike (own, other, FALSE, fewest) || look_alike (own, other, TRUE, fewest));
  g_array_set_size (outlines, outlines->len - alike);
  return !alike;
}

static void
forget_misses (Search *search)
{
  search->work = 0;
  g_clear_pointer (&search->result->nearest.level, gw_level_free);
  for (int verdict = 0; verdict < GW_N_SKETCH_VERDICTS; verdict++) {
    search->verdicts[verdict] = 0;
    g_clear_pointer (&search->details[verdict], g_free);
  }
}

static void
hear (Search *search, GwAudition *audition)
{
  GwDraft *draft = &audition->draft, *nearest = &search->result->nearest;
  if (audition->verdict == GW_SKETCH_GOOD && is_new (search, draft->level)) {
    g_array_append_val (search->result->drafts, *draft);
    if (search->found)
      search->found (draft, search->data);
    draft->level = NULL;
    gw_progress_count (search->options->progress);
    forget_misses (search);
    return;
  }

  GwSketchVerdict verdict = MIN (audition->verdict, GW_SKETCH_ALIKE);
  double target = gw_draft_brief_target (search->brief, search->settings);
  search->work += audition->work;
  if (search->verdicts[verdict]++ == 0)
    search->details[verdict] = g_steal_pointer (&audition->detail);
  if (draft->level && (!nearest->level || fabs (draft->pass_rate - target) < fabs (nearest->pass_rate - target))) {
    GwDraft farther = *nearest;
    *nearest = *draft;
    *draft = farther;
  }
}

static gboolean
gives_up (const Search *search)
{
  const double hopeful = 0.2;
  const GwDraft *nearest = &search->result->nearest;
  gboolean has_hope
      = nearest->level && fabs (nearest->pass_rate - gw_draft_brief_target (search->brief, search->settings)) < hopeful;
  return search->work > (has_hope ? PATIENCE : PATIENCE_WITHOUT_HOPE);
}

static void
free_audition (gpointer audition)
{
  gw_audition_clear (audition);
  g_free (audition);
}

static void
try_one (int index, gpointer data)
{
  Search *search = data;
  GwAudition audition = gw_audition (search->brief, search->settings, search->options, index);
  pthread_mutex_lock (&search->lock);
  g_hash_table_insert (search->waiting, GINT_TO_POINTER (index), g_memdup2 (&audition, sizeof audition));
  gboolean over = gw_progress_is_canceled (&search->enough) || gw_progress_is_canceled (search->options->progress);
  for (GwAudition *next; !over && (next = g_hash_table_lookup (search->waiting, GINT_TO_POINTER (search->next)));) {
    hear (search, next);
    g_hash_table_remove (search->waiting, GINT_TO_POINTER (search->next++));
    over = (int) search->result->drafts->len == search->count || gives_up (search);
  }
  g_atomic_int_set (&search->enough.canceled, over);
  pthread_mutex_unlock (&search->lock);
}

static void
measure_nearest (const Search *search, double target)
{
  GwDrafts *result = search->result;
  g_autoptr (GwPlan) plan = gw_plan_new (result->nearest.level, &search->settings->catalog);
  g_autoptr (GwFigures) figures = gw_batch_run (plan, search->options);
  if (figures == NULL)
    return;
  const double near = 0.1;
  int budget = gw_figures_budget_for (figures, (GwBand){ target, target }, (GwRange){ 1, figures->horizon });
  result->nearest.pass_rate = figures->pass_rate;
  if (budget != figures->budget.amount && fabs (gw_figures_pass_rate_at (figures, budget) - target) < near)
    result->nearest_budget = budget;
}

/* By the furthest that any sketch came. */
static char *
phrase_trouble (const Search *search, double target)
{
  GwSketchVerdict verdict = GW_SKETCH_ALIKE;
  while (verdict > GW_SKETCH_CRAMPED && search->verdicts[verdict] == 0)
    verdict--;
  const char *detail = search->details[verdict] ? search->details[verdict] : "";
  switch (verdict) {
  case GW_SKETCH_CRAMPED:
    return g_strdup (_ ("One level has no room for all of these mechanics. Try fewer of them, or a larger board."));
  case GW_SKETCH_FAULTY:
    return g_strdup_printf (_ ("Every board that was tried fails a check, such as this one: %s."), detail);
  case GW_SKETCH_CHOKED:
    return g_strdup (
        _ ("Every board that was tried has too few moves to choose from. Try a larger one, or fewer mechanics."));
  case GW_SKETCH_SPOILED:
    return g_strdup_printf (_ ("The boards that meet the target fail a check, such as this one: %s."), detail);
  case GW_SKETCH_OFF_TARGET:
    if (fabs (search->result->nearest.pass_rate - target) <= GW_AIM_TOLERANCE)
      return g_strdup (
          _ ("Too few boards come near the target to find a good one among them. Try another seed, size or budget."));
    return g_strdup (search->result->nearest.pass_rate < target
                         ? _ ("The boards come out too hard. Try more moves, a lower target or fewer mechanics.")
                         : _ ("The boards come out too easy. Try fewer moves, a higher target or another mechanic."));
  case GW_SKETCH_IDLE:
    return g_strdup_printf (
        _ ("On the boards that meet the target, this makes no difference: %s. Try it with other mechanics."), detail);
  case GW_SKETCH_BLIND:
    return g_strdup (_ ("The boards that meet the target are hard only for this bot. Try fewer moves."));
  default:
    return g_strdup (_ ("The other boards that meet the target look like levels that are there. Try another size, or "
                        "one more mechanic."));
  }
}

static void
clear_draft (gpointer draft)
{
  gw_level_free (((GwDraft *) draft)->level);
}

GwDrafts *
gw_draft_levels (const GwDraftBrief *brief, GwSettings *settings, const GPtrArray *others, int count,
                 const GwBatchOptions *options, GwDraftFound found, gpointer data)
{
  g_autoptr (GwDrafts) result = g_new0 (GwDrafts, 1);
  g_autoptr (GHashTable) waiting = g_hash_table_new_full (NULL, NULL, NULL, free_audition);
  g_autoptr (GArray) outlines = g_array_new (FALSE, FALSE, sizeof (Outline));
  result->drafts = g_array_new (FALSE, FALSE, sizeof (GwDraft));
  g_array_set_clear_func (result->drafts, clear_draft);
  /* Twice, so that a draft which adds nothing is not new. */
  for (int i = 0; i < 2 && brief->fills; i++)
    add_outline (outlines, brief->base, TRUE);
  for (guint i = 0; others && i < others->len && !gw_progress_is_canceled (options->progress); i++) {
    g_autoptr (GwDocument) document = gw_document_parse (others->pdata[i], settings);
    if (document->level)
      add_outline (outlines, document->level, brief->fills);
  }

  Search search = { brief,
                    settings,
                    options,
                    count,
                    found,
                    data,
                    .lock = PTHREAD_MUTEX_INITIALIZER,
                    .waiting = waiting,
                    .outlines = outlines,
                    .result = result };
  double target = gw_draft_brief_target (brief, settings);
  gw_progress_begin (options->progress, count);
  gw_parallel_for (G_MAXINT / 2, options->jobs, try_one, &search, &search.enough);
  if (result->nearest.level)
    measure_nearest (&search, target);
  if ((int) result->drafts->len < count)
    result->trouble = phrase_trouble (&search, target);
  for (int verdict = 0; verdict < GW_N_SKETCH_VERDICTS; verdict++)
    g_free (search.details[verdict]);
  return gw_progress_is_canceled (options->progress) ? NULL : g_steal_pointer (&result);
}

void
gw_drafts_free (GwDrafts *drafts)
{
  g_array_unref (drafts->drafts);
  g_clear_pointer (&drafts->nearest.level, gw_level_free);
  g_free (drafts->trouble);
  g_free (drafts);
}

char *
gw_drafts_phrase_shortfall (const GwDrafts *drafts)
{
  if (drafts->nearest.level == NULL)
    return g_strdup (drafts->trouble);
  g_autofree char *rate = gw_phrase_percent (drafts->nearest.pass_rate);
  g_autofree char *budget = gw_phrase_budget ((GwBudget){ drafts->nearest.level->budget.unit, drafts->nearest_budget });
  /* Translators: the first %s is one or two sentences. */
  return drafts->nearest_budget > 0
             ? g_strdup_printf (_ ("%s The nearest has a pass rate of %s, and would meet the target with %s."),
                                drafts->trouble, rate, budget)
             : g_strdup_printf (_ ("%s The nearest has a pass rate of %s."), drafts->trouble, rate);
}

char *
gw_draft_phrase_objectives (const GwDraft *draft, const GwCatalog *catalog)
{
  g_autoptr (GPtrArray) phrases = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  for (int i = 0; i < draft->level->n_objectives; i++)
    g_ptr_array_add (phrases, gw_phrase_level_objective (draft->level, catalog, &draft->level->objectives[i]));
  return g_strjoinv (C_ ("between the items of a list", ", "), (char **) phrases->pdata);
}
