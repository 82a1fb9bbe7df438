/* The rule sets, described: what each has, and how its moves are made. Code outside rulesets/ goes by the description,
 * and never asks which rule set it has before it. */
#pragma once

#include "model/move.h"

typedef enum {
  GW_RULES_SWAP,
  GW_RULES_SLIDE,
  GW_RULES_TILT,
  GW_RULES_MERGE,
  GW_RULES_TAP,
  GW_N_RULES
} GwRuleSetId;

/* Mechanisms, each of which brings its keys and its things. */
typedef enum {
  GW_HAS_MATCHES = 1 << 0,    /* colors, specials, obstacles, items, exits and conveyors */
  GW_HAS_GRAVITY = 1 << 1,    /* that the level paints; portals; spawners that fill the board; items that drop in */
  GW_HAS_SPAWNERS = 1 << 2,   /* that the level lists, with drops and queues */
  GW_HAS_GENERATORS = 1 << 3, /* a listed spawner takes up its cell, and gives when it is tapped or at its own pace */
  GW_HAS_CHAINS = 1 << 4,     /* things that merge, with orders and locks */
  GW_HAS_WAITING = 1 << 5,    /* pieces wait at the edges */
  GW_HAS_SHUFFLES = 1 << 6,   /* without them, a board with no move is an ordinary way to lose */
  GW_HAS_IDLE_MOVES = 1 << 7, /* a level may allow drags that match nothing */
  GW_HAS_NO_END = 1 << 8,     /* a level needs no budget and no objectives */
  GW_HAS_OWN_COLORS = 1 << 9, /* a level needs no `drops`: the colors that it shows then weigh the same */
  GW_HAS_CASCADES = 1 << 10,  /* what drops in can match by itself */
  GW_HAS_GROUPS = 1 << 11,    /* pieces match by adjoining, and only when tapped; lines of three mean nothing */
  GW_HAS_COMBINATIONS = 1 << 12, /* of specials */
} GwFeature;

typedef struct {
  unsigned features;
  GwMoveForms moves;
} GwRulesDescription;

extern const GwRulesDescription gw_rules_descriptions[GW_N_RULES];

/* Each ends with NULL. The titles are for the editor, and marked for translation. */
extern const char *const gw_rules_words[], *const gw_rules_titles[];
