import type { Ambience } from '../../../stage/light.ts';
import { COLOURS } from '../../../stage/palette.ts';

/** The light of each world, from the first. */
export const AMBIENCES: readonly Ambience[] = [
  { tone: COLOURS.rock, grade: 0, brightness: 0.86, air: 'sunbeams', airColour: COLOURS.cream },
  { tone: COLOURS.blue, grade: 0.52, brightness: 0.82, air: 'dust', airColour: COLOURS.stone },
  { tone: COLOURS.teal, grade: 0.72, brightness: 0.88, air: 'water', airColour: COLOURS.cyan },
  { tone: COLOURS.red, grade: 0.55, brightness: 0.72, air: 'heat', airColour: COLOURS.coral },
  { tone: COLOURS.violet, grade: 0.75, brightness: 0.82, air: 'prisms', airColour: COLOURS.pink },
  { tone: COLOURS.green, grade: 0.66, brightness: 0.8, air: 'mist', airColour: COLOURS.cyan },
];
