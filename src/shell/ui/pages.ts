import { html } from 'lit';
import { DIFFICULTIES, type Difficulty } from '../../core/search.ts';
import type { Translate } from '../../stage/game.ts';
import type { Action, Page } from '../panel.ts';
import { button } from './controls.ts';

export function page({ title, content }: Page, text: Translate) {
  return html`<div class="page" part="dialog" role="dialog" aria-labelledby="page-title">
    <div class="heading">
      <p class="title" id="page-title">${title}</p>
      ${button({ command: 'close', icon: 'close', label: text('close'), compact: true })}
    </div>
    <div class="content" tabindex="0" role="group" aria-labelledby="page-title">${content}</div>
  </div>`;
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
