// The player's name, and which of the high scores take it.
import { html } from 'lit';
import { MAX_NAME_LENGTH } from '../../core/limits.ts';
import type { Translate } from '../../stage/game.ts';
import type { Scores } from '../storage/scores.ts';

/** `inPlay` tells whether the run can still go on. */
export function nameField(scores: Scores, inPlay: boolean, text: Translate) {
  const typed = (event: Event) => {
    const field = event.target as HTMLInputElement;
    sign(scores, field.value, field, inPlay);
  };
  return html`<label>
    ${text('scores.yourName')}
    <input
      maxlength=${MAX_NAME_LENGTH}
      autocomplete="nickname"
      placeholder=${text('scores.anonymous')}
      .defaultValue=${scores.name}
      @input=${typed}
    />
  </label>`;
}

/** The field that a name is being typed in, and the runs that take the name as it is typed. */
const signings = new WeakMap<Scores, { field: object; runs: string[] }>();

/**
 * Sets the player's name for later runs, for this one while it is `inPlay`, and for the latest score if it has
 * no name. A finished run that has a name keeps it, since the next player may be the one typing.
 */
export function sign(scores: Scores, typed: string, field: object, inPlay: boolean): void {
  if (signings.get(scores)?.field !== field) {
    const list = scores.list();
    const latest = list.toSorted((first, second) => second.scoredAt - first.scoredAt).slice(0, 1);
    const recent = [...latest, ...list.filter(({ run }) => run === scores.run)];
    const runs = recent.flatMap(({ run, name }) => (name === '' ? run : []));
    signings.set(scores, { field, runs: inPlay ? [...runs, scores.run] : runs });
  }
  scores.rename(Array.from(typed.trim()).slice(0, MAX_NAME_LENGTH).join(''), signings.get(scores)!.runs);
}

/** Whether this run is in the table under another name than the player's. */
export function isClaimable(scores: Scores): boolean {
  return (
    scores.name !== '' && scores.list().some(({ run, name }) => run === scores.run && name !== scores.name)
  );
}

/** Puts the player's name on this run. */
export function claim(scores: Scores): void {
  signings.get(scores)?.runs.push(scores.run);
  scores.rename(scores.name, [scores.run]);
}
