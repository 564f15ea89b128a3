import type { DrawUVQuadOpt, KaboomCtx, Texture } from 'kaboom';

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

/** Vectors, colours and quads have lost most of their methods, so they can only be made and passed on. */
export interface Kaboom extends Pick<KaboomCtx, 'popTransform' | 'pushScale' | 'pushTransform'> {
  readonly Color: { fromHex(colour: string): object };
  vec2(x: number, y: number): object;
  quad(x: number, y: number, width: number, height: number): object;
  makeCanvas(width: number, height: number): { readonly tex: Texture };
  drawUVQuad(
    options: Omit<DrawUVQuadOpt, 'pos' | 'color' | 'quad'> & { pos: object; color?: object; quad?: object },
  ): void;
  /** There are no game objects, so it takes no tag. */
  onDraw(draw: () => void): void;
}
