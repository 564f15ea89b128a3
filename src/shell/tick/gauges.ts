import { html, nothing, svg } from 'lit';
import { clamp } from '../../core/geometry.ts';
import type { TickState } from '../../core/tick-rules.ts';
import type { Translate } from '../../stage/game.ts';
import type { GameButton, Hud, Meter, TickGame } from '../../stage/tick-game.ts';
import { keysAt } from '../input/layout.ts';
import type { Counter } from '../panel.ts';
import type { Scores } from '../storage/scores.ts';
import { sprite } from '../ui/pictures.ts';
import type { Device } from './devices.ts';
import type { Stick } from './latch.ts';

const SEGMENTS = 10;
/** By their numbers in the standard mapping. */
const PAD_BUTTONS = ['A', 'B', 'X', 'Y', 'L1', 'R1', 'L2', 'R2', 'Select', 'Start'];

export function countersOf(game: TickGame, text: Translate, state: TickState, level: number): Counter[] {
  const figures = game.hud(state).figures.map(({ sprite, label, value }) => ({
    picture: { sprite },
    label: text(label),
    value,
  }));
  return [
    { picture: { icon: 'level' }, label: text('level'), value: level },
    ...figures,
    { picture: { icon: 'trophy' }, label: text('score'), value: state.score },
  ];
}

/** Segments fill in eighths, rounded up, so that a small hit shows and the bar is empty only at 0. */
export function meters(all: readonly Meter[] | undefined, text: Translate) {
  const meter = ({ label, value, most, colour }: Meter) => {
    const segments = Array.from({ length: SEGMENTS }, (_, at) => {
      const lit = Math.ceil(8 * clamp((SEGMENTS * value) / most - at, 0, 1));
      return svg`<rect x=${at * 10} width="8" height="10" fill="currentColor" />
        <path d=${`M${at * 10} 0h${lit}v10h${-lit}z`} fill=${colour} />`;
    });
    return html`<div
      class="meter"
      role="meter"
      aria-label=${text(label)}
      aria-valuenow=${value}
      aria-valuemin="0"
      aria-valuemax=${most}
    >
      <span>${text(label)}</span>
      <svg viewBox="0 0 98 10" preserveAspectRatio="none" aria-hidden="true">${segments}</svg>
    </div>`;
  };
  return html`<div class="meters">${all?.map(meter)}</div>`;
}

function keyOf({ keys: [key], gamepad: [number = -1] }: GameButton, device: Device): string | undefined {
  if (device === 'touch') return undefined;
  return device === 'pad'
    ? PAD_BUTTONS[number]
    : key?.replace(/^Key(.)|^Digit/, (_, letter = '') => keysAt(letter as string));
}

/** The game's own buttons, each with its key and how many there are to use. */
export function items(game: TickGame, looks: Hud['buttons'], device: Device, text: Translate) {
  const buttons = game.buttons.map((button) => {
    const { input, label, sprite: usual } = button;
    const key = keyOf(button, device);
    const { usable = true, count, sprite: name = usual } = looks?.[input] ?? {};
    return html`<button
      type="button"
      tabindex="0"
      part="button"
      class="compact"
      data-input=${input}
      aria-label=${count === undefined ? text(label) : `${text(label)}: ${count}`}
      aria-disabled=${usable ? 'false' : 'true'}
      title=${text(label)}
    >
      ${key ? html`<kbd data-key=${key}></kbd>` : nothing}${sprite(game.sheet, name)}
      ${count === undefined ? nothing : html`<b>${count}</b>`}
    </button>`;
  });
  return html`<div class="items">${buttons}</div>`;
}

export function stick(name: Stick, text: Translate) {
  return html`<div class="stick" part="pad" data-stick=${name} role="img" aria-label=${text(`${name}Stick`)}>
    <span class="knob"></span>
  </div>`;
}

export function scoreBoard(scores: Scores, text: Translate) {
  const rows = scores
    .list()
    .map(
      ({ run, name, score }) =>
        html`<li class=${run === scores.run ? 'own' : nothing}>
          <bdi>${name || text('scores.anonymous')}</bdi><span>${score}</span>
        </li>`,
    );
  return html`<div class="ranking" role="group" aria-label=${text('scores')}>
    <p class="title">${text('scores')}</p>
    ${
      rows.length > 0
        ? html`<ol>
            ${rows}
          </ol>`
        : html`<p class="note">${text('scores.none')}</p>`
    }
  </div>`;
}
