import { html, nothing } from 'lit';

/** What goes into the frame, by its place. */
export interface FrameParts {
  readonly light: boolean;
  /** Whether the wait for a skin is over. Until then, an element that has one is out of sight. */
  readonly dressed?: boolean;
  readonly focused?: boolean;
  readonly language?: string;
  /** The class that arranges the parts. */
  readonly look?: string;
  /** The board's name for a screen reader. */
  readonly name?: string;
  /** Whether a page covers the rest. */
  readonly covered?: boolean;
  /** The texts under the board, for which the widget may grow. */
  readonly tip?: string;
  readonly idea?: string;
  readonly onBoard?: unknown;
  readonly controls?: unknown;
  readonly over?: unknown;
}

/** They take the space of the controls that are to come. */
const EMPTY_CONTROLS = html`<div class="strip">
    <p part="message"></p>
    <div class="bar"></div>
  </div>
  <div class="tools" part="tools"></div>
  <div class="pad" part="pad"></div>
  <div class="hud" part="hud"></div>`;

/**
 * The widget's skeleton. It alone decides the widget's size, and the loader shows it empty, so nothing shifts when
 * the rest comes. The board is first in the DOM, so that Tab reaches it first. `translate="no"` stops page
 * translators replacing Lit's text nodes. The slot shows any page content that an unclosed tag has swallowed.
 */
export function frame(parts: FrameParts) {
  return html`
    <div
      class="frame ${parts.focused ? 'focused' : ''} ${parts.light ? 'light' : ''} ${parts.dressed ? 'dressed' : ''}"
      part="frame"
      lang=${parts.language ?? 'en'}
      translate="no"
    >
      <span class="ruler"></span>
      <div class="sizer" data-tip=${[parts.tip, parts.idea].filter(Boolean).join('\n') || nothing}></div>
      <div class="room">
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
          ${parts.controls ?? EMPTY_CONTROLS}
        </div>
        ${parts.over}
      </div>
    </div>
    <slot></slot>
  `;
}
