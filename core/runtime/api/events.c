#include "api/handles.h"
#include "model/words.h"
#include "resolved/event-words.h"

static const GwEvent *
event_at (const GemwrightGame *game, int index)
{
  return index >= 0 && index < game->script.length ? &game->script.events[index] : NULL;
}

int
gemwright_game_event_count (const GemwrightGame *game)
{
  return game->script.length;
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
