import { digSounds } from '../../../sounds/dig.ts';
import { questSounds } from '../../../sounds/quest.ts';
import { shellSounds } from '../../../sounds/shell.ts';
import type { Recipe } from '../../core/synth/synth.ts';
import data from './data.json';
import type { QuestEvent } from './rules/events.ts';

const SOUNDS: Readonly<Partial<Record<QuestEvent['type'], Recipe>>> = {
  stepped: digSounds.step,
  'boss-arrived': questSounds.roar,
  'wound-up': questSounds['wind-up'],
  vanished: digSounds.whoosh,
  'player-hit': questSounds.oof,
  blocked: questSounds.clang,
  cleared: digSounds['exit-open'],
  bought: questSounds.till,
  drank: questSounds.drink,
  switched: questSounds.unsheathe,
  refused: shellSounds.bump,
  won: digSounds.win,
  died: digSounds.cry,
};

// Keyed by the names in data.json. Other weapons use the sword's sound, and other pickups the prize's.
const WEAPONS = new Map<string, Recipe>([
  ['spear', questSounds.thrust],
  ['staff', questSounds.spell],
]);
const PICKUPS = new Map<string, Recipe>([
  ['gold', questSounds.coin],
  ['heart', digSounds.diamond],
]);
const SHOTS = Object.entries(data.attacks).flatMap(([name, { type }]) => (type === 'shot' ? [name] : []));

export function soundOf(event: QuestEvent): Recipe | undefined {
  switch (event.type) {
    case 'swung':
      return WEAPONS.get(event.weapon) ?? questSounds.swing;
    case 'picked-up':
      return PICKUPS.get(event.item) ?? questSounds.prize;
    case 'enemy-hit':
      return event.glanced ? digSounds.knock : questSounds.hit;
    case 'enemy-died':
      return event.boss ? digSounds.bomb : questSounds.slay;
    case 'attacked':
      return SHOTS.includes(event.attack) ? questSounds.shoot : questSounds.miss;
    case 'entered':
      return event.enemy === null ? shellSounds.hint : questSounds.slam;
    case 'left':
      return event.shut ? digSounds.thunk : undefined;
    default:
      return SOUNDS[event.type];
  }
}
