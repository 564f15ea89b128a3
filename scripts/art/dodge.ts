import type { PixelSprite } from './pixel-source.ts';
import { recoloured } from './transforms.ts';

const BORROWS = [
  'player',
  'walk',
  'walk-up',
  'walk-down',
  'cheer',
  'twinkle',
  'trail-end',
  'lamplight',
  'dust',
];

/** For each cave, the colours that stand for dig's rock, from dark to light. */
const ROCK = { mine: 'abcdef', ice: '13mnop', moss: '2345vx' };

/** What dodge's sheet takes from dig's sprites. */
export function dodgeBorrows(dig: readonly PixelSprite[]): PixelSprite[] {
  const named = (wanted: string) => dig.find(({ name }) => name === wanted)!;
  return [
    ...BORROWS.map(named),
    recoloured(named('trail-end'), 'blame', 'xv', 'sr'),
    ...Object.entries(ROCK).flatMap(([cave, colours]) => [
      recoloured(named('rock-mass'), `rock-${cave}`, ROCK.mine, colours),
      recoloured(named('rock-edge'), `edge-${cave}`, ROCK.mine, colours),
    ]),
  ];
}
