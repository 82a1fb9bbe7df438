#include "editor/model/obstacles/clause.h"

#include <glib/gi18n.h>

GwRelation
gw_condition_comparison (const GwCondition *condition)
{
  if (condition->most == GW_UNSET)
    return GW_AT_LEAST;
  return condition->least == condition->most ? GW_EXACTLY : condition->least == 0 ? GW_AT_MOST : GW_BETWEEN;
}

const GwKey *
gw_clause_list (GwClauseSort sort)
{
  if (sort == GW_CLAUSE_BLAST)
    return gw_keys_find (gw_keys_find (gw_special_set_keys, "specials")->keys->keys, "do");
  return gw_keys_find (gw_rule_keys, sort == GW_CLAUSE_CONDITION ? "if" : "do");
}

int
gw_clause_count (const GwRule *rule, GwClauseSort sort)
{
  return sort == GW_CLAUSE_TRIGGER ? 1 : gw_key_length (gw_clause_list (sort), rule);
}

const GwKey *
gw_clause_keys (const GwClause *clause)
{
  return clause->sort == GW_CLAUSE_TRIGGER ? gw_rule_keys : gw_clause_list (clause->sort)->keys->keys;
}

void *
gw_clause_holder (const GwClause *clause)
{
  return gw_key_at (clause, clause->sort == GW_CLAUSE_BLAST ? offsetof (GwClause, special) : offsetof (GwClause, rule));
}

void *
gw_clause_record (const GwClause *clause)
{
  return clause->sort == GW_CLAUSE_TRIGGER
             ? gw_key_at (&clause->rule, 0)
             : gw_key_entry (gw_clause_list (clause->sort), gw_clause_holder (clause), clause->index);
}

GwRuleArea *
gw_clause_area (const GwClause *clause)
{
  const GwKey *key = gw_clause_key (clause, "area");
  return key != NULL ? gw_key_at (gw_clause_record (clause), key->offset - offsetof (GwRuleArea, extent)) : NULL;
}

static gboolean
is_range (const char *slot)
{
  return g_str_equal (slot, "range") || g_str_equal (slot, "exactly");
}

const GwKey *
gw_clause_key (const GwClause *clause, const char *slot)
{
  const GwKey *keys = gw_clause_keys (clause);
  const GwKey *key = gw_keys_find (keys, is_range (slot) ? "least" : g_str_equal (slot, "change") ? "by" : slot);
  return key != NULL && gw_key_applies (keys, key, gw_clause_record (clause)) ? key : NULL;
}

const char *
gw_clause_label (const GwClause *clause, const char *slot)
{
  if (is_range (slot))
    return g_str_equal (slot, "range") ? _ ("Comparison") : _ ("Exactly");
  return g_str_equal (slot, "change") ? _ ("Way of Changing") : _ (gw_clause_key (clause, slot)->label);
}

char *
gw_clause_pointer (const GwClause *clause, const char *slot)
{
  GString *pointer = g_string_new (NULL);
  if (clause->sort != GW_CLAUSE_TRIGGER)
    g_string_printf (pointer, "/%s/%d", gw_clause_list (clause->sort)->name, clause->index);
  if (slot != NULL)
    g_string_append_printf (pointer, "/%s", slot);
  return g_string_free (pointer, FALSE);
}

gboolean
gw_clause_is_refined_by (const GwClause *clause, const GwKey *key)
{
  static const char *const worded[] = { "cause",   "amount", "color", "by",     "to",      "area", "reach",
                                        "pattern", "least",  "most",  "colors", "flights", NULL };
  if (clause->sort == GW_CLAUSE_BLAST && key->type == GW_KEY_NAME)
    return clause->special.does.effects[clause->index].deed == GW_BLAST_FLY;
  return gw_clause_key (clause, key->name) != NULL && !(key->flags & GW_KEY_REQUIRED) && key->type != GW_KEY_LIST
         && !g_strv_contains (worded, key->name) && !(clause->sort == GW_CLAUSE_TRIGGER && key->type == GW_KEY_NAME);
}

gboolean
gw_clause_counts_stages (const GwClause *clause)
{
  if (clause->sort == GW_CLAUSE_CONDITION)
    return clause->rule.conditions[clause->index].test == GW_IF_STAGE;
  const GwEffect *effect = &clause->rule.effects[clause->index];
  return clause->sort == GW_CLAUSE_EFFECT && effect->deed == GW_DO_STAGE && effect->to != GW_UNSET
         && effect->area.extent == GW_IN_ITSELF && *effect->area.of == '\0';
}

int
gw_clause_get_number (const GwClause *clause, const char *slot, int *least, int *most)
{
  const GwKey *key = gw_clause_key (clause, slot);
  const GwCondition *condition = &clause->rule.conditions[clause->sort == GW_CLAUSE_CONDITION ? clause->index : 0];
  int number = (int) gw_key_get (key, gw_clause_record (clause));
  *least = (int) key->least;
  *most = (int) key->most;
  if (gw_clause_counts_stages (clause) && key->least == 0) {
    *least = 1;
    *most = MAX (gw_clause_owner (clause)->n_stages, 1);
  }
  if (g_str_equal (slot, "least") && condition->most != GW_UNSET)
    *most = condition->most;
  if (g_str_equal (slot, "most"))
    *least = MAX (*least, condition->least);
  *least = MIN (*least, number);
  *most = MAX (*most, number);
  return number;
}

void
gw_clause_set_number (GwClause *clause, const char *slot, int number)
{
  gw_key_set (gw_clause_key (clause, slot), gw_clause_record (clause), number);
  if (g_str_equal (slot, "exactly"))
    clause->rule.conditions[clause->index].most = number;
}

static gboolean
covers (GwExtent extent, int reach, int width, int across, int down)
{
  switch (extent) {
  case GW_IN_BESIDE:
    return (across != 0 || down != 0) && ABS (across) + ABS (down) <= reach;
  case GW_IN_AROUND:
    return MAX (ABS (across), ABS (down)) <= reach;
  case GW_IN_AHEAD:
    return across == 0 && down > 0 && down <= reach;
  case GW_IN_ROW:
    return ABS (down) <= width / 2;
  case GW_IN_COLUMN:
    return ABS (across) <= width / 2;
  default:
    return extent == GW_IN_BOARD || (across == 0 && down == 0);
  }
}

static unsigned long long
places_of (GwExtent extent, int reach, int width)
{
  unsigned long long places = 0;
  for (int place = 0; place < GW_PATTERN_SIDE * GW_PATTERN_SIDE; place++)
    places |= (unsigned long long) covers (extent, reach, width, place % GW_PATTERN_SIDE - GW_PATTERN_SIDE / 2,
                                           place / GW_PATTERN_SIDE - GW_PATTERN_SIDE / 2)
              << place;
  return places;
}

unsigned long long
gw_clause_get_places (const GwClause *clause)
{
  const GwRuleArea *area = gw_clause_area (clause);
  const GwKey *width = gw_clause_key (clause, "width");
  unsigned long long places = 0;
  if (area->extent != GW_IN_PATTERN)
    return places_of (area->extent, area->reach,
                      width != NULL ? (int) gw_key_get (width, gw_clause_record (clause)) : 1);
  return gw_pattern_parse (area->pattern, &places) ? places : 0;
}

void
gw_clause_set_places (GwClause *clause, unsigned long long places)
{
  static const GwExtent plain[] = { GW_IN_AROUND, GW_IN_BESIDE, GW_IN_ROW, GW_IN_COLUMN };
  GwRuleArea *area = gw_clause_area (clause);
  if (places == gw_clause_get_places (clause))
    return;
  gw_pattern_format (places, area->pattern);
  if (clause->sort != GW_CLAUSE_BLAST)
    return;

  GwBlastEffect *effect = gw_clause_record (clause);
  area->extent = GW_IN_PATTERN;
  area->reach = effect->width = 1;
  for (gsize i = 0; i < G_N_ELEMENTS (plain); i++)
    for (int size = 1; size <= GW_PATTERN_SIDE / 2; size++)
      if (places == places_of (plain[i], size, 2 * size - 1)) {
        area->extent = plain[i];
        area->reach = gw_extent_has_reach (plain[i]) ? size : 1;
        effect->width = gw_extent_has_reach (plain[i]) ? 1 : 2 * size - 1;
        *area->pattern = '\0';
      }
}
