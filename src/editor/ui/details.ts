import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { addDays, isDate } from '../../core/daily.ts';
import { whyUnplayed } from '../../core/dated-levels.ts';
import { clamp, type Size } from '../../core/geometry.ts';
import { MAX_PACK_LEVELS, MAX_TIP_LENGTH } from '../../core/limits.ts';
import { splitLines } from '../../core/text-file.ts';
import type { EditableLevel } from '../../stage/editor-mode.ts';
import type { TextField, Workbench } from '../workbench.ts';
import { button, type Picture } from './button.ts';

const LONGEST_NAME = 200;
const MOST_MOVES = 999_999;

const fieldOf = (event: Event) => event.target as HTMLInputElement;

function nameField(bench: Workbench, field: TextField, label: string) {
  const isLong = field === 'tip' || field === 'hint';
  const rename = (event: Event) => {
    const input = fieldOf(event);
    // Pasted text can hold Unicode line breaks that an input lets through, and they would end the header line.
    const name = splitLines(input.value).length > 1 ? input.value.replace(/[\s\u0085]+/g, ' ') : input.value;
    bench.rename(field, name);
  };
  const value = bench.draft.level[field] ?? '';
  return html`<label class=${isLong ? 'tip' : 'name'}>
    ${label}<input
      .value=${live(value)}
      ?readonly=${bench.textError !== undefined}
      maxlength=${isLong ? MAX_TIP_LENGTH : LONGEST_NAME}
      autocomplete="off"
      @input=${rename}
    />
  </label>`;
}

/** A number input that applies its value on every keystroke. `set` gets null for an empty field. */
function numberField(
  bench: Workbench,
  label: string,
  value: number | null,
  most: number,
  set: (level: EditableLevel, to: number | null) => EditableLevel,
  note = '',
) {
  const enter = (event: Event) => {
    const input = fieldOf(event);
    const typed = input.value === '' ? null : clamp(Math.round(input.valueAsNumber), 1, most);
    bench.enter(label, input.value, (level) => (input.validity.badInput ? level : set(level, typed)));
  };
  return html`<label>
    ${label} ${note}
    <input
      type="number"
      inputmode="numeric"
      min="1"
      max=${most}
      placeholder=${value ?? 'none'}
      .value=${live(bench.entryIn(label) ?? String(value ?? ''))}
      ?readonly=${bench.textError !== undefined}
      @input=${enter}
      @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && bench.endEntry()}
      @blur=${() => bench.endEntry()}
    />
  </label>`;
}

function sideField(bench: Workbench, side: keyof Size, label: string) {
  const { mode, draft } = bench;
  const { resizing } = mode;
  if (!resizing) return nothing;
  return numberField(bench, label, mode.sizeOf(draft.level)[side], resizing.longestSide, (level, length) => {
    const size = mode.sizeOf(level);
    if (length === null || length === size[side]) return level;
    return resizing.resize(level, { ...size, [side]: length });
  });
}

function limitField(bench: Workbench) {
  const set = (level: EditableLevel, moveLimit: number | null) => ({ ...level, moveLimit });
  return numberField(bench, 'Move limit', bench.draft.level.moveLimit, MOST_MOVES, set);
}

/** Shows the solver's par until the author types one, and again once the field is emptied or the board changes. */
function parField(bench: Workbench) {
  const { level } = bench.draft;
  const { par } = bench.pars.fill(level);
  const set = (base: EditableLevel, par: number | null) => ({
    ...base,
    par: par ?? undefined,
  });
  return numberField(
    bench,
    'Par',
    par ?? null,
    MOST_MOVES,
    set,
    level.par && level.par === par ? '' : '(auto)',
  );
}

/** The day on which the level is a site's daily. */
function dateField(bench: Workbench) {
  const { levels, index } = bench.draft.version;
  const { date } = bench.draft.level;
  const clash = date && whyUnplayed(levels, index);
  const set = (event: Event) => {
    const { value } = fieldOf(event);
    bench.edit((draft) =>
      draft.edit({ ...draft.level, date: isDate(value) ? value : undefined }, { gesture: 'date' }),
    );
  };
  return html`<label class="date">
      Date<input
        type="date"
        max="9999-12-31"
        .value=${live(date ?? '')}
        ?readonly=${bench.textError !== undefined}
        @input=${set}
      />
    </label>
    ${clash ? html`<p class="clash bad" role="alert">Note that ${clash}.</p>` : nothing}`;
}

/** After a dated level, a new one is for the next free day. */
function nextLevel({ mode, draft }: Workbench): EditableLevel {
  let { date } = draft.level;
  while (date && draft.version.levels.some((level) => level.date === date)) date = addDays(date, 1);
  return date && isDate(date) ? { ...mode.blank(), date } : mode.blank();
}

function packBar(bench: Workbench) {
  const { draft } = bench;
  const { levels, index } = draft.version;
  const choose = (event: Event) => bench.edit(() => draft.choose(Number(fieldOf(event).value)));
  const action = (label: string, icon: Picture, disabled: boolean, change: () => void) =>
    button(label, () => bench.edit(change), { icon, style: 'compact', disabled });
  const order = [
    action('Move level earlier', 'arrow', index === 0, () => draft.moveLevel(-1)),
    action('Move level later', 'down', index === levels.length - 1, () => draft.moveLevel(1)),
  ];
  return html`<div class="row pack">
    <select tabindex="0" aria-label="Level" @change=${choose}>
      ${levels.map(
        ({ date, title }, at) =>
          html`<option value=${at} .selected=${live(at === index)}>
            ${at + 1}/${levels.length} ${title?.trim() || 'Untitled'} ${date && `(${date})`}
          </option>`,
      )}
    </select>
    ${levels.length > 1 ? order : nothing}
    ${action('Add a level', 'plus', levels.length >= MAX_PACK_LEVELS, () => draft.addLevel(nextLevel(bench)))}
    ${action('Remove this level', 'bin', levels.length === 1, () => draft.removeLevel())}
  </div>`;
}

/** The level picker, and the fields for a level's title, size and other settings. */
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
      ${fields.includes('tip') ? nameField(bench, 'tip', 'Tip') : nothing}
      ${fields.includes('par') ? parField(bench) : nothing}
      ${fields.includes('hint') ? nameField(bench, 'hint', 'Hint') : nothing}
      ${fields.includes('date') ? dateField(bench) : nothing}
    </div>
  </section>`;
}
