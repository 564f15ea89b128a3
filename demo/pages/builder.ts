import { MAX_SEED_LENGTH } from '../../src/core/limits.ts';
import { DIFFICULTIES } from '../../src/core/search.ts';
import type { Page } from '../layout.ts';
import { MODES } from '../modes.ts';

function field(label: string, control: string): string {
  return `<label class="field">${label}${control}</label>`;
}

/** The first choice is the default, which a snippet leaves out. */
function select(name: string, choices: readonly string[]): string {
  const options = choices.map((text, index) => `<option value="${index ? text : ''}">${text}</option>`);
  return `<select name="${name}">${options.join('')}</select>`;
}

function tick(label: string, name: string, value: string): string {
  return `<label class="tick"><input type="checkbox" name="${name}" value="${value}" />${label}</label>`;
}

function colour(label: string, property: string, value: string): string {
  return field(label, `<input type="color" name="--maze-dig-${property}" value="${value}" />`);
}

const modes = MODES.map(({ mode }) => mode);
const difficulties = [...new Set(['auto', ...DIFFICULTIES])];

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
        ${field('Seed', `<input name="seed" placeholder="random" maxlength="${MAX_SEED_LENGTH}" autocapitalize="off" spellcheck="false" />`)}
        ${field('Difficulty', select('difficulty', difficulties))}
        ${field('First level', '<input name="level" placeholder="1" inputmode="numeric" pattern=" *0*[1-9]\\d{0,14} *" title="Give a whole number from 1." />')}
        ${field('Move limit', '<input name="move-limit" placeholder="fitted" pattern=" *([Nn]one|0*([2-9]|[1-9]\\d{1,14})) *" title="Give a whole number from 2, or none." />')}
      </fieldset>
      <fieldset class="pairs">
        <legend>Leave out</legend>
        ${tick('Sound', 'sound', 'off')}
        ${tick('Undo, hints', 'assist', 'off')}
        ${tick('Saving', 'storage', 'off')}
        ${tick('Full screen', 'hide', 'fullscreen')}
        ${tick('Sharing', 'hide', 'share')}
        ${tick('Scores', 'hide', 'scores')}
      </fieldset>
      <fieldset class="pairs" name="colours">
        <legend>Colours (tag only)</legend>
        ${colour('Background', 'background', '#1a1730')}
        ${colour('Buttons', 'panel', '#474a6b')}
        ${colour('Text', 'text', '#fff8e8')}
        ${colour('Accent', 'accent', '#ffdc3d')}
      </fieldset>
    </div>
    <div class="cabinet preview"></div>
    <div class="panel result">
      <fieldset class="kinds">
        <legend>Your snippet</legend>
        <label class="tick"><input type="radio" name="kind" value="tag" checked />Tag</label>
        <label class="tick"><input type="radio" name="kind" value="iframe" />Iframe, where scripts are banned</label>
      </fieldset>
      <textarea name="snippet" aria-label="Snippet" rows="4" readonly></textarea>
      <p class="copy"><button class="button" type="button" name="copy">Copy</button><output name="notice"></output></p>
      ${field("The folder that holds the game's files", '<input name="folder" inputmode="url" autocapitalize="off" spellcheck="false" />')}
    </div>
  </form>`,
};
