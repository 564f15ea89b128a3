import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { iframeSnippet, levelFragment, playLink, tagSnippet } from '../../embed/snippets.ts';
import { copyText } from '../../shell/export-text.ts';
import { editorLink, modeAttribute } from '../registry.ts';
import { obstacleIn, saveFile } from '../files.ts';
import type { Brush, EditorMode } from '../../stage/editor-mode.ts';
import { button } from './button.ts';
import type { DialogName, Editor } from './editor.ts';
import { brushPicture, zoomInKey } from './tools.ts';

const DIFFICULTIES = [
  ['easy', 'Easy'],
  ['normal', 'Normal'],
  ['hard', 'Hard'],
] as const;

type HelpRow = readonly [input: string, effect: string];

const TOUCH_HELP: readonly HelpRow[] = [
  ['Tap, drag', 'Paint.'],
  ['Two fingers', 'Move and zoom.'],
];

const keysHelp = (mode: EditorMode): readonly HelpRow[] => [
  ['Drag', 'Paint. The right button erases.'],
  ['Wheel', 'Move the view. With Ctrl, zoom.'],
  ['Arrows', 'Move the cursor on the board.'],
  ['Space', 'Paint. Hold it down to drag.'],
  ['Delete', 'Erase.'],
  ['P B F V', 'Pen, box, fill, move the view.'],
  zoomInKey(mode) ? ['+ - 0', 'Zoom in, zoom out, show all.'] : ['- 0', 'Zoom out, show all.'],
  ['E, Esc', 'Play, and back to editing.'],
  ['Ctrl + Z Y S', 'Undo, redo, save.'],
];

const LOCAL_NOTE = 'They load the game from this computer. To reach others, use the editor on a web site.';

function newLevel(editor: Editor) {
  const { bench } = editor;
  const { mode, draft } = bench;
  const choice = (label: string, act: () => unknown) =>
    button(label, () => {
      editor.showDialog(undefined);
      act();
    });
  return html`<p class="note">It takes this level's place. Undo brings the old one back.</p>
    <div class="row">
      ${choice('Blank level', () => bench.apply(() => draft.replaceLevel(mode.blank())))}
      ${
        draft.version.levels.length > 1
          ? choice('Close the pack', () => bench.apply(() => draft.replaceFile([mode.blank()])))
          : nothing
      }
    </div>
    ${
      mode.search &&
      html`<h3>Or start from a generated one</h3>
        <div class="row">
          ${DIFFICULTIES.map(([name, label]) => choice(label, () => bench.generate(name)))}
        </div>`
    }`;
}

async function copy({ target }: Event): Promise<void> {
  const offer = (target as Element).closest('.offer')!;
  const area = offer.querySelector('textarea')!;
  const copied = await copyText(area.value);
  if (!copied) area.select();
  for (const output of offer.parentElement!.querySelectorAll('output')) output.value = '';
  offer.querySelector('output')!.value = copied ? 'Copied.' : 'Selected: now copy it yourself.';
}

function offer(name: string, purpose: string, text: string) {
  // Keyed, so that "Copied." goes when another tab changes the level.
  return keyed(
    text,
    html`<div class="offer">
      <p>${purpose} <output></output></p>
      <textarea readonly aria-label=${name} rows="3" .value=${text}></textarea>
      ${button(`Copy ${name.toLowerCase()}`, (event) => void copy(event), { icon: 'copy', style: 'compact' })}
    </div>`,
  );
}

/** A warning for the Share dialog, if the solver has not shown that the levels can be won. */
function doubtAbout({ mode, draft, pars, verdict, unsettled }: Editor['bench']): string | undefined {
  const { levels, index } = draft.version;
  const nameOf = (at: number) => (levels.length > 1 ? `Level ${at + 1}` : 'This level');
  if (verdict?.kind === 'impossible' || verdict?.kind === 'over-limit')
    return `${nameOf(index)} cannot be won.`;
  const doubtful = levels.findIndex((level) => pars.foundNoWin(level));
  if (doubtful >= 0) return `${nameOf(doubtful)} may be impossible: the solver found no win.`;
  if (mode.search && !verdict) return 'The solver has yet to say whether it can be won.';
  return unsettled && `${nameOf(levels.indexOf(unsettled))} has yet to get its par.`;
}

function share({ bench }: Editor) {
  if (bench.textError) {
    return html`<p>There is nothing to share until the text is mended.</p>
      <p class="bad">${bench.textError.message}</p>`;
  }
  const embedding = {
    folder: new URL('.', location.href).href,
    attributes: modeAttribute(bench.modeName),
    level: bench.file,
  };
  const editLink = editorLink(bench.modeName) + levelFragment(bench.file);
  const obstacle = obstacleIn(bench);
  const doubt = !obstacle && doubtAbout(bench);
  const { length } = bench.draft.version.levels;
  const local = location.protocol === 'file:' || /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return html`<p class="note">
      Each holds ${length > 1 ? `all ${length} levels` : 'the whole level'}. Nothing is uploaded.
    </p>
    ${doubt ? html`<p class="bad" role="alert">${doubt}</p>` : nothing}
    ${local ? html`<p class="note">${LOCAL_NOTE}</p>` : nothing}
    ${
      obstacle
        ? html`<p class="bad">${obstacle} Until then, nobody can play it.</p>`
        : [
            offer('Link', 'A link to play it', playLink(embedding)),
            offer('Tag', 'A tag for your page', tagSnippet(embedding)),
            offer('Iframe', 'An iframe, where scripts are not allowed', iframeSnippet(embedding)),
          ]
    }
    ${offer('Editor link', 'A link to edit it', editLink)}`;
}

function help({ bench: { mode } }: Editor) {
  const row = ([input, effect]: HelpRow) => [html`<dt>${input}</dt>`, html`<dd>${effect}</dd>`];
  const entry = (brush: Brush) =>
    html`<li>${brushPicture(mode, brush)}<b class="for-keys">${brush.key}</b>${brush.label}</li>`;
  return html`<div class="for-touch"><dl>${TOUCH_HELP.map(row)}</dl></div>
    <div class="for-keys"><dl>${keysHelp(mode).map(row)}</dl></div>
    <h3>Brushes</h3>
    <ul class="brushes">
      ${mode.brushes.map(entry)}
    </ul>`;
}

function leave(editor: Editor) {
  return html`<p>This browser could not keep your work. What you have not saved as a file will be lost.</p>
    <div class="row">
      ${button('Stay', () => editor.showDialog(undefined))}
      ${button('Save', () => void saveFile(editor.bench))}
      ${button('Leave', () => location.assign(editorLink(editor.nextMode)))}
    </div>`;
}

const DIALOGS: Record<DialogName, [title: string, body: (editor: Editor) => unknown]> = {
  new: ['New level', newLevel],
  share: ['Share', share],
  help: ['How to edit', help],
  leave: ['Leave this draft?', leave],
};

export function dialog(editor: Editor) {
  const [title, body] = editor.dialog ? DIALOGS[editor.dialog] : [];
  const close = () => editor.showDialog(undefined);
  // `close` fires asynchronously, so ignore it if another dialog has opened since.
  const onClose = ({ target }: Event) => (target as HTMLDialogElement).open || close();
  return html`<dialog aria-labelledby="dialog" @close=${onClose}>
    <div class="row">
      <h2 id="dialog">${title}</h2>
      ${button('Close', close, { icon: 'close', style: 'compact' })}
    </div>
    ${body?.(editor)}
  </dialog>`;
}
