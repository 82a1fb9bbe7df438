/* What a designer brings to a play-test and takes from it: seeds, games of the simulation, proofs, and the log. */
#pragma once

#include "editor/model/files/level-file.h"
#include "editor/model/play/play.h"

/* Starts the game that a player's next attempt would be, by the level's `randomness`. Where that never varies, it is
 * the game that the level would have with this seed. Returns FALSE if it cannot be dealt. */
gboolean gw_play_start_new_seed (GwPlay *play, uint32_t seed);

/* Game number `index` of figures->lost_seeds, move for move. */
GwPlaythrough *gw_simulated_loss (const GwPlan *plan, const GwFigures *figures, int index);

/* Each is one step of the level's history. The first fails unless the game is won, and one that players can be dealt;
 * the second unless the game is going on. */
gboolean gw_play_store_proof (GwPlay *play, GwLevelFile *file, GError **error);
gboolean gw_play_fix_opening (GwPlay *play, GwLevelFile *file);

/* Where the user's play-tests of the library in this folder are logged. It is outside the library. */
char *gw_play_log_path (const char *library_folder);

/* Logs the game as it stands, if it says something about players: a person has made a move, had no
 * help, and was dealt a game that a player could be. Returns FALSE only if writing failed. */
gboolean gw_play_log (GwPlay *play, const char *path, GError **error);
