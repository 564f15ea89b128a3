import { mineStrings } from '../../stage/tiles/strings.ts';
import { HINTS } from './generator/hints.ts';
import { TITLES } from './generator/titles.ts';

export const strings = mineStrings('dig', {
  name: 'Maze Dig',
  goal: 'Take every diamond, then reach the exit before your moves run out.',
  cleared: 'Maze cleared!',
  tryIt: 'Try this maze yourself',

  'advice.bomb': 'Only a boulder or an arrow can clear a bomb.',

  'lesson.boulder': 'Dig under a boulder, then step aside.',
  'lesson.order': 'Look where a boulder will land before you drop it.',
  'lesson.arrow': 'Dig at the tip of an arrow, then step up or down.',
  'lesson.bomb': 'Bombs kill. A boulder or an arrow clears them.',
  'lesson.log': 'Logs turn boulders and arrows aside.',
  'lesson.hop': 'An arrow climbs a boulder. You can drop one in its way.',
  'lesson.chain': 'An arrow sets off all that it flies past. A boulder wakes only boulders.',
  ...Object.fromEntries(Object.entries(HINTS).map(([idea, hint]) => [`lesson.${idea}`, hint])),
  ...Object.fromEntries(TITLES.map((title) => [`title.${title}`, title])),

  'world.1': 'Mossy Hollow',
  'world.2': 'Timber Mine',
  'world.3': 'Sunken Temple',
  'world.4': 'Ember Forge',
  'world.5': 'Crystal Heart',
  'world.6': 'The Endless Deep',
  'arrival.2': 'The props are old. Tread lightly.',
  'arrival.3': 'Its arrows still keep watch.',
  'arrival.4': 'Every fuse is lit.',
  'arrival.5': 'Something shines down there.',
  'arrival.6': 'How far can you go?',
  ending: 'The heart of the mountain',
  endingAhead: 'The heart of the mountain lies past maze 40.',
  endingStory: 'You found it. And behind it, one more tunnel leads down…',

  'legend.player': 'Things near you start to move. A Z marks one that is ready to.',
  'legend.diamond': 'Worth a point.',
  'legend.exit': 'Opens with the last diamond.',
  'legend.soil': 'Dig through it.',
  'legend.rock': 'Stops everything.',
  'legend.boulder': 'Falls. Stand under it, but leave sideways.',
  'legend.arrow': 'Flies. Never back away from its tip.',
  'legend.log': 'Turns boulders and arrows.',
  'legend.bomb': 'Deadly. Hit it with a boulder or arrow.',

  'piece.boulder': 'This boulder matters. Where will it stop?',
  'piece.arrow': 'This arrow matters. Where will it stop?',
  'sealed.diamond': 'A diamond is sealed off for good.',
  'sealed.several': 'Diamonds are sealed off for good.',
  'sealed.exit': 'The exit is sealed off for good.',

  'say.stuck': 'You seem to be stuck. Try again?',
  'say.noPushing': 'Nothing can be pushed.',
  'say.bombCleared': 'A bomb is gone.',
});
