/* What a bot measured, as `simulate` shows it. Every entry here has figures. */
#pragma once

#include "report/builder.h"
#include "report/terminal.h"

/* entries is of GwEntry. */
void gw_write_figures (GwTerminal *terminal, const GPtrArray *entries);

/* Adds one object to an open array. */
void gw_build_figures (JsonBuilder *json, const GwEntry *entry);

void gw_build_budget (JsonBuilder *json, GwBudget budget);

/* The line that says whose figures these are. */
void gw_write_bot_note (GwTerminal *terminal, GwBotKind bot, int games);
