import { generate } from '../../../src/games/dig/api.ts';

const made = new Map();

/** Like dig's `generate`, but each maze is made once for all the tests of a worker. */
export function sharedMaze(options) {
  const key = JSON.stringify(options);
  if (!made.has(key)) made.set(key, Object.freeze(generate(options)));
  return made.get(key);
}
