#include "api/handles.h"
#include "model/words.h"

/* A switch, so that the compiler asks for the word of a new event; gemwright.h lists them too. */
static const char *
event_word (GwEventType type)
{
  /* clang-format off */
  switch (type) {
  case GW_EVENT_SWAP: return "swap";
  case GW_EVENT_BEAT: return "beat";
  case GW_EVENT_FIRE: return "fire";
  case GW_EVENT_CLEAR: return "clear";
  case GW_EVENT_HIT: return "hit";
  case GW_EVENT_RELEASE: return "release";
  case GW_EVENT_MAKE: return "make";
  case GW_EVENT_FALL: return "fall";
  case GW_EVENT_SLIDE: return "slide";
  case GW_EVENT_SPAWN: return "spawn";
  case GW_EVENT_LEAVE: return "leave";
  case GW_EVENT_SETTLED: return "settled";
  case GW_EVENT_SPREAD: return "spread";
  case GW_EVENT_SHUFFLE: return "shuffle";
  case GW_EVENT_RECOLOR: return "recolor";
  case GW_EVENT_TICK: return "tick";
  case GW_EVENT_SHIFT: return "shift";
  case GW_EVENT_TILT: return "tilt";
  case GW_EVENT_WAIT: return "wait";
  case GW_EVENT_MERGE: return "merge";
  case GW_EVENT_PRODUCE: return "produce";
  case GW_EVENT_PUT: return "put";
  case GW_EVENT_CHANGE: return "change";
  case GW_EVENT_AIM: return "aim";
  case GW_EVENT_COLLECT: return "collect";
  }
  /* clang-format on */
  return "";
}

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
  return event ? event_word (event->type) : "";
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
  if (event && (event->type == GW_EVENT_TILT || event->type == GW_EVENT_WAIT))
    return event->to;
  return event ? gw_resolved_index (game->plan->level, event->to) : 0;
}

const char *
gemwright_game_event_token (GemwrightGame *game, int index)
{
  const GwEvent *event = event_at (game, index);
  return event ? gw_api_token (game, event->layer, event->thing) : "";
}

int
gemwright_game_event_id (const GemwrightGame *game, int index)
{
  const GwEvent *event = event_at (game, index);
  return event ? event->id : 0;
}
