import { html, nothing } from 'lit';

/** What goes into the frame, by its place. */
export interface FrameParts {
  readonly light: boolean;
  readonly focused?: boolean;
  readonly language?: string;
  /** The class that arranges the parts. */
  readonly look?: string;
  /** The board's name for a screen reader. */
  readonly name?: string;
  /** Whether a page covers the rest. */
  readonly covered?: boolean;
  readonly onBoard?: unknown;
  readonly controls?: unknown;
  readonly over?: unknown;
}

/**
 * The widget's skeleton. It alone decides the widget's size, and the loader shows it empty, so nothing shifts when
 * the rest comes. The board is first in the DOM, so that Tab reaches it first. `translate="no"` stops page
 * translators replacing Lit's text nodes. The slot shows any page content that an unclosed tag has swallowed.
 */
export function frame(parts: FrameParts) {
  return html`
    <div
      class="frame ${parts.focused ? 'focused' : ''} ${parts.light ? 'light' : ''}"
      part="frame"
      lang=${parts.language ?? 'en'}
      translate="no"
    >
      <div class="layout ${parts.look ?? 'turns'}" ?inert=${parts.covered}>
        <div class="stage">
          <div
            class="board"
            part="board"
            tabindex="0"
            role="application"
            aria-label=${parts.name ?? nothing}
            aria-describedby="instructions"
          ></div>
          ${parts.onBoard}
        </div>
        ${parts.controls}
      </div>
      ${parts.over}
    </div>
    <slot></slot>
  `;
}
