#include "editor/model/obstacles/choices.h"

#include <glib/gi18n.h>

#include "editor/model/obstacles/sentence.h"
#include "editor/model/painting/cell-phrases.h"
#include "model/rule-faults.h"

enum {
  FEW = 3,
  LONGEST_REACH_OFFERED = 7
};

static void
clear_choice (gpointer choice)
{
  g_free (((GwChoice *) choice)->title);
}

static GArray *
choices_new (void)
{
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (GwChoice));
  g_array_set_clear_func (choices, clear_choice);
  return choices;
}

/* The result starts as the clause, and is valid until the next choice is added. */
static GwChoice *
offer (GArray *choices, const GwClause *clause, const char *slot, const char *title, gboolean is_current)
{
  GwChoice choice = { g_strdup (title), *clause, slot, is_current, GW_NO_TARGET };
  g_array_append_val (choices, choice);
  return &g_array_index (choices, GwChoice, choices->len - 1);
}

static void
set_name (char *name, const GwCatalog *catalog, int target)
{
  g_strlcpy (name, target != GW_NO_TARGET ? gw_target_word (catalog, target) : "", GW_MAX_OBSTACLE_NAME + 1);
}

static int
first_of_sort (const GwCatalog *catalog, GwSort sort, int otherwise)
{
  for (int kind = 0; kind < catalog->n_kinds; kind++)
    if (catalog->kinds[kind].sort == sort)
      return GW_TARGET_OBSTACLE + kind;
  return otherwise;
}

static void
begin_condition (GwClause *clause, GwCondition *condition)
{
  const GwObstacle *owner = gw_clause_owner (clause);
  if (condition->test == GW_IF_CELLS) {
    condition->area.extent = GW_IN_BESIDE;
    set_name (condition->area.of, clause->catalog, GW_RED);
    condition->least = 1;
  } else if (condition->test == GW_IF_HITS || condition->test == GW_IF_STAGE) {
    condition->least = condition->most = 1;
  } else if (condition->test == GW_IF_COUNT || condition->test == GW_IF_COLORS) {
    condition->most = 0;
  } else if (condition->test == GW_IF_EVERY || condition->test == GW_IF_UNHIT) {
    condition->moves = FEW;
  } else if (condition->test == GW_IF_COLOR && !(owner->parameters & GW_TAKES_COLORS)) {
    condition->colors = 1 << GW_RED;
  } else if (condition->test == GW_IF_NEEDED) {
    set_name (condition->what, clause->catalog, GW_TARGET_OBSTACLE + clause->kind);
  }
}

/* It is for the cells around, and not for the obstacle itself. */
static gboolean
works_outward (GwDeed deed)
{
  return deed == GW_DO_HIT || deed == GW_DO_PUT || deed == GW_DO_RECOLOR;
}

static void
begin_effect (GwClause *clause, GwEffect *effect, const GwEffect *old)
{
  effect->weight = old->weight;
  if (works_outward (effect->deed) && works_outward (old->deed)) {
    effect->area = old->area;
    effect->pick = old->pick;
    effect->by_need = old->by_need;
  } else if (works_outward (effect->deed) || effect->deed == GW_DO_MOVE) {
    effect->area.extent = effect->deed == GW_DO_MOVE ? GW_IN_AHEAD : GW_IN_BESIDE;
  }

  if (effect->deed == GW_DO_PUT)
    set_name (effect->what, clause->catalog, GW_TARGET_SPECIAL + GW_KIND_BOMB);
  else if (effect->deed == GW_DO_COLLECT)
    set_name (effect->what, clause->catalog, first_of_sort (clause->catalog, GW_SORT_COLLECTIBLE, GW_RED));
  else if (effect->deed == GW_DO_HITS || effect->deed == GW_DO_COUNT)
    effect->by = -1;
  else if (effect->deed == GW_DO_RECOLOR && clause->rule.on > GW_ON_COLLECTED)
    effect->color = GW_TO_RANDOM;
}

/* The special that others are fired as or carry, until another is chosen. */
static const char *
usual_what (const GwClause *clause)
{
  if (clause->combined && !clause->special.does.effects[clause->index].later)
    return GW_PARTNER;
  return clause->set->specials[clause->set->n_specials - 1].name;
}

static void
begin_blast (GwClause *clause, GwBlastEffect *effect, const GwBlastEffect *old)
{
  gboolean had_area = old->deed == GW_BLAST_HIT || old->deed == GW_BLAST_FIRE;
  effect->later = old->later;
  if (effect->deed == GW_BLAST_FLY)
    return;
  effect->area = had_area ? old->area : (GwRuleArea){ GW_IN_AROUND, 1 };
  effect->width = had_area ? old->width : 1;
  if (effect->deed == GW_BLAST_FIRE)
    g_strlcpy (effect->what, usual_what (clause), sizeof effect->what);
}

/* Makes a clause one of another word, with values that make sense for that. */
static void
set_head (GwClause *clause, int word)
{
  void *record = gw_clause_record (clause);
  if (clause->sort == GW_CLAUSE_TRIGGER) {
    clause->rule.on = word;
    *clause->rule.of = '\0';
    return;
  }
  const GwKey *entry = gw_clause_list (clause->sort)->keys;
  GwEffect old = clause->rule.effects[clause->index];
  GwBlastEffect old_blast = clause->special.does.effects[clause->sort == GW_CLAUSE_BLAST ? clause->index : 0];
  memset (record, 0, entry->size);
  gw_key_init (entry, record);
  gw_key_set (entry->keys, record, word);
  if (clause->sort == GW_CLAUSE_CONDITION)
    begin_condition (clause, record);
  else if (clause->sort == GW_CLAUSE_BLAST)
    begin_blast (clause, record, &old_blast);
  else
    begin_effect (clause, record, &old);
}

/* A designer looks for “Blast”, which in a file is a hit with a cause. */
static void
offer_hits (GArray *choices, const GwClause *clause)
{
  const GwEffect *effect = gw_clause_record (clause);
  for (int blast = 1; blast >= 0; blast--) {
    gboolean is_current = effect->deed == GW_DO_HIT && (1 << effect->cause == GW_BY_BLAST) == blast;
    GwClause *result
        = &offer (choices, clause, "effect", blast ? C_ ("effect", "Blast") : _ ("Hit as by a Match"), is_current)
               ->result;
    if (!is_current) {
      set_head (result, GW_DO_HIT);
      result->rule.effects[clause->index].cause = g_bit_nth_lsf (blast ? GW_BY_BLAST : GW_BY_BESIDE, -1);
    }
  }
}

static void
fit_area (GwClause *clause)
{
  GwRuleArea *area = gw_clause_area (clause);
  if (clause->sort == GW_CLAUSE_BLAST && area->extent != GW_IN_ROW && area->extent != GW_IN_COLUMN)
    clause->special.does.effects[clause->index].width = 1;
  if (!gw_extent_has_reach (area->extent))
    area->reach = 1;
  g_strlcpy (area->pattern, area->extent == GW_IN_PATTERN ? "x.x/.../x.x" : "", sizeof area->pattern);
}

static void
offer_words (GArray *choices, const GwClause *clause, const GwKey *key)
{
  int current = (int) gw_key_get (key, gw_clause_record (clause));
  gboolean is_head = key == gw_clause_keys (clause);
  for (int word = (int) key->least; key->titles[word - (int) key->least] != NULL; word++) {
    if (is_head && clause->sort == GW_CLAUSE_EFFECT && word == GW_DO_HIT) {
      offer_hits (choices, clause);
      continue;
    }
    gboolean is_color = g_str_equal (key->name, "color") && word < GW_N_COLORS;
    if (is_color && word != current && gw_look_hides (clause->catalog, word))
      continue;
    g_autofree char *title = is_color ? gw_phrase_target_title (clause->catalog, word)
                                      : g_strdup (_ (key->titles[word - (int) key->least]));
    GwChoice *choice = offer (choices, clause, key->name, title, word == current);
    if (is_color)
      choice->target = word;
    if (word != current && is_head)
      set_head (&choice->result, word);
    else
      gw_key_set (key, gw_clause_record (&choice->result), word);
    if (word != current && g_str_equal (key->name, "area"))
      fit_area (&choice->result);
  }
}

/* Each choice adds its color to the set, or takes it out. */
static void
offer_colors (GArray *choices, const GwClause *clause, const GwKey *key)
{
  unsigned bits = (unsigned) gw_key_get (key, gw_clause_record (clause));
  gw_key_set (key, gw_clause_record (&offer (choices, clause, key->name, _ ("Its Own"), bits == 0)->result), 0);
  for (int color = 0; color < GW_N_COLORS; color++) {
    if (!(bits >> color & 1) && gw_look_hides (clause->catalog, color))
      continue;
    g_autofree char *title = gw_phrase_target_title (clause->catalog, color);
    GwChoice *choice = offer (choices, clause, key->name, title, bits >> color & 1);
    choice->target = color;
    gw_key_set (key, gw_clause_record (&choice->result), bits ^ 1U << color);
  }
}

static gboolean
can_name (const GwClause *clause, const GwKey *key, int target)
{
  GwSort sort
      = target < GW_TARGET_OBSTACLE ? GW_SORT_OBSTACLE : clause->catalog->kinds[target - GW_TARGET_OBSTACLE].sort;
  gboolean on_board = clause->sort != GW_CLAUSE_TRIGGER && g_str_equal (key->name, "of");
  if (sort > (on_board ? GW_SORT_ITEM : GW_SORT_COLLECTIBLE))
    return FALSE;
  if (clause->sort != GW_CLAUSE_EFFECT || on_board)
    return TRUE;
  GwRule alone = { .n_effects = 1, .effects = { { clause->rule.effects[clause->index].deed } } };
  set_name (alone.effects[0].what, clause->catalog, target);
  return gw_rule_fault (clause->catalog, clause->kind, &alone).type != GW_FAULT_PUT;
}

static gboolean
puts_an_obstacle (const GwClause *clause)
{
  int kind = gw_catalog_find_name (clause->catalog, clause->rule.effects[clause->index].what);
  return kind != GW_NO_KIND && clause->catalog->kinds[kind].sort == GW_SORT_OBSTACLE;
}

/* No cell holds both a piece and an obstacle or item in its place, so the newer choice replaces the older. */
static void
drop_contrary_filter (GwClause *clause, int target)
{
  GwRuleArea *area = gw_clause_area (clause);
  if (target >= GW_TARGET_OBSTACLE && clause->catalog->kinds[target - GW_TARGET_OBSTACLE].layer == GW_LAYER_PIECES
      && area->with >= GW_WITH_PIECE && area->with <= GW_WITH_ITS_COLOR)
    area->with = GW_WITH_ANYTHING;
}

static void
offer_names (GArray *choices, const GwClause *clause, const GwKey *key)
{
  const char *current = gw_key_at (gw_clause_record (clause), key->offset);
  if (!(key->flags & GW_KEY_REQUIRED)) {
    gboolean own = gw_clause_owner (clause)->parameters & GW_TAKES_COLORS;
    const char *title = clause->sort != GW_CLAUSE_TRIGGER ? _ ("Anything")
                        : own                             ? _ ("A Piece of Its Color")
                                                          : _ ("A Piece");
    GwChoice *choice = offer (choices, clause, key->name, title, *current == '\0');
    set_name (gw_key_at (gw_clause_record (&choice->result), key->offset), clause->catalog, GW_NO_TARGET);
  }
  for (int target = 0; target < GW_TARGET_OBSTACLE + clause->catalog->n_kinds; target++) {
    if (*gw_target_word (clause->catalog, target) == '\0' || !can_name (clause, key, target)
        || (gw_look_hides (clause->catalog, target)
            && !g_str_equal (current, gw_target_word (clause->catalog, target))))
      continue;
    g_autofree char *title = gw_phrase_target_title (clause->catalog, target);
    GwChoice *choice
        = offer (choices, clause, key->name, title, g_str_equal (current, gw_target_word (clause->catalog, target)));
    choice->target = target;
    set_name (gw_key_at (gw_clause_record (&choice->result), key->offset), clause->catalog, target);
    if (clause->sort != GW_CLAUSE_TRIGGER && g_str_equal (key->name, "of"))
      drop_contrary_filter (&choice->result, target);
    if (clause->sort == GW_CLAUSE_EFFECT && !puts_an_obstacle (&choice->result))
      choice->result.rule.effects[clause->index].hits = 0;
  }
}

static void
offer_specials (GArray *choices, const GwClause *clause)
{
  const GwBlastEffect *effect = gw_clause_record (clause);
  for (int i = clause->combined && !effect->later ? -1 : 0; i < clause->set->n_specials; i++) {
    const char *name = i < 0 ? GW_PARTNER : clause->set->specials[i].name;
    g_autofree char *title = i < 0 ? g_strdup (_ ("The Second Special"))
                                   : gw_phrase_special_title (clause->catalog, &clause->set->specials[i]);
    GwChoice *choice = offer (choices, clause, "what", title, g_str_equal (effect->what, name));
    choice->target = gw_target_find (clause->catalog, name);
    g_strlcpy (choice->result.special.does.effects[clause->index].what, name, sizeof effect->what);
  }
}

/* A reach or a width. */
static void
offer_reaches (GArray *choices, const GwClause *clause, const GwKey *key)
{
  int current = (int) gw_key_get (key, gw_clause_record (clause));
  for (int reach = 1; reach <= key->most; reach += MAX ((int) key->step, 1)) {
    if (reach > LONGEST_REACH_OFFERED && reach < key->most && reach != current)
      continue;
    GwClause result = *clause;
    gw_key_set (key, gw_clause_record (&result), reach);
    g_autofree char *value = gw_sentence_value (&result, key->name), *title = gw_phrase_title (value);
    offer (choices, &result, key->name, title, reach == current);
  }
}

static void
offer_comparisons (GArray *choices, const GwClause *clause)
{
  static const char *const titles[] = { N_ ("At Least"), N_ ("At Most"), N_ ("Exactly"), N_ ("Between") };
  const GwCondition *old = gw_clause_record (clause);
  GwRelation current = gw_condition_comparison (old);
  int number = current == GW_AT_MOST ? old->most : old->least, inside = CLAMP (number, 1, GW_MAX_OWN_COUNT - 1);
  const int bounds[][2] = { { inside, GW_UNSET }, { 0, inside }, { number, number }, { inside, inside + 1 } };
  for (GwRelation way = GW_AT_LEAST; way <= GW_BETWEEN; way++) {
    GwCondition *condition
        = gw_clause_record (&offer (choices, clause, "range", _ (titles[way]), way == current)->result);
    if (way != current) {
      condition->least = bounds[way][0];
      condition->most = bounds[way][1];
    }
  }
}

static void
offer_changes (GArray *choices, const GwClause *clause)
{
  gboolean sets = clause->rule.effects[clause->index].to != GW_UNSET;
  GwEffect *effect = gw_clause_record (&offer (choices, clause, "change", _ ("By an Amount"), !sets)->result);
  effect->to = GW_UNSET;
  effect = gw_clause_record (&offer (choices, clause, "change", _ ("To a Number"), sets)->result);
  if (!sets)
    effect->by = effect->to = 1;
}

GArray *
gw_choices_for_slot (const GwClause *clause, const char *slot)
{
  GArray *choices = choices_new ();
  const GwKey *key = gw_clause_key (clause, slot);
  if (g_str_equal (slot, "range"))
    offer_comparisons (choices, clause);
  else if (g_str_equal (slot, "change"))
    offer_changes (choices, clause);
  else if (g_str_equal (slot, "reach") || g_str_equal (slot, "width"))
    offer_reaches (choices, clause, key);
  else if (key->type == GW_KEY_WORD)
    offer_words (choices, clause, key);
  else if (key->type == GW_KEY_WORDS)
    offer_colors (choices, clause, key);
  else if (key->type == GW_KEY_NAME && clause->sort == GW_CLAUSE_BLAST)
    offer_specials (choices, clause);
  else if (key->type == GW_KEY_NAME)
    offer_names (choices, clause, key);
  else if (key->type == GW_KEY_FLAG)
    gw_key_set (key, gw_clause_record (&offer (choices, clause, key->name, _ (key->label), TRUE)->result), FALSE);
  return choices;
}

static const char *
refinement_title (const GwKey *key)
{
  static const char *const titles[][2] = {
    { "hits", N_ ("With a Number of Hits") },
    { "for", N_ ("Once for Several of Them") },
    { "with", N_ ("Only Cells With a Sort of Thing") },
    { "of", N_ ("Only Cells With a Color or Kind") },
    { "stage", N_ ("Only Obstacles in a Stage") },
    { "pick", N_ ("Only a Few, at Random") },
    { "weight", N_ ("As One of Several, by Weight") },
    { "width", N_ ("Several Cells Wide") },
    { "what", N_ ("Carrying a Special") },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    if (g_str_equal (titles[i][0], key->name))
      return _ (titles[i][1]);
  return _ (key->label);
}

static gboolean
would_matter_to_blast (const GwClause *clause, const GwKey *key)
{
  const GwBlastEffect *effect = gw_clause_record (clause);
  if (g_str_equal (key->name, "width"))
    return effect->area.extent == GW_IN_ROW || effect->area.extent == GW_IN_COLUMN;
  if (g_str_equal (key->name, "random_color"))
    return effect->area.with == GW_WITH_ITS_COLOR;
  if (g_str_equal (key->name, "later"))
    return !g_str_equal (effect->what, GW_PARTNER);
  return clause->combined || !g_str_equal (key->name, "from_both");
}

static gboolean
would_matter (const GwClause *clause, const GwKey *key)
{
  if (clause->sort == GW_CLAUSE_BLAST)
    return would_matter_to_blast (clause, key);
  const GwEffect *effect = &clause->rule.effects[clause->index];
  if (g_str_equal (key->name, "hits"))
    return puts_an_obstacle (clause);
  return !g_str_equal (key->name, "by_need") || effect->pick > 0 || effect->deed == GW_DO_MOVE;
}

static double
first_value (const GwKey *key)
{
  if (g_str_equal (key->name, "with"))
    return GW_WITH_PLAIN;
  return g_str_equal (key->name, "for") ? GW_FOR_KIND : gw_key_usual (key) + MAX (key->step, 1);
}

static void
offer_refinement (GArray *choices, const GwClause *clause, const GwKey *key)
{
  gboolean is_on = !gw_key_is_usual (key, gw_clause_record (clause));
  if (!is_on && !would_matter (clause, key))
    return;
  const char *slot = is_on ? gw_clause_keys (clause)->name : key->name;
  void *record = gw_clause_record (&offer (choices, clause, slot, refinement_title (key), is_on)->result);
  if (key->type == GW_KEY_NAME && clause->sort == GW_CLAUSE_BLAST)
    g_strlcpy (gw_key_at (record, key->offset), is_on ? "" : usual_what (clause), key->size);
  else if (key->type == GW_KEY_NAME)
    set_name (gw_key_at (record, key->offset), clause->catalog,
              is_on ? GW_NO_TARGET : GW_TARGET_OBSTACLE + clause->kind);
  else
    gw_key_set (key, record, is_on ? gw_key_usual (key) : first_value (key));
}

static void
offer_move (GArray *choices, const GwClause *clause, const char *title, int to)
{
  const GwKey *list = gw_clause_list (clause->sort);
  if (to < 0 || to >= gw_key_length (list, gw_clause_holder (clause)))
    return;
  GwClause *result = &offer (choices, clause, gw_clause_keys (clause)->name, title, FALSE)->result;
  memcpy (gw_clause_record (result), gw_key_entry (list, gw_clause_holder (clause), to), list->keys->size);
  result->index = to;
  memcpy (gw_clause_record (result), gw_clause_record (clause), list->keys->size);
}

GArray *
gw_choices_for_clause (const GwClause *clause)
{
  GArray *choices = choices_new ();
  gw_keys_foreach (key, gw_clause_keys (clause))
    if (gw_clause_is_refined_by (clause, key))
      offer_refinement (choices, clause, key);
  if (clause->sort == GW_CLAUSE_TRIGGER)
    return choices;
  offer_move (choices, clause, _ ("Move Up"), clause->index - 1);
  offer_move (choices, clause, _ ("Move Down"), clause->index + 1);
  /* A rule without an effect is no rule. */
  if (clause->sort != GW_CLAUSE_EFFECT || clause->rule.n_effects > 1) {
    GwClause *result = &offer (choices, clause, "on", _ ("Remove"), FALSE)->result;
    gw_key_remove (gw_clause_list (clause->sort), gw_clause_holder (result), clause->index);
    result->sort = clause->sort == GW_CLAUSE_BLAST ? GW_CLAUSE_BLAST : GW_CLAUSE_TRIGGER;
    result->index = 0;
  }
  return choices;
}

/* Adds one whose word is still to be chosen. */
static gboolean
append_clause (GwClause *clause, GwClauseSort sort)
{
  const GwKey *list = gw_clause_list (sort);
  g_autofree void *entry = g_malloc0 (list->keys->size);
  gw_key_init (list->keys, entry);
  clause->sort = sort;
  clause->index = gw_key_length (list, gw_clause_holder (clause));
  return gw_key_append (list, gw_clause_holder (clause), entry) != NULL;
}

/* A blast cannot happen at the deal, and after each beat it would cause the next. */
static void
give_first_effect (GwClause *trigger)
{
  GwClause clause = *trigger;
  append_clause (&clause, GW_CLAUSE_EFFECT);
  set_head (&clause, clause.rule.on == GW_ON_DEAL || clause.rule.on == GW_ON_BEAT ? GW_DO_RECOLOR : GW_DO_HIT);
  trigger->rule = clause.rule;
}

GArray *
gw_choices_for_adding (const GwClause *rule, GwClauseSort sort)
{
  GwClause clause = *rule;
  clause.sort = GW_CLAUSE_TRIGGER;
  clause.index = 0;
  if (sort == GW_CLAUSE_TRIGGER)
    clause.rule = (GwRule){ .on = GW_N_TRIGGERS };
  if (sort == GW_CLAUSE_TRIGGER ? gw_clause_owner (rule)->n_rules == GW_MAX_RULES : !append_clause (&clause, sort))
    return choices_new ();
  GArray *choices = gw_choices_for_slot (&clause, gw_clause_keys (&clause)->name);
  for (guint i = 0; sort == GW_CLAUSE_TRIGGER && i < choices->len; i++)
    give_first_effect (&g_array_index (choices, GwChoice, i).result);
  return choices;
}
