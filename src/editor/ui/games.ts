import { html } from 'lit';
import { editorLink } from '../address.ts';
import { EDITOR_MODES } from '../registry.ts';
import type { Workbench } from '../workbench.ts';
import { button } from './button.ts';

/** Leads to the other modes' editors. Each has a draft of its own. */
export function games({ modeName }: Workbench) {
  const choice = (name: string) => {
    const pressed = name === modeName;
    const go = () => pressed || location.assign(editorLink(name));
    return button(name.charAt(0).toUpperCase() + name.slice(1), go, { pressed });
  };
  return html`<div class="row games" role="group" aria-labelledby="games">
    <h2 id="games">Game</h2>
    ${Array.from(EDITOR_MODES.keys(), choice)}
  </div>`;
}
