import type { Direction, Point, Rect, Size } from '../core/geometry.ts';
import type { Spot } from '../core/search.ts';
import type { Light, LitGround } from './light.ts';

/** The side of a square, in art pixels. Scenes measure everything in art pixels. */
export const TILE = 16;

/** Where a sprite's first frame is on its sheet. Further frames follow to the right. */
export interface SpritePlace extends Rect {
  readonly frames: number;
}

export interface SpriteSheet {
  /** A PNG as a `data:` URL. */
  readonly png: string;
  readonly sprites: Readonly<Record<string, SpritePlace>>;
  /** Makes the sheet's image, where that is more than `png`, as a skin's is. */
  readonly decode?: () => Promise<ImageBitmap>;
  /**
   * A frame that a skin draws in place of the image's, at `density` pixels to an art pixel. Undefined for the other
   * sprites. Call it only once the image is decoded.
   */
  readonly redraw?: (
    name: string,
    frame: number,
    density: number,
    tint?: string,
  ) => HTMLCanvasElement | undefined;
}

export interface SpriteStyle {
  /** Counted from 0, and wrapping round. */
  readonly frame?: number;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  readonly opacity?: number;
  /** A colour, `#rrggbb`, that the sprite mostly takes. */
  readonly tint?: string;
}

/** Draws in a scene's own coordinates, rounded to whole art pixels. */
export interface Painter<Sprite extends string = string> {
  /** What the camera sees. It reaches past the scene's edges where the screen has room to spare. */
  readonly visible: Rect;
  /** `x` and `y` are the sprite's top left corner. */
  sprite(name: Sprite, x: number, y: number, style?: SpriteStyle): void;
  /** `colour` is `#rrggbb`. */
  fill(area: Rect, colour: string, opacity?: number): void;
  /** Absent from a painter that knows nothing of light. */
  readonly lights?: Lights;
}

/** How a scene asks for light. Light is decoration: a scene must be whole without it. */
export interface Lights {
  /** How much of it shows, from 0 to 1. A picture of a glow should fade out as this rises. */
  readonly level: number;
  /** Light falls on all that was drawn before this call. What is drawn after it keeps its own colours. */
  fallOn(ground: LitGround): void;
  /** May be called before or after `fallOn`. */
  add(light: Light): void;
}

export interface Mood {
  /** The player asked for reduced motion: no particles, shake, flashes or idle animation. */
  readonly reducedMotion: boolean;
  /** There has been no input for a while: idle animation stops, to save power. */
  readonly dormant: boolean;
}

/** Something that a `Screen` can show. It keeps no clock: time passes only in `update`. */
export interface Scene {
  /** The scene may swap it for another while it is shown. */
  readonly sheet: SpriteSheet;
  readonly size: Size;
  /** How far past `size`, on every side, the scene draws things that must be seen. */
  readonly margin?: number;
  /** The smallest tile, in CSS pixels, at which the whole scene is shown without a camera. 18 by default. */
  readonly leastTile?: number;
  /** Whether it runs in real time. It is then shown whole, as large as fits, and never drawn early on input. */
  readonly live?: boolean;
  /** Whether, on an upright phone, it fills the frame's height and draws only as much of its width as is `visible`. */
  readonly narrows?: boolean;
  /** The point that the camera keeps in view. */
  readonly focus: Point;
  /** Advances the animation. Returns the milliseconds until the picture next changes: 0 in motion, Infinity at rest. */
  update(elapsedMs: number, mood: Mood): number;
  draw(painter: Painter): void;
}

/** Callbacks from a scene to the shell, as its animation catches up with the rules. */
export interface SceneListener<Event> {
  /** The animation has reached this event, or skipped past it. Its sound should play now. */
  reached(event: Event): void;
  /** All events have been shown, and a death or a celebration has played to its end. */
  settled(): void;
  /** The scene needs redrawing, because art that loads on demand has arrived. */
  repaint?(): void;
}

/** What is pointed out on the board: the piece that a hint is about, or the goals that are sealed off. */
export interface Marks {
  readonly kind: 'piece' | 'sealed';
  readonly spots: readonly Spot[];
}

export interface TurnScene<State = unknown, Event = unknown> extends Scene {
  /** Starts a level, or comes back to a stored one, with a brief entrance that any `show` cuts short. */
  enter(state: State, level: number): void;
  /** Animates `events`, which lead to `state`, speeding up any earlier animation. Without events it jumps there. */
  show(state: State, events?: readonly Event[]): void;
  /** Shows on the board how to move, until the next `show` or `enter`. */
  prompt?(device: 'keys' | 'touch'): void;
  /** Shows that a step was blocked. */
  bump(direction: Direction): void;
  /** Draws the path that these actions take from the state shown, until the next `show` or `enter`. */
  hint(actions: string): void;
  /** Draws these marks until it is given others. */
  pointOut?(marks: Marks | undefined): void;
}
