/* In a phrase, [these words] are the picker that chose the phrase, and {name} is the picker of another slot. */
#include "editor/model/obstacles/sentence.h"

#include <glib/gi18n.h>

#include "editor/model/painting/cell-phrases.h"
#include "finding/phrase.h"

typedef struct {
  const char *slot, *word, *phrase;
} Wording;

/* clang-format off */
static const Wording wordings[] = {
  /* Translators: a rule reads as a sentence, such as "When broken, blast the 3×3 around it". In this phrase and in
   * those like it, the words in [brackets] become a button, and a {name} is replaced by another button or phrase. Keep
   * one pair of brackets and every {name}, in any order. "It" is always the obstacle. */
  { "on", "hit", N_("[When hit]") },
  { "on", "broken", N_("[When broken]") },
  { "on", "cleared", N_("[When a piece is cleared here]") },
  { "on", "collected", N_("[When the player collects] {of}") },
  { "on", "beat", N_("[After each beat]") },
  { "on", "move", N_("[After each move]") },
  { "on", "deal", N_("[When the board is dealt]") },
  { "for", "group", N_("(once for each group)") },
  { "for", "kind", N_("(once for all of them)") },

  /* Translators: a condition of a rule, which follows "if". {range} is a phrase such as "at least 2". */
  { "test", "cells", N_("[counting the cells] of {area} gives {range}") },
  { "test", "hits", N_("[its hits] are {range}") },
  { "test", "count", N_("[its count] is {range}") },
  { "test", "stage", N_("[its stage] is {range}") },
  { "test", "colors", N_("[the number of its colors] is {range}") },
  { "test", "every", N_("[the move’s number is a multiple] of {moves}") },
  { "test", "unhit", N_("[it has not been hit] for {moves}") },
  { "test", "chance", N_("[a chance] of {percent} comes up") },
  { "test", "color", N_("[the color] is {colors}") },
  { "test", "needed", N_("[an objective still needs] {what}") },

  /* Translators: an effect of a rule. {area} is a phrase such as "its row", and {cause} is "as if by a match". */
  { "effect", "hit", N_("[hit] {area} {cause}") },
  { "effect", "put", N_("[put] {what} on {area}") },
  { "effect", "break", N_("[break] {area}") },
  { "effect", "remove", N_("[remove] {area}") },
  { "effect", "recolor", N_("[recolor] {area} to {color}") },
  { "effect", "move", N_("[move] to {area}") },
  /* Translators: {change} is "by 2" or "to 2". */
  { "effect", "hits", N_("[change the hits] of {area} {change}") },
  { "effect", "count", N_("[change the count] of {area} {change}") },
  { "effect", "stage", N_("[change the stage] of {area} {change}") },
  { "effect", "turn", N_("[turn] {area} by {by}") },
  { "effect", "cross_off", N_("[cross off the color] on {area}") },
  { "effect", "collect", N_("[collect] {amount} × {what}") },
  { "effect", "budget", N_("[change the budget] by {by}") },
  { "effect", "lose", N_("[lose the game]") },
  { "cause", "match", N_("as if by a match") },
  { "cause", "beside", N_("as if by a match beside") },
  { "color", "own", N_("its own color") },
  { "color", "trigger", N_("the trigger’s color") },
  { "color", "next", N_("the next color") },
  { "color", "random", N_("a random color") },
  { "color", "all", N_("all of the level’s colors") },

  /* Translators: the area of a rule. {reach} is "2 cells", or before "around it" "the 3×3". */
  { "area", "itself", N_("[itself]") },
  { "area", "beside", N_("{reach} [to each side]") },
  { "area", "around", N_("{reach} [around it]") },
  { "area", "ahead", N_("{reach} [ahead of it]") },
  { "area", "row", N_("[its row]") },
  { "area", "column", N_("[its column]") },
  { "area", "board", N_("[the whole board]") },
  { "area", "pattern", N_("[a pattern] of {pattern}") },
  { "area", "connected", N_("[all that is connected to it]") },
  { "area", "group", N_("[its group]") },
  { "area", "first", N_("[the first of its group]") },
  { "area", "last", N_("[the last of its group]") },
  { "area", "next", N_("[the next of its group]") },
  /* Translators: it follows an area, as in "its row where there is a piece". */
  { "with", "piece", N_("where there is a piece") },
  { "with", "plain", N_("where there is a plain piece") },
  { "with", "special", N_("where there is a special") },
  { "with", "its_color", N_("where there is a piece of its color") },
  { "with", "item", N_("where there is an item") },
  { "with", "obstacle", N_("where there is an obstacle") },
  { "with", "under", N_("where something lies under") },
  { "with", "cover", N_("where there is a cover") },
  { "with", "mark", N_("where there is a mark") },
  { "with", "nothing", N_("where there is nothing") },
  { "with", "cleared", N_("where a piece is being cleared") },
  { "with", "exit", N_("where there is an exit") },
  { "by_need", NULL, N_("first where needed") },
  { "trades", NULL, N_("trading places") },

  /* Translators: an effect of a special. {what} is the name of another, and {flights} is "3 flights". */
  { "effect", "fire", N_("[fire the pieces] of {area} as {what}") },
  { "effect", "fly", N_("[start] {flights}") },
  /* Translators: it follows "a piece of its color". */
  { "random_color", NULL, N_("or else of a random one") },
  { "from_both", NULL, N_("from both specials") },
  { "hits_beside", NULL, N_("and hit what is beside") },
  { "later", NULL, N_("after falling") },
};

/* clang-format on */

/* A word that has no wording goes by its title. */
static const char *
wording_of (const GwKey *key, const void *record)
{
  int index = (int) gw_key_get (key, record);
  for (const Wording *it = wordings; it < wordings + G_N_ELEMENTS (wordings); it++)
    if (g_str_equal (it->slot, key->name) && (it->word == NULL || g_str_equal (it->word, key->words[index])))
      return _ (it->phrase);
  return key->titles != NULL ? _ (key->titles[index - (int) key->least]) : _ (key->label);
}

static char *
name_value (const GwClause *clause, const char *name)
{
  const GwSpecialRow *row = clause->set != NULL ? gw_special_set_find (clause->set, name) : NULL;
  if (row != NULL)
    return gw_phrase_special_title (clause->catalog, row);
  if (clause->set != NULL)
    return g_str_equal (name, GW_PARTNER) ? g_strdup (_ ("the second special"))
                                          : gw_phrase_excerpt (*name ? name : "?");
  int target = gw_target_find (clause->catalog, name);
  if (*name == '\0')
    return g_strdup (gw_clause_owner (clause)->parameters & GW_TAKES_COLORS ? _ ("a piece of its color")
                                                                            : _ ("any piece"));
  return target != GW_NO_TARGET ? gw_phrase_target_title (clause->catalog, target) : gw_phrase_excerpt (name);
}

static char *
words_value (const GwCatalog *catalog, const GwKey *key, unsigned bits)
{
  char *text = NULL;
  for (int i = 0; key->words[i] != NULL; i++) {
    if (!(bits >> i & 1))
      continue;
    g_autofree char *before = text, *color = gw_phrase_target_title (catalog, i);
    /* Translators: colors, as in "Red or Blue". */
    text = before != NULL ? g_strdup_printf (C_ ("colors", "%s or %s"), before, color) : g_steal_pointer (&color);
  }
  return text != NULL ? text : g_strdup (_ ("one of its own"));
}

static char *
cells_value (int count)
{
  return g_strdup_printf (ngettext ("%d cell", "%d cells", count), count);
}

static char *
number_value (const GwClause *clause, const GwKey *key, int number)
{
  const GwObstacle *owner = gw_clause_owner (clause);
  const void *record = gw_clause_record (clause);
  if (g_str_equal (key->name, "reach"))
    return gw_clause_area (clause)->extent != GW_IN_AROUND
               ? cells_value (number)
               /* Translators: a square of cells, as in "blast the 3×3 around it". */
               : g_strdup_printf (_ ("the %d×%d"), 2 * number + 1, 2 * number + 1);
  if (g_str_equal (key->name, "width"))
    return g_strdup_printf (ngettext ("%d cell wide", "%d cells wide", number), number);
  if (g_str_equal (key->name, "flights"))
    return g_strdup_printf (ngettext ("%d flight", "%d flights", number), number);
  if (g_str_equal (key->name, "percent"))
    return gw_phrase_percent (number / 100.0);
  if (g_str_equal (key->name, "hits"))
    return g_strdup_printf (ngettext ("%d hit", "%d hits", number), number);
  if (g_str_equal (key->name, "moves") && ((const GwCondition *) record)->test == GW_IF_UNHIT)
    return gw_phrase_budget ((GwBudget){ GW_BUDGET_MOVES, number });
  if (g_str_equal (key->name, "by") && ((const GwEffect *) record)->deed == GW_DO_TURN)
    return g_strdup_printf (number < 0 ? _ ("%d° to the left") : _ ("%d° to the right"), 90 * ABS (number));
  if (g_str_equal (key->name, "by"))
    return g_strdup_printf (number < 0 ? "−%d" : "+%d", ABS (number));
  if (gw_clause_counts_stages (clause) && key->least == 0 && number >= 1 && number <= owner->n_stages
      && *owner->stages[number - 1].name != '\0')
    return g_strdup_printf ("%d · %s", number, owner->stages[number - 1].name);
  return g_strdup_printf ("%d", number);
}

char *
gw_sentence_value (const GwClause *clause, const char *slot)
{
  const GwKey *key = gw_clause_key (clause, slot);
  const void *record = gw_clause_record (clause);
  unsigned long long places = 0;
  switch (key->type) {
  case GW_KEY_NAME:
    return name_value (clause, gw_key_at (record, key->offset));
  case GW_KEY_PATTERN:
    return cells_value (gw_pattern_parse (gw_key_at (record, key->offset), &places) ? __builtin_popcountll (places)
                                                                                    : 0);
  case GW_KEY_WORDS:
    return words_value (clause->catalog, key, (unsigned) gw_key_get (key, record));
  case GW_KEY_WHOLE:
    return number_value (clause, key, (int) gw_key_get (key, record));
  default:
    if (g_str_equal (key->name, "color") && gw_key_get (key, record) < GW_N_COLORS)
      return gw_phrase_target_title (clause->catalog, (int) gw_key_get (key, record));
    return g_strdup (wording_of (key, record));
  }
}

/* Puts a phrase in the place of {slot}, and marks its brackets as that slot's. */
static void
fill (GString *text, const char *slot, const char *phrase)
{
  g_autofree char *place = g_strdup_printf ("{%s}", slot), *mark = g_strdup_printf ("[%s|", slot);
  g_autoptr (GString) marked = g_string_new (strchr (phrase, '[') != NULL ? NULL : "[");
  g_string_append_printf (marked, marked->len > 0 ? "%s]" : "%s", phrase);
  g_string_replace (marked, "[", mark, 0);
  g_string_replace (text, place, marked->str, 0);
}

/* Makes the text the {clause} of a longer phrase. */
static void
surround (GString *text, const char *phrase)
{
  g_autofree char *inner = g_strdup (text->str);
  g_string_assign (text, phrase);
  g_string_replace (text, "{clause}", inner, 0);
}

static gboolean
is_stated (const GwClause *clause, const char *slot)
{
  const GwKey *key = gw_clause_key (clause, slot);
  return key != NULL && gw_clause_is_refined_by (clause, key) && !gw_key_is_usual (key, gw_clause_record (clause));
}

static void
word_area (const GwClause *clause, GString *text)
{
  const GwEffect *effect = clause->sort == GW_CLAUSE_EFFECT ? gw_clause_record (clause) : NULL;
  gboolean of_cells = effect == NULL || effect->deed == GW_DO_HIT || effect->deed == GW_DO_PUT
                      || effect->deed == GW_DO_MOVE || is_stated (clause, "with") || is_stated (clause, "of");
  g_autoptr (GString) area = g_string_new ("{area}");
  fill (area, "area",
        of_cells && gw_clause_area (clause)->extent == GW_IN_ITSELF
            ? _ ("[its own cell]")
            : wording_of (gw_clause_key (clause, "area"), gw_clause_record (clause)));
  if (is_stated (clause, "width"))
    surround (area, _ ("{clause} {width}"));
  if (is_stated (clause, "with") && is_stated (clause, "of"))
    /* Translators: {clause} is an area such as "its row", {with} is "where there is a mark", and {of} is a name. */
    surround (area, _ ("{clause} {with} and {of}"));
  else if (is_stated (clause, "with"))
    surround (area, _ ("{clause} {with}"));
  else if (is_stated (clause, "of"))
    surround (area, _ ("{clause} where there is {of}"));
  if (is_stated (clause, "stage"))
    /* Translators: {clause} is an area such as "its group", and {stage} is a number. */
    surround (area, _ ("{clause} in the stage {stage}"));
  g_string_replace (text, "{area}", area->str, 0);
}

static void
word_condition (const GwClause *clause, GString *text)
{
  static const char *const comparisons[] = { N_ ("[at least] {least}"), N_ ("[at most] {most}"),
                                             N_ ("[exactly] {exactly}"), N_ ("[between] {least} and {most}") };
  fill (text, "range", _ (comparisons[gw_condition_comparison (gw_clause_record (clause))]));
  /* Translators: {clause} is a condition of a rule, such as "its count is at most 2". */
  surround (text, clause->index == 0 ? _ ("if {clause}") : _ ("and if {clause}"));
}

static void
word_effect (const GwClause *clause, GString *text)
{
  const GwEffect *effect = gw_clause_record (clause);
  fill (text, "change", effect->to != GW_UNSET ? _ ("[to] {to}") : _ ("[by] {by}"));
  if (is_stated (clause, "hits"))
    /* Translators: {clause} is an effect of a rule, such as "put Ice on its row", and {hits} is "2 hits". */
    surround (text, _ ("{clause} with {hits}"));
  if (is_stated (clause, "pick"))
    surround (text, _ ("{clause} picking {pick} at random"));
  if (is_stated (clause, "by_need"))
    surround (text, _ ("{clause} {by_need}"));
  if (is_stated (clause, "trades"))
    surround (text, _ ("{clause} {trades}"));

  int weighted = 0;
  for (const GwEffect *earlier = clause->rule.effects; earlier < effect; earlier++)
    weighted += earlier->weight > 0;
  if (effect->weight > 0)
    surround (text, weighted == 0 ? _ ("either {clause} with the weight {weight}")
                                  : _ ("or {clause} with the weight {weight}"));
  else if (clause->index > 0 || clause->rule.n_conditions > 0)
    surround (text, clause->index == 0 ? _ ("then {clause}") : _ ("and {clause}"));
}

static void
word_blast (const GwClause *clause, GString *text)
{
  const GwBlastEffect *effect = gw_clause_record (clause);
  if (is_stated (clause, "what"))
    /* Translators: {clause} is "start 3 flights", and {what} is the name of a special. */
    surround (text, _ ("{clause} carrying {what}"));
  if (is_stated (clause, "random_color"))
    g_string_replace (text, "{with}", "{with} {random_color}", 0);
  if (is_stated (clause, "pick"))
    surround (text, effect->area.extent == GW_IN_AHEAD ? _ ("{clause} picking the nearest {pick}")
                                                       : _ ("{clause} picking {pick} at random"));
  if (clause->index > 0)
    surround (text, _ ("and {clause}"));
}

/* A key that no phrase knows still gets its picker. */
static void
word_the_rest (const GwClause *clause, GString *text)
{
  gw_keys_foreach (key, gw_clause_keys (clause)) {
    g_autofree char *place = g_strdup_printf ("{%s}", key->name);
    if (is_stated (clause, key->name) && strstr (text->str, place) == NULL)
      g_string_append_printf (text, " %s %s", key->type == GW_KEY_WHOLE ? _ (key->label) : "", place);
  }
}

static GString *
word_clause (const GwClause *clause)
{
  const GwKey *head = gw_clause_keys (clause);
  const GwEffect *effect = clause->sort == GW_CLAUSE_EFFECT ? gw_clause_record (clause) : NULL;
  gboolean blasts = effect != NULL ? effect->deed == GW_DO_HIT && 1 << effect->cause == GW_BY_BLAST
                                   : clause->sort == GW_CLAUSE_BLAST
                                         && clause->special.does.effects[clause->index].deed == GW_BLAST_HIT;
  GString *text = g_string_new (NULL);
  g_string_printf (text, "{%s}", head->name);
  fill (text, head->name, blasts ? _ ("[blast] {area}") : wording_of (head, gw_clause_record (clause)));
  if (gw_clause_area (clause) != NULL)
    word_area (clause, text);
  if (clause->sort == GW_CLAUSE_CONDITION)
    word_condition (clause, text);
  else if (clause->sort == GW_CLAUSE_EFFECT)
    word_effect (clause, text);
  else if (clause->sort == GW_CLAUSE_BLAST)
    word_blast (clause, text);
  word_the_rest (clause, text);
  return text;
}

/* Takes the text. */
static void
add_part (GArray *parts, const char *slot, char *text)
{
  GwSentencePart part = { g_strstrip (text), g_intern_string (slot) };
  if (*text != '\0')
    g_array_append_val (parts, part);
  else
    g_free (text);
}

static void
clear_part (gpointer part)
{
  g_free (((GwSentencePart *) part)->text);
}

GArray *
gw_sentence_parts (const GwClause *clause)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (GwSentencePart));
  g_array_set_clear_func (parts, clear_part);
  g_autoptr (GString) text = word_clause (clause);
  for (const char *at = text->str; *at != '\0';) {
    gboolean is_picker = *at == '[' || *at == '{';
    gsize length = is_picker ? strcspn (++at, "]}") : strcspn (at, "[{");
    g_autofree char *piece = g_strndup (at, length);
    at += length + (is_picker && at[length] != '\0');
    char *words = is_picker ? strchr (piece, '|') : NULL;
    if (words != NULL)
      *words++ = '\0';
    if (!is_picker || gw_clause_key (clause, piece) == NULL)
      add_part (parts, NULL, g_strdup (piece));
    else
      add_part (parts, piece, words != NULL ? g_strdup (words) : gw_sentence_value (clause, piece));
  }
  return parts;
}

static void
append_clauses (GString *text, GwClause clause, int count)
{
  for (clause.index = 0; clause.index < count; clause.index++) {
    g_autoptr (GArray) parts = gw_sentence_parts (&clause);
    for (guint i = 0; i < parts->len; i++) {
      /* Translators: what stands between the trigger, the conditions and the effects of a rule. */
      g_string_append (text, i > 0 ? " " : text->len > 0 ? C_ ("between clauses", ", ") : "");
      g_string_append (text, g_array_index (parts, GwSentencePart, i).text);
    }
  }
}

char *
gw_sentence_of_blasts (const GwClause *clause)
{
  GString *text = g_string_new (NULL);
  append_clauses (text, *clause, clause->special.does.count);
  return g_string_free (text, FALSE);
}

char *
gw_sentence_text (const GwCatalog *catalog, int kind, const GwRule *rule)
{
  GString *text = g_string_new (NULL);
  GwClause clause = { catalog, kind, *rule };
  for (clause.sort = GW_CLAUSE_TRIGGER; clause.sort <= GW_CLAUSE_EFFECT; clause.sort++)
    append_clauses (text, clause, gw_clause_count (rule, clause.sort));
  return g_string_free (text, FALSE);
}
