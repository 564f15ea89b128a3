import { tickStrings } from '../../stage/tick-strings.ts';

const OWN = {
  name: 'Cave Dodge',
  goal: 'Reach the door on the right, and let nothing touch you.',
  touch: 'Drag the stick to run.',
  cleared: 'Through the door!',
  tryIt: 'Try this cave yourself',
  lost: 'Game over',
  lives: 'Lives',
  ready: 'Run for the door with the arrows or WASD!',
  'ready.touch': 'Run for the door with the stick!',
  'ready.pad': 'Run for the door with the left stick!',
  'option.bounce': 'Obstacles bounce',

  'died.spikes': 'You ran into the spikes.',
  'died.cart': 'A cart ran you down.',
  'died.spider': 'A spider bit you.',
  'died.beetle': 'A beetle nipped you.',
  'died.drill': 'A drill hit you.',
  'died.golem': 'The golem caught you.',
  'died.bat': 'The bat caught you.',

  'thing.player': 'you',
  'thing.door': 'door',
  'thing.spikes': 'spikes',
  'thing.cart': 'cart',
  'thing.spider': 'spider',
  'thing.beetle': 'beetle',
  'thing.drill': 'drill',
  'thing.golem': 'golem',
  'thing.bat': 'bat',
  'thing.mushroom': 'glowcap',
  'thing.big-mushroom': 'goldcap',

  'legend.player': 'A touch costs a life and points.',
  'legend.door': 'The sooner, the more points.',
  'legend.spikes': 'Sharp, but they stay put.',
  'legend.cart': 'Rolls left and right.',
  'legend.spider': 'Climbs up and down.',
  'legend.beetle': 'Runs the rising diagonal.',
  'legend.drill': 'Runs the falling diagonal.',
  'legend.golem': 'Plods after you on even levels.',
  'legend.bat': 'Hunts you on every third level.',
  'legend.mushroom': '1 life and 10 points.',
  'legend.big-mushroom': '3 lives and 30 points.',

  'say.go': 'Go!',
  'say.golem': 'The golem is coming.',
  'say.bat': 'The bat is coming.',
  'say.ate': 'Mushroom!',
  'say.lives': 'Lives: {count}.',
};

export const dodgeStrings = {
  ...tickStrings,
  ...Object.fromEntries(Object.entries(OWN).map(([key, text]) => [`dodge.${key}`, text])),
};
