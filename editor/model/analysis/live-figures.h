/* Measures the level on show in the background. An edit cancels the games under way at once, and never waits for them.
 * Emits "changed" whenever a result arrives. */
#pragma once

#include "editor/model/files/level-file.h"
#include "sim/ladder.h"

typedef enum {
  GW_LIVE_NONE,      /* there is no level, or it has errors that keep it from being played */
  GW_LIVE_MEASURING, /* figures and findings, if there are any, are those of an earlier state of this level */
  GW_LIVE_JUDGING,   /* the figures are current, the findings not yet */
  GW_LIVE_DONE
} GwLiveState;

#define GW_TYPE_LIVE (gw_live_get_type ())
G_DECLARE_FINAL_TYPE (GwLive, gw_live, GW, LIVE, GObject)

GwLive *gw_live_new (void);

/* Starts again unless this is the file and the revision that it has already. file may be NULL. */
void gw_live_follow (GwLive *self, GwLevelFile *file);

/* The names of the specials that the level is measured with as well, ending in NULL. They hold for every level. */
void gw_live_set_loadout (GwLive *self, const char *const *names);
const char *const *gw_live_get_loadout (GwLive *self);

/* The pass rate with those, which is as current as the figures are; NAN without any. */
double gw_live_get_loaded_rate (GwLive *self);

/* The other bots play only while somebody looks. The ladder is NULL until they have played the level as it is now. */
void gw_live_want_ladder (GwLive *self, gboolean wanted);
const GwLadder *gw_live_get_ladder (GwLive *self);

GwLiveState gw_live_get_state (GwLive *self);

/* The latest figures, with `heat`, or NULL; see the state for whether they are current. */
const GwFigures *gw_live_get_figures (GwLive *self);

/* The latest findings that follow from figures. Never NULL. */
const GPtrArray *gw_live_get_findings (GwLive *self);

/* The figures of the level as it was last saved, under the library as it is now. NULL while it has no unsaved edits or
 * they are not yet known, and if that version cannot be played. */
const GwFigures *gw_live_get_saved (GwLive *self);
