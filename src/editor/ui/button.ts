import { html, nothing } from 'lit';
import editorIcons from '../../../sprites/sheets/editor-icons.json';
import { icon, type IconName } from '../../shell/ui/pictures.ts';

export type Picture = IconName | keyof typeof editorIcons;

const isOwn = (name: Picture): name is keyof typeof editorIcons => name in editorIcons;

export function picture(name: Picture) {
  return icon(isOwn(name) ? { path: editorIcons[name] } : name);
}

interface Look {
  readonly icon?: Picture;
  /** `compact` hides the label, `roomy` hides it on a small screen, and `primary` stands out. */
  readonly style?: 'compact' | 'roomy' | 'primary';
  readonly key?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
}

/** Uses `aria-disabled`, so that a focused button such as Undo keeps the focus when it becomes disabled. */
export function button(label: string, act: (event: Event) => void, look: Look = {}) {
  return html`<button
    type="button"
    tabindex="0"
    class=${look.style ?? ''}
    title=${look.key ? `${label} (${look.key})` : label}
    aria-label=${label}
    aria-pressed=${look.pressed ?? nothing}
    aria-disabled=${look.disabled ?? nothing}
    @click=${look.disabled ? nothing : act}
  >
    ${look.icon && picture(look.icon)}<span class="label">${label}</span>
  </button>`;
}
