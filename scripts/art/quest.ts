import data from '../../src/games/quest/data.json';
import type { Colour, PixelSprite } from './pixel-source.ts';
import { enlarge, overturn, tint, turn, wear, type Frame } from './transforms.ts';

const HERO = ['player', 'walk', 'walk-up', 'walk-down', 'dig'];
const BORROWS = [...HERO, 'cheer', 'twinkle', 'dust', 'blast'];
const GREY = '44556667';
const DIGIT_COLOURS = { red: 's', gold: 'y', green: 'x', blue: 'o', grey: '6' };

const spriteOf = (name: string, frames: readonly Frame[]): PixelSprite => ({
  name,
  width: frames[0]![0]!.length,
  height: frames[0]!.length,
  frames,
});

/** From pictures that point up and right, and right: all eight ways, clockwise from the right. */
function everyWay([slanted, level]: readonly Frame[]): Frame[] {
  const ways = [level!, turn(slanted!)];
  while (ways.length < 8) ways.push(turn(ways.at(-2)!));
  return ways;
}

/** What quest's sheet borrows from dig's sources, and what it makes from those and its own. */
export function questExtras(
  own: readonly PixelSprite[],
  dig: readonly PixelSprite[],
  palette: readonly Colour[],
): PixelSprite[] {
  const borrowed = dig.filter(({ name }) => BORROWS.includes(name));
  const framesOf = (name: string) => {
    const source = [...own, ...borrowed].find((sprite) => sprite.name === name);
    if (!source) throw new Error(`sprites/quest needs a sprite called "${name}"`);
    return source.frames;
  };
  const tinted = (name: string, frames: readonly Frame[], ramp: string) =>
    spriteOf(
      name,
      frames.map((frame) => tint(frame, ramp, palette)),
    );

  const enemies = Object.keys(data.enemies).flatMap((kind) => {
    const frames = framesOf(kind);
    const large = frames.map(enlarge);
    const crowned = large.map((frame) => wear(frame, framesOf('crown')[0]!));
    return [
      tinted(`${kind}-dead`, [overturn(frames[0]!)], GREY),
      spriteOf(`${kind}-boss`, crowned),
      tinted(`${kind}-boss-dead`, [overturn(large[0]!)], GREY),
    ];
  });
  return [
    ...borrowed,
    ...enemies,
    ...[...Object.keys(data.weapons), 'pointer'].map((name) =>
      spriteOf(`${name}-turned`, everyWay(framesOf(name))),
    ),
    ...Object.entries(DIGIT_COLOURS).map(([colour, letter]) =>
      tinted(`digit-${colour}`, framesOf('digit'), letter),
    ),
    ...['slash', 'stab', 'bridge'].map((name) => spriteOf(`${name}-down`, framesOf(name).map(turn))),
  ];
}
