import { firstPlaces, type DodgeState } from './state.ts';
import { parseLevel } from './text.ts';

/** `before` is where the last level was won. */
export function start(text: string, before?: DodgeState): DodgeState {
  const level = parseLevel(text);
  return {
    level,
    status: 'playing',
    cause: null,
    score: before?.score ?? 0,
    lives: before?.lives ?? level.miner.lives,
    taken: level.mushrooms.map(() => false),
    ...firstPlaces(level),
  };
}
