import type { Mode } from '../src/games/registry.ts';

export interface ModeEntry {
  readonly mode: Mode;
  readonly name: string;
  readonly headline: string;
  readonly blurb: string;
  /** Sprites of its sheet, each with a few words. */
  readonly cast: Readonly<Record<string, string>>;
  /** Where to go from its page. */
  readonly onward: readonly [file: string, label: string];
}

/** Each gets a page, a link and a choice in the builder. The first is on the home page. */
export const MODES: readonly [ModeEntry, ...ModeEntry[]] = [
  {
    mode: 'dig',
    name: 'Dig',
    headline: 'Dig deep. Think first.',
    blurb:
      'Collect every diamond, then reach the exit. Nothing moves until you do, and every maze can be won.',
    cast: {
      diamond: 'Take them all.',
      'exit-open': 'Then leave by this.',
      boulder: 'Falls when disturbed.',
      arrow: 'Flies when disturbed.',
      log: 'Turns both aside.',
      bomb: 'Let them hit it first.',
    },
    onward: ['tutorial.html', 'Learn in ten levels'],
  },
  {
    mode: 'slide',
    name: 'Slide',
    headline: 'No brakes. Bring a friend.',
    blurb: 'Ride rafts across an underground lake to the flags. A raft stops only when it hits something.',
    cast: {
      goal: 'Bring the miners here.',
      raft: 'Slides until it hits.',
      crag: 'Stops a raft.',
      floe: 'Stops it once.',
      bouncy: 'Stops it, and flies off.',
      portal: 'Leads to its twin.',
    },
    onward: ['slide-tutorial.html', 'Learn in twelve levels'],
  },
  {
    mode: 'classic',
    name: 'Classic',
    headline: 'Wanderer, as in 1988.',
    blurb:
      'Push boulders, loose balloons and outwit the monster. Play our five screens, or drop your own screen files on the game.',
    cast: {
      boulder: 'Falls. Push it.',
      balloon: 'Rises. Push it.',
      teleport: 'Works once.',
      capsule: 'Buys more moves.',
      monster: 'Hunts you. Crush it.',
      cage: 'Turns a baby to a diamond.',
    },
    onward: ['editor.html?mode=classic', 'Draw a screen'],
  },
  {
    mode: 'dodge',
    name: 'Dodge',
    headline: 'Run for the daylight.',
    blurb:
      'Cross the cave in real time, between carts, spiders, beetles and drills. Something is following you.',
    cast: {
      door: 'The sooner, the better.',
      mushroom: 'One more life.',
      cart: 'Keeps to its rails.',
      spider: 'Keeps to its thread.',
      golem: 'Follows you.',
      bat: 'Follows you faster.',
    },
    onward: ['builder.html?mode=dodge', 'Put it on your page'],
  },
  {
    mode: 'quest',
    name: 'Quest',
    headline: 'Seven doors. One sword.',
    blurb: 'Clear the land of its monsters, from rats to dark wizards. Step aside when the floor turns red.',
    cast: {
      sword: 'Find this first.',
      rat: 'An easy start.',
      gold: 'Spend it in the shop.',
      shield: 'Blocks one blow.',
      cyclops: 'Slow, and very strong.',
      wizard: 'Leave him until last.',
    },
    onward: ['builder.html?mode=quest', 'Put it on your page'],
  },
];
