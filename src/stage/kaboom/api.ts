import type { KaboomCtx } from 'kaboom';

/** The parts of Kaboom that we use. The build leaves out what only the rest needs. */
export const KABOOM_MEMBERS = [
  'Color',
  'drawUVQuad',
  'loadShader',
  'makeCanvas',
  'onDraw',
  'popTransform',
  'pushScale',
  'pushTransform',
  'quad',
  'vec2',
] as const;

export type Kaboom = Pick<KaboomCtx, (typeof KABOOM_MEMBERS)[number]>;
