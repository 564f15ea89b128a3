/** A maze is titled after its idea, or after its lesson. */
export const TITLES = {
  avalanche: 'Avalanche',
  landslide: 'Landslide',
  logRun: 'Log run',
  caveIn: 'Cave-in',
  volley: 'Volley',
  train: 'Single file',
  crossfire: 'Crossfire',
  stair: 'Stepping stones',
  tripwire: 'Tripwire',
  fuse: 'Short fuse',
  plug: 'Leg up',
  shield: 'Shield',

  basics: 'First steps',
  boulder: 'Stand clear',
  order: 'First things first',
  arrow: 'Sharp end',
  bomb: 'Bomb squad',
  log: 'Round the bend',
  hop: 'Leapfrog',
  chain: 'Wake-up call',

  /** For a maze that was cut down to its last moves, to fit a tight move limit. */
  ending: 'Home stretch',
};
