import type { Hud, TickGame } from '../../stage/tick-game.ts';
import { GENERATOR_VERSION } from './generator/version.ts';
import { dodgeRules } from './rules/rules.ts';
import { culpritOf, isHit, ticksRun, type DodgeEvent, type DodgeState } from './rules/state.ts';
import { DodgeScene } from './scene/scene.ts';
import { dodgeSheet } from './scene/sheet.ts';
import { soundOf } from './sound.ts';
import { narrate } from './speech.ts';
import { dodgeStrings } from './strings.ts';
import search from './tick-search.ts?portable';

function hud(state: DodgeState): Hud {
  const figures = [{ sprite: 'heart', label: 'dodge.lives', value: state.lives }];
  const culprit = isHit(state) && culpritOf(state);
  if (culprit) return { figures, message: [`dodge.died.${culprit.kind}`] };
  return ticksRun(state) < 0 ? { figures, message: ['dodge.ready'] } : { figures };
}

export const game: TickGame<DodgeState, DodgeEvent> = {
  mode: 'dodge',
  pace: 'tick',
  autoAdvance: true,
  showsRanking: true,
  fullToolbar: true,
  rules: dodgeRules,
  levels: { search, version: GENERATOR_VERSION },
  sheet: dodgeSheet,
  strings: dodgeStrings,
  legend: [
    ...['player', 'door', 'mushroom', 'big-mushroom'],
    ...['spikes', 'cart', 'spider', 'beetle', 'drill', 'golem', 'bat'],
  ],
  buttons: [],
  options: [{ name: 'bounce' }],
  mount: () => new DodgeScene(),
  hud,
  soundOf,
  narrate,
};
