import type { Point } from '../../../core/geometry.ts';
import type { Effect } from '../../../stage/effects/effects.ts';
import type { Painter } from '../../../stage/scene.ts';
import { drawDigits } from '../../../stage/signs.ts';

export type Ink = 'white' | 'red' | 'gold' | 'green' | 'blue' | 'grey';

export const DIGIT_PITCH = 6;

/** `top` is the middle of the number's top edge. */
export function drawNumber(painter: Painter, text: string, top: Point, ink: Ink, opacity = 1): void {
  const sprite = ink === 'white' ? 'digit' : `digit-${ink}`;
  drawDigits(painter, { sprite, pitch: DIGIT_PITCH }, text, top, opacity);
}

/** A number that leaps from someone's head, `drift` pixels to the side, and fades. */
export function flyingNumber(text: string, ink: Ink, drift = 0): Effect {
  return {
    ms: 750,
    draw(painter, { x, y }, progress) {
      const rise = 16 * (1 - (1 - progress) ** 3);
      const top = { x: x + drift * progress, y: Math.max(painter.visible.y + 1, y - 12 - rise) };
      drawNumber(painter, text, top, ink, Math.min(1, 4 * (1 - progress)));
    },
  };
}
