import { OFFSETS, type Direction, type Point } from '../../../core/geometry.ts';
import type { Effect } from '../../../stage/effects/effects.ts';
import { flipbook, spray, starburst } from '../../../stage/effects/particles.ts';
import { COLOURS } from '../../../stage/palette.ts';
import { TILE } from '../../../stage/scene.ts';
import { CONFETTI, DUST, FANFARE, OUCH, SPARKS } from '../../../stage/tiles/flourishes.ts';
import type { Weapon } from '../rules/data.ts';
import type { QuestEvent } from '../rules/events.ts';
import type { QuestState } from '../rules/state.ts';
import { isSweeping } from './hero.ts';
import { flyingNumber } from './numbers.ts';
import { itemSprite } from './sheet.ts';

/** The visual effects for an event. */
export interface Flourish {
  /** Where they play, in art pixels. The default is the player's place. */
  readonly at?: Point;
  /** Effects that carry information, and so are kept with reduced motion. */
  readonly signs?: readonly Effect[];
  /** Attack effects, drawn under the hero. They too are kept with reduced motion. */
  readonly blows?: readonly Effect[];
  readonly decoration?: readonly Effect[];
  /** In pixels. */
  readonly shake?: number;
}

const BLOW_MS = 220;
/** The slash sprite is this many pixels deep, and twice as long. */
const SLASH = 24;

const specks = (...colours: string[]) => spray({ colours, count: 10, ms: 420, reach: 16, toss: 6 });
const MAGIC = [specks(COLOURS.violet, COLOURS.pink, COLOURS.white)];

/** Plays a sprite's three frames on each of some tiles. */
function onTiles(sprite: string, tiles: readonly Point[], way: Direction = 'R'): Effect {
  const flips = { flipX: way === 'L', flipY: way === 'U' };
  return {
    ms: BLOW_MS,
    draw(painter, _, progress) {
      for (const { x, y } of tiles)
        painter.sprite(sprite, x * TILE, y * TILE, { frame: progress * 3, ...flips });
    },
  };
}

/** The arc of a sweeping weapon, flipped to match the direction of the swing. */
function slash(way: Direction): Effect {
  const { x: across, y: down } = OFFSETS[way];
  const [left, top] = [across > 0 ? 0 : -SLASH, down > 0 ? 0 : -SLASH];
  const flips = { flipX: way === 'L' || way === 'U', flipY: way === 'U' };
  return {
    ms: BLOW_MS,
    draw: (painter, { x, y }, progress) =>
      painter.sprite(down === 0 ? 'slash' : 'slash-down', x + left, y + top, {
        frame: progress * 3,
        ...flips,
      }),
  };
}

function strokeOf(weapon: Weapon, tiles: readonly Point[], way: Direction): Effect {
  if (weapon.mana) return onTiles('magic', tiles);
  return isSweeping(weapon) ? slash(way) : onTiles(OFFSETS[way].y === 0 ? 'stab' : 'stab-down', tiles, way);
}

/** Something new is held up over the hero's head. */
const heldUp = (sprite: string): Effect => ({
  ms: 800,
  draw: (painter, { x, y }, progress) =>
    painter.sprite(sprite, x - 8, y - 16 - 12 * Math.min(1, 4 * progress), {
      opacity: Math.min(1, 4 * (1 - progress)),
    }),
});

export function flourishOf(event: QuestEvent, state: QuestState): Flourish {
  const { data } = state.level;
  switch (event.type) {
    case 'swung':
      return { blows: [strokeOf(data.weapons[event.weapon]!, event.tiles, event.aim)] };
    case 'enemy-hit': {
      const drift = 14 * (OFFSETS[event.way].x || (state.tick % 2) - 0.5);
      const number = flyingNumber(String(event.damage), event.glanced ? 'grey' : 'white', drift);
      return { at: event.at, signs: [number], decoration: SPARKS };
    }
    case 'enemy-died':
      return event.boss
        ? { at: event.at, decoration: [flipbook('blast', 4, 380, -16, -24), ...FANFARE], shake: 3 }
        : { at: event.at, decoration: DUST };
    case 'boss-arrived':
      return { at: event.at, decoration: [starburst(8, 34, 700), ...MAGIC], shake: 3 };
    case 'attacked': {
      const { type } = data.attacks[event.attack]!;
      if (type === 'shot') return {};
      if (type === 'charge') return { at: event.at, decoration: DUST };
      return { at: event.at, blows: [onTiles('impact', event.tiles)], shake: Number(event.boss) };
    }
    case 'vanished':
    case 'reappeared':
      return { at: event.at, decoration: MAGIC };
    case 'shot-ended':
      return { at: event.at, decoration: SPARKS };
    case 'player-hit':
      return {
        signs: [flyingNumber(String(event.damage), 'red', -8)],
        decoration: [specks(COLOURS.red, COLOURS.coral)],
        shake: 2,
      };
    case 'blocked':
      return { signs: [flyingNumber('0', 'blue')], decoration: [...OUCH, ...SPARKS] };
    case 'cleared':
      return { decoration: FANFARE };
    case 'picked-up':
      if (event.item === 'gold') return { signs: [flyingNumber(`+${event.amount}`, 'gold')] };
      if (event.item === 'heart') return { signs: [flyingNumber(`+${event.amount}`, 'green')] };
      return { signs: [heldUp(itemSprite(event.item))], decoration: FANFARE };
    case 'bought':
      return { signs: [heldUp(event.item)], decoration: SPARKS };
    case 'switched':
      return { signs: [heldUp(itemSprite(event.weapon))] };
    case 'drank': {
      const [ink, colour] =
        event.potion === 'health' ? (['green', COLOURS.lime] as const) : (['blue', COLOURS.cyan] as const);
      return { signs: [flyingNumber(`+${event.amount}`, ink)], decoration: [specks(colour, COLOURS.white)] };
    }
    case 'won':
      return { decoration: [...FANFARE, ...CONFETTI] };
    case 'died':
      return { decoration: OUCH, shake: 3 };
    default:
      return {};
  }
}
