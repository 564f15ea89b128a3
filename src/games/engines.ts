import type { TurnEngine } from '../core/engine.ts';

type Load = () => Promise<{ engine: TurnEngine }>;

/** Every mode, for programs with no page. */
export const ENGINES: ReadonlyMap<string, Load> = new Map<string, Load>([
  ['dig', () => import('./dig/engine.ts')],
  ['slide', () => import('./slide/engine.ts')],
  ['classic', () => import('./classic/engine.ts')],
]);
