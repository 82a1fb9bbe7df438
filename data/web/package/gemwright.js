// Gemwright's rules, as WebAssembly. Each member is a function of gemwright.h, whose comments are the full reference.
// A cell is a number, column + row * width. Tokens ("r*", "I2") and moves ("C3-C4") are those of the level format.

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
class Core {
  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    /** @private */
    this.functions = /** @type {Record<string, Call>} */ (instance.exports);
    /** @private */
    this.memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    /** @private */
    this.encoder = new TextEncoder();
    /** @private */
    this.decoder = new TextDecoder('utf-8', { ignoreBOM: true });
    this.functions._initialize();
  }

  /**
   * @param {string} name Without "gemwright_".
   * @param {(number | string)[]} values
   */
  number(name, ...values) {
    /** @type {number[]} */
    const copies = [];
    try {
      const passed = values.map(value => typeof value === 'string' ? this.copy(value, copies) : value);
      return Number(this.functions[`gemwright_${name}`](...passed));
    } finally {
      copies.forEach(address => this.functions.free(address));
    }
  }

  /**
   * @param {string} name
   * @param {(number | string)[]} values
   */
  text(name, ...values) {
    const address = this.number(name, ...values) >>> 0;
    const bytes = new Uint8Array(this.memory.buffer);
    return this.decoder.decode(bytes.subarray(address, bytes.indexOf(0, address)));
  }

  /**
   * @private
   * @param {string} text
   * @param {number[]} copies
   */
  copy(text, copies) {
    // C would stop at a zero, and never see what follows it.
    const bytes = this.encoder.encode(`${text.replaceAll('\0', '\x01')}\0`);
    const address = this.functions.malloc(bytes.length) >>> 0;
    if (address === 0)
      throw new RangeError('Gemwright has no memory left for this text');
    copies.push(address);
    new Uint8Array(this.memory.buffer).set(bytes, address);
    return address;
  }
}

/** @type {FinalizationRegistry<() => void>} */
const abandoned = new FinalizationRegistry(release => release());

/** Something in the module's memory. */
class Handle {
  /**
   * @param {Core} core
   * @param {number} address
   * @param {string} destructor
   */
  constructor(core, address, destructor) {
    /** @protected */
    this.core = core;
    /** @private */
    this.address = address;
    /** @private */
    this.release = core.number.bind(core, destructor, address);
    abandoned.register(this, this.release, this);
  }

  /** Gives its memory back at once. Otherwise the garbage collector does so, but only between tasks. */
  free() {
    abandoned.unregister(this);
    if (this.address !== 0)
      this.release();
    this.address = 0;
  }

  /**
   * @protected
   * @param {string} name
   * @param {(number | string)[]} values
   */
  number(name, ...values) {
    return this.core.number(name, this.alive(), ...values);
  }

  /**
   * @protected
   * @param {string} name
   * @param {(number | string)[]} values
   */
  text(name, ...values) {
    return this.core.text(name, this.alive(), ...values);
  }

  /** @private */
  alive() {
    if (this.address === 0)
      throw new Error('This has been freed');
    return this.address;
  }
}

/** One attempt at a level. It comes from `Levels.newGame`, and outlives its levels. */
export class Game extends Handle {
  /** @param {Core} core @param {number} address */
  constructor(core, address) {
    super(core, address, 'game_free');
  }

  /** A game of its own that goes on exactly as this one would. */
  copy() { return new Game(this.core, this.number('game_copy')); }

  /** The game so far as JSON text: the saved game, and what a server verifies. */
  replay() { return this.text('game_replay'); }

  /** The index of its level. */
  get level() { return this.number('game_level'); }

  /** A seed that deals this game again. */
  get seed() { return this.number('game_seed') >>> 0; }

  get width() { return this.number('game_width'); }

  get height() { return this.number('game_height'); }

  get status() { return /** @type {Status} */ (this.text('game_status')); }

  get score() { return this.number('game_score'); }

  /** With the bonus for the moves that are left, once the game is won. */
  get finalScore() { return this.number('game_final_score'); }

  get stars() { return this.number('game_stars'); }

  get starsBy() { return /** @type {'score' | 'moves_left'} */ (this.text('game_stars_by')); }

  /** What each star needs. */
  get starThresholds() {
    /** @type {number[]} */
    const thresholds = [];
    for (let next; (next = this.number('game_star_threshold', thresholds.length)) >= 0;)
      thresholds.push(next);
    return thresholds;
  }

  get movesMade() { return this.number('game_moves_made'); }

  /** Moves, or on a timed level whole seconds. */
  get budgetLeft() { return this.number('game_budget_left'); }

  /** As of the last move, or -1 if the level is not timed. */
  get millisecondsLeft() { return this.number('game_milliseconds_left'); }

  /** @returns {Objective[]} */
  objectives() {
    return Array.from({ length: this.number('game_objective_count') }, (_, i) => ({
      type: /** @type {Objective['type']} */ (this.text('game_objective_type', i)),
      target: this.text('game_objective_target', i),
      specials: [this.text('game_objective_special', i, 0), this.text('game_objective_special', i, 1)],
      tier: this.number('game_objective_tier', i),
      toGo: this.number('game_objective_to_go', i),
      remaining: this.number('game_objective_remaining', i),
    }));
  }

  /**
   * A token, or "" for nothing. "terrain" and "gravity" give a word.
   * @param {Layer | 'terrain' | 'gravity'} layer @param {number} cell
   */
  cell(layer, cell) { return this.text('game_cell', layer, cell); }

  /**
   * The top left cell of the large obstacle that is there, or the cell itself.
   * @param {Layer} layer @param {number} cell
   */
  cellCorner(layer, cell) { return this.number('game_cell_corner', layer, cell); }

  /**
   * A number that the thing in "pieces" keeps wherever it goes, or 0.
   * @param {number} cell
   */
  cellPiece(cell) { return this.number('game_cell_piece', cell); }

  /**
   * Under the merge rules, the id of the thing there, or 0.
   * @param {number} cell
   */
  cellId(cell) { return this.number('game_cell_id', cell); }

  /**
   * The cell that a portal leads to, or -1.
   * @param {number} cell
   */
  portal(cell) { return this.number('game_portal', cell); }

  /**
   * The next cell of a conveyor, or -1.
   * @param {number} cell
   */
  conveyor(cell) { return this.number('game_conveyor', cell); }

  /** @param {number} cell @param {number} other */
  hasFence(cell, other) { return this.number('game_has_fence', cell, other) !== 0; }

  /** @param {number} cell */
  isExit(cell) { return this.number('game_is_exit', cell) !== 0; }

  /** @param {number} cell */
  isSpawner(cell) { return this.number('game_is_spawner', cell) !== 0; }

  /**
   * What waits to enter at a cell when the board is tilted that way.
   * @param {Direction} direction @param {number} cell
   */
  waiting(direction, cell) { return this.text('game_waiting', direction, cell); }

  /**
   * "ice" for "I2", and "" for a token that is no obstacle.
   * @param {string} token
   */
  obstacleName(token) { return this.text('game_obstacle_name', token); }

  /**
   * "bomb" for "r*", and "" for a token that is no special.
   * @param {string} token
   */
  specialName(token) { return this.text('game_special_name', token); }

  /** @param {string} token @param {'hits' | 'width' | 'height' | 'count' | 'stage' | 'group' | 'place'} what */
  tokenNumber(token, what) { return this.number('game_token_number', token, what); }

  /** @param {string} token @param {'colors' | 'direction' | 'stage' | 'color' | 'art'} what */
  tokenText(token, what) { return this.text('game_token_text', token, what); }

  /** Of a move that is legal both ways round, only one is listed. */
  legalMoves() { return this.text('game_legal_moves').split(' ').filter(move => move !== ''); }

  /** The legal move that looks best, or "". */
  hint() { return this.text('game_hint'); }

  /** The move that a tutorial forces now, or "". */
  get forcedMove() { return this.text('game_forced_move'); }

  /** The key of that move's text. */
  get forcedText() { return this.text('game_forced_text'); }

  /**
   * Whether `play` would take a move or a booster now.
   * @param {string} move
   */
  canPlay(move) { return this.number('game_can_play', String(move)) !== 0; }

  /**
   * Makes a move or uses a booster. An illegal one gives false, and changes nothing.
   * @param {string} move
   * @param {number} thinkMs How long the player took on a timed level; -1 stands for its usual time.
   */
  play(move, thinkMs = -1) { return this.number('game_play', String(move), Math.min(thinkMs, 2 ** 31 - 1)) !== 0; }

  /**
   * Whether a tap on one cell would take in the other.
   * @param {number} cell @param {number} other
   */
  tapTakes(cell, other) { return this.number('game_tap_takes', cell, other) !== 0; }

  /**
   * The token of the special that a tap would earn, or "".
   * @param {number} cell
   */
  tapEarns(cell) { return this.text('game_tap_earns', cell); }

  /** Ends a timed game whose time ran out while the player thought. */
  timeOut() { this.number('game_time_out'); }

  /**
   * What the last move did, in order. Applied to the old board, it gives the new one.
   * @returns {GameEvent[]}
   */
  events() {
    return Array.from({ length: this.number('game_event_count') }, (_, i) => {
      const { to_go: toGo, breaks, ...rest } = JSON.parse(this.text('game_event', i));
      return { ...rest, toGo, breaks: breaks !== 0, id: this.number('game_event_id', i) };
    });
  }
}

/** @param {string | object} json Text, its bytes, or what it was parsed to. */
function asText(json) {
  if (json instanceof ArrayBuffer || ArrayBuffer.isView(json))
    return new TextDecoder().decode(json);
  return typeof json === 'string' ? json : JSON.stringify(json) ?? '';
}

/** The levels of one export. They come from `Engine.readLevels`, and each is known by its index, from 0. */
export class Levels extends Handle {
  /** @param {Core} core @param {string} text */
  constructor(core, text) {
    super(core, core.number('levels_read', text), 'levels_free');
    const error = this.text('levels_error');
    if (error !== '') {
      this.free();
      throw new Error(`The levels cannot be read: ${error}`);
    }
  }

  get count() { return this.number('levels_count'); }

  /**
   * The index of the level with an id, or -1.
   * @param {string} id
   */
  find(id) { return this.number('levels_find', String(id)); }

  /** @param {number} index */
  id(index) { return this.text('levels_id', index); }

  /** @param {number} index */
  name(index) { return this.text('levels_name', index); }

  /** @param {number} index */
  chapter(index) { return this.text('levels_chapter', index); }

  /** @param {number} index */
  rules(index) { return /** @type {Rules} */ (this.text('levels_rules', index)); }

  /**
   * It changes when the level plays differently.
   * @param {number} index
   */
  hash(index) { return this.text('levels_hash', index); }

  /**
   * The studio's own data.
   * @param {number} index @returns {Record<string, unknown>}
   */
  properties(index) { return JSON.parse(this.text('levels_properties', index) || '{}'); }

  /** @param {number} index @param {number} cell @returns {Record<string, unknown>} */
  cellProperties(index, cell) { return JSON.parse(this.text('levels_cell_properties', index, cell) || '{}'); }

  /**
   * One property as text, or "".
   * @param {number} index @param {string} name
   */
  property(index, name) { return this.text('levels_property', index, name); }

  /** @param {number} index @param {number} cell @param {string} name */
  cellProperty(index, cell, name) { return this.text('levels_cell_property', index, cell, name); }

  /**
   * Anything else of a level as text, by a path such as "budget" or "stars.0".
   * @param {number} index @param {string} path
   */
  value(index, path) { return this.text('levels_value', index, path); }

  /**
   * Deals a game. Give each attempt a new seed, from 0 to 2³² − 1.
   * @param {number | string} level Its index or its id.
   * @param {number} seed
   */
  newGame(level, seed) {
    const index = typeof level === 'string' ? this.find(level) : level;
    if (!(index >= 0 && index < this.count))
      throw new RangeError(`There is no level ${JSON.stringify(level)}`);
    if (seed !== seed >>> 0)
      throw new RangeError(`A seed is a whole number from 0 to 4294967295, not ${JSON.stringify(seed)}`);
    const address = this.number('game_new', index, seed);
    if (address === 0)
      throw new Error(`The level "${this.id(index)}" cannot be dealt`);
    return new Game(this.core, address);
  }

  /**
   * Plays a replay again, and gives the game as it then stands. It throws if the replay is not true.
   * @param {string | object} replay
   */
  restore(replay) {
    const text = asText(replay), address = this.number('game_restore', text);
    if (address === 0)
      throw new Error(`The replay is not true: ${this.text('levels_verify', text)}`);
    return new Game(this.core, address);
  }

  /**
   * For a server: whether a player's replay is a game of one of these levels, and how it really ended.
   * @param {string | object} replay
   * @returns {Outcome | { valid: false, fault: string }}
   */
  verify(replay) {
    const text = asText(replay), address = this.number('game_restore', text);
    if (address === 0)
      return { valid: false, fault: this.text('levels_verify', text) };
    const game = new Game(this.core, address);
    /** @type {{ move: string }[]} */
    const turns = JSON.parse(game.replay()).turns;
    const boosters = turns.map(turn => turn.move).filter(move => move.includes(':') || move === 'shuffle');
    const { seed, status, finalScore: score, stars, movesMade: moves } = game, id = this.id(game.level);
    game.free();
    return { valid: true, id, seed, status, score, stars, moves, boosters };
  }
}

/** The loaded module. It comes from `load`. */
export class Engine {
  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    /** @private */
    this.core = new Core(instance);
  }

  /** As "1.2.3". */
  get version() { return this.core.text('version'); }

  get rulesVersion() { return this.core.number('rules_version'); }

  /**
   * Reads what `gemwright export` writes, as text, as bytes or parsed. If it cannot, it throws an error that says why.
   * @param {string | object} exported
   */
  readLevels(exported) { return new Levels(this.core, asText(exported)); }
}

/**
 * Loads the engine.
 * @param {BufferSource | WebAssembly.Module | Response | URL | string} [source] gemwright.wasm, if that does not lie
 *   beside this file.
 * @returns {Promise<Engine>}
 */
export async function load(source = new URL('gemwright.wasm', import.meta.url)) {
  let found = typeof source === 'string' || source instanceof URL ? await fetch(source) : source;
  if (found instanceof Response) {
    if (!found.ok)
      throw new Error(`${found.url} cannot be fetched: status ${found.status}`);
    found = await found.arrayBuffer();
  }
  const module = found instanceof WebAssembly.Module ? found : await WebAssembly.compile(found);

  // The C library links its files in with its formatting of text. The rules do no I/O, so these are never called.
  /** @type {Record<string, Record<string, () => never>>} */
  const imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module))
    imports[group] = { ...imports[group], [name]: () => { throw new Error(`Gemwright has no ${name}`); } };
  return new Engine(await WebAssembly.instantiate(module, imports));
}
