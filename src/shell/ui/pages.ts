import { html, nothing } from 'lit';
import { MAX_NAME_LENGTH } from '../../core/limits.ts';
import { DIFFICULTIES, type Difficulty } from '../../core/search.ts';
import type { GameFace, Translate } from '../../stage/game.ts';
import type { Action, Page, Panel } from '../panel.ts';
import type { Shared } from '../share-link.ts';
import type { Scores } from '../storage/scores.ts';
import { button } from './controls.ts';
import { icon, sprite } from './pictures.ts';

export function page({ title, content }: Page, text: Translate) {
  return html`<div class="page" part="dialog" role="dialog" aria-labelledby="page-title">
    <div class="heading">
      <p class="title" id="page-title">${title}</p>
      ${button({ command: 'close', icon: 'close', label: text('close'), compact: true })}
    </div>
    <div class="content" tabindex="0" role="group" aria-labelledby="page-title">${content}</div>
  </div>`;
}

export function helpPage(game: GameFace, ofDriver: Panel['keys'], demos: unknown, text: Translate): Page {
  const { mode } = game;
  const keys = {
    [text('help.moveKeys')]: 'help.move',
    ...game.keys,
    ...ofDriver,
    M: 'mute',
    F: 'fullscreen',
  };
  const content = html`
    <p class="goal">${text(`${mode}.goal`)}</p>
    ${demos}
    <ul class="legend">
      ${game.legend.map(
        (name) =>
          html`<li>
            ${sprite(game.sheet, name)}
            <p><b>${text(`${mode}.thing.${name}`)}</b> ${text(`${mode}.legend.${name}`)}</p>
          </li>`,
      )}
    </ul>
    <p class="for-touch">${text(`${mode}.touch`)}</p>
    <ul class="keys">
      ${Object.entries(keys).map(([key, label]) => html`<li><kbd>${key}</kbd> ${text(label)}</li>`)}
    </ul>
  `;
  return { title: text('help.title'), content };
}

/** `difficulty` is the one in use, if the player may choose. */
export function menuPage(
  actions: readonly Action[],
  difficulty: Difficulty | undefined,
  caption: string,
  text: Translate,
): Page {
  const choice = (name: Difficulty) =>
    html`<button
      type="button"
      part="button"
      data-command="difficulty:${name}"
      aria-pressed=${name === difficulty}
    >
      ${text(`difficulty.${name}`)}
    </button>`;
  const choices = html`<div class="menu choices" role="group" aria-labelledby="choices">
    <p id="choices" class="note">${text('difficulty')}</p>
    ${DIFFICULTIES.map(choice)}
  </div>`;
  const content = html`<div class="menu">${actions.map(button)}</div>
    ${difficulty && choices}
    <p class="caption">${caption}</p>`;
  return { title: text('menu'), content };
}

export function sharePage({ link, isCode, copied }: Shared, text: Translate): Page {
  const group = isCode ? 'share.code' : 'share';
  const field = html`<label>
    <span class="unseen">${text(isCode ? 'share.code' : 'share.link')}</span>
    <input
      readonly
      .value=${link ?? ''}
      @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
    />
  </label>`;
  const news = !link ? 'share.tooLong' : `${group}.${copied ? 'copied' : 'copyByHand'}`;
  return {
    title: text('share'),
    content: html`<p role="status">${text(news)}</p>
      ${link && field}${link && html`<div class="menu">${button({ command: 'share', icon: 'share', label: text(`${group}.copy`) })}</div>`}`,
  };
}

/** `inPlay` tells whether the run can still go on. */
export function nameField(scores: Scores, inPlay: boolean, text: Translate) {
  const sign = (event: Event) => {
    const field = event.target as HTMLInputElement;
    scores.sign(field.value, field, inPlay);
  };
  return html`<label>
    ${text('scores.yourName')}
    <input
      maxlength=${MAX_NAME_LENGTH}
      autocomplete="nickname"
      placeholder=${text('scores.anonymous')}
      .defaultValue=${scores.name}
      @input=${sign}
    />
  </label>`;
}

export function scoresPage(scores: Scores, inPlay: boolean, changed: () => void, text: Translate): Page {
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
  const claim = ({ currentTarget }: Event) => {
    // The button goes, and must not take the focus with it.
    (currentTarget as Element).closest<HTMLElement>('.content')!.focus();
    scores.claim();
    changed();
  };
  const claimButton = html`<div class="menu">
    <button type="button" part="button" @click=${claim}>${icon('trophy')}${text('scores.claim')}</button>
  </div>`;
  const content = html`
    ${nameField(scores, inPlay, text)} ${scores.claimable ? claimButton : nothing}
    ${list.length > 0 ? table : html`<p class="note">${text('scores.none')}</p>`}
  `;
  return { title: text('scores'), content };
}
