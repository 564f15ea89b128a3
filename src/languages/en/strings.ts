// Every English text. The game never needs this file: it is what translations and `strings` are checked against.
import { classicStrings } from '../../games/classic/strings.ts';
import { digStrings } from '../../games/dig/strings.ts';
import { dodgeStrings } from '../../games/dodge/strings.ts';
import { questStrings } from '../../games/quest/strings.ts';
import { slideStrings } from '../../games/slide/strings.ts';
import { pageStrings } from '../../shell/pages/strings.ts';
import { shellStrings } from '../../shell/strings.ts';

export const strings: Readonly<Record<string, string>> = {
  ...shellStrings,
  ...pageStrings,
  ...digStrings,
  ...slideStrings,
  ...classicStrings,
  ...dodgeStrings,
  ...questStrings,
};
