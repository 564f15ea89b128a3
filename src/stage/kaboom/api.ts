import type { KaboomCtx } from 'kaboom';

/** The parts of Kaboom that we use. The build leaves out what only the rest needs. */
export const KABOOM_MEMBERS = [
  'Color',
  'drawUVQuad',
  'makeCanvas',
  'onDraw',
  'popTransform',
  'pushScale',
  'pushTransform',
  'quad',
  'vec2',
] as const;

/** There are no game objects, so `onDraw` takes no tag. */
export type Kaboom = Pick<KaboomCtx, Exclude<(typeof KABOOM_MEMBERS)[number], 'onDraw'>> & {
  onDraw(draw: () => void): void;
};
