import screens from '../../../levels/classic-screens.txt?raw';
import type { TurnGame } from '../../stage/game.ts';
import { controls } from './controls.ts';
import type { ClassicState } from './rules/board.ts';
import type { ClassicEvent } from './rules/events.ts';
import { classicRules } from './rules/rules.ts';
import { ClassicScene } from './scene/scene.ts';
import { classicSheet } from './scene/sheet.ts';
import { soundOf } from './sound.ts';
import { describe, narrate, narrator } from './speech.ts';
import { strings } from './strings.ts';

const LEGEND = 'diamond exit soil bomb boulder arrow balloon log teleport arrival capsule monster baby cage';

export const game: TurnGame<ClassicState, ClassicEvent> = {
  mode: 'classic',
  pace: 'turn',
  rules: classicRules,
  levels: screens,
  opensFiles: true,
  scoresPoints: true,
  sheet: classicSheet,
  strings,
  legend: LEGEND.split(' '),
  keys: { 'help.spaceKey': 'classic.wait' },
  mount: (listener) => ({ scene: new ClassicScene(listener), controls }),
  goal: narrator.goal,
  tip: narrator.tip,
  advice: narrator.advice,
  soundOf,
  isProgress: ({ type }) => type === 'collected' || type === 'moved',
  narrate,
  narrateBlocked: narrator.blocked,
  narrateNoWay: narrator.noWay,
  narrateWay: narrator.way,
  describe,
};
