import { html } from 'lit';
import { sprite } from '../../shell/ui/pictures.ts';
import { ZOOM_STEP } from '../board/easel.ts';
import type { Brush, EditorMode } from '../../stage/editor-mode.ts';
import type { Tool, Workbench } from '../workbench.ts';
import { button, picture } from './button.ts';
import type { Editor } from './editor.ts';
import { EDITOR_MODES } from '../registry.ts';

export const TOOLS: readonly { name: Tool; label: string; key: string }[] = [
  { name: 'pen', label: 'Pen', key: 'P' },
  { name: 'box', label: 'Box', key: 'B' },
  { name: 'fill', label: 'Fill', key: 'F' },
  { name: 'hand', label: 'Move the view', key: 'V' },
];

/** The key that zooms in, or undefined if the mode uses `+` for a brush. */
export function zoomInKey({ brushes }: EditorMode): string | undefined {
  return brushes.some(({ key }) => key === '+') ? undefined : '+';
}

export function brushPicture({ game }: EditorMode, brush: Brush) {
  return html`<span class="brush ${brush.flipX ? 'flipped' : ''}">
    ${brush.sprite ? sprite(game.sheet, brush.sprite) : picture('eraser')}
  </span>`;
}

function brushButton(bench: Workbench, brush: Brush) {
  return html`<button
    type="button"
    tabindex="0"
    title="${brush.label} (${brush.key})"
    aria-label=${brush.label}
    aria-pressed=${brush === bench.brush}
    @click=${() => bench.pick(brush)}
  >
    ${brushPicture(bench.mode, brush)}
    <span class="label">${brush.label}</span>
  </button>`;
}

export function palette(bench: Workbench) {
  return html`<div class="palette" role="group" aria-label="Brushes">
    ${bench.mode.brushes.map((brush) => brushButton(bench, brush))}
  </div>`;
}

export function toolBar({ bench, easel }: Editor) {
  const { draft } = bench;
  const { showsAll, isClosest } = easel?.viewport ?? {};
  const zoom = (factor: number) => () => easel?.look((viewport) => viewport.zoomBy(factor));
  const undo = () => bench.apply(() => draft.undo());
  const redo = () => bench.apply(() => draft.redo());
  const style = 'compact';
  return html`<div class="tools" role="group" aria-label="Tools">
    <div>
      ${TOOLS.map(({ name, label, key }) =>
        button(label, () => bench.apply(() => (bench.tool = name)), {
          icon: name,
          style,
          key,
          pressed: bench.tool === name,
        }),
      )}
    </div>
    <div>
      ${button('Undo', undo, { icon: 'undo', style, key: 'Ctrl+Z', disabled: !draft.canUndo })}
      ${button('Redo', redo, { icon: 'redo', style, key: 'Ctrl+Y', disabled: !draft.canRedo })}
    </div>
    <div>
      ${button('Zoom out', zoom(1 / ZOOM_STEP), { icon: 'zoom-out', style, key: '-', disabled: showsAll })}
      ${button('Zoom in', zoom(ZOOM_STEP), { icon: 'zoom-in', style, key: zoomInKey(bench.mode), disabled: isClosest })}
    </div>
  </div>`;
}

/** Buttons that switch to the other modes' editors. Each has a draft of its own. */
export function games(editor: Editor) {
  const choice = (name: string) => {
    const pressed = name === editor.bench.modeName;
    const go = () => pressed || editor.switchMode(name);
    return button(name.charAt(0).toUpperCase() + name.slice(1), go, { pressed });
  };
  return html`<div class="row games" role="group" aria-labelledby="games">
    <h2 id="games">Game</h2>
    ${Array.from(EDITOR_MODES.keys(), choice)}
  </div>`;
}
