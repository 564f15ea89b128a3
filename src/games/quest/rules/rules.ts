import type { CountedStep } from '../../../core/rules.ts';
import type { TickRules } from '../../../core/tick-rules.ts';
import { fight, recover } from './combat.ts';
import { beginTick } from './tick.ts';
import { passDoor, runEncounter } from './encounter.ts';
import { moveEnemies } from './enemies/act.ts';
import { moveShots } from './enemies/attacks.ts';
import type { QuestEvent } from './events.ts';
import { gather, useItems } from './items.ts';
import { parseLevel } from './level.ts';
import { movePlayer } from './movement.ts';
import { buildingOf, encountersLeft } from './queries.ts';
import type { QuestReport } from './report.ts';
import { revive, save } from './save.ts';
import { start } from './start.ts';
import type { QuestState } from './state.ts';
import { tileOf } from './tiles.ts';
import { moveCamera } from './world/camera.ts';

/** The player goes first, so that a dodge or a block in the last tick still counts. */
function step(before: QuestState, input: number): CountedStep<QuestState, QuestEvent> {
  const tick = beginTick(before, input);
  recover(tick);
  useItems(tick);
  movePlayer(tick);
  fight(tick);
  gather(tick);
  moveEnemies(tick);
  moveShots(tick);
  runEncounter(tick);
  if (tick.state.status === 'playing') passDoor(tick);
  moveCamera(tick);
  return { state: tick.state, events: tick.events, work: tickWork(before) };
}

/** Estimates a tick's cost. An enemy choosing its next move dominates: it tries each attack, then each behaviour. */
function tickWork({ enemies, shots, pickups, level: { data } }: QuestState): number {
  let work = 2 + enemies.length / 2 + shots.length / 2 + pickups.length / 10;
  for (const { kind, boss, phase, phaseTick, phaseTicks, stride } of enemies) {
    if (phase !== 'roaming' || stride || phaseTick + 1 < phaseTicks) continue;
    const { attacks, bossAttacks, behaviours } = data.enemies[kind]!;
    work += 10 * behaviours.length;
    for (const name of boss ? bossAttacks : attacks) {
      const attack = data.attacks[name]!;
      work += 'pattern' in attack ? attack.pattern.length : 5;
    }
  }
  return work;
}

function report(state: QuestState): QuestReport {
  const { health, maxHealth, mana, gold, weapon, weapons, hasShield, healthPotions, manaPotions } =
    state.player;
  const building = buildingOf(state);
  return {
    map: state.world.map,
    place: building ? (building.enemy ?? 'shop') : 'land',
    player: tileOf(state.player),
    health,
    maxHealth,
    mana,
    gold,
    weapon,
    weapons: [...weapons],
    hasShield,
    healthPotions,
    manaPotions,
    enemies: state.enemies.filter(({ phase }) => phase !== 'dead').length,
    cleared: state.cleared.length,
    encountersLeft: encountersLeft(state),
  };
}

export const questRules = {
  start,
  // Placing each purse generates one view of the map.
  startWork: ({ pickups }) => 500 * pickups.length,
  step,
  optionsOf: (text) => parseLevel(text).options,
  report,
  save,
  revive,
} satisfies TickRules<QuestState, QuestEvent>;
