/* Gemwright's rules, for a game to ship. Link with `pkg-config --cflags --libs gemwright`.
 *
 * Only pointers, integers and UTF-8 text cross this interface, so any FFI can call it. It does no I/O and has no global
 * state; a handle is used by one thread at a time. Text belongs to the handle that gave it, and lasts until that is
 * freed unless a comment says otherwise. An index or a cell that is out of range gives 0 or "", and so does a handle
 * that is NULL. Where -1 stands for none, they give that.
 *
 * A cell is a number, column + row * width, from 0 at the top left. Tokens ("r*", "I2"), moves ("C3-C4") and words
 * ("won") are those of the level format. Later versions may add words and kinds of move. */
#ifndef GEMWRIGHT_H
#define GEMWRIGHT_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The library's version, as "1.2.3", and that of the rules that it plays. */
const char *gemwright_version (void);
int gemwright_rules_version (void);

/* The levels of one file in the resolved form, which `gemwright export` and the editor's Send to Game write. */
typedef struct GemwrightLevels GemwrightLevels;

/* Never gives NULL. If the text cannot be read, there are no levels and the error says why; otherwise that is "".
 * The text is not needed afterwards. */
GemwrightLevels *gemwright_levels_read (const char *text);
const char *gemwright_levels_error (const GemwrightLevels *levels);
void gemwright_levels_free (GemwrightLevels *levels);

int gemwright_levels_count (const GemwrightLevels *levels);

/* The index of the level with an id, or -1. */
int gemwright_levels_find (const GemwrightLevels *levels, const char *id);

/* Of the level at an index, from 0. The rules are "swap", "tap", "slide", "tilt" or "merge", and the properties are the
 * studio's own data, as JSON text. */
const char *gemwright_levels_id (const GemwrightLevels *levels, int index);
const char *gemwright_levels_name (const GemwrightLevels *levels, int index);
const char *gemwright_levels_chapter (const GemwrightLevels *levels, int index);
const char *gemwright_levels_rules (const GemwrightLevels *levels, int index);
const char *gemwright_levels_properties (const GemwrightLevels *levels, int index);

/* Sixteen hexadecimal digits that change when the level plays differently, and not with its name, chapter, rating,
 * stars, art or properties. */
const char *gemwright_levels_hash (const GemwrightLevels *levels, int index);

/* The properties of one of its cells, as JSON text, or "" if the cell has none. */
const char *gemwright_levels_cell_properties (const GemwrightLevels *levels, int index, int cell);

/* One property of a level or a cell, so that a game need not parse JSON: a text or a choice as it is, a number as
 * "2.5", and yes or no as "true" or "false". Where there is no value and no default, it is "". The text lasts until the
 * next call with these levels. */
const char *gemwright_levels_property (GemwrightLevels *levels, int index, const char *name);
const char *gemwright_levels_cell_property (GemwrightLevels *levels, int index, int cell, const char *name);

/* Anything else that the file says of a level, in the same way, by its path: "budget", "stars.0", "spawners.length" or
 * "obstacles.2.art". A list or an object comes as JSON text, and a key that the file leaves out as "". */
const char *gemwright_levels_value (GemwrightLevels *levels, int index, const char *path);

/* One attempt at a level. It keeps what it needs, so the levels may be freed first. */
typedef struct GemwrightGame GemwrightGame;

/* Give each attempt a new seed; the level's `randomness` says how much of the game that changes. NULL if there is no
 * such level, or it cannot be dealt. */
GemwrightGame *gemwright_game_new (const GemwrightLevels *levels, int index, uint32_t seed);
void gemwright_game_free (GemwrightGame *game);

/* A game of its own that goes on exactly as this one would, for an undo or for trying a move. */
GemwrightGame *gemwright_game_copy (const GemwrightGame *game);

/* The game so far as a replay: JSON text with the level's id and hash, the seeds and the moves. It is the saved game,
 * and what a server verifies; `gemwright play` and the editor open it too. It lasts until the next call with this game.
 */
const char *gemwright_game_replay (GemwrightGame *game);

/* Plays a replay again, and gives the game as it then stands, with the events of its last move. NULL if the replay is
 * not true; gemwright_levels_verify says why. */
GemwrightGame *gemwright_game_restore (const GemwrightLevels *levels, const char *replay);

/* "" if the replay is of one of these levels as it is now, a player can be dealt its game, each move is legal, and all
 * that it states is so. Otherwise, and also if the levels are NULL, it is the first fault, in English. The text lasts
 * until the next call with these levels. */
const char *gemwright_levels_verify (GemwrightLevels *levels, const char *replay);

/* The index of its level, or -1; and a seed with which gemwright_game_new deals this game again. */
int gemwright_game_level (const GemwrightGame *game);
uint32_t gemwright_game_seed (const GemwrightGame *game);

int gemwright_game_width (const GemwrightGame *game);
int gemwright_game_height (const GemwrightGame *game);

/* What a cell holds now in a layer, as in the resolved form: "terrain" and "gravity" give a word, and the others a
 * token, or "" for nothing. From the bottom up those are "buried", "under", "pieces", "marks" (each rides on the piece
 * in its cell), "over", and "edges_right" and "edges_below" (fences that can be broken, on that side of the cell). The
 * text lasts until the next call with this game. */
const char *gemwright_game_cell (GemwrightGame *game, const char *layer, int cell);

/* A large obstacle has its token in each cell of its rectangle. This gives the top left one; of anything else, the cell
 * itself. */
int gemwright_game_cell_corner (const GemwrightGame *game, const char *layer, int cell);

/* A number from 1 for the thing in the layer "pieces" of a cell, or 0 if there is none. Under every rule set a thing
 * keeps its number wherever it goes, and no other thing of the game ever has it. Each cell of a large obstacle has its
 * own. */
int gemwright_game_cell_piece (const GemwrightGame *game, int cell);

/* "ice" for "I2", and "" for a token that is no obstacle. */
const char *gemwright_game_obstacle_name (const GemwrightGame *game, const char *token);

/* "bomb" for "r*", "n*" and the lit "n*!", "roller" for "r:roller", and "" for a token that is no special. */
const char *gemwright_game_special_name (const GemwrightGame *game, const char *token);

/* What an obstacle's token of any layer says, so that a game need not parse "Cu1:3x2:r:20".
 *
 * The numbers are "hits" (a countdown's number), "width" and "height" (1 for any other token), "count", "stage" (from
 * 1, or 0 if it has none), "group" and "place".
 *
 * The texts are "colors" (its own, as "red blue"), "direction" ("up"), "stage" (its name, or a tier's), and the "color"
 * ("#rrggbb") and "art" (a path in the library) that the editor shows in that stage or tier. Those two are also given
 * for an item's token, and for a name such as an objective's target. Each may be "", and lasts until the next call with
 * this game. */
int gemwright_game_token_number (const GemwrightGame *game, const char *token, const char *what);
const char *gemwright_game_token_text (GemwrightGame *game, const char *token, const char *what);

/* The cell that a portal in this one leads to, or -1. */
int gemwright_game_portal (const GemwrightGame *game, int cell);

/* The next cell of the conveyor that runs through this one, or -1. Where the two do not touch, things jump. */
int gemwright_game_conveyor (const GemwrightGame *game, int cell);

/* 1 or 0. A level without items has no exits. Under the merge rules the spawners are the generators. */
int gemwright_game_has_fence (const GemwrightGame *game, int cell, int other);
int gemwright_game_is_exit (const GemwrightGame *game, int cell);
int gemwright_game_is_spawner (const GemwrightGame *game, int cell);

/* An objective's type is "collect", "clear", "transport", "score", "order", "cover" or "combine", and its target a word
 * such as "red", or "". The two specials to combine, 0 and 1, are words too, or "" for any. */
int gemwright_game_objective_count (const GemwrightGame *game);
const char *gemwright_game_objective_type (const GemwrightGame *game, int index);
const char *gemwright_game_objective_target (const GemwrightGame *game, int index);
const char *gemwright_game_objective_special (const GemwrightGame *game, int index, int which);
int gemwright_game_objective_tier (const GemwrightGame *game, int index);

/* What an objective still needs. Show a player the first. The second is what a replay states: it differs only under
 * "clear", where it counts each cell of a large obstacle. */
int gemwright_game_objective_to_go (const GemwrightGame *game, int index);
int gemwright_game_objective_remaining (const GemwrightGame *game, int index);

/* "playing", "won", or one of the losses "lost", "stuck" and "runaway". */
const char *gemwright_game_status (const GemwrightGame *game);
int64_t gemwright_game_score (const GemwrightGame *game);
int gemwright_game_stars (const GemwrightGame *game);
int gemwright_game_moves_made (const GemwrightGame *game);

/* The score, and once the game is won also the bonus for the moves that are left. */
int64_t gemwright_game_final_score (const GemwrightGame *game);

/* Stars count "score", which is the final one, or "moves_left", which is the budget that is left. The threshold is what
 * a star needs, counting them from 0, or -1 if the level has no such star. */
const char *gemwright_game_stars_by (const GemwrightGame *game);
int gemwright_game_star_threshold (const GemwrightGame *game, int star);

/* Moves, or on a timed level whole seconds. An obstacle's rule can change it, and can lose the game while some is
 * left. */
int gemwright_game_budget_left (const GemwrightGame *game);

/* As of the last move, or -1 if the level is not timed. */
int gemwright_game_milliseconds_left (const GemwrightGame *game);

/* Separated by spaces; of a move that is legal both ways round, only one. The text lasts until the next call with this
 * game. */
const char *gemwright_game_legal_moves (GemwrightGame *game);

/* The legal move that looks best for the objectives, or "" if the game is over. It goes by the board alone, and asking
 * changes nothing. It lasts until the next call with this game. */
const char *gemwright_game_hint (GemwrightGame *game);

/* The move that a tutorial forces now, and the key of its text; else "". The move lasts until the next call with this
 * game. */
const char *gemwright_game_forced_move (GemwrightGame *game);
const char *gemwright_game_forced_text (const GemwrightGame *game);

/* On a board that tilts: the token that waits to enter at a cell when it is tilted that way ("left"), or "". It lasts
 * until the next call with this game. */
const char *gemwright_game_waiting (GemwrightGame *game, const char *direction, int cell);

/* Makes a move and gives 1, or gives 0 and changes nothing if it is illegal. On a timed level, think_ms is how long the
 * player took; -1 stands for the level's usual time.
 *
 * Boosters cost nothing and are never listed as legal: "hammer:C3", "row:C3", "column:C3", "swap:C3-C4", "shuffle",
 * "load:bomb" to put a special on the board, and "more:5" to let a lost game go on. */
int gemwright_game_play (GemwrightGame *game, const char *move, int think_ms);

/* Whether gemwright_game_play would take a move or a booster now. Once the game is lost, "more:5" tells whether to
 * offer that. Do not ask earlier: a timed game takes it while it is still being played, and its time then runs out
 * first. */
int gemwright_game_can_play (const GemwrightGame *game, const char *move);

/* What a tap on a cell would take in and earn, before it is made: 1 if the cell `other` is in its group, and the token
 * of the special or "". The token lasts until the next call with this game. */
int gemwright_game_tap_takes (const GemwrightGame *game, int cell, int other);
const char *gemwright_game_tap_earns (GemwrightGame *game, int cell);

/* Ends a timed game whose time ran out while the player thought. */
void gemwright_game_time_out (GemwrightGame *game);

/* What the last move did, in order, as a script for an animation. Applied to the old board, it gives the new one.
 *
 *   "swap"     the things in cell and to change places
 *   "beat"     a beat begins
 *   "fire"     the special `token` in cell fires, centered on to; nothing changes yet
 *   "blast"    the special `token` in cell blasts to; only where the level's specials are not the classic ones
 *   "clear"    `token` is cleared from cell
 *   "hit"      the obstacle in `layer` of cell is now `token`, or gone if that is ""
 *   "release"  the thing in cell has lost its cover
 *   "make"     the earned, loaded or lit special `token` appears in cell
 *   "fall"     `token` goes from cell to to, along the flow; "slide" is the same, diagonally
 *   "spawn"    `token` enters at cell
 *   "leave"    the item in cell leaves, or the thing there fills an order
 *   "settled"  the beat ends
 *   "spread", "shuffle", "recolor"  cell now holds `token`
 *   "tick"     the countdown in `layer` of cell is now `token`
 *   "shift"    `layer` of to now holds `token`, or nothing, which comes from cell; see below
 *   "tilt"     things now fall toward to: 0 is down, 1 left, 2 up and 3 right
 *   "wait"     `token`, or nothing, now waits to enter at cell, toward to as in "tilt"
 *   "merge"    the thing in cell goes into that in to, which is now `token`
 *   "produce"  the generator in cell puts `token` into to
 *   "put"      a rule of the obstacle at to puts `token` into `layer` of cell, in place of what was there; or, right
 *              after "spawn", the new piece has that mark
 *   "change"   a rule at to makes `layer` of cell hold `token`, or nothing, without a hit
 *   "aim"      a rule of `token`, in `layer` of cell, hits to in the next beat; nothing changes yet
 *   "collect"  a rule at cell collects something; nothing changes on the board
 *
 * In "swap", "fall" and "slide" a piece's mark goes along, with no event of its own. A large obstacle has an event for
 * each of its cells, in reading order.
 *
 * Shifts carry the things of a slide and of a conveyor, a large obstacle that falls, and one that a rule moves. Those
 * in a row happen at once, until one takes or replaces a thing that an earlier one of them has brought.
 *
 * After the beats of the move itself come the conveyors, and then the rules of the end of the move. After each, things
 * may fall outside any beat, and more beats may follow.
 *
 * A token lasts until the next call with this game. */
int gemwright_game_event_count (const GemwrightGame *game);
const char *gemwright_game_event_type (const GemwrightGame *game, int index);
const char *gemwright_game_event_layer (const GemwrightGame *game, int index);
int gemwright_game_event_cell (const GemwrightGame *game, int index);
int gemwright_game_event_to (const GemwrightGame *game, int index);
const char *gemwright_game_event_token (GemwrightGame *game, int index);

/* 1 for a "hit" that breaks its obstacle. Of a large one, only the event of its top left cell says so. */
int gemwright_game_event_breaks (const GemwrightGame *game, int index);

/* What "collect" collects and "put" puts, or whose rule it is in "aim", as an objective's target; and how many are
 * collected. */
const char *gemwright_game_event_target (const GemwrightGame *game, int index);
int gemwright_game_event_amount (const GemwrightGame *game, int index);

/* Under the merge rules a thing keeps an id, from 1, for as long as it lives; the one that is merged into keeps its
 * own. These give that of the thing that an event is about, and of the thing in a cell, or else 0. */
int gemwright_game_event_id (const GemwrightGame *game, int index);
int gemwright_game_cell_id (const GemwrightGame *game, int cell);

/* A whole event in one call, as a JSON object that always has all of these keys. It lasts until the next call with this
 * game.
 *
 *   { "type": "clear", "layer": "pieces", "cell": 12, "to": 12, "token": "r", "breaks": 0, "target": "", "amount": 0,
 *     "piece": 31, "other": 0, "points": 20, "group": 1, "cause": "match", "to_go": [17, 4] }
 *
 * The first eight are as above.
 *
 *   "piece"   the number of the thing in "pieces" that the event is about, as in gemwright_game_cell_piece, or 0. In
 *             "shuffle" it is the piece that comes to cell
 *   "other"   the number of the thing that it trades places with, is merged into or replaces, or 0
 *   "points"  what the event adds to the score; those of a move add up to all that it scores
 *   "group"   in "clear" and "make", the matched group that the cell is in, counted from 1 in each beat; or 0
 *   "cause"   in "clear" and "hit": "match", "blast", "booster", "rule", or "order" for a lock; otherwise ""
 *   "to_go"   what each objective still needs after the event, as in gemwright_game_objective_to_go */
const char *gemwright_game_event (GemwrightGame *game, int index);

/* The same without JSON. The numbers are "piece", "other", "points" and "group". */
int gemwright_game_event_number (const GemwrightGame *game, int index, const char *what);
const char *gemwright_game_event_cause (const GemwrightGame *game, int index);
int gemwright_game_event_to_go (const GemwrightGame *game, int index, int objective);

#ifdef __cplusplus
}
#endif

#endif
