import { isSamePoint, neighbour } from '../../core/geometry.ts';
import { TICKS_A_SECOND } from '../../core/tick-rules.ts';
import type { Message } from '../../stage/tick-game.ts';
import { buildingOf, encountersLeft, goalOf, wareAt } from './rules/queries.ts';
import type { Player, QuestState, Room, Ware } from './rules/state.ts';
import { tileOf } from './rules/tiles.ts';
import { meetingKey } from './strings.ts';

/** How long each of a fight's opening messages stays. */
const READING_TICKS = 4 * TICKS_A_SECOND;

export const isWeak = ({ health, maxHealth }: Player): boolean => health * 10 <= maxHealth * 3;

/** The line under the picture: what to do next, and the control for it when that is new or urgent. */
export function tipFor(state: QuestState): Message | undefined {
  const { room, status } = state;
  if (status !== 'playing') return undefined;
  if (!room) return landTip(state);
  if (room.stage !== 'cleared') return fightTip(state, room);
  if (goalOf(state).kind === 'take') return ['quest.tip.prize'];
  return buildingOf(state)!.enemy === null ? shopTip(state) : ['quest.tip.leave'];
}

function landTip(state: QuestState): Message {
  const { world, cleared, player } = state;
  const isAtDoor = (id: number) => {
    const { door, wayIn } = world.buildings[id]!;
    return isSamePoint(neighbour(tileOf(player), wayIn), door) && player.facing === wayIn;
  };
  if (cleared.some(isAtDoor)) return ['quest.tip.shut'];
  const { kind } = goalOf(state);
  if (kind === 'take' || kind === 'shop') return [`quest.tip.${kind}`];
  return cleared.length === 0 ? ['quest.tip.armed'] : ['quest.tip.enter', { count: encountersLeft(state) }];
}

function fightTip(state: QuestState, room: Room): Message {
  const { player, cleared, level } = state;
  const { enemy, difficulty } = buildingOf(state)!;
  const meeting: Message = [meetingKey(enemy!), { difficulty }];
  if (room.ticks < READING_TICKS) return meeting;
  if (player.weapon === null) return ['quest.tip.unarmed'];
  if (isWeak(player) && player.healthPotions > 0) return ['quest.tip.heal'];
  const isSpent = player.weapons.some((weapon) => player.mana < (level.data.weapons[weapon]!.mana ?? 0));
  if (isSpent && player.manaPotions > 0) return ['quest.tip.mana'];
  if (room.stage === 'boss') return ['quest.tip.boss'];
  if (cleared.length === 0) return ['quest.tip.attack'];
  const reminders = [
    ...(player.hasShield ? ['block'] : []),
    ...(player.weapons.length > 1 ? ['switch'] : []),
  ];
  const reminder = reminders[Math.floor(room.ticks / READING_TICKS) - 1];
  return reminder ? [`quest.tip.${reminder}`] : meeting;
}

function shopTip(state: QuestState): Message {
  const ware = wareAt(state);
  if (ware) return wareTip(ware, state.player);
  return [state.player.hasShield ? 'quest.tip.block' : 'quest.tip.browse'];
}

function wareTip({ item, price, soldOut }: Ware, { gold }: Player): Message {
  if (soldOut) return [item === 'shield' ? 'quest.tip.block' : 'quest.ware.gone'];
  return price > gold ? ['quest.ware.dear', { price, gold }] : [`quest.ware.${item}`, { price }];
}
