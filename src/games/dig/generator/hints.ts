import type { Idea } from '../solver/ideas.ts';

/** Each idea in words. A puzzle's hint is that of its leading idea, so that all hints can be translated. */
export const HINTS: Readonly<Record<Idea, string>> = {
  bury: 'A boulder will seal a diamond in. Fetch that first.',
  ramp: 'A boulder in the right place lifts an arrow to another row.',
  shield: 'A boulder with no room above it stops an arrow short.',
  door: 'There will be no way back. Finish on this side first.',
  relay: 'An arrow can wake what you cannot reach. Prepare for that first.',
  side: 'It matters which side you step off.',
  clearing: 'Dig out the way round an obstacle before you set anything off.',
  lane: 'An arrow will block a way for good. Use that way first.',
  brake: 'Soil that you leave undug is a brake.',
  shelf: 'A parked arrow can hold a boulder up.',
  stages: 'Lower a boulder in stages. It has more than one job.',
  pit: 'Fill a pit with one boulder, and the next stops higher.',
  jam: 'A boulder or arrow waits at a log while its way round is blocked.',
  split: 'Two arrows from one row can end on different rows.',
  bridge: 'Two arrows that meet stop each other.',
  nudge: 'Moving a boulder or arrow just one square can make room.',
  doorstop: 'You may block your own way, if you can open it again.',
  asleep: 'A boulder wakes no arrow. Let one sleep until it is needed.',
  keepsake: 'A diamond has a job to do before you take it.',
  reload: 'An arrow that has stopped can fly again.',
  underpass: 'Get a boulder out of the way, and an arrow flies straight on.',
  lid: 'An arrow cannot hop a boulder that has something over it.',
  trapdoor: 'When an arrow leaves, the boulder on it falls.',
  midair: 'An arrow can hop a boulder that has yet to fall.',
};
