/* What a bot measured, as `simulate` shows it. Every entry here has figures. */
#pragma once

#include "cli/json-builder.h"
#include "cli/terminal.h"
#include "library/players.h"
#include "sim/luck.h"

/* What is measured for a level only on request. */
typedef struct {
  GwLuck *luck;      /* or NULL */
  GArray *costs;     /* of GwPartCost, or NULL */
  GArray *outcomes;  /* of GwOutcome, or NULL */
  GwFigures *loaded; /* with a loadout, or NULL. The outcomes are then with it too */
  char **loadout;    /* the part of it that the level can have */
} GwExtras;

/* entries is of GwEntry. A row for each, then their curve and their review queue. */
void gw_write_figures (GwTerminal *terminal, const GPtrArray *entries);
void gw_write_curve (GwTerminal *terminal, const GPtrArray *entries);

/* `extras` has one for each entry. */
void gw_write_loadouts (GwTerminal *terminal, const GPtrArray *entries, const GwExtras *extras);

/* Every figure of one level. */
void gw_write_level_figures (GwTerminal *terminal, const GwInvocation *invocation, const GwEntry *entry,
                             const GwExtras *extras);

/* The parts of that which are about chance. */
void gw_write_luck (GwTerminal *terminal, const GwEntry *entry, const GwLuck *luck);
void gw_write_games (GwTerminal *terminal, const GwInvocation *invocation, const GwEntry *entry,
                     const GwExtras *extras);

void gw_write_part_costs (GwTerminal *terminal, const GwEntry *entry, const GArray *costs);

/* Adds one object to an open array. */
void gw_build_figures (JsonBuilder *json, const GwEntry *entry, const GwExtras *extras);

/* These add to an open object. */
void gw_build_review (JsonBuilder *json, const GPtrArray *entries);
void gw_build_part_costs (JsonBuilder *json, const GArray *costs);
void gw_build_budget (JsonBuilder *json, GwBudget budget);
void gw_build_chances (JsonBuilder *json, unsigned chances);

/* The line that says whose figures these are. */
void gw_write_bot_note (GwTerminal *terminal, GwSkill bot, int games);

/* An empty line, and the title of what follows. */
void gw_write_heading (GwTerminal *terminal, const char *title);

/* Cells for a table; NAN gives a dash. */
void gw_add_rate (GwTable *table, double rate);
void gw_add_mean (GwTable *table, double mean, int decimals);
void gw_add_bar (GwTable *table, GwStyle style, double share, int width);
void gw_add_verdict (GwTable *table, const GwEntry *entry);
