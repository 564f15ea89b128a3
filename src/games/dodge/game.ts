import type { Hud, TickGame } from '../../stage/tick-game.ts';
import { GENERATOR_VERSION } from './generator/version.ts';
import { dodgeRules } from './rules/rules.ts';
import { culpritOf, isHit, ticksRun, type DodgeEvent, type DodgeState } from './rules/state.ts';
import { DodgeScene } from './scene/scene.ts';
import { dodgeSheet } from './scene/sheet.ts';
import { strings } from './strings.ts';
import search from './tick-search.ts?portable';
import type { Translate } from '../../stage/game.ts';
import { digSounds } from '../../../sounds/dig.ts';
import { dodgeSounds } from '../../../sounds/dodge.ts';
import type { Recipe } from '../../core/synth/synth.ts';

export function soundOf(event: DodgeEvent): Recipe | undefined {
  switch (event.type) {
    case 'counted':
      return dodgeSounds.count;
    case 'released':
      return dodgeSounds.go;
    case 'stepped':
      return digSounds.step;
    case 'woke':
      return event.kind === 'golem' ? dodgeSounds.rumble : dodgeSounds.screech;
    case 'ate':
      return event.kind === 'mushroom' ? dodgeSounds.nibble : dodgeSounds.feast;
    case 'hit':
      return event.last ? digSounds.cry : dodgeSounds.whack;
    case 'won':
      return digSounds.win;
    case 'restarted':
      return undefined;
  }
}

/** The shell announces the end of a level and of the run. */
export function narrate({ lives }: DodgeState, event: DodgeEvent, text: Translate): string | undefined {
  const left = () => text('dodge.say.lives', { count: lives });
  if (event.type === 'released') return text('dodge.say.go');
  if (event.type === 'woke') return text(`dodge.say.${event.kind}`);
  if (event.type === 'ate') return `${text('dodge.say.ate')} ${left()}`;
  if (event.type === 'hit' && !event.last) return `${text(`dodge.died.${event.by}`)} ${left()}`;
  return undefined;
}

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
  strings,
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
