/* The events of a script in the words that games and `gemwright play` get; gemwright.h lists them. */
#pragma once

#include "board/script.h"
#include "model/level.h"

const char *gw_event_word (GwEventType type);

/* Why a clear or a hit happens; of any other event, "". */
const char *gw_event_cause (const GwEvent *event);

/* What a rule collects or puts, or the kind whose rule aims; of any other event, GW_NO_TARGET. */
int gw_event_target (const GwEvent *event);

/* Its thing, or nothing if that is only collected and has no token. */
static inline GwThing
gw_event_thing (const GwEvent *event)
{
  return event->type == GW_EVENT_COLLECT ? GW_NOTHING : event->thing;
}

/* Whether `to` is a direction, and not a cell. */
static inline bool
gw_event_has_direction (const GwEvent *event)
{
  return event->type == GW_EVENT_TILT || event->type == GW_EVENT_WAIT;
}
