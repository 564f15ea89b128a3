import { html, nothing } from 'lit';
import { DIFFICULTIES, type Difficulty } from '../../core/search.ts';
import type { GameFace, Translate } from '../../stage/game.ts';
import type { Command } from '../command.ts';
import { keyFor } from '../input/layout.ts';
import { actionsIn, type Action, type Page, type Panel } from '../panel.ts';
import { LONGEST_LINK, type Shared } from '../share.ts';
import { button } from './controls.ts';
import { sprite } from './pictures.ts';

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
    'help.moveKeys': 'help.move',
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
      ${Object.entries(keys).map(([key, label]) => {
        const name = /^[A-Z]$/.test(key) ? keyFor(key) : text(key);
        return name && html`<li><kbd>${name}</kbd> ${text(label)}</li>`;
      })}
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
      tabindex="0"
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

const selectAll = ({ target }: Event) => (target as HTMLInputElement).select();

/** A few lines that the player may have to copy by hand. */
export function copyable(value: string, label: string) {
  return html`<textarea
    readonly
    rows="5"
    aria-label=${label}
    .value=${value}
    @focus=${selectAll}
  ></textarea>`;
}

export function sharePage({ post, code, link, copied }: Shared, text: Translate): Page {
  const group = link ? 'share' : 'share.code';
  const offer = (command: Command, label: string) =>
    html`<div class="menu">${button(actionsIn(text)(command, 'share', label))}</div>`;
  const result =
    post &&
    html`${copyable(post, text('share'))}
      <p role="status">${text(copied === 'post' ? 'levels.copied' : 'share.post')}</p>
      ${offer('share', 'share')}`;
  const replay =
    code &&
    html`<label>
        <span class="unseen">${text(link ? 'share.link' : group)}</span>
        <input readonly .value=${link ?? code} @focus=${selectAll} />
      </label>
      ${offer('share-link', `${group}.copy`)}
      ${
        (link ?? code).length > LONGEST_LINK
          ? html`<p>${text('share.long')}</p>
              ${offer('share-file', 'share.file')}`
          : nothing
      }`;
  const news = !code ? 'share.tooLong' : `${group}.${copied === 'link' ? 'copied' : 'copyByHand'}`;
  return {
    title: text('share'),
    content: html`${result}
      <p role="status" class=${post ? 'note' : nothing}>${text(news)}</p>
      ${replay}`,
  };
}
