import { directionOf } from '../../stage/controls.ts';
import type { TurnGame } from '../../stage/game.ts';
import { DEMOS } from './demos.ts';
import { GENERATOR_VERSION } from './generator/version.ts';
import type { DigState } from './rules/board.ts';
import type { DigEvent } from './rules/events.ts';
import { digRules } from './rules/rules.ts';
import { createDigScene } from './scene/scene.ts';
import { digSheet } from './scene/sheet.ts';
import search from './search.ts?portable';
import { soundOf } from './sound.ts';
import { narrate, narrateBlocked, narrator, tip } from './speech.ts';
import { digStrings } from './strings.ts';
import { tap } from './ways.ts';

export const dig: TurnGame<DigState, DigEvent> = {
  mode: 'dig',
  pace: 'turn',
  rules: digRules,
  levels: { search, version: GENERATOR_VERSION },
  sheet: digSheet,
  strings: digStrings,
  demos: DEMOS,
  legend: ['player', 'diamond', 'exit', 'soil', 'rock', 'boulder', 'arrow', 'log', 'bomb'],
  mount: (listener) => ({
    scene: createDigScene(listener),
    controls: { press: (_, button) => directionOf(button), tap },
  }),
  goal: narrator.goal,
  tip,
  advice: narrator.advice,
  soundOf,
  isProgress: ({ type }) => type === 'collected' || type === 'moved',
  narrate,
  narrateBlocked,
  narrateNoWay: narrator.noWay,
  narrateWay: narrator.way,
  describe: narrator.describe,
};
