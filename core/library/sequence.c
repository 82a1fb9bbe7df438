/* How the levels of a library follow one another, and what they teach when. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "check/certainty.h"
#include "finding/phrase.h"
#include "library/cross-check.h"
#include "library/review.h"

static double
threshold (const GwShelf *shelf, GwThreshold which)
{
  return shelf->settings->thresholds[which];
}

static gboolean
is_hard (const GwEntry *entry)
{
  return entry->summary->expected >= GW_HARD;
}

GW_EXPLANATION (PEAKS_ADJACENT) = {
  .title = N_ ("A peak has a hard neighbor"),
  .meaning = N_ ("A peak level comes directly before or after a hard level or another peak."),
  .why = N_ ("Players who get no relief after a hard level tend to leave."),
  .example = N_ ("Level 20 is a peak, and level 21 is hard."),
  .mend = N_ ("Put an easier level between them, or ease one of the two."),
};

static void
check_peaks (GwEntry *earlier, GwEntry *later)
{
  if (!is_hard (earlier) || !is_hard (later)
      || (earlier->summary->expected != GW_PEAK && later->summary->expected != GW_PEAK))
    return;

  gboolean later_is_peak = later->summary->expected == GW_PEAK;
  GwEntry *peak = later_is_peak ? later : earlier, *other = later_is_peak ? earlier : later;
  gw_entry_report (peak, GW_CODE_PEAKS_ADJACENT, peak->rating_place,
                   g_strdup (_ ("put an easier level between the two, so that players can breathe")),
                   later_is_peak ? _ ("this peak comes right after “%s”, which is rated “%s”")
                                 : _ ("this peak comes right before “%s”, which is rated “%s”"),
                   other->id, gw_phrase_rating (other->summary->expected));
}

GW_EXPLANATION (DEBUT_CROWDED) = {
  .title = N_ ("Two mechanics are new at once"),
  .meaning = N_ ("This is the first level in the chapters’ order to use each of two or more mechanics."),
  .why = N_ ("A player who meets two new things together cannot tell which does what."),
  .example = N_ ("Portals and chains both first appear in level 12."),
  .mend = N_ ("Introduce one of them in an earlier level of its own."),
};

GW_EXPLANATION (DEBUT_HARD) = {
  .title = N_ ("A mechanic is introduced in a hard level"),
  .meaning = N_ ("The first level to use a mechanic is a hard one or a peak."),
  .why = N_ ("Players need room to try a new thing before they are tested on it."),
  .example = N_ ("Lava first appears in the last level of a chapter."),
  .mend = N_ ("Put an easy level with that mechanic before this one."),
};

static void
find_debuts (GwEntry *entry, GwMechanics *known)
{
  GwMechanics used = entry->summary->mechanics;
  entry->debuts = (GwMechanics){ used.obstacles & ~known->obstacles, used.others & ~known->others };
  known->obstacles |= used.obstacles;
  known->others |= used.others;
}

static void
check_debuts (GwEntry *entry)
{
  if (gw_mechanics_count (entry->debuts) == 0)
    return;

  g_autofree char *names = gw_mechanics_phrase (entry->debuts, &entry->shelf->settings->catalog);
  if (gw_mechanics_count (entry->debuts) > 1)
    gw_entry_report (entry, GW_CODE_DEBUT_CROWDED, entry->id_place,
                     g_strdup (_ ("teach one at a time: give each of the others an earlier level of its own")),
                     _ ("several mechanics are new in this one level: %s"), names);
  if (is_hard (entry))
    gw_entry_report (entry, GW_CODE_DEBUT_HARD, entry->rating_place,
                     g_strdup (_ ("introduce it in an easier level before this one")),
                     _ ("players first meet %s in a level rated “%s”"), names,
                     gw_phrase_rating (entry->summary->expected));
}

/* The root mean square of the pass rates about the line that fits them best; infinite if one is not measured. */
static double
straying (GwEntry *const *entries, int count)
{
  double middle = (count - 1) / 2.0, mean = 0, slope = 0, spread = 0, squares = 0;
  for (int i = 0; i < count; i++) {
    if (isnan (gw_entry_pass_rate (entries[i])))
      return INFINITY;
    mean += entries[i]->figures->pass_rate / count;
    slope += (i - middle) * entries[i]->figures->pass_rate;
    spread += (i - middle) * (i - middle);
  }
  for (int i = 0; i < count; i++)
    squares += pow (entries[i]->figures->pass_rate - mean - slope / spread * (i - middle), 2);
  return sqrt (squares / count);
}

static gboolean
is_part_of_the_game (const GwEntry *entry)
{
  return entry->summary != NULL && !entry->summary->draft && !gw_entry_is_variant (entry) && entry->id != NULL;
}

void
gw_list_maybe_flat (const GwShelf *shelf, GPtrArray *doubtful)
{
  g_autoptr (GPtrArray) order = g_ptr_array_new ();
  for (guint i = 0; i < shelf->entries->len && shelf->whole; i++)
    if (is_part_of_the_game (shelf->entries->pdata[i]) && ((GwEntry *) shelf->entries->pdata[i])->chapter >= 0)
      g_ptr_array_add (order, shelf->entries->pdata[i]);

  GwEntry **entries = (GwEntry **) order->pdata;
  int window = (int) threshold (shelf, GW_THRESHOLD_FLAT_LEVELS), next = 0;
  for (int first = 0; first + window <= (int) order->len; first++) {
    double strays = straying (entries + first, window), chance = 0;
    for (int i = first; i < first + window && isfinite (strays); i++)
      if (entries[i]->figures->cut_short)
        chance += pow ((entries[i]->figures->interval.high - entries[i]->figures->interval.low) / 4, 2) / window;
    if (strays
        > sqrt (pow (threshold (shelf, GW_THRESHOLD_FLAT_SPREAD), 2) + chance) + GW_CERTAIN * sqrt (chance / window))
      continue;
    for (next = MAX (next, first); next < first + window; next++)
      if (entries[next]->figures->cut_short)
        g_ptr_array_add (doubtful, entries[next]);
  }
}

GW_EXPLANATION (CURVE_FLAT) = {
  .title = N_ ("The difficulty hardly varies"),
  .meaning = N_ ("The pass rates of twenty levels in a row stray less than 5 points, as a root mean square, from a "
                 "straight line."),
  .why = N_ ("Without rises and rests, levels blur together."),
  /* xgettext:no-c-format */
  .example = N_ ("Every level of a chapter was tuned to a pass rate of 60%."),
  .mend = N_ ("Make some of the levels clearly harder, and follow each with an easy one."),
};

static void
check_curve (const GwShelf *shelf, const GPtrArray *order)
{
  GwEntry **entries = (GwEntry **) order->pdata;
  int window = (int) threshold (shelf, GW_THRESHOLD_FLAT_LEVELS), count = (int) order->len;
  double least = threshold (shelf, GW_THRESHOLD_FLAT_SPREAD);

  for (int first = 0; first + window <= count; first++) {
    if (straying (entries + first, window) >= least)
      continue;

    /* One long flat stretch is one finding. */
    int end = first + window;
    while (end < count && straying (entries + end + 1 - window, window) < least)
      end++;
    gw_entry_report (
        entries[first], GW_CODE_CURVE_FLAT, entries[first]->id_place,
        g_strdup (_ ("give the stretch a rhythm: make some levels harder, and follow each with an easy one")),
        g_dngettext (GETTEXT_PACKAGE, "the pass rate hardly rises or falls over %d level, from here to “%s”",
                     "the pass rate hardly rises or falls over %d levels, from here to “%s”", end - first),
        end - first, entries[end - 1]->id);
    first = end - 1;
  }
}

GW_EXPLANATION (LEVEL_OVERLOADED) = {
  .title = N_ ("The level has too much going on"),
  .meaning = N_ ("The level has three or more objectives, or more than four mechanics."),
  .why = N_ ("It is hard to read on a small screen, and hard to balance."),
  .example = N_ ("One level has ice, chains, jelly, venom and portals."),
  .mend = N_ ("Remove what the level is not about, or split it in two."),
};

static void
check_load (GwEntry *entry)
{
  const GwSummary *summary = entry->summary;
  int mechanics = gw_mechanics_count (summary->mechanics);
  if (summary->n_objectives > threshold (entry->shelf, GW_THRESHOLD_MOST_OBJECTIVES)) {
    gw_entry_report (entry, GW_CODE_LEVEL_OVERLOADED, entry->objectives_place,
                     g_strdup (_ ("drop one, or split the level in two")),
                     g_dngettext (GETTEXT_PACKAGE, "%d objective is a lot to keep in mind",
                                  "%d objectives are a lot to keep in mind", summary->n_objectives),
                     summary->n_objectives);
  } else if (mechanics > threshold (entry->shelf, GW_THRESHOLD_MOST_MECHANICS)) {
    g_autofree char *names = gw_mechanics_phrase (summary->mechanics, &entry->shelf->settings->catalog);
    gw_entry_report (entry, GW_CODE_LEVEL_OVERLOADED, entry->id_place,
                     g_strdup (_ ("drop one, or split the level in two")),
                     g_dngettext (GETTEXT_PACKAGE, "%d mechanic is a lot to keep in mind: %s",
                                  "%d mechanics are a lot to keep in mind: %s", mechanics),
                     mechanics, names);
  }
}

GW_EXPLANATION (LEVEL_DUPLICATE) = {
  .title = N_ ("The level repeats another"),
  .meaning = N_ ("Apart from mirroring, colors, seed and labels, it is the same as another level of the library."),
  .why = N_ ("Players notice a repeat, and it is often a copy that was never edited."),
  .example = N_ ("A level was duplicated and flipped from left to right."),
  .mend = N_ ("Change its board or objectives, or delete it."),
};

static void
check_duplicates (const GPtrArray *levels)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_int64_hash, g_int64_equal);
  for (guint i = 0; i < levels->len; i++) {
    GwEntry *entry = levels->pdata[i];
    const GwEntry *first = entry->sound ? g_hash_table_lookup (seen, &entry->summary->fingerprint) : NULL;
    /* A copy that kept its id has a finding already. */
    if (first && !g_str_equal (first->id, entry->id))
      gw_entry_report (entry, GW_CODE_LEVEL_DUPLICATE, entry->id_place,
                       g_strdup (_ ("change its board or its objectives, or remove one of the two")),
                       _ ("this is the same level as “%s”, at most mirrored or recolored"), first->id);
    else if (entry->sound && first == NULL)
      g_hash_table_insert (seen, &entry->summary->fingerprint, entry);
  }
}

GW_EXPLANATION (MECHANIC_UNDERUSED) = {
  .title = N_ ("A mechanic is seldom used"),
  .meaning = N_ ("In a library of 100 levels or more, the mechanic appears in fewer than 15."),
  .why = N_ ("It costs art, code and teaching, and players forget it between appearances."),
  .example = N_ ("Portals appear in 4 levels of 300."),
  .mend = N_ ("Build more levels around it, or retire it."),
};

static void
check_use (const GwShelf *shelf, const GPtrArray *levels, GwMechanics mechanic)
{
  GwEntry *first = NULL;
  int uses = 0;
  for (guint i = 0; i < levels->len; i++) {
    GwEntry *entry = levels->pdata[i];
    if (!(entry->summary->mechanics.obstacles & mechanic.obstacles)
        && !(entry->summary->mechanics.others & mechanic.others))
      continue;
    if (uses++ == 0)
      first = entry;
  }
  if (first == NULL || uses >= threshold (shelf, GW_THRESHOLD_MECHANIC_LEVELS))
    return;

  g_autofree char *name = gw_mechanics_phrase (mechanic, &shelf->settings->catalog);
  gw_entry_report (first, GW_CODE_MECHANIC_UNDERUSED, first->id_place,
                   g_strdup (_ ("use it in more levels, so that it is worth learning, or retire it")),
                   g_dngettext (GETTEXT_PACKAGE, "only %d level of %u uses %s", "only %d levels of %u use %s", uses),
                   uses, levels->len, name);
}

void
gw_check_sequence (GwShelf *shelf)
{
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  g_autoptr (GPtrArray) order = g_ptr_array_new ();
  for (guint i = 0; i < shelf->entries->len; i++) {
    GwEntry *entry = shelf->entries->pdata[i];
    if (!is_part_of_the_game (entry))
      continue;
    g_ptr_array_add (levels, entry);
    if (entry->chapter >= 0)
      g_ptr_array_add (order, entry);
    check_load (entry);
  }
  check_duplicates (levels);
  if (!shelf->whole)
    return;

  GwMechanics known = { 0 };
  /* Levels in no chapter come last. They have debuts too, but no order that could be at fault. */
  for (guint i = 0; i < levels->len; i++)
    find_debuts (levels->pdata[i], &known);
  for (guint i = 0; i < order->len; i++) {
    check_debuts (order->pdata[i]);
    if (i > 0)
      check_peaks (order->pdata[i - 1], order->pdata[i]);
  }
  check_curve (shelf, order);

  if (levels->len < threshold (shelf, GW_THRESHOLD_LARGE_LIBRARY))
    return;
  for (int kind = 0; kind < shelf->settings->catalog.n_kinds; kind++)
    check_use (shelf, levels, (GwMechanics){ .obstacles = G_GUINT64_CONSTANT (1) << kind });
  for (int other = 0; other < GW_N_MECHANICS; other++)
    check_use (shelf, levels, (GwMechanics){ .others = 1U << other });
}
