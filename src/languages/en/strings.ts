// Every English text. The game never needs this file: it is what translations and `strings` are checked against.
import { pageStrings } from '../../shell/pages/strings.ts';
import { skinStrings } from '../../shell/skin/strings.ts';
import { shellStrings, type Strings } from '../../shell/strings.ts';

const ofModes = import.meta.glob<Strings>('../../games/*/strings.ts', { eager: true, import: 'strings' });

export const strings = Object.assign(
  {},
  shellStrings,
  pageStrings,
  skinStrings,
  ...Object.values(ofModes),
) as Strings;
