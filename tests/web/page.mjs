// node page.mjs FOLDER: plays the levels of a page whose blocks are in that folder, with the page's own code and no browser.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { load } from '../../data/web/package/gemwright.js';
import { Grid, LAYERS } from '../../data/web/play-test/cells.js';
import { Hand } from '../../data/web/play-test/hand.js';
import { attemptOf, csvOf } from '../../data/web/play-test/log.js';
import { Looks } from '../../data/web/play-test/looks.js';
import { Timeline } from '../../data/web/play-test/timeline.js';

const block = name => readFileSync(`${process.argv[2]}/${name}`), art = JSON.parse(block('art'));
const OFFSETS = { down: [0, 1], left: [-1, 0], up: [0, -1], right: [1, 0] };

/** Makes a move with a finger, and returns the move that the hand took it for. */
function gesture(game, grid, rules, move) {
  const made = [], hand = new Hand(game, grid, rules, (...values) => made.push(values));
  const [from, to = from] = move in OFFSETS ? [{ x: 0, y: 0 }, { x: OFFSETS[move][0], y: OFFSETS[move][1] }]
    : grid.cellsOf(move).map(cell => grid.point(cell));
  hand.press(from);
  hand.pull(to);
  hand.release();
  assert.deepEqual(made.map(([name]) => name), [move]);
  return made[0][1] ?? null;
}

/** When the animation ends, just the game's things are seen, each in its place. */
function checkEnd(timeline, game, grid) {
  const seen = timeline.actors.flatMap(actor => {
    const pose = actor.pose(timeline.end + 1), near = value => Math.round(100 * value) / 100 + 0;
    return pose ? [`${actor.layer} ${near(pose.x)} ${near(pose.y)} ${actor.token} ${actor.part.x} ${actor.part.y}`] : [];
  });
  const board = grid.read(game), wanted = LAYERS.flatMap(layer => grid.cells.filter(cell => board[layer][cell]).map(cell => {
    const { x, y } = grid.point(cell), corner = grid.point(game.cellCorner(layer, cell));
    return `${layer} ${x} ${y} ${board[layer][cell]} ${x - corner.x} ${y - corner.y}`;
  }));
  assert.deepEqual(seen.sort(), wanted.sort());
}

function play(levels, index, seed) {
  const game = levels.newGame(index, seed), grid = new Grid(game), looks = new Looks(art, game);
  while (game.status === 'playing' && game.movesMade < 10) {
    const timeline = new Timeline(grid, looks, grid.read(game)), move = game.hint();
    try {
      const hold = gesture(game, grid, levels.rules(index), move);
      assert.ok(game.play(move));
      checkEnd(timeline.perform(game.events(), hold), game, grid);
      for (const { token } of timeline.actors)
        assert.ok(looks.of(token).sprites.length > 0, `no picture of ${token}`);
    } catch (error) {
      console.error(`${levels.id(index)}, seed ${seed}, move ${game.movesMade}, ${move}: ${error.message}`);
      process.exitCode = 1;
      break;
    }
  }
  const attempt = attemptOf(game, levels.id(index));
  game.free();
  return attempt;
}

load(block('engine')).then(engine => {
  const levels = engine.readLevels(`${block('export')}`), attempts = [];
  for (let index = 0; index < levels.count; index++)
    attempts.push(play(levels, index, 2));
  process.stdout.write(csvOf({ name: '=Ann, "A"', attempts }));
});
