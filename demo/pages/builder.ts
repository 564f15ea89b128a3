import { readdirSync } from 'node:fs';
import { MAX_SEED_LENGTH } from '../../src/core/limits.ts';
import { DIFFICULTIES } from '../../src/core/search.ts';
import type { Page } from '../layout.ts';
import { MODES } from '../modes.ts';
import { skinMaker } from './skin-maker.ts';

function field(label: string, control: string): string {
  return `<label class="field">${label}${control}</label>`;
}

/** The first choice is the default, which a snippet leaves out. */
function select(name: string, choices: readonly string[]): string {
  const options = choices.map((text, index) => `<option value="${index ? text : ''}">${text}</option>`);
  return `<select name="${name}">${options.join('')}</select>`;
}

function input(name: string, attributes: string): string {
  return `<input name="${name}" ${attributes} autocapitalize="off" spellcheck="false" />`;
}

/** The `remedy` shows beneath a value that does not match. */
function matching(pattern: RegExp, remedy: string): string {
  return `pattern=" *(${pattern.source}) *" title="${remedy}"`;
}

function tick(label: string, name: string, value: string, kind = 'type="checkbox"'): string {
  return `<label class="tick"><input ${kind} name="${name}" value="${value}" />${label}</label>`;
}

function colour(label: string, property: string, dark: string, light: string): string {
  const values = `value="${dark}" data-dark="${dark}" data-light="${light}"`;
  return field(label, `<input type="color" name="--maze-dig-${property}" ${values} />`);
}

const modes = MODES.map(({ mode }) => mode);
const difficulties = [...new Set(['auto', ...DIFFICULTIES])];
const fromOne = matching(/0*[1-9]\d{0,14}/, 'Give a whole number from 1.');
const fromTwo = matching(/[Nn]one|0*([2-9]|[1-9]\d{1,14})/, 'Give a whole number from 2, or none.');

const languages = readdirSync('src/languages').map((tag) => {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag)!;
  return `<option value="${tag}" lang="${tag}">${name}</option>`;
});
const language = `<select name="lang"><option value="">the page's</option>${languages.join('')}</select>`;

const seed = input('seed', `placeholder="random" maxlength="${MAX_SEED_LENGTH}"`);
const firstLevel = input('level', `placeholder="1" inputmode="numeric" ${fromOne}`);
const moveLimit = input('move-limit', `placeholder="fitted" ${fromTwo}`);
const folder = input('folder', 'inputmode="url"');

export const builder: Page = {
  file: 'builder.html',
  label: 'Embed',
  title: 'Put it on your page',
  body: `<form class="builder" autocomplete="off">
    <div class="panel choices">
      <h1>Put it on your page</h1>
      <fieldset class="pairs">
        <legend>The levels</legend>
        ${field('Game', select('mode', modes))}
        ${field('Seed', seed)}
        ${field('Difficulty', select('difficulty', difficulties))}
        ${field('First level', firstLevel)}
        ${field('Move limit', moveLimit)}
      </fieldset>
      <fieldset class="pairs">
        <legend>The daily</legend>
        ${tick('One maze a day', 'daily', 'on')}
        ${field('First day', input('first-day', 'type="date" max="9999-12-31"'))}
      </fieldset>
      <fieldset class="pairs">
        <legend>On your page</legend>
        ${field('Language', language)}
        ${field('Theme', select('theme', ['dark', 'light', 'auto']))}
        ${field('Lighting', select('effects', ['auto', 'on', 'off']))}
        ${tick('Load when near', 'loading', 'lazy')}
        ${tick('Music', 'music', 'on')}
      </fieldset>
      <fieldset class="pairs">
        <legend>Leave out</legend>
        ${tick('Sound', 'sound', 'off')}
        ${tick('Undo, hints', 'assist', 'off')}
        ${tick('Hints only', 'hide', 'hints')}
        ${tick('Saving', 'storage', 'off')}
        ${tick('Full screen', 'hide', 'fullscreen')}
        ${tick('Sharing', 'hide', 'share')}
        ${tick('Scores', 'hide', 'scores')}
        ${tick("Daily's time", 'hide', 'time')}
      </fieldset>
      <fieldset class="pairs" name="colours">
        <legend>Colours (tag only)</legend>
        ${colour('Background', 'background', '#1a1730', '#fff8e8')}
        ${colour('Buttons', 'panel', '#474a6b', '#f0d9a8')}
        ${colour('Text', 'text', '#fff8e8', '#2e1a22')}
        ${colour('Accent', 'accent', '#ffdc3d', '#9a3f00')}
      </fieldset>
    </div>
    <div class="cabinet preview"></div>
    ${skinMaker}
    <div class="panel result">
      <fieldset class="kinds">
        <legend>Your snippet</legend>
        ${tick('Tag, with one file to upload', 'kind', 'file', 'type="radio" checked')}
        ${tick('Tag, with the folder: starts sooner', 'kind', 'tag', 'type="radio"')}
        ${tick('Iframe, where scripts are banned', 'kind', 'iframe', 'type="radio"')}
      </fieldset>
      <output name="caveat"></output>
      <textarea name="snippet" aria-label="Snippet" rows="4" readonly></textarea>
      <p class="copy">
        <button class="button" type="button" name="copy">Copy</button>
        <button class="button" type="button" name="download">Download the file</button><output name="notice"></output>
      </p>
      ${field("The folder that holds the game's files", folder)}
      <output name="warning"></output>
    </div>
  </form>`,
};
