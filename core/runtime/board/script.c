#include "board/script.h"

#include <stdlib.h>
#include <string.h>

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
  if (script->witness && script->witness->event)
    script->witness->event (script->witness, &event);
  if (script->length == script->capacity) {
    script->capacity = script->capacity ? 2 * script->capacity : 256;
    script->events = gw_resize (script->events, script->capacity * sizeof event);
  }
  event.thing = gw_thing_with_own (event.thing & ~GW_FLAG_LADEN, GW_OWN_SORE, 0);
  script->events[script->length++] = event;
}

void
gw_event_apply (const GwEvent *event, GwBoard *board)
{
  GwThing *things = board->things;
  GwThing was = things[event->cell], mark = board->marks[event->cell];

  switch ((GwEventType) event->type) {
  case GW_EVENT_SWAP:
    things[event->cell] = things[event->to];
    things[event->to] = was;
    board->marks[event->cell] = board->marks[event->to];
    board->marks[event->to] = mark;
    break;
  case GW_EVENT_FALL:
  case GW_EVENT_SLIDE:
    things[event->cell] = board->marks[event->cell] = GW_NOTHING;
    things[event->to] = was;
    board->marks[event->to] = mark;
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
    board->layers[event->layer][event->to] = event->thing;
    break;
  case GW_EVENT_PUT:
  case GW_EVENT_CHANGE:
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
  case GW_EVENT_AIM:
  case GW_EVENT_COLLECT:
  case GW_EVENT_BLAST:
    break;
  }
}

void
gw_event_move_labels (const GwEvent *event, GwLabels *labels)
{
  uint32_t *now = labels->now, was = now[event->cell];
  if (event->layer != GW_LAYER_PIECES)
    return;

  switch ((GwEventType) event->type) {
  case GW_EVENT_SWAP:
    now[event->cell] = now[event->to];
    now[event->to] = was;
    break;
  case GW_EVENT_FALL:
  case GW_EVENT_SLIDE:
    now[event->cell] = 0;
    now[event->to] = was;
    break;
  case GW_EVENT_SHIFT:
    if (!event->follows)
      memcpy (labels->before, now, sizeof labels->before);
    now[event->to] = event->thing ? labels->before[event->cell] : 0;
    break;
  case GW_EVENT_CLEAR:
  case GW_EVENT_LEAVE:
  case GW_EVENT_MERGE:
  case GW_EVENT_SPAWN:
  case GW_EVENT_SPREAD:
  case GW_EVENT_PUT:
    now[event->cell] = 0;
    break;
  case GW_EVENT_HIT:
  case GW_EVENT_CHANGE:
    now[event->cell] = event->thing ? was : 0;
    break;
  default:
    break;
  }
}
