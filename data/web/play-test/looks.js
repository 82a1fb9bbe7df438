// Which pictures draw a token. The tables come from core/playtest/art.c.

/**
 * A picture's number, its quarter turns, and its GwInset.
 * @typedef {[number, number, number]} Sprite
 */
/** @typedef {{ x: number, y: number, sprite: Sprite }} Placed */
/** @typedef {{ sprites: Sprite[], shows?: string }} Entry */

/**
 * @typedef {object} LevelArt
 * @property {number[]} tables
 * @property {{ text: string, sprites: Sprite[] }[]} objectives
 * @property {Placed[]} below What lies on the floor, or is the floor.
 * @property {Placed[]} above
 * @property {number} background A picture's number, or -1.
 * @property {boolean} budgeted
 */

/**
 * @typedef {object} Art
 * @property {string[]} pictures
 * @property {Record<string, Entry>[]} tables
 * @property {Record<string, string>} colors The token of each color's piece.
 * @property {number} star
 * @property {LevelArt[]} levels
 */

/**
 * A number is -1, and a text empty, where it is not shown.
 * @typedef {object} Look
 * @property {Sprite[]} sprites
 * @property {number} columns
 * @property {number} rows
 * @property {boolean} byCell Each cell of it has hits of its own.
 * @property {number} hits
 * @property {number} count
 * @property {number} stage
 * @property {string} group
 * @property {string} direction
 * @property {string[]} colors As the tokens of pieces.
 */

export class Looks {
  /** @param {Art} art @param {import('./cells.js').Game} game */
  constructor(art, game) {
    this.art = art;
    this.game = game;
    this.level = art.levels[game.level];
    this.entries = new Map(this.level.tables.flatMap(table => Object.entries(art.tables[table])));
    /** @type {Map<string, Look>} */
    this.known = new Map();
  }

  /** @param {string} token */
  of(token) {
    const look = this.known.get(token) ?? this.read(token);
    this.known.set(token, look);
    return look;
  }

  /** @param {string} token @returns {Look} */
  read(token) {
    const game = this.game;
    const [columns, rows, hits, count, stage, group, place] = /** @type {const} */ (
      ['width', 'height', 'hits', 'count', 'stage', 'group', 'place']).map(what => game.tokenNumber(token, what));
    const colors = game.tokenText(token, 'colors').split(' ').filter(color => color !== '');
    const shape = `${game.obstacleName(token)} ${columns}x${rows} ${stage}`;
    /** @type {Entry} */
    const { sprites, shows = '' } = this.entries.get(token)
      ?? this.nearest(`${shape} ${colors.length > 1 ? 'many' : colors.join()}`, hits) ?? this.nearest(`${shape} `, hits)
      ?? { sprites: [] };
    return {
      sprites, columns, rows,
      byCell: shows.includes('cells'),
      hits: shows.includes('hits') ? hits : -1,
      count: shows.includes('count') || count > 0 ? count : -1,
      stage: shows.includes('stage') ? stage : -1,
      group: place > 0 ? `${group}.${place}` : `${group || ''}`,
      direction: game.tokenText(token, 'direction'),
      colors: colors.map(color => this.art.colors[color]),
    };
  }

  /**
   * A table has an entry only for the hits at which the look changes.
   * @param {string} key @param {number} hits
   */
  nearest(key, hits) {
    for (let fewer = hits; fewer >= 0; fewer--)
      if (this.entries.has(`${key} ${fewer}`))
        return this.entries.get(`${key} ${fewer}`);
    return this.entries.get(`${key} 1`);
  }
}
