import type { Translate } from '../../stage/game.ts';
import type { DodgeEvent, DodgeState } from './rules/state.ts';

/** The shell announces the end of a level and of the run. */
export function narrate({ lives }: DodgeState, event: DodgeEvent, text: Translate): string | undefined {
  const left = () => text('dodge.say.lives', { count: lives });
  if (event.type === 'released') return text('dodge.say.go');
  if (event.type === 'woke') return text(`dodge.say.${event.kind}`);
  if (event.type === 'ate') return `${text('dodge.say.ate')} ${left()}`;
  if (event.type === 'hit' && !event.last) return `${text(`dodge.died.${event.by}`)} ${left()}`;
  return undefined;
}
