// The list of levels, and the way from one panel to the next.
import { load } from '../package/gemwright.js';
import { Store, csvOf, playerOf, randomNumber } from './log.js';
import { button, byId, element, levelTitle, showPanel, starRow } from './parts.js';
import { GameScreen } from './screen.js';

class PlayTest {
  /** @param {import('./parts.js').Kit} kit */
  constructor(kit) {
    this.kit = kit;
    /** @type {GameScreen | null} */
    this.screen = null;
    const name = /** @type {HTMLInputElement} */ (byId('name'));
    name.addEventListener('input', () => kit.store.change(progress => { progress.name = name.value; }));
    byId('save').addEventListener('click', () => this.save());
    byId('erase').addEventListener('click', () => this.askToErase());
    byId('pause').addEventListener('click', () => this.pause());
  }

  /** Goes on with the game that a reload interrupted. */
  begin() {
    const { levels, store: { progress: { current } } } = this.kit;
    if (current && levels.verify(current.replay).valid) {
      this.open(levels.restore(current.replay), current.thought);
      this.pause();
    } else {
      this.showLevels();
    }
  }

  showLevels() {
    this.screen?.close();
    this.screen = null;
    const { kit } = this, { levels, store, say } = kit, { attempts, saved, name } = store.progress;
    const parts = [];
    let suggested = false;
    for (let index = 0; index < levels.count; index++) {
      if (index === 0 || levels.chapter(index) !== levels.chapter(index - 1))
        parts.push(element('h2', '', levels.chapter(index)), element('div', 'tiles'));
      const id = levels.id(index), tried = attempts.filter(attempt => attempt.level === id);
      const wins = tried.filter(attempt => attempt.result === 'won'), stars = Number(levels.value(index, 'stars.length'));
      const tile = button('', () => this.start(index), wins.length > 0 ? 'tile won' : suggested ? 'tile' : 'tile next');
      suggested = suggested || wins.length === 0;
      tile.append(element('b', '', `${index + 1}`), element('span', 'name', levelTitle(kit, index)),
        wins.length > 0 ? starRow(kit, Math.max(...wins.map(win => win.stars)), stars) : '');
      parts[parts.length - 1].append(tile);
    }
    byId('levels').replaceChildren(...parts);
    Object.assign(byId('name'), { value: name, placeholder: say('name') });
    const state = attempts.length === 0 ? 'none' : saved < attempts.length ? 'unsaved' : 'saved';
    byId('tally').textContent = say(state, attempts.length);
    byId('forgets').hidden = store.lasts;
    for (const id of ['save', 'erase'])
      byId(id).toggleAttribute('disabled', attempts.length === 0);
    document.body.className = 'choosing';
  }

  /** @param {import('./cells.js').Game} game @param {number} thought */
  open(game, thought) {
    this.screen?.close();
    document.body.className = 'playing';
    this.screen = new GameScreen(this.kit, game, thought, () => this.end());
    return this.screen;
  }

  /** @param {number} index */
  start(index) {
    const { kit } = this, { hud } = this.open(kit.levels.newGame(index, randomNumber()), 0);
    showPanel('briefing', levelTitle(kit, index), hud.briefing(),
      [[kit.say('play'), () => byId('board').focus()], [kit.say('levels'), () => this.showLevels()]]);
  }

  pause() {
    const { kit, screen } = this, resume = () => byId('board').focus();
    if (screen?.game.status === 'playing')
      showPanel('paused', levelTitle(kit, screen.game.level), screen.hud.briefing(), [[kit.say('resume'), resume],
        [kit.say('again'), () => this.start(screen.game.level)], [kit.say('give-up'), () => this.showLevels()]], resume);
  }

  end() {
    const { kit } = this, { game, hud } = /** @type {GameScreen} */ (this.screen), { level, status } = game;
    const { title, content } = hud.verdict(), isLast = level + 1 === kit.levels.count;
    /** @type {[string, () => void][]} */
    const choices = [[kit.say('again'), () => this.start(level)],
      isLast ? [kit.say('finish'), () => this.finish()] : [kit.say('next'), () => this.start(level + 1)]];
    showPanel(status === 'won' ? 'won' : 'lost', title, content,
      [...status === 'won' ? choices.reverse() : choices, [kit.say('levels'), () => this.showLevels()]]);
  }

  finish() {
    const { say } = this.kit;
    this.showLevels();
    showPanel('won', say('thanks'), [element('p', '', say('send'))],
      [[say('save'), () => this.save()], [say('levels'), () => {}]]);
  }

  save() {
    const { store } = this.kit;
    store.change(progress => { progress.saved = progress.attempts.length; });
    const href = URL.createObjectURL(new Blob([csvOf(store.progress)], { type: 'text/csv' }));
    const download = `play-test-${playerOf(store.progress).replace(/[^\p{L}\p{N}]+/gu, '-')}.csv`;
    Object.assign(document.createElement('a'), { href, download }).click();
    this.showLevels();
  }

  askToErase() {
    const { say, store } = this.kit;
    const erase = () => {
      store.change(progress => Object.assign(progress, Store.blank()));
      this.showLevels();
    };
    showPanel('lost', say('erase'), [element('p', '', say('erases'))],
      [[say('cancel'), () => {}], [say('erase'), erase]], () => {});
  }
}

/**
 * The bytes of one of the page's blocks, which are gzip in Base64.
 * @param {string} id
 */
function unpack(id) {
  const bytes = Uint8Array.from(atob(byId(id).textContent ?? ''), letter => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
}

async function main() {
  const [engine, exported, art, words] = await Promise.all([load(unpack('engine')), unpack('export').text(),
    unpack('art').json(), unpack('words').json()]);
  const pictures = /** @type {string[]} */ (art.pictures).map(src => Object.assign(new Image(), { src }));
  await Promise.all(pictures.map(image => new Promise(done => {
    image.onload = done;
    image.onerror = () => done(image.dataset.broken = 'true');
  })));

  /** @type {import('./parts.js').Kit['say']} */
  const say = (key, ...values) => `${words[key]}`
    .replace(/%(?:(\d)\$)?s/g, (_, place) => `${place ? values[place - 1] : values.shift()}`);
  for (const part of document.querySelectorAll('[data-say]'))
    part.textContent = say(part.getAttribute('data-say') ?? '');
  for (const part of document.querySelectorAll('[data-label]'))
    part.setAttribute('aria-label', say(part.getAttribute('data-label') ?? ''));
  byId('title').textContent = document.title;
  const store = new Store(`gemwright-${document.documentElement.dataset.digest}`);
  new PlayTest({ levels: engine.readLevels(exported), art, pictures, store, say }).begin();
}

main().catch(error => byId('waiting').append(element('p', '', `${error}`)));
