import type { TickEngine, TurnEngine } from '../core/engine.ts';

type Load<Engine> = () => Promise<{ engine: Engine }>;

/** The turn-based modes, for programs with no page. */
export const ENGINES: ReadonlyMap<string, Load<TurnEngine>> = new Map<string, Load<TurnEngine>>([
  ['dig', () => import('./dig/engine.ts')],
  ['slide', () => import('./slide/engine.ts')],
  ['classic', () => import('./classic/engine.ts')],
]);

/** The real-time modes, which have replays but no level files. */
export const TICK_ENGINES: ReadonlyMap<string, Load<TickEngine>> = new Map<string, Load<TickEngine>>([
  ['dodge', () => import('./dodge/engine.ts')],
  ['quest', () => import('./quest/engine.ts')],
]);
