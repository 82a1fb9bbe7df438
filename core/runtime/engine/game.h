/* One game: a fixed-size value that only gw_game_play advances. */
#pragma once

#include <stddef.h>

#include "base/random.h"
#include "board/script.h"
#include "engine/plan.h"
#include "model/move.h"

enum {
  GW_MAX_ROLLS = 1000,
  GW_MAX_DEAL_STEPS = 200000, /* of rules, after which no further roll is made */
  GW_TUTORIAL_TRIALS = 300,   /* deals on which a tutorial that chance bears on is tried */
  GW_MAX_SHUFFLES = 100,
  GW_MAX_BEATS = 1000,
  GW_MAX_BONUS = 999, /* that rules can add to a budget */
  GW_SHORTEST_MOVE_MS = 100
};

typedef enum {
  GW_PLAYING,
  GW_WON,
  GW_LOST,
  GW_STUCK,
  GW_RUNAWAY
} GwStatus;

/* How far a deal got: the first generation constraint that it broke. */
typedef enum {
  GW_DEAL_UNPLAYABLE,
  GW_DEAL_MATCH,
  GW_DEAL_DEAD,
  GW_DEAL_COLORS,
  GW_DEAL_OK
} GwDeal;

typedef enum {
  GW_ACCEPTED,
  GW_REFUSED_GAME_OVER,
  GW_REFUSED_TUTORIAL,     /* another move is forced */
  GW_REFUSED_FORM,         /* the rules have no move of that form */
  GW_REFUSED_NOT_PLAYABLE, /* a hole, a wall or a generator */
  GW_REFUSED_EMPTY,
  GW_REFUSED_HELD,    /* covered, or an obstacle that stays put */
  GW_REFUSED_CUT_OFF, /* by a fence, or a gap in the stretch */
  GW_REFUSED_NO_MATCH,
  GW_REFUSED_SOURCE_LOCKED,
  GW_REFUSED_TARGET_LOCKED,
  GW_REFUSED_NO_ROOM,
  GW_REFUSED_NOT_TAPPED, /* it is no generator, or one that works by itself */
  GW_REFUSED_SPENT,      /* a generator with nothing left to give */
  GW_REFUSED_NOT_FIRED,  /* a tap on what no tap fires */
  GW_REFUSED_TOO_FEW,    /* a tap on a piece that is in no group */
  GW_REFUSED_NO_BOOSTER, /* the level has no such */
  GW_REFUSED_NO_MORE,    /* more budget would not let the game go on */
} GwRefusal;

typedef struct {
  uint32_t draws;
  int queue_position;
  unsigned taken_ahead; /* a bit for each token from there on that calm drops have used early */
  int last_special;     /* the move in which one last entered */
} GwSourceState;

typedef struct {
  int last_grown, last_hit;
} GwSpreaderState;

typedef struct {
  int last_move, made;
  int others; /* the things that its spawners have made since */
} GwSpawnRuleState;

typedef struct {
  GwCells to_hit[3];       /* in the next beat, by the number of a GwCause's bit */
  int steps;               /* of rules in this move: their tries, and the places that their effects work on */
  int heard[GW_N_TARGETS]; /* as much of `collected` as rules have fired on */
  GwSpawnRuleState spawn_rules[GW_MAX_SPAWN_RULES];
  GwExtraLayers layers;
} GwGameExtras;

/* The rows and sets come first, so that they start on vector boundaries wherever the whole does. */
typedef struct {
  GwBriefs board;  /* see gw_game_at and gw_game_view */
  GwCells matched; /* in the last move */

  /* The legal moves: a swap by its earlier cell, a slide by where it takes the first thing of its stretch. */
  GwCells swaps_right, swaps_down;
  GwCells matching[GW_N_DIRECTIONS]; /* the swaps in which the piece that goes that way matches */
  GwCells specials, taps;

  GwCensus census;
  const GwPlan *plan;
  int n_legal;
  GwStatus status;
  int moves;
  int64_t score;
  int clock_ms;      /* on a timed level */
  int budget;        /* the level's amount; a simulation raises it to play on */
  int bonus;         /* what rules have added to it */
  int least_budget;  /* with which the last move could have been begun */
  bool hits_pending; /* see `to_hit` */
  bool blind;        /* a bot's copy: queues give way to draws, since a player cannot see them */
  bool foggy;        /* with that: fog drops in the place of plain pieces, and no board is shuffled */

  bool begun;          /* the opening is over; a booster may have come before the first move */
  bool turn_open;      /* countdowns and spreaders have yet to follow the last move */
  bool has_lit;        /* the last beat has left a special lit */
  uint8_t combination; /* the last one, in the plan */

  bool blown;      /* a countdown has run out or a rule has lost the game, so no budget would have saved the game */
  bool off_script; /* a tutorial's move was not legal on this deal, and no more are forced */

  /* Totals since the opening. */
  int beats, cleared, shuffles, recolors;
  int deal_steps;              /* of rules, in all rolls */
  int rolls;                   /* deals that the opening took */
  int items_out;               /* plain ones; those of a kind are in `collected` */
  int collected[GW_N_TARGETS]; /* a color only if an objective names it */

  int last_item;
  int hits; /* that obstacles have lost */

  int rainbows_owed;

  int delivered[GW_MAX_OBJECTIVES]; /* to each order; also the combinations that an objective counts */

  union {
    /* By the way in which they will fall, and then by column or row. */
    GwThing waiting[GW_N_DIRECTIONS][GW_SIDE];

    /* Of the things of chains. */
    struct {
      uint16_t last_id, ids[GW_N_CELLS];
    };
  };

  uint64_t key;
  uint32_t draws[GW_N_COMMON_STREAMS];
  GwSpreaderState spreaders[GW_MAX_KINDS];
  GwSourceState sources[GW_N_CELLS]; /* so late that a copy can leave out the unused ones */
  GwGameExtras extras;               /* set and copied only if the plan is extended */
} GwGame;

/* Settles the drawn board and deals it, up to GW_MAX_ROLLS times. On failure it returns the furthest constraint that a
 * roll reached, and the game holds the last roll and must not be played. */
GwDeal gw_game_start (GwGame *game, const GwPlan *plan, uint32_t seed);

/* Makes every later draw depend on another seed. */
void gw_game_reseed (GwGame *game, uint32_t seed);

/* Like assignment, but faster. */
void gw_game_copy (GwGame *copy, const GwGame *game);

/* All that is on the board. */
void gw_game_view (const GwGame *game, GwBoard *board);

static inline GwBrief *
gw_game_briefs (const GwGame *game, GwLayer layer)
{
  return (GwBrief *) (layer == GW_LAYER_PIECES  ? game->board.things
                      : layer == GW_LAYER_UNDER ? game->board.under
                      : layer == GW_LAYER_OVER  ? game->board.over
                                                : game->extras.layers.briefs[layer - GW_LAYER_MARKS]);
}

/* The whole thing in a layer of a cell. */
static inline GwThing
gw_game_at (const GwGame *game, GwLayer layer, int cell)
{
  GwThing brief = game->plan->layers >> layer & 1 ? gw_game_briefs (game, layer)[cell] : GW_NOTHING;
  if (brief & GW_FLAG_LADEN && brief & GW_FLAG_OBSTACLE)
    brief |= game->extras.layers.values[layer - GW_LAYER_PIECES][cell];
  return brief == GW_FLAG_HELD ? GW_NOTHING : brief & ~GW_FLAG_LADEN;
}

/* Of the special in a cell. */
static inline GwSpecialKind
gw_game_special_kind (const GwGame *game, int cell)
{
  return gw_special_kind (gw_thing_special (game->board.things[cell]));
}

/* The cells that share an open edge with one of these. */
static inline GwCells
gw_game_neighbors (const GwGame *game, GwCells cells)
{
  return gw_cells_joined (cells, game->census.joined_right, game->census.joined_below);
}

/* Makes the forced moves. Returns false with the game before one that is illegal; a game that ends needs no more. */
bool gw_game_play_tutorial (GwGame *game);

/* Returns false, and changes nothing, if the move is illegal or the game is over. script may be NULL. It takes boosters
 * too, as do gw_game_is_legal and gw_game_refusal. */
bool gw_game_play (GwGame *game, GwMove move, GwScript *script);

/* The same for a player, whose real thinking time counts on a timed level; it may be GW_USUAL_THINK. */
bool gw_game_play_after (GwGame *game, GwMove move, int think_ms, GwScript *script);

/* Ends a timed game whose time ran out while the player thought. */
void gw_game_time_out (GwGame *game);

/* Gives a lost game a larger budget. It goes on as if it had had that from the start; what the end of its last turn
 * then brings is added to the script. */
void gw_game_extend (GwGame *game, int budget, GwScript *script);

bool gw_game_is_legal (const GwGame *game, GwMove move);

GwRefusal gw_game_refusal (const GwGame *game, GwMove move);

/* The step of the tutorial that forces the next move, or NULL. */
static inline const GwTutorialStep *
gw_game_forced_step (const GwGame *game)
{
  const GwLevel *level = game->plan->level;
  return game->moves < level->n_steps && !game->off_script && game->status == GW_PLAYING ? &level->steps[game->moves]
                                                                                         : NULL;
}

/* What waits to enter at an open head of plan->tilted[direction]. */
static inline GwThing
gw_game_waiting (const GwGame *game, GwDirection direction, int head)
{
  return game->waiting[direction][direction & 1 ? gw_cell_row (head) : gw_cell_column (head)];
}

/* Of moves that give the same game, only one: a swap with its earlier cell first, in reading order. Returns how many.
 */
int gw_game_list_moves (const GwGame *game, GwMove moves[GW_MAX_MOVES]);

/* What an objective still needs; for `clear` and `cover`, cells. */
int gw_game_remaining (const GwGame *game, int objective);

/* The same as a player is told it: a large obstacle counts once. */
int gw_game_to_go (const GwGame *game, int objective);

bool gw_game_objectives_met (const GwGame *game);

/* Moves made, or the whole seconds of budget needed to have begun the last move. */
int gw_game_budget_used (const GwGame *game);

/* Unused moves or whole seconds of the level's budget. */
int gw_game_budget_left (const GwGame *game);

/* What the level's stars count: the final score, or the budget left. */
int64_t gw_game_star_value (const GwGame *game);

/* The score with the bonus for unused moves, and the stars that a won game earns. */
int64_t gw_game_final_score (const GwGame *game);
int gw_game_stars (const GwGame *game);

static inline uint32_t
gw_game_draw (GwGame *game, GwStream stream)
{
  return gw_random_at (game->key, stream, game->draws[stream]++);
}

static inline bool
gw_game_has_spent (const GwGame *game, int budget)
{
  budget += game->bonus;
  return game->plan->level->budget.unit == GW_BUDGET_SECONDS ? game->clock_ms >= budget * 1000 : game->moves >= budget;
}

/* The rest is for the engine itself. */

static inline size_t
gw_game_size (const GwPlan *plan)
{
  return offsetof (GwGame, sources) + plan->n_sources * sizeof (GwSourceState);
}

void gw_extra_layers_copy (GwExtraLayers *copy, const GwExtraLayers *layers, const GwPlan *plan);

static inline GwRefusal
gw_game_why_immovable (const GwGame *game, int cell)
{
  GwThing thing = game->board.things[cell];
  if (!gw_cells_has (&game->plan->flow.floor, cell))
    return GW_REFUSED_NOT_PLAYABLE;
  return thing == GW_NOTHING                                                 ? GW_REFUSED_EMPTY
         : thing & GW_FLAG_HELD || gw_cells_has (&game->census.pinned, cell) ? GW_REFUSED_HELD
                                                                             : GW_ACCEPTED;
}

/* One of the cells at random, or GW_NO_CELL without a draw. */
static inline int
gw_game_choose_cell (GwGame *game, GwStream stream, GwCells cells)
{
  int count = gw_cells_count (cells);
  return count > 0 ? gw_cells_nth (cells, gw_random_below (gw_game_draw (game, stream), count)) : GW_NO_CELL;
}
