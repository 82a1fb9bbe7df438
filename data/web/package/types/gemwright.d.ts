/**
 * Loads the engine.
 * @param {BufferSource | WebAssembly.Module | Response | URL | string} [source] gemwright.wasm, if that does not lie
 *   beside this file.
 * @returns {Promise<Engine>}
 */
export function load(source?: string | BufferSource | WebAssembly.Module | Response | URL | undefined): Promise<Engine>;
/** One attempt at a level. It comes from `Levels.newGame`, and outlives its levels. */
export class Game extends Handle {
    /** @param {Core} core @param {number} address */
    constructor(core: Core, address: number);
    /** A game of its own that goes on exactly as this one would. */
    copy(): Game;
    /** The game so far as JSON text: the saved game, and what a server verifies. */
    replay(): string;
    /** The index of its level. */
    get level(): number;
    /** A seed that deals this game again. */
    get seed(): number;
    get width(): number;
    get height(): number;
    get status(): Status;
    get score(): number;
    /** With the bonus for the moves that are left, once the game is won. */
    get finalScore(): number;
    get stars(): number;
    get starsBy(): "score" | "moves_left";
    /** What each star needs. */
    get starThresholds(): number[];
    get movesMade(): number;
    /** Moves, or on a timed level whole seconds. */
    get budgetLeft(): number;
    /** As of the last move, or -1 if the level is not timed. */
    get millisecondsLeft(): number;
    /** @returns {Objective[]} */
    objectives(): Objective[];
    /**
     * A token, or "" for nothing. "terrain" and "gravity" give a word.
     * @param {Layer | 'terrain' | 'gravity'} layer @param {number} cell
     */
    cell(layer: Layer | 'terrain' | 'gravity', cell: number): string;
    /**
     * The top left cell of the large obstacle that is there, or the cell itself.
     * @param {Layer} layer @param {number} cell
     */
    cellCorner(layer: Layer, cell: number): number;
    /**
     * A number that the thing in "pieces" keeps wherever it goes, or 0.
     * @param {number} cell
     */
    cellPiece(cell: number): number;
    /**
     * Under the merge rules, the id of the thing there, or 0.
     * @param {number} cell
     */
    cellId(cell: number): number;
    /**
     * The cell that a portal leads to, or -1.
     * @param {number} cell
     */
    portal(cell: number): number;
    /**
     * The next cell of a conveyor, or -1.
     * @param {number} cell
     */
    conveyor(cell: number): number;
    /** @param {number} cell @param {number} other */
    hasFence(cell: number, other: number): boolean;
    /** @param {number} cell */
    isExit(cell: number): boolean;
    /** @param {number} cell */
    isSpawner(cell: number): boolean;
    /**
     * What waits to enter at a cell when the board is tilted that way.
     * @param {Direction} direction @param {number} cell
     */
    waiting(direction: Direction, cell: number): string;
    /**
     * "ice" for "I2", and "" for a token that is no obstacle.
     * @param {string} token
     */
    obstacleName(token: string): string;
    /**
     * "bomb" for "r*", and "" for a token that is no special.
     * @param {string} token
     */
    specialName(token: string): string;
    /** @param {string} token @param {'hits' | 'width' | 'height' | 'count' | 'stage' | 'group' | 'place'} what */
    tokenNumber(token: string, what: 'hits' | 'width' | 'height' | 'count' | 'stage' | 'group' | 'place'): number;
    /** @param {string} token @param {'colors' | 'direction' | 'stage' | 'color' | 'art'} what */
    tokenText(token: string, what: 'colors' | 'direction' | 'stage' | 'color' | 'art'): string;
    /** Of a move that is legal both ways round, only one is listed. */
    legalMoves(): string[];
    /** The legal move that looks best, or "". */
    hint(): string;
    /** The move that a tutorial forces now, or "". */
    get forcedMove(): string;
    /** The key of that move's text. */
    get forcedText(): string;
    /**
     * Whether `play` would take a move or a booster now.
     * @param {string} move
     */
    canPlay(move: string): boolean;
    /**
     * Makes a move or uses a booster. An illegal one gives false, and changes nothing.
     * @param {string} move
     * @param {number} thinkMs How long the player took on a timed level; -1 stands for its usual time.
     */
    play(move: string, thinkMs?: number): boolean;
    /**
     * Whether a tap on one cell would take in the other.
     * @param {number} cell @param {number} other
     */
    tapTakes(cell: number, other: number): boolean;
    /**
     * The token of the special that a tap would earn, or "".
     * @param {number} cell
     */
    tapEarns(cell: number): string;
    /** Ends a timed game whose time ran out while the player thought. */
    timeOut(): void;
    /**
     * What the last move did, in order. Applied to the old board, it gives the new one.
     * @returns {GameEvent[]}
     */
    events(): GameEvent[];
}
/** The levels of one export. They come from `Engine.readLevels`, and each is known by its index, from 0. */
export class Levels extends Handle {
    /** @param {Core} core @param {string} text */
    constructor(core: Core, text: string);
    get count(): number;
    /**
     * The index of the level with an id, or -1.
     * @param {string} id
     */
    find(id: string): number;
    /** @param {number} index */
    id(index: number): string;
    /** @param {number} index */
    name(index: number): string;
    /** @param {number} index */
    chapter(index: number): string;
    /** @param {number} index */
    rules(index: number): Rules;
    /**
     * It changes when the level plays differently.
     * @param {number} index
     */
    hash(index: number): string;
    /**
     * The studio's own data.
     * @param {number} index @returns {Record<string, unknown>}
     */
    properties(index: number): Record<string, unknown>;
    /** @param {number} index @param {number} cell @returns {Record<string, unknown>} */
    cellProperties(index: number, cell: number): Record<string, unknown>;
    /**
     * One property as text, or "".
     * @param {number} index @param {string} name
     */
    property(index: number, name: string): string;
    /** @param {number} index @param {number} cell @param {string} name */
    cellProperty(index: number, cell: number, name: string): string;
    /**
     * Anything else of a level as text, by a path such as "budget" or "stars.0".
     * @param {number} index @param {string} path
     */
    value(index: number, path: string): string;
    /**
     * Deals a game. Give each attempt a new seed, from 0 to 2³² − 1.
     * @param {number | string} level Its index or its id.
     * @param {number} seed
     */
    newGame(level: number | string, seed: number): Game;
    /**
     * Plays a replay again, and gives the game as it then stands. It throws if the replay is not true.
     * @param {string | object} replay
     */
    restore(replay: string | object): Game;
    /**
     * For a server: whether a player's replay is a game of one of these levels, and how it really ended.
     * @param {string | object} replay
     * @returns {Outcome | { valid: false, fault: string }}
     */
    verify(replay: string | object): Outcome | {
        valid: false;
        fault: string;
    };
}
/** The loaded module. It comes from `load`. */
export class Engine {
    /** @param {WebAssembly.Instance} instance */
    constructor(instance: WebAssembly.Instance);
    /** @private */
    private core;
    /** As "1.2.3". */
    get version(): string;
    get rulesVersion(): number;
    /**
     * Reads what `gemwright export` writes, as text, as bytes or parsed. If it cannot, it throws an error that says why.
     * @param {string | object} exported
     */
    readLevels(exported: string | object): Levels;
}
export type Rules = 'swap' | 'tap' | 'slide' | 'tilt' | 'merge';
export type Status = 'playing' | 'won' | 'lost' | 'stuck' | 'runaway';
export type Direction = 'down' | 'left' | 'up' | 'right';
export type Layer = 'buried' | 'under' | 'pieces' | 'marks' | 'over' | 'edges_right' | 'edges_below';
export type Objective = {
    type: 'collect' | 'clear' | 'transport' | 'score' | 'order' | 'cover' | 'combine';
    /**
     * A word such as "red", or "".
     */
    target: string;
    /**
     * The two to combine; "" is any.
     */
    specials: [string, string];
    tier: number;
    /**
     * What it still needs, as a player counts.
     */
    toGo: number;
    /**
     * The same as a replay states it, with each cell of a large obstacle.
     */
    remaining: number;
};
/**
 * One step of the animation of a move.
 */
export type GameEvent = {
    /**
     * Such as "swap", "clear", "fall" or "spawn".
     */
    type: string;
    layer: Layer;
    cell: number;
    /**
     * A cell, or in "tilt" and "wait" a direction: 0 is down, 1 left, 2 up and 3 right.
     */
    to: number;
    token: string;
    /**
     * The hit breaks its obstacle.
     */
    breaks: boolean;
    target: string;
    amount: number;
    /**
     * Under the merge rules, that of the thing.
     */
    id: number;
    /**
     * The number of the thing that it is about, as in `Game.cellPiece`, or 0.
     */
    piece: number;
    /**
     * The number of the thing that this trades places with, is merged into or replaces, or 0.
     */
    other: number;
    points: number;
    /**
     * The matched group, counted from 1 in each beat, or 0.
     */
    group: number;
    /**
     * "match", "blast", "booster", "rule", "order" or "".
     */
    cause: string;
    /**
     * What each objective still needs after it.
     */
    toGo: number[];
};
/**
 * What a true replay comes to. The score is the final one.
 */
export type Outcome = {
    valid: true;
    id: string;
    seed: number;
    status: Status;
    score: number;
    stars: number;
    moves: number;
    boosters: string[];
};
export type Call = (...values: (number | string)[]) => number;
/** Something in the module's memory. */
declare class Handle {
    /**
     * @param {Core} core
     * @param {number} address
     * @param {string} destructor
     */
    constructor(core: Core, address: number, destructor: string);
    /** @protected */
    protected core: Core;
    /** @private */
    private address;
    /** @private */
    private release;
    /** Gives its memory back at once. Otherwise the garbage collector does so, but only between tasks. */
    free(): void;
    /**
     * @protected
     * @param {string} name
     * @param {(number | string)[]} values
     */
    protected number(name: string, ...values: (number | string)[]): number;
    /**
     * @protected
     * @param {string} name
     * @param {(number | string)[]} values
     */
    protected text(name: string, ...values: (number | string)[]): string;
    /** @private */
    private alive;
}
/** @typedef {'swap' | 'tap' | 'slide' | 'tilt' | 'merge'} Rules */
/** @typedef {'playing' | 'won' | 'lost' | 'stuck' | 'runaway'} Status */
/** @typedef {'down' | 'left' | 'up' | 'right'} Direction */
/** @typedef {'buried' | 'under' | 'pieces' | 'marks' | 'over' | 'edges_right' | 'edges_below'} Layer */
/**
 * @typedef {object} Objective
 * @property {'collect' | 'clear' | 'transport' | 'score' | 'order' | 'cover' | 'combine'} type
 * @property {string} target A word such as "red", or "".
 * @property {[string, string]} specials The two to combine; "" is any.
 * @property {number} tier
 * @property {number} toGo What it still needs, as a player counts.
 * @property {number} remaining The same as a replay states it, with each cell of a large obstacle.
 */
/**
 * One step of the animation of a move.
 * @typedef {object} GameEvent
 * @property {string} type Such as "swap", "clear", "fall" or "spawn".
 * @property {Layer} layer
 * @property {number} cell
 * @property {number} to A cell, or in "tilt" and "wait" a direction: 0 is down, 1 left, 2 up and 3 right.
 * @property {string} token
 * @property {boolean} breaks The hit breaks its obstacle.
 * @property {string} target
 * @property {number} amount
 * @property {number} id Under the merge rules, that of the thing.
 * @property {number} piece The number of the thing that it is about, as in `Game.cellPiece`, or 0.
 * @property {number} other The number of the thing that this trades places with, is merged into or replaces, or 0.
 * @property {number} points
 * @property {number} group The matched group, counted from 1 in each beat, or 0.
 * @property {string} cause "match", "blast", "booster", "rule", "order" or "".
 * @property {number[]} toGo What each objective still needs after it.
 */
/**
 * What a true replay comes to. The score is the final one.
 * @typedef {{ valid: true, id: string, seed: number, status: Status, score: number, stars: number, moves: number,
 *   boosters: string[] }} Outcome
 */
/** @typedef {(...values: (number | string)[]) => number} Call */
/** Passes text into and out of the module's memory. */
declare class Core {
    /** @param {WebAssembly.Instance} instance */
    constructor(instance: WebAssembly.Instance);
    /** @private */
    private functions;
    /** @private */
    private memory;
    /** @private */
    private encoder;
    /** @private */
    private decoder;
    /**
     * @param {string} name Without "gemwright_".
     * @param {(number | string)[]} values
     */
    number(name: string, ...values: (number | string)[]): number;
    /**
     * @param {string} name
     * @param {(number | string)[]} values
     */
    text(name: string, ...values: (number | string)[]): string;
    /**
     * @private
     * @param {string} text
     * @param {number[]} copies
     */
    private copy;
}
export {};
