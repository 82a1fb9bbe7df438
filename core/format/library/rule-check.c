#include "format/library/rule-check.h"

#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "model/rule-faults.h"
#include "model/words.h"

typedef struct {
  GwReader *reader;
  const GwCatalog *catalog;
  int kind;
  const GwRule *rule;
  const GwJson *node;
} Place;

/* A key of the rule, or of one of its conditions or effects; without the key, what is around it. */
static const GwJson *
node_of (const Place *place, const GwCondition *condition, const GwEffect *effect, const char *key)
{
  const GwJson *node = effect      ? gw_json_child (gw_json_member (place->node, "do"), effect->origin - 1)
                       : condition ? gw_json_child (gw_json_member (place->node, "if"), condition->origin - 1)
                                   : place->node;
  return gw_json_member (node, key) ? gw_json_member (node, key) : node;
}

static void
report_unknown (const Place *place, const GwJson *node)
{
  const char *names[GW_N_TARGETS + 1] = { NULL };
  for (int target = 0; target < GW_TARGET_OBSTACLE + place->catalog->n_kinds; target++)
    names[target] = gw_target_word (place->catalog, target);
  g_autofree char *quoted = gw_reader_quote (node), *typed = gw_tidy_name (node->text ? node->text : "");
  const char *nearest = gw_nearest_word (names, typed);
  GwFinding *finding = gw_reader_report (place->reader, GW_CODE_REFERENCE_UNKNOWN, node,
                                         _ ("a rule of %s names %s, and the library has no such thing"),
                                         place->catalog->kinds[place->kind].name, quoted);
  if (nearest)
    gw_finding_set_help (finding, _ ("did you mean “%s”?"), nearest);
  else
    gw_finding_set_help (finding, _ ("name a color, a special, or an obstacle, item or collectible of this library"));
}

static gboolean
check_playable (const Place *place)
{
  static const struct {
    const char *message, *help;
  } texts[] = {
    [GW_FAULT_PUT] = { N_ ("a rule cannot put this"),
                       N_ ("put a color, a special, an item, or an obstacle that is not large and lies on no edge") },
    [GW_FAULT_PATTERN] = { N_ ("this area needs a pattern"), N_ ("add one, like \"pattern\": \"x.x/.../x.x\"") },
    [GW_FAULT_AT_DEAL]
    = { N_ ("this cannot happen while the board is dealt"), N_ ("choose another effect, or another trigger") },
    [GW_FAULT_MOVE] = { N_ ("only one thing at a time can move, and never one on an edge"),
                        N_ ("remove “for”, or choose another effect") },
    [GW_FAULT_EDGES] = { N_ ("a rule of an obstacle on an edge fires for each one, and no piece is cleared in it"),
                         N_ ("remove “for”, or choose the trigger “hit”") },
  };

  GwRuleFault fault = gw_rule_fault (place->catalog, place->kind, place->rule);
  if (fault.type == GW_NO_FAULT)
    return TRUE;
  const GwJson *node = node_of (place, fault.condition, fault.effect, fault.key);
  if (fault.type == GW_FAULT_NAME)
    report_unknown (place, node);
  else
    gw_finding_set_help (
        gw_reader_report (place->reader, GW_CODE_FIELD_INVALID, node, "%s", _ (texts[fault.type].message)), "%s",
        _ (texts[fault.type].help));
  return FALSE;
}

/* With another `area`, or none, a pattern or a reach would quietly do nothing. */
static void
check_area_keys (const Place *place, const GwCondition *condition, const GwEffect *effect)
{
  const GwRuleArea *area = effect ? &effect->area : &condition->area;
  gboolean pattern = *area->pattern && area->extent != GW_IN_PATTERN;
  if (!pattern && (area->reach <= 1 || (area->extent >= GW_IN_BESIDE && area->extent <= GW_IN_AHEAD)))
    return;
  const char *key = pattern ? "pattern" : "reach";
  gw_finding_set_help (gw_reader_report (place->reader, GW_CODE_KEY_UNKNOWN, node_of (place, condition, effect, key),
                                         _ ("“%s” means nothing here, and is ignored"), key),
                       _ ("remove it, or use %s"), pattern ? "\"area\": \"pattern\"" : "\"area\": \"around\"");
}

/* Whether an effect of the first kind's rule may work on things of the second. */
static gboolean
may_work_on (const GwCatalog *catalog, int owner, const GwEffect *effect, int kind)
{
  if (*effect->area.of)
    return g_str_equal (effect->area.of, catalog->kinds[kind].name);
  return owner == kind || (effect->area.with != GW_WITH_ANYTHING && !effect->area.stage)
         || (effect->area.extent != GW_IN_ITSELF && !gw_extent_is_of_group (effect->area.extent)
             && catalog->kinds[kind].layer == GW_LAYER_PIECES);
}

/* Whether any rule of the library has one of these GwDeed bits for the kind. */
static gboolean
is_done_to (const GwCatalog *catalog, int kind, unsigned deeds)
{
  for (int owner = 0; owner < catalog->n_kinds; owner++)
    for (int i = 0; i < catalog->kinds[owner].n_rules; i++) {
      const GwRule *rule = &catalog->kinds[owner].rules[i];
      for (const GwEffect *effect = rule->effects; effect < rule->effects + rule->n_effects; effect++)
        if (deeds >> effect->deed & 1 && may_work_on (catalog, owner, effect, kind))
          return TRUE;
    }
  return FALSE;
}

GW_EXPLANATION (RULE_NEVER_FIRES) = {
  .title = N_ ("A rule can never fire"),
  .meaning
  = N_ ("The rule’s trigger never happens to this obstacle, or one of its conditions never holds, in any level."),
  .why = N_ ("The obstacle does less than its rules say, so its levels play differently from how they were meant."),
  .example = N_ ("A permanent obstacle has a rule for when it is broken."),
  .mend = N_ ("Choose another trigger or condition, or change the setting that the finding names."),
  .snippet = "\"permanent\": true,\n"
             "\"rules\": [{ \"on\": \"broken\", \"do\": [{ \"effect\": \"lose\" }] }]",
};

static void
report_idle (const Place *place, const GwJson *node, const char *reason, const char *help)
{
  /* Translators: an obstacle's name, and a reason such as "nothing hits it". */
  gw_finding_set_help (gw_reader_report (place->reader, GW_CODE_RULE_NEVER_FIRES, node,
                                         _ ("this rule of %s can never fire: %s"),
                                         place->catalog->kinds[place->kind].name, reason),
                       "%s", help);
}

/* The causes that can ever hit it. Only a rule matches a cell with an obstacle in `pieces`. */
static unsigned
real_causes (const GwCatalog *catalog, int kind)
{
  gboolean matched = catalog->kinds[kind].layer != GW_LAYER_PIECES || is_done_to (catalog, kind, 1 << GW_DO_HIT);
  return gw_kind_causes (&catalog->kinds[kind]) & (matched ? ~0U : ~(unsigned) GW_BY_MATCH);
}

static gboolean
can_break (const GwCatalog *catalog, int kind)
{
  const GwObstacle *row = &catalog->kinds[kind];
  return (real_causes (catalog, kind) && !row->permanent) || row->layer == GW_LAYER_MARKS
         || is_done_to (catalog, kind, 1 << GW_DO_BREAK | 1 << GW_DO_HITS);
}

static gboolean
can_be_collected (const GwCatalog *catalog, const char *name)
{
  int kind = gw_catalog_find_name (catalog, name);
  gboolean given = FALSE;
  for (const GwObstacle *row = catalog->kinds; row < catalog->kinds + catalog->n_kinds; row++) {
    given |= g_str_equal (row->yields, name);
    for (int i = 0; i < row->n_rules; i++)
      for (int j = 0; j < row->rules[i].n_effects; j++)
        given |= row->rules[i].effects[j].deed == GW_DO_COLLECT && g_str_equal (row->rules[i].effects[j].what, name);
  }
  if (given || kind == GW_NO_KIND)
    return TRUE;
  return catalog->kinds[kind].sort == GW_SORT_OBSTACLE ? can_break (catalog, kind)
                                                       : catalog->kinds[kind].sort == GW_SORT_ITEM;
}

static void
check_trigger (const Place *place)
{
  const GwObstacle *row = &place->catalog->kinds[place->kind];
  const GwJson *node = node_of (place, NULL, NULL, "on");
  GwTrigger on = place->rule->on;
  if (on == GW_ON_HIT && real_causes (place->catalog, place->kind) == 0)
    report_idle (place, node, _ ("nothing hits it"), _ ("give it a cause in “hit_by”, or choose another trigger"));
  else if (on == GW_ON_BROKEN && !can_break (place->catalog, place->kind))
    report_idle (place, node, _ ("no hit and no rule breaks it"), _ ("let hits wear it, or add a rule that breaks it"));
  else if (on == GW_ON_CLEARED && (row->layer == GW_LAYER_PIECES || gw_kind_blocks (row) & GW_BLOCKS_CLEARING))
    report_idle (place, node, _ ("no piece is ever cleared in its cell"), _ ("choose the trigger “hit” or “broken”"));
  else if (on == GW_ON_COLLECTED && !can_be_collected (place->catalog, place->rule->of))
    report_idle (place, node_of (place, NULL, NULL, "of"), _ ("what it waits for is never collected"),
                 _ ("name something that breaks, or that an obstacle yields"));
  else if (place->rule->n_effects == 0)
    report_idle (place, node_of (place, NULL, NULL, "do"), _ ("it has no effect"),
                 _ ("add an effect, or remove the rule"));
}

static int
most_cells (const Place *place, const GwRuleArea *area)
{
  const GwObstacle *row = &place->catalog->kinds[place->kind];
  int staged = *area->of ? gw_catalog_find_name (place->catalog, area->of) : place->kind, reach = area->reach;
  if (area->stage > (staged == GW_NO_KIND ? GW_MAX_STAGES : MAX (place->catalog->kinds[staged].n_stages, 1)))
    return 0;
  gboolean asks_for_piece = area->with >= GW_WITH_PIECE && area->with <= GW_WITH_ITS_COLOR;
  if (*area->of && staged != GW_NO_KIND && place->catalog->kinds[staged].layer == GW_LAYER_PIECES
      && (asks_for_piece || area->with == GW_WITH_NOTHING))
    return 0;
  if (row->large || row->parameters & GW_TAKES_SIZE || row->layer == GW_LAYER_EDGES
      || place->rule->scope != GW_FOR_EACH)
    return GW_N_CELLS;
  return area->extent == GW_IN_ITSELF   ? 1
         : area->extent == GW_IN_BESIDE ? 2 * reach * (reach + 1)
         : area->extent == GW_IN_AROUND ? (2 * reach + 1) * (2 * reach + 1)
         : area->extent == GW_IN_AHEAD  ? reach
                                        : GW_N_CELLS;
}

typedef struct {
  int least, most;
} Range;

/* What the number that a condition tests can be when the rule is tried. */
static Range
possible_range (const Place *place, const GwCondition *condition)
{
  const GwObstacle *row = &place->catalog->kinds[place->kind];
  GwTrigger on = place->rule->on;
  gboolean renewed = gw_kinds_in_rules (place->catalog, place->kind, false) >> place->kind & 1;
  gboolean counts = row->parameters & GW_TAKES_COUNT || is_done_to (place->catalog, place->kind, 1 << GW_DO_COUNT);
  if (condition->test == GW_IF_CELLS)
    return (Range){ 0, most_cells (place, &condition->area) };
  if (condition->test == GW_IF_HITS)
    return (Range){ !gw_trigger_is_own (on) && !row->hits_by_cell && !row->countdown,
                    on == GW_ON_BROKEN && !renewed ? 0 : row->most_hits };
  if (condition->test == GW_IF_COUNT)
    return counts ? (Range){ 0, GW_MAX_OWN_COUNT } : (Range){ row->count, row->count };
  if (condition->test == GW_IF_STAGE)
    return (Range){ 1, MAX (row->n_stages, 1) };
  return (Range){ 0, row->parameters & GW_TAKES_COLORS ? GW_N_COLORS : 0 };
}

/* Whether it can hold when those before it do. */
static gboolean
can_hold (const Place *place, const GwCondition *condition)
{
  const GwObstacle *row = &place->catalog->kinds[place->kind];
  GwTrigger on = place->rule->on;
  if (condition->test == GW_IF_COLOR)
    return on <= GW_ON_COLLECTED && (condition->colors || row->parameters & GW_TAKES_COLORS)
           && (on != GW_ON_HIT || gw_kind_causes (row) & (GW_BY_MATCH | GW_BY_BESIDE));
  if (condition->test >= GW_IF_EVERY)
    return condition->test != GW_IF_UNHIT || on != GW_ON_HIT;

  Range range = possible_range (place, condition);
  for (const GwCondition *it = place->rule->conditions; it <= condition; it++)
    if (it == condition || (it->test == condition->test && it->test != GW_IF_CELLS))
      range = (Range){ MAX (range.least, it->least), it->most == GW_UNSET ? range.most : MIN (range.most, it->most) };
  return range.least <= range.most;
}

/* Whether no hit wears it, and it does not go with a piece. */
static gboolean
outlasts_hits (const GwObstacle *row)
{
  return (row->permanent || gw_kind_causes (row) == 0)
         && (row->layer != GW_LAYER_MARKS || gw_kind_blocks (row) & GW_BLOCKS_CLEARING);
}

/* Whether a rule fires whenever its trigger happens, and leaves its obstacle there to do so again. */
static gboolean
is_tireless (const GwCatalog *catalog, int kind, const GwRule *rule)
{
  unsigned endings = 1 << GW_DO_BREAK | 1 << GW_DO_REMOVE | 1 << GW_DO_HITS | 1 << GW_DO_STAGE | 1 << GW_DO_MOVE;
  return rule->n_conditions == 0
         && (rule->on == GW_ON_BROKEN
             || (!is_done_to (catalog, kind, endings)
                 && (rule->on == GW_ON_COLLECTED || outlasts_hits (&catalog->kinds[kind]))));
}

static gboolean
is_unfiltered (const GwEffect *effect, const char *name)
{
  return effect->area.with == GW_WITH_ANYTHING && !effect->area.stage
         && (!*effect->area.of || g_str_equal (effect->area.of, name));
}

static gboolean
takes_in_itself (GwExtent extent)
{
  return extent == GW_IN_ITSELF || extent == GW_IN_AROUND || (extent >= GW_IN_ROW && extent <= GW_IN_BOARD);
}

/* The earlier effect that is sure to have put `row` in the place of the broken owner, or NULL. */
static const GwEffect *
find_renewal (const GwObstacle *owner, const GwRule *rule, const GwEffect *effect, const GwObstacle *row)
{
  if (rule->on != GW_ON_BROKEN || *owner->becomes || row->layer != owner->layer || row->layer == GW_LAYER_MARKS)
    return NULL;
  for (const GwEffect *earlier = rule->effects; earlier < effect; earlier++)
    if (earlier->deed == GW_DO_PUT && !earlier->weight && g_str_equal (earlier->what, row->name)
        && earlier->area.extent == GW_IN_ITSELF && is_unfiltered (earlier, ""))
      return earlier;
  return NULL;
}

static gboolean
is_sure_to_hit (const GwEffect *effect, const GwObstacle *row)
{
  unsigned cause = 1U << effect->cause;
  gboolean below = row->layer == GW_LAYER_UNDER || row->layer == GW_LAYER_BURIED;
  return row->n_stages == 0 && row->hit_by & cause && !(below && cause == GW_BY_BESIDE)
         && (cause == GW_BY_BLAST || !(row->hit_colors || row->parameters & GW_TAKES_COLORS));
}

/* Whether an effect, wherever both obstacles are on a board, is sure to set off the other rule. */
static gboolean
feeds (const GwCatalog *catalog, int kind, const GwRule *rule, const GwEffect *effect, int other_kind,
       const GwRule *other)
{
  const GwObstacle *owner = &catalog->kinds[kind], *row = &catalog->kinds[other_kind];
  const GwEffect *renewal = find_renewal (owner, rule, effect, row);
  GwExtent extent = effect->area.extent;
  gboolean reaches = is_unfiltered (effect, row->name) && !effect->pick
                     && (extent == GW_IN_BOARD || ((kind == other_kind || renewal) && takes_in_itself (extent)));
  if (effect->weight)
    return FALSE;
  if (effect->deed == GW_DO_COLLECT)
    return other->on == GW_ON_COLLECTED
           && (*other->of ? g_str_equal (other->of, effect->what)
                          : gw_word_find (gw_color_words, effect->what) >= 0 && !(row->parameters & GW_TAKES_COLORS));
  if (effect->deed == GW_DO_BREAK)
    return other->on == GW_ON_BROKEN && renewal && reaches
           && (*effect->area.of || (extent == GW_IN_ITSELF ? kind == other_kind : row->layer == GW_LAYER_PIECES));
  if (effect->deed != GW_DO_HIT || (rule->on == GW_ON_COLLECTED && !outlasts_hits (owner)))
    return FALSE;
  if (other->on == GW_ON_BEAT)
    return is_unfiltered (effect, "") && extent <= GW_IN_BOARD && extent != GW_IN_AHEAD;
  return reaches && is_sure_to_hit (effect, row)
         && (other->on == GW_ON_HIT || (other->on == GW_ON_BROKEN && renewal && renewal->hits <= 1 && !row->permanent));
}

/* The first effect of `rule` from which sure feeding leads to `goal`, or NULL. */
static const GwEffect *
leads_to (const GwCatalog *catalog, int kind, const GwRule *rule, const GwRule *goal, guint16 seen[GW_MAX_KINDS])
{
  for (const GwEffect *effect = rule->effects; effect < rule->effects + rule->n_effects; effect++)
    for (int next = 0; next < catalog->n_kinds; next++)
      for (int i = 0; i < catalog->kinds[next].n_rules; i++) {
        const GwRule *other = &catalog->kinds[next].rules[i];
        if (seen[next] >> i & 1 || !feeds (catalog, kind, rule, effect, next, other))
          continue;
        seen[next] |= 1U << i;
        if (other == goal || leads_to (catalog, next, other, goal, seen))
          return effect;
      }
  return NULL;
}

GW_EXPLANATION (RULE_LOOP) = {
  .title = N_ ("Rules feed each other without end"),
  .meaning
  = N_ ("What this rule does sets it off again, by itself or through other rules, and nothing is used up on the way."),
  .why = N_ ("The move would never end. The game is stopped as a runaway, which counts as lost."),
  .example = N_ ("A permanent obstacle answers each hit with a blast around it, which hits it again."),
  .mend = N_ ("Give one of the rules a condition, choose an area that leaves the obstacle out, or let hits wear it."),
  .snippet = "\"permanent\": true, \"hit_by\": [\"blast\"],\n"
             "\"rules\": [{ \"on\": \"hit\", \"do\": [{ \"effect\": \"hit\", \"area\": \"around\" }] }]",
};

/* `tiring` has a bit for each rule that cannot be part of a loop. */
static void
check_loop (const Place *place, const guint16 tiring[GW_MAX_KINDS])
{
  guint16 seen[GW_MAX_KINDS];
  memcpy (seen, tiring, sizeof seen);
  const GwEffect *effect = leads_to (place->catalog, place->kind, place->rule, place->rule, seen);
  if (effect)
    gw_finding_set_help (
        gw_reader_report (place->reader, GW_CODE_RULE_LOOP, node_of (place, NULL, effect, "effect"),
                          _ ("this effect sets its own rule of %s off again, without end"),
                          place->catalog->kinds[place->kind].name),
        _ ("give the rule a condition that runs out, or let the effect leave out what triggers the rule"));
}

void
gw_check_kind_rules (GwReader *reader, GwJson *const listed[GW_MAX_KINDS], const GwCatalog *catalog)
{
  guint16 tiring[GW_MAX_KINDS] = { 0 };
  for (int kind = 0; kind < catalog->n_kinds; kind++)
    for (int i = 0; i < catalog->kinds[kind].n_rules; i++)
      tiring[kind] |= (unsigned) !is_tireless (catalog, kind, &catalog->kinds[kind].rules[i]) << i;

  for (int kind = 0; kind < catalog->n_kinds; kind++)
    for (int i = 0; i < catalog->kinds[kind].n_rules; i++) {
      const GwRule *rule = &catalog->kinds[kind].rules[i];
      Place place
          = { reader, catalog, kind, rule, gw_json_child (gw_json_member (listed[kind], "rules"), rule->origin - 1) };
      if (!check_playable (&place))
        continue;
      for (int j = 0; j < rule->n_conditions; j++)
        check_area_keys (&place, &rule->conditions[j], NULL);
      for (int j = 0; j < rule->n_effects; j++)
        check_area_keys (&place, NULL, &rule->effects[j]);
      check_trigger (&place);
      for (const GwCondition *condition = rule->conditions; condition < rule->conditions + rule->n_conditions;
           condition++)
        if (!can_hold (&place, condition)) {
          report_idle (
              &place, node_of (&place, condition, NULL, "test"), _ ("this condition never holds"),
              _ ("check its numbers, and that the obstacle has the count, stages or colors that it asks about"));
          break;
        }
      if (!(tiring[kind] >> i & 1))
        check_loop (&place, tiring);
    }
}
