import type { Translate } from '../../stage/game.ts';
import type { QuestEvent } from './rules/events.ts';
import type { QuestState } from './rules/state.ts';
import { meetingKey, strings } from './strings.ts';
import { isWeak } from './tips.ts';

export function narrate(
  { player, enemies }: QuestState,
  event: QuestEvent,
  text: Translate,
): string | undefined {
  const nameOf = (thing: string) =>
    `quest.thing.${thing}` in strings ? text(`quest.thing.${thing}`) : thing;
  switch (event.type) {
    case 'entered':
      return event.enemy === null
        ? text('quest.say.shop')
        : text(meetingKey(event.enemy), { difficulty: event.difficulty });
    case 'left':
      return text('quest.say.outside');
    case 'enemy-died': {
      const count = enemies.filter(({ phase }) => phase !== 'dead' && phase !== 'arriving').length;
      return count > 0 ? text('quest.say.slain', { count }) : undefined;
    }
    case 'boss-arrived':
      return text('quest.tip.boss');
    case 'player-hit':
      return player.health > 0 && isWeak(player)
        ? text('quest.say.low', { health: player.health })
        : undefined;
    case 'cleared':
      return text('quest.say.cleared', { count: event.left });
    case 'picked-up':
      return player.weapons.includes(event.item)
        ? text('quest.say.took', { thing: nameOf(event.item) })
        : undefined;
    case 'switched':
      return text('quest.say.took', { thing: nameOf(event.weapon) });
    case 'bought':
      return text('quest.say.bought', { thing: nameOf(event.item), gold: player.gold });
    case 'refused':
      return text(`quest.say.${event.why}`);
    default:
      return undefined;
  }
}
