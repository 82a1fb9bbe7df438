// The geometry of a board, in cells from its top left one.

/** @typedef {import('../package/gemwright.js').Game} Game */
/** @typedef {import('../package/gemwright.js').Layer} Layer */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Record<Layer, string[]>} Board */

/**
 * From the bottom up.
 * @type {Layer[]}
 */
export const LAYERS = ['buried', 'under', 'pieces', 'marks', 'over', 'edges_right', 'edges_below'];

/**
 * In the engine's order.
 * @type {import('../package/gemwright.js').Direction[]}
 */
export const DIRECTIONS = ['down', 'left', 'up', 'right'];
export const STEPS = [{ x: 0, y: 1 }, { x: -1, y: 0 }, { x: 0, y: -1 }, { x: 1, y: 0 }];

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least = 0, most = 1) {
  return Math.min(Math.max(value, least), most);
}

/** @param {number} value @param {number} length */
export function wrap(value, length) {
  return (value % length + length) % length;
}

/** @param {Point} point @param {Point} step @param {number} times */
export function moved(point, step, times = 1) {
  return { x: point.x + step.x * times, y: point.y + step.y * times };
}

/** @param {Point} from @param {Point} to @param {number} share */
export function between(from, to, share) {
  return moved(from, moved(to, from, -1), share);
}

/** @param {Point} one @param {Point} other */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * The direction that an offset mostly has.
 * @param {Point} offset
 */
export function wayOf({ x, y }) {
  if (Math.abs(x) > Math.abs(y))
    return x > 0 ? 3 : 1;
  return y > 0 ? 0 : 2;
}

/**
 * Where a place in a line of cells is, when what leaves one end comes in at the other.
 * @param {Point[]} line @param {number} place
 */
export function alongLine(line, place) {
  const inside = wrap(place + 0.5, line.length) - 0.5;
  return { ...between(line[0], line[1], inside), alpha: clamp(2.5 * Math.min(inside + 0.5, line.length - 0.5 - inside)) };
}

/** What never changes in a game. */
export class Grid {
  /** @param {Game} game */
  constructor(game) {
    this.width = game.width;
    this.height = game.height;
    this.cells = Array.from({ length: this.width * this.height }, (_, cell) => cell);
    this.terrain = this.cells.map(cell => game.cell('terrain', cell));
    this.gravity = this.cells.map(cell => DIRECTIONS.findIndex(word => word === game.cell('gravity', cell)));
    this.portals = this.cells.map(cell => game.portal(cell));
    this.conveyors = this.cells.map(cell => game.conveyor(cell));
    this.fences = this.cells.flatMap(cell => [0, 3].filter(way => game.hasFence(cell, this.step(cell, way)))
      .map(way => ({ cell, way })));
  }

  /** @param {number} cell */
  point(cell) {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  /**
   * Or -1.
   * @param {Point} point
   */
  cellAt(point) {
    const x = Math.round(point.x), y = Math.round(point.y);
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? x + y * this.width : -1;
  }

  /** @param {number} cell @param {number} way */
  step(cell, way) {
    return this.cellAt(moved(this.point(cell), STEPS[way]));
  }

  /**
   * A drag, or a tap if the two are one cell.
   * @param {number} from @param {number} to
   */
  move(from, to = from) {
    const names = [...new Set([from, to])].map(cell => this.point(cell))
      .map(({ x, y }) => `${String.fromCharCode(65 + x)}${y + 1}`);
    return names.join('-');
  }

  /** @param {string} move */
  cellsOf(move) {
    return [...move.matchAll(/([A-P])(\d+)/g)].map(name => name[1].charCodeAt(0) - 65 + (Number(name[2]) - 1) * this.width);
  }

  /** @param {Game} game */
  read(game) {
    const layers = LAYERS.map(layer => [layer, this.cells.map(cell => game.cell(layer, cell))]);
    return /** @type {Board} */ (Object.fromEntries(layers));
  }
}
