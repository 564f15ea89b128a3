/** Old libraries, such as Prototype.js and MooTools, replace built-ins with versions that would break the game. */
export function brokenBuiltIn(): string | undefined {
  const sound = {
    'Array.from': Array.from(new Set([1]), (one) => one + 1)[0] === 2,
    'Array.prototype.entries': 'next' in [].entries(),
    'JSON.stringify': JSON.stringify([]) === '[]',
  };
  return Object.entries(sound).find(([, works]) => !works)?.[0];
}
