import { html, nothing } from 'lit';
import { clamp, type Size } from '../../core/geometry.ts';
import { MAX_PACK_LEVELS } from '../../core/limits.ts';
import { splitLines } from '../../core/text-file.ts';
import type { Workbench } from '../workbench.ts';
import { button, type Picture } from './button.ts';

const LONGEST_NAME = 200;
const MOST_MOVES = 999_999;

const fieldOf = (event: Event) => event.target as HTMLInputElement;

function nameField(bench: Workbench, field: 'title' | 'author', label: string) {
  const rename = (event: Event) => {
    const input = fieldOf(event);
    // What is pasted can hold line ends that a field lets through, and they would end the header.
    const name = splitLines(input.value).length > 1 ? input.value.replace(/[\s\u0085]+/g, ' ') : input.value;
    bench.apply((draft) => draft.edit({ ...draft.level, [field]: name }, input));
  };
  const value = bench.draft.level[field] ?? '';
  return html`<label class="name">
    ${label}<input .value=${value} maxlength=${LONGEST_NAME} autocomplete="off" @input=${rename} />
  </label>`;
}

/** Takes effect when it is left, so that typing 20 does not cut the board down to 2 on the way. */
function numberField(
  label: string,
  value: number | null,
  most: number,
  set: (to: number | null) => number | null,
) {
  const commit = (event: Event) => {
    const input = fieldOf(event);
    const typed = input.value === '' ? null : clamp(Math.round(input.valueAsNumber), 1, most);
    input.value = String((input.validity.badInput ? value : set(typed)) ?? '');
  };
  return html`<label>
    ${label}
    <input
      type="number"
      inputmode="numeric"
      min="1"
      max=${most}
      placeholder="none"
      .value=${String(value ?? '')}
      @change=${commit}
    />
  </label>`;
}

function sideField(bench: Workbench, side: keyof Size, label: string) {
  const { resizing } = bench.mode;
  if (!resizing) return nothing;
  const size = bench.mode.sizeOf(bench.draft.level);
  return numberField(label, size[side], resizing.longestSide, (length) => {
    if (length === null || length === size[side]) return size[side];
    bench.apply((draft) => draft.edit(resizing.resize(draft.level, { ...size, [side]: length })));
    return length;
  });
}

function limitField(bench: Workbench) {
  return numberField('Move limit', bench.draft.level.moveLimit, MOST_MOVES, (moveLimit) => {
    bench.apply((draft) => draft.edit({ ...draft.level, moveLimit }));
    return moveLimit;
  });
}

function packBar(bench: Workbench) {
  const { mode, draft } = bench;
  const { levels, index } = draft.version;
  const choose = (event: Event) => bench.apply(() => draft.choose(Number(fieldOf(event).value)));
  const action = (label: string, icon: Picture, disabled: boolean, change: () => void) =>
    button(label, () => bench.apply(change), { icon, style: 'compact', disabled });
  const order = [
    action('Move level earlier', 'arrow', index === 0, () => draft.moveLevel(-1)),
    action('Move level later', 'down', index === levels.length - 1, () => draft.moveLevel(1)),
  ];
  return html`<div class="row pack">
    <select aria-label="Level" @change=${choose}>
      ${levels.map(
        ({ title }, at) =>
          html`<option value=${at} .selected=${at === index}>
            ${at + 1}/${levels.length} ${title?.trim() || 'Untitled'}
          </option>`,
      )}
    </select>
    ${levels.length > 1 ? order : nothing}
    ${action('Add a level', 'plus', levels.length >= MAX_PACK_LEVELS, () => draft.addLevel(mode.blank()))}
    ${action('Remove this level', 'bin', levels.length === 1, () => draft.removeLevel())}
  </div>`;
}

/** The choice of level, and all that a level has besides its squares. */
export function details(bench: Workbench) {
  const { fields } = bench.mode;
  return html`<section class="details" aria-labelledby="details">
    <h2 id="details">Level</h2>
    ${packBar(bench)}
    <div class="fields">
      ${fields.includes('title') ? nameField(bench, 'title', 'Title') : nothing}
      ${fields.includes('author') ? nameField(bench, 'author', 'Author') : nothing}
      ${sideField(bench, 'width', 'Width')} ${sideField(bench, 'height', 'Height')}
      ${fields.includes('moveLimit') ? limitField(bench) : nothing}
    </div>
  </section>`;
}
