import type { PixelSprite } from './pixel-source.ts';
import { recoloured } from './transforms.ts';

/** For each world: the colour of deep rock, of dust from dark to light, and of its lamps' light from the rim in. */
const COLOURS = [
  { gloom: 'k', dust: '567', light: 'vxz' },
  { gloom: 'k', dust: 'dfg', light: 'sty' },
  { gloom: 'k', dust: 'Top', light: 'Tno' },
  { gloom: 'G', dust: 'rst', light: 'rst' },
  { gloom: '1', dust: 'Vij', light: 'Vij' },
  { gloom: '1', dust: 'uTx', light: 'mTx' },
];

/** Some of dig's sprites, in each world's colours. */
export function worldsBorrows(dig: readonly PixelSprite[]): PixelSprite[] {
  const named = (wanted: string) => dig.find(({ name }) => name === wanted)!;
  return COLOURS.flatMap(({ gloom, dust, light }, index) => [
    recoloured(named('gloom'), `gloom-${index + 1}`, 'k', gloom),
    recoloured(named('dust'), `dust-${index + 1}`, '567', dust),
    recoloured(named('lamplight'), `light-${index + 1}`, 'des', light),
  ]);
}
