#include "engine/script.h"

#include <stdlib.h>

#include "base/memory.h"

void
gw_script_clear (GwScript *script)
{
  free (script->events);
  *script = (GwScript){ 0 };
}

void
gw_script_append (GwScript *script, GwEvent event)
{
  if (script->length == script->capacity) {
    script->capacity = script->capacity ? 2 * script->capacity : 256;
    script->events = gw_resize (script->events, script->capacity * sizeof event);
  }
  script->events[script->length++] = event;
}

void
gw_event_apply (const GwEvent *event, GwBoard *board)
{
  GwThing *things = board->things;
  GwThing was = things[event->cell];

  switch ((GwEventType) event->type) {
  case GW_EVENT_SWAP:
    things[event->cell] = things[event->to];
    things[event->to] = was;
    break;
  case GW_EVENT_FALL:
  case GW_EVENT_SLIDE:
    things[event->cell] = GW_NOTHING;
    things[event->to] = was;
    break;
  case GW_EVENT_CLEAR:
  case GW_EVENT_LEAVE:
    things[event->cell] = GW_NOTHING;
    break;
  case GW_EVENT_MERGE:
    things[event->cell] = GW_NOTHING;
    things[event->to] = event->thing;
    break;
  case GW_EVENT_SHIFT:
  case GW_EVENT_PRODUCE:
    things[event->to] = event->thing;
    break;
  case GW_EVENT_TICK:
  case GW_EVENT_HIT:
    gw_board_layer (board, event->layer)[event->cell] = event->thing;
    break;
  case GW_EVENT_RELEASE:
  case GW_EVENT_MAKE:
  case GW_EVENT_SPAWN:
  case GW_EVENT_SPREAD:
  case GW_EVENT_SHUFFLE:
  case GW_EVENT_RECOLOR:
    things[event->cell] = event->thing;
    break;
  case GW_EVENT_BEAT:
  case GW_EVENT_FIRE:
  case GW_EVENT_SETTLED:
  case GW_EVENT_TILT:
  case GW_EVENT_WAIT:
    break;
  }
}
