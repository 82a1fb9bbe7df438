/* The events of the last move, with what a view wants to know of each. */
#include <string.h>

#include "api/handles.h"
#include "base/memory.h"
#include "model/words.h"
#include "resolved/event-words.h"

/* How many of a target an event collects. `was` is what its cell held before. */
static int
count_collected (const GwPlan *plan, const GwEvent *event, GwThing was, int target)
{
  int kind = target - GW_TARGET_OBSTACLE;
  if (event->type == GW_EVENT_COLLECT)
    return gw_event_target (event) == target ? event->id : 0;
  if (event->type == GW_EVENT_HIT)
    return kind < 0 ? 0
                    : (event->collects && gw_thing_kind (was) == kind)
                          + (event->strikes && plan->yields[gw_thing_kind (was)] == kind);
  if (event->type == GW_EVENT_LEAVE)
    return gw_thing_is_item (was) && gw_thing_is_target (was, target);
  /* A lit special was collected when it first fired. */
  return event->type == GW_EVENT_CLEAR && !(event->thing & GW_FLAG_LIT) && gw_thing_is_target (event->thing, target);
}

static bool
is_of_kind (GwThing thing, int target)
{
  return gw_thing_is_obstacle (thing) && GW_TARGET_OBSTACLE + gw_thing_kind (thing) == target;
}

/* How many cells with a kind of obstacle an event takes off the board; below 0, it adds them. */
static int
count_removed (const GwEvent *event, GwThing was, GwThing now, int target)
{
  if (event->type == GW_EVENT_PRODUCE)
    return -is_of_kind (event->thing, target);
  bool moves = event->type == GW_EVENT_SWAP || event->type == GW_EVENT_FALL || event->type == GW_EVENT_SLIDE
               || event->type == GW_EVENT_SHIFT;
  return moves ? 0 : is_of_kind (was, target) - is_of_kind (now, target);
}

/* By how much an event brings an objective nearer. */
static int64_t
count_progress (const GwPlan *plan, GwFollower *follower, const GwEvent *event, GwThing was, int index)
{
  const GwObjective *objective = &plan->level->objectives[index];
  int target = objective->target;
  if (objective->type == GW_SCORE)
    return event->points;
  if (objective->type == GW_ORDER || objective->type == GW_COMBINE)
    return event->delivers >> index & 1;
  if (objective->type == GW_TRANSPORT && target < GW_TARGET_OBSTACLE)
    return event->type == GW_EVENT_LEAVE && gw_thing_is_item (was) && !gw_thing_has_kind (was);
  if (objective->type == GW_COLLECT || objective->type == GW_TRANSPORT)
    return target != GW_NO_TARGET ? count_collected (plan, event, was, target) : 0;

  GwThing now = follower->board.layers[event->layer][event->cell];
  int removed = count_removed (event, was, now, target);
  if (objective->type == GW_COVER || removed == 0)
    return -removed;
  /* A large one counts at the first of its cells. */
  if (follower->cells_owed[index]-- > 0)
    return 0;
  GwThing thing = removed > 0 ? was : now;
  follower->cells_owed[index] = gw_thing_width (&plan->catalog, thing) * gw_thing_height (&plan->catalog, thing) - 1;
  return removed;
}

/* A shuffle only deals colors back, so each cell is given the first piece of its new color that is still to be placed.
 */
static void
shuffle_pieces (GemwrightGame *game, const GwBoard *board, int first)
{
  const GwEvent *events = game->script.events;
  GwCells left = GW_NO_CELLS;
  int end = first;
  for (; end < game->script.length && events[end].type == GW_EVENT_SHUFFLE && !gw_cells_has (&left, events[end].cell);
       end++)
    gw_cells_add (&left, events[end].cell);

  memcpy (game->pieces.before, game->pieces.now, sizeof game->pieces.now);
  for (int i = first; i < end; i++)
    gw_cells_foreach (cell, left)
      if (gw_thing_color (board->things[cell]) == gw_thing_color (events[i].thing) && game->facts[i].piece == 0) {
        game->facts[i].piece = game->pieces.now[events[i].cell] = game->pieces.before[cell];
        gw_cells_remove (&left, cell);
      }
}

static void
follow_piece (GemwrightGame *game, const GwBoard *board, int index)
{
  const GwEvent *event = &game->script.events[index];
  GwEventFacts *facts = &game->facts[index];
  uint32_t *now = game->pieces.now, here = now[event->cell], there = now[event->to];
  gw_event_move_labels (event, &game->pieces);

  switch (event->layer == GW_LAYER_PIECES ? event->type : GW_EVENT_BEAT) {
  case GW_EVENT_BEAT:
  case GW_EVENT_SETTLED:
  case GW_EVENT_TILT:
  case GW_EVENT_WAIT:
  case GW_EVENT_COLLECT:
    break;
  case GW_EVENT_SHUFFLE:
    if (facts->piece == 0)
      shuffle_pieces (game, board, index);
    break;
  case GW_EVENT_SHIFT:
    facts->piece = now[event->to];
    break;
  case GW_EVENT_PRODUCE:
    facts->piece = now[event->to] = ++game->last_piece;
    break;
  case GW_EVENT_MAKE:
  case GW_EVENT_SPAWN:
  case GW_EVENT_SPREAD:
  case GW_EVENT_PUT:
    facts->piece = now[event->cell] = ++game->last_piece;
    facts->other = here;
    break;
  default:
    facts->piece = here;
    facts->other = event->type == GW_EVENT_SWAP || event->type == GW_EVENT_MERGE ? there : 0;
  }
}

void
gw_api_follow_script (GemwrightGame *game, GwFollower *follower)
{
  size_t size = game->script.length * sizeof *game->facts;
  game->facts = memset (gw_resize (game->facts, size), 0, size);
  for (int i = 0; i < game->script.length; i++) {
    const GwEvent *event = &game->script.events[i];
    GwThing was = follower->board.layers[event->layer][event->cell];
    follow_piece (game, &follower->board, i);
    gw_event_apply (event, &follower->board);
    for (int n = 0; n < game->plan->level->n_objectives; n++) {
      int64_t left = follower->to_go[n] - count_progress (game->plan, follower, event, was, n);
      game->facts[i].to_go[n] = follower->to_go[n] = left > 0 ? (int) left : 0;
    }
  }
}

static const GwEvent *
event_at (const GemwrightGame *game, int index)
{
  return game && index >= 0 && index < game->script.length ? &game->script.events[index] : NULL;
}

int
gemwright_game_event_count (const GemwrightGame *game)
{
  return game ? game->script.length : 0;
}

const char *
gemwright_game_event_type (const GemwrightGame *game, int index)
{
  const GwEvent *event = event_at (game, index);
  return event ? gw_event_word (event->type) : "";
}

const char *
gemwright_game_event_layer (const GemwrightGame *game, int index)
{
  const GwEvent *event = event_at (game, index);
  return event ? gw_layer_words[event->layer] : "";
}

int
gemwright_game_event_cell (const GemwrightGame *game, int index)
{
  const GwEvent *event = event_at (game, index);
  return event ? gw_resolved_index (game->plan->level, event->cell) : 0;
}

int
gemwright_game_event_to (const GemwrightGame *game, int index)
{
  const GwEvent *event = event_at (game, index);
  if (event && gw_event_has_direction (event))
    return event->to;
  return event ? gw_resolved_index (game->plan->level, event->to) : 0;
}

const char *
gemwright_game_event_token (GemwrightGame *game, int index)
{
  const GwEvent *event = event_at (game, index);
  return event ? gw_api_token (game, event->layer, gw_event_thing (event)) : "";
}

int
gemwright_game_event_id (const GemwrightGame *game, int index)
{
  const GwEvent *event = event_at (game, index);
  return event && event->type != GW_EVENT_COLLECT ? event->id : 0;
}

int
gemwright_game_event_breaks (const GemwrightGame *game, int index)
{
  const GwEvent *event = event_at (game, index);
  return event && event->collects;
}

const char *
gemwright_game_event_target (const GemwrightGame *game, int index)
{
  const GwEvent *event = event_at (game, index);
  return event ? gw_target_word (&game->plan->catalog, gw_event_target (event)) : "";
}

int
gemwright_game_event_amount (const GemwrightGame *game, int index)
{
  const GwEvent *event = event_at (game, index);
  return event && event->type == GW_EVENT_COLLECT ? event->id : 0;
}

int
gemwright_game_event_number (const GemwrightGame *game, int index, const char *what)
{
  const GwEvent *event = event_at (game, index);
  if (event == NULL || what == NULL)
    return 0;
  if (strcmp (what, "points") == 0)
    return event->points < INT32_MAX ? (int) event->points : INT32_MAX;
  if (strcmp (what, "piece") == 0)
    return (int) game->facts[index].piece;
  if (strcmp (what, "other") == 0)
    return (int) game->facts[index].other;
  return strcmp (what, "group") == 0 ? event->group : 0;
}

const char *
gemwright_game_event_cause (const GemwrightGame *game, int index)
{
  const GwEvent *event = event_at (game, index);
  return event ? gw_event_cause (event) : "";
}

int
gemwright_game_event_to_go (const GemwrightGame *game, int index, int objective)
{
  bool exists = event_at (game, index) && objective >= 0 && objective < game->plan->level->n_objectives;
  return exists ? game->facts[index].to_go[objective] : 0;
}

static void
put_number (GwCodec *codec, const char *key, int64_t number)
{
  gw_codec_whole (codec, key, number, number, number);
}

const char *
gemwright_game_event (GemwrightGame *game, int index)
{
  const GwEvent *event = event_at (game, index);
  if (event == NULL)
    return "";

  GwCodec codec = { 0 };
  gw_codec_object (&codec, NULL, GW_ONE_LINE);
  gw_codec_text (&codec, "type", gw_event_word (event->type));
  gw_codec_text (&codec, "layer", gw_layer_words[event->layer]);
  put_number (&codec, "cell", gemwright_game_event_cell (game, index));
  put_number (&codec, "to", gemwright_game_event_to (game, index));
  gw_codec_text (&codec, "token", gemwright_game_event_token (game, index));
  put_number (&codec, "breaks", event->collects);
  gw_codec_text (&codec, "target", gemwright_game_event_target (game, index));
  put_number (&codec, "amount", gemwright_game_event_amount (game, index));
  put_number (&codec, "piece", game->facts[index].piece);
  put_number (&codec, "other", game->facts[index].other);
  put_number (&codec, "points", event->points);
  put_number (&codec, "group", event->group);
  gw_codec_text (&codec, "cause", gw_event_cause (event));
  gw_codec_list (&codec, "to_go", 0, 0, GW_ONE_LINE);
  for (int i = 0; i < game->plan->level->n_objectives; i++)
    put_number (&codec, NULL, game->facts[index].to_go[i]);
  gw_codec_end (&codec);
  gw_codec_end (&codec);
  codec.text[codec.length - 1] = '\0';
  return gw_api_answer (&game->answer, codec.text);
}
