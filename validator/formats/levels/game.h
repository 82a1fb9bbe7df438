/* One game as `play` shows it. */
#pragma once

#include "cli/json-builder.h"
#include "cli/terminal.h"

typedef struct {
  const GwGame *opening;
  const GwPlaythrough *playthrough; /* all its moves are legal */
  const char *bot;                  /* its name, if one played */
  const char *refused;              /* the move that ended the game by being illegal, or NULL */
  const char *reason;
} GwRecord;

void gw_write_game (GwTerminal *terminal, const GwRecord *record);
void gw_build_game (JsonBuilder *json, const GwRecord *record);
