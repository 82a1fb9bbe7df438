// Turns what a finger, a mouse or the keys do into moves. Whether a move is legal, only the engine says.
import { DIRECTIONS, STEPS, alongLine, distance, moved, wayOf, wrap } from './cells.js';

/** @typedef {import('./cells.js').Point} Point */
/** @typedef {(move: string, hold?: import('./timeline.js').Hold) => void} Mover */

/** In cells. A shorter drag is a tap. */
const SHORTEST_DRAG = 0.35;

export class Hand {
  /**
   * @param {import('./cells.js').Game} game
   * @param {import('./cells.js').Grid} grid
   * @param {string} rules
   * @param {Mover} make
   */
  constructor(game, grid, rules, make) {
    this.game = game;
    this.grid = grid;
    this.rules = rules;
    this.make = make;
    this.picked = -1;
    this.cursor = -1;
    this.hovered = -1;
    /** @type {{ cell: number, start: Point, offset: Point, far: boolean } | null} */
    this.drag = null;
  }

  /** @param {Point} point */
  press(point) {
    this.cursor = -1;
    this.drag = { cell: this.grid.cellAt(point), start: point, offset: { x: 0, y: 0 }, far: false };
  }

  /** @param {Point} point */
  pull(point) {
    const { drag, rules } = this;
    this.hovered = this.grid.cellAt(point);
    if (!drag)
      return;
    const offset = moved(point, drag.start, -1), way = wayOf(offset);
    drag.offset = rules !== 'slide' ? offset : { x: offset.x * (way % 2), y: offset.y * (1 - way % 2) };
    drag.far = drag.far || distance(point, drag.start) >= SHORTEST_DRAG;
    if (drag.far && (rules === 'swap' || rules === 'tilt')) {
      this.drop();
      this.push(drag.cell, way);
    }
  }

  release() {
    const { drag, grid } = this, line = this.line();
    this.drag = null;
    if (!drag || drag.cell < 0)
      return;
    const under = grid.cellAt(moved(drag.start, drag.offset));
    if (!drag.far || (this.rules === 'tap' && under === drag.cell)) {
      this.tap(drag.cell);
      return;
    }
    this.picked = -1;
    const to = this.rules === 'merge' ? under
      : line[wrap(line.indexOf(drag.cell) + Math.round(drag.offset.x + drag.offset.y), line.length)] ?? -1;
    if (to >= 0 && to !== drag.cell)
      this.make(grid.move(drag.cell, to), drag);
  }

  drop() {
    this.drag = null;
    this.picked = this.hovered = -1;
  }

  /** @param {number} cell @param {number} way */
  push(cell, way) {
    if (this.rules === 'tilt')
      this.make(DIRECTIONS[way]);
    else if (cell >= 0 && this.grid.step(cell, way) >= 0)
      this.make(this.grid.move(cell, this.grid.step(cell, way)));
  }

  /**
   * Two taps make a drag.
   * @param {number} cell
   */
  tap(cell) {
    const { game, grid, picked, rules } = this, from = grid.point(picked), to = grid.point(cell);
    const reaches = rules === 'swap' ? distance(from, to) === 1
      : rules === 'slide' ? from.x === to.x || from.y === to.y : !game.isSpawner(cell);
    this.picked = -1;
    if (picked >= 0 && picked !== cell && reaches)
      this.make(grid.move(picked, cell));
    else if (rules === 'tap' || game.canPlay(grid.move(cell)) || (rules === 'merge' && game.isSpawner(cell)))
      this.make(grid.move(cell));
    else if (rules !== 'tilt' && picked !== cell && game.cell('pieces', cell) !== '')
      this.picked = cell;
  }

  /**
   * Says whether the key means anything.
   * @param {string} key
   */
  key(key) {
    const way = ['ArrowDown', 'ArrowLeft', 'ArrowUp', 'ArrowRight'].indexOf(key), picked = this.picked;
    if (way < 0 && key !== ' ' && key !== 'Enter')
      return false;
    if (this.rules === 'tilt' || (this.rules === 'swap' && picked >= 0 && way >= 0)) {
      this.picked = -1;
      if (way >= 0)
        this.push(picked, way);
    } else if (this.cursor < 0) {
      this.cursor = this.grid.cellAt({ x: (this.grid.width - 1) / 2, y: (this.grid.height - 1) / 2 });
    } else if (way < 0) {
      this.tap(this.cursor);
    } else if (this.grid.step(this.cursor, way) >= 0) {
      this.cursor = this.grid.step(this.cursor, way);
    }
    return true;
  }

  /** The cells that slide with the dragged one: as far as a free swap could take a thing. */
  line() {
    const { drag, game, grid } = this;
    if (!drag || drag.cell < 0 || this.rules !== 'slide')
      return [];
    const line = [drag.cell], onward = wayOf(drag.offset) % 2 * 3;
    const joins = (/** @type {number} */ cell, /** @type {number} */ way) => grid.step(cell, way) >= 0
      && game.canPlay(`swap:${grid.move(cell, grid.step(cell, way))}`);
    if (game.forcedMove !== '')
      return this.forcedLine(drag.cell, onward);
    while (joins(line[0], onward ^ 2))
      line.unshift(grid.step(line[0], onward ^ 2));
    while (joins(line[line.length - 1], onward))
      line.push(grid.step(line[line.length - 1], onward));
    return line.length > 1 ? line : [];
  }

  /**
   * A tutorial allows no booster, so its move is tried out.
   * @param {number} cell @param {number} onward
   */
  forcedLine(cell, onward) {
    const trial = this.game.copy();
    trial.play(trial.forcedMove);
    const events = trial.events(), end = events.findIndex(event => event.type !== 'shift');
    trial.free();
    const line = events.slice(0, end < 0 ? undefined : end).filter(event => event.layer === 'pieces')
      .map(event => event.cell).sort((one, other) => one - other);
    return line.includes(cell) && this.grid.step(line[0], onward) === line[1] ? line : [];
  }

  /** Where the dragged things are. */
  held() {
    const { drag, grid } = this, line = this.line(), points = line.map(cell => grid.point(cell));
    /** @type {Map<number, import('./timeline.js').Spot>} */
    const held = new Map(line.map((cell, i) => [cell, alongLine(points, i + (drag ? drag.offset.x + drag.offset.y : 0))]));
    if (drag?.far && this.rules === 'merge' && this.game.cell('over', drag.cell) === '')
      held.set(drag.cell, moved(grid.point(drag.cell), drag.offset));
    return held;
  }

  /** The cells to light up. */
  lit() {
    const { drag, game, grid } = this, pointed = this.cursor >= 0 ? this.cursor : this.hovered;
    if (this.rules === 'tap')
      return pointed < 0 ? [] : grid.cells.filter(cell => game.tapTakes(pointed, cell));
    const target = drag?.far && this.rules === 'merge' ? grid.cellAt(moved(drag.start, drag.offset)) : this.picked;
    return grid.terrain[target] === 'floor' ? [target] : [];
  }

  /** What a tutorial asks for, or null. */
  lesson() {
    const { game, grid } = this, move = game.forcedMove, ends = grid.cellsOf(move);
    const way = DIRECTIONS.findIndex(word => word === move), middle = { x: (grid.width - 1) / 2, y: (grid.height - 1) / 2 };
    if (move === '')
      return null;
    if (way >= 0)
      return { cells: [], from: moved(middle, STEPS[way], -1), to: moved(middle, STEPS[way]) };
    const cells = this.rules === 'slide' ? [0, 3].flatMap(onward => this.forcedLine(ends[0], onward))
      : grid.cells.filter(cell => ends.includes(cell) || (ends.length === 1 && game.tapTakes(ends[0], cell)));
    return { cells, from: grid.point(ends[0]), to: grid.point(ends[ends.length - 1]) };
  }
}
