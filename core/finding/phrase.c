#include "finding/phrase.h"

#include <glib/gi18n-lib.h>

#include "base/stand-in.h"
#include "foresight/chance.h"
#include "model/level-specials.h"
#include "model/look.h"
#include "model/words.h"

enum {
  MOST_CELLS_NAMED = 6,
  LONGEST_EXCERPT = 40
};

char *
gw_phrase_cells (const GwCells *cells)
{
  int count = gw_cells_count (*cells), named = 0;
  int listed = count > MOST_CELLS_NAMED + 1 ? MOST_CELLS_NAMED : count - 1;
  char name[GW_CELL_NAME_SIZE] = "";
  g_autoptr (GString) list = g_string_new (NULL);

  gw_cells_foreach (cell, *cells) {
    gw_cell_name (cell, name);
    if (named < listed)
      g_string_append_printf (list, "%s%s", named ? C_ ("between the items of a list", ", ") : "", name);
    named++;
  }
  if (count <= 1)
    return g_strdup (name);
  if (listed == count - 1)
    /* Translators: the end of a list of cells, as in "A1, B1 and C1". */
    return g_strdup_printf (_ ("%s and %s"), list->str, name);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s and %d more", "%s and %d more", count - listed), list->str,
                          count - listed);
}

char *
gw_phrase_choices (const char *const *words)
{
  const char *quoted = C_ ("a word in quotes", "“%s”");
  g_autoptr (GString) list = g_string_new (NULL);
  const char *last = "";
  /* An empty word only keeps the place of one that a library does not have. */
  for (; *words; words++) {
    if (**words && *last) {
      g_string_append (list, list->len ? C_ ("between the items of a list", ", ") : "");
      g_string_append_printf (list, quoted, last);
    }
    last = **words ? *words : last;
  }
  if (list->len == 0)
    return g_strdup_printf (quoted, last);
  /* Translators: the end of a list of choices. */
  return g_strdup_printf (_ ("%s or “%s”"), list->str, last);
}

char *
gw_phrase_excerpt (const char *text)
{
  GString *excerpt = g_string_new (NULL);
  for (int length = 0; *text && length < LONGEST_EXCERPT; length++, text = g_utf8_next_char (text)) {
    gunichar character = g_utf8_get_char (text);
    if (gw_stand_in_at (text) >= 0)
      g_string_append (excerpt, "\\u"); /* its digits follow */
    else if (g_unichar_isprint (character) && g_unichar_type (character) != G_UNICODE_PRIVATE_USE)
      g_string_append_unichar (excerpt, character);
    else
      g_string_append_printf (excerpt, "\\u%04x", character);
  }
  if (*text)
    g_string_append (excerpt, "…");
  return g_string_free (excerpt, FALSE);
}

char *
gw_phrase_one_line (const char *text)
{
  GString *plain = g_string_new (NULL);
  while (*text) {
    int stood_for = gw_stand_in_at (text);
    gunichar character = stood_for >= 0 ? (gunichar) stood_for : g_utf8_get_char (text);
    text = stood_for >= 0 ? text + GW_STAND_IN_BYTES : g_utf8_next_char (text);
    character = g_unichar_validate (character) ? character : 0xfffd;
    g_string_append_unichar (plain, g_unichar_iscntrl (character) ? ' ' : character);
  }
  return g_string_free (plain, FALSE);
}

const char *
gw_phrase_stock_name (const GwCatalog *catalog, int subject)
{
  static const char *const of_board[GW_N_SUBJECTS - GW_N_TARGETS]
      = { N_ ("item"),   N_ ("wall"),    N_ ("floor"),     N_ ("background"),    N_ ("random piece"),
          N_ ("fences"), N_ ("portals"), N_ ("conveyors"), N_ ("turned gravity") };
  static const char *const built_in[] = {
    NC_ ("target", "red"),
    NC_ ("target", "orange"),
    NC_ ("target", "yellow"),
    NC_ ("target", "green"),
    NC_ ("target", "blue"),
    NC_ ("target", "purple"),
    NC_ ("target", "cyan"),
    NC_ ("target", "white"),
    NC_ ("target", "line"),
    NC_ ("target", "bomb"),
    NC_ ("target", "homing"),
    NC_ ("target", "rainbow"),
    NC_ ("target", "ice"),
    NC_ ("target", "crate"),
    NC_ ("target", "stone"),
    NC_ ("target", "chain"),
    NC_ ("target", "jelly"),
    NC_ ("target", "vine"),
    NC_ ("target", "venom"),
    NC_ ("target", "lava"),
    NC_ ("target", "plant"),
    NC_ ("target", "tool"),
    NC_ ("target", "jewel"),
    NC_ ("target", "lock"),
    NULL,
  };
  if (subject >= GW_N_TARGETS)
    return _ (of_board[subject - GW_N_TARGETS]);
  const char *word = gw_target_word (catalog, subject);
  int index = gw_word_find (built_in, word);
  return index >= 0 ? g_dpgettext2 (GETTEXT_PACKAGE, "target", built_in[index]) : word;
}

const char *
gw_phrase_target (const GwCatalog *catalog, int target)
{
  const char *title = gw_look (catalog, target, 0)->title;
  return *title ? title : gw_phrase_stock_name (catalog, target);
}

const char *
gw_special_own_title (const GwCatalog *catalog, const GwSpecialRow *row, int kind)
{
  const char *title = kind != GW_NO_SPECIAL ? gw_look (catalog, GW_TARGET_SPECIAL + kind, 0)->title : "";
  return *title || row == NULL ? title : row->title;
}

char *
gw_phrase_level_target (const GwLevel *level, const GwCatalog *catalog, int target)
{
  int kind = target - GW_TARGET_SPECIAL;
  const char *title = level && gw_subject_is_special (target)
                          ? gw_special_own_title (catalog, gw_level_special_row (level, catalog, kind), kind)
                          : "";
  return *title ? gw_phrase_one_line (title) : g_strdup (gw_phrase_target (catalog, target));
}

char *
gw_phrase_tier (const GwCatalog *catalog, int kind, int tier)
{
  static const char *const built_in[] = {
    NC_ ("tier", "seed"),    NC_ ("tier", "sprout"), NC_ ("tier", "flower"),
    NC_ ("tier", "bush"),    NC_ ("tier", "tree"),   NC_ ("tier", "nail"),
    NC_ ("tier", "hammer"),  NC_ ("tier", "saw"),    NC_ ("tier", "anvil"),
    NC_ ("tier", "toolbox"), NC_ ("tier", "shard"),  NC_ ("tier", "gem"),
    NC_ ("tier", "ring"),    NC_ ("tier", "crown"),  NULL,
  };
  const GwTier *named = gw_catalog_tier (catalog, kind, tier);
  const char *chain = gw_phrase_target (catalog, GW_TARGET_OBSTACLE + kind);
  if (named == NULL)
    /* Translators: the name of a chain, and a tier that it lacks. */
    return g_strdup_printf (_ ("%s of tier %d"), chain, tier);
  int index = gw_word_find (built_in, named->name);
  const char *title = gw_look (catalog, GW_TARGET_OBSTACLE + kind, tier)->title;
  /* Translators: the name of a tier, then its chain and its number: "bush (plant 4)". */
  return g_strdup_printf (_ ("%s (%s %d)"),
                          *title       ? title
                          : index >= 0 ? g_dpgettext2 (GETTEXT_PACKAGE, "tier", built_in[index])
                                       : named->name,
                          chain, tier);
}

const char *
gw_phrase_rating (GwRating rating)
{
  static const char *const ratings[] = {
    NC_ ("rating", "unrated"), NC_ ("rating", "tutorial"), NC_ ("rating", "easy"),
    NC_ ("rating", "normal"),  NC_ ("rating", "hard"),     NC_ ("rating", "peak"),
  };
  return g_dpgettext2 (GETTEXT_PACKAGE, "rating", ratings[rating - GW_NO_RATING]);
}

static char *
phrase_one_of_pair (const GwLevel *level, const GwCatalog *catalog, const char *name)
{
  int kind = gw_special_find (catalog, name);
  return kind == GW_NO_SPECIAL ? g_strdup (_ ("any special"))
                               : gw_phrase_level_target (level, catalog, GW_TARGET_SPECIAL + kind);
}

char *
gw_phrase_level_objective (const GwLevel *level, const GwCatalog *catalog, const GwObjective *objective)
{
  g_autofree char *target
      = objective->target == GW_NO_TARGET ? g_strdup ("?") : gw_phrase_level_target (level, catalog, objective->target);
  switch (objective->type) {
  case GW_COLLECT:
    /* Translators: a count, and the name of a color, special or obstacle. */
    return g_strdup_printf (_ ("collect %d %s"), objective->count, target);
  case GW_CLEAR:
    /* Translators: the name of an obstacle. */
    return g_strdup_printf (_ ("clear all %s"), target);
  case GW_COVER:
    /* Translators: the name of an obstacle. */
    return g_strdup_printf (_ ("cover the floor with %s"), target);
  case GW_COMBINE: {
    g_autofree char *first = phrase_one_of_pair (level, catalog, objective->pair[0]);
    g_autofree char *second = phrase_one_of_pair (level, catalog, objective->pair[1]);
    /* Translators: the names of two specials, and a count. */
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "combine %s with %s %d time", "combine %s with %s %d times", objective->count),
        first, second, objective->count);
  }
  case GW_ORDER: {
    g_autofree char *thing = objective->target >= GW_TARGET_OBSTACLE
                                 ? gw_phrase_tier (catalog, objective->target - GW_TARGET_OBSTACLE, objective->tier)
                                 : g_strdup (target);
    /* Translators: a count, and the name of a thing of a chain. */
    return g_strdup_printf (_ ("deliver %d %s"), objective->count, thing);
  }
  case GW_TRANSPORT:
    if (objective->target >= GW_TARGET_OBSTACLE || *gw_look (catalog, GW_LOOK_ITEM, 0)->title)
      /* Translators: a count, and a studio's name for a kind of item. */
      return g_strdup_printf (C_ ("items", "deliver %d %s"), objective->count,
                              objective->target >= GW_TARGET_OBSTACLE ? target
                                                                      : gw_phrase_target (catalog, GW_LOOK_ITEM));
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "deliver %d item", "deliver %d items", objective->count),
                            objective->count);
  case GW_SCORE:
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "score %d point", "score %d points", objective->count),
                            objective->count);
  default:
    return g_strdup (_ ("unknown objective"));
  }
}

char *
gw_phrase_moves (const GwMove *moves, int count)
{
  GString *text = g_string_new (NULL);
  char name[GW_MOVE_NAME_SIZE];
  for (int i = 0; i < count; i++)
    g_string_append_printf (text, i > 0 ? " %s" : "%s", gw_move_name (moves[i], name));
  return g_string_free (text, FALSE);
}

char *
gw_phrase_budget (GwBudget budget)
{
  if (budget.unit == GW_BUDGET_SECONDS)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d second", "%d seconds", budget.amount), budget.amount);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d move", "%d moves", budget.amount), budget.amount);
}

char *
gw_phrase_level_budget (GwBudget budget)
{
  return budget.amount > 0 ? gw_phrase_budget (budget) : g_strdup (_ ("no budget"));
}

char *
gw_phrase_percent (double rate)
{
  if (rate > 0 && rate < 0.005)
    return g_strdup (_ ("under 1%"));
  if (rate < 1 && rate >= 0.995)
    return g_strdup (_ ("over 99%"));
  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%.0f%%"), rate * 100);
}

char *
gw_phrase_chances (unsigned chances)
{
  static const char *const names[GW_N_CHANCES] = {
    NC_ ("chance", "the opening"),
    NC_ ("chance", "drops"),
    NC_ ("chance", "where items enter"),
    NC_ ("chance", "spreaders"),
    NC_ ("chance", "homing pieces"),
    NC_ ("chance", "critical merges"),
    NC_ ("chance", "the rules of obstacles"),
    NC_ ("chance", "shuffles"),
  };
  if (chances == 0)
    return g_strdup (C_ ("chance", "none"));
  if (chances == 1U << GW_CHANCE_SHUFFLES)
    return g_strdup (C_ ("chance", "none, unless the board is shuffled"));

  GString *list = g_string_new (NULL);
  for (GwChance chance = 0; chance < GW_N_CHANCES; chance++)
    if (chances >> chance & 1)
      g_string_append_printf (list, "%s%s", list->len ? C_ ("between the items of a list", ", ") : "",
                              g_dpgettext2 (GETTEXT_PACKAGE, "chance", names[chance]));
  return g_string_free (list, FALSE);
}

enum {
  LONGEST_WORD = 72
};

/* Counts two letters that have changed places as one slip. */
static int
count_slips (const char *one, const char *other)
{
  int rows = (int) strlen (one), columns = (int) strlen (other);
  guint8 slips[LONGEST_WORD + 1][LONGEST_WORD + 1] = { 0 };
  for (int i = 0; i <= rows; i++)
    for (int j = 0; j <= columns; j++) {
      int least = MAX (i, j);
      if (i > 0 && j > 0)
        least = MIN (MIN (slips[i - 1][j], slips[i][j - 1]) + 1, slips[i - 1][j - 1] + (one[i - 1] != other[j - 1]));
      if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
        least = MIN (least, slips[i - 2][j - 2] + 1);
      slips[i][j] = least;
    }
  return slips[rows][columns];
}

const char *
gw_nearest_word (const char *const *words, const char *typed)
{
  size_t length = strlen (typed);
  if (length > LONGEST_WORD)
    return NULL;

  g_autofree char *lower = g_ascii_strdown (typed, -1);
  const char *nearest = NULL;
  int fewest = length <= 4 ? 2 : length <= 9 ? 3 : 4;
  for (; *words; words++) {
    int slips = **words && strlen (*words) <= LONGEST_WORD ? count_slips (lower, *words) : fewest;
    if (slips < fewest) {
      fewest = slips;
      nearest = *words;
    }
  }
  return nearest;
}

char *
gw_phrase_short_percent (double rate)
{
  gboolean tiny = rate > 0 && rate < 0.005, nearly_all = rate < 1 && rate >= 0.995;
  g_autofree char *percent = gw_phrase_percent (tiny ? 0.01 : nearly_all ? 0.99 : rate);
  return g_strconcat (tiny ? "<" : nearly_all ? ">" : "", percent, NULL);
}
