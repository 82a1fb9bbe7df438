/* The checks of one level that go beyond its file. Each adds to `findings`. */
#pragma once

#include "foresight/reach.h"
#include "format/level/document.h"
#include "sim/batch.h"

typedef struct {
  const GwDocument *document;
  const GwPlan *plan;
  GPtrArray *findings;
} GwCheck;

/* Returns whether the level's rules have a use for all that it holds. */
gboolean gw_check_rules (const GwCheck *check);

/* Whether it uses what the library's look hides. */
void gw_check_hidden (const GwCheck *check);

/* Returns whether the flow is free of loops. */
gboolean gw_check_flow (const GwCheck *check);

GwDeal gw_check_opening (const GwCheck *check, uint32_t seed);

/* Whether `collect`, `clear` and `cover` objectives can be met. It ends with the next. */
void gw_check_targets (const GwCheck *check, const GwReach *reach);

/* Whether the obstacles that only rules can break ever are. It leaves out a target that has a finding already. */
void gw_check_stuck_obstacles (const GwCheck *check, const GwReach *reach);

/* The help for such obstacles in some cells, or NULL if the kind is none of them. */
char *gw_explain_unbroken (const GwCheck *check, const GwReach *reach, int kind, const GwCells *cells);

/* Whether items, what spawners drop, and new pieces get where they should. */
void gw_check_supply (const GwCheck *check, const GwReach *reach);

/* Whether a stored proof still wins. */
void gw_check_proof (const GwCheck *check);

/* Whether each order can be filled. */
void gw_check_orders (const GwCheck *check);

/* Whether the budget is enough for what can be had at all. The second needs orders that can be filled. */
void gw_check_budget (const GwCheck *check, const GwReach *reach);
void gw_check_order_budget (const GwCheck *check);

/* Whether the countdowns that cannot be hit leave time for a win. */
void gw_check_countdowns (const GwCheck *check, const GwReach *reach);

/* Whether the forced moves are legal on every deal. The level's own seed must deal. */
void gw_check_tutorial (const GwCheck *check, uint32_t seed);

/* On a level without luck: whether it can be won, and whether its obvious opening is a trap. Returns TRUE if a search
 * settled the first. */
gboolean gw_check_puzzle (const GwCheck *check, const GwFigures *figures, const GwBatchOptions *options);

void gw_check_balance (const GwCheck *check, const GwFigures *figures, const GwBatchOptions *options);

/* Whether that check searches, or has the expert play. */
gboolean gw_balance_is_slow (const GwPlan *plan, const GwFigures *figures);

/* The pointer to an objective in its file. */
char *gw_objective_pointer (const GwObjective *objective);

/* The least amount of budget whose moves suffice, or 0 if the largest that a level can have is too little. */
typedef gboolean (*GwSuffices) (gint64 moves, gconstpointer data);
int gw_least_budget (const GwPlan *plan, GwSuffices suffices, gconstpointer data);

/* Whether it is an order, and a complete one. */
gboolean gw_is_order (const GwPlan *plan, const GwObjective *objective);

/* The fewest merges that lead from a tier up to the ordered one. */
int gw_merges_below (const GwLevel *level, const GwObjective *order, int tier);

GwFinding *gw_report_order (const GwCheck *check, const GwObjective *order, const char *reason);

/* Whether a spawn rule drops what the objective asks for. */
gboolean gw_is_spawned_by_rule (const GwLevel *level, const GwObjective *objective);

/* Whether no hit wears the kind, and a rule is meant to break it. */
gboolean gw_is_worn_by_rules (const GwCatalog *catalog, int kind);
