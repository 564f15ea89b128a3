import { unsafeCSS, type CSSResult } from 'lit';
import base from './styles/base.css?inline';
import layout from './styles/layout.css?inline';
import short from './styles/short.css?inline';

/** What the frame needs for its size. The loader has only these. */
export const styles: CSSResult = unsafeCSS(base + layout + short);

const sheets = new Map<string, CSSStyleSheet>();

/** Adds the styles of a part that is fetched on first use. */
export function adoptStyles(within: Node, css: string): void {
  const root = within.getRootNode() as ShadowRoot;
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
