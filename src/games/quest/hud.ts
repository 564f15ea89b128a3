import { COLOURS } from '../../stage/palette.ts';
import type { Hud } from '../../stage/tick-game.ts';
import { encountersLeft, wareAt } from './rules/queries.ts';
import type { QuestState } from './rules/state.ts';
import { weaponSprite } from './scene/sheet.ts';
import { tipFor } from './tips.ts';

export function hudOf(state: QuestState): Hud {
  const { health, maxHealth, mana, maxMana, gold, healthPotions, manaPotions, hasShield, weapon, weapons } =
    state.player;
  const ware = wareAt(state);
  const meters = [
    { label: 'quest.health', value: health, most: maxHealth, colour: COLOURS.red },
    { label: 'quest.mana', value: mana, most: maxMana, colour: COLOURS.sky },
  ];
  return {
    figures: [
      { sprite: 'big-coin', label: 'quest.gold', value: gold },
      { sprite: 'house', label: 'quest.left', value: encountersLeft(state) },
    ],
    meters,
    message: tipFor(state),
    buttons: {
      B: { usable: hasShield },
      H: { usable: healthPotions > 0, count: healthPotions },
      M: { usable: manaPotions > 0, count: manaPotions },
      E: { usable: weapons.length > 1, sprite: weaponSprite(weapon ?? state.level.data.player.weapon) },
      A: { usable: ware !== undefined && !ware.soldOut && ware.price <= gold },
    },
  };
}
