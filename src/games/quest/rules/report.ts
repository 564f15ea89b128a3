import type { Point } from '../../../core/geometry.ts';

/** What quest adds to the public snapshot. */
export interface QuestReport {
  player: Point;
  map: 'new' | 'old';
  /** `land`, `shop`, or the kind of enemy whose building the player is in. */
  place: string;
  health: number;
  maxHealth: number;
  mana: number;
  gold: number;
  /** The one in hand, of the `weapons` carried. */
  weapon: string | null;
  weapons: string[];
  hasShield: boolean;
  healthPotions: number;
  manaPotions: number;
  /** Those alive where the player is. */
  enemies: number;
  /** The buildings that are beaten, and those that are not. */
  cleared: number;
  encountersLeft: number;
}
