import type { Embedding } from '../../src/embed/snippets.ts';
import { download } from '../../src/shell/export-text.ts';

export const ONE_FILE = 'maze-dig-game.js';

/** Saves the script with the chosen mode and language appended. Resolves to what to tell the visitor. */
export async function downloadOneFile({ mode, lang }: Embedding['attributes']): Promise<string> {
  // The dev server's script is a stub that only imports the source.
  if (import.meta.hot) return 'Only the built demo has this file. Run npm start.';
  const parts = [mode, lang].flatMap((name) => (name && name !== 'en' ? [`maze-dig-game-${name}.js`] : []));
  try {
    const texts = await Promise.all([ONE_FILE, ...parts].map(fetchText));
    download(ONE_FILE, texts.join(''), 'text/javascript');
    return `Upload ${ONE_FILE} to your site, and give its folder below.`;
  } catch (error) {
    return `The file could not be made: ${(error as Error).message}.`;
  }
}

async function fetchText(name: string): Promise<string> {
  // Files that were cached at different times could be of different builds.
  const response = await fetch(name, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${name}`);
  return response.text();
}
