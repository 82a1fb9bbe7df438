#include "editor/model/play/play-record.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "editor/model/files/send.h"
#include "engine/attempt.h"
#include "format/replay/attempt-log.h"
#include "io/same-file.h"

gboolean
gw_play_start_new_seed (GwPlay *play, uint32_t seed)
{
  const GwPlan *plan = gw_play_get_game (play)->plan;
  GwSeeds seeds;
  GwGame trial;
  gw_attempt_start (&trial, plan, plan->level->randomness == GW_FIXED ? seed : plan->level->seed, seed, &seeds);
  return gw_play_start (play, seeds);
}

GwPlaythrough *
gw_simulated_loss (const GwPlan *plan, const GwFigures *figures, int index)
{
  g_return_val_if_fail (index < figures->n_lost_seeds, NULL);
  GwSeeds seeds;
  GwGame game;
  gw_attempt_start (&game, plan, figures->seed, figures->lost_seeds[index], &seeds);
  g_autoptr (GwBot) bot
      = gw_bot_new (gw_predictor_skill (&figures->predictor, figures->bot, figures->lost_seeds[index]), plan);
  gw_bot_begin_attempt (bot, figures->lost_seeds[index]);
  GwPlaythrough *record = gw_playthrough_new (seeds);
  while (game.status == GW_PLAYING) {
    GwMove move = gw_bot_choose (bot, &game);
    gw_playthrough_add (record, move, GW_USUAL_THINK);
    gw_game_play (&game, move, NULL);
  }
  return record;
}

gboolean
gw_play_store_proof (GwPlay *play, GwLevelFile *file, GError **error)
{
  const GwGame *game = gw_play_get_game (play);
  if (!gw_attempt_proves (game->plan, gw_play_get_record (play))) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                         game->status != GW_WON ? _ ("Only a game that was won can be a proof.")
                         : gw_play_is_boosted (play)
                             ? _ ("A game with a booster is no proof. Win one without.")
                             : _ ("Players are never dealt this game. Win one with the level’s own seed."));
    return FALSE;
  }
  g_autoptr (GwLevel) level = gw_level_copy (gw_level_file_get_level (file));
  gw_level_set_proof (level, gw_play_get_record (play));
  gw_level_file_apply (file, level, NULL);
  return TRUE;
}

/* A level cannot hold all that a game can: a cell with no hits left, or a count or stage that its kind does not take.
 */
static GwThing
as_painted (const GwCatalog *catalog, GwThing thing)
{
  if (!gw_thing_is_obstacle (thing))
    return thing;
  const GwObstacle *kind = &catalog->kinds[gw_thing_kind (thing)];
  if (!(kind->parameters & GW_TAKES_COUNT))
    thing = gw_thing_with_own (thing, GW_OWN_COUNT, kind->count);
  if (!(kind->parameters & GW_TAKES_STAGE))
    thing = gw_thing_with_own (thing, GW_OWN_STAGE, 0);
  return gw_thing_with_hits (thing, MAX (gw_thing_hits (thing), 1));
}

gboolean
gw_play_fix_opening (GwPlay *play, GwLevelFile *file)
{
  /* Halfway through a move, matches stand on the board. */
  g_autoptr (GwPlay) kept = g_object_ref (play);
  if (!gw_play_is_still (play))
    gw_play_skip (play);
  if (gw_play_get_game (play)->status != GW_PLAYING)
    return FALSE;
  g_autoptr (GwLevel) level = gw_level_copy (gw_level_file_get_level (file));
  memcpy (level->layers, gw_play_get_shown (play)->layers, sizeof level->layers);
  gw_thing_layers_foreach (layer)
    for (int cell = 0; cell < GW_N_CELLS; cell++)
      level->layers[layer][cell] = as_painted (&gw_play_get_game (play)->plan->catalog, level->layers[layer][cell]);
  gw_level_file_apply (file, level, NULL);
  return TRUE;
}

char *
gw_play_log_path (const char *library_folder)
{
  g_autofree char *folder = gw_real_path (library_folder);
  g_autofree char *base = g_path_get_basename (folder);
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, folder, -1);
  g_autofree char *name = g_strdup_printf ("%s-%.8s.csv", g_strdelimit (base, "/", '_'), hash);
  return g_build_filename (g_get_user_data_dir (), "gemwright", "attempts", name, NULL);
}

gboolean
gw_play_log (GwPlay *play, const char *path, GError **error)
{
  const GwGame *game = gw_play_get_game (play);
  GwSeeds seeds = gw_play_get_record (play)->seeds;
  if (!gw_play_is_unaided (play) || game->moves == 0 || !gw_attempt_is_possible (game->plan->level, seeds))
    return TRUE;
  return gw_attempt_log_append (path, game, seeds.draws, NULL, error);
}
