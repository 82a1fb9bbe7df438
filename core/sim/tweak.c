#include "sim/tweak.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "finding/phrase.h"
#include "format/level/document.h"
#include "model/look.h"

enum {
  FEWEST_COLORS = 3,
  MOST_COUNT_FACTOR = 12,
  MOST_WEIGHT_FACTOR = 4
};

const char *const gw_tweak_words[] = { "budget", "count", "add_color", "remove_color", "weight", "edits", NULL };

static int
count_colors (const GwDrops *drops)
{
  int count = 0;
  for (int color = 0; color < GW_N_COLORS; color++)
    count += drops->weight[color] > 0;
  return count;
}

static gboolean
is_collected (const GwLevel *level, int drop)
{
  for (int i = 0; i < level->n_objectives; i++)
    if (level->objectives[i].type != GW_CLEAR && level->objectives[i].target == gw_drop_target (drop))
      return TRUE;
  return FALSE;
}

static gboolean
is_dropped (const GwLevel *level, int drop)
{
  for (int i = 0; i < level->n_spawners; i++)
    if (level->spawners[i].has_drops && level->spawners[i].drops.weight[drop] > 0)
      return TRUE;
  return level->drops.weight[drop] > 0;
}

/* Of the colors that no objective asks for, the one that is drawn on the board least, and then the rarest. */
static int
find_spare_color (const GwLevel *level)
{
  int spare = GW_UNSET, fewest = G_MAXINT;
  for (int color = 0; color < GW_N_COLORS; color++) {
    if (level->drops.weight[color] <= 0 || is_collected (level, color))
      continue;
    int drawn = gw_level_count_target (level, color);
    if (spare == GW_UNSET || drawn < fewest
        || (drawn == fewest && level->drops.weight[color] <= level->drops.weight[spare])) {
      spare = color;
      fewest = drawn;
    }
  }
  return spare;
}

static void
list_counts (GArray *tweaks, const GwLevel *level, gboolean easier)
{
  GwTweak tweak = { .kind = GW_TWEAK_COUNT, .factor = easier ? 1.0 / MOST_COUNT_FACTOR : MOST_COUNT_FACTOR };
  unsigned all = 0;
  for (int i = 0; i < level->n_objectives; i++) {
    if (level->objectives[i].type == GW_CLEAR || (easier && level->objectives[i].count <= 1))
      continue;
    tweak.objectives = 1U << i;
    all |= tweak.objectives;
    g_array_append_val (tweaks, tweak);
  }
  /* Where several objectives take as long as one another, easing one alone changes nothing. */
  if (all != tweak.objectives) {
    tweak.objectives = all;
    g_array_append_val (tweaks, tweak);
  }
}

static void
list_one (GArray *tweaks, GwTweakKind kind, int drop, double factor)
{
  GwTweak tweak = { .kind = kind, .factor = factor };
  tweak.drops[drop] = true;
  g_array_append_val (tweaks, tweak);
}

GArray *
gw_tweaks_list (const GwLevel *level, const GwCatalog *catalog, gboolean easier)
{
  GArray *tweaks = g_array_new (FALSE, FALSE, sizeof (GwTweak));
  list_counts (tweaks, level, easier);

  int spare = find_spare_color (level), unused = 0;
  while (unused < GW_N_COLORS && (is_dropped (level, unused) || gw_look_hides (catalog, unused)))
    unused++;
  if (easier && spare != GW_UNSET && count_colors (&level->drops) > FEWEST_COLORS) {
    list_one (tweaks, GW_TWEAK_REMOVE_COLOR, spare, 1);
    list_one (tweaks, GW_TWEAK_WEIGHT, spare, 1.0 / MOST_WEIGHT_FACTOR);
  }
  if (!easier && unused < GW_N_COLORS && count_colors (&level->drops) > 0)
    list_one (tweaks, GW_TWEAK_ADD_COLOR, unused, 1);

  GwTweak wanted = { .kind = GW_TWEAK_WEIGHT, .factor = easier ? MOST_WEIGHT_FACTOR : 1.0 / MOST_WEIGHT_FACTOR };
  gboolean any = FALSE;
  for (int drop = 0; drop < GW_N_DROPS; drop++) {
    wanted.drops[drop] = is_collected (level, drop) && is_dropped (level, drop);
    any |= wanted.drops[drop];
  }
  if (any && (spare != GW_UNSET || count_colors (&level->drops) == 0))
    g_array_append_val (tweaks, wanted);
  return tweaks;
}

/* Two significant digits, as a designer would type. */
static double
round_off (double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  return g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.1e", value), NULL);
}

static void
turn_drops (const GwTweak *tweak, GwDrops *drops)
{
  int colors = count_colors (drops);
  double usual = 0;
  for (int color = 0; color < GW_N_COLORS; color++)
    usual += drops->weight[color] / MAX (colors, 1);

  /* A spawner of one or two colors is there to give just those. */
  for (int drop = 0; drop < GW_N_DROPS; drop++) {
    if (!tweak->drops[drop])
      continue;
    if (tweak->kind == GW_TWEAK_WEIGHT)
      drops->weight[drop] = round_off (drops->weight[drop] * tweak->factor);
    else if (colors >= FEWEST_COLORS)
      drops->weight[drop] = tweak->kind == GW_TWEAK_ADD_COLOR ? round_off (usual) : 0;
  }
}

void
gw_tweak_apply (const GwTweak *tweak, GwLevel *level)
{
  for (int i = 0; i < level->n_objectives; i++)
    if (tweak->objectives >> i & 1) {
      double count = round (level->objectives[i].count * tweak->factor);
      level->objectives[i].count = (int) CLAMP (count > 100 ? round_off (count) : count, 1, GW_MAX_COUNT);
    }

  turn_drops (tweak, &level->drops);
  for (int i = 0; i < level->n_spawners; i++)
    if (level->spawners[i].has_drops)
      turn_drops (tweak, &level->spawners[i].drops);
}

static char *
phrase_drop (const GwTweak *tweak, const char *name, double before, double after)
{
  if (tweak->kind == GW_TWEAK_ADD_COLOR)
    return g_strdup_printf (_ ("add the color %s"), name);
  if (tweak->kind == GW_TWEAK_REMOVE_COLOR)
    return g_strdup_printf (_ ("remove the color %s"), name);
  if (before > 0)
    return g_strdup_printf (_ ("give %s a weight of %g instead of %g"), name, after, before);
  return g_strdup_printf (_ ("multiply the spawners’ weights of %s by %.2g"), name, tweak->factor);
}

char *
gw_tweak_phrase (const GwTweak *tweak, const GwLevel *level, const GwCatalog *catalog)
{
  if (tweak->kind == GW_TWEAK_NONE)
    return NULL;

  g_autoptr (GwLevel) turned = gw_level_copy (level);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  gw_tweak_apply (tweak, turned);
  for (int i = 0; i < level->n_objectives; i++)
    if (tweak->objectives >> i & 1) {
      g_autofree char *wish = gw_phrase_level_objective (level, catalog, &turned->objectives[i]);
      /* Translators: as in "collect 24 red instead of 40". */
      g_ptr_array_add (parts, g_strdup_printf (_ ("%s instead of %d"), wish, level->objectives[i].count));
    }
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    if (tweak->drops[drop])
      g_ptr_array_add (parts, phrase_drop (tweak, gw_phrase_target (catalog, gw_drop_target (drop)),
                                           level->drops.weight[drop], turned->drops.weight[drop]));
  return g_strjoinv (C_ ("between the items of a list", ", "), (char **) parts->pdata);
}

double
gw_tweak_size (const GwTweak *tweak)
{
  switch (tweak->kind) {
  case GW_TWEAK_NONE:
    return 0;
  case GW_TWEAK_COUNT:
    return fabs (log (tweak->factor));
  case GW_TWEAK_WEIGHT:
    /* Players see a count, and only feel a weight: uneven drops pass for bad luck. */
    return 0.5 + fabs (log (tweak->factor));
  default:
    return 1;
  }
}
