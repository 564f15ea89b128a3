import type { Point } from '../core/geometry.ts';

/** A round pool of light, in art pixels. Colours here are `#rrggbb`. */
export interface Light extends Point {
  readonly radius: number;
  readonly colour: string;
  /** How bright its middle is. 1 is full, and 2 the most. */
  readonly strength: number;
  /** Whether walls stop it. That costs more to draw, so small glows go without. */
  readonly castsShadows?: boolean;
}

/** A pattern of light that moves over the whole view. Each has its shader in kaboom/shaders.ts. */
export type Air = 'still' | 'sunbeams' | 'dust' | 'water' | 'heat' | 'prisms' | 'mist';

/** The look of a place before any light falls on it. */
export interface Ambience {
  /** The colour that the ground's middle tones take. Darker and lighter ones follow. */
  readonly tone: string;
  /** How much of its own colour the ground gives up for the tone, from 0 to 1. */
  readonly grade: number;
  /** How bright the ground is where no light falls. 1 is as it was drawn. */
  readonly brightness: number;
  readonly air: Air;
  readonly airColour: string;
}

/** What a scene says of its ground, once it has drawn it. */
export interface LitGround {
  readonly ambience: Ambience;
  /** The frame counter of idle animation, which moves the air. */
  readonly beat: number;
  /** The top left corner of square 0, 0. */
  readonly origin: Point;
  /** Whether a square casts a shadow. */
  readonly isWall: (column: number, row: number) => boolean;
}

/** The light on one frame, placed from the top left corner of the view. */
export interface Lighting extends LitGround {
  /** How far it has faded in, from above 0 to 1. */
  readonly level: number;
  readonly lights: readonly Light[];
}

/** How much of a tinted sprite's colour is the tint's. */
export const TINT_SHARE = 0.62;

/** How much of a painted glow should show, since real light takes its place. */
export const unlit = ({ lights }: { readonly lights?: { readonly level: number } }): number =>
  1 - (lights?.level ?? 0);
