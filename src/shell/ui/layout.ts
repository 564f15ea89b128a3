import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Translate } from '../../stage/game.ts';
import type { SpriteSheet } from '../../stage/scene.ts';
import type { Action, Bar, Page, Panel } from '../panel.ts';
import { bar, button, card, counter, heading, pad, page, scrubBar, tips } from './controls.ts';
import { frame } from './frame.ts';

/** Everything that a widget shows, but for the picture on the board. */
export interface View extends Omit<Panel, 'menu'> {
  readonly name: string;
  readonly text: Translate;
  readonly sheet: SpriteSheet;
  readonly language: string;
  readonly light: boolean;
  readonly focused: boolean;
  readonly dressed?: boolean;
  /** Whether the direction pad is disabled. */
  readonly idle: boolean;
  /** The widget's own buttons, after the game's tools. */
  readonly extras: readonly Action[];
  readonly menuButton: Action;
  readonly cardIsHigh: boolean;
  /** Whether to tell a visitor how to begin. */
  readonly inviting: boolean;
  /** A temporary warning, shown over the counters. */
  readonly notice?: string;
  readonly seek: (position: number) => void;
  readonly page: Page | undefined;
  /** A new object for each announcement, so that the same words twice are spoken twice. */
  readonly announcement: { readonly words: string };
}

/** Keeps the bar's space while a level loads. */
const NO_BAR: Bar = { text: '', actions: [] };

export function layout(view: View) {
  const { text, sheet } = view;
  const invitation = html`<span class="for-keys">${text('clickToPlay')}</span>
    <span class="for-touch">${text('tapToPlay')}</span>`;
  const shownCard = view.card && keyed(view.card.title, card(view.card, sheet, view.cardIsHigh));
  return frame({
    ...view,
    covered: view.page !== undefined,
    onBoard: html`${tips(view)} ${view.card?.whole ? undefined : shownCard}`,
    controls: html`
      ${view.card?.whole ? shownCard : undefined}
      <div class="strip">
        <p part="message" class=${view.inviting || view.message ? 'message' : 'caption'}>
          <span>${view.inviting ? invitation : (view.message ?? view.caption)}</span>
        </p>
        ${view.look ? undefined : keyed(view.bar?.look, bar(view.bar ?? NO_BAR))}
      </div>
      <div class="tools" part="tools">
        ${view.tools.map(button)}<span class="gap"></span>${view.extras.map(button)}
      </div>
      ${view.scrub && scrubBar(view.scrub, view.seek, text)}
      ${view.look ? view.deck : pad(text, view.idle, view.buttons)}
      <div class="hud" part="hud">
        ${view.daily && heading(view.daily.heading)}
        <div class="counters">${view.counters.map((figure) => counter(figure, sheet, view.language))}</div>
        ${button(view.menuButton)}
      </div>
    `,
    over: html`
      ${view.page && keyed(view.page.title, page(view.page, text))}
      ${view.notice && html`<p class="notice" role="alert">${view.notice}</p>`}
      <p id="instructions" hidden>${text('instructions')}</p>
      <div class="unseen" role="status" aria-live="polite">
        ${keyed(view.announcement, html`<p>${view.announcement.words}</p>`)}
      </div>
    `,
  });
}
