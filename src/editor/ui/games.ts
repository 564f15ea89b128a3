import { html } from 'lit';
import { EDITOR_MODES } from '../registry.ts';
import { button } from './button.ts';
import type { Editor } from './editor.ts';

/** Leads to the other modes' editors. Each has a draft of its own. */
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
