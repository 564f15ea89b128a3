import type { Mode } from '../src/shell/registry.ts';

export interface ModeEntry {
  readonly mode: Mode;
  /** Its name in the builder and, after the first, in the navigation. */
  readonly name: string;
  readonly headline: string;
  readonly blurb: string;
}

/** The first is on the home page. Each of the others gets a page, a link and a choice in the builder. */
export const MODES: readonly [ModeEntry, ...ModeEntry[]] = [
  {
    mode: 'dig',
    name: 'Dig',
    headline: 'Dig deep. Think first.',
    blurb:
      'Collect every diamond, then reach the exit. Nothing moves until you do, and every maze can be won.',
  },
  {
    mode: 'slide',
    name: 'Slide',
    headline: 'No brakes. Bring a friend.',
    blurb: 'Ride rafts across an underground lake to the flags. A raft stops only when it hits something.',
  },
  {
    mode: 'classic',
    name: 'Classic',
    headline: 'Wanderer, as in 1988.',
    blurb:
      'Push boulders, loose balloons and outwit the monster. Play our five screens, or drop your own screen files on the game.',
  },
  {
    mode: 'dodge',
    name: 'Dodge',
    headline: 'Run for the daylight.',
    blurb:
      'Cross the cave in real time, between carts, spiders, beetles and drills. Something is following you.',
  },
  {
    mode: 'quest',
    name: 'Quest',
    headline: 'Seven doors. One sword.',
    blurb: 'Clear the land of its monsters, from rats to dark wizards. Step aside when the floor turns red.',
  },
];
