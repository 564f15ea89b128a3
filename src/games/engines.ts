import type { TickEngine, TurnEngine } from '../core/engine.ts';
import { MODES, PACES } from './registry.ts';

interface Engines {
  turn: TurnEngine;
  tick: TickEngine;
}

function enginesOf<Pace extends keyof Engines>(pace: Pace) {
  const load = (mode: string) => import(`./${mode}/engine.ts`) as Promise<{ engine: Engines[Pace] }>;
  const modes: string[] = MODES.filter((mode) => PACES[mode] === pace);
  return new Map(modes.map((mode) => [mode, () => load(mode)]));
}

/** The turn-based modes, for programs with no page. */
export const ENGINES = enginesOf('turn');

/** The real-time modes, which have replays but no level files. */
export const TICK_ENGINES = enginesOf('tick');
