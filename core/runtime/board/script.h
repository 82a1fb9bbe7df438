/* What happened in one move, event by event, so that a view can play it back knowing no rules. */
#pragma once

#include "board/board.h"
#include "model/catalog.h"

typedef enum {
  GW_EVENT_SWAP,    /* cell and to, which may be empty. Here, in a fall and in a slide, marks go along */
  GW_EVENT_BEAT,    /* a beat begins */
  GW_EVENT_FIRE,    /* cell fires as `thing`; the blast is centered on `to`. Changes nothing itself */
  GW_EVENT_CLEAR,   /* `thing` is cleared from cell */
  GW_EVENT_HIT,     /* the obstacle in `layer` of cell loses a hit, and is now `thing` (GW_NOTHING: gone; it may be of
                       another kind) */
  GW_EVENT_RELEASE, /* the thing in cell has lost its cover, and is now `thing` */
  GW_EVENT_MAKE,    /* the earned `thing` appears in cell */
  GW_EVENT_FALL,    /* `thing` goes from cell to `to`, through each next cell between them */
  GW_EVENT_SLIDE,   /* `thing` goes diagonally from cell to `to` */
  GW_EVENT_SPAWN,   /* `thing` enters at cell */
  GW_EVENT_LEAVE,   /* the item in cell leaves, or the thing there fills an order */
  GW_EVENT_SETTLED, /* the beat ends */
  GW_EVENT_SPREAD,  /* a spreader takes cell, which is now `thing` */
  GW_EVENT_SHUFFLE, /* a shuffle puts `thing` in cell */
  GW_EVENT_RECOLOR, /* the same, where shuffling failed and new colors were dealt */
  GW_EVENT_TICK,    /* the countdown in `layer` of cell is now `thing` */
  GW_EVENT_SHIFT,   /* `thing`, or nothing, is carried from cell to `to` in `layer`. Shifts in a row happen at once */
  GW_EVENT_TILT,    /* things now fall toward the GwDirection `to`. Changes nothing itself */
  GW_EVENT_WAIT,    /* `thing` (or nothing) now waits to enter at cell, toward the GwDirection `to`. Not on the board */
  GW_EVENT_MERGE,   /* the thing in cell goes into that in `to`, which is now `thing` */
  GW_EVENT_PRODUCE, /* the generator in cell puts `thing` into `to` */
  GW_EVENT_PUT, /* a rule of the obstacle at `to` puts `thing` into `layer` of cell; or the piece that has just entered
                   there has that mark */
  GW_EVENT_CHANGE,  /* what is in `layer` of cell is now `thing`, or is gone, without a hit */
  GW_EVENT_AIM,     /* a rule of `thing`, in `layer` of cell, hits `to` in the next beat. Changes nothing itself */
  GW_EVENT_COLLECT, /* a rule at cell collects `id` of `thing`. Changes nothing itself */
  GW_EVENT_BLAST,   /* `thing` in cell blasts `to`; not for the classic specials. Changes nothing itself */
} GwEventType;

/* Why something is cleared or hit. */
typedef enum {
  GW_REASON_RULE,
  GW_REASON_MATCH,
  GW_REASON_BLAST,
  GW_REASON_BOOSTER,
  GW_REASON_ORDER
} GwReason;

typedef struct {
  uint8_t type;  /* GwEventType */
  uint8_t layer; /* GwLayer */
  uint8_t cell, to;
  GwThing thing;
  uint16_t id;   /* where things have ids, that of the one that the event is about; else 0 */
  bool collects; /* of a hit: it breaks the obstacle, and is the one event of a large one that says so */

  bool strikes;     /* of a hit: it is one that scores and yields, and the first event of a large obstacle's */
  bool follows;     /* of a shift: it happens at once with the event before */
  uint8_t reason;   /* GwReason, of a clear or a hit */
  uint8_t group;    /* of a clear or a make: its matched group, from 1 in each beat */
  uint8_t delivers; /* a bit for each `order` or `combine` objective that it counts for */
  int64_t points;
} GwEvent;

/* What the engine does with no event of its own. */
typedef enum {
  GW_NOTE_CHOICE,     /* a draw is about to be made */
  GW_NOTE_RULE,       /* the conditions of one of the plan's kind_rules hold */
  GW_NOTE_COMBINATION /* one of the plan's combinations fires */
} GwNote;

/* Is told of a move while it is made: of each event before that is added, and of each note. Either may be NULL. */
typedef struct GwWitness GwWitness;

struct GwWitness {
  void (*event) (GwWitness *witness, const GwEvent *event);
  void (*note) (GwWitness *witness, GwNote note, int index);
};

/* Starts zeroed. Each move replaces what it holds. */
typedef struct {
  GwEvent *events;
  int length, capacity;
  GwWitness *witness; /* or NULL */
} GwScript;

void gw_script_clear (GwScript *script);
void gw_script_append (GwScript *script, GwEvent event);

/* Applying every event of a move to the old board gives the new one. */
void gw_event_apply (const GwEvent *event, GwBoard *board);

/* A number for each thing in `pieces`, or 0. */
typedef struct {
  uint32_t now[GW_N_CELLS];
  uint32_t before[GW_N_CELLS]; /* as the last shifts began */
} GwLabels;

/* Each label goes along with its thing, and is 0 once that is gone or replaced. */
void gw_event_move_labels (const GwEvent *event, GwLabels *labels);

static inline GwEvent *
gw_script_last (GwScript *script)
{
  return &script->events[script->length - 1];
}

static inline void
gw_script_note (GwScript *script, GwNote note, int index)
{
  if (__builtin_expect (script != 0, 0) && script->witness && script->witness->note)
    script->witness->note (script->witness, note, index);
}

static inline void
gw_script_record (GwScript *script, GwEventType type, int cell, int to, GwThing thing)
{
  if (__builtin_expect (script != 0, 0))
    gw_script_append (script, (GwEvent){ type, GW_LAYER_PIECES, cell, to, thing });
}
