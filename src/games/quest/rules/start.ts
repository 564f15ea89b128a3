import { Rng } from '../../../core/rng.ts';
import { OLD_MAP, parseLevel } from './level.ts';
import type { QuestState } from './state.ts';
import { pixelsOf } from './tiles.ts';
import { cameraOn } from './world/camera.ts';
import { makeNewMap } from './world/new-map.ts';
import { makeOldMap } from './world/old-map.ts';

/** Only the score carries over from `before`, the previous round. */
export function start(text: string, before?: QuestState): QuestState {
  const level = parseLevel(text);
  const seed = `${level.seed}/${level.level}`;
  const world = (level.options.includes(OLD_MAP) ? makeOldMap : makeNewMap)(seed, level.data);
  const { health, mana, strength, armour } = level.data.player;
  const place = pixelsOf(world.start);
  return {
    status: 'playing',
    cause: null,
    score: before?.score ?? 0,
    level,
    world,
    tick: 0,
    input: 0,
    luck: new Rng(seed).below(2 ** 31),
    nextId: world.pickups.length,
    player: {
      ...place,
      facing: 'R',
      stride: null,
      health,
      maxHealth: health,
      strength,
      armour,
      hurt: 0,
      walked: 0,
      mana,
      maxMana: mana,
      gold: 0,
      healthPotions: 0,
      manaPotions: 0,
      hasShield: false,
      blocking: false,
      shieldDown: 0,
      weapons: [],
      weapon: null,
      aim: 'R',
      swing: 0,
      cooldown: 0,
      safe: 0,
      slowed: 0,
      queued: 0,
    },
    room: null,
    enemies: [],
    shots: [],
    pickups: world.pickups,
    cleared: [],
    camera: cameraOn(world, place, 0),
    scrollTo: 0,
  };
}
