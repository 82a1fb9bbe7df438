// node package.mjs levels.json, beside node_modules: uses the package as a game and a server would.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { load } from 'gemwright';

function finish(game) {
  while (game.status === 'playing')
    assert.ok(game.play(game.hint()));
  return game;
}

/** So that no member names a function that is not there. */
function callEach(object, ...values) {
  for (const [name, { get, value }] of Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(object))))
    if (!['constructor', 'restore'].includes(name))
      (get ?? value).apply(object, values);
}

load().then(engine => {
  const text = readFileSync(process.argv[2], 'utf8'), levels = engine.readLevels(text);
  assert.equal(levels.name(levels.find('plain')), 'Größe 寶石 💎');
  assert.deepEqual(levels.properties(0), { coins: 5 });
  assert.equal(levels.value(0, 'budget'), '10');
  assert.equal(engine.readLevels(JSON.parse(text)).hash(0), levels.hash(0));
  assert.equal(engine.readLevels(readFileSync(process.argv[2])).hash(0), levels.hash(0));
  assert.throws(() => engine.readLevels('{'), /cannot be read: ./);
  assert.throws(() => levels.newGame('nowhere', 1), /no level "nowhere"/);
  assert.throws(() => levels.newGame(0), /A seed is/);

  const game = levels.newGame('plain', 2 ** 32 - 1), twin = game.copy(), before = game.objectives()[0].toGo;
  assert.deepEqual([game.seed, game.width, game.budgetLeft, before], [2 ** 32 - 1, 6, 10, 14]);
  for (const illegal of ['A1-F6', '', undefined, 7, `${game.hint()}\0`])
    assert.equal(game.play(illegal), false);
  assert.ok(game.play(game.hint()));
  const events = game.events();
  assert.equal(events.reduce((sum, event) => sum + event.points, 0), game.score);
  assert.deepEqual(events[events.length - 1].toGo, [game.objectives()[0].toGo]);
  assert.equal(twin.movesMade, 0);
  assert.equal(finish(levels.restore(game.replay())).replay(), finish(twin).replay());

  assert.ok(game.play('hammer:A1'));
  const replay = finish(game).replay(), { seed, status, finalScore: score, stars, movesMade: moves } = game;
  assert.deepEqual(levels.verify(replay),
    { valid: true, id: 'plain', seed, status, score, stars, moves, boosters: ['hammer:A1'] });
  assert.equal(levels.verify(JSON.parse(replay)).score, score);
  assert.equal(levels.verify(new TextEncoder().encode(replay).buffer).score, score);
  const turns = JSON.parse(replay).turns, changed = change => ({ ...JSON.parse(replay), ...change });
  for (const untrue of [changed({ id: 'other' }), changed({ turns: [{ move: 'A1-F6' }] }), `${replay}\0 x`, '', undefined, [],
    changed({ turns: [{ ...turns[0], state: { score: 999999 } }] })]) {
    assert.equal(levels.verify(untrue).valid, false);
    assert.ok(levels.verify(untrue).fault);
    assert.throws(() => levels.restore(untrue), /not true: ./);
  }
  writeFileSync('replay.json', replay);

  callEach(levels, 0, 0, 0);
  callEach(twin, 0, 0);
  levels.free();
  levels.free();
  assert.throws(() => levels.count, /freed/);
  assert.equal(game.status, status);
  console.log(engine.version);
});
