/* One part of a rule as the editor works on it: its trigger, a condition or an effect. A clause holds a copy of the
 * whole rule, so a change to it reaches no file until rule-edits.h stores it.
 *
 * A slot is what one picker sets. It has the name of a key, or of several that go together: "range" and "exactly" for
 * `least` and `most`, and "change" for `by` and `to`. */
#pragma once

#include <glib.h>

#include "keys/tables.h"

typedef enum {
  GW_CLAUSE_TRIGGER,
  GW_CLAUSE_CONDITION,
  GW_CLAUSE_EFFECT,
  GW_CLAUSE_BLAST /* an effect of a special or a combination, which belongs to no rule */
} GwClauseSort;

typedef struct {
  const GwCatalog *catalog;
  int kind;
  GwRule rule;
  GwClauseSort sort;
  int index; /* among the conditions or the effects */

  /* Of a blast, in the place of the kind and the rule. A combination stands here as its first special. */
  const GwSpecialSet *set;
  GwSpecialRow special;
  gboolean combined;
} GwClause;

typedef enum {
  GW_AT_LEAST,
  GW_AT_MOST,
  GW_EXACTLY,
  GW_BETWEEN
} GwRelation;

GwRelation gw_condition_comparison (const GwCondition *condition);

/* The row of the rule's conditions or effects, and how many clauses of a sort the rule has. */
const GwKey *gw_clause_list (GwClauseSort sort);
int gw_clause_count (const GwRule *rule, GwClauseSort sort);

/* The rule or the special that has the clause in a list. */
void *gw_clause_holder (const GwClause *clause);

/* Its table, whose first key says what it is; the record that the table describes; and its area, or NULL. */
const GwKey *gw_clause_keys (const GwClause *clause);
void *gw_clause_record (const GwClause *clause);
GwRuleArea *gw_clause_area (const GwClause *clause);

/* The key that a slot sets, or the first of them. NULL if the clause has no such slot. */
const GwKey *gw_clause_key (const GwClause *clause, const char *slot);
const char *gw_clause_label (const GwClause *clause, const char *slot);

/* From the rule, as "/do/0/area". The slot may be NULL. */
char *gw_clause_pointer (const GwClause *clause, const char *slot);

/* Whether a key can be added to the clause and taken off again, and is no part of its plain wording. */
gboolean gw_clause_is_refined_by (const GwClause *clause, const GwKey *key);

/* For a slot that holds a number. */
int gw_clause_get_number (const GwClause *clause, const char *slot, int *least, int *most);
void gw_clause_set_number (GwClause *clause, const char *slot, int number);
gboolean gw_clause_counts_stages (const GwClause *clause);

/* The cells of an area as far as a pattern's square shows them, as from gw_pattern_parse. Setting them chooses the
 * plainest area that has those cells. */
unsigned long long gw_clause_get_places (const GwClause *clause);
void gw_clause_set_places (GwClause *clause, unsigned long long places);

static inline const GwObstacle *
gw_clause_owner (const GwClause *clause)
{
  return &clause->catalog->kinds[clause->kind];
}

static inline gboolean
gw_extent_has_reach (GwExtent extent)
{
  return extent == GW_IN_BESIDE || extent == GW_IN_AROUND || extent == GW_IN_AHEAD;
}
