/* The rules of obstacles at work. What befalls a thing is noted as a happening; rules fire on those in rounds, and what
 * they do makes the happenings of the next round. docs/rules.md states the order. */
#pragma once

#include "engine/things.h"

#define gw_react GW_VARIANT (gw_react)
#define gw_reaction_break GW_VARIANT (gw_reaction_break)
#define gw_area_find GW_VARIANT (gw_area_find)
#define gw_effect_act GW_VARIANT (gw_effect_act)

enum {
  GW_MAX_HAPPENINGS = 1024, /* in one beat */
  GW_MAX_RULE_STEPS = 50000 /* of rules, in one move or roll */
};

/* What a trigger brings with it. */
typedef struct {
  uint8_t colors; /* a bit for each */
  bool blasted;
} GwImpact;

typedef struct {
  GwThing thing;
  uint8_t trigger, layer, corner;
  GwImpact impact;
} GwHappening;

typedef struct {
  GwGame *game;
  GwScript *script;
  GwCells cleared; /* by the beat */
  int n_happenings;
  GwHappening happenings[GW_MAX_HAPPENINGS];
} GwReaction;

/* The thing or things that a rule fires for. */
typedef struct {
  int kind;
  GwLayer layer;
  GwCells cells;
  GwThing thing; /* the first of them, as it is or as it last was */
  GwImpact impact;
} GwSubject;

GW_INLINE void
gw_reaction_begin (GwReaction *reaction, GwGame *game, GwCells cleared, GwScript *script)
{
  reaction->game = game;
  reaction->script = script;
  reaction->cleared = cleared;
  reaction->n_happenings = 0;
}

/* Only what some rule listens for is noted, and nothing before the first move. */
GW_INLINE void
gw_reaction_note (GwReaction *reaction, GwTrigger trigger, GwLayer layer, int corner, GwThing thing, GwImpact impact)
{
  GwGame *game = reaction->game;
  if (!(game->plan->listeners[trigger] >> gw_thing_kind (thing) & 1) || !game->begun)
    return;
  if (reaction->n_happenings == GW_MAX_HAPPENINGS)
    game->extras.steps = GW_MAX_RULE_STEPS + 1;
  else
    reaction->happenings[reaction->n_happenings++] = (GwHappening){ thing, trigger, layer, corner, impact };
}

static inline bool
gw_game_rules_ran_away (const GwGame *game)
{
  return game->plan->extended && game->extras.steps > GW_MAX_RULE_STEPS;
}

/* Fires the rules for what has been noted, then those of the trigger, and then those for all that follows. */
void gw_react (GwReaction *reaction, GwTrigger trigger);

/* Collects the obstacle that fills these cells, and leaves what it becomes. */
void gw_reaction_break (GwReaction *reaction, GwLayer layer, const GwCells *block, GwImpact impact);

/* The cells of an area. Of the two layers of edges only `layer` is looked at, unless that is GW_N_LAYERS. */
void gw_area_find (const GwReaction *reaction, const GwSubject *subject, const GwPlannedClause *clause, GwLayer layer,
                   GwCells *cells);

void gw_effect_act (GwReaction *reaction, GwSubject *subject, const GwEffect *effect, const GwPlannedClause *clause);
