import { mineStrings } from '../../stage/tiles/strings.ts';

export const digStrings = mineStrings('dig', {
  name: 'Maze Dig',
  goal: 'Take every diamond, then reach the exit before your moves run out.',
  cleared: 'Maze cleared!',
  tryIt: 'Try this maze yourself',

  'advice.bomb': 'Only a boulder or an arrow can clear a bomb.',

  'lesson.boulder': 'Dig under a boulder, then step aside.',
  'lesson.arrow': 'Arrows fly when you come near. Keep clear.',
  'lesson.log': 'Logs turn boulders and arrows aside.',
  'lesson.bomb': 'A boulder or an arrow clears a bomb.',

  'legend.player': 'Things near you start to move.',
  'legend.diamond': 'Worth a point.',
  'legend.exit': 'Opens with the last diamond.',
  'legend.soil': 'Dig through it.',
  'legend.rock': 'Stops everything.',
  'legend.boulder': 'Falls. Stand under it, but leave sideways.',
  'legend.arrow': 'Flies. Never back away from its tip.',
  'legend.log': 'Turns boulders and arrows.',
  'legend.bomb': 'Deadly. Hit it with a boulder or arrow.',

  'say.stuck': 'You seem to be stuck. Try again?',
  'say.noPushing': 'Nothing can be pushed.',
  'say.bombCleared': 'A bomb is gone.',
});
