import type { Attribute } from '../shell/attribute-names.ts';

/** A game as an author would hand it on. */
export interface Embedding {
  /** The URL of the folder that holds the built files, ending in a slash. */
  readonly folder: string;
  readonly attributes: Readonly<Partial<Record<Attribute, string>>>;
  /** A level file to carry along. */
  readonly level?: string;
}

function escapeAttribute(value: string): string {
  return value.replace(/[&"<>]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)!};`);
}

/** Inside a script element nothing can be escaped, so these would end it or swallow the page. */
const UNSAFE_IN_SCRIPT = /<\/?script|<!--/i;

export function tagSnippet({ folder, attributes, level }: Embedding): string {
  const inline = level !== undefined && !UNSAFE_IN_SCRIPT.test(level);
  const src =
    level === undefined || inline
      ? {}
      : { src: `data:text/plain,${encodeURIComponent(level.replace(/\p{Surrogate}/gu, ''))}` };
  const written = Object.entries({ ...attributes, ...src }).map(
    ([name, value]) => ` ${name}="${escapeAttribute(value)}"`,
  );
  const child = inline ? `\n<script type="text/plain">\n${level.trimEnd()}\n</script>\n` : '';
  return [
    `<script src="${escapeAttribute(`${folder}maze-dig-game.js`)}"></script>`,
    `<maze-dig-game${written.join('')}>${child}</maze-dig-game>`,
  ].join('\n');
}

/** The game on a page of its own. A level goes in the fragment, which no server sees or limits. */
export function playLink({ folder, attributes, level }: Embedding): string {
  const query = new URLSearchParams(attributes).toString();
  const fragment = level === undefined ? '' : `#${new URLSearchParams({ text: level }).toString()}`;
  return `${folder}embed.html${query && `?${query}`}${fragment}`;
}

export function iframeSnippet(embedding: Embedding): string {
  const src = playLink(embedding).replace(/[&"<>]/g, (character) =>
    character === '&' ? '&amp;' : encodeURI(character),
  );
  return `<iframe src="${src}" title="Maze Dig" width="700" height="590" allow="fullscreen; gamepad; clipboard-write" style="max-width: 100%; border: 0"></iframe>`;
}
