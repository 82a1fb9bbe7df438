/* Finds which old level each new one is a version of: by id, so that a file may be renamed, and else by file name. */
#pragma once

#include "cli/command.h"

/* A level on one side. Only its text is kept, since a library may be large. */
typedef struct GwVersionOfLevel GwVersionOfLevel;

struct GwVersionOfLevel {
  char *path;
  char *name;      /* the path inside the folder that is compared */
  char *id, *text; /* either may be NULL */
  GwSettings *settings;
  int place;               /* in the chapters, or GW_UNSET */
  GwVersionOfLevel *other; /* or NULL */
};

typedef struct {
  GPtrArray *before, *after; /* of GwVersionOfLevel */
} GwPairing;

/* On failure both have told the user why. */
gboolean gw_pair_paths (GwPairing *pairing, const GwInvocation *invocation, const char *old, const char *now);
gboolean gw_pair_since (GwPairing *pairing, const GwInvocation *invocation, const char *ref);
void gw_pairing_clear (GwPairing *pairing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwPairing, gw_pairing_clear)

/* Whether the chapters put the levels that both sides have in another order. */
gboolean gw_pairing_is_reordered (const GwPairing *pairing);

GwDocument *gw_version_load (const GwVersionOfLevel *version);
