/* The part of `export` that writes a game's own format. */
#pragma once

#include "cli/command.h"
#include "library/library.h"

typedef struct {
  const char *format; /* NULL for the one that the library names */
  const char *folder;
  const char *variant; /* or NULL */
  gboolean only_checks, as_json;
} GwGameExport;

/* Returns the exit status. */
int gw_export_to_game (const GwInvocation *invocation, const GwGameExport *export);

/* See gw_library_choose_variant; NULL chooses none. If no level has such a variant, it says so and returns FALSE. */
gboolean gw_export_choose_variant (GwLibrary *library, const char *name);
