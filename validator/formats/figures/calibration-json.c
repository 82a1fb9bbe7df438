/* Keys may be added here, and never changed or removed. */
#include "formats/figures/calibration.h"
#include "library/review.h"
#include "players/fit.h"

static void
build_count (JsonBuilder *json, const char *key, gint64 count)
{
  if (count == GW_UNSET)
    gw_build_null (json, key);
  else
    gw_build_int (json, key, count);
}

void
gw_build_player_figures (JsonBuilder *json, const GwPlayerFigures *figures)
{
  gw_build_int (json, "attempts", figures->attempts);
  gw_build_int (json, "wins", figures->wins);
  gw_build_number (json, "player_pass_rate", gw_players_pass_rate (figures));
  build_count (json, "first_attempts", figures->first_attempts);
  gw_build_number (json, "first_pass_rate", gw_players_first_pass_rate (figures));
  gw_build_number (json, "moves_left", figures->moves_left);
  build_count (json, "quits", figures->quits);
  gw_build_number (json, "quit_move", figures->quit_move);
  gw_build_array (json, "mean_missing");
  for (int i = 0; i < figures->n_missing; i++)
    gw_build_number (json, NULL, figures->missing[i]);
  json_builder_end_array (json);
}

void
gw_build_prediction (JsonBuilder *json, const GwFigures *figures)
{
  gw_build_number (json, "predicted_player_pass_rate", figures ? figures->predicted : NAN);
  if (figures && !isnan (figures->predicted))
    gw_build_band (json, "predicted_player_interval", gw_prediction_interval (&figures->predictor, figures->predicted));
  else
    gw_build_null (json, "predicted_player_interval");
}

static void
build_level (JsonBuilder *json, const GwCalibration *calibration, const GwPlayerFigures *figures)
{
  const GwEntry *entry = calibration->shelf ? g_hash_table_lookup (calibration->entries, figures->id) : NULL;
  gw_build_object (json, NULL);
  gw_build_string (json, "id", figures->id);
  gw_build_player_figures (json, figures);
  gw_build_string (json, "file", entry ? entry->path : NULL);
  gw_build_number (json, "bot_pass_rate", entry ? gw_entry_pass_rate (entry) : NAN);
  gw_build_prediction (json, entry ? entry->figures : NULL);
  json_builder_end_object (json);
}

static void
build_population (JsonBuilder *json, const GwPredictor *population)
{
  if (!gw_predictor_is_known (population)) {
    gw_build_null (json, "population");
    return;
  }
  gw_build_object (json, "population");
  for (int rung = 0; rung < GW_N_POPULATION_RUNGS; rung++)
    gw_build_number (json, gw_bot_words[rung], population->shares[rung]);
  gw_build_number (json, "intercept", population->intercept);
  gw_build_number (json, "slope", population->slope);
  json_builder_end_object (json);
}

static void
build_fit (JsonBuilder *json, const GwFit *fit)
{
  if (fit->levels == 0) {
    gw_build_null (json, "fit");
    return;
  }
  gw_build_object (json, "fit");
  gw_build_string (json, "bot", gw_bot_name (fit->single.bot));
  gw_build_int (json, "bots_version", fit->bots_version);
  gw_build_int (json, "levels", fit->levels);
  gw_build_number (json, "intercept", fit->single.intercept);
  gw_build_number (json, "slope", fit->single.slope);
  build_population (json, &fit->population);
  gw_build_number (json, "held_out_error", gw_fit_best (fit)->error);
  gw_build_number (json, "error_of_one_bot", fit->single.error);
  gw_build_number (json, "error_of_guess", fit->error_of_guess);
  gw_build_boolean (json, "predicts", gw_fit_is_useful (fit));
  json_builder_end_object (json);
}

static void
build_reading (JsonBuilder *json, const GwReading *reading)
{
  gw_build_object (json, "columns");
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++)
    if (reading->columns[column]->len > 0)
      gw_build_strings (json, gw_column_words[column], (const char *const *) reading->columns[column]->pdata);
  json_builder_end_object (json);
  gw_build_string (json, "order", gw_reading_order (reading));
  gw_build_object (json, "other_events");
  for (guint i = 0; i < reading->other_events->len; i++) {
    const GwOtherEvent *event = &g_array_index (reading->other_events, GwOtherEvent, i);
    gw_build_int (json, event->name, event->rows);
  }
  json_builder_end_object (json);
}

void
gw_build_calibration (JsonBuilder *json, const GwCalibration *calibration)
{
  const GwRowCounts *rows = &calibration->reading->rows;
  gw_build_object (json, NULL);
  gw_build_int (json, "rows", rows->counted);
  gw_build_int (json, "rows_without_attempts", rows->no_attempts);
  gw_build_int (json, "rows_with_more_wins", rows->more_wins);
  gw_build_int (json, "rows_with_unclear_time", rows->unclear_times);
  gw_build_int (json, "rows_without_level", rows->remarks);
  gw_build_int (json, "rows_repeated", rows->repeated);
  gw_build_int (json, "rows_unreadable", rows->unreadable);
  gw_build_int (json, "rows_with_unclear_missing", rows->unclear_missing);
  gw_build_int (json, "rows_in_file_order", rows->in_file_order);
  gw_build_int (json, "rows_of_other_events", rows->other_events);
  build_reading (json, calibration->reading);
  gw_build_array (json, "levels");
  for (guint i = 0; i < calibration->players->levels->len; i++)
    build_level (json, calibration, calibration->players->levels->pdata[i]);
  json_builder_end_array (json);
  build_fit (json, &calibration->players->fit);
  gw_build_string (json, "saved", calibration->saved);
  json_builder_end_object (json);
}
