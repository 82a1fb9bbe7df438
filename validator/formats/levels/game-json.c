/* Keys may be added here, and never changed or removed. */
#include "format/replay/replay.h"
#include "formats/levels/game.h"
#include "formats/levels/grid.h"
#include "model/words.h"
#include "resolved/event-words.h"

/* Some consecutive events of a move. */
typedef struct {
  const GwPlan *plan;
  const GwEvent *first, *end;
} Stretch;

static void
build_board (JsonBuilder *json, const GwPlan *plan, const GwBoard *board)
{
  gw_build_object (json, "board");
  gw_thing_layers_foreach (layer)
    if (plan->layers >> layer & 1)
      gw_build_grid (json, &(GwGrid){ NULL, plan->level, &plan->catalog, layer, board->layers[layer] });
  json_builder_end_object (json);
}

static void
build_thing (JsonBuilder *json, const char *key, const GwPlan *plan, GwThing thing)
{
  char token[GW_TOKEN_SIZE];
  gw_build_string (json, key, gw_token_format (&plan->catalog, GW_LAYER_PIECES, thing, token));
}

static void
build_waiting (JsonBuilder *json, const GwGame *game)
{
  char name[GW_CELL_NAME_SIZE];
  gw_build_object (json, "waiting");
  for (GwDirection direction = GW_DOWN; direction < GW_N_DIRECTIONS; direction++) {
    gw_build_object (json, gw_direction_words[direction]);
    gw_cells_foreach (head, game->plan->tilted[direction]->flow.heads)
      if (gw_game_waiting (game, direction, head) != GW_NOTHING)
        build_thing (json, gw_cell_name (head, name), game->plan, gw_game_waiting (game, direction, head));
    json_builder_end_object (json);
  }
  json_builder_end_object (json);
}

static void
build_state (JsonBuilder *json, const char *key, const GwGame *game)
{
  GwBoard board;
  gw_game_view (game, &board);
  gw_build_object (json, key);
  build_board (json, game->plan, &board);
  if (gw_level_has (game->plan->level, GW_HAS_WAITING))
    build_waiting (json, game);
  gw_build_int (json, "score", game->score);
  gw_build_array (json, "remaining");
  for (int i = 0; i < game->plan->level->n_objectives; i++)
    gw_build_int (json, NULL, gw_game_remaining (game, i));
  json_builder_end_array (json);
  gw_build_array (json, "to_go");
  for (int i = 0; i < game->plan->level->n_objectives; i++)
    gw_build_int (json, NULL, gw_game_to_go (game, i));
  json_builder_end_array (json);
  if (game->plan->extended || game->bonus != 0)
    gw_build_int (json, "budget_left", gw_game_budget_left (game));
  gw_build_string (json, "status", gw_status_words[game->status]);

  GwMove moves[GW_MAX_MOVES];
  gw_build_moves (json, "legal_moves", moves, game->status == GW_PLAYING ? gw_game_list_moves (game, moves) : 0);
  json_builder_end_object (json);
}

static void
build_cells_of (JsonBuilder *json, const char *key, Stretch stretch, GwEventType type)
{
  GwCells cells = GW_NO_CELLS;
  for (const GwEvent *event = stretch.first; event < stretch.end; event++)
    if (event->type == type)
      gw_cells_add (&cells, event->cell);
  gw_build_cells (json, key, &cells);
}

/* As {"C3": "r|"}, in reading order. */
static void
build_things_of (JsonBuilder *json, const char *key, Stretch stretch, GwEventType type)
{
  GwThing things[GW_N_CELLS] = { 0 };
  char name[GW_CELL_NAME_SIZE];
  for (const GwEvent *event = stretch.first; event < stretch.end; event++)
    if (event->type == type)
      things[event->cell] = event->thing;
  gw_build_object (json, key);
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (things[cell] != GW_NOTHING)
      build_thing (json, gw_cell_name (cell, name), stretch.plan, things[cell]);
  json_builder_end_object (json);
}

/* Settling is split over three lists; "step" gives its one order. */
static void
build_settling (JsonBuilder *json, const char *key, Stretch stretch, GwEventType type)
{
  int step = 0;
  gw_build_array (json, key);
  for (const GwEvent *event = stretch.first; event < stretch.end; event++) {
    GwEventType kind = event->type == GW_EVENT_SLIDE ? GW_EVENT_FALL : event->type;
    step += kind == GW_EVENT_FALL || kind == GW_EVENT_SPAWN || kind == GW_EVENT_LEAVE;
    if (kind != type)
      continue;
    gw_build_object (json, NULL);
    gw_build_int (json, "step", step);
    gw_build_cell (json, kind == GW_EVENT_FALL ? "from" : "cell", event->cell);
    if (kind == GW_EVENT_FALL) {
      gw_build_cell (json, "to", event->to);
      gw_build_string (json, "by", event->type == GW_EVENT_SLIDE ? "slide" : "fall");
    }
    build_thing (json, "thing", stretch.plan, event->thing);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
}

static void
build_transfers (JsonBuilder *json, const char *key, Stretch stretch, GwEventType type)
{
  gw_build_array (json, key);
  for (const GwEvent *event = stretch.first; event < stretch.end; event++) {
    if (event->type != type || event->layer != GW_LAYER_PIECES)
      continue;
    gw_build_object (json, NULL);
    gw_build_cell (json, "from", event->cell);
    gw_build_cell (json, "to", event->to);
    build_thing (json, "thing", stretch.plan, event->thing);
    if (event->id)
      gw_build_int (json, "id", event->id);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
}

static void
build_beat (JsonBuilder *json, Stretch beat, const GwBoard *settled)
{
  gw_build_object (json, NULL);
  build_things_of (json, "fired", beat, GW_EVENT_FIRE);
  build_cells_of (json, "cleared", beat, GW_EVENT_CLEAR);
  build_cells_of (json, "hit", beat, GW_EVENT_HIT);
  build_things_of (json, "made", beat, GW_EVENT_MAKE);
  build_settling (json, "moved", beat, GW_EVENT_FALL);
  build_settling (json, "spawned", beat, GW_EVENT_SPAWN);
  build_settling (json, "left", beat, GW_EVENT_LEAVE);
  if (gw_level_has (beat.plan->level, GW_HAS_CHAINS)) {
    build_transfers (json, "merged", beat, GW_EVENT_MERGE);
    build_transfers (json, "produced", beat, GW_EVENT_PRODUCE);
  }
  build_board (json, beat.plan, settled);
  json_builder_end_object (json);
}

static void
build_event (JsonBuilder *json, const GwPlan *plan, const GwEvent *event)
{
  char token[GW_TOKEN_SIZE];
  gw_build_object (json, NULL);
  gw_build_string (json, "type", gw_event_word (event->type));
  if (event->type != GW_EVENT_BEAT && event->type != GW_EVENT_SETTLED && event->type != GW_EVENT_TILT) {
    gw_build_string (json, "layer", gw_layer_words[event->layer]);
    gw_build_cell (json, "cell", event->cell);
    if (!gw_event_has_direction (event))
      gw_build_cell (json, "to", event->to);
    gw_build_string (json, "thing", gw_token_format (&plan->catalog, event->layer, gw_event_thing (event), token));
  }
  if (gw_event_has_direction (event))
    gw_build_string (json, "direction", gw_direction_words[event->to]);
  if (event->collects)
    gw_build_boolean (json, "breaks", TRUE);
  if (event->type == GW_EVENT_COLLECT) {
    gw_build_string (json, "target", gw_target_word (&plan->catalog, gw_event_target (event)));
    gw_build_int (json, "amount", event->id);
  }
  json_builder_end_object (json);
}

/* What the player's own move does. Conveyors and rules come only after a beat. */
static Stretch
before_beats (Stretch whole)
{
  Stretch move = { whole.plan, whole.first, whole.first };
  while (move.end < whole.end && move.end->type != GW_EVENT_BEAT)
    move.end++;
  return move;
}

static void
build_turn (JsonBuilder *json, GwGame *game, GwPlayedMove played, GwScript *script)
{
  char name[GW_MOVE_NAME_SIZE];
  GwBoard board;
  gw_game_view (game, &board);
  gw_game_play_after (game, played.move, played.think_ms, script);
  Stretch whole = { game->plan, script->events, script->events + script->length }, beat = whole;

  gw_build_object (json, NULL);
  gw_build_string (json, "move", gw_move_name (played.move, name));
  if (played.think_ms != GW_USUAL_THINK)
    gw_build_int (json, "think_ms", played.think_ms);
  GwDragReach drag = gw_level_moves (game->plan->level)->drag;
  if (drag == GW_DRAG_ALONG_LINE)
    build_transfers (json, "shifted", before_beats (whole), GW_EVENT_SHIFT);
  else if (drag == GW_DRAG_ANYWHERE)
    build_transfers (json, "shifted", whole, GW_EVENT_SWAP);
  if (played.move.kind == GW_MOVE_TILT) {
    Stretch tilt = before_beats (whole);
    build_settling (json, "moved", tilt, GW_EVENT_FALL);
    build_settling (json, "spawned", tilt, GW_EVENT_SPAWN);
    build_settling (json, "left", tilt, GW_EVENT_LEAVE);
  }
  gw_build_array (json, "beats");
  for (const GwEvent *event = whole.first; event < whole.end; event++) {
    gw_event_apply (event, &board);
    beat.end = event;
    if (event->type == GW_EVENT_BEAT)
      beat.first = event;
    else if (event->type == GW_EVENT_SETTLED)
      build_beat (json, beat, &board);
  }
  json_builder_end_array (json);
  build_things_of (json, "spread", whole, GW_EVENT_SPREAD);
  build_things_of (json, "shuffled", whole, GW_EVENT_SHUFFLE);
  build_things_of (json, "recolored", whole, GW_EVENT_RECOLOR);
  /* With rules and conveyors, only the whole order says what happened. */
  if (game->plan->extended) {
    gw_build_array (json, "events");
    for (const GwEvent *event = whole.first; event < whole.end; event++)
      build_event (json, game->plan, event);
    json_builder_end_array (json);
  }
  build_state (json, "state", game);
  json_builder_end_object (json);
}

void
gw_build_game (JsonBuilder *json, const GwRecord *record)
{
  g_autofree GwGame *game = g_memdup2 (record->opening, sizeof *game);
  const GwPlaythrough *playthrough = record->playthrough;
  GwScript script = { 0 };

  gw_build_object (json, NULL);
  gw_build_int (json, "replay", GW_REPLAY_VERSION);
  gw_build_string (json, "id", game->plan->level->id);
  gw_build_int (json, "rules_version", gw_level_rules_version (game->plan->level, &game->plan->catalog));
  gw_build_int (json, "seed", playthrough->seeds.opening);
  gw_build_int (json, "draw_seed", playthrough->seeds.draws);
  gw_build_string (json, "bot", record->bot);
  build_state (json, "opening", game);
  gw_build_array (json, "turns");
  for (int i = 0; i < playthrough->n_moves; i++)
    build_turn (json, game, playthrough->moves[i], &script);
  json_builder_end_array (json);
  gw_build_boolean (json, "timed_out", playthrough->timed_out);
  if (record->refused) {
    gw_build_object (json, "illegal");
    gw_build_string (json, "move", record->refused);
    gw_build_string (json, "message", record->reason);
    json_builder_end_object (json);
  }
  json_builder_end_object (json);
  gw_script_clear (&script);
}
