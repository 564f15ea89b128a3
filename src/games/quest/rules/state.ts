// A "place" is the top left corner of a 16 × 16 body, in art pixels. A "tile" is in tile coordinates.
// Timers are in ticks, and count down to 0 unless they say otherwise.
import type { Direction, Point, Rect } from '../../../core/geometry.ts';
import type { Difficulty } from '../../../core/search.ts';
import type { TickState } from '../../../core/tick-rules.ts';
import type { QuestData, WareName } from './data.ts';
import type { Tile } from './tiles.ts';

export const HURT_TICKS = 20;
export const SWING_TICKS = 12;
export const ARRIVAL_TICKS = 60;
export const CORPSE_TICKS = 90;
export const DOOR_TICKS = 40;

/** What a level's text holds. */
export interface Level {
  readonly seed: string;
  /** The round. */
  readonly level: number;
  readonly difficulty: Difficulty;
  readonly options: readonly string[];
  readonly data: QuestData;
}

/** Its rectangle is in tiles. On the old map it is only its door. */
export interface Building extends Rect {
  /** Its index in `World.buildings`. */
  readonly id: number;
  /** The kind of enemy inside, or null for the shop. */
  readonly enemy: string | null;
  /** From 1 to 3, and 0 for the shop. */
  readonly difficulty: number;
  /** Its key in `data.buildings`, or null on the old map. */
  readonly pattern: string | null;
  readonly door: Point;
  /** The way that the player walks to go in. Always `U` on the new map. */
  readonly wayIn: Direction;
  /** The tile that shows the enemy's picture, or the shop's sign. */
  readonly emblem: Point;
}

/** The outdoor map, which never changes during a round. */
export interface World {
  readonly map: 'new' | 'old';
  /** In tiles. The new map's width is `Infinity`. */
  readonly width: number;
  readonly height: number;
  /** In the order in which they are best visited. */
  readonly buildings: readonly Building[];
  /** The player's starting tile. */
  readonly start: Point;
  readonly pickups: readonly Pickup[];
  /** Quick for any tile, on the map or off it. */
  tileAt(x: number, y: number): Tile;
}

/** A glide from one place to another. `tick` counts up to `ticks`. */
export interface Stride {
  readonly from: Point;
  readonly to: Point;
  readonly tick: number;
  readonly ticks: number;
}

/** What the player and enemies share. `x` and `y` are its place. */
export interface Entity extends Point {
  readonly facing: Direction;
  readonly stride: Stride | null;
  readonly health: number;
  readonly maxHealth: number;
  /** Added to the damage of its weapon or attack. */
  readonly strength: number;
  /** Taken off the damage that it suffers. */
  readonly armour: number;
  /** A timer after being hit, during which it is drawn red. An enemy is also stunned. */
  readonly hurt: number;
}

export interface Player extends Entity {
  /** Counts up while the player moves, freely or not, and is 0 at rest. */
  readonly walked: number;
  readonly mana: number;
  readonly maxMana: number;
  readonly gold: number;
  readonly healthPotions: number;
  readonly manaPotions: number;
  readonly hasShield: boolean;
  readonly blocking: boolean;
  /** A timer: the shield cannot be used just after it has blocked a blow. */
  readonly shieldDown: number;
  /** Keys of `data.weapons`. */
  readonly weapons: readonly string[];
  readonly weapon: string | null;
  /** The direction of the last attack. */
  readonly aim: Direction;
  /** A timer for the swing's animation, from `SWING_TICKS`. The damage is dealt as it starts. */
  readonly swing: number;
  readonly cooldown: number;
  /** A timer: the player is invulnerable just after a hit. */
  readonly safe: number;
  /** A timer: the player walks slowly after being hit by a web. */
  readonly slowed: number;
  /** Buffered input bits: taps that came during a step or a cooldown. */
  readonly queued: number;
}

/**
 * `arriving`: coming into the room; `roaming`: standing or walking; `winding`: about to attack;
 * `charging`: rushing along its marks; `resting`: just after an attack, with its armour off;
 * `vanished`: gone, to come back at its place; `dead`: grey and turned over.
 * It cannot be hit while `arriving`, `vanished` or `dead`.
 */
export const PHASES = ['arriving', 'roaming', 'winding', 'charging', 'resting', 'vanished', 'dead'] as const;
export type Phase = (typeof PHASES)[number];

export interface Enemy extends Entity {
  readonly id: number;
  /** A key of `data.enemies`, and its sprite's name. */
  readonly kind: string;
  /** A boss is drawn larger, but stands on one tile. */
  readonly boss: boolean;
  readonly phase: Phase;
  /** Counts up to `phaseTicks`, the phase's length. While `roaming`, they only time a pause between moves. */
  readonly phaseTick: number;
  readonly phaseTicks: number;
  /** A key of `data.attacks`, from `winding` to the end of `resting`. */
  readonly attack: string | null;
  /** The tiles about to be hit, while `winding` or `charging`. */
  readonly marks: readonly Point[];
  /** Until it may attack again. */
  readonly cooldown: number;
  /** Until it may vanish again. */
  readonly blinkCooldown: number;
}

/** `x` and `y` are its place. */
export interface Shot extends Point {
  readonly id: number;
  /** A key of `data.attacks`. */
  readonly attack: string;
  /** The kind of enemy that fired it. */
  readonly by: string;
  /** Art pixels a tick. */
  readonly dx: number;
  readonly dy: number;
  readonly damage: number;
}

/** Something on the ground. `x` and `y` are its place. */
export interface Pickup extends Point {
  readonly id: number;
  /** `gold`, `heart`, or a key of `data.weapons`. */
  readonly item: string;
  readonly amount: number;
}

/** It lies on the counter at the tile `at`, and is bought from the tile below. */
export interface Ware {
  readonly item: WareName;
  readonly price: number;
  readonly at: Point;
  readonly soldOut: boolean;
}

/** The inside of a building. */
export interface Room {
  /** An index in `World.buildings`. */
  readonly building: number;
  /** `ROOM.height` rows of tiles, with the door. */
  readonly rows: readonly string[];
  readonly door: Point;
  /** The shop is always `cleared`. */
  readonly stage: 'fight' | 'boss' | 'cleared';
  /** Counts up from 0, shut, to `DOOR_TICKS`, open. */
  readonly opened: number;
  /** Counts up from the moment of coming in. */
  readonly ticks: number;
  /** The outdoor pickups, set aside until the player leaves. */
  readonly pickupsOutside: readonly Pickup[];
}

export interface QuestState extends TickState {
  readonly level: Level;
  readonly world: World;
  readonly tick: number;
  /** What was held in the last tick. */
  readonly input: number;
  /** The state of the random number generator: see `roll`. */
  readonly luck: number;
  readonly nextId: number;
  readonly player: Player;
  /** Null out of doors. */
  readonly room: Room | null;
  /** `enemies`, `shots` and `pickups` are those of the current room, or of the outdoors. */
  readonly enemies: readonly Enemy[];
  readonly shots: readonly Shot[];
  readonly pickups: readonly Pickup[];
  /** The ids of the buildings that are beaten. Their doors are shut for good. */
  readonly cleared: readonly number[];
  /** The view's top left corner, in art pixels. It is 0, 0 in a room. */
  readonly camera: Point;
  /** The `x` that the new map's camera is at or scrolling to. */
  readonly scrollTo: number;
}

/** A tile of the weapon's pattern. */
export interface AimedTile extends Point {
  /** Whether an enemy would be hit there. */
  readonly hits: boolean;
}

/** What the player should do next. */
export interface Goal {
  /**
   * `take`: pick up a weapon; `enter`: go into a building; `shop`: go and spend gold; `fight`; `boss`;
   * `unarmed`: in a fight with no weapon; `browse`: in the shop; `leave`: go out by the door; `done`.
   */
  readonly kind: 'take' | 'enter' | 'shop' | 'fight' | 'boss' | 'unarmed' | 'browse' | 'leave' | 'done';
  /** The tile to go to, if there is one. */
  readonly at: Point | null;
}
