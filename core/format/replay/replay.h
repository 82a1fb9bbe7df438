/* A replay file: one game of one level. It may also state what the game looked like on the way, so that a replay from
 * another engine shows where that engine parts from ours. docs/game.md describes the file. */
#pragma once

#include "engine/attempt.h"
#include "format/values/playthrough-json.h"

enum {
  GW_REPLAY_VERSION = 1,
  GW_MAX_REPLAY_BYTES = 16 << 20
};

typedef struct {
  char *id; /* of the level */
  int rules_version;
  GwPlaythrough *playthrough;
  GwJson *root;
} GwReplay;

/* The error says where the file is wrong, and how to mend it. */
GwReplay *gw_replay_load (const char *path, GError **error);
GwReplay *gw_replay_parse (const char *text, GError **error);
void gw_replay_free (GwReplay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwReplay, gw_replay_free)

/* The text of a replay, for gw_file_save; it stops before an illegal move. It states the score and status after each
 * move, and with `boards` also the opening and every beat. */
char *gw_replay_write (const GwPlan *plan, const GwPlaythrough *playthrough, gboolean boards);

/* The first point at which a replay and the engine part. */
typedef struct {
  int move;                       /* counting from 1; 0: before the first */
  int beat;                       /* counting from 1; 0: not in a beat */
  int cell;                       /* or GW_NO_CELL */
  const char *what;               /* the key that differs, or "boards" if spawns cannot be taken for lack of one */
  char *stated, *actual;          /* the replay's value and the engine's, as text */
  char *message;                  /* all of that in a sentence */
  GStrv stated_rows, actual_rows; /* of the layer that differs, as many of each; or NULL */
} GwReplayDifference;

/* NULL if the replay is a game of this level in all that it states. `boards`, if not NULL, receives how many boards
 * were compared. */
GwReplayDifference *gw_replay_check (const GwReplay *replay, const GwPlan *plan, int *boards);

/* The same for a replay from an engine with another generator. Its seeds count for nothing: what chance decides is
 * taken from its boards, as far as the rules allow that. */
GwReplayDifference *gw_replay_check_taking_spawns (const GwReplay *replay, const GwPlan *plan, int *boards);

/* Whether it states a `level_hash`, and the level has another. `resolved` is what gw_document_resolve gives. */
gboolean gw_replay_level_has_changed (const GwReplay *replay, const char *resolved);

/* A lone seed deals the opening, or is the attempt's (see gw_attempt_understand). This keeps the reading under which
 * more of the replay is true. */
void gw_replay_settle_seeds (GwReplay *replay, const GwPlan *plan);

void gw_replay_difference_free (GwReplayDifference *difference);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwReplayDifference, gw_replay_difference_free)
