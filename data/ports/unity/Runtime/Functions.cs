// ./dev generate writes this file from gemwright.h, whose comments it carries.
using System;
using System.Runtime.InteropServices;

namespace Gemwright
{
    public static class Library
    {
        /// <summary>
        /// The library's version, as "1.2.3", and that of the rules that it plays.
        /// </summary>
        public static string Version() => Utf8.Decode(Native.gemwright_version());

        public static int RulesVersion() => Native.gemwright_rules_version();
    }

    public sealed partial class Levels
    {
        /// <summary>
        /// Never gives null. If the text cannot be read, there are no levels and the error says why; otherwise that is "".
        /// The text is not needed afterwards.
        /// </summary>
        public static Levels Read(string text) => Levels.Own(Native.gemwright_levels_read(Utf8.Encode(text)));

        public string Error() => Keep(Utf8.Decode(Native.gemwright_levels_error(Pointer)));

        public int Count() => Keep(Native.gemwright_levels_count(Pointer));

        /// <summary>
        /// The index of the level with an id, or -1.
        /// </summary>
        public int Find(string id) => Keep(Native.gemwright_levels_find(Pointer, Utf8.Encode(id)));

        /// <summary>
        /// Of the level at an index, from 0. The rules are "swap", "tap", "slide", "tilt" or "merge", and the properties are the
        /// studio's own data, as JSON text.
        /// </summary>
        public string Id(int index) => Keep(Utf8.Decode(Native.gemwright_levels_id(Pointer, index)));

        public string Name(int index) => Keep(Utf8.Decode(Native.gemwright_levels_name(Pointer, index)));

        public string Chapter(int index) => Keep(Utf8.Decode(Native.gemwright_levels_chapter(Pointer, index)));

        public string Rules(int index) => Keep(Utf8.Decode(Native.gemwright_levels_rules(Pointer, index)));

        public string Properties(int index) => Keep(Utf8.Decode(Native.gemwright_levels_properties(Pointer, index)));

        /// <summary>
        /// Sixteen hexadecimal digits that change when the level plays differently, and not with its name, chapter, rating,
        /// stars, art or properties.
        /// </summary>
        public string Hash(int index) => Keep(Utf8.Decode(Native.gemwright_levels_hash(Pointer, index)));

        /// <summary>
        /// The properties of one of its cells, as JSON text, or "" if the cell has none.
        /// </summary>
        public string CellProperties(int index, int cell) => Keep(Utf8.Decode(Native.gemwright_levels_cell_properties(Pointer, index, cell)));

        /// <summary>
        /// One property of a level or a cell, so that a game need not parse JSON: a text or a choice as it is, a number as
        /// "2.5", and yes or no as "true" or "false". Where there is no value and no default, it is "".
        /// </summary>
        public string Property(int index, string name) => Keep(Utf8.Decode(Native.gemwright_levels_property(Pointer, index, Utf8.Encode(name))));

        public string CellProperty(int index, int cell, string name) => Keep(Utf8.Decode(Native.gemwright_levels_cell_property(Pointer, index, cell, Utf8.Encode(name))));

        /// <summary>
        /// Anything else that the file says of a level, in the same way, by its path: "budget", "stars.0", "spawners.length" or
        /// "obstacles.2.art". A list or an object comes as JSON text, and a key that the file leaves out as "".
        /// </summary>
        public string Value(int index, string path) => Keep(Utf8.Decode(Native.gemwright_levels_value(Pointer, index, Utf8.Encode(path))));

        /// <summary>
        /// Give each attempt a new seed; the level's `randomness` says how much of the game that changes. null if there is no
        /// such level, or it cannot be dealt.
        /// </summary>
        public Game NewGame(int index, uint seed) => Keep(Game.Own(Native.gemwright_game_new(Pointer, index, seed)));

        /// <summary>
        /// Plays a replay again, and gives the game as it then stands, with the events of its last move. null if the replay is
        /// not true; gemwright_levels_verify says why.
        /// </summary>
        public Game RestoreGame(string replay) => Keep(Game.Own(Native.gemwright_game_restore(Pointer, Utf8.Encode(replay))));

        /// <summary>
        /// "" if the replay is of one of these levels as it is now, a player can be dealt its game, each move is legal, and all
        /// that it states is so. Otherwise, and also if the levels are null, it is the first fault, in English.
        /// </summary>
        public string Verify(string replay) => Keep(Utf8.Decode(Native.gemwright_levels_verify(Pointer, Utf8.Encode(replay))));
    }

    public sealed partial class Game
    {
        /// <summary>
        /// A game of its own that goes on exactly as this one would, for an undo or for trying a move.
        /// </summary>
        public Game Copy() => Keep(Game.Own(Native.gemwright_game_copy(Pointer)));

        /// <summary>
        /// The game so far as a replay: JSON text with the level's id and hash, the seeds and the moves. It is the saved game,
        /// and what a server verifies; `gemwright play` and the editor open it too.
        /// </summary>
        public string Replay() => Keep(Utf8.Decode(Native.gemwright_game_replay(Pointer)));

        /// <summary>
        /// The index of its level, or -1; and a seed with which gemwright_game_new deals this game again.
        /// </summary>
        public int Level() => Keep(Native.gemwright_game_level(Pointer));

        public uint Seed() => Keep(Native.gemwright_game_seed(Pointer));

        public int Width() => Keep(Native.gemwright_game_width(Pointer));

        public int Height() => Keep(Native.gemwright_game_height(Pointer));

        /// <summary>
        /// What a cell holds now in a layer, as in the resolved form: "terrain" and "gravity" give a word, and the others a
        /// token, or "" for nothing. From the bottom up those are "buried", "under", "pieces", "marks" (each rides on the piece
        /// in its cell), "over", and "edges_right" and "edges_below" (fences that can be broken, on that side of the cell).
        /// </summary>
        public string Cell(string layer, int cell) => Keep(Utf8.Decode(Native.gemwright_game_cell(Pointer, Utf8.Encode(layer), cell)));

        /// <summary>
        /// A large obstacle has its token in each cell of its rectangle. This gives the top left one; of anything else, the cell
        /// itself.
        /// </summary>
        public int CellCorner(string layer, int cell) => Keep(Native.gemwright_game_cell_corner(Pointer, Utf8.Encode(layer), cell));

        /// <summary>
        /// A number from 1 for the thing in the layer "pieces" of a cell, or 0 if there is none. Under every rule set a thing
        /// keeps its number wherever it goes, and no other thing of the game ever has it. Each cell of a large obstacle has its
        /// own.
        /// </summary>
        public int CellPiece(int cell) => Keep(Native.gemwright_game_cell_piece(Pointer, cell));

        /// <summary>
        /// "ice" for "I2", and "" for a token that is no obstacle.
        /// </summary>
        public string ObstacleName(string token) => Keep(Utf8.Decode(Native.gemwright_game_obstacle_name(Pointer, Utf8.Encode(token))));

        /// <summary>
        /// "bomb" for "r*", "n*" and the lit "n*!", "roller" for "r:roller", and "" for a token that is no special.
        /// </summary>
        public string SpecialName(string token) => Keep(Utf8.Decode(Native.gemwright_game_special_name(Pointer, Utf8.Encode(token))));

        /// <summary>
        /// What an obstacle's token of any layer says, so that a game need not parse "Cu1:3x2:r:20".
        ///
        /// The numbers are "hits" (a countdown's number), "width" and "height" (1 for any other token), "count", "stage" (from
        /// 1, or 0 if it has none), "group" and "place".
        ///
        /// The texts are "colors" (its own, as "red blue"), "direction" ("up"), "stage" (its name, or a tier's), and the "color"
        /// ("#rrggbb") and "art" (a path in the library) that the editor shows in that stage or tier. Those two are also given
        /// for an item's token, and for a name such as an objective's target. Each may be "".
        /// </summary>
        public int TokenNumber(string token, string what) => Keep(Native.gemwright_game_token_number(Pointer, Utf8.Encode(token), Utf8.Encode(what)));

        public string TokenText(string token, string what) => Keep(Utf8.Decode(Native.gemwright_game_token_text(Pointer, Utf8.Encode(token), Utf8.Encode(what))));

        /// <summary>
        /// The cell that a portal in this one leads to, or -1.
        /// </summary>
        public int Portal(int cell) => Keep(Native.gemwright_game_portal(Pointer, cell));

        /// <summary>
        /// The next cell of the conveyor that runs through this one, or -1. Where the two do not touch, things jump.
        /// </summary>
        public int Conveyor(int cell) => Keep(Native.gemwright_game_conveyor(Pointer, cell));

        /// <summary>
        /// 1 or 0. A level without items has no exits. Under the merge rules the spawners are the generators.
        /// </summary>
        public bool HasFence(int cell, int other) => Keep(Native.gemwright_game_has_fence(Pointer, cell, other) != 0);

        public bool IsExit(int cell) => Keep(Native.gemwright_game_is_exit(Pointer, cell) != 0);

        public bool IsSpawner(int cell) => Keep(Native.gemwright_game_is_spawner(Pointer, cell) != 0);

        /// <summary>
        /// An objective's type is "collect", "clear", "transport", "score", "order", "cover" or "combine", and its target a word
        /// such as "red", or "". The two specials to combine, 0 and 1, are words too, or "" for any.
        /// </summary>
        public int ObjectiveCount() => Keep(Native.gemwright_game_objective_count(Pointer));

        public string ObjectiveType(int index) => Keep(Utf8.Decode(Native.gemwright_game_objective_type(Pointer, index)));

        public string ObjectiveTarget(int index) => Keep(Utf8.Decode(Native.gemwright_game_objective_target(Pointer, index)));

        public string ObjectiveSpecial(int index, int which) => Keep(Utf8.Decode(Native.gemwright_game_objective_special(Pointer, index, which)));

        public int ObjectiveTier(int index) => Keep(Native.gemwright_game_objective_tier(Pointer, index));

        /// <summary>
        /// What an objective still needs. Show a player the first. The second is what a replay states: it differs only under
        /// "clear", where it counts each cell of a large obstacle.
        /// </summary>
        public int ObjectiveToGo(int index) => Keep(Native.gemwright_game_objective_to_go(Pointer, index));

        public int ObjectiveRemaining(int index) => Keep(Native.gemwright_game_objective_remaining(Pointer, index));

        /// <summary>
        /// "playing", "won", or one of the losses "lost", "stuck" and "runaway".
        /// </summary>
        public string Status() => Keep(Utf8.Decode(Native.gemwright_game_status(Pointer)));

        public long Score() => Keep(Native.gemwright_game_score(Pointer));

        public int Stars() => Keep(Native.gemwright_game_stars(Pointer));

        public int MovesMade() => Keep(Native.gemwright_game_moves_made(Pointer));

        /// <summary>
        /// The score, and once the game is won also the bonus for the moves that are left.
        /// </summary>
        public long FinalScore() => Keep(Native.gemwright_game_final_score(Pointer));

        /// <summary>
        /// Stars count "score", which is the final one, or "moves_left", which is the budget that is left. The threshold is what
        /// a star needs, counting them from 0, or -1 if the level has no such star.
        /// </summary>
        public string StarsBy() => Keep(Utf8.Decode(Native.gemwright_game_stars_by(Pointer)));

        public int StarThreshold(int star) => Keep(Native.gemwright_game_star_threshold(Pointer, star));

        /// <summary>
        /// Moves, or on a timed level whole seconds. An obstacle's rule can change it, and can lose the game while some is
        /// left.
        /// </summary>
        public int BudgetLeft() => Keep(Native.gemwright_game_budget_left(Pointer));

        /// <summary>
        /// As of the last move, or -1 if the level is not timed.
        /// </summary>
        public int MillisecondsLeft() => Keep(Native.gemwright_game_milliseconds_left(Pointer));

        /// <summary>
        /// Separated by spaces; of a move that is legal both ways round, only one.
        /// </summary>
        public string LegalMoves() => Keep(Utf8.Decode(Native.gemwright_game_legal_moves(Pointer)));

        /// <summary>
        /// The legal move that looks best for the objectives, or "" if the game is over. It goes by the board alone, and asking
        /// changes nothing.
        /// </summary>
        public string Hint() => Keep(Utf8.Decode(Native.gemwright_game_hint(Pointer)));

        /// <summary>
        /// The move that a tutorial forces now, and the key of its text; else "".
        /// </summary>
        public string ForcedMove() => Keep(Utf8.Decode(Native.gemwright_game_forced_move(Pointer)));

        public string ForcedText() => Keep(Utf8.Decode(Native.gemwright_game_forced_text(Pointer)));

        /// <summary>
        /// On a board that tilts: the token that waits to enter at a cell when it is tilted that way ("left"), or "".
        /// </summary>
        public string Waiting(string direction, int cell) => Keep(Utf8.Decode(Native.gemwright_game_waiting(Pointer, Utf8.Encode(direction), cell)));

        /// <summary>
        /// Makes a move and gives 1, or gives 0 and changes nothing if it is illegal. On a timed level, think_ms is how long the
        /// player took; -1 stands for the level's usual time.
        ///
        /// Boosters cost nothing and are never listed as legal: "hammer:C3", "row:C3", "column:C3", "swap:C3-C4", "shuffle",
        /// "load:bomb" to put a special on the board, and "more:5" to let a lost game go on.
        /// </summary>
        public bool Play(string move, int thinkMs) => Keep(Native.gemwright_game_play(Pointer, Utf8.Encode(move), thinkMs) != 0);

        /// <summary>
        /// Whether gemwright_game_play would take a move or a booster now. Once the game is lost, "more:5" tells whether to
        /// offer that. Do not ask earlier: a timed game takes it while it is still being played, and its time then runs out
        /// first.
        /// </summary>
        public bool CanPlay(string move) => Keep(Native.gemwright_game_can_play(Pointer, Utf8.Encode(move)) != 0);

        /// <summary>
        /// What a tap on a cell would take in and earn, before it is made: 1 if the cell `other` is in its group, and the token
        /// of the special or "".
        /// </summary>
        public bool TapTakes(int cell, int other) => Keep(Native.gemwright_game_tap_takes(Pointer, cell, other) != 0);

        public string TapEarns(int cell) => Keep(Utf8.Decode(Native.gemwright_game_tap_earns(Pointer, cell)));

        /// <summary>
        /// Ends a timed game whose time ran out while the player thought.
        /// </summary>
        public void TimeOut() { Native.gemwright_game_time_out(Pointer); GC.KeepAlive(this); }

        /// <summary>
        /// What the last move did, in order, as a script for an animation. Applied to the old board, it gives the new one.
        ///
        ///   "swap"     the things in cell and to change places
        ///   "beat"     a beat begins
        ///   "fire"     the special `token` in cell fires, centered on to; nothing changes yet
        ///   "blast"    the special `token` in cell blasts to; only where the level's specials are not the classic ones
        ///   "clear"    `token` is cleared from cell
        ///   "hit"      the obstacle in `layer` of cell is now `token`, or gone if that is ""
        ///   "release"  the thing in cell has lost its cover
        ///   "make"     the earned, loaded or lit special `token` appears in cell
        ///   "fall"     `token` goes from cell to to, along the flow; "slide" is the same, diagonally
        ///   "spawn"    `token` enters at cell
        ///   "leave"    the item in cell leaves, or the thing there fills an order
        ///   "settled"  the beat ends
        ///   "spread", "shuffle", "recolor"  cell now holds `token`
        ///   "tick"     the countdown in `layer` of cell is now `token`
        ///   "shift"    `layer` of to now holds `token`, or nothing, which comes from cell; see below
        ///   "tilt"     things now fall toward to: 0 is down, 1 left, 2 up and 3 right
        ///   "wait"     `token`, or nothing, now waits to enter at cell, toward to as in "tilt"
        ///   "merge"    the thing in cell goes into that in to, which is now `token`
        ///   "produce"  the generator in cell puts `token` into to
        ///   "put"      a rule of the obstacle at to puts `token` into `layer` of cell, in place of what was there; or, right
        ///              after "spawn", the new piece has that mark
        ///   "change"   a rule at to makes `layer` of cell hold `token`, or nothing, without a hit
        ///   "aim"      a rule of `token`, in `layer` of cell, hits to in the next beat; nothing changes yet
        ///   "collect"  a rule at cell collects something; nothing changes on the board
        ///
        /// In "swap", "fall" and "slide" a piece's mark goes along, with no event of its own. A large obstacle has an event for
        /// each of its cells, in reading order.
        ///
        /// Shifts carry the things of a slide and of a conveyor, a large obstacle that falls, and one that a rule moves. Those
        /// in a row happen at once, until one takes or replaces a thing that an earlier one of them has brought.
        ///
        /// After the beats of the move itself come the conveyors, and then the rules of the end of the move. After each, things
        /// may fall outside any beat, and more beats may follow.
        /// </summary>
        public int EventCount() => Keep(Native.gemwright_game_event_count(Pointer));

        public string EventType(int index) => Keep(Utf8.Decode(Native.gemwright_game_event_type(Pointer, index)));

        public string EventLayer(int index) => Keep(Utf8.Decode(Native.gemwright_game_event_layer(Pointer, index)));

        public int EventCell(int index) => Keep(Native.gemwright_game_event_cell(Pointer, index));

        public int EventTo(int index) => Keep(Native.gemwright_game_event_to(Pointer, index));

        public string EventToken(int index) => Keep(Utf8.Decode(Native.gemwright_game_event_token(Pointer, index)));

        /// <summary>
        /// 1 for a "hit" that breaks its obstacle. Of a large one, only the event of its top left cell says so.
        /// </summary>
        public bool EventBreaks(int index) => Keep(Native.gemwright_game_event_breaks(Pointer, index) != 0);

        /// <summary>
        /// What "collect" collects and "put" puts, or whose rule it is in "aim", as an objective's target; and how many are
        /// collected.
        /// </summary>
        public string EventTarget(int index) => Keep(Utf8.Decode(Native.gemwright_game_event_target(Pointer, index)));

        public int EventAmount(int index) => Keep(Native.gemwright_game_event_amount(Pointer, index));

        /// <summary>
        /// Under the merge rules a thing keeps an id, from 1, for as long as it lives; the one that is merged into keeps its
        /// own. These give that of the thing that an event is about, and of the thing in a cell, or else 0.
        /// </summary>
        public int EventId(int index) => Keep(Native.gemwright_game_event_id(Pointer, index));

        public int CellId(int cell) => Keep(Native.gemwright_game_cell_id(Pointer, cell));

        /// <summary>
        /// A whole event in one call, as a JSON object that always has all of these keys.
        ///
        ///   { "type": "clear", "layer": "pieces", "cell": 12, "to": 12, "token": "r", "breaks": 0, "target": "", "amount": 0,
        ///     "piece": 31, "other": 0, "points": 20, "group": 1, "cause": "match", "to_go": [17, 4] }
        ///
        /// The first eight are as above.
        ///
        ///   "piece"   the number of the thing in "pieces" that the event is about, as in gemwright_game_cell_piece, or 0. In
        ///             "shuffle" it is the piece that comes to cell
        ///   "other"   the number of the thing that it trades places with, is merged into or replaces, or 0
        ///   "points"  what the event adds to the score; those of a move add up to all that it scores
        ///   "group"   in "clear" and "make", the matched group that the cell is in, counted from 1 in each beat; or 0
        ///   "cause"   in "clear" and "hit": "match", "blast", "booster", "rule", or "order" for a lock; otherwise ""
        ///   "to_go"   what each objective still needs after the event, as in gemwright_game_objective_to_go
        /// </summary>
        public string Event(int index) => Keep(Utf8.Decode(Native.gemwright_game_event(Pointer, index)));

        /// <summary>
        /// The same without JSON. The numbers are "piece", "other", "points" and "group".
        /// </summary>
        public int EventNumber(int index, string what) => Keep(Native.gemwright_game_event_number(Pointer, index, Utf8.Encode(what)));

        public string EventCause(int index) => Keep(Utf8.Decode(Native.gemwright_game_event_cause(Pointer, index)));

        public int EventToGo(int index, int objective) => Keep(Native.gemwright_game_event_to_go(Pointer, index, objective));
    }

    static partial class Native
    {
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_version();

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_rules_version();

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_levels_read(byte[] text);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_levels_error(IntPtr levels);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void gemwright_levels_free(IntPtr levels);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_levels_count(IntPtr levels);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_levels_find(IntPtr levels, byte[] id);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_levels_id(IntPtr levels, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_levels_name(IntPtr levels, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_levels_chapter(IntPtr levels, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_levels_rules(IntPtr levels, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_levels_properties(IntPtr levels, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_levels_hash(IntPtr levels, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_levels_cell_properties(IntPtr levels, int index, int cell);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_levels_property(IntPtr levels, int index, byte[] name);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_levels_cell_property(IntPtr levels, int index, int cell, byte[] name);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_levels_value(IntPtr levels, int index, byte[] path);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_new(IntPtr levels, int index, uint seed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void gemwright_game_free(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_copy(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_replay(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_restore(IntPtr levels, byte[] replay);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_levels_verify(IntPtr levels, byte[] replay);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_level(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern uint gemwright_game_seed(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_width(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_height(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_cell(IntPtr game, byte[] layer, int cell);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_cell_corner(IntPtr game, byte[] layer, int cell);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_cell_piece(IntPtr game, int cell);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_obstacle_name(IntPtr game, byte[] token);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_special_name(IntPtr game, byte[] token);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_token_number(IntPtr game, byte[] token, byte[] what);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_token_text(IntPtr game, byte[] token, byte[] what);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_portal(IntPtr game, int cell);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_conveyor(IntPtr game, int cell);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_has_fence(IntPtr game, int cell, int other);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_is_exit(IntPtr game, int cell);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_is_spawner(IntPtr game, int cell);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_objective_count(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_objective_type(IntPtr game, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_objective_target(IntPtr game, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_objective_special(IntPtr game, int index, int which);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_objective_tier(IntPtr game, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_objective_to_go(IntPtr game, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_objective_remaining(IntPtr game, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_status(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern long gemwright_game_score(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_stars(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_moves_made(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern long gemwright_game_final_score(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_stars_by(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_star_threshold(IntPtr game, int star);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_budget_left(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_milliseconds_left(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_legal_moves(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_hint(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_forced_move(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_forced_text(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_waiting(IntPtr game, byte[] direction, int cell);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_play(IntPtr game, byte[] move, int thinkMs);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_can_play(IntPtr game, byte[] move);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_tap_takes(IntPtr game, int cell, int other);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_tap_earns(IntPtr game, int cell);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void gemwright_game_time_out(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_event_count(IntPtr game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_event_type(IntPtr game, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_event_layer(IntPtr game, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_event_cell(IntPtr game, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_event_to(IntPtr game, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_event_token(IntPtr game, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_event_breaks(IntPtr game, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_event_target(IntPtr game, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_event_amount(IntPtr game, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_event_id(IntPtr game, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_cell_id(IntPtr game, int cell);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_event(IntPtr game, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_event_number(IntPtr game, int index, byte[] what);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern IntPtr gemwright_game_event_cause(IntPtr game, int index);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        internal static extern int gemwright_game_event_to_go(IntPtr game, int index, int objective);
    }
}
