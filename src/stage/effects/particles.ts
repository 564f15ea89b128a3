import type { Effect } from './effects.ts';
import { noise } from './noise.ts';

/** Plays a sprite's frames once. `left` and `top` place its corner relative to the effect's centre. */
export function flipbook(sprite: string, frames: number, ms: number, left: number, top = left): Effect {
  return {
    ms,
    draw: (painter, { x, y }, progress) =>
      painter.sprite(sprite, x + left, y + top, { frame: Math.floor(progress * frames) }),
  };
}

/** A burst of light that dies away. Walls cast its shadows. */
export function flash(colour: string, radius: number, ms: number, strength = 1): Effect {
  return {
    ms,
    draw: (painter, centre, progress) =>
      painter.lights?.add({
        ...centre,
        radius,
        colour,
        strength: strength * (1 - progress),
        castsShadows: true,
      }),
  };
}

export interface Spray {
  readonly colours: readonly string[];
  readonly count: number;
  readonly ms: number;
  /** How far the fastest specks fly, in pixels. */
  readonly reach: number;
  /** How high they are thrown before they fall. */
  readonly toss: number;
}

/** Specks that fly out, slow down, fall and shrink. */
export function spray({ colours, count, ms, reach, toss }: Spray): Effect {
  return {
    ms,
    draw(painter, centre, progress) {
      for (let speck = 0; speck < count; speck++) {
        const luck = noise(speck + centre.x, centre.y);
        const age = progress / (0.6 + 0.4 * luck);
        if (age >= 1) continue;
        // Turning by the golden angle spreads any number of specks evenly.
        const angle = speck * 2.4 + centre.x;
        const distance = reach * (0.2 + 0.8 * noise(centre.x, speck)) * (1 - (1 - age) ** 3);
        const x = centre.x + Math.cos(angle) * distance;
        const y = centre.y + Math.sin(angle) * distance + toss * age * (5 * age - 4);
        const size = age < 0.7 ? 2 : 1;
        painter.fill({ x, y, width: size, height: size }, colours[speck % colours.length]!);
      }
    },
  };
}

/** A ring of twinkles that spreads out to `radius`. */
export function starburst(count: number, radius: number, ms: number): Effect {
  return {
    ms,
    draw(painter, { x, y }, progress) {
      const distance = radius * Math.sqrt(progress);
      for (let star = 0; star < count; star++) {
        const angle = (star / count) * 2 * Math.PI + progress;
        const frame = Math.floor(progress * 4);
        painter.sprite('twinkle', x - 4 + Math.cos(angle) * distance, y - 4 + Math.sin(angle) * distance, {
          frame,
        });
      }
    },
  };
}
