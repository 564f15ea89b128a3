import { directionOf, type Controls } from '../../stage/controls.ts';
import type { TurnGame } from '../../stage/game.ts';
import { DEMOS } from './demos.ts';
import { generateMaze } from './generator/generate.ts';
import { GENERATOR_VERSION } from './generator/version.ts';
import type { DigState } from './rules/board.ts';
import type { DigEvent } from './rules/events.ts';
import { digRules } from './rules/rules.ts';
import { DigScene } from './scene/scene.ts';
import { digSheet } from './scene/sheet.ts';
import search from './search.ts?portable';
import { soundOf } from './sound.ts';
import { narrate, narrateBlocked, narrator, tip } from './speech.ts';
import { keyPiece } from './solver/key-runner.ts';
import { hasSpot, sealedSpots } from './solver/spots.ts';
import { strings } from './strings.ts';
import { tap } from './ways.ts';

const loadWorlds = () => import('./worlds/worlds.ts');

export const dig: TurnGame<DigState, DigEvent> = {
  mode: 'dig',
  pace: 'turn',
  rules: digRules,
  levels: { search, generate: generateMaze, version: GENERATOR_VERSION },
  sheet: digSheet,
  strings,
  demos: DEMOS,
  legend: ['player', 'diamond', 'exit', 'soil', 'rock', 'boulder', 'arrow', 'log', 'bomb'],
  loadWorlds,
  mount(listener) {
    const scene = new DigScene(listener, loadWorlds);
    const controls: Controls<DigState> = {
      press: (_, button) => directionOf(button),
      tap: (state, square) => tap(state, square, () => search().search),
      point: (state, square) => scene.point(state, square),
    };
    return { scene, controls };
  },
  goal: narrator.goal,
  tip,
  advice: narrator.advice,
  spots: {
    sealed: sealedSpots,
    has: hasSpot,
    key: (question) => keyPiece(question, search().search.isLost!),
  },
  soundOf,
  isProgress: ({ type }) => type === 'collected' || type === 'moved',
  narrate,
  narrateBlocked,
  narrateNoWay: narrator.noWay,
  narrateWay: narrator.way,
  describe: narrator.describe,
};
