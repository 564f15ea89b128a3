import type { TurnGame } from '../../stage/game.ts';
import { SlideControls, type Intent } from './controls.ts';
import { GENERATOR_VERSION } from './generator/version.ts';
import { isStranded } from './options.ts';
import { agentsWanted, type SlideState } from './rules/board.ts';
import { slideRules } from './rules/rules.ts';
import { SlideScene } from './scene/scene.ts';
import { slideSheet } from './scene/sheet.ts';
import search from './search.ts?portable';
import { soundOf, type Happening } from './sound.ts';
import { describe, narrate, narrateBlocked, narrateWay } from './speech.ts';
import { strings } from './strings.ts';

export const game: TurnGame<SlideState, Happening> = {
  mode: 'slide',
  pace: 'turn',
  prize: '🚩',
  rules: slideRules,
  levels: { search, version: GENERATOR_VERSION },
  sheet: slideSheet,
  strings,
  legend: ['player', 'goal', 'raft', 'slow', 'pier', 'crag', 'floe', 'lily', 'bouncy', 'portal'],
  keys: {
    E: 'slide.next',
    '1-9': 'slide.key.choose',
    'slide.shiftKey': 'slide.key.ram',
    'help.spaceKey': 'slide.key.arm',
  },
  mount(listener) {
    const intent: Intent = { armed: false };
    return {
      scene: new SlideScene(listener, intent),
      controls: new SlideControls(intent, (signal) => listener.reached(signal)),
    };
  },
  goal: (state) => ({ sprite: 'goal', label: 'slide.wanted', value: agentsWanted(state) }),
  tip: (state) => (state.riders.length > 1 && isStranded(state) ? 'slide.stranded' : undefined),
  soundOf,
  isProgress: ({ type }) => type === 'launched' || type === 'reached',
  narrate,
  narrateBlocked,
  narrateWay,
  describe,
};
