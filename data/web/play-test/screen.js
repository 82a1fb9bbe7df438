// One game on the screen: its input, its clock and its frames.
import { DIRECTIONS, Grid } from './cells.js';
import { Hand } from './hand.js';
import { Hud } from './hud.js';
import { attemptOf } from './log.js';
import { Looks } from './looks.js';
import { Painter } from './painter.js';
import { byId, element, levelTitle, panelIsOpen } from './parts.js';
import { Timeline } from './timeline.js';

/** In seconds. A longer move is shown faster. */
const LONGEST_MOVE = 5;

export class GameScreen {
  /**
   * @param {import('./parts.js').Kit} kit
   * @param {import('./cells.js').Game} game
   * @param {number} thought
   * @param {() => void} ended
   */
  constructor(kit, game, thought, ended) {
    const rules = kit.levels.rules(game.level), opening = kit.levels.newGame(game.level, game.seed);
    this.kit = kit;
    this.game = game;
    this.rules = rules;
    this.ended = ended;
    /** Milliseconds for which the player could have moved. */
    this.thought = thought;
    this.grid = new Grid(game);
    this.looks = new Looks(kit.art, game);
    this.hud = new Hud(kit, game, opening.objectives().map(objective => objective.toGo));
    opening.free();
    this.hand = new Hand(game, this.grid, rules, (move, hold) => this.make(move, hold));
    this.canvas = /** @type {HTMLCanvasElement} */ (byId('board'));
    this.painter = new Painter(this.canvas, kit.pictures, this.grid, this.looks, rules === 'tilt' ? 0.8 : 0.18);
    this.calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.timeline = this.atRest();
    this.time = this.speed = this.lastFrame = 0;
    this.busy = this.stale = this.logged = false;
    /** @type {import('./painter.js').Overlay} */
    this.overlay = { lit: [], cursor: -1, held: new Map(), waiting: [], lesson: null };

    const background = kit.art.pictures[this.looks.level.background];
    byId('game').style.backgroundImage = background ? `url("${background}")` : '';
    byId('game').dataset.rules = rules;
    byId('level-title').replaceChildren(`${game.level + 1}. `, element('bdi', '', levelTitle(kit, game.level)));
    this.listening = new AbortController();
    this.listen();
    this.sizes = new ResizeObserver(() => {
      this.painter.fit(byId('stage').getBoundingClientRect());
      this.stale = true;
    });
    this.sizes.observe(byId('stage'));
    this.painter.fit(byId('stage').getBoundingClientRect());
    this.keep();
    this.settle();
    this.request = requestAnimationFrame(now => this.frame(now));
  }

  /** A game that is left after a move counts as quit. */
  close() {
    this.keep(true);
    cancelAnimationFrame(this.request);
    this.listening.abort();
    this.sizes.disconnect();
    this.game.free();
  }

  listen() {
    const { hand, painter } = this, stage = byId('stage'), options = { signal: this.listening.signal };
    /** @param {() => void} act */
    const input = act => {
      if (!this.busy && !panelIsOpen())
        act();
      this.stale = true;
    };
    stage.addEventListener('pointerdown', event => {
      if (!event.isPrimary || event.button !== 0)
        return;
      stage.setPointerCapture(event.pointerId);
      this.speed = Math.min(this.speed * 2, 8);
      input(() => hand.press(painter.toBoard(event)));
    }, options);
    stage.addEventListener('pointermove', event => event.isPrimary && input(() => hand.pull(painter.toBoard(event))), options);
    stage.addEventListener('pointerup', event => event.isPrimary && input(() => hand.release()), options);
    // Chromium takes a quick swipe for a fling in spite of touch-action, and swallows the next tap to stop it.
    stage.addEventListener('touchmove', event => event.cancelable && event.preventDefault(), { ...options, passive: false });
    stage.addEventListener('pointercancel', () => input(() => hand.drop()), options);
    stage.addEventListener('pointerleave', () => input(() => { hand.hovered = -1; }), options);
    this.canvas.addEventListener('keydown', event => input(() => hand.key(event.key) && event.preventDefault()), options);
    DIRECTIONS.forEach(word => byId(word).addEventListener('click', () => input(() => this.make(word)), options));
    document.addEventListener('visibilitychange', () => {
      this.lastFrame = 0;
      this.keep();
    }, options);
  }

  atRest() {
    return new Timeline(this.grid, this.looks, this.grid.read(this.game));
  }

  /** Stores the game, or once it is over its attempt. That is before any animation, so a reload loses nothing. */
  keep(leaving = false) {
    const { game, kit } = this, over = leaving || game.status !== 'playing';
    if (this.logged)
      return;
    kit.store.change(progress => {
      progress.current = over ? null : { replay: game.replay(), thought: this.thought };
      if (over && (game.status !== 'playing' || game.movesMade > 0))
        progress.attempts.push(attemptOf(game, kit.levels.id(game.level)));
    });
    this.logged = over;
  }

  /** @param {string} move @param {import('./timeline.js').Hold} [hold] */
  make(move, hold) {
    const { game, grid } = this, timeline = this.atRest(), forced = game.forcedMove;
    // A tutorial's slide may be made with any piece of its line.
    const [from = -1, to = from] = grid.cellsOf(move), [start, end] = grid.cellsOf(forced);
    const line = this.overlay.lesson?.cells ?? [];
    const isLesson = this.rules === 'slide' && line.includes(from) && line.includes(to)
      && (line.indexOf(to) - line.indexOf(from) - line.indexOf(end) + line.indexOf(start)) % line.length === 0;
    if (game.play(isLesson ? forced : move, this.hud.timed ? Math.round(this.thought) : -1)) {
      this.thought = 0;
      this.keep();
      this.hud.showBudget(0);
      this.overlay.lesson = null;
      this.overlay.waiting = this.overlay.waiting.filter(({ way }) => DIRECTIONS[way] !== move);
      byId('notice').textContent = '';
      this.run(timeline.perform(game.events(), hold ?? null));
    } else if (from >= 0) {
      this.run(timeline.refuse(from, this.rules === 'swap' && game.canPlay(`swap:${move}`) ? to : from));
    }
  }

  /** @param {Timeline} timeline */
  run(timeline) {
    this.timeline = timeline;
    this.time = 0;
    this.speed = Math.max(timeline.end / LONGEST_MOVE, 1) * (this.calm ? 3 : 1);
    this.busy = true;
    this.hand.drop();
    this.canvas.setAttribute('aria-busy', 'true');
  }

  /** Shows the game as it stands. Sparks and points that are still in the air go on. */
  settle() {
    const { game, grid, kit } = this, text = game.forcedText;
    this.timeline = Object.assign(this.atRest(), { effects: this.timeline.effects });
    this.busy = false;
    this.stale = true;
    this.hud.settle();
    this.overlay.lesson = this.hand.lesson();
    this.overlay.waiting = DIRECTIONS.flatMap((word, way) => this.rules !== 'tilt' ? []
      : grid.cells.map(cell => ({ way, cell, token: game.waiting(word, cell) })).filter(({ token }) => token !== ''));
    // A tutorial's text is most often a key, which means something only to the studio's game.
    const isKey = /^[\w.:/-]*$/.test(text), taps = grid.cellsOf(game.forcedMove).length === 1 && this.rules !== 'tap';
    byId('notice').textContent = game.forcedMove === '' ? '' : isKey ? kit.say(taps ? 'tap-it' : this.rules) : text;
    this.canvas.setAttribute('aria-busy', `${game.status !== 'playing'}`);
    if (game.status !== 'playing') {
      this.busy = true;
      this.timeline.end = Infinity;
      const timer = setTimeout(this.ended, 450);
      this.listening.signal.addEventListener('abort', () => clearTimeout(timer));
    }
  }

  /**
   * The engine charges for each beat, so the clock runs only while it is the player's turn.
   * @param {number} elapsed
   */
  think(elapsed) {
    this.thought += elapsed;
    this.hud.showBudget(this.thought);
    if (this.thought < this.game.millisecondsLeft)
      return;
    this.game.timeOut();
    this.hand.drop();
    this.keep();
    this.settle();
  }

  /** @param {number} now */
  frame(now) {
    const { hand, timeline } = this, elapsed = this.lastFrame > 0 ? now - this.lastFrame : 0;
    this.request = requestAnimationFrame(next => this.frame(next));
    this.lastFrame = now;
    const sparkles = timeline.effects.some(effect => effect.end > this.time);
    this.time += elapsed / 1000 * (this.busy ? this.speed : 1);
    while (timeline.cues.length > 0 && timeline.cues[0].time <= this.time) {
      const { event } = timeline.cues.splice(0, 1)[0];
      this.hud.count(event, this.painter.toScreen(this.grid.point(event.cell)), !this.calm);
      if (event.type === 'shuffle')
        byId('notice').textContent = this.kit.say('shuffled');
    }
    const moving = this.busy && timeline.end < Infinity;
    if (moving && this.time >= timeline.end)
      this.settle();
    else if (!this.busy && this.hud.timed && !panelIsOpen())
      this.think(elapsed);

    if (this.stale)
      Object.assign(this.overlay, { lit: this.busy ? [] : hand.lit(), held: hand.held(), cursor: hand.cursor });
    if (this.stale || moving || sparkles || (this.overlay.lesson && !this.calm && !panelIsOpen()))
      this.painter.paint(this.timeline, this.time, this.overlay, this.calm ? 0 : now / 1000);
    this.stale = false;
  }
}
