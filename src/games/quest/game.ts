import type { TickGame } from '../../stage/tick-game.ts';
import { GENERATOR_VERSION } from './generator/version.ts';
import { hudOf } from './hud.ts';
import type { QuestEvent } from './rules/events.ts';
import { questRules } from './rules/rules.ts';
import type { QuestState } from './rules/state.ts';
import { Backdrop } from './scene/backdrop.ts';
import { QuestScene } from './scene/scene.ts';
import { questSheet } from './scene/sheet.ts';
import { soundOf } from './sound.ts';
import { narrate } from './speech.ts';
import { strings } from './strings.ts';
import search from './tick-search.ts?portable';

const LEGEND = 'quest.legend.';

export const game: TickGame<QuestState, QuestEvent> = {
  mode: 'quest',
  pace: 'tick',
  autoAdvance: false,
  showsRanking: false,
  fullToolbar: false,
  rules: questRules,
  levels: { search, version: GENERATOR_VERSION },
  sheet: questSheet,
  strings,
  legend: Object.keys(strings).flatMap((key) => (key.startsWith(LEGEND) ? [key.slice(LEGEND.length)] : [])),
  keys: {
    '{KeyI} {KeyJ} {KeyK} {KeyL}': 'quest.attack',
    '{KeyB}': 'quest.block',
    '{KeyE}': 'quest.switch',
    '1, 2': 'quest.drink',
    'help.spaceKey': 'quest.buy',
    'quest.gamepadKey': 'quest.gamepad',
  },
  aims: true,
  // The shield button comes last, which puts it nearest to the attacking thumb.
  buttons: [
    { input: 'A', keys: ['Space'], gamepad: [8], sprite: 'big-coin', label: 'quest.buy' },
    {
      input: 'H',
      keys: ['Digit1', 'Numpad1'],
      gamepad: [6],
      sprite: 'health-potion',
      label: 'quest.drinkHealth',
    },
    {
      input: 'M',
      keys: ['Digit2', 'Numpad2'],
      gamepad: [7],
      sprite: 'mana-potion',
      label: 'quest.drinkMana',
    },
    { input: 'E', keys: ['KeyE'], gamepad: [4], sprite: 'sword', label: 'quest.switch' },
    { input: 'B', keys: ['KeyB'], gamepad: [5], sprite: 'shield', label: 'quest.block' },
  ],
  options: [{ name: 'old-map' }, { name: 'free-move', input: 'F' }],
  mount: () => new QuestScene(),
  backdrop: () => new Backdrop(),
  hud: hudOf,
  soundOf,
  narrate,
};
