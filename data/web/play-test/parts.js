// What the screens share. Text only ever enters the page as text.

/**
 * All that the export put into the page.
 * @typedef {object} Kit
 * @property {import('../package/gemwright.js').Levels} levels
 * @property {import('./looks.js').Art} art
 * @property {HTMLImageElement[]} pictures
 * @property {import('./log.js').Store} store
 * @property {(key: string, ...values: (string | number)[]) => string} say One of the texts of core/playtest/page.c.
 */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} tag @param {string} classes @param {(Node | string)[]} children */
export function element(tag, classes, ...children) {
  const made = Object.assign(document.createElement(tag), { className: classes });
  made.append(...children);
  return made;
}

/** @param {string} label @param {() => void} action */
export function button(label, action, classes = '') {
  const made = element('button', classes, label);
  made.addEventListener('click', action);
  return made;
}

/** @param {Kit} kit @param {import('./looks.js').Sprite[]} sprites */
export function icon(kit, sprites) {
  return element('span', 'icon', ...sprites.map(([picture, turn, inset]) =>
    Object.assign(element('img', `turn-${turn} inset-${inset}`), { src: kit.art.pictures[picture], alt: '', draggable: false })));
}

/** @param {Kit} kit @param {number} lit @param {number} count */
export function starRow(kit, lit, count) {
  const stars = Array.from({ length: count }, () => icon(kit, [[kit.art.star, 0, 0]]));
  stars.slice(lit).forEach(star => star.classList.add('unlit'));
  const row = element('span', 'stars', ...stars);
  row.setAttribute('role', 'img');
  row.setAttribute('aria-label', kit.say('stars', lit, count));
  return count > 0 ? row : '';
}

/** @param {Kit} kit @param {number} index */
export function levelTitle({ levels }, index) {
  return levels.name(index) || levels.id(index);
}

const panel = /** @type {HTMLDialogElement} */ (byId('panel'));

export function panelIsOpen() {
  return panel.open;
}

/**
 * The first choice is the main one. `dismiss` answers Escape, and a phone's back button.
 * @param {string} kind @param {string} title @param {(Node | string)[]} content @param {[string, () => void][]} choices
 */
export function showPanel(kind, title, content, choices, dismiss = choices[choices.length - 1][1]) {
  const buttons = choices.map(([label, action], i) => button(label, () => {
    panel.onclose = null;
    panel.close();
    action();
  }, i === 0 ? 'main' : ''));
  panel.className = kind;
  panel.replaceChildren(Object.assign(element('h2', '', title), { id: 'panel-title' }), element('div', 'content', ...content),
    element('div', 'choices', ...buttons));
  // The event of a panel that was closed just now comes when this one is open.
  panel.onclose = () => panel.open || dismiss();
  if (!panel.open)
    panel.showModal();
  buttons[0].focus({ preventScroll: true });
  panel.scrollTop = 0;
}
