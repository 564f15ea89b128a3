import type { Direction, Point } from '../../../core/geometry.ts';
import type { WareName } from './data.ts';

interface OfEnemy {
  readonly id: number;
  readonly kind: string;
  readonly boss: boolean;
  readonly at: Point;
}

/** Why a button did nothing, or a door did not let the player in. */
export type Refusal = 'no-weapon' | 'no-mana' | 'no-gold' | 'no-potion' | 'no-need' | 'sold-out' | 'shut';

/** Every `at` is in art pixels, and `tiles` are in tile coordinates. */
export type QuestEvent = Readonly<
  | { type: 'stepped' }
  | { type: 'scrolled'; way: 'L' | 'R' }
  /** `enemy` is null for the shop. */
  | { type: 'entered'; building: number; enemy: string | null; difficulty: number }
  | { type: 'left'; building: number; shut: boolean }
  | { type: 'swung'; weapon: string; aim: Direction; tiles: readonly Point[] }
  /** `glanced` where armour took half of the blow or more. */
  | ({ type: 'enemy-hit'; damage: number; glanced: boolean; way: Direction } & OfEnemy)
  | ({ type: 'enemy-died' } & OfEnemy)
  | ({ type: 'boss-arrived' } & OfEnemy)
  | ({ type: 'wound-up'; attack: string } & OfEnemy)
  /** The blow fell, the charge began or the shot flew. */
  | ({ type: 'attacked'; attack: string; tiles: readonly Point[] } & OfEnemy)
  /** `at` is where it was. */
  | ({ type: 'vanished' } & OfEnemy)
  | ({ type: 'reappeared' } & OfEnemy)
  | { type: 'shot-ended'; attack: string; at: Point }
  | { type: 'player-hit'; damage: number; by: string; at: Point }
  | { type: 'blocked'; at: Point }
  /** The door starts to open, and the player has grown stronger. */
  | { type: 'cleared'; building: number; left: number }
  | { type: 'picked-up'; item: string; amount: number; at: Point }
  | { type: 'bought'; item: WareName; price: number }
  | { type: 'drank'; potion: 'health' | 'mana'; amount: number }
  | { type: 'switched'; weapon: string }
  | { type: 'refused'; why: Refusal }
  | { type: 'won' }
  | { type: 'died'; by: string }
>;
