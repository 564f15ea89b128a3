import type { TickEngine, TurnEngine } from '../core/engine.ts';
import { MODES, PACES } from './registry.ts';

function enginesOf<Engine>(pace: string): ReadonlyMap<string, () => Promise<{ engine: Engine }>> {
  const modes = MODES.filter((mode) => PACES[mode] === pace);
  return new Map(modes.map((mode) => [mode, () => import(`./${mode}/engine.ts`)]));
}

/** The turn-based modes, for programs with no page. */
export const ENGINES = enginesOf<TurnEngine>('turn');

/** The real-time modes, which have replays but no level files. */
export const TICK_ENGINES = enginesOf<TickEngine>('tick');
