import { unsafeCSS, type CSSResult } from 'lit';
import base from './styles/base.css?inline';
import dialogs from './styles/dialogs.css?inline';
import layout from './styles/layout.css?inline';
import sideways from './styles/sideways.css?inline';
import watching from './styles/watching.css?inline';

export const styles: CSSResult = unsafeCSS(base + layout + dialogs + sideways + watching);

const sheets = new Map<string, CSSStyleSheet>();

/** Adds the styles of a part that is fetched on first use. */
export function adoptStyles(frame: HTMLElement, css: string): void {
  const root = frame.getRootNode() as ShadowRoot;
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
