import { shelfStrings } from '../../stage/shelf-strings.ts';
import { mineStrings } from '../../stage/tiles/strings.ts';

/** The titles of the game's own screens, which teach their rules. */
const SCREENS = [
  'Push boulders. They roll off each other.',
  'Balloons rise, and arrows pop them.',
  'Teleports work once. Capsules buy moves.',
  'The monster hunts you. Drop a boulder on it.',
  'Babies follow walls. Cages make them diamonds.',
];

const ownStrings = mineStrings('classic', {
  name: 'Maze Dig Classic',
  goal: 'Take every diamond, then reach the exit.',
  touch: 'Swipe, or tap a square. The clock waits a turn.',
  cleared: 'Screen cleared!',
  tryIt: 'Try this screen yourself',
  wait: 'Wait',
  ...Object.fromEntries(SCREENS.map((title) => [`screen.${title}`, title])),
  // A skin may rename the diamonds.
  'screen.Babies follow walls. Cages make them diamonds.': 'Babies follow walls. Lead them into the cages.',

  'died.monster': 'The monster ate you.',
  'died.baby': 'A baby monster got you.',
  'advice.bomb': 'Nothing clears a bomb here. Go round.',
  'advice.monster': 'It cannot dig. Drop a boulder on it.',
  'advice.baby': 'Babies keep a wall on their left. Stay off it.',
  'advice.moves': 'Waits and bumps cost moves too.',

  'thing.bricks': 'wall',
  'thing.balloon': 'balloon',
  'thing.teleport': 'teleport',
  'thing.capsule': 'time capsule',
  'thing.monster': 'monster',
  'thing.baby': 'baby monster',
  'thing.cage': 'cage',

  'legend.diamond': 'Take them all.',
  'legend.exit': 'Needs every diamond.',
  'legend.soil': 'Dig through it.',
  'legend.bomb': 'Keep off it.',
  'legend.boulder': 'Falls. Push it.',
  'legend.arrow': 'Flies. Push it.',
  'legend.balloon': 'Rises. Push it.',
  'legend.log': 'Turns what hits it.',
  'legend.teleport': 'Works once.',
  'legend.capsule': '250 more moves.',
  'legend.monster': 'Hunts. Crush it.',
  'legend.baby': 'Follows walls.',
  'legend.cage': 'Turns a baby into a diamond.',
  'legend.arrival': 'Where you land.',
  'thing.arrival': 'arrival',

  'say.waited': 'Waited.',
  'say.bumped': 'Blocked.',
  'say.pushed': 'Pushed the {thing}.',
  'say.teleported': 'Teleported to row {row}, column {column}.',
  'say.fizzled': 'The teleport vanished.',
  'say.capsule': 'Time capsule!',
  'say.moreTime': 'Time capsule! 250 more moves.',
  'say.balloonRose': 'A balloon rose.',
  'say.popped': 'A balloon popped.',
  'say.monster-killed': 'The monster is dead!',
  'say.caged': 'A cage caught a baby, and is now a diamond.',
  'say.monsterAt': 'Monster: {way}.',
  'say.babyAt': 'Baby monster: {way}.',
  'say.covered': 'A baby monster is sitting on you.',
  'say.doNotWait': 'Waiting is deadly.',
  'say.cages': 'Of those, empty cages: {count}.',
});

export const strings = { ...shelfStrings, ...ownStrings };
