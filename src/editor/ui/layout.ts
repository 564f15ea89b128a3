import { html, nothing } from 'lit';
import { chooseFile, saveFile } from '../files.ts';
import type { Keeping } from '../model/draft-store.ts';
import { advice } from './advice.ts';
import { analysis } from './analysis.ts';
import { button } from './button.ts';
import { details } from './details.ts';
import { dialog } from './dialogs.ts';
import type { Editor } from './editor.ts';
import { games, palette, toolBar } from './tools.ts';
import { source } from './source.ts';

const WARNINGS: Record<Keeping, string | undefined> = {
  kept: undefined,
  partly: 'Storage is nearly full. Older drafts that Undo brings back will not be kept.',
  refused: 'This browser will not keep the draft: its storage is full or off. Save it as a file.',
  unreadable:
    'This browser holds a draft that this editor cannot read, and leaves alone. Save yours as a file.',
};

function header(editor: Editor) {
  const { bench, trial } = editor;
  const [style, disabled] = ['roomy', trial !== undefined] as const;
  const [label, icon, key] = trial ? (['Edit', 'pen', 'Esc'] as const) : (['Play', 'play', 'E'] as const);
  return html`<header>
    <h1>Maze Dig <span>level editor</span></h1>
    ${button('New', () => editor.showDialog('new'), { icon: 'new', style, disabled })}
    ${button('Open', () => chooseFile(bench), { icon: 'open', style, disabled })}
    ${button('Save', () => void saveFile(bench), { icon: 'save', style, key: 'Ctrl+S' })}
    ${button('Share', () => editor.showDialog('share'), { icon: 'share', style })}
    ${button('Help', () => editor.showDialog('help'), { icon: 'help', style, key: '?' })}
    ${button(label, () => editor.togglePlay(), { icon, style: 'primary', key })}
  </header>`;
}

function stage({ bench, easel }: Editor) {
  const cursor = easel?.cursor;
  const place =
    cursor &&
    `${bench.mode.describe(bench.draft.level, cursor)}, column ${cursor.x + 1}, row ${cursor.y + 1}`;
  const { label, tip } = bench.brush;
  const { notice } = bench;
  return html`<div class="stage">
    <div
      class="board ${bench.tool}"
      tabindex="0"
      role="application"
      aria-label="Board. The arrow keys move, Space paints and Delete erases."
    ></div>
    <p class="place" aria-live="polite">${place}</p>
    <p class="chosen" aria-live="polite"><b>${label}</b>${tip && `: ${tip}`}</p>
    <div role="status">
      ${notice ? html`<p class="notice ${notice.bad ? 'bad' : ''}">${notice.text}</p>` : nothing}
    </div>
  </div>`;
}

export function editorLayout(editor: Editor) {
  const { bench, trial } = editor;
  return html`<div class="frame">
    ${header(editor)}
    <main>
      <div class="workshop ${bench.textError ? 'locked' : ''}" ?hidden=${trial !== undefined}>
        <div class="desk">${toolBar(editor)} ${stage(editor)} ${palette(bench)} ${advice(editor)}</div>
        <div class="side">
          <p class="keeping bad" role="status">${WARNINGS[bench.keeping]}</p>
          ${games(editor)} ${details(bench)} ${analysis(bench)} ${source(bench)}
          <a
            class="home"
            tabindex="0"
            href=${document.querySelector<HTMLLinkElement>('link[rel=home]')?.href ?? 'embed.html'}
            >← Back to the game</a
          >
        </div>
      </div>
      <div class="trial" ?hidden=${!trial}>${trial?.game}</div>
    </main>
    ${dialog(editor)}
  </div>`;
}
