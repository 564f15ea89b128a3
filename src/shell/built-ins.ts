import { Failure } from './failure.ts';

/** Old libraries, such as Prototype.js and MooTools, replace built-ins with versions that would break the game. */
export function checkBuiltIns(): void {
  const sound = {
    'Array.from': Array.from(new Set([1]), (one) => one + 1)[0] === 2,
    'Array.prototype.entries': 'next' in [].entries(),
    'JSON.stringify': JSON.stringify([]) === '[]',
  };
  for (const [name, works] of Object.entries(sound))
    if (!works) throw new Failure('unexpected', `a script of this page has broken ${name}.`);
}
