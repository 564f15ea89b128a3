import { classicSounds } from './classic.ts';
import { digSounds } from './dig.ts';
import { dodgeSounds } from './dodge.ts';
import { questSounds } from './quest.ts';
import { shellSounds } from './shell.ts';
import { slideSounds } from './slide.ts';

/** For rendering and checking. A game imports only its own, so that no other mode's land in its script. */
export const allSounds = {
  ...digSounds,
  ...slideSounds,
  ...classicSounds,
  ...dodgeSounds,
  ...questSounds,
  ...shellSounds,
};
