// The painter cannot swap colours, scale or turn a sprite, so a sheet holds each such picture ready made.
import { TRANSPARENT, type Colour, type PixelSprite } from './pixel-source.ts';

/** Rows of palette letters. */
export type Frame = readonly string[];

const INK = 'k';

const pixelAt = (frame: Frame, x: number, y: number) => frame[y]?.[x] ?? TRANSPARENT;

function paint(width: number, height: number, pixel: (x: number, y: number) => string): Frame {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => pixel(x, y)).join(''),
  );
}

/** Above, below, to the left and to the right. */
const around = (frame: Frame, x: number, y: number) =>
  [
    pixelAt(frame, x, y - 1),
    pixelAt(frame, x, y + 1),
    pixelAt(frame, x - 1, y),
    pixelAt(frame, x + 1, y),
  ] as const;

const isBlank = (row: string) => row === TRANSPARENT.repeat(row.length);

function brightnessOf({ hex }: Colour): number {
  const channel = (at: number) => parseInt(hex.slice(at, at + 2), 16);
  return (0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5)) / 256;
}

/** Gives each colour but the outline's the letter of `ramp`, from dark to light, that suits its brightness. */
export function tint(frame: Frame, ramp: string, palette: readonly Colour[]): Frame {
  const shades = new Map(
    palette.map((colour) => [colour.letter, ramp[Math.floor(brightnessOf(colour) * ramp.length)]]),
  );
  shades.delete(INK);
  return frame.map((row) => Array.from(row, (letter) => shades.get(letter) ?? letter).join(''));
}

/** A copy of a sprite in which each letter of `from` is the one at the same place in `to`. */
export function recoloured(sprite: PixelSprite, name: string, from: string, to: string): PixelSprite {
  const swap = (row: string) => Array.from(row, (letter) => to[from.indexOf(letter)] ?? letter).join('');
  return { ...sprite, name, frames: sprite.frames.map((rows) => rows.map(swap)) };
}

/** A quarter turn clockwise. */
export function turn(frame: Frame): Frame {
  return paint(frame.length, frame[0]!.length, (x, y) => pixelAt(frame, y, frame.length - 1 - x));
}

/** Upside down, and lying on the bottom of the frame. */
export function overturn(frame: Frame): Frame {
  return [...frame.filter(isBlank), ...frame.filter((row) => !isBlank(row)).toReversed()];
}

/** Twice the size by Scale2x, which rounds off the steps. The outline stays one pixel thick. */
export function enlarge(frame: Frame): Frame {
  const [width, height] = [frame[0]!.length * 2, frame.length * 2];
  const large = paint(width, height, (x, y) => {
    const [above, below, left, right] = around(frame, x >> 1, y >> 1);
    const [upright, sideways] = [y % 2 ? below : above, x % 2 ? right : left];
    const isCorner = above !== below && left !== right && upright === sideways;
    return isCorner ? upright : pixelAt(frame, x >> 1, y >> 1);
  });
  const isColour = (letter: string) => letter !== INK && letter !== TRANSPARENT;
  return paint(width, height, (x, y) => {
    const [letter, neighbours] = [pixelAt(large, x, y), around(large, x, y)];
    if (isColour(letter)) return letter;
    if (neighbours.some(isColour)) return INK;
    return neighbours.includes(TRANSPARENT) ? TRANSPARENT : letter;
  });
}

/** Sets `hat` on the highest point near the middle of a frame, which grows by the hat's height. */
export function wear(frame: Frame, hat: Frame): Frame {
  const width = frame[0]!.length;
  const margin = Math.floor(width / 3);
  const middles = frame.map((row) => row.slice(margin, -margin));
  const top = middles.findIndex((row) => !isBlank(row));
  const columns = Array.from(middles[top]!).flatMap((letter, x) =>
    letter === TRANSPARENT ? [] : [margin + x],
  );
  const left = Math.round((columns[0]! + columns.at(-1)! + 1 - hat[0]!.length) / 2);
  return paint(width, frame.length + hat.length, (x, y) => {
    const letter = pixelAt(hat, x - left, y - top - hat.length / 2);
    return letter === TRANSPARENT ? pixelAt(frame, x, y - hat.length) : letter;
  });
}
