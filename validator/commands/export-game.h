/* The part of `export` that writes a game's own format. */
#pragma once

#include "cli/command.h"

typedef struct {
  const char *format; /* NULL for the one that the library names */
  const char *folder;
  gboolean only_checks, as_json;
} GwGameExport;

/* Returns the exit status. */
int gw_export_to_game (const GwInvocation *invocation, const GwGameExport *export);
