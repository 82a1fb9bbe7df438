// What stands around the board, and what the panels say of a game.
import { byId, element, icon, starRow } from './parts.js';

/** @typedef {import('./parts.js').Kit} Kit */
/** @typedef {import('./cells.js').Game} Game */

/** @param {number} seconds */
function clockText(seconds) {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

/** @param {number} number */
function figure(number) {
  return number.toLocaleString(document.documentElement.lang);
}

export class Hud {
  /** @param {Kit} kit @param {Game} game @param {number[]} asked What each objective needed at first. */
  constructor(kit, game, asked) {
    this.kit = kit;
    this.game = game;
    this.asked = asked;
    this.level = kit.art.levels[game.level];
    this.timed = game.millisecondsLeft >= 0;
    this.thresholds = game.starThresholds;
    this.score = 0;
    /** @type {number[]} */
    this.toGo = [];
    this.goals = this.level.objectives.map(({ text, sprites }) =>
      Object.assign(element('li', '', icon(kit, sprites), element('b', '')), { title: text }));
    byId('goals').replaceChildren(...this.goals);
    byId('budget-title').textContent = kit.say(!this.level.budgeted ? 'made' : this.timed ? 'time' : 'moves');
    this.stars = this.thresholds.map(threshold => {
      const star = icon(kit, [[kit.art.star, 0, 0]]);
      star.style.left = `${100 * threshold / Math.max(...this.thresholds, 1)}%`;
      return star;
    });
    byId('meter').replaceChildren(element('i', ''), ...this.stars);
    byId('meter').hidden = this.stars.length === 0;
    this.settle();
  }

  settle() {
    this.show(this.game.finalScore, this.game.objectives().map(objective => objective.toGo));
    this.showBudget(0);
  }

  /** @param {number} score @param {number[]} toGo */
  show(score, toGo) {
    this.score = score;
    this.toGo = toGo;
    byId('score').textContent = figure(score);
    this.goals.forEach((goal, i) => {
      goal.children[1].textContent = toGo[i] > 0 ? figure(toGo[i]) : '✓';
      goal.classList.toggle('done', toGo[i] === 0);
    });
    const reached = this.game.starsBy === 'score' ? score : this.game.budgetLeft;
    byId('meter').style.setProperty('--share', `${Math.min(reached / Math.max(...this.thresholds, 1), 1)}`);
    this.stars.forEach((star, i) => star.classList.toggle('unlit', reached < this.thresholds[i]));
  }

  /** @param {number} thought Milliseconds since the last move. */
  showBudget(thought) {
    const { game, timed, level } = this;
    const left = timed ? Math.max(Math.ceil((game.millisecondsLeft - thought) / 1000), 0) : game.budgetLeft;
    const text = !level.budgeted ? `${game.movesMade}` : timed ? clockText(left) : `${left}`;
    if (byId('budget').textContent !== text)
      byId('budget').textContent = text;
    byId('budget').classList.toggle('low', level.budgeted && left <= (timed ? 10 : 3));
  }

  /**
   * What an event has collected flies to its objective.
   * @param {import('./timeline.js').GameEvent} event @param {import('./cells.js').Point} from
   */
  count({ points, toGo }, from, flies = true) {
    // Events are not seen quite in their order, so the counts only fall until all has settled.
    const least = this.toGo.map((count, i) => Math.min(count, toGo[i]));
    this.level.objectives.forEach(({ sprites }, i) => {
      if (!flies || least[i] === this.toGo[i] || this.toGo[i] - least[i] === points)
        return;
      const flyer = icon(this.kit, sprites), to = this.goals[i].children[0].getBoundingClientRect();
      flyer.classList.add('flyer');
      document.body.append(flyer);
      flyer.animate([{ transform: `translate(${from.x}px, ${from.y}px) scale(1.2)` },
        { transform: `translate(${to.x + to.width / 2}px, ${to.y + to.height / 2}px) scale(.8)` }],
      { duration: 450, easing: 'ease-in' }).onfinish = () => flyer.remove();
    });
    this.show(this.score + points, least);
  }

  /**
   * Each objective, and at the end how far the player came with it.
   * @param {boolean} ended
   */
  objectives(ended) {
    const { kit } = this;
    return element('ul', 'objectives', ...this.level.objectives.map(({ text, sprites }, i) => {
      const row = element('li', this.toGo[i] === 0 ? 'done' : '', icon(kit, sprites), element('span', 'asked', text));
      if (ended) {
        const bar = element('span', 'bar', element('i', ''));
        bar.style.setProperty('--share', `${Math.max(1 - this.toGo[i] / Math.max(this.asked[i], 1), 0)}`);
        row.append(element('b', '', this.toGo[i] > 0 ? kit.say('short', figure(this.toGo[i])) : '✓'), bar);
      }
      return row;
    }));
  }

  /** For the panel before a game. */
  briefing() {
    const { kit, game } = this;
    const budget = this.timed ? kit.say('time-left', clockText(game.budgetLeft)) : kit.say('moves-left', game.budgetLeft);
    return [this.objectives(false), element('p', 'strong', this.level.budgeted ? budget : ''),
      element('p', '', this.goals.length === 0 ? kit.say('last') : ''), element('p', '', kit.say(kit.levels.rules(game.level)))];
  }

  /** The title and the content of the panel after a game. */
  verdict() {
    const { kit, game, level: { budgeted } } = this, { status, budgetLeft, stars } = game;
    const score = element('p', 'strong', kit.say('score', figure(game.finalScore)));
    const left = budgeted && budgetLeft > 0 ? kit.say(this.timed ? 'time-left' : 'moves-left',
      this.timed ? clockText(budgetLeft) : budgetLeft) : '';
    if (status !== 'won') {
      const spent = status === 'lost' && budgeted && left === '';
      const reason = spent ? this.timed ? 'out-of-time' : 'out-of-moves' : status === 'stuck' ? 'stuck' : 'lost';
      return { title: kit.say(reason), content: [this.objectives(true), score, element('p', '', left)] };
    }
    const next = (this.thresholds[stars] ?? 0) - (game.starsBy === 'score' ? game.finalScore : budgetLeft);
    return { title: kit.say('won'), content: [starRow(kit, stars, this.thresholds.length), score, element('p', '', left),
      element('p', '', next > 0 && game.starsBy === 'score' ? kit.say('next-star', figure(next)) : '')] };
  }
}
