import { html, nothing } from 'lit';
import type { Snapshot } from '../../core/snapshot.ts';
import type { TurnGame } from '../../stage/game.ts';
import type { TickGame } from '../../stage/tick-game.ts';
import type { Wording } from '../driver.ts';
import type { Dialog, Page } from '../panel.ts';
import type { Scores } from '../storage/scores.ts';
import { nameField } from '../ui/name-field.ts';
import { claimButton } from '../ui/page-parts.ts';
import { icon } from '../ui/pictures.ts';

export interface ScoresHost extends Wording {
  readonly game: TurnGame | TickGame;
  readonly scores: Scores;
  snapshot(): Snapshot | undefined;
  changed(): void;
}

/** The table of high scores, and the player's name. */
export class ScoresDialog implements Dialog {
  readonly #host: ScoresHost;
  /** The runs that take the name as it is typed. */
  #signed: string[] | undefined;

  constructor(host: ScoresHost) {
    this.#host = host;
  }

  render(): Page {
    const { scores, text } = this.#host;
    const { name } = scores;
    const list = scores.list();
    const rows = list.map(
      (entry, index) =>
        html`<tr class=${entry.run === scores.run ? 'own' : nothing}>
          <td class="player">${index + 1}. <bdi>${entry.name || text('scores.anonymous')}</bdi></td>
          <td>
            ${entry.assisted ? html`<span role="img" aria-label=${text('assisted')}>${icon('hint')}</span>` : ''}
          </td>
          <td>${entry.level}</td>
          <td>${entry.score}</td>
        </tr>`,
    );
    const table = html`<table>
        <tr>
          <th scope="col" colspan="2" class="player">${text('scores.name')}</th>
          <th scope="col">${text('level')}</th>
          <th scope="col">${text('score')}</th>
        </tr>
        ${rows}
      </table>
      ${list.some((entry) => entry.assisted) ? html`<p class="note">${icon('hint')} ${text('scores.assisted')}</p>` : ''}`;
    const isClaimable = name !== '' && list.some((entry) => entry.run === scores.run && entry.name !== name);
    const content = html`
      ${nameField(name, this.#rename, text)}
      ${isClaimable ? claimButton(text('scores.claim'), this.#claim) : nothing}
      ${list.length > 0 ? table : html`<p class="note">${text('scores.none')}</p>`}
    `;
    return { title: text('scores'), content };
  }

  readonly #rename = (name: string): void => {
    this.#host.scores.rename(name, (this.#signed ??= this.#runsToSign()));
    this.#host.changed();
  };

  /**
   * This run while it can go on, and the score just made if it has no name. A finished run that has a name keeps
   * it, since the next player may be the one typing. So does the last one in a game that asks each for a name.
   */
  #runsToSign(): string[] {
    const { scores, game } = this.#host;
    const asksName = game.pace === 'tick' && game.showsRanking;
    const recent = [scores.run, asksName ? undefined : scores.lastEntered];
    const nameless = scores
      .list()
      .flatMap(({ run, name }) => (name === '' && recent.includes(run) ? run : []));
    return this.#host.snapshot()?.status === 'playing' ? [...nameless, scores.run] : nameless;
  }

  /** Puts the player's name on this run. */
  readonly #claim = (): void => {
    const { scores } = this.#host;
    this.#signed?.push(scores.run);
    scores.rename(scores.name, [scores.run]);
    this.#host.changed();
  };
}
