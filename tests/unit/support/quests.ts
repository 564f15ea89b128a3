import { OPPOSITE, neighbour, type Point } from '../../../src/core/geometry.ts';
import { eachTick, parseInputs } from '../../../src/core/inputs.ts';
import type { TickLevelOptions } from '../../../src/core/tick-rules.ts';
import { levelText } from '../../../src/games/quest/generator/generate.ts';
import type { QuestData } from '../../../src/games/quest/rules/data.ts';
import type { QuestEvent } from '../../../src/games/quest/rules/events.ts';
import { questRules } from '../../../src/games/quest/rules/rules.ts';
import type { Enemy, Player, QuestState } from '../../../src/games/quest/rules/state.ts';
import { pixelsOf } from '../../../src/games/quest/rules/tiles.ts';

export const OLD = { options: ['old-map'] };

export function textOf(options: Partial<TickLevelOptions> = {}, edit?: (data: QuestData) => unknown): string {
  const level = JSON.parse(
    levelText({ seed: 'test', level: 1, difficulty: 'auto', options: [], ...options }),
  );
  edit?.(level.data);
  return JSON.stringify(level);
}

export const newQuest = (...given: Parameters<typeof textOf>) => questRules.start(textOf(...given));

/** Plays inputs such as `R15 .3`, up to the end of the game. */
export function play(from: QuestState, inputs: string) {
  const states: QuestState[] = [];
  const events: QuestEvent[] = [];
  let state = from;
  for (const input of eachTick(parseInputs(inputs))) {
    if (state.status !== 'playing') break;
    const step = questRules.step(state, input);
    state = step.state;
    states.push(state);
    events.push(...step.events);
  }
  const all = <Type extends QuestEvent['type']>(type: Type) =>
    events.filter((event): event is Extract<QuestEvent, { type: Type }> => event.type === type);
  return { state, player: state.player, enemy: state.enemies[0], states, all };
}

export const withPlayer = (state: QuestState, changes: Partial<Player>): QuestState => ({
  ...state,
  player: { ...state.player, ...changes },
});

export const standAt = (state: QuestState, tile: Point) => withPlayer(state, pixelsOf(tile));

export const SWORD = { weapon: 'sword', weapons: ['sword'] };

/** Null is the shop. */
export function atDoor(state: QuestState, enemy: string | null) {
  const building = state.world.buildings.find((each) => each.enemy === enemy)!;
  return { building, state: standAt(state, neighbour(building.door, OPPOSITE[building.wayIn])) };
}

export function inside(from: QuestState, enemy: string | null): QuestState {
  const { building, state } = atDoor(from, enemy);
  return play(withPlayer(state, SWORD), `${building.wayIn}15`).state;
}

const EMPTY_ROOM = ['#'.repeat(20), ...Array(9).fill(`#${'_'.repeat(18)}#`), '#'.repeat(20)];

export function emptyRooms(data: QuestData): void {
  for (const { room } of data.encounters) data.rooms[room] = EMPTY_ROOM;
}

const ARENA = newQuest({}, emptyRooms);
export const MIDDLE = { x: 10, y: 5 };

/** The player in the middle of an empty room, and one enemy, ready to act, so many tiles away. */
export function duel(
  kind: string,
  [x, y]: [number, number],
  changes: Partial<Enemy> = {},
  from = ARENA,
): QuestState {
  const state = standAt(inside(from, kind), MIDDLE);
  const ready = { phase: 'roaming', phaseTicks: 0, cooldown: 0, blinkCooldown: 0 } as const;
  const place = pixelsOf({ x: MIDDLE.x + x, y: MIDDLE.y + y });
  return { ...state, enemies: [{ ...state.enemies[0], ...ready, ...place, ...changes }] };
}

/** An enemy that only stands there. */
export const IDLE = { phaseTicks: 9999 };

/** Kills all that is in the room with one real blow. */
export function slay(state: QuestState) {
  const { x, y } = state.player;
  const enemies = state.enemies.map((enemy) =>
    enemy.phase === 'dead'
      ? enemy
      : { ...enemy, ...IDLE, x, y, stride: null, health: 1, phase: 'roaming' as const },
  );
  return play({ ...withPlayer(state, { cooldown: 0 }), enemies }, 'u1');
}

/** Beats the enemies and their boss, and waits for the door and the loot. */
export const beat = (state: QuestState) => play(slay(slay(state).state).state, '.100');
