import { html, nothing } from 'lit';
import { DIRECTIONS } from '../../core/geometry.ts';
import type { Translate } from '../../stage/game.ts';
import type { SpriteSheet } from '../../stage/scene.ts';
import type { Action, Bar, Card, Counter, Heading, Page, Panel, Rating } from '../panel.ts';
import { formatNumber } from '../strings.ts';
import { icon, sprite } from './pictures.ts';

/** Uses `aria-disabled`, so that a button keeps the focus when it is disabled. Safari needs `tabindex` to tab to it. */
export function button({ command, icon: name, label, disabled, compact, main, pressed }: Action) {
  return html`<button
    type="button"
    tabindex="0"
    part="button"
    class=${compact ? 'compact' : main ? 'main' : nothing}
    data-command=${command}
    aria-label=${label}
    aria-disabled=${disabled ? 'true' : 'false'}
    aria-pressed=${pressed ?? nothing}
    title=${label}
  >
    ${icon(name)}<span class="label">${label}</span>
  </button>`;
}

export function counter(
  { picture, label, value, urgent, named }: Counter,
  sheet: SpriteSheet,
  language: string,
) {
  return html`<div class="counter ${urgent ? 'urgent' : ''} ${named ? 'named' : ''}" title=${label}>
    ${'icon' in picture ? icon(picture.icon) : sprite(sheet, picture.sprite)}
    <span class="name">${label}</span>
    <span class="value">${formatNumber(value, language)}</span>
  </div>`;
}

/** The author's tip, and the idea that a hint gave. */
export function tips({ tip, idea }: Pick<Panel, 'tip' | 'idea'>) {
  if (!tip && !idea) return nothing;
  return html`<div class="tip">
    ${tip && html`<p dir="auto">${tip}</p>`}
    ${idea && html`<p class="idea" dir="auto">${icon('hint')}<span>${idea}</span></p>`}
  </div>`;
}

export function heading({ overline, title }: Heading) {
  return html`<div class="headline">
    <p class="overline">${overline.split(' ').map((word) => html`<span>${word}</span> `)}</p>
    <p class="title">${title}</p>
  </div>`;
}

export function scrubBar(
  { position, last, disabled }: NonNullable<Panel['scrub']>,
  seek: (position: number) => void,
  text: Translate,
) {
  return html`<input
    class="scrub"
    type="range"
    tabindex="0"
    aria-label=${text('watch.position')}
    max=${last}
    ?disabled=${disabled}
    .valueAsNumber=${position}
    @input=${(event: Event) => seek((event.target as HTMLInputElement).valueAsNumber)}
  />`;
}

export function pad(text: Translate, disabled: boolean, own: readonly Action[] = []) {
  return html`<div class="pad" part="pad">
    ${DIRECTIONS.map((direction) => {
      const label = text('padButton', { direction: text(`direction.${direction}`) });
      return button({ command: direction, icon: 'arrow', label, compact: true, disabled });
    })}
    ${own.map(button)}
  </div>`;
}

export function rating({ count, label }: Rating) {
  return html`<span class="stars" role="img" aria-label=${label}>
    ${[1, 2, 3].map((star) => html`<span class=${star <= count ? 'earned' : nothing}>${icon('score')}</span>`)}
  </span>`;
}

export function bar({ look, stars, overline, text, actions }: Bar) {
  return html`<div class="bar ${look ?? ''}">
    <div>
      ${overline && html`<div class="overline">${stars && rating(stars)} ${overline}</div>`}
      <div>${text}</div>
    </div>
    ${actions.map(button)}
  </div>`;
}

/** `high` puts the card at the top of the board, clear of a player in its lower half. */
export function card(
  { sprite: name, overline, stars, title, body, notes, content, actions, centred, whole, fleeting }: Card,
  sheet: SpriteSheet,
  high: boolean,
) {
  const dialog = actions.length > 0;
  return html`<div
    class="card ${whole ? 'whole' : centred ? 'centred' : high ? 'high' : ''} ${fleeting ? 'fleeting' : ''}"
    part="dialog"
    role=${dialog ? 'alertdialog' : nothing}
    aria-labelledby=${dialog ? 'card-title' : nothing}
    aria-describedby=${dialog && body ? 'card-body' : nothing}
  >
    <div class="story">
      ${name && sprite(sheet, name, -1)}
      <div>
        ${overline && html`<p class="overline">${overline}</p>`}
        <p class="title" id="card-title">${title}</p>
        ${body && html`<p id="card-body">${body}</p>`} ${stars && rating(stars)}
      </div>
    </div>
    ${notes && html`<div class="note">${notes.map((note) => html`<p>${note}</p>`)}</div>`} ${content}
    ${dialog ? html`<div class="actions">${actions.map(button)}</div>` : nothing}
  </div>`;
}

export function page({ title, content }: Page, text: Translate) {
  return html`<div class="page" part="dialog" role="dialog" aria-labelledby="page-title">
    <div class="heading">
      <p class="title" id="page-title">${title}</p>
      ${button({ command: 'close', icon: 'close', label: text('close'), compact: true })}
    </div>
    <div class="content" tabindex="0" role="group" aria-labelledby="page-title">${content}</div>
  </div>`;
}
