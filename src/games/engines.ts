import type { TurnEngine } from '../core/engine.ts';

/** Every mode, for programs with no page. */
export const ENGINES: ReadonlyMap<string, () => Promise<{ engine: TurnEngine }>> = new Map([
  ['dig', () => import('./dig/engine.ts')],
  ['classic', () => import('./classic/engine.ts')],
]);
