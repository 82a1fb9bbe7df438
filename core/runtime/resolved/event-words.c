#include "resolved/event-words.h"

/* A switch, so that the compiler asks for the word of a new event. */
const char *
gw_event_word (GwEventType type)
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
  case GW_EVENT_BLAST: return "blast";
  }
  /* clang-format on */
  return "";
}

const char *
gw_event_cause (const GwEvent *event)
{
  static const char *const words[] = { "rule", "match", "blast", "booster", "order" };
  return event->type == GW_EVENT_CLEAR || event->type == GW_EVENT_HIT ? words[event->reason] : "";
}

int
gw_event_target (const GwEvent *event)
{
  GwThing thing = event->thing;
  if (event->type != GW_EVENT_COLLECT && event->type != GW_EVENT_PUT && event->type != GW_EVENT_AIM)
    return GW_NO_TARGET;
  if (gw_thing_has_kind (thing))
    return GW_TARGET_OBSTACLE + gw_thing_kind (thing);
  return gw_thing_special (thing) != GW_PLAIN ? GW_TARGET_SPECIAL + (int) gw_special_kind (gw_thing_special (thing))
                                              : (int) gw_thing_color (thing);
}
