// Repeats a file of calls in the npm package's engine, as calls.py describes: node player.mjs FUNCTIONS CALLS ANSWERS
// It calls the functions below the package's classes, which tests/web covers.
import { readFileSync, writeFileSync } from 'node:fs';
import { load } from 'gemwright';

const [functionsPath, callsPath, answersPath] = process.argv.slice(2);
const functions = JSON.parse(readFileSync(functionsPath, 'utf8'));
const handles = { levels: 0, game: 0 };

function answer(core, call) {
  const [owner, method, ...fields] = call.split('\x1f');
  const { name, receiver, gives } = functions[`${owner}.${method}`];
  const values = fields.map(field => field[0] === 'n' ? Number(field.slice(1)) : field.slice(1));
  const result = core[gives === 'text' ? 'text' : 'number'](name, ...receiver ? [handles[receiver]] : [], ...values);
  if (!(gives in handles))
    return gives === 'nothing' ? '' : gives === 'uint32' ? result >>> 0 : result;
  if (result === 0)
    return 0;
  core.number(`${gives}_free`, handles[gives]);
  handles[gives] = result;
  return 1;
}

const calls = readFileSync(callsPath, 'utf8').split('\x1e').slice(0, -1);
load().then(({ core }) => writeFileSync(answersPath, calls.map(call => `${answer(core, call)}\x1e`).join('')));
