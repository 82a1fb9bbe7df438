// node play.mjs PACKAGE-FOLDER EXPORT GAMES: plays each level with the seeds from 1, and prints "ID SEED HASH" for each game.
// The hash is the SHA-256 of one line for the opening and one after each move, as native_player.py has it.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const LAYERS = ['buried', 'under', 'pieces', 'marks', 'over', 'edges_right', 'edges_below'];
const MOST_MOVES = 25;

function describe(game) {
  const cells = Array.from({ length: game.width * game.height }, (_, cell) => cell);
  return [game.status, game.score, game.budgetLeft, ...game.objectives().map(objective => objective.toGo),
    ...LAYERS.flatMap(layer => cells.map(cell => game.cell(layer, cell)))].join(' ') + '\n';
}

function play(game, seed) {
  let text = describe(game);
  for (let made = 0; made < MOST_MOVES && game.status === 'playing'; made++) {
    const moves = game.legalMoves();
    game.play(moves[(7 * seed + 13 * made) % moves.length]);
    text += describe(game);
  }
  game.free();
  return createHash('sha256').update(text).digest('hex');
}

const [folder, exported, games] = process.argv.slice(2);
import(pathToFileURL(`${folder}/node.js`)).then(({ load }) => load()).then(engine => {
  const levels = engine.readLevels(readFileSync(exported, 'utf8'));
  for (let index = 0; index < levels.count; index++)
    for (let seed = 1; seed <= games; seed++)
      console.log(levels.id(index), seed, play(levels.newGame(index, seed), seed));
});
