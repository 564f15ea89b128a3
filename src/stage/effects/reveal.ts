import type { Effect } from './effects.ts';

const BAND = 2;

/** A level's opening transition: a circle of light that widens until the dark overlay is gone. */
export const REVEAL: Effect = {
  ms: 380,
  draw(painter, centre, progress) {
    const { x, y, width, height } = painter.visible;
    const radius = 22 + 260 * progress ** 3;
    const dusk = (left: number, right: number, top: number) => {
      const band = { x: left, y: top, width: right - left, height: BAND };
      if (right > left) painter.fill(band, '#120c1c', 0.5 * (1 - progress ** 2));
    };
    for (let top = Math.floor(y); top < y + height; top += BAND) {
      const half = Math.sqrt(Math.max(0, radius ** 2 - (top + BAND / 2 - centre.y) ** 2));
      dusk(Math.floor(x), Math.round(centre.x - half), top);
      dusk(Math.round(centre.x + half), Math.ceil(x + width), top);
    }
  },
};
