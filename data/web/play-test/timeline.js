// Turns the engine's script of a move into things that move in time. It knows no rules. All times are in seconds.
import { LAYERS, STEPS, alongLine, between, clamp, distance, moved, wayOf, wrap } from './cells.js';

/** @typedef {import('./cells.js').Point} Point */
/** @typedef {import('./cells.js').Layer} Layer */
/** @typedef {import('../package/gemwright.js').GameEvent} GameEvent */
/** @typedef {Point & { alpha?: number }} Spot */
/** @typedef {{ start: number, end: number, at: (share: number) => Spot }} Leg */
/**
 * What the player was dragging when the move was made.
 * @typedef {{ cell: number, offset: Point }} Hold
 */

/**
 * @typedef {object} Effect
 * @property {'shards' | 'ring' | 'streak' | 'comet' | 'flash' | 'points'} kind
 * @property {number} start
 * @property {number} end
 * @property {Point} at
 * @property {Point} to
 * @property {string} text A token, or the points.
 */

const POP = 0.2, GLIDE = 0.17, CARRY = 0.3, FLIGHT = 0.32, SHAKE = 0.25, LANDING = 0.14, BLAST_PER_CELL = 0.035;

/** @param {number} share */
function smooth(share) {
  return share * share * (3 - 2 * share);
}

/**
 * Each cell of a fall takes less time than the one before.
 * @param {number} tick
 */
function fallTime(tick) {
  return 0.125 * tick ** 0.64;
}

/** One cell's worth of a thing, for as long as it has one token. */
export class Actor {
  /** @param {Layer} layer @param {string} token @param {Point} home @param {Point} part Its place in a large thing. */
  constructor(layer, token, home, part) {
    this.layer = layer;
    this.token = token;
    this.home = home;
    this.part = part;
    /** @type {Leg[]} */
    this.legs = [];
    /** @type {'none' | 'pop' | 'shake' | 'swell'} */
    this.entrance = 'none';
    this.born = 0;
    this.dies = Infinity;
    this.fading = 0;
    /** @type {number[]} */
    this.landings = [];
    this.tick = 0;
  }

  /** When it can do something else. */
  get ready() {
    return Math.max(this.born, this.legs.length > 0 ? this.legs[this.legs.length - 1].end : 0);
  }

  /**
   * How to draw it at a time, or null.
   * @param {number} time
   */
  pose(time) {
    if (time < this.born || time >= this.dies + this.fading)
      return null;
    /** @type {Spot} */
    let spot = this.home;
    for (const leg of this.legs)
      if (leg.start <= time)
        spot = leg.at(clamp((time - leg.start) / (leg.end - leg.start)));

    const pose = { alpha: 1, ...spot, scale: 1, squash: 0 }, age = clamp((time - this.born) / SHAKE);
    if (this.entrance === 'shake')
      pose.x += 0.07 * Math.sin(5 * Math.PI * age) * (1 - age);
    else if (this.entrance !== 'none')
      pose.scale = (this.entrance === 'pop' ? smooth(clamp(2 * age)) : 1) + 0.25 * Math.sin(Math.PI * age);
    for (const landing of this.landings)
      pose.squash += 0.12 * Math.sin(Math.PI * clamp((time - landing) / LANDING));
    if (time > this.dies) {
      const gone = (time - this.dies) / this.fading;
      pose.scale *= 1 + 1.2 * gone - 2.2 * gone * gone;
      pose.alpha *= 1 - gone * gone;
    }
    return pose;
  }
}

export class Timeline {
  /**
   * The board at rest.
   * @param {import('./cells.js').Grid} grid
   * @param {import('./looks.js').Looks} looks
   * @param {import('./cells.js').Board} board
   */
  constructor(grid, looks, board) {
    this.grid = grid;
    this.looks = looks;
    /** @type {Actor[]} */
    this.actors = [];
    /** @type {Effect[]} */
    this.effects = [];
    /**
     * When each event is seen to happen.
     * @type {{ time: number, event: GameEvent }[]}
     */
    this.cues = [];
    this.now = 0;
    this.end = 0;
    this.phase = '';
    this.tilt = -1;
    /**
     * The tick of the present fall at which each cell is left.
     * @type {number[]}
     */
    this.freeAt = [];
    /**
     * Where the specials of this beat have fired.
     * @type {{ at: Point, time: number }[]}
     */
    this.shots = [];
    /** @type {Hold | null} */
    this.hold = null;
    /** @type {Record<string, (Actor | undefined)[]>} */
    this.cast = Object.fromEntries(LAYERS.map(layer => [layer, []]));
    for (const layer of LAYERS)
      board[layer].forEach((token, cell) => this.replace(layer, cell, token, 0, 'none'));
  }

  /** @param {GameEvent[]} events @param {Hold | null} hold */
  perform(events, hold) {
    this.hold = hold;
    for (let index = 0; index < events.length;) {
      const event = events[index], taken = event.type === 'shift' ? this.shiftsFrom(events, index) : [event];
      const time = event.type === 'shift' ? this.shift(taken, index === 0) : this.play(event, events[index - 1]);
      this.cues.push(...taken.map(each => ({ time, event: each })));
      index += taken.length;
      this.hold = null;
    }
    this.begin('');
    this.showPoints();
    this.cues.sort((one, other) => one.time - other.time);
    return this;
  }

  /**
   * A refused move: two things set out and come back, or one shakes.
   * @param {number} from @param {number} to
   */
  refuse(from, to) {
    for (const [cell, other] of from === to ? [[from, from]] : [[from, to], [to, from]]) {
      const here = this.grid.point(cell), there = this.grid.point(other);
      for (const actor of this.carried(cell))
        this.go(actor, 0, 0.3, share => cell === other ? moved(here, STEPS[3], 0.06 * Math.sin(4 * Math.PI * share))
          : between(here, there, 0.45 * Math.sin(Math.PI * share)));
    }
    return this;
  }

  /**
   * Lets all that is under way finish, unless it is of the same phase.
   * @param {string} phase
   */
  begin(phase) {
    if (phase === this.phase && phase !== '')
      return;
    for (const actor of this.actors.filter(each => each.tick > 0)) {
      actor.landings.push(actor.ready);
      actor.tick = 0;
      this.last(actor.ready + 0.6 * LANDING);
    }
    this.phase = phase;
    this.now = this.end;
    this.freeAt = [];
  }

  /** @param {number} time */
  last(time) {
    this.end = Math.max(this.end, time);
    return time;
  }

  /** @param {Effect['kind']} kind @param {number} start @param {number} length @param {Point} at @param {Point} to */
  effect(kind, start, length, at, to = at, text = '') {
    this.effects.push({ kind, start, end: start + length, at, to, text });
    return start + length;
  }

  /** @param {Actor} actor @param {number} start @param {number} length @param {Leg['at']} at */
  go(actor, start, length, at) {
    actor.legs.push({ start, end: start + length, at });
    return this.last(start + length);
  }

  /** @param {Actor} actor @param {number} from @param {number} to @param {number} length */
  glide(actor, from, to, length, start = Math.max(this.now, actor.ready)) {
    const there = this.grid.point(to);
    const here = this.hold?.cell === from ? moved(this.grid.point(from), this.hold.offset) : this.grid.point(from);
    return this.go(actor, start, length, share => between(here, there, smooth(share)));
  }

  /**
   * A piece and its mark.
   * @param {number} cell
   */
  carried(cell) {
    return [this.cast.pieces[cell], this.cast.marks[cell]].flatMap(actor => actor ?? []);
  }

  /** @param {number} one @param {number} other */
  trade(one, other) {
    for (const cast of [this.cast.pieces, this.cast.marks])
      [cast[one], cast[other]] = [cast[other], cast[one]];
  }

  /**
   * The cells of a large thing come in reading order.
   * @param {Layer} layer @param {number} cell @param {string} token
   */
  partOf(layer, cell, token) {
    const { columns, rows } = this.looks.of(token);
    const [old, left, above] = [cell, this.grid.step(cell, 1), this.grid.step(cell, 2)].map(other => this.cast[layer][other])
      .map(actor => actor && this.looks.of(actor.token).columns === columns && this.looks.of(actor.token).rows === rows
        ? actor.part : null);
    if (left && !old && left.x + 1 < columns)
      return moved(left, STEPS[3]);
    return old ?? (above && above.y + 1 < rows ? moved(above, STEPS[0]) : { x: 0, y: 0 });
  }

  /**
   * Makes a cell hold a token, or nothing.
   * @param {Layer} layer @param {number} cell @param {string} token @param {number} time @param {Actor['entrance']} entrance
   */
  replace(layer, cell, token, time, entrance) {
    const old = this.cast[layer][cell];
    const actor = token === '' ? undefined : new Actor(layer, token, this.grid.point(cell), this.partOf(layer, cell, token));
    const start = Math.max(time, old?.ready ?? 0);
    if (old) {
      old.dies = start;
      old.fading = !actor || entrance === 'pop' ? POP : 0;
      this.last(start + 0.8 * old.fading);
    }
    if (actor) {
      Object.assign(actor, { born: start, entrance: old || entrance === 'none' ? entrance : 'pop', tick: old?.tick ?? 0 });
      this.actors.push(actor);
      this.last(start + (entrance === 'none' ? 0 : SHAKE));
    }
    this.cast[layer][cell] = actor;
    return start;
  }

  /**
   * Returns its moment.
   * @param {GameEvent} event @param {GameEvent | undefined} previous
   */
  play(event, previous) {
    const { type, layer, cell, to, token } = event;
    switch (type) {
    case 'beat':
      this.begin('');
      this.shots = [];
      return this.now;
    case 'tilt':
      this.tilt = to;
      return this.now;
    case 'swap':
      this.begin('');
      this.carried(cell).forEach(actor => this.glide(actor, cell, to, GLIDE));
      this.carried(to).forEach(actor => this.glide(actor, to, cell, GLIDE));
      this.trade(cell, to);
      return this.now;
    case 'merge':
      return this.merge(event);
    case 'produce':
      this.begin('');
      return this.send('pieces', cell, to, token);
    case 'fall': case 'slide':
      return this.fall(event);
    case 'spawn':
      this.begin('fall');
      this.replace('pieces', cell, token, this.now, 'none');
      return this.enter(cell);
    case 'leave': {
      const time = this.replace('pieces', cell, '', this.phase === 'fall' ? this.now : this.end, 'pop');
      this.effect('ring', time, 0.35, this.grid.point(cell));
      return time;
    }
    case 'fire': case 'blast': case 'aim':
      return this.fire(event);
    case 'clear': case 'hit':
      return this.strike(event);
    case 'make':
      this.begin('act');
      return this.replace('pieces', cell, token, this.now + POP / 2, 'pop');
    case 'put':
      if (layer === 'marks' && previous?.type === 'spawn' && previous.cell === cell)
        return this.markNewPiece(event);
      this.begin('act');
      return this.send(layer, to, cell, token);
    case 'shuffle':
      return this.shuffle(event);
    case 'release': case 'change': case 'spread': case 'recolor': case 'tick':
      if (token === (this.cast[layer][cell]?.token ?? ''))
        return this.now;
      this.begin('act');
      return this.replace(layer, cell, token, this.now, type === 'spread' ? 'pop' : 'swell');
    default:
      return this.now;
    }
  }

  /** @param {GameEvent} event */
  merge({ cell, to, token }) {
    this.begin('');
    this.carried(cell).forEach(actor => this.glide(actor, cell, to, GLIDE));
    const time = this.replace('pieces', cell, '', this.now, 'pop');
    this.effect('ring', time, 0.35, this.grid.point(to));
    return this.replace('pieces', to, token, time, 'pop');
  }

  /**
   * A new thing flies from what makes it.
   * @param {Layer} layer @param {number} from @param {number} to @param {string} token
   */
  send(layer, from, to, token) {
    const time = this.replace(layer, to, token, this.now, 'pop'), actor = this.cast[layer][to];
    return actor && from !== to ? this.glide(actor, from, to, FLIGHT) : time;
  }

  /** @param {GameEvent} event */
  fire({ type, cell, to, token }) {
    this.begin('act');
    const from = this.grid.point(cell), at = this.grid.point(to);
    const flies = type === 'aim' || (type === 'fire' && distance(from, at) > 1);
    const time = flies ? this.last(this.effect('comet', this.now, FLIGHT, from, at, type === 'fire' ? token : '')) : this.now;
    if (type === 'fire') {
      this.shots.push({ at, time });
      this.effect('ring', time, 0.4, at);
    }
    if (type === 'blast')
      this.effect('flash', this.struck(at), 0.3, at);
    return time;
  }

  /**
   * When the first shot reaches a point, with a streak to show that.
   * @param {Point} at
   */
  struck(at) {
    const [first] = this.shots.map(shot => ({ shot, time: shot.time + 0.06 + BLAST_PER_CELL * distance(shot.at, at) }))
      .sort((one, other) => one.time - other.time);
    if (first)
      this.effect('streak', first.shot.time, 2 * (first.time - first.shot.time), first.shot.at, at);
    return Math.max(this.now, first?.time ?? 0);
  }

  /** @param {GameEvent} event */
  strike({ type, layer, cell, token, cause }) {
    this.begin('act');
    const at = this.grid.point(cell), old = this.cast[layer][cell]?.token ?? '';
    const reached = cause === 'blast' ? this.struck(at) : this.now;
    const time = this.replace(layer, cell, type === 'clear' ? '' : token, reached, 'shake');
    this.effect('shards', time, 0.5, at, at, old);
    if (cause === 'blast')
      this.effect('flash', time, 0.3, at);
    return time;
  }

  /**
   * One cell of a fall, as soon as the way is free.
   * @param {Actor[]} actors @param {number} from @param {number} to @param {Leg['at']} at
   */
  hop(actors, from, to, at, earliest = 0) {
    const tick = Math.max(earliest, this.freeAt[to] ?? 0, ...actors.map(actor => actor.tick));
    for (const actor of actors) {
      this.go(actor, this.now + fallTime(tick), fallTime(tick + 1) - fallTime(tick), at);
      actor.tick = tick + 1;
    }
    if (from !== to)
      this.freeAt[from] = tick;
    return this.now + fallTime(tick);
  }

  /** @param {number} cell */
  down(cell) {
    return this.tilt >= 0 ? this.tilt : this.grid.gravity[cell];
  }

  /**
   * Out at one place, and in at another.
   * @param {number} from @param {number} to @param {number} out @param {number} into @returns {Leg['at']}
   */
  jump(from, to, out, into) {
    return share => ({ alpha: Math.abs(1 - 2 * share),
      ...share < 0.5 ? moved(this.grid.point(from), STEPS[out], share) : moved(this.grid.point(to), STEPS[into], share - 1) });
  }

  /**
   * The cells by which gravity and portals lead from one to the other, or else just that other.
   * @param {number} from @param {number} to
   */
  route(from, to) {
    const route = [];
    for (let cell = from, way = 0; cell >= 0 && route.length < this.grid.cells.length;) {
      way = this.grid.terrain[cell] === 'floor' ? this.down(cell) : way;
      route.push(cell = this.grid.portals[cell] >= 0 ? this.grid.portals[cell] : this.grid.step(cell, way));
      if (cell === to)
        return route;
    }
    return [to];
  }

  /** @param {GameEvent} event */
  fall({ type, cell, to }) {
    this.begin('fall');
    let from = cell;
    for (const next of type === 'fall' ? this.route(cell, to) : [to]) {
      const here = this.grid.point(from), there = this.grid.point(next);
      this.hop(this.carried(cell), from, next, this.grid.portals[from] === next
        ? this.jump(from, next, this.down(from), this.down(next)) : share => between(here, there, share));
      from = next;
    }
    this.trade(cell, to);
    return this.now;
  }

  /** @param {number} cell */
  enter(cell) {
    const at = this.grid.point(cell), step = STEPS[this.down(cell)], actor = /** @type {Actor} */ (this.cast.pieces[cell]);
    actor.born = this.hop([actor], cell, cell, share => ({ ...moved(at, step, share - 1), alpha: share }));
    return actor.born;
  }

  /** @param {GameEvent} event */
  markNewPiece({ cell, token }) {
    this.replace('marks', cell, token, this.now, 'none');
    const [piece, mark] = this.carried(cell);
    Object.assign(mark, { born: piece.born, legs: [...piece.legs], tick: piece.tick });
    return piece.born;
  }

  /**
   * All gather in the middle, and come out again.
   * @param {GameEvent} event
   */
  shuffle({ cell, token }) {
    this.begin('shuffle');
    const at = this.grid.point(cell), middle = { x: (this.grid.width - 1) / 2, y: (this.grid.height - 1) / 2 };
    this.carried(cell).slice(0, 1)
      .forEach(old => this.go(old, this.now + CARRY, CARRY, share => between(at, middle, smooth(share))));
    const time = this.replace('pieces', cell, token, this.now + 2 * CARRY, 'none');
    this.carried(cell).slice(0, 1).forEach(fresh => this.go(fresh, time, CARRY, share => between(middle, at, smooth(share))));
    return this.now;
  }

  /**
   * Shifts happen at once, until one takes or replaces what an earlier one has brought.
   * @param {GameEvent[]} events @param {number} first
   */
  shiftsFrom(events, first) {
    const taken = new Set(), filled = new Set();
    let end = first;
    for (; events[end]?.type === 'shift'; end++) {
      const { layer, cell, to, token } = events[end];
      const gone = token !== '' && (taken.has(layer + cell) || !this.cast[layer][cell]);
      if (end > first && (gone || filled.has(layer + to)))
        break;
      if (token !== '') {
        taken.add(layer + cell);
        filled.add(layer + to);
      }
    }
    return events.slice(first, end);
  }

  /** @param {GameEvent[]} shifts @param {boolean} byPlayer */
  shift(shifts, byPlayer) {
    const movers = shifts.map(({ layer, cell, token }) => token === '' ? undefined : this.cast[layer][cell]);
    const falls = shifts.every(({ cell, to, token }) => token === ''
      || (this.looks.of(token).columns * this.looks.of(token).rows > 1 && this.grid.step(cell, this.down(cell)) === to));
    this.begin(falls ? 'fall' : '');
    const tick = Math.max(...shifts.map(({ to }, i) => Math.max(movers[i]?.tick ?? 0, this.freeAt[to] ?? 0)));
    const line = shifts.filter(({ layer }) => layer === 'pieces').map(({ cell }) => cell).sort((one, other) => one - other);

    shifts.forEach(({ cell, to }, i) => {
      const actor = movers[i], here = this.grid.point(cell), there = this.grid.point(to);
      const back = wayOf(moved(here, there, -1));
      if (actor && byPlayer)
        this.slide(actor, line, cell, to);
      else if (actor && falls)
        this.hop([actor], cell, to, share => between(here, there, share), tick);
      else if (actor && this.grid.conveyors[cell] === to && distance(here, there) > 1)
        this.go(actor, this.now, CARRY, this.jump(cell, to, back, back));
      else if (actor)
        this.glide(actor, cell, to, CARRY);
    });

    for (const { layer, to } of shifts)
      if (!movers.includes(this.cast[layer][to]))
        this.replace(layer, to, '', this.now, 'pop');
    shifts.forEach(({ layer, to }, i) => { this.cast[layer][to] = movers[i]; });
    for (const { layer, to, token } of shifts)
      if ((this.cast[layer][to]?.token ?? '') !== token)
        this.replace(layer, to, token, this.now, 'none');
    return this.now;
  }

  /**
   * It goes on from where the player let go, the shorter way round.
   * @param {Actor} actor @param {number[]} line @param {number} from @param {number} to
   */
  slide(actor, line, from, to) {
    const points = line.map(cell => this.grid.point(cell)), offset = this.hold ? this.hold.offset.x + this.hold.offset.y : 0;
    const place = line.indexOf(from) + offset;
    const rest = wrap(line.indexOf(to) - place + line.length / 2, line.length) - line.length / 2;
    this.go(actor, this.now, 0.1 + 0.06 * Math.abs(rest), share => alongLine(points, place + rest * smooth(share)));
  }

  /** One number for each matched group, and one for all else of a beat. */
  showPoints() {
    /** @type {Map<string, { time: number, at: Point, points: number, count: number }>} */
    const sums = new Map();
    let beat = 0;
    for (const { time, event: { type, points, group, cell, to } } of this.cues) {
      beat += +(type === 'beat');
      if (points <= 0)
        continue;
      const at = this.grid.point(type === 'merge' ? to : cell), key = `${beat} ${group} ${type === 'leave'}`;
      const sum = sums.get(key) ?? { time, at, points: 0, count: 0 };
      sum.count++;
      sums.set(key, { ...sum, at: between(sum.at, at, 1 / sum.count), points: sum.points + points });
    }
    for (const { time, at, points } of sums.values())
      this.effect('points', time + 0.1, 0.8, at, at, `${points}`);
  }
}
