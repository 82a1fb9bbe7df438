/* ./dev generate writes this file from gemwright.h. */
/* clang-format off */
#pragma once

#include "call.h"

static void call_version (const Value *in, Value *out) { out->text = gemwright_version (); }
static void call_rules_version (const Value *in, Value *out) { out->number = gemwright_rules_version (); }
static void call_levels_read (const Value *in, Value *out) { out->handle = gemwright_levels_read (in[0].text); }
static void call_levels_error (const Value *in, Value *out) { out->text = gemwright_levels_error (in[0].handle); }
static void call_levels_count (const Value *in, Value *out) { out->number = gemwright_levels_count (in[0].handle); }
static void call_levels_find (const Value *in, Value *out) { out->number = gemwright_levels_find (in[0].handle, in[1].text); }
static void call_levels_id (const Value *in, Value *out) { out->text = gemwright_levels_id (in[0].handle, in[1].number); }
static void call_levels_name (const Value *in, Value *out) { out->text = gemwright_levels_name (in[0].handle, in[1].number); }
static void call_levels_chapter (const Value *in, Value *out) { out->text = gemwright_levels_chapter (in[0].handle, in[1].number); }
static void call_levels_rules (const Value *in, Value *out) { out->text = gemwright_levels_rules (in[0].handle, in[1].number); }
static void call_levels_properties (const Value *in, Value *out) { out->text = gemwright_levels_properties (in[0].handle, in[1].number); }
static void call_levels_hash (const Value *in, Value *out) { out->text = gemwright_levels_hash (in[0].handle, in[1].number); }
static void call_levels_cell_properties (const Value *in, Value *out) { out->text = gemwright_levels_cell_properties (in[0].handle, in[1].number, in[2].number); }
static void call_levels_property (const Value *in, Value *out) { out->text = gemwright_levels_property (in[0].handle, in[1].number, in[2].text); }
static void call_levels_cell_property (const Value *in, Value *out) { out->text = gemwright_levels_cell_property (in[0].handle, in[1].number, in[2].number, in[3].text); }
static void call_levels_value (const Value *in, Value *out) { out->text = gemwright_levels_value (in[0].handle, in[1].number, in[2].text); }
static void call_game_new (const Value *in, Value *out) { out->handle = gemwright_game_new (in[0].handle, in[1].number, in[2].number); }
static void call_game_copy (const Value *in, Value *out) { out->handle = gemwright_game_copy (in[0].handle); }
static void call_game_replay (const Value *in, Value *out) { out->text = gemwright_game_replay (in[0].handle); }
static void call_game_restore (const Value *in, Value *out) { out->handle = gemwright_game_restore (in[0].handle, in[1].text); }
static void call_levels_verify (const Value *in, Value *out) { out->text = gemwright_levels_verify (in[0].handle, in[1].text); }
static void call_game_level (const Value *in, Value *out) { out->number = gemwright_game_level (in[0].handle); }
static void call_game_seed (const Value *in, Value *out) { out->number = gemwright_game_seed (in[0].handle); }
static void call_game_width (const Value *in, Value *out) { out->number = gemwright_game_width (in[0].handle); }
static void call_game_height (const Value *in, Value *out) { out->number = gemwright_game_height (in[0].handle); }
static void call_game_cell (const Value *in, Value *out) { out->text = gemwright_game_cell (in[0].handle, in[1].text, in[2].number); }
static void call_game_cell_corner (const Value *in, Value *out) { out->number = gemwright_game_cell_corner (in[0].handle, in[1].text, in[2].number); }
static void call_game_cell_piece (const Value *in, Value *out) { out->number = gemwright_game_cell_piece (in[0].handle, in[1].number); }
static void call_game_obstacle_name (const Value *in, Value *out) { out->text = gemwright_game_obstacle_name (in[0].handle, in[1].text); }
static void call_game_special_name (const Value *in, Value *out) { out->text = gemwright_game_special_name (in[0].handle, in[1].text); }
static void call_game_token_number (const Value *in, Value *out) { out->number = gemwright_game_token_number (in[0].handle, in[1].text, in[2].text); }
static void call_game_token_text (const Value *in, Value *out) { out->text = gemwright_game_token_text (in[0].handle, in[1].text, in[2].text); }
static void call_game_portal (const Value *in, Value *out) { out->number = gemwright_game_portal (in[0].handle, in[1].number); }
static void call_game_conveyor (const Value *in, Value *out) { out->number = gemwright_game_conveyor (in[0].handle, in[1].number); }
static void call_game_has_fence (const Value *in, Value *out) { out->number = gemwright_game_has_fence (in[0].handle, in[1].number, in[2].number); }
static void call_game_is_exit (const Value *in, Value *out) { out->number = gemwright_game_is_exit (in[0].handle, in[1].number); }
static void call_game_is_spawner (const Value *in, Value *out) { out->number = gemwright_game_is_spawner (in[0].handle, in[1].number); }
static void call_game_objective_count (const Value *in, Value *out) { out->number = gemwright_game_objective_count (in[0].handle); }
static void call_game_objective_type (const Value *in, Value *out) { out->text = gemwright_game_objective_type (in[0].handle, in[1].number); }
static void call_game_objective_target (const Value *in, Value *out) { out->text = gemwright_game_objective_target (in[0].handle, in[1].number); }
static void call_game_objective_special (const Value *in, Value *out) { out->text = gemwright_game_objective_special (in[0].handle, in[1].number, in[2].number); }
static void call_game_objective_tier (const Value *in, Value *out) { out->number = gemwright_game_objective_tier (in[0].handle, in[1].number); }
static void call_game_objective_to_go (const Value *in, Value *out) { out->number = gemwright_game_objective_to_go (in[0].handle, in[1].number); }
static void call_game_objective_remaining (const Value *in, Value *out) { out->number = gemwright_game_objective_remaining (in[0].handle, in[1].number); }
static void call_game_status (const Value *in, Value *out) { out->text = gemwright_game_status (in[0].handle); }
static void call_game_score (const Value *in, Value *out) { out->number = gemwright_game_score (in[0].handle); }
static void call_game_stars (const Value *in, Value *out) { out->number = gemwright_game_stars (in[0].handle); }
static void call_game_moves_made (const Value *in, Value *out) { out->number = gemwright_game_moves_made (in[0].handle); }
static void call_game_final_score (const Value *in, Value *out) { out->number = gemwright_game_final_score (in[0].handle); }
static void call_game_stars_by (const Value *in, Value *out) { out->text = gemwright_game_stars_by (in[0].handle); }
static void call_game_star_threshold (const Value *in, Value *out) { out->number = gemwright_game_star_threshold (in[0].handle, in[1].number); }
static void call_game_budget_left (const Value *in, Value *out) { out->number = gemwright_game_budget_left (in[0].handle); }
static void call_game_milliseconds_left (const Value *in, Value *out) { out->number = gemwright_game_milliseconds_left (in[0].handle); }
static void call_game_legal_moves (const Value *in, Value *out) { out->text = gemwright_game_legal_moves (in[0].handle); }
static void call_game_hint (const Value *in, Value *out) { out->text = gemwright_game_hint (in[0].handle); }
static void call_game_forced_move (const Value *in, Value *out) { out->text = gemwright_game_forced_move (in[0].handle); }
static void call_game_forced_text (const Value *in, Value *out) { out->text = gemwright_game_forced_text (in[0].handle); }
static void call_game_waiting (const Value *in, Value *out) { out->text = gemwright_game_waiting (in[0].handle, in[1].text, in[2].number); }
static void call_game_play (const Value *in, Value *out) { out->number = gemwright_game_play (in[0].handle, in[1].text, in[2].number); }
static void call_game_can_play (const Value *in, Value *out) { out->number = gemwright_game_can_play (in[0].handle, in[1].text); }
static void call_game_tap_takes (const Value *in, Value *out) { out->number = gemwright_game_tap_takes (in[0].handle, in[1].number, in[2].number); }
static void call_game_tap_earns (const Value *in, Value *out) { out->text = gemwright_game_tap_earns (in[0].handle, in[1].number); }
static void call_game_time_out (const Value *in, Value *out) { gemwright_game_time_out (in[0].handle); }
static void call_game_event_count (const Value *in, Value *out) { out->number = gemwright_game_event_count (in[0].handle); }
static void call_game_event_type (const Value *in, Value *out) { out->text = gemwright_game_event_type (in[0].handle, in[1].number); }
static void call_game_event_layer (const Value *in, Value *out) { out->text = gemwright_game_event_layer (in[0].handle, in[1].number); }
static void call_game_event_cell (const Value *in, Value *out) { out->number = gemwright_game_event_cell (in[0].handle, in[1].number); }
static void call_game_event_to (const Value *in, Value *out) { out->number = gemwright_game_event_to (in[0].handle, in[1].number); }
static void call_game_event_token (const Value *in, Value *out) { out->text = gemwright_game_event_token (in[0].handle, in[1].number); }
static void call_game_event_breaks (const Value *in, Value *out) { out->number = gemwright_game_event_breaks (in[0].handle, in[1].number); }
static void call_game_event_target (const Value *in, Value *out) { out->text = gemwright_game_event_target (in[0].handle, in[1].number); }
static void call_game_event_amount (const Value *in, Value *out) { out->number = gemwright_game_event_amount (in[0].handle, in[1].number); }
static void call_game_event_id (const Value *in, Value *out) { out->number = gemwright_game_event_id (in[0].handle, in[1].number); }
static void call_game_cell_id (const Value *in, Value *out) { out->number = gemwright_game_cell_id (in[0].handle, in[1].number); }
static void call_game_event (const Value *in, Value *out) { out->text = gemwright_game_event (in[0].handle, in[1].number); }
static void call_game_event_number (const Value *in, Value *out) { out->number = gemwright_game_event_number (in[0].handle, in[1].number, in[2].text); }
static void call_game_event_cause (const Value *in, Value *out) { out->text = gemwright_game_event_cause (in[0].handle, in[1].number); }
static void call_game_event_to_go (const Value *in, Value *out) { out->number = gemwright_game_event_to_go (in[0].handle, in[1].number, in[2].number); }

static const Call calls[] = {
  { KIND_LIBRARY, "version", call_version, true, KIND_TEXT, 0, { { 0 } } },
  { KIND_LIBRARY, "rules_version", call_rules_version, true, KIND_INT, 0, { { 0 } } },
  { KIND_LEVELS, "read", call_levels_read, true, KIND_LEVELS, 1, { { "text", KIND_TEXT } } },
  { KIND_LEVELS, "error", call_levels_error, false, KIND_TEXT, 0, { { 0 } } },
  { KIND_LEVELS, "count", call_levels_count, false, KIND_INT, 0, { { 0 } } },
  { KIND_LEVELS, "find", call_levels_find, false, KIND_INT, 1, { { "id", KIND_TEXT } } },
  { KIND_LEVELS, "id", call_levels_id, false, KIND_TEXT, 1, { { "index", KIND_INT } } },
  { KIND_LEVELS, "name", call_levels_name, false, KIND_TEXT, 1, { { "index", KIND_INT } } },
  { KIND_LEVELS, "chapter", call_levels_chapter, false, KIND_TEXT, 1, { { "index", KIND_INT } } },
  { KIND_LEVELS, "rules", call_levels_rules, false, KIND_TEXT, 1, { { "index", KIND_INT } } },
  { KIND_LEVELS, "properties", call_levels_properties, false, KIND_TEXT, 1, { { "index", KIND_INT } } },
  { KIND_LEVELS, "hash", call_levels_hash, false, KIND_TEXT, 1, { { "index", KIND_INT } } },
  { KIND_LEVELS, "cell_properties", call_levels_cell_properties, false, KIND_TEXT, 2, { { "index", KIND_INT }, { "cell", KIND_INT } } },
  { KIND_LEVELS, "property", call_levels_property, false, KIND_TEXT, 2, { { "index", KIND_INT }, { "name", KIND_TEXT } } },
  { KIND_LEVELS, "cell_property", call_levels_cell_property, false, KIND_TEXT, 3, { { "index", KIND_INT }, { "cell", KIND_INT }, { "name", KIND_TEXT } } },
  { KIND_LEVELS, "value", call_levels_value, false, KIND_TEXT, 2, { { "index", KIND_INT }, { "path", KIND_TEXT } } },
  { KIND_LEVELS, "new_game", call_game_new, false, KIND_GAME, 2, { { "index", KIND_INT }, { "seed", KIND_UINT32 } } },
  { KIND_GAME, "copy", call_game_copy, false, KIND_GAME, 0, { { 0 } } },
  { KIND_GAME, "replay", call_game_replay, false, KIND_TEXT, 0, { { 0 } } },
  { KIND_LEVELS, "restore_game", call_game_restore, false, KIND_GAME, 1, { { "replay", KIND_TEXT } } },
  { KIND_LEVELS, "verify", call_levels_verify, false, KIND_TEXT, 1, { { "replay", KIND_TEXT } } },
  { KIND_GAME, "level", call_game_level, false, KIND_INT, 0, { { 0 } } },
  { KIND_GAME, "seed", call_game_seed, false, KIND_UINT32, 0, { { 0 } } },
  { KIND_GAME, "width", call_game_width, false, KIND_INT, 0, { { 0 } } },
  { KIND_GAME, "height", call_game_height, false, KIND_INT, 0, { { 0 } } },
  { KIND_GAME, "cell", call_game_cell, false, KIND_TEXT, 2, { { "layer", KIND_TEXT }, { "cell", KIND_INT } } },
  { KIND_GAME, "cell_corner", call_game_cell_corner, false, KIND_INT, 2, { { "layer", KIND_TEXT }, { "cell", KIND_INT } } },
  { KIND_GAME, "cell_piece", call_game_cell_piece, false, KIND_INT, 1, { { "cell", KIND_INT } } },
  { KIND_GAME, "obstacle_name", call_game_obstacle_name, false, KIND_TEXT, 1, { { "token", KIND_TEXT } } },
  { KIND_GAME, "special_name", call_game_special_name, false, KIND_TEXT, 1, { { "token", KIND_TEXT } } },
  { KIND_GAME, "token_number", call_game_token_number, false, KIND_INT, 2, { { "token", KIND_TEXT }, { "what", KIND_TEXT } } },
  { KIND_GAME, "token_text", call_game_token_text, false, KIND_TEXT, 2, { { "token", KIND_TEXT }, { "what", KIND_TEXT } } },
  { KIND_GAME, "portal", call_game_portal, false, KIND_INT, 1, { { "cell", KIND_INT } } },
  { KIND_GAME, "conveyor", call_game_conveyor, false, KIND_INT, 1, { { "cell", KIND_INT } } },
  { KIND_GAME, "has_fence", call_game_has_fence, false, KIND_FLAG, 2, { { "cell", KIND_INT }, { "other", KIND_INT } } },
  { KIND_GAME, "is_exit", call_game_is_exit, false, KIND_FLAG, 1, { { "cell", KIND_INT } } },
  { KIND_GAME, "is_spawner", call_game_is_spawner, false, KIND_FLAG, 1, { { "cell", KIND_INT } } },
  { KIND_GAME, "objective_count", call_game_objective_count, false, KIND_INT, 0, { { 0 } } },
  { KIND_GAME, "objective_type", call_game_objective_type, false, KIND_TEXT, 1, { { "index", KIND_INT } } },
  { KIND_GAME, "objective_target", call_game_objective_target, false, KIND_TEXT, 1, { { "index", KIND_INT } } },
  { KIND_GAME, "objective_special", call_game_objective_special, false, KIND_TEXT, 2, { { "index", KIND_INT }, { "which", KIND_INT } } },
  { KIND_GAME, "objective_tier", call_game_objective_tier, false, KIND_INT, 1, { { "index", KIND_INT } } },
  { KIND_GAME, "objective_to_go", call_game_objective_to_go, false, KIND_INT, 1, { { "index", KIND_INT } } },
  { KIND_GAME, "objective_remaining", call_game_objective_remaining, false, KIND_INT, 1, { { "index", KIND_INT } } },
  { KIND_GAME, "status", call_game_status, false, KIND_TEXT, 0, { { 0 } } },
  { KIND_GAME, "score", call_game_score, false, KIND_INT64, 0, { { 0 } } },
  { KIND_GAME, "stars", call_game_stars, false, KIND_INT, 0, { { 0 } } },
  { KIND_GAME, "moves_made", call_game_moves_made, false, KIND_INT, 0, { { 0 } } },
  { KIND_GAME, "final_score", call_game_final_score, false, KIND_INT64, 0, { { 0 } } },
  { KIND_GAME, "stars_by", call_game_stars_by, false, KIND_TEXT, 0, { { 0 } } },
  { KIND_GAME, "star_threshold", call_game_star_threshold, false, KIND_INT, 1, { { "star", KIND_INT } } },
  { KIND_GAME, "budget_left", call_game_budget_left, false, KIND_INT, 0, { { 0 } } },
  { KIND_GAME, "milliseconds_left", call_game_milliseconds_left, false, KIND_INT, 0, { { 0 } } },
  { KIND_GAME, "legal_moves", call_game_legal_moves, false, KIND_TEXT, 0, { { 0 } } },
  { KIND_GAME, "hint", call_game_hint, false, KIND_TEXT, 0, { { 0 } } },
  { KIND_GAME, "forced_move", call_game_forced_move, false, KIND_TEXT, 0, { { 0 } } },
  { KIND_GAME, "forced_text", call_game_forced_text, false, KIND_TEXT, 0, { { 0 } } },
  { KIND_GAME, "waiting", call_game_waiting, false, KIND_TEXT, 2, { { "direction", KIND_TEXT }, { "cell", KIND_INT } } },
  { KIND_GAME, "play", call_game_play, false, KIND_FLAG, 2, { { "move", KIND_TEXT }, { "think_ms", KIND_INT } } },
  { KIND_GAME, "can_play", call_game_can_play, false, KIND_FLAG, 1, { { "move", KIND_TEXT } } },
  { KIND_GAME, "tap_takes", call_game_tap_takes, false, KIND_FLAG, 2, { { "cell", KIND_INT }, { "other", KIND_INT } } },
  { KIND_GAME, "tap_earns", call_game_tap_earns, false, KIND_TEXT, 1, { { "cell", KIND_INT } } },
  { KIND_GAME, "time_out", call_game_time_out, false, KIND_NOTHING, 0, { { 0 } } },
  { KIND_GAME, "event_count", call_game_event_count, false, KIND_INT, 0, { { 0 } } },
  { KIND_GAME, "event_type", call_game_event_type, false, KIND_TEXT, 1, { { "index", KIND_INT } } },
  { KIND_GAME, "event_layer", call_game_event_layer, false, KIND_TEXT, 1, { { "index", KIND_INT } } },
  { KIND_GAME, "event_cell", call_game_event_cell, false, KIND_INT, 1, { { "index", KIND_INT } } },
  { KIND_GAME, "event_to", call_game_event_to, false, KIND_INT, 1, { { "index", KIND_INT } } },
  { KIND_GAME, "event_token", call_game_event_token, false, KIND_TEXT, 1, { { "index", KIND_INT } } },
  { KIND_GAME, "event_breaks", call_game_event_breaks, false, KIND_FLAG, 1, { { "index", KIND_INT } } },
  { KIND_GAME, "event_target", call_game_event_target, false, KIND_TEXT, 1, { { "index", KIND_INT } } },
  { KIND_GAME, "event_amount", call_game_event_amount, false, KIND_INT, 1, { { "index", KIND_INT } } },
  { KIND_GAME, "event_id", call_game_event_id, false, KIND_INT, 1, { { "index", KIND_INT } } },
  { KIND_GAME, "cell_id", call_game_cell_id, false, KIND_INT, 1, { { "cell", KIND_INT } } },
  { KIND_GAME, "event", call_game_event, false, KIND_TEXT, 1, { { "index", KIND_INT } } },
  { KIND_GAME, "event_number", call_game_event_number, false, KIND_INT, 2, { { "index", KIND_INT }, { "what", KIND_TEXT } } },
  { KIND_GAME, "event_cause", call_game_event_cause, false, KIND_TEXT, 1, { { "index", KIND_INT } } },
  { KIND_GAME, "event_to_go", call_game_event_to_go, false, KIND_INT, 2, { { "index", KIND_INT }, { "objective", KIND_INT } } },
};
_Static_assert (MOST_ARGUMENTS >= 3, "raise it in call.h");
