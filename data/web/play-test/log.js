// What a tester has played, kept in the browser, and the file that goes back to the designer.

/**
 * @typedef {object} Attempt
 * @property {string} time
 * @property {string} level
 * @property {number} seed
 * @property {string} result
 * @property {number} moves
 * @property {number} left
 * @property {number[]} missing
 * @property {number} stars
 * @property {string} replay
 */

/**
 * @typedef {object} Progress
 * @property {string} name
 * @property {string} alias Tells testers apart who give no name.
 * @property {Attempt[]} attempts
 * @property {number} saved How many of them the last saved file has.
 * @property {{ replay: string, thought: number } | null} current The game that is under way.
 */

export function randomNumber() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** @param {import('./cells.js').Game} game @param {string} level @returns {Attempt} */
export function attemptOf(game, level) {
  return {
    time: new Date().toISOString().replace(/\.\d+/, ''),
    level,
    seed: game.seed,
    result: { playing: 'quit', won: 'won', lost: 'lost', stuck: 'stuck', runaway: 'lost' }[game.status],
    moves: game.movesMade,
    left: game.budgetLeft,
    missing: game.objectives().map(objective => objective.toGo),
    stars: game.stars,
    replay: JSON.stringify(JSON.parse(game.replay())),
  };
}

/**
 * An apostrophe keeps a spreadsheet from taking a text for a formula.
 * @param {string | number} value
 */
function csvCell(value) {
  const text = typeof value === 'string' && /^[=+\-@]/.test(value) ? `'${value}` : `${value}`;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @param {Progress} progress */
export function playerOf({ name, alias }) {
  return name.replace(/\s+/g, ' ').trim() || alias;
}

/** @param {Progress} progress */
export function csvOf(progress) {
  const rows = progress.attempts.map(({ time, level, seed, result, moves, left, missing, replay }) =>
    [time, level, seed, result, moves, left, missing.join(' '), playerOf(progress), replay].map(csvCell).join());
  return ['time,level,seed,result,moves,moves_left,missing,player,replay', ...rows, ''].join('\n');
}

export class Store {
  /** @param {string} key */
  constructor(key) {
    this.key = key;
    /** Whether the browser keeps what it is given. If not, all goes on in memory. */
    this.lasts = true;
    this.progress = Store.blank();
    this.change(() => {});
  }

  /** @returns {Progress} */
  static blank() {
    return { name: '', alias: `tester-${randomNumber().toString(36)}`, attempts: [], saved: 0, current: null };
  }

  /**
   * It reads first, since the page may be open in another tab too.
   * @param {(progress: Progress) => void} edit
   */
  change(edit) {
    try {
      const stored = this.lasts ? JSON.parse(localStorage.getItem(this.key) ?? '{}') : {};
      if (Array.isArray(stored?.attempts))
        this.progress = { ...this.progress, ...stored };
    } catch (error) {
      this.lasts = error instanceof SyntaxError;
    }
    edit(this.progress);
    try {
      localStorage.setItem(this.key, JSON.stringify(this.progress));
      this.lasts = true;
    } catch {
      this.lasts = false;
    }
  }
}
