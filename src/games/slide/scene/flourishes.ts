import type { Effect } from '../../../stage/effects/effects.ts';
import { flipbook, spray, starburst } from '../../../stage/effects/particles.ts';
import { COLOURS } from '../../../stage/palette.ts';
import type { Block } from '../rules/level.ts';

const { ice, cyan, lime, pink, violet, white } = COLOURS;

export const WAKE = [spray({ colours: [ice, cyan], count: 5, ms: 340, reach: 8, toss: 1 })];
export const SPLASH = [flipbook('splash', 4, 340, -12)];
export const KNOCK = [spray({ colours: [white, ice, cyan], count: 10, ms: 360, reach: 12, toss: 7 })];
export const SWIRL = [spray({ colours: [pink, violet, white], count: 12, ms: 420, reach: 15, toss: 3 })];
export const GLINT = [starburst(4, 15, 340)];

export function wreckOf({ passable, stops }: Block): Effect[] {
  const solid = passable ? [white, ice, cyan] : ['#c98c4c', '#8d5736'];
  const colours = stops ? solid : [lime, '#3f9e4d'];
  return [...SPLASH, spray({ colours, count: 22, ms: 560, reach: 20, toss: 11 })];
}
